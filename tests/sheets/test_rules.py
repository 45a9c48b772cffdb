"""A heading is a claim, a split into games is a guess, and a refusal says what was assumed."""

import pytest

from bazonga import RoundSpec, Rules
from bazonga.sheets import read_games
from tests.helpers import codes
from tests.sheets.helpers import buys_of, read, read_all, refusal

TWO = {"Ann": 24, "Ben": 37}
THREE_ROUNDS = "Round,Ann,Ben,Cy,{}|1,0,37,12,{}|2,24,0,30,{}|3,9,5,0,{}|"


@pytest.mark.parametrize("name", ["Chi", "Best", "Host", "Nota", "Mani"])
def test_a_known_heading_with_scores_is_a_player_with_a_warning(name):
    reading = read(f"Round,Ann,Ben,{name}|1,0,37,5|2,24,0,6|Total,24,37,11")
    (warning,) = reading.warnings
    assert (reading.board.totals, warning.player) == ({**TWO, name: 11}, name)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Round,Ann,Chi|R1,0,37|R2,24,0", {"Ann": 24, "Chi": 37}),
        ("Mani Chi|0 86|83 0", {"Mani": 83, "Chi": 86}),
        ("Best: 5, 6|Ann: 0, 24|Ben: 37, 0|Cy: 9, 9", {**TWO, "Cy": 18}),
        ("Round,Ann,Anno|1,0,37|2,0,12", {"Ann": 0, "Anno": 49}),
        (
            ",R1,R2,R3,R4,R5,R6,Buys,Total|Primo,25,0,73,5,0,0,5,103|Ann,0,30,0,0,71,48,1,149",
            {"Primo": 103, "Ann": 149},
        ),
        (
            "Anna;Elena;Ugo|chiuso;37;12|ha chiuso;40;25|8;chiuso;9",
            {"Anna": 8, "Elena": 77, "Ugo": 46},
        ),
    ],
)
def test_a_known_word_costs_no_player_and_no_round(text, totals):
    assert read(text).board.totals == totals


@pytest.mark.parametrize(
    "column",
    [
        ("Winner", "Ann", "Ben", "Cy"),
        ("Host", "A", "A", "A"),
        ("Round total", 49, 54, 14),
        ("Round total", 49, 45, 14),
        ("Worst", 37, 30, 9),
        ("Average", 16.3, 18, 4.7),
        ("Cards", 11, 11, 11),
        ("Week", 12, 12, 12),
        ("Phase", 1, 2, 3),
        ("Target", 6, 4, 8),
    ],
    ids=str,
)
def test_cells_that_keep_the_promise_of_their_heading_pass_quietly(column):
    reading = read(THREE_ROUNDS.format(*column))
    assert (reading.board.players, reading.warnings) == (("Ann", "Ben", "Cy"), ())


def test_one_typo_in_a_column_of_round_totals_makes_no_player():
    text = THREE_ROUNDS.format("Round total", 49, 45, 14) + "Buys,1,2,3,6|Total,33,42,42,108"
    assert read(text).board.players == ("Ann", "Ben", "Cy")


@pytest.mark.parametrize("heading", ["Minutes", "Best", "Winner", "Time", "Total"])
def test_a_column_that_could_be_a_player_is_left_out_with_a_warning(heading):
    text = THREE_ROUNDS.format(heading, 20, 25, 15)
    (warning,) = read(text).warnings
    assert read(text).board.players == ("Ann", "Ben", "Cy")
    assert f"'{heading}'" in warning.message
    assert "players=" in warning.message
    assert read(text, players=["Ann", "Ben", "Cy"]).warnings == ()
    assert read(text, players=["Ann", "Ben", "Cy", heading]).board.totals[heading] == 60


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Anna;Elena;Ugo|chiuso;37;12|winner;40;25|8;chiuso;9", "'winner' is read as a note"),
        ("Round,Ann,Ben|1,0,37|Winner,12,30", "'Winner' is read as a note"),
        ("Round,Ann,Ben|1,0,37|Best,24,0", "'Best' is read as a note"),
        ("Round,Ann,Jo,End|1,0,37,A|2,44,0,J", "under 'End' is a player's initial"),
        ("Round,Ann,Jo,End|1,0,37,A", "'End' is read as a player, but"),
        ("Round,Ann's score,Ben's score|1,0,37", "all of 'Ann's score'"),
        ("Round,Ann III,Ben|1,0,37", "all of 'Ann III'"),
    ],
)
def test_what_may_not_be_what_its_heading_says_brings_a_warning(text, words):
    assert words in read(text).warnings[0].message


@pytest.mark.parametrize(
    ("buys", "expected"),
    [
        ("Buys,III,I", [3, 1]),
        ("Buys,XXX,X", [3, 1]),
        ("Buys,\u2502\u2502\u2502,\u2502", [3, 1]),
        ("Buys,IV,VI", [4, 6]),
        ("Buys left,III,", [3, 0]),
        ("Buys|Ann: III|Ben: I", [3, 1]),
        ("|Acquisti: Ann 3, Ben 1", [3, 1]),
    ],
)
def test_buys_may_be_tally_marks(buys, expected):
    reading = read(f"Round,Ann,Ben|1,0,37|{buys}")
    assert (buys_of(reading.board), reading.warnings) == (expected, ())


