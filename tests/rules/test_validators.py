import pytest

from bazonga import (
    ROUNDS,
    Card,
    Hand,
    Meld,
    ParseError,
    Rank,
    RoundSpec,
    Rules,
    validate_contract,
    validate_hand,
    validate_lay_off,
    validate_meld,
)
from tests.helpers import codes


@pytest.mark.parametrize("cards", ["7h 7h 7s", "7h 7s 7h", "7s 7h 7h"])
def test_two_copies_of_a_card_are_two_cards(cards):
    verdict = validate_meld(cards)
    assert (bool(verdict), verdict.violations, str(verdict)) == (True, (), "Legal.")


def test_the_decks_limit_each_card_and_each_rank():
    assert codes(validate_meld("7h 7h 7h")) == ["too_many_copies"]
    assert validate_meld("7h 7h 7h", rules=Rules(decks=3))
    assert validate_hand("K " * 7 + "Kh")
    assert str(validate_hand("K " * 8 + "Kh")) == "The decks hold only eight kings, not nine."
    assert not validate_hand("Kh Kh", rules=Rules(decks=1))


def test_a_broken_rule_is_an_answer_and_unreadable_input_an_error():
    assert codes(validate_meld("6 9")) == ["set_too_small", "mixed_ranks"]
    assert codes(validate_meld("2 2 2")) == ["rank_not_declared"]
    assert validate_meld("2 2 2", Rank.KING)
    assert validate_meld("2 2 2 as K")
    with pytest.raises(ParseError):
        validate_meld("6 6 x")


@pytest.mark.parametrize("naturals", range(4))
@pytest.mark.parametrize("least", range(4))
def test_the_house_may_ask_for_naturals(naturals, least):
    cards, rules = "K " * naturals + "2 " * (3 - naturals) + "as K", Rules(min_naturals=least)
    expected = [] if naturals >= least else ["too_few_naturals"]
    assert codes(validate_meld(cards, rules=rules)) == expected
    assert codes(validate_contract([cards], RoundSpec((3,)), rules=rules)) == expected


def test_a_short_contract_is_told_in_one_sentence():
    verdict = validate_contract(["6h 6s 2c", "8d 8h"], ROUNDS[0])
    assert str(verdict) == "The contract needs two sets of three, but 8d 8h is only two cards."


@pytest.mark.parametrize(
    ("melds", "house", "expected"),
    [
        (["6 6 6", "8 8 8 8"], {}, []),
        (["8 8 8 8", Meld.parse("6 6 6")], {"oversize_contract": False}, []),
        (["6 6 6 2", "8 8 8 8"], {}, []),
        (["6 6 6 2", "8 8 8 8"], {"oversize_contract": False}, ["set_too_big"]),
        (["6 6 6", "6 6 6 2"], {}, []),
        (["6 6 6", "2 2 2 2 as 6"], {"distinct_contract_ranks": True}, ["repeated_rank"]),
        (["6 6 6", "8 8 8 8"], {"distinct_contract_ranks": True}, []),
        (["6 6 6", "8 8 8"], {}, ["set_too_small"]),
        (["6 6 6 6 6 6 6"], {}, ["wrong_set_count"]),
        (["6 6 6", "8 8 8 8", "9 9"], {}, ["wrong_set_count", "set_too_small"]),
        (["6 6 7", "2 2 2 2"], {}, ["mixed_ranks", "rank_not_declared"]),
        (["6 2c 2c", "8 8 8 2c"], {}, ["too_many_copies"]),
    ],
)
def test_a_contract_of_three_and_four(melds, house, expected):
    assert codes(validate_contract(melds, RoundSpec((3, 4)), rules=Rules(**house))) == expected


@pytest.mark.parametrize(
    ("melds", "hand", "expected"),
    [
        (["7h 7h 7s", "8 8 8"], "7h 7h 7s 8c 8d 8h K", []),
        (["7h 7h 7s", "8 8 8"], "7h 7d 7s 8c 8d 8h K", ["card_not_held"]),
        (["6 6 2c", "8 8 2c"], "6h 6s 8h 8s 2c Kd 9d", ["card_not_held"]),
        (["6 6 2", "8 8 2c"], "6h 6s 8h 8s 2c 2d 9d", []),
        (["6 6 2", "8 8 2"], "6h 6s 8h 8s 2c 2d", ["no_discard_left"]),
        (["6 6 2", "8 8 2"], "", ["card_not_held"] * 3),
    ],
)
def test_the_hand_holds_the_contract_and_a_discard(melds, hand, expected):
    assert codes(validate_contract(melds, ROUNDS[0], hand)) == expected


