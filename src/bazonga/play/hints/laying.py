"""Turning a choice of cards to lay into moves that the referee accepts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import TypeAlias

from bazonga._rank_counts import RankCounts, by_rank
from bazonga.card import WILD, Rank
from bazonga.contract import Shape, as_listed
from bazonga.meld import MIN_SET, Meld
from bazonga.play.moves import Move, go_down, lay_meld, lay_off

Shapes: TypeAlias = list[Shape]

_RANKS = by_rank({rank: rank for rank in Rank}, WILD)


def twos_on_table(table: Sequence[Meld]) -> dict[Rank, int]:
    """Each rank on the table, and how many twos its sets hold."""
    twos: dict[Rank, int] = {}
    for meld in table:
        twos[meld.rank] = twos.get(meld.rank, 0) + meld.wild_count
    return twos


def laying_moves(
    hand: RankCounts, kept: Sequence[Rank], contract: Shapes, table: Sequence[Meld], is_down: bool
) -> list[Move]:
    """The moves that lay all but the cards kept. Only the twos needed are taken."""
    counts = list(hand)  # what is still to lay; the twos are negative while some are to be taken
    for rank in kept:
        counts[rank] -= 1
    moves: list[Move] = []
    ranks = [meld.rank for meld in table] if table else []
    shapes = as_listed(contract)
    if shapes:
        moves.append(lay_meld(*shapes[0]) if is_down else go_down(shapes))
    for rank, naturals, twos in shapes:
        counts[rank] -= naturals
        counts[WILD] -= twos
        ranks.append(rank)

    sets = []
    for rank in compress(_RANKS, counts):
        if rank is not WILD and rank not in ranks:
            naturals = min(counts[rank], MIN_SET)
            sets.append(lay_meld(rank, naturals, MIN_SET - naturals))
            counts[rank] -= naturals
            counts[WILD] -= MIN_SET - naturals
            ranks.append(rank)
    for target, meld in enumerate(table) if counts[WILD] < 0 else ():
        taken = min(-counts[WILD], counts[meld.rank], meld.wild_count)
        moves += [lay_off(meld.rank, target, True)] * taken
        counts[meld.rank] -= taken
        counts[WILD] += taken
    moves += sets

    for target, rank in enumerate(ranks):
        if counts[rank]:
            moves += [lay_off(rank, target, False)] * counts[rank]
            counts[rank] = 0
    if counts[WILD]:
        moves += [lay_off(WILD, len(ranks) - 1, False)] * counts[WILD]
    return moves
