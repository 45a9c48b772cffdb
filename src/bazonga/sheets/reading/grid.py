"""Step one: split the text into rows of cells, by whichever separator makes a table of it."""

from __future__ import annotations

import csv
import html
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from bazonga.errors import ParseError
from bazonga.sheets.cells import has_year, is_meant_as_score
from bazonga.sheets.labels import is_ruling
from bazonga.sheets.reading.aligned import is_known, split_aligned

MAX_LINES = 2_000
MAX_CELLS = 20_000
_MAX_ALIGNED = 50_000  # characters; nobody lines up more than that by hand
_SAMPLE_ROWS, _SAMPLE_CELLS = 200, 8  # by which a separator is judged
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_MARKUP = re.compile(r"[*_`&\\]")

Lines: TypeAlias = Sequence[tuple[int, str]]
Split: TypeAlias = list[tuple[int, list[str]]]


class Row(NamedTuple):
    """A row that has something in it."""

    line: int
    cells: list[str]
    ruled: bool  # it stands under a ruling line


def split_rows(text: str) -> list[Row]:
    """The rows of a sheet, without the empty ones and the ruling lines."""
    lines = [
        (number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;")
    ]
    if len(lines) > MAX_LINES:
        raise ParseError(f"The sheet has too many lines: the limit is {MAX_LINES} with text.")
    rows, ruled, size = [], False, 0
    for line, cells in _best_split(lines):
        size += len(cells) - cells.count("")
        if size > MAX_CELLS:
            raise too_many_cells()
        cells = [cell and cell.strip().strip(_INVISIBLE).strip() for cell in cells]
        if is_ruling("".join(cells)) and max(map(len, cells)) > 1:
            ruled = True
        elif any(cells):
            rows.append(Row(line, cells, ruled))
            ruled = False
    return rows


def too_many_cells() -> ParseError:
    """The error for a table past the limit."""
    return ParseError(f"The table is too large: the limit is {MAX_CELLS} cells.")


def _best_split(lines: Lines) -> Split:
    """A separator wins unless spaces make more of a table, or a neater one."""
    best = max(_separated(lines), key=_fitness, default=[])
    limit = csv.field_size_limit()
    if not best and (long := [number for number, line in lines if len(line) > limit]):
        raise ParseError(f"Line {long[0]} has too long a cell: the limit is {limit} characters.")
    if sum(len(line) for _, line in lines) > _MAX_ALIGNED:
        return best
    cells = split_aligned([line for _, line in lines])
    aligned = [(number, row) for (number, _), row in zip(lines, cells, strict=True)]
    (rows, odd), (aligned_rows, aligned_odd) = _fitness(best), _fitness(aligned)
    is_neater = rows and aligned_rows >= rows and aligned_odd > odd and -odd >= rows
    margin = rows * any("\t" in line for _, line in lines)  # a tab is a space too
    return aligned if aligned_rows > rows + margin or is_neater else best


def _separated(lines: Lines) -> Iterator[Split]:
    """The lines split at each separator that they hold, the likeliest first."""
    declared = lines and re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0][1], re.IGNORECASE)
    if declared and declared[1] not in '"\0':
        yield from _delimited(lines[1:], declared[1])
        return
    text = "\n".join(line for _, line in lines)
    for separator in "\t;,":
        if separator in text:
            yield from _delimited(lines, separator)
    if re.search("[|\u2502]", text):
        yield [(number, _between_bars(line)) for number, line in lines]


def _fitness(split: Split) -> tuple[int, int]:
    """More rows that look like a table's, and then fewer odd cells in them."""
    rows = odd = 0
    for cells in islice((cells for _, cells in split if len(cells) > 1), _SAMPLE_ROWS):
        sample = list(islice(filter(None, map(str.strip, cells)), _SAMPLE_CELLS))
        known = sum(is_known(cell) and not has_year(cell) for cell in sample)
        if known >= 2 or (
            known and 2 * known >= len(sample) and any(map(is_meant_as_score, sample))
        ):
            rows, odd = rows + 1, odd + len(sample) - known
    return (rows, -odd) if rows else (0, max((len(cells) for _, cells in split), default=0))


def _delimited(lines: Lines, separator: str) -> Iterator[Split]:
    read = partial(csv.reader, delimiter=separator, skipinitialspace=separator != " ")
    with suppress(csv.Error):
        reader = read([line + "\n" for _, line in lines], strict=True)
        rows, start = [], 0
        for cells in reader:
            rows.append((lines[start][0], cells))
            start = reader.line_num
        yield rows
        if len(rows) == len(lines):
            return
    # A stray quote must not swallow the rounds below it, so each line also gets a turn alone.
    with suppress(csv.Error):
        yield [(number, next(read([line]))) for number, line in lines]


def _between_bars(line: str) -> list[str]:
    """The cells of a row of a Markdown table, without their markup."""
    line = line.replace("\u2502", "|").strip().removeprefix("|")
    cells = re.split(r"(?<!\\)\|", line, maxsplit=MAX_CELLS)
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [_without_markup(cell.strip()) if _MARKUP.search(cell) else cell for cell in cells]


def _without_markup(cell: str) -> str:
    for mark in ("**", "__", "`", "*", "_"):
        if cell.startswith(mark) and cell.endswith(mark) and cell.strip(mark):
            cell = cell[len(mark) : -len(mark)]
    return html.unescape(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", cell[:1000]))
