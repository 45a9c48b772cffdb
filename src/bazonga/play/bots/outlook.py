"""What a player can work out from a view, as the inputs of ``ExpertBot``'s network.

There are three kinds of input: those for the scene, those for each rank, and those for a whole
prospect. Each is scaled to be about 1 at most, and capped where house rules could make it far
larger. The weights are fitted to these exact numbers. If you change what an input means, rename it
and train the network again.
"""

from __future__ import annotations

from operator import add, mul

from bazonga.cards.card import NATURAL_RANKS, WILD, Rank
from bazonga.cards.hand import cards_of
from bazonga.cards.meld import MIN_SET
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.bots.prospects import RANKS, Holding, Prospect
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Discard
from bazonga.play.referee.events import known_codes, turns_in
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.rules.buys import used_buys
from bazonga.rules.contract import shortfall
from bazonga.rules.round_spec import RoundSpec

#: The scene is what no move of the player's can change.
SCENE_INPUTS = (
    *("rivals", "rivals_to_play_first", "rivals_down", "danger", "rivals_with_one_card"),
    *("danger_from_first", "rivals_bought_cards", "rivals_buys_left", "rivals_buys_used"),
    *("rivals_never_buy", "laps", "early_laps", "draw_pile", "several_sets", "contract_cards"),
    *("largest_set", "difficulty_to_come", "is_last_round"),
)
RANK_INPUTS = (
    *("holds_1", "holds_2", "holds_3", "holds_4", "holds_5", "held", "points_each", "points_held"),
    *("chance", "is_wild", "is_on_table", "twos_on_table", "twos_to_take", "is_discard", "is_down"),
    *("known_in_other_hands", "rivals_discarded_it", "rivals_last_discarded_lower"),
)
_CONTRACT_INPUTS = (
    *("is_not_down", "needed", "needs_0", "needs_1", "needs_2"),
    *("held_1st", "held_2nd", "held_3rd", "chance_1st", "chance_2nd", "chance_3rd"),
)
_HAND_INPUTS = (
    *("twos", "all_twos_to_take", "singles", "pairs", "sets", "cards", "points"),
    *("twos_short", "short_0", "short_1_at_most", "short_2_at_most"),
)
WHOLE_INPUTS = (
    *_CONTRACT_INPUTS,
    *_HAND_INPUTS,
    *("table_ranks", "table_chance", "table_twos"),
    *("buys_left", "has_1_buy", "has_2_buys", "has_3_buys", "has_bought"),
)

_NO_CONTRACT = [0.0] * len(_CONTRACT_INPUTS)


class Outlook:
    """The cards not yet seen, what the others are after, and how near they are to going out."""

    view: View
    now: Prospect
    mean_points: float
    chance: list[float]

    def __init__(self, view: View) -> None:
        self.view = view
        player = view.player or ""
        #: How things stand before any move.
        self.now = Prospect.of(view)
        counts = self.now.counts
        values = values_of(view.rules)
        #: What the average rank costs under these rules.
        self.mean_points = sum(values.points) / len(RANKS)
        # Each rank's points, as a multiple of that average.
        self._weights = [points / self.mean_points for points in values.points]

        # The cards of each rank that the others are known to hold.
        self._known = [0] * len(counts)
        for name, codes in known_codes(view.events).items():
            if name != player:
                for card in cards_of(codes):
                    self._known[card.rank] += 1
        # The ranks that each rival has discarded, for the rivals who are not down.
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
        #: How many cards of each rank are neither in sight nor known to be in another hand.
        self.unseen = unseen
        total = max(1, sum(unseen[rank] for rank in RANKS))
        #: The chance that the next card drawn has each rank.
        self.chance = [count / total for count in unseen]

    def rank_inputs(self, holding: Holding) -> list[float]:
        """The ``RANK_INPUTS``: what is held of a rank, what is unseen, and who else wants it."""
        rank, count, twos, is_discard, is_down = holding
        discarded_it = 0
        discarded_lower = 0
        for ranks in self._thrown.values():
            discarded_it += rank in ranks
            discarded_lower += ranks[-1] < rank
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
            min(discarded_it, 4) / 2,
            min(discarded_lower, 4) / 2,
        ]

    def whole_inputs(self, prospect: Prospect) -> list[float]:
        """The ``WHOLE_INPUTS``: the contract, the hand, the table and the buys of a prospect."""
        counts, table, is_down, buys_left, discard = prospect
        return [
            *(_NO_CONTRACT if is_down else self._contract_inputs(counts)),
            *self._hand_inputs(counts, table),
            len(table) / 8,
            sum(map(self.chance.__getitem__, table)) * 2,
            min(sum(table.values()), 8) / 4,
            min(buys_left, 6) / 3,
            buys_left > 0,
            buys_left > 1,
            buys_left > 2,
            discard is None,
        ]

    def _contract_inputs(self, counts: RankCounts) -> list[float]:
        """The cards that the contract still needs, and the three ranks most likely to make it."""
        chance = self.chance
        view = self.view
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

    def _hand_inputs(self, counts: RankCounts, table: dict[Rank, int]) -> list[float]:
        """What stands between the hand and going out, and what it would cost to be caught."""
        groups = [0] * (MIN_SET + 1)
        to_take = 0
        twos = counts[WILD]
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


def scene_inputs(view: View) -> list[float]:
    """The ``SCENE_INPUTS``: the danger from the others, their habits, the stage of the game."""
    seat = view.players.index(view.player or "")
    rules = view.rules
    others = view.players[seat + 1 :] + view.players[:seat]
    # The rivals who have a turn before the player's next one.
    if view.phase is Phase.PLAY:
        first = others
    else:
        first = others[others.index(view.turn) :] if view.turn in others else ()
    down = {name: view.hand_sizes[name] for name in others if name in view.table_owners}
    waiting = [name for name in others if name not in down]
    bought = sum(used_buys(view.buys_left[name], rules) for name in others) / len(others)
    laps = turns_in(view.events) / len(view.players)
    sets = view.spec.sets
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
    """Roughly how many buys a player could put to use for this contract."""
    return max(0.0, spec.sets[-1] + sum(spec.sets) / 2 - 5.5)
