"""A doubt that could change a total or who played is a refusal, and its message has the cure."""

import ast
import re

import pytest

from bazonga import BazongaError, ParseError, RuleError, Rules
from bazonga.sheets import SheetWarning, parse_sheet, read_games, read_sheet
from tests.helpers import codes, english_in, played, scores
from tests.sheets.helpers import known_words, read, read_all, refusal

PLAIN = "Round,Ann,Ben|1,0,37|2,24,0"
TWO = {"Ann": 24, "Ben": 37}
FOUR = "Round,Ann,Ben,{}|1,0,37,{}|2,24,0,{}|3,9,0,{}|4,0,18,{}"
RISING = "Round,Ann,Ben,Cy|1,0,37,20|2,24,0,45|3,33,52,0|4,0,70,88|5,61,0,100|6,75,110,0"
PENALTY = Rules(bazonga_penalty=25)
TITLES = ("occasion", "date", "data", "game")  # before a number, these are a title


def cures(error):
    """Each argument that a refusal shows, ready to be passed."""
    found = re.findall(r'(\w+)=(\[.*?\]|True|False|".*?")', str(error))
    return [{name: ast.literal_eval(value)} for name, value in found]


def check_is_italian(error):
    assert english_in(re.sub(r"'[^']*'|\w+=(\[.*?\]|\S+)", "", error.text("it"))) == []


@pytest.mark.parametrize(
    "note",
    [
        "Ben owes 10 points",
        "Ben gets ten more",
        "Ben +10 for cheating",
        "Ben prende venticinque",
        "Benny gets 10",
        "Ben had 3 jacks",
        "Ann wins with 20",
        "Ben is at 10",
        "Ben cheated in round 2",
        "Ben gets a penalty",
        "swap those last scores",
        "make that 27",
        "+10 for the dealer",
        "Dee: 30",
        "Dee: K",
        "Pizza,3",
        "24 won",
        "give Ben half",
        "Ann and Ben are the wrong way round",
        "Ben forgot a king",
        "Ben had an extra queen",
        "Ben had one more king",
        "Ben had a K too",
        "Ben aveva ancora un asso",
        "the 37 is a 27",
        "Scrap round 2",
        "Chi chiude toglie 10",
        "Ben deve sei punti",
        "42",
        "3.0.5.9",
        "Tie-break,5,0",
        "Penalty 10",
        "Bazonga costs 25 points",
        "twenty for the dealer",
        "ten each for being late",
        "5 a testa per il ritardo",
        "Ben gets Ann's points",
        "Ben's score should be higher",
        "Ben prende i punti di Ann",
        "Ben actually had a king",
        "Cy took over from Ben",
        "Ben went home and Cy took his seat",
        "a Ben manca un asso",
        "Birthday present,20,",
        "Sconto compleanno 20",
    ],
)
@pytest.mark.parametrize("end", ["", "|Total,24,37"])
def test_a_note_that_could_change_a_score_is_refused_until_it_is_ignored(note, end):
    text = f"{PLAIN}|{note}{end}"
    error = refusal(text)
    assert isinstance(error, ParseError)
    assert ([each.line for each in error.violations], cures(error)) == (
        [4],
        [{"ignore_lines": [4]}],
    )
    assert read(text, ignore_lines=[4]).board.totals == TWO
    check_is_italian(error)


@pytest.mark.parametrize("line", ["sorry, that was 27", "27*", "it's twenty seven", "I had 27"])
@pytest.mark.parametrize(
    "form",
    [
        "Round 1: Ann 0, Ben 37|{}|Round 2: Ann 24, Ben 0",
        "Round 1: Ann 0, Ben 37|Round 2: Ann 24, Ben 0|{}",
        "Round 1|Ann 0|Ben 37|{}|Round 2|Ann 24|Ben 0",
        "[20:10, 03/01/2026] Ann: Ann 0 24|Ben 37 0|[20:11, 03/01/2026] Ben: {}",
    ],
)
def test_any_number_in_a_chat_may_be_a_correction(form, line):
    text = form.format(line)
    (cure,) = cures(refusal(text))
    assert read(text, **cure).board.totals == TWO


