import copy
import pickle
import unicodedata

import pytest

from bazonga import (
    ROUNDS,
    ActionKind,
    Adjustment,
    Entry,
    Hand,
    Occasion,
    Rank,
    Rules,
    Scoreboard,
    Standing,
)
from tests.helpers import PLAYERS, night, played, refused, scores


def test_a_whole_night_saved_and_reloaded_after_each_step(tmp_path):
    path = tmp_path / "night.json"
    Scoreboard(PLAYERS, dealer="Cy").save(path, history=True)

    def step(method, *arguments):
        board = Scoreboard.load(path)
        getattr(board, method)(*arguments)
        board.save(path, history=True)
        assert Scoreboard.load(path) == board
        return board

    def play(**points):
        for name, score in points.items():
            step("enter", name, score, score == 85)
        return step("finish_round")

    play(Ann=0, Ben=37, Cy=85)
    play(Ann=24, Ben=0, Cy=14)
    assert step("join", "Dee").totals["Dee"] == 99
    step("record_buy", "Dee")
    assert step("record_buy", "Dee").buys_left("Dee") == 4
    assert step("undo").buys_left("Dee") == 5
    play(Dee=0, Cy=3, Ben=40, Ann=90)
    assert step("correct_score", 1, "Ben", 47).totals == {
        "Ann": 114,
        "Ben": 87,
        "Cy": 102,
        "Dee": 99,
    }
    play(Ann=10, Ben=20, Cy=0, Dee=8)
    assert step("leave", "Cy").dealer == "Dee"
    board = step("end_early")
    assert [result.dealer for result in board.results] == ["Cy", "Ann", "Ben", "Cy"]
    assert board.standings == (
        Standing(1, "Ben", 107, 1, 0, 6, has_left=False),
        Standing(1, "Dee", 107, 1, 0, 5, has_left=False),
        Standing(3, "Ann", 124, 1, 0, 6, has_left=False),
        Standing(4, "Cy", 102, 1, 1, 6, has_left=True),
    )
    assert board.winners == ("Ben", "Dee")
    assert board.rematch() == Scoreboard(["Ann", "Ben", "Dee"], dealer="Dee")


def test_an_entry_is_checked_alone_and_against_the_others():
    board = played(0)
    board.enter("Cy", ["7h", "7h"])
    board.enter("Ann", 0)
    assert list(board.entered.items()) == [("Ann", Entry(0)), ("Cy", Entry(Hand("7h 7h")))]
    assert board.waiting_for == ("Ben",)
    for score, code in [
        (2, "impossible_score"),
        (0, "several_went_out"),
        (Hand("7h"), "too_many_copies"),
    ]:
        with refused(code, leaving=board):
            board.enter("Ben", score)
    with refused("missing_score", saying="Ben", leaving=board):
        board.finish_round()
    board.enter("Ann", 5)
    board.enter("Ben", 85, bazonga=True)
    with refused("nobody_went_out", leaving=board):
        board.finish_round()
    result = board.finish_round(blocked=True)
    assert (result.points, result.bazongas, board.entered) == (scores(5, 85, 14), ("Ben",), {})


def test_a_corrected_score_keeps_its_bazonga_unless_told():
    board = played(2, bazonga_penalty=25)
    assert board.correct_score(1, "Cy", 95).scores["Cy"] == 120
    with refused("impossible_bazonga", leaving=board):
        board.correct_score(1, "Cy", 9)
    assert board.correct_score(1, "Cy", 9, bazonga=False).scores == scores(0, 37, 9)
    with refused("unknown_player", saying="Dee did not play round 1"):
        night().correct_score(1, "Dee", 5)


def test_a_late_joiner_starts_level_with_the_last_and_stays_there():
    board = played(2)
    board.join("Dee", after="Ann")
    board.join("Ed", total=-5)
    board.correct_score(2, "Cy", 50)
    assert board.seated == ("Ann", "Dee", "Ben", "Cy", "Ed")
    assert board.adjustments == (Adjustment(3, "Dee", 99), Adjustment(3, "Ed", -5))
    with refused("duplicate_name", leaving=board):
        board.join("ANN")


def test_someone_who_returns_has_their_spelling_buys_and_total():
    board = played(0)
    board.record_buy("Cy")
    board.record_round(scores(0, 37, 85))
    board.record_buy("Cy")
    board.enter("Cy", 5)
    board.leave("Cy")
    with refused("unknown_player", saying="Cy has left", leaving=board):
        board.record_buy("Cy")
    with refused("player_count", leaving=board):
        board.leave("Ben")
    board.join(" cy")
    assert (board.totals, board.buys_left("Cy"), board.entered) == (scores(0, 37, 85), 5, {})


def test_the_most_players_counts_the_seated():
    board = Scoreboard(list("ABCDEFGHI"))
    with refused("player_count", leaving=board):
        board.join("J")
    board.leave("A")
    board.join("J")
    assert (len(board.players), board.dealer) == (10, "B")


