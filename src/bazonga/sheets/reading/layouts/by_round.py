"""A row for each round, under a row of names. This is the plain form.

Round,Ann,Ben
1,0,37
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from bazonga.rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.layouts import by_player, paired
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import (
    CORNERS,
    SAMPLE,
    WORDY,
    Column,
    Table,
    check_area,
    column_headed,
    has_corner,
    has_figures,
    names_a_round,
)
from bazonga.sheets.vocabulary import Heading

_PUSHING = set(Heading) - CORNERS - {Heading.BLOCKED}
_COUNTED = _PUSHING - {
    Heading.DATE,
    Heading.DEALER,
    Heading.NO_SCORE,
    Heading.NOTES,
    Heading.BAZONGA,
}


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row has names, and the first row of scores below it is a round of theirs."""
    if is_plain(row, below):
        return True
    corner = column_headed(row, Heading.ROUND, Heading.CONTRACT, Heading.GAME, Heading.PLAYER)
    has_scores = any(cell.is_sure_score for cell in row.filled[:SAMPLE])
    has_scores |= sum(cell.is_out for cell in row.filled[:SAMPLE]) > 1
    if len(row.filled) < 2 or (
        has_scores and row.filled[0].heading not in CORNERS - {Heading.GAME}
    ):
        return False
    is_wide = len(row.filled) > 2 or bool(names_in(row))
    labels_rounds = column_headed(row, Heading.ROUND, Heading.CONTRACT) is not None
    for index, under in enumerate(below):
        if corner is not None and under.at(corner).label and is_wide:
            return len(row.filled) > 2 or labels_rounds
        if _is_summary(under) or paired.is_second_header(under):
            continue
        if has_corner(under) and not under.filled[0].is_figure:
            return False
        if (labels_rounds or (not index and _are_surnames(under, row))) and not has_figures(under):
            continue  # a second row of names, or a remark
        is_other_header = by_player.heads(under, below[index + 1 :], rules)
        return not has_scores and not is_other_header and _is_round_of(row, under, rules)
    return labels_rounds and is_wide and bool(below)


def is_plain(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row starts with Round, over a round's number, Total or the like.

    Then the rest of it is names, even if they are ``I`` and ``II``.
    """
    if row.filled[0].heading is not Heading.ROUND or len(row.filled) < 3 or not below:
        return False
    first = below[0].at(row.filled[0].column)
    is_of_players = row.filled[1].heading is Heading.PLAYER
    return not is_of_players and (first.points is not None or first.heading in _COUNTED)


def is_in_table(row: Row, header: Row) -> bool:
    """Whether a row has a label, or Total or the like, under a header's Round."""
    corner = column_headed(header, Heading.ROUND, Heading.CONTRACT)
    cell = row.at(corner) if corner is not None else None
    return cell is not None and (cell.label is not None or cell.heading in _COUNTED)


def names_in(row: Row) -> list[Cell]:
    """The first cells of a row that can be names."""
    return [cell for cell in row.filled[:SAMPLE] if cell.is_name and not cell.is_date]


def _are_surnames(row: Row, header: Row) -> bool:
    """Whether a row has another name under each name of the row above."""
    pairs = zip_longest(header.filled, row.filled, fillvalue=Cell(0, -1))
    return row.line == header.line + 1 and all(
        name.column == under.column
        and name.key != under.key
        and name.text.istitle()
        and name.is_name
        and under.is_name
        and not (name.heading or name.is_date)
        for name, under in pairs
    )


def _is_summary(row: Row) -> bool:
    return row.filled[0].heading in _PUSHING and has_figures(row)


def _is_round_of(header: Row, row: Row, rules: Rules) -> bool:
    names = names_in(header)
    if len(names) < 2:
        return False
    first = row.at(names[0].column)
    starts_with_a_name = first.is_name and not (first.is_known or first.is_figure)
    is_sentence = names[0].text[0].isupper() and any(name.text[0].islower() for name in names)
    if starts_with_a_name and is_sentence and not has_corner(header):
        return False  # "Friday, at home, with Nonna" is a title
    cells = [row.at(name.column) for name in names]
    fitting = sum(cell.fills_a_round or cell.is_blank or cell.is_worded_label for cell in cells)
    is_labelled = names_a_round(row.filled[0], rules) or row.filled[0].points == 1
    scores = sum(cell.fills_a_round for cell in row.filled[:SAMPLE])
    is_sure = any(cell.is_sure_score for cell in row.filled[:SAMPLE])
    return (
        fitting >= 2
        and 2 * fitting >= len(cells)
        and (is_labelled or (is_sure and (scores >= 2 or len(cells) == 2)))
    )


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table as it stands, once each row is under the right headings."""
    second = body[0] if body and paired.is_second_header(body[0]) else None
    rows = list(body[1:] if second else body)
    if not second and _lacks_corner(header, rows, rules):
        header = header.pushed()
    elif header.cells[0].is_name and not header.cells[0].heading:
        rows = _with_headings_in_front(header, rows)
        header, second = header.pushed(), second and second.pushed()
    width = max(len(row.cells) for row in (header, *rows))
    check_area(width, len(rows))
    columns = [Column(header.at(i), [row.at(i) for row in rows]) for i in range(width)]
    columns = paired.with_parts(columns, second, ledger)
    return Table(columns, [row.line for row in rows], [row.is_ruled for row in rows])


def _lacks_corner(header: Row, rows: Sequence[Row], rules: Rules) -> bool:
    """Whether the rows start with a label, for which the names above have left no room."""
    first = next((row for row in rows if has_figures(row) and not _is_summary(row)), None)
    if first is None or header.cells[0].heading or not header.cells[0].text:
        return False
    is_labelled = first.cells[0].points == 1 or names_a_round(first.cells[0], rules)
    last = max(cell.column for cell in header.filled if cell.heading not in WORDY)
    return is_labelled and first.at(last + 1).fills_a_round


def _with_headings_in_front(header: Row, rows: Sequence[Row]) -> list[Row]:
    """The rows with one more column, for a Total or Buys that pushes its row along or tops it."""
    width = header.filled[-1].column + 1
    moved, above = [], None
    for row in rows:
        first = row.cells[0]
        is_headed = first.heading in _PUSHING
        if above and (is_headed or not has_figures(row)):
            moved.append(above.pushed())
            above = None
        if is_headed and len(row.filled) == 1:
            above = row
        elif above:
            moved.append(row._replace(cells=[above.cells[0], *row.cells]))
            above = None
        else:
            is_pushed = is_headed and any(cell.text for cell in row.cells[width:])
            moved.append(row if is_pushed else row.pushed())
    return [*moved, above.pushed()] if above else moved
