"""The one place that decides the layout: where each table starts, and its kind."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bazonga.rules import Rules
from bazonga.sheets.reading.layouts import by_name, by_player, by_round, by_score, standings
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import Table, has_corner, has_figures
from bazonga.sheets.vocabulary import Heading, Word

_LOOK_AHEAD = 12  # rows


class Layout(Protocol):
    """What each file in ``layouts`` has."""

    def heads(self, row: Row, below: Sequence[Row], rules: Rules) -> bool:
        """Whether a row is the header of such a table, going by the next rows of any table."""

    def table(self, header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
        """The table in the one shape that the later steps read."""


#: A row is the header of the first of these that claims it.
LAYOUTS: tuple[Layout, ...] = (by_score, by_player, standings, by_round)
_BY_ROUND: tuple[Layout, ...] = (by_score, by_round)  # these have the rounds in a column


class Block(NamedTuple):
    """A table's rows, up to the title of the next."""

    layout: Layout
    titles: Sequence[Row]
    header: Row
    body: Sequence[Row]


class _Start(NamedTuple):
    layout: Layout
    row: int  # the index of the header, or of the first row if there is no header


def find_blocks(rows: Sequence[Row], rules: Rules) -> list[Block]:
    """The tables among some rows. Each row is in one of them, if there are any."""
    starts = _headers(rows, rules)
    if all(layout is standings for layout, _ in starts):
        end = starts[0].row if starts else len(rows)
        starts = [*(_Start(by_name, index) for index in by_name.starts(rows[:end])), *starts]
    starts = starts or _bare_header(rows)

    tops = [0, *(_top_of_title(rows, index) for _, index in starts[1:]), len(rows)]
    blocks = []
    for (layout, index), top, end in zip(starts, tops, tops[1:], strict=False):
        if layout is by_name:
            header, body = Row(rows[index].line, [], []), rows[index:end]
        else:
            header, body = rows[index], rows[index + 1 : end]
        blocks.append(Block(layout, rows[top:index], header, body))
    return blocks


def _is_tabular(row: Row) -> bool:
    return len(row.filled) > 1 or row.filled[0].label is not None


def _headers(rows: Sequence[Row], rules: Rules) -> list[_Start]:
    places = [index for index, row in enumerate(rows) if _is_tabular(row)]
    tabular = [rows[index] for index in places]
    starts: list[_Start] = []
    for after, (index, row) in enumerate(zip(places, tabular, strict=True), 1):
        last = starts[-1] if starts else None
        if last and last.layout in _BY_ROUND and by_round.is_in_table(row, rows[last.row]):
            continue
        below = tabular[after : after + _LOOK_AHEAD]
        layout = _layout_headed_by(row, below, rules)
        if layout and (not last or _starts_afresh(layout, rows, index, last.row, below[0])):
            starts.append(_Start(layout, index))
    return starts


def _layout_headed_by(row: Row, below: Sequence[Row], rules: Rules) -> Layout | None:
    layouts = _BY_ROUND if by_round.is_plain(row, below) else LAYOUTS
    return next((each for each in layouts if each.heads(row, below, rules)), None)


def _starts_afresh(
    layout: Layout, rows: Sequence[Row], index: int, previous: int, under: Row
) -> bool:
    """Whether a header below another is one, and not a remark such as ``Pizza, then more``."""
    row, above = rows[index], rows[index - 1]
    if index == previous + 1:
        return False  # the second row of one header
    if layout is not by_round or has_corner(row):
        return True
    names = by_round.names_in(row)
    if any(cell.is_out or Word.ABSENT in cell.says for cell in row.filled):
        return False
    if len(names) < sum(cell.fills_a_round for cell in under.filled[: len(row.cells) + 3]) - 2:
        return False
    known = {cell.key for cell in rows[previous].filled}
    if sum(name.key in known for name in names) > 1:
        return True
    is_apart = row.follows_gap or len(above.filled) == 1 or above.filled[0].heading is Heading.TOTAL
    is_first = under.filled[0].label is not None and under.filled[0].label.number == 1
    return (is_apart or is_first) and not any(name.text[0].islower() for name in names)


def _bare_header(rows: Sequence[Row]) -> list[_Start]:
    """The header of a sheet that is still empty."""
    return [
        _Start(by_round, index)
        for index, row in enumerate(rows)
        if any(cell.heading in {Heading.ROUND, Heading.CONTRACT} for cell in row.filled)
        and len(by_round.names_in(row)) > 1
    ][-1:]


def _top_of_title(rows: Sequence[Row], index: int) -> int:
    """The lines of words above a later header are its title, unless they hang under a table."""
    top = index
    while _is_prose(rows[top - 1]) and top > 1:
        top -= 1
        if rows[top].follows_gap:
            return top
    return index if rows[index].follows_gap else top


def _is_prose(row: Row) -> bool:
    first = row.filled[0]
    if first.heading in {Heading.GAME, Heading.DATE} and len(row.filled) == 2:
        return True  # as "Game,2" is
    is_part_of_a_table = first.label or (first.heading and first.heading is not Heading.BAZONGA)
    return not (is_part_of_a_table or has_figures(row) or has_corner(row))
