import copy
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bazonga
from bazonga import Card, Hand, ParseError, Rank, Suit
from tests import strategies
from tests.helpers import refused


@pytest.mark.parametrize("text", ["Qh", "qh", "QH", "qH", "Q♥", "Q♥\ufe0f", "Q♡", " Qh\n"])
def test_a_card_reads_however_it_is_written(text):
    assert Card.parse(text) == Card(Rank.QUEEN, Suit.HEARTS)


@pytest.mark.parametrize(
    ("symbols", "suit"), list(zip(["♣♧", "♦♢", "♥♡", "♠♤"], Suit, strict=True))
)
def test_each_suit_has_a_filled_and_an_open_symbol(symbols, suit):
    assert [Card.parse("9" + symbol).suit for symbol in symbols] == [suit, suit]
    assert Card(Rank.NINE, suit).symbol == "9" + symbols[0]


def test_a_ten_is_t_or_10():
    assert Card.parse("T") == Card.parse("10") == Card(Rank.TEN)
    assert (str(Card.parse("10♥")), Card.parse("Th").symbol) == ("Th", "10♥")
    assert (f"{Rank.TEN:>2}", repr(Rank.TEN), repr(Suit.CLUBS)) == (" T", "Rank.TEN", "Suit.CLUBS")


def test_only_twos_are_wild():
    assert [rank for rank in Rank if Card(rank).is_wild] == [Rank.TWO]


def test_cards_sort_by_rank_and_then_suit():
    ordered = [Card.parse(text) for text in ["2s", "T", "Tc", "Td", "Th", "Ts", "Jc", "A"]]
    assert sorted(set(ordered)) == ordered


@pytest.mark.parametrize("text", ["", "1", "11", "0", "h", "Qx", "Qhh", "Q h", "Qh Kd", "85", "٣"])
def test_what_is_not_one_card_is_refused(text):
    with pytest.raises(ParseError, match="card"):
        Card.parse(text)


@pytest.mark.parametrize("arguments", [(12,), (Rank.ACE, 3), (None,)])
def test_nonsense_is_no_card(arguments):
    with pytest.raises(TypeError, match="A card's"):
        Card(*arguments)


@given(strategies.values, strategies.values)
def test_equality_and_hash_agree(one, other):
    assert (one == other) == (repr(one) == repr(other))
    assert one != other or hash(one) == hash(other)
    assert one not in [None, str(one), 0]


@given(strategies.values)
def test_values_survive_pickle_copy_and_repr(value):
    for twin in [
        pickle.loads(pickle.dumps(value)),
        copy.deepcopy(value),
        eval(repr(value), vars(bazonga).copy()),
    ]:
        assert (twin, hash(twin)) == (value, hash(value))


@given(st.one_of(strategies.cards, strategies.hands, strategies.melds()))
def test_text_parses_back(value):
    assert type(value).parse(str(value)) == value


@given(strategies.values)
def test_values_are_frozen(value):
    for name in ["rank", "cards", "sets", "decks"]:
        with pytest.raises(AttributeError):
            setattr(value, name, 3)


@given(strategies.cards)
def test_a_card_is_made_from_its_text(card):
    assert Card(str(card)) == Card(card.symbol) == Card(card.rank, card.suit) == card


@pytest.mark.parametrize("text", ["", "Qx", "Qh Kd"])
def test_the_constructor_refuses_what_parse_does(text):
    with pytest.raises(ParseError, match="card"):
        Card(text)


def test_a_card_is_named_in_words():
    names = [Card(text).text(language) for text in ["Qh", "Q", "Tc"] for language in ["en", "it"]]
    assert names == [
        *("queen of hearts", "donna di cuori", "queen", "donna", "10 of clubs", "10 di fiori")
    ]
    with refused("bad_setting", saying="no language"):
        Card("Qh").text("xx")


def test_an_attrs_subclass_of_a_card_is_still_a_card():
    @attrs.frozen
    class Marked(Card):
        mark: str = ""

    assert Hand([Marked(Rank.ACE, Suit.CLUBS, "x")]) == Hand("Ac")
    assert attrs.evolve(Card("Qh"), rank=Rank.ACE) == Card("Ah")


@pytest.mark.parametrize(("rank", "suit"), [("Banana", "h"), ("Q", "x"), ("Q", ""), ("Qh", "s")])
def test_a_rank_and_a_suit_as_text_must_each_be_just_that(rank, suit):
    with pytest.raises(ParseError):
        Card(rank, suit)


def test_suits_have_an_order():
    assert Suit.CLUBS < Suit.DIAMONDS < Suit.HEARTS <= Suit.SPADES
