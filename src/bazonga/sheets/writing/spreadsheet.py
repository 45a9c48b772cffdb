"""Results as CSV that reads back."""

from __future__ import annotations

import csv
import io

from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.sheets.names import write_name
from bazonga.sheets.writing import summary


def to_csv(board: Scoreboard) -> str:
    """The plain form of a sheet, which reads back under the board's rules, whatever the names.

    >>> board = Scoreboard(["Ann", "=1+1"])
    >>> result = board.record_round({"Ann": 0, "=1+1": 85}, ["=1+1"])
    >>> print(to_csv(board), end="")
    Round,Ann,'=1+1
    1,0,85B
    Buys,0,0
    Total,0,85
    """
    players, results = state_of(board).seats.players, board.results
    rows: list[list[object]] = [
        ["Round", *map(write_name, players)],
        *([r.number, *(summary.score_cell(r, name) for name in players)] for r in results),
        ["Buys", *(board.rules.max_buys - board.buys_left(name) for name in players)],
        ["Total", *board.totals.values()],
    ]
    if any(result.blocked for result in results):
        notes = ["Notes", *("blocked" if result.blocked else "" for result in results), "", ""]
        rows = [[*row, note] for row, note in zip(rows, notes, strict=True)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