@pytest.mark.parametrize("text", ["Round,Ann,Ben\n1,0,37\nBuys,|||,|", "Ann Ben\n0 37\nBuys ||| |"])
def test_tally_marks_may_be_upright_bars(text):
    assert buys_of(read_games(text.encode())[0].board) == [3, 1]


def test_tally_marks_are_no_score():
    assert codes(refusal("Round,Ann,Ben|1,0,III")) == ["unreadable_cell"]


def test_a_subtotal_may_include_only_the_buys_that_were_made():
    text, rules = "Round,Ann,Ben|1,0,37|Subtotal,{},37|2,24,0|Buys,1,1", Rules(buy_cost=5)
    assert read(text.format(5), rules=rules).board.totals == {"Ann": 29, "Ben": 42}
    assert codes(refusal(text.format(500), rules=rules)) == ["wrong_total"]


def test_a_game_that_a_date_may_have_split_brings_a_warning():
    days = ["2026-01-03"] * 6 + ["2026-01-10"] * 4 + ["2026-01-11"] * 2
    rows = [f"{day},{n % 2 * 9},{9 - n % 2 * 9}" for n, day in enumerate(days)]
    first, second, third = read_all("|".join(["Date,Ann,Ben", *rows]))
    assert first.warnings == second.warnings == ()
    assert "Line 12: a new game is taken to start here" in third.warnings[0].message


def test_numbered_rounds_go_on_past_midnight():
    rows = "3/1,1,0,5|3/1,2,7,0|4/1,3,0,9|9/1,1,0,4"
    games = read_all(f"Date,Round,Ann,Ben|{rows}")
    assert [len(each.board.results) for each in games] == [3, 1]


@pytest.mark.parametrize(
    ("between", "warns"),
    [
        ("20130321", True),
        ("2013-03-21", True),
        ("", True),
        ("Rematch", False),
        ("Total 0 37", False),
    ],
)
def test_a_second_game_is_doubted_only_if_the_first_may_go_on(between, warns):
    first, second = read_all(f"Ann Ben|0 37||{between}||Ann Ben|0 5")
    assert (first.board.totals["Ben"], second.board.totals["Ben"]) == (37, 5)
    assert bool(second.warnings) == warns


TITLES = ["Bazonga", "Bazonga al mare", "Punti bazonga", "Friday Night Cards", "Ben vs Ann"]
TITLES += ["Who wins tonight?", "Round robin", "Natale 25", "Game Night 12 March 2026", "Week 12"]
TITLES += ["Friday, Leeds, Christmas", "Christmas Eve, Leeds", "Second game"]
TITLES += ["Best of three", "Dealer's choice", "Totale"]
TITLES += ["Bazonga - 3 gennaio", "Players: all of us", "Occasion: Round 1: Ann 0, Ben 5"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann 0 24|Ben 37 0",
        "Ann: 0, 24|Ben: 37, 0",
        "Ann - 0 / 24|Ben - 37 / 0",
        "Ann Ben|0 37|24 0",
        "Round;Ann;Ben|1;0;37|2;24;0",
        ",R1,R2|Ann,0,24|Ben,37,0",
        "Round,Ann,Total,Ben,Total|1,0,0,37,37|2,24,24,0,37",
        "Round,Player,Score|1,Ann,0|1,Ben,37|2,Ann,24|2,Ben,0",
        "Round 1: Ann 0, Ben 37|Round 2: Ann 24, Ben 0",
    ],
)
def test_no_title_changes_the_totals(text):
    assert [title for title in TITLES if read(f"{title}|{text}").board.totals != TWO] == []


def test_a_title_after_the_word_occasion_is_only_a_title():
    reading = read('Occasion:,"Ann 0; Ben 5",2026-12-25|Round,Ann,Ben|1,0,37')
    assert (reading.title, reading.warnings) == ('"Ann 0; Ben 5",2026-12-25', ())


def test_when_no_reading_fits_the_refusal_first_says_what_was_assumed():
    error = refusal("Saturday|Pizza Party|0 2|5 9")
    assert str(error).startswith(
        "Line 2: this line is taken as the header, with the players 'Pizza'"
    )
    assert codes(error) == ["assumed", "impossible_score", "nobody_went_out"]
    assert codes(refusal("Ann Ben|0 2|5 0|0 9")) == ["impossible_score"]


def test_given_players_help_to_find_the_header():
    text = "Ferragosto,Rimini|Ann,Ben|0,37|24,0"
    assert read(text).board.players == ("Ferragosto", "Rimini")
    assert read(text, players=["Ann", "Ben"]).board.totals == TWO


def test_a_row_for_each_score_needs_a_column_of_scores():
    error = refusal("round,player,score_cards,piles|1,Ann,0,3|1,Ben,37,3")
    assert "no column of scores was found" in str(error)


def test_a_seated_row_counts_when_the_game_is_over():
    text, rules = "Round,Ben,Cy,Ann|1,20,37,0|Seated,yes,yes,no", Rules(rounds=[RoundSpec(3, 3)])
    assert read(text, rules=rules).board.winners == ("Ben",)


def test_na_is_absent():
    assert read("Round,Ann,Ben,Cy|1,0,37,NA").board.seated == ("Ann", "Ben")
