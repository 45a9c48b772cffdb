"""Every legal move, each listed once and without suits.

A search cannot ask ``legality`` about each move that there might be, so the rules of sets are
restated as arithmetic on rank counts, here and in ``going_down``. The test
``test_the_moves_listed_are_the_moves_accepted`` holds the two in step, by trying every move.
"""

from __future__ import annotations

from bazonga.cards.card import NATURAL_RANKS, WILD
from bazonga.cards.hand import Hand
from bazonga.cards.meld import MIN_SET
from bazonga.cards.rank_counts import by_rank, rank_counts, survey
from bazonga.play.moves import BUY, DISCARDS, DRAW, Move, lay_meld, lay_off
from bazonga.play.referee.going_down import ways_to_go_down
from bazonga.play.referee.legality import buying_violations, extras_violations
from bazonga.play.referee.position import Position
from bazonga.rules.contract import may_have_contract
from bazonga.rules.validators import spare_cards

_DRAW = (DRAW,)
_BUY = (BUY,)
_DRAW_OR_BUY = (DRAW, BUY)
_DISCARD_BY_RANK: tuple[Move, ...] = by_rank(DISCARDS, DISCARDS[WILD])


def legal_moves(position: Position, seat: int) -> tuple[Move, ...]:
    """A draw before a buy; contracts, extra sets and lay-offs before discards."""
    if not position.has_drawn:
        if buying_violations(position, seat):
            return _DRAW if seat == position.turn else ()
        return _DRAW_OR_BUY if seat == position.turn else _BUY
    if seat != position.turn:
        return ()
    hand = position.hands[seat]
    round = position.round
    moves, largest_set = survey(hand, _DISCARD_BY_RANK)
    if seat in position.owners:
        if not extras_violations(position, seat):
            moves[:0] = _extras(position, hand, largest_set)
    elif largest_set >= round.spec.sets[-1]:
        counts = rank_counts(hand)
        sets = round.spec.sets
        if may_have_contract(counts, sets):
            moves[:0] = ways_to_go_down(counts, sets, spare_cards(hand), round.rules)
    return tuple(moves)


def _extras(position: Position, hand: Hand, largest_set: int) -> list[Move]:
    """Extra sets are listed at three cards, since any more can be laid off at once."""
    counts = rank_counts(hand)
    spare = spare_cards(hand)
    twos = counts[WILD]
    moves: list[Move] = []
    if spare >= MIN_SET and largest_set >= MIN_SET:
        least = max(position.round.rules.min_naturals, MIN_SET - twos)
        for rank in NATURAL_RANKS:
            naturals = least
            held = counts[rank]
            while naturals <= held and naturals <= MIN_SET:
                moves.append(lay_meld(rank, naturals, MIN_SET - naturals))
                naturals += 1
    for target, meld in enumerate(position.table):
        if counts[meld.rank]:
            if spare:
                moves.append(lay_off(meld.rank, target, False))
            if meld.wild_count:
                moves.append(lay_off(meld.rank, target, True))
        if twos and spare:
            moves.append(lay_off(WILD, target, False))
    return moves
