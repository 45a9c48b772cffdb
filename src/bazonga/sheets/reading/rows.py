"""Step four: say what each row of the table is, and put the rounds in order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bazonga._text import listed, quoted
from bazonga.errors import RuleError
from bazonga.players import name_key
from bazonga.rules import Rules
from bazonga.sheets.cells import has_year, is_blank, is_meant_as_score, read_number
from bazonga.sheets.labels import Heading, Label, read_heading, read_label, says_blocked
from bazonga.sheets.names import read_name
from bazonga.sheets.reading.columns import SUMMARIES, Columns
from bazonga.sheets.reading.report import Findings
from bazonga.sheets.reading.table import Cell, Table
from bazonga.verdict import Code, Violation

_YES = {"x", "y", "yes", "true", "1", "si", "sì", "vero"}


class Line(NamedTuple):
    """A row of the table: the players' cells, and what stands beside them."""

    number: int  # its line in the file
    cells: dict[str, Cell]
    label: str
    beside: list[tuple[Heading, str]]
    ruled: bool

    @property
    def is_empty(self) -> bool:
        """Whether no player has anything in it."""
        return all(is_blank(cell.text) for cell in self.cells.values())

    def is_blocked(self, somebody_went_out: bool) -> bool:
        """Whether the round is marked blocked. A longer note may only mention the word."""
        return says_blocked(self.label) or any(
            read_heading(text) is Heading.BLOCKED
            or (heading is Heading.BLOCKED and text.casefold() in _YES)
            or (says_blocked(text) and not somebody_went_out)
            for heading, text in self.beside
        )

    def names_bazonga(self, player: str) -> bool:
        """Whether a column of Bazongas has this player."""
        return any(
            heading is Heading.BAZONGA
            and name_key(player) in map(name_key, text.replace("&", ",").split(","))
            for heading, text in self.beside
        )


class Sheet(NamedTuple):
    """The rounds that were played, by number and in order, and the rows that sum them up."""

    players: list[str]
    rounds: dict[int, Line]
    summaries: dict[Heading, Line]


def name_rows(table: Table, columns: Columns, rules: Rules, report: Findings) -> Sheet:
    """Tell the rounds from the totals, the buys and the notes."""
    lines = [_line(row, ruled, columns) for row, ruled in zip(table.rows, table.ruled, strict=True)]
    is_labelled = columns.rounds is not None
    rounds: list[Line] = []
    summaries: list[tuple[Heading, Line]] = []
    for line in lines:
        heading = _heading(line, is_labelled)
        if heading in {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT}:
            summaries.append((heading, line))
        elif not heading and not _is_note(line, is_labelled, report):
            rounds.append(line)
    if _ends_with_total(rounds, is_labelled) and Heading.TOTAL not in dict(summaries):
        summaries.append((Heading.TOTAL, rounds.pop()))

    if columns.rounds is None:
        numbered = list(enumerate(rounds, 1))
    else:
        are_contracts = columns.others[columns.rounds] is Heading.CONTRACT
        numbered = _numbered(rounds, are_contracts, rules, report)
    players = list(columns.players.values())
    return Sheet(players, _in_order(numbered, rules, report), _once_each(summaries, report))


def _line(row: Sequence[Cell], ruled: bool, columns: Columns) -> Line:
    cells = {name: row[index] for index, name in columns.players.items()}
    label = "" if columns.rounds is None else row[columns.rounds].text
    beside = [(kind, row[index].text) for index, kind in columns.others.items() if row[index].text]
    return Line(row[0].line, cells, label, beside, ruled)


def _heading(line: Line, is_labelled: bool) -> Heading | None:
    """The heading of a row that is no round. It may stand in any column that is no player's."""
    if read_label(line.label):
        return None
    found = (read_heading(text) for _, text in line.beside)
    heading = read_heading(line.label) if is_labelled else None
    if heading in {Heading.ROUND, Heading.PLAYER, Heading.BLOCKED}:
        return None
    return heading or next((each for each in found if each in SUMMARIES), None)


