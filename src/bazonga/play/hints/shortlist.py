"""The ranks worth giving to a contract's sets, where there are too many ways to try them all.

Six sets can be given ranks in millions of ways. Both searches here take the ranks one at a time,
and of the choices that would leave the same problem for the later ranks, they keep only the best.
``test_a_shortlist_holds_the_best_of_all_choices`` compares them with trying every choice.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from bazonga._rank_counts import RankCounts
from bazonga.card import WILD, Rank
from bazonga.contract import Group, first_groups
from bazonga.meld import MIN_SET
from bazonga.rules import Rules

#: Each group of the contract's sets, by the rank that it is given.
Choice: TypeAlias = dict[Rank, Group]

_Sets: TypeAlias = tuple[int, ...]


# All that the rest of a turn depends on, apart from the twos that the contract needs: the sets
# that have no rank yet, the twos that can be taken from the table, whether some rank has a card
# that no set needs, and how many single cards, pairs and triples were chosen.
_Outlook: TypeAlias = tuple[_Sets, int, bool, tuple[int, ...]]


def choices_before_extras(
    counts: RankCounts,
    sets: _Sets,
    on_table: Mapping[Rank, int],
    dearest_first: Sequence[Rank],
    rules: Rules,
) -> list[Choice]:
    """Choices among which is the best one, for a turn that may go on after the contract."""
    best: dict[_Outlook, tuple[int, Choice]] = {(sets, 0, False, (0, 0, 0)): (0, {})}
    passed = [0] * MIN_SET  # the single cards, pairs and triples so far
    for rank in dearest_first:
        held, table = counts[rank], on_table.get(rank, 0)
        is_small = 0 < held <= MIN_SET and rank not in on_table
        earlier, best = best, {}
        for (rest, taken, spare, small), (twos, choice) in earlier.items():
            left_over = held > on_table.get(rank, MIN_SET)
            options = [((rest, taken + min(held, table), spare or left_over, small), twos, choice)]
            # Small ranks of one length differ only in their points, so the dearest go first.
            if not is_small or small[held - 1] == passed[held - 1]:
                if is_small:
                    small = (*small[: held - 1], small[held - 1] + 1, *small[held:])
                for group, others in _groups(rest, rules):
                    over = held - group.size
                    needed = twos - min(over, 0)
                    if held >= group.floor and needed <= counts[WILD]:
                        gain = min(max(over, 0), table)
                        after = others, taken + gain, spare or over > table, small
                        options.append((after, needed, {**choice, rank: group}))
            for after, needed, chosen in options:
                if after not in best or needed < best[after][0]:
                    best[after] = needed, chosen
        if is_small:
            passed[held - 1] += 1
    return [choice for (rest, *_), (_, choice) in best.items() if not rest]


def choices_before_discard(
    counts: RankCounts, sets: _Sets, cheapest_first: Sequence[Rank], rules: Rules
) -> list[tuple[Rank, Choice]]:
    """Discards and choices among which is the best pair, where only a discard may follow."""
    points, all_twos = rules.points, counts[WILD]
    # By the sets without a rank, the twos in the others, and whether the discard is settled:
    # the natural points shed, the discard, and the choice.
    best: dict[tuple[_Sets, int, bool], tuple[int, Rank, Choice]] = {
        (sets, 0, False): (0, WILD, {})
    }
    for rank in cheapest_first:
        held, value = counts[rank], points[rank]
        earlier, best = best, best.copy()
        for (rest, twos, is_settled), (shed, discard, choice) in earlier.items():
            # Twos in place of naturals do most for the cheapest ranks, so a rank has more than it
            # needs only if those before it are as full of twos as they may be.
            room = sum(sets) - sum(rest) - rules.min_naturals * (len(sets) - len(rest))
            may_swap = twos == room and not rules.oversize_contract
            for gone in (0,) if is_settled or not held else (0, 1):
                settled, left = is_settled or bool(gone), held - gone
                options: list[tuple[tuple[_Sets, int, bool], int, Group | None]] = []
                if gone:
                    options.append(((rest, twos, settled), shed + value, None))
                for group, others in _groups(rest, rules):
                    most = min(left, group.size)
                    least = max(group.floor, group.size - all_twos + twos, 0 if may_swap else most)
                    for naturals in range(least, most + 1):
                        laid = left if rules.oversize_contract else naturals
                        after = others, twos + group.size - naturals, settled
                        options.append((after, shed + value * (laid + gone), group))
                for after, total, taken in options:
                    if after not in best or total > best[after][0]:
                        chosen = {**choice, rank: taken} if taken else choice
                        best[after] = total, rank if gone else discard, chosen
    return [
        (discard, choice)
        for (rest, twos, is_settled), (_, discard, choice) in best.items()
        if not rest and (is_settled or twos < all_twos)  # or else a two is the discard
    ]


def _groups(sets: _Sets, rules: Rules) -> Sequence[tuple[Group, _Sets]]:
    return first_groups(sets, rules.min_naturals, rules.distinct_contract_ranks)
