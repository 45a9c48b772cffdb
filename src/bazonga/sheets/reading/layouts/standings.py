"""A table of standings. It is no game, but its totals are checked and its buys are read.

Place,Player,Total,Buys left
1,Ann,24,6
"""

from collections.abc import Sequence

from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import Column, Layout, Table
from bazonga.sheets.vocabulary import STANDING, Heading


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row is Player and other headings, with a name and a number under them."""
    names = row.column_headed(Heading.PLAYER)
    if names is None or row.has_figures:
        return False
    if len(row.filled) == 2 and row.column_headed(Heading.SCORE) is not None:
        return False  # that is one round
    unknown = sum(not cell.heading for cell in row.filled)
    is_a_round = names == 0 and below[0].at(0).label is not None  # under "Player,Ann,Best"
    return unknown < min(2, len(row.filled) - 1) and below[0].has_figures and not is_a_round


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """A column without any rows for each name, with what the standings say of that player."""
    names = header.column_headed(Heading.PLAYER) or 0
    ledger.excuse(*header.filled)
    columns = []
    for row in body:
        cells: dict[Heading, Cell] = {}
        is_sentence = any(len(cell.words) > 3 for cell in row.filled if cell.column != names)
        if is_sentence or row.at(names).is_blank or not row.has_figures:
            continue
        for head in header.filled:
            kind = Heading.TOTAL if head.heading is Heading.SCORE else head.heading
            if kind:
                ledger.excuse(row.at(head.column))
            if kind in STANDING and row.at(head.column).points is not None:
                cells.setdefault(kind, row.at(head.column))
        columns.append(Column(row.at(names), [], standing=cells))
    return Table(columns, [], [])


LAYOUT = Layout(table, heads, is_summary=True)