def test_a_round_is_not_reopened_for_other_seats():
    board = played(2)
    board.adjust("Ann", 5)
    board.reseat(["Cy", "Ben", "Ann"])
    with refused("seats_changed", saying="Undo that change first, or correct the scores"):
        board.undo_round()
    with refused("bad_setting", saying="each player at the table once", leaving=board):
        board.reseat(["Cy", "Ben", "Ben"])
    board.undo()
    board.undo_round()
    assert (board.entered, board.totals["Ann"], board.dealer) == ({}, 5, "Ben")


def test_a_round_is_not_reopened_after_a_guest_has_come_and_gone():
    board = played(2)
    board.join("Dee")
    board.leave("Dee")
    with refused("seats_changed", leaving=board):
        board.undo_round()


def test_ending_early_drops_the_round_in_play_and_can_be_reopened():
    with refused("no_round_finished"):
        played(0).end_early()
    board = played(2, unused_buy_bonus=10)
    board.record_buy("Ben")
    board.enter("Ben", 5)
    board.end_early()
    board.adjust("Ben", -20)
    assert (board.winners, board.totals, board.buys_left("Ben")) == (
        ("Ben",),
        scores(24, 17, 99),
        6,
    )
    assert (board.adjustments[0].round, board.waiting_for, board.dealer) == (2, (), None)
    with refused("game_over", saying="ended early", leaving=board):
        board.join("Dee")
    board.undo_round()
    assert (board.is_over, board.round_number) == (False, 2)


def test_the_house_scores_going_out_and_buys():
    board = Scoreboard(
        PLAYERS, Rules(rounds=ROUNDS[:2], out_bonus=10, buy_cost=20, unused_buy_bonus=1)
    )
    board.record_buy("Ben")
    assert board.totals == scores(0, 0, 0)
    assert board.record_round(scores(0, 37, 85)).extras == scores(-10, 20, 0)
    assert board.record_round(scores(0, 5, 9)).scores == scores(-16, 0, 3)
    board.correct_round(1, scores(0, 37, 85), buys={"Ben": 0, "Cy": 2})
    assert [result.extras for result in board.results] == [scores(-10, 0, 40), scores(-16, -6, -4)]


@pytest.mark.parametrize("form", ["NFD", "NFKC", "NFKD"])
def test_a_name_finds_its_player_in_any_normal_form(form):
    zoe = unicodedata.normalize(form, "Zoëﬁ")
    board = Scoreboard(["Ann", "Ben", "Zoëﬁ"], dealer=zoe)
    board.record_buy(zoe)
    result = board.record_round({"Ann": 0, "Ben": 5, zoe: 85}, [zoe])
    assert (result.dealer, result.bazongas, board.buys_left(zoe)) == ("Zoëﬁ", ("Zoëﬁ",), 5)
    with refused("duplicate_name", leaving=board):
        board.record_round({"Ann": 0, "Ben": 5, zoe: 85, "Zoëﬁ": 9})


def test_each_call_is_one_action_with_a_sentence():
    board = night()
    board.undo_buy("Dee")
    board.correct_round(1, scores(0, 5, 9), [])
    board.correct_score(1, "Ben", Hand("K 7"))
    board.rename("Dee", "Di")
    board.set_dealer("Ann")
    board.clear_entry("Ben")
    board.undo_round()
    board.reseat(["Ben", "Ann", "Di"])
    for name, score in {"Ann": 0, "Ben": 3, "Di": 4}.items():
        board.enter(name, score)
    board.finish_round()
    board.join("Ed")
    board.enter("Ed", 5)
    board.clear_entry("Ed")
    board.remove("Ed")
    board.set_rules(Rules(out_bonus=5))
    board.set_occasion(Occasion("Natale"))
    board.end_early()
    assert {action.kind for action in board.history} == set(ActionKind)
    assert all(action.text() != action.text("it") for action in board.history)
    assert [(each.kind, each.player, str(each)) for each in board.history[1:3]] == [
        ("record_round", None, "Round 1 was finished."),
        ("adjust", "Ann", "The total of Ann was adjusted by -10."),
    ]


def test_a_call_that_changes_nothing_keeps_redo_and_a_new_action_clears_it():
    board = played(2)
    undone = board.undo()
    board.set_dealer(board.dealer)
    board.correct_score(1, "Ben", 37)
    with refused("unknown_player"):
        board.record_buy("Di")
    assert (len(board.history), board.redo(), board) == (1, undone, played(2))
    board.undo()
    board.record_buy("Ann")
    with refused("nothing_to_redo", leaving=board):
        board.redo()


@pytest.mark.parametrize("actions", [500, 1_000, 1_001])
@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        lambda board: pickle.loads(pickle.dumps(board)),
        lambda board: Scoreboard.from_json(board.to_json()),
    ],
)
def test_the_last_500_actions_can_be_undone_in_any_copy(actions, clone):
    original = played(0)
    for _ in range(actions):
        original.adjust("Ann", 1)
    original.undo()
    board = clone(original)
    assert board.stamp == original.stamp
    assert (board.history, board.can_redo) == (original.history, True)
    for _ in range(499):
        board.undo()
    assert (board.totals["Ann"], original.totals["Ann"]) == (actions - 500, actions - 1)
    assert (board.can_undo, board.to_dict()["undo"]) == (False, None)
    with refused("nothing_to_undo", leaving=board):
        board.undo()


