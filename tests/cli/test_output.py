"""The file that score and season write, and the byte order mark."""

import errno
import os
import sys

import pytest

from tests.helpers import english_in, played

pytestmark = pytest.mark.parametrize("command", ["score", "season"])


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played(players=("Zoë", "李", "Cy")).save("board.json")
    return tmp_path / "board.json"


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("out.txt", []),
        ("out", []),
        ("out.json", ["--format", "json"]),
        ("OUT.CSV", ["--format", "csv"]),
        ("out.tsv", ["--format", "csv", "--delimiter", "tab"]),
        ("out.md", ["--format", "markdown"]),
        ("out.html", ["--format", "html"]),
    ],
)
def test_the_extension_chooses_the_format(bazonga, board, command, name, flags):
    shown = bazonga(command, board, *flags)[1]
    board.with_name(name).write_text("old")
    assert bazonga(command, board, "--output", name) == (0, "", "")
    assert board.with_name(name).read_bytes() == shown.encode()
    assert set(os.listdir()) == {"board.json", name}


@pytest.mark.parametrize("name", ["out.html", "out.xlsx"])
def test_a_format_that_is_given_wins(bazonga, board, command, name):
    assert bazonga(command, board, "--output", name, "--format", "text")[0] == 0
    assert board.with_name(name).read_text("utf-8") == bazonga(command, board)[1]


def test_an_unknown_extension_is_refused(bazonga, board, command):
    code, _, err = bazonga(command, board, "--output", "out.xlsx")
    assert (code, os.listdir()) == (2, ["board.json"])
    assert "cannot tell the format from '.xlsx'" in err


def test_a_dash_is_standard_output(bazonga, board, command):
    assert bazonga(command, board, "--output", "-") == bazonga(command, board)


def test_no_input_is_written_over(bazonga, board, command, monkeypatch):
    before = board.read_bytes()
    os.link(board, "link.json")
    board.with_name("rules.json").write_text("{}")
    with board.open() as redirected:
        monkeypatch.setattr(sys, "stdin", redirected)
        for arguments in [
            [board, "--output", board],
            [board, "--output", "./board.json"],
            [board, "--output", "link.json"],
            [board, "--rules", "rules.json", "--output", "rules.json"],
            ["-", "--output", board],
        ]:
            code, _, err = bazonga(command, *arguments)
            assert code == 2
            assert "is an input of this command" in err
        assert bazonga(command, "-", "--output", "rules.json")[0] == 0
    assert board.read_bytes() == before
    monkeypatch.setattr(sys, "stdin", None)
    assert "Standard input is closed" in bazonga(command, "-", "--output", board)[2]


@pytest.mark.parametrize("name", ["missing/out.txt", ".", "", "board.json/out.txt"])
def test_a_file_that_cannot_be_written_is_named(bazonga, board, command, name):
    code, out, err = bazonga(command, board, "--output", name)
    assert (code, out) == (1, "")
    assert err.startswith(f"bazonga: Cannot write {name}: ")
    assert not english_in(bazonga(command, board, "--output", name, "--language", "it")[2])


def test_a_full_disk_leaves_the_old_file_whole(bazonga, board, command, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    board.with_name("old.txt").write_text("kept")
    monkeypatch.setattr(os, "fsync", full)
    message = "bazonga: Cannot write old.txt: No space left on device.\n"
    assert bazonga(command, board, "--output", "old.txt") == (1, "", message)
    assert board.with_name("old.txt").read_text() == "kept"


def test_csv_has_a_byte_order_mark_when_excel_needs_one(bazonga, board, command, monkeypatch):
    def marks(*arguments):
        out = bazonga(command, *arguments)[1]
        assert "\ufeff" not in out[1:]
        return out.count("\ufeff")

    played().save("ascii.json")
    assert marks(board, "--format", "csv") == marks(board, "--format", "csv", "--bom") == 1
    assert marks(board, "--format", "csv", "--no-bom") == 0
    assert marks("ascii.json", "--format", "csv") == 0
    assert marks("ascii.json", "--format", "csv", "--bom") == 1
    assert marks(board, "--format", "html") == marks(board, "--format", "json", "--bom") == 0
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert marks(board, "--format", "csv") == 0
