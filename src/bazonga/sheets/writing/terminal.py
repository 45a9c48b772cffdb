"""Results as plain text, in columns that line up."""

from __future__ import annotations

from bazonga._words.text import ISOLATES, isolated, lined_up, printable, width
from bazonga.errors import (
    BazongaError,
    Code,
    Violation,
    translate,
)
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.standings import ReportTable
from bazonga.season.season import Season
from bazonga.sheets.writing.summary import mockery, summary_of


class UnknownEncodingError(BazongaError, LookupError):
    """An encoding that Python does not have for text."""


def to_text(
    board: Scoreboard | Season,
    *,
    taunts: str | None = None,
    encoding: str = "utf-8",
    language: str = "en",
) -> str:
    """Write a game or a season as plain text, in columns that line up on a terminal.

    Args:
        board: A ``Scoreboard`` or a ``Season``.
        taunts: A language in which to mock each Bazonga of a game, or ``None`` for no mockery.
        encoding: The encoding of the terminal. A character that it lacks is written as an escape,
            and the columns still line up. In English, only a user's own text can have one.
        language: The language of everything but the taunts.

    Returns:
        The rounds, the standings, the Bazongas and the outcome. For a season it is the standings
        and the outcome.

    Raises:
        RuleError: If there is no such language.
        BazongaError: If there is no such encoding. This error is a ``LookupError`` too.

    Example:
        >>> to_text(Scoreboard(["Ann", "Ben"])).splitlines()[-1]
        'No round has been played yet.'
    """
    summary = summary_of(board)
    can_isolate = _encodable(ISOLATES, encoding) == ISOLATES

    def show(text: str) -> str:
        text = _encodable(printable(text), encoding)
        return isolated(text) if can_isolate else text

    def columns(table: ReportTable) -> list[str]:
        rows = [
            [_encodable(translate(cell, language, show), encoding) for cell in row] for row in table
        ]
        return lined_up(rows, 1)

    parts = [columns(table) for table in summary.typed_tables() if table[1:]]
    if summary.rounds:
        parts[0].insert(-1, "-" * width(parts[0][0]))
    if occasion := summary.occasion_line():
        parts.insert(0, [_encodable(translate(occasion, language, show), encoding)])
    sentences = [translate(remark, language, show) for remark in summary.remarks]
    sentences += (
        [] if taunts is None else [translate(line, taunts, show) for line in mockery(board)]
    )
    sentences.append(translate(summary.outcome, language, show))
    parts.append([_encodable(sentence, encoding) for sentence in sentences])
    lines = [line for part in parts for line in (*part, "")]
    return "\n".join(lines)


def _encodable(text: str, encoding: str) -> str:
    try:
        return text.encode(encoding, "backslashreplace").decode(encoding)
    except (LookupError, ValueError):
        violation = Violation.of(
            Code.BAD_SETTING, "There is no text encoding {encoding:quoted}.", encoding=encoding
        )
        raise UnknownEncodingError([violation]) from None
