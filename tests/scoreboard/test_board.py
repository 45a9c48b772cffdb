import copy
import pickle

import numpy as np
import pytest
from hypothesis import given

from bazonga import ROUNDS, Hand, RoundResult, Rules, Scoreboard, Standing
from tests import strategies
from tests.helpers import PLAYERS, played, refused, scores


def test_a_whole_game():
    board, seen = Scoreboard(PLAYERS), []
    for result in played().results:
        seen.append((board.round_number, board.current_spec, board.dealer, board.winners))
        assert board.record_round(result.points, result.bazongas) == result
    assert seen == [(n + 1, ROUNDS[n], PLAYERS[n % 3], ()) for n in range(6)]
    assert board.is_over
    assert (board.round_number, board.current_spec, board.dealer) == (None, None, None)
    assert list(board.totals.items()) == [("Ann", 144), ("Ben", 194), ("Cy", 173)]
    assert board.winners == board.leaders == ("Ann",)
    assert repr(board) == "<Scoreboard after six rounds: {'Ann': 144, 'Ben': 194, 'Cy': 173}>"


def test_a_result_keeps_the_penalty_apart_from_the_points():
    board = played(1, bazonga_penalty=25)
    board.record_buy("Ben")
    result = board.record_round({"Cy": np.int64(85), "Ben": Hand("K 7 2"), "Ann": Hand()}, ["Cy"])
    assert result == RoundResult(
        2,
        ROUNDS[1],
        "Ben",
        scores(0, 37, 85),
        scores(0, 0, 25),
        scores(0, 1, 0),
        ("Cy",),
        "Ann",
        scores(0, 0, 0),
    )
    assert (result.scores, result.blocked) == (scores(0, 37, 110), False)
    assert (tuple(result.points), type(result.points["Cy"])) == (PLAYERS, int)
    assert hash(pickle.loads(pickle.dumps(result))) == hash(result)
    assert board.standings == (
        Standing(1, "Ann", 0, 2, 0, 6, has_left=False),
        Standing(2, "Ben", 74, 0, 0, 5, has_left=False),
        Standing(3, "Cy", 220, 0, 2, 6, has_left=False),
    )


def test_equal_totals_share_the_place_and_the_win():
    board = Scoreboard(PLAYERS, Rules(rounds=ROUNDS[:1]))
    result = board.record_round(scores(80, 95, 80), blocked=True)
    assert (result.went_out, result.blocked) == (None, True)
    assert [(line.place, line.player) for line in board.standings] == [
        (1, "Ann"),
        (1, "Cy"),
        (3, "Ben"),
    ]
    assert board.winners == ("Ann", "Cy")


@pytest.mark.parametrize(
    ("points", "marks", "expected", "words"),
    [
        ({"Ann": 0, "Cy": 9}, {}, ["missing_score"], "Ben has no score"),
        ({"Ann": 5, "Cy": 9}, {}, ["missing_score"], "Ben"),
        ({**scores(0, 5, 9), "Di": 4}, {}, ["unknown_player"], "'Di'"),
        (scores(0, 5, 9), {"bazongas": ["Di"]}, ["unknown_player"], "'Di'"),
        (scores(0, Hand(), 9), {}, ["several_went_out"], "Ann and Ben"),
        (scores(4, 5, 9), {}, ["nobody_went_out"], "blocked"),
        (scores(0, 5, 9), {"blocked": True}, ["blocked_but_out"], "Ann did"),
        (scores(0, 5, 9), {"bazongas": ["Ann"]}, ["impossible_bazonga"], "Ann went out"),
        (scores(0, 35, 9), {"bazongas": ["Ben"]}, ["impossible_bazonga"], "at least 36"),
        (scores(0, Hand("2 2 2"), 9), {"bazongas": ["Ben"]}, ["impossible_bazonga"], "three cards"),
        (scores(0, Hand("K Q " * 6), 9), {"bazongas": ["Ben"]}, ["impossible_bazonga"], "twelve"),
        (scores(0, 1, -3), {}, ["impossible_score"] * 2, "Ben cannot score 1: no hand makes that."),
        (scores(0, 2, 9), {}, ["impossible_score"], "(the card 2 is worth 20)"),
        (scores(0, 351, 9), {}, ["impossible_score"], "more than 350"),
        (scores(0, 10**15, 9), {}, ["impossible_score"], "a huge number"),
        (scores(0, Hand("K Q J " * 8), 9), {}, ["impossible_score"], "24 cards: a hand has 23"),
        (scores(0, Hand("7h 7h"), Hand("7h")), {}, ["too_many_copies"], "7h"),
    ],
)
def test_what_cannot_have_happened_is_refused(points, marks, expected, words):
    board = played(1)
    with refused(*expected, saying=words, leaving=board):
        board.record_round(points, **marks)
    if "missing_score" not in expected:  # a correction may leave players out
        with refused(*expected, saying=words, leaving=board):
            board.correct_round(1, points, **{"bazongas": [], **marks})


