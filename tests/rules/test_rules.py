import json
import re

import attrs
import pytest

from bazonga import (
    LANGUAGES,
    ROUNDS,
    ParseError,
    Rank,
    RoundSpec,
    RuleError,
    Rules,
    Scoreboard,
)
from bazonga.play import Game, View
from tests.helpers import PLAYERS, english_in, refused

SETTINGS = {setting.key: setting for setting in Rules().settings()}
FIELDS = [field.name for field in attrs.fields(Rules)]


def with_changed(key):
    """The standard rules, but for another value of one."""
    value = SETTINGS[key].value
    if key in {"rounds", "points"}:
        return Rules.from_dict({key: {"rounds": [[3, 4]], "points": {"A": 11}}[key]})
    return Rules(**{key: not value if isinstance(value, bool) else value + 1})


def test_the_defaults_are_the_standard_game():
    settings = attrs.asdict(Rules(), recurse=False)
    assert list(settings.pop("points").values()) == [20, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15]
    standard = {
        "rounds": ROUNDS,
        "decks": 2,
        "hand_size": 11,
        "max_buys": 6,
        "extras_on_going_down": True,
        "oversize_contract": True,
        "distinct_contract_ranks": False,
        "min_naturals": 0,
        "buy_own_discard": True,
        "buy_first_card": False,
        "bazonga_penalty": 0,
        "max_laps": 40,
        "out_bonus": 0,
        "buy_cost": 0,
        "unused_buy_bonus": 0,
    }
    assert {key: settings[key] for key in standard} == standard
    assert repr(Rules(decks=3, max_laps=None)) == "Rules(decks=3, max_laps=None)"


def test_rounds_count_from_one():
    assert Rules().round(3) == ROUNDS[2] == RoundSpec((4, 4))
    for number in [0, 7, -1]:
        with refused("no_such_round", saying=f"no round {number}: the game has six rounds"):
            Rules().round(number)


def test_the_players_leave_a_card_to_turn_up_and_one_to_draw():
    assert Rules().max_players == 9
    assert Rules(decks=1, hand_size=25).max_players == 2
    assert Rules(decks=1, hand_size=17).max_players == 2
    with refused("bad_setting", saying="too few cards"):
        Rules(decks=1, hand_size=26)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("decks", 1, 10),
        ("hand_size", 1, 100),
        ("max_buys", 0, 1_000),
        ("min_naturals", 0, 3),
        ("bazonga_penalty", 0, 1_000_000),
        ("max_laps", 1, 1_000_000),
        ("out_bonus", 0, 1_000_000),
        ("buy_cost", 0, 1_000_000),
        ("unused_buy_bonus", 0, 1_000_000),
    ],
)
def test_each_number_has_its_range(name, least, most):
    assert (SETTINGS[name].least, SETTINGS[name].most) == (least, most)
    for value in [least, most]:
        assert getattr(Rules(**{"decks": 4, name: value}), name) == value
    for value in [least - 1, most + 1]:
        words = f"{SETTINGS[name].label} must be from {least} to {most}, not {value}"
        with refused("bad_setting", saying=words):
            Rules(**{name: value})


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ({"rounds": []}, "at least one"),
        ({"rounds": ROUNDS[:1] * 101}, "100 at most"),
        ({"points": {"T": 1, "10": 2}}, "tens are given twice"),
        ({"points": {**Rules().points, Rank.ACE: 0}}, "aces must be from 1 to 1000"),
    ],
)
def test_nonsense_is_refused(house, words):
    with refused("bad_setting", saying=words):
        Rules(**house)


@pytest.mark.parametrize(
    "house",
    [
        {"decks": "2"},
        {"decks": True},
        {"decks": None},
        {"max_laps": 2.0},
        {"buy_own_discard": "no"},
        {"rounds": [3]},
        {"points": [1]},
        {"points": {14: 1}},
    ],
)
def test_a_wrong_type_names_its_setting(house):
    with pytest.raises(TypeError, match=next(iter(house))):
        Rules(**house)


def test_points_are_a_read_only_copy():
    points = dict(Rules().points)
    rules = Rules(points=points)
    points[Rank.ACE] = 1
    assert rules == Rules()
    with pytest.raises(TypeError):
        rules.points[Rank.ACE] = 1


def test_points_are_a_mapping():
    with pytest.raises(TypeError, match="a mapping from rank to int"):
        Rules(points=list(Rank))