@pytest.mark.parametrize(
    ("card", "meld", "take_two", "expected"),
    [
        ("7d", "7h 7s 7c", False, []),
        (Card.parse("7d"), Meld.parse("7h 7s 2c"), True, []),
        ("K", "2 2 2 as K", True, []),
        ("2d", "7h 7s 7c", False, []),
        ("2d", "7h 7s 2c", True, ["two_for_two"]),
        ("7d", "7h 7s 7c", True, ["no_two_to_take"]),
        ("8d", "7h 7s 2c", False, ["wrong_rank"]),
        ("7h", "7h 7h 2c", False, ["too_many_copies"]),
        ("7d", "7h 7s", False, ["set_too_small"]),
        ("7d", "2 2 2", False, ["rank_not_declared"]),
    ],
)
def test_laying_off(card, meld, take_two, expected):
    assert codes(validate_lay_off(card, meld, take_two)) == expected


@pytest.mark.parametrize(
    "call",
    [
        lambda: validate_hand("K", rules=None),
        lambda: validate_meld("K K K", rules={}),
        lambda: validate_contract("6 6 6 6", ROUNDS[1]),
        lambda: validate_contract(Meld.parse("6 6 6 6"), ROUNDS[1]),
        lambda: validate_contract(["6 6 6 6"], 2),
        lambda: validate_contract(["6 6 6 6"], ROUNDS[1], rules=1),
        lambda: validate_lay_off(7, "7 7 7"),
        lambda: validate_lay_off("7", "7 7 7", "yes"),
        lambda: validate_lay_off("7", "7 7 7", rules=1),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()


@pytest.mark.parametrize("bare", [Meld("7 7 7"), Hand()])
def test_one_bare_set_is_no_list_of_sets(bare):
    with pytest.raises(TypeError, match="a list of sets"):
        validate_contract(bare, ROUNDS[1])


def test_a_mapping_is_no_list_of_sets():
    with pytest.raises(TypeError, match="a list of sets"):
        validate_contract({"K K K": 1, "Q Q Q": 0}, RoundSpec(3, 3))


def test_a_lay_off_takes_no_two_unless_asked():
    assert validate_lay_off("7", "7 7 7")


def test_only_the_rank_in_excess_is_named():
    assert str(validate_hand("7 " * 9 + "8 " * 8)) == "The decks hold only eight sevens, not nine."


@pytest.mark.parametrize(("cards", "has"), [("K 2 2", "one"), ("2 2 2 as K", "none")])
def test_the_naturals_held_are_named(cards, has):
    assert str(validate_meld(cards, rules=Rules(min_naturals=2))).endswith(f" has {has}.")


@pytest.mark.parametrize(
    ("melds", "house", "sentence"),
    [
        (["7h 7h 7h", "8 8 8"], {}, "The decks hold only two 7h, not three."),
        (["6 6 6"], {}, "The contract needs two sets of three, not one set."),
        (["6 6 6", ""], {}, "The contract needs two sets of three, but one set has no cards."),
        (["6 6 6 6", "8 8 8"], {}, "A card must be kept for the discard."),
        (
            ["6 6 6 6", "8 8 8"],
            {"oversize_contract": False},
            "The contract needs exactly two sets of three, but 6 6 6 6 is four cards.",
        ),
        (
            ["6 6 6", "6 6 2"],
            {"distinct_contract_ranks": True},
            "A contract's sets must differ in rank, but two are sixes.",
        ),
        (
            ["6 6 6", "2 2 2 as K"],
            {"min_naturals": 1},
            "A new set needs one natural card, but 2 2 2 has none.",
        ),
    ],
)
def test_each_fault_of_a_contract_has_its_sentence(melds, house, sentence):
    whole_hand = Hand(card for meld in melds for card in meld.removesuffix(" as K").split())
    verdict = validate_contract(melds, ROUNDS[0], whole_hand, rules=Rules(**house))
    assert str(verdict).splitlines()[0] == sentence


@pytest.mark.parametrize(
    ("start", "call"),
    [
        ("melds must be a list", lambda: validate_contract("6 6 6 6", ROUNDS[1])),
        ("take_two must be", lambda: validate_lay_off("7", "7 7 2", "2")),
        ("rules must be a Rules", lambda: validate_hand("7", rules={})),
    ],
)
def test_a_type_error_names_its_argument(start, call):
    with pytest.raises(TypeError, match=f"^{start}"):
        call()


def test_a_lay_off_counts_the_copies_that_the_house_decks_hold():
    assert not validate_lay_off("7h", "7h 7h 7s")
    assert validate_lay_off("7h", "7h 7h 7s", rules=Rules(decks=3))
    assert not validate_lay_off("7h", "7h 7d 7s", rules=Rules(decks=1))
