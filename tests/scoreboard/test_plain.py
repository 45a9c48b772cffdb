import datetime
import json

import attrs
import pytest

from bazonga import (
    Card,
    Hand,
    Occasion,
    ParseError,
    Rank,
    Rules,
    Season,
    validate_meld,
)
from bazonga.play import Buy, Game
from tests.helpers import english_in, night, played, refused

BOARD = night(out_bonus=10)


def is_plain(value):
    if type(value) is dict:
        return all(type(key) is str and is_plain(each) for key, each in value.items())
    if type(value) is list:
        return all(map(is_plain, value))
    return type(value) in {str, int, float, bool, type(None)}


@pytest.mark.parametrize(
    "value",
    [
        BOARD,
        played(),
        BOARD.rules,
        BOARD.results[1],
        BOARD.standings[-1],
        BOARD.adjustments[0],
        BOARD.history[0],
        Occasion("Natale", datetime.date(2026, 12, 25)),
        Season([played()]).standings[0],
        validate_meld("6 7 8").violations[0],
    ],
    ids=lambda value: type(value).__name__,
)
def test_each_to_dict_is_plain_and_has_the_fields(value):
    data = value.to_dict()
    assert is_plain(data)
    fields = attrs.fields(type(value)) if attrs.has(type(value)) else ()
    assert {each.name for each in fields if each.name[0] != "_"} <= data.keys()


def test_a_screen_gets_what_is_derived_and_its_sentences():
    data = BOARD.to_dict(language="it")
    assert (data["contract"], data["waiting_for"]) == ("un set di cinque", ["Ann", "Dee"])
    assert data["entered"] == {"Ben": {"score": ["2", "7h", "K"], "bazonga": False, "points": 37}}
    assert data["undo"]["text"] == "Ben ha fatto 37 nel round 4."
    assert data["outcome"] == "Dopo il round 3 di 6 è in testa Ann con -26."


def test_a_mapping_by_player_is_json_and_read_only():
    totals = BOARD.totals
    assert json.loads(json.dumps(totals)) == totals
    for change in [
        totals.clear,
        totals.popitem,
        lambda: totals.update(Ann=1),
        lambda: totals.pop("Ann"),
    ]:
        with pytest.raises(TypeError, match="read-only"):
            change()


def test_there_is_a_flat_record_for_each_player_of_each_round():
    records = BOARD.to_records()
    assert is_plain(records)
    assert [(each["round"], each["score"]) for each in records if each["player"] == "Dee"] == [
        (2, 30),
        (3, 12),
    ]
    assert {each["player"]: each["total"] for each in records} == BOARD.totals


def test_rules_come_from_plain_data():
    rules = Rules.from_dict({"buy_cost": 5, "points": {"A": 11}, "rounds": [[3, 4]]})
    assert (rules.buy_cost, rules.points[Rank.ACE], rules.points[Rank.TWO]) == (5, 11, 20)
    assert Rules.from_dict(rules.to_dict()) == rules
    for data in [{"cost": 5}, {"decks": "2"}, {1: 2}, [], {"points": {"A": None}}]:
        with pytest.raises(ParseError):
            Rules.from_dict(data)
    with refused("bad_setting", saying="Bonus for going out must be from 0"):
        Rules.from_dict({"out_bonus": -1})


def test_cards_may_be_a_list_of_texts_or_unicode_cards():
    assert Hand(["K", "7h", Card.parse("2")]) == Hand("K 7h 2")
    assert Hand("🃉 🂡🂽 🃚") == Hand(["🃉", "As", "Qh", "Tc"]) == Hand("9d As Qh Tc")
    assert validate_meld(["6", "6h", "2"])
    for cards in [["K 7"], "🂬", "🃏"]:
        with pytest.raises(ParseError):
            Hand(cards)


def test_the_last_records_count_adjustments_of_the_round_in_play():
    board = played(2)
    board.adjust("Ben", 100)
    assert [each["total"] for each in board.to_records() if each["player"] == "Ben"] == [37, 137]


def test_the_prompt_follows_the_round_in_play():
    board, start = played(1), "Round 2 is one set of four, dealt by Ben: "
    board.enter("Ben", 0)
    assert board.to_dict()["prompt"] == start + "waiting for the scores of Ann and Cy."
    board.enter("Ann", 5)
    assert board.to_dict()["prompt"] == start + "waiting for the score of Cy."
    assert english_in(board.to_dict("it")["prompt"]) == []
    board.enter("Cy", 5)
    assert board.to_dict()["prompt"] == start + "every score is in."
    board.finish_round()
    board.end_early()
    assert board.to_dict()["prompt"] == "The game is over."


def test_a_result_says_how_the_round_ended():
    board = played(2)
    board.record_round({"Ann": 85, "Ben": 5, "Cy": 90}, ["Ann", "Cy"], blocked=True)
    assert [result.text() for result in board.results] == [
        "Ann went out in round 1. Cy was Bazonga.",
        "Ben went out in round 2.",
        "Round 3 was blocked: nobody went out. Ann and Cy were Bazonga.",
    ]
    assert english_in(" ".join(result.text("it") for result in board.results)) == []


def test_a_screen_agrees_with_the_board_at_each_step():
    board = played(1)
    board.end_early()
    undone = None
    for sets in [None, [4], [3, 3]]:
        data, history = board.to_dict(), board.history
        for key in ["round_number", "dealer", "can_undo", "can_redo", "is_over", "ended_early"]:
            assert data[key] == getattr(board, key)
        assert (data["current_spec"], data["winners"]) == (sets, list(board.winners))
        assert data["contract"] == (sets and str(board.current_spec))
        assert data["undo"] == (history[-1].to_dict() if history else None)
        assert data["redo"] == (undone and undone.to_dict())
        undone = board.can_undo and board.undo()


def test_a_record_marks_the_dealer_the_bazonga_and_who_went_out():
    marks = [(each["dealt"], each["bazonga"], each["went_out"]) for each in played(1).to_records()]
    assert marks == [(True, False, True), (False, False, False), (False, True, False)]


def test_what_a_board_gives_out_is_hashable_and_so_cannot_change_it():
    result = BOARD.results[0]
    assert len({BOARD.entered, result.scores, result, BOARD.history[0]}) == 4


def test_a_notebook_shows_who_left_and_what_was_adjusted():
    html = night()._repr_html_()
    assert (html.count("<td>left</td>"), html.count("<td>+85</td>")) == (1, 1)


def test_a_view_shares_the_buys_of_its_game_only_as_read_only_mappings():
    game = Game(["Ann", "Ben"], seed=1)
    while min(game.view("Ann").buys_left.values()) == 6:
        view = game.view("Ann")
        assert len({view.buys_left, view.totals}) == 2
        game.apply(
            *(("Ann", Buy()) if view.can_buy else (view.turn, game.legal_moves(view.turn)[-1]))
        )
    assert hash(game.view("Ann").buys_left)
