import io
import pickle
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bazonga import BazongaError, ParseError, RoundSpec, RuleError, Rules
from bazonga.sheets import SheetWarning, parse_sheet, read_games, read_sheet
from tests.helpers import codes, played, scores

PLAIN = "Round,Ann,Ben,Cy\n1,0,37,85B\n2,24,0,14\n"
RUNNING = "Round,Ann,Ben,Cy\n1,0,37,85B\n2,24,37,99\n"


def plain(old, new):
    assert old in PLAIN
    return PLAIN.replace(old, new)


def labelled(first, second, heading="Round"):
    return f"{heading};Ann;Ben;Cy\n{first};0;37;85B\n{second};24;0;14\n"


FILES = [
    *(plain("\n", end) for end in ["\r\n", "\r", "\r\r\n", "\n\n", ",,,\n", "\n,,,\n", " \n"]),
    *(plain(",", separator) for separator in [";", "\t", "|", ", ", " ; ", "\t\t", " ", "   "]),
    "\ufeff" + PLAIN + "\x1a",
    "sep=:\n" + plain(",", ":"),
    '"sep=;"\n' + plain(",", ";"),
    '"Round","Ann","Ben","Cy"\n"1","0","37,0","85B"\n"2", "24", "0", "14"',
    "Round;Ann;Ben;Cy\n1,0;0,0;37,0;85B\n2,0;24,0;0,0;14,0".replace("1,0;", "1;").replace(
        "2,0;2", "2;2"
    ),
    "# Friday\n\n| Round | **Ann** | Ben | Cy |\n|--:|:-:|---|---|\n| 1 | **0** | 37 | 85\\* |\n"
    "| 2 | 24 | `0` | 14 |\n| **Total** | 24 | 37 | 99 |\n\nGreat game, all!",
    "+-----+-----+-----+\n| Ann | Ben | Cy  |\n+-----+-----+-----+\n| 0   | 37  | 85B |\n"
    "| 24  | 0   | 14  |\n+-----+-----+-----+\n| 24  | 37  | 99  |\n+-----+-----+-----+",
    plain("\n", "," * 16_000 + "\n") + ",,,\n" * 100_000,
]
ALIGNED = [
    "Ann Ben Cy\n0 37 85B\n24 0 14",
    "Ann Ben Cy\n1 0 37 85 b\n2 24 0 14\nTotal 24 37 99",
    "Ann Ben Cy\nRound 1 0 37 85 (Bazonga)\nRound 2 24 0 14",
    "Friday 25 December\n\n         Ann  Ben    Cy\nRound 1  out  K 7 2  85 b\n"
    "Round 2  24   0      14\nRound 3\n\nCy lost by 75",
    "Ann Ben  Cy\n  0  37 85B\n 24   0  14\n=== === ===\n 24  37  99",
    "Ann   Ben   Cy\n0     37    85B\n24    0     14\nTotal 24    37    99",
    "Round  Ann  Ben  Cy   Notes\n1      0    37   85B\n2      24   0    14   well, that was close",
    "Contract      Ann  Ben  Cy\n2 sets of 3   0    37   85*\n1 set of 4    24   0    14",
    "Player  Round 1  Round 2  Total\nAnn     0        24       24\nBen     37       0        37\n"
    "Cy      85B      14       99",
    "Ann 0 24\nBen 37 0\nCy 85B 14",
    "Ann:  0    24\nBen:  37   0\nCy:   85B  14",
    "Round\xa0\xa0Ann\xa0\xa0Ben\xa0\xa0Cy\n1  0  37  85B\n2  24  0  14",
]
SURROUNDINGS = [
    *(
        f"{title}\n{PLAIN}"
        for title in [
            "Game night",
            "2026",
            "25/12/2026,,,",
            "Friday, December 25, 2026",
            "Date,2026-12-25\nTable,4\nPlayers,3",
            "Event,Host,Table,Year\nCup,Di,4,2026",
            "Game,3",
            "Round 1 to 6",
            "[Friday]",
            '"Unclosed quote',
            "Ann, Ben, Cy",
            "Bazonga; Friday; at home",
            "Name,Friday league\nYear,2026",
        ]
    ),
    "Friday,at,the,club\n" + plain("Round", ""),
    "Friday, at home\nAnn,Ben,Cy\n0,37,85B\n24,0,14\nThanks, all",
    *(
        PLAIN + note
        for note in [
            "Great game, Cy lost, as always",
            "Winner,Ann,24",
            "March 12, 2026",
            "Round 2 was close, very close",
            "Average,12,18.5,49.5\nPlace,1,2,3",
            "Bazongas,0,0,1",
            "-----,-----,-----,-----\n,24,37,99",
            ",24,37,99",
            "TOTAL:,24,,99",
            "3,,,\n4,-,-,-\n5\nTotal,24,37,99",
            "\nPlace,Player,Total\n1,Ann,24\n2,Ben,37",
            "Round,Ann,Ben,Cy",
        ]
    ),
    plain("85B\n", "85B\nPizza break, then more\n"),
    plain("Cy\n", "Cy\nTotal,24,37,99\n"),
    "Round,Ann,Ben,Cy,Notes\n" + '1,0,37,85B,"many\nlines"\n2,24,0,14,"Best" game',
    "Round,Ann,Ben,Cy,Notes\n1,0,37,85B,almost blocked\n2,24,0,14,3 kings",
]
SURROUNDINGS += [
    f"{title}\n{table}\n{note}"
    for title, note in [
        ("Game night 2026", "March 12, 2026"),
        ("Bazonga, 3 players", "2026"),
        ("Table 4, game 2", "Thanks"),
        ("Bazonga game 3\nGame,Friday night", "Played on 12 March 2026"),
    ]
    for table in [
        "Ann,Ben,Cy\n0,37,85B\n24,0,14",
        "\tAnn\tBen\tCy\n1\t0\t37\t85B\n2\t24\t0\t14",
        "Ann  Ben  Cy\n0    37   85B\n24   0    14",
        ",R1,R2\nAnn,0,24\nBen,37,0\nCy,85B,14",
        "     1    2   3  Total\nAnn  0    24     24\nBen  37   0      37\nCy   85B  14     99",
    ]
]
LAYOUTS = [
    ",3+3,4,Total\nAnn,0,24,24\nBen,37,0,37\nCy,85B,14,99",
    ",Ann,Ben,Cy\n3+3,0,37,85B\n4,24,0,14",
    "Ann,Ben,Cy\n0,37,85B\n24,0,14\nBuys\n0,0,0\nTotal\n24,37,99",
    "Ann,Ben,Cy,Round\n24,0,14,2\n0,37,85B,1\n24,37,99,Total",
    "Ann,Round,Ben,Dealer,Cy,Remarks\n0,1,37,Ann,85B,ok\n24,2,0,Ben,14,",
    ",,Round,Ann,Ben,Cy\n,,1,0,37,85B\n,,2,24,0,14",
    ",Round,Ann,Ben,Cy\n0,1,0,37,85B\n1,2,24,0,14",
    "Game,Round,Ann,Ben,Cy\n1,1,0,37,85B\n1,2,24,0,14",
    "Round,Contract,Ann,Ben,Cy\n1,2 sets of 3,0,37,85B\n2,1 set of 4,24,0,14\n,Total,24,37,99",
    ",,Ann,Ben,Cy\n1,2 sets of 3,0,37,85B\n2,1 set of 4,24,0,14",
    "Date,Round,Ann,Ben,Cy,Total\n25/12,1,0,37,85B,122\n25/12,2,24,0,14,38",
    "Dealer,Ann,Ben,Cy\nAnn,0,37,85B\nBen,24,0,14\nCy,,,\nTotal,24,37,99",
    "Round,Dealer,Ann,Ben,Cy\n1,1,0,37,85B\n2,2,24,0,14",
    "Round,Ann,Ben,Cy,Bazonga\n1,0,37,85,cy\n2,24,0,14,",
    "Ann,Ben,Cy\n0,37,85B\n24,0,14\nTotal,24,37,99",
    "Player,1,2,3\nAnn,0,24,\nBen,37,0,\nCy,85B,14,",
    "Friday,at,home\n,1,2,Total\nAnn,0,24,24\nBen,37,0,37\nCy,85B,14,99\nThanks for coming",
    "Bazonga night,R1,R2\nAnn,0,24\nBen,37,0\nCy,85B,14\nDealer,Ann,Ben",
    "Round,1,2\nContract,3+3,4\nAnn,0,24\nBen,37,0\nCy,85B,14\nTotal,122,38",
    "Total,Round 2,Round 1,Name\n24,24,0,Ann\n37,0,37,Ben\n99,14,85B,Cy",
    "Place,Player,2 sets of 3,1 set of 4,Notes\n1,Ann,0,24,host\n2,Ben,37,0,\n3,Cy,85B,14,",
    "#,Giocatore,Mano 1,Mano 2,Totale\n1,Ann,0,24,24\n2,Ben,37,0,37\n3,Cy,85B,14,99",
    "Ann,out,K 7 7\nBen,37,0\nCy,85B,14",
    "Friday\nAnn,0,24\nBen,37,0\nCy,85B,14",
]
LABELS = [
    *(
        labelled(*pair)
        for pair in [
            ("R1", "r 2"),
            ("Round 1", "ROUND TWO"),
            ("#1", "Round #2"),
            ("1st", "2nd round"),
            ("1.", "2)"),
            ("1.0", "2,0"),
            ("01", "Second"),
            ("Turno 1", "2ª mano"),
            ("Round 1: 2 sets of 3", "2 (one set of four)"),
            ("Two Sets Of Three", "a set of 4"),
            ("3+3", "4"),
            ("3 + 3", "Set of 4"),
            ("2x3", "1x4"),
        ]
    ),
    *(labelled(1, 2, heading) for heading in ["", "#", "Turno", "Runde", "Round / Player"]),
    labelled("due tris", "poker", "Contratto"),
]
CELLS = [
    *(plain("37", f'"{cell}"') for cell in ["37.0", "37,00", " 37 ", "K 7 2", "k,7,2♥", "37 pts"]),
    *(plain("37", cell) for cell in ["037", "+37", "'37", "3.7E+01", "３７", "\u200e37\xa0"]),
    *(plain("85B", cell) for cell in ["85 b", "85*", "85 (Bazonga)", "85.0 BAZONGA!", "85(B)"]),
    plain("85B", "K K Q Q J 9 8 5 5 4 4 B"),
    plain("1,0", "1,OUT"),
    RUNNING,
    RUNNING + "Total,24,37,99",
    RUNNING.replace("24,37", "24,out") + "Total,24,37,99",
]


