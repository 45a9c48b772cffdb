"""What a player can work out from a view, as the numbers by which ``ExpertBot`` judges a hand."""

from __future__ import annotations

from itertools import combinations, permutations
from operator import mul
from typing import NamedTuple

from bazonga.card import NATURAL_RANKS, WILD, Rank
from bazonga.contract import layouts, shortfall
from bazonga.hand import rank_counts
from bazonga.meld import MIN_SET
from bazonga.play.events import known_cards, turns_in
from bazonga.play.hints import values_of
from bazonga.play.laying import twos_on_table
from bazonga.play.position import PLAYING
from bazonga.play.view import View
from bazonga.round_spec import RoundSpec

_NO_CONTRACT = [0.0] * 12


class Prospect(NamedTuple):
    """How things could stand when the player next has to wait."""

    counts: list[int]  # the hand, by rank
    table: dict[Rank, int]  # the ranks on the table, and the twos in each
    is_down: bool
    buys_left: int
    discard: Rank | None = None


class Outlook:
    """The cards not yet seen, what the others are after, and how near they are to going out."""

    def __init__(self, view: View) -> None:
        self.view, player = view, view.player or ""
        counts, table = rank_counts(view.hand), twos_on_table(view.table)
        self.now = Prospect(counts, table, player in view.table_owners, view.buys_left[player])
        values = values_of(view.rules)
        mean_points = sum(values.points) / len(Rank)
        self._weights = [points / mean_points for points in values.points]

        unseen = [values.copies - count for count in counts]
        for card in view.discards:
            unseen[card.rank] -= 1
        for meld in view.table:
            unseen[WILD] -= meld.wild_count
            unseen[meld.rank] -= len(meld) - meld.wild_count
        self._unsold = {card.rank for card in view.discards}
        self._wanted: set[Rank] = set()
        for name, cards in known_cards(view.events).items():
            for card in cards if name != player else ():
                unseen[card.rank] -= 1
                if view.buys_left[name] and name not in view.table_owners:
                    self._wanted.add(card.rank)
        rivals = set(view.players).difference(view.table_owners, [player])
        self._buyers = sum(view.buys_left[name] > 0 for name in rivals) / 3
        total = max(1, sum(unseen[WILD:]))
        #: The chance that the next card drawn has each rank.
        self.chance = [count / total for count in unseen]
        self._others = _describe_others(view)

    def describe(self, prospect: Prospect) -> list[float]:
        """The prospect as numbers, each scaled to be about 1 at most."""
        counts, table, is_down, buys_left, discard = prospect
        contract = _NO_CONTRACT if is_down else self._contract(counts)
        return [
            *contract,
            *self._hand(counts, table),
            len(table) / 8,
            sum(map(self.chance.__getitem__, table)) * 2,
            sum(table.values()) / 4,
            self.chance[WILD] * 10,
            min(buys_left, 8) / 6,
            min(buys_left, 3) / 3,
            not buys_left,
            discard in self._wanted,
            self._buyers * (discard is not None and discard not in self._unsold),
            len(self._wanted.intersection(table)) / 2,
            0 if discard is None else self.chance[discard] * 10,
            discard is WILD,
            *self._others,
        ]

    def _contract(self, counts: list[int]) -> list[float]:
        """How far the contract is, and the three ranks that are likeliest to make it."""
        chance, view = self.chance, self.view
        needed = min(shortfall(counts, view.spec.sets, view.rules) or 0, 6)
        ranks = sorted(NATURAL_RANKS, key=lambda rank: counts[rank] + chance[rank], reverse=True)
        return [
            1,
            needed / 3,
            needed == 0,
            needed == 1,
            needed == 2,
            self._nearness(counts, ranks[:4]) if needed else 1,
            *[min(counts[rank], 8) / 4 for rank in ranks[:3]],
            *[chance[rank] * 10 for rank in ranks[:3]],
        ]

    def _nearness(self, counts: list[int], ranks: list[Rank]) -> float:
        """From 0 to 1, by the draws that the contract may take. Several ways beat one."""
        chance, speed = self.chance, 0.0
        for layout in layouts(self.view.spec.sets, self.view.rules)[:4]:
            ways = combinations if layout[0] == layout[-1] else permutations
            for chosen in ways(ranks, len(layout)):
                missing, useful = -counts[WILD], chance[WILD]
                for group, rank in zip(layout, chosen, strict=True):
                    if counts[rank] < group.size:
                        missing += group.size - counts[rank]
                        useful += chance[rank]
                speed += (useful / max(missing, 1)) ** 3
        return min(1.0, 3 * float(speed ** (1 / 3)))

    def _hand(self, counts: list[int], table: dict[Rank, int]) -> list[float]:
        """What stands between the hand and going out, and what it would cost to be caught."""
        chance, weights, twos = self.chance, self._weights, counts[WILD]
        groups, live = [0] * (MIN_SET + 1), [0.0] * (MIN_SET + 1)
        to_lay_off = to_take = 0
        loose_points = 0.0
        for rank in NATURAL_RANKS:
            if not (count := counts[rank]):
                continue
            if rank in table:
                to_lay_off += count
                to_take += min(count, table[rank])
            else:
                groups[min(count, MIN_SET)] += 1
                live[min(count, MIN_SET)] += chance[rank]
                loose_points += count * weights[rank] if count < MIN_SET else 0
        twos_short = 2 * groups[1] + groups[2] - twos - to_take
        return [
            twos / 2,
            to_take / 2,
            to_lay_off / 4,
            groups[1] / 4,
            groups[2] / 3,
            groups[3] / 2,
            live[1] * 3,
            live[2] * 5,
            sum(counts) / 12,
            sum(map(mul, counts, weights)) / 10,
            loose_points / 6,
            max(0, twos_short) / 8,
            twos_short <= 0,
            twos_short <= 2,
        ]


def _describe_others(view: View) -> list[float]:
    """The danger from the other players, and where the game stands."""
    seat = view.players.index(view.player or "")
    others = view.players[seat + 1 :] + view.players[:seat]
    if view.phase is PLAYING:
        first = others
    else:
        first = others[others.index(view.turn) :] if view.turn in others else ()
    down = {name: view.hand_sizes[name] for name in others if name in view.table_owners}
    waiting = [name for name in others if name not in down]
    laps = turns_in(view.events) / len(view.players)
    return [
        len(others) / 4,
        len(first) / 4,
        len(down) / 3,
        sum(1 / size for size in down.values()),
        sum(size == 1 for size in down.values()) / 2,
        sum(1 / down[name] for name in first if name in down),
        sum(view.hand_sizes[name] - view.rules.hand_size for name in waiting) / 8,
        sum(min(view.buys_left[name], 2) for name in waiting) / 6,
        min(laps, 12) / 6,
        min(sum(view.spec.sets), 12) / 10,
        min(view.spec.sets[-1], 7) / 3 - 1,
        min(sum(map(_difficulty, view.rules.rounds[view.round_number :])), 12) / 10,
        view.round_number == len(view.rules.rounds),
    ]


def _difficulty(spec: RoundSpec) -> float:
    """Roughly how many buys a contract could use."""
    return max(0.0, spec.sets[-1] + sum(spec.sets) / 2 - 5.5)
