"""Results as one self-contained web page."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Sequence
from importlib.resources import files

from bazonga._words.phrase import Phrase, say
from bazonga._words.text import isolated, printable, width
from bazonga.errors import catalogue_for, translate
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.notebook import HtmlColumn, html_table, rounds_columns, standings_columns
from bazonga.season.season import Season
from bazonga.sheets.writing.chart import chart_svg, form_by_game, totals_by_round
from bazonga.sheets.writing.summary import mockery, summary_of, title_of

_PAGE = """<!DOCTYPE html>
<html lang="{language}"{direction}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>Bazonga</h1>
{body}
</main>
</body>
</html>
"""

# A table never scrolls sideways, because that would cut a number in two. Where it has less room
# than it needs, each player becomes a block of labelled cells, which wrap onto several lines.
_STACKED = """@container (max-width: {needed:.1f}ch) {{
  .{kind} thead {{ display: none; }}
  .{kind} tbody tr {{ display: grid; border-bottom: 1px solid var(--rule);
    grid-template-columns: repeat(auto-fill, minmax({widest:.1f}ch, 1fr)); }}
  .{kind} td {{ align-self: end; padding-block: .15rem; border: 0; text-align: center !important; }}
  .{kind} td:empty {{ visibility: hidden; }}
  .{kind} th {{ order: -1; grid-column: 1 / -1; padding-bottom: 0; border: 0; font-size: 1.15em; }}
  .{kind} td::before {{ display: block; color: var(--faint); font: 400 .85em system-ui, sans-serif;
    white-space: normal; }}
{labels}}}
"""
# Widths in the unit ch, which is the width of a digit. They allow for page.css and a wide font.
_NAME = 8
_PADDING = 0.6
_BOLD_DIGIT = 1.1
_HEADING_LETTER = 0.85
_NOT_SHOWN = re.compile("<span.*?</span>|<[^>]*>")  # words for a screen reader, and tags


def to_html(board: Scoreboard | Season, *, taunts: str | None = None, language: str = "en") -> str:
    """Write a game or a season as one web page, for a phone or a desktop, light or dark.

    Args:
        board: A ``Scoreboard`` or a ``Season``.
        taunts: A language in which to mock each Bazonga of a game, or ``None`` for no mockery.
        language: The language of everything else.

    Returns:
        A page with the standings, the rounds and a chart of the totals. For a season it has the
        standings and a chart of each player's form. It has no script and loads no other file.

    Raises:
        RuleError: If there is no such language.

    Example:
        >>> to_html(Scoreboard(["Ann", "Ben"]), language="it").splitlines()[1]
        '<html lang="it">'
    """
    summary = summary_of(board)
    catalogue = catalogue_for(language)
    tables = {"standings": (say("Standings"), standings_columns(summary.standings, language))}
    if isinstance(board, Season):
        chart = form_by_game(board)
    else:
        chart = totals_by_round(state_of(board))
        tables["rounds"] = say("Rounds"), rounds_columns(state_of(board), language)

    style = files("bazonga.sheets.writing").joinpath("page.css").read_text("utf-8")
    body = [f'<p class="outcome">{_words(summary.outcome, language)}</p>']
    if summary.occasion:
        body.insert(0, f'<p class="occasion">{_words(summary.occasion, language)}</p>')
    for kind, (heading, columns) in tables.items():
        style += _stacked_style(columns, kind)
        body.append(f'<h2 id="{kind}">{_words(heading, language)}</h2>')
        # A browser without container queries scrolls instead, and a keyboard then needs the focus.
        body.append(
            f'<div class="table" role="region" aria-labelledby="{kind}" tabindex="0">'
            f"{html_table(columns, kind)}</div>"
        )
    body += [f"<p>{_words(remark, language)}</p>" for remark in summary.remarks]
    if taunts is not None:
        mocking = catalogue_for(taunts)
        start = f'<p lang="{mocking.language}"'
        if mocking.direction != catalogue.direction:
            start += f' dir="{mocking.direction}"'
        body += [f"{start}>{_words(line, taunts)}</p>" for line in mockery(board)]
    if chart.values:
        body += [f"<h2>{_words(chart.title, language)}</h2>", chart_svg(chart, language)]
    return _PAGE.format(
        language=catalogue.language,
        direction=' dir="rtl"' if catalogue.direction == "rtl" else "",
        title=_words(title_of(board), language),
        style=style,
        body="\n".join(body),
    )


def _words(phrase: Phrase, language: str) -> str:
    return html.escape(translate(phrase, language, lambda text: isolated(printable(text))))


def _stacked_style(columns: Sequence[HtmlColumn], kind: str) -> str:
    """The style that stacks a table's cells on a screen that is too narrow for its columns."""
    widths = list(map(_width, columns))
    labels = (
        f"  .{kind} td:nth-child({number})::before "
        f"{{ content: {json.dumps(column.label, ensure_ascii=False)}; }}\n"
        for number, column in enumerate(columns, 1)
    )
    return _STACKED.format(
        kind=kind, needed=sum(widths), widest=max(widths), labels="".join(labels)
    )


def _width(column: HtmlColumn) -> float:
    """The room that a column needs, in digits. A name can wrap anywhere, a heading at spaces."""
    widths = [_HEADING_LETTER * width(word) for word in _shown(column.heading).split()]
    for cell in set(column.cells):
        widths.append(_NAME if cell.startswith("<th") else _BOLD_DIGIT * width(_shown(cell)))
    return max(widths) + _PADDING


def _shown(markup: str) -> str:
    return html.unescape(_NOT_SHOWN.sub("", markup))