@pytest.mark.parametrize(
    "text", FILES + ALIGNED + SURROUNDINGS + LAYOUTS + LABELS + CELLS, ids=lambda text: text[:90]
)
def test_the_same_game_reads_in_every_form(text):
    assert parse_sheet(text) == played(2)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no table"),
        ("Dear diary, today we played cards.", "no table"),
        ("0,37,85\n24,0,14", "no table"),
        ("Round Ann Ben\n1 0 K 7 2", "Line 2: '7, 2' stands under no player's name"),
        ("Player,R1\nAnn,0\nBen,37\nDi Lee,", "Di Lee has no score"),
        ("Ann,Ben,Cy\n0,5,4\nK 7 2,,\n0,9,4", "Ben has no score: a blank"),
        ("Round,Ann\n1,0", "two to nine players, not 1"),
        (plain("24,0,14", ",,14"), "Line 3, round 2: Ann has no score: a blank"),
        (plain("24,0,14", "24,14"), "Cy has no score here"),
        ("Ann Ben Cy\n0 37 85B\n24 14", "Cy has no score here"),
        ("Round,Ann,Ben,Notes\n1,5,,blocked", "Ben has no score"),
        ("Round,Ann,Ben,Cy\n1,0,37,\n2,24,0,", "Cy has no score"),
        ("Player,R1,R2\nAnn,0,24\nBen,37,0\nCy,,", "Line 4, round 1: Cy has no score"),
        *(
            (plain("37", f'"{cell}"'), "Line 2: cannot read .* as the score of Ben")
            for cell in ["3o", "37.5", "7,5", "B", "X", "3²", "37+", "7 5+3", "thirty", "9" * 5000]
        ),
        ("Round,Ann,Ben,Cy\n1,0,37,abc", "score of Cy"),
        ("Ann,Ben,Cy\n0,37,85\no,3o,8o", "Line 3: cannot read 'o'"),
        (plain("37", "-37"), "Ben cannot score -37"),
        (plain("85B", "14B"), "Cy cannot be Bazonga"),
        (plain("37", "7h 7h 7h"), "only two 7h"),
        (plain("37", "37,0"), "Line 2: '85B' stands under no player's name"),
        (plain("Ben", ""), "'37' stands under no player's name"),
        (plain("Round,Ann", ",").replace("1,0", "1,0"), "no player's name"),
        (plain("2,24", "3,24"), "Line 3: the scores of round 2 are missing"),
        (plain("2,24", "2,,,\n4,24"), "rounds 2 and 3 are missing"),
        (plain("2,24", "1,24"), "Line 3: round 1 is repeated, from line 2"),
        (plain("2,24", "7,24"), "no round 7"),
        (plain("2,24", ",24"), "these scores have no label"),
        (plain("2,24", "Runde zwei,24"), "'Runde zwei' is no round"),
        (labelled("3+3", "1 set of 9"), "no round that is left has the contract '1 set of 9'"),
        ("Ann,Ben\n" + "0,5\n" * 7, "Line 8: There is no round 7"),
        ("Ann,Ben\n0,5\nBen,Ann\n0,5", "Line 3: a new game may start here"),
        ("0,5,9\n\n" + PLAIN, "Line 1: '0, 5, 9' could change a score"),
        ("Ann  Ben\n0    5\n9    0\n-------\n9    6", "total of Ben is given as 6"),
        (PLAIN + "Total,24,37,lots", "'lots' as a number for Cy"),
        (PLAIN + "Buys,-1,0,0", "Ann cannot have -1 buys"),
        (
            RUNNING + "3,24,30,120\n4,30,40,120",
            r"round 3 \(read as running totals\): Ben cannot score -7",
        ),
        ("Round,Ann,Ben,Notes\n1,0,5,blocked", "Nobody goes out in a blocked round"),
        ("Round,Ann,Ben,Notes\n1,4,5,not blocked", "Nobody went out"),
        ("[" * 100_000, "nested too deep"),
        ("```json\n" + played().to_json(), "JSON is damaged at line 1"),
        ("x\n" * 2_001, "too many lines"),
        ("Round," + "a," * 200_000 + "\n1,0", "too large"),
        ("Round,Ann,Ben" + "," * 900 + "x\n" + "1,0,5\n" * 1_000, "too large"),
        ("x" * 1_000_001, "size limit is 1 MB"),
        ("Round,Ann,Ben\n" + "1,0,5\n" * 200, r"\nAnd 99 more\.$"),
    ],
    ids=lambda text: text[:60],
)
def test_a_faulty_or_ambiguous_sheet_is_refused(text, words):
    with pytest.raises(BazongaError, match=words):
        parse_sheet(text)


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    rules_only = "Round,Ann,Ben,Cy\n1,0,2,85\n2,0,0,14\nBuys,7,0,0\nTotal,0,2,100\n"
    with pytest.raises(RuleError) as caught:
        parse_sheet(rules_only)
    assert codes(caught.value) == [
        "impossible_score",
        "several_went_out",
        "buy_limit",
        "wrong_total",
    ]
    with pytest.raises(ParseError) as caught:
        parse_sheet(rules_only.replace("Buys", "3,0,3o,x\nBuys"))
    assert [line[5] for line in str(caught.value).splitlines()] == ["2", "3", "4", "4", "5"]


