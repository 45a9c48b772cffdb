"""The public functions that read a sheet: their arguments, and what kind of file it is."""

import os
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import BinaryIO

from bazonga._storage import files
from bazonga.errors import (
    BazongaError,
    Code,
    ParseError,
    RuleError,
)
from bazonga.errors.checks import require_type, wrong_type
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import name_key, name_violations, require_names, stranger_violations
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.cures import encoding_argument
from bazonga.sheets.reading.file import read_tabs
from bazonga.sheets.reading.report import Reading, SheetWarning
from bazonga.sheets.reading.sources.grid import Tab
from bazonga.sheets.reading.sources.separated import split_text
from bazonga.sheets.reading.sources.workbook import read_workbook
from bazonga.sheets.reading.table import Options

MAX_READ_TWICE = 10_000  # characters
_JSON_START = re.compile(r'\{|\[\s*[\[\]{"]')  # a title may be in square brackets
_JSON_FORMAT = re.compile(r'^[ {]{0,9}"format": "bazonga-', re.MULTILINE)


def read_games(
    source: files.FilePath | bytes | BinaryIO,
    rules: Rules = STANDARD,
    *,
    running: bool | None = None,
    players: Iterable[str] | None = None,
    encoding: str = "utf-8-sig",
    ignore_lines: Iterable[int] = (),
) -> tuple[Reading, ...]:
    r"""Read every game in a score sheet, a workbook or a saved board.

    Args:
        source: A path, the bytes of a file, or a file that is open in binary mode.
        rules: The house rules of the games.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players, each of whom must be in one game at least.
        encoding: The encoding of a text file.
        ignore_lines: The numbers of lines to leave out, as messages give them.

    Returns:
        A ``Reading`` for each game. Its warnings are data, and none is issued.

    Raises:
        BazongaError: With all the faults of the file, as from ``parse_sheet``.

    Example:
        >>> (reading,) = read_games(b"Friday\nRound,Ann,Ben\n1,0,37\n2,24,")
        >>> reading.title, reading.board.totals, reading.warnings[0].line
        ('Friday', {'Ann': 24, 'Ben': 37}, 4)
    """
    options = _options(rules, running, players)._replace(ignored=frozenset(ignore_lines))
    return _read_bytes(_content(source), encoding, options._replace(wants_one_game=False))


def read_sheet(
    path: files.FilePath,
    rules: Rules = STANDARD,
    running: bool | None = None,
    *,
    players: Iterable[str] | None = None,
    encoding: str = "utf-8-sig",
    ignore_lines: Iterable[int] = (),
) -> Scoreboard:
    """Read the one game in a file, and issue a ``SheetWarning`` for anything worth checking.

    Args:
        path: A score sheet in any usual encoding, an ``.xlsx`` workbook, or a saved board.
        rules: The house rules of the game.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players. With ``None`` the reader finds out.
        encoding: The encoding of a text file.
        ignore_lines: The numbers of lines to leave out, as messages give them.

    Returns:
        A ``Scoreboard`` with the game.

    Raises:
        BazongaError: If the file cannot be opened, or with its faults, as from ``parse_sheet``.
    """
    options = _options(rules, running, players)._replace(ignored=frozenset(ignore_lines))
    return _warned(_read_bytes(files.read_bytes(path), encoding, options))


def parse_sheet(
    text: str,
    rules: Rules = STANDARD,
    running: bool | None = None,
    *,
    players: Iterable[str] | None = None,
    ignore_lines: Iterable[int] = (),
) -> Scoreboard:
    r"""Read the one game in a text, and issue a ``SheetWarning`` for anything worth checking.

    Args:
        text: A score sheet, or the JSON of a saved board.
        rules: The house rules of the game.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players. With ``None`` the reader finds out.
        ignore_lines: The numbers of lines to leave out, as messages give them.

    Returns:
        A ``Scoreboard`` with the game.

    Raises:
        RuleError: With all the faults of the sheet, if each is a broken rule.
        ParseError: With all the faults, if any part cannot be read or there are several games.

    Example:
        >>> parse_sheet("Round,Ann,Ben\n1,0,K 7 2\n2,85B,out").totals
        {'Ann': 85, 'Ben': 37}
    """
    text = files.checked_text(text)
    return _warned(
        _read_text(
            text, _options(rules, running, players)._replace(ignored=frozenset(ignore_lines))
        )
    )


def _options(rules: Rules, running: bool | None, players: Iterable[str] | None) -> Options:
    require_type(rules, Rules, "rules")
    if running is not None:
        require_type(running, bool, "running")
    if players is None:
        return Options(rules, running, None)
    names = require_names(players, "players")
    RuleError.raise_if_any(name_violations(names))
    return Options(rules, running, {name_key(name): name for name in names})


def _content(source: files.FilePath | bytes | BinaryIO) -> bytes:
    if isinstance(source, str | os.PathLike):
        return files.read_bytes(source)
    if isinstance(source, bytes | bytearray | memoryview):
        files.check_size(len(source))
        return bytes(source)
    if not hasattr(source, "read") or not isinstance(source.read(0), bytes):
        raise wrong_type("source", "a path, bytes or a file open in binary mode", source)
    return files.read_stream(source)


def _read_bytes(data: bytes, encoding: str, options: Options) -> tuple[Reading, ...]:
    if data.startswith(b"PK\x03\x04"):  # as every workbook does
        return read_tabs(read_workbook(data), options)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise ParseError.of(
            Code.NOT_TEXT,
            "This file is not text in the encoding {encoding}. Save it from Excel as "
            "'CSV UTF-8' or as .xlsx. Or pass {argument} for Excel's plain CSV, "
            "or {other} for its 'Unicode text'.",
            encoding=encoding.removesuffix("-sig"),
            argument=encoding_argument("cp1252"),
            other=encoding_argument("utf-16"),
        ) from None
    except (LookupError, ValueError):
        raise RuleError.of(
            Code.BAD_SETTING, "There is no text encoding {encoding:quoted}.", encoding=encoding
        ) from None
    return _read_text(files.checked_text(text), options)


def _read_text(text: str, options: Options) -> tuple[Reading, ...]:
    if _JSON_START.match(text.lstrip()) or _JSON_FORMAT.search(text):
        return (Reading(_saved_board(text, options)),)
    tab = Tab("", split_text(text))
    try:
        return read_tabs([tab], options)
    except BazongaError:
        # A title can pass for a header or a player. Then the sheet may read without it.
        words = (word for row in tab.rows[:1] for cell in row.filled for word in cell.words)
        if len(text) < MAX_READ_TWICE and sum(word[-1].isdigit() for word in words) < 2:
            with suppress(BazongaError):
                return read_tabs([tab._replace(rows=split_text(text, has_a_title=True))], options)
        raise


def _saved_board(text: str, options: Options) -> Scoreboard:
    board = Scoreboard.from_json(text)
    if options.rules not in (STANDARD, board.rules):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved board. It has its own rules, and those given differ.",
        )
    if options.players is None:
        return board
    keys = set(map(name_key, board.players))
    if not options.players.keys() >= keys:
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved board. It has its own players, and those given differ.",
        )
    strangers = [name for key, name in options.players.items() if key not in keys]
    RuleError.raise_if_any(stranger_violations(strangers, board.players))
    return board


def _warned(readings: Sequence[Reading]) -> Scoreboard:
    (reading,) = readings
    for violation in reading.warnings:
        warning = SheetWarning(violation.message)
        warning.violations = (violation,)
        warnings.warn(warning, stacklevel=3)
    return reading.board
