"""The forms that families type, each with the right answer."""

import io
import pickle

import pytest

from bazonga import BazongaError, Entry, Hand, ParseError, RuleError, Rules, Scoreboard
from bazonga.sheets import SheetWarning, parse_score, parse_sheet, read_games, read_sheet
from tests.helpers import codes, english_in, played, scores
from tests.sheets.helpers import read

PLAIN = "Round,Ann,Ben,Cy\n1,0,37,85B\n2,24,0,14\n"
SIX = "1,0,37,85|2,24,0,14|3,9,112,0|4,0,18,43|5,96,0,31|6,15,27,0"


def with_column(heading, cells, more=""):
    rows = [f"{row},{cell}" for row, cell in zip(SIX.split("|"), cells, strict=False)]
    return "|".join([f"Round,Ann,Ben,Cy,{heading}", *rows, more])


def ids(text):
    return str(text)[:60]


TYPED = [
    "Ann: 0, 24|Ben: 37, 0|Cy: 85B, 14",
    "Friday|- Ann: 0, 24 = 24|- Ben: 37, 0 = 37|- Cy: 85B, 14 = 99||Ann wins with 24!",
    "• Ann 0 24|• Ben 37 0 (at last)|• Cy 85B 14",
    "1. Ann: 0, 24|2. Ben: 37, 0 poor Ann|3. Cy: 85B, 14",
    "Ann: 0, 24 winner|Ben: 37, 0 at last|Cy: 85B, 14 (not bad)",
    "Ann: 0, 24|Ben: 37, 0|Cy: 85B, 14 ouch",
    "Ann 0, 24|Ben 37, 0|Cy 85B, 14",
    "Ann 0  24|Ben 37  0|Cy 85 (Bazonga)  14",
    "Ann - 0, 24|Ben - 37, 0|Cy - 85B, 14",
    "Ann:0,24|Ben:37,0|Cy:85B,14",
    "Ann, Ben, Cy|Round 1: 0, 37, 85B|Round 2: 24, 0, 14|Total: 24, 37, 99",
    "Players: Ann, Ben, Cy|1: 0, 37, 85B|2: 24, 0, 14",
    "Ann / Ben / Cy|0 / 37 / 85B|24 / 0 / 14",
    "Ann Ben Cy|1) 0 37 85B|2) 24 0 14 Cy had 2 cards|Tot 24 37 99",
    "Round 1|Ann 0|Ben 37|Cy 85B||Round 2|Ann 24|Ben 0|Cy 14",
]
TABLES = [
    "Ann,Ben,Cy|1,0,37,85B|2,24,0,14",
    ";Ann;Ben;Cy|Prima mano;fuori;37;85 B|Seconda mano;24;fuori;14|Totale;24;37;99",
    "Round,Ann,Ben,Cy|2/3,X,37,85B|1/4,24,x,14",
    "Round,Ann,Ben,Cy|I,0,K+7+2,50+35B|II,10 + 10 + 4,0,=10+4",
    "Round,Ann,Ben,Cy|1,0,37,85B|Round,Cy,Ann,Ben|2,14,24,0",
    "Round,Ann,Ben,Cy|1,0,37,85B|,0,37,85|2,24,0,14|,24,37,99",
    "Round,Ann,Ben,Cy|1,0,37,85B|2,24,37,99|3,24,37,99|4,24,37,99",
    "Round,Ann,Ben,Cy,Giocatore 4|1,0,37,85B,|2,24,0,14,|3,0,0,0,0|Total,24,37,99,0",
    "Round,Ann,Ben,Cy,Bazonga|1,0,37,85,C|2,24,0,14,nessuno",
    "Round,Ann,Ben,Cy,Start time|1,0,37,85B,20:15|2,24,0,14,20:40",
    "Round,Ann,Total,Ben,Total,Cy,Total|1,0,0,37,37,85B,85|2,24,24,0,37,14,99",
    "Round,Ann,,Ben,,Cy,|1,0,0,37,37,85B,85|2,24,24,0,37,14,99",
    "Round,Ann,Ben,Cy,Ann total,Ben total,Cy total|1,0,37,85B,0,37,85|2,24,0,14,24,37,99",
    ",Ann,,Ben,,Cy,|Round,Points,Phase,Points,Phase,Points,Phase|1,0,1,37,1,85B,1|2,24,2,0,1,14,1",
    "Player,R1,Total,R2,Total|Ann,0,0,24,24|Ben,37,37,0,37|Cy,85B,85,14,99",
    "Pos,Name,1,2|1,Ann,0,24|2,Ben,37,0|3,Cy,85B,14",
    "Player,R1,R2|Cards,11,11|Ann,0,24|Ben,37,0|Cy,85B,14",
    "Nome;Mano;Punti|Ann;1;0|;2;24|Ben;1;37|;2;0|Cy;1;85B|;2;14",
    "Date,Round,Player,Score,Bazonga|2026-01-02,1,Ann,0,no|,1,Ben,37,no|,1,Cy,85,yes"
    "|,2,Ann,24,no|,2,Ben,0,no|,2,Cy,14,no|,Total,Cy,99,",
]


