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
from bazonga.sheets.reading.table import Table


def starts(rows: Sequence[Row]) -> Iterator[int]:
    """The first row of each game. After a break, a name that comes again starts the next."""
    lines = [index for index, row in enumerate(rows) if _has_a_name_and_scores(row)]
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


def _has_a_name_and_scores(row: Row) -> bool:
    name, *scores = row.filled
    if not (name.is_name and scores) or name.is_date or name.is_sure_score:
        return False
    if name.heading and not any(cell.is_out for cell in scores):
        return False
    first = scores[0]
    return (first.fills_a_round or first.is_blank) and any(
        c.is_sure_score or c.is_out for c in scores
    )


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, turned on its side. The header is an empty row."""
    return turned(header, body, body[0].filled[0].column, ledger)


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """No row does, so this layout is tried only where no other is found."""
    return False
