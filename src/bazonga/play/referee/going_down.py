"""The ways to go down that ``legal_moves`` lists, up to a limit: large rules allow billions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, islice
from math import inf

from bazonga.cards.card import NATURAL_RANKS, WILD, Rank
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.moves import Move, go_down
from bazonga.rules.contract import Shape, as_listed, first_groups, size_of
from bazonga.rules.house_rules import Rules

MAX_WAYS = 10_000
MAX_CARDS_LISTED = 150_000  # in all the ways together, so that a view can always be written
_FEW = 40  # longer lists go in a tiny cache, because a cache limits entries and not their size

Contract = tuple[Shape, ...]


def ways_to_go_down(
    counts: RankCounts, sets: tuple[int, ...], spare: int, rules: Rules
) -> tuple[Move, ...]:
    """The contracts in a hand that can spare so many cards, in order of their sets.

    If there are too many to list, they are those with the fewest twos, in that order.
    """
    if sum(sets) > spare:
        return ()
    # Ranks too short for any set count as 0, so that the next turn often has the same cache key.
    twos = counts[WILD]
    least = sets[0] - twos
    usable = [count if count >= least else 0 for count in counts]
    usable[WILD] = twos
    # Where the rest cannot be laid off at once, a bigger set is a move of its own.
    lists_bigger = rules.oversize_contract and not rules.extras_on_going_down
    key = tuple(usable), sets, spare if lists_bigger else sum(sets), rules
    few = _if_few(*key)
    return _however_many(*key) if few is None else few


@lru_cache(maxsize=512)
def _if_few(
    counts: tuple[int, ...], sets: tuple[int, ...], most_cards: int, rules: Rules
) -> tuple[Move, ...] | None:
    search = _Search(counts, sets, most_cards, rules)
    contracts = list(islice(search.every_contract(), _FEW + 1))
    return None if len(contracts) > _FEW else _in_order(contracts)


@lru_cache(maxsize=2)
def _however_many(
    counts: tuple[int, ...], sets: tuple[int, ...], most_cards: int, rules: Rules
) -> tuple[Move, ...]:
    contracts: list[Contract] = []
    cards = 0
    for contract in _Search(counts, sets, most_cards, rules).thriftiest_first():
        cards += sum(map(size_of, contract))
        if len(contracts) == MAX_WAYS or cards > MAX_CARDS_LISTED:
            return tuple(map(go_down, contracts))
        contracts.append(contract)
    return _in_order(contracts)


def _in_order(contracts: list[Contract]) -> tuple[Move, ...]:
    if len(contracts) > 1:
        contracts.sort(key=lambda contract: [(size_of(shape), shape) for shape in contract])
    return tuple(map(go_down, contracts))


def _twos_in(contract: Contract) -> int:
    return sum([twos for _, _, twos in contract])


class _Search:
    """Finds contracts by choosing the sets of one rank after another.

    It works out the fewest twos that the later ranks need, so it never follows a dead end. Its
    time therefore depends only on how many contracts are asked for.
    """

    def __init__(
        self, counts: tuple[int, ...], sets: tuple[int, ...], most_cards: int, rules: Rules
    ) -> None:
        self._counts = counts
        self._sets = sets
        self._most_cards = most_cards
        self._min_naturals = rules.min_naturals
        self._distinct = rules.distinct_contract_ranks
        least = max(rules.min_naturals, sets[0] - counts[WILD])
        self._ranks = [rank for rank in NATURAL_RANKS if counts[rank] >= least]
        self._known: dict[tuple[int, tuple[int, ...]], float] = {}

    def every_contract(self) -> Iterator[Contract]:
        """Each contract, in the order that is the quickest to find."""
        if self._most_cards > sum(self._sets):
            return self.thriftiest_first()
        return map(as_listed, self._exact(0, self._sets, self._counts[WILD]))

    def thriftiest_first(self) -> Iterator[Contract]:
        """Each contract, from those with the fewest twos to those with the most."""
        bigger: list[tuple[int, Contract]] = []  # a heap, by the twos in each
        seen: set[Contract] = set()
        for twos in range(self._counts[WILD] + 1):
            exact = self._exact(0, self._sets, twos)
            found = (contract for contract in exact if _twos_in(contract) == twos)
            for contract in chain(map(as_listed, found), _popped(bigger, twos)):
                yield contract
                for grown in self._one_card_bigger(contract):
                    if grown not in seen:
                        seen.add(grown)
                        heappush(bigger, (_twos_in(grown), grown))

    def _exact(self, start: int, sets: tuple[int, ...], twos: int) -> Iterator[Contract]:
        """Each way to make sets of just these sizes, with the ranks from ``start`` on."""
        for place in range(start, len(self._ranks)):
            rank = self._ranks[place]
            held = self._counts[rank]
            for group, rest in first_groups(sets, self._min_naturals, self._distinct):
                if held + twos < group.size or held < group.floor:
                    continue
                free = twos - self._fewest_twos(place + 1, rest) if rest else twos
                for shapes in self._filled(rank, group.sets, held, free, 0):
                    if not rest:
                        yield shapes
                        continue
                    for others in self._exact(place + 1, rest, twos - _twos_in(shapes)):
                        yield shapes + others

    def _filled(
        self, rank: Rank, sets: tuple[int, ...], held: int, twos: float, least_twos: int
    ) -> Iterator[Contract]:
        """Each way to make sets of one rank. Among equal sets the twos rise, so none repeats."""
        size = sets[0]
        rest = sets[1:]
        min_naturals = self._min_naturals
        if held + twos < sum(sets):
            return
        most_naturals = min(size - least_twos, held - min_naturals * len(rest))
        for naturals in range(most_naturals, min_naturals - 1, -1):
            wild = size - naturals
            if wild * sets.count(size) > twos:
                return
            if not rest:
                yield ((rank, naturals, wild),)
                continue
            at_least = wild if rest[0] == size else 0
            for others in self._filled(rank, rest, held - naturals, twos - wild, at_least):
                yield ((rank, naturals, wild), *others)

    def _fewest_twos(self, start: int, sets: tuple[int, ...]) -> float:
        """How many twos these sets need, with the ranks from ``start`` on."""
        if not sets or start == len(self._ranks):
            return inf if sets else 0
        if (start, sets) not in self._known:
            held = self._counts[self._ranks[start]]
            fewest = self._fewest_twos(start + 1, sets)
            for group, rest in first_groups(sets, self._min_naturals, self._distinct):
                if held >= group.floor:
                    twos = max(0, group.size - held) + self._fewest_twos(start + 1, rest)
                    fewest = min(fewest, twos)
            self._known[start, sets] = fewest
        return self._known[start, sets]

    def _one_card_bigger(self, contract: Contract) -> Iterator[Contract]:
        if sum(map(size_of, contract)) == self._most_cards:
            return
        left = list(self._counts)
        for rank, naturals, twos in contract:
            left[rank] -= naturals
            left[WILD] -= twos
        for place, (rank, naturals, twos) in enumerate(contract):
            others = contract[:place] + contract[place + 1 :]
            if left[rank]:
                yield as_listed((*others, (rank, naturals + 1, twos)))
            if left[WILD]:
                yield as_listed((*others, (rank, naturals, twos + 1)))


def _popped(heap: list[tuple[int, Contract]], twos: int) -> Iterator[Contract]:
    """Take from a heap each contract with so many twos, even those that are added meanwhile."""
    while heap and heap[0][0] == twos:
        yield heappop(heap)[1]
