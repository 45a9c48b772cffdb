"""A game at one moment, secrets included, and the deal that starts a round."""

from __future__ import annotations

from enum import Enum
from typing import TypeAlias

from attrs import define

from bazonga.card import DECK, Card
from bazonga.hand import Hand
from bazonga.meld import Meld
from bazonga.play.moves import Move
from bazonga.play.referee.shuffler import Pile, Shuffler
from bazonga.round_spec import RoundSpec
from bazonga.rules import Rules, turn_limit
from bazonga.scoreboard.state import BoardState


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


#: The actual card or sets that a move put down.
Played: TypeAlias = Card | tuple[Meld, ...] | None

#: The step before, a seat, its move, what it played, the card that all saw it take, and the pile
#: that was shuffled for it. The past is a chain of these, so that copies can share it.
Step: TypeAlias = tuple["Step | None", int, Move, Played, Card | None, Pile | None]


@define(eq=False, repr=False, weakref_slot=False)
class RoundSetup:
    """What stays the same for a whole round."""

    number: int
    spec: RoundSpec
    rules: Rules
    players: tuple[str, ...]
    max_turns: int | None  # after which it ends blocked
    shuffler: Shuffler
    first_step: int  # how many moves came before it
    earlier_shuffles: tuple[tuple[Pile, ...], ...]


@define(eq=False, repr=False, weakref_slot=False)
class Position:
    """Moves change a position in place. Only its two lists are its own; the rest may be shared."""

    round: RoundSetup
    board: BoardState
    shuffles: tuple[Pile, ...]  # the deal, then each refill; the draw pile is the end of the last
    undrawn: int
    hands: list[Hand]
    discards: list[Card]  # the top one last
    turn: int
    table: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()
    turns_taken: int = 0
    phase: Phase = DRAWING
    seller: int | None = NOBODY  # who discarded the card that may be bought; None once it is gone
    just_went_down: bool = False
    past: Step | None = None
    steps: int = 0  # the length of the past
    checkpoint: Position | None = None  # a copy from a few moves ago, which undo replays from

    def copy(self) -> Position:
        """An independent position, at a cost that does not depend on the past."""
        return Position(
            self.round,
            self.board,
            self.shuffles,
            self.undrawn,
            self.hands.copy(),
            self.discards.copy(),
            self.turn,
            self.table,
            self.owners,
            self.turns_taken,
            self.phase,
            self.seller,
            self.just_went_down,
            self.past,
            self.steps,
            self.checkpoint,
        )

    def last_steps(self, count: int) -> list[Step]:
        """The latest moves, the oldest of them first."""
        steps: list[Step] = []
        step = self.past
        while step is not None and len(steps) < count:
            steps.append(step)
            step = step[0]
        return steps[::-1]


def new_round(board: BoardState, shuffler: Shuffler, before: Position | None = None) -> RoundSetup:
    """The round that a board is in, or its last one."""
    rules = board.rules
    number = board.round_number
    shuffles = (*before.round.earlier_shuffles, before.shuffles) if before else ()
    steps = before.steps if before else 0
    turns = turn_limit(rules, len(board.seats.seated))
    return RoundSetup(
        number, rules.round(number), rules, board.seats.seated, turns, shuffler, steps, shuffles
    )


def deal(board: BoardState, shuffler: Shuffler, before: Position | None = None) -> Position:
    """A round's first position: a whole hand for each seat, a card turned up, and the pile."""
    round = new_round(board, shuffler, before)
    size, seats = round.rules.hand_size, len(round.players)
    deck = shuffler.shuffle(DECK * round.rules.decks, round.number, 0)
    position = Position(
        round,
        board,
        shuffles=(deck,),
        undrawn=len(deck) - seats * size - 1,
        hands=[Hand(deck[seat * size : (seat + 1) * size]) for seat in range(seats)],
        discards=[deck[seats * size]],
        turn=round.players.index(board.seats.after(board.seats.dealer)),
    )
    if before:
        position.past, position.steps = before.past, before.steps
        position.checkpoint = before.checkpoint
    return position
