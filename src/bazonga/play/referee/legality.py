"""Whether a move may be made now. What makes a set or a contract is left to the validators."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bazonga._words.phrase import say
from bazonga.cards.hand import Hand, holds
from bazonga.cards.meld import lay_off_violations
from bazonga.errors import Code, Violation
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, require_move
from bazonga.play.referee.position import Position
from bazonga.rules.buys import CARDS_PER_BUY
from bazonga.rules.house_rules import PILE_RESERVE
from bazonga.rules.validators import (
    contract_violations,
    holding_violations,
    keeping_violations,
    natural_violations,
)
from bazonga.scoreboard.state import GAME_OVER

_MUST_DRAW = (Violation.of(Code.MUST_DRAW, "A turn starts with a draw."),)
_ALREADY_DRAWN = (Violation.of(Code.ALREADY_DRAWN, "A turn has only one draw."),)
_ALREADY_DOWN = (Violation.of(Code.ALREADY_DOWN, "A player goes down only once in a round."),)
_NOT_DOWN = (Violation.of(Code.NOT_DOWN, "A player must go down before laying any other card."),)
_JUST_WENT_DOWN = (
    Violation.of(
        Code.JUST_WENT_DOWN,
        "At this table, you must discard straight after going down.",
    ),
)
_TOO_LATE = (Violation.of(Code.NOTHING_TO_BUY, "Nothing can be bought until the next discard."),)
_FIRST_CARD = (
    Violation.of(Code.NOTHING_TO_BUY, "Nobody discarded the first card, so it cannot be bought."),
)
_NO_BUYS = (Violation.of(Code.BUY_LIMIT, "This player has no buys left."),)
_OWN_DISCARD = (Violation.of(Code.OWN_DISCARD, "At this table, nobody buys their own discard."),)
_PILES_TOO_LOW = (Violation.of(Code.PILES_TOO_LOW, "A buy would leave too few cards to draw."),)


def violations(position: Position, seat: int, move: Move) -> Sequence[Violation]:
    """List why a seat may not make a move. The list is empty if the move is legal."""
    if seat == position.turn:
        if type(move) is Draw:
            return _ALREADY_DRAWN if position.has_drawn else ()
        if position.has_drawn:
            hand = position.hands[seat]
            if type(move) is Discard:
                if holds(hand, move.card):
                    return ()
                return holding_violations(hand, [Hand([move.card])])
            if type(move) is LayOff or type(move) is LayMeld:
                return extras_violations(position, seat) or _extra(position, hand, move)
            if type(move) is GoDown:
                return _going_down(position, seat, hand, move)
    return _out_of_turn(position, seat, move)


def _out_of_turn(position: Position, seat: int, move: Move) -> Sequence[Violation]:
    require_move(move)
    if position.turn is None:
        return (GAME_OVER,)
    if isinstance(move, Buy):
        return buying_violations(position, seat)
    if seat == position.turn:
        return _MUST_DRAW
    playing = position.round.players[position.turn]
    return (Violation.of(Code.NOT_YOUR_TURN, "It is {turn}'s turn.", turn=playing),)


def with_player_and_round(
    broken: Iterable[Violation], player: str, position: Position
) -> list[Violation]:
    """The violations of a refused move, each with its player and round."""
    return [each.at(player=player, round=position.round.number) for each in broken]


def buying_violations(position: Position, seat: int) -> Sequence[Violation]:
    """The latest discard can be bought once, until the next draw, by a player with buys left."""
    round = position.round
    if not position.is_on_offer:
        return _TOO_LATE
    if not (position.turns_taken or round.rules.buy_first_card):
        return _FIRST_CARD
    if not position.board.buys_left[round.players[seat]]:
        return _NO_BUYS
    if not round.rules.buy_own_discard and seat == position.discarder:
        return _OWN_DISCARD
    if position.undrawn + len(position.discards) - CARDS_PER_BUY < PILE_RESERVE:
        return _PILES_TOO_LOW
    return ()


def extras_violations(position: Position, seat: int) -> Sequence[Violation]:
    """Extra sets and lay-offs are for a player who is down."""
    if seat not in position.owners:
        return _NOT_DOWN
    if position.just_went_down and not position.round.rules.extras_on_going_down:
        return _JUST_WENT_DOWN
    return ()


def _going_down(position: Position, seat: int, hand: Hand, move: GoDown) -> Sequence[Violation]:
    if seat in position.owners:
        return _ALREADY_DOWN
    sets = [(meld.cards, [meld.rank]) for meld in move.melds]
    return [
        *contract_violations(sets, position.round.spec, position.round.rules),
        *holding_violations(hand, [meld.cards for meld in move.melds]),
    ]


def _extra(position: Position, hand: Hand, move: LayOff | LayMeld) -> Sequence[Violation]:
    if isinstance(move, LayMeld):
        cards = move.meld.cards
        return [
            *natural_violations(cards, position.round.rules),
            *holding_violations(hand, [cards]),
        ]
    if not 0 <= move.target < len(position.table):
        sentence = say("There is no such set: the table has {count:sets}.")
        return (
            Violation.of(Code.NO_SUCH_SET, sentence, target=move.target, count=len(position.table)),
        )
    if not holds(hand, move.card):
        return holding_violations(hand, [Hand([move.card])])
    meld = position.table[move.target]
    return lay_off_violations(move.card, meld.cards, meld.rank, move.take_two) or (
        keeping_violations(hand, 0 if move.take_two else 1)
    )
