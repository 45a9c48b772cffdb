"""What each release from 0.3.0 saved with ``save.py`` opens whole, and its seeds hold."""

import json
import pickle

import pytest

from bazonga import Scoreboard, Season
from bazonga.play import Game, Host, View
from tests.helpers import DATA, run_python
from tests.released.facts import facts
from tests.released.save import seeded_games

RELEASES = sorted(path.parent for path in DATA.glob("released/*/facts.json"))
KINDS = {"board": Scoreboard, "season": Season, "game": Game, "view": View, "host": Host}
HISTORIES = DATA / "released" / "0.3.0" / "histories"

each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


def expected(folder):
    return json.loads((folder / "facts.json").read_text())


def without_later_fields(today, then):
    """Today's facts, less the fields that records have gained since."""
    if isinstance(today, dict) and isinstance(then, dict):
        return {key: without_later_fields(today[key], then[key]) for key in then}
    if isinstance(today, list) and isinstance(then, list):
        return [without_later_fields(*pair) for pair in zip(today, then, strict=True)]
    return today


def assert_same(value, then):
    assert without_later_fields(facts(value), then) == then


@each_release
@pytest.mark.parametrize("name", KINDS)
def test_a_file_opens_whole(folder, name):
    value = KINDS[name].from_json((folder / f"{name}.json").read_text())
    assert_same(value, expected(folder)["files"][name])


@each_release
def test_each_pickled_value_opens_whole_and_can_be_shown(folder):
    values = pickle.loads((folder / "values.pickle").read_bytes())
    assert_same(values, expected(folder)["pickles"])
    for name in ["verdict", "advice", "board"]:
        assert "{" not in values[name].text("it")


@each_release
def test_a_pickle_opens_before_anything_is_imported(folder):
    program = "import pickle, sys; print(*pickle.load(open(sys.argv[1], 'rb')), sep=',')"
    done = run_python("-c", program, folder / "values.pickle")
    assert done.stdout.strip().split(",") == list(expected(folder)["pickles"]), done.stderr


@each_release
def test_seeds_give_the_games_that_they_gave(folder):
    assert seeded_games() == expected(folder)["seeds"]


@pytest.mark.parametrize("name", sorted(path.stem for path in HISTORIES.glob("*.json")))
def test_a_history_replays_as_it_was_made_though_its_calls_now_act_otherwise(name):
    then = json.loads(HISTORIES.with_suffix(".json").read_text())[name]
    board = Scoreboard.load(HISTORIES / f"{name}.json")
    assert facts(board) == then
    assert facts(Scoreboard.from_json(board.to_json())) == then
    assert facts(pickle.loads((HISTORIES / "boards.pickle").read_bytes())[name]) == then
