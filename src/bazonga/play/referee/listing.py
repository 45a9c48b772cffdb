"""Every legal move, each listed once and without suits."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from bazonga._rank_counts import RankCounts, by_rank, rank_counts
from bazonga.card import NATURAL_RANKS, WILD
from bazonga.contract import Shape, may_have_contract
from bazonga.meld import MIN_SET
from bazonga.play.moves import BUY, DISCARDS, DRAW, Move, go_down, lay_meld, lay_off
from bazonga.play.referee.legality import buying_violations, extras_violations
from bazonga.play.referee.position import DRAWING, Position
from bazonga.rules import Rules
from bazonga.validators import spare_cards

_DRAW, _BUY, _DRAW_OR_BUY = (DRAW,), (BUY,), (DRAW, BUY)
_DISCARD_BY_RANK = by_rank(DISCARDS, DISCARDS[WILD])


def legal_moves(position: Position, seat: int) -> tuple[Move, ...]:
    """A draw before a buy; contracts, extra sets and lay-offs before discards."""
    if position.phase is DRAWING:
        if buying_violations(position, seat):
            return _DRAW if seat == position.turn else ()
        return _DRAW_OR_BUY if seat == position.turn else _BUY
    if seat != position.turn:
        return ()
    hand = position.hands[seat]
    counts = rank_counts(hand)
    discards = counts.pick_held(_DISCARD_BY_RANK)
    if seat in position.owners:
        if not extras_violations(position, seat):
            return (*_extras(position, counts, spare_cards(hand)), *discards)
    elif may_have_contract(counts, sets := position.round.spec.sets):
        # Ranks too short for any set are left out, so that the next turn may find the same key.
        least = sets[0] - counts[WILD]
        usable = [count if count >= least else 0 for count in counts]
        usable[WILD] = counts[WILD]
        return (*_go_downs(tuple(usable), sets, spare_cards(hand), position.round.rules), *discards)
    return tuple(discards)


def _extras(position: Position, counts: RankCounts, spare: int) -> list[Move]:
    """Extra sets are listed at three cards, since any more can be laid off at once."""
    twos = counts[WILD]
    moves: list[Move] = []
    if spare >= MIN_SET and (twos or max(counts) >= MIN_SET):
        moves += starmap(lay_meld, _shapes(counts, MIN_SET, position.round.rules))
    for target, meld in enumerate(position.table):
        if counts[meld.rank]:
            if spare:
                moves.append(lay_off(meld.rank, target, False))
            if meld.wild_count:
                moves.append(lay_off(meld.rank, target, True))
        if twos and spare:
            moves.append(lay_off(WILD, target, False))
    return moves


def _shapes(counts: RankCounts, size: int, rules: Rules) -> list[Shape]:
    """Each set of this size that the cards make."""
    least, shapes = max(rules.min_naturals, size - counts[WILD]), []
    for rank in NATURAL_RANKS:
        naturals = least
        while naturals <= counts[rank] and naturals <= size:
            shapes.append((rank, naturals, size - naturals))
            naturals += 1
    return shapes


@lru_cache(maxsize=1024)
def _go_downs(
    counts: tuple[int, ...], sets: tuple[int, ...], cards: int, rules: Rules
) -> tuple[Move, ...]:
    return tuple(map(go_down, _contracts(RankCounts(counts), sets, cards - sum(sets), rules, ())))


def _contracts(
    counts: RankCounts, sets: tuple[int, ...], spare: int, rules: Rules, laid: tuple[Shape, ...]
) -> Iterator[tuple[Shape, ...]]:
    """Each way to finish a contract. Its sets rise by size and shape, so none comes up twice."""
    # Where the rest cannot be laid off at once, a bigger set is a move of its own.
    lists_bigger = rules.oversize_contract and not rules.extras_on_going_down
    last_size = laid[-1][1] + laid[-1][2] if laid else 0
    most = sets[0] + (spare if lists_bigger else min(spare, 0))
    for size in range(max(sets[0], last_size), most + 1):
        for shape in _shapes(counts, size, rules):
            rank, naturals, twos = shape
            if size == last_size and shape < laid[-1]:
                continue
            if rules.distinct_contract_ranks and any(rank is other for other, _, _ in laid):
                continue
            if len(sets) == 1:
                yield (*laid, shape)
                continue
            rest = counts.copy()
            rest[rank] -= naturals
            rest[WILD] -= twos
            yield from _contracts(rest, sets[1:], spare - size + sets[0], rules, (*laid, shape))
