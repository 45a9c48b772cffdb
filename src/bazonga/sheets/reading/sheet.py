"""What the rows of a table say about its game, before any of it is added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from attrs import Factory, define

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.buys import buy_violations, used_buys
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.beside import Beside
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.numbering import number_rounds
from bazonga.sheets.reading.table import MAY_HAVE_SLIPPED, Table, TableRow
from bazonga.sheets.vocabulary.kinds import (
    ADJUSTING,
    BUYING,
    BY_THE_RULES,
    SUMS,
    UNUSED,
    Heading,
    Word,
)

_OF_NUMBERS = SUMS | {Heading.ROUND_SUM, Heading.DERIVED, Heading.NO_SCORE}
_ONCE = BUYING | BY_THE_RULES | {Heading.START, Heading.SEATED, Heading.BAZONGA}


class Round(NamedTuple):
    """A round that was played."""

    number: int
    line: int
    cells: dict[str, Cell]  # of those who played it
    bazongas: set[str]
    is_blocked: bool
    dealer: str | None
    buys: dict[str, int]


class Figure(NamedTuple):
    """One player's number in a row of totals, adjustments or the like."""

    kind: Heading
    player: str
    number: int
    cell: Cell
    after: int  # rounds


@define
class Sheet:
    """A game as its sheet tells it."""

    line: int
    players: list[str]
    rounds: list[Round] = Factory(list)
    figures: list[Figure] = Factory(list)  # in the order of the sheet
    buys: Counter[str] = Factory(Counter)  # all of each player's, in whatever round
    open_buys: Counter[str] = Factory(Counter)  # those of the round in play
    seated: list[str] = Factory(list)  # now
    next_dealer: str | None = None
    is_ended_early: bool = False
    speaks_of_running_totals: bool = False  # in a title or a note

    def figures_of(self, *kinds: Heading) -> list[Figure]:
        """The figures of some kinds."""
        return [figure for figure in self.figures if figure.kind in kinds]

    @property
    def has_totals(self) -> bool:
        """Whether every player has a total for the whole game."""
        final = {
            each.player for each in self.figures_of(Heading.TOTAL) if each.after == len(self.rounds)
        }
        return len(final) == len(self.players)


def read_rows(table: Table, players: Mapping[int, str], rules: Rules) -> Sheet:
    """The game in a table. Its faults go into the table's ledger."""
    ledger = table.ledger
    sheet = Sheet(table.line, list(players.values()))
    ledger.use(table.heads[column] for column in (*players, *table.parts))
    played, next_row = number_rounds(table, players, rules)
    beside = Beside(table, players, rules)
    numbers = {id(row): number for number, row in played.items()}
    _check_repeats(table)

    after = 0
    for row in table.rows:
        if number := numbers.get(id(row)):
            after = max(after, number)
            sheet.figures += _running_totals(row, number, len(played), table, players)
        elif row.kind in UNUSED:
            _excuse(row, ledger)
        elif row.kind is not Heading.ROUND:
            _read_summary(row, after, len(played), sheet, table, players)

    for number, row in played.items():
        cells = {name: row.at(column) for column, name in players.items()}
        ledger.use(cells.values())
        cells = {name: cell for name, cell in cells.items() if Word.ABSENT not in cell.says}
        is_blocked = beside.is_blocked(row, cells.values())
        bazongas = beside.bazongas(row, number, cells)
        dealer = beside.dealer(row, number, cells)
        sheet.rounds.append(Round(number, row.line, cells, bazongas, is_blocked, dealer, {}))
    _drop_blank_absences(sheet)
    _read_buys(sheet, played, table, players, rules)
    _check_bazonga_counts(sheet, ledger, rules)
    _check_slips(played.values(), table, players)
    if not any(head.is_sure_name for head in table.heads):  # to_csv writes any order that was set
        _check_dealers(sheet, ledger)

    if not sheet.seated:
        sheet.seated = list(sheet.rounds[-1].cells if sheet.rounds else sheet.players)
    if next_row:
        sheet.next_dealer = beside.dealer(next_row, len(played) + 1, sheet.seated)
    return sheet


def _excuse(row: TableRow, ledger: Ledger) -> None:
    """Excuse a row such as Average. One labelled Game in which someone goes out may be a round."""
    cells = [row.label, *row.cells.values()]
    if row.kind not in {Heading.GAME, Heading.DATE} or not any(cell.is_out for cell in cells):
        ledger.excuse(cell for cell in cells if not cell.is_prose)


