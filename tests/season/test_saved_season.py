import datetime
import json
import pickle

import attrs
import pytest
from jsonschema import Draft202012Validator

from bazonga import ROUNDS, BazongaError, Occasion, ParseError, Rules, Scoreboard, Season
from tests.helpers import DATA, ROOT, codes, edited, night, paths, played, refused

RELEASED = DATA / "released"


def schema(name):
    return json.loads((ROOT / "docs" / f"{name}.schema.json").read_text())


def document(*games, version=2):
    return json.dumps({"format": "bazonga-season", "version": version, "games": games})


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
    assert json.loads(season.to_json(history=False)) == json.loads(document(*map(saved, boards)))
    assert season.from_json(Season([]).to_json()) == Season([])
    with pytest.raises(FileNotFoundError):
        season.load(tmp_path / "missing")


def test_an_unfinished_game_keeps_its_history(tmp_path):
    board = night()
    board.undo()
    season = Season([played(), board])
    season.save(tmp_path / "season")
    loaded = Season.load(tmp_path / "season")
    assert not loaded.boards[0].can_undo
    (again,) = loaded.unfinished
    assert (again.history, again.stamp) == (board.history, board.stamp)
    assert again.redo() == board.redo()
    assert again == board
    assert loaded.to_json() == season.to_json()
    season.save(tmp_path / "season", history=False)
    assert not Season.load(tmp_path / "season").unfinished[0].can_undo
    with pytest.raises(TypeError, match="history must be"):
        season.to_json(history="no")


def test_a_subclass_loads_as_itself(tmp_path):
    class Club(Season):
        pass

    Season([played()]).save(tmp_path / "season")
    assert type(Club.load(tmp_path / "season")) is Club


@pytest.mark.parametrize(
    "name",
    [
        "0.3.0/season-spellings.json",
        "0.3.0/season-spellings.pickle",
        "0.2.0/season-spellings.pickle",
    ],
)
def test_players_that_an_old_season_took_for_one_stay_one(name):
    path = RELEASED / name
    old = Season.load(path) if path.suffix == ".json" else pickle.loads(path.read_bytes())
    standings = json.loads((RELEASED / "0.3.0" / "season-spellings-standings.json").read_text())
    for season in old, Season.from_json(old.to_json()):
        assert [attrs.asdict(line) for line in season.standings] == standings
        assert [board.totals for board in season.boards] == [
            {"Paul A": 0, "Zoë": 120, "AnnaMaria": 186},
            {"Zoë": -6, "AnnaMaria": 36, "Jo Jo": 140, "Paul A": 124},
            {"Paul A": 0, "Ben": 90},
            {"Paul A": 144, "AnnaMaria": 0, "Zoë": 30},
            {"zoë": 0, "Ben": 12, "Paul A": 12},
        ]
        begun, new = season.unfinished
        assert (begun.players, new.players) == (("Paul A", "Jo Jo", "Marylou"), ("Marylou", "Ben"))
        assert (list(begun.entered), begun.buys_left("Paul A")) == (["Paul A"], 5)
        assert not any(board.can_undo for board in (*season.boards, *season.unfinished))


def test_the_file_of_format_1_opens():
    ended, in_play = night(), night(out_bonus=10)
    ended.end_early()
    in_play.set_occasion(Occasion("Natale", datetime.date(2026, 12, 25)))
    season = Season([played(players=("Zoë", "Ann", "Ben"), bazonga_penalty=25), ended, in_play])
    path = DATA / "season-format-1.json"
    assert Season.load(path) == season
    assert Season.from_json(season.to_json()) == season


def test_the_schema_of_format_1_takes_each_version_of_a_board_and_no_wrong_value():
    text = (DATA / "season-format-1.json").read_text()
    validator = Draft202012Validator(schema("season"))
    assert [game["version"] for game in json.loads(text)["games"]] == [1, 2, 3]
    validator.validate(json.loads(text))
    for path in [["version"], ["games", 0, "version"], ["games", 2, "occasion", "date"]]:
        assert not validator.is_valid(json.loads(edited(text, path, 2)))
    assert not validator.is_valid(json.loads(edited(text, ["games", 1, "history"], {})))


def test_the_schema_of_format_2_takes_what_is_written_and_no_wrong_value():
    text = Season([played(), night()]).to_json()
    validator = Draft202012Validator(schema("season-2"))
    validator.validate(json.loads(text))
    for path in [["version"], ["games", 0, "version"], ["games", 1, "history", "actions", 0]]:
        assert not validator.is_valid(json.loads(edited(text, path, 1)))
    assert schema("season-2")["$defs"].items() >= schema("scoreboard-3")["$defs"].items()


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
        (edited(document(), ["version"], 3), "upgrade bazonga"),
        (edited(document(), ["games"], {}), "games must be a list"),
        (edited(document(), ["title"], ""), "unknown key 'title'"),
        (document(saved(played()), 5), "game 2: The JSON must be an object"),
        (document(saved(played()) | {"rounds": 6}), "game 1: rounds must be a list"),
        (document(saved(played()) | {"version": 99}), "game 1: .* upgrade bazonga"),
        (document(json.loads(played(1).to_json()), version=1), "game 1: history must be null"),
        (document(saved(played()), 5, version=1), "game 2: The JSON must be an object"),
        (document(saved(played(1)) | {"history": {}}), "game 1: history lacks"),
        (json.dumps(Season([]).to_dict()), "data for a screen"),
    ],
    ids=range(12),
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


def test_the_rounds_and_rules_at_the_start_of_a_history_are_counted():
    start = {"players": [0], "rounds": [0] * 16_001}
    too_large(Season.from_json, document({"history": {"start": start}}), "16000 rounds")
    boards = [played(0, out_bonus=bonus) for bonus in range(1, 101)]
    for board in boards:
        board.set_rules(Rules())
    too_large(Season.to_json, Season(boards), "100 different sets of house rules")


def test_the_histories_share_one_limit():
    board = played(1)
    for guest in range(200):
        board.join(f"Guest {guest}")
        board.leave(f"Guest {guest}")
    allowed = Season([board] * 4)
    assert Season.from_json(allowed.to_json()) == allowed
    over = Season([board] * 5)
    too_large(Season.to_json, over, "histories .* too long .* history=False")
    too_large(Season.from_json, document(*[json.loads(board.to_json())] * 5), "too long")
    assert Season.from_json(over.to_json(history=False)) == over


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
