"""Reading a sheet from start to finish."""

from __future__ import annotations

import re
import warnings

from bazonga._checks import require_type
from bazonga._storage.files import FilePath, checked_text, read_text
from bazonga.errors import ParseError
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.reading.columns import name_columns
from bazonga.sheets.reading.grid import split_rows
from bazonga.sheets.reading.report import Findings, SheetWarning
from bazonga.sheets.reading.rows import name_rows
from bazonga.sheets.reading.scores import ScoredRound, read_buys, read_rounds
from bazonga.sheets.reading.table import find_table

_JSON_START = re.compile(r'\{|\[\s*[\[\]{"]')  # a title may be in square brackets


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
