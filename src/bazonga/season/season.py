"""Many games among the same people, and who has done best over them."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator

from attrs import field, frozen
from typing_extensions import Self

from bazonga._storage.files import FilePath, read_text
from bazonga._storage.saving import replace_text
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.errors import Code, RuleError, translate
from bazonga.errors.checks import require_list, require_type, wrong_type
from bazonga.rules.players import name_key, spelling_of, stranger_violations
from bazonga.scoreboard.board import Scoreboard, board_with, history_of
from bazonga.scoreboard.history import History
from bazonga.scoreboard.notebook import html_table, standings_columns
from bazonga.scoreboard.state import BoardState
from bazonga.season import limits
from bazonga.season.saved import boards_in, json_of_games
from bazonga.season.statistics import (
    HeadToHead,
    SeasonRecord,
    SeasonStanding,
    careers_in,
    compared,
    game_records,
    season_records,
    season_standings,
    season_table,
)
from bazonga.types import GameRecordData, SeasonData

MAX_GAMES = 100_000


def _states_in(histories: Iterable[History]) -> tuple[BoardState, ...]:
    return tuple(history.state for history in histories)


@frozen(init=False, repr=False)
class Season:
    """Many games, with the standings and the records over all of them.

    A season never changes. It keeps copies of the boards, so a later change to a board does not
    affect it. Only finished games count. Names that could not share a table, such as ``Ann`` and
    ``ann``, belong to one player.

    Streaks, form and the latest spelling of a name follow the dates of the games. Games on one
    date stay in the order given, and a game with no date comes just after the one given before it.

    Args:
        boards: The games.

    Raises:
        RuleError: If there are more than 100,000 games.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> result = board.record_round({"Ann": 0, "Ben": 37})
        >>> board.end_early()
        >>> [(line.player, line.wins) for line in Season([board, board]).standings]
        [('Ann', 2), ('Ben', 0)]
    """

    # In the order given. Like boards, seasons are compared without what can be undone.
    _histories: tuple[History, ...] = field(eq=_states_in)
    #: A line for each player, ranked by most wins and then by the lowest mean score for a round.
    standings: tuple[SeasonStanding, ...]

    def __init__(self, boards: Iterable[Scoreboard]) -> None:
        given = require_list(boards, MAX_GAMES, "boards")
        object.__setattr__(self, "_histories", tuple(map(history_of, given)))
        object.__setattr__(self, "standings", season_standings(careers_in(finished_games(self))))

    @property
    def boards(self) -> tuple[Scoreboard, ...]:
        """Copies of the finished games, in the order given. These are the games that count."""
        return tuple(board for board in self._all_boards() if board.is_over)

    @property
    def unfinished(self) -> tuple[Scoreboard, ...]:
        """Copies of the games that are not over, in the order given. They do not count."""
        return tuple(board for board in self._all_boards() if not board.is_over)

    @property
    def records(self) -> tuple[SeasonRecord, ...]:
        """The best total, the worst round, the longest winning streak and the most Bazongas.

        A record that nobody holds is left out, and players who are equal share a record. A game
        that a player missed does not end their streak.
        """
        players = [line.player for line in self.standings]
        return tuple(season_records(careers_in(finished_games(self)), players))

    def between(
        self, first: datetime.date | None = None, last: datetime.date | None = None
    ) -> Season:
        """Return a new season of the games from one date to another, finished or not.

        A game with no date is always left out.

        Args:
            first: The first day to include. With ``None`` no game is too early.
            last: The last day to include. With ``None`` no game is too late.

        Raises:
            RuleError: If ``first`` is after ``last``.

        Example:
            >>> from datetime import date
            >>> board = Scoreboard(["Ann", "Ben"], occasion=Occasion(date=date(2026, 12, 25)))
            >>> len(Season([board]).between(date(2026, 1, 1), date(2026, 12, 31)).unfinished)
            1
        """
        first = datetime.date.min if first is None else _require_date(first, "first")
        last = datetime.date.max if last is None else _require_date(last, "last")
        if first > last:
            raise RuleError.of(
                Code.BAD_SETTING,
                "The range of dates is empty: its first day, {first}, is after its last, {last}.",
                first=first.isoformat(),
                last=last.isoformat(),
            )
        return Season(
            board
            for board in self._all_boards()
            if board.occasion.date and first <= board.occasion.date <= last
        )

    def head_to_head(self, player: str, rival: str) -> HeadToHead:
        """Compare two players by their places in the finished games that both played.

        Args:
            player: The player from whose side the games are counted.
            rival: The other player.

        Returns:
            The number of those games, and in how many ``player`` was ahead, behind or level.

        Raises:
            RuleError: If either is in no game of the season, or both are the same player.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.end_early()
            >>> Season([board]).head_to_head("Ben", "Ann")
            HeadToHead(games=1, ahead=0, behind=1, level=0)
        """
        player = self._find(player)
        rival = self._find(rival)
        if player == rival:
            raise RuleError.of(
                Code.DUPLICATE_NAME,
                "Choose two different players to compare, not {player} twice.",
                player=player,
            )
        return compared(careers_in(finished_games(self)), player, rival)

    def renamed(self, old: str, new: str) -> Season:
        """Return a new season in which a player has another name in every game.

        If the new name has games too, the two players become one. Each board keeps its history,
        with the rename as its latest step.

        Args:
            old: The player's name now.
            new: The name to give them. Every game of theirs gets this spelling.

        Raises:
            RuleError: If ``old`` is in no game, if ``new`` is not a valid name, or if two
                players of these names were ever in the same game.

        Example:
            >>> season = Season([Scoreboard(["Ann", "Gigi"])]).renamed("Gigi", "Luigi")
            >>> season.unfinished[0].players
            ('Ann', 'Luigi')
        """
        old = self._find(old)
        keys = {name_key(old), name_key(require_type(new, str, "A player's name"))}
        boards = self._all_boards()
        for board in boards:
            names = [name for name in board.players if name_key(name) in keys]
            if len(names) > 1:
                raise RuleError.of(
                    Code.DUPLICATE_NAME,
                    "{player} and {other} were in the same game, so they cannot be one player.",
                    player=old,
                    other=new,
                )
            if names:
                board.rename(names[0], new)
        return Season(boards)

    def to_dict(self, language: str = "en") -> SeasonData:
        """Return all that a screen shows of the season, as plain data.

        Args:
            language: The language of the sentences, and of the cells of ``table``.

        Raises:
            RuleError: If there is no such language.
        """
        games = len(finished_games(self))
        table = season_table(self.standings)
        return {
            "games": games,
            "unfinished": len(self._histories) - games,
            "standings": [line.to_dict() for line in self.standings],
            "leaders": _leaders(self),
            "outcome": translate(season_outcome(self), language),
            "remarks": [translate(remark, language) for remark in season_remarks(self)],
            "table": [[translate(cell, language) for cell in row] for row in table],
            "records": [record.to_dict(language) for record in self.records],
        }

    def to_records(self) -> list[GameRecordData]:
        """Return the finished games as rows, which ``pandas.DataFrame`` accepts.

        Returns:
            A flat dictionary for each player who played a round of each game. The games are in
            the order of their dates, and the players of a game in the order of their places.
            ``game`` is an index in ``boards``, and ``player`` is spelt as in ``standings``.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 37, "Ben": 0})
            >>> board.end_early()
            >>> [(row["game"], row["player"], row["won"]) for row in Season([board]).to_records()]
            [(0, 'Ben', True), (0, 'Ann', False)]
        """
        finished = [position for position, state in enumerate(all_games(self)) if state.is_over]
        index_in_boards = {position: index for index, position in enumerate(finished)}
        games = {
            index_in_boards[position]: state
            for position, state in _in_order_played(self)
            if state.is_over
        }
        return list(game_records(games, self.standings))

    def to_json(self, *, history: bool = True) -> str:
        """Return a backup of every game, finished or not, as versioned JSON.

        Args:
            history: Whether the unfinished games keep what can be undone and redone. A finished
                game is always saved without it.

        Raises:
            BazongaError: If the season has more than 2,000 games, or is in another way too large
                for ``from_json`` to load.
        """
        require_type(history, bool, "history")
        saved = [
            game if history and not game.state.is_over else History(game.state)
            for game in self._histories
        ]
        return json_of_games(saved)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Load a season, and check each game as if its rounds were recorded again.

        Args:
            text: What ``to_json`` returned.

        Raises:
            ParseError: If the text is not a saved season, or is too large.
            RuleError: If one of its games cannot have happened. The message says which.

        Example:
            >>> season = Season([Scoreboard(["Ann", "Ben"])])
            >>> Season.from_json(season.to_json()) == season
            True
        """
        return cls(boards_in(text))

    def save(self, path: FilePath, *, history: bool = True) -> None:
        """Write ``to_json()`` to a file. If saving fails, any old file is left whole.

        Args:
            path: The file to create or replace.
            history: Whether the unfinished games keep what can be undone and redone.

        Raises:
            BazongaError: If the season is too large to load again.
            OSError: If the file cannot be written.
        """
        replace_text(path, self.to_json(history=history) + "\n")

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Load the season that ``save`` wrote.

        Args:
            path: The file to read.

        Raises:
            ParseError: If the file cannot be read, is not a saved season, or is too large. For a
                missing file, the error is a ``FileNotFoundError`` too.
            RuleError: If one of its games cannot have happened.
        """
        return cls.from_json(read_text(path, limits.MAX_BYTES))

    def __repr__(self) -> str:
        games = say_counted("one game", "{count} games", len(finished_games(self)))
        return f"<Season of {games}: {[line.player for line in self.standings]}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Season, (self._all_boards(),)

    def _repr_html_(self) -> str:
        return html_table(standings_columns(season_table(self.standings), "en"), "standings")

    def _all_boards(self) -> list[Scoreboard]:
        return list(map(board_with, self._histories))

    def _find(self, name: str) -> str:
        """A player's name as the standings spell it, or else as their latest game does."""
        names = [line.player for line in self.standings]
        for _, state in reversed(_in_order_played(self)):
            names += state.seats.players
        spellings: dict[str, str] = {}
        for each in dict.fromkeys(names):
            spellings.setdefault(name_key(each), each)
        players = list(spellings.values())
        found = spelling_of(name, players)
        RuleError.raise_if_any(stranger_violations([found], players))
        return found