@pytest.mark.parametrize("text", TYPED + TABLES, ids=ids)
def test_an_ordinary_sheet_reads_without_a_warning(text):
    reading = read(text)
    assert (reading.board, reading.warnings) == (played(2), ())


@pytest.mark.parametrize(
    "text",
    [
        "Round,Ann,Buys,Ben,Buys|1,0,1,37,|2,24,2,0,1",
        "Round,Ann score,Ann buys,Ben score,Ben buys|1,0,1,37,0|2,24,2,0,1|Total,24,3,37,1",
        "Round,Ann,,Ben,|,Score,Buys left,Score,Buys left|1,0,5,37,6|2,24,3,0,5",
        "Round,Player,Score,Buys|1,Ann,0,1|1,Ben,37,0|2,Ann,24,2|2,Ben,0,1",
    ],
    ids=ids,
)
def test_buys_beside_the_scores_go_to_their_rounds(text):
    reading = read(text)
    buys = [result.buys for result in reading.board.results]
    assert (buys, reading.warnings) == ([{"Ann": 1, "Ben": 0}, {"Ann": 2, "Ben": 1}], ())


@pytest.mark.parametrize("word", ["and", "e"])
def test_the_last_typed_score_may_follow_an_and(word):
    reading = read(f"Ann: 0, 24 {word} 0|Ben: 37, 0 {word} 112.")
    assert (reading.board.totals, reading.warnings) == ({"Ann": 24, "Ben": 149}, ())


def test_rounds_with_the_same_scores_are_no_template_of_running_totals():
    reading = read("Ann,Ben|0,37|0,37|0,37")
    assert (reading.board.totals["Ben"], reading.warnings) == (111, ())


