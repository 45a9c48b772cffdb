"""Moves, views and games as a client gets and sends them, against their schemas and a fuzzer."""

import json
import pickle
import random

import attrs
import jsonschema
import pytest
from hypothesis import given

from bazonga import ROUNDS, BazongaError, ParseError, Rules
from bazonga.play import Game, GoDown, GreedyBot, Host, LayOff, View, move_from_dict, parse_move
from tests import strategies
from tests.helpers import DATA, ROOT, edited, paths
from tests.play.helpers import all_cards_are_there, play_randomly

MOVE, VIEW, SAVED_VIEW, GAME, HOST = (
    jsonschema.Draft202012Validator(json.loads((ROOT / "docs" / f"{name}.schema.json").read_text()))
    for name in ["move", "view", "saved-view", "game", "host"]
)
DOCUMENTS = {
    "game-1": (Game, GAME, DATA / "game-format-1.json"),
    "game-2": (Game, GAME, DATA / "game-format-2.json"),
    "guessed": (Game, GAME, DATA / "released" / "0.1.0" / "game-from-view.json"),
    "view-1": (View, SAVED_VIEW, DATA / "released" / "0.1.0" / "view.json"),
    "view-2": (View, SAVED_VIEW, DATA / "view-format-2.json"),
}
ODD_VALUES = [None, True, -1, 0, 1, 2, 3.0, 1.5, 10**17, "", "Ann", "Ben", "over", "draw", "play"]
ODD_VALUES += ["buy", "K", "2c", "Kh Kh Kh", "lay 9 9 9", [], {}, [[]], ["K"], [0, "buy"], {"a": 1}]


@given(strategies.moves)
def test_a_move_reads_back_from_its_data(move):
    data = json.loads(json.dumps(move.to_dict()))
    MOVE.validate(data)
    assert (data, move_from_dict(data)) == (move.to_dict(), move)


def test_the_keys_of_a_move_are_its_fields():
    assert GoDown(["6h 6s 2c", "2 2 2 as K"]).to_dict() == {
        "kind": "go_down",
        "melds": [{"rank": "6", "cards": ["2c", "6h", "6s"]}, {"rank": "K", "cards": ["2"] * 3}],
    }
    assert move_from_dict({"kind": "lay_off", "card": "7♦", "target": 0}) == LayOff("7d", 0)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("draw", "move must be an object"),
        ({1: 2}, "move must be an object"),
        ({}, "move.kind must be text"),
        ({"kind": "pass"}, "move.kind must be 'draw', 'buy'"),
        ({"kind": "draw", "card": "K"}, "unknown key 'card'"),
        ({"kind": "discard"}, "lacks 'card'"),
        ({"kind": "lay_off", "card": "K", "target": True}, "target must be a whole number"),
        ({"kind": "lay_off", "card": "K", "target": 0, "take_two": 1}, "true or false"),
        ({"kind": "lay_meld", "meld": {"rank": "Kh", "cards": []}}, "without a suit"),
        ({"kind": "lay_meld", "meld": {"rank": "Q", "cards": ["K"] * 3}}, "move.meld: A set has"),
        ({"kind": "go_down", "melds": [None] * 201}, "200 items at most"),
    ],
)
def test_what_is_wrong_in_a_clients_move_is_named(data, words):
    with pytest.raises(BazongaError, match=words):
        move_from_dict(data)


def test_any_edit_of_a_move_gives_a_move_or_a_bazonga_error():
    rng, read = random.Random(1), 0
    for text in ["go down 6 6 2 / 2 2 2 as K", "lay 9 9 9", "lay off 7d on 0", "discard K"]:
        data = json.dumps(parse_move(text).to_dict())
        edits = [json.loads(edited(data, p, value)) for p in paths(data) for value in ODD_VALUES]
        for _ in range(500):
            start = rng.randrange(len(text))
            junk = "".join(rng.choices(" /-09٣Kk2asİ♥🃉\0", k=rng.randrange(3)))
            edits.append(text[:start] + junk + text[start + rng.randrange(3) :])
        for edit in edits:
            try:
                move = parse_move(edit) if isinstance(edit, str) else move_from_dict(edit)
            except BazongaError:
                continue
            assert parse_move(str(move)) == move == move_from_dict(move.to_dict())
            read += 1
    assert read > 100


