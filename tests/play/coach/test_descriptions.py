import pytest

from bazonga.play import Draw, describe, parse_move
from tests.helpers import refused
from tests.play.helpers import play, stacked


@pytest.fixture
def view():
    game = stacked("3 4 4 6 6 8 9 T J Q", "5 5 5 5 5 2 A A A K", "Jh Qh", sets=(3, 3))
    play(game, "draw; go down 5 5 5 / 5 5 2; lay A A A")
    return game.view(None)


@pytest.mark.parametrize(
    ("move", "english"),
    [
        ("draw", "Draw a card."),
        ("buy", "Buy Jh."),
        ("discard Kh", "Discard Kh."),
        ("go down 6 6 2 / 8 8 8", "Go down with 2 6 6 and 8 8 8."),
        ("go down", "Go down."),
        ("lay 2 2 2 as K", "Lay the set 2 2 2 as K."),
        ("lay off A on 2", "Lay A off on the aces."),
        ("lay off A on 2 taking a two", "Lay A off on the aces, and take a two from them."),
        ("lay off 2 on 1", "Lay 2 off on the fives (set 2 on the table)."),
        ("lay off 7 on 3", "Lay 7 off on set 4 on the table."),
        ("lay off 7 on -1", "Lay 7 off on set 0 on the table."),
    ],
)
def test_any_move_is_one_sentence_in_each_language(view, move, english):
    assert describe(parse_move(move), view) == english
    assert describe(parse_move(move), view, language="it-IT") != english


def test_a_set_is_named_in_italian(view):
    assert (
        describe(parse_move("lay off A on 2"), view, "it") == "Attacca un asso al set degli assi."
    )


def test_describe_takes_a_move_a_view_and_a_known_language(view):
    for arguments in ("draw", view), (Draw(), None), (Draw(), view, None):
        with pytest.raises(TypeError):
            describe(*arguments)
    with refused("bad_setting"):
        describe(Draw(), view, "xx")
