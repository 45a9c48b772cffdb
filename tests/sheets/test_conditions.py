"""An example sheet for each of the reader's rules that no other test needs."""

import json

import pytest

from bazonga import BazongaError, Rules
from bazonga.sheets import parse_sheet, read_games
from tests.helpers import DATA, codes, played
from tests.sheets.helpers import read, read_all, refusal

GAME = "Round,Ann,Ben|1,0,37|2,24,0"
TWO, ONE = {"Ann": 24, "Ben": 37}, {"Cy": 9, "Dee": 0}
#: Generated games, written down untidily, with the totals that they were made from.
EXAMPLES = json.loads((DATA / "sheets" / "examples.json").read_text("utf-8"))


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_untidy_sheet_gives_its_totals_and_only_its_known_warnings(example):
    readings = read_games(example["text"].encode())
    assert [each.board.totals for each in readings] == example["totals"]
    assert [warning.code for each in readings for warning in each.warnings] == example["warnings"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Ben|0,37|24,0||Cy,Dee|9,0",
        "Ann,Ben|0,37|24,0|Total,24,37|Cy,Dee|9,0",
        ",Ann,Ben|1,0,37|2,24,0|,Cy,Dee|1,9,0",
        "Ann: 0, 24|Ben: 37, 0||Cy: 9|Ann: absent|Dee: 0",
        "Game,Round,Ann,Ben,Cy,Dee|1,1,0,37,absent,|1,2,24,0,absent,|2,1,,,9,0",
        f"{GAME}||Game,2|Round,Cy,Dee|1 (2 sets of 3),9,0",
        f"{GAME}||Round,Cy,Dee|2 sets of 3,9,0",
        "Ann,Ben|0,37|24,0||Round 1|Cy 9|Dee 0",
        "Due tris: Ann 0, Ben 37|Un poker: Ann 24, Ben 0|R1 Cy 9, Dee 0",
    ],
)
def test_a_second_game_is_found(text):
    first, second = read_all(text)
    assert (first.board.totals, second.board.results[0].points) == (TWO, ONE)


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Ben|0,37||pizza,break|24,0",
        "```|Ann Ben|0 37|24 0|```",
        "Results|Ann 0 24|Ben 37 0",
        "Round,Ann,Ben,No|1,0,37,|2,24,0,",
        "Winner,Ann,Ben|Ann,0,37|Ben,24,0",
        "Snack,Ann,Ben|Nuts,0,37|Cake,24,0",
        "Player,R1,R2|Ann,0,24|Ben,37,0|---|,37,24",
        "Player,R1,R2|Ann,0,24|Ben,37,0||Pizza slices,3",
        "Round,Ann,Ben,Dealer|1,0,37,none|2,24,0,2",
        "Round,Player,Score,Dealer,Blocked|1,Ann,0,yes,no|1,Ben,37,,|2,Ann,24,,|2,Ben,0,x,",
        "Round,Ann,Ben,Buys|1,0,37,0|2,24,0,",
        "Round,Ann,Ben,Player 3|1,0,37,0|2,24,0,0",
        f"{GAME}|Total,24,37|Behind,0,13|Wins,1,1",
        f"{GAME}|Buys,1,absent|Total,24,37|Round 3: Ann 0, Ben 5",
        "R1|Ann 0|back in 5|Ben 37|R2 - Ben deals|Ann 24|Ben 0",
        "R1 Ann 0, Ben 37|3/1/26, 20:05 - R2: Ann 24, Ben 0",
        "Round  Player  Score|1  Ann  0|1  Ben  37|2  Ann  24|2  Ben  0",
    ],
)
def test_a_sheet_keeps_its_totals(text):
    assert read(text).board.totals == TWO


@pytest.mark.parametrize(
    "text",
    [
        f"{GAME}|then 0 to 5",
        f"{GAME}|+10 for the dealer",
        "Ann,Ben|0,37,B|24,0",
        f"Ann gets a penalty|{GAME}",
        f"Dee went out with 0|{GAME}",
        f"Deal 5 6|{GAME}",
        "Round,Ann,Ben,Notes|1,0,37,Ben bought twice|2,24,0,",
        "Natale 25||Ann 24|Ben 37|Cy 0",
    ],
)
def test_a_note_that_may_count_brings_a_warning(text):
    assert [each.code for each in read(text).warnings] == ["not_counted"]


def test_a_number_at_the_end_of_each_name_may_be_a_lost_round():
    assert "all of 'Ann 12'" in read("Ann 12;0|Ben 30;9").warnings[0].message


def test_a_month_may_be_a_name_with_one_score():
    assert read("Party 12 March|Ace 0|June 7").board.totals == {"Ace": 0, "June": 7}


def test_a_placeholder_that_goes_out_is_a_player():
    assert len(read("Round,Player 1,Player 2,Player 3|1,-,5,9").board.players) == 3


def test_a_round_is_blocked_by_a_mark_in_its_column():
    assert read("Round,Ann,Ben,Blocked|1,5,9,x").board.results[0].blocked


def test_a_mark_beside_a_score_is_a_bazonga():
    board = read("Round,Player,Score,Bazonga|1,Ann,0,|1,Ben,85,B").board
    assert board.results[0].bazongas == ("Ben",)


def test_running_totals_under_house_rules_are_a_guess_without_a_total():
    reading = read("Round,Ann,Ben|1,0,37|2,44,37|Buys,1,0", rules=Rules(buy_cost=20))
    assert "all that the house rules add" in reading.warnings[0].message


def test_extras_that_the_rules_do_not_make_bring_a_warning():
    reading = read(f"{GAME}|Extras,-10,-25", rules=Rules(out_bonus=10))
    assert "extras of Ben are given as -25" in reading.warnings[0].message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Round,Ann,Buys,Ben,Buys|1,0,-1,37,0|2,24,2,0,0", "buy_limit"),
        (f"{GAME}|Buys,1,0|Buys this round,2,0", "wrong_total"),
        ("Round,Ann,Ben,Mano,Cy,Dee|1,0,37,1,0,5", "unknown_layout"),
    ],
)
def test_a_fault_is_found(text, code):
    assert code in codes(refusal(text))


def test_games_under_one_header_are_not_said_to_repeat_their_names():
    with pytest.raises(BazongaError, match=r"^There are 2 games here"):
        parse_sheet("Game,Round,Ann,Ben\n1,1,0,37\n2,1,5,0")


def test_a_saved_board_takes_its_own_players_and_no_others():
    text = played().to_json()
    assert parse_sheet(text, players=["cy", "Ben", "Ann"]) == played()
    with pytest.raises(BazongaError, match="Dee") as caught:
        parse_sheet(text, players=["Ann", "Ben", "Cy", "Dee"])
    assert codes(caught.value) == ["unknown_player"]
