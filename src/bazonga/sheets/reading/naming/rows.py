"""Say what each row of the table is."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bazonga._words.phrase import say, say_counted
from bazonga.errors import Code, RuleError
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.labels import Label
from bazonga.sheets.reading.ledger import Ledger, refuse_unsaved
from bazonga.sheets.reading.naming.columns import ColumnRoles
from bazonga.sheets.reading.naming.who_plays import look_like_scores
from bazonga.sheets.reading.report import MAX_FAULTS
from bazonga.sheets.reading.table import Column, Table
from bazonga.sheets.vocabulary import CORNERS, UNUSED, Heading, Word

_NO_ROUND = say("{text:quoted} is no round. Label scores with their round, or with Total or Buys.")
_NO_LABEL = say("a label is missing. Label scores with their round, or with Total or Buys.")


class NamedRow(NamedTuple):
    """A row of the table: what it is, the players' cells, and what stands beside them."""

    kind: Heading  # ROUND for a round
    number: int  # its line in the file
    label: Cell  # in the column of rounds, or its heading
    cells: dict[str, Cell]
    parts: list[tuple[str, Heading | None, Cell]]  # what stands beside one player's score
    beside: list[tuple[Heading | None, Cell]]
    is_ruled: bool

    @property
    def is_empty(self) -> bool:
        """Whether no player has anything in it."""
        return all(cell.is_blank for cell in self.cells.values())

    @property
    def has_an_out(self) -> bool:
        """Whether a cell says that its player went out, or the row that nobody did."""
        cells = self.cells.values()
        notes = (self.label, *(cell for _, cell in self.beside))
        return any(cell.is_out for cell in cells) or any(cell.says_blocked for cell in notes)


def name_rows(table: Table, columns: ColumnRoles, rules: Rules, ledger: Ledger) -> list[NamedRow]:
    """The rounds and the rows under a heading that counts. The notes are left to the ledger."""
    lines: list[NamedRow] = []
    is_labelled = columns.rounds is not None
    is_below = False  # under the total, or under a note that has a number
    for row, heading in enumerate(columns.row_headings):
        line = _line(table, row, columns)
        scores = sum(cell.fills_a_round for cell in line.cells.values())
        is_below = is_below or (len(lines) > 1 and lines[-1].kind is Heading.TOTAL)
        if heading is None:
            # There, "Two,20" is the value of a card, and no round.
            if not (is_below and scores == 1) and _is_a_round(line, is_labelled, ledger):
                lines.append(line)
                is_below = False
            elif scores and line.label.text:
                is_below = True
        elif heading.heading in UNUSED | {Heading.DEALER}:
            if not _may_be_a_round(line, heading, is_below, rules):
                ledger.excuse(*table.row(row))
        elif heading.heading and heading.heading is not Heading.NOTES:
            kind = Heading.TOTAL if heading.heading is Heading.SCORE else heading.heading
            line = _under_the_names(line._replace(kind=kind, label=heading), table.row(row))
            if kind is Heading.ENDED or _has_numbers(line):
                lines.append(line)
                ledger.use(heading)
    return _with_subtotals(_with_unlabelled_sums(lines, is_labelled, ledger))


def _line(table: Table, row: int, columns: ColumnRoles) -> NamedRow:
    return NamedRow(
        Heading.ROUND,
        table.lines[row],
        label=columns.rounds.cells[row] if columns.rounds else Cell(table.lines[row], -1),
        cells={name: column.cells[row] for name, column in columns.players.items()},
        parts=[(name, kind, c.cells[row]) for name, kind, c in columns.parts if c.cells[row].text],
        beside=[(kind, c.cells[row]) for kind, c in columns.others if c.cells[row].text],
        is_ruled=table.ruled[row],
    )


def _may_be_a_round(line: NamedRow, heading: Cell, is_below: bool, rules: Rules) -> bool:
    """Whether the cells of a row do not keep the promise of a heading that holds no score."""
    cells = [cell for cell in line.cells.values() if cell is not heading]
    if not (look_like_scores(cells, rules) and all(cell.fills_a_round for cell in cells)):
        return False
    if len(cells) < len(line.cells) or heading.heading is Heading.WHO_OR_WHERE:
        return True  # "winner;40;25"
    has_points = any((cell.points or 0) > len(rules.rounds) for cell in cells)  # and not wins
    return has_points and not is_below and sum(cell.is_out for cell in cells) == 1


