"""The account of one game: the cells that were used, and the faults that were found."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.errors import BazongaError, Code, ParseError, RuleError, Violation
from bazonga.sheets.cells import Cell
from bazonga.sheets.cures import ignore_argument

MAX_REPORTED = 100
MAX_FAULTS = 1_000  # after so many, reading stops

# Any other code is that of a broken rule.
_UNREADABLE = {
    Code.BAD_SETTING,
    Code.UNKNOWN_LAYOUT,
    Code.UNREADABLE_CELL,
    Code.STRAY_SCORE,
    Code.REPEATED_ROW,
    Code.MISSING_ROUND,
    Code.NOT_COUNTED,
    Code.DOUBTFUL_PLAYER,
    Code.ASSUMED,
    Code.DISAGREEMENT,
}


class Finding(NamedTuple):
    """A fault or a warning. Most are never told, so its sentence is made only when it is."""

    code: Code
    line: int
    what: Phrase | Violation
    round: int | None = None
    is_running: bool = False  # the cells were read as running totals
    tab: str = ""

    @property
    def player(self) -> str | None:
        """The player whom it is about, if it is about one."""
        what = self.what
        return what.player if isinstance(what, Violation) else what.values.get("player")

    def violation(self) -> Violation:
        """The finding, with its place before its sentence."""
        what = self.what
        found = what if isinstance(what, Violation) else Violation.of(self.code, what)
        place = say("Line {line}", line=self.line)
        if self.round is not None:
            place = say("Line {line}, round {round}", line=self.line, round=self.round)
        if self.is_running:
            place = say("{place} (read as running totals)", place=place)
        if self.tab:
            place = say("Tab {tab:quoted}: {place}", tab=self.tab, place=place)
        return found.at(place, line=self.line, round=self.round)


class Ledger:
    """What became of a game's cells."""

    def __init__(self, ignored: Collection[int] = ()) -> None:
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []
        self.used: set[tuple[int, int]] = set()  # by line and column
        self.excused: set[tuple[int, int]] = set()
        self._ignored = ignored

    def use(self, cells: Iterable[Cell]) -> None:
        """Note that cells went into the result, or were checked against it."""
        self.used.update([cell[:2] for cell in cells if cell.text])

    def excuse(self, cells: Iterable[Cell]) -> None:
        """Note that cells were not used, and cannot count or have been refused already."""
        self.excused.update([cell[:2] for cell in cells if cell.text])

    def refuse(self, code: Code, line: int, what: Phrase, round: int | None = None) -> None:
        """Note a fault."""
        self.faults.append(Finding(code, line, what, round))

    def refuse_line(self, code: Code, line: int, what: Phrase) -> None:
        """Note a fault whose sentence offers the ``{argument}`` that leaves its line out."""
        self.refuse(code, line, what.given(argument=ignore_argument([*self._ignored, line])))

    def refuse_unsaved(self, cell: Cell) -> None:
        """Note a formula whose value is needed and was not saved."""
        sentence = say(
            "the formula {text:quoted} was saved without its value. "
            "Open the workbook in a spreadsheet program, and save it again.",
            text=cell.text,
        )
        self.refuse(Code.UNREADABLE_CELL, cell.line, sentence)

    def broken(self, line: int, violations: Iterable[Violation]) -> None:
        """Note broken rules."""
        self.faults += [Finding(each.code, line, each, each.round) for each in violations]

    def warn(self, code: Code, line: int, what: Phrase, round: int | None = None) -> None:
        """Note a slip that cannot change a total."""
        self.warnings.append(Finding(code, line, what, round))

    def doubt(self, code: Code, line: int, what: Phrase, *, costs_points: bool) -> None:
        """Note a doubt. It is a fault if the house rules put points on it, and else a warning."""
        (self.faults if costs_points else self.warnings).append(Finding(code, line, what))

    def absorb(self, other: Ledger) -> None:
        """Take over all that another ledger knows."""
        self.faults += other.faults
        self.warnings += other.warnings
        self.used |= other.used
        self.excused |= other.excused


def in_order(findings: Iterable[Finding], tab: str) -> list[Finding]:
    """The findings on a tab, by their lines."""
    return sorted((each._replace(tab=tab) for each in findings), key=lambda each: each.line)


def reported(findings: Sequence[Finding]) -> tuple[Violation, ...]:
    """The first hundred findings as violations, and one that counts the rest."""
    violations = [finding.violation() for finding in findings[:MAX_REPORTED]]
    if rest := findings[MAX_REPORTED:]:
        more = say_counted("And {count} more.", "And {count} more.", len(rest))
        if len(findings) >= MAX_FAULTS:
            more = say_counted(
                "And at least {count} more.", "And at least {count} more.", len(rest)
            )
        violations.append(Violation.of(rest[0].code, more, line=rest[0].line))
    return tuple(violations)


def error_for(faults: Sequence[Finding]) -> BazongaError:
    """All faults as one error: a ``RuleError`` if it tells of each, and each is a broken rule."""
    if len(faults) > MAX_REPORTED or any(each.code in _UNREADABLE for each in faults):
        return ParseError(reported(faults))
    return RuleError(reported(faults))
