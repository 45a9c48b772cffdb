"""Results as plain text, in columns that line up."""

from __future__ import annotations

from bazonga._text import ISOLATES, isolated, lined_up, printable, width
from bazonga._words.phrase import worded
from bazonga.errors import BazongaError, error_of
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.season import Season
from bazonga.scoreboard.tables import Table
from bazonga.sheets.writing.summary import mockery, summary_of
from bazonga.verdict import Code, fault


class UnknownEncodingError(BazongaError, LookupError):
    """An encoding that Python does not have for text."""


def to_text(
    board: Scoreboard | Season,
    *,
    taunts: str | None = None,
    encoding: str = "utf-8",
    language: str = "en",
) -> str:
    """The rounds, the standings, the Bazongas and the winner, for a terminal; or a season.

    ``language`` is that of the text, and ``taunts`` a language in which to mock each Bazonga.
    Whatever ``encoding`` cannot show is written as an escape. In English, only a name can be.
    """
    summary = summary_of(board)
    can_isolate = _encodable(ISOLATES, encoding) == ISOLATES

    def show(text: str) -> str:
        text = _encodable(printable(text), encoding)
        return isolated(text) if can_isolate else text

    def columns(table: Table) -> list[str]:
        rows = [
            [_encodable(worded(cell, language, show), encoding) for cell in row] for row in table
        ]
        return lined_up(rows, 1)

    parts = [columns(table) for table in summary.typed_tables() if table[1:]]
    if summary.rounds:
        parts[0].insert(-1, "-" * width(parts[0][0]))
    sentences = [worded(remark, language, show) for remark in summary.remarks]
    sentences += [] if taunts is None else [worded(line, taunts, show) for line in mockery(board)]
    sentences.append(worded(summary.outcome, language, show))
    parts.append([_encodable(sentence, encoding) for sentence in sentences])
    lines = [line for part in parts for line in (*part, "")]
    return "\n".join(lines)


def _encodable(text: str, encoding: str) -> str:
    try:
        return text.encode(encoding, "backslashreplace").decode(encoding)
    except (LookupError, ValueError):
        violation = fault(
            Code.BAD_SETTING, "There is no text encoding {encoding:quoted}.", encoding=encoding
        )
        raise error_of(UnknownEncodingError, [violation]) from None