@pytest.mark.parametrize(
    "text",
    [
        "Round,Ann,Ben\n1 (blocked),5,9",
        "Round,Ann,Ben\nRound 1 - BLOCKED,5,9",
        "Ann,Ben\n5,9,blocked",
        "Mano;Ann;Ben;Note\n1;5;9;mano bloccata",
        "Round,Ann,Ben,Blocked?\n1,5,9,yes",
        "Player,Round 1\nAnn,5\nBen,9\nNotes,blocked",
        "Player,Round 1 blocked\nAnn,5\nBen,9",
        "Round Ann Ben\n1 5 9 blocked",
        "Ann Ben\n5 9 blocked",
    ],
)
def test_a_round_may_be_marked_blocked(text):
    (result,) = parse_sheet(text).results
    assert (result.blocked, result.points) == (True, {"Ann": 5, "Ben": 9})


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Round,A,J,K\n1,0,37,85", ("A", "J", "K")),
        ("   AS  JD  KC\n1  0   37  85", ("AS", "JD", "KC")),
        ("    A  J   Q\nR1  0  37  85\nR2\nR3", ("A", "J", "Q")),
        ("     R1\nAnn  0\nOra  37\nDay  85", ("Ann", "Ora", "Day")),
        (
            "Bazonga, 3 players\n\nMary Ann  0\nBen H     37\nZoë       85",
            ("Mary Ann", "Ben H", "Zoë"),
        ),
        ("Game night 12 March 2026\nA  0\nJ  37\nK  85", ("A", "J", "K")),
        ("A,B,C\n0,37,85", ("A", "B", "C")),
        ("Player,R1\nA,0\nQ,37\nK,85", ("A", "Q", "K")),
        ("Round,7,Player 2,'t Hart\n1,0,37,85", ("7", "Player 2", "'t Hart")),
        ("Round;Rossi, A;Rossi, B;'Notes\n1;0;37;85", ("Rossi, A", "Rossi, B", "Notes")),
        ("Mary Ann  Ben  Cy Lee\n0         37   85", ("Mary Ann", "Ben", "Cy Lee")),
    ],
)
def test_names_may_look_like_other_things(text, players):
    assert parse_sheet(text).totals == scores(0, 37, 85, players=players)