def _check_repeats(table: Table) -> None:
    seen: dict[Heading, TableRow] = {}
    for row in table.rows:
        first = seen.setdefault(row.kind, row)
        if row.kind in _ONCE and first is not row and not first.cells.keys().isdisjoint(row.cells):
            sentence = say(
                "{text} is repeated, from line {first}.", text=row.label.text, first=first.line
            )
            table.ledger.refuse(Code.REPEATED_ROW, row.line, sentence)


def _check_slips(rows: Collection[TableRow], table: Table, players: Mapping[int, str]) -> None:
    """Refuse a round whose scores may have slipped into the wrong columns."""
    last = max(players)
    numbers = [
        column
        for column in range(last + 1, len(table.heads))
        if table.heads[column].heading in _OF_NUMBERS
        or any(row.at(column).is_figure for row in rows)
    ]
    totals = [column for column, (_, kind) in table.parts.items() if kind in SUMS]
    for row in rows:
        is_short = row.is_short and not row.cells.keys() >= set(numbers)
        lacks_a_total = any(row.at(column).is_figure for column in totals) and any(
            row.at(column).is_blank and row.at(table.parts[column][0]).is_figure
            for column in totals
        )
        # An empty cell too many pushes the dash of whoever went out past the last player.
        after = row.cells.get(last + 1) or next(iter(row.notes), None)
        has_a_dash = after is not None and after.is_blank and after.text != ""
        is_pushed = has_a_dash and row.notes and not all(row.at(c).text for c in players)
        if is_short or lacks_a_total or is_pushed:
            table.ledger.refuse(Code.MISSING_SCORE, row.line, MAY_HAVE_SLIPPED)


def _check_dealers(sheet: Sheet, ledger: Ledger) -> None:
    """Warn of the first dealer who does not follow the one before."""
    for before, each in pairwise(sheet.rounds):
        seated = list(each.cells)
        if not (each.dealer and before.dealer) or seated != list(before.cells):
            continue
        if seated[seated.index(each.dealer) - 1] != before.dealer:
            sentence = say("{player} deals out of turn, after {other}.")
            sentence = sentence.given(player=each.dealer, other=before.dealer)
            ledger.warn(Code.DISAGREEMENT, each.line, sentence, each.number)
            return


def _running_totals(
    row: TableRow, number: int, last: int, table: Table, players: Mapping[int, str]
) -> list[Figure]:
    """The totals that stand beside a round's scores, in brackets or in columns of their own."""
    kind = Heading.TOTAL if number == last else Heading.SUBTOTAL
    figures = [
        Figure(kind, name, cell.running, cell, number)
        for column, name in players.items()
        if (cell := row.at(column)).running is not None
    ]
    return figures + _figures(kind, _parts(row, SUMS, table, players), number, table.ledger)


def _parts(
    row: TableRow, kinds: Iterable[Heading], table: Table, players: Mapping[int, str]
) -> list[tuple[str, Cell]]:
    """The cells of some kinds that stand beside the players' own in a row."""
    return [
        (players[owner], row.at(column))
        for column, (owner, kind) in table.parts.items()
        if kind in kinds and owner in players
    ]


def _read_summary(
    row: TableRow, after: int, last: int, sheet: Sheet, table: Table, players: Mapping[int, str]
) -> None:
    """Read a row that is no round. ``after`` rounds stand above it, of ``last`` in all."""
    kind = row.kind
    ledger = table.ledger
    cells = [(name, row.at(column)) for column, name in players.items()]
    ledger.use([row.label])
    if kind is Heading.ENDED:
        sheet.is_ended_early = True
    elif kind is Heading.SEATED:
        ledger.use(cell for _, cell in cells if cell.says & {Word.YES, Word.NOBODY})
        sheet.seated = [name for name, cell in cells if Word.YES in cell.says]
    elif kind in SUMS:
        after = after or last  # a total may stand above the rounds
        kind = kind if after == last else Heading.SUBTOTAL
        sheet.figures += _figures(kind, cells + _parts(row, SUMS, table, players), after, ledger)
        ledger.excuse(row.at(column) for column in table.parts)
    else:
        sheet.figures += _figures(kind, cells, after, ledger)
    if kind in ADJUSTING:  # what stands beside it is the reason
        ledger.excuse(cell for cell in (*row.cells.values(), *row.notes) if cell.is_prose)


