"""A board's tables as HTML, for notebooks and for the page of results."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga._words.text import printable
from bazonga.errors import translate
from bazonga.rules.round_spec import RoundSpec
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
    penalty_points,
    standings_table,
)
from bazonga.scoreboard.state import BoardState, Occasion

# The two fixed classes stop a notebook from showing a name with dollar signs as mathematics.
_TABLE = """<table class="{kind} tex2jax_ignore mathjax_ignore">{caption}
<thead><tr>{head}</tr></thead>
<tbody>
{rows}</tbody>
</table>"""
# Hides text from the eye but not from a screen reader. Styles are inline, because a notebook
# has no style sheet of ours.
_UNSEEN = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"


class HtmlColumn(NamedTuple):
    """One column of a table."""

    label: str  # its heading as one line of plain text
    heading: str  # the HTML inside its heading
    cells: list[str]  # the whole element for each player


def html_text(text: str) -> str:
    """Escape a user's text, so that HTML shows it and does nothing else."""
    return html.escape(printable(text))


def occasion_phrase(occasion: Occasion) -> Phrase | None:
    """The title and the date of a game as every report shows them, if it has either."""
    parts: list[str | Phrase] = [occasion.title] if occasion.title.strip() else []
    if occasion.date:
        year, month, day = occasion.date.isoformat().split("-")
        # Translators: a date in figures, such as 2026-12-25. Use your language's usual order.
        parts.append(say("{year}-{month}-{day}", year=year, month=month, day=day))
    if len(parts) == 2:
        return say("{title}, {date}", title=parts[0], date=parts[1])
    return say("{occasion}", occasion=parts[0]) if parts else None


def house_points(state: BoardState, with_extras: bool = False) -> list[tuple[Phrase, Counter[str]]]:
    """What the house rules have added to each total, by its label, if they have added anything.

    With ``with_extras``, the extras are listed even if they are all 0.
    """
    penalties = penalty_points(state)
    extras = added_points(state)
    rows = []
    if any(penalties.values()):
        rows.append((say("Bazonga penalty"), penalties))
    if any(extras.values()) or with_extras:
        rows.append((EXTRAS, extras))
    return rows


def notebook_html(state: BoardState) -> str:
    """The standings under any occasion, and then the rounds."""
    caption = _words(occasion_phrase(state.occasion) or "", "en")
    standings = html_table(standings_columns(standings_table(state), "en"), "standings", caption)
    return f"{standings}\n{html_table(rounds_columns(state, 'en'), 'rounds')}"


def html_table(columns: Sequence[HtmlColumn], kind: str, caption: str = "") -> str:
    """A ``<table>`` whose class is ``kind``. The caption is HTML."""
    head = "".join(f'<th scope="col">{column.heading}</th>' for column in columns)
    rows = map("".join, zip(*(column.cells for column in columns), strict=True))
    return _TABLE.format(
        kind=kind,
        caption=caption and f"<caption>{caption}</caption>",
        head=head,
        rows="".join(f"<tr>{row}</tr>\n" for row in rows),
    )


def standings_columns(table: ReportTable, language: str) -> list[HtmlColumn]:
    """The standings of a game or a season. Each player's name heads their row."""
    columns = []
    for heading, *values in zip(*table, strict=True):
        cells = [
            _row_heading(str(value)) if heading is PLAYER else f"<td>{_words(value, language)}</td>"
            for value in values
        ]
        columns.append(_column(heading, cells, language))
    return columns


def rounds_columns(state: BoardState, language: str) -> list[HtmlColumn]:
    """The rounds, with a row for each player: six rounds fit across a phone, nine names do not."""
    players = state.seats.players
    absent = f'<td class="absent"><abbr title="{_words(ABSENT, language)}">&ndash;</abbr></td>'
    columns = [_column(PLAYER, list(map(_row_heading, players)), language)]
    for number, note, cells in _scored_rounds(state):
        label = say("Round {round} ({note})", note=note) if note else say("Round {round}")
        heading = _round_heading(number, state.rules.round(number), note, language)
        scores = [cells.get(name, absent) for name in players]
        columns.append(HtmlColumn(translate(label.given(round=number), language), heading, scores))
    for words, sums in [*house_points(state), (say("Adjusted"), adjusted_points(state))]:
        if any(sums.values()):
            points = (f"{sums[name]:+}" if sums[name] else "" for name in players)
            columns.append(_column(words, [f"<td>{each}</td>" for each in points], language))
    totals = [f"<td><b>{total}</b></td>" for total in state.totals.values()]
    return [*columns, _column(TOTAL, totals, language)]


def _scored_rounds(state: BoardState) -> Iterator[tuple[int, Phrase | None, dict[str, str]]]:
    """Each round that has scores: its number, any note on it, and the cells of its players."""
    for result in state.results:
        cells = {name: _score(n, name in result.bazongas) for name, n in result.points.items()}
        yield result.number, say("blocked") if result.blocked else None, cells
    if state.entries:
        cells = dict.fromkeys(state.seats.seated, '<td class="pending">&hellip;</td>')
        for name, entry in state.entries.items():
            cells[name] = _score(points_of(entry.score, state.rules), entry.bazonga, "pending")
        yield state.round_number, say("in play"), cells


def _round_heading(number: int, spec: RoundSpec, note: Phrase | None, language: str) -> str:
    """The contract shows as "3+3", which fits a narrow column. A screen reader gets words."""
    return (
        f'{number}<span style="{_UNSEEN}"> ({html_text(spec.text(language))})</span> '
        f'<small style="display:block" aria-hidden="true">{"+".join(map(str, spec.sets))}</small>'
        + (f' <small style="display:block">{_words(note, language)}</small>' if note else "")
    )


def _column(heading: ReportCell, cells: list[str], language: str) -> HtmlColumn:
    return HtmlColumn(translate(heading, language), _words(heading, language), cells)


def _words(cell: ReportCell, language: str) -> str:
    return html_text(translate(cell, language))


def _score(points: int, is_bazonga: bool, kind: str = "") -> str:
    kind = kind or ("bazonga" if is_bazonga else "" if points else "out")
    mark = '<abbr title="Bazonga">B</abbr>' if is_bazonga else ""
    return f'<td class="{kind}">{points}{mark}</td>' if kind else f"<td>{points}</td>"


def _row_heading(name: str) -> str:
    return f'<th scope="row"><bdi>{html_text(name)}</bdi></th>'
