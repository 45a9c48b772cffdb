"""Say what each column of the table is."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.names import key_of, read_name
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.who_plays import Evidence, choose_players
from bazonga.sheets.reading.sources.grid import SAMPLE
from bazonga.sheets.reading.table import Column, Table, names_a_round
from bazonga.sheets.vocabulary import ADDED, BUYING, CORNERS, COUNTED, REMARKS, TITLES, Heading

_ANYWHERE = {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT}  # as the heading of a row


class ColumnRoles(NamedTuple):
    """The columns of a table, by what they are, and the heading of each row that has one."""

    names: list[str]  # of the players, even if one comes twice
    players: dict[str, Column]
    parts: list[tuple[str, Heading | None, Column]]  # beside a player's scores
    others: list[tuple[Heading | None, Column]]
    rounds: Column | None
    row_headings: list[Cell | None]
    unproven: list[str]  # the players of whom nothing shows for certain that they are players


def name_columns(
    table: Table, rules: Rules, wanted: Collection[str] | None, ledger: Ledger
) -> ColumnRoles:
    """Tell the players from the rest. ``wanted`` has the keys of their names, if they are given."""
    index = round_column(table, rules)
    rounds = None if index is None else table.columns[index]
    headings = [_row_heading(table, row, rounds) for row in range(len(table.lines))]
    evidence = Evidence(
        _rows_of_rounds(table, headings, rounds), _summaries(table, headings), rules
    )

    # The layout took "Chi" for a name, so as not to be misled. Here its promise is tested.
    columns = [
        column._replace(head=head) if head.heading in CORNERS else column
        for column in table.columns
        if column is not rounds and not column.part
        for head in [read_cell(column.head.text, *column.head[:2])]
    ]
    candidates = [column for column in columns if _is_candidate(column, wanted, rules)]
    chosen, unproven = choose_players(columns, candidates, evidence, wanted, ledger)
    playing = set(map(id, chosen))
    others = [column for column in columns if id(column) not in playing]

    names = {column.head.key: read_name(column.head.text) for column in chosen}
    parts = [column for column in table.columns if column.part and column.part[0] in names]
    ledger.use(*(column.head for column in (*chosen, *parts)), *([rounds.head] if rounds else []))
    for column in others:
        is_index = column is table.columns[0] and rounds is not None and bool(rounds.head.text)
        _account_for(column, evidence, wanted is not None, is_index, ledger)
    return ColumnRoles(
        names=[read_name(column.head.text) for column in chosen],
        players={names[column.head.key]: column for column in chosen},
        parts=[(names[each.part[0]], each.part[1], each) for each in parts if each.part],
        others=[(_heading_of(column, rules), column) for column in others],
        rounds=rounds,
        row_headings=headings,
        unproven=[names[column.head.key] for column in unproven],
    )


def _heading_of(column: Column, rules: Rules) -> Heading | None:
    """A column of contracts needs no heading."""
    if column.head.heading or not holds_labels(column, rules):
        return column.head.heading
    return Heading.CONTRACT if any(names_a_round(cell, rules) for cell in column.cells) else None


def _is_candidate(column: Column, wanted: Collection[str] | None, rules: Rules) -> bool:
    head = column.head
    if column.standing or key_of(head) in (wanted or ()):
        return True
    # In a header, even a number is someone's name.
    return head.is_name if head.heading else not (head.is_blank or _heading_of(column, rules))


def _row_heading(table: Table, row: int, rounds: Column | None) -> Cell | None:
    """The cell that says what a row holds, if that is not a round."""
    if rounds and rounds.cells[row].label:
        return None
    filled = [(column, column.cells[row]) for column in table.columns if column.cells[row].text]
    for column, cell in filled:
        if cell.heading in CORNERS or cell.heading in {None, Heading.BLOCKED}:
            continue
        # Among the notes, "start" and "penalty" are only remarks.
        leads = cell is filled[0][1] and (column.head.heading not in REMARKS or not cell.is_name)
        if column is rounds or (leads and not cell.fills_a_round) or cell.heading in _ANYWHERE:
            return cell
    return None


def _rows_of_rounds(
    table: Table, headings: Sequence[Cell | None], rounds: Column | None
) -> list[int]:
    """The rows that look like rounds, for as long as it is not known who plays."""
    columns = (column for column in table.columns if column is not rounds)
    scores = [each for each in columns if each.head.is_name or each.head.heading not in REMARKS]
    found = []
    for row, heading in enumerate(headings):
        is_labelled = rounds is None or rounds.cells[row].label is not None
        cells = (column.cells[row] for column in scores)
        filled = sum(cell.fills_a_round or (cell.is_blank and bool(cell.text)) for cell in cells)
        if not heading and is_labelled and filled > (rounds is None):
            found.append(row)
    return found


def _summaries(table: Table, headings: Sequence[Cell | None]) -> Mapping[Heading, int]:
    """The last row under each heading, unless its numbers are not under the names."""
    # A row that skips the Dealer column has its first number there.
    remarks = [column for column in table.columns if column.head.heading in REMARKS]
    last = [column for column in table.columns if column.head.is_name][-1:]
    found = {}
    for row, cell in enumerate(headings):
        is_whole = all(column.cells[row].column >= 0 for column in last)
        ends_early = any(column.cells[row].is_blank for column in last)
        is_shifted = ends_early and any(column.cells[row].points for column in remarks)
        if cell and cell.heading and not is_shifted and (is_whole or cell.heading is Heading.TOTAL):
            found[cell.heading] = row
    return found


def _account_for(
    column: Column, evidence: Evidence, are_given: bool, is_index: bool, ledger: Ledger
) -> None:
    """Report what is lost with a column that is no player's."""
    head, cells = column.head, evidence.cells(column)
    figures = [cell for cell in cells if cell.is_figure and not cell.is_unsaved]
    if head.heading in BUYING | ADDED and any(not (c.is_blank or c.points == 0) for c in cells):
        sentence = say("the points under {text:quoted} are not counted. Put them in a row.")
        if head.heading in BUYING:
            sentence = say("the buys under {text:quoted} are not read. Put them in a Buys row.")
        ledger.warn(Code.NOT_COUNTED, head.line, sentence.given(text=head.text))
    elif head.is_blank and not is_index and not _heading_of(column, evidence.rules):
        if are_given and len(figures) == len(cells):
            ledger.excuse(*column.cells)
            return
        for cell in figures:
            sentence = say("the score {text:quoted} has no player's name to go with it.")
            ledger.refuse(Code.STRAY_SCORE, cell.line, sentence.given(text=cell.text))
        ledger.excuse(*figures)
        return
    if head.heading in REMARKS - {Heading.NOTES}:
        ledger.use(head)
    # In a table without any rounds, the figures may be the scores that were not found.
    passed = (c for c in column.cells if c.is_date or (c.is_figure and evidence.rounds))
    ledger.excuse(head, *passed)


