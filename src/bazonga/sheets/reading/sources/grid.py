"""Rows of cells, whatever they came from, and the limits on how many there may be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bazonga.errors import Code, ParseError
from bazonga.sheets.cells import Cell, is_large_number, is_ruling, read_cell
from bazonga.sheets.vocabulary import CORNERS, Heading

MAX_LINES = 10_000  # with text, in a file
MAX_CELLS = 60_000  # with text, in a file; 518 players have 54,000 in 100 rounds
MAX_AREA = 200_000  # cells, counting the empty ones between the others
MAX_TEXTS = 8_000  # different ones, but for large numbers; understanding each takes time
SAMPLE = 12  # cells by which a row is judged

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u2066\u2067\u2068\u2069\x1a"


class Row(NamedTuple):
    """A row that has something in it."""

    line: int
    cells: list[Cell]
    filled: list[Cell]  # those of the cells that have text
    is_ruled: bool = False  # it stands under a ruling line
    follows_gap: bool = False  # it stands under an empty line
    joiner: str = " "  # what goes between its cells when it is quoted as prose
    typed: str = ""  # the line before it was cut into cells, if it came from a text
    is_recut: bool = False  # a layout has cut it anew, by a grammar of its own

    def at(self, column: int) -> Cell:
        """The cell in a column, even past the end of the row."""
        return self.cells[column] if column < len(self.cells) else Cell(self.line, -1)

    def column_headed(self, *headings: Heading) -> int | None:
        """The first column with the first of these headings that the row has."""
        found = (i for kind in headings for i, c in enumerate(self.cells) if c.heading is kind)
        return next(found, None)

    @property
    def has_corner(self) -> bool:
        """Whether it has a heading such as Round or Player. ``No`` is one only at its start."""
        first, *rest = self.filled[:SAMPLE]
        return any(c.heading in CORNERS for c in (first, *(c for c in rest if c.key != "no")))

    @property
    def has_figures(self) -> bool:
        """Whether it has anything that could be a score."""
        return any(cell.is_figure for cell in self.filled)

    def pushed(self) -> Row:
        """The row with an empty cell in front."""
        return self._replace(cells=[Cell(self.line, 0), *self.cells])

    @property
    def text(self) -> str:
        """The row as one line of prose."""
        return self.joiner.join(cell.text for cell in self.filled)


class Tab(NamedTuple):
    """The rows of a text, or of one tab of a workbook."""

    name: str
    rows: list[Row]
    is_hidden: bool = False


class RowMaker:
    """Makes the rows of one file, and refuses it as soon as it passes a limit."""

    def __init__(self) -> None:
        self._lines = self._cells = self._area = 0
        self._texts: dict[str, Cell] = {}  # as they were understood

    def rows(self, lines: Iterable[tuple[int, Sequence[str]]], joiner: str = " ") -> list[Row]:
        """The rows with these texts on these lines, but for empty ones and ruling lines."""
        rows, is_ruled, previous = [], False, 0
        for line, raw in lines:
            self._count(raw)
            texts = [text.strip().strip(_INVISIBLE).strip() for text in raw]
            if not any(texts):
                continue
            if is_ruling("".join(texts)):
                is_ruled |= max(map(len, texts)) > 1  # a dash in each cell says nothing at all
            else:
                cells = [self._cell(text, line, column) for column, text in enumerate(texts)]
                filled = [cell for cell in cells if cell.text]
                rows.append(Row(line, cells, filled, is_ruled, line > previous + 1, joiner))
                is_ruled = False
            previous = line
        return rows

    def _count(self, texts: Sequence[str]) -> None:
        self._lines += 1
        self._cells += len(texts) - texts.count("")
        self._area += len(texts)
        if self._lines > MAX_LINES:
            raise too_many_lines(MAX_LINES)
        if self._cells > MAX_CELLS or self._area > MAX_AREA:
            raise too_many_cells()

    def _cell(self, text: str, line: int, column: int) -> Cell:
        if known := self._texts.get(text):
            return known.at(line, column)
        cell = read_cell(text, line, column)
        if not is_large_number(text):
            self._texts[text] = cell
        if len(self._texts) > MAX_TEXTS:
            raise ParseError.of(
                Code.TOO_LARGE,
                "The sheet is too large: the limit is {limit} different texts in its cells.",
                limit=MAX_TEXTS,
            )
        return cell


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
