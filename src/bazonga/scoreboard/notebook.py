"""A board's tables as HTML, for notebooks and for the page of results."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator

from bazonga._text import printable
from bazonga._words.phrase import Phrase, say, worded
from bazonga.round_spec import RoundSpec
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.standings import (
    ABSENT,
    EXTRAS,
    PLAYER,
    TOTAL,
    ReportCell,
    ReportTable,
    added_points,
    adjusted_points,
    standings_table,
)
from bazonga.scoreboard.state import BoardState

# The classes keep a notebook from setting a name between dollars as mathematics.
_TABLE = """<table class="{kind} tex2jax_ignore mathjax_ignore">
<thead><tr>{head}</tr></thead>
<tbody>
{rows}</tbody>
</table>"""
# Styles are inline because a notebook has no style sheet of ours.
_UNSEEN = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"


def html_text(text: str) -> str:
    """A user's text, as HTML that shows it and does nothing else."""
    return html.escape(printable(text))


def notebook_html(state: BoardState) -> str:
    """The standings, and under them the rounds."""
    standings = html_table(standings_table(state), "standings", "en")
    return f"{standings}\n{rounds_html(state, 'en')}"


def html_table(table: ReportTable, kind: str, language: str) -> str:
    """A ``<table>`` of this class, in which each row is headed by its player."""
    headings, *lines = table
    rows = (
        f"<td>{_words(place, language)}</td>{_row_heading(str(name))}"
        + "".join(f"<td>{_words(cell, language)}</td>" for cell in cells)
        for place, name, *cells in lines
    )
    return _table(kind, (_words(cell, language) for cell in headings), rows)


def rounds_html(state: BoardState, language: str) -> str:
    """The rounds, with a row for each player: six rounds fit a phone, where nine players do not."""
    players = state.seats.players
    absent = f'<td class="absent"><abbr title="{_words(ABSENT, language)}">&ndash;</abbr></td>'
    columns = {_words(PLAYER, language): list(map(_row_heading, players))}
    for number, note, cells in _round_columns(state):
        heading = _round_heading(number, state.rules.round(number), note, language)
        columns[heading] = [cells.get(name, absent) for name in players]
    for label, sums in (EXTRAS, added_points(state)), (say("Adjusted"), adjusted_points(state)):
        if any(sums.values()):
            points = (f"{sums[name]:+}" if sums[name] else "" for name in players)
            columns[_words(label, language)] = [f"<td>{each}</td>" for each in points]
    columns[_words(TOTAL, language)] = [f"<td><b>{n}</b></td>" for n in state.totals.values()]
    return _table("rounds", columns, map("".join, zip(*columns.values(), strict=True)))


def _round_columns(state: BoardState) -> Iterator[tuple[int, Phrase | None, dict[str, str]]]:
    """Each round that has scores: its number, any word on it, and the cells of its players."""
    for result in state.results:
        cells = {name: _score(n, name in result.bazongas) for name, n in result.points.items()}
        yield result.number, say("blocked") if result.blocked else None, cells
    if state.entries:
        cells = dict.fromkeys(state.seats.seated, '<td class="pending">&hellip;</td>')
        for name, (score, bazonga) in state.entries.items():
            cells[name] = _score(points_of(score, state.rules), bazonga, "pending")
        yield state.round_number, say("in play"), cells


def _round_heading(number: int, spec: RoundSpec, note: Phrase | None, language: str) -> str:
    """The sizes of the sets fit a narrow column. A screen reader gets them in words instead."""
    return (
        f'{number}<span style="{_UNSEEN}"> ({html_text(spec.text(language))})</span> '
        f'<small style="display:block" aria-hidden="true">{"+".join(map(str, spec.sets))}</small>'
        + (f' <small style="display:block">{_words(note, language)}</small>' if note else "")
    )


def _words(cell: ReportCell, language: str) -> str:
    return html_text(worded(cell, language))


def _score(points: int, is_bazonga: bool, kind: str = "") -> str:
    kind = kind or ("bazonga" if is_bazonga else "" if points else "out")
    mark = '<abbr title="Bazonga">B</abbr>' if is_bazonga else ""
    return f'<td class="{kind}">{points}{mark}</td>' if kind else f"<td>{points}</td>"


def _row_heading(name: str) -> str:
    return f'<th scope="row"><bdi>{html_text(name)}</bdi></th>'


def _table(kind: str, headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    return _TABLE.format(kind=kind, head=head, rows="".join(f"<tr>{row}</tr>\n" for row in rows))
