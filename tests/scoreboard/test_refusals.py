"""Whom and which round each refusal names, and what every method on a player has in common."""

import json

import pytest

from bazonga import (
    ROUNDS,
    BazongaError,
    Hand,
    Occasion,
    RuleError,
    Rules,
    Scoreboard,
    Season,
    score_round,
)
from bazonga.play import Game, View
from tests.helpers import PLAYERS, edited, night, played, refused, scores

ON_A_PLAYER = {
    "leave": Scoreboard.leave,
    "remove": Scoreboard.remove,
    "set_dealer": Scoreboard.set_dealer,
    "undo_buy": Scoreboard.undo_buy,
    "clear_entry": Scoreboard.clear_entry,
    "enter": lambda board, name: board.enter(name, 9),
    "adjust": lambda board, name: board.adjust(name, 9),
    "join": lambda board, name: board.join("Flo", after=name),
    "reseat": lambda board, name: board.reseat([name, *PLAYERS]),
}


def only_violation(call, *arguments, **keywords):
    with pytest.raises(RuleError) as caught:
        call(*arguments, **keywords)
    (violation,) = caught.value.violations
    return violation.code, violation.player, violation.round


@pytest.mark.parametrize("kind", ON_A_PLAYER)
def test_each_method_finds_its_player_in_any_spelling_and_refuses_a_stranger(kind):
    board = Scoreboard([*PLAYERS, "Dee"])
    board.record_buy("Dee")
    board.enter("Dee", 5)
    with refused(
        "unknown_player", saying="There is no player 'Di'. The players are Ann, Ben", leaving=board
    ):
        ON_A_PLAYER[kind](board, "Di")
    expected = board.copy()
    ON_A_PLAYER[kind](expected, "Dee")
    ON_A_PLAYER[kind](board, " dee")
    assert (board, board.history) == (expected, expected.history)
    assert board.history[-1].kind == kind


def test_a_correction_finds_its_player_in_any_spelling():
    assert played(1).correct_score(1, "BEN", 5).points["Ben"] == 5


def test_the_table_cannot_change_once_the_game_is_over():
    board = played()
    for method, *arguments in [
        ("leave", "Ann"),
        ("set_dealer", "Ben"),
        ("reseat", PLAYERS[::-1]),
        ("end_early",),
    ]:
        with refused("game_over", leaving=board):
            getattr(board, method)(*arguments)
    assert only_violation(board.record_buy, "Di") == ("unknown_player", "Di", None)


def test_a_refusal_says_whom_and_which_round_it_is_about():
    board = played(1)
    board.enter("Ann", 0)
    assert only_violation(board.enter, "Ben", 2) == ("impossible_score", "Ben", 2)
    assert only_violation(board.enter, "Ben", 0) == ("several_went_out", "Ben", 2)
    for points, player in [((0, 5, 9), "Ann"), ((0, 0, 9), None)]:
        found = only_violation(board.record_round, scores(*points), blocked=True)
        assert found == ("blocked_but_out", player, 2)
    pair = Scoreboard(["Ann", "Ben"], Rules(hand_size=50))
    assert only_violation(pair.join, "Cy") == ("player_count", "Cy", None)
    assert only_violation(pair.leave, "Ben") == ("player_count", "Ben", None)
    assert only_violation(Scoreboard, PLAYERS, dealer="Di") == ("unknown_player", "Di", None)


def test_a_correction_names_the_round_that_a_player_missed():
    for more in [{"scores": {"Dee": 5}}, {"bazongas": ["Dee"]}, {"buys": {"Dee": 1}}]:
        with refused("unknown_player", saying="Dee did not play round 1"):
            night().correct_round(1, **{"scores": scores(0, 5, 9)} | more)


@pytest.mark.parametrize("begin", [lambda b: b.record_buy("Ann"), lambda b: b.enter("Ann", 5)])
def test_new_rules_must_have_a_round_that_has_begun(begin):
    board = played(2)
    begin(board)
    assert only_violation(board.set_rules, Rules(rounds=ROUNDS[:2])) == ("no_such_round", None, 3)
    board.set_rules(Rules(rounds=ROUNDS[:3]))
    assert (board.round_number, board.ended_early) == (3, False)


