"""Splitting columns that are lined up with spaces, where a space may also be inside a cell."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from bazonga.sheets.cells import (
    has_year,
    is_blank,
    is_meant_as_score,
    is_surely_a_score,
    read_entry,
    read_number,
)
from bazonga.sheets.labels import Heading, is_ruling, is_worded_label, read_heading, read_label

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


Pieces: TypeAlias = list[Piece]


def is_known(text: str) -> bool:
    """Whether a cell is a score, a dash, a round's label or a heading."""
    return is_blank(text) or any(read(text) for read in (read_entry, read_heading, read_label))


def split_aligned(lines: Sequence[str]) -> list[list[str]]:
    """The cells of each line: by position if the columns line up, and otherwise by count."""
    lines = [line.expandtabs() for line in lines]
    rows = [[] if is_ruling(line) else _pieces(line) for line in lines]
    run = _longest_run(rows)
    if not run or max(map(len, rows)) > _MAX_COLUMNS:
        return [[line] for line in lines]
    body = [rows[index] for index in run]
    top = max((index for index in range(run[0]) if rows[index]), default=run[0])

    columns: list[range] = []
    if any("  " in lines[index].rstrip() for index in run):
        for index, header in [(top, rows[top]), (top, _names(lines[top])), (run[0], body[0])]:
            if columns := _columns(header, body):
                rows[index] = header
                break
    cells = [
        _placed(row, columns) or [piece.text for piece in row] or [line]
        for line, row in zip(lines, rows, strict=True)
    ]
    if len(cells[top]) < len(cells[run[0]]) and not _is_rounds_header(body[0]):
        cells[top] = _counted_header(lines[top], cells[top], cells[run[0]])
    elif len(run) > 1 and _is_rounds_header(body[0]) and not columns:
        cells[run[0]] = _counted_header("", cells[run[0]], cells[run[1]])
    return cells


def _find(pattern: re.Pattern[str], text: str, offset: int = 0) -> Pieces:
    return [Piece(m[0], m.start() + offset, m.end() + offset) for m in pattern.finditer(text)]


def _names(line: str) -> Pieces:
    """The words of a line, if they could be names one space apart, and not a title."""
    words = _find(_WORDS, line)
    is_title = any(read_number(word.text) is not None or word.text[-1] == "," for word in words)
    return [] if is_title else words


def _pieces(line: str) -> Pieces:
    """Two spaces part cells. So does one, in a stretch that reads as several cells, not as one."""
    phrases, pieces = _find(_PHRASES, line), []
    for phrase in phrases:
        words = _find(_WORDS, phrase.text, phrase.start)
        is_one_cell = has_year(phrase.text) or (is_known(phrase.text) and len(phrases) > 1)
        is_several = not is_one_cell and (_are_scores(words) or _is_rounds_header(words))
        pieces += words if is_several else [phrase]
    return pieces


def _are_scores(words: Pieces) -> bool:
    """Scores, perhaps with a label or a name before them and a word after."""
    fits = [is_meant_as_score(word.text) or is_blank(word.text) for word in words]
    if len(words) == 2 and read_heading(words[0].text) in {Heading.TOTAL, Heading.BUYS}:
        return fits[1]
    return sum(fits) >= 2 and all(fits[2:-1]) and (fits[1] or bool(read_label(words[0].text)))


def _is_rounds_header(pieces: Pieces) -> bool:
    texts = [piece.text for piece in pieces if not read_heading(piece.text)]
    is_first = bool(texts) and (is_worded_label(texts[0]) or texts[0] == "1")
    numbers = [number for number in map(read_number, texts) if number is not None]
    in_order = numbers == list(range(1, len(numbers) + 1)) or "+" in texts[0]
    return is_first and in_order and 0 not in numbers and all(map(read_label, texts))


def _longest_run(rows: Sequence[Pieces]) -> list[int]:
    """The most lines of scores that only rulings and notes come between."""
    runs: list[list[int]] = [[]]
    for index, row in enumerate(rows):
        texts = [piece.text for piece in row]
        has_figures = any(is_surely_a_score(text) or is_worded_label(text) for text in texts)
        if len(row) > 1 and has_figures and 2 * sum(map(is_known, texts)) >= len(row):
            runs[-1].append(index)
        elif len(row) > 1 or (row and len(runs[-1]) < 2):
            runs.append([])
    return max(reversed(runs), key=len)


def _columns(header: Pieces, body: Sequence[Pieces]) -> list[range]:
    """Where the columns stand, if each heading has its own and each score is under a heading."""
    columns: list[range] = []
    for _, start, end in sorted((p for row in (header, *body) for p in row), key=lambda p: p.start):
        if columns and start < columns[-1].stop:
            columns[-1] = range(columns[-1].start, max(end, columns[-1].stop))
        else:
            columns.append(range(start, end))
    if len(columns) > _MAX_COLUMNS or not (headings := _placed(header, columns)):
        return []
    for row in body:
        cells = _placed(row, columns)
        pairs = zip(headings[1:], cells[1:], strict=False)
        if not cells or any(is_meant_as_score(cell) and not head for head, cell in pairs):
            return []
    return columns


def _placed(pieces: Pieces, columns: Sequence[range]) -> list[str]:
    """Each piece in the one column that it touches, or nothing if that is not clear."""
    cells = [""] * len(columns) if pieces else []
    for text, start, end in pieces:
        touched = [i for i, span in enumerate(columns) if start < span.stop and span.start < end]
        if len(touched) != 1 or cells[touched[0]]:
            return []
        cells[touched[0]] = text
    return cells


def _counted_header(line: str, header: list[str], below: list[str]) -> list[str]:
    """A header that does not line up. Its names may be one space apart, and its corner empty."""
    width = len(below) - bool(read_heading(below[-1]))
    words = [word.text for word in _names(line)]
    is_near = abs(len(words) - width) == 1 or (words and read_heading(words[0]) is Heading.ROUND)
    if len(words) == width or (len(header) == 1 < len(words) and is_near):
        header = words
    lacks_corner = len(header) == width - 1 and not read_heading(header[0])
    return ["", *header] if lacks_corner else header