@pytest.mark.parametrize("row", ["Buys,2,,0", "Acquisti,2,0,0", "Buys left,4,6,6"])
def test_buys_go_to_the_latest_round(row):
    assert [result.buys["Ann"] for result in parse_sheet(PLAIN + row).results] == [0, 2]
    assert parse_sheet("Round,Ann,Ben,Cy\n" + row).buys_left("Ann") == 4


def test_a_sheet_may_be_ruled_all_over_or_still_empty():
    assert len(parse_sheet("Ann|Ben\n---\n0|5\n---\n7|0\n---\n0|9").results) == 3
    assert parse_sheet("Round,Ann,Ben,Cy") == parse_sheet(",Ann,Ben,Cy\n1,,,\n2,,,") == played(0)


def test_the_reader_adds_the_penalty_for_a_bazonga():
    board = played(2, bazonga_penalty=25)
    rules = board.rules
    included = "Round,Ann,Ben,Cy\n1,0,37,110B\n2,24,37,124\n"
    for text in [PLAIN, RUNNING, included]:
        assert parse_sheet(text + "Total,24,37,124", rules) == board
    with pytest.raises(ParseError, match="may or may not include what the house rules add"):
        parse_sheet(included, rules)
    with pytest.raises(RuleError, match="124 with all that is added"):
        parse_sheet(PLAIN + "Total,24,37,99", rules)


