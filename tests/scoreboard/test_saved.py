import datetime
import json
import pickle
import random

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import (
    BazongaError,
    Entry,
    Hand,
    Occasion,
    ParseError,
    Rank,
    RuleError,
    Rules,
    Scoreboard,
)
from tests import strategies
from tests.helpers import DATA, PLAYERS, ROOT, edited, paths, played, scores

SCHEMAS = {
    version: jsonschema.Draft202012Validator(json.loads((ROOT / "docs" / name).read_text()))
    for version, name in enumerate(
        ["scoreboard.schema.json", "scoreboard-2.schema.json", "scoreboard-3.schema.json"], 1
    )
}


def check_schema(text):
    document = json.loads(text)
    SCHEMAS[document["version"]].validate(document)


@given(strategies.boards())
def test_any_board_reads_back_and_fits_the_schema(board):
    assert Scoreboard.from_json(board.to_json(history=False)) == board
    check_schema(board.to_json(history=False))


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
        (["version"], 4, ParseError, "version 4, which is later.*upgrade"),
        (["version"], 0, ParseError, "version 0, which does not exist"),
        (["version"], True, ParseError, "version must be a whole number"),
        (["format"], "other", ParseError, "not a bazonga-scoreboard"),
        (["colour"], "red", ParseError, "unknown key 'colour'"),
        (["players"], "Ann", ParseError, "players must be a list"),
        (["players", 1], 7, ParseError, r"players\[1\] must be text"),
        (["players", 1], "ann", RuleError, "players: 'Ann' and 'ann'"),
        (["rules"], {"colour": 1}, ParseError, "rules has the unknown key 'colour'"),
        (["rules", "decks"], 10**9, RuleError, "rules: Decks must be"),
        (["rules", "buy_first_card"], 1, ParseError, "buy_first_card must be true or false"),
        (["rules", "rounds"], [[3]], RuleError, "round 2: The game is over"),
        (["rules", "rounds", 0], [2], RuleError, r"rules.rounds\[0\]: A set's size"),
        (["rules", "points", "10"], 1, ParseError, "each rank once"),
        (["rules", "points", "X"], 1, ParseError, "rules.points.X: Cannot read"),
        (["rounds", 0], [], ParseError, r"rounds\[0\] must be an object"),
        (["rounds", 1, "points", "Ann"], 2, RuleError, "round 2: Ann cannot score 2"),
        (["rounds", 1, "points", "Ann"], 2.5, ParseError, r"rounds\[1\].points.Ann must be"),
        (["rounds", 1, "points", "Ann"], float("nan"), ParseError, "whole number"),
        (["rounds", 1, "blocked"], True, RuleError, "blocked round"),
        (["rounds", 1, "buys", "Ann"], 7, RuleError, "seven buys"),
        (["rounds", 1, "buys", "Di"], 0, RuleError, "There is no player 'Di'"),
        (["buys", "Ann"], -1, RuleError, "buys: Ann cannot have -1"),
        (["buys", "Ann"], 1, RuleError, "buys: The game is over"),
    ],
)
def test_loading_checks_what_recording_checks(path, value, error, words):
    board = played(6 if "over" in words else 3)
    with pytest.raises(error, match=words):
        Scoreboard.from_json(edited(board.to_json(history=False), path, value))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "This is not JSON"),
        (played().to_json(history=False)[:-9], "damaged at line"),
        ("[]", "The JSON must be an object"),
        ("{}", "not a bazonga-scoreboard"),
        ('{"format": "bazonga-scoreboard"}', "version must be"),
        ('{"a": 1, "a": 2}', "key 'a' twice"),
        ("[" * 20 + "]" * 20, "must be an object"),
        ("[" * 21 + "]" * 21, "nested too deep"),
        ('{"a":' * 100_000, "nested too deep"),
        ('"' + '\\"' * 400_000, "not JSON"),
        ("9" * 100_000, "number that is too long"),
        (" " * 1_000_000, "not JSON"),
        (" " * 1_000_001, "too large"),
    ],
    ids=range(13),
)
def test_damaged_json_says_what_is_wrong(text, words):
    with pytest.raises(ParseError, match=words):
        Scoreboard.from_json(text)


