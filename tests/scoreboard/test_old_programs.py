"""What programs for earlier releases do with a board, and what tools ask of its modules."""

import typing
from importlib.util import find_spec

import attrs
import pytest

import bazonga.play  # noqa: F401 (it registers the old names of its modules)
from bazonga import Action, Scoreboard, Season
from tests.helpers import PLAYERS, played, scores


def test_a_subclass_whose_to_json_takes_no_arguments_saves(tmp_path):
    class Spaced(Scoreboard):
        def to_json(self):
            return " " + super().to_json()

    Spaced(PLAYERS).save(tmp_path / "board.json")
    assert (tmp_path / "board.json").read_text() == f" {played(0).to_json()}\n"


def test_a_subclass_may_use_any_private_name():
    class Logged(Scoreboard):
        def __init__(self, players):
            super().__init__(players)
            self._history, self._state, self._do, self._find, self._round = [], *range(4)

        def record_round(self, scores, bazongas=()):
            self._history.append(super().record_round(scores, bazongas))

    board = Logged(PLAYERS)
    board.record_round(scores(0, 37, 85), ["Cy"])
    assert (board, board._history) == (played(1), list(played(1).results))
    assert Season([board]).unfinished == (played(1),)
    private = [name for name in vars(Scoreboard) if name.startswith("_") and name[-1] != "_"]
    assert all(name.startswith("_Scoreboard__") for name in private)


def test_the_leaders_follow_the_standings_of_a_subclass():
    class FirstSeatWins(Scoreboard):
        @property
        def standings(self):
            return super().standings[:1]

    assert FirstSeatWins(PLAYERS).leaders == ("Ann",)


@pytest.mark.parametrize("house", [{}, {"out_bonus": 10}])
def test_a_result_evolves_to_other_players(house):
    zeros = {"Di": 0, "Ed": 0}
    old = played(1, **house).results[0]
    result = attrs.evolve(old, points={"Di": 0, "Ed": 9}, penalties=zeros, buys=zeros)
    assert result.scores == {"Di": 0, "Ed": 9}
    assert result.extras == (old.extras if house else zeros)


def test_the_types_of_every_member_can_be_looked_up():
    members = [getattr(each, "fget", each) for each in vars(Scoreboard).values()]
    hints = {each.__name__: typing.get_type_hints(each) for each in members if callable(each)}
    assert all("return" in each for each in hints.values())
    assert (hints["undo"]["return"], hints["history"]["return"]) == (Action, tuple[Action, ...])


@pytest.mark.parametrize("name", ["bazonga.play.game", "bazonga.scoreboard.entries"])
def test_a_module_that_old_pickles_name_has_a_spec(name):
    assert find_spec(name).name == name
