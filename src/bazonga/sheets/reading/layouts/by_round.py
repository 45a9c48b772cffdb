"""A row for each round, under a row of names. This is the plain form.

Round,Ann,Ben
1,0,37
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile, zip_longest

from bazonga.rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.layouts import by_name, by_player, paired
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
    has_figures,
    names_a_round,
)
from bazonga.sheets.vocabulary import Heading, Word
from bazonga.sheets.vocabulary.kinds import (
    CORNERS,
    COUNTED,
    REMARKS,
)

_OVER_NAMES = {Heading.DEALER, Heading.WHO_OR_WHERE}
_STARTS_A_ROW = set(Heading) - CORNERS - {Heading.BLOCKED}


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row has names, and the first row of scores below it is a round of theirs."""
    if is_plain(row, below):
        return True
    sample = row.filled[:SAMPLE]
    has_scores = any(c.is_sure_score for c in sample) or sum(c.is_out for c in sample) > 1
    if len(sample) < 2 or (has_scores and sample[0].heading not in CORNERS - {Heading.GAME}):
        return False
    corner = column_headed(row, Heading.ROUND, Heading.CONTRACT, Heading.GAME, Heading.PLAYER)
    labels_rounds = column_headed(row, Heading.ROUND, Heading.CONTRACT) is not None
    is_wide = len(sample) > 2 or (labels_rounds and bool(names_in(row)))
    for index, under in enumerate(below):
        if corner is not None and under.at(corner).label and not under.at(corner).is_name:
            return is_wide  # "Game,Ann,Ben" over "1,0,37"
        if _is_summary(under) or paired.is_second_header(under):
            continue
        if has_corner(under) and not under.filled[0].is_figure:
            return False  # the true header is below
        if not has_figures(under) and (labels_rounds or _are_surnames(under, row)):
            continue  # a second row of names, or a remark
        if has_scores or by_player.heads(under, below[index + 1 :], rules):
            return False
        return _is_round_of(row, under, rules) and not _is_a_title(row, below[index:])
    return labels_rounds and is_wide  # a template without any scores


def _is_a_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether the rows below are a name and scores each, so that this row only seems a header."""
    rows = list(takewhile(by_name.has_a_name_and_scores, below))
    if len(rows) < 2 or rows[0].filled[0].is_out or rows[1].filled[0].is_worded_label:
        return False
    first, names = rows[0].filled[0], names_in(row)
    if row.at(first.column).heading in _OVER_NAMES or first.column > names[0].column:
        return False
    if f"{first.text}:" in rows[0].typed or first.text.endswith(":"):
        return True  # "Ann: 0, 24"
    # Exactly one player goes out in a round, which may show the way that the rounds run.
    outs = [[cell.is_out for cell in each.filled[1:]] for each in rows]
    run_down = all(sum(each) == 1 for each in outs)
    run_across = all(sum(each) == 1 for each in zip(*outs, strict=False))
    is_sentence = row.filled[0].text[0].isupper() and any(n.text[0].islower() for n in names)
    if first.key in {name.key for name in names} and not is_sentence:
        return False  # the first column names a player for each round, as one of dealers does
    if run_down != run_across:
        return run_across
    return is_sentence or row.typed.strip() == row.text  # one phrase, with single spaces


def is_plain(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row starts with Round, over a round's number, Total or the like.

    Then the rest of it is names, even if they are ``I`` and ``II``.
    """
    if row.filled[0].heading is not Heading.ROUND or len(row.filled) < 3 or not below:
        return False
    first = below[0].at(row.filled[0].column)
    is_of_players = row.filled[1].heading is Heading.PLAYER
    return not is_of_players and (first.points is not None or first.heading in COUNTED)


def is_in_table(row: Row, header: Row) -> bool:
    """Whether a row has a label, or Total or the like, under a header's Round."""
    corner = column_headed(header, Heading.ROUND, Heading.CONTRACT)
    cell = row.at(corner) if corner is not None else None
    return cell is not None and (cell.label is not None or cell.heading in COUNTED)


def starts_afresh(row: Row, above: Row, below: Row, header: Row) -> bool:
    """Whether names below a header are a new header, and not a remark such as ``Pizza, more``."""
    names = names_in(row)
    if any(not c.heading and (c.is_out or Word.ABSENT in c.says) for c in row.filled):
        return False  # a round in which every score is a word
    if len(names) < sum(cell.fills_a_round for cell in below.filled[: len(row.cells) + 3]) - 2:
        return False
    if len({name.key for name in names} & {cell.key for cell in header.filled}) > 1:
        return True
    is_apart = row.follows_gap or len(above.filled) == 1 or above.filled[0].heading is Heading.TOTAL
    is_first = below.filled[0].label is not None and below.filled[0].label.number == 1
    return (is_apart or is_first) and not any(name.text[0].islower() for name in names)


def bare_header(rows: Sequence[Row]) -> list[int]:
    """The place of the header, if there is one, on a sheet that has no rounds yet."""
    return [
        index
        for index, row in enumerate(rows)
        if column_headed(row, Heading.ROUND, Heading.CONTRACT) is not None and names_in(row)[1:]
    ][-1:]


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
    return row.filled[0].heading in _STARTS_A_ROW and has_figures(row)


def _is_round_of(header: Row, row: Row, rules: Rules) -> bool:
    names = names_in(header)
    if len(names) < 2:
        return False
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
    corner = header.cells[0]
    if first is None or corner.heading or not corner.text:
        return False
    is_labelled = first.cells[0].points == 1 or names_a_round(first.cells[0], rules)
    last = max(cell.column for cell in header.filled if cell.heading not in REMARKS)
    rounds = [row for row in rows if row.cells[0].label and has_figures(row)]
    are_longer = len(rounds) > 1 and all(row.at(len(header.cells)).text for row in rounds)
    return is_labelled and (first.at(last + 1).fills_a_round or are_longer)


def _with_headings_in_front(header: Row, rows: Sequence[Row]) -> list[Row]:
    """The rows with one more column, for a Total or Buys that pushes its row along or tops it."""
    width = header.filled[-1].column + 1
    first_round = next((row for row in rows if row.cells[0].is_sure_score), header)
    scores = [
        cell.column + 1
        for cell in first_round.filled
        if cell.points is not None and not header.at(cell.column).heading
    ]
    moved, above = [], None
    for row in rows:
        first = row.cells[0]
        is_headed = first.heading in _STARTS_A_ROW
        if above and (is_headed or not has_figures(row)):
            moved.append(above.pushed())
            above = None
        if is_headed and len(row.filled) == 1:
            above = row
        elif above:
            moved.append(row._replace(cells=[above.cells[0], *row.cells]))
            above = None
        else:
            numbers = [cell.column for cell in row.filled if cell.points is not None]
            is_pushed = is_headed and (row.filled[-1].column >= width or numbers == scores)
            moved.append(row if is_pushed else row.pushed())
    return [*moved, above.pushed()] if above else moved


LAYOUT = Layout(table, heads, has_rounds_down=True, has_names_across=True)
