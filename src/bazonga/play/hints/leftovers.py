"""The cards that must stay in a hand, once the ranks of its contract are chosen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from bazonga._rank_counts import RankCounts, by_rank
from bazonga.card import NATURAL_RANKS, WILD, Rank
from bazonga.meld import MIN_SET, Meld
from bazonga.play.hints.laying import twos_on_table
from bazonga.play.hints.shortlist import Choice
from bazonga.rules import Rules, copies_of_rank


@frozen
class RankValues:
    """The points of the rules, in the forms that the search wants."""

    points: tuple[int, ...]  # by rank
    dearest_first: tuple[Rank, ...]
    naturals: tuple[Rank, ...]  # in the same order
    copies: int


@lru_cache(maxsize=32)
def values_of(rules: Rules) -> RankValues:
    """What the ranks are worth. Of equal points, the higher rank counts as the dearer."""
    points = by_rank(rules.points, 0)
    order = tuple(sorted(Rank, key=lambda rank: (points[rank], rank), reverse=True))
    naturals = tuple(rank for rank in order if rank in NATURAL_RANKS)
    return RankValues(points, order, naturals, copies_of_rank(rules))


class Leftovers:
    """A hand and a table, sorted out once for all the contracts that are tried."""

    held: list[Rank]
    on_table: dict[Rank, int]

    __slots__ = ("_counts", "_pairs", "_points", "_rules", "_singles", "_twos", "held", "on_table")

    def __init__(
        self, counts: RankCounts, table: Sequence[Meld], rules: Rules, values: RankValues
    ) -> None:
        on_table, twos = twos_on_table(table), counts[WILD]
        held, singles, pairs = [], [], []
        for rank in values.naturals:
            if count := counts[rank]:
                held.append(rank)
                if rank in on_table:
                    twos += min(count, on_table[rank])  # each card laid off may take one
                elif count == 1:
                    singles.append(rank)
                elif count == 2:
                    pairs.append(rank)
        #: The natural ranks in the hand, the dearest first.
        self.held = held
        #: The ranks on the table, and the twos in the sets of each.
        self.on_table = on_table
        self._counts, self._points, self._rules = counts, values.points, rules
        self._twos, self._singles, self._pairs = twos, singles, pairs

    def after(self, choice: Choice) -> tuple[int, list[Rank]]:
        """The fewest points left with this contract, and the cards kept, the discard first."""
        twos, singles, pairs, points = self._twos, self._singles, self._pairs, self._points
        for rank, group in choice.items():
            # A card that fills a place in the contract takes no two from the table.
            count = self._counts[rank]
            to_take = min(count, self.on_table[rank]) if rank in self.on_table else 0
            if count - to_take < group.size:
                twos -= group.size - count + to_take
            if rank in pairs:
                pairs = pairs.copy()
                pairs.remove(rank)
            elif rank in singles:
                singles = singles.copy()
                singles.remove(rank)

        # A pair needs one two, and a single card needs two.
        min_naturals, best = self._rules.min_naturals, None
        for laid in range(twos // 2 + 1 if min_naturals <= 1 else 1):
            if laid > len(singles):
                break
            kept = singles[laid:] + (pairs[twos - 2 * laid :] if min_naturals <= 2 else pairs) * 2
            if kept:
                kept.sort(key=points.__getitem__, reverse=True)
                left = -points[kept[0]]
                for rank in kept:
                    left += points[rank]
                if best is None or left < best[0]:
                    best = left, kept
        return best or self._keeping_a_discard(choice, twos - len(pairs))

    def _keeping_a_discard(self, choice: Choice, spare_twos: int) -> tuple[int, list[Rank]]:
        """When every card could be laid: keep one that no set needs, or else the cheapest set."""
        counts, places = self._counts, self.on_table.copy()
        for rank, group in choice.items():
            places[rank] = places.get(rank, 0) + group.size
        for rank in self.held:
            if counts[rank] > places.get(rank, MIN_SET):
                return 0, [rank]
        if spare_twos:
            return 0, [WILD]
        extra_sets = [rank for rank in self.held if rank not in places]
        return min((self._points[r] * (counts[r] - 1), [r] * counts[r]) for r in extra_sets)
