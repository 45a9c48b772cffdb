"""What the rows say about the game, before any of it is added up."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import ColumnRoles
from bazonga.sheets.reading.naming.rows import NamedRow, number_rounds
from bazonga.sheets.reading.naming.who_plays import Roster
from bazonga.sheets.reading.report import Place
from bazonga.sheets.reading.scoring import beside
from bazonga.sheets.reading.scoring.beside import Buys, read_buys, whole_numbers
from bazonga.sheets.vocabulary import ADDED, SUMS, UNUSED, Heading, Word

_NUMBERS = (Heading.TOTAL, Heading.START, Heading.EXTRAS, Heading.BAZONGA)  # one row of each
_ADJUSTING = ADDED.difference(_NUMBERS)


class Round(NamedTuple):
    """A round that was played."""

    number: int
    line: int
    cells: dict[str, Cell]  # of those who played it
    bazongas: set[str]
    is_blocked: bool
    mentions_blocked: bool
    dealer: str | None


class Figures(NamedTuple):
    """A row of totals or of adjustments: each player's number, with its cell."""

    kind: Heading
    numbers: list[tuple[str, int, Cell]]
    is_headed_total: bool = False


class Sheet(NamedTuple):
    """A game as its sheet tells it."""

    players: list[str]
    steps: list[Round | Figures]  # the rounds, and the subtotals and adjustments among them
    once: dict[Heading, list[tuple[str, int, Cell]]]  # the rows that a game has one of
    buys: Buys
    seated: list[str]  # now
    next_dealer: str | None
    is_ended_early: bool

    @property
    def rounds(self) -> list[Round]:
        """The rounds, in order."""
        return [step for step in self.steps if isinstance(step, Round)]


def read_sheet_rows(
    lines: Sequence[NamedRow], columns: ColumnRoles, rules: Rules, ledger: Ledger
) -> Sheet:
    """The game that some rows tell of."""
    players, roster = list(columns.players), Roster(columns.players)
    played, to_come = number_rounds(lines, columns.rounds, rules, ledger)
    absences = _absences(played, players, ledger)
    rounds = {
        number: _round(number, line, absences.get(number, set()), roster, ledger)
        for number, line in played.items()
    }
    once = _once_each(lines, ledger)
    buys = read_buys(lines, played, columns, once.get(Heading.OPEN_BUYS), rules, ledger)
    seated = _seated(once.get(Heading.SEATED), rounds, buys, players, ledger)
    next_line = to_come.get(len(rounds) + 1)
    for line in to_come.values():
        beside.excuse_notes(line, (), ledger)
    place = Place(next_line.number if next_line else 0, len(rounds) + 1)
    return Sheet(
        players,
        steps=list(_steps(lines, played, rounds, ledger)),
        once={kind: _figures(once[kind], ledger).numbers for kind in _NUMBERS if kind in once},
        buys=buys,
        seated=seated,
        next_dealer=next_line and beside.dealer_of(next_line, roster, seated, place, ledger),
        is_ended_early=Heading.ENDED in once and 0 < len(rounds) < len(rules.rounds),
    )


def _round(number: int, line: NamedRow, absent: set[str], roster: Roster, ledger: Ledger) -> Round:
    ledger.use(*line.cells.values())
    place = Place(line.number, number)
    cells = {name: cell for name, cell in line.cells.items() if name not in absent}
    bazongas = beside.bazongas_of(line, roster, place, ledger)
    for name in sorted(bazongas & absent):
        sentence = say("{player} is absent, so cannot be Bazonga.", player=name)
        ledger.refuse(Code.IMPOSSIBLE_BAZONGA, place, sentence)
    beside.excuse_notes(line, bazongas, ledger)
    dealer = beside.dealer_of(line, roster, cells, place, ledger)
    return Round(number, line.number, cells, bazongas, *beside.blocked_marks(line, ledger), dealer)


