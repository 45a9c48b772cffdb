"""The plain form: the names stand across the top, and there is a row for each round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts.headers import aligned, as_round, without_remarks
from bazonga.sheets.reading.layouts.round_header import (
    CORNERS,
    OVER_WORDS,
    has_corner,
    has_scores,
    is_corner,
    is_subheader,
    starts_with_a_label,
)
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import (
    ROW_HEADINGS,
    Options,
    Table,
    TableRow,
    key_of,
    names_the_first_round,
    owner_in,
)
from bazonga.sheets.vocabulary.kinds import BUYING, PARTS, SUMMARIES, SUMS, Heading, Word


def read(header: Row, body: Sequence[Row], options: Options) -> Table:
    """The table under a header of names."""
    table = Table(header.line, Ledger(options.ignored))
    subheads = body[0] if body and is_subheader(body[0]) else None
    if subheads:
        table.ledger.use(subheads.filled)
        body = body[1:]
    rounds = [row for row in body[:20] if has_scores(row) and not _has_a_heading(row)]
    is_led = bool(rounds) and _lacks_a_corner(header, rounds[0], options)
    labels = None if is_led else _label_column(header, rounds, options)
    for head, part in _columns(header, subheads, rounds, labels):
        table.add_column(head, part)
    if labels is not None:
        table.heads[labels] = Cell(header.line, labels, is_blank=False, heading=Heading.ROUND)

    for row in body:
        entry = _read_row(row, table, header, labels, is_led)
        if entry is None:
            continue
        above = table.rows[-1] if table.rows else None
        if above and entry.label.is_blank and not above.cells and labels is None:
            entry.label = table.rows.pop().label  # it stands on a line above its numbers
        table.rows.append(entry)
    table.is_new_game = is_led or labels is not None
    is_of_games = header.filled[0].heading in {Heading.GAME, Heading.DATE}
    table.may_be_summary = is_of_games and not has_corner(header)
    return table


def _has_a_heading(row: Row) -> bool:
    return row.filled[0].heading in ROW_HEADINGS


def _lacks_a_corner(header: Row, first: Row, options: Options) -> bool:
    """Whether each row starts with a label, but the header with a name."""
    corner = header.cells[0]
    if corner.is_blank or has_corner(header) or not starts_with_a_label(first, options):
        return False
    is_wider = len(without_remarks(first.cells)) > len(header.cells)
    return is_wider or (bool(header.typed) and not is_corner(corner))


def _label_column(header: Row, rounds: Sequence[Row], options: Options) -> int | None:
    """The column that names the rounds, if there is one."""
    for kind in sorted(CORNERS):
        for column, head in enumerate(header.cells):
            # A word such as Mani may be a player's name too.
            if head.heading is kind and not any(row.at(column).is_out for row in rounds[:6]):
                return column
    for column, head in enumerate(header.cells if rounds else ()):
        cells = [as_round(row.at(column)) for row in rounds[:2]]
        is_constant = len(cells) > 1 and cells[0].text == cells[1].text
        if head.is_sure_name or head.heading in OVER_WORDS or is_constant:
            continue
        if cells[0].is_worded_label or names_the_first_round(cells[0], options.rules):
            return column
        if head.is_prose:
            break
    return None


def _columns(
    header: Row, subheads: Row | None, rounds: Sequence[Row], labels: int | None
) -> list[tuple[Cell, tuple[int, Heading] | None]]:
    """The head of each column, and for one beside a player's scores, whose it is and what."""
    width = max(len(header.cells), len(subheads.cells) if subheads else 0)
    heads = [header.at(column) for column in range(width + 1)]
    owned = {column: found for column, head in enumerate(heads) if (found := owner_in(head))}
    scores = {column: name for column, (name, kind) in owned.items() if kind is Heading.SCORE}
    if len(scores) > 1:
        heads = [scores.get(column, head) for column, head in enumerate(heads)]
    names = {
        key_of(head): column
        for column, head in enumerate(heads)
        if head.is_name and not head.heading and column != labels
    }
    has_unnamed_totals = len(names) > 1 and all(
        heads[column + 1].is_blank and any(row.at(column + 1).is_figure for row in rounds)
        for column in names.values()
    )
    repeated = Counter(head.heading for head in heads)

    columns = []
    owner = None
    for column, head in enumerate(heads if has_unnamed_totals else heads[:-1]):
        kind = head.heading if repeated[head.heading] > 1 else None
        if head.is_blank and subheads:
            kind = subheads.at(column).heading
        elif head.is_blank and has_unnamed_totals and owner == column - 1:
            kind = Heading.TOTAL
        elif names.get(key_of(head)) == column:
            owner = column
        part = (owner, kind) if owner is not None and kind in PARTS else None
        if column in owned and names.get(owned[column][0].key, width) < column:
            part = (names[owned[column][0].key], owned[column][1])
        columns.append((head, part))
    return columns


