"""What a newcomer might type. Each guess works, or raises an error that says what to write."""

import re
from collections import Counter

import numpy as np
import pytest

import bazonga
from bazonga import ROUNDS, Card, Hand, Meld, ParseError, Rank, RoundSpec, Suit

NAMES = vars(bazonga) | {
    "Counter": Counter,
    "np": np,
    "card": Card("Kh"),
    "hand": Hand("Kh Kh Ks 7d 2c"),
    "meld": Meld("6h 6s 2c"),
    "twos": Meld("2c 2d 2h as K"),
    "spec": ROUNDS[0],
}


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("Card(card)", Card(Rank.KING, Suit.HEARTS)),
        ("Hand(card)", Hand("Kh")),
        ("Hand(meld)", Hand("2c 6h 6s")),
        ("Hand(dict.fromkeys(hand))", Hand("Kh Ks 7d 2c")),
        ("Hand({card: 0, '7': 1}) - card, Hand({'7': 0, '8': 2})", (Hand("7"), Hand("7 8"))),
        ("Hand(Counter(meld))", Hand("2c 6h 6s")),
        ("Hand(Counter({'K': 2}).elements())", Hand("K K")),
        ("Hand(np.array(['K', '7']))", Hand("K 7")),
        ("Hand('2 2 2 As K')", Hand(["2", "2", "2", "K", "As"])),
        ("Hand('2 2 2 as k')", Hand(["2", "2", "2", "K", "As"])),
        ("Hand('2 2 7 as K')", Hand(["2", "2", "7", "K", "As"])),
        ("hand - Meld('K K 2')", Hand("7d Ks")),
        ("hand.match(Card('K'))", (Card("Kh"),)),
        ("hand.count(rank=Rank.KING)", 3),
        ("sum([meld, meld], Hand())", Hand("2c 2c 6h 6h 6s 6s")),
        ("max(hand)", Card("Ks")),
        ("np.array([hand, hand]).shape", (2,)),
        ("[x in hand for x in (7, 13, None, b'K', ['K'], Suit.HEARTS)]", [False] * 6),
        ("[x in meld for x in (6, 2, None)]", [False] * 3),
        ("'K' in twos", False),
        ("RoundSpec(np.int64(4))", RoundSpec([4])),
        ("RoundSpec(np.array([3, 4]))", RoundSpec([3, 4])),
        ("score_hand(card), score_round({'Ann': card})", (10, {"Ann": 10})),
        ("bool(validate_hand(card)), bool(validate_meld(card))", (True, False)),
        ("bool(validate_contract([card], spec))", False),
        ("cards_needed(card, spec), find_contract(card, spec)", (5, None)),
    ],
)
def test_a_guess_that_works(guess, answer):
    assert eval(guess, NAMES.copy()) == answer


ADVICE = {
    "Card(Rank.QUEEN, Suit.HEARTS)": [
        *("Card('Q', 'h')", "Card('Q', Suit.HEARTS)", "Card(12)", "Card(b'Qh')"),
        *("Card(Suit.HEARTS, Rank.QUEEN)", "Card(Rank.QUEEN, 'hearts')", "Card(card, Suit.CLUBS)"),
    ],
    "the constructor accepts": ["Card.parse(card)", "Hand.parse(['K'])", "Meld.parse(meld)"],
    "text such as 'K 7', a Card such as Card(Rank.KING)": [
        *("Hand(7)", "Hand(b'K')", "Hand(Suit.HEARTS)", "hand - Rank.KING", "meld + 6"),
        *("score_hand(Rank.ACE)", "score_round({'Ann': 17})", "cards_needed(spec, hand)"),
    ],
    "Card(Rank.SEVEN) or '7h'": [
        *("Hand([7, 8])", "Hand([Rank.KING])", "score_hand([meld])", "meld.take_two(Rank.SIX)"),
        *("validate_lay_off(meld, card)", "validate_lay_off(['6'], meld)"),
    ],
    "Counter(counts).elements()": [
        *("Hand({'K': 2})", "Hand(Counter(K=0))", "score_hand(Counter(hand))", "hand - {'K': 2}"),
        *("score_hand({'A': hand})", "Meld(meld.to_dict())"),
    ],
    "Rank.SEVEN or '7'": ["hand.count(7)", "hand.count(Suit.HEARTS)", "hand.count(hand)"],
    "Rank.KING or Card('K').rank": [
        *("Meld('2 2 2', 'K')", "Meld('2 2 2', card)", "validate_meld('K K K', 4)"),
    ],
    "RoundSpec(3, 3) for two sets of three": [
        *("RoundSpec('3, 3')", "RoundSpec({3: 2})", "RoundSpec(3, Rank.KING)", "RoundSpec(spec)"),
        *("RoundSpec([3], [3])", "RoundSpec([3], 3)", "RoundSpec(bytearray(b'33'))"),
    ],
    "ROUNDS[0] or RoundSpec(3, 3) for round 1": [
        *("validate_contract([meld], 1)", "validate_contract([meld], hand, spec)"),
        *("cards_needed(hand, 1)", "find_contract(hand, (3, 3))"),
    ],
    "['6 6 2', '8 8 8'] or [meld]": [
        *("validate_contract(hand, spec)", "validate_contract(list(hand), spec)"),
        *("validate_contract('6 6 6 / 8 8 8', spec)", "validate_contract(spec, [meld])"),
        *("validate_contract(card, spec)", "validate_contract([card, card], spec)"),
    ],
    "Rules(decks=3) or Rules.from_dict(data)": [
        *("score_hand(hand, rules={'decks': 3})", "validate_hand(hand, rules=Rules)"),
    ],
    "{'Ann': '', 'Ben': 'K 7'}": ["score_round([hand, hand])", "score_round(hand)"],
}


@pytest.mark.parametrize(
    ("guess", "advice"), [(guess, advice) for advice in ADVICE for guess in ADVICE[advice]]
)
def test_an_unsupported_argument_says_what_to_write(guess, advice):
    with pytest.raises(TypeError, match=re.escape(advice)):
        eval(guess, NAMES.copy())


@pytest.mark.parametrize(("kind", "text"), [(Rank, "K"), (Suit, "♥")])
def test_an_unknown_rank_or_suit_says_what_to_write(kind, text):
    with pytest.raises(ValueError, match=f"is not a valid {kind.__name__}. Write {kind.__name__}"):
        kind(text)


@pytest.mark.parametrize("text", ["2c 2d 2h as K", "2 2 2 2 as 7", "2♣ 2♦ 2♥ as 10"])
def test_the_text_of_a_set_of_twos_is_not_scored_with_an_ace_of_spades(text):
    with pytest.raises(ParseError, match="looks like a set"):
        bazonga.score_hand(text)
    assert bazonga.score_hand(Meld(text)) == 20 * len(Meld(text))
