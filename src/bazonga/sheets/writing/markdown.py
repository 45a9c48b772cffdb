"""Results as Markdown."""

from __future__ import annotations

import html
import re

from bazonga._text import printable
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.writing import summary


def to_markdown(board: Scoreboard, *, taunts: str | None = None) -> str:
    """The winner, tables of the rounds and the standings, and the Bazongas.

    ``taunts`` is a language in which to mock each Bazonga.
    """
    parts = [
        _escape(summary.outcome(summary.checked(board))),
        _table(summary.rounds_table(board, _escape)),
        _table(summary.standings_table(board, _escape)),
        *map(_escape, summary.remarks(board, taunts)),
    ]
    return "\n\n".join(parts) + "\n"


def _escape(text: str) -> str:
    """No name starts a line, so only inline markup and automatic links need escaping."""
    marks = r"[\\`*_\[\]|~$@#]|[.:](?=\S)"
    return html.escape(re.sub(marks, r"\\\g<0>", printable(text)), quote=False)


def _table(rows: list[list[str]]) -> str:
    rule = ["---:", ":---", *["---:"] * (len(rows[0]) - 2)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], rule, *rows[1:]])