def _require_date(value: object, what: str) -> datetime.date:
    if isinstance(value, datetime.datetime) or not isinstance(value, datetime.date):
        raise wrong_type(what, "a datetime.date or None", value)
    return value


def _in_order_played(season: Season) -> list[tuple[int, BoardState]]:
    """Every game by date, each with its position in the order given."""
    states = all_games(season)
    dates = []
    date = datetime.date.min
    for state in states:
        date = state.occasion.date or date  # a game with no date follows the one before it
        dates.append(date)
    positions = sorted(range(len(dates)), key=dates.__getitem__)
    return [(position, states[position]) for position in positions]


def all_games(season: Season) -> tuple[BoardState, ...]:
    """Every game of a season in the order given, finished or not."""
    return _states_in(season._histories)


def finished_games(season: Season) -> list[BoardState]:
    """The games of a season that count, in the order of their dates."""
    return [state for _, state in _in_order_played(season) if state.is_over]


def season_outcome(season: Season) -> Phrase:
    """The sentence that says who leads a season."""
    if not season.standings:
        return say("No game has been finished yet.")
    return say_counted(
        "Top of the season: {players}, with one win.",
        "Top of the season: {players}, with {count} wins.",
        season.standings[0].wins,
        players=_leaders(season),
    )


def season_remarks(season: Season) -> Iterator[Phrase]:
    """The sentences that say how many games count, and how many do not."""
    if games := len(finished_games(season)):
        yield say_counted("One game counts.", "{count} games count.", games)
    if unfinished := len(season._histories) - games:
        yield say_counted(
            "One game is not over, and does not count.",
            "{count} games are not over, and do not count.",
            unfinished,
        )


def _leaders(season: Season) -> list[str]:
    return [line.player for line in season.standings if line.place == 1]