@pytest.mark.parametrize(
    "title",
    [
        "Going out is minus 10",
        "Chi chiude -10",
        "Bazonga costs 25",
        "Everyone starts on 50",
        "Ben: carried over 100",
        "Last round counts double",
        "Ultima mano vale doppio",
        "20 for the dealer",
        "Benny: 10",
        "Ben è piccolo: per lui massimo 30 a mano",
        "Nella prima mano Ben ha fatto 27, ho scritto male",
        "Ben scored 27 in round 1",
    ],
)
def test_a_title_that_changes_the_scoring_is_refused_until_it_is_ignored(title):
    text = f"{title}|{PLAIN}"
    assert cures(refusal(text)) == [{"ignore_lines": [1]}]
    assert read(text, ignore_lines=[1]).board.totals == TWO


@pytest.mark.parametrize("values", ["Aces are 20", "Twos count 50", "Asso vale 11"])
@pytest.mark.parametrize("form", ["{values}|{table}", "{table}|{values}"])
def test_a_note_on_the_values_of_cards_is_refused_only_where_scores_are_cards(form, values):
    assert read(form.format(values=values, table=PLAIN)).board.totals == TWO
    text = form.format(values=values, table="Round,Ann,Ben|1,0,A 2")
    (cure,) = cures(refusal(text))
    assert read(text, **cure).board.totals == {"Ann": 0, "Ben": 35}


@pytest.mark.parametrize(
    "title",
    [
        "Stake £5 each",
        "11 cards each",
        "Ben gets the pizza",
        "Christmas 24 with Ann",
        "£5 each, winner takes all",
        "Half term at Ann's",
    ],
)
def test_a_title_that_shares_out_no_points_is_passed_over(title):
    assert read(f"{title}|{PLAIN}").board.totals == TWO


@pytest.mark.parametrize("result", ["Ann wins with {}", "Vince Ann con {}", "Ha vinto Ann con {}"])
@pytest.mark.parametrize("last", ["Round 2: Ann 24, Ben 0", "Round 2|Ann 24|Ben 0"])
def test_a_result_under_the_last_round_of_a_chat_passes_only_if_it_is_right(last, result):
    text = f"Round 1: Ann 0, Ben 37|{last}|{result}"
    assert read(text.format(24)).board.totals == TWO
    assert codes(refusal(text.format(20))) == ["not_counted"]


@pytest.mark.parametrize(("me", "you"), [("me", "you"), ("io", "tu")])
def test_you_in_a_chat_may_be_either_player(me, you):
    text = f"[20:10] Ann: R1 {me} 0, {you} 37|[20:20] Ben: R2 {me} 24, {you} 0"
    error = refusal(text)
    assert codes(error) == ["doubtful_player"]
    assert read(text, **cures(error)[0]).board.totals == {me: 24, you: 37}
    check_is_italian(error)


def test_the_cure_keeps_the_lines_that_are_ignored_already():
    text = f"{PLAIN}|Ben owes 10|Ann owes 5"
    assert cures(refusal(text, ignore_lines=[4])) == [{"ignore_lines": [4, 5]}]


@pytest.mark.parametrize(
    ("text", "running", "added"),
    [
        (RISING, scores(75, 110, 100), scores(193, 269, 253)),
        ("Round,Ann,Ben|1,0,10|2,0,25", {"Ann": 0, "Ben": 25}, {"Ann": 0, "Ben": 35}),
        (
            "Scores (cumulative)|Ann,Ben,Cy|0,37,20|24,0,45",
            scores(24, 37, 45),
            scores(24, 37, 65),
        ),
        (
            "Punteggi progressivi|Ann,Ben,Cy|0,37,20|24,0,45",
            scores(24, 37, 45),
            scores(24, 37, 65),
        ),
        ("Ann,Ben,Cy|out,37,20|24,out,45", scores(24, 37, 45), scores(24, 37, 65)),
    ],
)
def test_cells_that_may_be_running_totals_need_an_argument_or_a_total_row(text, running, added):
    error = refusal(text)
    assert (codes(error), cures(error)) == (["assumed"], [{"running": True}, {"running": False}])
    check_is_italian(error)
    for is_running, totals in (True, running), (False, added):
        assert read(text, running=is_running).board.totals == totals
        assert read(f"{text}|Total,{','.join(map(str, totals.values()))}").board.totals == totals


