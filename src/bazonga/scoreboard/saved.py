"""The saved form of a scoreboard and of its rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from bazonga._storage.document import Node
from bazonga.card import Card, Rank
from bazonga.errors import blamed
from bazonga.round_spec import RoundSpec
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.results import RoundResult

FORMAT = "bazonga-scoreboard"
VERSION = 1
_KEYS = {1: ("players", "rules", "rounds", "buys")}
_ROUND_KEYS = ("points", "bazongas", "blocked", "buys")
_RULES_KEYS = (
    *("rounds", "points", "decks", "hand_size", "max_buys", "extras_on_going_down"),
    *("oversize_contract", "distinct_contract_ranks", "min_naturals", "buy_own_discard"),
    *("buy_first_card", "bazonga_penalty", "max_laps"),
)


class SavedRound(NamedTuple):
    """A round as it was saved, not yet checked against the rules."""

    points: dict[str, int]
    bazongas: list[str]
    blocked: bool
    buys: dict[str, int]


def write_board(
    players: Sequence[str], rules: Rules, results: Sequence[RoundResult], buys: Mapping[str, int]
) -> dict[str, object]:
    """A board's document. Whatever follows from the rules, such as totals, is left out."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "players": list(players),
        "rules": write_rules(rules),
        "rounds": [
            {
                "points": dict(result.points),
                "bazongas": list(result.bazongas),
                "blocked": result.blocked,
                "buys": dict(result.buys),
            }
            for result in results
        ],
        "buys": dict(buys),
    }


def read_board(node: Node) -> tuple[list[str], Rules, Iterator[SavedRound], dict[str, int]]:
    """The players, rules, rounds and buys in a board's document."""
    members = node.document(FORMAT, _KEYS)
    return (
        [name.text() for name in members["players"].items()],
        read_rules(members["rules"]),
        map(_read_round, members["rounds"].items()),
        members["buys"].integers(),
    )


def _read_round(node: Node) -> SavedRound:
    members = node.record(*_ROUND_KEYS)
    return SavedRound(
        members["points"].integers(),
        [name.text() for name in members["bazongas"].items()],
        members["blocked"].flag(),
        members["buys"].integers(),
    )


def write_rules(rules: Rules) -> dict[str, object]:
    """Every rule, so that a saved game does not depend on any default."""
    return {name: getattr(rules, name) for name in _RULES_KEYS} | {
        "rounds": [list(spec.sets) for spec in rules.rounds],
        "points": {str(rank): points for rank, points in rules.points.items()},
    }


def read_rules(node: Node, *, partial: bool = False) -> Rules:
    """Saved rules. With ``partial``, as in a file of house rules, the rest is standard."""
    changes: dict[str, object] = {}
    for name, value in node.record(*_RULES_KEYS, partial=partial).items():
        if name == "rounds":
            changes[name] = [_read_spec(spec) for spec in value.items()]
        elif name == "points":
            changes[name] = _read_points(value, partial)
        elif name == "max_laps":
            changes[name] = value.optional(Node.integer)
        else:
            is_flag = isinstance(getattr(STANDARD, name), bool)
            changes[name] = value.flag() if is_flag else value.integer()
    with blamed("rules"):
        return evolve(STANDARD, **changes)  # type: ignore[arg-type]


def _read_spec(node: Node) -> RoundSpec:
    sizes = [size.integer() for size in node.items()]
    with blamed(node.path):
        return RoundSpec(sizes)


def _read_points(node: Node, partial: bool) -> dict[Rank, int]:
    points: dict[Rank, int] = {}
    for name, value in node.members().items():
        card = Node(name, value.path).parsed(Card.parse)
        if card.suit or card.rank in points:
            raise node.fault("must name each rank once, and without a suit")
        points[card.rank] = value.integer()
    return {**STANDARD.points, **points} if partial else points
