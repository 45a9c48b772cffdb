"""The saved form of a scoreboard and of its rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bazonga._saved_rules import write_rules
from bazonga._storage.document import Node
from bazonga.rules import Rules, read_rules
from bazonga.scoreboard.results import RoundResult

FORMAT = "bazonga-scoreboard"
VERSION = 1
_KEYS = {1: ("players", "rules", "rounds", "buys")}
_ROUND_KEYS = ("points", "bazongas", "blocked", "buys")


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
        "rules": write_rules(rules, 1),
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
        read_rules(members["rules"], 1),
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
