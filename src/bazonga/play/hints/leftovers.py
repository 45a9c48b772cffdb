"""Once a contract's ranks are chosen: the cards that must stay, and the moves that lay the rest."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from attrs import frozen

from bazonga.cards.card import NATURAL_RANKS, WILD, Rank
from bazonga.cards.meld import MIN_SET, Meld
from bazonga.cards.rank_counts import RankCounts, by_rank
from bazonga.play.hints.shortlist import RankChoice
from bazonga.play.moves import Move, go_down, lay_meld, lay_off
from bazonga.rules.contract import Shape, as_listed
from bazonga.rules.house_rules import Rules, copies_of_rank

_RANKS = by_rank({rank: rank for rank in Rank}, WILD)


@frozen
class RankValues:
    """What each rank is worth under some rules, in tables that are quick to look up."""

    points: tuple[int, ...]  # by rank
    dearest_first: tuple[Rank, ...]
    naturals: tuple[Rank, ...]  # the same, without the two
    copies: int  # of each rank, in the decks


@lru_cache(maxsize=32)
def values_of(rules: Rules) -> RankValues:
    """What the ranks are worth. Of equal points, the higher rank counts as the dearer."""
    points = by_rank(rules.points, 0)
    order = tuple(sorted(Rank, key=lambda rank: (points[rank], rank), reverse=True))
    naturals = tuple(rank for rank in order if rank in NATURAL_RANKS)
    return RankValues(points, order, naturals, copies_of_rank(rules))


def twos_on_table(table: Sequence[Meld]) -> dict[Rank, int]:
    """Each rank on the table, and how many twos its sets hold."""
    twos: dict[Rank, int] = {}
    for meld in table:
        twos[meld.rank] = twos.get(meld.rank, 0) + meld.wild_count
    return twos


class Leftovers:
    """Works out which cards stay in a hand. It sorts the hand once, for all the contracts tried."""

    held: list[Rank]
    on_table: dict[Rank, int]

    __slots__ = ("_counts", "_pairs", "_points", "_rules", "_singles", "_twos", "held", "on_table")

    def __init__(
        self, counts: RankCounts, table: Sequence[Meld], rules: Rules, values: RankValues
    ) -> None:
        on_table = twos_on_table(table)
        twos = counts[WILD]
        held = []
        singles = []
        pairs = []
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
        self._counts = counts
        self._points = values.points
        self._rules = rules
        self._twos = twos
        self._singles = singles
        self._pairs = pairs

    def after(self, choice: RankChoice) -> tuple[int, list[Rank]]:
        """The fewest points that can be left with this contract, and the cards that are not laid.

        The first of those cards is the discard.
        """
        twos = self._twos
        singles = self._singles
        pairs = self._pairs
        points = self._points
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
        min_naturals = self._rules.min_naturals
        best = None
        most_singles = min(twos // 2, len(singles)) if min_naturals <= 1 else 0
        for singles_laid in range(most_singles + 1):
            pairs_laid = twos - 2 * singles_laid if min_naturals <= 2 else 0
            kept = singles[singles_laid:] + pairs[pairs_laid:] * 2
            if kept:
                kept.sort(key=points.__getitem__, reverse=True)
                left = -points[kept[0]]
                for rank in kept:
                    left += points[rank]
                if best is None or left < best[0]:
                    best = left, kept
        return best or self._keeping_a_discard(choice, twos - len(pairs))

    def _keeping_a_discard(self, choice: RankChoice, spare_twos: int) -> tuple[int, list[Rank]]:
        """If every card could be laid, one must still be kept for the discard.

        It is a card that no set needs. If there is none, the cheapest extra set stays in the hand.
        """
        counts = self._counts
        places = self.on_table.copy()
        for rank, group in choice.items():
            places[rank] = places.get(rank, 0) + group.size
        for rank in self.held:
            if counts[rank] > places.get(rank, MIN_SET):
                return 0, [rank]
        if spare_twos:
            return 0, [WILD]
        extra_sets = [rank for rank in self.held if rank not in places]
        return min(
            (self._points[rank] * (counts[rank] - 1), [rank] * counts[rank]) for rank in extra_sets
        )


def laying_moves(
    hand: RankCounts,
    kept: Sequence[Rank],
    contract: list[Shape],
    table: Sequence[Meld],
    is_down: bool,
) -> list[Move]:
    """The moves that lay every card but those in ``kept``. They take only the twos they need."""
    counts = list(hand)  # what is still to lay; the twos are negative while some are to be taken
    for rank in kept:
        counts[rank] -= 1
    moves: list[Move] = []
    ranks = [meld.rank for meld in table]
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
    if counts[WILD] < 0:
        for target, meld in enumerate(table):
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
