"""A row for each player: under a header of rounds, or as a list such as ``Ann: 0, 24``."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bazonga.errors import Code
from bazonga.rules.players import MAX_PLAYERS
from bazonga.sheets.cells import Cell, plain_text
from bazonga.sheets.reading.grid import Row, check_area
from bazonga.sheets.reading.layouts.headers import (
    GAME_TITLE,
    TITLE_WORD,
    aligned,
    as_round,
    column_headed,
    could_be_a_name,
    splits_of,
    without_remarks,
)
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import (
    MAY_HAVE_SLIPPED,
    Options,
    Table,
    TableRow,
    key_of,
    names_the_first_round,
)
from bazonga.sheets.vocabulary.kinds import BUYING, SUMS, UNUSED, Heading

_LOOK_AHEAD = 12  # lines by which a list is judged
_PLACE = re.compile(r"\d\d?(?:[.)°]|st|nd|rd|th)?")
_ABOUT_A_PLAYER = {Heading.NOTES, Heading.WHO_OR_WHERE, Heading.PLAYER, Heading.ROUND}

_LONGEST_PROSE = 200  # a typed line with more characters of unknown words is no header of rounds


class _Item(NamedTuple):
    """One line of a list."""

    name: Cell
    scores: list[Cell]
    ends: list[tuple[Cell, Cell]]  # each heading after the scores, with its number
    row: Row


def header(rows: Sequence[Row], index: int, options: Options) -> Row | None:
    """A row as a header of rounds, if it is one and players stand under it."""
    row = rows[index]
    below = rows[index + 1 : index + 4]
    if any(cell.is_out for cell in row.filled) or not any(map(_has_a_name_and_score, below)):
        return None
    if row.typed and any(len(cell.text) > _LONGEST_PROSE for cell in row.filled):
        return None
    widths = {len(without_remarks(other.cells)) for other in below}
    found = None
    for split in splits_of(row, options):
        split = split.with_cells(list(map(as_round, split.cells)), split.spans)
        if not _has_rounds(split, options):
            continue
        column = _name_column(split)
        names = (other.at(column or 0) for other in below if other.figures)
        if not any(name.is_name and not name.is_blank and not name.label for name in names):
            continue
        heads = [cell for cell in split.cells[1:] if cell.heading is not Heading.NOTES]
        if not row.typed or len(heads) + 1 + (column is None) in widths:
            return split
        found = found or (split if max(widths) > 2 else None)
    return found


def _has_a_name_and_score(row: Row) -> bool:
    return bool(row.figures) and any(c.is_name and c.points is None for c in row.filled[:4])


def _has_rounds(split: Row, options: Options) -> bool:
    """Whether a row has the labels of rounds, and no scores."""
    corner, *cells = split.filled
    labels = [cell for cell in split.filled if cell.label]
    if not (labels and cells) or any(cell.is_figure and not cell.label for cell in split.filled):
        return False
    words = [cell for cell in cells if cell.is_prose]
    if words and (corner.label or words[0].column < labels[0].column or len(labels) < 2):
        return False  # "Round 1 was close", "Round,Ann,Prima"
    if split.typed and len(labels) < 2:
        has_a_heading = any(cell.heading in {Heading.PLAYER, *SUMS} for cell in split.filled)
        if not has_a_heading or labels[0].text.islower():
            return False  # "Game 1", "nice one"
    numbers = [cell.label.number for cell in labels if cell.label and not cell.is_worded_label]
    is_counted = numbers == list(range(1, len(numbers) + 1)) or None in numbers
    if any(names_the_first_round(cell, options.rules) for cell in labels):
        return is_counted
    return not numbers and len(labels) > 1


def _name_column(header: Row) -> int | None:
    """The column of the names. A typed header may have no heading over them."""
    column = column_headed(header, Heading.PLAYER)
    if column is not None:
        return column
    first_label = next(column for column, cell in enumerate(header.cells) if cell.label)
    for column in reversed(range(first_label)):
        if header.cells[column].heading in {None, Heading.ROUND, Heading.BAZONGA, Heading.SCORE}:
            return column
    return 0 if first_label else None


def read(header: Row, body: Sequence[Row], options: Options) -> Table:
    """The table under a header of rounds."""
    check_area(len(body), len(body) * len(header.cells))
    table = Table(header.line, Ledger(options.ignored), is_new_game=True)
    names = _name_column(header)
    entries = {
        column: TableRow(label, {}, header.line)
        for column, label in enumerate(header.cells)
        if column != names and label.text and label.heading not in _ABOUT_A_PLAYER
    }
    for row in body:
        name = row.at(names or 0)
        if not _belongs(row, name):
            continue
        cells = _placed(row, header, names is None)
        if not name.heading and _may_have_slipped(cells, header):
            table.ledger.refuse(Code.MISSING_SCORE, row.line, MAY_HAVE_SLIPPED)
        column = table.add_column(name)
        for place, entry in entries.items():
            if place < len(cells):
                entry.cells[column] = cells[place]
        for place, head in enumerate(header.cells[: len(cells)]):
            if head.heading is Heading.ROUND or (head.is_blank and place < (names or 0)):
                table.ledger.excuse([cells[place]])  # it counts the players
    table.rows = [entry for entry in entries.values() if _is_a_row(entry)]
    table.may_be_summary = any(GAME_TITLE.match(plain_text(c.text)) for c in header.filled[1:])
    return table


def _belongs(row: Row, name: Cell) -> bool:
    """Whether a row under the header is a player's or has a heading, and is no note."""
    if name.is_blank or name.points is not None or len(row.cells) < 2:
        return False
    if row.typed:
        is_a_name = name.heading is not None or could_be_a_name(name, is_typed=True)
        return len(row.figures) > (0 if is_a_name else 1)
    return bool(row.figures or name.heading) or not any(c.is_prose for c in row.filled[1:])


