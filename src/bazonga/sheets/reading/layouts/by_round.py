"""A row for each round, under a row of names. This is the plain form.

Round,Ann,Ben
1,0,37
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.layouts import by_player, paired
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import SAMPLE, Row
from bazonga.sheets.reading.table import Column, Layout, Table, check_area, names_a_round
from bazonga.sheets.vocabulary import CORNERS, COUNTED, REMARKS, TITLES, Heading

_STARTS_A_ROW = set(Heading) - CORNERS - {Heading.BLOCKED}
_OVER_WORDS = {Heading.DEALER, Heading.NOTES, Heading.WHO_OR_WHERE}
_ON_TOP = COUNTED | {Heading.DERIVED, Heading.NO_SCORE}  # alone on the line above their numbers


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row has names, and the first row of scores below it is a round of theirs."""
    sample = row.filled[:SAMPLE]
    has_scores = any(c.is_sure_score for c in sample) or sum(c.is_out for c in sample) > 1
    if has_scores and sample[0].heading not in CORNERS - {Heading.GAME}:
        return False
    corner = row.column_headed(Heading.ROUND, Heading.CONTRACT, Heading.GAME, Heading.PLAYER)
    labels_rounds = row.column_headed(Heading.ROUND, Heading.CONTRACT) is not None
    is_wide = len(sample) > 2 or (labels_rounds and bool(names_in(row)))
    for index, under in enumerate(below):
        label = under.filled[0] if corner is None else under.at(corner)
        if corner is not None and label.label and not (label.is_name or label.has_remark):
            return is_wide  # "Game,Ann,Ben" over "1,0,37"
        if _is_summary(under) or paired.is_second_header(under):
            continue
        if under.has_corner:
            return False  # the true header is below
        if not under.has_figures and (labels_rounds or _are_surnames(under, row)):
            continue  # a second row of names, or a remark
        if by_player.heads(under, below[index + 1 :], rules):
            return False
        return _is_round_of(row, under, rules) and not _is_a_title(row, below[index:])
    return labels_rounds and bool(names_in(row))  # a template without any scores


def _is_a_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether the rows below are a name and scores each, so that this row only seems a header."""
    rows = list(takewhile(by_player.has_a_name_and_scores, below))
    if len(rows) < 2 or rows[0].filled[0].is_out or rows[1].filled[0].is_worded_label:
        return False
    first = rows[0].filled[0]
    is_one_round = first.label and rows[1].filled[0].heading in COUNTED  # over its buys or total
    if is_one_round or row.at(first.column).heading in _OVER_WORDS:
        return False
    if first.text.removesuffix(":") + ":" in rows[0].typed:
        return True  # "Ann: 0, 24"
    # Exactly one player goes out in a round, which may show the way that the rounds run.
    outs = [[cell.is_out for cell in each.filled[1:]] for each in rows]
    run_down = all(sum(each) == 1 for each in outs)
    run_across = all(sum(each) == 1 for each in zip(*outs, strict=False))
    if run_down != run_across:
        return run_across
    is_sentence = row.text[0].isupper() and any(cell.text[0].islower() for cell in row.filled)
    return is_sentence or row.typed.strip() == row.text


def is_plain(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row starts with Round, over a round's number, Total or the like.

    Then the rest of it is names, even if they are ``I`` and ``II``.
    """
    if row.filled[0].heading is not Heading.ROUND or not below:
        return False
    first, beside = below[0].at(row.filled[0].column), row.at(row.filled[0].column + 1)
    is_of_players = beside.is_blank or beside.heading in {Heading.PLAYER, Heading.ROUND}
    is_a_label = first.label is not None and not first.is_name
    return not is_of_players and (is_a_label or first.heading in COUNTED)


def starts_afresh(above: Row, row: Row, below: Row, header: Row) -> bool:
    """Whether names below a header are a new header, and not a remark such as ``Pizza, more``."""
    names = names_in(row)
    if len(names) < sum(cell.fills_a_round for cell in below.filled[:SAMPLE]) - 2:
        return False
    if any(cell.is_out and not cell.heading for cell in row.filled):
        return False  # a round in which every score is a word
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
        if row.column_headed(Heading.ROUND, Heading.CONTRACT) is not None and names_in(row)[1:]
    ][-1:]


