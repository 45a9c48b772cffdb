"""The faults and warnings that reading collects, so that all are told at once."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import Factory, define

from bazonga.errors import ParseError, RuleError
from bazonga.verdict import Violation

MAX_FAULTS = 100


class SheetWarning(UserWarning):
    """A sheet was read, but part of it in a way that its keeper should check."""


@define
class Findings:
    """What is wrong with a sheet, each by its line. A fault is a broken rule or a sentence."""

    faults: list[tuple[int, Violation | str]] = Factory(list)
    warnings: list[str] = Factory(list)

    def unreadable(self, line: int, message: str) -> None:
        """Note something that cannot be read."""
        self.faults.append((line, f"Line {line}: {message}"))

    def broken(self, line: int, violations: Iterable[Violation], where: str = "") -> None:
        """Note broken rules."""
        self.faults += [(line, violation.at(f"Line {line}{where}")) for violation in violations]

    def warn(self, line: int, message: str) -> None:
        """Note something that was read, but may not be what was meant."""
        self.warnings.append(f"Line {line}: {message}")

    def extend(self, other: Findings) -> None:
        """Take over another report's faults and warnings."""
        self.faults += other.faults
        self.warnings += other.warnings

    def check(self) -> None:
        """Raise all faults as one error: a ``RuleError`` if each is a broken rule."""
        faults = [fault for _, fault in sorted(self.faults, key=lambda fault: fault[0])]
        if len(faults) > MAX_FAULTS:
            faults[MAX_FAULTS:] = [f"And {len(faults) - MAX_FAULTS} more."]
        violations = [fault for fault in faults if isinstance(fault, Violation)]
        if len(violations) < len(faults):
            raise ParseError("\n".join(map(str, faults)))
        if violations:
            raise RuleError(violations)
