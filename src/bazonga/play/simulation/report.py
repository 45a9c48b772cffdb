"""What many games add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import sqrt

from attrs import Factory, define, field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga.scoreboard.board import Scoreboard
from bazonga.types import ReportData

_Z = 1.959964  # standard deviations either side of the mean that hold 95%


@frozen
class Report:
    """How the bots did over many games. ``simulate`` makes it. Rates run from 0 to 1.

    Args:
        games: How many games were played.
        win_rate: The share of games that each bot won. A shared win is split.
        win_interval: The 95% Wilson confidence interval of each win rate.
        mean_score: Each bot's mean total.
        bazonga_rate: The share of hands that ended Bazonga, by round number.
        blocked_rate: The share of rounds that ended blocked, by round number.
        score_interval: The 95% confidence interval of each mean total.
        mean_turns: The mean number of turns in a round, by round number.
        mean_buys: Each bot's mean number of buys in a game.

    Example:
        >>> report = simulate({"Ann": GreedyBot(), "Ben": RandomBot()}, games=4)
        >>> report.games, report.win_rate["Ann"]
        (4, 1.0)
    """

    #: How many games were played.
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
    #: The 95% confidence interval of each mean total, by the normal approximation. It is too
    #: narrow with only a few games, and has no width with one.
    score_interval: Mapping[str, tuple[float, float]] = field(kw_only=True)
    #: The mean number of turns that a round took, those of all players together, by round number.
    mean_turns: Mapping[int, float] = field(kw_only=True)
    #: Each bot's mean number of buys in a game.
    mean_buys: Mapping[str, float] = field(kw_only=True)

    def to_dict(self) -> ReportData:
        """The fields as plain data. Round numbers are keys, so they are text, as in JSON."""
        return {
            "games": self.games,
            "win_rate": dict(self.win_rate),
            "win_interval": {name: list(ends) for name, ends in self.win_interval.items()},
            "mean_score": dict(self.mean_score),
            "bazonga_rate": _by_round(self.bazonga_rate),
            "blocked_rate": _by_round(self.blocked_rate),
            "score_interval": {name: list(ends) for name, ends in self.score_interval.items()},
            "mean_turns": _by_round(self.mean_turns),
            "mean_buys": dict(self.mean_buys),
        }


def _by_round(values: Mapping[int, float]) -> dict[str, float]:
    return {str(number): value for number, value in values.items()}


@define
class GameSums:
    """Sums over games. They are exact, so it cannot matter how the games were batched."""

    games: int = 0
    wins: Counter[tuple[str, int]] = Factory(Counter)  # by winner and number of winners
    scores: Counter[str] = Factory(Counter)
    squares: Counter[str] = Factory(Counter)  # of the scores
    buys: Counter[str] = Factory(Counter)
    turns: Counter[int] = Factory(Counter)
    bazongas: Counter[int] = Factory(Counter)
    blocked: Counter[int] = Factory(Counter)

    def add_game(self, board: Scoreboard, turns: Mapping[int, int]) -> None:
        """Add a finished game, which took so many turns in each round."""
        winners = board.winners
        totals = board.totals
        self.games += 1
        self.wins.update((name, len(winners)) for name in winners)
        self.scores.update(totals)
        self.squares.update({name: total * total for name, total in totals.items()})
        self.turns.update(turns)
        for result in board.results:
            self.buys.update(result.buys)
            self.bazongas[result.number] += len(result.bazongas)
            self.blocked[result.number] += result.blocked

    def add_all(self, other: GameSums) -> None:
        """Add the games of another batch."""
        self.games += other.games
        self.wins.update(other.wins)
        self.scores.update(other.scores)
        self.squares.update(other.squares)
        self.buys.update(other.buys)
        self.turns.update(other.turns)
        self.bazongas.update(other.bazongas)
        self.blocked.update(other.blocked)

    def report(self, names: Sequence[str]) -> Report:
        """The sums as rates and means."""
        games = self.games
        rounds = sorted(self.blocked)
        shares = range(1, len(names) + 1)
        rates = {
            name: float(sum(Fraction(self.wins[name, among], among * games) for among in shares))
            for name in names
        }
        return Report(
            games=games,
            win_rate=FrozenMap(rates),
            win_interval=FrozenMap((name, _wilson(rates[name], games)) for name in names),
            mean_score=FrozenMap((name, self.scores[name] / games) for name in names),
            bazonga_rate=FrozenMap(
                (number, self.bazongas[number] / (games * len(names))) for number in rounds
            ),
            blocked_rate=FrozenMap((number, self.blocked[number] / games) for number in rounds),
            score_interval=FrozenMap((name, self._score_interval(name)) for name in names),
            mean_turns=FrozenMap((number, self.turns[number] / games) for number in rounds),
            mean_buys=FrozenMap((name, self.buys[name] / games) for name in names),
        )

    def _score_interval(self, name: str) -> tuple[float, float]:
        games = self.games
        total = self.scores[name]
        variance = (games * self.squares[name] - total * total) / (games * max(1, games - 1))
        reach = _Z * sqrt(variance / games)
        return total / games - reach, total / games + reach


def _wilson(rate: float, games: int) -> tuple[float, float]:
    weight = _Z * _Z / games
    centre = (rate + weight / 2) / (1 + weight)
    reach = sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))
