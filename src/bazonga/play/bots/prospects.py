"""The choices that ``ExpertBot`` weighs, each with its *prospect*: where it leaves the player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bazonga.cards.card import WILD, Rank
from bazonga.cards.meld import Meld
from bazonga.cards.rank_counts import RankCounts, rank_counts
from bazonga.play.hints.leftovers import twos_on_table
from bazonga.play.moves import DISCARDS, GoDown, LayMeld, LayOff, Move, melds_of
from bazonga.play.referee.view import View

#: A prospect's facts about one rank: the rank, the cards of it in the hand, the twos in its sets on
#: the table (``None`` if it has no set), whether it is the discard, and whether the player is down.
Holding: TypeAlias = tuple[Rank, int, int | None, bool, bool]

RANKS = tuple(Rank)
_MOST_LAYINGS = 3  # only so many ways to lay a set are weighed, to bound the time of a decision


class Prospect(NamedTuple):
    """The player's hand, the table and the buys, as they could be at the end of a turn or a buy."""

    counts: RankCounts  # the hand, by rank
    table: dict[Rank, int]  # the ranks on the table, and the twos in each
    is_down: bool
    buys_left: int
    discard: Rank | None = None  # None after a buy, whose unknown card is not in counts

    @classmethod
    def of(cls, view: View) -> Prospect:
        """How things stand now for the view's player."""
        player = view.player or ""
        counts = rank_counts(view.hand)
        table = twos_on_table(view.table)
        return cls(counts, table, player in view.table_owners, view.buys_left[player])

    def holdings(self) -> list[Holding]:
        """The prospect's facts about each rank, in order."""
        counts, table, is_down, _, discard = self
        return [(rank, counts[rank], table.get(rank), rank is discard, is_down) for rank in RANKS]

    def after_discard(self, rank: Rank) -> Prospect:
        """The prospect once a card of this rank is discarded."""
        return Prospect(self.counts.plus(rank, -1), self.table, self.is_down, self.buys_left, rank)


def pass_or_buy(now: Prospect, offered: Rank) -> list[Prospect]:
    """The prospect if the discard is let go, and the one if it is bought."""
    bought = now._replace(counts=now.counts.plus(offered, 1), buys_left=now.buys_left - 1)
    return [now._replace(discard=offered), bought]


def moves_to_weigh(
    view: View, now: Prospect, chance: Sequence[float]
) -> list[tuple[Move, Prospect]]:
    """The possible next moves. A laying is listed once for each discard that could follow it."""
    choices = discards(now)
    for move, laid in layings(view, now, chance):
        choices += [(move, ending) for _, ending in discards(laid)]
    return choices


def discards(prospect: Prospect) -> list[tuple[Move, Prospect]]:
    """Each discard, lowest first, with the prospect after it."""
    held = [rank for rank in RANKS if prospect.counts[rank]]
    return [(DISCARDS[rank], prospect.after_discard(rank)) for rank in held]


def layings(view: View, now: Prospect, chance: Sequence[float]) -> Iterator[tuple[Move, Prospect]]:
    """The few contracts or extra sets that use the fewest twos, and the safest lay-off of a two.

    The player must already have laid off every natural card that fits the table. ``chance`` gives
    the chance of drawing each rank. The prospects are those before the discard.
    """
    thrifty = []
    for move in view.legal_moves:
        if isinstance(move, GoDown | LayMeld):
            prospect = _after_laying(now, melds_of(move))
            if prospect:
                thrifty.append((move, prospect))
    yield from sorted(thrifty, key=lambda option: -option[1].counts[WILD])[:_MOST_LAYINGS]

    # A two is safest on the set that the others are least likely to hold a card for.
    if offs := [move for move in view.legal_moves if isinstance(move, LayOff)]:
        safest = min(offs, key=lambda move: chance[view.table[move.target].rank])
        rank = view.table[safest.target].rank
        table = {**now.table, rank: now.table[rank] + 1}
        yield safest, now._replace(counts=now.counts.plus(WILD, -1), table=table)


def _after_laying(now: Prospect, melds: Sequence[Meld]) -> Prospect | None:
    """The prospect once these sets are laid, and every natural card that fits is laid off.

    It is ``None`` if a set uses a two where the hand has a natural card for that place.
    """
    counts = now.counts.copy()
    table = now.table.copy()
    for meld in melds:
        counts[WILD] -= meld.wild_count
        counts[meld.rank] -= len(meld) - meld.wild_count
        table[meld.rank] = table.get(meld.rank, 0) + meld.wild_count
    if any(meld.wild_count and counts[meld.rank] for meld in melds):
        return None
    for rank, twos in table.items():
        taken = min(counts[rank], twos)
        counts[WILD] += taken
        counts[rank] = 0
        table[rank] = twos - taken
    return Prospect(counts, table, True, now.buys_left)