@given(st.sampled_from(list(paths(played(2).to_json(history=False)))), strategies.json_values)
def test_any_edit_gives_a_board_or_a_bazonga_error(path, value):
    text = edited(played(2).to_json(history=False), path, value)
    try:
        board = Scoreboard.from_json(text)
    except BazongaError:
        return
    check_schema(board.to_json())
    assert Scoreboard.from_json(board.to_json(history=False)) == board


def test_json_from_other_programs_reads():
    text = edited(played().to_json(history=False), ["rounds", 0, "points", "Ben"], 37.0)
    assert Scoreboard.from_json("\ufeff" + text) == played()
    brackets = Scoreboard(["[" * 30, '"{' * 30])
    assert Scoreboard.from_json(brackets.to_json(history=False)) == brackets


def test_a_board_too_large_to_load_is_not_saved():
    players = ["李" * 499 + letter for letter in "ABC"]
    board = Scoreboard(players, Rules(rounds=Rules().rounds[:1] * 100))
    for _ in range(100):
        board.record_round(scores(0, 5, 9, players=players))
    with pytest.raises(BazongaError, match="too large to load again"):
        board.to_json(history=False)


def test_a_missing_key_is_named():
    document = json.loads(played(1).to_json(history=False))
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


FORMAT_1 = (DATA / "scoreboard-format-1.json").read_text("utf-8")
FORMAT_2 = (DATA / "scoreboard-format-2.json").read_text("utf-8")
FORMAT_3 = (DATA / "scoreboard-format-3.json").read_text("utf-8")


def test_format_2_opens_for_good():
    check_schema(FORMAT_2)
    board = Scoreboard.from_json(FORMAT_2)
    assert board.totals == {"Ann": -26, "Zoë": 127, "Ben": 163, "Cy": 99}
    assert (board.seated, board.dealer) == (("Ann", "Zoë", "Ben"), "Ben")
    assert board.entered == {"Ben": Entry(Hand("K 7h 2"))}
    assert board.redo().text() == "Ann scored 0 in round 4."
    while board.can_undo:
        board.undo()
    assert board == Scoreboard(PLAYERS, Rules(out_bonus=10, buy_cost=5), dealer="Cy")


def test_format_2_survives_a_database_that_sorts_keys():
    board = Scoreboard.from_json(json.dumps(json.loads(FORMAT_2), sort_keys=True))
    assert board.to_dict() == Scoreboard.from_json(FORMAT_2).to_dict()


@pytest.mark.parametrize("text", [FORMAT_1, FORMAT_2, FORMAT_3], ids=range(3))
def test_only_the_newest_version_is_written(text):
    board = Scoreboard.from_json(text)
    saved = board.to_json()
    assert json.loads(saved)["version"] == 3
    check_schema(saved)
    assert Scoreboard.from_json(saved).to_dict() == board.to_dict()


def test_a_rule_that_a_file_lacks_has_its_standard_value():
    text = edited(played().to_json(history=False), ["rules"], {"points": {"A": 11}})
    assert Scoreboard.from_json(text).rules == Rules(points={**Rules().points, Rank.ACE: 11})


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (FORMAT_1, ["left"]),
        (FORMAT_1, ["rounds", 0, "dealer"]),
        (FORMAT_2, ["occasion"]),
        (FORMAT_2, ["history", "start", "occasion"]),
    ],
    ids=range(4),
)
def test_an_upgrade_never_overwrites_a_key_of_a_later_version(text, path):
    with pytest.raises(ParseError, match=f"unknown key '{path[-1]}'"):
        Scoreboard.from_json(edited(text, path, "Ann"))


