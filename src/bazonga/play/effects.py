"""What each move does, once it is known to be legal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen
from typing_extensions import assert_never

from bazonga._frozen_map import FrozenMap
from bazonga.card import SUITLESS, WILD, Card
from bazonga.contract import held_melds
from bazonga.hand import Hand, take
from bazonga.meld import Meld, with_cards
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, exact_discard
from bazonga.play.position import DRAWING, NOBODY, OVER, PLAYING, Position, deal
from bazonga.scoreboard.results import RoundResult

_TWO = SUITLESS[WILD]


@frozen
class Outcome:
    """What a move brought about. Both fields are ``None`` unless it ended a round."""

    #: The round as the scoreboard recorded it.
    round_result: RoundResult | None = None
    #: The cards that each player was left with, which all may now see.
    final_hands: Mapping[str, Hand] | None = None


_PLAY_ON = Outcome()


def perform(before: Position, seat: int, move: Move) -> tuple[Position, Outcome]:
    """The next position, whose ``move`` names the actual cards."""
    position = before.after(seat, move)
    hand = position.hands[seat]
    if isinstance(move, Draw):
        hand += _top_of_pile(position)
        position.phase, position.seller = PLAYING, None
    elif isinstance(move, Discard):
        hand = _discard(position, hand, move)
    elif isinstance(move, LayOff):
        hand = _lay_off(position, hand, move)
    elif isinstance(move, GoDown):
        position.move = GoDown(melds := held_melds(hand, move.melds))
        hand = _lay(position, hand, melds)
    elif isinstance(move, LayMeld):
        position.move = LayMeld(*(melds := held_melds(hand, [move.meld])))
        hand = _lay(position, hand, melds)
    elif isinstance(move, Buy):
        hand = _buy(position, hand)
    else:
        assert_never(move)
    hands = list(position.hands)
    hands[seat] = hand
    position.hands = tuple(hands)
    if position.phase is DRAWING and (not hand or _is_blocked(position)):
        return _end_round(position)
    return position, _PLAY_ON


def _top_of_pile(position: Position) -> Card:
    """Draw a card. An empty pile is first refilled with all discards but the top one."""
    if not position.undrawn:
        round, discards = position.round, position.discards
        pile = round.shuffler.shuffle(discards[:-1], round.number, len(round.shuffles))
        position.round = evolve(round, shuffles=(*round.shuffles, pile))
        position.undrawn, position.discards = len(pile), discards[-1:]
    position.undrawn -= 1
    return position.round.shuffles[-1][~position.undrawn]


def _buy(position: Position, hand: Hand) -> Hand:
    hand = hand + _top_of_pile(position) + position.discards[-1]
    position.discards, position.seller = position.discards[:-1], None
    board = position.round.board.copy()
    board.record_buy(board.players[position.mover])
    position.round = evolve(position.round, board=board)
    return hand


def _discard(position: Position, hand: Hand, move: Discard) -> Hand:
    card, hand = take(hand, move.card)
    position.move = exact_discard(card)
    position.discards += (card,)
    position.phase, position.seller = DRAWING, position.turn
    position.turn = (position.turn + 1) % len(position.hands)
    position.turns_taken += 1
    return hand


def _lay(position: Position, hand: Hand, melds: Sequence[Meld]) -> Hand:
    position.table += tuple(melds)
    position.owners += (position.mover,) * len(melds)
    return hand - [card for meld in melds for card in meld]


def _lay_off(position: Position, hand: Hand, move: LayOff) -> Hand:
    card, hand = take(hand, move.card)
    position.move = LayOff(card, move.target, move.take_two)
    table = list(position.table)
    cards = table[move.target].cards + card
    if move.take_two:
        two, cards = take(cards, _TWO)
        hand += two
    table[move.target] = with_cards(table[move.target], cards)
    position.table = tuple(table)
    return hand


def _is_blocked(position: Position) -> bool:
    laps = position.round.rules.max_laps
    return laps is not None and position.turns_taken >= laps * len(position.hands)


def _end_round(last: Position) -> tuple[Position, Outcome]:
    board = last.round.board.copy()
    hands = FrozenMap(zip(board.players, last.hands, strict=True))
    bazongas = [name for seat, name in enumerate(board.players) if seat not in last.owners]
    result = board.record_round(hands, bazongas, blocked=all(last.hands))
    if board.is_over:
        position = last
        position.round = evolve(last.round, board=board)
        position.phase, position.turn, position.seller = OVER, NOBODY, None
    else:
        position = deal(board, last.round.shuffler)
        position.previous, position.mover, position.move = last.previous, last.mover, last.move
    return position, Outcome(result, hands)