def _has_numbers(line: NamedRow) -> bool:
    """``Buys,two,one`` must be refused and not passed over, but ``Bazonga,Cy`` is a note."""
    cells = [*line.cells.values(), *(cell for _, _, cell in line.parts)]
    has_words = any(len(cell.words) == 1 or cell.tally for cell in cells)
    return any(cell.is_figure for cell in cells) or (has_words and line.kind is not Heading.BAZONGA)


def _under_the_names(line: NamedRow, row: Sequence[Cell]) -> NamedRow:
    """A Total or Buys row that skips the columns before the names still has a number for each."""
    numbers = [cell for cell in row if cell.points is not None]
    is_short = any(cell.column < 0 for cell in line.cells.values())
    if is_short and len(numbers) == len(line.cells):
        return line._replace(cells=dict(zip(line.cells, numbers, strict=True)))
    return line


def _is_a_round(line: NamedRow, is_labelled: bool, ledger: Ledger) -> bool:
    cells = list(line.cells.values())
    scores = sum(cell.fills_a_round for cell in cells)
    if label := line.label.label:  # which may be the start of "Round 2 was close, Ben"
        return scores > 1 or not label.has_remark or (scores == 1 and len(line.label.words) < 4)
    if not scores:
        is_names = all(cell.is_name and not cell.is_date and len(cell.words) < 3 for cell in cells)
        if is_names and not line.label.text:
            sentence = say("{texts:quoted} are read as a note, and not as names or scores.")
            texts = [cell.text for cell in cells[:9]]
            ledger.warn(Code.NOT_COUNTED, line.number, sentence.given(texts=texts))
        return False
    filled = [cell for cell in (line.label, *cells) if cell.text]
    if len(filled) == 1 and not filled[0].score and len(filled[0].words) > 1:
        return False  # it may be a round with another separator, which the ledger refuses
    first = cells[0]
    is_prose = line.label.text if is_labelled else first.is_name and not first.fills_a_round
    return scores > 1 or not is_prose


def _with_unlabelled_sums(
    lines: list[NamedRow], is_labelled: bool, ledger: Ledger
) -> list[NamedRow]:
    """The lines, with each that adds up the rounds above it marked as a total."""
    rounds = [index for index, line in enumerate(lines) if line.kind is Heading.ROUND]
    # Where every row is ruled off, a ruling line says nothing.
    is_grid = len(rounds) > 2 and all(lines[index].is_ruled for index in rounds[1:])
    sums: Counter[str] = Counter()
    marked, above, are_running = list(lines), 0, False
    for index in rounds:
        line, is_last = lines[index], index == rounds[-1]
        cells = line.cells.values()
        is_no_round = not (line.has_an_out or any(cell.is_blank for cell in cells))
        is_their_sum = all(cell.points == sums[name] for name, cell in line.cells.items())
        is_ruled = line.is_ruled and not is_grid
        is_worked_out = all(cell.is_unsaved or len(cell.terms) == 1 for cell in cells)  # "= 33"
        are_numbers = all(cell.points is not None or cell.is_unsaved for cell in cells)
        is_bare = line.label.text in {"", "="} and above > 0
        if is_bare and (
            (is_last and (is_ruled or is_worked_out))
            or (is_their_sum and (is_ruled or is_labelled or (is_no_round and above > 1)))
            or (is_no_round and are_numbers and (is_labelled or (is_ruled and not are_running)))
        ):
            marked[index] = line._replace(kind=Heading.TOTAL)
        elif is_bare and is_last and is_their_sum and above > 1:
            sentence = say(
                "this row is read as a round, but could be the total. "
                "Label it with its round, or with Total."
            )
            ledger.warn(Code.ASSUMED, line.number, sentence)
        else:
            above, are_running = above + (not line.is_empty), are_running or is_no_round
            sums.update({name: cell.points or 0 for name, cell in line.cells.items()})
    return marked


def _with_subtotals(lines: list[NamedRow]) -> list[NamedRow]:
    """A total that has rounds above it is a subtotal if more is counted below it."""
    played = [i for i, x in enumerate(lines) if x.kind is Heading.ROUND and not _is_to_come(x)]
    totals = [index for index, line in enumerate(lines) if line.kind is Heading.TOTAL]
    for index, following in zip_longest(totals, totals[1:]):
        is_added_to = following and (following > index + 1 or not lines[index].label.text)
        if played and played[0] < index and (index < played[-1] or is_added_to):
            lines[index] = lines[index]._replace(kind=Heading.SUBTOTAL)
    return lines


