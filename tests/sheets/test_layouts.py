"""Ordinary sheets, in each layout. Each has one sensible reading, and needs no argument."""

import re

import pytest

from bazonga import RoundSpec, Rules, Scoreboard
from bazonga.sheets import read_games
from tests.helpers import ROOT, played, scores
from tests.sheets.helpers import buys_of, read, read_all

R1 = "Ann 0, Ben 37, Cy 85B"
R2 = "Ann 24, Ben 0, Cy 14"
PLAIN = "Round,Ann,Ben,Cy|1,0,37,85B|2,24,0,14"
BLOCKS = "Round 1|Ann - 0|Ben - 37|Cy - 85B||Round 2|Ann - 24|Ben - 0|Cy - 14"
TWO = {"Ann": 24, "Ben": 37}

BY_ROUND = [
    "Ann,Ben,Cy|1,0,37,85B|2,24,0,14",
    ";Ann;Ben;Cy|Prima mano;fuori;37;85 B|Seconda mano;24;fuori;14|Totale;24;37;99",
    "Round,Ann,Ben,Cy|2/3,X,37,85B|1/4,24,x,14",
    "Round,Ann,Ben,Cy|1,,37,85B|2,24,-,14",
    "Round,Ann,Ben,Cy|I,0,K+7+2,50+35B|II,10 + 10 + 4,0,=10+4",
    "Round,Ann,Ben,Cy,Notes|Round 1 (3+3),0,37,85B,ahah|Round 2 (4),24,0,14,",
    "Round,Ann,Ben,Cy|1 (Ann deals),0,37,85B|2 (Ben deals),24,0,14",
    "Contract,Ann,Ben,Cy|3-3,0,37,85B|4 of a kind,24,0,14",
    ",Ann,Ben,Cy|Game 1,0,37,85B|Game 2,24,0,14",
    "Ann Ben Cy|Game 1 0 37 85B|Game 2 24 0 14",
    "Round,Ann,Ben,Cy|1,0,37,85B|Round,Cy,Ann,Ben|2,14,24,0",
    "Round,Ann,Ben,Cy|1,0,37,85B|,0,37,85|2,24,0,14|,24,37,99",
    "Round,Ann,Ben,Cy|1,0,37,85B|2,24,37,99|3,24,37,99",
    "Round,Ann,Ben,Cy,Giocatore 4|1,0,37,85B,|2,24,0,14,|3,0,0,0,0|Total,24,37,99,0",
    "Round,Ann,Ben,Cy,Bazonga|1,0,37,85,C|2,24,0,14,nessuno",
    "Round,Ann,Ben,Cy,Bazonga,Penalty|1,0,37,85B,1,0|2,24,0,14,0,",
    "Round,Ann,Ben,Cy,Start time|1,0,37,85B,20:15|2,24,0,14,20:40",
    "Round,Ann's score,Ben's score,Cy's score|1,0,37,85B|2,24,0,14",
    "Ann,Ben,Cy|0,37,85B|24 (24),0 (37),14 (99)",
    "Ann, Ben, Cy|Round 1: 0, 37, 85B|Round 2: 24, 0, 14|Total: 24, 37, 99",
    "Players: Ann, Ben, Cy|1: 0, 37, 85B|2: 24, 0, 14",
    "Ann / Ben / Cy|0 / 37 / 85B|24 / 0 / 14|Total: 24 / 37 / 99",
    "Ann - Ben - Cy|0 - 37 - 85B|24 - 0 - 14",
    "Ann Ben Cy|1) 0 37 85B|2) 24 0 14 Cy had 2 cards|Tot 24 37 99",
    "Ann Ben Cy|Round 1 (two sets of 3) - 0 37 85B|Round 2 - 24 0 14",
    "Ann Ben Cy|Round 1|0 37 85B|Round 2|24 0 14|Round 3",
    "Ann Ben Cy|good luck all|0 37 85B|what a game|24 0 14",
    "Mano Ann Ben Cy|2 da 3 0 37 85B|1 da 4 24 0 14",
    "Mano,Ann,Ben,Cy|1a,0,37,85B|2a,24,0,14|=,24,37,99",
    "Ann  Ben  Cy|0    37   85B|24        14",
    "Round  Ann  Ben  Cy|1           37   85B|2      24        14",
    "```Ann  Ben  Cy|0    37   85B|24   0    14```",
]
BESIDE = [
    "Round,Ann,Total,Ben,Total,Cy,Total|1,0,0,37,37,85B,85|2,24,24,0,37,14,99",
    "Round,Ann,,Ben,,Cy,|1,0,0,37,37,85B,85|2,24,24,0,37,14,99",
    "Round,Ann,Ben,Cy,Ann total,Ben total,Cy total|1,0,37,85B,0,37,85|2,24,0,14,24,37,99",
    ",Ann,,Ben,,Cy,|Round,Points,Phase,Points,Phase,Points,Phase|1,0,1,37,1,85B,1|2,24,2,0,1,14,1",
]
BY_PLAYER = [
    "Player,R1,Total,R2,Total|Ann,0,0,24,24|Ben,37,37,0,37|Cy,85B,85,14,99",
    "Pos,Name,1,2|1,Ann,0,24|2,Ben,37,0|3,Cy,85B,14",
    "Player,R1,R2|Cards,11,11|Ann,0,24|Ben,37,0|Cy,85B,14",
    "Player,H1,H2,Total 🏆,Hands won|Ann,0,24,24,1|Ben,37,0,37,1|Cy,85B,14,99,0",
    "Team,Score 1,Score 2|Ann,0,24|Ben,37,0|Cy,85B,14",
    "Name,Score: Hand 1,Score: Hand 2|Ann,0,24|Ben,37,0|Cy,85B,14",
    "Ann: 0, 24|Ben: 37, 0|Cy: 85B, 14",
    "Friday|- Ann: 0, 24 = 24|- Ben: 37, 0 = 37|- Cy: 85B, 14 = 99||Ann wins with 24!",
    "Ann: 0, 24, tot 24|Ben: 37, 0, tot 37|Cy: 85B, 14, tot 99",
    "• Ann 0 24|• Ben 37 0 (at last)|• Cy 85B 14",
    "\u2060•\u2060  \u2060Ann: 0, 24|\u2060•\u2060  \u2060Ben: 37, 0|•\u2060 Cy: 85B, 14",
    "1. Ann: 0, 24|2. Ben: 37, 0 poor Ann|3. Cy: 85B, 14",
    "Ann - 0, 24 (24)|Ben - 37, 0 (37)|Cy - 85B, 14 (99)",
    "Ann:0,24|Ben:37,0|Cy:85B,14",
    "Ann: 0 and 24|Ben: 37 e 0|Cy: 85B and 14.",
    "Ann 0+24 = 24|Ben 37+0 = 37|Cy: 85B + 14=99",
    "Ann: 0, 24 (total 24)|Ben: 37, 0 (total 37)|Cy: 85B, 14 (total 99)",
    "Ann: 0, 24. Total 24|Ben: 37, 0 → total 37|Cy: 85B, 14 (tot. 99)",
    "Ann 0/24|Ben 37/0|Cy 85B/14",
    "*Ann*: 0 24 → 24|*Ben*: 37 0 -> *37*|*Cy*: 85B 14 => 99!",
    "🥇 Ann: 0, 24|🥈 Ben: 37, 0|🥉 Cy: 85B, 14",
    "[20:10, 03/01/2026] Ann: Ann: 0, 24|Ben: 37, 0|Cy: 85B, 14",
]
BY_SCORE = [
    "Nome;Mano;Punti|Ann;1;0|;2;24|Ben;1;37|;2;0|Cy;1;85B|;2;14",
    "Round Player Score|1 Ann 0|1 Ben 37|1 Cy 85B|2 Ann 24|2 Ben -|2 Cy 14",
    "Date,Round,Player,Score,Bazonga|2026-01-02,1,Ann,0,no|,1,Ben,37,no|,1,Cy,85,yes"
    "|,2,Ann,24,no|,2,Ben,0,no|,2,Cy,14,no|,Total,Cy,99,",
]
BY_PAIRS = [
    f"Round 1: {R1}|Round 2: {R2}|Total: Ann 24, Ben 37, Cy 99",
    "1) Ann 0 Ben 37 Cy 85 B|2) Ann 24 Ben 0 Cy 14",
    "1. Ann: out; Ben: K 7 2; Cy: 85 (Bazonga)|2. cy: 10+4; ann: 24 pts and Ben: X",
    "Round 1: Ann went out, Ben got 37 and Cy 85B|ok round 2: Ann 24, Ben out, Cy 14",
    "Round 1: Ann went out. Ben 37. Cy 85B.|Round 2: Ann 24. Cy 14. Ben goes out.",
    "Mano 1. Ann chiude. Ben 37. Cy 85B|Mano 2. Ben 0. Ann 24. Cy 14",
    "R1: Ann-0 Ben-37 Cy-85B|R2: Ann scored 24, Ben zero, Cy scored 14",
    BLOCKS,
    BLOCKS.replace(" - ", ",") + "||Round 3||Round 4",
    "Round 1||Ann 0||Ben 37||Cy 85B||Round 2||Ann 24||Ben 0||Cy 14",
    "Prima mano|Ann 0|Ben 37|Cy 85*||Seconda mano|Ann 24|Ben 0|Cy 14||Totale|Ann 24|Ben 37|Cy 99",
    f"3+3: {R1}|4: {R2}.|ahahah|1st Ann 24",
    BLOCKS.replace(" - ", "- "),
    f"Two 3s: {R1}|One 4: {R2}",
    f"1\ufe0f\u20e3 {R1}|2\ufe0f\u20e3 {R2}",
    f"- [x] Round 1: {R1}|- [ ] Round 2: {R2}",
    f"Due tris: {R1}|Un poker: {R2}",
    f"- *Round 1* (Ann deals): {R1} 😂|- *Round 2* - {R2}, close one",
    f"R1 {R1}|Totals after round 1: Ann 0, Ben 37, Cy 85|R2 {R2}|1. Ann 24|2. Ben 37|3. Cy 99",
    f"1/3/26, 8:05\u202fPM - Ann: R1 {R1}|1/3/26, 8:06\u202fPM - +44 7700 900123: ugh|"
    f"1/3/26, 8:14\u202fPM - R2: {R2}",
    f"[03/01/26, 20:05:14] Ann: Mano 1: {R1}|\u200e[03/01/26, 20:14:02] Ann: Mano 2: {R2}",
    f"[20:10, 03/01/2026] Ann: {BLOCKS}|[20:31, 03/01/2026] Ben: next game at 8",
    f"R1 {R1}|Nice one, Ann!|sei un grande|back in 10 minutes|R2 {R2}|Ann won by 13",
    "Round 1|Ann.... 0|Ben.... 37|Cy..... 85B|Round 2|Ann… 24|Ben… 0|Cy… 14",
]
NOTES = [
    f"{PLAIN}|{note}"
    for note in [
        "Nice one, Ben!",
        "Next game at Ben's on 12 March at 7:30pm",
        "Cy was Bazonga in round 1",
        "Round 2 was close",
        "We ate 3 pizzas between us",
        "Total,24,37,99||Card values|Ace,15|Two,20",
        "Average,12,18.5,49.5|Place,1,2,3",
        "|Player,Total,Wins|Ann,24,1|Ben,37,1|Cy,99,0",
        "Total: Ann 24, Ben 37, Cy 99",
    ]
]