def test_data_for_a_screen_is_told_from_a_saved_board():
    with pytest.raises(ParseError, match=r"data for a screen.*to_json"):
        Scoreboard.from_json(json.dumps(played().to_dict()))


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["left"], ["Ann"], "left must be the last names"),
        (["dealer"], "Cy", "dealer: Cy has left"),
        (["buys", "Cy"], 1, "buys: Cy has left"),
        (["rounds", 0, "seats"], ["Ann"], r"rounds\[0\]: .* not 1"),
        (["rounds", 0, "seats", 0], "Di", "There is no player 'Di'"),
        (["rounds", 0, "dealer"], "Zoë", r"rounds\[0\]: Zoë has left"),
        (["rounds", 2, "points", "Cy"], 5, "round 3: Cy has left"),
        (["entries", "Ben", "score"], 2, "entries: Ben cannot score 2"),
        (["entries", "Ben", "score"], ["7h"] * 3, "only two 7h"),
        (["entries", "Cy"], {"score": 5, "bazonga": False}, "entries: Cy has left"),
        (["ended_early"], True, "entries: The game is over"),
        (["adjustments", 0, "round"], 7, r"adjustments\[0\]: There is no round 7"),
        (["adjustments", 0, "player"], "Di", "There is no player 'Di'"),
        (["adjustments", 0, "points"], 10**10, "points at most"),
        (["adjustments", 0, "points"], 5, "history does not lead to the board"),
        (["history", "undone"], 99, "history.undone: There is nothing to undo"),
        (["history", "start", "dealer"], "Di", "history.start: dealer: There is no player 'Di'"),
        (["history", "actions", 0, "kind"], "cheat", r"actions\[0\].kind must be"),
        (["history", "actions", 1, "scores", "Ben"], 2, r"actions\[1\]: Ben cannot score 2"),
        (["history", "actions", -1, "score"], 1, "Ann cannot score 1"),
        (["history", "actions", 0], {"kind": "set_dealer", "player": "Cy"}, "changes nothing"),
        (["history", "actions"], [{"kind": "end_early"}] * 501, "500 at most"),
    ],
)
def test_loading_format_2_checks_what_recording_checks(path, value, words):
    with pytest.raises(BazongaError, match=words):
        Scoreboard.from_json(edited(FORMAT_2, path, value))


@pytest.mark.slow
@pytest.mark.parametrize("text", [FORMAT_1, FORMAT_2, FORMAT_3], ids=range(3))
def test_any_edit_of_any_version_gives_a_board_or_a_bazonga_error(text):
    rng = random.Random(1)
    values = [None, True, 0, 1, -1, 37, 10**17, 0.5, "", "Ann", "Cy", "join", [], ["Ben"], {}]
    places, opened = paths(text), 0
    for _ in range(400):
        try:
            board = Scoreboard.from_json(edited(text, rng.choice(places), rng.choice(values)))
        except BazongaError:
            continue
        opened += 1
        assert Scoreboard.from_json(board.to_json()).to_dict() == board.to_dict()
    assert opened


def test_a_history_too_dear_to_load_is_not_saved_but_is_pickled():
    board = Scoreboard(map(str, range(60)), Rules(rounds=Rules().rounds[:1] * 100, hand_size=1))
    for _ in range(99):
        board.record_round(dict.fromkeys(board.players, 5), blocked=True)
    for _ in range(45):
        board.leave("7")
        board.join("7")
    with pytest.raises(BazongaError, match="500000 scores at most"):
        board.to_json()
    assert pickle.loads(pickle.dumps(board)).history == board.history


def test_format_3_opens_for_good():
    check_schema(FORMAT_3)
    board = Scoreboard.from_json(FORMAT_3)
    assert board.occasion == Occasion("Natale", datetime.date(2026, 12, 25))
    assert board.totals == {"Ann": -10, "Ben": 42, "Zoë": 85}
    assert board.entered == {"Ben": Entry(0), "Zoë": Entry(90, bazonga=True)}
    assert board.redo().text() == "Ann scored 17 in round 2."
    while board.can_undo:
        board.undo()
    assert board == Scoreboard(["Ann", "Ben", "Zoë"], occasion=Occasion("Vigilia"))


