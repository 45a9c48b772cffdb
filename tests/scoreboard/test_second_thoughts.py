"""Taking back an entry or a player, and changing the rules or the occasion."""

import datetime

import pytest

from bazonga import ROUNDS, Adjustment, Card, Entry, Occasion, Rank, RuleError, Rules, Scoreboard
from bazonga.sheets import parse_score
from tests.helpers import PLAYERS, night, played, refused, scores

DEAR_NINES = {**Rules().points, **dict.fromkeys([Rank.THREE, Rank.FOUR, Rank.NINE], 10)}


def test_clearing_a_wrong_zero_lets_the_true_winner_enter_theirs():
    board = played(0)
    board.enter("Ann", 0)
    board.clear_entry("Ann")
    board.enter("Ben", 0)
    assert board.entered == {"Ben": Entry(0)}
    board.clear_entry("Cy")
    assert [action.kind for action in board.history] == ["enter", "clear_entry", "enter"]
    with refused("unknown_player", leaving=board):
        board.clear_entry("Di")


def test_an_entry_is_a_score_and_its_mark_can_only_add_a_bazonga():
    board = played(0)
    board.enter("Ann", parse_score("85B"), bazonga=False)
    board.enter("Ben", Entry(85), bazonga=True)
    board.enter("Cy", Card("K"))
    assert [entry.bazonga for entry in board.entered.values()] == [True, True, False]
    assert board.history[0].text() == "Ann was Bazonga in round 1, and scored 85."
    assert board.history[2].text() == "Cy scored 10 in round 1."
    given = scores(Entry(0), Entry(85, True), Entry(90))
    assert board.record_round(given, ["Cy", "Ben"]).bazongas == ("Ben", "Cy")
    assert board.correct_round(1, given, []).bazongas == ("Ben",)
    assert board.correct_score(1, "Ben", Entry(95)).bazongas == ("Ben",)
    assert board.correct_score(1, "Cy", Entry(95, True)).bazongas == ("Ben", "Cy")
    assert board.history[-1].text().endswith("corrected to 95, as Bazonga.")
    assert board.correct_score(1, "Ben", Entry(95, True), bazonga=False).bazongas == ("Cy",)


def test_a_reopened_round_can_keep_its_scores():
    board = played(1, bazonga_penalty=25)
    result = board.undo_round(keep_scores=True)
    assert board.entered == scores(Entry(0), Entry(37), Entry(85, True))
    assert board.finish_round() == result


@pytest.mark.parametrize("has_left", [False, True])
def test_a_removed_player_leaves_no_trace(has_left):
    board = played(2)
    board.join("Dee", after="Ann")
    board.adjust("Dee", 5)
    board.record_buy("Dee")
    board.enter("Dee", 0)
    if has_left:
        board.leave("Dee")
    board.remove("Dee")
    assert (board, board.to_json(history=False)) == (played(2), played(2).to_json(history=False))
    assert board.undo_round().number == 2


def test_only_someone_who_finished_no_round_is_removed():
    board = night()
    with refused("bad_setting", saying="Dee has played a round, and so can leave", leaving=board):
        board.remove("Dee")
    with refused("bad_setting", saying="Cy has played a round, and so stays", leaving=board):
        board.remove("Cy")
    with refused("unknown_player", leaving=board):
        board.remove("Ed")
    board.join("Ed")
    board.end_early()
    with refused("game_over", leaving=board):
        board.remove("Ed")
    with refused("player_count"):
        Scoreboard(["Ann", "Ben"]).remove("Ann")


def test_new_rules_score_the_game_as_if_they_had_held_from_the_start():
    house = {"bazonga_penalty": 25, "out_bonus": 10, "buy_cost": 3, "unused_buy_bonus": 2}
    board, expected = played(0), played(0, **house)
    for each in board, expected:
        each.record_buy("Ben")
        for result in played().results:
            each.record_round(result.points, result.bazongas)
    board.set_rules(Rules(**house))
    assert (board, board.totals) == (expected, scores(137, 192, 166))


def test_new_card_values_change_an_entered_hand_but_no_finished_round():
    board = played(0)
    board.record_round(scores(0, Card("A"), 20))
    board.enter("Ben", Card("A"))
    board.set_rules(Rules(points={**Rules().points, Rank.ACE: 11}))
    assert (board.totals["Ben"], board.to_dict()["entered"]["Ben"]["points"]) == (15, 11)


@pytest.mark.parametrize(
    ("house", "code", "words"),
    [
        ({"rounds": ROUNDS[:3]}, "no_such_round", "only three rounds, but the game has reached"),
        ({"max_buys": 0}, "buy_limit", "cannot have one buy"),
        ({"hand_size": 40}, "player_count", "not 3"),
        ({"hand_size": 30}, "impossible_bazonga", "round 1: Cy"),
        ({"hand_size": 13, "decks": 1}, "player_count", "round 2: "),
        ({"points": DEAR_NINES}, "impossible_score", "round 2: Ann cannot score 4"),
    ],
)
def test_rules_that_the_game_so_far_does_not_fit_are_refused(house, code, words):
    board = night()
    with pytest.raises(RuleError, match=words) as caught:
        board.set_rules(Rules(**house))
    assert (caught.value.violations[0].code, board) == (code, night())


def test_an_entry_must_fit_the_new_rules():
    board = played(0)
    board.enter("Ann", ["7h", "7h"])
    with refused("too_many_copies", leaving=board):
        board.set_rules(Rules(decks=1))


def test_fewer_rounds_can_end_a_game_and_more_can_reopen_it():
    board = played(2)
    board.adjust("Ann", 5)
    board.end_early()
    board.set_rules(Rules(rounds=ROUNDS[:3]))
    assert (board.ended_early, board.adjustments[0].round) == (True, 3)
    board.set_rules(Rules(rounds=ROUNDS[:2]))
    assert (board.is_over, board.ended_early) == (True, False)
    assert board.adjustments == (Adjustment(2, "Ann", 5),)
    board.set_rules(Rules())
    assert board.round_number == 3


def test_the_occasion_is_part_of_the_board():
    natale = Occasion("Natale", datetime.date(2026, 12, 25))
    board = Scoreboard(PLAYERS, occasion=natale)
    assert board != played(0)
    assert board.to_dict()["occasion"] == {"title": "Natale", "date": "2026-12-25"}
    assert board.rematch().occasion == natale
    board.set_occasion(Occasion())
    assert (board, played(0).occasion) == (played(0), Occasion("", None))
    assert (board.undo().kind, board.occasion) == ("set_occasion", natale)


def test_an_occasion_is_checked():
    assert len(Occasion("x" * 500).title) == 500
    for title in ["x" * 501, "\ud83d"]:
        with refused("bad_setting"):
            Occasion(title)
    for arguments in [(None,), ("", "2026-12-25"), ("", datetime.datetime(2026, 12, 25))]:
        with pytest.raises(TypeError, match="must be"):
            Occasion(*arguments)
    with pytest.raises(TypeError, match="occasion must be"):
        Scoreboard(PLAYERS, occasion="Natale")
