"""A row for each score, as in ``Round,Player,Score``."""

from __future__ import annotations

from collections.abc import Sequence

from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts.headers import aligned, as_round, column_headed, splits_of
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import Options, Table, TableRow
from bazonga.sheets.vocabulary.kinds import PARTS, UNUSED, Heading


def header(row: Row, options: Options) -> Row | None:
    """A row as the header of this layout, if it is one."""
    if row.figures:
        return None
    return next((split for split in splits_of(row, options) if _columns(split)), None)


def _columns(header: Row) -> tuple[int, int, int] | None:
    """The columns of the rounds, the names and the scores."""
    rounds = column_headed(header, Heading.ROUND, Heading.CONTRACT)
    names = column_headed(header, Heading.PLAYER)
    scores = column_headed(header, Heading.SCORE)
    if rounds is None or names is None or scores is None:
        return None
    return rounds, names, scores


def read(header: Row, body: Sequence[Row], options: Options) -> Table:
    """The table under the header. A blank round or name is that of the row above."""
    table = Table(header.line, Ledger(options.ignored), is_new_game=True)
    rounds, names, scores = _columns(header) or (0, 1, 2)
    entries: dict[object, TableRow] = {}
    label = Cell(header.line, -1)
    name = Cell(header.line, -1)
    for row in body:
        if len(row.cells) < len(header.cells):
            row = row.with_cells(aligned(row.cells, row, header) or row.cells)
        is_named = not row.at(names).is_blank and not row.at(rounds).is_prose
        if row.at(scores).column < 0 or not (row.at(scores).fills_a_round or is_named):
            continue
        label = label if row.at(rounds).is_blank else as_round(row.at(rounds))
        name = name if row.at(names).is_blank else row.at(names)
        key = label.label or label.heading or label.key
        entry = entries.setdefault(key, TableRow(label, {}, row.line))
        column = table.column_for(name)
        table.put(entry, column, row.at(scores))
        table.ledger.use([row.at(rounds), row.at(names)])
        for place, (head, cell) in enumerate(zip(header.cells, row.cells, strict=False)):
            if head.heading in UNUSED or (head.is_blank and not place):
                table.ledger.excuse([cell])
            elif head.heading in PARTS and place != scores:
                entry.cells[table.column_for(head, (column, head.heading))] = cell
            elif place not in {rounds, names, scores}:
                entry.notes.append(cell)
    table.rows = list(entries.values())
    return table
