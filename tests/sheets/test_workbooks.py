import datetime
import io
import re
import sys
import zipfile

import pytest
from openpyxl import Workbook

from bazonga import BazongaError, ParseError
from bazonga.sheets import read_games, read_sheet
from tests.helpers import DATA, played, scores

SAVED = DATA / "sheets" / "workbooks"
GAME = [["Round", "Ann", "Ben", "Cy"], [1, 0, 37.0, "85B"], [2, 24, 0, 14]]


def workbook(tabs, **cells):
    """The bytes that openpyxl saves for some rows on each tab, and some cells on the last."""
    book = Workbook()
    file = io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    for place, value in cells.items():
        tab[place] = value
    book.save(file)
    return file.getvalue()


def repacked(data, change):
    """A workbook with each part replaced by what a function makes of its name and content."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


def test_a_workbook_from_libreoffice_gives_a_game_for_each_tab_that_has_one():
    """It has formulas, merged cells, dates, a template, a tab of notes and an empty tab."""
    friday, saturday = read_games(SAVED / "libreoffice-season.xlsx")
    assert (friday.title, friday.board.totals) == ("Game night 2026-12-25", scores(144, 194, 173))
    assert (saturday.title, saturday.board.totals) == ("Sabato", {"Nonna": 24, "Giò": 37})
    assert friday.warnings == saturday.warnings == ()
    assert (2, "The loser makes the tea.") in friday.passed_over
    assert read_sheet(SAVED / "libreoffice-plain.xlsx").totals == played().totals
    with pytest.raises(ParseError, match="read_games"):
        read_sheet(SAVED / "libreoffice-season.xlsx")


@pytest.mark.parametrize("label", ["Total", None])
def test_a_total_needs_no_stored_value(label):
    totals = [label, "=SUM(B3:B4)", "=SUM(C3:C4)", "=SUM(D3:D4)"]
    (reading,) = read_games(workbook({"Cup": [[datetime.date(2026, 3, 1)], *GAME, totals]}))
    assert (reading.board, reading.title, reading.warnings) == (played(2), "2026-03-01", ())


@pytest.mark.parametrize("place", ["C2", "A3", "C4", "E2", "F9"])
def test_any_other_formula_without_its_value_is_refused(place):
    with pytest.raises(ParseError, match=r"'=B2\+7' was saved without its value"):
        read_games(workbook({"Cup": [*GAME, ["Buys", 1, 1, 1]]}, **{place: "=B2+7"}))


def with_stored(value, data):
    """A workbook in which each formula has this value. XlsxWriter stores 0, as no value."""
    stored = f"</f><v>{value}</v>".encode()
    return repacked(data, lambda _, xml: re.sub(rb"</f><v ?/?>(</v>)?", stored, xml))


def test_a_stored_0_is_no_value_in_a_file_that_asks_for_recalculation():
    rows = [
        *GAME,
        [3, "=4+5", "=100+12", 0],
        ["Total", "=SUM(B2:B4)", "=SUM(C2:C4)", "=SUM(D2:D4)"],
    ]
    (reading,) = read_games(with_stored(0, workbook({"Cup": rows})))
    assert (reading.board.totals, reading.warnings) == (scores(33, 149, 99), ())
    data = with_stored(0, workbook({"Cup": GAME}, B2="=C3"))
    with pytest.raises(ParseError, match="'=C3' was saved without its value"):
        read_games(data)
    worked_out = repacked(data, lambda _, xml: xml.replace(b'fullCalcOnLoad="1"', b""))
    assert read_games(worked_out)[0].board == played(2)


def test_a_sum_that_skipped_a_bazonga_is_named_as_the_cause():
    data = with_stored(14, workbook({"Cup": [*GAME, ["Total", 24, 37, "=SUM(D2:D3)"]]}))
    with pytest.raises(BazongaError, match=r"Cy is given as 14.*SUM skips text such as '85B'"):
        read_games(data)


def test_a_strict_workbook_is_refused_with_the_way_to_save_it():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"purl.oclc.org/ooxml/spreadsheetml/main"
    with pytest.raises(ParseError, match=r"Strict Open XML.*Save As"):
        read_games(repacked(workbook({"Cup": GAME}), lambda _, xml: xml.replace(usual, strict)))


def test_a_fault_names_its_tab():
    with pytest.raises(BazongaError, match=r"^Tab 'Two': Line 3, round 2: Ann cannot score 2"):
        read_games(workbook({"One": GAME, "Two": GAME}, B3=2))


def test_a_tab_of_season_totals_is_left_out_with_a_warning():
    season = [["Game", "Ann", "Ben", "Cy"], [1, 144, 194, 173], [2, 24, 37, 99]]
    (reading,) = read_games(workbook({"Season": season, "One": GAME}))
    assert (reading.board, reading.title) == (played(2), "One")
    assert "Tab 'Season': Line 1: this table has the results" in reading.warnings[0].message


def test_empty_cells_that_are_only_formatted_do_not_count_against_the_limit():
    row = '<row r="{0}" ht="15">' + '<c r="A{0}" s="0"/>' * 99 + "</row>"
    rows = "".join(map(row.format, range(9, 1_000))).encode() + b"</sheetData>"
    data = repacked(workbook({"Cup": GAME}), lambda _, xml: xml.replace(b"</sheetData>", rows))
    assert [reading.board for reading in read_games(data)] == [played(2)]


def test_a_cell_in_the_far_corner_is_named():
    with pytest.raises(ParseError, match="row 1048576, column 16384"):
        read_games(workbook({"Cup": GAME}, XFD1048576="x"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda name, xml: xml[: len(xml) // 2] if "sheet2" in name else xml, "damaged"),
        (lambda name, xml: b"" if name == "xl/workbook.xml" else xml, "damaged"),
        (lambda name, xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "damaged"),
        (lambda name, xml: xml + b" " * 2_000_000, "10 MB unpacked"),
        (lambda name, xml: xml.replace(b"</sheetData>", b"<row/>" * 60_000), "45000 elements"),
    ],
    ids=range(5),
)
def test_a_damaged_or_huge_workbook_is_refused(change, words):
    with pytest.raises(ParseError, match=words):
        read_games(repacked(workbook({"Cup": GAME}), change))


def test_without_openpyxl_the_refusal_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ParseError, match=r"pip install 'bazonga\[excel\]'"):
        read_sheet(SAVED / "libreoffice-plain.xlsx")


def test_a_zipped_chat_is_to_be_unzipped(monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_chat.txt", "Round 1: Ann 0, Ben 37")
    with pytest.raises(ParseError, match="exported chat, unzip it"):
        read_games(file.getvalue())


def test_a_fault_names_no_tab_if_the_others_are_blank():
    with pytest.raises(BazongaError, match=r"^Line 4, round 3"):
        read_games(workbook({"Blank": [[" "]], "Cup": [*GAME, [3, 0, 0, 5]]}))


def test_games_on_two_tabs_are_not_said_to_repeat_their_names(tmp_path):
    (tmp_path / "cup.xlsx").write_bytes(workbook({"Cup": GAME, "Shield": GAME}))
    with pytest.raises(ParseError, match=r"^There are 2 games here"):
        read_sheet(tmp_path / "cup.xlsx")


@pytest.mark.parametrize(
    "rows",
    [
        [["Ann", "Ben"], [0, 37], [24, 0], ["=SUM(A2:A3)", "=SUM(B2:B3)"]],
        [["Round", "Ann", "Ben"], [1, 0, 37], [None, "=SUM(B2)", "=SUM(C2)"], [2, 24, 0]],
        [["Round", "Ann", "Ben"], [1, 0, 37.00000000000001], [2, 24, 0]],
        [["Round", "Ann", "Ben"], [1, 0, 37], [2, 24, 0], *[[None]] * 2, [None] * 1_000 + [" "]],
    ],
    ids=["sums at the end", "sums between rounds", "a rounding error", "a space far away"],
)
def test_what_a_spreadsheet_leaves_behind_changes_nothing(rows):
    (reading,) = read_games(workbook({"Cup": rows}))
    assert (reading.board.totals, reading.warnings) == ({"Ann": 24, "Ben": 37}, ())


def test_a_formula_that_gives_empty_text_is_a_blank():
    data = workbook({"Cup": [*GAME, [3, *['=IF(B9="","",B9)'] * 3]]})
    data = repacked(data, lambda _, xml: re.sub(rb'(<c r="\w+")(><f>)', rb'\1 t="str"\2', xml))
    assert [reading.board for reading in read_games(data)] == [played(2)]


def with_hidden_tab(rows):
    def hide(_, xml):
        return re.sub(rb'(name="Old"[^>]*)visible', rb"\1hidden", xml)

    return repacked(workbook({"Cup": GAME, "Old": rows}), hide)


def test_a_hidden_tab_is_left_out_if_it_is_a_copy_and_otherwise_refused():
    (reading,) = read_games(with_hidden_tab(GAME))
    assert "'Old' is a copy of a game" in reading.warnings[0].message
    with pytest.raises(ParseError, match=r"'Old' is hidden.*Show the tab"):
        read_games(with_hidden_tab(GAME[:2]))


def test_a_line_is_ignored_on_each_tab():
    noted = [*GAME, ["Ben owes 10"]]
    data = workbook({"One": noted, "Two": noted, "Notes": [[], [], [], ["Cy gets 5"]]})
    with pytest.raises(ParseError) as caught:
        read_games(data)
    assert [each.line for each in caught.value.violations] == [4, 4, 4]
    assert [each.board for each in read_games(data, ignore_lines=[4])] == [played(2)] * 2


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"D1": True}, "turned a name, such as Vero, into the boolean"),
        ({"A2": datetime.date(2026, 3, 2)}, "turns a label such as 2/3 into a date"),
        ({"C2": "=7+7+2"}, "two points or the wild card"),
    ],
)
def test_what_a_spreadsheet_has_changed_is_named_as_the_cause(cells, words):
    with pytest.raises(ParseError, match=words):
        read_games(workbook({"Cup": GAME}, **cells))


def test_a_column_of_booleans_is_no_player():
    data = workbook({"Cup": GAME}, E1="Paid", E2=True, E3=False)
    assert read_games(data)[0].board == played(2)
