"""The ranks worth giving to a contract's sets, where there are too many ways to try them all.

Six sets can be given ranks in millions of ways. Both searches here take the ranks one at a time.
A search's *state* is all that the later ranks depend on, so of the choices that reach the same
state it keeps only the best. ``test_a_shortlist_holds_the_best_of_all_choices`` compares the
searches with trying every choice.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga.cards.card import WILD, Rank
from bazonga.cards.meld import MIN_SET
from bazonga.cards.rank_counts import RankCounts
from bazonga.rules.contract import Group, first_groups
from bazonga.rules.house_rules import Rules

#: A choice of ranks for a contract: for each rank, the group of sets that is made of it.
RankChoice: TypeAlias = dict[Rank, Group]

_Sizes: TypeAlias = tuple[int, ...]


class _ExtrasState(NamedTuple):
    """What the rest of a turn depends on, apart from the twos that the contract uses."""

    open_sets: _Sizes  # the sets that have no rank yet
    twos_to_take: int  # from the table, by laying cards off
    has_spare_card: bool  # one that no set needs, and so can be the discard
    short_ranks: tuple[int, ...]  # how many single cards, pairs and triples the contract uses


def choices_before_extras(
    counts: RankCounts,
    sets: _Sizes,
    on_table: Mapping[Rank, int],
    dearest_first: Sequence[Rank],
    rules: Rules,
) -> list[RankChoice]:
    """A few choices that include the best one, for a turn that may go on after the contract."""
    # For each state, the fewest twos that reach it, and the choice that does so.
    best: dict[_ExtrasState, tuple[int, RankChoice]]
    best = {_ExtrasState(sets, 0, False, (0, 0, 0)): (0, {})}
    short_seen = [0] * MIN_SET  # the single cards, pairs and triples among the ranks so far
    for rank in dearest_first:
        held = counts[rank]
        table_twos = on_table.get(rank, 0)
        is_short = 0 < held <= MIN_SET and rank not in on_table
        earlier = best
        best = {}
        for (open_sets, to_take, has_spare, short), (twos, choice) in earlier.items():
            # The rank may stay out of the contract.
            has_more = has_spare or held > on_table.get(rank, MIN_SET)
            state = _ExtrasState(open_sets, to_take + min(held, table_twos), has_more, short)
            if state not in best or twos < best[state][0]:
                best[state] = twos, choice
            if is_short:
                # Short ranks of one length differ only in their points, so the dearest go first.
                if short[held - 1] != short_seen[held - 1]:
                    continue
                short = (*short[: held - 1], short[held - 1] + 1, *short[held:])
            for group, others in _groups(open_sets, rules):
                extra = held - group.size
                needed = twos if extra > 0 else twos - extra
                if held >= group.floor and needed <= counts[WILD]:
                    taken = min(extra, table_twos) if extra > 0 else 0
                    has_more = has_spare or extra > table_twos
                    state = _ExtrasState(others, to_take + taken, has_more, short)
                    if state not in best or needed < best[state][0]:
                        best[state] = needed, {**choice, rank: group}
        if is_short:
            short_seen[held - 1] += 1
    return [choice for state, (_, choice) in best.items() if not state.open_sets]


class _DiscardState(NamedTuple):
    """What the later ranks depend on, where only a discard may follow the contract."""

    open_sets: _Sizes  # the sets that have no rank yet
    twos_used: int  # in the other sets
    has_discard: bool  # whether a natural card has been chosen as the discard


# The fields of a _DiscardState. The search tries far more states than it goes on from, and it would
# take a fifth longer if it made a named tuple for each.
_DiscardKey: TypeAlias = tuple[_Sizes, int, bool]


def choices_before_discard(
    counts: RankCounts, sets: _Sizes, cheapest_first: Sequence[Rank], rules: Rules
) -> list[tuple[Rank, RankChoice]]:
    """A few discards and choices that include the best pair, where only a discard may follow."""
    # For each state, the most points of natural cards that can be shed on the way to it, and the
    # discard and the choice that do so. The discard is a two until another is chosen.
    best: dict[_DiscardKey, tuple[int, Rank, RankChoice]]
    best = {_DiscardState(sets, 0, False): (0, WILD, {})}
    for rank in cheapest_first:
        earlier = best
        best = best.copy()
        points = rules.points[rank]
        for key, (shed, discard, choice) in earlier.items():
            before = _DiscardState(*key)
            for after, cards, group in _uses(before, counts[rank], counts[WILD], sets, rules):
                total = shed + points * cards
                known = best.get(after)
                if known is None or total > known[0]:
                    *_, has_discard = after
                    is_discard = has_discard and not before.has_discard
                    chosen = {**choice, rank: group} if group else choice
                    best[after] = total, rank if is_discard else discard, chosen
    return [
        (discard, choice)
        for (open_sets, twos_used, has_discard), (_, discard, choice) in best.items()
        if not open_sets and (has_discard or twos_used < counts[WILD])
    ]


def _uses(
    before: _DiscardState, held: int, twos_held: int, sets: _Sizes, rules: Rules
) -> Iterator[tuple[_DiscardKey, int, Group | None]]:
    """Each way to use the cards of a rank: the next state, the cards shed, and the group made."""
    open_sets, twos, has_discard = before
    spare_twos = twos_held - twos
    # Twos in place of naturals do most for the cheapest ranks. So a rank gets more twos than it
    # needs only if the ranks before it are as full of twos as they may be.
    room = sum(sets) - sum(open_sets) - rules.min_naturals * (len(sets) - len(open_sets))
    may_swap = twos == room and not rules.oversize_contract
    may_discard = held and not has_discard
    for discarded in (0, 1) if may_discard else (0,):
        if discarded:
            has_discard = True
            yield (open_sets, twos, has_discard), 1, None
        left = held - discarded
        for group, others in _groups(open_sets, rules):
            size = group.size
            if left < group.floor or left + spare_twos < size:
                continue
            most = left if left < size else size
            least = max(group.floor, size - spare_twos) if may_swap else most
            for naturals in range(least, most + 1):
                laid = left if rules.oversize_contract else naturals
                yield (others, twos + size - naturals, has_discard), laid + discarded, group


def _groups(sets: _Sizes, rules: Rules) -> Sequence[tuple[Group, _Sizes]]:
    return first_groups(sets, rules.min_naturals, rules.distinct_contract_ranks)
