import attrs
import pytest

from bazonga import ROUNDS, Rank, RoundSpec, Rules
from tests.helpers import refused


def test_the_defaults_are_the_standard_game():
    settings = attrs.asdict(Rules(), recurse=False)
    assert list(settings.pop("points").values()) == [20, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15]
    assert settings == {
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
    ],
)
def test_each_number_has_its_range(name, least, most):
    for value in [least, most]:
        assert getattr(Rules(**{"decks": 4, name: value}), name) == value
    for value in [least - 1, most + 1]:
        with refused("bad_setting", saying=f"{name} must be from {least} to {most}, not {value}"):
            Rules(**{name: value})


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ({"rounds": []}, "at least one"),
        ({"rounds": ROUNDS[:1] * 101}, "100 at most"),
        ({"points": {Rank.ACE: 1}}, "nothing for twos"),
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
        {"points": {"A": 1}},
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
    with pytest.raises(TypeError, match="a mapping from Rank to int"):
        Rules(points=list(Rank))
