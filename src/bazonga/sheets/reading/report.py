"""What the reader gives back beside a board. Pickles name this module."""

from attrs import frozen

from bazonga.errors import Code, Violation, lines_of
from bazonga.scoreboard.board import Scoreboard


class SheetWarning(UserWarning):
    """A sheet was read, but has a slip that cannot change a total, such as a wrong dealer.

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
        warnings: The slips of the sheet that cannot change a total.
        passed_over: The line and text of each row, or each cell, that the reader did not use.
    """

    board: Scoreboard
    title: str = ""
    warnings: tuple[Violation, ...] = ()
    passed_over: tuple[tuple[int, str], ...] = ()
