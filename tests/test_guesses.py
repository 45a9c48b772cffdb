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
        ("Card('Q', 'h'), Card('q', '♥'), Card('Q', Suit.HEARTS)", (Card("Qh"),) * 3),
        ("Card(Rank.TEN, 'hearts'), Card('10', 'H')", (Card("Th"),) * 2),
        ("Meld('2 2 2', 'K'), Meld.parse('2 2 2', 'k')", (Meld("2 2 2 as K"),) * 2),
        ("bool(validate_meld('2 2 2', '10')), validate_meld('6 6').ok", (True, False)),
        ("Meld.from_dict(twos.to_dict())", Meld("2c 2d 2h as K")),
        ("f'{card:>4}|{meld:<9}|{Hand(card):^4}|{spec:.8}'", "  Kh|2c 6h 6s | Kh |two sets"),
        (
            "[card.suit for card in sorted(hand, key=lambda card: card.suit)][::2]",
            [*map(Suit, "chs")],
        ),
        (
            "Rules(points={'A': 11, Rank.TWO: 25}) == Rules(points={Rank.ACE: 11, '2': 25})",
            True,
        ),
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
    "a Rank or its text, such as Rank.SEVEN or '7'": [
        "Card(12)",
        "Card(b'Qh')",
        "Card(Suit.HEARTS, Rank.QUEEN)",
        "Card(card, Suit.CLUBS)",
        "Meld('2 2 2', card)",
        "validate_meld('K K K', 4)",
        "Rules(points={14: 11})",
    ],
    "Suit.HEARTS or 'h'": ["Card('Q', 2)"],
    "use by_rank()": ["hand[Rank.TWO]"],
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
        *(
            "Hand({'K': 2, 'Q': 0})",
            "Hand({'K': 1})",
            "Hand(dict.fromkeys(hand))",
            "{'K': 1} in hand",
        ),
    ],
    '"7" for a seven': [
        "7 in hand",
        "None in hand",
        "6 in meld",
        "hand.count(7)",
        "hand.count(hand)",
        "meld.index(6)",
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


@pytest.mark.parametrize("text", ["Joker", "K jolly", "7 7 *", "JOKERS", "\U0001f0cf"])
def test_a_joker_is_told_that_twos_are_wild(text):
    for kind in Card, Hand, Meld:
        with pytest.raises(ParseError, match="no jokers, and twos are wild"):
            kind(text)


@pytest.mark.parametrize(
    "text",
    [
        "Card('Qh')",
        "Hand('2c 7d')",
        "Hand('')",
        "Meld('6h 6s 2c')",
        "Meld('2 2 2 as K')",
        "RoundSpec(3, 3)",
        "RoundSpec(5)",
    ],
)
def test_a_repr_is_the_plain_call(text):
    assert repr(eval(text, NAMES.copy())) == text


@pytest.mark.parametrize(("kind", "text"), [(Card, "Qh"), (Hand, "K 7"), (Meld, "6 6 2")])
def test_parse_gives_the_class_that_it_is_called_on(kind, text):
    child = type("Child", (kind,), {})
    assert (type(child.parse(text)), str(child.parse(text))) == (child, str(kind(text)))
