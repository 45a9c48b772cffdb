"""Splitting columns that are lined up with spaces, where a space may also be inside a cell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bazonga.sheets.cells import is_blank, read_entry
from bazonga.sheets.labels import is_ruling, read_heading, read_label

_MAX_COLUMNS = 120
_PHRASES = re.compile(r"\S+(?: \S+)*")
_WORDS = re.compile(
    r"(?:round|turno|mano) \d+\S*|\w+ sets? of \w+|buys left|\d+ \(?(?:bazonga|b|\*)\)?(?!\S)|\S+",
    re.IGNORECASE,
)


class Piece(NamedTuple):
    """A stretch of a line."""

    text: str
    start: int
    end: int


def is_known(text: str) -> bool:
    """Whether a cell is a score, a dash, a round's label or a heading."""
    return is_blank(text) or any(read(text) for read in (read_entry, read_heading, read_label))


def split_aligned(lines: Sequence[str]) -> list[list[str]]:
    """The cells of each line. Position settles where a blank is; without one, the count does."""
    lines = [line.expandtabs() for line in lines]
    rows = [[] if is_ruling(line) else _pieces(line) for line in lines]
    scored = [index for index, row in enumerate(rows) if _is_mostly_known(row)]
    if not scored or max(map(len, rows)) > _MAX_COLUMNS:
        return [[line] for line in lines]
    width = Counter(len(rows[index]) for index in scored).most_common(1)[0][0]
    body = [rows[index] for index in scored]
    top = max((index for index in range(scored[0]) if rows[index]), default=scored[0])
    header = rows[top] = _header(lines[top], rows[top], width)
    if _columns([header, *body], len(header)):  # it may have columns that most rows leave blank
        width = max(width, len(header))
    columns = _columns([header, *body], width) or _columns(body, width)
    cells = [_cells(line, row, columns, width) for line, row in zip(lines, rows, strict=True)]
    is_corner_missing = not read_heading(cells[top][0]) and not read_heading(body[0][-1].text)
    if len(cells[top]) == width - 1 and is_corner_missing and top != scored[0]:
        cells[top].insert(0, "")
    return cells


def _header(line: str, pieces: list[Piece], width: int) -> list[Piece]:
    """The line above the scores, whose names may be only one space apart."""
    words = _find(_WORDS, line)
    fits = len(words) == width or (len(pieces) == 1 and len(words) in {width - 1, width + 1})
    return words if fits and len(pieces) < width else pieces


def _find(pattern: re.Pattern[str], text: str, offset: int = 0) -> list[Piece]:
    return [Piece(m[0], m.start() + offset, m.end() + offset) for m in pattern.finditer(text)]


def _is_mostly_known(pieces: Sequence[Piece]) -> bool:
    known = sum(is_known(piece.text) for piece in pieces)
    return known >= 2 and 2 * known > len(pieces)


def _pieces(line: str) -> list[Piece]:
    """Two spaces part cells. So does one, in a stretch that reads as several cells, not as one."""
    phrases, pieces = _find(_PHRASES, line), []
    for phrase in phrases:
        words = _find(_WORDS, phrase.text, phrase.start)
        is_one_cell = is_known(phrase.text) and len(phrases) > 1
        pieces += words if _is_mostly_known(words) and not is_one_cell else [phrase]
    return pieces


def _columns(rows: Sequence[Sequence[Piece]], width: int) -> list[range]:
    """Where each column of the full rows stands, or nothing if they do not line up."""
    columns = [
        range(min(piece.start for piece in pieces), max(piece.end for piece in pieces))
        for pieces in zip(*(row for row in rows if len(row) == width), strict=True)
    ]
    return columns if all(left.stop <= right.start for left, right in pairwise(columns)) else []


def _cells(line: str, pieces: list[Piece], columns: Sequence[range], width: int) -> list[str]:
    is_laid_out = "  " in line.rstrip() or len(pieces) == 1
    if pieces and len(pieces) != width and columns and is_laid_out:
        return _placed(pieces, columns) or [piece.text for piece in pieces]
    return [piece.text for piece in pieces] or [line]


def _placed(pieces: Sequence[Piece], columns: Sequence[range]) -> list[str] | None:
    """Each piece in the one column that it touches, or ``None`` if that is not clear."""
    cells = [""] * len(columns)
    for text, start, end in pieces:
        touched = [i for i, span in enumerate(columns) if start < span.stop and span.start < end]
        if start >= columns[-1].stop and not is_known(text):
            cells.append(text)
        elif len(touched) != 1 or cells[touched[0]]:
            return None
        else:
            cells[touched[0]] = text
    return cells
