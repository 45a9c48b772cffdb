"""Which columns of a table are players. A column that may or may not be one is refused."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import ceil, floor
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.rules.house_rules import Rules
from bazonga.rules.scorers import is_possible
from bazonga.scoreboard.results import points_of
from bazonga.sheets.cells import Cell, plain_text
from bazonga.sheets.labels import describes
from bazonga.sheets.reading.prose import is_a_number_in_words
from bazonga.sheets.reading.table import Table, TableRow
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import ADJUSTING, BUYING, SUMS, UNUSED, Heading, Word

#: The headings of columns that say something about a round, and are read or judged later.
REMARKS = ADJUSTING | BUYING | {Heading.BAZONGA, Heading.BLOCKED, Heading.DEALER, Heading.NOTES}

_OF_NUMBERS = UNUSED | SUMS | ADJUSTING | BUYING | {Heading.SCORE}
_DERIVED = SUMS | {Heading.ROUND_SUM, Heading.DERIVED, Heading.SCORE}
_SPARE = re.compile(rf"{KNOWN.pattern(Heading.PLAYER)} ?\d|p\d")  # a template's "Player 4"
_SURE_AFTER = 4  # rounds, after which a column that never changes is no coincidence
_MOST_COMPARED = 20  # columns, with which each other is compared
_IS_A_HEADING = say("{text:quoted} is like a heading, but its cells could be a player's scores.")


class Column(NamedTuple):
    """A column, as far as it shows whether it is a player's."""

    number: int
    head: Cell
    cells: list[Cell]  # in the rounds that were played

    @property
    def figures(self) -> list[Cell]:
        """The cells that could be scores."""
        return [cell for cell in self.cells if cell.is_figure]

    def points(self, rules: Rules) -> list[int]:
        """The points of each cell, or 0."""
        return [_points_in(cell, rules) for cell in self.cells]

    @property
    def has_a_name(self) -> bool:
        """Whether its head is nothing that the reader knows."""
        return not (self.head.is_blank or self.head.heading or self.head.is_date)