@pytest.mark.parametrize(
    ("text", "as_totals", "as_a_round"),
    [
        (
            "Ann Ben|0 37|0 10|0 47",
            "Ann Ben|0 37|0 10|Total 0 47",
            "Ann Ben|0 37|0 10|0 47|Total 0 94",
        ),
        (
            "Ann: 0 0 0|Ben: 37 10 47",
            "Ann: 0 0 Total 0|Ben: 37 10 Total 47",
            "Ann: 0 0 0 Total 0|Ben: 37 10 47 Total 94",
        ),
    ],
)
def test_last_scores_that_may_be_the_totals_need_a_label(text, as_totals, as_a_round):
    error = refusal(text)
    assert "could be a round, or the totals" in str(error)
    check_is_italian(error)
    assert read(as_totals).board.totals == {"Ann": 0, "Ben": 47}
    assert read(as_a_round).board.totals == {"Ann": 0, "Ben": 94}


def test_columns_that_only_rise_are_refused_even_with_a_slip():
    assert codes(refusal(RISING.replace("3,33", "3,25"))) == ["assumed"]


def test_a_short_game_whose_columns_happen_to_rise_is_added_up():
    assert read(RISING.partition("|4")[0]).board.totals == scores(57, 89, 65)


@pytest.mark.parametrize(
    "text",
    [
        FOUR.format("Discard", 5, 9, 4, 12) + "|Total,33,55,",
        FOUR.format("Crisps", 11, 11, 11, 11),
        FOUR.format("Pot", 37, 24, 9, 18),
        FOUR.format("Minutes", 12, 9, 15, 11),
        FOUR.format(",Worth", ",15", ",20", ",10", ",10"),
        FOUR.format("Kitty", 15, 30, 45, 60),
        FOUR.format("Left in deck", 41, 33, 27, 38),
        FOUR.format("Best", 5, 6, 30, 12),
        FOUR.format("Cards needed", 7, 5, 9, 6),
    ],
)
def test_a_column_that_may_be_a_player_is_settled_by_naming_the_players(text):
    error = refusal(text)
    without, counted = cures(error)
    assert (codes(error), error.violations[0].line) == (["doubtful_player"], 1)
    assert read(text, **without).board.totals == {"Ann": 33, "Ben": 55}
    assert len(read(text, **counted).board.players) == 3
    check_is_italian(error)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Round,Ann (3),Ben (1)|1,0,37|2,24,0", TWO),
        ("Round,Ann III,Ben IIIII|1,0,37|2,24,0", TWO),
        ("Round,Ann's score,Ben|1,0,37|2,24,0", TWO),
        ("Round,Ann (dealer),Ben - 3 buys|1,0,37|2,24,0", TWO),
        ("Rossi,Smith|Ann,Ben|0,37|24,0", TWO),
        ("Ann 0|Ben 37|Slices left 3", {"Ann": 0, "Ben": 37}),
        ("May 12|Ann 0|Ben 37", {"Ann": 0, "Ben": 37}),
        ("Round,Ann,Ben,Jokers|1,0,37,2|2,24,0,1", TWO),
    ],
)
def test_a_doubt_about_a_name_is_settled_by_naming_the_players(text, totals):
    error = refusal(text)
    assert read(text, **cures(error)[0]).board.totals == totals
    check_is_italian(error)


def test_a_player_who_never_goes_out_is_counted_where_all_scores_are_cards():
    text = "Round,Ann,Ben,Cy|1,0,J 5,4 J 9|2,K 7,0,Q 6"
    assert read(text).board.totals == scores(17, 15, 39)


