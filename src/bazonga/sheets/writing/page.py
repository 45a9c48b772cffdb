"""Results as one self-contained web page."""

from __future__ import annotations

from importlib.resources import files

from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.notebook import html_text, standings_table
from bazonga.scoreboard.results import RoundResult
from bazonga.sheets.writing import summary
from bazonga.sheets.writing.chart import running_totals

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Bazonga results</title>
<style>
{style}</style>
</head>
<body>
<h1>Bazonga</h1>
<p class="outcome">{outcome}</p>
<h2>Standings</h2>
<div class="scroll">{standings}</div>
<h2>Rounds</h2>
<div class="scroll">{rounds}</div>
{remarks}
<h2>Running totals</h2>
{chart}
</body>
</html>
"""


def to_html(board: Scoreboard, *, taunts: str | None = None) -> str:
    """A page with the standings, the rounds and a chart. It has no script and loads nothing.

    ``taunts`` is a language in which to mock each Bazonga.
    """
    remarks = summary.remarks(summary.checked(board), taunts)
    return _PAGE.format(
        style=files("bazonga.sheets.writing").joinpath("page.css").read_text("utf-8"),
        outcome=html_text(summary.outcome(board)),
        standings=standings_table(board.standings),
        rounds=_rounds_table(board),
        remarks="\n".join(f"<p>{html_text(remark)}</p>" for remark in remarks),
        chart=running_totals(board),
    )


def _rounds_table(board: Scoreboard) -> str:
    """A row for each player: six rounds fit a phone, where nine players would not."""
    head = "".join(
        f'<th scope="col" title="{result.spec}">{result.number}'
        f"<small>{'+'.join(map(str, result.spec.sets))}</small>"
        f"{'<small>blocked</small>' if result.blocked else ''}</th>"
        for result in board.results
    )
    rows = "".join(
        f'<tr><th scope="row"><bdi>{html_text(name)}</bdi></th>'
        f"{''.join(_cell(result, name) for result in board.results)}<td><b>{total}</b></td></tr>\n"
        for name, total in board.totals.items()
    )
    return (
        f'<table class="rounds">\n<thead><tr><th scope="col">Player</th>{head}'
        f'<th scope="col">Total</th></tr></thead>\n<tbody>\n{rows}</tbody>\n</table>'
    )


def _cell(result: RoundResult, name: str) -> str:
    if name in result.bazongas:
        return f'<td class="bazonga">{result.points[name]}<abbr title="Bazonga">B</abbr></td>'
    return (
        '<td class="out">0</td>' if name == result.went_out else f"<td>{result.points[name]}</td>"
    )
