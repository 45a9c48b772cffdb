import json

import pytest

from bazonga import Entry, Hand, Occasion, ParseError, RuleError, Rules, Scoreboard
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
        stamps.add(Scoreboard.from_json(board.to_json(history=False)).stamp)
    assert len(stamps) == len(changes)


def test_equal_boards_have_different_stamps_if_undo_or_redo_would_differ():
    boards = []
    for buyers, undone in [("ABC", 0), ("ACB", 0), ("BAC", 0), ("ABCA", 1), ("ABCB", 1)]:
        boards.append(board := Scoreboard(list("ABC")))
        for name in buyers:
            board.record_buy(name)
        for _ in range(undone):
            board.undo()
    boards.append(Scoreboard.from_json(board.to_json(history=False)))
    assert all(each == board for each in boards)
    assert len({each.stamp for each in boards}) == len(boards)


def test_a_stamp_survives_another_process_and_a_database_that_sorts_keys():
    board = night(out_bonus=10)
    board.record_round({"Dee": 0, "Ben": ["K", "7h"], "Ann": 5})
    board.set_rules(Rules())
    board.undo()
    text = json.dumps(json.loads(board.to_json()), sort_keys=True)
    program = "import bazonga; print(bazonga.Scoreboard.from_json(input()).stamp)"
    assert run_python("-c", program, typed=text).stdout.split() == [board.stamp]


def test_an_entry_is_checked_only_against_what_it_would_overwrite():
    board = played(1)
    board.enter("Ben", 85, bazonga=True)
    board.enter("Cy", Hand("K 7h"))
    shown = json.loads(json.dumps(board.to_dict()))["entered"]
    board.expect(round=2, entered={"ann": None, **shown})
    board.expect(entered=board.entered)
    for stale in [None, Entry(85), Entry(73, True), shown["Cy"]]:
        with refused("stale_version", saying="Ben already has 85B.", leaving=board):
            board.expect(entered={"Ann": None, "Ben": stale})
    with refused("stale_version", saying="Cy already has 17."):
        board.expect(entered={"Cy": None})
    board.clear_entry("Ben")
    with refused("stale_version", saying="Ben has no score now."):
        board.expect(entered=shown)


def test_an_entry_that_no_screen_showed_is_refused():
    board = played(1)
    with pytest.raises(ParseError, match=r"entered\.Ben\.score must be a whole number"):
        board.expect(entered={"Ben": {"score": "85B", "bazonga": False}})
    with pytest.raises(TypeError, match="None, an Entry"):
        board.expect(entered={"Ben": 85})
    with refused("unknown_player"):
        board.expect(entered={"Di": None})