def test_empty_columns_may_stand_between_all_the_players():
    assert read("Round,Ann,,Ben,,Cy|1,0,,37,,9|2,24,,0,,5").board.totals == scores(24, 37, 14)


def test_a_game_with_buys_and_a_total_keeps_its_names_whole():
    board = read("Round,Ann (3),Ben's score|1,0,37|Buys,0,0|Total,0,37").board
    assert board.players == ("Ann (3)", "Ben's score")


def test_named_players_help_to_cut_a_header():
    text = "Mary Jo Anna Rita Ben|0 37 5|24 0 4"
    assert codes(refusal(text)) == ["unknown_layout"]
    totals = read(text, players=["Mary Jo", "Anna Rita", "Ben"]).board.totals
    assert totals == {"Mary Jo": 24, "Anna Rita": 37, "Ben": 9}


def test_named_players_must_be_on_the_sheet():
    for names in ["Ann", "Dee"], ["Ann", "Ben", "Dee"]:
        with pytest.raises(RuleError, match="'Dee' is not on the sheet, which has 'Ann' and 'Ben'"):
            read(PLAIN, players=names)
    with pytest.raises(ParseError, match="its own players"):
        parse_sheet(played().to_json(), players=["Ann", "Ben"])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Round,Ann,Ben,Cy|1,0,37,twenty|2,24,0,nine", "unreadable_cell", "'twenty' as the score"),
        ("Round,Anna,Bruno|1,0,3x", "unreadable_cell", "'3x' as the score of Bruno"),
        ("Round,Ann,Ben|1,0,7+7+2", "unreadable_cell", "7 7 2 for the cards"),
        ("Ann Ben Cy|0 9 3 kings", "unreadable_cell", "'3 kings'"),
        ("Anna: 0, 24, tot 25|Ugo: 37, 0, tot 37", "wrong_total", "Anna is given as 25"),
        ("R1 Ann 0, Benjamin 5|R2 Ann 0, Benjamin 4|R3 Ann 9, Ben 0", "missing_score", "same name"),
        ("Round,Ann,Ben,Cy|1,0,37,|2,24,0,|3,5,0,9", "missing_score", "absent"),
        ("Round,Ann,Ben,Cy|1,0,37,absent|2,5,0,9", "assumed", "Add a Start row"),
        ("Round,Ann,Ben,Cy|1,0,37,absent|Seated,yes,yes,yes", "assumed", "Cy joins late"),
        ("Round,Ann,Ben,Cy|1,0,37,9|2,24,0,|3,5,0,", "missing_score", "absent"),
        ("Round,Dealer,Ann,Ben,Notes|1,Ann,0,37,|2,52,0,7", "stray_score", "'52'"),
        ("Round,Ann,Ben,Cards|1,0,37,11|2,0,11", "missing_score", "a cell too few"),
        ("Player R1 R2 R3 Total|Ann 0 0 0|Ben 9 5 14", "missing_score", "a cell too few"),
        ("Round,Ann,Ben,Notes|1,0,37,Ben +10", "not_counted", "the remark 'Ben +10'"),
        ("Round,Ann,Ben|Round 1 (Ben gets 10),0,37", "not_counted", "the remark"),
        ("Round,Ann,Ben,Notes|1,0,37,Ben forgot two kings", "not_counted", "the remark"),
        ("Ann Ben|0 37 (really 19)", "not_counted", "the remark"),
        ("Round,Ann,Ben,Penalty|1,0,37,Ben", "not_counted", "under 'Penalty'"),
        (f"{PLAIN}|Penalty,-5,", "assumed", "Add a Total row"),
        (f"{PLAIN}||Player,Total|Ann,24|Ben,73", "wrong_total", "Ben is given as 73"),
        ("Ann,Ben|0,5|Ann,Ben|7,0", "assumed", "Line 3: a new game may start here"),
        ("Ann Ben|0 5|Pizza Break|7 0", "assumed", "a new game may start here"),
        ("R1 Ann 0, Ben 5|oops|R1 Ann 0, Ben 7", "assumed", "a new game may start here"),
        ("Date,Ann,Ben|3/1,0,5|3/1,7,0|4/1,0,4", "assumed", "a new game may start here"),
        ("Round,Ann,Ben|02-Mar,0,37", "unreadable_cell", "turns a label such as 2/3 into a date"),
        ("Round,Ann,TRUE|1,0,37", "unreadable_cell", "boolean"),
        (f"{PLAIN}||Game,Ann,Ben|1,144,194|Ben owes 10", "not_counted", "Line 7"),
        ("Date Game Ann Ben|R1 3/1 7 0 37|Total 0 37|Ben gets ten", "not_counted", "Line 4"),
        ("Game,Ann,Ben|1,144,194", "unknown_layout", "In none of its rows"),
        ("Round,Ann,Ben|Total,144,194", "unknown_layout", "no rounds"),
        ("Player,Total|Ann,144|Ben,194", "unknown_layout", "no rounds"),
        (f"{PLAIN}|Buys,two,", "unreadable_cell", "'two' as a number for Ann"),
        (f"{PLAIN}|Subtotal,24,38|3,9,0", "wrong_total", "Ben is given as 38"),
        (f"{PLAIN}|Buys,1,1|Buys left,5,4", "wrong_total", "buys of Ben"),
        (f"{PLAIN}|Acquisti,1,1|Acquisti,1,1", "repeated_row", "Acquisti is repeated"),
        ("Round,Ann,Total,Ben,Total|1,0,0,5,5|2,7,7,0,6", "wrong_total", "Ben is given as 6"),
        ("Round,Player,Score|1,Ann,0|1,Ben,5|1,ben,9", "repeated_row", "on line 3"),
        ("Round,Ann,Ben,Cy,Bazonga|1,0,5,absent,Cy", "impossible_bazonga", "Cy is absent"),
        ("Round,Ann,Ben|1,0,5|2,0,0|3,5,0", "several_went_out", "Line 3, round 2"),
        ("Round,Ann,Ben|1,0,absent", "player_count", "not 1"),
    ],
    ids=lambda text: text[-50:],
)
def test_a_refusal_names_the_true_cause(text, code, words):
    error = refusal(text)
    assert code in codes(error)
    assert words in str(error)
    check_is_italian(error)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Round,Ann,Ben|1,0,85|Ben was Bazonga", PENALTY),
        ("Round,Ann,Ben,Notes|1,0,85,bazzonga!", PENALTY),
        ("Round,Ann,Ben|1,0,85|Bazongas,0,1", PENALTY),
        ("Round,Ann,Ben|1,0,85|Bazonga in round 1", PENALTY),
        ("Round,Ann,Ben|1,0,85|Ben never went down", PENALTY),
        ("Round,Ann,Ben,Bazonga|1,0,85,Benn", PENALTY),
        ("Round,Ann,Ben,Bazonga|1,0,85,yes", PENALTY),
        ("Round,Ann,Ben|1,0,85|Ann bought twice", Rules(buy_cost=5)),
        ("Round,Ann,Ben,Buys|1,0,85,Ann", Rules(unused_buy_bonus=5)),
    ],
)
def test_a_doubtful_bazonga_or_buy_is_refused_only_if_it_costs_points(text, rules):
    check_is_italian(refusal(text, rules=rules))
    reading = read(text)
    assert (reading.board.totals["Ben"], len(reading.warnings)) == (85, 1)


