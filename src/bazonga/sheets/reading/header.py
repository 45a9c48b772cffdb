"""Telling the header of the table from the titles above it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from bazonga.sheets.cells import (
    has_year,
    is_blank,
    is_meant_as_score,
    is_surely_a_score,
    read_number,
)
from bazonga.sheets.labels import Heading, is_worded_label, read_heading, read_label
from bazonga.sheets.names import is_name
from bazonga.sheets.reading.grid import Row

CORNERS = {Heading.ROUND, Heading.CONTRACT, Heading.PLAYER}
_SAMPLE = 12  # cells by which a row is judged


def filled(row: Row) -> list[str]:
    """The first cells that have something in them."""
    return [text for text in row.cells if text][:_SAMPLE]


def numbers(row: Row) -> list[int]:
    """The points among those cells."""
    texts = [text for text in filled(row) if not has_year(text)]
    return [number for number in map(read_number, texts) if number is not None]


def find_header(rows: Sequence[Row]) -> int | None:
    """The first row of names or rounds with scores under it; one with a corner comes first.

    Failing that, it is the last row that starts like a header, for a sheet that is still empty.
    """
    wide = [
        i for i, row in enumerate(rows) if any(row.cells[1:]) or any(map(read_label, row.cells))
    ]
    fitting = [
        index
        for index, below in pairwise(wide)
        if (_heads_players if lists_rounds(rows[index]) else _heads_scores)(
            rows[index], rows[below]
        )
    ]
    cornered = [i for i in wide if _has_corner(rows[i]) and not lists_rounds(rows[i])]
    bare = [i for i in cornered if any(map(is_name, filled(rows[i])))]
    return next(iter([i for i in fitting if _has_corner(rows[i])] or fitting or bare[-1:]), None)


def _has_corner(row: Row) -> bool:
    return any(read_heading(text) in CORNERS for text in filled(row))


def lists_rounds(row: Row) -> bool:
    """Whether a row could be the header of a table that has a row for each player."""
    texts = [text for text in filled(row) if not read_heading(text)]
    if texts and not read_label(texts[0]) and not _has_corner(row):
        del texts[0]  # a title in the corner
    labels = list(filter(read_label, texts))
    if not labels or 2 * len(labels) <= len(texts) or 0 in numbers(row):
        return False
    return _has_corner(row) or any(map(is_worded_label, labels)) or _counts_up(row)


def _counts_up(row: Row) -> bool:
    return sorted(numbers(row))[:2] in ([1], [1, 2])


def _pairs(header: Row, under: Row) -> list[tuple[str, str]]:
    pairs = zip(header.cells, [*under.cells, *[""] * _SAMPLE], strict=False)
    return [pair for pair in pairs if any(pair)][:_SAMPLE]


def _heads_players(header: Row, under: Row) -> bool:
    """Whether the next row has a name, and no name where the rounds are."""
    named = [bool(read_label(h)) for h, text in _pairs(header, under) if _is_word(text)]
    beside = [text for head, text in _pairs(header, under) if not read_label(head)]
    return any(map(is_name, beside)) and sum(named) < 2 and not _is_header(under)


def _heads_scores(header: Row, under: Row) -> bool:
    """Whether a row names two players or more, and the next is a round of theirs."""
    if any(map(is_surely_a_score, filled(header))) and not _has_corner(header):
        return False
    cells = [text for head, text in _pairs(header, under) if head and not read_heading(head)]
    scores = sum(not _is_word(text) and not has_year(text) for text in cells)
    if len(cells) < 2 or 2 * scores < len(cells) or _is_header(under):
        return False
    has_label = any(map(read_label, filled(under)))
    return (scores >= 2 or _has_corner(header)) and (has_label or bool(numbers(under)))


def _is_word(text: str) -> bool:
    return not (is_blank(text) or is_meant_as_score(text))


def _is_header(row: Row) -> bool:
    """Whether a row cannot be scores. ``1, 2 sets of 3`` has two labels, but is one round."""
    labels = [
        label for text in filled(row) if is_worded_label(text) and (label := read_label(text))
    ]
    rounds = max(len({label[part] for label in labels} - {None}) for part in (0, 1))
    is_headed = any(read_heading(text) is Heading.TOTAL for text in filled(row)[1:])
    is_listing = rounds > 1 or _counts_up(row) or (labels and not row.cells[0]) or is_headed
    return _has_corner(row) or (lists_rounds(row) and bool(is_listing) and len(numbers(row)) != 1)
