"""One score, as ``parse_score`` reads it."""

import pytest

from bazonga import Entry, Hand, ParseError
from bazonga.sheets import parse_score


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        (" 37 ", Entry(37)),
        ("10+7+20", Entry(37)),
        ("7+7+20", Entry(34)),
        ("35+2", Entry(37)),
        ("7+7+3", Entry(17)),
        ("85B", Entry(85, bazonga=True)),
        ("7 7 2", Entry(Hand("7 7 2"))),
        ("J+7+7+2", Entry(Hand("J 7 7 2"))),
        ("out", Entry(0)),
        ("fuori", Entry(0)),
    ],
)
def test_a_score_is_points_a_sum_cards_or_going_out(text, entry):
    assert parse_score(text) == entry


@pytest.mark.parametrize("text", ["", "-", "3o", "7,5", "37+", "absent", "9" * 300])
def test_anything_else_is_refused(text):
    with pytest.raises(ParseError, match=r"as a score\. Write whole points"):
        parse_score(text)


@pytest.mark.parametrize("text", ["K joker", "Jolly", "7+jolly B", "K * 7"])
def test_a_joker_is_told_that_twos_are_wild(text):
    with pytest.raises(ParseError, match="no jokers, and twos are wild"):
        parse_score(text)


@pytest.mark.parametrize(
    ("text", "cards", "points"),
    [
        ("7+7+2", "7 7 2", "7+7+20"),
        ("=2 + 10", "2 10", "20+10"),
        ("2+2+9B", "2 2 9", "20+20+9"),
    ],
)
def test_a_sum_that_could_be_cards_with_a_two_is_refused(text, cards, points):
    with pytest.raises(ParseError) as caught:
        parse_score(text)
    assert f"write {cards} for the cards, or {points} for their points" in str(caught.value)
