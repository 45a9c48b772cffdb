"""A game at one moment, secrets included, and the deal that starts a round."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum

from attrs import define

from bazonga.card import DECK, Card
from bazonga.hand import Hand
from bazonga.meld import Meld
from bazonga.play.moves import DRAW, Move
from bazonga.play.shuffler import Pile, Shuffler
from bazonga.round_spec import RoundSpec
from bazonga.rules import Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.players import dealer_seat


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


DRAWING, PLAYING, OVER = Phase  # looking a member up on its class is slow
NOBODY = -1  # in place of a seat
_new = object.__new__


@define(eq=False, repr=False, weakref_slot=False)
class Round:
    """What a round's positions share until the next buy or refill replaces it."""

    number: int
    spec: RoundSpec
    rules: Rules
    players: tuple[str, ...]
    board: Scoreboard
    shuffler: Shuffler
    shuffles: tuple[Pile, ...]  # the deal, then each refill; the draw pile is the end of the last


@define(eq=False, repr=False, weakref_slot=False)
class Position:
    """Only the move that makes a position changes it.

    After that it is shared: by copies of the game, and by the next position as its past. So
    ``copy`` and ``undo`` cost the same at any move.
    """

    previous: Position | None
    mover: int  # the seat that made ``move``, which led here from ``previous``
    move: Move
    round: Round
    hands: tuple[Hand, ...]
    undrawn: int
    discards: tuple[Card, ...]  # the top one last
    table: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()
    turn: int = NOBODY
    turns_taken: int = 0
    phase: Phase = DRAWING
    seller: int | None = NOBODY  # who discarded the card that may be bought; None once it is gone

    def after(self, mover: int, move: Move) -> Position:
        """The same position as the next one, for the move to change."""
        new = _new(Position)  # a third quicker than passing it all through __init__
        new.previous = self
        new.mover = mover
        new.move = move
        new.round = self.round
        new.hands = self.hands
        new.undrawn = self.undrawn
        new.discards = self.discards
        new.table = self.table
        new.owners = self.owners
        new.turn = self.turn
        new.turns_taken = self.turns_taken
        new.phase = self.phase
        new.seller = self.seller
        return new

    def backwards(self) -> Iterator[Position]:
        """This position and each one before it."""
        position: Position | None = self
        while position is not None:
            yield position
            position = position.previous


def new_round(board: Scoreboard, shuffler: Shuffler, cards: Pile) -> Round:
    """The round that a board is in, or its last one, starting with these cards shuffled."""
    rules = board.rules
    number = board.round_number or len(rules.rounds)
    return Round(number, rules.round(number), rules, board.players, board, shuffler, (cards,))


def deal(board: Scoreboard, shuffler: Shuffler) -> Position:
    """A round's first position: a whole hand for each seat, a card turned up, and the pile."""
    size, seats, number = board.rules.hand_size, len(board.players), len(board.results) + 1
    deck = shuffler.shuffle(DECK * board.rules.decks, number, 0)
    return Position(
        previous=None,
        mover=NOBODY,
        move=DRAW,
        round=new_round(board, shuffler, deck),
        hands=tuple(Hand(deck[seat * size : (seat + 1) * size]) for seat in range(seats)),
        discards=(deck[seats * size],),
        undrawn=len(deck) - seats * size - 1,
        turn=(dealer_seat(number, seats) + 1) % seats,
    )