def _absences(
    played: Mapping[int, NamedRow], players: Sequence[str], ledger: Ledger
) -> dict[int, set[str]]:
    """Who missed each round: those marked absent, and those with blanks at an end of a column."""
    absent = {
        number: {name for name, cell in line.cells.items() if Word.ABSENT in cell.says}
        for number, line in played.items()
    }
    ended = {number for number in played if _has_ended(played[number], played.get(number - 1))}
    for name in players:
        blanks = {n for n in ended if (cell := played[n].cells[name]).is_blank and cell.column >= 0}
        if len(blanks) == len(played):
            continue
        for numbers in list(played), list(played)[::-1]:
            run = sorted(takewhile(blanks.__contains__, numbers))
            if len(run) > 1:
                sentence = say(
                    "{player} has no scores in rounds {rounds}, and is read as absent from them. "
                    "Write absent there to confirm this."
                ).given(player=name, rounds=run)
                ledger.warn(Code.ASSUMED, played[run[0]].cells[name].line, sentence)
                for number in run:
                    absent[number].add(name)
    return absent


def _has_ended(line: NamedRow, before: NamedRow | None) -> bool:
    """Whether a round needs no blank to go out. A running total that stands still is a 0 too."""
    return line.has_an_out or any(
        before and cell.points is not None and cell.points == before.cells[name].points
        for name, cell in line.cells.items()
    )


def _once_each(lines: Sequence[NamedRow], ledger: Ledger) -> dict[Heading, NamedRow]:
    found: dict[Heading, NamedRow] = {}
    for line in lines:
        if first := found.get(line.kind):
            sentence = say("{text} is repeated, from line {first}.")
            sentence = sentence.given(text=first.label.text, first=first.number)
            ledger.refuse(Code.REPEATED_ROW, line.number, sentence)
        if line.kind not in {Heading.ROUND, Heading.SUBTOTAL, *_ADJUSTING}:
            found[line.kind] = line
    return found


def _seated(
    line: NamedRow | None,
    rounds: Mapping[int, Round],
    buys: Buys,
    players: list[str],
    ledger: Ledger,
) -> list[str]:
    """Those whom a Seated row names, or else those of the last round and any who came since."""
    if line:
        ledger.use(*(cell for cell in line.cells.values() if cell.says & {Word.YES, Word.NOBODY}))
        return [name for name, cell in line.cells.items() if Word.YES in cell.says]
    have_played = {name for each in rounds.values() for name in each.cells}
    last = rounds[max(rounds)].cells if rounds else players
    return [
        name for name in players if name in last or (name not in have_played and buys.total(name))
    ]


def _steps(
    lines: Sequence[NamedRow],
    played: Mapping[int, NamedRow],
    rounds: Mapping[int, Round],
    ledger: Ledger,
) -> Iterator[Round | Figures]:
    """Each round, and after it the subtotals and adjustments that stand under it."""
    numbers = {id(line): number for number, line in played.items()}
    after: dict[int, list[NamedRow]] = {}
    latest = 0
    for line in lines:
        latest = max(latest, numbers.get(id(line), 0))
        if line.kind is Heading.SUBTOTAL or line.kind in _ADJUSTING:
            after.setdefault(latest, []).append(line)
    for number in (0, *rounds):
        if number:
            yield rounds[number]
            sums = [(name, cell) for name, kind, cell in played[number].parts if kind in SUMS]
            yield Figures(Heading.SUBTOTAL, whole_numbers(sums, Heading.TOTAL, ledger))
        yield from (_figures(line, ledger) for line in after.get(number, ()))


def _figures(line: NamedRow, ledger: Ledger) -> Figures:
    cells = list(line.cells.items())
    cells += [(name, c) for name, kind, c in line.parts if kind in SUMS and line.kind in SUMS]
    ledger.excuse(*(cell for kind, cell in line.beside if kind and kind is not Heading.NOTES))
    ledger.excuse(*(cell for _, kind, cell in line.parts if kind in UNUSED))
    if line.kind in _ADJUSTING:  # what stands beside it is the reason
        ledger.excuse(*(cell for _, cell in line.beside if not cell.is_figure))
    numbers = whole_numbers(cells, line.kind, ledger)
    return Figures(line.kind, numbers, line.label.heading is Heading.TOTAL)