def number_rounds(
    lines: Sequence[NamedRow], labels: Column | None, rules: Rules, ledger: Ledger
) -> tuple[dict[int, NamedRow], dict[int, NamedRow]]:
    """The rounds that were played, by number and in order, and those that are still to come."""
    rounds = [line for line in lines if line.kind is Heading.ROUND]
    numbered = list(enumerate(rounds, 1))
    if labels:
        numbered = _by_label(rounds, labels.head.heading is Heading.CONTRACT, rules, ledger)
    most = max(len(rounds), len(rules.rounds))  # so a lone 42 is not taken for a round to come
    ledger.use(*(line.label for n, line in numbered if n <= most and not line.label.has_remark))
    numbered.sort(key=lambda pair: pair[0])
    to_come = {}
    while numbered and _is_to_come(numbered[-1][1]):
        number, line = numbered.pop()
        to_come[number] = line
        ledger.excuse(*line.cells.values(), *(cell for _, _, cell in line.parts))
    return _without_gaps(numbered, rules, ledger), to_come


def _is_to_come(line: NamedRow) -> bool:
    """A template has 0 for everyone in the rounds that are not played yet."""
    cells = [c for c in line.cells.values() if not (c.is_blank or Word.ABSENT in c.says)]
    are_zeros = all(cell.score == (0, False) and Word.OUT not in cell.says for cell in cells)
    return are_zeros and len(cells) != 1


def _by_label(
    lines: Sequence[NamedRow], are_contracts: bool, rules: Rules, ledger: Ledger
) -> list[tuple[int, NamedRow]]:
    # Beside "3+3", a bare 4 is a set of four.
    are_contracts |= any(line.label.terms or line.label.text[1:2] == "/" for line in lines)
    are_contracts &= all(line.label.label != Label(1) for line in lines)
    numbered: list[tuple[int, NamedRow]] = []
    taken: set[int] = set()
    for line in lines:
        if line.label.is_unsaved:
            refuse_unsaved(line.label, ledger)
            continue
        if (label := line.label.label) is None:
            sentence = _NO_ROUND.given(text=line.label.text) if line.label.text else _NO_LABEL
            ledger.refuse(Code.STRAY_SCORE, line.number, sentence)
            continue
        if are_contracts and label.number and line.label.points:
            label = Label(sets=(label.number,))
        number = len(rules.rounds) if label.is_last else label.number
        if number is None:
            fits = [n for n, spec in enumerate(rules.rounds, 1) if spec.sets == label.sets]
            number = next((n for n in fits if n not in taken), fits[0] if fits else None)
        if number is None:
            sentence = say("No round has the contract {text:quoted} under the rules in use.")
            ledger.refuse(Code.NO_SUCH_ROUND, line.number, sentence.given(text=line.label.text))
        else:
            numbered.append((number, line))
            taken.add(number)
    return numbered


def _without_gaps(
    numbered: list[tuple[int, NamedRow]], rules: Rules, ledger: Ledger
) -> dict[int, NamedRow]:
    rounds: dict[int, NamedRow] = {}
    for number, line in numbered:
        if line.is_empty or len(ledger.faults) >= MAX_FAULTS:
            continue
        try:
            sets = rules.round(number).sets
        except RuleError as error:
            ledger.broken(line.number, error.violations)
            continue
        _check_contract(line, number, sets, ledger)
        if number in rounds:
            sentence = say("round {round} is repeated, from line {first}.")
            first = rounds[number].number
            ledger.refuse(Code.REPEATED_ROW, line.number, sentence.given(round=number, first=first))
            continue
        if missing := list(range(next(reversed(rounds), 0) + 1, number)):
            sentence = say_counted(
                "the scores of round {missing} are missing before round {round}.",
                "the scores of rounds {missing} are missing before round {round}.",
                len(missing),
            ).given(missing=missing, round=number)
            ledger.refuse(Code.MISSING_ROUND, line.number, sentence)
        rounds[number] = line
    return rounds


def _check_contract(line: NamedRow, number: int, sets: tuple[int, ...], ledger: Ledger) -> None:
    beside = (cell for kind, cell in line.beside if kind in CORNERS)
    for cell in (line.label, *beside):
        if not (cell.label and cell.label.sets):
            continue
        ledger.use(cell)
        if cell.label.sets != sets:
            sentence = say("round {round} asks for {contract:contract}, not {text:quoted}.")
            sentence = sentence.given(round=number, contract=sets, text=cell.text)
            ledger.warn(Code.DISAGREEMENT, line.number, sentence)
