"""What 0.1.0 saved keeps opening, and its seeds keep their games."""

import pickle

import attrs
import pytest

from bazonga import Scoreboard
from bazonga.play import Game, View, play_game
from tests.helpers import DATA, run_python
from tests.released import v0_1 as released
from tests.released.facts import facts

SAVED = DATA / "released" / "0.1.0"
VALUES = released.values()


def unpickled(name):
    return pickle.loads((SAVED / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", VALUES)
def test_each_pickled_value_opens_with_every_field(name):
    value = unpickled("values")[name]
    assert value == VALUES[name] == pickle.loads(pickle.dumps(value))
    if attrs.has(type(value)):
        assert all(hasattr(value, field.name) for field in attrs.fields(type(value)))


def test_pickled_games_open():
    for name, game in released.games().items():
        assert facts(unpickled("games")[name]) == facts(game)


def test_pickled_bots_play():
    assert play_game(unpickled("bots"), 1).history == play_game(released.bots(), 1).history


def test_pickled_errors_keep_their_class_and_words():
    for old, new in zip(unpickled("errors"), released.errors(), strict=True):
        assert type(old) is type(new)
        assert str(old).startswith(str(new).removesuffix("."))


@pytest.mark.parametrize(
    ("name", "kind", "make"),
    [
        ("board", Scoreboard, released.board),
        ("view", View, lambda: released.game().view("Ben")),
        ("game", Game, released.game),
        ("game-from-view", Game, released.guessed_game),
    ],
)
def test_format_1_opens(name, kind, make):
    loaded = kind.from_json((SAVED / f"{name}.json").read_text())
    today = make()
    if kind is Game:
        assert facts(loaded) == facts(today)
    else:
        assert loaded == today


def test_seeds_give_the_games_that_they_gave():
    assert released.seeded_games() == (SAVED / "seeded-games.txt").read_text().split()


@pytest.mark.parametrize("name", ["values", "games", "bots", "errors"])
def test_a_pickle_opens_before_anything_is_imported(name):
    program = "import pickle, sys; print(len(pickle.load(open(sys.argv[1], 'rb'))))"
    done = run_python("-c", program, SAVED / f"{name}.pickle")
    assert done.stdout.split() == [str(len(unpickled(name)))], done.stderr


def test_fields_added_since_are_at_their_defaults():
    values = unpickled("values")
    assert (values["rules"].buy_cost, values["standing"].has_left) == (0, False)
    assert values["result"].extras == {"Ann": 0, "Ben": 0, "Zoë": 0}
    violation = values["verdict"].violations[0]
    assert (violation.player, violation.details, violation.text("it")) == (None, {}, str(violation))
    assert all(error.text("it") == str(error) for error in unpickled("errors"))
