"""How the saved boards of earlier versions become those of the next, as plain data."""

from __future__ import annotations

from itertools import cycle

from bazonga._storage.document import Node
from bazonga._storage.formats import with_new_keys


def from_version_1(board: Node) -> dict[str, object]:
    """Version 1 has a fixed table, at which the players deal in turn from the first seat."""
    members = board.record("players", "rules", "rounds", "buys")
    players = members["players"].texts()
    dealers = cycle(players or [""])
    rounds = [
        with_new_keys(each, seats=players, dealer=next(dealers))
        for each in members["rounds"].items()
    ]
    return board.mapping() | {
        "rounds": rounds,
        "left": [],
        "dealer": next(dealers),
        "entries": {},
        "adjustments": [],
        "ended_early": False,
        "history": None,
    }


def from_version_2(board: Node) -> dict[str, object]:
    """Version 2 has no occasion, either on the board or at the start of its history."""
    occasion = {"title": "", "date": None}
    upgraded = with_new_keys(board, occasion=occasion)
    history = board.members().get("history")
    if history and history.value is not None:
        start = history.record("start", "actions", "undone")["start"]
        upgraded["history"] = history.mapping() | {"start": with_new_keys(start, occasion=occasion)}
    return upgraded
