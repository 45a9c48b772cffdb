"""The running totals, as an SVG chart."""

from __future__ import annotations

from itertools import accumulate, count

from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.notebook import html_text

_WIDTH, _LEFT, _RIGHT, _TOP, _BELOW = 360, 34, 258, 14, 34
_LINE = 14  # the height of a name
_COLOURS = 9  # the page's style sheet has this many
_LONGEST_NAME = 10


def running_totals(board: Scoreboard) -> str:
    """A line for each player, which ends in their name so that colour need not tell them apart."""
    scores = [result.scores for result in board.results]
    lines = {name: [0, *accumulate(score[name] for score in scores)] for name in board.players}
    step = _step(max(board.totals.values()))
    top = step * max(1, -(-max(board.totals.values()) // step))
    floor = _TOP + max(190, _LINE * len(lines))
    rounds = len(board.rules.rounds)

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * number / rounds, 1)

    def y(total: int) -> float:
        return round(floor - (floor - _TOP) * total / top, 1)

    parts = [
        f'<path class="grid" d="M{_LEFT} {y(total)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 5}" y="{y(total) + 4}" text-anchor="end">{total}</text>'
        for total in range(0, top + 1, step)
    ]
    parts += [
        f'<text x="{x(number)}" y="{floor + 15}" text-anchor="middle">{number}</text>'
        for number in range(1, rounds + 1, 1 + rounds // 13)
    ]
    parts.append(
        f'<text x="{(_LEFT + _RIGHT) / 2}" y="{floor + 30}" text-anchor="middle">Round</text>'
    )
    highest_first = [line.player for line in reversed(board.standings)]
    levels = _spread([y(lines[name][-1]) for name in highest_first], floor)
    for name, level in zip(highest_first, levels, strict=True):
        points = [(x(number), y(total)) for number, total in enumerate(lines[name])]
        parts.append(_line(name, board.players.index(name), points, level))
    return (
        f'<svg viewBox="0 0 {_WIDTH} {floor + _BELOW}" role="img" '
        'aria-label="Each player\'s total after each round">\n' + "\n".join(parts) + "\n</svg>"
    )


def _line(name: str, seat: int, points: list[tuple[float, float]], level: float) -> str:
    end_x, end_y = points[-1]
    short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "\u2026"
    return (
        f'<g class="seat{seat % _COLOURS}"><title>{html_text(name)}</title>'
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}"/>'
        + "".join(f'<circle cx="{x}" cy="{y}" r="2.4"/>' for x, y in points[1:])
        + f'<path class="lead" d="M{end_x + 4} {end_y}L{end_x + 14} {level}"/>'
        f'<text x="{end_x + 17}" y="{level + 4}">{html_text(short)}</text></g>'
    )


def _step(highest: int) -> int:
    """A round distance between grid lines that makes at most six of them."""
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if 6 * step >= highest)


def _spread(levels: list[float], floor: float) -> list[float]:
    """The levels, from the top down, moved just enough that names do not overlap."""
    levels = list(accumulate(levels, lambda above, level: max(level, above + _LINE)))
    upward = accumulate(
        levels[::-1], lambda low, level: min(level, low - _LINE), initial=floor + _LINE
    )
    return [round(level, 1) for level in upward][:0:-1]