def test_a_short_row_of_buys_skips_the_dealer():
    board = read("Round,Dealer,Ann,Ben,Cy|1,B,0,37,85|2,c.,24,0,14|Buys,1,2,3").board
    assert [board.buys_left(name) for name in board.players] == [5, 4, 3]
    assert [*(result.dealer for result in board.results), board.dealer] == ["Ben", "Cy", "Ann"]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (PLAIN + "Ben gets 10 for cheating", "not_counted", "'Ben gets 10 for cheating'"),
        (PLAIN + "Ben was Bazonga", "not_counted", "'Ben was Bazonga'"),
        (PLAIN + "Ann bought twice", "not_counted", "'Ann bought twice'"),
        (PLAIN + "Dee: 30", "not_counted", "'Dee: 30'"),
        (PLAIN + "Total,24,37,99||Two,20,,", "not_counted", "'Two' is read as a note. So is '20'"),
        ("Start,10,5,5|" + PLAIN, "not_counted", "Line 1: 'Start'"),
        ("Ann Ben Cy|0 37 85B|24 0 14 2 buys", "not_counted", "'2 buys'"),
        ("Ann Ben Cy|0 37 85B|24 0 14 bazzonga", "not_counted", "'bazzonga'"),
        ("Ann Ben Cy|0 37 85B|24 0 14 (really 19)", "not_counted", "'(really 19)'"),
        ("Ann Ben Cy|0 37 85B|24 0 14 and a K", "not_counted", "'and a K'"),
        ("Ann: 0, 24|Ben: 37, 0 (was Bazonga)|Cy: 85B, 14", "not_counted", "'(was Bazonga)'"),
        ("Ann: 0, 24 (close)|Ben: 37, 0 - finally|Cy: 85B, 14 phew!", "not_counted", "'finally'"),
        ("Ann: 0, 24|Ben: 37, 0 (2 buys)|Cy: 85B, 14", "not_counted", "'(2 buys)'"),
        (PLAIN + "Bazonga,,x,", "not_counted", "'Bazonga' is read as a note. So is 'x'"),
        ("Round,Ann,Ben,Cy,Notes|1,0,37,85B,Ben B|2,24,0,14,", "not_counted", "'Ben B'"),
        ("Round,Ann,Ben,Cy,Notes|1,0,37,85B,|2,24,0,14,bazzonga", "not_counted", "'bazzonga'"),
        ("Ann,Ben,Cy|Rossi,Smith,Jones|0,37,85B|24,0,14", "not_counted", "'Rossi'"),
        ("Round,Ann,Ben,Cy,Notes|1,0,37,85B,Ben +10|2,24,0,14,", "not_counted", "'Ben +10'"),
        ("Round,Ann,Ben,Cy,Buys|1,0,37,85B,Ann|2,24,0,14,", "not_counted", "under 'Buys'"),
        ("Round,Ann,Ben,Cy,Bonus|1,0,37,85B,10|2,24,0,14,5", "not_counted", "under 'Bonus'"),
        ("Round,Cards needed,Ann,Ben,Cy|1,6,0,37,85B|2,4,24,0,14", "doubtful_player", "'Cards n"),
        ("Round,Dealer,Ann,Ben,Cy|1,Zed,0,37,85B|2,,24,0,14", "disagreement", "dealer 'Zed'"),
        (PLAIN + "Bazongas,1,0,1", "disagreement", "Bazongas for Ann is 1"),
        (PLAIN + "|Player,Total|Ann,24|Ben,73", "disagreement", "Ben is given as 73"),
        (PLAIN.replace("37", "35+2"), "assumed", "the 2 in '35+2'"),
    ],
    ids=ids,
)
def test_what_could_count_and_is_not_counted_is_told(text, code, words):
    reading = read(text)
    (warning,) = reading.warnings
    assert (reading.board, warning.code) == (played(2), code)
    assert words in warning.message
    assert warning.text("it").startswith("Riga ")


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Ann Zia Anna|1 0 37|2 24 0", "unknown_layout", "'Round,Ann,Ben'"),
        ("Mano Zia Anna Al Jr.|I 0 37|II 24 0", "unknown_layout", "'Round,Ann,Ben'"),
        ("Game,Ann,Ben|1,144,194", "unknown_layout", "In none of its rows"),
        ("Round,Ann,Ben|Total,144,194", "unknown_layout", "no rounds"),
        ("Round,Ann,Ben,,Round,Cy,Dee|1,0,37,,1,0,5", "unknown_layout", "side by side"),
        (PLAIN + "Buys,two,one,", "unreadable_cell", "'two' as the buys of Ann"),
        (PLAIN.replace("37", "X"), "unreadable_cell", "'X' as the score of Ben"),
        ("Ann Ben Cy|0 9 3 kings", "unreadable_cell", "'3 kings'"),
        (PLAIN + "Subtotal,24,37,98|3,9,112,0", "wrong_total", "Cy is given as 98"),
        ("Ann Ben|0 5|7 0|---|7 6|9 0", "wrong_total", "Ben is given as 6"),
        ("Round,Ann,Total,Ben,Total|1,0,0,5,5|2,7,7,0,6", "wrong_total", "Ben is given as 6"),
        (PLAIN + "Buys,1,1,1|Buys left,5,5,4", "wrong_total", "buys of Cy"),
        ("Round,Player,Score|1,Ann,0|1,Ben,5|1,ben,9", "repeated_row", "on line 3"),
        ("Round,Ann,Ben,Dee|1,0,5,|2,7,0,", "missing_score", "absent for a round"),
        ("Round,Ann,Ben,Dee|1,0,5,|2,7,0,9", "missing_score", "players="),
        ("Round,Ann,Ben,Cy,Bazonga|1,0,5,absent,Cy", "impossible_bazonga", "Cy is absent"),
        ("Round,Ann,Ben|1,0,absent", "player_count", "not 1"),
        (with_column("Jokers", "012"), "doubtful_player", "If 'Jokers' is no player"),
    ],
    ids=ids,
)
def test_a_refusal_names_the_true_cause(text, code, words):
    with pytest.raises(BazongaError) as caught:
        read(text)
    assert code in codes(caught.value)
    assert words in str(caught.value)
    assert english_in(caught.value.text("it").replace("'3 kings'", "")) == []


@pytest.mark.parametrize(
    ("cells", "more", "words"),
    [
        ([11] * 6, "", "is the same in each round"),
        ([6, 4, 8, 5, 10, 6], "", "follows from the contracts"),
        ([122, 38, 121, 61, 127, 42], "", "follows from"),
        ([0, 24, 33, 33, 129, 144], "", "follows from"),
        ([12, 9, 15, 11, 20, 14], "Total,144,194,173,", "has no total"),
    ],
    ids=ids,
)
def test_a_stray_column_is_no_player_and_players_settles_it(cells, more, words):
    text = with_column("Crisps", cells, more)
    (warning,) = read(text).warnings
    assert read(text).board.totals == scores(144, 194, 173)
    assert words in warning.message
    assert "players=" in warning.message
    settled = read(text, players=["ann", "Ben", "Cy"])
    assert (settled.board.totals, settled.warnings) == (scores(144, 194, 173), ())
    assert (1, "Crisps") in settled.passed_over