def _is_note(line: Line, is_labelled: bool, report: Findings) -> bool:
    texts = [cell.text for cell in line.cells.values()]
    scores = sum(is_meant_as_score(text) and not has_year(text) for text in texts)
    if label := read_label(line.label):  # which may be the start of "Round 2 was close, Ben"
        return not (scores or line.is_empty or label.sets) and len(line.label.split()) > 2
    names = list(map(read_name, texts))
    if set(names) == set(line.cells):
        if not is_labelled or names != list(line.cells):
            report.unreadable(line.number, "the names stand here again. A sheet holds one game.")
        return True
    is_sentence = " " in texts[0] and not is_meant_as_score(texts[0])
    is_prose = line.label if is_labelled else is_sentence or read_heading(texts[0])
    if scores == 1 and is_prose and (len(texts) > 2 or not is_labelled or len(line.label) > 8):
        report.warn(line.number, f"{quoted(line.label or texts[0])} is read as a note.")
        return True
    return not scores


def _ends_with_total(rounds: Sequence[Line], is_labelled: bool) -> bool:
    """Whether the last row is a total that has no label."""
    if len(rounds) < 2 or rounds[-1].label:
        return False
    numbers = [read_number(cell.text) for cell in rounds[-1].cells.values()]
    if is_labelled:
        return rounds[-1].ruled or (all(numbers) and not rounds[-1].is_blocked(False))
    # Where every row is ruled off, a ruling line says nothing.
    is_grid = all(line.ruled for line in rounds[1:]) and len(rounds) > 2
    return rounds[-1].ruled and not is_grid


def _numbered(
    lines: Sequence[Line], are_contracts: bool, rules: Rules, report: Findings
) -> list[tuple[int, Line]]:
    labels = [read_label(line.label) for line in lines]
    # Beside "3+3", a bare 4 is a set of four.
    are_contracts |= any("+" in line.label and line.label[0].isdigit() for line in lines)
    are_contracts &= Label(1) not in labels
    numbered: list[tuple[int, Line]] = []
    taken: set[int] = set()
    for line, label in zip(lines, labels, strict=True):
        if label is None:
            problem = f"{quoted(line.label)} is no round" if line.label else "a label is missing"
            report.unreadable(
                line.number, f"{problem}. Label scores with their round, or with Total or Buys."
            )
            continue
        if are_contracts and label.number and read_number(line.label):
            label = Label(None, (label.number,))
        fits = [number for number, spec in enumerate(rules.rounds, 1) if spec.sets == label.sets]
        number = label.number or next(
            (n for n in fits if n not in taken), fits[0] if fits else None
        )
        if number is None:
            message = f"No round has the contract {quoted(line.label)} under the rules in use."
            report.broken(line.number, [Violation(Code.NO_SUCH_ROUND, message)])
        else:
            numbered.append((number, line))
            taken.add(number)
    return numbered


def _in_order(numbered: list[tuple[int, Line]], rules: Rules, report: Findings) -> dict[int, Line]:
    rounds: dict[int, Line] = {}
    for number, line in sorted(numbered, key=lambda pair: pair[0]):
        if line.is_empty:
            continue
        try:
            rules.round(number)
        except RuleError as error:
            report.broken(line.number, error.violations)
            continue
        _check_contract(line, number, rules, report)
        if number in rounds:
            first = rounds[number].number
            report.unreadable(line.number, f"round {number} is repeated, from line {first}.")
            continue
        if missing := range(max(rounds, default=0) + 1, number):
            gap = f"round {listed(missing)}" if len(missing) == 1 else f"rounds {listed(missing)}"
            report.unreadable(
                line.number, f"the scores of {gap} are missing before round {number}."
            )
        rounds[number] = line
    return rounds


def _check_contract(line: Line, number: int, rules: Rules, report: Findings) -> None:
    spec = rules.round(number)
    for heading, text in line.beside:
        label = read_label(text) if heading in {Heading.ROUND, Heading.CONTRACT} else None
        if label and label.sets not in {None, spec.sets}:
            report.warn(line.number, f"round {number} asks for {spec}, not {quoted(text)}.")


def _once_each(summaries: Sequence[tuple[Heading, Line]], report: Findings) -> dict[Heading, Line]:
    found: dict[Heading, Line] = {}
    for heading, line in summaries:
        if heading in found:
            name, first = heading.name.replace("_", " ").capitalize(), found[heading].number
            report.unreadable(line.number, f"{name} is repeated, from line {first}.")
        found[heading] = line
    return found
