"""The score of one game: a thin, changeable face over a frozen state and its history."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from bazonga._checks import require_int, require_type
from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._storage.files import FilePath, read_text
from bazonga._storage.saving import replace_text
from bazonga._words.phrase import say
from bazonga.players import by_player, find_player, require_names
from bazonga.round_spec import RoundSpec
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.actions import Action, ActionKind, Call
from bazonga.scoreboard.history import History
from bazonga.scoreboard.notebook import notebook_html
from bazonga.scoreboard.plain import records_of, screen_data
from bazonga.scoreboard.results import Entry, RoundResult, Score, as_score
from bazonga.scoreboard.saved_history import history_in, json_of, pickled_form, read_with_history
from bazonga.scoreboard.standings import Standing, leaders_of, standings_of
from bazonga.scoreboard.state import Adjustment, BoardState, new_state


class Scoreboard:
    """The score of one game. ``players`` are in seat order, and the first is the usual ``dealer``.

    >>> board = Scoreboard(["Ann", "Ben", "Cy"])
    >>> board.record_buy("Ben")
    >>> result = board.record_round({"Ann": 0, "Ben": Hand.parse("K 7 2"), "Cy": 85}, ["Cy"])
    >>> board.totals, board.leaders, board.buys_left("Ben")
    ({'Ann': 0, 'Ben': 37, 'Cy': 85}, ('Ann',), 5)

    Each call succeeds whole, or raises ``RuleError`` and changes nothing. Boards are equal if
    they are the same in all but their history.
    """

    __slots__ = ("_history",)

    def __init__(
        self, players: Iterable[str], rules: Rules = STANDARD, *, dealer: str | None = None
    ) -> None:
        self._history = History(new_state(players, rules, dealer))

    # The table

    @property
    def rules(self) -> Rules:
        """The rules that scores are checked against."""
        return self._state.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The seated in seat order, and then those who left."""
        return self._state.seats.players

    @property
    def seated(self) -> tuple[str, ...]:
        """Those at the table, in seat order."""
        return self._state.seats.seated

    @property
    def dealer(self) -> str | None:
        """Who deals the round in play; ``None`` once the game is over."""
        return None if self.is_over else self._state.seats.dealer

    def join(self, player: str, total: int | None = None, after: str | None = None) -> None:
        """Seat a player after another, or last. Someone who left may return.

        They start on ``total``, or else on the highest total among the seated, but never below
        their own. The difference is recorded as an adjustment.
        """
        self._do(
            ActionKind.JOIN,
            player=self._state.seats.spelling_of(player),
            total=None if total is None else require_int(total, "total"),
            after=None if after is None else self._find(after),
        )

    def leave(self, player: str) -> None:
        """Let a player go. Their total stays, but their entry and buys in this round do not."""
        self._do(ActionKind.LEAVE, player=self._find(player))

    def reseat(self, players: Iterable[str]) -> None:
        """Put the seated in a new order. The same person still deals."""
        self._do(ActionKind.RESEAT, players=self._find_all(players, "players"))

    def set_dealer(self, player: str) -> None:
        """Say who deals the round in play. The deal goes on from their seat."""
        self._do(ActionKind.SET_DEALER, player=self._find(player))

    def rename(self, old: str, new: str) -> None:
        """Give a player another name, in past rounds too."""
        new = require_type(new, str, "A player's name")
        self._do(ActionKind.RENAME, player=self._find(old), new=new)

    # The round in play

    @property
    def round_number(self) -> int | None:
        """The round in play, counting from 1; ``None`` once the game is over."""
        return None if self.is_over else self._state.round_number

    @property
    def current_spec(self) -> RoundSpec | None:
        """The contract in play; ``None`` once the game is over."""
        return None if self.is_over else self.rules.round(self._state.round_number)

    @property
    def entered(self) -> Mapping[str, Entry]:
        """What has been entered for the round in play, in seat order."""
        entries = self._state.entries
        return FrozenMap({name: entries[name] for name in self.seated if name in entries})

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The seated who have no entry; nobody once the game is over."""
        return self._state.waiting_for

    def buys_left(self, player: str) -> int:
        """How many more times a player may buy in this game."""
        player = self._find(player)
        self._state.seats.check_known([player])
        return self._state.buys_left[player]

    def record_buy(self, player: str) -> None:
        """Count a buy in the round in play."""
        self._do(ActionKind.RECORD_BUY, player=self._find(player))

    def undo_buy(self, player: str) -> None:
        """Take back a buy of the round in play. For an earlier one, use ``correct_round``."""
        self._do(ActionKind.UNDO_BUY, player=self._find(player))

    def enter(self, player: str, score: Score, bazonga: bool = False) -> None:
        """Note a player's score, in place of any earlier one. It must fit the others entered."""
        self._do(
            ActionKind.ENTER,
            player=self._find(player),
            score=as_score(player, score),
            bazonga=require_type(bazonga, bool, "bazonga"),
        )

    def finish_round(self, blocked: bool = False) -> RoundResult:
        """Finish the round in play with the scores entered, and return its result."""
        self._do(ActionKind.FINISH_ROUND, blocked=require_type(blocked, bool, "blocked"))
        return self.results[-1]

    def record_round(
        self, scores: Mapping[str, Score], bazongas: Iterable[str] = (), *, blocked: bool = False
    ) -> RoundResult:
        """Finish the round in play at one go, whatever was entered, and return its result.

        A score is the points of a hand as an ``int``, or the ``Hand`` itself. The board adds
        any penalty for the ``bazongas``. Exactly one player scores 0, or none if ``blocked``.
        """
        self._do(ActionKind.RECORD_ROUND, **self._round(scores, bazongas, blocked))
        return self.results[-1]

    # The score

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds, in order."""
        return self._state.results

    @property
    def adjustments(self) -> tuple[Adjustment, ...]:
        """What was added to totals outside the rounds, in order."""
        return self._state.adjustments

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total, with penalties, extras and adjustments."""
        return self._state.totals

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The players from the lowest total to the highest, with those who left last."""
        return standings_of(self._state)

    @property
    def leaders(self) -> tuple[str, ...]:
        """Whoever has the lowest total among the seated."""
        return leaders_of(self._state)

    @property
    def is_over(self) -> bool:
        """Whether every round has been recorded, or the game was ended early."""
        return self._state.is_over

    @property
    def winners(self) -> tuple[str, ...]:
        """The leaders once the game is over, and nobody before."""
        return self.leaders if self.is_over else ()

    def adjust(self, player: str, points: int, reason: str | None = "") -> None:
        """Add points to a player's total, or with a negative number take them off."""
        self._do(
            ActionKind.ADJUST,
            player=self._find(player),
            points=require_int(points, "points"),
            reason="" if reason is None else require_type(reason, str, "reason"),
        )

    def end_early(self) -> None:
        """End the game, so that the leaders win. The round in play is dropped."""
        self._do(ActionKind.END_EARLY)

    def rematch(self) -> Scoreboard:
        """A new board for the seated, with the same rules and the next dealer."""
        return Scoreboard(self.seated, self.rules, dealer=self._state.seats.dealer)

    # Mending mistakes

    def correct_score(
        self, number: int, player: str, score: Score, bazonga: bool | None = None
    ) -> RoundResult:
        """Change one score of a finished round, counting from 1, and return its result.

        The player stays Bazonga, or not, unless ``bazonga`` says otherwise.
        """
        number = require_int(number, "A round's number")
        self._do(
            ActionKind.CORRECT_SCORE,
            number=number,
            player=self._find(player),
            score=as_score(player, score),
            bazonga=None if bazonga is None else require_type(bazonga, bool, "bazonga"),
        )
        return self.results[number - 1]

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
        if buys is not None:
            counts = by_player(buys, self.players, "buys", "int")
            buys = {name: require_int(n, "A number of buys") for name, n in counts.items()}
        arguments = self._round(scores, bazongas, blocked)
        self._do(ActionKind.CORRECT_ROUND, number=number, buys=buys, **arguments)
        return self.results[number - 1]

    def undo_round(self) -> RoundResult:
        """Reopen the last round and return what its result was. No buy or adjustment is lost.

        It is refused if someone has joined, left or moved since that round.
        """
        results = self.results
        self._do(ActionKind.UNDO_ROUND)
        return results[-1]

    @property
    def history(self) -> tuple[Action, ...]:
        """What can be undone, the oldest first: the last 500 calls that changed the board."""
        return tuple(step.action for step in self._history.past_steps())

    @property
    def can_undo(self) -> bool:
        """Whether there is an action to undo."""
        return self._history.undoable > 0

    @property
    def can_redo(self) -> bool:
        """Whether an action was undone, with no new one since."""
        return self._history.future is not None

    def undo(self) -> Action:
        """Take back the latest action of any kind, and return it."""
        self._history, action = self._history.undone()
        return action

    def redo(self) -> Action:
        """Make the action that was last undone again, and return it."""
        self._history, action = self._history.redone()
        return action

    # Copies, data and files

    def copy(self) -> Scoreboard:
        """An independent board with the same score and history."""
        return _board_with(self._history)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """All that a screen shows, as plain data with sentences in this language."""
        return screen_data(self._history, language)

    def to_records(self) -> list[dict[str, Any]]:
        """A flat ``dict`` for each player in each round, as ``pandas.DataFrame`` takes them."""
        return records_of(self._state)

    def to_json(self, *, history: bool = False) -> str:
        """The whole board as versioned JSON. With ``history``, undo and redo are saved too."""
        is_kept = require_type(history, bool, "history")
        return json_of(self._history if is_kept else History(self._state))

    @staticmethod
    def from_json(text: str) -> Scoreboard:
        """The board that ``to_json`` wrote, checked as if each round were recorded again.

        Raises ``ParseError`` if the text is no saved board, and ``RuleError`` if it is one
        that cannot have happened.
        """
        return _board_with(history_in(text))

    def save(self, path: FilePath, *, history: bool = False) -> None:
        """Write ``to_json`` to a file. If that fails with ``OSError``, the old file is whole."""
        replace_text(path, self.to_json(history=history) + "\n")

    @staticmethod
    def load(path: FilePath) -> Scoreboard:
        """The board in a saved file. Raises as ``from_json`` does.

        The ``ParseError`` for a file that is missing is a ``FileNotFoundError`` too.
        """
        return Scoreboard.from_json(read_text(path))

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Scoreboard) else NotImplemented

    def __repr__(self) -> str:
        rounds = say("{count:rounds}", count=len(self.results))
        return f"<Scoreboard after {rounds}: {self.totals}>"

    def __copy__(self) -> Scoreboard:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Scoreboard:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return board_from, (pickled_form(self._history),)

    def _repr_html_(self) -> str:
        return notebook_html(self._state)

    @property
    def _state(self) -> BoardState:
        return self._history.state

    def _do(self, kind: ActionKind, **arguments: object) -> None:
        self._history = self._history.after(Call(kind, arguments))

    def _find(self, name: str) -> str:
        return find_player(name, self.players)

    def _find_all(self, names: Iterable[str], what: str) -> tuple[str, ...]:
        return tuple(map(self._find, require_names(names, what)))

    def _round(
        self, scores: Mapping[str, Score], bazongas: Iterable[str], blocked: bool
    ) -> dict[str, object]:
        found = by_player(scores, self.players, "scores", "score")
        return {
            "scores": {name: as_score(name, score) for name, score in found.items()},
            "bazongas": self._find_all(bazongas, "bazongas"),
            "blocked": require_type(blocked, bool, "blocked"),
        }


def _board_with(history: History) -> Scoreboard:
    board = object.__new__(Scoreboard)
    board._history = history
    return board


def board_of(state: BoardState) -> Scoreboard:
    """A board in this state, without any history."""
    return _board_with(History(state))


def state_of(board: Scoreboard) -> BoardState:
    """The state that a board is in."""
    return require_type(board, Scoreboard, "board")._state


def board_from(node: Node) -> Scoreboard:
    """The board in a pickle, which names this function. No limit applies to a pickle."""
    return _board_with(read_with_history(node, None))
