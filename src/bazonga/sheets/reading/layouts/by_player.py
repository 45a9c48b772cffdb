"""A row for each player, under a row of rounds.

Player,Round 1,Round 2
Ann,0,24
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from bazonga._words.phrase import say
from bazonga.rules import Rules
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import (
    SAMPLE,
    Column,
    Layout,
    Table,
    check_area,
    column_headed,
    has_corner,
    names_a_round,
)
from bazonga.sheets.vocabulary import Heading
from bazonga.sheets.vocabulary.kinds import (
    CORNERS,
)
from bazonga.verdict import Code

_ABOUT_THE_ROUNDS = {Heading.CONTRACT, Heading.DEALER, Heading.DATE}
_AROUND_A_NAME = re.compile(r"^\d\d?[.)] (?=[^\W\d])|:$")  # as in "1. Ann:"


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row lists rounds, and a row below it has a name and that player's scores."""
    if not _lists_rounds(row, rules) or not (below := _of_players(below)):
        return False
    row = _with_a_corner(row, below[0])
    rounds = [index for index, cell in enumerate(row.cells) if cell.label][:SAMPLE]
    name = below[0].at(_name_column(row, below[0]))
    if not name.is_name:
        return False
    if column_headed(row, Heading.PLAYER) is None:
        are_names = all(row.cells[index].is_name for index in rounds)
        if are_names and name.label:
            return False  # players named I and V, over a round named I
        if len(rounds) == 1:
            return _is_one_round(row.cells[rounds[0]], [under.at(rounds[0]) for under in below])
    cells = [below[0].at(index) for index in rounds]
    words = sum(not (cell.fills_a_round or cell.is_blank) for cell in cells)
    return words < min(2, len(cells))


def _of_players(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.filled[0].heading not in _ABOUT_THE_ROUNDS]


def _with_a_corner(header: Row, first: Row) -> Row:
    lacks_one = header.cells[0].label and first.cells[0].is_name and not has_corner(header)
    return header.pushed() if lacks_one else header


def _lists_rounds(row: Row, rules: Rules) -> bool:
    cells = [cell for cell in row.filled[:SAMPLE] if not cell.heading]
    if cells and not cells[0].label and cells[0] is row.filled[0]:
        del cells[0]  # a title in the corner
    labels = [cell for cell in cells if cell.label]
    if 2 * len(labels) <= len(cells) or any(cell.points == 0 for cell in cells):
        return False
    if column_headed(row, Heading.PLAYER) is not None:
        return True
    numbers = sorted(cell.points or 0 for cell in labels if not names_a_round(cell, rules))
    if names_a_round(labels[0], rules):  # "R1,37,85" is a round, but "3+3,4" is two contracts
        sizes = {spec.sets for spec in rules.rounds} if labels[0].terms else set()
        return all((number,) in sizes for number in numbers)
    is_summary = row.filled[0].heading not in {None, *CORNERS}  # as "Buys,1,2,3" is
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return not is_summary and counts_up and (numbers[0] == 1 or has_corner(row))


def _is_one_round(label: Cell, scores: Sequence[Cell]) -> bool:
    """A lone label may be a title or an empty round, so someone must go out under it."""
    has_remark = label.label is not None and label.label.has_remark
    has_two = len(scores) > 1 and all(cell.fills_a_round for cell in scores[:2])
    has_out = label.says_blocked or any(cell.is_out for cell in scores)
    return has_two and has_out and not has_remark


def _name_column(header: Row, first: Row) -> int:
    named = column_headed(header, Heading.PLAYER)
    if named is not None:
        return named
    rounds = next((index for index, cell in enumerate(header.cells) if cell.label), 1)
    before = (index for index in range(rounds) if not header.cells[index].heading or rounds == 1)
    return next((index for index in before if first.at(index).is_name), max(rounds - 1, 0))


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, turned on its side."""
    first = next((row for row in _of_players(body) if row.filled[1:]), header)
    header = _with_a_corner(header, first)
    return turned(header, body, _name_column(header, first), ledger)


def turned(header: Row, body: Sequence[Row], names: int, ledger: Ledger) -> Table:
    """The table of some rows that each have a name in this column."""
    width = max(len(row.cells) for row in (header, *body))
    check_area(len(body), width)
    heads = {index: header.at(index) for index in range(width)}
    # Left of the names, a column without a heading numbers the rows.
    apart = {i for i, c in heads.items() if c.heading in CORNERS or (i < names and not c.text)}
    kept = [index for index in heads if index != names and index not in apart]
    ledger.use(heads[names])
    ledger.excuse(*(row.at(index) for index in apart - {names} for row in (header, *body)))

    is_labelled = any(heads[index].label for index in kept)
    corner = read_cell("Round" if is_labelled else "", header.line)
    columns = [Column(corner, [heads[index] for index in kept])]
    rounds = [index for index in kept if heads[index].label or not is_labelled]
    is_adjacent = True
    for row in body:
        name, scores = row.at(names), [row.at(index) for index in rounds]
        is_adjacent = is_adjacent and not row.follows_gap
        if row.is_ruled and not name.text and any(cell.is_figure for cell in scores):
            ledger.excuse(*row.filled)  # the sum of each round
        elif _is_a_column(name, scores, row, is_adjacent, ledger):
            head = read_cell(_AROUND_A_NAME.sub("", name.text), name.line, name.column)
            columns.append(Column(head, [row.at(index) for index in kept]))
            is_adjacent = True
        else:
            is_adjacent = False
    return Table(columns, [header.line] * len(kept), [False] * len(kept))


def _is_a_column(
    name: Cell, scores: Sequence[Cell], row: Row, is_adjacent: bool, ledger: Ledger
) -> bool:
    """A name with empty cells after it is a player who has no scores, or a short note."""
    if any(cell.fills_a_round for cell in scores) or (name.heading and len(row.filled) > 1):
        is_sentence = len(name.words) > 1 and not name.text.istitle() and not name.heading
        is_note = name.is_date or (is_sentence and not is_adjacent and len(row.filled) < 3)
        return not is_note or any(cell.is_out for cell in scores)
    may_be_name = len(row.cells) > 1 and name.text.istitle() and len(name.words) < 3
    may_be_name = may_be_name and not name.is_date and all(cell.is_blank for cell in scores)
    if may_be_name and not is_adjacent and row.follows_gap:
        sentence = say("{text:quoted} has no scores, and is read as a note.", text=name.text)
        ledger.warn(Code.DOUBTFUL_PLAYER, row.line, sentence)
    return may_be_name and is_adjacent


LAYOUT = Layout(table, heads)
