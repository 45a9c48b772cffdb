"""Results as Markdown."""

from __future__ import annotations

import html
import re
from functools import cache

from bazonga._words.phrase import Phrase
from bazonga._words.text import isolated, printable
from bazonga.errors import translate
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.standings import ReportTable
from bazonga.season.season import Season
from bazonga.sheets.writing.summary import mockery, summary_of

# Inline markup, and the dots and colons that would make an automatic link.
_MARKUP = re.compile(r"[\\`*_\[\]|~$@#]|[.:](?=\S)")
# GitHub looks for addresses, mentions, issue numbers and emoji in the text after it has removed
# the escapes. An empty comment splits that text, and shows as nothing.
_LINK_STARTS = re.compile(r"(?i)[@#](?=\S)|gh-(?=\d)|:(?=[\w\\+-]+:)")
# A sentence may start with a name. These starts would make it a list, or a block of code.
_LIST_START = re.compile(r"^(\d+(?=[.)])|(?=[-+]))")
_INDENT = re.compile("^ ")


def to_markdown(
    board: Scoreboard | Season, *, taunts: str | None = None, language: str = "en"
) -> str:
    r"""Write a game or a season as Markdown, for a wiki or a forum.

    Args:
        board: A ``Scoreboard`` or a ``Season``.
        taunts: A language in which to mock each Bazonga of a game, or ``None`` for no mockery.
        language: The language of everything else.

    Returns:
        The outcome, tables of the rounds and the standings, and the Bazongas. For a season it is
        the outcome and the standings. Names are escaped, so they never become markup.

    Raises:
        RuleError: If there is no such language.

    Example:
        >>> print(to_markdown(Scoreboard(["Ann", "*Ben*"])).splitlines()[2])
        | Round | Contract | Ann | \*Ben\* |
    """
    summary = summary_of(board)
    parts = [
        _paragraph(summary.outcome, language),
        *(_table(table, language) for table in summary.typed_tables()),
        *(_paragraph(remark, language) for remark in summary.remarks),
        *(() if taunts is None else (_paragraph(line, taunts) for line in mockery(board))),
    ]
    if occasion := summary.occasion_line():
        parts.insert(0, f"# {translate(occasion, language, _escape)}")
    return "\n\n".join(parts) + "\n"


def _paragraph(sentence: Phrase, language: str) -> str:
    text = translate(sentence, language, _escape)
    return _INDENT.sub("&#32;", _LIST_START.sub(r"\1\\", text))


def _escape(text: str) -> str:
    escaped = html.escape(_MARKUP.sub(r"\\\g<0>", printable(text)), quote=False)
    return isolated(_LINK_STARTS.sub(r"\g<0><!-- -->", escaped))


def _table(table: ReportTable, language: str) -> str:
    escape = cache(_escape)  # the same few scores fill a large table
    head, *rows = ([translate(cell, language, escape) for cell in row] for row in table)
    rule = ["---:", ":---", *["---:"] * (len(head) - 2)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *rows])
