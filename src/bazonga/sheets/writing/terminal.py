"""Results as plain text, in columns that line up."""

from __future__ import annotations

from bazonga._text import lined_up, printable, width
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.writing import summary


def to_text(board: Scoreboard, *, taunts: str | None = None, encoding: str = "utf-8") -> str:
    """The rounds, the standings, the Bazongas and the winner, for a terminal.

    ``taunts`` is a language in which to mock each Bazonga. Apart from the names the text is
    ASCII, and what ``encoding`` cannot show of a name is written as an escape.
    """

    def escape(text: str) -> str:
        return printable(text).encode(encoding, "backslashreplace").decode(encoding)

    rounds = lined_up(summary.rounds_table(summary.checked(board), escape), 1)
    rounds.insert(-1, "-" * width(rounds[0]))
    sentences = [*summary.remarks(board, taunts), summary.outcome(board)]
    parts = [rounds, lined_up(summary.standings_table(board, escape), 1), map(escape, sentences)]
    return "\n\n".join("\n".join(part) for part in parts) + "\n"