def test_a_column_that_wins_without_going_out_is_doubted_unless_it_is_certain():
    text = with_column("Dee", [12, 9, 15, 11, 20, 14])
    (warning,) = read(text).warnings
    assert (warning.player, "players=" in warning.message) == ("Dee", True)
    assert read(text + "Buys,0,0,0,0").warnings == ()
    assert read(text, players=["Ann", "Ben", "Cy", "Dee"]).warnings == ()


def test_a_player_outranks_a_heading():
    assert read(PLAIN.replace("Cy", "Cards")).board.players == ("Ann", "Ben", "Cards")
    for cell in "Notes", "'Notes":
        board = parse_sheet(PLAIN.replace("Cy", cell), players=["Ann", "Ben", "Notes"])
        assert board.totals["Notes"] == 99


def test_players_must_be_on_the_sheet():
    with pytest.raises(RuleError, match="'Dee' is not on the sheet, which has 'Ann', 'Ben' and"):
        parse_sheet(PLAIN, players=["Ann", "Dee"])
    with pytest.raises(ParseError, match="its own players"):
        parse_sheet(played().to_json(), players=["Ann", "Ben"])
    with pytest.raises(TypeError, match="players must be a list"):
        parse_sheet(PLAIN, players="Ann")


LATE = "Round,Ann,Ben,Cy,Dee|1,0,37,85,{0}|2,24,0,14,{0}|3,9,112,0,30|"


def test_a_late_joiner_starts_as_on_a_board_unless_the_sheet_settles_it():
    board = Scoreboard(["Ann", "Ben", "Cy"])
    board.record_round(scores(0, 37, 85))
    board.record_round(scores(24, 0, 14))
    board.join("Dee")
    board.record_round({**scores(9, 112, 0), "Dee": 30})
    for absent, count in ("absent", 1), ("N/A", 1), ("", 2), ("-", 2):
        reading = read(LATE.format(absent))
        assert (reading.board, len(reading.warnings)) == (board, count)
        assert (reading.warnings[-1].player, reading.warnings[-1].round) == ("Dee", 3)
    for row in "Partenza,,,,50", "Total,33,149,99,80":
        reading = read(LATE.format("assente") + row)
        assert (reading.board.totals["Dee"], reading.warnings) == (80, ())


def test_blanks_at_the_end_of_a_column_are_someone_who_left():
    reading = read(PLAIN + "3,9,0,|4,0,12,")
    assert (reading.board.seated, reading.board.totals["Cy"]) == (("Ann", "Ben"), 99)
    assert "Cy has no scores in rounds 3 and 4" in reading.warnings[0].message


def test_adjustments_count_and_a_bonus_is_taken_off():
    rows = "Penalty,,10,|Bonus,5,,-3|Rettifica,-30,,1|Total,-11,47,97"
    assert read(PLAIN + rows).board.totals == scores(-11, 47, 97)
    twice = read(PLAIN + "Penalty,,,25", rules=Rules(bazonga_penalty=25))
    assert "on top of whatever the house rules add" in twice.warnings[0].message


def test_totals_are_checked_under_the_house_rules():
    rules = Rules(out_bonus=10, buy_cost=20, unused_buy_bonus=5)
    sheet = f"Round,Ann,Ben,Cy|{SIX}|Buys,4,6,2|Total,{{}},294,173"
    assert read(sheet.format(194), rules=rules).board.totals == scores(194, 294, 173)
    with pytest.raises(RuleError, match="given as 144, but the rounds add up to 194"):
        read(sheet.format(144), rules=rules)
    running = read("Round,Ann,Ben|1,-10,37|2,14,27|Total,14,27", rules=Rules(out_bonus=10))
    assert [result.points["Ann"] for result in running.board.results] == [0, 24]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Friday|Ann Ben|0 5|7 0||Saturday|Ann Cy|9 0", ["Friday", "Saturday"]),
        ("Game 1|Ann: 0, 7|Ben: 5, 0||Game 2|Ann: 9|Cy: 0", ["Game 1", "Game 2"]),
        ("Round,Ann,Ben|1,0,5|2,7,0|Round,Ann,Cy|1,9,0|Round,Ann,Cy|1,,|2,,", ["", ""]),
        ("Cup|Game,Round,Ann,Ben,Cy|1,1,0,5,|,2,7,0,|2,1,9,,0", ["Cup", "Cup"]),
        ("Partita;Ann;Ben;Cy|1;0;5;|1;7;0;|2;9;;0", ["", ""]),
        ("Game,Player,R1,R2|1,Ann,0,7|1,Ben,5,0|2,Ann,9,|2,Cy,0,", ["", ""]),
        (
            "Date,Round,Name,Score|1/2,1,Ann,0|,1,Ben,5|,2,Ann,7|,2,Ben,0|8/2,1,Ann,9|,1,Cy,0",
            ["", ""],
        ),
    ],
    ids=ids,
)
def test_several_games_are_read_by_read_games_only(text, titles):
    text = text.replace("|", "\n")
    found = [(each.title, each.board.totals, each.warnings) for each in read_games(text.encode())]
    assert found == [(titles[0], {"Ann": 7, "Ben": 5}, ()), (titles[1], {"Ann": 9, "Cy": 0}, ())]
    with pytest.raises(ParseError, match=r"2 games here.*read_games"):
        parse_sheet(text)


