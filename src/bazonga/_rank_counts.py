"""A hand without its suits, in the form that searches want.

Counts are a list with a place for each rank's number, since indexing one is the quickest lookup
that Python has. Only this module knows which places are unused, and where the twos are.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from operator import mul
from typing import TypeVar

from bazonga.card import WILD, Rank
from bazonga.hand import Hand, rank_numbers

T = TypeVar("T")

_NO_CARDS = [0] * (Rank.ACE + 1)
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

    def pick_held(self, table: Sequence[T]) -> Iterator[T]:
        """What a table from ``by_rank`` has for each rank that is held, the lowest first."""
        return compress(table, self)

    def total_of(self, points: Sequence[int]) -> int:
        """The sum of the cards' points, which are a table from ``by_rank``."""
        return sum(map(mul, self, points))


def rank_counts(hand: Hand) -> RankCounts:
    """How many cards of each rank a hand holds."""
    counts = _NO_CARDS.copy()
    for rank in rank_numbers(hand):
        counts[rank] += 1
    return RankCounts(counts)


def by_rank(values: Mapping[Rank, T], unused: T) -> tuple[T, ...]:
    """A table that lines up with counts, and that a ``Rank`` indexes too."""
    return (*[unused] * WILD, *map(values.__getitem__, Rank))
