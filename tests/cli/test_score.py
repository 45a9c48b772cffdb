import io
import os
import re
import subprocess
import sys

import pytest

from bazonga import Scoreboard, __version__, taunt
from bazonga.cli import main
from bazonga.sheets import read_sheet, to_csv, to_html, to_markdown, to_text
from tests.helpers import ROOT, english_in, run_python

SHEET = ROOT / "examples" / "game-night.csv"
WARNED = "Round,Dealer,Ann,Ben\n1,Zed,0,10\n"  # the dealer is no player


@pytest.fixture
def sheet(tmp_path):
    """Write a sheet, and give its path."""

    def write(text, encoding="utf-8"):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return tmp_path / "sheet.csv"

    return write


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("text", to_text),
        ("csv", to_csv),
        ("markdown", to_markdown),
        ("html", to_html),
        ("json", lambda board: board.to_json() + "\n"),
    ],
)
def test_each_format_of_a_sheet_or_a_saved_board(bazonga, tmp_path, name, write):
    board = read_sheet(SHEET)
    board.save(tmp_path / "board")
    assert bazonga("score", SHEET, "--format", name) == (0, write(board), "")
    assert bazonga("score", tmp_path / "board", "--format", name) == (0, write(board), "")


def test_mockery_stays_out_of_data(bazonga):
    assert taunt("Cy") in bazonga("score", "--taunt", SHEET)[1]
    _, out, err = bazonga("score", SHEET, "--taunt", "--language", "it", "--format", "json")
    assert Scoreboard.from_json(out) == read_sheet(SHEET)
    assert taunt("Cy", "it") in err


def test_standard_input_and_warnings(bazonga, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(WARNED.encode())))
    code, out, err = bazonga("score", "-", "--format", "csv")
    assert (code, out.splitlines()[-1]) == (0, "Total,0,10")
    assert err.startswith("bazonga: warning: Line 2")
    monkeypatch.setattr(sys, "stdin", None)
    assert bazonga("score", "-") == (2, "", "bazonga: Standard input is closed.\n")


@pytest.mark.parametrize(("flag", "total"), [("--running", 25), ("--no-running", 35)])
def test_a_flag_says_whether_the_cells_are_running_totals(bazonga, sheet, flag, total):
    path = sheet("Round,Ann,Ben\n1,0,10\n2,0,25\n")
    code, out, err = bazonga("score", path, "--format", "csv", flag)
    assert (code, out.splitlines()[-1], err) == (0, f"Total,0,{total}", "")


@pytest.mark.parametrize("command", ["score", "season"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_sheet_that_is_not_utf8_needs_its_encoding(bazonga, sheet, command, encoding):
    path = sheet(SHEET.read_text().replace("Ann", "Zoë"), encoding)
    code, out, err = bazonga(command, path)
    assert (code, out) == (2, "")
    assert f"--encoding {encoding}" in err
    assert "Zoë" in bazonga(command, path, "--encoding", encoding)[1]
    code, _, err = bazonga(command, path, "--encoding", "runes")
    assert (code, "'runes'" in err) == (2, True)


@pytest.mark.parametrize("command", ["score", "season"])
def test_lines_can_be_left_out(bazonga, sheet, command):
    lines = SHEET.read_text().splitlines()
    path = sheet("\n".join([*lines[:2], "2,x,y,z", "2,1,1,1", *lines[2:]]))
    assert bazonga(command, path, "--ignore-line", 3)[0] == 2
    assert bazonga(command, path, "--ignore-line", 3, "--ignore-line", 4) == bazonga(command, SHEET)
    assert bazonga(command, path, "--ignore-line", "x")[0] == 2


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ('{"bazonga_penalty": 25, "points": {"a": 11}}', 0, "Total,21,37,130"),
        ('{"rounds": [[3, 3]]}', 2, "no round 2"),
        ('{"penalty": 25}', 2, "--rules: The JSON has the unknown key 'penalty'"),
        ('{"decks": 0}', 2, "Decks must be from 1"),
        ("decks = 3", 2, "--rules: This is not JSON"),
    ],
)
def test_house_rules_come_from_a_file(bazonga, tmp_path, sheet, rules, code, words):
    (tmp_path / "rules.json").write_text(rules)
    path = sheet("Round,Ann,Ben,Cy\n1,0,37,85B\n2,A Q,0,20\n")
    result = bazonga("score", path, "--rules", tmp_path / "rules.json", "--format", "csv")
    assert result[0] == code
    assert words in result[1] + result[2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["score", "absent\x1b.csv"], "Cannot read absent\\x1b.csv"),
        (["score", SHEET, "\x1b"], "unrecognized arguments: \\x1b"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_is_a_message_and_exit_code_2(bazonga, arguments, words):
    code, out, err = bazonga(*arguments)
    assert (code, out) == (2, "")
    assert words in err


def test_version_and_help(bazonga):
    assert bazonga("--version") == (0, f"bazonga {__version__}\n", "")
    assert "bazonga score game-night.csv" in bazonga("--help")[1]
    assert "bazonga score game-night.csv" in bazonga("score", "--help")[1]


@pytest.mark.parametrize(("name", "shown"), [("text", "Zo\\xeb"), ("csv", "Zoë"), ("html", "Zoë")])
def test_a_console_that_is_not_utf8_loses_no_name(name, shown):
    sheet = "Round,Zoë,Ben\n1,0,5"
    done = run_python(
        "-m", "bazonga", "score", "-", "--format", name, typed=sheet, PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert shown in done.stdout


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "bazonga", "score", SHEET]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_output_is_exit_code_1(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["score", str(SHEET)]) == 1


def test_standard_input_over_the_limit_is_refused_rather_than_cut(bazonga, monkeypatch):
    sheet = b"Round,Ann,Ben\n1,0,10\n" + b" " * 1_000_000
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sheet)))
    assert bazonga("score", "-") == (
        2,
        "",
        "bazonga: The input is too large: the size limit is 1 MB.\n",
    )


