"""What a player can work out from a view, as the numbers by which ``ExpertBot`` judges a hand.

Each is scaled to be about 1 at most, and capped where house rules could make it far larger.
"""

from __future__ import annotations

from operator import add, mul
from typing import NamedTuple, TypeAlias

from bazonga._rank_counts import RankCounts, rank_counts
from bazonga.buys import used_buys
from bazonga.card import NATURAL_RANKS, WILD, Rank
from bazonga.contract import shortfall
from bazonga.meld import MIN_SET
from bazonga.play.hints.laying import twos_on_table
from bazonga.play.hints.search import values_of
from bazonga.play.moves import Discard
from bazonga.play.referee.events import known_cards, turns_in
from bazonga.play.referee.position import PLAYING
from bazonga.play.referee.view import View
from bazonga.round_spec import RoundSpec

#: A rank, the cards held, the twos in its sets if it has any, whether it is the discard,
#: and whether the player is down.
Holding: TypeAlias = tuple[Rank, int, int | None, bool, bool]

_RANKS = tuple(Rank)
_NO_CONTRACT = [0.0] * 11


class Prospect(NamedTuple):
    """How things could stand when the player next has to wait."""

    counts: RankCounts  # the hand, by rank
    table: dict[Rank, int]  # the ranks on the table, and the twos in each
    is_down: bool
    buys_left: int
    discard: Rank | None = None  # None after a buy, whose unknown card is not in counts

    def holdings(self) -> list[Holding]:
        """The prospect rank by rank."""
        counts, table, is_down, _, discard = self
        return [(rank, counts[rank], table.get(rank), rank is discard, is_down) for rank in _RANKS]


class Outlook:
    """The cards not yet seen, what the others are after, and how near they are to going out."""

    def __init__(self, view: View) -> None:
        self.view, player = view, view.player or ""
        counts, table = rank_counts(view.hand), twos_on_table(view.table)
        self.now = Prospect(counts, table, player in view.table_owners, view.buys_left[player])
        values = values_of(view.rules)
        mean_points = sum(values.points) / len(_RANKS)
        self._weights = [points / mean_points for points in values.points]

        self._known = [0] * len(counts)
        for name, cards in known_cards(view.events).items():
            for card in cards if name != player else ():
                self._known[card.rank] += 1
        self._thrown: dict[str, list[Rank]] = {}
        for event in view.events:
            if isinstance(event.move, Discard) and event.player != player:
                self._thrown.setdefault(event.player, []).append(event.move.card.rank)
        for name in view.table_owners:
            self._thrown.pop(name, None)

        unseen = [values.copies - seen for seen in map(add, counts, self._known)]
        for card in view.discards:
            unseen[card.rank] -= 1
        for meld in view.table:
            unseen[WILD] -= meld.wild_count
            unseen[meld.rank] -= len(meld) - meld.wild_count
        total = max(1, sum(unseen[rank] for rank in _RANKS))
        #: The chance that the next card drawn has each rank.
        self.chance = [count / total for count in unseen]

    def describe_holding(self, holding: Holding) -> list[float]:
        """One rank: how much of it is held, how live it is, and who else may be collecting it."""
        rank, count, twos, is_discard, is_down = holding
        spurned = passed_over = 0
        for ranks in self._thrown.values():
            spurned += rank in ranks
            passed_over += ranks[-1] < rank
        return [
            count > 0,
            count > 1,
            count > 2,
            count > 3,
            count > 4,
            min(count, 8) / 4,
            self._weights[rank],
            self._weights[rank] * min(count, 8) / 3,
            min(self.chance[rank] * 10, 3),
            rank is WILD,
            twos is not None,
            min(twos or 0, 4) / 2,
            min(twos or 0, count, 4) / 2,
            is_discard,
            is_down,
            min(self._known[rank], 3),
            min(spurned, 4) / 2,
            min(passed_over, 4) / 2,
        ]

    def describe(self, prospect: Prospect) -> list[float]:
        """The prospect as a whole."""
        counts, table, is_down, buys_left, discard = prospect
        return [
            *(_NO_CONTRACT if is_down else self._contract(counts)),
            *self._hand(counts, table),
            len(table) / 8,
            sum(map(self.chance.__getitem__, table)) * 2,
            min(sum(table.values()), 8) / 4,
            min(buys_left, 6) / 3,
            buys_left > 0,
            buys_left > 1,
            buys_left > 2,
            discard is None,
        ]

    def _contract(self, counts: RankCounts) -> list[float]:
        """How far the contract is, and the three ranks that are likeliest to make it."""
        chance, view = self.chance, self.view
        needed = min(shortfall(counts, view.spec.sets, view.rules) or 0, 6)
        promise = list(map(add, counts, chance))
        ranks = sorted(NATURAL_RANKS, key=promise.__getitem__, reverse=True)[:3]
        return [
            1,
            needed / 3,
            needed == 0,
            needed == 1,
            needed == 2,
            *[min(counts[rank], 8) / 4 for rank in ranks],
            *[min(chance[rank] * 10, 3) for rank in ranks],
        ]

    def _hand(self, counts: RankCounts, table: dict[Rank, int]) -> list[float]:
        """What stands between the hand and going out, and what it would cost to be caught."""
        groups, to_take, twos = [0] * (MIN_SET + 1), 0, counts[WILD]
        for rank in NATURAL_RANKS:
            if count := counts[rank]:
                if rank in table:
                    to_take += min(count, table[rank])
                else:
                    groups[min(count, MIN_SET)] += 1
        twos_short = 2 * groups[1] + groups[2] - twos - to_take
        return [
            min(twos, 8) / 2,
            min(to_take, 8) / 2,
            groups[1] / 4,
            groups[2] / 3,
            groups[3] / 2,
            min(sum(counts), 24) / 12,
            min(sum(map(mul, counts, self._weights)), 24) / 10,
            max(0, twos_short) / 8,
            twos_short <= 0,
            twos_short <= 1,
            twos_short <= 2,
        ]


