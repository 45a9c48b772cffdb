"""Which rows of a table are the rounds that were played, and which round each of them is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from bazonga._words.phrase import say, say_counted
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import DASHES, Cell
from bazonga.sheets.labels import describes
from bazonga.sheets.reading.ledger import MAX_FAULTS, Ledger
from bazonga.sheets.reading.table import Table, TableRow
from bazonga.sheets.vocabulary.kinds import Heading, Word


def number_rounds(
    table: Table, players: Mapping[int, str], rules: Rules
) -> tuple[dict[int, TableRow], TableRow | None]:
    """The rounds that were played, in order, and any empty row for the round in play."""
    ledger = table.ledger
    _label_totals(table, players)
    rows = table.rounds
    is_labelled = any(not row.label.is_blank for row in rows)
    has_contracts = any(row.label.label and row.label.label.number is None for row in rows)
    if is_labelled:
        rows = [row for row in rows if row.label.text or _is_played(row, players)]
    in_order = zip(rows, rules.rounds, strict=False)
    is_by_contract = all(describes(row.label.text, spec) for row, spec in in_order)

    last = max((n for n, row in enumerate(rows, 1) if _is_played(row, players)), default=0)
    played: dict[int, TableRow] = {}
    empty: dict[int, TableRow] = {}
    for position, row in enumerate(rows, 1):
        if len(ledger.faults) >= MAX_FAULTS:
            break
        # Zeros for everyone are a round to come only if no round is played after them.
        has_zeros = position < last and any(row.at(column).is_out for column in players)
        if not (has_zeros or _is_played(row, players)):
            empty[position] = row
            ledger.excuse(row.at(column) for column in (*players, *table.parts))
            if _is_next(row.label, position, rules):
                ledger.excuse([row.label])
            continue
        if not _has_a_remark(row.label):
            ledger.use([row.label])
        number: int | None = position
        if is_labelled and not is_by_contract:
            number = _number_of(row, played, has_contracts, rules, ledger)
        if number is None or not _is_free(number, row, played, rules, ledger):
            ledger.excuse([row.label, *row.cells.values()])
        else:
            played[number] = row
    _check_gaps(played, ledger)
    return dict(sorted(played.items())), empty.get(len(played) + 1)


def _is_next(cell: Cell, position: int, rules: Rules) -> bool:
    """Whether a cell over no scores labels a round to come, and is no stray number."""
    if cell.is_worded_label or (cell.label and cell.label.number == position):
        return True
    return position <= len(rules.rounds) and describes(cell.text, rules.round(position))


def _has_a_remark(cell: Cell) -> bool:
    """Whether a label goes on with words. The 4 of ``Round 2 (4)`` is only its contract."""
    is_a_size = re.search(r"\(\d\)$", cell.text)
    return cell.label is not None and cell.label.has_remark and not is_a_size


def _is_played(row: TableRow, players: Mapping[int, str]) -> bool:
    """Whether a round has scores. In a template, those to come have 0 or a dash for everyone."""
    cells = [row.at(column) for column in players]
    texts = [cell.text for cell in cells if cell.text and Word.ABSENT not in cell.says]
    is_filled_in = len(texts) > 1 and all(not text.strip(DASHES + "0") for text in texts)
    has_slipped = row.is_short and any(c not in players and row.at(c).text for c in row.cells)
    return bool(texts) and (has_slipped or not is_filled_in)


def _label_totals(table: Table, players: Mapping[int, str]) -> None:
    """Label each row that has no label, but adds up those above it or is ruled off from them."""
    rows = table.rounds
    is_labelled = any(not row.label.is_blank for row in rows)
    sums: Counter[int] = Counter()
    count = 0
    is_ruled_all_over = False
    for row in rows if any(row.label.is_blank for row in rows) else ():
        cells = [row.at(column) for column in players]
        is_a_sum = all(
            cell.points == sums[column] for column, cell in zip(players, cells, strict=True)
        )
        has_an_out = any(cell.is_out or cell.is_blank for cell in cells)
        is_ruled_off = row.is_ruled and not is_ruled_all_over
        is_blocked = any(c.heading is Heading.BLOCKED for c in (*row.cells.values(), *row.notes))
        if is_labelled:
            is_total = is_a_sum or (is_ruled_off and not has_an_out)
        else:
            is_total = (is_ruled_off and is_a_sum) or (
                not has_an_out and (is_a_sum or is_ruled_off)
            )
        is_total = (is_total and not is_blocked) or all(cell.is_unsaved for cell in cells)
        if row.label.is_blank and count and is_total:
            row.label = Cell(row.line, -1, is_blank=False, heading=Heading.TOTAL)
            continue
        # If one player went out every time, the totals look like one more round.
        is_in_doubt = is_a_sum and count > 1 and row is rows[-1] and row.label.is_blank
        if is_in_doubt and not any(other.kind is Heading.TOTAL for other in table.rows):
            sentence = say(
                "these scores could be a round, or the totals so far. "
                "Write Total before them, or add a Total row after them."
            )
            table.ledger.refuse(Code.ASSUMED, row.line, sentence)
        is_ruled_all_over = row.is_ruled and count > 0
        count += 1
        sums.update({column: cell.points or 0 for column, cell in zip(players, cells, strict=True)})


def _number_of(
    row: TableRow, played: Mapping[int, TableRow], has_contracts: bool, rules: Rules, ledger: Ledger
) -> int | None:
    """The round that a row's label names. If it names none, that is a fault."""
    cell = row.label
    label = cell.label
    if label and label.is_last:
        return len(rules.rounds)
    is_a_size = has_contracts and cell.text.isdecimal()  # as the 4 after 3+3 is
    if label and label.number and not is_a_size:
        if label.sets and label.number <= len(rules.rounds):
            _check_contract(cell, label.number, label.sets, rules, ledger)
        return label.number
    for number, spec in enumerate(rules.rounds, 1) if label else ():
        if number not in played and (
            describes(cell.text, spec) or (label and label.sets == spec.sets)
        ):
            return number
    if label and label.number:
        return label.number
    sentence = say(
        "{text:quoted} is no round. Label the scores with their round, or with Total, Buys or "
        "Adjustment. If they are a note, pass {argument}."
    )
    if cell.is_blank:
        sentence = say(
            "these scores have no label. Label them with their round, or with Total, Buys or "
            "Adjustment. If they are a note, pass {argument}."
        )
    elif cell.is_unsaved:
        ledger.refuse_unsaved(cell)
        return None
    elif cell.is_date:
        sentence = say(
            "the label of this round is the date {text:quoted}. A spreadsheet turns a label such "
            "as 2/3 into a date: write the round's number instead."
        )
    elif label:
        sentence = say("no round that is left has the contract {text:quoted}.")
    code = Code.STRAY_SCORE if cell.is_blank else Code.UNREADABLE_CELL
    ledger.refuse_line(code, row.line, sentence.given(text=cell.text))
    return None


