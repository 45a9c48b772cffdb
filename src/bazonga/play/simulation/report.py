"""What many games add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import sqrt

from attrs import Factory, define, frozen

from bazonga._frozen_map import FrozenMap
from bazonga.scoreboard.board import Scoreboard

_Z = 1.959964  # standard deviations either side of the mean that hold 95%


@frozen
class Report:
    """The outcome of ``simulate``. Rates run from 0 to 1."""

    games: int
    #: The share of games that each bot won. A shared win is split.
    win_rate: Mapping[str, float]
    #: The 95% Wilson confidence interval of each win rate.
    win_interval: Mapping[str, tuple[float, float]]
    #: Each bot's mean total.
    mean_score: Mapping[str, float]
    #: The share of hands that ended Bazonga, by round number.
    bazonga_rate: Mapping[int, float]
    #: The share of rounds that ended blocked, by round number.
    blocked_rate: Mapping[int, float]


@define
class Tally:
    """Sums over games. They are exact, so it cannot matter how the games were batched."""

    games: int = 0
    wins: Counter[tuple[str, int]] = Factory(Counter)  # by winner and number of winners
    scores: Counter[str] = Factory(Counter)
    bazongas: Counter[int] = Factory(Counter)
    blocked: Counter[int] = Factory(Counter)

    def count(self, board: Scoreboard) -> None:
        """Add a finished game."""
        winners = board.winners
        self.games += 1
        self.wins.update((name, len(winners)) for name in winners)
        self.scores.update(board.totals)
        for result in board.results:
            self.bazongas[result.number] += len(result.bazongas)
            self.blocked[result.number] += result.blocked

    def absorb(self, other: Tally) -> None:
        """Add another tally's games."""
        self.games += other.games
        self.wins.update(other.wins)
        self.scores.update(other.scores)
        self.bazongas.update(other.bazongas)
        self.blocked.update(other.blocked)

    def report(self, names: Sequence[str]) -> Report:
        """The sums as rates and means."""
        games, rounds, shares = self.games, sorted(self.blocked), range(1, len(names) + 1)
        rates = {
            name: float(sum(Fraction(self.wins[name, among], among * games) for among in shares))
            for name in names
        }
        return Report(
            games=games,
            win_rate=FrozenMap(rates),
            win_interval=FrozenMap((name, _wilson(rates[name], games)) for name in names),
            mean_score=FrozenMap((name, self.scores[name] / games) for name in names),
            bazonga_rate=FrozenMap((n, self.bazongas[n] / (games * len(names))) for n in rounds),
            blocked_rate=FrozenMap((n, self.blocked[n] / games) for n in rounds),
        )


def _wilson(rate: float, games: int) -> tuple[float, float]:
    weight = _Z * _Z / games
    centre = (rate + weight / 2) / (1 + weight)
    reach = sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))
