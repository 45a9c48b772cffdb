"""The saved formats, and the keys and house rules that each of their versions holds.

A version never changes once it is released. To save something new, add a version here. A value is
written in the earliest version that can hold it, so that older releases can read it if possible.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga.errors import errors_at
from bazonga.rules.house_rules import HOUSE_RULES, STANDARD, Rules
from bazonga.rules.setting import plain_value


class Version(NamedTuple):
    """One version of a format."""

    keys: tuple[str, ...]  # of the document, beside "format" and "version"
    edition: int = 1  # it holds the house rules of this edition and of earlier ones


class Format(NamedTuple):
    """One kind of saved document."""

    name: str
    versions: Mapping[int, Version]

    def earliest(self, *rules: Rules, keys: Collection[str] = (), at_least: int = 1) -> int:
        """Find the earliest version that holds all these rules and has these keys."""
        edition = max(map(_edition_of, rules), default=1)
        for number, version in self.versions.items():
            if number >= at_least and version.edition >= edition and set(keys) <= set(version.keys):
                return number
        raise NotImplementedError(f"No version of {self.name} holds this. Add one to _formats.py.")

    def write(self, version: int, members: Mapping[str, object]) -> dict[str, object]:
        """Make a document from those of the members that a version has."""
        top = {"format": self.name, "version": version}
        return top | {key: members[key] for key in self.versions[version].keys}

    def read(self, node: Node) -> tuple[int, dict[str, Node]]:
        """Check that a document is in this format, and return its version and its members."""
        keys = {number: version.keys for number, version in self.versions.items()}
        members = node.document(self.name, keys)
        return members["version"].integer(), members

    def write_rules(self, rules: Rules, version: int) -> dict[str, object]:
        """Write every rule that a version has, so that what is saved depends on no default."""
        return {key: plain_value(getattr(rules, key)) for key in self._rules_in(version)}

    def read_rules(self, node: Node, version: int) -> Rules:
        """Read what ``write_rules`` wrote."""
        members = node.record(*self._rules_in(version))
        return _shared_rules(FrozenMap({k: HOUSE_RULES[k].read(n) for k, n in members.items()}))

    def _rules_in(self, version: int) -> list[str]:
        edition = self.versions[version].edition
        return [key for key, rule in HOUSE_RULES.items() if rule.edition <= edition]


_BOARD_1 = ("players", "rules", "rounds", "buys")
_BOARD_2 = (*_BOARD_1, "left", "dealer", "entries", "adjustments", "ended_early", "history")
_BOARD_3 = (*_BOARD_2[:-1], "occasion", "history")
_GAME_1 = ("players", "rules", "key", "game_version", "start", "shuffles", "moves")
_VIEW_1 = (
    *("player", "game_version", "scoreboard", "turn", "phase", "hand", "table", "table_owners"),
    *("discards", "draw_pile_size", "hand_sizes", "events", "legal_moves"),
    *("round_number", "spec", "can_buy", "buys_left", "totals"),
)
_VIEW_2 = (*_VIEW_1, "drawn", "last_round")

BOARD = Format(
    "bazonga-scoreboard",
    {1: Version(_BOARD_1), 2: Version(_BOARD_2, edition=2), 3: Version(_BOARD_3, edition=2)},
)
GAME = Format("bazonga-game", {1: Version(_GAME_1), 2: Version(_GAME_1, edition=2)})
VIEW = Format("bazonga-view", {1: Version(_VIEW_1), 2: Version(_VIEW_2, edition=2)})
# These two hold whole documents of the formats above, which have versions and rules of their own.
SEASON = Format("bazonga-season", {1: Version(("games",))})
HOST = Format("bazonga-host", {1: Version(("game", "declined", "bots"))})


def _edition_of(rules: Rules) -> int:
    """Find the earliest edition that has each rule that differs from the standard game."""
    changed = [key for key in HOUSE_RULES if getattr(rules, key) != getattr(STANDARD, key)]
    return max((HOUSE_RULES[key].edition for key in changed), default=1)


@lru_cache(maxsize=32)
def _shared_rules(settings: Mapping[str, Any]) -> Rules:
    """Make one object for equal settings, because caches find the same object fastest."""
    with errors_at("rules"):
        rules = Rules(**settings)
    return STANDARD if rules == STANDARD else rules
