"""Reading a sheet from start to finish."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable
from typing import BinaryIO

from attrs import frozen

from bazonga._checks import require_type
from bazonga._storage.files import FilePath, checked_text, decode, read_stream, read_text
from bazonga.errors import ParseError
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.cells import Entry, read_entry
from bazonga.sheets.reading.columns import name_columns
from bazonga.sheets.reading.grid import split_rows
from bazonga.sheets.reading.report import Findings, SheetWarning
from bazonga.sheets.reading.rows import name_rows
from bazonga.sheets.reading.scores import ScoredRound, read_buys, read_rounds
from bazonga.sheets.reading.table import find_table
from bazonga.verdict import Code, Violation

_JSON_START = re.compile(r'\{|\[\s*[\[\]{"]')  # a title may be in square brackets


@frozen
class Reading:
    """One game of a file, and what the reader has to say about it."""

    #: The game.
    board: Scoreboard
    #: The text above the table, else the name of its tab, else nothing.
    title: str = ""
    #: What was read in a way that the keeper of the sheet should check.
    warnings: tuple[Violation, ...] = ()
    #: The line and text of all that was not used.
    passed_over: tuple[tuple[int, str], ...] = ()


def read_games(
    source: FilePath | bytes | BinaryIO,
    rules: Rules = STANDARD,
    *,
    running: bool | None = None,
    players: Iterable[str] | None = None,
) -> tuple[Reading, ...]:
    """Each game in a file, given as a path, as bytes or open in binary mode."""
    if isinstance(source, str | os.PathLike):
        text = read_text(source)
    else:
        text = decode(source if isinstance(source, bytes) else read_stream(source))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SheetWarning)
        board = _read(text, rules, running)
    found = tuple(Violation(Code.BAD_INPUT, str(each.message)) for each in caught)
    return (Reading(board, warnings=found),)


def parse_score(text: str) -> Entry:
    """What a score cell says. Raises ``ParseError`` if it is no score."""
    if entry := read_entry(require_type(text, str, "A score").strip()):
        return entry
    raise ParseError(f"Cannot read {text!r} as a score.")


def read_sheet(path: FilePath, rules: Rules = STANDARD, running: bool | None = None) -> Scoreboard:
    """The game in a file: a score sheet in any usual encoding, or a saved board.

    It takes, raises and warns as ``parse_sheet`` does.
    """
    return _read(read_text(path), rules, running)


def parse_sheet(text: str, rules: Rules = STANDARD, running: bool | None = None) -> Scoreboard:
    r"""The game in the text of a score sheet, or of a saved board.

    >>> parse_sheet("Round,Ann,Ben\n1,0,K 7 2\n2,85B,out").totals
    {'Ann': 85, 'Ben': 37}

    ``running`` says whether the cells are running totals; ``None`` finds out. All the faults of
    a sheet come in one ``ParseError``, or in one ``RuleError`` if each is a broken rule. What is
    read but worth a look comes as a ``SheetWarning``.
    """
    return _read(text, rules, running)


def _read(text: str, rules: Rules, running: bool | None) -> Scoreboard:
    text, rules = checked_text(text), require_type(rules, Rules, "rules")
    if running is not None:
        require_type(running, bool, "running")
    if _JSON_START.match(text.lstrip()) or '"format": "bazonga-' in text:
        return _saved_board(text, rules)

    report = Findings()
    table = find_table(split_rows(text), report)
    sheet = name_rows(table, name_columns(table, rules, report), rules, report)
    rounds = read_rounds(sheet, rules, running, report)
    buys = read_buys(sheet, rules, report)
    report.check()
    for warning in report.warnings:
        warnings.warn(warning, SheetWarning, stacklevel=3)
    return _record(Scoreboard(sheet.players, rules), rounds, buys)


def _saved_board(text: str, rules: Rules) -> Scoreboard:
    board = Scoreboard.from_json(text)
    if rules not in (STANDARD, board.rules):
        raise ParseError("This is a saved board. It has its own rules, and those given differ.")
    return board


def _record(board: Scoreboard, rounds: list[ScoredRound], buys: dict[str, int]) -> Scoreboard:
    """A sheet does not say when the buys were made, so they go to its latest round."""
    for scores, bazongas, blocked in rounds:
        board.record_round(scores, bazongas, blocked=blocked)
    if rounds:
        scores, bazongas, blocked = rounds[-1]
        board.correct_round(len(rounds), scores, bazongas, blocked=blocked, buys=buys)
    else:
        for player, count in buys.items():
            for _ in range(count):
                board.record_buy(player)
    return board