def round_column(table: Table, rules: Rules) -> int | None:
    """Of the columns that could label the rounds, the one that tells most of them apart."""
    columns = {i: each for i, each in enumerate(table.columns) if not (each.part or each.standing)}
    headings = {i: each.head.heading for i, each in columns.items() if not each.head.is_name}
    worth = {}
    for index, column in columns.items():
        is_headed = headings.get(index) is Heading.ROUND
        may_label = headings.get(index) in {Heading.CONTRACT, Heading.PLAYER}
        may_label |= Heading.ROUND not in headings.values() and holds_labels(column, rules)
        if is_headed or (may_label and not _is_loose(column, rules)):
            cells = zip(column.cells, table.columns[0].cells, strict=True)
            labels = {cell.label for cell, first in cells if first.heading not in COUNTED}
            worth[index] = len(labels - {None}), is_headed
    return max((i for i in worth if any(worth[i])), key=worth.__getitem__, default=None)


def _is_loose(column: Column, rules: Rules) -> bool:
    """Whether contracts are in a table's own words, of which only some are known, as ``tris``."""
    cells = [cell for cell in column.cells if cell.text and not cell.heading]
    contracts = {spec.sets for spec in rules.rounds}
    fit = [cell.label and cell.label.sets in {None, *contracts} for cell in cells]
    return all(cell.is_name for cell in cells) and not all(fit[: len(rules.rounds)])


def holds_labels(column: Column, rules: Rules) -> bool:
    """Whether a column holds labels, going by its cells and not only by its heading."""
    head = column.head
    if head.heading not in {None, *CORNERS, *TITLES}:
        return False
    cells = [cell for cell in column.cells if cell.label or cell.is_figure]
    if any(cell.points == 0 for cell in cells):
        return False
    numbers = [cell.label.number for cell in cells if cell.label and cell.label.number]
    if head.heading is Heading.GAME:  # which may be the same all the way down
        return len(set(numbers)) == len(numbers) > 1 or numbers == [1] == [len(cells)]
    sample = cells[:SAMPLE]
    worded = sum(names_a_round(cell, rules) for cell in sample)
    if head.is_blank or head.heading in CORNERS:
        return bool(worded) or 1 in numbers
    counts_up = {1, 2} <= set(numbers) <= set(range(len(cells) + 1))
    # One cell is enough only if it cannot be a score or a name, as "Round 1" cannot.
    is_enough = len(cells) > 1 or any(
        cell.is_worded_label and not (cell.is_name and cell.text.isalpha()) for cell in cells
    )
    is_mostly_worded = 2 * worded + bool(sample and sample[0].terms) > len(sample)  # as 3+3, 4
    return counts_up or (is_enough and is_mostly_worded)
