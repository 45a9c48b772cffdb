"""Each limit of the sheet reader, from both sides where a sheet can reach it quickly."""

import pytest

from bazonga import ParseError
from bazonga.sheets import read_games
from tests.helpers import codes
from tests.sheets.helpers import read_all, refusal
from tests.sheets.test_workbooks import GAME, repacked, workbook

PLAIN = "Round,Ann,Ben|1,0,37|2,24,0"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PLAIN + "|note" * 2_000, "limit is 2000 with text"),
        ("note|" * 2_001, "limit is 2000 with text"),
        (f"{PLAIN}{'|note' * 1_900}|" * 6, "limit is 10000 with text"),
        (PLAIN + ("|" + "a," * 100) * 601, "60000 cells with text"),
        (PLAIN + ("|" + "," * 1_000 + "a") * 201, "200000 in all"),
        (f"Round,Ann,Ben{',' * 1_000}a{'|1,0,5' * 101}|" * 2, "200000 in all"),
        (PLAIN + "|Occasion: Cup" * 10_000, "limit is 10000 with text"),
        ("Round,Ann,Ben" + "," * 1_000 + "a" + "|1,0,5" * 201, "200000 in all"),
        ("Game,Round,Ann,Ben" + "".join(f"|{n},1,0,5" for n in range(1, 502)), "too many games"),
        ("a" * 140_000, "too long a cell"),
        ("Round," + "a," * 2_000 + "|1,0", "2000 columns"),
        (PLAIN + "".join(f"|a{n},b{n},c{n},d{n},e{n}" for n in range(1_700)), "different texts"),
        (("Ann  Ben|" + "0         5|" * 6) * 800, "parted by spaces"),
    ],
    ids=range(13),
)
def test_a_text_past_a_limit_is_refused(text, words):
    error = refusal(text)
    assert codes(error) == ["too_large"]
    assert words in str(error)


def test_the_limit_on_the_lines_of_a_game_is_not_one_on_a_file():
    assert len(read_all(f"{PLAIN}{'|note' * 1_000}|" * 2)) == 2


@pytest.mark.parametrize(
    ("tabs", "cells", "words"),
    [
        ({f"T{n}": [] for n in range(250)}, {}, "250 tabs"),
        ({"Cup": GAME}, {"A100001": "x"}, "row 100001, column 1:"),
        ({"Cup": GAME}, {"ALM1": "x"}, "row 1, column 1001:"),
        ({"Cup": GAME}, {f"XFD{row}": " " for row in range(1, 140)}, "200000 in all"),
        ({"Cup": [["note"]] * 10_001}, {}, "limit is 10000 with text"),
    ],
    ids=range(5),
)
def test_a_workbook_past_a_limit_is_refused(tabs, cells, words):
    with pytest.raises(ParseError, match=words):
        read_games(workbook(tabs, **cells))


def test_a_picture_does_not_count_as_elements_of_a_workbook():
    picture = b"\x89PNG\r\n\x1a\n" + b"<" * 50_000
    data = repacked(workbook({"Cup": GAME}), lambda name, xml: picture if "theme" in name else xml)
    assert len(read_games(data)) == 1


def test_a_long_text_without_numbers_is_no_table():
    assert codes(refusal(f"{'a' * 600}|" * 90)) == ["unknown_layout"]


@pytest.mark.parametrize(
    ("games", "last"), [(101, "And 1 more."), (500, "And at least 900 more.")], ids=range(2)
)
def test_only_so_many_faults_are_told_and_looked_for(games, last):
    game = "Round,Ann,Ben|1,0,2|" if games < 500 else "Round,Ann,Ben,Cy,Dee,Eve|1,0,2,2,2,2|"
    error = refusal(game * games)
    assert isinstance(error, ParseError)
    assert (len(error.violations), error.violations[-1].message) == (101, last)


def test_rounds_past_a_thousand_faults_are_not_looked_at():
    assert "And at least" in str(refusal("Round,Ann,Ben" + "|1,0,5" * 1_500))


@pytest.mark.slow
@pytest.mark.parametrize("form", ["Round {}: Ann 0, Ben 5|", "Round {}|Ann 0|Ben 5|"])
def test_a_chat_may_hold_as_many_games_as_a_table(form):
    readings = read_all("".join(map(form.format, range(1, 7))) * 500)
    assert [each.board.totals["Ben"] for each in readings] == [30] * 500


def test_a_number_at_the_end_of_a_long_note_is_seen():
    assert codes(refusal(f"{PLAIN}|{'blah ' * 1_000}Ben owes 10")) == ["not_counted"]
