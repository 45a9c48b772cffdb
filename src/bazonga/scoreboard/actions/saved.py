"""The saved form of a change: its kind and its fields. The type of a field says how it is read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from attrs import NOTHING, fields

from bazonga._storage.document import Node
from bazonga.cards.hand import Hand
from bazonga.rules.house_rules import Rules
from bazonga.rules.saved import read_rules
from bazonga.scoreboard.actions.action import CHANGES, Change
from bazonga.scoreboard.saved import read_occasion, read_score, write_score
from bazonga.scoreboard.state import Occasion


def _read_scores(node: Node) -> dict[str, int | Hand]:
    return {name: read_score(score) for name, score in node.members().items()}


# Each type that a field of a change may have.
_READERS: Mapping[object, Callable[[Node], Any]] = {
    bool: Node.flag,
    bool | None: lambda node: node.optional(Node.flag),
    int: Node.integer,
    int | None: lambda node: node.optional(Node.integer),
    int | Hand: read_score,
    str: Node.text,
    str | None: lambda node: node.optional(Node.text),
    tuple[str, ...]: lambda node: tuple(node.texts()),
    Mapping[str, int] | None: lambda node: node.optional(Node.integers),
    Mapping[str, int | Hand]: _read_scores,
    Occasion: read_occasion,
    Rules: read_rules,
}


def write_change(change: Change) -> dict[str, object]:
    """Write a change for a saved history."""
    written: dict[str, object] = {"kind": change.kind.value}
    for field in fields(type(change)):
        written[field.name] = _plain(getattr(change, field.name))
    return written


def _plain(value: object) -> object:
    match value:
        case dict():
            return {name: write_score(each) for name, each in value.items()}
        case tuple():
            return list(value)
        case Hand():
            return write_score(value)
        case Rules() | Occasion():
            return value.to_dict()
    return value


def read_change(node: Node) -> Change:
    """Read what ``write_change`` wrote. A field that has a default may be missing."""
    members = node.members()
    kind = members.get("kind") or Node(None, f"{node.path}.kind")
    change = CHANGES[kind.one_of(list(CHANGES))]
    wanted = [each for each in fields(change) if each.name in members or each.default is NOTHING]
    members = node.record("kind", *(field.name for field in wanted))
    return change(**{field.name: _READERS[field.type](members[field.name]) for field in wanted})