def describe_scene(view: View) -> list[float]:
    """What no move changes: the danger from the others, their habits, and the stage of the game."""
    seat, rules = view.players.index(view.player or ""), view.rules
    others = view.players[seat + 1 :] + view.players[:seat]
    if view.phase is PLAYING:
        first = others
    else:
        first = others[others.index(view.turn) :] if view.turn in others else ()
    down = {name: view.hand_sizes[name] for name in others if name in view.table_owners}
    waiting = [name for name in others if name not in down]
    bought = sum(used_buys(view.buys_left[name], rules) for name in others) / len(others)
    laps, sets = turns_in(view.events) / len(view.players), view.spec.sets
    return [
        min(len(others), 8) / 4,
        min(len(first), 8) / 4,
        min(len(down), 6) / 3,
        min(sum(1 / size for size in down.values()), 3),
        min(sum(size == 1 for size in down.values()), 4) / 2,
        min(sum(1 / down[name] for name in first if name in down), 3),
        min(sum(view.hand_sizes[name] - rules.hand_size for name in waiting), 24) / 8,
        min(sum(min(view.buys_left[name], 2) for name in waiting), 12) / 6,
        min(bought, 6) / 4,
        not bought and bool(view.results),
        min(laps, 15) / 6,
        min(laps, 3) / 3,
        min(view.draw_pile_size, 90) / 60,
        len(sets) > 1,
        min(sum(sets), 12) / 10,
        min(sets[-1], 7) / 3 - 1,
        min(sum(map(_difficulty, rules.rounds[view.round_number :])), 12) / 10,
        view.round_number == len(rules.rounds),
    ]


def _difficulty(spec: RoundSpec) -> float:
    """Roughly how many buys a contract could use."""
    return max(0.0, spec.sets[-1] + sum(spec.sets) / 2 - 5.5)