def _check_contract(
    cell: Cell, number: int, sets: tuple[int, ...], rules: Rules, ledger: Ledger
) -> None:
    contract = rules.round(number).sets
    if sorted(sets) != sorted(contract):
        sentence = say("round {round} asks for {contract:contract}, not {text:quoted}.")
        sentence = sentence.given(round=number, contract=contract, text=cell.text)
        ledger.warn(Code.DISAGREEMENT, cell.line, sentence)


def _is_free(
    number: int, row: TableRow, played: Mapping[int, TableRow], rules: Rules, ledger: Ledger
) -> bool:
    """Whether the game has a round of this number, and the sheet has not given it yet."""
    if number in played:
        sentence = say(
            "round {round} is repeated, from line {first}. "
            "Keep one of them, or pass {argument} to leave this line out.",
            round=number,
            first=played[number].line,
        )
        ledger.refuse_line(Code.REPEATED_ROW, row.line, sentence)
        return False
    if number > len(rules.rounds):
        sentence = say("There is no round {round}: the game has {rounds:rounds}.")
        ledger.refuse(
            Code.NO_SUCH_ROUND, row.line, sentence.given(round=number, rounds=len(rules.rounds))
        )
        return False
    return True


def _check_gaps(played: Mapping[int, TableRow], ledger: Ledger) -> None:
    previous = 0
    for number in sorted(played) if not ledger.faults else ():
        if missing := list(range(previous + 1, number)):
            sentence = say_counted(
                "the scores of round {missing} are missing before round {round}.",
                "the scores of rounds {missing} are missing before round {round}.",
                len(missing),
            )
            sentence = sentence.given(missing=missing, round=number)
            ledger.refuse(Code.MISSING_ROUND, played[number].line, sentence)
        previous = number