def test_a_forgotten_buy_does_not_block_a_true_score():
    biggest = Hand("2 A " * 8 + "K " * 7)
    assert played(0).record_round(scores(0, biggest, 36), ["Ben", "Cy"]).points["Ben"] == 350


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda board: board.record_round(scores(0, "37", 9)), r"Ben is text.*Hand\(text"),
        (lambda board: board.record_round(scores(False, 5, 9)), "Ann must be an int, not bool"),
        (lambda board: board.record_round(scores(np.False_, 5, 9)), "Ann must be an int"),
        (lambda board: board.record_round(scores(0, 5.0, 9)), "an int or a Hand, not float"),
        (lambda board: board.record_round([0, 5, 9]), "scores must be a mapping"),
        (lambda board: board.record_round(scores(0, 5, 90), "Cy"), "bazongas must be a list"),
        (lambda board: board.record_round(scores(0, 5, 9), blocked="no"), "blocked must be"),
        (lambda board: board.correct_round("1", scores(0, 5, 9)), "number must be an int"),
        (lambda board: board.correct_round(1, scores(0, 5, 9), buys=[1]), "buys must be"),
        (lambda board: board.correct_round(1, scores(0, 5, 9), buys={"Cy": "1"}), "of buys"),
        (lambda board: board.record_buy(0), "name must be"),
        (lambda board: board.rename("Cy", None), "name must be"),
        (lambda _: Scoreboard("AB"), "players must be a list"),
        (lambda _: Scoreboard(PLAYERS, {}), "rules must be"),
    ],
)
def test_a_wrong_type_says_what_to_pass(call, words):
    board = played(1)
    with pytest.raises(TypeError, match=words):
        call(board)
    assert board == played(1)


@pytest.mark.parametrize(
    ("players", "expected", "words"),
    [
        (["Ann"], "player_count", "two decks takes two to nine players, not 1"),
        (list("ABCDEFGHIJ"), "player_count", "not 10"),
        (["Ann", "Ann"], "duplicate_name", "'Ann' and 'Ann' are the same name"),
        (["Ann Lee", " ann  LEE"], "duplicate_name", ""),
        (["Zoë", "Zoe\u0308\u200b"], "duplicate_name", ""),
        (["Ann", " \t\u200b"], "bad_name", "player 2 is blank"),
        (["Ann", "x" * 501], "bad_name", "x...' is over 500"),
        (["Ann", "\ud800"], "bad_name", "not valid Unicode"),
    ],
)
def test_players_must_fit_the_table_and_differ(players, expected, words):
    with refused(expected, saying=words):
        Scoreboard(players)


def test_the_limits_on_players_are_reached():
    assert len(Scoreboard([*"ABCDEFGH", "x" * 500]).players) == 9
    assert len(Scoreboard([*"ABCDEFGHIJ"], Rules(decks=3)).players) == 10


