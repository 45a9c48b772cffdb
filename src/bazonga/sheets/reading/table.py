"""What the caller has settled, and the table that every layout gives."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from attrs import Factory, define

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import name_key
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.labels import describes
from bazonga.sheets.names import read_name
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.scores import MAX_CELL
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import PARTS, SUMMARIES, UNUSED, Heading

_AWARDS = re.compile("[\U0001f3c6\U0001f451\U0001f947-\U0001f949\u2b50]|^\\*+|[*:]+$")
_PART = KNOWN.pattern(*PARTS)
_OWNED = re.compile(
    rf"(?i)(?P<owner>.+?)(?:['\u2019]s)?[ :_(-]+(?P<part>{_PART})[.)]?"
    rf"|(?P<first>{_PART})[ :_.(-]+(?:di )?(?P<last>[^\d)]+)\)?"
)
#: The headings that a row can have in place of a round's label.
ROW_HEADINGS = SUMMARIES | UNUSED | {Heading.BAZONGA, Heading.SCORE}


MAY_HAVE_SLIPPED = say(
    "the row has a cell too few or too many, so its numbers may be under the wrong headings. "
    "Give it one cell for each heading."
)


class Options(NamedTuple):
    """What the caller has settled."""

    rules: Rules
    running: bool | None
    players: Mapping[str, str]  # by the keys of their names; empty if the reader is to find them
    ignored: frozenset[int]


@define
class TableRow:
    """A round, a total or the like, with a cell for each column that has one."""

    label: Cell
    cells: dict[int, Cell]
    line: int
    is_ruled: bool = False  # it stands under a ruling line
    notes: list[Cell] = Factory(list)  # about the round, and in no column
    is_short: bool = False  # it has fewer cells than its header

    @property
    def kind(self) -> Heading:
        """What the row holds, going by its label."""
        heading = self.label.heading
        if heading is Heading.SCORE:
            return Heading.TOTAL
        return heading if heading in ROW_HEADINGS and not self.label.label else Heading.ROUND

    def at(self, column: int) -> Cell:
        """The cell in a column. If the row has none there, it is one that is not on the sheet."""
        return self.cells.get(column) or Cell(self.line, -1)


@define
class Table:
    """A game in the plain form: a column for each player, and a row for each round."""

    line: int
    ledger: Ledger
    heads: list[Cell] = Factory(list)
    rows: list[TableRow] = Factory(list)
    #: For a column beside a player's scores: the player's column, and what this one holds.
    parts: dict[int, tuple[int, Heading]] = Factory(dict)
    #: Its header, or a column that numbers the games, shows that a game starts here.
    is_new_game: bool = False
    #: Its names come from typed lines, where a few words and a number can pass for a player.
    has_loose_names: bool = False
    #: It has a column that tells games apart, so a player who misses a game has blanks.
    is_shared: bool = False
    #: It holds the results of whole games, unless it turns out to have rounds.
    may_be_summary: bool = False
    is_chat: bool = False
    _columns: dict[tuple[str, Heading | None], int] = Factory(dict)

    def add_column(self, head: Cell, part: tuple[int, Heading] | None = None) -> int:
        """Add a column, and return its number."""
        column = len(self.heads)
        self.heads.append(head)
        if part:
            self.parts[column] = part
        key = self._key(head, part)
        if head.is_sure_name or key not in self._columns:
            self._columns[key] = column
        return column

    def column_for(self, head: Cell, part: tuple[int, Heading] | None = None) -> int:
        """The column with this name or heading. It is added if there is none."""
        column = self._columns.get(self._key(head, part))
        if column is None:
            return self.add_column(head, part)
        if head.is_sure_name and not part:
            self.heads[column] = self.heads[column].as_name()
        return column

    def put(self, row: TableRow, column: int, cell: Cell) -> None:
        """Give a row a player's score, or refuse the score if the row has one already."""
        if column not in row.cells:
            row.cells[column] = cell
            return
        sentence = say(
            "{player} has a score for this round already, on line {first}. "
            "Keep one of them, or pass {argument} to leave this line out.",
            player=name_in(self.heads[column]),
            first=row.cells[column].line,
        )
        self.ledger.refuse_line(Code.REPEATED_ROW, cell.line, sentence)
        self.ledger.excuse([cell])

    def _key(self, head: Cell, part: tuple[int, Heading] | None) -> tuple[str, Heading | None]:
        if part:
            return key_of(self.heads[part[0]]), part[1]
        return key_of(head), None

    def extend(self, other: Table) -> None:
        """Add the rows of a table that goes on with the same game."""
        columns: dict[int, int] = {}
        for column in sorted(range(len(other.heads)), key=lambda column: column in other.parts):
            part = other.parts.get(column)
            own_part = (columns[part[0]], part[1]) if part else None
            own = self.column_for(other.heads[column], own_part)
            is_taken = own in columns.values()
            columns[column] = self.add_column(other.heads[column], own_part) if is_taken else own
        for row in other.rows:
            row.cells = {columns[column]: cell for column, cell in row.cells.items()}
        self.rows += other.rows
        self.ledger.absorb(other.ledger)
        self.has_loose_names |= other.has_loose_names
        self.is_chat |= other.is_chat

    @property
    def rounds(self) -> list[TableRow]:
        """The rows of rounds, played or not."""
        return [row for row in self.rows if row.kind is Heading.ROUND]


def name_in(head: Cell) -> str:
    """The name in a cell, without an apostrophe that marks it as text, a medal or a colon."""
    if head.is_sure_name or head.text.startswith("'"):
        return read_name(head.text)
    return _AWARDS.sub("", head.text).strip() or head.text


def key_of(head: Cell) -> str:
    """The key of the name in a cell."""
    return head.key if head.text.isalpha() else name_key(name_in(head)[:10_000])


def owner_in(head: Cell) -> tuple[Cell, Heading] | None:
    """The name and the heading in a cell such as ``Ann's score`` or ``Punti Ann``."""
    if not head.is_prose or head.is_sure_name or head.text.isalpha() or head.text.startswith("'"):
        return None
    owned = _OWNED.fullmatch(head.text[:MAX_CELL])
    heading = owned and KNOWN.headings.get((owned["part"] or owned["first"]).casefold())
    if not (owned and heading):
        return None
    return read_cell(owned["owner"] or owned["last"], head.line, head.column), heading


def names_the_first_round(cell: Cell, rules: Rules) -> bool:
    """Whether a cell is the label of round 1, by its number or its contract."""
    if cell.label and cell.label.number:
        return cell.label.number == 1
    return describes(cell.text, rules.rounds[0])
