"""A game at one moment, secrets included, and the deal that starts a round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple, TypeAlias

from attrs import define

from bazonga.cards.card import DECK, Card
from bazonga.cards.hand import Hand, codes_of, hand_of
from bazonga.cards.meld import Meld
from bazonga.play.moves import Move
from bazonga.play.referee.round_end import RoundEnd
from bazonga.rules.deck import shuffled
from bazonga.rules.house_rules import Rules, turn_limit
from bazonga.rules.round_spec import RoundSpec
from bazonga.scoreboard.state import BoardState

#: Cards in order, the top one first.
Pile: TypeAlias = tuple[Card, ...]

#: Shuffles from a record or a stacked deck, by round and count.
RecordedShuffles: TypeAlias = Mapping[tuple[int, int], Pile]


class Shuffler(NamedTuple):
    """Makes a game's shuffles. It has no state, so a copied or undone game gets the same ones."""

    key: bytes
    given: RecordedShuffles

    def shuffle(self, cards: Sequence[Card], round_number: int, count: int) -> Pile:
        """Shuffle for a round's deal (count 0) or for one of its refills.

        A recorded shuffle is used if there is one, and it has exactly these cards.
        """
        given = self.given.get((round_number, count))
        if given is not None and sorted(codes_of(given)) == sorted(codes_of(cards)):
            return given
        return tuple(shuffled(cards, self.key, round_number, count))


class Phase(str, Enum):
    """Where in a turn the game is."""

    #: The player whose turn it is has yet to draw. Until then, anyone may be able to buy.
    DRAW = "draw"
    #: They have drawn, and play on until they discard.
    PLAY = "play"
    #: The last round has ended.
    OVER = "over"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


#: The card or the sets that a move took out of the hand, with their suits.
ActualCards: TypeAlias = Card | tuple[Meld, ...] | None


# The past is a chain of moves, so that copies can share it. Each is stored as a bare tuple of the
# fields of MadeMove, since building a named one at every move costs random play a twentieth of its
# time. Only last_moves reads them, and it gives them their names.
Past: TypeAlias = (
    "tuple[Past, int, Move, ActualCards, Card | None, Card | None, Pile | None] | None"
)


class MadeMove(NamedTuple):
    """A move that was made."""

    before: Past
    seat: int
    move: Move
    played: ActualCards
    taken: Card | None  # the discard or the two that all saw the player take
    drawn: Card | None  # from the draw pile, so it is the player's secret
    refill: Pile | None  # the draw pile that was shuffled for this move


@define(eq=False, repr=False, weakref_slot=False)
class RoundSetup:
    """What stays the same for a whole round."""

    number: int
    spec: RoundSpec
    rules: Rules
    players: tuple[str, ...]
    max_turns: int | None  # after which it ends blocked
    shuffler: Shuffler
    deck: Pile  # the round's first shuffle
    last_round: RoundEnd | None
    first_move: int = 0  # how many moves came before it
    before: RoundSetup | None = None


@define(eq=False, repr=False, weakref_slot=False)
class Position:
    """A game at one moment. Moves change it in place.

    A copy needs its own ``hands`` and ``discards``. Every other field is shared between copies.
    """

    round: RoundSetup
    board: BoardState
    pile: Pile  # the latest shuffle, whose last ``undrawn`` cards are the draw pile
    undrawn: int
    hands: list[Hand]
    discards: list[Card]  # the top one last
    turn: int | None  # a seat, until the game is over
    refills: int = 0  # in this round
    table: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()
    turns_taken: int = 0
    has_drawn: bool = False
    is_on_offer: bool = True  # nobody has bought or drawn since the top discard was turned up
    just_went_down: bool = False
    past: Past = None
    move_count: int = 0  # the length of the past
    checkpoint: Position | None = None  # a copy from a few moves ago, which undo replays from

    @property
    def phase(self) -> Phase:
        """Where in a turn the game is."""
        if self.turn is None:
            return Phase.OVER
        return Phase.PLAY if self.has_drawn else Phase.DRAW

    @property
    def discarder(self) -> int | None:
        """The seat that had the last turn, unless the round has had none or the game is over."""
        if self.turn is None or not self.turns_taken:
            return None
        return (self.turn - 1) % len(self.hands)

    def copy(self) -> Position:
        """An independent position. Making one takes no longer in a long game."""
        return Position(
            self.round,
            self.board,
            self.pile,
            self.undrawn,
            self.hands.copy(),
            self.discards.copy(),
            self.turn,
            self.refills,
            self.table,
            self.owners,
            self.turns_taken,
            self.has_drawn,
            self.is_on_offer,
            self.just_went_down,
            self.past,
            self.move_count,
            self.checkpoint,
        )

    def last_moves(self, count: int) -> list[MadeMove]:
        """The latest moves, the oldest of them first."""
        moves: list[MadeMove] = []
        past = self.past
        while past is not None and len(moves) < count:
            made = MadeMove._make(past)
            moves.append(made)
            past = made.before
        return moves[::-1]


def new_round(
    board: BoardState, shuffler: Shuffler, deck: Pile, last_round: RoundEnd | None
) -> RoundSetup:
    """The setup of the round that a board is in, or of its last one."""
    players = board.seats.seated
    return RoundSetup(
        number=board.round_number,
        spec=board.rules.round(board.round_number),
        rules=board.rules,
        players=players,
        max_turns=turn_limit(board.rules, len(players)),
        shuffler=shuffler,
        deck=deck,
        last_round=last_round,
    )


def deal(board: BoardState, shuffler: Shuffler, last_round: RoundEnd | None = None) -> Position:
    """A round's first position: a whole hand for each seat, a card turned up, and the pile."""
    size = board.rules.hand_size
    seats = board.seats
    deck = shuffler.shuffle(DECK * board.rules.decks, board.round_number, 0)
    dealt = codes_of(deck[: len(seats.seated) * size])
    return Position(
        new_round(board, shuffler, deck, last_round),
        board,
        pile=deck,
        undrawn=len(deck) - len(dealt) - 1,
        hands=[hand_of(dealt[start : start + size]) for start in range(0, len(dealt), size)],
        discards=[deck[len(dealt)]],
        turn=seats.seated.index(seats.after(seats.dealer)),
    )
