"""Step two: find the table among the rows, and turn it so that the players are its columns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bazonga._text import quoted
from bazonga.errors import ParseError
from bazonga.sheets.cells import is_blank, is_meant_as_score, read_number
from bazonga.sheets.labels import Heading, is_worded_label, read_heading, read_label
from bazonga.sheets.names import is_name
from bazonga.sheets.reading.grid import MAX_CELLS, Row, too_many_cells
from bazonga.sheets.reading.report import Report

_SUMS = {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT}
_CORNERS = {Heading.ROUND, Heading.CONTRACT, Heading.PLAYER}
_SAMPLE = 12  # cells by which a row is judged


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


def find_table(rows: Sequence[Row], report: Report) -> Table:
    """The table, without the titles above it. Raises ``ParseError`` if there is none."""
    if sum(len(row.cells) for row in rows) > MAX_CELLS:
        rows = _without_empty_columns(rows)
    start = _find_header(rows)
    if start is None:
        return _without_header(rows, report)
    for row in rows[:start]:
        if (numbers := _numbers(row)).count(0) == 1 and len(numbers) > 1:
            report.unreadable(row.line, "these scores stand above the row of headings.")
    header, *body = [rows[start], *takewhile(_is_not_next_table, rows[start + 1 :])]
    if _lists_rounds(header):
        return _turned(header, body, report)
    head, *cells = _padded([header, *(_under(header, row) for row in body)])
    return Table(head, cells, [row.ruled for row in body])


def _filled(row: Row) -> list[str]:
    return [text for text in row.cells if text][:_SAMPLE]


def _numbers(row: Row) -> list[int]:
    return [number for number in map(read_number, _filled(row)) if number is not None]


def _has_corner(row: Row) -> bool:
    return any(read_heading(text) in _CORNERS for text in _filled(row))


def _find_header(rows: Sequence[Row]) -> int | None:
    """The first row of names or rounds with scores under it; one with a corner comes first."""
    wide = [index for index, row in enumerate(rows) if len(_filled(row)) > 1 or _numbers(row)]
    found = None
    for index, below in zip(wide, [*wide[1:], None], strict=False):
        row, under = rows[index], None if below is None else rows[below]
        if _lists_rounds(row):
            is_header = under is not None and _has_name(under, row)
        else:
            is_header = _lists_players(row, under) and not (under and _heads_rounds(under))
        if is_header and _has_corner(row):
            return index
        if is_header and found is None:
            found = index
    return found


def _lists_rounds(row: Row) -> bool:
    texts = [text for text in _filled(row) if not read_heading(text)]
    if texts and not read_label(texts[0]) and not _has_corner(row):
        del texts[0]  # a title in the corner
    labels = list(filter(read_label, texts))
    if not labels or 2 * len(labels) <= len(texts) or 0 in _numbers(row):
        return False
    first = sorted(_numbers(row))[:2]
    return _has_corner(row) or all(map(is_worded_label, labels)) or first in ([1], [1, 2])


def _heads_rounds(row: Row) -> bool:
    """Whether a row lists rounds and cannot itself be a round, as ``1, 2 sets of 3`` can."""
    rounds = [read_label(text) for text in _filled(row)]
    return _lists_rounds(row) and len({label.number for label in rounds if label} - {None}) > 1


def _has_name(row: Row, header: Row) -> bool:
    """Whether a row has a name beside the columns of the rounds."""
    pairs = [pair for pair in zip(header.cells, row.cells, strict=False) if pair[1]][:_SAMPLE]
    return any(is_name(text) and not read_label(head) for head, text in pairs)


def _lists_players(row: Row, under: Row | None) -> bool:
    texts = _filled(row)
    if _has_corner(row) and len(texts) > 1:
        return any(map(is_name, texts)) and (under is None or not _has_corner(under))
    if under is None or sum(map(is_name, texts)) < 2 or _numbers(row):
        return False
    cells = [cell for head, cell in zip(row.cells, under.cells, strict=False) if head][:_SAMPLE]
    scores = sum(is_meant_as_score(cell) or is_blank(cell) for cell in cells)
    has_label = any(map(read_label, _filled(under)))
    return (scores >= 2 and (has_label or bool(_numbers(under)))) or (
        has_label and not row.cells[0]
    )


def _is_not_next_table(row: Row) -> bool:
    """A row of nothing but headings, such as ``Place, Player, Total``, starts another table."""
    headings = list(map(read_heading, _filled(row)))
    return not (Heading.PLAYER in headings and len(headings) > 1 and all(headings))


def _under(header: Row, row: Row) -> Row:
    """Where there is no round column, a word such as Total pushes its row one cell along."""
    if is_name(header.cells[0]) and read_heading(row.cells[0]) in _SUMS:
        width = max(index for index, text in enumerate(header.cells) if text) + 1
        if any(row.cells[width:]):
            return row._replace(cells=[*row.cells[1:], row.cells[0]])
    return row


def _without_header(rows: Sequence[Row], report: Report) -> Table:
    """The one table that needs no header: a name and then the scores, on each row."""
    body = [row for row in rows if is_name(row.cells[0]) and _numbers(row)]
    if len(body) < 2 or not all(is_meant_as_score(_filled(row)[1]) for row in body):
        raise ParseError(
            "There is no table of scores here. A sheet needs a row with the players' names, "
            "as in 'Round,Ann,Ben', and then a row for each round, as in '1,0,37'."
        )
    start, width = rows.index(body[0]), max(len(row.cells) for row in body)
    labels = [f"Round {number}" for number in range(1, width)]
    return _turned(Row(body[0].line, ["Player", *labels], False), rows[start:], report)


def _turned(header: Row, body: Sequence[Row], report: Report) -> Table:
    """A table with a row for each player, turned on its side."""
    head, *cells = _padded([header, *body])
    rounds = [index for index, cell in enumerate(head) if read_label(cell.text)]
    named = [index for index, cell in enumerate(head) if read_heading(cell.text) is Heading.PLAYER]
    first = next(index for index, cell in enumerate(cells[0]) if cell.text)
    names = named[0] if named else min(first, max(rounds[0] - 1, 0))

    kept, last = [head], header.line
    for row, source in zip(cells, body, strict=True):
        name = row[names].text
        has_scores = any(is_meant_as_score(row[index].text) for index in rounds)
        is_next_name = source.line == last + 1 and name.isalnum()
        if has_scores and not name and source.ruled:
            continue  # the sum of each round
        if has_scores or read_heading(name) or is_next_name or _numbers(source):
            kept.append(row)
            last = source.line
        elif any(row[index].text for index in rounds):
            report.warn(source.line, f"{quoted(name)} has no scores, and is read as a note.")
    columns = [list(column) for column in zip(*kept, strict=True)]
    players = [cell._replace(text=cell.text.removesuffix(":")) for cell in columns.pop(names)[1:]]
    columns = [column for column in columns if read_heading(column[0].text) not in _CORNERS]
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
