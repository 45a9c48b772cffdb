"""The referee."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import TypeVar

from typing_extensions import Self

from bazonga._storage import document
from bazonga.cards.card import DECK
from bazonga.cards.hand import CardsLike, Hand, in_order
from bazonga.errors import Code, RuleError, Violation, catalogue_for
from bazonga.errors.checks import require_between, require_int, require_list, require_type
from bazonga.errors.verdict import Verdict
from bazonga.play.moves import Buy, Draw, Move, require_move
from bazonga.play.referee import limits
from bazonga.play.referee.effects import PLAY_ON, Outcome, end_round, perform, rewound
from bazonga.play.referee.events import EMPTY_LOG, Log, exact_move, log_of
from bazonga.play.referee.guessing import guessed_position
from bazonga.play.referee.legality import buying_violations, violations, with_player_and_round
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.narration import Narration, narrations
from bazonga.play.referee.position import Pile, RecordedShuffles, Shuffler, deal
from bazonga.play.referee.record import Record, read_record, write_record
from bazonga.play.referee.view import View, view_of
from bazonga.rules.deck import key_for
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import spelling_of, stranger_violations
from bazonga.rules.validators import copy_violations
from bazonga.scoreboard.board import Scoreboard, board_of
from bazonga.scoreboard.state import new_state

MAX_MOVES_AT_ONCE = 100_000

_GameT = TypeVar("_GameT", bound="Game")


class Game:
    """The referee of a whole game: it deals, checks each move, and keeps the score.

    An illegal move changes nothing. Each player is shown only their own ``view``.

    Args:
        players: The names, in seat order. The first deals round 1, and the second starts.
        seed: Decides every shuffle, in the same way on every machine. Leave it out where people
            play to win, because a seed can be guessed.
        rules: The house rules.
        deck: Cards to put on top of the deck for round 1: a whole hand for each player in seat
            order, then the card turned up, then the draw pile. The other cards are shuffled
            under them.

    Raises:
        RuleError: If the names or their number are not allowed, or if ``deck`` has more copies of
            a card than the decks do.

    Example:
        >>> game = Game(["Ann", "Ben", "Cy"], seed=7)
        >>> game.turn, game.legal_moves("Ben")
        ('Ben', (Draw(),))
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
        board = new_state(players, rules)
        shuffler = Shuffler(key_for(seed), {})
        if deck is not None:
            shuffler = Shuffler(shuffler.key, {(1, 0): _stacked(deck, rules, shuffler)})
        self._open(Record(deal(board, shuffler), 0, None))

    def _open(self, record: Record) -> None:
        self._position = record.position
        self._version = record.version
        self._start = record.start
        self._seats = {name: seat for seat, name in enumerate(record.position.round.players)}
        self._log = EMPTY_LOG

    @classmethod
    def _of(cls, record: Record) -> Self:
        """Make a game from its record, without calling ``__init__``."""
        game = cls.__new__(cls)
        game._open(record)
        return game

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
        return None if position.turn is None else position.round.players[position.turn]

    @property
    def is_over(self) -> bool:
        """Whether the last round has ended."""
        return self._position.turn is None

    @property
    def version(self) -> int:
        """A number that changes with every ``apply`` and ``undo``.

        One ``Game`` never repeats it, but a game that is loaded from an older save does.
        """
        return self._version

    @property
    def scoreboard(self) -> Scoreboard:
        """A copy of the score."""
        return board_of(self._position.board)

    @property
    def history(self) -> tuple[tuple[str, Move], ...]:
        """Every move so far and who made it. The moves name the actual cards, with their suits."""
        return self._last_moves(self._position.move_count)

    def legal_moves(self, player: str) -> tuple[Move, ...]:
        """List what a player may do now, for a menu or a bot.

        The moves have no suits, and a contract is listed in only one order of its sets. A set is
        listed at its smallest size if its other cards could be laid off straight after. So a move
        can be legal without being listed: use ``validate`` to check one.

        At most 10,000 ways to go down are listed, with 150,000 cards in all. Only large house
        rules give more. Those with the fewest twos are then listed, and the rest stay legal.

        Args:
            player: The player's name.

        Returns:
            The moves. There are none if the player can only wait.

        Raises:
            RuleError: If nobody of that name is playing.

        Example:
            >>> Game(["Ann", "Ben"]).legal_moves("Ann")
            ()
        """
        try:
            seat = self._seats[player]  # the exact name is usual, and this saves two calls
        except KeyError:
            seat = seat_of(self, player)
        return legal_moves(self._position, seat)

    def validate(self, player: str, move: Move) -> Verdict:
        """Check a move without making it.

        Args:
            player: Who would make the move.
            move: The move.

        Returns:
            A ``Verdict``. It is true if ``apply`` would accept the move, and otherwise lists the
            reasons.

        Example:
            >>> print(Game(["Ann", "Ben"]).validate("Ben", Discard("K")))
            A turn starts with a draw.
        """
        try:
            seat = seat_of(self, player)
        except RuleError as error:
            return Verdict(error.violations)
        position = self._position
        return Verdict(
            with_player_and_round(violations(position, seat, move), self.players[seat], position)
        )

    def apply(self, player: str, move: Move, expected_version: int | None = None) -> Outcome:
        """Make a move. If it ends a round, the round is scored and the next one is dealt.

        Args:
            player: Who makes the move.
            move: The move. A card without a suit stands for any card of its rank in the hand.
            expected_version: The ``version`` that the player saw when they chose the move.

        Returns:
            An ``Outcome``, which has the round's result if the move ended a round.

        Raises:
            RuleError: If the move is illegal, or the game has changed since ``expected_version``.

        Example:
            >>> game = Game(["Ann", "Ben"])
            >>> outcome = game.apply("Ben", Draw())
            >>> len(game.view("Ben").hand)
            12
        """
        if expected_version is not None:
            check_version(self, player, expected_version)
        try:
            seat = self._seats[player]
        except KeyError:
            seat = seat_of(self, player)
        if broken := violations(self._position, seat, move):
            raise refused(self, player, broken)
        self._version += 1
        if not perform(self._position, seat, move):
            return PLAY_ON
        self._position, outcome = end_round(self._position)
        return outcome

    def apply_all(
        self, player: str, moves: Iterable[Move], expected_version: int | None = None
    ) -> Outcome:
        """Make several moves for one player. If any of them is refused, none is made.

        No move may follow a draw or a buy, because its refusal could give away the card that
        would have come.

        Args:
            player: Who makes the moves.
            moves: The moves, in order.
            expected_version: The ``version`` that the player saw when they chose the moves.

        Returns:
            The ``Outcome`` of the last move.

        Raises:
            RuleError: If ``apply`` refuses a move, or a move follows a draw, a buy or the end of a
                round. The game and its version are then as they were.

        Example:
            >>> game = Game(["Ann", "Ben"], seed=7)
            >>> outcome = game.apply("Ben", Draw())
            >>> outcome = game.apply_all("Ben", [GoDown(["T T T", "K K 2"]), Discard("Q")])
            >>> game.turn
            'Ann'
        """
        moves = [require_move(move) for move in require_list(moves, MAX_MOVES_AT_ONCE, "moves")]
        check_version(self, player, expected_version)
        player = name_in(self, player)
        check_no_draw_or_buy(self, player, moves[:-1])
        trial = self.copy()
        outcome = PLAY_ON
        for move in moves:
            if outcome.round_result:
                raise RuleError.of(
                    Code.ROUND_ENDED,
                    "None of these moves was made: round {round} would end before the last one.",
                    player=player,
                    round=outcome.round_result.number,
                )
            outcome = trial.apply(player, move)
        self._position = trial._position
        self._version = trial._version
        return outcome

    def undo(self) -> tuple[str, Move]:
        """Take back the last move, even if it ended a round. Nothing is shuffled again.

        Returns:
            The player and the move that was taken back.

        Raises:
            RuleError: If no move has been made.

        Example:
            >>> game = Game(["Ann", "Ben"])
            >>> outcome = game.apply("Ben", Draw())
            >>> game.undo()
            ('Ben', Draw())
        """
        position = self._position
        if not position.move_count:
            raise RuleError.of(
                Code.NOTHING_TO_UNDO, "No move has been made, so none can be undone."
            )
        (last,) = self._last_moves(1)
        self._position = rewound(position, position.move_count - 1)
        self._version += 1
        return last

    def view(self, player: str | None) -> View:
        """Show the game as one player sees it, without the hidden cards.

        Args:
            player: The player's name, or ``None`` for a spectator.

        Returns:
            A ``View``. It stays as it is when the game goes on.

        Raises:
            RuleError: If nobody of that name is playing.

        Example:
            >>> Game(["Ann", "Ben"]).view(None).hand_sizes
            {'Ann': 11, 'Ben': 11}
        """
        seat = None if player is None else seat_of(self, player)
        start = self._start
        opening = Log(None, 0, start.events, {start.player: start.drawn}) if start else EMPTY_LOG
        self._log = log_of(self._position, self._log, opening)
        return view_of(self._position, seat, self._version, self._log)

    def narrate(self, since: int = 0, language: str = "en") -> tuple[Narration, ...]:
        """Tell what has happened, in sentences that anyone at the table may be shown.

        Args:
            since: The index in ``history`` of the first move to tell. A screen passes the number
                of moves that it has shown already.
            language: One of ``LANGUAGES``.

        Returns:
            A ``Narration`` for each move. The end of a round adds one more, which has the index
            of the round's last move and no player.

        Raises:
            RuleError: If ``since`` is negative, or there is no such language.

        Example:
            >>> game = Game(["Ann", "Ben"], seed=7)
            >>> outcome = game.apply("Ben", Draw())
            >>> outcome = game.apply("Ben", Discard("Qc"))
            >>> [line.text for line in game.narrate()]
            ['Ben drew a card.', 'Ben discarded the queen of clubs.']
        """
        since = require_int(since, "since")
        if since < 0:
            raise RuleError.of(Code.BAD_SETTING, "{place} must not be negative.", place="since")
        catalogue_for(language)  # an unknown language is refused even if there is nothing to tell
        table = self._start.table if self._start else ()
        return tuple(narrations(self._position, table, since, language))

    def copy(self) -> Self:
        """Make an independent game with the same history and the same cards to come."""
        game = object.__new__(type(self))
        game._position = self._position.copy()
        game._version = self._version
        game._start = self._start
        game._seats = self._seats
        game._log = self._log
        if type(self) is not Game:
            _own_attributes(game).update(_own_attributes(self))
        return game

    def at(self, n: int) -> Self:
        """Make an independent copy of the game as it was at an earlier move.

        Args:
            n: How many moves of ``history`` the copy has made.

        Returns:
            The earlier game, with the same cards to come. Its version is ``n`` more than the
            version at the start.

        Raises:
            RuleError: If ``n`` is negative, or more than the number of moves.

        Example:
            >>> game = play_game({"Ann": GreedyBot(), "Ben": GreedyBot()}, seed=1)
            >>> game.at(1).history
            (('Ben', Draw()),)
        """
        count = require_between(n, 0, self._position.move_count, "n")
        game = self.copy()
        game._position = rewound(self._position, count)
        game._version = count + (self._start.version if self._start else 0)
        return game

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> Self:
        """Make a game that fits a view, by dealing the hidden cards at random.

        A bot can use it to try out moves without seeing the real cards.

        Args:
            view: What one player, or a spectator, knows.
            seed: Decides where the hidden cards go. Without one, each call deals them differently.

        Returns:
            A game whose ``history`` starts at the view.

        Raises:
            RuleError: If no game fits the view.

        Example:
            >>> view = Game(["Ann", "Ben"]).view("Ann")
            >>> Game.from_view(view).view("Ann") == view
            True
        """
        position = guessed_position(require_type(view, View, "view"), key_for(seed))
        return cls._of(Record(position, view.version, view))

    def to_json(self) -> str:
        """Save the whole game. The text gives away every card, so never send it to a player.

        Returns:
            Versioned JSON, which ``from_json`` reads.

        Raises:
            BazongaError: If the game would be too large to load again: over 8 MB, or about 200,000
                moves.
        """
        return limits.to_text(write_game(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Load a saved game. Every move is checked against the rules again.

        Args:
            text: The JSON that ``to_json`` wrote.

        Returns:
            The game, with its history and its version.

        Raises:
            ParseError: If the text is damaged, too large, or from a later release.
            RuleError: If the players or the rules are not allowed, or a move is illegal.

        Example:
            >>> Game.from_json(Game(["Ann", "Ben"]).to_json())
            <Game of ['Ann', 'Ben'] in round 1>
        """
        return read_game(limits.from_text(text), cls)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        game = self.copy()
        memo[id(self)] = game
        _own_attributes(game).update(deepcopy(_own_attributes(self), memo))
        return game

    def __reduce__(self) -> tuple[object, ...]:
        # The game is pickled in its saved form, because pickle would recurse once for each move.
        record = document.Node(write_record(Record(self._position, self._version, None)))
        arguments = (record, self._position.round.shuffler.given, self._start, type(self))
        return _load, arguments, _own_attributes(self) or None

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"in round {self._position.round.number}"
        return f"<Game of {list(self.players)} {state}>"

    def _last_moves(self, count: int) -> tuple[tuple[str, Move], ...]:
        players = self.players
        moves = self._position.last_moves(count)
        return tuple([(players[made.seat], exact_move(made)) for made in moves])


def seat_of(game: Game, player: str) -> int:
    """The seat of a name, however it is typed. Raises ``RuleError`` for a stranger."""
    seat = game._seats.get(spelling_of(player, game._seats))
    if seat is None:
        raise refused(game, player, stranger_violations([player], game.players))
    return seat


def name_in(game: Game, player: str) -> str:
    """The game's own spelling of a name. Raises ``RuleError`` for a stranger."""
    return game.players[seat_of(game, player)]


def refused(game: Game, player: str, broken: Iterable[Violation]) -> RuleError:
    """The error that refuses a player's move in this game."""
    return RuleError(
        with_player_and_round(broken, spelling_of(player, game._seats), game._position)
    )


def check_version(game: Game, player: str, expected: int | None) -> None:
    """Raise ``RuleError`` if a player acts on another version of the game than the present one."""
    if expected is not None and require_int(expected, "expected_version") != game.version:
        violation = Violation.of(
            Code.STALE_VERSION,
            "The game has moved on: it is at version {version}, not {expected}.",
            version=game.version,
            expected=int(expected),
        )
        raise refused(game, player, [violation])


def check_no_draw_or_buy(game: Game, player: str, moves: Iterable[Move]) -> None:
    """Raise ``RuleError`` if one of these moves of a list would take a hidden card."""
    if any(isinstance(move, Buy | Draw) for move in moves):
        violation = Violation.of(
            Code.BAD_SETTING, "A draw or a buy must be made on its own, not in a list of moves."
        )
        raise refused(game, player, [violation])


def discarder(game: Game) -> str | None:
    """Who had the last turn in this round, if anyone."""
    seat = game._position.discarder
    return None if seat is None else game.players[seat]


def has_drawn(game: Game) -> bool:
    """Whether the player whose turn it is has drawn."""
    return game._position.has_drawn


def possible_buyers(game: Game) -> list[str]:
    """Those who may buy now, clockwise from the next player."""
    position = game._position
    players = game.players
    if position.turn is None or not position.is_on_offer:
        return []
    seats = (*range(position.turn, len(players)), *range(position.turn))
    return [players[seat] for seat in seats if not buying_violations(position, seat)]


def write_game(game: Game) -> dict[str, object]:
    """Make a game's document. Raises ``BazongaError`` if it has too many moves to load again."""
    limits.check_count(game._position.move_count, game._version)
    return write_record(Record(game._position, game._version, game._start))


def read_game(node: document.Node, kind: type[_GameT]) -> _GameT:
    """Read the document that ``write_game`` made."""
    return kind._of(read_record(node, limits.NotationReader(), {}, None))


def _load(
    node: document.Node,
    undone: RecordedShuffles,
    start: View | None = None,
    kind: type[Game] = Game,
) -> Game:
    """Load a pickled game, of any size. Pickles name this function, so it must stay here."""
    reader = limits.NotationReader(is_limited=False)
    return kind._of(read_record(node, reader, undone, start))


def _own_attributes(game: Game) -> dict[str, object]:
    """The attributes that a subclass has added."""
    return getattr(game, "__dict__", {})


def _stacked(top: CardsLike, rules: Rules, shuffler: Shuffler) -> Pile:
    cards = in_order(top)
    RuleError.raise_if_any(copy_violations(cards, rules))
    decks = Hand(DECK * rules.decks)
    held = decks.match(cards)
    return held + shuffler.shuffle(list(decks - held), 1, 0)
