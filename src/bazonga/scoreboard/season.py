"""Many games among the same people, and who has done best over them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import Factory, asdict, define, frozen

from bazonga._checks import require_list
from bazonga._words.phrase import say, say_counted
from bazonga.players import name_key
from bazonga.rules import Rules
from bazonga.scoreboard.board import Scoreboard, board_of, state_of
from bazonga.scoreboard.notebook import html_table
from bazonga.scoreboard.standings import Standing, ranked, standings_of
from bazonga.scoreboard.state import BoardState
from bazonga.scoreboard.tables import BAZONGAS, PLACE, PLAYER, ROUNDS_WON, Table

MAX_GAMES = 100_000


@frozen
class SeasonStanding:
    """One line of a season's standings."""

    #: The place, by most wins and then the lowest mean. Those equal in both share one.
    place: int
    #: Whose line it is, as their name was last spelt.
    player: str
    #: The finished games in which they played a round.
    games: int
    #: The games that they won. A shared win counts for each winner.
    wins: int
    #: The mean score of the rounds that they played, without adjustments.
    mean_round_score: float
    #: Their lowest total in a game of which they played every round that its rules have, if any.
    best_total: int | None
    #: How often they went out.
    rounds_won: int
    #: How often they were Bazonga.
    bazonga_count: int

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data."""
        return asdict(self)


@frozen(init=False, repr=False)
class Season:
    """Some games, in the order played. It keeps copies, so later changes to them do not count.

    >>> board = Scoreboard(["Ann", "Ben"])
    >>> result = board.record_round({"Ann": 0, "Ben": 37})
    >>> board.end_early()
    >>> [(line.player, line.wins) for line in Season([board, board]).standings]
    [('Ann', 2), ('Ben', 0)]

    Names that could not share a table, such as ``Ann`` and ``ann``, are one player.
    """

    _states: tuple[BoardState, ...]
    #: The players, by most wins and then the lowest mean score.
    standings: tuple[SeasonStanding, ...]

    def __init__(self, boards: Iterable[Scoreboard]) -> None:
        states = tuple(map(state_of, require_list(boards, MAX_GAMES, "boards")))
        object.__setattr__(self, "_states", states)
        object.__setattr__(self, "standings", _standings(finished_games(self)))

    @property
    def boards(self) -> tuple[Scoreboard, ...]:
        """Copies of the games that count: those that are over."""
        return tuple(map(board_of, finished_games(self)))

    @property
    def unfinished(self) -> tuple[Scoreboard, ...]:
        """Copies of the games that are not over, and so do not count."""
        return tuple(board_of(state) for state in self._states if not state.is_over)

    def __repr__(self) -> str:
        games = say_counted("one game", "{count} games", len(finished_games(self)))
        return f"<Season of {games}: {[line.player for line in self.standings]}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Season, (tuple(map(board_of, self._states)),)

    def _repr_html_(self) -> str:
        return html_table(season_table(self.standings), "standings", "en")


def finished_games(season: Season) -> list[BoardState]:
    """The games of a season that count."""
    return [state for state in season._states if state.is_over]


def round_scores(state: BoardState) -> dict[str, list[int]]:
    """The score of each round that a player played, for those who played any."""
    scores: dict[str, list[int]] = {}
    for result in state.results:
        for name, score in result.scores.items():
            scores.setdefault(name, []).append(score)
    return scores


@define
class _Career:
    """One player's sums so far."""

    name: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    score: int = 0
    rounds_won: int = 0
    bazongas: int = 0
    whole_totals: list[int] = Factory(list)

    def add(self, line: Standing, scores: Sequence[int], rules: Rules) -> None:
        self.name = line.player
        self.games += 1
        self.wins += line.place == 1
        self.rounds += len(scores)
        self.score += sum(scores)
        self.rounds_won += line.rounds_won
        self.bazongas += line.bazonga_count
        if len(scores) == len(rules.rounds):
            self.whole_totals.append(line.total)

    @property
    def mean(self) -> float:
        return self.score / self.rounds

    def standing(self, place: int) -> SeasonStanding:
        best = min(self.whole_totals, default=None)
        return SeasonStanding(
            place, self.name, self.games, self.wins, self.mean, best, self.rounds_won, self.bazongas
        )


def _standings(games: Iterable[BoardState]) -> tuple[SeasonStanding, ...]:
    careers: dict[str, _Career] = {}
    for game in games:
        scores = round_scores(game)
        for line in standings_of(game):
            if line.player in scores:
                career = careers.setdefault(name_key(line.player), _Career(line.player))
                career.add(line, scores[line.player], game.rules)
    marks = {key: (-career.wins, career.mean) for key, career in careers.items()}
    return tuple(careers[key].standing(place) for place, key in ranked(marks))


def season_table(standings: Iterable[SeasonStanding]) -> Table:
    """A season's standings."""
    results = say("Wins"), say("Games"), say("Mean per round"), say("Best total")
    table: Table = [[PLACE, PLAYER, *results, ROUNDS_WON, BAZONGAS]]
    for line in standings:
        mean = say("{number:.1f}", number=line.mean_round_score)
        best = "-" if line.best_total is None else line.best_total
        counts = line.rounds_won, line.bazonga_count
        table.append([line.place, line.player, line.wins, line.games, mean, best, *counts])
    return table
