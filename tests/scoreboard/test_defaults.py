"""An ordinary call, with no option given, keeps what it was not asked to change."""

import pytest

from bazonga import Entry, Hand, Rules, Scoreboard, score_round
from tests.helpers import PLAYERS, night, played, refused, scores

SEVENTY = Hand("K K K 5 5 5 5 5 5 5 5")


def test_the_penalty_in_the_scores_of_a_round_is_not_charged_again():
    board = played(0, bazonga_penalty=25)
    hands = scores(Hand(), SEVENTY, Hand("7"))
    with refused("impossible_score", saying="Pass the hands, or result.points", leaving=board):
        board.record_round(score_round(hands, ["Ben"], rules=board.rules), ["Ben"])
    result = board.record_round(hands, ["Ben"])
    for given in result.scores, result.scores.copy(), result.scores | {"Cy": 10}:
        with refused("impossible_score", leaving=board):
            board.correct_round(1, given, result.bazongas)
    assert board.correct_round(1, result.points, result.bazongas).scores["Ben"] == 95


def test_the_cost_of_a_buy_in_the_scores_of_a_round_is_not_charged_again():
    board = played(0, buy_cost=5)
    board.record_buy("Ben")
    result = board.record_round(scores(0, 37, 9))
    with refused("impossible_score", leaving=board):
        board.correct_round(1, result.scores)


def test_scores_to_which_no_rule_added_anything_are_taken():
    board = played(0)
    result = board.record_round(score_round(scores("", SEVENTY, "7"), ["Ben"]), ["Ben"])
    assert board.correct_round(1, result.scores, result.bazongas).scores == scores(0, 70, 7)


def test_a_correction_keeps_the_marks_unless_it_lists_them():
    board = played(1, bazonga_penalty=25)
    assert board.correct_round(1, scores(0, 37, 86)).scores["Cy"] == 111
    assert board.correct_round(1, {"Ben": Entry(90, True)}).bazongas == ("Ben", "Cy")
    assert board.correct_round(1, bazongas=["ben"]).scores == scores(0, 115, 86)
    with refused("impossible_bazonga", leaving=board):
        board.correct_round(1, {"Ben": 5})


def test_a_correction_keeps_the_points_of_those_left_out():
    result = played(1).correct_round(1, {"Ann": 20, "Cy": 0})
    assert (result.points, result.went_out, result.bazongas) == (scores(20, 37, 0), "Cy", ())


def test_a_correction_keeps_the_buys_of_those_left_out():
    board = played(0)
    board.record_buy("Ann")
    board.record_round(scores(0, 37, 85))
    assert board.correct_round(1, buys={"Ben": 2}).buys == scores(1, 2, 0)
    assert board.correct_round(1, buys={"Ann": 0}).buys == scores(0, 2, 0)


def test_a_corrected_round_stays_blocked_until_someone_goes_out():
    board = played(0)
    board.record_round(scores(5, 6, 7), blocked=True)
    assert board.correct_round(1, {"Ann": 8}).blocked
    assert board.correct_round(1, {"Ann": 0}).went_out == "Ann"
    with refused("nobody_went_out", leaving=board):
        board.correct_round(1, {"Ann": 8})


@pytest.mark.parametrize(
    ("ben", "bazongas", "expected"), [(85, None, ("Ben",)), (85, [], ()), (0, None, ())]
)
def test_a_whole_round_keeps_a_mark_that_was_entered(ben, bazongas, expected):
    board = played(0)
    board.enter("Ben", 85, bazonga=True)
    assert board.record_round(scores(85 - ben, ben, 9), bazongas).bazongas == expected


def test_a_game_is_not_ended_while_a_round_only_needs_finishing():
    board = played(1)
    for name, points in scores(90, 0, 5).items():
        board.enter(name, points)
    with refused("scores_entered", saying="finish the round, or clear its entries", leaving=board):
        board.end_early()
    board.finish_round()
    board.end_early()
    assert board.winners == ("Ben",)


@pytest.mark.parametrize("keep_scores", [False, True])
def test_a_round_is_not_reopened_over_the_entries_of_the_next(keep_scores):
    board = played(1)
    board.enter("Ann", 5)
    with refused("scores_entered", saying="correct_round", leaving=board):
        board.undo_round(keep_scores=keep_scores)


def test_a_player_who_returns_having_missed_no_round_keeps_their_total():
    board = Scoreboard(PLAYERS)
    board.record_round(scores(10, 185, 0))
    board.leave("Ann")
    assert board.to_dict()["starting_totals"] == {"newcomer": 185, "returning": {"Ann": 10}}
    board.join("Ann")
    assert (board.totals["Ann"], board.adjustments) == (10, ())
    board.leave("Ann")
    board.record_round({"Ben": 0, "Cy": 5})
    board.join("Ann")
    assert board.totals["Ann"] == 185


@pytest.mark.parametrize("name", ["Dee", "Cy"])
@pytest.mark.parametrize("total", [0, 20])
def test_a_joiner_who_steps_out_before_playing_keeps_their_start(name, total):
    board = played(1)
    board.leave("Cy")
    board.record_round({"Ann": 0, "Ben": 50})
    board.join(name, total)
    board.leave(name)
    board.join(name)
    assert board.totals[name] == total


def test_names_that_differ_in_a_space_inside_them_are_two_players():
    board = Scoreboard(["Paul A", "Paula"])
    board.record_buy(" paul  a")
    assert (board.buys_left("Paul A"), board.buys_left("PAULA")) == (5, 6)


@pytest.mark.parametrize("twin", ["zoë a", " Zoë  A ", "Zoe\u0308\u00a0A", "Zo\u200bë A \u2060"])
def test_case_forms_invisible_characters_and_extra_spaces_make_no_new_name(twin):
    with refused("duplicate_name"):
        Scoreboard(["Zoë A", twin])


def test_saving_keeps_undo_and_redo_unless_asked_not_to(tmp_path):
    board = night()
    board.undo()
    board.save(tmp_path / "board.json")
    for loaded in Scoreboard.load(tmp_path / "board.json"), Scoreboard.from_json(board.to_json()):
        assert (loaded.history, loaded.can_redo) == (board.history, True)
    board.save(tmp_path / "board.json", history=False)
    loaded = Scoreboard.load(tmp_path / "board.json")
    assert (loaded, loaded.can_undo, loaded.can_redo) == (board, False, False)


def test_a_board_prints_its_round_and_its_standings():
    board = Scoreboard(["Ann", "B\x1b[2Jen"], Rules(rounds=Rules().rounds[:1]))
    assert str(board).startswith("Round 1 is two sets of three, dealt by Ann")
    board.record_round({"Ann": 37, "B\x1b[2Jen": 0})
    assert str(board).splitlines() == [
        r"Winner: B\x1b[2Jen with 0.",
        "",
        "Place  Player      Total  Rounds won  Bazongas  Buys left",
        r"    1  B\x1b[2Jen      0           1         0          6",
        "    2  Ann            37           0         0          6",
    ]
    assert "Giocatore" in board.text("it")


def test_the_points_that_a_screen_shows_add_up_to_each_total():
    data = night(bazonga_penalty=25, out_bonus=10, buy_cost=5).to_dict()
    parts = [*(each["points"] for each in data["results"]), *data["added_points"].values()]
    assert {name: sum(p.get(name, 0) for p in parts) for name in data["players"]} == data["totals"]
    assert all(any(part.values()) for part in parts)
