"""What stands beside a round's scores: its dealer, its Bazongas, and whether it was blocked."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.buys import price_of_a_buy
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import name_key
from bazonga.sheets.cells import Cell, plain_text
from bazonga.sheets.labels import BLOCKED
from bazonga.sheets.reading.table import Table, TableRow, key_of
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import ADJUSTING, BUYING, UNUSED, Heading, Word

_BETWEEN_NAMES = re.compile(rf"(?i)[,&/;+]|\s{KNOWN.pattern(Word.AND)}\s")


class Beside:
    """The columns of a table that are no player's scores."""

    def __init__(self, table: Table, players: Mapping[int, str], rules: Rules) -> None:
        self._table = table
        self._ledger = table.ledger
        self._players = players
        self._has_a_penalty = rules.bazonga_penalty > 0
        self._by_key = {name_key(name): name for name in players.values()}
        self._others = [
            column
            for column in range(len(table.heads))
            if column not in players and column not in table.parts
        ]
        self._ledger.excuse(
            table.heads[column] for column in self._others if table.heads[column].heading
        )
        for column in self._others:
            if table.heads[column].heading in ADJUSTING | BUYING:
                self._check_unowned(column, rules)
        for column, (owner, kind) in table.parts.items():
            if kind in UNUSED or owner not in players:
                self._ledger.excuse(row.at(column) for row in table.rows)

    def _check_unowned(self, column: int, rules: Rules) -> None:
        """Doubt a column of buys or adjustments that is not empty, since it is nobody's."""
        head = self._table.heads[column]
        cells = [row.at(column) for row in self._table.rows]
        self._ledger.excuse(cells)
        if any(not cell.is_blank and Word.NOBODY not in cell.says for cell in cells):
            sentence = say(
                "the cells under {text:quoted} cannot be counted. "
                "Put them in a row with that label, each under its player.",
                text=head.text,
            )
            are_too_many = any((cell.points or 0) > rules.max_buys for cell in cells)
            costs_points = head.heading in ADJUSTING or price_of_a_buy(rules) > 0 or are_too_many
            self._ledger.doubt(Code.NOT_COUNTED, head.line, sentence, costs_points=costs_points)

    def _under(self, heading: Heading, row: TableRow) -> list[Cell]:
        heads = self._table.heads
        cells = (row.at(column) for column in self._others if heads[column].heading is heading)
        return [cell for cell in cells if not cell.is_blank]

    def _player(self, key: str) -> str | None:
        """The player with this name, or the only one whose name starts so."""
        if key in self._by_key:
            return self._by_key[key]
        start = key.rstrip(".")
        names = [name for other, name in self._by_key.items() if start and other.startswith(start)]
        return names[0] if len(names) == 1 else None

    def is_blocked(self, row: TableRow, scores: Iterable[Cell]) -> bool:
        """Whether a round is marked blocked. Beside a 0, "nearly blocked" is only a remark."""
        marks = [cell for cell in self._under(Heading.BLOCKED, row) if cell.says]
        self._ledger.use(marks)
        if any(Word.YES in cell.says for cell in marks):
            return True
        cells = [row.label, *row.notes, *(row.at(column) for column in self._others)]
        notes = [
            cell for cell in cells if len(cell.text) > 6 and BLOCKED.search(plain_text(cell.text))
        ]
        is_plain = any(cell.heading is Heading.BLOCKED or cell is row.label for cell in notes)
        return bool(notes) and (is_plain or not any(cell.is_out for cell in scores))

    def dealer(self, row: TableRow, number: int, seated: Collection[str]) -> str | None:
        """Who dealt a round, if the sheet names one of its players."""
        for cell in self._under(Heading.DEALER, row)[:1]:
            name = self._player(key_of(cell.as_name()))
            if name is None and cell.is_figure and not cell.is_name:
                if cell.points and cell.points <= len(self._players):
                    self._ledger.excuse([cell])  # the number of a seat
                continue
            self._ledger.use([cell])
            if name in seated:
                return name
            sentence = say("the dealer {text:quoted} is not one of this round's players.")
            self._ledger.warn(Code.DISAGREEMENT, cell.line, sentence.given(text=cell.text), number)
        return None

    def bazongas(self, row: TableRow, number: int, scores: Mapping[str, Cell]) -> set[str]:
        """Who was Bazonga in a round, going by the marks and by any Bazonga column."""
        marked = {name for name, cell in scores.items() if cell.score and cell.score.bazonga}
        for column, (owner, kind) in self._table.parts.items():
            cell = row.at(column)
            if kind is not Heading.BAZONGA or owner not in self._players or cell.is_blank:
                continue
            self._ledger.use([cell])
            if Word.YES in cell.says or cell.key in {"b", "*", "bazonga"}:
                marked.add(self._players[owner])
            elif Word.NOBODY not in cell.says:
                marked |= self._named(cell, marked)
        for cell in self._under(Heading.BAZONGA, row):
            self._ledger.use([cell])
            marked |= self._named(cell, marked)
        for name in sorted(marked - scores.keys()):
            sentence = say("{player} is absent, so cannot be Bazonga.", player=name)
            self._ledger.refuse(Code.IMPOSSIBLE_BAZONGA, row.line, sentence, number)
        return marked & scores.keys()

    def _named(self, cell: Cell, marked: Collection[str]) -> set[str]:
        """The players in a cell of a Bazonga column. It may also count those who are marked."""
        if key_of(cell) in self._by_key and Word.NOBODY not in cell.says:
            return {self._by_key[key_of(cell)]}
        texts = filter(None, map(str.strip, _BETWEEN_NAMES.split(cell.text[:2_000])))
        names = [self._player(name_key(text)) for text in texts]
        if names and None not in names and (len(cell.text) == 1 or not cell.says):
            return {name for name in names if name}
        is_agreed = Word.YES in cell.says if marked else Word.NOBODY in cell.says
        if not is_agreed and cell.points != len(marked):
            sentence = say(
                "cannot read {text:quoted} as the players who were Bazonga. "
                "Write their names, or B after each such score.",
                text=cell.text,
            )
            costs_points = self._has_a_penalty or (cell.is_figure and (cell.points or 99) > 2)
            self._ledger.doubt(Code.UNREADABLE_CELL, cell.line, sentence, costs_points=costs_points)
        return set()
