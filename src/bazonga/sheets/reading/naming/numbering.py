"""Give each round its number, and put the rounds in order."""

from __future__ import annotations

from collections.abc import Sequence

from bazonga._words.phrase import say, say_counted
from bazonga.errors import RuleError
from bazonga.rules import Rules
from bazonga.sheets.labels import Label
from bazonga.sheets.reading.findings import MAX_FAULTS
from bazonga.sheets.reading.ledger import Ledger, refuse_unsaved
from bazonga.sheets.reading.naming.rows import Line
from bazonga.sheets.reading.table import Column
from bazonga.sheets.vocabulary import Heading, Word
from bazonga.verdict import Code


def number_rounds(
    lines: Sequence[Line], labels: Column | None, rules: Rules, ledger: Ledger
) -> tuple[dict[int, Line], dict[int, Line]]:
    """The rounds that were played, by number and in order, and those that are still to come."""
    rounds = [line for line in lines if line.kind is Heading.ROUND]
    ledger.use(*(line.label for line in rounds if not _has_remark(line)))
    if labels is None:
        numbered = list(enumerate(rounds, 1))
    else:
        numbered = _by_label(rounds, labels.head.heading is Heading.CONTRACT, rules, ledger)
    numbered.sort(key=lambda pair: pair[0])
    to_come = {}
    while numbered and _is_to_come(numbered[-1][1]):
        number, line = numbered.pop()
        to_come[number] = line
        ledger.excuse(*line.cells.values(), *(cell for _, _, cell in line.parts))
    return _without_gaps(numbered, rules, ledger), to_come


def _has_remark(line: Line) -> bool:
    return line.label.label is not None and line.label.label.has_remark


def _is_to_come(line: Line) -> bool:
    """A template has 0 for everyone in the rounds that are not played yet."""
    cells = [c for c in line.cells.values() if not (c.is_blank or Word.ABSENT in c.says)]
    are_zeros = all(cell.score == (0, False) and Word.OUT not in cell.says for cell in cells)
    return are_zeros and len(cells) != 1


def _by_label(
    lines: Sequence[Line], are_contracts: bool, rules: Rules, ledger: Ledger
) -> list[tuple[int, Line]]:
    # Beside "3+3", a bare 4 is a set of four.
    are_contracts |= any(line.label.terms or line.label.text[1:2] == "/" for line in lines)
    are_contracts &= all(line.label.label != Label(1) for line in lines)
    numbered: list[tuple[int, Line]] = []
    taken: set[int] = set()
    for line in lines:
        if (label := line.label.label) is None:
            _refuse_label(line, ledger)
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


def _refuse_label(line: Line, ledger: Ledger) -> None:
    if line.label.is_unsaved:
        refuse_unsaved(line.label, ledger)
    elif line.label.text:
        sentence = say(
            "{text:quoted} is no round. Label scores with their round, or with Total or Buys.",
            text=line.label.text,
        )
        ledger.refuse(Code.STRAY_SCORE, line.number, sentence)
    else:
        sentence = say("a label is missing. Label scores with their round, or with Total or Buys.")
        ledger.refuse(Code.STRAY_SCORE, line.number, sentence)


def _without_gaps(
    numbered: list[tuple[int, Line]], rules: Rules, ledger: Ledger
) -> dict[int, Line]:
    rounds: dict[int, Line] = {}
    for number, line in numbered:
        if line.is_empty or len(ledger.faults) >= MAX_FAULTS:
            continue
        try:
            rules.round(number)
        except RuleError as error:
            ledger.broken(line.number, error.violations)
            continue
        _check_contract(line, number, rules, ledger)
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
                missing=missing,
                round=number,
            )
            ledger.refuse(Code.MISSING_ROUND, line.number, sentence)
        rounds[number] = line
    return rounds


def _check_contract(line: Line, number: int, rules: Rules, ledger: Ledger) -> None:
    sets = rules.round(number).sets
    beside = (cell for kind, cell in line.beside if kind in {Heading.ROUND, Heading.CONTRACT})
    for cell in (line.label, *beside):
        if not (cell.label and cell.label.sets):
            continue
        ledger.use(cell)
        if cell.label.sets != sets:
            sentence = say("round {round} asks for {contract:contract}, not {text:quoted}.")
            sentence = sentence.given(round=number, contract=sets, text=cell.text)
            ledger.warn(Code.DISAGREEMENT, line.number, sentence)
