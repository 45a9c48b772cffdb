"""What every format says about a game, before it is laid out."""

from __future__ import annotations

from collections.abc import Callable

from attrs import astuple

from bazonga._checks import require_type
from bazonga._text import listed
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.notebook import HEADINGS
from bazonga.scoreboard.results import RoundResult
from bazonga.taunts import taunt

Escape = Callable[[str], str]


def checked(board: Scoreboard) -> Scoreboard:
    """The argument of a writer, which must be a board."""
    return require_type(board, Scoreboard, "board")


def score_cell(result: RoundResult, player: str) -> str:
    """The points of a hand, with a B for a Bazonga."""
    return f"{result.points[player]}{'B' if player in result.bazongas else ''}"


def contract_cell(result: RoundResult) -> str:
    """A round's contract, and whether the round was blocked."""
    return f"{result.spec}{' (blocked)' if result.blocked else ''}"


def rounds_table(board: Scoreboard, escape: Escape) -> list[list[str]]:
    """A header, a row for each round, and the totals."""
    return [
        ["Round", "Contract", *map(escape, board.players)],
        *(
            [str(result.number), contract_cell(result)]
            + [score_cell(result, player) for player in board.players]
            for result in board.results
        ),
        ["Total", "", *map(str, board.totals.values())],
    ]


def standings_table(board: Scoreboard, escape: Escape) -> list[list[str]]:
    """A header and a row for each player."""
    rows = (astuple(line) for line in board.standings)
    return [list(HEADINGS), *([str(r[0]), escape(r[1]), *map(str, r[2:])] for r in rows)]


def outcome(board: Scoreboard) -> str:
    """Who won, or who leads."""
    if not board.results:
        return "No round has been played yet."
    names, total = listed(board.leaders), board.standings[0].total
    plural = "s" if len(board.leaders) > 1 else ""
    if board.is_over:
        return f"Winner{plural}: {names} with {total}."
    played = f"{len(board.results)} of {len(board.rules.rounds)}"
    return f"Leader{plural} after round {played}: {names} with {total}."


def remarks(board: Scoreboard, taunts: str | None) -> list[str]:
    """The Bazongas, what they cost, and their mockery in the language ``taunts``."""
    marked: dict[str, list[int]] = {}
    for result in board.results:
        for name in result.bazongas:
            marked.setdefault(name, []).append(result.number)
    if not marked:
        return ["Bazongas: none."]
    each = (f"{name} in round{'s' * (len(n) > 1)} {listed(n)}" for name, n in marked.items())
    lines = [f"Bazongas: {'; '.join(each)}."]
    if board.rules.bazonga_penalty:
        lines.append(f"Each Bazonga adds {board.rules.bazonga_penalty} to the total.")
    if taunts is not None:
        lines += [taunt(name, taunts) for name in marked]
    return lines
