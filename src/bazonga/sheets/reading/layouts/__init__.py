"""Finding the tables among the rows of a tab, each in its own layout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts import (
    by_pairs,
    by_player,
    by_round,
    by_score,
    round_header,
    standings,
)
from bazonga.sheets.reading.layouts.headers import doubt_title, sealed, split_by_game
from bazonga.sheets.reading.table import Options, Table


class _Layout(Enum):
    BY_ROUND = auto()
    BY_PLAYER = auto()
    BY_SCORE = auto()
    BY_PAIRS = auto()
    STANDINGS = auto()


class _Start(NamedTuple):
    """The first row of a table."""

    layout: _Layout
    position: int  # among the rows
    header: Row | None = None  # cut into cells as the layout needs
    size: int = 1  # so many rows are surely its own, and start no other table


_READERS = {
    _Layout.BY_ROUND: by_round.read,
    _Layout.BY_PLAYER: by_player.read,
    _Layout.BY_SCORE: by_score.read,
}


def find_tables(rows: Sequence[Row], options: Options) -> Iterator[Table]:
    """The tables, from the top down. In a chat, each round is a table of its own."""
    starts = list(_starts(rows, options))
    ends = [*(start.position for start in starts[1:]), len(rows)]
    for (layout, index, header, size), end in zip(starts, ends, strict=False):
        if layout is _Layout.BY_PAIRS:
            yield by_pairs.read(rows[index : index + size], options)
        elif layout is _Layout.STANDINGS and header:
            yield standings.read(header, rows[index + 1 : index + size], options)
        elif header is None:
            table = by_player.read_list(rows[index:end], options)
            doubt_title(rows, index, table, options)
            yield table
        else:
            games = split_by_game(header, rows[index + 1 : end], options.rules)
            for number, (body, is_new_game) in enumerate(games):
                table = _READERS[layout](header, body, options)
                table.is_shared = len(games) > 1
                table.may_be_summary &= not table.is_shared
                if number:
                    table.line = body[0].line
                    table.is_new_game = is_new_game
                else:
                    table.ledger.use(rows[index].filled)
                if layout is _Layout.BY_ROUND and not round_header.has_corner(header):
                    doubt_title(rows, index, table, options)
                yield table


def _starts(rows: Sequence[Row], options: Options) -> Iterator[_Start]:
    current = None
    index = 0
    while index < len(rows):
        start = _start_at(rows, index, current, options)
        if start:
            current = start
            yield start
        index += start.size if start else 1


def _start_at(
    rows: Sequence[Row], index: int, current: _Start | None, options: Options
) -> _Start | None:
    """The table that starts at a row, if one does. ``current`` is the table above."""
    row = rows[index]
    layout = current.layout if current else None
    if found := sealed(rows, index):
        return _Start(_Layout.BY_ROUND, index, *found)
    if header := by_score.header(row, options):
        return _Start(_Layout.BY_SCORE, index, header)
    is_apart = row.follows_gap or row.filled[0].heading is not None
    if layout is _Layout.BY_SCORE and row.figures and not is_apart:
        return None  # its own rows look like many things
    if header := by_player.header(rows, index, options):
        return _Start(_Layout.BY_PLAYER, index, header, size=2)
    if found := standings.header(rows, index, options):
        return _Start(_Layout.STANDINGS, index, *found)
    is_in_a_table = layout in {_Layout.BY_ROUND, _Layout.BY_SCORE}
    if size := by_pairs.size_of_group(rows, index, is_in_a_table):
        return _Start(_Layout.BY_PAIRS, index, size=size)
    above = current.header if current and layout is _Layout.BY_ROUND else None
    if found := round_header.find(rows, index, above, options):
        header, size = found
        # A title passes for a header above the numbers of a header of rounds.
        if not any(by_player.header(rows, index + offset, options) for offset in range(1, size)):
            return _Start(_Layout.BY_ROUND, index, header, size)
    if layout is _Layout.BY_SCORE or (above and above.cells[0].heading in round_header.OVER_WORDS):
        return None  # its own rows look like a list
    first = current.position if current else None
    if by_player.starts_a_list(rows, index, first, layout is _Layout.BY_PLAYER):
        return _Start(_Layout.BY_PLAYER, index)
    return None
