"""Results as Markdown."""

from __future__ import annotations

import html
import re
from functools import cache

from bazonga._text import isolated, printable
from bazonga._words.phrase import worded
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.season import Season
from bazonga.scoreboard.tables import Table
from bazonga.sheets.writing.summary import mockery, summary_of

# No name starts a line, so only inline markup and automatic links need escaping.
_MARKUP = re.compile(r"[\\`*_\[\]|~$@#]|[.:](?=\S)")
# GitHub looks for addresses, mentions, issue numbers and emoji in the text after it has removed
# the escapes. An empty comment splits that text, and shows as nothing.
_LINK_STARTS = re.compile(r"(?i)[@#](?=\S)|gh-(?=\d)|:(?=[\w\\+-]+:)")


def to_markdown(
    board: Scoreboard | Season, *, taunts: str | None = None, language: str = "en"
) -> str:
    """The winner, tables of the rounds and the standings, and the Bazongas; or a season.

    ``language`` is that of the text, and ``taunts`` a language in which to mock each Bazonga.
    """
    summary = summary_of(board)
    parts = [
        worded(summary.outcome, language, _escape),
        *(_table(table, language) for table in summary.typed_tables()),
        *(worded(remark, language, _escape) for remark in summary.remarks),
        *(() if taunts is None else (worded(line, taunts, _escape) for line in mockery(board))),
    ]
    return "\n\n".join(parts) + "\n"


def _escape(text: str) -> str:
    escaped = html.escape(_MARKUP.sub(r"\\\g<0>", printable(text)), quote=False)
    return isolated(_LINK_STARTS.sub(r"\g<0><!-- -->", escaped))


def _table(table: Table, language: str) -> str:
    escape = cache(_escape)  # the same few scores fill a large table
    head, *rows = ([worded(cell, language, escape) for cell in row] for row in table)
    rule = ["---:", ":---", *["---:"] * (len(head) - 2)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *rows])
