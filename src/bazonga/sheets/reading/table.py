"""Step two: find the table among the rows, and turn it so that the players are its columns."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from bazonga._text import quoted
from bazonga.errors import ParseError
from bazonga.sheets.cells import (
    MAX_CELL,
    has_year,
    is_meant_as_score,
    is_surely_a_score,
    read_number,
)
from bazonga.sheets.labels import Heading, read_heading, read_label
from bazonga.sheets.names import is_name
from bazonga.sheets.reading.aligned import is_known
from bazonga.sheets.reading.grid import MAX_CELLS, Row, too_many_cells
from bazonga.sheets.reading.header import CORNERS, filled, find_header, lists_rounds, numbers
from bazonga.sheets.reading.report import Findings

_SUMS = {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT}


class Cell(NamedTuple):
    """A cell and its line. An absent one is past the end of a row that stops short."""

    text: str
    line: int
    absent: bool = False


class Table(NamedTuple):
    """A header and rows of the same width, and which rows stand under a ruling line."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    ruled: Sequence[bool]


def find_table(rows: Sequence[Row], report: Findings) -> Table:
    """The table, without the titles above it. Raises ``ParseError`` if there is none."""
    if sum(len(row.cells) for row in rows) > MAX_CELLS:
        rows = _without_empty_columns(rows)
    start = find_header(rows)
    if start is None:
        return _without_header(rows, report)
    for row in rows[:start]:
        if numbers(row).count(0) == 1 and len(numbers(row)) > 1:
            report.unreadable(row.line, "these scores stand above the row of headings.")
    header, *body = [rows[start], *takewhile(_is_not_next_table, rows[start + 1 :])]
    _check_separators(body, report)
    if lists_rounds(header):
        return _turned(header, body, report)
    body = list(_with_sums_in_place(header, body))
    head, *cells = _padded([header, *body])
    return Table(head, cells, [row.ruled for row in body])


def _is_not_next_table(row: Row) -> bool:
    """A row of nothing but headings, such as ``Place, Player, Total``, starts another table."""
    headings = list(map(read_heading, filled(row)))
    return not (Heading.PLAYER in headings and len(headings) > 1 and all(headings))


def _check_separators(body: Sequence[Row], report: Findings) -> None:
    """A line of scores that is typed unlike the others would pass for a note."""
    for row in body:
        text = " ".join(filled(row))
        words = re.split(r"[\s,;|.]+", text[:MAX_CELL])
        scores = sum(read_number(word) is not None for word in words)
        is_one_cell = len(filled(row)) == 1 and not (is_known(text) or has_year(text))
        if is_one_cell and scores >= max(2 + ("." in text), len(words) - 1):
            report.unreadable(row.line, f"{quoted(text)} is not separated like the other scores.")
        elif scores > 2 and not numbers(row) and re.match(r"(?i)(buys|round \d+):", text):
            report.warn(row.line, f"{quoted(text)} is read as a note.")


def _with_sums_in_place(header: Row, body: Sequence[Row]) -> Iterator[Row]:
    """Without a round column, Total or Buys pushes its row along, or stands above it."""
    width = max(index for index, text in enumerate(header.cells) if text) + 1
    above = None
    for row in body:
        first, *rest = row.cells
        is_sum = is_name(header.cells[0]) and read_heading(first) in _SUMS
        if is_sum and not any(rest):
            above = first
            continue
        if is_sum and any(row.cells[width:]):
            row = row._replace(cells=[*rest, first])
        elif above:
            row = row._replace(cells=[*row.cells, *[""] * (width - len(row.cells)), above])
        above = None
        yield row


def _without_header(rows: Sequence[Row], report: Findings) -> Table:
    """The one table that needs no header: a name and then the scores, on each row."""
    named = [row for row in rows if is_name(row.cells[0]) and not has_year(" ".join(filled(row)))]
    body = [row for row in named if any(map(is_surely_a_score, filled(row)[1:]))]
    if len(body) < 2 or not all(is_meant_as_score(filled(row)[1]) for row in body):
        raise ParseError(
            "There is no table of scores here. A sheet needs a row with the players' names, "
            "as in 'Round,Ann,Ben', and then a row for each round, as in '1,0,37'."
        )
    start, width = rows.index(body[0]), max(len(row.cells) for row in body)
    _check_separators(rows[start:], report)
    labels = [f"Round {number}" for number in range(1, width)]
    return _turned(Row(body[0].line, ["Player", *labels], False), rows[start:], report)


def _turned(header: Row, body: Sequence[Row], report: Findings) -> Table:
    """A table with a row for each player, turned on its side."""
    head, *cells = _padded([header, *body])
    rounds = [index for index, cell in enumerate(head) if read_label(cell.text)]
    named = [index for index, cell in enumerate(head) if read_heading(cell.text) is Heading.PLAYER]
    first = next(index for index, cell in enumerate(cells[0]) if cell.text)
    names = named[0] if named else min(first, max(rounds[0] - 1, 0))

    kept, last = [head], header.line
    for row, source in zip(cells, body, strict=True):
        name = row[names].text
        scores = [text for i in rounds if is_meant_as_score(text := row[i].text)]
        if scores and not name and source.ruled:
            continue  # the sum of each round
        # A name with empty cells after it is a player who has no scores, or a short note.
        may_be_name = (
            len(source.cells) > 1 and not scores and name.istitle() and len(name.split()) < 3
        )
        is_player = may_be_name and source.line == last + 1
        if is_player or read_heading(name) or not all(map(has_year, scores)):
            kept.append(row)
            last = source.line
        elif may_be_name or numbers(source):
            report.warn(source.line, f"{quoted(name)} has no scores, and is read as a note.")
    columns = [list(column) for column in zip(*kept, strict=True)]
    players = [cell._replace(text=cell.text.removesuffix(":")) for cell in columns.pop(names)[1:]]
    columns = [column for column in columns if read_heading(column[0].text) not in CORNERS]
    return Table([Cell("Round", header.line), *players], columns, [False] * len(columns))


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    """Spreadsheets can end each row with thousands of separators."""
    width = max(len("".join("x" if text else " " for text in row.cells).rstrip()) for row in rows)
    return [row._replace(cells=row.cells[:width]) for row in rows]


def _padded(rows: Sequence[Row]) -> list[list[Cell]]:
    width = max(len(row.cells) for row in rows)
    if width * len(rows) > MAX_CELLS:
        raise too_many_cells()
    return [
        [Cell(text, row.line) for text in row.cells]
        + [Cell("", row.line, absent=True)] * (width - len(row.cells))
        for row in rows
    ]