@pytest.mark.parametrize("key", FIELDS)
def test_every_format_keeps_a_changed_value_of_every_rule(key):
    rules = with_changed(key)
    assert rules != Rules()
    board, game = Scoreboard(PLAYERS, rules), Game(PLAYERS, 1, rules)
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
    assert Scoreboard.from_json(board.to_json()).rules == rules
    assert Game.from_json(game.to_json()).rules == rules
    assert View.from_json(game.view("Ann").to_json()).rules == rules
    board.record_buy("Ann")
    reloaded = Scoreboard.from_json(board.to_json(history=True))
    reloaded.undo()
    assert reloaded.rules == rules


def test_there_is_a_setting_for_each_key():
    rules = Rules(decks=3, max_laps=None)
    settings = rules.settings("it")
    assert {each.key: each.value for each in settings} == rules.to_dict()
    assert {each.key: each.default for each in settings} == Rules().to_dict()
    assert len({each.label for each in settings}) == len(FIELDS)
    assert json.loads(json.dumps(settings[2].to_dict())) == {
        "key": "decks",
        "label": "Mazzi",
        "help": settings[2].help,
        "value": 3,
        "default": 2,
        "least": 1,
        "most": 10,
        "for_scoring": True,
    }
    assert (SETTINGS["buy_first_card"].least, SETTINGS["rounds"].most) == (None, None)


def test_a_setting_says_whether_a_score_keeper_needs_it():
    assert all(SETTINGS[key].for_scoring for key in ["rounds", "decks", "max_buys", "out_bonus"])
    assert not any(SETTINGS[key].for_scoring for key in ["min_naturals", "max_laps"])


@pytest.mark.parametrize("key", FIELDS)
def test_the_help_and_the_docstring_cover_every_rule(key):
    assert f"\n{key}: " in "\n".join(map(str.strip, Rules.__doc__.splitlines()))
    for language in LANGUAGES:
        assert with_changed(key).text(language) != Rules().text(language)


def test_how_to_play_is_in_plain_paragraphs():
    rules = Rules.from_dict({"points": {"A": 11}, "out_bonus": 1, "max_laps": None})
    text = rules.text()
    assert "Round 3 needs two sets of four." in text
    assert "face value; jacks, queens and kings, 10; aces, 11; twos, 20." in text
    assert "Going out takes one point off your score." in text
    assert ("blocked" in text, len(text.split("\n\n"))) == (False, 7)
    assert "face value" not in Rules.from_dict({"points": {"3": 5}}).text()
    assert "Nobody may buy" in Rules(max_buys=0).text()
    assert not english_in(rules.text("it"))


def bad_settings(error):
    return [violation.details["setting"] for violation in error.value.violations]


def test_every_bad_setting_is_reported_at_once():
    points = {**Rules().points, Rank.KING: 0, Rank.ACE: 1_001}
    with pytest.raises(RuleError) as error:
        Rules(rounds=[], points=points, decks=0, hand_size=0, buy_cost=-1)
    assert bad_settings(error) == [
        "rounds",
        "decks",
        "hand_size",
        "buy_cost",
        "points.K",
        "points.A",
    ]
    assert error.value.violations[1].details == {
        "setting": "decks",
        "least": 1,
        "most": 10,
        "value": 0,
    }
    italian = error.value.text("it")
    assert all(label in italian for label in ["Contratti", "Mazzi", "Costo di un acquisto"])
    assert "_" not in italian


def test_plain_data_reports_what_is_unreadable_beside_what_is_out_of_range():
    data = {"rounds": [[2]], "points": {"K": None, "A": "x"}, "hand_size": None, "decks": 11}
    with pytest.raises(ParseError) as error:
        Rules.from_dict(data)
    assert bad_settings(error) == ["rounds", "points.K", "points.A", "hand_size", "decks"]
    assert not {"rounds", "points", "hand_size"} & set(re.findall(r"\w+", error.value.text("it")))
    with pytest.raises(RuleError) as error:
        Rules.from_dict({"rounds": [[2]], "decks": 1, "hand_size": 26, "points": {"10": 0}})
    assert bad_settings(error) == ["rounds", "points.T", "hand_size"]


@pytest.mark.parametrize(
    ("data", "start"),
    [
        ({"rounds": [[3, "x"]]}, "Each size in the contract of round 1 must be a whole number"),
        ({"rounds": [[3], 4]}, "The contract of round 2 must be a list"),
        ({"rounds": [[3], [2]]}, "The contract of round 2: A set's size must be"),
        ({"bazonga_penalty": "x"}, "Bazonga penalty must be a whole number"),
    ],
)
def test_a_refused_setting_is_named_as_a_player_knows_it(data, start):
    with pytest.raises((ParseError, RuleError), match=f"^{start}") as caught:
        Rules.from_dict(data)
    assert caught.value.violations[0].details["setting"] == next(iter(data))
    assert not english_in(caught.value.text("it"))
