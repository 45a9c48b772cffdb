"""Cells that must hold a whole number, as those of totals, buys and adjustments do."""

from __future__ import annotations

from collections.abc import Iterable

from bazonga._words.phrase import say
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger, refuse_unsaved
from bazonga.sheets.vocabulary import Heading, Word
from bazonga.verdict import Code

_TOTAL = say("cannot read {text:quoted} as the total of {player}. Write a whole number.")
_BUYS = say("cannot read {text:quoted} as the buys of {player}. Write a whole number.")
_OTHER = say("cannot read {text:quoted} as a number for {player}. Write a whole number.")
_SENTENCES = dict.fromkeys([Heading.TOTAL, Heading.SUBTOTAL], _TOTAL)
_SENTENCES |= dict.fromkeys([Heading.BUYS, Heading.BUYS_LEFT, Heading.OPEN_BUYS], _BUYS)


def whole_numbers(
    cells: Iterable[tuple[str, Cell]], kind: Heading, ledger: Ledger
) -> list[tuple[str, int, Cell]]:
    """Each player's number with its cell. A blank has none, and anything else is a fault."""
    numbers = []
    sentence = _SENTENCES.get(kind, _OTHER)
    for name, cell in cells:
        if cell.points is not None:
            numbers.append((name, cell.points, cell))
            ledger.use(cell)
        elif cell.is_blank or Word.ABSENT in cell.says or (cell.is_unsaved and sentence is _TOTAL):
            ledger.excuse(cell)
        elif cell.is_unsaved:
            refuse_unsaved(cell, ledger)
        else:
            ledger.refuse(
                Code.UNREADABLE_CELL, cell.line, sentence.given(text=cell.text, player=name)
            )
    return numbers
