"""Rows of cells, whatever they came from, and the limits on how many there may be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from bazonga.errors import Code, ParseError
from bazonga.sheets.cells import Cell, is_large_number, is_ruling, understand

MAX_LINES = 10_000  # with text, in a file
MAX_CELLS = 60_000  # with text, in a file; 518 players have 54,000 in 100 rounds
MAX_AREA = 200_000  # cells, counting the empty ones between the others
MAX_WIDTH = 2_000
MAX_TEXTS = 8_000  # different ones, but for large numbers; understanding each takes time

INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u2066\u2067\u2068\u2069\x1a"

#: Where a cell starts and ends in its line.
Span: TypeAlias = tuple[int, int]


class Line(NamedTuple):
    """The texts of a row's cells, before they are understood."""

    number: int
    texts: Sequence[str]
    typed: str = ""  # the whole line, if it has no separator of its own and was cut by its words
    spans: Sequence[Span] = ()  # of the texts in the typed line
    is_message: bool = False  # it starts a message of a chat


class Row(NamedTuple):
    """A row that has something in it."""

    line: int
    cells: list[Cell]
    filled: list[Cell]  # those of the cells that have text
    typed: str = ""
    spans: Sequence[Span] = ()
    is_message: bool = False
    is_ruled: bool = False  # it stands under a ruling line
    follows_gap: bool = False  # it stands under an empty line, or starts a message

    def at(self, column: int) -> Cell:
        """The cell in a column, even past the end of the row."""
        return self.cells[column] if column < len(self.cells) else Cell(self.line, -1)

    def with_cells(self, cells: list[Cell], spans: Sequence[Span] = ()) -> Row:
        """The same line with other cells."""
        return self._replace(cells=cells, filled=[c for c in cells if c.text], spans=spans)

    @property
    def figures(self) -> list[Cell]:
        """The cells that could be what a player has in a round."""
        return [cell for cell in self.filled if cell.fills_a_round]

    @property
    def text(self) -> str:
        """The row as one line of prose."""
        return " ".join(self.typed.split()) or ", ".join(cell.text for cell in self.filled)


class Tab(NamedTuple):
    """The rows of a text, or of one tab of a workbook."""

    name: str
    rows: list[Row]
    is_hidden: bool = False
    is_report: bool = False  # ``to_text`` or ``to_markdown`` wrote it


class RowMaker:
    """Makes the rows of one file, and refuses it as soon as it passes a limit."""

    def __init__(self) -> None:
        self._lines = 0
        self._cells = 0
        self._area = 0
        self._texts: dict[str, Cell] = {}  # as they were understood

    def rows(self, lines: Iterable[Line]) -> list[Row]:
        """The rows of some lines, but for empty ones and ruling lines."""
        rows = []
        is_ruled = False
        previous = 0
        for number, raw, typed, spans, is_message in lines:
            self._count(raw)
            texts = [text.strip().strip(INVISIBLE).strip() for text in raw]
            if not any(texts):
                continue
            if is_ruling("".join(texts)):
                is_ruled |= max(map(len, texts)) > 1  # a dash in each cell says nothing at all
            else:
                cells = [self._cell(text).at(number, column) for column, text in enumerate(texts)]
                filled = [cell for cell in cells if cell.text]
                follows_gap = is_message or number > previous + 1
                rows.append(
                    Row(number, cells, filled, typed, spans, is_message, is_ruled, follows_gap)
                )
                is_ruled = False
            previous = number
        return rows

    def _count(self, texts: Sequence[str]) -> None:
        self._lines += 1
        self._cells += len(texts) - texts.count("")
        self._area += len(texts)
        if self._lines > MAX_LINES:
            raise too_many_lines(MAX_LINES)
        if self._cells > MAX_CELLS or self._area > MAX_AREA:
            raise too_many_cells()

    def _cell(self, text: str) -> Cell:
        if known := self._texts.get(text):
            return known
        cell = understand(text)
        if not is_large_number(text):
            self._texts[text] = cell
        if len(self._texts) > MAX_TEXTS:
            raise ParseError.of(
                Code.TOO_LARGE,
                "The sheet is too large: the limit is {limit} different texts in its cells.",
                limit=MAX_TEXTS,
            )
        return cell


def check_area(width: int, area: int) -> None:
    """Refuse tables that would be too large once their rows are filled out."""
    if area > MAX_AREA:
        raise too_many_cells()
    if width > MAX_WIDTH:
        raise ParseError.of(
            Code.TOO_LARGE, "The table is too large: the limit is {limit} columns.", limit=MAX_WIDTH
        )


def too_many_lines(limit: int) -> ParseError:
    """The error for a file, or one game, past its limit."""
    return ParseError.of(
        Code.TOO_LARGE, "The sheet has too many lines: the limit is {limit} with text.", limit=limit
    )


def too_many_cells() -> ParseError:
    """The error for a file past either limit on cells."""
    return ParseError.of(
        Code.TOO_LARGE,
        "The table is too large: the limit is {limit} cells with text, and {area} in all.",
        limit=MAX_CELLS,
        area=MAX_AREA,
    )