def test_names_that_come_again_over_unnumbered_rounds_may_be_the_same_game():
    _, second = read_games(b"Ann,Ben\n0,5\nAnn,Ben\n7,0")
    assert "If it is the same game" in second.warnings[0].message


def test_a_source_is_a_path_bytes_or_a_binary_file(tmp_path):
    path = tmp_path / "sheet"
    for text in PLAIN, played(2).to_json():
        path.write_text(text)
        for source in path, str(path), text.encode(), io.BytesIO(text.encode()):
            assert [each.board for each in read_games(source)] == [read_sheet(path)] == [played(2)]
    for source in io.StringIO(PLAIN), None, 0:
        with pytest.raises(TypeError, match="source must be a path, bytes or"):
            read_games(source)
    with pytest.raises(ParseError, match="1 MB"):
        read_games(b" " * 1_000_001)


def test_a_stream_that_gives_a_little_at_a_time_is_read_to_its_end():
    class Trickle(io.BytesIO):
        def read(self, size):
            return super().read(min(size, 26))

    assert read_games(Trickle(PLAIN.encode()))[0].board == played(2)


def test_each_fault_keeps_its_code_and_place_beside_an_unreadable_cell():
    with pytest.raises(ParseError) as caught:
        parse_sheet("Round,Ann,Ben,Cy\n1,0,3o,2\nBuys,7,0,0")
    found = [(v.code, v.line, v.round, v.player) for v in caught.value.violations]
    assert found == [
        ("unreadable_cell", 2, 1, "Ben"),
        ("impossible_score", 2, 1, "Cy"),
        ("buy_limit", 3, None, "Ann"),
    ]
    assert caught.value.violations[0].details == {"text": "3o"}


def test_a_warning_is_data_and_survives_a_pickle():
    with pytest.warns(SheetWarning) as caught:
        parse_sheet("Round,Ann,{0}\n1,5,")
    warning = pickle.loads(pickle.dumps(caught[0].message))
    assert [(v.code, v.line, v.round, v.player) for v in warning.violations] == [
        ("assumed", 2, 1, "{0}")
    ]
    assert warning.text("it").startswith("Riga 2, round 1: la cella di {0} è vuota")
    assert SheetWarning("Look.").text("it") == "Look."


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        (" 37 ", Entry(37)),
        ("10+7+20", Entry(37)),
        ("85B", Entry(85, bazonga=True)),
        ("K+7+2", Entry(Hand.parse("K 7 2"))),
        ("out", Entry(0)),
        ("fuori", Entry(0)),
    ],
)
def test_parse_score_reads_what_a_cell_may_say(text, entry):
    assert parse_score(text) == entry


@pytest.mark.parametrize("text", ["", "-", "3o", "7,5", "37+", "absent", "9" * 300])
def test_parse_score_refuses_anything_else(text):
    with pytest.raises(ParseError, match="as a score"):
        parse_score(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Round,Ann,Ben\n1,0,5\n" * 501, "too many games"),
        ("Round,Ann,Ben\n1,0,5\n" + "note\n" * 10_000, "too many lines"),
        ("Round," + "a," * 2_000 + "\n1,0", "2000 columns"),
        (PLAIN + "\n".join(f"a{n},b{n},c{n},d{n},e{n}" for n in range(1_700)), "different texts"),
        ("Ann  Ben\n0    5\n" * 4_000, "parted by spaces"),
        (f"Round,Ann,{'x' * 120_000}\n1,0,5", "over 500 characters"),
    ],
    ids=range(6),
)
def test_each_limit_is_named(text, words):
    with pytest.raises(BazongaError, match=words):
        parse_sheet(text)
