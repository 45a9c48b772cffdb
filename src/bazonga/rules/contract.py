"""Finding a contract in a hand, and how far a hand is from one.

It would be too slow to ask the validators about every possible contract. So their rules are stated
again here, as arithmetic on the number of cards of each rank. The test
``test_the_search_agrees_with_trying_every_contract`` checks that the two agree.

Two sets of a contract may share a rank. The sets that do form a *group*, and a *layout* is one way
to divide a contract into groups.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import TypeAlias

from attrs import frozen

from bazonga.cards.card import NATURAL_RANKS, SUITLESS, WILD, Rank
from bazonga.cards.hand import CardsLike, Hand, as_hand, split
from bazonga.cards.meld import Meld, with_cards
from bazonga.cards.rank_counts import RankCounts, rank_counts, twos_and_longest
from bazonga.rules.house_rules import STANDARD, Rules, copies_of_rank
from bazonga.rules.round_spec import RoundSpec, require_spec
from bazonga.rules.validators import require_rules, spare_cards

#: A set without its suits: its rank, and how many naturals and twos it holds.
Shape: TypeAlias = tuple[Rank, int, int]


@frozen(order=True)
class Group:
    """Sets of a contract that share a rank."""

    size: int  # cards in all
    floor: int  # how many of those cards must be natural
    sets: tuple[int, ...]  # the size of each set


def cards_needed(hand: CardsLike, spec: RoundSpec, *, rules: Rules = STANDARD) -> int | None:
    """Count how many more cards a hand needs for a contract.

    The card to discard is not counted, so 0 does not promise that the player can go down. Use
    ``find_contract`` for that. Use ``validate_hand`` to check that the decks hold the cards.

    Args:
        hand: The player's cards.
        spec: The contract, such as ``ROUNDS[0]`` for round 1.
        rules: The house rules.

    Returns:
        The fewest cards that would complete the contract. It is ``None`` only for a house contract
        that the decks have too few cards for.

    Raises:
        ParseError: If the text cannot be read as cards.

    Example:
        >>> cards_needed("6h 6s 8h 8s 2c Kd 9d", ROUNDS[0])
        1
    """
    # Bots call this in a loop, so arguments that are already right skip the three calls.
    if type(hand) is not Hand or type(spec) is not RoundSpec or type(rules) is not Rules:
        hand = as_hand(hand)
        spec = require_spec(spec)
        rules = require_rules(rules)
    return _shortfall(twos_and_longest(hand, len(spec.sets)), spec.sets, rules)


def shortfall(counts: RankCounts, sets: tuple[int, ...], rules: Rules) -> int | None:
    """``cards_needed``, for a hand given as its rank counts."""
    return _shortfall((counts[WILD], *counts.longest_naturals()[: len(sets)]), sets, rules)


@lru_cache(maxsize=1024)
def _shortfall(lengths: tuple[int, ...], sets: tuple[int, ...], rules: Rules) -> int | None:
    """``cards_needed``, from the counts of twos and of the longest ranks. Many hands share them."""
    twos, *longest = lengths
    needed = []
    for layout in layouts(sets, rules):
        missing = -twos
        naturals = 0
        for group, held in zip(layout, longest, strict=False):
            missing += max(0, group.size - held)
            naturals += max(0, group.floor - held)
        needed.append(max(missing, naturals))
    return min(needed, default=None)


def may_have_contract(counts: RankCounts, sets: tuple[int, ...]) -> bool:
    """Rule out most hands quickly. It is true of every hand with the contract, and a few others."""
    twos = counts[WILD]
    longest = counts.longest_naturals()
    if longest[0] + twos < sets[-1]:
        return False
    return len(sets) == 1 or sum(longest[: len(sets)], twos) >= sum(sets)


def find_contract(
    hand: CardsLike, spec: RoundSpec, *, rules: Rules = STANDARD
) -> tuple[Meld, ...] | None:
    """Find sets in a hand with which the player can go down.

    The sets have exactly the sizes that the contract asks for. They use as few twos as possible,
    and leave a card to discard. Of two ranks that are held equally often, the one that costs more
    points is laid. Use ``validate_hand`` to check that the decks hold the cards.

    Args:
        hand: The player's cards, after drawing.
        spec: The contract, such as ``ROUNDS[0]`` for round 1.
        rules: The house rules.

    Returns:
        The sets, smallest first, or ``None`` if the player cannot go down.

    Raises:
        ParseError: If the text cannot be read as cards.

    Example:
        >>> find_contract("6h 6s 8h 8s 2c 2d Kd", ROUNDS[0])
        (Meld('6h 6s 2c'), Meld('8h 8s 2d'))
    """
    hand = as_hand(hand)
    spec = require_spec(spec)
    counts = rank_counts(hand)
    points = require_rules(rules).points
    ranks = sorted(NATURAL_RANKS, key=lambda rank: (counts[rank], points[rank], rank), reverse=True)

    def twos_used(layout: Sequence[Group]) -> int:
        return sum(max(0, g.size - counts[rank]) for g, rank in zip(layout, ranks, strict=False))

    usable = [
        layout
        for layout in layouts(spec.sets, rules)
        if all(counts[rank] >= group.floor for group, rank in zip(layout, ranks, strict=False))
    ]
    best = min(usable, key=twos_used, default=None)
    if best is None or twos_used(best) > counts[WILD] or sum(spec.sets) > spare_cards(hand):
        return None
    melds = [
        suitless_meld(*shape)
        for group, rank in zip(best, ranks, strict=False)
        for shape in group_shapes(group, rank, min(counts[rank], group.size))
    ]
    return held_melds(hand, sorted(melds, key=lambda meld: (len(meld), meld.rank)))[0]


@lru_cache(maxsize=256)
def layouts(sets: tuple[int, ...], rules: Rules) -> tuple[tuple[Group, ...], ...]:
    """The layouts worth trying. The first group of each gets the rank that is held most often."""
    supply = copies_of_rank(rules)
    found: dict[tuple[Group, ...], None] = {}
    for parts in _partitions(sets):
        groups = [Group(sum(part), rules.min_naturals * len(part), part) for part in parts]
        if rules.distinct_contract_ranks and len(groups) < len(sets):
            continue
        twos = sum(max(0, group.size - supply) for group in groups)
        if twos <= supply and all(group.floor <= supply for group in groups):
            found |= dict.fromkeys(filter(_is_neediest_first, permutations(groups)))
    return tuple(found)


def _is_neediest_first(layout: Sequence[Group]) -> bool:
    """Whether no group comes after one that needs fewer cards and no more natural cards.

    Other orders are skipped, because giving the needier group the longer rank is never worse.
    """
    return not any(
        later > earlier and later.floor >= earlier.floor
        for earlier, later in combinations(layout, 2)
    )


def _partitions(sets: tuple[int, ...]) -> Iterator[list[tuple[int, ...]]]:
    if not sets:
        yield []
        return
    for parts in _partitions(sets[1:]):
        yield [sets[:1], *parts]
        for index, part in enumerate(parts):
            yield [*parts[:index], sets[:1] + part, *parts[index + 1 :]]


@lru_cache(maxsize=1024)
def first_groups(
    sets: tuple[int, ...], min_naturals: int, distinct: bool
) -> tuple[tuple[Group, tuple[int, ...]], ...]:
    """Each group that can be formed from these sets, together with the sets that are left over."""
    found = {}
    for count in range(1, 2 if distinct else len(sets) + 1):
        for taken in combinations(range(len(sets)), count):
            part = tuple(sets[place] for place in taken)
            rest = tuple(size for place, size in enumerate(sets) if place not in taken)
            found[Group(sum(part), min_naturals * count, part)] = rest
    return tuple(found.items())


def as_listed(contract: Sequence[Shape]) -> tuple[Shape, ...]:
    """A contract's sets in the order that ``legal_moves`` has them: by size, rank and naturals."""
    return tuple(contract if len(contract) < 2 else sorted(sorted(contract), key=size_of))


