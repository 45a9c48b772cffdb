import json
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import BazongaError, ParseError, RuleError
from bazonga.play import Game
from tests import strategies
from tests.helpers import DATA, edited, paths, played
from tests.play.helpers import all_cards_are_there, play_randomly

RECORD = (DATA / "game-format-1.json").read_text()
SAVED = json.loads(RECORD)


def test_format_1_opens_for_good():
    game = Game.from_json(RECORD)
    assert game.scoreboard.totals == {"Ann": 44, "Ben": 239, "Cy": 113}
    assert (len(game.history), game.version, game.view(None).round_number) == (183, 185, 3)
    assert str(game.view("Ann").hand) == "4d 5d 7c 9d Th Jc Js Kc Kd Kh As"
    assert max(map(len, SAVED["shuffles"])) > 1


def test_format_2_opens_for_good():
    text = (DATA / "game-format-2.json").read_text()
    game = Game.from_json(text)
    assert game.scoreboard.totals == {"Ann": 110, "Ben": 168, "Cy": 161}
    assert len(game.history) == 166
    assert json.loads(game.to_json())["moves"] == json.loads(text)["moves"]


def test_the_past_does_not_depend_on_the_shuffler():
    game, other = Game.from_json(RECORD), Game.from_json(edited(RECORD, ["key"], "0" * 64))
    assert (other.history, other.view("Ben")) == (game.history, game.view("Ben"))
    undone = [other.undo() for _ in range(30)]
    other = pickle.loads(pickle.dumps(other))
    for player, move in reversed(undone):
        other.apply(player, move)
    assert other.view("Ben").hand == game.view("Ben").hand


def test_a_loaded_game_may_be_undone_and_go_another_way():
    game = Game.from_json(RECORD)
    while game.history[5:]:
        game.undo()
    play_randomly(game, random.Random(5))
    assert all_cards_are_there(game)
    assert Game.from_json(game.to_json()).scoreboard == game.scoreboard


@pytest.mark.parametrize(
    ("path", "value", "error", "words"),
    [
        (["moves", 2], [0, "lay 9 9 9"], RuleError, r"^Move 3 \(Ann, round 1\): "),
        (["moves", 2, 1], "cheat", ParseError, "^Move 3 .*'cheat'"),
        (["moves", 2, 0], 9, ParseError, "no seat, in move 3"),
        (["moves", 2], [0], ParseError, "must have 2 items"),
        (["moves"], SAVED["moves"][:5], ParseError, "moves are missing"),
        (["shuffles", 0, 0], "2c " * 52, ParseError, "deal: Shuffle 1 of round 1"),
        (["shuffles", 0, 1], "2c", ParseError, r"^Move \d+: Shuffle 2 of round 1"),
        (["shuffles"], SAVED["shuffles"][:1], ParseError, "Shuffle 1 of round 2 is missing"),
        (["key"], "secret", ParseError, "64 hexadecimal digits"),
        (["game_version"], 3, ParseError, "less than the number of moves"),
        (["game_version"], 1e30, ParseError, "whole number"),
        (["version"], 3, ParseError, "later"),
        (["players", 1], "ANN", RuleError, "same name"),
        (["start"], json.loads(Game(["A", "B"]).view("A").to_json()), ParseError, "other players"),
    ],
)
def test_a_tampered_record_is_refused_where_it_is_wrong(path, value, error, words):
    with pytest.raises(error, match=words):
        Game.from_json(edited(RECORD, path, value))


@pytest.mark.parametrize(
    ("text", "words"),
    [("[" * 10**5, "too deep"), (" " * 10**7 + "{}", "too large"), (played().to_json(), "not a")],
    ids=range(3),
)
def test_the_limits_of_a_board_hold_for_a_record(text, words):
    with pytest.raises(ParseError, match=words):
        Game.from_json(text)


@pytest.mark.slow
@given(st.sampled_from(paths(RECORD)), strategies.json_values | strategies.moves.map(str))
def test_any_edit_gives_a_sound_game_or_a_bazonga_error(path, value):
    try:
        game = Game.from_json(edited(RECORD, path, value))
    except BazongaError:
        return
    assert all_cards_are_there(game)