def test_new_rules_must_seat_those_at_the_table_and_those_of_each_round():
    board, for_two = played(0), Rules(hand_size=50)
    assert only_violation(board.set_rules, for_two) == ("player_count", None, None)
    board.record_round(scores(0, 5, 9))
    board.leave("Cy")
    assert only_violation(board.set_rules, for_two) == ("player_count", None, 1)


def test_a_guest_of_an_earlier_round_does_not_keep_the_last_from_reopening():
    board = played(1)
    board.join("Dee")
    board.leave("Dee")
    board.record_round(scores(0, 5, 9))
    board.undo_round()
    assert board.to_dict()["buys"] == dict.fromkeys([*PLAYERS, "Dee"], 0)


def test_ending_early_and_renaming_reach_the_entries():
    board = night(out_bonus=10)
    board.rename("Ben", "Benedetto")
    assert board.entered["Benedetto"].score == Hand("K 7h 2")
    assert board.results[0].bazongas == ("Cy",)
    board.rename("Cy", "Ciro")
    board.rename("Ann", "Anna")
    assert Scoreboard.from_json(board.to_json(history=False)) == board
    board.end_early()
    assert board.entered == {}


def test_a_game_has_a_thousand_players_at_most():
    document = json.loads(Scoreboard(["A", "B"], dealer="B").to_json(history=False))
    left = list(map(str, range(998)))
    board = Scoreboard.from_json(
        json.dumps(document | {"players": ["A", "B", *left], "left": left})
    )
    with refused("player_count", saying="1000 players at most"):
        board.join("C")


@pytest.mark.parametrize(
    ("board", "changes", "words"),
    [
        (played(0, out_bonus=1), {"players": [*PLAYERS, "ann"], "left": ["ann"]}, "the same name"),
        (played(0, out_bonus=1), {"buys": {"Di": 0}}, "buys: There is no player 'Di'"),
        (played(0, out_bonus=1), {"ended_early": True}, "ended_early: A game cannot end"),
    ],
)
def test_loading_names_the_key_that_cannot_be_right(board, changes, words):
    with pytest.raises(BazongaError, match=words):
        Scoreboard.from_json(json.dumps(json.loads(board.to_json(history=False)) | changes))


def test_a_saved_round_cannot_give_back_a_buy():
    board = played(0)
    board.record_buy("Ann")
    board.record_round(scores(0, 5, 9))
    with pytest.raises(RuleError, match="Ann cannot have -1"):
        Scoreboard.from_json(edited(board.to_json(history=False), ["buys", "Ann"], -1))


def test_a_wrong_type_is_named():
    for call in [
        lambda: played(1).correct_score("1", "Ben", 5),
        lambda: Season(["a board"]),
        lambda: Scoreboard(["Ann", 7]),
        lambda: played(0).record_round(scores(0, 85, 85), {"Ben": 1, "Cy": 0}),
        lambda: played(1).correct_round(1, bazongas={"Cy": True}),
    ]:
        with pytest.raises(TypeError, match="must be"):
            call()


def test_the_board_inside_a_view_has_no_occasion():
    board = json.loads(Scoreboard(PLAYERS, occasion=Occasion("Natale")).to_json(history=False))
    text = edited(Game(PLAYERS, seed=1).view("Ann").to_json(), ["scoreboard"], board)
    with pytest.raises(BazongaError, match="refereed game"):
        View.from_json(text)


def test_nobody_leaves_twice():
    with refused("unknown_player", saying="Cy has left"):
        night().leave("Cy")


def test_a_stranger_is_told_of_twelve_players_at_most():
    with refused("unknown_player", saying="K and L."):
        Scoreboard(list("ABCDEFGHIJKLM"), Rules(decks=3)).record_buy("Z")
    with refused("unknown_player", saying="There is no player 'Ann'."):
        score_round({}, ["Ann"])
    with refused("unknown_player", saying="The only player is Ben."):
        score_round({"Ben": ""}, ["Ann"])
