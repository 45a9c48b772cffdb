"""What a layout declares, and the table that it gives: players in columns, and rounds in rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bazonga._frozen_map import FrozenMap
from bazonga.errors import Code, ParseError
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import MAX_AREA, Row, RowMaker, too_many_cells
from bazonga.sheets.vocabulary import Heading

MAX_WIDTH = 2_000


class Column(NamedTuple):
    """A heading or a name, and the cell under it in each row."""

    head: Cell
    cells: Sequence[Cell]
    #: For a column beside a player's scores: the key of that player's name, and what it holds.
    part: tuple[str, Heading | None] | None = None
    #: What a table of standings says about the player of this name.
    standing: Mapping[Heading, Cell] = FrozenMap()


class Table(NamedTuple):
    """Columns of the same length, and for each row its line and whether it is ruled off."""

    columns: list[Column]
    lines: list[int]
    ruled: list[bool]

    def row(self, index: int) -> list[Cell]:
        """The cells of a row."""
        return [column.cells[index] for column in self.columns]


class Layout(NamedTuple):
    """One way to lay out a game. It has ``heads`` if it has a header, and otherwise ``starts``."""

    #: Makes the table from the header, which may be empty, and the rows under it.
    table: Callable[[Row, Sequence[Row], Rules, Ledger], Table]
    #: Whether a row is its header, going by the next rows that have several cells.
    heads: Callable[[Row, Sequence[Row], Rules], bool] | None = None
    #: Finds the first row of each game among some rows.
    starts: Callable[[Sequence[Row]], Iterator[int]] | None = None
    #: Cuts the rows that fit its grammar anew. No other layout then reads those rows.
    recut: Callable[[Sequence[Row], RowMaker], list[Row]] | None = None
    has_rounds_down: bool = False  # the labels of the rounds stand in a column
    has_names_across: bool = False  # its header is the players' names, so it may look like prose
    is_summary: bool = False  # it is no game, but says something about one


class Options(NamedTuple):
    """What the caller has settled."""

    rules: Rules
    running: bool | None
    players: Mapping[str, str] | None  # by the keys of their names
    wants_one_game: bool = True
    ignored: frozenset[int] = frozenset()


def names_a_round(cell: Cell, rules: Rules) -> bool:
    """Whether a cell is a label and no score, or is a sum such as ``3+3`` that is a contract."""
    if cell.terms and cell.label:
        return any(spec.sets == cell.label.sets for spec in rules.rounds)
    return cell.is_worded_label


def check_area(width: int, height: int) -> None:
    """Refuse a table that would be too large once its rows are filled out."""
    if width * height > MAX_AREA:
        raise too_many_cells()
    if width > MAX_WIDTH:
        raise ParseError.of(
            Code.TOO_LARGE, "The table is too large: the limit is {limit} columns.", limit=MAX_WIDTH
        )
