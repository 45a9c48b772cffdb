"""House rules as plain data: in saved boards, games and views, and in a file of their own."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._text import shortened
from bazonga._words.phrase import say
from bazonga.card import CARDS, Card, Rank
from bazonga.errors import blamed
from bazonga.round_spec import ROUNDS, RoundSpec

_RANKS = {str(rank): rank for rank in Rank}
_STANDARD_SPECS = {spec.sets: spec for spec in ROUNDS}


def _read_rounds(node: Node) -> tuple[RoundSpec, ...]:
    return tuple(map(_read_spec, node.items()))


def _read_spec(node: Node) -> RoundSpec:
    sizes = tuple(map(Node.integer, node.items()))
    if standard := _STANDARD_SPECS.get(sizes):
        return standard
    with blamed(node.path):
        return RoundSpec(sizes)


def _read_points(node: Node) -> dict[Rank, int]:
    points: dict[Rank, int] = {}
    for name, value in node.integers().items():
        card = CARDS.get(name) or Node(name, f"{node.path}.{shortened(name)}").parsed(Card.parse)
        if card.suit or card.rank in points:
            raise node.fault(say("{place} must name each rank once, and without a suit."))
        points[card.rank] = value
    return FrozenMap(points)


_FORMAT_1: dict[str, Callable[[Node], object]] = {
    "rounds": _read_rounds,
    "points": _read_points,
    "decks": Node.integer,
    "hand_size": Node.integer,
    "max_buys": Node.integer,
    "extras_on_going_down": Node.flag,
    "oversize_contract": Node.flag,
    "distinct_contract_ranks": Node.flag,
    "min_naturals": Node.integer,
    "buy_own_discard": Node.flag,
    "buy_first_card": Node.flag,
    "bazonga_penalty": Node.integer,
    "max_laps": lambda node: node.optional(Node.integer),
}
#: The keys of the rules in each version of the formats, and how each is read. A version is fixed
#: once released: a new field of ``Rules`` needs a new one.
RULES_KEYS = {
    1: _FORMAT_1,
    2: _FORMAT_1 | dict.fromkeys(["out_bonus", "buy_cost", "unused_buy_bonus"], Node.integer),
}
LATEST_RULES = max(RULES_KEYS)


def write_rules(rules: Any, version: int) -> dict[str, object]:
    """Every rule that a version has, so that what is saved depends on no default."""
    return {name: getattr(rules, name) for name in RULES_KEYS[version]} | {
        "rounds": [list(spec.sets) for spec in rules.rounds],
        "points": dict(zip(_RANKS, rules.points.values(), strict=True)),
    }


def read_settings(node: Node, version: int, *, partial: bool = False) -> dict[str, Any]:
    """Saved rules, as keywords for ``Rules``. With ``partial``, keys may be left out."""
    readers = RULES_KEYS[version]
    members = node.record(*readers, partial=partial)
    return {name: readers[name](value) for name, value in members.items()}


def read_house_rules(data: object) -> dict[str, Any]:
    """Any of the rules, as keywords for ``Rules``."""
    node = Node(dict(data) if isinstance(data, Mapping) else data)
    return read_settings(node, LATEST_RULES, partial=True)
