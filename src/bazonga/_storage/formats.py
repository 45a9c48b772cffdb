"""A saved format: its keys, and how a document of an earlier version is brought up to date.

Only the newest version is written. An earlier document is upgraded as plain data, one version at
a time, and then read by the same code as a new one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from bazonga._storage.document import Node
from bazonga._words.phrase import say
from bazonga.errors import Code

#: Takes a document's members without "format" and "version", and returns those of the next version.
Upgrade: TypeAlias = Callable[[Node], Mapping[str, object]]


class Format(NamedTuple):
    """One kind of saved document."""

    name: str
    #: The keys of the newest version, beside "format" and "version".
    keys: tuple[str, ...]
    #: The first upgrades version 1 to version 2, and so on.
    upgrades: tuple[Upgrade, ...] = ()
    #: A key that only ``to_dict`` writes. It tells data for a screen from a saved document.
    screen_key: str | None = None

    @property
    def version(self) -> int:
        """The number of the newest version."""
        return len(self.upgrades) + 1

    def write(self, members: Mapping[str, object]) -> dict[str, object]:
        """Make a document of the newest version."""
        top = {"format": self.name, "version": self.version}
        return top | {key: members[key] for key in self.keys}

    def read(self, node: Node) -> dict[str, Node]:
        """Check that a document is in this format, and return its members, upgraded."""
        members = dict(node.mapping())
        if "format" not in members and self.screen_key in members:
            problem = say(
                "{place} is data for a screen, from {screen}, and cannot be loaded: {save} saves."
            )
            raise node.fault(problem.given(screen="to_dict()", save="to_json()"))
        if members.pop("format", None) != self.name:
            problem = say('{place} is not a {kind} document: it needs "format": "{kind}".')
            raise node.fault(problem.given(kind=self.name))
        version = Node(members.pop("version", None), "version").integer()
        self._check_version(version, node)
        content = Node(members, node.path)
        for upgrade in self.upgrades[version - 1 :]:
            content = Node(upgrade(content), node.path)
        return content.record(*self.keys)

    def _check_version(self, version: int, node: Node) -> None:
        if version > self.version:
            problem = say(
                "{place} has format version {version}, which is later than the version {latest} "
                "that this release reads: upgrade bazonga.",
                version=version,
                latest=self.version,
            )
            raise node.fault(problem, Code.LATER_FORMAT)
        if version < 1:
            problem = say("{place} has format version {version}, which does not exist.")
            raise node.fault(problem.given(version=version))


def with_new_keys(node: Node, **added: object) -> dict[str, object]:
    """Add the keys that the next version brings. An object that has one already is refused."""
    members = node.mapping()
    if not members.keys().isdisjoint(added):
        node.record(*(key for key in members if key not in added))  # which names the stray key
    return members | added
