import pickle

import pytest
from hypothesis import given

from bazonga import Card, Meld, ParseError
from bazonga.play import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, parse_move
from tests import strategies


@given(strategies.moves)
def test_a_move_is_a_value_that_parses_back(move):
    assert isinstance(move, Move)
    for twin in [parse_move(str(move)), pickle.loads(pickle.dumps(move))]:
        assert (twin, hash(twin)) == (move, hash(move))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" Draw ", Draw()),
        ("BUY", Buy()),
        ("discard  10♥", Discard(Card.parse("Th"))),
        ("Lay off 7 on 2", LayOff("7", 2)),
        ("lay off 7 on 0 taking a two", LayOff("7", 0, take_two=True)),
        ("lay 2 2 2 as K", LayMeld(Meld.parse("2 2 2 as K"))),
        ("go down 6 6 2/8 8 8", GoDown(["6 6 2", Meld.parse("8 8 8")])),
    ],
)
def test_the_notation(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize("text", ["", "pass", "discard", "discard K K", "lay off 7", "draw" * 9999])
def test_other_text_is_no_move(text):
    with pytest.raises(ParseError):
        parse_move(text)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Discard(7),
        lambda: LayOff("7", "0"),
        lambda: LayOff("7", 0, "yes"),
        lambda: GoDown("6 6 6"),
        lambda: parse_move(None),
    ],
)
def test_a_wrong_type_is_a_type_error(make):
    with pytest.raises(TypeError, match="must be"):
        make()
