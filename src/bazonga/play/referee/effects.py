"""What each move does, once it is known to be legal, and how one is taken back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen
from typing_extensions import assert_never

from bazonga._frozen_map import FrozenMap
from bazonga.cards.card import Card
from bazonga.cards.hand import Hand, take, with_card
from bazonga.cards.meld import Meld, exchanged, extended
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move
from bazonga.play.referee.position import ActualCards, Pile, Position, deal
from bazonga.play.referee.round_end import RoundEnd
from bazonga.rules.contract import held_melds
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.rounds import record_buy, record_round

_CHECKPOINT_MOVES = 32  # the most moves that an undo replays


@frozen
class Outcome:
    """What a move brought about. Both fields are ``None`` unless the move ended a round.

    Args:
        round_result: The round as the scoreboard recorded it.
        final_hands: The cards that each player was left with.

    Example:
        >>> Game(["Ann", "Ben"]).apply("Ben", Draw())
        Outcome(round_result=None, final_hands=None)
    """

    #: The round as the scoreboard recorded it.
    round_result: RoundResult | None = None
    #: The cards that each player was left with, which all may now see.
    final_hands: Mapping[str, Hand] | None = None


PLAY_ON = Outcome()


def perform(position: Position, seat: int, move: Move) -> bool:
    """Change the position by a legal move. If this returns true, call ``end_round`` next."""
    if not position.move_count % _CHECKPOINT_MOVES:
        position.checkpoint = position.copy()
    played: ActualCards = None
    taken = None
    drawn = None
    refill = None
    ends_round = False
    if type(move) is Draw:
        refill = None if position.undrawn else _refill(position)
        drawn = _draw(position, seat)
        position.has_drawn = True
    elif type(move) is Discard:
        hands = position.hands
        played, hands[seat] = take(hands[seat], move.card)
        position.discards.append(played)
        position.is_on_offer = True
        position.has_drawn = False
        position.just_went_down = False
        position.turn = (seat + 1) % len(hands)
        position.turns_taken += 1
        ends_round = not hands[seat] or position.turns_taken == position.round.max_turns
    elif type(move) is LayOff:
        played, taken = _lay_off(position, seat, move)
    elif type(move) is GoDown:
        played = _lay(position, seat, move.melds)
        position.just_went_down = True
    elif type(move) is LayMeld:
        played = _lay(position, seat, [move.meld])
    elif type(move) is Buy:
        refill = None if position.undrawn else _refill(position)
        drawn = _draw(position, seat)
        taken = _buy(position, seat)
    else:
        assert_never(move)
    position.past = (position.past, seat, move, played, taken, drawn, refill)
    position.move_count += 1
    return ends_round


def _refill(position: Position) -> Pile:
    """Shuffle all the discards but the top one into a new draw pile, and return it."""
    round = position.round
    *rest, top = position.discards
    position.refills += 1
    position.pile = round.shuffler.shuffle(rest, round.number, position.refills)
    position.undrawn = len(position.pile)
    position.discards = [top]
    return position.pile


def _draw(position: Position, seat: int) -> Card:
    card = position.pile[-position.undrawn]
    position.undrawn -= 1
    position.hands[seat] = with_card(position.hands[seat], card)
    position.is_on_offer = False
    return card


def _buy(position: Position, seat: int) -> Card:
    card = position.discards.pop()
    position.hands[seat] = with_card(position.hands[seat], card)
    position.board = record_buy(position.board, position.round.players[seat])
    return card


def _lay(position: Position, seat: int, melds: Sequence[Meld]) -> tuple[Meld, ...]:
    held, position.hands[seat] = held_melds(position.hands[seat], melds)
    position.table += held
    position.owners += (seat,) * len(held)
    return held


def _lay_off(position: Position, seat: int, move: LayOff) -> tuple[Card, Card | None]:
    card, hand = take(position.hands[seat], move.card)
    table = list(position.table)
    two = None
    if move.take_two:
        table[move.target], two = exchanged(table[move.target], card)
        hand = with_card(hand, two)
    else:
        table[move.target] = extended(table[move.target], card)
    position.hands[seat] = hand
    position.table = tuple(table)
    return card, two


def end_round(position: Position) -> tuple[Position, Outcome]:
    """Score the round. The position that comes back is the next deal, or the end of the game."""
    round = position.round
    hands = FrozenMap(zip(round.players, position.hands, strict=True))
    bazongas = [name for seat, name in enumerate(round.players) if seat not in position.owners]
    board = record_round(position.board, hands, bazongas, blocked=all(position.hands))
    end = RoundEnd(board.results[-1], hands, position.table, position.discards[-1])
    if board.is_over:
        after = position
        after.round = evolve(round, last_round=end)
        after.board = board
        after.turn = None
        after.is_on_offer = False
    else:
        after = deal(board, round.shuffler, end)
        after.round.before = round
        after.round.first_move = position.move_count
        after.past = position.past
        after.move_count = position.move_count
        after.checkpoint = position.checkpoint
    return after, Outcome(end.result, hands)


def advanced(position: Position, seat: int, move: Move) -> Position:
    """The position after a legal move. The one given is changed, and must not be used again."""
    return end_round(position)[0] if perform(position, seat, move) else position


def rewound(position: Position, move_count: int) -> Position:
    """A new position after only so many of the moves, played again from the nearest checkpoint."""
    later = position
    earlier = position
    while earlier.move_count > move_count and earlier.checkpoint:
        later = earlier
        earlier = earlier.checkpoint
    moves = later.last_moves(later.move_count - earlier.move_count)
    earlier = earlier.copy()
    for made in moves[: move_count - earlier.move_count]:
        earlier = advanced(earlier, made.seat, made.move)
    return earlier
