"""Finding where each table starts, and which layout it has.

A layout is one file here, which declares a ``LAYOUT`` and is named in ``LAYOUTS``.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.layouts import by_pairs, by_player, by_round, by_score, standings
from bazonga.sheets.reading.sources.grid import SAMPLE, Row, RowMaker
from bazonga.sheets.reading.table import Layout, Options
from bazonga.sheets.vocabulary import CORNERS, COUNTED, Heading

#: A row belongs to the first of these that claims it.
LAYOUTS = [by_pairs.LAYOUT, by_score.LAYOUT, by_player.LAYOUT, standings.LAYOUT, by_round.LAYOUT]
LAYOUTS += [by_player.WITHOUT_HEADER]
_LABELLING = CORNERS - {Heading.GAME}  # a game may have any number
_LOOK_AHEAD = 12  # rows


class Block(NamedTuple):
    """A table's rows, up to the title of the next."""

    layout: Layout
    titles: Sequence[Row]
    header: Row
    body: Sequence[Row]


def find_blocks(rows: Sequence[Row], options: Options, maker: RowMaker) -> list[Block]:
    """The tables among some rows. Each row is in one of them, if there are any."""
    for layout in LAYOUTS:
        rows = layout.recut(rows, maker) if layout.recut else rows
    rows = [_with_corners_tested(rows, index) for index in range(len(rows))]
    starts = _headers(rows, options)  # the layout that starts at each of some rows
    for layout in LAYOUTS:
        if layout.starts and layout.recut:
            starts |= dict.fromkeys(layout.starts(rows), layout)
        elif layout.starts and all(each.is_summary for each in starts.values()):
            starts |= dict.fromkeys(layout.starts(rows[: min(starts, default=None)]), layout)
    starts = starts or dict.fromkeys(by_round.bare_header(rows), by_round.LAYOUT)

    places = sorted(starts)
    tops = [0, *(_top_of_title(rows, *pair) for pair in pairwise(places)), len(rows)]
    blocks = []
    for index, top, end in zip(places, tops, tops[1:], strict=False):
        header, body = rows[index], rows[index + 1 : end]
        if not starts[index].heads:
            header, body = Row(header.line, [], []), rows[index:end]
        blocks.append(Block(starts[index], rows[top:index], header, body))
    return blocks


def _with_corners_tested(rows: Sequence[Row], index: int) -> Row:
    """A word such as ``Chi`` or ``Mani`` is no corner of a table if scores follow it."""
    row, below = rows[index], rows[min(index + 1, len(rows) - 1)]

    def tested(cell: Cell) -> Cell:
        cells = (*row.filled[:SAMPLE], below.at(cell.column))
        numbers = [each.points for each in cells if each.is_sure_score]
        are_rounds = numbers == list(range(1, len(numbers) + 1))
        return cell if are_rounds else cell._replace(heading=None)

    claims = {c.column: tested(c) for c in row.filled if c.is_name and c.heading in _LABELLING}
    cells = [claims.get(cell.column, cell) for cell in row.cells]
    return row._replace(cells=cells, filled=[cell for cell in cells if cell.text])


def _headers(rows: Sequence[Row], options: Options) -> dict[int, Layout]:
    places = [i for i, row in enumerate(rows) if row.filled[1:] or row.filled[0].label]
    places = [index for index in places if not rows[index].is_recut]
    tabular = [rows[index] for index in places]
    wanted = {cell.key for row in tabular for cell in row.filled} & set(options.players or ())
    starts: dict[int, Layout] = {}
    header, corner = Row(0, [], []), None  # of the last table
    for after, index in enumerate(places, 1):
        row, below = rows[index], tabular[after : after + _LOOK_AHEAD]
        last = next(reversed(starts), None)
        if corner is not None and row.at(corner).label:
            continue  # a round of the table above
        layout = _layout_headed_by(row, below, options.rules, wanted)
        if not layout or last == index - 1:  # that is the second row of one header
            continue
        may_be_prose = last is not None and layout.has_names_across and not row.has_corner
        if may_be_prose and not by_round.starts_afresh(rows[index - 1], row, below[0], header):
            continue
        starts[index], header = layout, row
        corner = row.column_headed(Heading.ROUND) if layout.has_rounds_down else None
    return starts


def _layout_headed_by(
    row: Row, below: Sequence[Row], rules: Rules, wanted: set[str]
) -> Layout | None:
    """The first layout that claims a row. A row of names needs one from ``players=``."""
    is_plain = by_round.is_plain(row, below)
    is_of_others = wanted and not row.has_corner and wanted.isdisjoint(c.key for c in row.filled)
    for layout in LAYOUTS if below else ():
        is_ruled_out = layout.has_names_across and is_of_others
        may_fit = not is_ruled_out and (layout.has_rounds_down or not is_plain)
        if may_fit and layout.heads and layout.heads(row, below, rules):
            return layout
    return None


def _top_of_title(rows: Sequence[Row], previous: int, index: int) -> int:
    """The lines of words above a later header are its title, unless they hang under a table."""
    top = index
    while top > previous + 1 and _is_prose(rows[top - 1]):
        top -= 1
        if rows[top].follows_gap:
            return top
    return index if rows[index].follows_gap else top


def _is_prose(row: Row) -> bool:
    first = row.filled[0]
    if first.heading in {Heading.GAME, Heading.DATE}:
        return len(row.filled) < 3  # as "Game,2" is
    return not (first.label or first.heading in COUNTED or row.has_figures)