def _figures(
    kind: Heading, cells: Iterable[tuple[str, Cell]], after: int, ledger: Ledger
) -> list[Figure]:
    """The whole numbers in some cells. Any other text there is a fault."""
    figures = []
    for name, cell in cells:
        if cell.is_blank:
            continue
        ledger.use([cell])
        number = cell.points
        if number is None and (kind in BUYING or kind is Heading.BAZONGA):
            number = cell.tally
        if number is not None and cell.running is None:
            figures.append(Figure(kind, name, number, cell, after))
        elif cell.is_unsaved:
            if kind not in SUMS:
                ledger.refuse_unsaved(cell)
        elif Word.ABSENT not in cell.says:
            sentence = say(
                "cannot read {text:quoted} as a number for {player}. Write a whole number."
            )
            ledger.refuse(
                Code.UNREADABLE_CELL, cell.line, sentence.given(text=cell.text, player=name)
            )
    return figures


def _drop_blank_absences(sheet: Sheet) -> None:
    """Read a blank as an absence where the totals, or a player's Start, confirm it."""
    has_totals = sheet.has_totals
    to_come = {figure.player for figure in sheet.figures_of(Heading.START)}
    for each in sheet.rounds:
        has_ended = each.is_blocked or any(cell.is_out for cell in each.cells.values())
        for name, cell in list(each.cells.items()):
            if not cell.is_blank or not has_ended:
                to_come.discard(name)
            elif (has_totals or name in to_come) and _plays_later_or_earlier(name, sheet):
                del each.cells[name]


def _plays_later_or_earlier(name: str, sheet: Sheet) -> bool:
    return any(name in each.cells and not each.cells[name].is_blank for each in sheet.rounds)


def _read_buys(
    sheet: Sheet,
    played: Mapping[int, TableRow],
    table: Table,
    players: Mapping[int, str],
    rules: Rules,
) -> None:
    """Count the buys. Those that the sheet gives no round go to the player's latest."""
    ledger = table.ledger
    lines: dict[str, int] = {}
    for each, row in zip(sheet.rounds, played.values(), strict=True):
        for kind in (Heading.BUYS, Heading.BUYS_LEFT) if table.parts else ():
            cells = _parts(row, [kind], table, players)
            for _, name, number, cell, _ in _figures(kind, cells, each.number, ledger):
                if kind is Heading.BUYS_LEFT:
                    number = used_buys(number, rules) - sheet.buys[name]
                each.buys[name] = each.buys.get(name, 0) + number
                sheet.buys[name] += number
                lines[name] = cell.line
                if number < 0:
                    ledger.broken(cell.line, buy_violations(name, number, rules))
    dated = Counter(sheet.buys)
    for kind, name, number, cell, _ in sheet.figures_of(Heading.BUYS, Heading.BUYS_LEFT):
        count = number if kind is Heading.BUYS else used_buys(number, rules)
        if name in lines and count != sheet.buys[name]:
            sentence = say(
                "the buys of {player} come to {given} here, but to {total} on line {first}.",
                player=name,
                given=count,
                total=sheet.buys[name],
                first=lines[name],
            )
            ledger.refuse(Code.WRONG_TOTAL, cell.line, sentence)
            continue
        sheet.buys[name] = count
        lines[name] = cell.line
    for figure in sheet.figures_of(Heading.OPEN_BUYS):
        sheet.open_buys[figure.player] = figure.number
        if not 0 <= figure.number <= sheet.buys[figure.player] - dated[figure.player]:
            ledger.broken(figure.cell.line, buy_violations(figure.player, -1, rules))
    for name, line in lines.items():
        ledger.broken(line, buy_violations(name, sheet.buys[name], rules))


def _check_bazonga_counts(sheet: Sheet, ledger: Ledger, rules: Rules) -> None:
    """A row that counts the Bazongas should agree with the marks."""
    for _, name, count, cell, _ in sheet.figures_of(Heading.BAZONGA):
        marked = sum(name in each.bazongas for each in sheet.rounds)
        if count != marked:
            sentence = say(
                "the count of Bazongas for {player} is {count}, but the scores mark {marked}. "
                "Write B after each such score."
            )
            sentence = sentence.given(player=name, count=count, marked=marked)
            ledger.doubt(
                Code.DISAGREEMENT, cell.line, sentence, costs_points=rules.bazonga_penalty > 0
            )