class Columns:
    """The columns of a table, but for those that stand beside a player's scores."""

    def __init__(self, table: Table, rules: Rules) -> None:
        self.rounds: list[TableRow] = [row for row in table.rounds if _has_points(row, table)]
        self.all: list[Column] = [
            Column(number, head, [row.at(number) for row in self.rounds])
            for number, head in enumerate(table.heads)
            if number not in table.parts
        ]
        self._table = table
        self._rules = rules
        self._named = [column for column in self.all if column.has_a_name]
        self._gaps = [column.number for column in self.all if column.head.is_blank]
        self._scoring = [
            column
            for column in self._named
            if column.figures and not (len(self.rounds) > 1 and self._is_contracts(column))
        ]
        self._has_sure_names = any(head.is_sure_name for head in table.heads)
        self._buys = [row for row in table.rows if row.kind in BUYING]
        self._totals = [row for row in table.rows if row.kind is Heading.TOTAL][-1:]

    def is_a_player(self, column: Column) -> bool | Phrase:
        """Whether a column is a player's, or else a sentence that says why that is in doubt."""
        head = column.head
        if head.is_sure_name or head.text.startswith("'"):
            return True
        if head.is_blank or head.is_date or self.sits_out(column):
            return False
        if head.heading in REMARKS and not head.is_name and self._has_sure_names:
            return False
        if column.has_a_name:
            return self._under_a_name(column)
        if head.heading in _DERIVED and self._follows_from_the_others(column):
            return False
        if self._plays_all_the_same(column):
            return True
        if not column.figures or (head.heading in REMARKS and not head.is_name):
            return False
        return False if self._is_initials(column) or self._is_no_score(column) else _IS_A_HEADING

    def sits_out(self, column: Column) -> bool:
        """Whether a column is that of someone who missed this game, or a template's spare one."""
        if not all(
            cell.is_blank or cell.text == "0" or Word.ABSENT in cell.says for cell in column.cells
        ):
            return False
        is_spare = self._table.is_shared or _SPARE.fullmatch(plain_text(column.head.text))
        return bool(is_spare and self.rounds) and all(
            any(cell.is_out for number, cell in row.cells.items() if number != column.number)
            for row in self.rounds
        )

    def is_an_index(self, column: Column) -> bool:
        """Whether a column counts the rows, as one from pandas does, or gives the contracts."""
        count = len(column.cells)
        texts = [cell.text for cell in column.cells]
        is_first = all(column.number < named.number for named in self._named[:1])
        is_counting = any(texts == list(map(str, range(n, n + count))) for n in (0, 1))
        return (is_first and is_counting) or self._is_contracts(column)

    def _under_a_name(self, column: Column) -> bool | Phrase:
        cells = [cell for cell in column.cells if not cell.is_blank]
        if not cells or any(cell.is_out or _is_marked(cell) for cell in cells):
            return True
        if self._is_initials(column) or self._is_words(cells):
            return False
        if self._has_a_cell(column, self._buys):
            return True
        if len(cells) > 1 and self._is_contracts(column):
            return False
        return self._doubt_about(column) or True

    def _doubt_about(self, column: Column) -> Phrase | None:
        """Why a column of scores that never goes out may be something else."""
        others = [other for other in self._named[:_MOST_COMPARED] if other is not column]
        others = [other for other in others if other.figures or not self._is_words(other.cells)]
        words = plain_text(column.head.text).split()
        ends = {KNOWN.headings.get(word) for word in (words[0], words[-1])}
        if len(others) < 2:
            return None
        have_totals = sum(self._has_a_cell(other, self._totals) for other in others)
        if have_totals > 1 and not self._has_a_cell(column, self._totals):
            return say("{text:quoted} has no total, so it may be no player.")
        if len(column.figures) >= _SURE_AFTER and len({cell.text for cell in column.cells}) == 1:
            return say("{text:quoted} is the same in each round, so it may be no player.")
        if len(words) > 1 and ends & _OF_NUMBERS:
            return _IS_A_HEADING
        if self._stands_apart(column, others):
            return say("{text:quoted} stands apart from the players, so it may be no player.")
        is_derived = self._grows_evenly(column) or self._adds_up(column, others)
        if is_derived or (self._is_contracts(column) and not column.cells[0].text.isdecimal()):
            return say("{text:quoted} follows from the rest of the game, so it may be no player.")
        return None

    def _stands_apart(self, column: Column, others: Sequence[Column]) -> bool:
        """Whether those who go out stand together, and a gap parts them from a column."""
        going_out = [other for other in others if any(map(_could_be_out, other.cells))]
        blocks = {bisect(self._gaps, other.number) for other in going_out}
        are_together = len(going_out) > 1 and len(blocks) == 1
        return are_together and bisect(self._gaps, column.number) not in blocks

    def _grows_evenly(self, column: Column) -> bool:
        """Whether a column changes by the same step in each round, as a pot does."""
        steps = {below - above for above, below in pairwise(column.points(self._rules))}
        return len(column.figures) >= _SURE_AFTER and len(steps) == 1

    def _adds_up(self, column: Column, others: Sequence[Column]) -> bool:
        """Whether a column is the sum of each round, or the running total of another."""
        points = [other.points(self._rules) for other in others]
        sums = list(map(sum, zip(*points, strict=True)))
        running = [list(accumulate(each)) for each in points]
        return len(column.figures) > 1 and column.points(self._rules) in [sums, *running]

    def _plays_all_the_same(self, column: Column) -> bool:
        """Whether a column under a known heading is Bazonga, goes out or has buys."""
        if any(map(_is_marked, column.cells)):
            return True
        for index, cell in enumerate(column.cells):
            is_the_only_out = cell.is_out and not any(
                _could_be_out(other.cells[index]) for other in self._named
            )
            if is_the_only_out and column.head.heading not in {Heading.BAZONGA, Heading.BLOCKED}:
                return True
        is_a_total = column.head.heading in SUMS and not column.head.is_name
        has_scores = bool(column.figures) or column.head.is_name
        return has_scores and not is_a_total and self._has_a_cell(column, self._buys)

    def _has_a_cell(self, column: Column, rows: Collection[TableRow]) -> bool:
        return any(not row.at(column.number).is_blank for row in rows)

    def _is_words(self, cells: Sequence[Cell]) -> bool:
        """Whether some cells are remarks, names, dates or flags. One odd word may be a slip."""
        if any(map(_is_like_a_score, cells)):
            return False
        names = {column.head.key for column in self._named}
        return len(self.rounds) > 1 or all(
            cell.is_date or cell.label or cell.says or " " in cell.text or cell.key in names
            for cell in cells
        )

    def _is_initials(self, column: Column) -> bool:
        """Whether a column holds the players' initials, some of which look like cards."""
        texts = [cell.key.replace(".", "") for cell in column.cells if not cell.is_blank]
        if not all(text.isalpha() and len(text) <= 2 for text in texts):
            return False
        firsts = {other.head.key[:1] for other in self._named if other is not column}
        is_added_up = any(row.at(column.number).points for row in self._totals)
        return all(text[0] in firsts for text in texts) and not is_added_up

    def _is_contracts(self, column: Column) -> bool:
        """Whether a column gives each round's contract, or the number of its cards."""
        pairs = list(zip(column.cells, self._rules.rounds, strict=False))
        is_sure = len(pairs) > 2 or column.head.heading is Heading.CONTRACT
        are_sizes = is_sure and all(cell.points == sum(spec.sets) for cell, spec in pairs)
        return are_sizes or all(describes(cell.text, spec) for cell, spec in pairs)

    def _is_no_score(self, column: Column) -> bool:
        """Whether the numbers under a known heading are what it says, or cannot be scores."""
        figures = column.figures
        impossible = list(filter(self._is_impossible, figures))
        if 2 * len(impossible) > len(figures) or any(cell.points == 1 for cell in impossible):
            return True
        heading = column.head.heading
        is_constant = len({cell.text for cell in figures}) == 1
        is_sure = len(figures) > 1 or figures[0].points == self._rules.hand_size
        if is_constant and (heading is Heading.GAME or (heading is Heading.NO_SCORE and is_sure)):
            return True
        return self._is_contracts(column)

    def _is_impossible(self, cell: Cell) -> bool:
        if cell.points is None:
            return cell.is_worded_label or bool(re.fullmatch(r"-?\d+[.,]\d+|\d+%", cell.text))
        return not cell.points or not is_possible(cell.points, False, self._rules)

    def _follows_from_the_others(self, column: Column) -> bool:
        """Whether most cells of a column are the sum, mean, highest or spread of their round."""
        fitting = 0
        for index, cell in enumerate(
            column.cells if len(self._named) > 1 and self._scoring else ()
        ):
            others = [other.cells[index] for other in self._scoring]
            points = [_points_in(other, self._rules) for other in others]
            unmarked = [other.points or 0 for other in others if other.text.isdecimal()]
            values = {sum(points), sum(unmarked)}  # a spreadsheet's SUM skips text
            if column.head.heading is Heading.DERIVED:
                mean = sum(points) / len(self._named)
                values |= {max(points), max(points) - min(points), floor(mean), ceil(mean)}
            fitting += cell.points in values or (cell.is_figure and not cell.score)
        return 2 * fitting > len(column.cells) and not any(map(_is_marked, column.cells))


def _points_in(cell: Cell, rules: Rules) -> int:
    """The points of a cell's score, or 0 if it has none."""
    return points_of(cell.score.score, rules) if cell.score else 0


def _has_points(row: TableRow, table: Table) -> bool:
    """Whether a round was played, and is no empty row of a template."""
    heads = table.heads
    cells = [cell for column, cell in row.cells.items() if heads[column].heading not in UNUSED]
    return any(cell.is_figure and cell.points != 0 for cell in cells) or (
        len(cells) < len(row.cells) and sum(cell.is_out for cell in cells) == 1
    )


def _could_be_out(cell: Cell) -> bool:
    return cell.is_out or (cell.is_blank and cell.column >= 0)


def _is_marked(cell: Cell) -> bool:
    return cell.score is not None and cell.score.bazonga


def _is_like_a_score(cell: Cell) -> bool:
    """Whether a cell could be meant as a score, as ``twenty`` and ``3 kings`` could."""
    if cell.is_date or (cell.is_worded_label and not cell.text.isalpha()):
        return False
    return cell.fills_a_round or is_a_number_in_words(cell.text) or cell.text[:1].isdigit()