def _is_a_row(entry: TableRow) -> bool:
    """Whether a column has a known heading, or numbers that need one."""
    label = entry.label
    return bool(label.label or label.heading) or any(c.is_figure for c in entry.cells.values())


def _placed(row: Row, header: Row, lacks_a_corner: bool) -> list[Cell]:
    """The cells of a player's row, each in the place of its heading."""
    cells = row.cells[lacks_a_corner:]
    if row.typed:
        cells = [cell for cell in cells if cell.heading not in SUMS or cell is row.cells[0]]
    if len(without_remarks(cells)) >= len(header.cells):
        return cells
    return aligned(cells, row, header) or cells


def _may_have_slipped(cells: Sequence[Cell], header: Row) -> bool:
    """Whether a player's total or buys may stand under a round, for want of a cell before them."""
    points = [cell.points for cell in cells if cell.points is not None]
    if not points:
        return False
    if any(head.heading in SUMS | BUYING for head in header.cells[len(cells) :]):
        return True
    pairs = zip(header.cells, cells, strict=False)
    lacks_a_total = any(head.heading in SUMS and cell.is_blank for head, cell in pairs)
    return lacks_a_total and any(0 < points[n] == sum(points[:n]) for n in range(2, len(points)))


def starts_a_list(rows: Sequence[Row], index: int, above: int | None, is_in_one: bool) -> bool:
    """Whether a list of players starts at a row.

    ``above`` is where the table above starts, and ``is_in_one`` says that it has players' rows.
    """
    if not _item(rows[index]):
        return False
    items = takewhile(bool, map(_item, rows[index : index + _LOOK_AHEAD]))
    run = [item for item in items if item]
    if len(run) < 2 or all(as_round(item.name).label for item in run):
        return False
    if above is None:
        return True
    previous = rows[index - 1]
    if not _is_a_title(previous):
        if previous.figures and not rows[index].follows_gap:
            return False
        if is_in_one and not _repeats_a_name(run, rows[above:index]):
            return False
    # One number each, and nobody out, is a list of the totals above.
    has_an_out = any(cell.is_out or cell.is_blank for item in run for cell in item.scores)
    return has_an_out or all(len(item.scores) > 1 for item in run)


def _repeats_a_name(items: Sequence[_Item], rows: Sequence[Row]) -> bool:
    keys = {key_of(item.name) for item in items}
    return any(key_of(cell) in keys for row in rows[:MAX_PLAYERS] for cell in row.filled[:2])


def _is_a_title(row: Row) -> bool:
    return len(row.figures) < 2 and bool(GAME_TITLE.search(plain_text(row.text)))


def _item(row: Row) -> _Item | None:
    """A row as a line of a list, if it is one: a name, scores, and perhaps a total or a remark."""
    cells = row.cells[row.filled[0].column :] if not row.typed else row.cells
    if len(cells) > 2 and _PLACE.fullmatch(cells[0].text) and cells[1].is_prose:
        cells = cells[1:]  # the number of a list
    name, *rest = cells
    if not rest or not could_be_a_name(name, bool(row.typed)):
        return None
    scores = list(takewhile(_may_be_a_score, rest))
    rest = rest[len(scores) :]
    ends = []
    while len(rest) > 1 and rest[0].heading in SUMS | BUYING and rest[1].is_figure:
        ends.append((rest[0], rest[1]))
        rest = rest[2:]
    count = sum(bool(cell.text) for cell in scores)
    if count == 1 and (name.heading in UNUSED or TITLE_WORD.search(plain_text(name.text))):
        return None  # "Game 3"
    return _Item(name, scores, ends, row) if count else None


def _may_be_a_score(cell: Cell) -> bool:
    return cell.is_blank or (cell.fills_a_round and not cell.is_worded_label)


def _count(scores: Sequence[Cell]) -> int:
    return sum(not cell.is_blank for cell in scores)


def read_list(rows: Sequence[Row], options: Options) -> Table:
    """The table of a list that has no header."""
    items = [item for row in rows if (item := _item(row))]
    if all(item.row.typed and item.scores[0].is_blank and item.scores[1:] for item in items):
        items = [item._replace(scores=item.scores[1:]) for item in items]  # "Ann - 0, 24"
    rounds = max(len(item.scores) for item in items)
    check_area(len(items), len(items) * rounds)
    # Among longer lines, a few words and one number are a title or a note.
    items = [item for item in items if len(item.scores) == rounds or _count(item.scores) != 1]
    line = items[0].row.line
    table = Table(line, Ledger(options.ignored), has_loose_names=bool(items[0].row.typed))
    table.rows = [TableRow(Cell(line, -1), {}, line) for _ in range(rounds)]
    ends: dict[Heading | None, TableRow] = {}
    for name, scores, numbers, row in items:
        column = table.add_column(name)
        table.ledger.excuse(row.cells[: name.column])
        for entry, cell in zip(table.rows, scores, strict=False):
            entry.cells[column] = cell
        for label, cell in numbers:
            table.ledger.use([label])
            ends.setdefault(label.heading, TableRow(label, {}, row.line)).cells[column] = cell
    table.rows += ends.values()
    return table
