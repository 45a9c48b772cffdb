"""The public functions that read a sheet: their arguments, and what kind of file it is."""

import codecs
import os
import re
import warnings
from collections.abc import Iterable
from typing import BinaryIO

from bazonga._storage import files
from bazonga._words.phrase import say_counted
from bazonga.errors import Code, ParseError, RuleError
from bazonga.errors.checks import require_between, require_list, require_type, wrong_type
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import count_violations, name_key, name_violations, require_names
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.cures import encoding_argument
from bazonga.sheets.reading.games import LINE_TO_IGNORE, read_tabs
from bazonga.sheets.reading.grid import MAX_LINES
from bazonga.sheets.reading.players import not_on_the_sheet
from bazonga.sheets.reading.report import Reading, SheetWarning
from bazonga.sheets.reading.table import Options
from bazonga.sheets.reading.text import read_text
from bazonga.sheets.reading.workbook import read_workbook

_JSON_START = re.compile(r'\{|\[\s*[\[\]{"]')  # a title may be in square brackets
_JSON_FORMAT = re.compile(r'^[ {]{0,9}"format": "bazonga-', re.MULTILINE)
_SAVED_JSON = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')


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
        rules: The house rules of the games. A CSV that ``to_csv`` wrote has its own.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players, each of whom must be in one game at least.
        encoding: The encoding of a text file.
        ignore_lines: The lines to leave out, as messages number them. They apply to each tab.

    Returns:
        A ``Reading`` for each game. Its warnings are data, and none is issued.

    Raises:
        BazongaError: With all the faults of the file, as from ``parse_sheet``.

    Example:
        >>> (reading,) = read_games(b"Friday\nRound,Ann,Ben\n1,0,37\n2,24,")
        >>> reading.title, reading.board.totals
        ('Friday', {'Ann': 24, 'Ben': 37})
    """
    options = _options(rules, running, players, ignore_lines)
    return _with_all_players(_read_bytes(_content(source), encoding, options), options)


def read_some_games(
    content: bytes,
    rules: Rules,
    *,
    running: bool | None,
    players: Iterable[str] | None,
    encoding: str,
    ignore_lines: Iterable[int],
) -> tuple[Reading, ...]:
    """Do what ``read_games`` does for one file of several, from which a player may be missing."""
    options = _options(rules, running, players, ignore_lines)
    return _read_bytes(_content(content), encoding, options)


def read_sheet(
    path: files.FilePath,
    rules: Rules = STANDARD,
    running: bool | None = None,
    *,
    players: Iterable[str] | None = None,
    encoding: str = "utf-8-sig",
    ignore_lines: Iterable[int] = (),
) -> Scoreboard:
    """Read the one game in a file. A slip that changes no total is issued as a ``SheetWarning``.

    Args:
        path: A score sheet as text, an ``.xlsx`` workbook, or a saved board.
        rules: The house rules of the game. A CSV that ``to_csv`` wrote has its own.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players. With ``None`` the reader finds out.
        encoding: The encoding of a text file.
        ignore_lines: The lines to leave out, as messages number them.

    Returns:
        A ``Scoreboard`` with the game.

    Raises:
        BazongaError: If the file cannot be opened, or with its faults, as from ``parse_sheet``.
    """
    options = _options(rules, running, players, ignore_lines)
    return _only_game(_read_bytes(files.read_bytes(path), encoding, options), options)


def parse_sheet(
    text: str,
    rules: Rules = STANDARD,
    running: bool | None = None,
    *,
    players: Iterable[str] | None = None,
    ignore_lines: Iterable[int] = (),
) -> Scoreboard:
    r"""Read the one game in a text. A slip that changes no total is issued as a ``SheetWarning``.

    Args:
        text: A score sheet, or the JSON of a saved board.
        rules: The house rules of the game. A CSV that ``to_csv`` wrote has its own.
        running: Whether the cells are running totals. With ``None`` the reader finds out.
        players: The names of the players. With ``None`` the reader finds out.
        ignore_lines: The lines to leave out, as messages number them.

    Returns:
        A ``Scoreboard`` with the game.

    Raises:
        RuleError: With all the faults of the sheet, if each is a broken rule.
        ParseError: With all the faults, if any part cannot be read, a total or a player is in
            doubt, or there are several games.

    Example:
        >>> parse_sheet("Round,Ann,Ben\n1,0,K 7 2\n2,85B,out").totals
        {'Ann': 85, 'Ben': 37}
    """
    text = files.checked_text(text)
    options = _options(rules, running, players, ignore_lines)
    return _only_game(_read_text(text, options), options)


def _options(
    rules: Rules, running: bool | None, players: Iterable[str] | None, ignore_lines: Iterable[int]
) -> Options:
    require_type(rules, Rules, "rules")
    if running is not None:
        require_type(running, bool, "running")
    names = [] if players is None else require_names(players, "players")
    RuleError.raise_if_any(name_violations(names))
    if players is not None and not names:
        RuleError.raise_if_any(count_violations(0, rules))
    ignored = frozenset(
        require_between(number, 1, files.MAX_BYTES, LINE_TO_IGNORE)
        for number in require_list(ignore_lines, MAX_LINES, "ignore_lines")
    )
    return Options(rules, running, {name_key(name): name for name in names}, ignored)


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
    require_type(encoding, str, "encoding")
    if data.startswith(b"PK\x03\x04"):  # as every workbook does
        return read_tabs(read_workbook(data), options)
    text = files.decode(data) if _SAVED_JSON.match(data) else _decode(data, encoding)
    return _read_text(files.checked_text(text), options)


def _decode(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise _not_text(encoding) from None
    except (LookupError, ValueError):
        raise RuleError.of(
            Code.BAD_SETTING, "There is no text encoding {encoding:quoted}.", encoding=encoding
        ) from None
    if "\0" in text:
        raise _not_text(encoding)
    if data.startswith(codecs.BOM_UTF8) and not codecs.lookup(encoding).name.startswith("utf-8"):
        raise ParseError.of(
            Code.NOT_TEXT,
            "This file is marked as UTF-8, so the encoding {encoding} would garble its names. "
            "Give no encoding, and save any other files as 'CSV UTF-8' or as .xlsx.",
            encoding=encoding,
        )
    return text


def _not_text(encoding: str) -> ParseError:
    return ParseError.of(
        Code.NOT_TEXT,
        "This file is not text in the encoding {encoding}. Save it from Excel as "
        "'CSV UTF-8' or as .xlsx. Or pass {argument} for Excel's plain CSV, "
        "or {other} for its 'Unicode text'.",
        encoding=encoding.removesuffix("-sig"),
        argument=encoding_argument("cp1252"),
        other=encoding_argument("utf-16"),
    )


def _read_text(text: str, options: Options) -> tuple[Reading, ...]:
    if _JSON_START.match(text.lstrip()) or _JSON_FORMAT.search(text):
        return (Reading(_saved_board(text, options)),)
    return read_tabs([read_text(text, options.ignored)], options)


def _saved_board(text: str, options: Options) -> Scoreboard:
    board = Scoreboard.from_json(text)
    if options.rules not in (STANDARD, board.rules):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved board. It has its own rules, and those given differ.",
        )
    if options.players and not options.players.keys() >= set(map(name_key, board.players)):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved board. It has its own players, and those given differ.",
        )
    return board


def _with_all_players(readings: tuple[Reading, ...], options: Options) -> tuple[Reading, ...]:
    """Check that each player who was named is in one game at least."""
    found = {name_key(name): name for each in readings for name in each.board.players}
    missing = [name for key, name in options.players.items() if key not in found]
    RuleError.raise_if_any(not_on_the_sheet(missing, list(found.values())))
    return readings


def _only_game(readings: tuple[Reading, ...], options: Options) -> Scoreboard:
    """The board of the only game, after its warnings have been issued."""
    reading, *others = _with_all_players(readings, options)
    if others:
        sentence = say_counted(
            "There is {count} game here.",
            "There are {count} games here: read them with read_games, or with bazonga season.",
            len(readings),
        )
        raise ParseError.of(Code.SEVERAL_GAMES, sentence)
    for violation in reading.warnings:
        warning = SheetWarning(violation.message)
        warning.violations = (violation,)
        warnings.warn(warning, stacklevel=3)
    return reading.board
