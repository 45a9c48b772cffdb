"""A player's running total or buys beside their scores, under one header row or two.

Round,Ann,,Ben,                Round,Ann,Ann total,Ben,Ben total
,Score,Total,Score,Total       Round,Ann,Buys,Ben,Buys
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby

from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import Column
from bazonga.sheets.vocabulary import BUYING, PARTS, SUMS, Heading

_SCORES = [Heading.SCORE, Heading.ROUND, None, Heading.TOTAL]  # under a name, the likeliest first
_BESIDE_A_NAME = SUMS | BUYING | {Heading.BAZONGA}


def is_second_header(row: Row) -> bool:
    """Whether a row says, under each of several names, what that column holds."""
    counts = Counter(cell.heading for cell in row.filled if cell.heading in PARTS)
    unknown = Counter(cell.key for cell in row.filled if not cell.heading)
    has_names = list(unknown.values()).count(1) > 1  # as "Round,Ann,Total,Ben,Total" has
    return max(counts.values(), default=0) > 1 and not (row.has_figures or has_names)


def with_parts(columns: list[Column], second: Row | None, ledger: Ledger) -> list[Column]:
    """The columns, with the ``part`` set of each that belongs beside a player's scores."""
    if not second:
        return _after_each_name(_with_a_name_in_the_heading(columns))
    heads = [column.head for column in columns]
    groups = list(_groups(second))
    names = [heads[min(group[0], len(heads) - 1)] for group in groups]
    if not all(name.is_name for name in names):  # they may be centred, or not lined up at all
        names = list({head.key: head for head in heads if head.is_name}.values())
    if len(names) != len(groups) or len(second.cells) > len(columns):
        return columns
    keys = {name.key for name in names}
    ledger.use(*second.filled, *(head for head in heads if head.key in keys))
    paired = [
        column._replace(head=second.at(index))
        if column.head.key in keys or not column.head.text
        else column
        for index, column in enumerate(columns)
    ]
    for name, group in zip(names, groups, strict=True):
        kinds = {index: second.at(index).heading for index in group}
        scores = next((i for kind in _SCORES for i in group if kinds[i] is kind), group[0])
        for index in group:
            cells, part = columns[index].cells, (name.key, kinds[index])
            paired[index] = (
                Column(name, cells) if index == scores else Column(second.at(index), cells, part)
            )
    return paired


def _groups(second: Row) -> Iterator[list[int]]:
    """The columns of each player. They end where the headings under the names start again."""
    counts = Counter(cell.key for cell in second.filled)
    group: dict[str, int] = {}
    for index, cell in enumerate(second.cells):
        if cell.key in group:
            yield list(group.values())
            group = {}
        if cell.heading in PARTS or counts[cell.key] > 1:  # any other column is for all
            group[cell.key] = index
    yield list(group.values())


def _with_a_name_in_the_heading(columns: list[Column]) -> list[Column]:
    """``Ann total`` belongs to ``Ann``, or to ``Ann score``."""
    buys = [i for i, cell in enumerate(columns[0].cells) if cell.heading is Heading.BUYS]
    owners = {column.head.key: column for column in columns if column.head.is_name}
    parts = Counter(column.head.part[0] for column in columns if column.head.part)
    paired = list(columns)
    for index, column in enumerate(columns):
        key, heading = column.head.part or ("", None)
        if heading is Heading.SCORE and key not in owners and parts[key] > 1:
            owners[key] = paired[index] = column._replace(head=_name_alone(column.head))
    for index, column in enumerate(columns):
        key, heading = column.head.part or ("", None)
        if key in owners and heading is not Heading.SCORE:
            both_buy = any(column.cells[i].text and owners[key].cells[i].text for i in buys)
            paired[index] = column if both_buy else column._replace(part=(key, heading))
    return paired


def _name_alone(head: Cell) -> Cell:
    """The cell ``Ann score`` as ``Ann``, in its own spelling."""
    words = head.text.replace("(", " ").replace(")", " ").replace("'s ", " ").split()
    stretches = (words[a:b] for a in range(3) for b in range(len(words), a, -1))
    cells = (read_cell(" ".join(each), head.line, head.column) for each in stretches)
    return next((cell for cell in cells if head.part and cell.key == head.part[0]), head)


def _after_each_name(columns: list[Column]) -> list[Column]:
    """A heading such as Total that comes after several names belongs each time to that name."""
    found: dict[Heading, list[tuple[int, Column | None]]] = {}
    counts = Counter(key for key, _ in groupby(column.head.key for column in columns))
    owner = None
    firsts: dict[str, Column] = {}
    for index, column in enumerate(columns):
        head = column.head
        if column.part:
            continue
        if head.is_name and not (head.heading and counts[head.key] > 1):
            owner = firsts.setdefault(head.key, column)
            if owner is not column and _starts_alike(column, owner):
                found.setdefault(Heading.TOTAL, []).append((index, owner))
        elif head.heading in _BESIDE_A_NAME:
            found.setdefault(head.heading, []).append((index, owner))
        elif not head.text and owner is columns[index - 1] and _starts_alike(column, owner):
            found.setdefault(Heading.TOTAL, []).append((index, owner))
    paired = list(columns)
    for heading, places in found.items():
        owners = {owner.head.key: index for index, owner in reversed(places) if owner}
        if len(owners) > 1:
            for key, index in owners.items():
                paired[index] = columns[index]._replace(part=(key, heading))
    return paired


def _starts_alike(totals: Column, scores: Column) -> bool:
    """Under a name that is merged or repeated, a running total starts as the scores do."""
    pairs = [(a.points, b.points) for a, b in zip(totals.cells, scores.cells, strict=True)]
    sums = accumulate(score or 0 for _, score in pairs[:3])
    return any(total == so_far for (total, _), so_far in zip(pairs, sums, strict=False))
