import random
from collections import Counter
from itertools import product

import pytest

from bazonga import (
    ROUNDS,
    Hand,
    Meld,
    Rank,
    RoundSpec,
    Rules,
    cards_needed,
    find_contract,
    validate_contract,
)
from tests.helpers import DECK, NATURALS, random_house, random_spec


def every_contract(ranks, spec, rules):
    """The cards of each contract of exact size that the decks hold, counted by rank."""
    choices = [list(product(ranks, range(rules.min_naturals, size + 1))) for size in spec.sets]
    for sets in product(*choices):
        if rules.distinct_contract_ranks and len({rank for rank, _ in sets}) < len(sets):
            continue
        cards = Counter()
        for (rank, naturals), size in zip(sets, spec.sets, strict=True):
            cards[rank] += naturals
            cards[Rank.TWO] += size - naturals
        if max(cards.values()) <= 4 * rules.decks:
            yield cards


@pytest.mark.parametrize("seed", range(60))
def test_the_search_agrees_with_trying_every_contract(seed):
    rng = random.Random(seed)
    rules = Rules(decks=rng.choice([1, 2]), **random_house(rng)) if seed >= 6 else Rules()
    spec = random_spec(rng) if seed >= 6 else ROUNDS[seed]
    ranks = rng.sample(NATURALS, 4 if len(spec.sets) > 2 else 6)
    contracts = list(every_contract(ranks, spec, rules))
    for _ in range(12):
        kinds = [Rank.TWO, *ranks[: rng.randint(1, len(ranks))]]
        pool = [card for card in DECK * rules.decks if card.rank in kinds]
        hand = Hand(rng.sample(pool, rng.randint(0, min(len(pool), 14))))
        held = Counter(card.rank for card in hand)

        needed = min(((cards - held).total() for cards in contracts), default=None)
        assert cards_needed(hand, spec, rules=rules) == needed

        twos = [c[Rank.TWO] for c in contracts if c <= held and c.total() < len(hand)]
        found = find_contract(hand, spec, rules=rules)
        assert (found is None) == (not twos)
        if found:
            assert validate_contract(found, spec, hand, rules=rules)
            assert tuple(map(len, found)) == spec.sets
            assert sum(meld.wild_count for meld in found) == min(twos)
            assert all(card.suit for meld in found for card in meld)


def test_one_two_does_not_serve_two_sets():
    assert find_contract("6h 6s 8h 8s 2c Kd 9d", ROUNDS[0]) is None
    assert find_contract("6h 6s 8h 8s 2c Kd 9d 2d", ROUNDS[0]) == (
        Meld.parse("6h 6s 2c"),
        Meld.parse("8h 8s 2d"),
    )


def test_a_contract_leaves_a_discard_but_the_count_does_not():
    assert find_contract("6 6 6 6", ROUNDS[1]) is None
    assert cards_needed("6 6 6 6", ROUNDS[1]) == 0


def test_of_equal_choices_the_dearer_set_is_laid():
    cheap_aces = Rules(points={**Rules().points, Rank.ACE: 1})
    assert find_contract("5 5 5 5 A A A A", ROUNDS[1]) == (Meld.parse("A A A A"),)
    assert find_contract("5 5 5 5 A A A A", ROUNDS[1], rules=cheap_aces) == (Meld.parse("5 5 5 5"),)


def test_a_contract_may_be_beyond_the_decks():
    assert cards_needed("", RoundSpec((16,))) == 16
    assert cards_needed("", RoundSpec((17,))) is None
    assert cards_needed("", RoundSpec((7, 7)), rules=Rules(decks=1)) is None


def test_the_longest_rank_may_go_to_the_sets_that_need_more_naturals():
    rules, spec = Rules(min_naturals=2), RoundSpec((3, 3, 7))
    hand = "5 5 5 5 K K 2 2 2 2 2 2 2 9"
    assert cards_needed(hand, spec, rules=rules) == 0
    assert [meld.rank for meld in find_contract(hand, spec, rules=rules)] == [5, 5, Rank.KING]


@pytest.mark.parametrize("search", [cards_needed, find_contract])
def test_a_wrong_type_is_a_type_error(search):
    with pytest.raises(TypeError, match="spec must be"):
        search("K", (3, 3))
    with pytest.raises(TypeError, match="rules must be"):
        search("K", ROUNDS[0], rules=None)


def test_cards_that_cannot_exist_are_still_searched():
    assert len(find_contract("Qd Qd Qd 5 5 5 K", ROUNDS[0])) == 2
    assert cards_needed("Qd Qd Qd 5 5 5 K", ROUNDS[0]) == 0
