"""The strongest bot."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga.card import WILD, Rank
from bazonga.meld import MIN_SET
from bazonga.play.bots import can_lay
from bazonga.play.hints import best_play
from bazonga.play.moves import DISCARDS, LayMeld, LayOff, Move
from bazonga.play.network import expected_lead
from bazonga.play.outlook import Outlook, Prospect
from bazonga.play.view import View

_HOPELESS = 3.0  # points that the unknown card of a buy never makes up for


class ExpertBot:
    """Goes down and out as soon as it can, and otherwise takes the move with the best prospects.

    It judges them by the cards not yet seen, what the others have bought, and the danger of
    someone going out, with weights learned from play.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Whether the discard and an unknown card are worth a buy."""
        if not view.can_buy:
            return False
        outlook, rank = Outlook(view), view.discards[-1].rank
        now = outlook.now
        if not (now.counts[rank] or rank is WILD or rank in now.table):
            return False
        bought = _gaining(now._replace(buys_left=now.buys_left - 1), rank, 1)
        without = self._worth(outlook, now)
        if self._worth(outlook, bought) < without - _HOPELESS:
            return False
        return without < sum(
            outlook.chance[drawn] * self._worth(outlook, _gaining(bought, drawn, 1))
            for drawn in Rank
            if outlook.chance[drawn]
        )

    def choose(self, view: View) -> Move:
        """The next move."""
        if can_lay(view):
            is_down = view.player in view.down
            plan = best_play(view.hand, view.spec, view.table, is_down, view.rules)
            if plan.goes_out or not is_down:
                return plan.moves[0]
            offs = [m for m in view.legal_moves if isinstance(m, LayOff) and not m.card.is_wild]
            if offs:
                return max(offs, key=lambda move: move.take_two)
        outlook = Outlook(view)
        return self._pick(outlook, list(_options(outlook)))[0]

    def _pick(
        self, outlook: Outlook, options: list[tuple[Move, Prospect]]
    ) -> tuple[Move, Prospect]:
        return max(options, key=lambda option: self._worth(outlook, option[1]))

    def _worth(self, outlook: Outlook, prospect: Prospect) -> float:
        return expected_lead(outlook.describe(prospect))


def _gaining(prospect: Prospect, rank: Rank, cards: int) -> Prospect:
    counts = prospect.counts.copy()
    counts[rank] += cards
    return Prospect(counts, *prospect[1:])


def _options(outlook: Outlook) -> Iterator[tuple[Move, Prospect]]:
    """Each move worth a thought, with each way that the turn could end straight after it."""
    view, now = outlook.view, outlook.now
    yield from _discards(now)
    after: dict[Move, Prospect] = {}
    for move in view.legal_moves:
        if isinstance(move, LayMeld):
            rank, twos = move.meld.rank, move.meld.wild_count
            if twos == max(0, MIN_SET - now.counts[rank]) < MIN_SET:
                rest = _gaining(_gaining(now, rank, -now.counts[rank]), WILD, -twos)
                after[move] = rest._replace(table={**now.table, rank: twos})
    # A two is safest on the set that the others are least likely to hold a card for.
    if offs := [move for move in view.legal_moves if isinstance(move, LayOff)]:
        safest = min(offs, key=lambda move: outlook.chance[view.table[move.target].rank])
        rank = view.table[safest.target].rank
        table = {**now.table, rank: now.table[rank] + 1}
        after[safest] = _gaining(now, WILD, -1)._replace(table=table)
    for move, prospect in after.items():
        yield from ((move, ending) for _, ending in _discards(prospect))


def _discards(prospect: Prospect) -> Iterator[tuple[Move, Prospect]]:
    for rank in Rank:
        if prospect.counts[rank]:
            yield DISCARDS[rank], _gaining(prospect, rank, -1)._replace(discard=rank)
