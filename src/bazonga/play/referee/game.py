"""The referee."""

from __future__ import annotations

from collections.abc import Iterable

from bazonga._checks import require_between, require_int, require_list, require_type
from bazonga._storage import document
from bazonga._text import figure
from bazonga.card import DECK
from bazonga.errors import RuleError, enforce, refusal
from bazonga.hand import CardsLike, Hand, in_order
from bazonga.play.moves import Move
from bazonga.play.referee import limits
from bazonga.play.referee.effects import PLAY_ON, Outcome, end_round, perform, rewound
from bazonga.play.referee.events import Log, last_moves, log_of
from bazonga.play.referee.guessing import guess_hidden, position_of
from bazonga.play.referee.legality import violations
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import NOBODY, OVER, deal
from bazonga.play.referee.record import Record, read_record, write_record
from bazonga.play.referee.shuffler import Pile, RecordedShuffles, Shuffler, key_for
from bazonga.play.referee.view import View, view_of
from bazonga.players import stranger_violations
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.board import Scoreboard, board_of
from bazonga.scoreboard.state import new_state
from bazonga.validators import copy_violations
from bazonga.verdict import Code, Verdict

_MAX_MOVES_AT_ONCE = 100_000
_NO_LOG = Log(None, 0, ())


class Game:
    """A whole game: moves go in, views come out, and an illegal move changes nothing.

    >>> game = Game(["Ann", "Ben", "Cy"], seed=7)
    >>> game.turn, game.legal_moves("Ben")
    ('Ben', (Draw(),))

    A ``seed`` gives the same game everywhere; leave it out where people play to win. ``deck``
    puts cards on top for round 1: a whole hand for each player in seat order, the card turned
    up, then the draw pile. The cards that it leaves out are shuffled under it.
    """

    __slots__ = ("_log", "_position", "_seats", "_start", "_version")

    def __init__(
        self,
        players: Iterable[str],
        seed: int | None = None,
        rules: Rules = STANDARD,
        *,
        deck: CardsLike | None = None,
    ) -> None:
        board, shuffler = new_state(players, rules), Shuffler(key_for(seed), {})
        if deck is not None:
            shuffler = Shuffler(shuffler.key, {(1, 0): _stacked(deck, rules, shuffler)})
        self._open(Record(deal(board, shuffler), 0, None))

    def _open(self, record: Record) -> Game:
        self._position, self._version, self._start = record
        self._seats = {name: seat for seat, name in enumerate(record.position.round.players)}
        self._log = _NO_LOG
        return self

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seat order."""
        return self._position.round.players

    @property
    def rules(self) -> Rules:
        """The rules in use."""
        return self._position.round.rules

    @property
    def turn(self) -> str | None:
        """Whose turn it is; ``None`` once the game is over."""
        position = self._position
        return None if position.turn == NOBODY else position.round.players[position.turn]

    @property
    def is_over(self) -> bool:
        """Whether the last round has ended."""
        return self._position.phase is OVER

    @property
    def version(self) -> int:
        """A number that changes with every ``apply`` and ``undo``, and never repeats."""
        return self._version

    @property
    def scoreboard(self) -> Scoreboard:
        """A copy of the score."""
        return board_of(self._position.board)

    @property
    def history(self) -> tuple[tuple[str, Move], ...]:
        """Each player and move so far, with the actual cards."""
        return self._last_moves(self._position.steps)

    def legal_moves(self, player: str) -> tuple[Move, ...]:
        """What a player may do now. Raises ``RuleError`` for someone who is not playing.

        The moves have no suits, and a contract is listed in one order of its sets. A set is
        listed at its least size wherever the rest could be laid off straight after.
        """
        try:
            seat = self._seats[player]
        except KeyError:
            raise self._stranger(player) from None
        return legal_moves(self._position, seat)

    def validate(self, player: str, move: Move) -> Verdict:
        """Whether ``apply`` would accept this move, and if not, why."""
        strangers = tuple(stranger_violations([player], self.players))
        return Verdict(strangers or violations(self._position, self._seats[player], move))

    def apply(self, player: str, move: Move, expected_version: int | None = None) -> Outcome:
        """Make a move. If it ends a round, the next one is dealt.

        Raises ``RuleError`` if the move is illegal, or if ``expected_version`` is given and the
        game has changed since.
        """
        if expected_version is not None:
            self._check_version(require_int(expected_version, "expected_version"))
        try:
            seat = self._seats[player]
        except KeyError:
            raise self._stranger(player) from None
        if broken := violations(self._position, seat, move):
            raise RuleError(broken)
        self._version += 1
        if not perform(self._position, seat, move):
            return PLAY_ON
        self._position, outcome = end_round(self._position)
        return outcome

    def apply_all(
        self, player: str, moves: Iterable[Move], expected_version: int | None = None
    ) -> Outcome:
        """Make several moves for one player, or none of them, and return the last outcome.

        Raises as ``apply`` does, and if a move follows the end of a round. The game and its
        version are then as they were.
        """
        moves = require_list(moves, _MAX_MOVES_AT_ONCE, "moves")
        if expected_version is not None:
            self._check_version(require_int(expected_version, "expected_version"))
        if player not in self._seats:
            raise self._stranger(player)
        trial, outcome = self.copy(), PLAY_ON
        for move in moves:
            if outcome.round_result:
                raise refusal(
                    Code.ROUND_ENDED,
                    "Round {round} would end before the last of these moves, so none was made.",
                    player=player,
                    round=outcome.round_result.number,
                )
            outcome = trial.apply(player, move)
        self._position, self._version = trial._position, trial._version
        return outcome

    def undo(self) -> tuple[str, Move]:
        """Take back the last move, and return it. Raises ``RuleError`` if there is none."""
        position = self._position
        if not position.steps:
            raise refusal(Code.NOTHING_TO_UNDO, "No move has been made, so none can be undone.")
        (last,) = self._last_moves(1)
        self._position = rewound(position, position.steps - 1)
        self._version += 1
        return last

    def view(self, player: str | None) -> View:
        """All that a player may know, or with ``None``, a spectator."""
        if player is not None and player not in self._seats:
            raise self._stranger(player)
        seat, position = None if player is None else self._seats[player], self._position
        self._log = log_of(position, self._log, self._start.events if self._start else ())
        return view_of(position, seat, self._version, self._log.events)

    def copy(self) -> Game:
        """An independent game with the same past and the same future."""
        game = object.__new__(Game)
        game._position, game._version = self._position.copy(), self._version
        game._seats, game._start, game._log = self._seats, self._start, self._log
        return game

    def at(self, n: int) -> Game:
        """An independent game after the first ``n`` moves of ``history``, with the same future.

        Its version is ``n`` more than at the start. Raises ``RuleError`` unless ``n`` is from 0
        to the number of moves.
        """
        steps, game = require_between(n, 0, self._position.steps, "n"), self.copy()
        game._position = rewound(self._position, steps)
        game._version = steps + (self._start.version if self._start else 0)
        return game

    @staticmethod
    def from_view(view: View, seed: int | None = None) -> Game:
        """A game that fits a view, with the hidden cards dealt at random. Its history starts there.

        Raises ``RuleError`` if no game fits.
        """
        key = key_for(seed)
        hidden = guess_hidden(require_type(view, View, "view"), key)
        position = position_of(view, Shuffler(key, {(view.round_number, 0): hidden}))
        return object.__new__(Game)._open(Record(position, view.version, view))

    def to_json(self) -> str:
        """The whole game as versioned JSON. It holds every secret, so it is never for a player."""
        return limits.to_text(self._document())

    @staticmethod
    def from_json(text: str) -> Game:
        """The game that ``to_json`` wrote, replayed through the rules.

        Raises ``ParseError`` for a damaged record, and ``RuleError`` at the first illegal move.
        """
        return _load(limits.from_text(text), {})

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        # As a record, since pickling the chain of steps would recurse.
        return _load, (document.Node(self._document()), self._position.round.shuffler.given)

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"in round {self._position.round.number}"
        return f"<Game of {list(self.players)} {state}>"

    def _document(self) -> dict[str, object]:
        return write_record(Record(self._position, self._version, self._start))

    def _last_moves(self, count: int) -> tuple[tuple[str, Move], ...]:
        return tuple((self.players[seat], move) for seat, move in last_moves(self._position, count))

    def _stranger(self, player: str) -> RuleError:
        return RuleError(stranger_violations([player], self.players))

    def _check_version(self, expected: int) -> None:
        if expected != self._version:
            raise refusal(
                Code.STALE_VERSION,
                f"The game has moved on: it is at version {self._version}, not {figure(expected)}.",
            )


def _load(node: document.Node, undone: RecordedShuffles) -> Game:
    return object.__new__(Game)._open(read_record(node, undone))


def _stacked(top: CardsLike, rules: Rules, shuffler: Shuffler) -> Pile:
    cards, decks = in_order(top), Hand(DECK * rules.decks)
    enforce(copy_violations(cards, rules))
    held = decks.match(cards)
    return held + shuffler.shuffle(list(decks - held), 1, 0)