@pytest.mark.parametrize("name", ["text", "markdown", "html"])
def test_the_results_are_italian_throughout(bazonga, sheet, name):
    path = sheet(SHEET.read_text().replace("Ann,Ben", "Niccolò,Zoë"))
    code, out, err = bazonga("score", path, "--language", "it-IT", "--taunt", "--format", name)
    assert (code, err) == (0, "")
    for words in ["Vince Niccolò con 144.", "due set di tre", taunt("Zoë", "it", variant=2)]:
        assert words in out
    assert not english_in(re.sub("(?s)<style>.*</style>|<[^>]*>", " ", out))


@pytest.mark.parametrize(
    "rows", ["1,0,5,9\n2,0,4x,9", "1,0,0,9", "1,0,2,9", "1,0,5,9\nTotal,0,6,9"]
)
def test_a_refusal_names_its_line_and_is_italian_throughout(bazonga, sheet, rows):
    path = sheet(f"Round,Ann,Ben,Cy\n{rows}\n")
    assert bazonga("score", path)[2].startswith("bazonga: Line ")
    code, _, err = bazonga("score", path, "--language", "it")
    assert (code, err[:13], english_in(err)) == (2, "bazonga: Riga", [])


def test_csv_is_in_the_language_and_json_has_one_form(bazonga):
    italian = to_csv(read_sheet(SHEET), language="it")
    assert "Totale" in italian
    assert bazonga("score", SHEET, "--format", "csv", "--language", "it") == (0, italian, "")
    arguments = "score", SHEET, "--format", "json"
    assert bazonga(*arguments, "--language", "it") == bazonga(*arguments)
    assert "no language 'xx'" in bazonga("score", SHEET, "--language", "xx")[2]


def test_a_warning_is_dropped_if_standard_error_is_closed(bazonga, tmp_path, monkeypatch):
    (tmp_path / "sheet").write_text(WARNED)
    _, out, err = bazonga("score", tmp_path / "sheet", "--format", "csv")
    monkeypatch.setattr(sys, "stderr", None)
    assert "warning" in err
    assert bazonga("score", tmp_path / "sheet", "--format", "csv") == (0, out, "")


def test_the_players_can_be_named(bazonga, tmp_path):
    (tmp_path / "sheet").write_text("Round,Ann,Ben,Crisps\n1,0,5,3\n")
    for players in ["--player", "Ann", "Ben"], ["--player", "Ann", "--player", "Ben"]:
        code, out, err = bazonga("score", tmp_path / "sheet", "--format", "csv", *players)
        assert (code, out.splitlines()[0], err) == (0, "Round,Ann,Ben", "")
