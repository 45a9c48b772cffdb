import pytest

from bazonga import Hand, Rules, shuffled_deck
from bazonga.play import Game
from tests.helpers import DECK, PLAYERS


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_a_shuffled_deck_holds_each_card_once_for_each_deck(decks):
    deck = shuffled_deck(4, Rules(decks=decks))
    assert type(deck) is tuple
    assert Hand(deck) == Hand(DECK * decks)


def test_only_a_seed_repeats_an_order():
    assert shuffled_deck(1) == shuffled_deck(1) != shuffled_deck(2)
    assert shuffled_deck() != shuffled_deck()


@pytest.mark.parametrize("seed", [0, 1, -5, 2**70])
def test_a_game_deals_its_first_round_from_the_same_order(seed):
    rules = Rules(decks=3)
    seeded = Game(PLAYERS, seed, rules)
    stacked = Game(PLAYERS, rules=rules, deck=shuffled_deck(seed, rules))
    assert [seeded.view(name) for name in PLAYERS] == [stacked.view(name) for name in PLAYERS]


@pytest.mark.parametrize("arguments", [["seven"], [Rules()], [1, 2]])
def test_a_wrong_type_is_named(arguments):
    with pytest.raises(TypeError, match=r"seed|rules"):
        shuffled_deck(*arguments)
