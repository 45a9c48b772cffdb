"""Names and scores round by round, as in a chat: ``Round 1: Ann 0, Ben 37``.

A group is a label and its pairs, which stand on the same line or on the lines below.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bazonga.rules.players import MAX_PLAYERS
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts.headers import could_be_a_name
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import Options, Table, TableRow
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import BUYING, SUMS, Heading, Word

_HEADINGS = SUMS | BUYING | {Heading.START}
_RESULT = KNOWN.finder(Word.RESULT)
_AROUND_A_NAME = re.compile(
    rf"^{KNOWN.pattern(Word.AND)} (?=\w\w)|(?: {KNOWN.pattern(Word.FILLER)})+$"
)


class _Pairs(NamedTuple):
    """The names with their scores on one line, and the cells that are left."""

    pairs: list[tuple[Cell, Cell]]
    rest: list[Cell]

    @property
    def has_stray_scores(self) -> bool:
        return any(cell.fills_a_round and not cell.is_worded_label for cell in self.rest)


def size_of_group(rows: Sequence[Row], index: int, is_in_a_table: bool) -> int:
    """How many rows the group has that starts at a row. It is 0 if none starts there."""
    row = rows[index]
    if is_in_a_table and not row.typed and len(row.filled) > 1:
        return 0
    label = _label(row)
    if label is None:
        return 0
    own = _pairs(row, label)
    if own.has_stray_scores and len(own.pairs) < 2:
        return 0
    names = {name.key for name, _ in own.pairs}
    count = len(own.pairs)
    size = 1
    is_spaced = False  # it has an empty line between every two of its lines
    for below in islice(rows, index + 1, index + 1 + MAX_PLAYERS):
        more = _pairs(below, label)
        if not more.pairs or more.has_stray_scores or _label(below):
            break
        if _tells_a_result(more.pairs[0][0], names):
            break
        if count > 1 and below.follows_gap and not is_spaced:
            break
        is_plain = not more.rest and all(score.text[:1].isdigit() for _, score in more.pairs)
        if len(own.pairs) > 1 and not is_plain:
            break  # chatter under a line that has its own pairs
        is_spaced = below.follows_gap and count > 0
        names.update(name.key for name, _ in more.pairs)
        count += len(more.pairs)
        size += 1
    is_plain = label.heading in _HEADINGS or (label.is_worded_label and len(row.filled) == 1)
    return size if count > 1 or (count and is_plain) else 0


def _tells_a_result(name: Cell, names: set[str]) -> bool:
    """Whether what stands before a number is like ``Ann wins``, and so is no further player."""
    words = name.key.split()
    return len(words) > 1 and not names.isdisjoint(words) and bool(_RESULT.search(name.key))


def _label(row: Row) -> Cell | None:
    """The label that a row starts with, perhaps after a few words."""
    for position, cell in enumerate(row.filled[:3]):
        after = row.cells[cell.column + 1 :]
        has_a_score = bool(after) and (after[0].fills_a_round or all(c.is_blank for c in after))
        is_a_name = cell.is_name and cell.text.isalpha() and has_a_score
        if cell.heading in _HEADINGS or (cell.label and not is_a_name):
            is_plain = cell.heading or (cell.is_worded_label and not cell.text.isalpha())
            return cell if is_plain or not position else None
        if cell.fills_a_round:
            break
    return None


def _pairs(row: Row, label: Cell) -> _Pairs:
    """The pairs of a row, after the label if that stands in it."""
    cells = row.cells[label.column + 1 :] if row.line == label.line else row.cells
    found = _Pairs([], [])
    position = 0
    while position < len(cells):
        name = _trimmed(cells[position])
        after = cells[position + 1 : position + 3]
        is_dashed = len(after) > 1 and after[0].is_blank and _is_a_score(after[1], label)
        score = after[is_dashed] if after else None  # "Ann - 0"
        is_a_remark = not found.pairs and len(cells) - position == 3 and not is_dashed
        is_a_score = score and (_is_a_score(score, label) or (score.is_blank and not is_a_remark))
        is_a_label = name.label is not None and not name.text.isalpha()
        if score and is_a_score and could_be_a_name(name, bool(row.typed)) and not is_a_label:
            found.pairs.append((name, score))
            position += 2 + is_dashed
        else:
            found.rest.append(cells[position])
            position += 1
    return found


def _trimmed(name: Cell) -> Cell:
    """A name without the other words of ``and Ben got``."""
    if " " not in name.text:
        return name
    return read_cell(_AROUND_A_NAME.sub("", name.text), name.line, name.column)


def _is_a_score(cell: Cell, label: Cell) -> bool:
    if label.heading in BUYING and cell.tally is not None:
        return True
    return cell.fills_a_round and not cell.is_worded_label


def read(rows: Sequence[Row], options: Options) -> Table:
    """The table of one group, which has one row."""
    first = rows[0]
    label = _label(first) or first.filled[0]
    entry = TableRow(label, {}, first.line)
    table = Table(first.line, Ledger(options.ignored), rows=[entry])
    table.is_chat = entry.kind is Heading.ROUND
    table.has_loose_names = table.is_chat and bool(first.typed)
    for row in rows:
        pairs, rest = _pairs(row, label)
        entry.notes += rest
        for name, score in pairs:
            table.ledger.use([name])
            table.put(entry, table.column_for(name), score)
    return table