def test_a_penalty_row_may_repeat_what_the_house_rules_add():
    text = "Round,Ann,Ben|1,0,85B|Penalty,,25"
    assert codes(refusal(text, rules=PENALTY)) == ["assumed"]
    assert read(f"{text}|Total,0,135", rules=PENALTY).board.totals["Ben"] == 135


def test_a_note_may_state_the_penalty_that_is_in_force():
    text = "Bazonga: +25|Round,Ann,Ben|1,0,85B"
    assert codes(refusal(text)) == ["not_counted"]
    assert read(text, rules=PENALTY).board.totals["Ben"] == 110


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Round,Dealer,Ann,Ben|1,Zed,0,37|2,,24,0", "Line 2, round 1: the dealer 'Zed'"),
        ("Round,Dealer,Ann,Ben|1,Ann,0,37|2,Ann,24,0", "Line 3, round 2: Ann deals out of turn"),
        ("Round,Ann,Ben|1 (1 set of 4),0,37|2,24,0", "round 1 asks for two sets of three"),
    ],
)
def test_a_slip_that_changes_no_total_is_a_warning(text, words):
    with pytest.warns(SheetWarning, match=words) as caught:
        assert parse_sheet(text.replace("|", "\n")).totals == TWO
    assert caught[0].filename == __file__


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "mac_roman"])
def test_a_file_in_another_encoding_is_refused_until_that_is_named(encoding, tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text("Mano;Niccolò;Zoë\n1;0;37", encoding)
    with pytest.raises(ParseError, match="CSV UTF-8") as caught:
        read_sheet(path)
    assert cures(caught.value) == [{"encoding": "cp1252"}, {"encoding": "utf-16"}]
    assert read_sheet(path, encoding=encoding).totals == {"Niccolò": 0, "Zoë": 37}


def test_a_file_that_is_marked_as_utf_8_is_not_garbled_by_another_encoding():
    data = "Round,Zoë,Ben\n1,0,37".encode("utf-8-sig")
    with pytest.raises(ParseError, match="marked as UTF-8") as caught:
        read_games(data, encoding="cp1252")
    assert "segnato come UTF-8" in caught.value.text("it")
    assert read_games(data, encoding="UTF8")[0].board.players == ("Zoë", "Ben")


def test_a_saved_board_is_utf_8_whatever_the_encoding():
    text = played().to_json().replace("Cy", "Zoë")
    assert "Zoë" in read_games(text.encode(), encoding="cp1252")[0].board.players


@pytest.mark.parametrize(
    "arguments",
    [
        {"encoding": "klingon"},
        {"encoding": "hex"},
        {"ignore_lines": [0]},
        {"ignore_lines": [4]},
        {"players": []},
    ],
)
def test_a_bad_argument_is_refused(arguments):
    with pytest.raises(RuleError):
        read(PLAIN, **arguments)


@pytest.mark.parametrize(
    "arguments",
    [{"encoding": None}, {"ignore_lines": 4}, {"ignore_lines": ["4"]}, {"players": "Ann"}],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError, match="must be"):
        read(PLAIN, **arguments)


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout",
    [
        "Round,Ann,Ben,{0}|1,0,37,{1}|2,24,0,{2}",
        "Ann Ben {0}|0 37 {1}|24 0 {2}",
        "Player,R1,R2|{0},{1},{2}|Ann,0,24|Ben,37,0",
        "Round,Player,Score|1,Ann,0|1,Ben,37|1,{0},{1}|2,Ann,24|2,Ben,0|2,{0},{2}",
        "{0}: {1}, {2}|Ann: 0, 24|Ben: 37, 0",
        "R1 Ann 0, Ben 37, {0} {1}|R2 Ann 24, Ben 0, {0} {2}",
    ],
)
def test_a_player_with_any_known_word_for_a_name_is_read_or_refused(layout):
    lost = []
    words = [word for word in known_words() if not word.startswith(TITLES)]
    for index, word in enumerate(words):
        name = word.title()
        points = [(9, 7), (30, 12)][index % 2]
        try:
            readings = read_all(layout.format(name, *points))
        except BazongaError:
            continue
        if [each.board.totals for each in readings] != [{**TWO, name: sum(points)}]:
            lost.append(name)
    assert lost == []


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ("Buys,1,2,3|Total,0,37,37", 2),
        ("Buys,0,0,0|Total,0,37,37", 2),
        ("Buys,1,2,0|Total,0,37,37", 3),
        ("Adjustment,5,,|Buys,0,0,0|Total,5,37,37", 3),
    ],
)
def test_a_round_total_with_buys_is_a_player_unless_it_adds_those_up_too(rows, count):
    assert len(read(f"Round,Ann,Ben,Round total|1,0,37,37|{rows}").board.players) == count