def test_six_buys_last_the_whole_game():
    board = played(0)
    for _ in range(3):
        board.record_buy("Ben")
        board.record_buy("Ben")
        board.record_round(scores(0, 5, 9))
    assert [board.buys_left(name) for name in PLAYERS] == [6, 0, 6]
    with refused("buy_limit", saying="Ben cannot have seven buys", leaving=board):
        board.record_buy("Ben")
    with refused("buy_limit", leaving=board):
        board.correct_round(1, scores(0, 5, 9), buys={"Ben": 3})
    with refused("buy_limit", leaving=board):
        board.correct_round(1, scores(0, 5, 9), buys={"Ben": -1})


def test_only_a_buy_of_the_round_in_play_is_undone():
    board = played(0)
    board.record_buy("Ben")
    board.record_round(scores(0, 5, 9))
    board.record_buy("Ben")
    board.undo_buy("Ben")
    assert board.buys_left("Ben") == 5
    with refused("nothing_to_undo", saying="Ben has no buy", leaving=board):
        board.undo_buy("Ben")


def test_nothing_follows_the_last_round():
    board = played()
    with refused("game_over", leaving=board):
        board.record_round(scores(0, 5, 9))
    with refused("game_over", leaving=board):
        board.record_buy("Ann")


def test_an_early_round_can_be_corrected():
    board = played(3)
    board.record_buy("Cy")
    board.correct_round(2, scores(200, 0, 14), ["Ann"], buys={"Ann": 2})
    assert board.totals == scores(209, 149, 99)
    assert [line.player for line in board.standings] == ["Cy", "Ben", "Ann"]
    result = board.correct_round(2, scores(3, 4, 5), [], blocked=True)
    assert result == board.results[1]
    assert (result.number, result.bazongas, result.buys) == (2, (), scores(2, 0, 0))
    assert (board.round_number, board.buys_left("Cy")) == (4, 5)
    for number in [0, 4]:
        with refused("no_such_round", saying=f"Round {number} has not", leaving=board):
            board.correct_round(number, scores(0, 5, 9))


def test_undoing_a_round_loses_no_buy():
    board = played(1)
    board.record_buy("Ben")
    result = board.record_round(scores(0, 5, 9))
    board.record_buy("Ben")
    assert board.undo_round() == result
    assert (board.round_number, board.buys_left("Ben")) == (2, 4)
    assert board.record_round(scores(0, 5, 9)).buys == scores(0, 2, 0)
    with refused("nothing_to_undo"):
        played(0).undo_round()


def test_a_new_name_reaches_every_round():
    board, expected = played(3), played(3, players=("Ann", "Ben", "CY"))
    for each, name in [(board, "Cy"), (expected, "CY")]:
        each.record_buy(name)
        each.record_round(scores(3, 4, 5, players=each.players), blocked=True)
        each.record_buy(name)
    board.rename("Cy", "CY")
    assert board == expected
    with refused("duplicate_name", leaving=board):
        board.rename("CY", "ann")


def test_a_stranger_is_refused_everywhere():
    board = played(1)
    for call in [
        board.buys_left,
        board.record_buy,
        board.undo_buy,
        lambda name: board.rename(name, "Ed"),
        lambda name: board.correct_round(1, scores(0, 5, 9), buys={name: 1}),
    ]:
        with refused("unknown_player", saying="'Di'", leaving=board):
            call("Di")


@pytest.mark.parametrize(
    "clone", [Scoreboard.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_is_equal_and_independent(clone):
    board = played(2)
    twin = clone(board)
    assert (twin, twin.standings) == (board, board.standings)
    twin.record_buy("Ann")
    assert twin != board == played(2) != None  # noqa: E711
    with pytest.raises(TypeError):
        hash(board)


@given(strategies.boards())
def test_a_notebook_shows_the_standings_and_the_rounds_and_no_markup(board):
    html = board._repr_html_()
    assert html.count("<tr>") == 2 * (len(board.players) + 1)
    assert f"<td>{board.standings[0].total}</td>" in html
    assert all(str(result.spec) in html for result in board.results)
    for seat, name in enumerate(board.players):
        board.rename(name, f"Tame name {seat}")
    assert html.count("<") == board._repr_html_().count("<")


def test_half_a_character_spoils_a_whole_name():
    with refused("bad_name", saying="not valid Unicode"):
        Scoreboard(["Ann", "Ben\ud83d"])
