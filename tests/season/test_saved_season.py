import datetime
import json

import pytest
from jsonschema import Draft202012Validator

from bazonga import ROUNDS, BazongaError, Occasion, ParseError, Rules, Scoreboard, Season
from tests.helpers import DATA, ROOT, codes, edited, night, paths, played, refused

SCHEMA = Draft202012Validator(json.loads((ROOT / "docs" / "season.schema.json").read_text()))


def document(*games):
    return json.dumps({"format": "bazonga-season", "version": 1, "games": games})


def saved(board):
    return json.loads(board.to_json(history=False))


def too_large(call, argument, words):
    with pytest.raises(BazongaError, match=words) as caught:
        call(argument)
    assert codes(caught.value) == ["too_large"]
    assert caught.value.text("it") != str(caught.value)


def test_every_game_is_kept_in_order(tmp_path):
    boards = [played(), night(out_bonus=10), played(0), played(players=("Zoë", "李", '"['))]
    season = Season(boards)
    season.save(tmp_path / "season")
    assert Season.load(tmp_path / "season") == Season.from_json(season.to_json()) == season
    assert (tmp_path / "season").read_text() == season.to_json() + "\n"
    assert json.loads(season.to_json()) == json.loads(document(*map(saved, boards)))
    assert season.from_json(Season([]).to_json()) == Season([])
    with pytest.raises(FileNotFoundError):
        season.load(tmp_path / "missing")


def test_the_file_of_format_1_opens_and_is_written_the_same():
    ended, in_play = night(), night(out_bonus=10)
    ended.end_early()
    in_play.set_occasion(Occasion("Natale", datetime.date(2026, 12, 25)))
    season = Season([played(players=("Zoë", "Ann", "Ben"), bazonga_penalty=25), ended, in_play])
    path = DATA / "season-format-1.json"
    assert Season.load(path) == season
    assert Season.from_json(season.to_json()) == season


def test_the_schema_takes_each_version_of_a_board_and_no_wrong_value():
    text = (DATA / "season-format-1.json").read_text()
    assert [game["version"] for game in json.loads(text)["games"]] == [1, 2, 3]
    SCHEMA.validate(json.loads(text))
    for path in [["version"], ["games", 0, "version"], ["games", 2, "occasion", "date"]]:
        assert not SCHEMA.is_valid(json.loads(edited(text, path, 2)))
    assert not SCHEMA.is_valid(json.loads(edited(text, ["games", 1, "history"], {})))


def test_loading_checks_each_game_as_recording_does():
    text = Season([played(), played()]).to_json()
    with refused("impossible_score", saying="game 2: round 3: Ann cannot score 2"):
        Season.from_json(edited(text, ["games", 1, "rounds", 2, "points", "Ann"], 2))
    with refused("buy_limit", saying="game 1: "):
        Season.from_json(edited(text, ["games", 0, "rounds", 0, "buys", "Ann"], 7))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (played().to_json(), "not a bazonga-season document"),
        (document()[:-3], "damaged at line 1"),
        (edited(document(), ["version"], 2), "upgrade bazonga"),
        (edited(document(), ["games"], {}), "games must be a list"),
        (edited(document(), ["title"], ""), "unknown key 'title'"),
        (document(saved(played()), 5), "game 2: The JSON must be an object"),
        (document(saved(played()) | {"rounds": 6}), "game 1: rounds must be a list"),
        (document(saved(played()) | {"version": 99}), "game 1: .* upgrade bazonga"),
        (document(json.loads(played().to_json(history=True))), "game 1: history must be null"),
    ],
    ids=range(9),
)
def test_damage_is_named_with_its_place(text, words):
    with pytest.raises(ParseError, match=words):
        Season.from_json(text)


def test_a_wrong_value_anywhere_is_refused():
    text = Season([played(1)]).to_json()
    for path in paths(text):
        with pytest.raises(BazongaError):
            Season.from_json(edited(text, path, [[1.5]]))


@pytest.mark.slow
def test_two_thousand_games_are_the_limit_and_a_refused_save_loses_nothing(tmp_path):
    full, path = Season([played(1)] * 2_000), tmp_path / "season"
    full.save(path)
    too_large(Season([played(0)] * 2_001).save, path, "2000 games at most")
    assert path.stat().st_size > 1_000_000
    assert Season.load(path) == full
    too_large(Season.from_json, document(*[{}] * 2_001), "2000 games at most")


@pytest.mark.parametrize(
    ("players", "rounds", "words"), [(2, 16_000, "16000 rounds"), (10, 12_000, "120000 scores")]
)
def test_rounds_and_scores_are_counted_before_any_is_checked(players, rounds, words):
    game = {"players": [0] * players, "rounds": [0] * (rounds // 2)}
    with pytest.raises(ParseError, match="game 1: "):
        Season.from_json(document(game, game, {}, 5))
    too_large(Season.from_json, document(game, game, {"players": [0], "rounds": [0]}), words)
    board = Scoreboard(map(str, range(players)), Rules(rounds=ROUNDS[:1] * 100, decks=3))
    while not board.is_over:
        board.record_round(dict.fromkeys(board.players, 5), blocked=True)
    too_large(Season.to_json, Season([board] * (rounds // 100 + 1)), words)


@pytest.mark.parametrize(
    ("house", "most"),
    [({}, 100), ({"max_buys": 1_000}, 20), ({"hand_size": 12, "max_buys": 7}, 50)],
)
def test_different_rules_are_limited_by_the_hands_that_they_allow(house, most):
    boards = [played(0, out_bonus=bonus, **house) for bonus in range(most + 1)]
    allowed = Season([*boards[:most], boards[0]])
    assert Season.from_json(allowed.to_json()) == allowed
    too_large(Season.to_json, Season(boards), "100 different sets of house rules")
    too_large(Season.from_json, document(*map(saved, boards)), "100 different sets of house rules")


@pytest.mark.parametrize("unit", [",", "[", "{", '""'])
def test_too_many_values_are_refused_unparsed(unit):
    too_large(Season.from_json, unit * 700_001, "700000 values")


def test_the_text_inside_values_is_not_counted_as_values():
    with pytest.raises(ParseError, match="JSON"):
        Season.from_json('"' * 1_400_001 + "X" * 700_001)


def test_the_size_is_limited_both_ways():
    too_large(Season.from_json, " " * 10_000_001, "10 MB")
    long_names = played(players=[letter * 500 for letter in "ABC"])
    too_large(Season.to_json, Season([long_names] * 450), "10 MB")
    commas = played(players=[letter + "," * 499 for letter in "ABC"])
    too_large(Season.to_json, Season([commas] * 35), "700000 values")
    with pytest.raises(TypeError, match="must be"):
        Season.from_json(b"{}")
