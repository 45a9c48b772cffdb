"""Step five: read the cells as points for each round or as running totals, and check them."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bazonga._text import listed, printable, quoted
from bazonga.buys import buy_violations
from bazonga.hand import Hand
from bazonga.rules import Rules
from bazonga.scoreboard.entries import points_of
from bazonga.scoreboard.results import ending_violations
from bazonga.scorers import penalty, score_violations
from bazonga.sheets.cells import Entry, is_blank, read_entry, read_number
from bazonga.sheets.labels import Heading
from bazonga.sheets.reading.report import Findings
from bazonga.sheets.reading.rows import Line, Sheet
from bazonga.sheets.reading.table import Cell
from bazonga.verdict import Code, Violation


class Meaning(Enum):
    """What the numbers in the cells are."""

    PER_ROUND = auto()
    RUNNING = auto()
    RUNNING_WITHOUT_PENALTIES = auto()


class ScoredRound(NamedTuple):
    """A round as the scoreboard takes it."""

    scores: dict[str, int | Hand]
    bazongas: list[str]
    blocked: bool


class Reading(NamedTuple):
    """The rounds under one meaning, and what is wrong with them."""

    meaning: Meaning
    rounds: list[ScoredRound]
    report: Findings


def read_rounds(
    sheet: Sheet, rules: Rules, running: bool | None, report: Findings
) -> list[ScoredRound]:
    """The rounds, under the meaning that the rules and the Total row allow."""
    meanings = [] if running else [Meaning.PER_ROUND]
    if running or (running is None and len(sheet.rounds) > 1 and not _has_cards(sheet)):
        meanings.append(Meaning.RUNNING)
        meanings += [Meaning.RUNNING_WITHOUT_PENALTIES] if rules.bazonga_penalty else []
    readings = [_Reader(sheet, rules, meaning).read() for meaning in meanings]
    best = min(readings, key=lambda reading: len(reading.report.faults))
    report.extend(best.report)
    if any(not other.report.faults and other.rounds != best.rounds for other in readings):
        report.warnings.append(
            "The scores could also be running totals, and are read as points for each round. "
            "Settle it with running= (--running or --no-running), or with a Total row."
            if best.meaning is Meaning.PER_ROUND
            else "The running totals are taken to include the penalties for a Bazonga. "
            "Settle it with a Total row."
        )
    return best.rounds


def _has_cards(sheet: Sheet) -> bool:
    entries = (read_entry(c.text) for line in sheet.rounds.values() for c in line.cells.values())
    return any(entry and isinstance(entry.score, Hand) for entry in entries)


class _Reader:
    """One pass down the rounds, under one meaning."""

    def __init__(self, sheet: Sheet, rules: Rules, meaning: Meaning) -> None:
        self.sheet, self.rules, self.meaning, self.report = sheet, rules, meaning, Findings()
        self.points = dict.fromkeys(sheet.players, 0)
        self.penalties = dict.fromkeys(sheet.players, 0)
        self.unknown: set[str] = set()  # whose total a fault has put beyond checking

    def read(self) -> Reading:
        rounds = [self._round(number, line) for number, line in self.sheet.rounds.items()]
        is_whole = len(rounds) == max(self.sheet.rounds, default=0)
        if is_whole and (line := self.sheet.summaries.get(Heading.TOTAL)):
            self._check_totals(line)
        return Reading(self.meaning, rounds, self.report)

    def _round(self, number: int, line: Line) -> ScoredRound:
        where = f", round {number}"
        where += "" if self.meaning is Meaning.PER_ROUND else " (read as running totals)"
        entries = dict(self._entries(line))
        scores = {name: entry.score for name, entry in entries.items()}
        blocked = line.is_blocked(somebody_went_out=not all(scores.values()))
        self._read_blanks(line, scores, blocked, where)
        for name, (score, bazonga) in entries.items():
            violations = score_violations(name, score, bazonga, self.rules)
            self.report.broken(line.cells[name].line, violations, where)
            self.points[name] += points_of(score, self.rules)
            self.penalties[name] += penalty(bazonga, self.rules)
        violations = ending_violations(scores, blocked, self.sheet.players, self.rules)
        self.report.broken(line.number, violations, where)
        return ScoredRound(scores, [name for name in entries if entries[name].bazonga], blocked)

    def _entries(self, line: Line) -> Iterator[tuple[str, Entry]]:
        for name, cell in line.cells.items():
            if entry := read_entry(cell.text):
                entry = Entry(entry.score, entry.bazonga or line.names_bazonga(name))
                if self.meaning is Meaning.PER_ROUND:
                    yield name, entry
                elif (step := self._step(name, cell, entry)) is not None:
                    yield name, step
            elif not is_blank(cell.text):
                self.unknown.add(name)
                self.report.unreadable(
                    cell.line,
                    f"cannot read {quoted(cell.text)} as the score of {printable(name)}. "
                    "Write whole points (37), cards (K 7 2) or out, with B after a Bazonga's.",
                )

    def _step(self, name: str, cell: Cell, entry: Entry) -> Entry | None:
        """The points by which a running total grew, unless the total before it is not known."""
        if isinstance(entry.score, Hand) or not any(map(str.isdigit, cell.text)):
            return entry  # cards and "out" are never totals
        included = self.penalties[name] + penalty(entry.bazonga, self.rules)
        points = entry.score - (included if self.meaning is Meaning.RUNNING else 0)
        if name in self.unknown:
            self.unknown.remove(name)
            self.points[name], self.penalties[name] = points, included
            return None
        return Entry(points - self.points[name], entry.bazonga)

    def _read_blanks(
        self, line: Line, scores: dict[str, int | Hand], blocked: bool, where: str
    ) -> None:
        blanks = [name for name, cell in line.cells.items() if is_blank(cell.text)]
        for name in blanks:
            cell, who = line.cells[name], printable(name)
            if cell.absent:
                cause = "the row stops short, so any of its scores may be in the wrong place"
            elif len(blanks) > 1:
                cause = f"the cells of {printable(listed(blanks[:9]))} are blank"
            elif blocked or not all(scores.values()):
                cause = "a blank is not 0, and cannot mean going out in this round"
            else:
                self.report.warnings.append(
                    f"Line {cell.line}{where}: the cell of {who} is blank, and is read as went out."
                )
                scores[name] = 0
                continue
            self.unknown.add(name)
            missing = Violation(Code.MISSING_SCORE, f"{who} has no score: {cause}.")
            self.report.broken(cell.line, [missing], where)

    def _check_totals(self, line: Line) -> None:
        for name, (cell, written) in _numbers(line, "total", self.report).items():
            total = self.points[name] + self.penalties[name]
            if written != total and name not in self.unknown:
                message = (
                    f"The total of {printable(name)} is given as {written}, "
                    f"but the rounds add up to {total}"
                    f"{' with the penalties' if self.penalties[name] else ''}."
                )
                self.report.broken(cell.line, [Violation(Code.WRONG_TOTAL, message)])


def read_buys(sheet: Sheet, rules: Rules, report: Findings) -> dict[str, int]:
    """How often each player bought, from the Buys row or else from a row of buys left."""
    line = sheet.summaries.get(Heading.BUYS) or sheet.summaries.get(Heading.BUYS_LEFT)
    buys = {}
    for name, (cell, count) in (_numbers(line, "buys", report) if line else {}).items():
        buys[name] = count if Heading.BUYS in sheet.summaries else rules.max_buys - count
        report.broken(cell.line, buy_violations(name, buys[name], rules))
    return buys


def _numbers(line: Line, what: str, report: Findings) -> dict[str, tuple[Cell, int]]:
    numbers = {}
    for name, cell in line.cells.items():
        if (number := read_number(cell.text)) is not None:
            numbers[name] = cell, number
        elif not is_blank(cell.text):
            report.unreadable(
                cell.line,
                f"cannot read {quoted(cell.text)} as the {what} of {printable(name)}. "
                "Write a whole number.",
            )
    return numbers
