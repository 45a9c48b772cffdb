"""The line charts of a page, in SVG: the totals through a game, and form through a season."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate, count
from math import ceil, floor
from statistics import fmean
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import Phrase, say
from bazonga._words.text import shortened
from bazonga.errors import translate
from bazonga.rules.players import name_key
from bazonga.scoreboard.notebook import html_text
from bazonga.scoreboard.standings import ROUND, running_totals
from bazonga.scoreboard.state import BoardState
from bazonga.season.season import Season, finished_games
from bazonga.season.statistics import careers_in

_RECENT_GAMES = 40  # as many as a phone's width can tell apart
_WIDTH = 360
_RIGHT = 258  # the names stand between this edge of the plot and the full width
_TOP = 14  # the margin above the plot
_BELOW = 34
_LINE = 14  # the height of a name
_DIGIT = 7  # the width of a digit
_COLOURS = 9  # the page's style sheet has this many
_LONGEST_NAME = 10
_MOST_DOTS = 50  # on one line; more would touch each other

#: An unbroken part of a player's line. Each point is the number of a round or game, and a value.
Stretch: TypeAlias = list[tuple[int, float]]


class Chart(NamedTuple):
    """A chart before it is drawn."""

    title: Phrase
    description: Phrase
    axis: Phrase
    places: range
    values: Mapping[str, Sequence[Stretch]]  # by player


def totals_by_round(state: BoardState) -> Chart:
    """Each player's total after each round, with a gap for the rounds that they missed."""
    stretches: dict[str, list[Stretch]] = {name: [] for name in state.seats.players}
    for result, totals in zip(state.results, running_totals(state), strict=True):
        for name, score in result.scores.items():
            own = stretches[name]
            if not own or own[-1][-1][0] < result.number - 1:
                own.append([(result.number - 1, totals[name] - score)])
            own[-1].append((result.number, totals[name]))
    for name, total in state.totals.items():
        stretches[name] = stretches[name] or [[(len(state.results), total)]]
    return Chart(
        say("Running totals"),
        say("Each player's total after each round"),
        ROUND,
        range(len(state.rules.rounds) + 1),
        stretches,
    )


def form_by_game(season: Season) -> Chart:
    """Each player's mean score for a round in each recent game, with gaps for those missed."""
    games = finished_games(season)
    numbers = range(max(1, len(games) - _RECENT_GAMES + 1), len(games) + 1)
    careers = careers_in(games[-_RECENT_GAMES:])
    stretches: dict[str, list[Stretch]] = {}
    for line in season.standings:
        for appearance in careers.get(name_key(line.player), []):
            own = stretches.setdefault(line.player, [])
            number = numbers[appearance.game - 1]
            if not own or own[-1][-1][0] < number - 1:
                own.append([])
            own[-1].append((number, fmean(appearance.scores)))
    return Chart(
        say("Form: mean score per round, lower is better"),
        say("Each player's mean score per round in each game"),
        say("Game"),
        numbers,
        stretches,
    )


def chart_svg(chart: Chart, language: str) -> str:
    """Draw a chart. Each line ends in its player's name, so it can be read without colour."""
    values = [value for own in chart.values.values() for part in own for _, value in part]
    grid = _grid(min(0, *values), max(0, *values))
    places = chart.places
    left = 13 + _DIGIT * max(3, len(str(grid[0])), len(str(grid[-1])))
    bottom = _TOP + max(190, _LINE * len(chart.values))

    def x(place: int) -> float:
        return round(left + (_RIGHT - left) * (place - places[0]) / max(1, len(places) - 1), 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - _TOP) * (value - grid[0]) / (grid[-1] - grid[0]), 1)

    def label(at: float, level: float, text: object, anchor: str = "middle") -> str:
        return f'<text x="{at}" y="{level}" text-anchor="{anchor}">{text}</text>'

    parts = []
    for value in grid:
        kind = "grid zero" if grid[0] < value == 0 else "grid"
        parts.append(f'<path class="{kind}" d="M{left} {y(value)}H{_RIGHT}"/>')
        parts.append(label(left - 5, y(value) + 4, value, "end"))
    spacing = 1 + len(places) * len(str(places[-1])) // 27
    parts += [label(x(place), bottom + 15, place) for place in places[::spacing] if place]
    parts.append(
        label((left + _RIGHT) / 2, bottom + 30, html_text(translate(chart.axis, language)))
    )

    drawn = {
        name: [[(x(place), y(value)) for place, value in part] for part in own]
        for name, own in chart.values.items()
    }
    colours = {name: seat % _COLOURS for seat, name in enumerate(drawn)}
    highest_first = sorted(drawn, key=lambda name: drawn[name][-1][-1][1])
    levels = _spread([drawn[name][-1][-1][1] for name in highest_first], bottom)
    end = max(own[-1][-1][0] for own in drawn.values())
    for name, level in zip(highest_first, levels, strict=True):
        parts.append(_line(name, colours[name], drawn[name], end, level))
    return (
        f'<svg viewBox="0 0 {_WIDTH} {bottom + _BELOW}" role="img" '
        f'aria-label="{html_text(translate(chart.description, language))}">\n'
        + "\n".join(parts)
        + "\n</svg>"
    )


def _line(
    name: str, colour: int, parts: Sequence[Sequence[tuple[float, float]]], end: float, level: float
) -> str:
    """One player's line. If it stops before the others, a dotted one leads on to the name."""
    last_x, last_y = parts[-1][-1]
    short = shortened(name, _LONGEST_NAME, "\u2026")
    dotted = [part for part in parts if len(part) <= _MOST_DOTS]
    return (
        f'<g class="seat{colour}"><title>{html_text(name)}</title>'
        + "".join(f'<polyline points="{" ".join(f"{x},{y}" for x, y in part)}"/>' for part in parts)
        + "".join(f'<circle cx="{x}" cy="{y}" r="2.4"/>' for part in dotted for x, y in part)
        + f'<path class="lead" d="M{last_x + 4} {last_y}H{end + 4}L{end + 14} {level}"/>'
        f'<text x="{end + 17}" y="{level + 4}">{html_text(short)}</text></g>'
    )


def _grid(lowest: float, highest: float) -> range:
    """The values of about six grid lines, a round number apart, that span these two values."""
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 6 * step >= highest - lowest)
    first = floor(lowest / step)
    return range(first * step, max(first + 1, ceil(highest / step)) * step + 1, step)


def _spread(levels: list[float], bottom: float) -> list[float]:
    """The heights of the names, from the top down, moved just enough that none overlap."""
    levels = list(accumulate(levels, lambda above, level: max(level, above + _LINE)))
    upward = accumulate(
        levels[::-1], lambda low, level: min(level, low - _LINE), initial=bottom + _LINE
    )
    return [round(level, 1) for level in upward][:0:-1]
