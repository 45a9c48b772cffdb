from itertools import product

import pytest
from hypothesis import given, settings

from bazonga import Card, Hand, Meld, ParseError, Rank, RuleError, Suit, validate_lay_off
from tests import strategies
from tests.helpers import refused


def test_twos_stand_in_for_the_rank():
    meld = Meld.parse("6h 6s 2c")
    assert (meld.rank, meld.wild_count, len(meld)) == (Rank.SIX, 1, 3)
    assert meld.cards == Hand(meld) == Hand.parse("2c 6h 6s")
    assert Meld(meld) == Meld.parse("6h 6s 2c as 6") == meld


@pytest.mark.parametrize("text", ["2c 2d 2h as K", "2c 2d 2h AS k ", "2c2d2h  As K"])
def test_twos_alone_are_declared_as_a_rank(text):
    assert Meld.parse(text) == Meld.parse("2c 2d 2h", rank=Rank.KING)
    assert str(Meld.parse(text)) == "2c 2d 2h as K"


def test_the_ace_of_spades_is_not_the_word_as():
    assert len(Meld.parse("2c 2d As A")) == 4
    assert Meld.parse("2c 2d 2h as A") == Meld("2c 2d 2h", Rank.ACE)
    assert Meld.parse("2 2 2 as 10").rank is Rank.TEN


@pytest.mark.parametrize(
    ("text", "rank", "expected", "words"),
    [
        ("6h 6s", None, ["set_too_small"], "6h 6s is only two cards"),
        ("", None, ["set_too_small"], "no cards"),
        ("6h 6s 9c", None, ["mixed_ranks"], "mixes sixes and nines"),
        ("6h 6s 2c", Rank.KING, ["mixed_ranks"], "sixes and kings"),
        ("2 2 2 as K", Rank.ACE, ["mixed_ranks"], "kings and aces"),
        ("2 2 2", None, ["rank_not_declared"], "'2 2 2 as K'"),
        ("2 2 2", Rank.TWO, ["set_of_twos"], "no set of twos"),
        ("2 2 2 as 2", None, ["set_of_twos"], ""),
        ("6 9", None, ["set_too_small", "mixed_ranks"], ""),
    ],
)
def test_a_meld_promises_its_shape(text, rank, expected, words):
    with refused(*expected, saying=words):
        Meld.parse(text, rank)


def test_a_meld_keeps_its_declared_rank():
    with refused("mixed_ranks"):
        Meld(Meld.parse("2 2 2 as K"), Rank.ACE)


def test_the_decks_are_not_a_melds_concern():
    assert len(Meld.parse("7h 7h 7h")) == 3


def test_unreadable_text_and_wrong_types_are_told_apart():
    with pytest.raises(ParseError):
        Meld.parse("6h 6s 6x")
    with pytest.raises(TypeError, match="rank"):
        Meld.parse("2 2 2", 13)
    with pytest.raises(TypeError, match="Text"):
        Meld.parse(Hand.parse("6 6 6"))


def test_a_rank_is_declared_in_the_longest_text():
    assert Meld.parse("2 2 2 as K".rjust(10_000)).rank is Rank.KING


@given(strategies.melds(), strategies.cards)
@settings(max_examples=40)
def test_a_meld_matches_cards_as_a_hand_does(meld, card):
    for wanted in [card, str(card), card.rank, *meld, meld.rank]:
        assert (wanted in meld) == bool(Hand(meld).count(wanted))


@given(strategies.melds())
@settings(max_examples=25)
def test_a_meld_accepts_exactly_the_lay_offs_that_the_validator_does(meld):
    for rank, take_two in product(Rank, [False, True]):
        card = Card(rank, Suit.HEARTS)
        verdict = validate_lay_off(card, meld, take_two)
        broken = [each for each in verdict.violations if each.code != "too_many_copies"]
        try:
            after, two = meld.take_two(card) if take_two else (meld + card, [])
        except RuleError as error:
            after, refusal = None, list(error.violations)
        if after is None:
            assert refusal == broken != []
        else:
            assert broken == []
            assert after == Meld(meld.cards + card - two, meld.rank)
            assert two == (min(meld) if take_two else [])


def test_several_cards_are_laid_off_at_once_or_not_at_all():
    meld = Meld("2c 2d 2h as K")
    assert meld + "Ks 2s" == meld + Hand("Ks 2s") == Meld("2c 2d 2h 2s Ks")
    assert meld + "2s" == Meld("2c 2d 2h 2s as K")
    assert meld + "" == meld
    with refused("wrong_rank", "wrong_rank", saying="does not go on a set of kings"):
        meld + "K 7 7 8"


def test_the_lowest_two_is_taken():
    assert Meld("2s 2d 6h").take_two("6d") == (Meld("2s 6d 6h"), Card("2d"))


@given(strategies.melds())
@settings(max_examples=40)
def test_the_symbols_and_the_plain_data_of_a_meld_lose_nothing(meld):
    data = meld.to_dict()
    assert Meld(meld.symbol) == Meld(data["cards"], Card(data["rank"]).rank) == meld


def test_a_meld_is_printed_with_symbols():
    assert Meld("Th Ts 2c").symbol == "2♣ 10♥ 10♠"
    assert Meld("2c 2d 2h as T").symbol == "2♣ 2♦ 2♥ as 10"


@pytest.mark.parametrize("text", ["Ah Ad As 2", "ah ad as 2", "2 2 As 2", "As As 2", "Ah As A"])
def test_the_ace_of_spades_before_an_ace_or_a_two_is_a_card(text):
    meld = Meld(text)
    assert (meld.rank, len(meld)) == (Rank.ACE, len(text.split()))
    assert eval(repr(meld)) == Meld(str(meld)) == meld
