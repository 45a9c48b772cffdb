"""Which column of a table says what round each row is."""

from __future__ import annotations

from bazonga.rules import Rules
from bazonga.sheets.reading.table import SAMPLE, Column, Table, names_a_round
from bazonga.sheets.vocabulary import Heading


def round_column(table: Table, rules: Rules) -> int | None:
    """Of the columns that could label the rounds, the one that tells most of them apart."""
    columns = {i: each for i, each in enumerate(table.columns) if not (each.part or each.standing)}
    headed = {i for i, column in columns.items() if _is_headed(column, Heading.ROUND)}
    candidates = [
        index
        for index, column in columns.items()
        if _is_headed(column, Heading.ROUND, Heading.CONTRACT, Heading.PLAYER)
        or (not headed and holds_labels(column, rules))
    ]

    def worth(index: int) -> tuple[int, bool]:
        return len({cell.label for cell in columns[index].cells} - {None}), index in headed

    best = max(candidates, key=worth, default=None)
    return None if best is None or not any(worth(best)) else best


def _is_headed(column: Column, *headings: Heading) -> bool:
    return column.head.heading in headings and not column.head.is_name


def holds_labels(column: Column, rules: Rules) -> bool:
    """Whether a column holds labels, going by its cells and not only by its heading."""
    head = column.head
    if head.heading not in {None, Heading.ROUND, Heading.CONTRACT, Heading.PLAYER, Heading.GAME}:
        return False
    cells = [cell for cell in column.cells if cell.label or cell.is_figure]
    if any(cell.points == 0 for cell in cells):
        return False
    numbers = [cell.label.number for cell in cells if cell.label and cell.label.number]
    if head.heading is Heading.GAME:  # which may be the same all the way down
        return len(set(numbers)) == len(numbers) > 1 or numbers == [1] == [len(cells)]
    sample = cells[:SAMPLE]
    worded = sum(names_a_round(c, rules) and not c.label.has_remark for c in sample if c.label)
    if head.is_blank or head.heading:
        return bool(worded) or 1 in numbers
    counts_up = {1, 2} <= set(numbers) <= set(range(len(cells) + 1))
    # One cell is enough only if it cannot be a score or a name, as "Round 1" cannot.
    is_enough = len(cells) > 1 or any(c.is_worded_label and not c.is_name for c in cells)
    return counts_up or (is_enough and 2 * worded > len(sample))
