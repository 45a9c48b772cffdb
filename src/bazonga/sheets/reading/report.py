"""What the reader reports: faults, warnings and a ``Reading``. Pickles name this module."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.errors import (
    BazongaError,
    Code,
    ParseError,
    RuleError,
    Violation,
    lines_of,
)
from bazonga.scoreboard.board import Scoreboard


class SheetWarning(UserWarning):
    """A sheet was read, but part of it in a way that its keeper should check.

    Args:
        *args: The message, as for any warning.
    """

    __module__ = "bazonga.sheets"

    #: What it is about, as data.
    violations: tuple[Violation, ...]

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.violations = (Violation(Code.ASSUMED, str(self)),)

    def text(self, language: str = "en") -> str:
        """The message in a language.

        Args:
            language: One of ``LANGUAGES``.
        """
        return lines_of(self.violations, language)


@frozen
class Reading:
    """One game of a file, and what the reader has to say about it.

    Args:
        board: The game, without any history.
        title: The text above the table. If there is none, the name of its tab or nothing.
        warnings: Whatever was read in a way that the keeper of the sheet should check.
        passed_over: The line and text of each row, or each cell, that the reader did not use.
    """

    board: Scoreboard
    title: str = ""
    warnings: tuple[Violation, ...] = ()
    passed_over: tuple[tuple[int, str], ...] = ()


MAX_REPORTED = 100
MAX_FAULTS = 1_000  # after so many, reading stops

# Each other fault is a broken rule.
_UNREADABLE = {Code.UNKNOWN_LAYOUT, Code.UNREADABLE_CELL, Code.STRAY_SCORE, Code.TOO_LARGE}
_UNREADABLE |= {Code.REPEATED_ROW, Code.MISSING_ROUND}


class Place(NamedTuple):
    """Where something was found."""

    line: int
    round: int | None = None
    is_running: bool = False  # the cells were read as running totals
    is_whole_sheet: bool = False  # so the sentence does not name the line


class Finding(NamedTuple):
    """A fault or a warning. Most are never told, so its sentence is made only when it is."""

    place: Place
    code: Code
    what: Phrase | Violation
    tab: str = ""

    @property
    def players(self) -> Sequence[str]:
        """Those whose scores it finds fault with."""
        if not isinstance(self.what, Violation) or self.code is Code.BUY_LIMIT:
            return ()
        return [self.what.player] if self.what.player else self.what.details.get("players", ())

    def violation(self) -> Violation:
        """The finding, with its place before its sentence."""
        line, number, is_running, is_whole_sheet = self.place
        found = (
            self.what if isinstance(self.what, Violation) else Violation.of(self.code, self.what)
        )
        if is_whole_sheet and not self.tab:
            return found.at(line=line)
        where = say("Line {line}", line=line)
        if number is not None:
            where = say("Line {line}, round {round}", line=line, round=number)
        if is_running:
            where = say("{place} (read as running totals)", place=where)
        if self.tab:
            where = say("Tab {tab:quoted}: {place}", tab=self.tab, place=where)
        return found.at(where, line=line, round=number)


class Findings:
    """What is wrong with a game, and what is worth a look."""

    def __init__(self) -> None:
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def refuse(self, code: Code, place: Place | int, what: Phrase | Violation) -> None:
        """Note a fault, on a line or at a place."""
        self.faults.append(Finding(place if isinstance(place, Place) else Place(place), code, what))

    def broken(self, place: Place | int, violations: Iterable[Violation]) -> None:
        """Note broken rules."""
        for each in violations:
            self.refuse(each.code, place, each)

    def warn(self, code: Code, place: Place | int, what: Phrase) -> None:
        """Note something that was read, but may not be what was meant."""
        self.warnings.append(Finding(Place(place) if isinstance(place, int) else place, code, what))

    def extend(self, other: "Findings") -> None:
        """Take over the faults and warnings of another."""
        self.faults += other.faults
        self.warnings += other.warnings


def in_order(findings: Iterable[Finding], tab: str) -> list[Finding]:
    """The findings on a tab, by their lines."""
    return sorted((each._replace(tab=tab) for each in findings), key=lambda each: each.place.line)


def reported(findings: Sequence[Finding]) -> tuple[Violation, ...]:
    """The first hundred findings as violations, and one that counts the rest."""
    violations = [finding.violation() for finding in findings[:MAX_REPORTED]]
    if rest := findings[MAX_REPORTED:]:
        more = say_counted("And {count} more.", "And {count} more.", len(rest))
        if len(findings) >= MAX_FAULTS:
            more = say_counted(
                "And at least {count} more.", "And at least {count} more.", len(rest)
            )
        violations.append(Violation.of(rest[0].code, more, line=rest[0].place.line))
    return tuple(violations)


def error_for(faults: Sequence[Finding]) -> BazongaError:
    """All faults as one error: a ``RuleError`` if it tells of each, and each is a broken rule."""
    if len(faults) > MAX_REPORTED or any(each.code in _UNREADABLE for each in faults):
        return ParseError(reported(faults))
    return RuleError(reported(faults))
