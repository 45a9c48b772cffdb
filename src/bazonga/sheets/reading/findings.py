"""The faults and warnings that reading collects, so that all are told at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.errors import BazongaError, ParseError, RuleError, error_of
from bazonga.verdict import Code, Violation, fault, located

MAX_TOLD = 100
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
        found = self.what if isinstance(self.what, Violation) else fault(self.code, self.what)
        if is_whole_sheet and not self.tab:
            return located(found, line=line)
        where = say("Line {line}", line=line)
        if number is not None:
            where = say("Line {line}, round {round}", line=line, round=number)
        if is_running:
            where = say("{place} (read as running totals)", place=where)
        if self.tab:
            where = say("Tab {tab:quoted}: {place}", tab=self.tab, place=where)
        return located(found, where, line=line, round=number)


class Findings:
    """What is wrong with a game, and what is worth a look."""

    def __init__(self) -> None:
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def refuse(self, code: Code, place: Place | int, sentence: Phrase) -> None:
        """Note a fault, on a line or at a place."""
        self.faults.append(Finding(_place(place), code, sentence))

    def broken(self, place: Place | int, violations: Iterable[Violation]) -> None:
        """Note broken rules."""
        self.faults += [Finding(_place(place), each.code, each) for each in violations]

    def warn(self, code: Code, place: Place | int, sentence: Phrase) -> None:
        """Note something that was read, but may not be what was meant."""
        self.warnings.append(Finding(_place(place), code, sentence))

    def extend(self, other: Findings) -> None:
        """Take over the faults and warnings of another."""
        self.faults += other.faults
        self.warnings += other.warnings


def _place(place: Place | int) -> Place:
    return place if isinstance(place, Place) else Place(place)


def in_order(findings: Iterable[Finding], tab: str) -> list[Finding]:
    """The findings on a tab, by their lines."""
    return sorted((each._replace(tab=tab) for each in findings), key=lambda each: each.place.line)


def told(findings: Sequence[Finding]) -> tuple[Violation, ...]:
    """The first hundred findings as violations, and one that counts the rest."""
    violations = [finding.violation() for finding in findings[:MAX_TOLD]]
    if rest := findings[MAX_TOLD:]:
        is_all = len(findings) < MAX_FAULTS
        more = say("And {count} more.") if is_all else say("And at least {count} more.")
        violations.append(fault(rest[0].code, more, count=len(rest), line=rest[0].place.line))
    return tuple(violations)


def error_for(faults: Sequence[Finding]) -> BazongaError:
    """All faults as one error: a ``RuleError`` if it tells of each, and each is a broken rule."""
    if len(faults) > MAX_TOLD or any(each.code in _UNREADABLE for each in faults):
        return error_of(ParseError, told(faults))
    return RuleError(told(faults))
