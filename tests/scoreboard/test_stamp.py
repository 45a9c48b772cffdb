import json

import pytest

from bazonga import Occasion, RuleError, Rules, Scoreboard
from tests.helpers import night, played, refused, run_python, scores


def test_a_stale_screen_is_refused():
    board = played(1)
    seen = board.to_dict()["stamp"]
    board.expect()
    board.expect(seen, 2)
    board.enter("Ann", 0)
    board.expect(round=2)
    with refused("stale_version", saying="changed", leaving=board):
        board.expect(stamp=seen, round=2)
    with pytest.raises(RuleError, match="Round 1 is not in play") as caught:
        board.expect(board.stamp, round=1)
    assert [(each.code, each.round) for each in caught.value.violations] == [("stale_version", 1)]
    with refused("stale_version"):
        played().expect(round=6)
    with refused("stale_version"):
        board.expect(stamp="")


def test_boards_that_differ_in_anything_have_different_stamps():
    changes = [
        lambda b: None,
        lambda b: b.record_buy("Ann"),
        lambda b: b.enter("Ann", 85),
        lambda b: b.enter("Ann", 85, bazonga=True),
        lambda b: b.correct_score(1, "Ben", 38),
        lambda b: b.correct_score(1, "Cy", 85, bazonga=False),
        lambda b: b.correct_round(1, scores(0, 37, 85), ["Cy"], buys={"Ann": 1}),
        lambda b: (
            b.undo_round(keep_scores=True),
            b.set_dealer("Cy"),
            b.finish_round(),
            b.set_dealer("Ben"),
        ),
        lambda b: b.adjust("Ann", 0),
        lambda b: b.adjust("Ben", 0),
        lambda b: b.adjust("Ben", 0, "why not"),
        lambda b: b.rename("Ann", "ANN"),
        lambda b: b.set_dealer("Cy"),
        lambda b: b.leave("Cy"),
        lambda b: b.end_early(),
        lambda b: b.set_rules(Rules(max_laps=None)),
        lambda b: b.set_occasion(Occasion("Natale")),
    ]
    stamps = set()
    for change in changes:
        board = played(1)
        change(board)
        stamps.add(Scoreboard.from_json(board.to_json()).stamp)
    assert len(stamps) == len(changes)


def test_equal_boards_have_different_stamps_if_undo_or_redo_would_differ():
    boards = []
    for buyers, undone in [("ABC", 0), ("ACB", 0), ("BAC", 0), ("ABCA", 1), ("ABCB", 1)]:
        boards.append(board := Scoreboard(list("ABC")))
        for name in buyers:
            board.record_buy(name)
        for _ in range(undone):
            board.undo()
    boards.append(Scoreboard.from_json(board.to_json()))
    assert all(each == board for each in boards)
    assert len({each.stamp for each in boards}) == len(boards)


def test_a_stamp_survives_another_process_and_a_database_that_sorts_keys():
    board = night(out_bonus=10)
    board.record_round({"Dee": 0, "Ben": ["K", "7h"], "Ann": 5})
    board.set_rules(Rules())
    board.undo()
    text = json.dumps(json.loads(board.to_json(history=True)), sort_keys=True)
    program = "import bazonga; print(bazonga.Scoreboard.from_json(input()).stamp)"
    assert run_python("-c", program, typed=text).stdout.split() == [board.stamp]
