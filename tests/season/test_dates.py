import datetime
import json
import random

import pytest

from bazonga import Occasion, Scoreboard, Season
from bazonga.sheets import to_html, to_markdown, to_message, to_text
from tests.helpers import english_in, night, played, refused
from tests.season.games import dated, december, game


def streak(*boards):
    (record,) = (each for each in Season(boards).records if each.kind == "winning_streak")
    return record.players, record.value


def order_played(*boards):
    return list(dict.fromkeys(row["game"] for row in Season(boards).to_records()))


def test_a_game_that_is_entered_late_makes_no_false_streak():
    boards = [game(1, Ann=0, Ben=5), game(3, Ann=0, Ben=5), game(2, Ann=5, Ben=0)]
    assert streak(*boards) == (("Ann", "Ben"), 1)
    assert Season(boards).boards == tuple(boards)


def test_a_game_that_is_entered_late_breaks_no_true_streak():
    boards = [game(2, Ann=0, Ben=5), game(1, Ann=5, Ben=0), game(3, Ann=0, Ben=5)]
    assert streak(*boards) == (("Ann",), 2)


@pytest.mark.parametrize(
    ("days", "order"),
    [
        ([2, 1, 2, 1], [1, 3, 0, 2]),
        ([3, None, None, 1, None, 3], [3, 4, 0, 1, 2, 5]),
        ([None, None, 2, 1], [0, 1, 3, 2]),
        ([None, None, None], [0, 1, 2]),
    ],
)
def test_games_on_one_date_or_with_none_follow_the_order_given(days, order):
    assert order_played(*(game(day, A=0, B=5) for day in days)) == order


def test_a_game_with_no_date_follows_an_unfinished_game_too():
    boards = [game(1, A=0, B=5), dated(played(2), 9), game(A=0, B=5), game(5, A=0, B=5)]
    assert order_played(*boards) == [0, 2, 1]


def test_the_latest_spelling_is_that_of_the_latest_date():
    season = Season([game(9, ANN=0, Ben=5), game(1, ann=0, Ben=5)])
    assert season.standings[0].player == "ANN"
    assert {row["player"] for row in season.to_records()} == {"ANN", "Ben"}
    begun = [dated(Scoreboard(["CY", "Di"]), 9), dated(Scoreboard(["cy", "Di"]), 1)]
    assert Season(begun).head_to_head("Cy", "di").players == ("CY", "Di")


@pytest.mark.parametrize("write", [to_text, to_markdown, to_html, to_message, Season.to_dict])
def test_no_report_depends_on_the_order_in_which_dated_games_are_given(write):
    rng = random.Random(1)
    boards = [
        game(day, **dict(zip("ABC", rng.sample([0, 9, day + 10], 3), strict=True)))
        for day in range(1, 20)
    ]
    assert write(Season(rng.sample(boards, len(boards)))) == write(Season(boards))


def test_between_takes_both_ends_and_keeps_the_order_given():
    boards = {day: game(day, A=0, B=day + 5) for day in [4, 1, 3, 2]}
    season = Season([*boards.values(), game(A=0, B=5), dated(played(2), 3), played(1)])

    def days(*dates, **named):
        return [board.occasion.date.day for board in season.between(*dates, **named).boards]

    assert days(december(2), december(3)) == [3, 2]
    assert days(december(3), december(3)) == [3]
    assert days(december(3)) == [4, 3]
    assert days(last=december(2)) == [1, 2]
    assert days() == [4, 1, 3, 2]
    assert season.between(december(5)) == Season([])
    third = season.between(december(3), december(3))
    assert third == Season([boards[3], dated(played(2), 3)])
    assert third.unfinished[0].can_undo
    assert len(season.boards) == 5


def test_a_range_that_ends_before_it_starts_is_refused():
    with refused("bad_setting", saying="first day, 2026-12-02, is after its last, 2026-12-01"):
        Season([]).between(december(2), december(1))
    with pytest.raises(ValueError, match="empty") as caught:
        Season([]).between(december(2), december(1))
    assert not english_in(caught.value.text("it"))


@pytest.mark.parametrize("wrong", ["2026-12-01", "", 2026, 0, datetime.datetime(2026, 12, 1)])
@pytest.mark.parametrize("name", ["first", "last"])
def test_only_a_date_ends_a_range(name, wrong):
    with pytest.raises(TypeError, match=f"{name} must be a datetime.date"):
        Season([]).between(**{name: wrong})


def test_a_record_for_each_player_of_each_finished_game():
    board = night()
    board.clear_entry("Ben")
    board.undo_buy("Dee")
    board.end_early()
    board.set_occasion(Occasion("Natale", december(25)))
    records = Season([played(2), game(Zed=0, Yan=7), board]).to_records()
    assert records == json.loads(json.dumps(records))
    assert list(records[0]) == [
        *["game", "date", "title", "player", "place", "total", "won"],
        *["rounds_played", "rounds_won", "bazonga_count", "buys"],
    ]
    assert [tuple(row.values()) for row in records] == [
        (0, None, "", "Zed", 1, 0, True, 1, 1, 0, 0),
        (0, None, "", "Yan", 2, 7, False, 1, 0, 0, 0),
        (1, "2026-12-25", "Natale", "Ann", 1, -6, True, 3, 2, 0, 0),
        (1, "2026-12-25", "Natale", "Dee", 2, 127, False, 2, 0, 0, 0),
        (1, "2026-12-25", "Natale", "Ben", 3, 158, False, 3, 0, 1, 1),
        (1, "2026-12-25", "Natale", "Cy", 4, 99, False, 2, 0, 1, 0),
    ]
    assert Season([played(2)]).to_records() == []


def test_the_records_add_up_to_the_standings():
    guest = played(1)
    guest.join("Guest")
    guest.end_early()
    season = Season([guest, played(players=("ben", "Dee", "ann")), game(Ann=5, Dee=5)])
    records = season.to_records()
    assert len(records) == sum(line.games for line in season.standings) == 8
    for line in season.standings:
        own = [row for row in records if row["player"] == line.player]
        assert len(own) == line.games
        assert sum(row["won"] for row in own) == line.wins
        assert sum(row["rounds_won"] for row in own) == line.rounds_won
        assert sum(row["bazonga_count"] for row in own) == line.bazonga_count