@pytest.mark.parametrize("house", [{}, {"out_bonus": 10, "buy_cost": 5, "unused_buy_bonus": 3}])
def test_views_and_games_fit_their_schemas_all_through_a_game(house):
    game, rng = Game(["Ann", "Ben"], 1, Rules(rounds=ROUNDS[:2], **house)), random.Random(1)
    while not game.is_over:
        view = play_randomly(game, rng, 67).view(rng.choice([None, game.turn]))
        data = view.to_dict()
        VIEW.validate(data)
        assert json.loads(json.dumps(data)) == data
        assert data.keys() >= attrs.fields_dict(View).keys()
        SAVED_VIEW.validate(json.loads(view.to_json()))
        SAVED_VIEW.validate(json.loads(view.to_json()))
        assert View.from_json(view.to_json()).to_dict() == data
        GAME.validate(json.loads(Game.from_view(view).to_json()))
    GAME.validate(json.loads(game.to_json()))


def test_hosts_and_their_screens_fit_their_schemas():
    host = Host.from_json((DATA / "host-format-1.json").read_text())
    host.set_bot("Flo", type("Mine", (GreedyBot,), {})())
    for _ in range(4):
        for player in ["Ann", "Ben", None]:
            screen = host.to_dict(player)
            assert json.loads(json.dumps(screen)) == screen
            VIEW.validate(screen)
        saved = json.loads(host.to_json())
        HOST.validate(saved)
        GAME.validate(saved["game"])
        host.time_out()
        host.step()
    assert not HOST.is_valid(saved | {"version": 2})


def test_a_list_of_fixed_length_also_has_a_type_for_generators_without_prefix_items():
    for schema, key in [(GAME, "moves"), (SAVED_VIEW, "events")]:
        row = schema.schema["properties"][key]["items"]
        assert "string" in row["items"]["type"]
        assert row["minItems"] == row["maxItems"] == len(row["prefixItems"])


@pytest.mark.slow
@pytest.mark.parametrize("name", DOCUMENTS)
def test_whatever_loads_after_an_edit_is_sound_and_loads_again(name):
    kind, schema, file = DOCUMENTS[name]
    text, rng, loaded = file.read_text(), random.Random(name), 0
    schema.validate(json.loads(text))
    assert not schema.is_valid(
        json.loads(edited(text, ["version"], 3 - json.loads(text)["version"]))
    )
    by_key = {}
    for path in paths(text):
        by_key.setdefault(path[0], []).append(path)
    for _ in range(150 if kind is Game else 400):
        path = rng.choice(rng.choice(list(by_key.values())))
        try:
            value = kind.from_json(edited(text, path, rng.choice(ODD_VALUES)))
            game = value if kind is Game else Game.from_view(value, seed=1)
        except BazongaError:
            continue
        assert kind.from_json(value.to_json()).to_json() == value.to_json()
        assert all_cards_are_there(play_randomly(game, rng, 9))
        assert pickle.loads(pickle.dumps(game)).to_json() == game.to_json()
        loaded += 1
    assert loaded


@pytest.mark.parametrize("kind", [Game, View])
@pytest.mark.parametrize("text", [" " * 8_000_001, "[" + "0," * 600_000 + "0]"], ids=range(2))
def test_a_text_beyond_the_limits_is_refused(kind, text):
    with pytest.raises(ParseError, match="limit") as caught:
        kind.from_json(text)
    assert caught.value.violations[0].code == "too_large"
