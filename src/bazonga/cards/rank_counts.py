"""A hand without its suits, in the form that searches want.

The counts are a list that is indexed by the rank's number, because that is Python's quickest
lookup. Places 0 and 1 are unused.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import mul
from typing import TypeVar

from bazonga.cards.card import WILD, Rank
from bazonga.cards.hand import Hand, rank_numbers

T = TypeVar("T")

_NO_CARDS = [0] * (Rank.ACE + 1)
_TWOS = int(WILD)  # a list is quicker to index with a plain int
_NATURALS = slice(WILD + 1, None)


class RankCounts(list[int]):
    """How many cards there are of each rank. Index it with a ``Rank``."""

    __slots__ = ()

    def copy(self) -> RankCounts:
        """Counts that can be changed without changing these."""
        return RankCounts(self)

    def plus(self, rank: Rank, cards: int) -> RankCounts:
        """New counts with so many more cards of a rank, or fewer."""
        counts = RankCounts(self)
        counts[rank] += cards
        return counts

    def longest_naturals(self) -> list[int]:
        """The count of each natural rank, the largest first."""
        counts = self[_NATURALS]
        counts.sort(reverse=True)
        return counts

    def total_of(self, points: Sequence[int]) -> int:
        """The sum of the cards' points, which are a table from ``by_rank``."""
        return sum(map(mul, self, points))


def rank_counts(hand: Hand) -> RankCounts:
    """How many cards of each rank a hand holds."""
    counts = _NO_CARDS.copy()
    for rank in rank_numbers(hand):
        counts[rank] += 1
    return RankCounts(counts)


def twos_and_longest(hand: Hand, ranks: int) -> tuple[int, ...]:
    """How many twos a hand holds, followed by the counts of its ``ranks`` longest natural ranks.

    It does its own counting, because going through ``RankCounts`` would take a quarter longer.
    """
    counts = _NO_CARDS.copy()
    for rank in rank_numbers(hand):
        counts[rank] += 1
    twos = counts[_TWOS]
    counts[_TWOS] = 0
    counts.sort(reverse=True)
    return twos, *counts[:ranks]


def survey(hand: Hand, table: Sequence[T]) -> tuple[list[T], int]:
    """Look up each rank held in a table from ``by_rank``, and find an upper limit on a set's size.

    The limit is the number of twos plus the longest natural rank. Listing the legal moves needs
    both on most turns, so they are found in one pass over the hand.
    """
    picked = []
    last = 0
    twos = 0
    run = 0
    longest = 1
    for rank in rank_numbers(hand):
        if rank != last:
            picked.append(table[rank])
            last = rank
            run = 1
        else:
            run += 1
        if rank == _TWOS:
            twos = run
        elif run > longest:
            longest = run
    return picked, twos + longest


def by_rank(values: Mapping[Rank, T], unused: T) -> tuple[T, ...]:
    """Turn a mapping by rank into a table that is indexed like ``RankCounts``."""
    return (*[unused] * WILD, *map(values.__getitem__, Rank))