def size_of(shape: Shape) -> int:
    """How many cards a set has."""
    return shape[1] + shape[2]


def group_shapes(group: Group, rank: Rank, naturals: int, twos: int = 0) -> list[Shape]:
    """A group's sets, made of this many natural cards and the twos that fill them up.

    Naturals that do not fit, and ``twos`` further twos, go on the last set.
    """
    if len(group.sets) == 1:
        return [(rank, naturals, twos + max(0, group.size - naturals))]
    least = group.floor // len(group.sets)
    spare = naturals - group.floor
    shapes = []
    for size in group.sets[:-1]:
        extra = min(spare, size - least)
        shapes.append((rank, least + extra, size - least - extra))
        spare -= extra
    last = least + spare
    shapes.append((rank, last, max(0, group.sets[-1] - last) + twos))
    return shapes


@lru_cache(maxsize=4096)
def suitless_meld(rank: Rank, naturals: int, twos: int) -> Meld:
    """The set of so many cards of a rank and so many twos, whatever their suits."""
    return Meld([SUITLESS[rank]] * naturals + [SUITLESS[WILD]] * twos, rank)


def held_melds(hand: Hand, melds: Sequence[Meld]) -> tuple[tuple[Meld, ...], Hand]:
    """The same sets, made of the held cards that theirs stand for, and the rest of the hand."""
    *held, rest = split(hand, [meld.cards for meld in melds])
    return tuple(map(with_cards, melds, held)), rest