@pytest.mark.parametrize(
    "text",
    BY_ROUND + BESIDE + BY_PLAYER + BY_SCORE + BY_PAIRS + NOTES,
    ids=lambda text: text[-60:],
)
def test_an_ordinary_sheet_reads_without_a_warning(text):
    reading = read(text)
    assert (reading.board, reading.warnings) == (played(2), ())


TITLES = ["Bazonga", "Bazonga al mare", "Punti bazonga", "Friday Night Cards", "Ben vs Ann"]
TITLES += ["Who wins tonight?", "Round robin", "Natale 25", "Game Night 12 March 2026", "Week 12"]
TITLES += ["Friday, Leeds, Christmas", "Second game", "Best of three", "Dealer's choice", "Totale"]
TITLES += ["Bazonga - 3 gennaio", "Ann's 40th birthday", "Occasion: Round 1: Ann 0, Ben 5"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann 0 24|Ben 37 0",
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


def test_all_that_is_not_used_is_listed():
    reading = read("Friday|Round,Cards,Ann,Ben|1,11,0,37|Ben +10|Thanks, all", ignore_lines=[4])
    assert reading.title == "Friday"
    assert [text for _, text in reading.passed_over] == [
        "Friday",
        "11",
        "Ben +10",
        "Thanks, all",
    ]


@pytest.mark.parametrize(
    "column",
    [
        ("Winner", "Ann", "Ben", "Cy"),
        ("End", "A", "B", "C"),
        ("Paid", "TRUE", "FALSE", "TRUE"),
        ("Snack", "nuts", "", "cake"),
        ("Task", "3 3", "4", "4 4"),
        ("Task", "2 sets of 3", "1 set of 4", "2 sets of 4"),
        ("Laid", 6, 4, 8),
        ("Round total", 49, 54, 14),
        ("Round total", 49, 45, 14),
        ("Worst", 37, 30, 9),
        ("Average", 16.3, 18, 4.7),
        ("Cards", 11, 11, 11),
        ("Week", 12, 12, 12),
        ("Phase", 1, 2, 3),
        ("", "close one", "", "lucky"),
    ],
    ids=str,
)
def test_a_column_that_is_plainly_no_player_is_left_out(column):
    reading = read("Round,Ann,Ben,Cy,{}|1,0,37,12,{}|2,24,0,30,{}|3,9,5,0,{}".format(*column))
    assert (reading.board.totals, reading.warnings) == (scores(33, 42, 42), ())


@pytest.mark.parametrize("name", ["Chi", "Best", "Cards", "Notes", "Average"])
@pytest.mark.parametrize(
    "rows", ["1,0,37,5|2,24,9,0", "1,0,37,85B|2,24,0,6", "1,0,37,5|2,24,0,6|Buys,1,0,2"]
)
def test_a_column_that_goes_out_is_bazonga_or_has_buys_is_a_player(name, rows):
    assert read(f"Round,Ann,Ben,{name}|{rows}").board.players == ("Ann", "Ben", name)


def test_a_winner_need_not_have_gone_out():
    rounds = "1,0,37,12|2,24,0,9|3,90,0,15|4,0,48,11|5,96,0,20|6,0,27,14"
    reading = read(f"Round,Ann,Ben,Dee|{rounds}")
    assert (reading.board.winners, reading.warnings) == (("Dee",), ())


@pytest.mark.parametrize(
    "text",
    [
        "Round,Ann,Buys,Ben,Buys|1,0,1,37,|2,24,2,0,1",
        "Round,Ann score,Ann buys,Ben score,Ben buys|1,0,1,37,0|2,24,2,0,1|Total,24,3,37,1",
        "Round,Ann,,Ben,|,Score,Buys left,Score,Buys left|1,0,5,37,6|2,24,3,0,5",
        "Round,Player,Score,Buys|1,Ann,0,1|1,Ben,37,0|2,Ann,24,2|2,Ben,0,1",
    ],
)
def test_buys_beside_the_scores_go_to_their_rounds(text):
    buys = [result.buys for result in read(text).board.results]
    assert buys == [{"Ann": 1, "Ben": 0}, {"Ann": 2, "Ben": 1}]


@pytest.mark.parametrize(
    ("buys", "expected"),
    [
        ("Buys,III,I", [3, 1]),
        ("Buys,XXX,X", [3, 1]),
        ("Buys,IV,VI", [4, 6]),
        ("Buys (left),III,", [3, 0]),
        ("Buys|Ann: III|Ben: I", [3, 1]),
        ("|Acquisti: Ann 3, Ben 1", [3, 1]),
        ("|Name,Score,Buys|Ann,0,3|Ben,37,1", [3, 1]),
    ],
)
def test_buys_may_be_tally_marks_or_a_list(buys, expected):
    assert buys_of(read(f"Round,Ann,Ben|1,0,37|{buys}").board) == expected


def test_tally_marks_may_be_upright_bars():
    for text in b"Round,Ann,Ben\n1,0,37\nBuys,|||,|", b"Ann Ben\n0 37\nBuys ||| |":
        assert buys_of(read_games(text)[0].board) == [3, 1]


def test_a_short_row_of_buys_skips_the_dealer():
    board = read("Round,Dealer,Ann,Ben,Cy|1,B,0,37,85|2,c.,24,0,14|Buys,1,2,3").board
    assert buys_of(board) == [1, 2, 3]
    assert [*(result.dealer for result in board.results), board.dealer] == ["Ben", "Cy", "Ann"]


def test_an_initial_is_no_mark_and_no_label():
    assert read("R1 A 0 B 37 R 5|R2|A 24|B 0|R 6").board.totals == {"A": 24, "B": 37, "R": 11}


def test_names_that_differ_in_a_space_are_two_players():
    text = "R1 Paul A 0, Paula 37|R2 Paul A 24, Paula 0"
    assert read(text).board.totals == {"Paul A": 24, "Paula": 37}


@pytest.mark.parametrize("absent", ["absent", "N/A", "", "-"])
@pytest.mark.parametrize("row", ["Partenza,,,,50", "Total,33,149,99,80"])
def test_a_start_or_a_total_row_settles_a_late_joiner(absent, row):
    board = Scoreboard(["Ann", "Ben", "Cy"])
    board.record_round(scores(0, 37, 85))
    board.record_round(scores(24, 0, 14))
    board.join("Dee", total=50)
    board.record_round({**scores(9, 112, 0), "Dee": 30})
    rounds = f"1,0,37,85,{absent}|2,24,0,14,{absent}|3,9,112,0,30"
    assert read(f"Round,Ann,Ben,Cy,Dee|{rounds}|{row}").board == board


@pytest.mark.parametrize("rows", ["3,9,0,absent", "3,9,0,|Total,33,37,99"])
def test_whoever_misses_the_last_round_has_left(rows):
    board = read(f"{PLAIN}|{rows}").board
    assert (board.seated, board.totals["Cy"]) == (("Ann", "Ben"), 99)


def test_a_seated_row_counts_when_the_game_is_over():
    text = "Round,Ben,Cy,Ann|1,20,37,0|Seated,yes,yes,no"
    assert read(text, rules=Rules(rounds=[RoundSpec(3, 3)])).board.winners == ("Ben",)


def test_adjustments_count_and_a_bonus_is_taken_off():
    rows = "Penalty,,10,|Bonus,5,,-3|Rettifica,-30,,1|Extras,,,2"
    assert read(f"{PLAIN}|{rows}").board.totals == scores(-11, 47, 99)


def test_running_totals_may_include_what_the_house_rules_add():
    running = read("Round,Ann,Ben|1,-10,37|2,14,27|Total,14,27", rules=Rules(out_bonus=10))
    assert [result.points["Ann"] for result in running.board.results] == [0, 24]


def test_rounds_with_the_same_scores_are_no_template_of_running_totals():
    assert read("Ann,Ben|0,37|0,37|0,37").board.totals["Ben"] == 111


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Friday|Ann Ben|0 5|7 0||Saturday|Ann Cy|9 0", ["Friday", "Saturday"]),
        ("Game 1|Ann: 0, 7|Ben: 5, 0||Game 2|Ann: 9|Cy: 0", ["Game 1", "Game 2"]),
        ("R1 Ann 0, Ben 5|R2 Ann 7, Ben 0|Rematch|R1 Ann 9, Cy 0", ["", "Rematch"]),
        ("Ann,Ben|0,5|7,0|Total,7,5|Ben wins with 5|Ann,Cy|9,0", ["", ""]),
        ("Round,Ann,Ben|1,0,5|2,7,0|Round,Ann,Cy|1,9,0|Round,Ann,Cy|1,,|2,,", ["", ""]),
        ("Game,Round,Ann,Ben,Cy|1,1,0,5,|,2,7,0,|2,1,9,,0", ["", ""]),
        ("Partita;Ann;Ben;Cy|1;0;5;|1;7;0;|2;9;;0", ["", ""]),
        ("Game,Player,R1,R2|1,Ann,0,7|1,Ben,5,0|2,Ann,9,|2,Cy,0,", ["", ""]),
        ("Game,Round,Name,Score|1,1,Ann,0|,1,Ben,5|,2,Ann,7|,2,Ben,0|2,1,Ann,9|,1,Cy,0", ["", ""]),
    ],
)
def test_a_file_may_hold_several_games(text, titles):
    found = [(each.title, each.board.totals) for each in read_all(text)]
    assert found == [(titles[0], {"Ann": 7, "Ben": 5}), (titles[1], {"Ann": 9, "Cy": 0})]


def test_numbered_rounds_go_on_past_midnight():
    assert len(read("Date,Round,Ann,Ben|3/1,1,0,5|3/1,2,7,0|4/1,3,0,4").board.results) == 3


def test_each_layout_in_the_manual_reads():
    page = (ROOT / "docs" / "sheets.md").read_text("utf-8")
    examples = re.findall(r"\| `(.*⏎.*)` \|", page)
    assert [read(example.replace("⏎", "|")).board.totals for example in examples] == [TWO] * 6


def test_bars_may_stand_between_typed_scores():
    for text in b"R1: Ann 0 | Ben 37\nR2: Ann 24 | Ben 0", b"Ann: 0 | 24\nBen: 37 | 0":
        assert read_games(text)[0].board.totals == TWO


def test_a_header_with_single_spaces_may_have_a_name_of_two_words():
    assert read("Zia Anna Ben K Cy|0 37 5").board.players == ("Zia Anna", "Ben K", "Cy")
