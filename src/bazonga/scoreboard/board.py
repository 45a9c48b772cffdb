"""The score of one game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from bazonga._checks import require_int, require_type, wrong_type
from bazonga._storage import document, files
from bazonga._storage.saving import replace_text
from bazonga._text import counted, figure, printable
from bazonga.buys import buy_violations
from bazonga.errors import RuleError, blamed, enforce, refusal
from bazonga.players import dealer_seat, player_violations, require_names, stranger_violations
from bazonga.round_spec import RoundSpec
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard import saved
from bazonga.scoreboard.notebook import standings_table
from bazonga.scoreboard.results import RoundResult, Score, checked_result
from bazonga.scoreboard.standings import Standing, standings_after, totals_after
from bazonga.verdict import Code, Violation

GAME_OVER = Violation(Code.GAME_OVER, "The game is over: all its rounds have been played.")


class Scoreboard:
    """The score of one game, with the players in seat order.

    >>> board = Scoreboard(["Ann", "Ben", "Cy"])
    >>> board.record_buy("Ben")
    >>> result = board.record_round({"Ann": 0, "Ben": Hand.parse("K 7 2"), "Cy": 85}, ["Cy"])
    >>> board.totals, board.leaders, board.buys_left("Ben")
    ({'Ann': 0, 'Ben': 37, 'Cy': 85}, ('Ann',), 5)

    Each call succeeds whole, or raises ``RuleError`` and changes nothing.
    """

    # What these hold is replaced and never changed, so copies can share it.
    __slots__ = ("_buys", "_buys_left", "_players", "_results", "_rules")
    _results: tuple[RoundResult, ...]
    _buys: dict[str, int]  # in the round in play
    _buys_left: dict[str, int]

    def __init__(self, players: Iterable[str], rules: Rules = STANDARD) -> None:
        self._rules = require_type(rules, Rules, "rules")
        self._players = tuple(require_names(players, "players"))
        enforce(player_violations(self._players, rules))
        self._commit((), {})

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seat order."""
        return self._players

    @property
    def rules(self) -> Rules:
        """The rules that scores are checked against."""
        return self._rules

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds, in order."""
        return self._results

    @property
    def is_over(self) -> bool:
        """Whether every round has been recorded."""
        return len(self._results) == len(self._rules.rounds)

    @property
    def round_number(self) -> int | None:
        """The round in play, counting from 1; ``None`` once the game is over."""
        return None if self.is_over else len(self._results) + 1

    @property
    def current_spec(self) -> RoundSpec | None:
        """The contract in play; ``None`` once the game is over."""
        return None if self.is_over else self._rules.rounds[len(self._results)]

    @property
    def dealer(self) -> str | None:
        """Who deals the round in play; ``None`` once the game is over."""
        number = self.round_number
        return None if number is None else self._players[dealer_seat(number, len(self._players))]

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total, penalties included, in seat order."""
        return totals_after(self._results, self._players)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The players from the lowest total to the highest."""
        return standings_after(self._results, self._buys_left)

    @property
    def leaders(self) -> tuple[str, ...]:
        """Whoever has the lowest total."""
        return tuple(line.player for line in self.standings if line.place == 1)

    @property
    def winners(self) -> tuple[str, ...]:
        """The leaders once the game is over, and nobody before."""
        return self.leaders if self.is_over else ()

    def buys_left(self, player: str) -> int:
        """How many more times a player may buy in this game."""
        if player not in self._buys_left:
            self._check_playing(player)
        return self._buys_left[player]

    def record_buy(self, player: str) -> None:
        """Count a buy in the round in play."""
        self._check_playing(player)
        self._check_not_over()
        self._add_buys(player, 1)

    def undo_buy(self, player: str) -> None:
        """Take back a buy of the round in play. For an earlier one, use ``correct_round``."""
        self._check_playing(player)
        if not self._buys[player]:
            raise refusal(
                Code.NOTHING_TO_UNDO, f"{printable(player)} has no buy to undo in this round."
            )
        self._add_buys(player, -1)

    def record_round(
        self, scores: Mapping[str, Score], bazongas: Iterable[str] = (), *, blocked: bool = False
    ) -> RoundResult:
        """Finish the round in play, and return its result.

        A score is the points of a hand as an ``int``, or the ``Hand`` itself. The board adds
        any penalty for the ``bazongas``. Exactly one player scores 0, or none if ``blocked``.
        """
        self._check_not_over()
        result = self._result(len(self._results) + 1, scores, bazongas, blocked, self._buys)
        self._results, self._buys = (*self._results, result), dict.fromkeys(self._players, 0)
        return result

    def correct_round(
        self,
        number: int,
        scores: Mapping[str, Score],
        bazongas: Iterable[str] = (),
        *,
        blocked: bool = False,
        buys: Mapping[str, int] | None = None,
    ) -> RoundResult:
        """Record a finished round anew, counting from 1, and return its result.

        The round keeps its buys unless ``buys`` replaces them; a player left out of it has none.
        """
        number = require_int(number, "A round's number")
        if not 1 <= number <= len(self._results):
            raise refusal(Code.NO_SUCH_ROUND, f"Round {figure(number)} has not been recorded.")
        results = list(self._results)
        counts = results[number - 1].buys if buys is None else self._counts(buys)
        results[number - 1] = self._result(number, scores, bazongas, blocked, counts)
        self._commit(tuple(results), self._buys)
        return results[number - 1]

    def undo_round(self) -> RoundResult:
        """Reopen the last round and return what its result was. No buy is lost."""
        if not self._results:
            raise refusal(
                Code.NOTHING_TO_UNDO, "No round has been recorded, so none can be undone."
            )
        last = self._results[-1]
        buys = {name: count + last.buys[name] for name, count in self._buys.items()}
        self._commit(self._results[:-1], buys)
        return last

    def rename(self, old: str, new: str) -> None:
        """Give a player another name, in past rounds too."""
        self._check_playing(old)
        names = {name: new if name == old else name for name in self._players}
        board = Scoreboard(names.values(), self._rules)
        results = tuple(
            board._result(
                result.number,
                {names[name]: points for name, points in result.points.items()},
                [names[name] for name in result.bazongas],
                result.blocked,
                {names[name]: count for name, count in result.buys.items()},
            )
            for result in self._results
        )
        self._players = board.players
        self._commit(results, {names[name]: count for name, count in self._buys.items()})

    def copy(self) -> Scoreboard:
        """An independent board with the same score."""
        board = object.__new__(Scoreboard)
        board._players, board._rules, board._results = self._players, self._rules, self._results
        board._buys, board._buys_left = self._buys, self._buys_left
        return board

    def to_json(self) -> str:
        """The whole board as versioned JSON, house rules included."""
        return document.dump(board_document(self), indent=2)

    @staticmethod
    def from_json(text: str) -> Scoreboard:
        """The board that ``to_json`` wrote, checked as if each round were recorded again.

        Raises ``ParseError`` if the text is no saved board, and ``RuleError`` if it is one
        that cannot have happened.
        """
        return board_from(document.parse(text))

    def save(self, path: files.FilePath) -> None:
        """Write ``to_json`` to a file. If that fails with ``OSError``, the old file is whole."""
        replace_text(path, self.to_json() + "\n")

    @staticmethod
    def load(path: files.FilePath) -> Scoreboard:
        """The board in a saved file. Raises as ``from_json`` does.

        The ``ParseError`` for a file that is missing is a ``FileNotFoundError`` too.
        """
        return Scoreboard.from_json(files.read_text(path))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scoreboard):
            return NotImplemented
        return self._state() == other._state()

    def __repr__(self) -> str:
        return f"<Scoreboard after {counted(len(self._results), 'round')}: {self.totals}>"

    def __reduce__(self) -> tuple[object, ...]:
        return board_from, (document.Node(board_document(self)),)

    def _repr_html_(self) -> str:
        return standings_table(self.standings)

    def _state(self) -> tuple[object, ...]:
        return self._players, self._rules, self._results, self._buys

    def _check_playing(self, player: str) -> None:
        if player not in self._players:
            enforce(stranger_violations([player], self._players))

    def _check_not_over(self) -> None:
        if self.is_over:
            raise RuleError([GAME_OVER])

    def _add_buys(self, player: str, count: int) -> None:
        left = self._buys_left[player] - count
        enforce(buy_violations(player, self._rules.max_buys - left, self._rules))
        self._buys = {**self._buys, player: self._buys[player] + count}
        self._buys_left = {**self._buys_left, player: left}

    def _counts(self, buys: Mapping[str, int]) -> dict[str, int]:
        if not isinstance(buys, Mapping):
            raise wrong_type("buys", "a mapping from player to int", buys)
        enforce(stranger_violations(buys, self._players))
        counts = {name: require_int(count, "A number of buys") for name, count in buys.items()}
        for name, count in counts.items():
            enforce(buy_violations(name, count, self._rules))
        return counts

    def _result(
        self,
        number: int,
        scores: Mapping[str, Score],
        bazongas: Iterable[str],
        blocked: bool,
        buys: Mapping[str, int],
    ) -> RoundResult:
        return checked_result(
            number,
            self._players,
            self._rules,
            scores=scores,
            bazongas=bazongas,
            blocked=blocked,
            buys=buys,
        )

    def _commit(self, results: tuple[RoundResult, ...], buys: Mapping[str, int]) -> None:
        """Take these rounds, and these buys in the round in play, unless the buys are too many."""
        buys = {name: buys.get(name, 0) for name in self._players}
        left = {}
        for name in self._players:
            used = buys[name] + sum(result.buys[name] for result in results)
            enforce(buy_violations(name, used, self._rules))
            left[name] = self._rules.max_buys - used
        self._results, self._buys, self._buys_left = results, buys, left


def board_document(board: Scoreboard) -> dict[str, object]:
    """What is saved of a board."""
    return saved.write_board(board.players, board.rules, board.results, board._buys)


def board_from(node: document.Node) -> Scoreboard:
    """The board in a saved document, with each round and buy recorded anew."""
    players, rules, rounds, buys = saved.read_board(node)
    with blamed("players"):
        board = Scoreboard(players, rules)
    for number, (points, bazongas, blocked, bought) in enumerate(rounds, 1):
        with blamed(f"round {number}"):
            board._commit(board.results, board._counts(bought))
            board.record_round(points, bazongas, blocked=blocked)
    with blamed("buys"):
        if any(buys.values()):
            board._check_not_over()
        board._commit(board.results, board._counts(buys))
    return board
