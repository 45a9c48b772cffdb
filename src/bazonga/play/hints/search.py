"""The exact best play of a turn.

It needs no search move by move, because a set that is on the table takes any further card of
its rank and any two. Once the contract's ranks are chosen, all that is left to decide is which
pairs and single cards to make into sets with the spare twos.

That restates the rules of a turn as arithmetic on rank counts. The test
``test_the_best_play_equals_a_search_of_every_legal_move`` holds the two in step.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from bazonga._checks import require_type
from bazonga._rank_counts import RankCounts, by_rank, rank_counts
from bazonga.card import NATURAL_RANKS, WILD, Rank
from bazonga.contract import as_listed, group_shapes, layouts, may_have_contract
from bazonga.errors import enforce, refusal
from bazonga.hand import CardsLike, as_hand
from bazonga.meld import MIN_SET, Meld, as_meld, each_set
from bazonga.play.hints.laying import Shapes, laying_moves, twos_on_table
from bazonga.play.hints.shortlist import Choice, choices_before_discard, choices_before_extras
from bazonga.play.moves import DISCARDS, Move, go_down
from bazonga.round_spec import RoundSpec
from bazonga.rules import STANDARD, Rules, copies_of_rank
from bazonga.validators import copy_violations, spare_cards
from bazonga.verdict import Code

_MOST_TRIED = 1_000  # choices of ranks, beyond which a shortlist is the quicker way


@frozen
class Plan:
    """The rest of a turn."""

    #: The moves in order, without suits. The last one is the discard.
    moves: tuple[Move, ...]
    #: The points in hand after it.
    points_left: int

    @property
    def goes_out(self) -> bool:
        """Whether the plan leaves no card, and so ends the round."""
        return not self.points_left


class RankValues(NamedTuple):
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


def best_play(
    hand: CardsLike,
    spec: RoundSpec,
    table: Iterable[CardsLike] = (),
    is_down: bool = False,
    rules: Rules = STANDARD,
) -> Plan:
    """The play that leaves the fewest points in hand after the discard. ``hand`` has drawn.

    >>> plan = best_play("5 5 K K", ROUNDS[1], table=["5 5 5 2"], is_down=True)
    >>> [str(move) for move in plan.moves], plan.goes_out
    (['lay off 5 on 0 taking a two', 'lay 2 K K', 'discard 5'], True)

    Raises ``RuleError`` for an empty hand, or one with more of a rank than the decks hold.
    Whether the decks hold the very cards of the hand and the table is not checked:
    ``validate_hand`` does that.
    """
    hand, sets = as_hand(hand), require_type(spec, RoundSpec, "spec").sets
    melds = () if table == () else tuple(map(as_meld, each_set(table, "table")))
    counts, values = rank_counts(hand), values_of(require_type(rules, Rules, "rules"))
    if not 0 < max(counts) <= values.copies:
        enforce(copy_violations(hand, rules))
        raise refusal(Code.NO_DISCARD_LEFT, "The hand is empty, so it has no card to discard.")

    if require_type(is_down, bool, "is_down") and melds:
        left, kept = _fewest_left(counts, {}, twos_on_table(melds), rules, values)
        return Plan(_moves(counts, kept, [], melds, is_down), left)
    if is_down:
        sets = (MIN_SET,)  # with no set on the table, one must be laid before anything else
    if may_have_contract(counts, sets) and sum(sets) <= spare_cards(hand):
        if is_down or rules.extras_on_going_down:
            plan = _going_down(counts, sets, melds, is_down, rules, values)
        else:
            plan = min(_contracts_alone(counts, sets, rules), key=_points_left, default=None)
        if plan:
            return plan
    for rank in values.dearest_first:
        if counts[rank]:
            break
    return Plan((DISCARDS[rank],), counts.total_of(values.points) - values.points[rank])


def _points_left(plan: Plan) -> int:
    return plan.points_left


def _choices(
    counts: RankCounts, sets: tuple[int, ...], rules: Rules, values: RankValues
) -> list[Choice] | None:
    """Each way to give ranks to the sets for which the hand has the twos, unless there are many."""
    found: list[Choice] = []
    tried = 0
    for layout in layouts(sets, rules):
        partial: list[tuple[Choice, int, Rank]] = [({}, counts[WILD], WILD)]
        previous = None
        for group in layout:
            size, is_repeat, previous = group.size, group == previous, group
            least = max(group.floor, size - counts[WILD])
            ranks = [rank for rank in values.naturals if counts[rank] >= least]
            partial = [
                ({**choice, rank: group}, twos - max(0, size - counts[rank]), rank)
                for choice, twos, last in partial
                for rank in ranks
                if counts[rank] + twos >= size
                if rank not in choice and (rank > last or not is_repeat)
            ]
            if (tried := tried + 1 + len(partial)) > _MOST_TRIED:
                return None
        found += [choice for choice, _, _ in partial]
    return found


def _going_down(
    counts: RankCounts,
    sets: tuple[int, ...],
    table: Sequence[Meld],
    is_down: bool,
    rules: Rules,
    values: RankValues,
) -> Plan | None:
    """The best turn that starts with the contract."""
    on_table = twos_on_table(table)
    if sets[-1] == MIN_SET:
        # Sets of three are no different from extra sets. So if the best play of a player who is
        # down already starts with enough of them, no choice of ranks can beat it.
        left, kept = _fewest_left(counts, {}, on_table, rules, values)
        laid = [r for r in values.naturals if counts[r] and r not in kept and r not in on_table]
        laid.sort(key=counts.__getitem__, reverse=True)
        contract = [(r, n := min(counts[r], MIN_SET), MIN_SET - n) for r in laid[: len(sets)]]
        if len(contract) == len(sets) and sum([shape[2] for shape in contract]) <= counts[WILD]:
            return Plan(_moves(counts, kept, contract, table, is_down), left)

    choices = _choices(counts, sets, rules, values)
    if choices is None:
        choices = choices_before_extras(counts, sets, on_table, values.naturals, rules)
    if not choices:
        return None
    results = [_fewest_left(counts, choice, on_table, rules, values) for choice in choices]
    left, kept = min(results)
    contract = [
        shape
        for rank, group in choices[results.index((left, kept))].items()
        for shape in group_shapes(group, rank, min(counts[rank], group.size))
    ]
    return Plan(_moves(counts, kept, contract, table, is_down), left)


def _moves(
    counts: RankCounts, kept: list[Rank], contract: Shapes, table: Sequence[Meld], is_down: bool
) -> tuple[Move, ...]:
    return (*laying_moves(counts, kept, contract, table, is_down), DISCARDS[kept[0]])


def _fewest_left(
    counts: RankCounts, choice: Choice, on_table: dict[Rank, int], rules: Rules, values: RankValues
) -> tuple[int, list[Rank]]:
    """The fewest points left once this contract is laid, and the cards kept, the discard first."""
    # Each natural card saves a two: it fills a place in the contract, or takes one.
    places, twos, points = on_table.copy(), counts[WILD], values.points
    for rank, group in choice.items():
        places[rank] = places.get(rank, 0) + group.size
        twos -= group.size
    for rank, room in places.items():
        twos += min(counts[rank], room)
    singles, pairs = [], []
    for rank in values.naturals:
        if counts[rank] == 1 and rank not in places:
            singles.append(rank)
        elif counts[rank] == 2 and rank not in places:
            pairs.append(rank)

    # A pair needs one two, and a single card needs two.
    most_pairs = len(pairs) if rules.min_naturals <= 2 else 0
    most_singles = min(len(singles), twos // 2) if rules.min_naturals <= 1 else 0
    best = None
    for single_count in range(most_singles + 1):
        kept = singles[single_count:] + pairs[min(most_pairs, twos - 2 * single_count) :] * 2
        if kept:
            kept.sort(key=points.__getitem__, reverse=True)
            left = sum(map(points.__getitem__, kept[1:]))
            best = best if best and best[0] <= left else (left, kept)
    return best or _keep_a_discard(twos - len(pairs), counts, places, values)


def _keep_a_discard(
    spare_twos: int, counts: RankCounts, places: dict[Rank, int], values: RankValues
) -> tuple[int, list[Rank]]:
    """When every card could be laid: keep one that no set needs, or else the cheapest set."""
    for rank in values.naturals:
        if counts[rank] > places.get(rank, MIN_SET):
            return 0, [rank]
    if spare_twos:
        return 0, [WILD]
    extra_sets = [rank for rank in values.naturals if counts[rank] and rank not in places]
    return min((values.points[r] * (counts[r] - 1), [r] * counts[r]) for r in extra_sets)


def _contracts_alone(counts: RankCounts, sets: tuple[int, ...], rules: Rules) -> Iterator[Plan]:
    """The best turn for each discard and choice of ranks, where no extras follow going down."""
    values = values_of(rules)
    for discard, choice in _discards_and_choices(counts, sets, rules, values):
        rest = counts.plus(discard, -1)
        shapes = _fullest(choice, rest, rules, values)
        laid = sum(n * values.points[r] + twos * values.points[WILD] for r, n, twos in shapes)
        left = rest.total_of(values.points) - laid
        yield Plan((go_down(as_listed(shapes)), DISCARDS[discard]), left)


def _discards_and_choices(
    counts: RankCounts, sets: tuple[int, ...], rules: Rules, values: RankValues
) -> list[tuple[Rank, Choice]]:
    found: list[tuple[Rank, Choice]] = []
    for discard in filter(counts.__getitem__, values.dearest_first):
        choices = _choices(counts.plus(discard, -1), sets, rules, values)
        if choices is None:
            return choices_before_discard(counts, sets, values.naturals[::-1], rules)
        found += [(discard, choice) for choice in choices]
    return found


def _fullest(choice: Choice, counts: RankCounts, rules: Rules, values: RankValues) -> Shapes:
    """The contract of these ranks that holds the most points."""
    spare = counts[WILD] - sum(max(0, g.size - counts[rank]) for rank, g in choice.items())
    shapes: Shapes = []
    for rank in sorted(choice, key=values.points.__getitem__):
        group = choice[rank]
        if rules.oversize_contract:
            shapes += group_shapes(group, rank, counts[rank], spare)
            spare = 0
        else:
            naturals = min(counts[rank], group.size)
            is_cheaper = values.points[rank] < values.points[WILD]
            swapped = min(spare, naturals - group.floor) if is_cheaper else 0
            shapes += group_shapes(group, rank, naturals - swapped)
            spare -= swapped
    return shapes
