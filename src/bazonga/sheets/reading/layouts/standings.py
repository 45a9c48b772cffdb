"""A table of standings, whose totals and buys belong to the game above it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from bazonga.rules.players import MAX_PLAYERS
from bazonga.sheets.cells import read_cell
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts.headers import column_headed, splits_of
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.results import is_standings_header
from bazonga.sheets.reading.table import Options, Table, TableRow
from bazonga.sheets.vocabulary.kinds import Heading


def header(rows: Sequence[Row], index: int, options: Options) -> tuple[Row, int] | None:
    """A row as the header of standings, if it is one, and how many rows the table has."""
    if rows[index].figures:
        return None
    for split in splits_of(rows[index], options):
        names = column_headed(split, Heading.PLAYER)
        numbers = column_headed(split, Heading.TOTAL, Heading.SCORE, Heading.NO_SCORE)
        headings = sum(cell.heading is not None for cell in split.filled)
        is_chatter = bool(split.typed) and headings < min(len(split.filled), 4)
        if names is None or numbers is None or is_chatter:
            continue
        size = 1
        for row in islice(rows, index + 1, index + 1 + MAX_PLAYERS):
            is_a_label = row.at(names).is_worded_label and not _is_ours(split)
            if row.at(names).text == "" or not row.at(numbers).is_figure or is_a_label:
                break
            size += 1
        if size > 2:
            return split, size
    return None


def _is_ours(header: Row) -> bool:
    return is_standings_header([cell.text for cell in header.filled])


def read(header: Row, body: Sequence[Row], options: Options) -> Table:
    """The totals and buys of a table of standings, and in one of our own, who is still seated."""
    table = Table(header.line, Ledger(options.ignored), may_be_summary=True)
    names = column_headed(header, Heading.PLAYER) or 0
    totals = column_headed(header, Heading.TOTAL, Heading.SCORE)
    buys = column_headed(header, Heading.BUYS, Heading.BUYS_LEFT)
    columns = [table.add_column(row.at(names).as_name()) for row in body]
    for place in totals, buys:
        if place is not None:
            cells = {column: row.at(place) for column, row in zip(columns, body, strict=True)}
            table.rows.append(TableRow(header.cells[place], cells, header.line))
    if _is_ours(header):  # a player who left has a word in place of a number
        marks = (
            read_cell("no" if row.cells[0].points is None else "yes", row.line) for row in body
        )
        seated = dict(zip(columns, marks, strict=True))
        table.rows.append(TableRow(read_cell("Seated", header.line), seated, header.line))
    for row in header, *body:
        table.ledger.excuse(cell for cell in row.filled if row is header or not cell.is_prose)
        table.ledger.use([row.at(names)])
    return table
