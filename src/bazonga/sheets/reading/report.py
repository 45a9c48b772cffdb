"""What reading gives back beside a board. Saved pickles name this module."""

from __future__ import annotations

from attrs import frozen

from bazonga.scoreboard.board import Scoreboard
from bazonga.verdict import Code, Violation, lines_of


class SheetWarning(UserWarning):
    """A sheet was read, but part of it in a way that its keeper should check."""

    #: What it is about, as data.
    violations: tuple[Violation, ...]

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.violations = (Violation(Code.ASSUMED, str(self)),)

    def text(self, language: str = "en") -> str:
        """The message in one of ``LANGUAGES``."""
        return lines_of(self.violations, language)


def warning_of(violation: Violation) -> SheetWarning:
    """The warning that tells of a violation."""
    warning = SheetWarning(violation.message)
    warning.violations = (violation,)
    return warning


@frozen
class Reading:
    """One game of a file, and what the reader has to say about it."""

    #: The game, without any history.
    board: Scoreboard
    #: The text above the table, else the name of its tab, else nothing.
    title: str = ""
    #: What was read in a way that the keeper of the sheet should check.
    warnings: tuple[Violation, ...] = ()
    #: The line and the text of all that the sheet held and the reader did not use: a whole row
    #: if none of it was used, and otherwise each cell.
    passed_over: tuple[tuple[int, str], ...] = ()
