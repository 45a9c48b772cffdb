"""Results as plain text, in columns that line up."""

from __future__ import annotations

import unicodedata

from bazonga._text import printable
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.writing import summary


def to_text(board: Scoreboard, *, taunts: str | None = None, encoding: str = "utf-8") -> str:
    """The rounds, the standings, the Bazongas and the winner, for a terminal.

    ``taunts`` is a language in which to mock each Bazonga. Apart from the names the text is
    ASCII, and what ``encoding`` cannot show of a name is written as an escape.
    """

    def escape(text: str) -> str:
        return printable(text).encode(encoding, "backslashreplace").decode(encoding)

    rounds = _lined_up(summary.rounds_table(summary.checked(board), escape))
    rounds.insert(-1, "-" * _width(rounds[0]))
    sentences = [*summary.remarks(board, taunts), summary.outcome(board)]
    parts = [rounds, _lined_up(summary.standings_table(board, escape)), map(escape, sentences)]
    return "\n\n".join("\n".join(part) for part in parts) + "\n"


def _lined_up(rows: list[list[str]]) -> list[str]:
    """The second column, which holds words, to the left; the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        cells[1] = row[1] + gaps[1]
        lines.append("  ".join(cells).rstrip())
    return lines


def _width(text: str) -> int:
    """The columns that a terminal gives to a text."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.category(char) not in {"Mn", "Me", "Cf"}
    )