def names_in(row: Row) -> list[Cell]:
    """The first cells of a row that can be names."""
    return [cell for cell in row.filled[:SAMPLE] if cell.is_name and not cell.is_date]


def _are_surnames(row: Row, header: Row) -> bool:
    """Whether a row has another name under each name of the row above."""
    columns = [[cell.column for cell in each.filled] for each in (row, header)]
    are_names = all(c.text.istitle() and not (c.is_known or c.words[1:]) for c in header.filled)
    is_under = row.line == header.line + 1 and columns[0] == columns[1]
    return is_under and are_names and row.filled[0].key != header.filled[0].key


def _is_summary(row: Row) -> bool:
    return row.filled[0].heading in _STARTS_A_ROW and row.has_figures


def _is_round_of(header: Row, row: Row, rules: Rules) -> bool:
    cells = [row.at(name.column) for name in names_in(header)]
    fitting = sum(cell.fills_a_round or cell.is_blank or cell.is_worded_label for cell in cells)
    is_labelled = names_a_round(row.filled[0], rules) or row.filled[0].points == 1
    scores = sum(cell.fills_a_round for cell in row.filled[:SAMPLE])
    has_scores = scores > 1 or (scores == 1 and len(cells) == 2)  # a blank may be going out
    return fitting > 1 and (is_labelled or has_scores)


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table as it stands, once each row is under the right headings."""
    second = body[0] if body and paired.is_second_header(body[0]) else None
    rows = list(body[1:] if second else body)
    if not second and _lacks_corner(header, rows, rules):
        header = header.pushed()
    elif header.cells[0].is_name and header.cells[0].heading not in CORNERS | TITLES:
        rows = _with_headings_in_front(header, rows)
        header, second = header.pushed(), second and second.pushed()
    width = max(len(row.cells) for row in (header, *rows))
    check_area(width, len(rows))
    columns = [Column(header.at(i), [row.at(i) for row in rows]) for i in range(width)]
    columns = paired.with_parts(columns, second, ledger)
    return Table(columns, [row.line for row in rows], [row.is_ruled for row in rows])


def _lacks_corner(header: Row, rows: Sequence[Row], rules: Rules) -> bool:
    """Whether the rows start with a label, for which the names above have left no room."""
    rounds = [row for row in rows if row.has_figures and not _is_summary(row)]
    corner = header.cells[0]
    if not rounds or corner.heading in TITLES or not corner.is_name:
        return False
    first = rounds[0]
    is_labelled = first.cells[0].points == 1 or names_a_round(first.cells[0], rules)
    last = max(cell.column for cell in header.filled if cell.heading not in REMARKS)
    are_longer = len(rounds) > 1 and all(row.at(len(header.cells)).text for row in rounds[:2])
    return is_labelled and (first.at(last + 1).fills_a_round or are_longer)


def _with_headings_in_front(header: Row, rows: Sequence[Row]) -> list[Row]:
    """The rows with one more column, for a Total or Buys that pushes its row along or tops it."""
    first = next((row for row in rows if row.has_figures), header)
    scores = [c.column for c in header.filled if c.is_name and first.at(c.column).is_known]
    moved: list[Row] = []
    for above, row in pairwise([header, *rows]):
        numbers = [cell.column - 1 for cell in row.filled[1:] if cell.points is not None]
        if len(above.filled) == 1 and above.cells[0].heading in _ON_TOP and row.cells[0].is_figure:
            moved[-1] = row._replace(cells=[above.cells[0], *row.cells])
        elif row.cells[0].heading not in _STARTS_A_ROW:
            moved.append(row.pushed())
        else:
            is_pushed = row.filled[-1].column > header.filled[-1].column or numbers == scores
            moved.append(row if is_pushed else row.pushed())
    return moved


LAYOUT = Layout(table, heads, has_rounds_down=True, has_names_across=True)
