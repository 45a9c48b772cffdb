"""Sheets that an earlier release read right, and their kin. Each must keep its totals."""

import pytest

from tests.sheets.helpers import read, read_all

TWO = {"Ann": 24, "Ben": 37}


@pytest.mark.parametrize(
    "text",
    [
        # The game's name, or a word for scores, in the corner.
        "Bazonga,Ann,Ben|1,0,37|2,24,0",
        "Bazonga,Ann,Ben|R1,0,37|R2,24,0|Total,24,37",
        "Bazonga,1,2,Total|Ann,0,24,24|Ben,37,0,37",
        "Scores,Ann,,Ben,|1,0,0,37,37|2,24,24,0,37",
        "Friday,Ann,,Ben,|,Score,Total,Score,Total|R1,0,0,37,37|R2,24,24,0,37",
        "Friday,Ann,Ben|3+3,0,37|4,24,0|Total,24,37",
        # Something else before the names.
        "#,Round,1,2|1,Ann,0,24|2,Ben,37,0",
        "#,,3+3,4|1,Ann,0,24|2,Ben,37,0",
        "Player,Game,Ann,Ben|R1,1,0,37|R2,1,24,0",
        # Single spaces.
        "# Ann Ben Contract|1 0 37 2 sets of 3|2 24 0 1 set of 4",
        "Ann Ben Winner|R1 0 37 Ann|R2 24 0 Ben",
        "Round Contract Ann Ben|1 2 sets of 3 0 37|2 1 set of 4 24 0|Buys left 5 2",
        "Rd Ann  Ben|1  0    37|2  24   0",
        "Round Ann Ben|1 0 37|2 24 0|Average 12.0 18.5",
        "Name Round 1 (2 sets of 3) Round 2 (1 set of 4)|Ann 0 24|Ben 37 0",
        "Mano  Ann  Ben|due tris  0  37|un poker  24  0|due poker|una cinquina",
        "Player  Round 1 points  Round 2 points  Total|Ann  0  24  24|Ben  37  0  37",
        "Round Notes Ann Ben|Round 1 (so near) 0 37|Round 2 che fortuna 24 0",
        "Round Ann Ben|Round 1 (so near) 0 37|Round 2 24 0",
        # One heading or two, as the rows below have it.
        "Player R1 R2 Total Buys|Ann 0 24 24 3|Ben 37 0 37 1",
        "Player R1 R2 Total Buys Notes|Ann 0 24 24 3|Ben 37 0 37 1",
        "Player R1 R2 Total Buys left|Ann 0 24 24 3|Ben 37 0 37 1",
        "Player  R1  R2  Total Buys|Ann     0   24  24    3|Ben     37  0   37    1",
        "Player R1 R2 Total Buys|Ann 0 24 3|Ben 37 0 1",
        # A label that could be something else.
        "Ann, Ben|One 4, 0|Two 0, 37|Three 20, 0",
        # A game that goes on under another day.
        "Venerdì 7;Ann;Ben|Mano 1;0;37||Sabato 8 (continua);Ann;Ben|Mano 2;24;0",
        # Rounds that are still to come.
        ",Ann,Ben|Round 1,0,37|Round 2,24,0|Round 3,,|Round 4,,|Round 5,,",
        "Bazonga,Ann,Ben|Prima mano,0,37|Seconda mano,24,0|Terza mano,,|Ultima mano,,",
        # Tables whose lines look like a label and pairs.
        "Round,Name,Points|Round 1,Ann,0|,Ben,37|Round 2,Ann,24|,Ben,0",
        "Round 1 Round 2|Ann X 24|Ben 37 X",
        # What stands after a name is no part of it.
        "Ann ....  0 24 = 24|Ben ....  37 0 = 37",
        "Ann = out 24|Ben = 37 out",
        "Ann 0, 24, 0|Ben 37, 0, 0||Buys|Ann: 2|Ben: 1",
    ],
)
def test_a_sheet_reads_quietly(text):
    reading = read(text)
    assert (reading.board.totals, reading.warnings) == (TWO, ())


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Round Ann Ben Snack|R1 0 37 nuts|R2 24 0 cake", TWO),
        ("Round,Ann,Ben,Snack|1,,37,nuts|2,24,,cake", TWO),
        ("Ann Ben|1 - 37|2 24 -", TWO),
        (",1,Total|Ann,-,0|Ben,37,37", {"Ann": 0, "Ben": 37}),
        ("1 Total|Ann 0 0|Ben 37 37", {"Ann": 0, "Ben": 37}),
        ("Ann: 34 47|Ben: - -", {"Ann": 81, "Ben": 0}),
        ("Name,R1,R2,Buys|Ann,45,28,3|R2D2,,,5", {"Ann": 73, "R2D2": 0}),
        ("Best:0  24|Ben:37  0", {"Best": 24, "Ben": 37}),
        ("Best,Ben|0,37|24,0|Total,24,37", {"Best": 24, "Ben": 37}),
        ("Player,Best,Ben|R1,0,37|R2,24,0", {"Best": 24, "Ben": 37}),
        ("Round,Host,Host,Ben,Ben|1,0,0,37,37|2,24,24,0,37", {"Host": 24, "Ben": 37}),
        ("Round,Status,X,I|R1,done,0,37|R2,done,24,0", {"X": 24, "I": 37}),
        # Several players whose names are headings.
        ("Nota Ann|0 37|24 0", {"Nota": 24, "Ann": 37}),
        ("Nota 0 24|Ann 37 0", {"Nota": 24, "Ann": 37}),
        ("Chi: out  24|Ann: 37  out", {"Chi": 24, "Ann": 37}),
        (
            "Round,Nota,Best,Ann|1,0,9,37|2,24,8,0|Total,24,17,37",
            {"Nota": 24, "Best": 17, "Ann": 37},
        ),
        ("Round;Minuti;Ann;Chi|1;6;X;37", {"Ann": 0, "Chi": 37}),
        ("Notes, Ann, Ben, Carte|close one, X, 37, 11|, 24, X, 11", TWO),
        # An empty line in a list.
        ("- Ann 42||- Ben 0|- Cy 7||- Big Al 9", {"Ann": 42, "Ben": 0, "Cy": 7, "Big Al": 9}),
        ("Ann: 42||Ben: 0|Cy: 7", {"Ann": 42, "Ben": 0, "Cy": 7}),
        ("Ann 96*||Ben 0|Cy 7", {"Ann": 96, "Ben": 0, "Cy": 7}),
        # One round, whose label could be a name.
        ("Bazonga, 4 players|3+3 Acquisti|Ann 5 1|Ben 0 0", {"Ann": 5, "Ben": 0}),
        ("Round, Ann, Ben|Prima mano, 0, 37|Buys, 0, 0|Totale, 0, 37", {"Ann": 0, "Ben": 37}),
        ("Mano Ann Ben|I 0 37|Buys 0 0|Totale 0 37", {"Ann": 0, "Ben": 37}),
        ("  R1  Notes  Total|Ann  32  ouch  32|Ben  0  wow  0", {"Ann": 32, "Ben": 0}),
        # "Player 1" as a heading and a round, and as a name.
        ("Friday|Nome 1 Acquisti Total|Ann 32 1 32|Ben out 0 0", {"Ann": 32, "Ben": 0}),
        ("Player 1 Total Buys|Ann 32 32 1|Ben 0 0 3", {"Ann": 32, "Ben": 0}),
        ("Player 1 Total buys|Ann 32 1|Ben 0 3", {"Ann": 32, "Ben": 0}),
        ("Player 1 Buys Ben Buys|0 1 37 2|24 0 0 1", {"Player 1": 24, "Ben": 37}),
        ("Player 1,Player 2,Minutes|0,6,", {"Player 1": 0, "Player 2": 6}),
        ("Player 1 Player 2 Total|0 37 37|24 0 24", {"Player 1": 24, "Player 2": 37}),
        # A name of two words, first under a title.
        ("Friday||Big Al: 91|Ann: 0|Ben: 19", {"Big Al": 91, "Ann": 0, "Ben": 19}),
        # Names that could be the labels of rounds.
        ("Primo;0;24|Secondo;37;9|Nina;7;0", {"Primo": 24, "Secondo": 46, "Nina": 7}),
        ("Ann Jack Dealer|Round 1 0 37 Jack|Round 2 24 0 Ann", {"Ann": 24, "Jack": 37}),
        ("M1,M2|0,37|24,0", {"M1": 24, "M2": 37}),
        (",2/3,1/4,Buys|V,58,X,1|Ann,X,30,0", {"V": 58, "Ann": 30}),
        ("Round,Nan,Prima|I,fuori,74|II,24,fuori", {"Nan": 24, "Prima": 74}),
        ("Mano,Nan,Prima|2/3,X,47|1/4,21,X", {"Nan": 21, "Prima": 47}),
        (
            "Round  Player 1  Player 1 total  Player 2  Player 2 total"
            "|1      55        55              0         0",
            {"Player 1": 55, "Player 2": 0},
        ),
    ],
)
def test_a_sheet_keeps_its_totals(text, totals):
    assert read(text).board.totals == totals


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Apertura|Ann 0|Ben 37||Quattro uguali|Ann 24|Ben 0", "assumed"),
        ("Ann in the first 24|Round,Ann,Ben|1,0,37", "not_counted"),
        ("Round,R1,R2|Ann,K 6,0|Best,9,39|Ben,0,78", "doubtful_player"),
        ("Player R1 Winner Total Rank|Ann 32 no 32 2|Ben 0 yes 0 1", "doubtful_player"),
        ("Ann 18|Ben out|de Wit 61", "not_counted"),
        ("Eve 16, close one|Ann 0|Ben 5", "not_counted"),
        ("Host 5 lucky|Ann 0|Ben 5", "not_counted"),
        ("Round,Ann,Ben,Best|1,0,37,5|2,24,0,3o", "doubtful_player"),
        ("Ann 0|Ace 31, (so near)|Ben 5", "not_counted"),
        ("R1 Ann 0, Jack 35|sorry, Jack was 30|R2 Ann 9, Jack 0", "not_counted"),
        ("Mano,Ann,Donna|1,0,37|Donna aveva 27", "not_counted"),
        ("Mano Nome Punti|Round 1 J fuori|Round 1 K 8|Round 1 V 59", "not_counted"),
        (",Ann,Ben,Biscuits|1,0,9,3|2,8,0,6|3,0,7,4|4,5,0,6|Buys,1,2,", "doubtful_player"),
        ("Ann 0|Ben 5|May 16, close one", "not_counted"),
        ("Round Player Score|Prima mano A 0|Prima mano Q 6|Prima mano V 14", "not_counted"),
        ("Round Player Score|Prima mano A 0|Prima mano Q 6|Prima mano V 97B", "not_counted"),
        ("Round,Ann,Ben|1,0,37|42", "not_counted"),
        ("2/3 Total|Ann 70 70|Ben X 0", "not_counted"),
        (",I,Total|Prima,65,65|Ben,X,0", "not_counted"),
    ],
)
def test_what_may_be_misread_brings_a_warning(text, code):
    assert code in [warning.code for each in read_all(text) for warning in each.warnings]
