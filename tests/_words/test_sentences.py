"""What a player reads: cards, lists and plurals in each language, and whole games in Italian."""

import pickle

import pytest

from bazonga import (
    LANGUAGES,
    ROUNDS,
    Hand,
    RoundSpec,
    RuleError,
    Scoreboard,
    taunt,
    validate_hand,
    validate_lay_off,
    validate_meld,
)
from bazonga.play import Discard, Game, describe, parse_move
from bazonga.sheets import parse_sheet
from tests.helpers import played, refused

VIEW = Game(["Ann", "Ben"], seed=1).view(None)


def test_contracts_have_the_plurals_of_italian():
    assert [spec.text("it") for spec in ROUNDS[:2]] == ["due set di tre", "un set di quattro"]
    assert RoundSpec((3, 3, 20)).text("it") == "due set di tre e un set di 20"


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_ten_is_10_in_a_sentence_and_t_in_its_details(language):
    (violation,) = validate_meld("10 10 K").violations
    assert "10 10 K" in violation.text(language)
    assert violation.details["cards"] == str(Hand("10 10 K")) == "T T K"


@pytest.mark.parametrize(
    ("card", "italian"),
    [("Th", "un 10"), ("8c", "un 8"), ("Qs", "una donna"), ("A", "un asso"), ("2d", "un 2")],
)
def test_italian_says_a_card_with_its_article_and_no_suit(card, italian):
    assert describe(Discard(card), VIEW, "it") == f"Scarta {italian}."


@pytest.mark.parametrize(
    ("rank", "italian"),
    [("4", "dei 4"), ("8", "degli 8"), ("Q", "delle donne"), ("A", "degli assi")],
)
def test_italian_says_a_set_by_its_rank(rank, italian):
    verdict = validate_lay_off("7h", f"{rank} {rank} {rank}")
    assert verdict.text("it") == f"Un 7 non si può attaccare al set {italian}."


def test_italian_says_a_suit_in_words_where_it_matters():
    assert "tre 8 di fiori" in validate_hand("8c 8c 8c").text("it")


def test_a_set_of_twos_keeps_its_rank():
    move = parse_move("go down 2c 2d 2h as T / 7h 7s 7c")
    assert "2c 2d 2h as 10" in describe(move, VIEW)
    assert "2 2 2 (come 10)" in describe(move, VIEW, "it")


@pytest.mark.parametrize(("last", "ending"), [("Elena", "Anna ed Elena"), ("Ugo", "Anna e Ugo")])
def test_an_italian_list_has_ed_before_an_e(last, ending):
    with pytest.raises(RuleError) as caught:
        Scoreboard(["Anna", last]).record_round({"Anna": 0, last: 0})
    assert ending in caught.value.text("it")


def test_a_pickled_sentence_that_has_no_translation_now_is_wholly_english():
    with pytest.raises(RuleError) as caught:
        parse_sheet("Round,Ann,Ben\n1,0,2")
    saved = pickle.dumps(caught.value.violations[0])
    old = pickle.loads(saved.replace(b"no hand makes", b"NO HAND MAKES"))
    assert old.text("it") == old.message
    assert old.message.startswith("Line 2, round 1: Ben cannot score 2: NO HAND MAKES")


def test_a_negative_count_keeps_its_figure():
    with refused("buy_limit", saying="cannot have -1 buys"):
        played(1).correct_round(1, buys={"Ann": -1})


def test_a_language_may_have_a_region_but_must_be_known():
    assert LANGUAGES[0] == "en"
    assert {ROUNDS[0].text(tag) for tag in ["it", "IT", "it-IT", "it_CH"]} == {"due set di tre"}
    assert ROUNDS[0].text("en-GB") == str(ROUNDS[0])
    for tag in ["xx", "", "../it", "italian"]:
        with refused("bad_setting", saying="no language"):
            validate_hand("K").text(tag)
    with pytest.raises(TypeError, match="language must be"):
        ROUNDS[0].text(None)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["{0}", "%s", "{player}", r"\1", "Th"])
def test_a_name_comes_through_as_typed(language, name):
    board = Scoreboard([name, "Ben"])
    board.record_buy(name)
    assert name in board.undo().text(language)
    lines = [taunt(name, language, variant=variant) for variant in range(-8, 8)]
    assert (len(set(lines)), lines[8]) == (8, taunt(name, language))
    assert all(name in line for line in lines)


@pytest.mark.parametrize(
    ("row", "start"), [("1,0,0,5", "Riga 2, round 1: può"), ("1,0,2,5", "Riga 2, round 1: Ben non")]
)
def test_italian_goes_on_in_lower_case_after_a_line_but_a_name_keeps_its_capital(row, start):
    with pytest.raises(RuleError) as caught:
        parse_sheet(f"Round,Ann,Ben,Cy\n{row}")
    assert caught.value.text("it").startswith(start)