def test_a_long_history_always_holds_500_actions_and_a_new_one_clears_redo():
    board = played(0)
    for count in range(1, 1_100):
        board.adjust("Ann", count)
        if count in {499, 500, 501, 502, 999, 1_000, 1_001, 1_002}:
            assert len(board.history) == min(count, 500)
            twin = board.copy()
            twin.undo()
            twin.record_buy("Ann")
            assert (twin.can_redo, len(twin.history)) == (False, min(count, 500))
    assert "+600." in board.history[0].text()


def test_a_joiner_starts_level_with_those_at_the_table_only():
    board = played(1)
    board.leave("Cy")
    board.join("Dee")
    assert board.totals["Dee"] == 37


@pytest.mark.parametrize("method", ["leave", "remove"])
def test_a_dealer_who_goes_passes_the_deal_to_the_next_seat(method):
    board = Scoreboard([*PLAYERS, "Dee"], dealer="Ben")
    getattr(board, method)("Ben")
    assert board.dealer == "Cy"


def test_a_joiner_who_finished_no_round_cannot_win():
    board = played(1)
    board.join("Dee", total=-5)
    board.leave("Cy")
    assert board.leaders == ("Dee",)
    board.end_early()
    assert [(line.place, line.player) for line in board.standings] == list(
        enumerate(["Ann", "Ben", "Dee", "Cy"], 1)
    )
    assert (board.winners, board.ended_early) == (("Ann",), True)
    assert board.to_dict()["outcome"].endswith("Ann with 0.")


def test_if_nobody_at_the_table_finished_a_round_the_lowest_total_wins():
    board = played(1)
    board.join("Dee", total=7)
    board.join("Ed", total=5)
    for name in PLAYERS:
        board.leave(name)
    board.end_early()
    assert board.winners == ("Ed",)


def test_a_name_finds_its_player_whatever_its_case_or_spacing():
    board = Scoreboard(["Ann Lee", "Ben", "Cy"], dealer="BEN")
    board.record_buy("ann\u00a0lee\u200b")
    board.record_round({" ann  lee": 0, "ben": 85, "Cy": 9}, ["BEN "])
    result = board.correct_round(1, {"ANN LEE": 0, "Ben": 85, "cy": 9}, ["bEn"], buys={"cY": 2})
    board.reseat(["cy", "ben", "ann lee"])
    board.join("Dee", after="CY")
    board.rename("ben", "BEN")
    assert (result.dealer, result.bazongas, board.buys_left("CY")) == ("Ben", ("Ben",), 4)
    assert board.seated == ("Cy", "Dee", "BEN", "Ann Lee")
    assert board.history[0].player == "Ann Lee"
    with refused("duplicate_name", leaving=board):
        board.record_round({"Cy": 0, "cy": 5, "Dee": 5, "Ben": 5, "Ann Lee": 5})


def test_a_name_that_is_taken_is_called_so():
    board = played(0)
    with refused("duplicate_name", saying="The name 'Cy' is already taken.", leaving=board):
        board.rename("Ben", "Cy")
    with refused("duplicate_name", saying="The name 'cy' is already taken.", leaving=board):
        board.join("cy")


def test_adjustments_have_limits():
    board = played(0)
    for points, reason in [(10**9 + 1, ""), (-(10**9) - 1, ""), (1, "x" * 501)]:
        with refused("bad_setting", saying="at most", leaving=board):
            board.adjust("Ann", points, reason)
    with refused("bad_setting", saying="not valid Unicode", leaving=board):
        board.adjust("Ann", 5, "\ud83d")
    board.adjust("Ann", 10**9, "x" * 500)
    board.adjust("Ben", -(10**9), None)
    assert (board.totals, board.adjustments[1].reason) == (scores(10**9, -(10**9), 0), "")


@pytest.mark.parametrize(
    "call",
    [
        lambda board: board.enter("Ann", "37"),
        lambda board: board.enter("Ann", 37, "yes"),
        lambda board: board.join(None),
        lambda board: board.join("Ed", 1.5),
        lambda board: board.reseat("Ann"),
        lambda board: board.adjust("Ann", True),
        lambda board: board.adjust("Ann", 1, 2),
        lambda board: board.finish_round("no"),
        lambda board: board.enter("Ann", Entry("37")),
        lambda board: board.enter("Ann", Entry(85, "yes")),
        lambda board: board.enter("Ann", Rank.KING),
        lambda board: board.record_round({"Ann": 0, "Ben": 85, "Dee": 85}, {"Ben": False}),
        lambda board: board.correct_score(1, "Cy", 85, "no"),
        lambda board: board.undo_round(keep_scores=1),
        lambda board: board.set_rules({"decks": 3}),
        lambda board: board.set_occasion("Natale"),
        lambda board: board.expect(stamp=1),
        lambda board: board.expect(round="4"),
        lambda board: board.save("never.json", history="yes"),
        lambda board: board.to_json(history="yes"),
    ],
)
def test_a_wrong_type_changes_nothing(call):
    board = night()
    with pytest.raises(TypeError):
        call(board)
    assert board == night()
