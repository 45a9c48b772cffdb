import itertools
import random
from collections.abc import Sequence

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import BazongaError, Card, Hand, Meld, ParseError, Rank, RuleError, Suit
from tests import strategies
from tests.helpers import refused


def test_order_is_no_part_of_a_hand_but_copies_are():
    assert Hand.parse("K 7, 2h 2h") == Hand.parse("2h;7\t2H k") != Hand.parse("K 7 2h")
    assert repr(Hand.parse("6h 6s 2c")) == "Hand('2c 6h 6s')"


def test_a_hand_is_a_collection_of_cards():
    hand = Hand.parse("K 7 2h 2h")
    assert [str(card) for card in hand] == ["2h", "2h", "7", "K"]
    assert (len(hand), hand.count(Rank.TWO), hand.count(Rank.ACE)) == (4, 2, 0)
    assert Hand(iter(hand)) == Hand("K 7 2h 2h") == hand
    assert not Hand()


def test_suited_cards_may_run_together():
    assert Hand.parse("KhQd10s2♣\ufe0f") == Hand.parse("Kh Qd Ts 2c")


@pytest.mark.parametrize("text", ["85", "22", "KQ", "KhQ", "KQh", "1010", "210"])
def test_suitless_cards_need_separators(text):
    with pytest.raises(ParseError, match=f"'{text}' at character 1"):
        Hand.parse(text)


def test_an_error_points_at_the_word_and_shows_no_escape():
    with pytest.raises(ParseError, match=r"'\\x1bc' at character 5"):
        Hand.parse("K 7 \x1bc")


def test_discarding_one_of_two_copies_leaves_one():
    assert Hand.parse("7h 7h") - "7h" == Hand.parse("7h 7h") - Card.parse("7h") == Hand.parse("7h")


def test_a_suited_card_must_be_held_as_it_is():
    hand = Hand.parse("7 7h")
    assert "7s" not in hand
    with refused("card_not_held", saying="holds no 7s"):
        hand - Card.parse("7s")
    with refused("card_not_held", saying="holds only one 7h"):
        hand - "7h 7h"
    with refused("card_not_held", "card_not_held", saying="holds only two 7."):
        hand - "7 7 7 7 K"


def test_a_suitless_card_is_the_lowest_of_its_rank_not_otherwise_named():
    hand = Hand.parse("7c 7h 7s 8c")
    assert "7" in hand
    assert hand - "7" == hand - Card.parse("7") == Hand.parse("7h 7s 8c")
    assert hand - "7 7c" == hand - "7c 7" == Hand.parse("7s 8c")
    assert [str(card) for card in hand.match("7 8 7c")] == ["7h", "8c", "7c"]


@given(strategies.hands, strategies.hands)
def test_what_is_added_can_be_taken_away(hand, more):
    assert hand + more - more == hand
    assert sum(more, hand) == hand + more == Hand([*hand, *more])


@given(st.text("2357TKAaq10chs♥\ufe0f ,x"))
def test_any_text_is_a_hand_or_an_error(text):
    try:
        hand = Hand.parse(text)
    except ParseError:
        return
    assert hand == Hand(text) == Hand.parse(str(hand))


def test_input_past_the_limits_is_refused():
    assert len(Hand.parse("K " * 5_000)) == len(Hand([Card.parse("K")] * 5_000)) == 5_000
    assert len(Hand.parse("k " * 5_000)) == 5_000
    with pytest.raises(ParseError, match="limit is 10000"):
        Hand.parse("K " * 5_000 + "K")
    with pytest.raises(BazongaError, match="5000 at most"):
        Hand(itertools.repeat(Card.parse("K")))


@pytest.mark.parametrize("cards", [None, 7, b"K", [None], [7]])
def test_a_wrong_type_is_a_type_error(cards):
    for call in [Hand, Hand.parse, Hand().count, Hand().__add__, Hand().__sub__]:
        with pytest.raises(TypeError, match="must be"):
            call(cards)


def test_a_hand_holds_its_highest_suit():
    assert "7s" in Hand.parse("7s")
    assert "7" in Hand.parse("7s")


def test_a_word_with_nothing_to_see_is_no_card():
    with pytest.raises(ParseError, match="character 3"):
        Hand.parse("K \ufe0f")


@given(strategies.hands, strategies.cards)
def test_a_card_is_in_a_hand_exactly_when_it_is_counted(hand, card):
    of_rank = [held for held in hand if held.rank is card.rank]
    matching = [held for held in of_rank if card.suit in (None, held.suit)]
    for wanted, count in [(card, matching), (str(card), matching), (card.rank, of_rank)]:
        assert (hand.count(wanted), wanted in hand) == (len(count), bool(count))


def test_a_suit_narrows_the_count():
    hand = Hand("Q K Kc Kh Kh Ks A")
    assert [hand.count(text) for text in ["K", "Kh", "Kd", "Ks", "7"]] == [5, 2, 0, 1, 0]


def test_a_hand_is_printed_with_symbols():
    assert (Hand("Th 2c K").symbol, Hand().symbol) == ("2♣ 10♥ K", "")


@pytest.mark.parametrize("cards", [Hand("Kh 2c Ks"), Meld("Kh 2c Ks")])
def test_a_hand_and_a_meld_are_sequences(cards):
    ordered = tuple(map(Card, ["2c", "Kh", "Ks"]))
    assert isinstance(cards, Sequence)
    assert (cards[0], cards[-1], cards[-2:]) == (ordered[0], ordered[2], ordered[1:])
    assert tuple(reversed(cards)) == ordered[::-1]
    assert random.Random(1).choice(cards) in ordered
    with pytest.raises(IndexError):
        cards[3]
    match cards:
        case [lowest, *rest]:
            assert (lowest, *rest) == ordered
        case _:
            pytest.fail("A sequence pattern must match.")


def test_no_pattern_binds_the_private_bytes():
    assert getattr(Hand, "__match_args__", ()) == ()


def test_a_hand_is_grouped_by_rank_lowest_first():
    groups = Hand("Kh 7d Ks").by_rank()
    assert list(groups.items()) == [(Rank.SEVEN, Hand("7d")), (Rank.KING, Hand("Kh Ks"))]
    assert Hand().by_rank() == {}


@pytest.mark.parametrize("cards", [Hand("6h 6s 2c K"), Meld("6h 6s 2c")])
def test_in_says_whether_all_the_cards_are_held(cards):
    for held in [Meld("6h 6s 2c"), Hand("6 6h"), "6h 6s", ["6", "6"], (Card("2"),), Suit.HEARTS]:
        assert held in cards
    for lacking in [Meld("6 6 6"), "6h 6h", ["6", "6d"], "7", Suit.DIAMONDS, Rank.ACE]:
        assert lacking not in cards


@pytest.mark.parametrize("cards", [Hand("6h 6s 2c"), Meld("6h 6s 2c")])
def test_index_and_count_follow_the_matching_rule(cards):
    wanted = ["6", "6s", Rank.SIX, Suit.SPADES, Card("2")]
    assert [cards.index(each) for each in wanted] == [1, 2, 1, 2, 0]
    assert [cards.count(each) for each in wanted] == [2, 1, 2, 1, 1]
    assert (cards.index("6", 2), cards.index("6", -2, 2)) == (2, 1)
    for arguments in [("6d",), (Rank.ACE,), (Suit.DIAMONDS,), ("2", 1)]:
        with pytest.raises(RuleError, match="No card matches"):
            cards.index(*arguments)
