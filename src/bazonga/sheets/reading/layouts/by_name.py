"""No header at all: a name and then the scores, on each line.

Ann: 0, 24, 9
Ben: 37, 0, 112
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bazonga.rules import Rules
from bazonga.sheets.reading.layouts.by_player import turned
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import Layout, Table
from bazonga.sheets.vocabulary import Heading


def starts(rows: Sequence[Row]) -> Iterator[int]:
    """The first row of each game. After a break, a name that comes again starts the next."""
    lines = [
        index for index, row in enumerate(rows) if _is_a_player(row, rows[index + 1 : index + 2])
    ]
    if len(lines) < 2 or all(rows[index].filled[0].label for index in lines):
        return  # "I" and "II" are rounds, whose header was not found
    yield lines[0]
    seen: set[str] = set()
    since_break: list[int] = []
    for before, index in zip([-1, *lines], lines, strict=False):
        if seen and (rows[index].follows_gap or index > before + 1):
            since_break = [index]
        elif since_break:
            since_break.append(index)
        if rows[index].filled[0].key in seen and since_break:
            yield since_break[0]
            seen, since_break = {rows[each].filled[0].key for each in since_break}, []
        seen.add(rows[index].filled[0].key)


def has_a_name_and_scores(row: Row) -> bool:
    """Whether a row starts with something that is no score, and goes on with scores."""
    name, *scores = row.filled
    if not scores or row.is_recut or name.is_date or name.is_sure_score:
        return False
    is_named = name.is_name or name.heading is not None
    starts_well = scores[0].fills_a_round or scores[0].is_blank
    return is_named and starts_well and any(cell.is_sure_score or cell.is_out for cell in scores)


def _is_a_player(row: Row, following: Sequence[Row]) -> bool:
    """A known word must go out or fit the next line, since ``Table 4`` may be a title."""
    if not has_a_name_and_scores(row):
        return False
    name = row.filled[0]
    if name.is_name and (not name.heading or any(cell.is_out for cell in row.filled[1:])):
        return True
    if name.heading is Heading.GAME and not name.is_name and len(row.filled) == 2:
        return False  # "Game 3"
    return any(
        has_a_name_and_scores(each) and not each.follows_gap and _count(each) == _count(row)
        for each in following
    )


def _count(row: Row) -> int:
    return sum(cell.fills_a_round or cell.is_blank for cell in row.filled[1:])


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, turned on its side. The header is an empty row."""
    first, *rest = body[:3]
    stands_apart = len(rest) == 2 and rest[0].follows_gap and not rest[1].follows_gap
    is_short = all(_count(row) > 1 for row in rest)
    if _count(first) == 1 and not first.filled[1].is_out and (stands_apart or is_short):
        body = body[1:]  # a title such as "Natale 25", which the ledger reports
    return turned(header, body, body[0].filled[0].column, ledger)


LAYOUT = Layout(table, starts=starts)