def test_a_history_that_starts_with_an_occasion_keeps_it():
    board = Scoreboard(PLAYERS, occasion=Occasion("Natale"))
    board.record_buy("Ann")
    board = Scoreboard.from_json(board.to_json())
    board.undo()
    assert board.occasion.title == "Natale"


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["occasion"], None, "occasion must be an object"),
        (["occasion", "title"], "x" * 501, "occasion: A title can have 500"),
        (["occasion", "title"], "\ud83d", "occasion: .* not valid Unicode"),
        (["occasion", "title"], "Pasqua", "history does not lead"),
        (["occasion", "date"], "2026-02-30", "occasion.date must be a date"),
        (["occasion", "date"], "20261225", "occasion.date must be a date"),
        (["ended_early"], 0, "ended_early must be true or false"),
        (["history", "actions", 3, "player"], "Ann", r"actions\[3\]: Ann has played a round"),
        (["history", "actions", 4, "rules", "max_buys"], 0, r"actions\[4\]: Ben cannot have"),
        (["history", "actions", 4, "rules"], [], r"actions\[4\].rules must be an object"),
        (["history", "actions", 6, "keep_scores"], 1, "keep_scores must be true or false"),
        (["history", "actions", 7], {"kind": "clear_entry"}, r"actions\[7\] lacks 'player'"),
        (["history", "actions", 7], {}, r"actions\[7\].kind must be text"),
    ],
    ids=range(13),
)
def test_loading_format_3_checks_what_recording_checks(path, value, words):
    with pytest.raises(BazongaError, match=words):
        Scoreboard.from_json(edited(FORMAT_3, path, value))


def test_a_board_that_is_written_another_way_still_fits_its_history():
    text = edited(FORMAT_3, ["rounds", 0, "points", "Ben"], 37.0)
    assert Scoreboard.from_json(text).to_json() == Scoreboard.from_json(FORMAT_3).to_json()


def test_a_saved_reason_with_half_a_character_opens_and_can_be_shown():
    board = played(1)
    board.adjust("Ann", 5, "HALF")
    board = Scoreboard.from_json(board.to_json().replace("HALF", "\\ud83d"))
    assert board.adjustments[0].reason == "\ud83d"
    assert b"ud83d" in json.dumps(board.to_dict(), ensure_ascii=False).encode()


def test_a_history_of_many_renames_over_many_adjustments_loads():
    document = json.loads(Scoreboard(["A", "B"], dealer="B").to_json(history=False))
    document["adjustments"] = [{"round": 1, "player": "A", "points": 1, "reason": ""}] * 4_000
    board = Scoreboard.from_json(json.dumps(document))
    for _ in range(250):
        board.rename("A", "C")
        board.rename("C", "A")
    board = Scoreboard.from_json(board.to_json())
    board.undo()
    assert (board.totals, board.adjustments[-1].player) == ({"C": 4_000, "B": 0}, "C")


def test_changes_of_rules_count_against_the_limit_on_a_history():
    board = played(0)
    for bonus in range(1, 501):
        board.set_rules(Rules(out_bonus=bonus))
    assert board.to_json().count("set_rules") == 500
    for ace in [999, 1_000]:
        points = {**Rules().points, Rank.ACE: ace}
        board.set_rules(Rules(decks=10, max_buys=1_000, points=points))
    with pytest.raises(BazongaError, match="500000 scores at most"):
        board.to_json()


def test_seats_that_changed_before_new_rules_ended_the_game_are_saved():
    board = played(2)
    board.join("Dee")
    board.set_rules(Rules(rounds=Rules().rounds[:2]))
    assert Scoreboard.from_json(board.to_json(history=False)) == board


@pytest.mark.slow
@pytest.mark.parametrize(
    ("adjustments", "actions"),
    [
        (19_000, [{"kind": "adjust", "player": "A", "points": 1, "reason": ""}]),
        (4_000, [{"kind": "set_rules", "rules": Rules(decks=n).to_dict()} for n in (3, 2)]),
    ],
)
def test_a_history_that_would_be_slow_to_replay_is_refused(adjustments, actions):
    document = json.loads(
        Scoreboard(["A", "B"], occasion=Occasion("Natale")).to_json(history=False)
    )
    start = {key: document[key] for key in document.keys() - {"format", "version", "history"}}
    start["adjustments"] = [{"round": 1, "player": "A", "points": 1, "reason": ""}] * adjustments
    document["history"] = {"start": start, "actions": (actions * 500)[:500], "undone": 0}
    with pytest.raises(ParseError, match="500000 scores at most"):
        Scoreboard.from_json(json.dumps(document, separators=(",", ":")))