def _read_row(
    row: Row, table: Table, header: Row, labels: int | None, is_led: bool
) -> TableRow | None:
    """A row as part of the table, unless it is a note.

    Its label is in the column ``labels``, or with ``is_led`` in front of all the columns.
    """
    if not _belongs(row, header):
        return None
    cells = row.cells
    first = as_round(cells[0])
    label = Cell(row.line, -1)
    is_a_word = first.is_worded_label or first.heading in ROW_HEADINGS
    is_under_a_name = labels is None and header.cells[0].is_name and not header.cells[0].heading
    if (is_a_word and is_under_a_name) or (is_led and (is_a_word or first.label or not row.typed)):
        label = first
        cells = cells[1:]
    placed = _placed(cells, row, table, header)
    if placed is None:
        return None
    if labels is not None and labels in placed:
        label = as_round(placed.pop(labels))
    if label.is_blank:
        label = _take_heading(placed, table) or label
    notes = [placed.pop(column) for column in list(placed) if column >= len(table.heads)]
    if label.is_blank and notes and notes[0].heading in SUMS:
        label = notes.pop(0)
    is_short = len(cells) < len(header.cells)
    return TableRow(label, placed, row.line, row.is_ruled, notes, is_short)


def _belongs(row: Row, header: Row) -> bool:
    """Whether a row is one of the table's, and no note."""
    first, *rest = row.filled
    others = sum(cell.fills_a_round or cell.is_blank for cell in rest)
    is_lone = not rest
    if others > 1:
        first = as_round(first)
    elif Word.CARD in first.says:
        return False  # "Two,20" is the value of a card
    if row.typed and first.is_figure and rest and rest[0].is_prose and not others:
        return False  # "+10 for Ben"
    if first.label:
        return others > 0 or (not first.label.has_remark and (is_lone or not row.typed))
    if first.fills_a_round or first.is_blank or first.is_date:
        return bool(row.figures)
    if first.heading in ROW_HEADINGS:
        return others > 0 or is_lone or not row.typed or first.heading in BUYING
    if header.at(first.column).heading not in {None, *CORNERS}:  # such as a dealer's name
        return others > 1 or not row.typed
    return others > 1 and not row.typed and not first.heading


def _placed(cells: list[Cell], row: Row, table: Table, header: Row) -> dict[int, Cell] | None:
    """Each cell by its column. It is ``None`` for a short row whose numbers could be anyone's."""
    width = len(header.cells)
    core = without_remarks(cells)
    if row.typed and len(core) > width:
        cells = _without_asides(cells, row)
    if len(core if row.typed else cells) >= width:
        return dict(enumerate(cells))
    if lined_up := aligned(cells, row, header):
        extra = [cell for cell in cells if cell not in lined_up]
        return dict(enumerate(lined_up + extra))
    if row.cells[0].heading not in SUMMARIES or not row.filled[1:]:
        return dict(enumerate(cells))
    # A short row of totals may skip the columns that are no player's.
    names = [column for column, head in enumerate(table.heads) if head.is_prose]
    numbers = [cell for cell in row.cells[1:] if not row.typed or not cell.text.islower()]
    if len(numbers) == len(names):
        label = {0: cells[0]} if cells[0] is row.cells[0] else {}
        return dict(zip(names, numbers, strict=True)) | label
    return None if row.typed or len(numbers) == 1 else dict(enumerate(cells))


def _without_asides(cells: list[Cell], row: Row) -> list[Cell]:
    """Move what stands between the label and the scores, as in ``1 (Ann) - 0 37``, to the end."""
    start = int(cells[0] is row.cells[0])
    end = start
    while end < len(cells) and (not cells[end].fills_a_round or cells[end].is_worded_label):
        end += 1
    return cells[:start] + cells[end:] + cells[start:end]


def _take_heading(placed: dict[int, Cell], table: Table) -> Cell | None:
    """Take out a heading such as Total that stands under Contract, Dealer or the like."""
    for column, cell in placed.items():
        if cell.heading in ROW_HEADINGS and column < len(table.heads):
            head = table.heads[column]
            is_first = all(other.is_blank for before, other in placed.items() if before < column)
            if is_first and head.heading is not Heading.NOTES and not head.is_prose:
                return placed.pop(column)
    return None
