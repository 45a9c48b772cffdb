"""Results as one self-contained web page."""

from __future__ import annotations

import html
from importlib.resources import files

from bazonga._text import isolated, printable
from bazonga._words.catalogue import catalogue_for
from bazonga._words.phrase import Phrase, say, worded
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.notebook import html_table, rounds_html
from bazonga.scoreboard.season import Season
from bazonga.sheets.writing.chart import chart_svg, form_by_game, totals_by_round
from bazonga.sheets.writing.summary import mockery, summary_of

_PAGE = """<!DOCTYPE html>
<html lang="{language}">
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


def to_html(board: Scoreboard | Season, *, taunts: str | None = None, language: str = "en") -> str:
    """A page with the standings, the rounds and a chart; or a season's standings and form.

    It has no script and loads nothing. ``language`` is that of the text, and ``taunts`` a
    language in which to mock each Bazonga.
    """
    summary, language = summary_of(board), catalogue_for(language).language

    def table(name: str, heading: Phrase, markup: str) -> str:
        # A table that scrolls sideways must take the focus, or a keyboard cannot scroll it.
        return (
            f'<h2 id="{name}">{_words(heading, language)}</h2>\n'
            f'<div class="scroll" role="region" aria-labelledby="{name}" tabindex="0">'
            f"{markup}</div>"
        )

    remarks = [f"<p>{_words(remark, language)}</p>" for remark in summary.remarks]
    if taunts is not None:
        tag = catalogue_for(taunts).language
        remarks += [f'<p lang="{tag}">{_words(line, tag)}</p>' for line in mockery(board)]
    body = [
        f'<p class="outcome">{_words(summary.outcome, language)}</p>',
        table("standings", say("Standings"), html_table(summary.standings, "standings", language)),
    ]
    if isinstance(board, Season):
        title, chart = say("Bazonga season"), form_by_game(board)
    else:
        title, chart = say("Bazonga results"), totals_by_round(state_of(board))
        body.append(table("rounds", say("Rounds"), rounds_html(state_of(board), language)))
    body += remarks
    if chart.values:
        body += [f"<h2>{_words(chart.title, language)}</h2>", chart_svg(chart, language)]
    return _PAGE.format(
        language=language,
        title=_words(title, language),
        style=files("bazonga.sheets.writing").joinpath("page.css").read_text("utf-8"),
        body="\n".join(body),
    )


def _words(phrase: Phrase, language: str) -> str:
    return html.escape(worded(phrase, language, lambda text: isolated(printable(text))))
