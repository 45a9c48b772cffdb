import json

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import BazongaError, ParseError, Rank, RuleError, Rules, Scoreboard
from tests import strategies
from tests.helpers import DATA, ROOT, edited, paths, played, scores

SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "docs" / "scoreboard.schema.json").read_text())
)


@given(strategies.boards())
def test_any_board_reads_back_and_fits_the_schema(board):
    assert Scoreboard.from_json(board.to_json()) == board
    SCHEMA.validate(json.loads(board.to_json()))


def test_format_1_opens_for_good():
    board = Scoreboard.load(DATA / "scoreboard-format-1.json")
    assert board.rules == Rules(bazonga_penalty=25, points={**Rules().points, Rank.ACE: 11})
    assert board.totals == {"Ann": 5, "Ben": 46, "Zoë": 114}
    assert [(result.went_out, result.bazongas) for result in board.results] == [
        ("Ann", ("Zoë",)),
        (None, ()),
    ]
    assert [result.buys["Ben"] for result in board.results] == [1, 0]
    assert [board.buys_left(name) for name in board.players] == [5, 5, 6]


@pytest.mark.parametrize(
    ("path", "value", "error", "words"),
    [
        (["version"], 3, ParseError, "version 3, which is later.*upgrade"),
        (["version"], 0, ParseError, "version 0, which does not exist"),
        (["version"], True, ParseError, "version must be a whole number"),
        (["format"], "other", ParseError, "not a bazonga-scoreboard"),
        (["colour"], "red", ParseError, "unknown key 'colour'"),
        (["players"], "Ann", ParseError, "players must be a list"),
        (["players", 1], 7, ParseError, r"players\[1\] must be text"),
        (["players", 1], "ann", RuleError, "players: 'Ann' and 'ann'"),
        (["rules"], {}, ParseError, "rules lacks 'rounds'"),
        (["rules", "decks"], 10**9, RuleError, "rules: decks must be"),
        (["rules", "buy_first_card"], 1, ParseError, "buy_first_card must be true or false"),
        (["rules", "rounds"], [[3]], RuleError, "round 2: The game is over"),
        (["rules", "rounds", 0], [2], RuleError, r"rules.rounds\[0\]: A set's size"),
        (["rules", "points"], {"A": 1}, RuleError, "nothing for twos"),
        (["rules", "points", "10"], 1, ParseError, "each rank once"),
        (["rules", "points", "X"], 1, ParseError, "rules.points.X: Cannot read"),
        (["rounds", 0], [], ParseError, r"rounds\[0\] must be an object"),
        (["rounds", 1, "points", "Ann"], 2, RuleError, "round 2: Ann cannot score 2"),
        (["rounds", 1, "points", "Ann"], 2.5, ParseError, r"rounds\[1\].points.Ann must be"),
        (["rounds", 1, "points", "Ann"], float("nan"), ParseError, "whole number"),
        (["rounds", 1, "blocked"], True, RuleError, "blocked round"),
        (["rounds", 1, "buys", "Ann"], 7, RuleError, "seven buys"),
        (["rounds", 1, "buys", "Di"], 0, RuleError, "'Di' is not playing"),
        (["buys", "Ann"], -1, RuleError, "buys: Ann cannot have -1"),
        (["buys", "Ann"], 1, RuleError, "buys: The game is over"),
    ],
)
def test_loading_checks_what_recording_checks(path, value, error, words):
    board = played(6 if "over" in words else 3)
    with pytest.raises(error, match=words):
        Scoreboard.from_json(edited(board.to_json(), path, value))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "damaged at line 1, column 1"),
        (played().to_json()[:-9], "damaged at line"),
        ("[]", "The JSON must be an object"),
        ("{}", "not a bazonga-scoreboard"),
        ('{"format": "bazonga-scoreboard"}', "version must be"),
        ('{"a": 1, "a": 2}', "key 'a' twice"),
        ("[" * 20 + "]" * 20, "must be an object"),
        ("[" * 21 + "]" * 21, "nested too deep"),
        ('{"a":' * 100_000, "nested too deep"),
        ('"' + '\\"' * 400_000, "damaged"),
        ("9" * 100_000, "number that is too long"),
        (" " * 1_000_000, "damaged"),
        (" " * 1_000_001, "too large"),
    ],
    ids=range(13),
)
def test_damaged_json_says_what_is_wrong(text, words):
    with pytest.raises(ParseError, match=words):
        Scoreboard.from_json(text)


@given(st.sampled_from(list(paths(played(2).to_json()))), strategies.json_values)
def test_any_edit_gives_a_board_or_a_bazonga_error(path, value):
    text = edited(played(2).to_json(), path, value)
    try:
        board = Scoreboard.from_json(text)
    except BazongaError:
        return
    SCHEMA.validate(json.loads(text))
    assert Scoreboard.from_json(board.to_json()) == board


def test_json_from_other_programs_reads():
    text = edited(played().to_json(), ["rounds", 0, "points", "Ben"], 37.0)
    assert Scoreboard.from_json("\ufeff" + text) == played()
    brackets = Scoreboard(["[" * 30, '"{' * 30])
    assert Scoreboard.from_json(brackets.to_json()) == brackets


def test_a_board_too_large_to_load_is_not_saved():
    players = ["李" * 499 + letter for letter in "ABC"]
    board = Scoreboard(players, Rules(rounds=Rules().rounds[:1] * 100))
    for _ in range(100):
        board.record_round(scores(0, 5, 9, players=players))
    with pytest.raises(BazongaError, match="too large to load again"):
        board.to_json()


def test_a_missing_key_is_named():
    document = json.loads(played(1).to_json())
    del document["rounds"][0]["blocked"]
    with pytest.raises(ParseError, match=r"rounds\[0\] lacks 'blocked'"):
        Scoreboard.from_json(json.dumps(document))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 20 + "]" * 20, "must be an object"),
        ("[" * 21 + "]" * 21, "nested too deep"),
        ("[" + "[]," * 30 + "[" * 20 + "]" * 21, "nested too deep"),
        ("9" * 18, "must be an object"),
        ("9" * 19, "number that is too long"),
    ],
)
def test_the_limits_on_json_are_exact(text, cause):
    with pytest.raises(ParseError, match=cause):
        Scoreboard.from_json(text)


@pytest.mark.parametrize(("version", "cause"), [(2**53 - 1, "later"), (2**53, "a whole number")])
def test_a_float_is_a_whole_number_only_while_it_is_exact(version, cause):
    with pytest.raises(ParseError, match=cause):
        Scoreboard.from_json(f'{{"format": "bazonga-scoreboard", "version": {version}.0}}')
