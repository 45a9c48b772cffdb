"""What 0.2.0 saved keeps opening, and its seeds keep their games."""

import json
import pickle
from functools import cache

import attrs
import pytest

from bazonga import Scoreboard
from bazonga.play import Game, View
from tests.helpers import DATA, run_python
from tests.released import v0_2 as released
from tests.released.facts import facts

SAVED = DATA / "released" / "0.2.0"


@cache
def saved(name):
    return (SAVED / f"{name}.pickle").read_bytes()


def unpickled(name):
    return pickle.loads(saved(name))


def test_each_pickled_value_opens_with_every_field():
    today = released.values()
    for name, value in unpickled("values").items():
        assert value == today[name] == pickle.loads(pickle.dumps(value)), name
        if attrs.has(type(value)):
            assert all(hasattr(value, field.name) for field in attrs.fields(type(value))), name


def test_a_pickled_board_keeps_its_history():
    old, new = unpickled("values")["board"], released.board()
    assert old.redo().kind == new.redo().kind == "end_early"
    while new.history:
        assert (old.undo(), old) == (new.undo(), new)
    assert not old.history


@pytest.mark.parametrize("name", ["action", "violation", "advice", "mistake"])
def test_a_pickled_sentence_can_still_be_said(name):
    value, _ = unpickled("sentences")[name]
    for language in ["en", "it"]:
        assert value.text(language) in json.loads(json.dumps(value.to_dict(language))).values()
        assert "{" not in value.text(language)


def test_pickled_errors_keep_their_class_code_and_words():
    for (old, words), new in zip(unpickled("errors"), released.errors(), strict=True):
        assert (type(old), str(old)) == (type(new), words)
        assert old.violations[-1].code == new.violations[-1].code
        assert "{" not in old.text("it")


def test_a_pickled_season_reading_and_game_open():
    old, new = unpickled("others"), released.others()
    assert old["season"].standings == new["season"].standings
    assert old["reading"].board.totals == {"Ann": 24, "Ben": 37}
    assert old["game"].to_json() == new["game"].to_json()


def test_a_pickled_host_goes_on_from_the_middle_of_its_buy_window():
    old, new = unpickled("others")["host"], released.host()
    assert old.waiting_for == ("Cy",)
    for _ in range(40):
        assert (old.step() or old.time_out()) == (new.step() or new.time_out())
    assert old.game.to_json() == new.game.to_json()


def test_format_2_opens():
    board, game, view = ((SAVED / f"{name}.json").read_text() for name in ["board", "game", "view"])
    assert facts(Scoreboard.from_json(board)) == facts(released.board())
    assert Game.from_json(game).to_json() == released.game().to_json()
    assert View.from_json(view) == released.view()


def test_the_expert_plays_the_games_that_it_played():
    assert released.seeded_games() == (SAVED / "seeded-games.txt").read_text().split()


@pytest.mark.parametrize("name", ["values", "sentences", "others", "errors"])
def test_a_pickle_opens_before_anything_is_imported(name):
    program = "import pickle, sys; print(len(pickle.load(open(sys.argv[1], 'rb'))))"
    done = run_python("-c", program, SAVED / f"{name}.pickle")
    assert done.stdout.split() == [str(len(unpickled(name)))], done.stderr
