"""The exact best play of a turn.

It needs no search move by move, because a set that is on the table takes any further card of
its rank and any two. Once the contract's ranks are chosen, all that is left to decide is which
pairs and single cards to make into sets with the spare twos.

So the rules of a turn are restated here as arithmetic on rank counts. The test
``test_the_best_play_equals_a_search_of_every_legal_move`` checks that against the referee.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from attrs import frozen

from bazonga.cards.card import WILD, Rank
from bazonga.cards.hand import CardsLike, Hand, as_hand
from bazonga.cards.meld import MIN_SET, Meld, as_meld, each_set
from bazonga.cards.rank_counts import RankCounts, rank_counts
from bazonga.errors import Code, RuleError
from bazonga.errors.checks import require_type
from bazonga.play.hints.leftovers import Leftovers, RankValues, laying_moves, values_of
from bazonga.play.hints.shortlist import RankChoice, choices_before_discard, choices_before_extras
from bazonga.play.moves import DISCARDS, Move, go_down
from bazonga.rules.contract import Shape, as_listed, group_shapes, layouts, may_have_contract
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.round_spec import RoundSpec, require_spec
from bazonga.rules.validators import copy_violations, spare_cards
from bazonga.types import PlanData

_MOST_TRIED = 1_000  # with more choices of ranks than this, a shortlist is quicker


@frozen
class Plan:
    """The rest of a turn, as ``best_play`` gives it.

    Args:
        moves: The moves in order, without suits. The last one is the discard.
        points_left: The points that stay in the hand after the discard.
    """

    #: The moves in order, without suits. The last one is the discard.
    moves: tuple[Move, ...]
    #: The points that stay in the hand after the discard.
    points_left: int

    @property
    def goes_out(self) -> bool:
        """Whether the plan leaves no card, and so ends the round."""
        return not self.points_left

    def to_dict(self) -> PlanData:
        """Give the plan as plain data.

        Returns:
            The ``moves``, ``points_left`` and ``goes_out``, ready for JSON.

        Example:
            >>> best_play("K 7", ROUNDS[0]).to_dict()
            {'moves': [{'kind': 'discard', 'card': 'K'}], 'points_left': 7, 'goes_out': False}
        """
        return {
            "moves": [move.to_dict() for move in self.moves],
            "points_left": self.points_left,
            "goes_out": self.goes_out,
        }


def best_play(
    hand: CardsLike,
    spec: RoundSpec,
    table: Iterable[CardsLike] = (),
    is_down: bool = False,
    rules: Rules = STANDARD,
) -> Plan:
    """Find the play that leaves the fewest points in a hand after the discard.

    It looks at this turn only, so it may discard a two or break up a pair. To tell a player what
    to do, use ``advise`` or ``advise_hand``, which think of the whole round.

    Args:
        hand: The player's cards, after the draw.
        spec: The round's contract, such as ``ROUNDS[0]``.
        table: The sets on the table, as ``Meld`` objects or as text.
        is_down: Whether the player has gone down, and so may lay sets and lay cards off now.
        rules: The house rules.

    Returns:
        A ``Plan``, whose moves the referee accepts as they are.

    Raises:
        ParseError: If some text cannot be read as cards.
        RuleError: If the hand is empty, if it has more cards of a rank than the decks hold, or if
            something on the table is not a set. The hand and the table are not checked together;
            ``validate_hand`` does that.

    Example:
        >>> plan = best_play("5 5 K K", ROUNDS[1], table=["5 5 5 2"], is_down=True)
        >>> [str(move) for move in plan.moves], plan.goes_out
        (['lay off 5 on 0 taking a two', 'lay 2 K K', 'discard 5'], True)
    """
    # Bots call this for every move with the right types, and the full checks would slow them.
    if type(hand) is not Hand or type(spec) is not RoundSpec or type(rules) is not Rules:
        hand = as_hand(hand)
        spec = require_spec(spec)
        require_type(rules, Rules, "rules")
    melds = () if table == () else tuple(map(as_meld, each_set(table, "table")))
    counts = rank_counts(hand)
    sets = spec.sets
    values = values_of(rules)
    spare = spare_cards(hand)
    if spare < 0 or max(counts) > values.copies:
        RuleError.raise_if_any(copy_violations(hand, rules))
        raise RuleError.of(Code.NO_DISCARD_LEFT, "The hand is empty, so it has no card to discard.")

    if require_type(is_down, bool, "is_down") and melds:
        left, kept = Leftovers(counts, melds, rules, values).after({})
        return Plan(_moves(counts, kept, [], melds, is_down), left)
    if is_down:
        sets = (MIN_SET,)  # with no set on the table, one must be laid before anything else
    if may_have_contract(counts, sets) and sum(sets) <= spare:
        if is_down or rules.extras_on_going_down:
            plan = _going_down(counts, sets, melds, is_down, rules, values)
        else:
            plan = min(_contracts_alone(counts, sets, rules), key=_points_left, default=None)
        if plan:
            return plan
    for rank in values.dearest_first:
        if counts[rank]:
            break
    return _only_discarding(rank, counts.total_of(values.points) - values.points[rank])


@lru_cache(maxsize=1024)
def _only_discarding(rank: Rank, points_left: int) -> Plan:
    return Plan((DISCARDS[rank],), points_left)


def _points_left(plan: Plan) -> int:
    return plan.points_left


def _choices(
    counts: RankCounts, sets: tuple[int, ...], rules: Rules, values: RankValues
) -> list[RankChoice] | None:
    """Each choice of ranks that the hand has enough twos for; ``None`` if there are too many."""
    found: list[RankChoice] = []
    tried = 0
    for layout in layouts(sets, rules):
        least = max(layout[0].floor, layout[0].size - counts[WILD])
        if len(layout) == 1:
            found += [{rank: layout[0]} for rank in values.naturals if counts[rank] >= least]
            continue
        partial: list[tuple[RankChoice, int, Rank]] = [({}, counts[WILD], WILD)]
        previous = None
        for group in layout:
            size = group.size
            is_repeat = group.sets == previous
            previous = group.sets
            least = max(group.floor, size - counts[WILD])
            ranks = [rank for rank in values.naturals if counts[rank] >= least]
            partial = [
                ({**choice, rank: group}, twos - max(0, size - counts[rank]), rank)
                for choice, twos, last in partial
                for rank in ranks
                if counts[rank] + twos >= size
                if rank not in choice and (rank > last or not is_repeat)
            ]
            tried += 1 + len(partial)
            if tried > _MOST_TRIED:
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
    leftovers = Leftovers(counts, table, rules, values)
    on_table = leftovers.on_table
    if sets[-1] == MIN_SET:
        # Sets of three are no different from extra sets. So if the best play of a player who is
        # down already starts with enough of them, no choice of ranks can beat it.
        left, kept = leftovers.after({})
        laid = [rank for rank in leftovers.held if rank not in kept and rank not in on_table]
        laid.sort(key=counts.__getitem__, reverse=True)
        contract = []
        twos = counts[WILD]
        for rank in laid[: len(sets)]:
            wild = MIN_SET - counts[rank] if counts[rank] < MIN_SET else 0
            contract.append((rank, MIN_SET - wild, wild))
            twos -= wild
        if len(contract) == len(sets) and twos >= 0:
            return Plan(_moves(counts, kept, contract, table, is_down), left)

    choices = _choices(counts, sets, rules, values)
    if choices is None:
        choices = choices_before_extras(counts, sets, on_table, values.naturals, rules)
    if not choices:
        return None
    results = list(map(leftovers.after, choices))
    best = min(results)
    left, kept = best
    contract = []
    for rank, group in choices[results.index(best)].items():
        contract += group_shapes(group, rank, min(counts[rank], group.size))
    return Plan(_moves(counts, kept, contract, table, is_down), left)


def _moves(
    counts: RankCounts,
    kept: list[Rank],
    contract: list[Shape],
    table: Sequence[Meld],
    is_down: bool,
) -> tuple[Move, ...]:
    return (*laying_moves(counts, kept, contract, table, is_down), DISCARDS[kept[0]])


def _contracts_alone(counts: RankCounts, sets: tuple[int, ...], rules: Rules) -> Iterator[Plan]:
    """The best turn for each discard and choice of ranks, where no extras follow going down."""
    values = values_of(rules)
    for discard, choice in _discards_and_choices(counts, sets, rules, values):
        rest = counts.plus(discard, -1)
        shapes = _fullest(choice, rest, rules, values)
        laid = sum(
            naturals * values.points[rank] + twos * values.points[WILD]
            for rank, naturals, twos in shapes
        )
        left = rest.total_of(values.points) - laid
        yield Plan((go_down(as_listed(shapes)), DISCARDS[discard]), left)


def _discards_and_choices(
    counts: RankCounts, sets: tuple[int, ...], rules: Rules, values: RankValues
) -> list[tuple[Rank, RankChoice]]:
    found: list[tuple[Rank, RankChoice]] = []
    for discard in filter(counts.__getitem__, values.dearest_first):
        choices = _choices(counts.plus(discard, -1), sets, rules, values)
        if choices is None:
            return choices_before_discard(counts, sets, values.naturals[::-1], rules)
        found += [(discard, choice) for choice in choices]
    return found


def _fullest(
    choice: RankChoice, counts: RankCounts, rules: Rules, values: RankValues
) -> list[Shape]:
    """The contract with this choice of ranks that takes the most points out of the hand."""
    spare = counts[WILD] - sum(max(0, group.size - counts[rank]) for rank, group in choice.items())
    shapes: list[Shape] = []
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
