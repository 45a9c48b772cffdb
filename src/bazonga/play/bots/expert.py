"""The strongest bot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bazonga.card import WILD, Rank
from bazonga.meld import Meld
from bazonga.play.bots.network import expected_leads
from bazonga.play.bots.outlook import Outlook, Prospect
from bazonga.play.bots.simple import laying_plan
from bazonga.play.hints.laying import twos_on_table
from bazonga.play.moves import DISCARDS, GoDown, LayMeld, LayOff, Move
from bazonga.play.referee.view import View

_MOST_LAYINGS = 3  # those that keep the most twos; it bounds the time of a decision


class ExpertBot:
    """Goes out as soon as it can, and otherwise takes the move with the best prospects.

    It judges them by the cards not yet seen, what the others have bought, and the danger of
    someone going out, with weights learned from play.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Whether the discard and an unknown card are worth a buy."""
        if not view.can_buy:
            return False
        rank = view.discards[-1].rank
        if not (view.hand.count(rank) or rank is WILD or rank in twos_on_table(view.table)):
            return False
        outlook = Outlook(view)
        now = outlook.now
        bought = _gaining(now._replace(buys_left=now.buys_left - 1), rank, 1)
        return self._best(outlook, [now._replace(discard=rank), bought]) == 1

    def choose(self, view: View) -> Move:
        """The next move."""
        if plan := laying_plan(view):
            may_wait = view.rules.extras_on_going_down and not view.rules.bazonga_penalty
            if plan.goes_out or not (view.player in view.down or may_wait):
                return plan.moves[0]
            offs = [m for m in view.legal_moves if isinstance(m, LayOff) and not m.card.is_wild]
            if offs:
                return max(offs, key=lambda move: move.take_two)
        outlook = Outlook(view)
        options = list(_discards(outlook.now))
        for move, prospect in _layings(outlook):
            options += [(move, ending) for _, ending in _discards(prospect)]
        return options[self._best(outlook, [prospect for _, prospect in options])][0]

    def _best(self, outlook: Outlook, prospects: list[Prospect]) -> int:
        leads = expected_leads(outlook, prospects)
        return leads.index(max(leads))


def _gaining(prospect: Prospect, rank: Rank, cards: int) -> Prospect:
    return Prospect(prospect.counts.plus(rank, cards), *prospect[1:])


def _layings(outlook: Outlook) -> Iterator[tuple[Move, Prospect]]:
    """The contracts, extra sets and lay-off of a two that are worth a thought."""
    view, now = outlook.view, outlook.now
    thrifty = []
    for move in view.legal_moves:
        if isinstance(move, GoDown | LayMeld):
            melds = move.melds if isinstance(move, GoDown) else (move.meld,)
            if prospect := _after_laying(now, melds):
                thrifty.append((move, prospect))
    yield from sorted(thrifty, key=lambda option: -option[1].counts[WILD])[:_MOST_LAYINGS]

    # A two is safest on the set that the others are least likely to hold a card for.
    if offs := [move for move in view.legal_moves if isinstance(move, LayOff)]:
        safest = min(offs, key=lambda move: outlook.chance[view.table[move.target].rank])
        rank = view.table[safest.target].rank
        table = {**now.table, rank: now.table[rank] + 1}
        yield safest, _gaining(now, WILD, -1)._replace(table=table)


def _after_laying(now: Prospect, melds: Sequence[Meld]) -> Prospect | None:
    """With these sets laid and then all that goes on the table; ``None`` if they waste a two."""
    counts, table = now.counts.copy(), now.table.copy()
    for meld in melds:
        counts[WILD] -= meld.wild_count
        counts[meld.rank] -= len(meld) - meld.wild_count
        table[meld.rank] = table.get(meld.rank, 0) + meld.wild_count
    if any(meld.wild_count and counts[meld.rank] for meld in melds):
        return None
    for rank, twos in table.items():
        taken = min(counts[rank], twos)
        counts[WILD] += taken
        counts[rank], table[rank] = 0, twos - taken
    return Prospect(counts, table, True, now.buys_left)


def _discards(prospect: Prospect) -> Iterator[tuple[Move, Prospect]]:
    for rank in Rank:
        if prospect.counts[rank]:
            yield DISCARDS[rank], _gaining(prospect, rank, -1)._replace(discard=rank)