def test_contracts_are_those_of_the_rules_in_use():
    rules = Rules(rounds=[RoundSpec((3, 4))] * 2)
    board = parse_sheet(labelled("4+3", "one set of three and one set of four"), rules)
    assert (board.is_over, board.totals) == (True, played(2).totals)


def test_a_total_may_have_a_thousands_separator():
    assert parse_sheet("Ann;Ben\n" + "0;341\n" * 3 + "Total;0;1.023").totals["Ben"] == 1023


def test_a_saved_board_reads_under_its_own_rules():
    board = played(bazonga_penalty=25)
    assert parse_sheet(board.to_json()) == parse_sheet(board.to_json(), board.rules) == board
    with pytest.raises(ParseError, match="its own rules"):
        parse_sheet(board.to_json(), Rules(decks=3))


@pytest.mark.parametrize("arguments", [(PLAIN.encode(),), (PLAIN, {}), (PLAIN, Rules(), "yes")])
def test_a_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError, match="must be"):
        parse_sheet(*arguments)


WORDS = ["Round", "Player", "Total", "Buys", "Notes", "Ann", "Ben", "Cy", "blocked", "3+3", "R2"]
WORDS += ["0", "0", "1", "2", "37", "85B", "K 7", "-", "---", "", "", '"', "sep=", "\0"]
jumbles = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)).encode(),
    st.lists(st.lists(st.sampled_from(WORDS), max_size=5), max_size=6),
    st.sampled_from([",", ";", "|", " ", "   "]),
)


@pytest.mark.slow
@given(st.lists(st.binary() | jumbles, min_size=10))
def test_any_bytes_give_a_board_or_a_bazonga_error(tmp_path, files):
    for data in files:
        (tmp_path / "sheet").write_bytes(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", SheetWarning)
            try:
                board = read_sheet(tmp_path / "sheet")
            except BazongaError as error:
                assert str(error).replace("\n", "").isprintable() or not data.isascii()  # noqa: PT017
            else:
                assert parse_sheet(board.to_json()) == board


@pytest.mark.parametrize("text", ["Ann,K 7\nBen,0\nCy,5", "Ann  K 7\nBen  0\nCy   5"])
def test_a_first_row_of_cards_is_a_player_and_no_header(text):
    assert parse_sheet(text).totals == scores(17, 0, 5)


def test_a_cell_too_long_for_the_csv_module_is_named():
    with pytest.raises(ParseError, match="Line 2 has too long a cell"):
        parse_sheet("Round,Ann,Ben\n1,0," + "9" * 200_000)


def test_several_games_are_read_by_read_games_only():
    with pytest.raises(ParseError, match=r"2 games here.*read_games"):
        parse_sheet(PLAIN * 2)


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
    assert caught.value.violations[0].details["text"] == "3o"


def test_a_warning_is_data_and_survives_a_pickle():
    with pytest.warns(SheetWarning) as caught:
        parse_sheet("Round,Dealer,Ann,Ben\n1,{0},5,0")
    warning = pickle.loads(pickle.dumps(caught[0].message))
    assert [(v.code, v.line, v.round) for v in warning.violations] == [("disagreement", 2, 1)]
    assert warning.text("it").startswith("Riga 2, round 1: il mazziere")
    assert SheetWarning("Look.").text("it") == "Look."
