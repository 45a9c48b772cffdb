"""Splitting text into cells, by whichever separator makes a table of it."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import say
from bazonga.errors import Code, ParseError
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.sources import typed
from bazonga.sheets.reading.sources.aligned import split_aligned
from bazonga.sheets.reading.sources.grid import MAX_AREA, MAX_LINES, Row, RowMaker, too_many_lines
from bazonga.sheets.vocabulary import KNOWN, Word

MAX_ALIGNED = 50_000  # characters; nobody lines up more than that by hand
_SAMPLE_ROWS, _SAMPLE_CELLS = 60, 8  # by which a separator is judged
_SPACED = re.compile(r"\d +\d")
# "Occasion: 5, 6" is no title, but the scores of a player who has that name.
_OCCASION = re.compile(rf"(?i)(?:# )?{KNOWN.pattern(Word.OCCASION)}:(?! \d+(?:, \d+)+$|[\s,;]*$)")

NumberedLines: TypeAlias = Sequence[tuple[int, str]]
#: One way to split a text: the cells of its lines, and what joins them when they are quoted.
Split: TypeAlias = tuple[typed.Texts, str]


class Fit(NamedTuple):
    """How much of a table a split makes. The greater fit is the better one."""

    table_rows: int
    neatness: int  # one less for each odd cell in those rows: a digit, but no score or label
    width: int  # of a bare header


def split_text(text: str, has_a_title: bool = False) -> list[Row]:
    """The rows of a sheet. ``has_a_title`` says that the first line is one, whatever it holds."""
    numbered = [pair for pair in enumerate(text.splitlines(), 1) if pair[1].strip(" \t,;")]
    if len(numbered) > MAX_LINES:
        raise too_many_lines(MAX_LINES)
    lines, titles = {}, []
    for number, line in numbered:
        occasion = None if number - 1 in lines else _OCCASION.match(line)
        if occasion or (has_a_title and number == numbered[0][0]):
            # A title is neither cut into cells nor understood. One that is a guess gets a warning.
            title = line[occasion.end() if occasion else 0 :].strip(" \t,;")
            cell = Cell(number, 0, title, is_blank=False, gives_a_number=not occasion)
            titles.append(Row(number, [cell], [cell], follows_gap=True, typed=" "))
        else:
            lines[number] = typed.without_stamp(line)
    plain = [(n, typed.without_bullet(typed.with_plain_total(line))) for n, line in lines.items()]
    texts, joiner = _best_split(plain)
    rows = RowMaker().rows(typed.with_remarks_apart(texts), joiner)
    messages = {number for number, line in numbered if lines.get(number) != line}
    rows = [
        row._replace(typed=lines[row.line], follows_gap=row.follows_gap or row.line in messages)
        for row in rows
    ]
    return sorted(rows + titles, key=lambda row: row.line)


def _best_split(lines: NumberedLines) -> Split:
    fits = [(_fit(rows), (rows, joiner)) for rows, joiner in _separated(lines)]
    for number, line in () if fits else lines:
        if len(line) > (limit := csv.field_size_limit()):
            sentence = say("Line {line} has too long a cell: the limit is {limit} characters.")
            raise ParseError.of(Code.TOO_LARGE, sentence, line=number, limit=limit)
    whole: Split = [(number, [line]) for number, line in lines], " "
    fit, best = max(fits, key=lambda each: each[0], default=(Fit(0, 0, 0), whole))
    if sum(len(line) for _, line in lines) > MAX_ALIGNED:
        if not fit.table_rows and sum(bool(_SPACED.search(line)) for _, line in lines) > 1:
            raise ParseError.of(
                Code.TOO_LARGE,
                "The sheet is too large for columns parted by spaces: the limit is {limit} "
                "characters. Use commas or tabs.",
                limit=MAX_ALIGNED,
            )
        return best
    if fit.table_rows and not any(" " in line or "\t" in line for _, line in lines):
        return best  # trying spaces too would only take time
    aligned = typed.with_names_apart(split_aligned(lines))
    has_tabs = any("\t" in line for _, line in lines)
    # The words of a title must not count as a row, unless a separator finds no table at all.
    spaces = _fit(aligned[1:] if fit.table_rows else aligned)
    return (aligned, " ") if _spaces_do_better(spaces, fit, has_tabs) else best


def _spaces_do_better(spaces: Fit, separator: Fit, has_tabs: bool) -> bool:
    """Spaces must find more rows, or as many without the odd cell that the separator has in each.

    At its commas, ``1  0,0  37,0`` is a row too, but one with the odd cell ``0  37``.
    """
    to_beat = separator.table_rows * (2 if has_tabs else 1)  # a tab is a space too
    is_neater = spaces.neatness > separator.neatness
    is_as_long = spaces.table_rows >= separator.table_rows > 0
    is_odd_throughout = -separator.neatness >= separator.table_rows
    return spaces.table_rows > to_beat or (is_as_long and is_neater and is_odd_throughout)


def _fit(split: typed.Texts) -> Fit:
    rows = odd_figures = 0
    for texts in islice((texts for _, texts in split if len(texts) > 1), _SAMPLE_ROWS):
        sample = list(map(read_cell, islice(filter(None, map(str.strip, texts)), _SAMPLE_CELLS)))
        odd = [cell for cell in sample if not cell.is_known]
        known = len(sample) - len(odd)
        has_figure = any(cell.fills_a_round for cell in sample)
        is_a_list = sum(cell.text[-1] == "," for cell in sample) > 1  # "0, 5, 9"
        if not is_a_list and (known >= 2 or (has_figure and known >= max(len(odd), 1))):
            rows += 1
            odd_figures += sum(any(w[-1].isdigit() for w in cell.words) for cell in odd)
    width = max((len(texts) for _, texts in split), default=0)
    return Fit(rows, -odd_figures, 0 if rows else width)


def _separated(lines: NumberedLines) -> Iterator[Split]:
    """The lines split at each separator that they hold, the likeliest first."""
    declared = lines and re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0][1], re.IGNORECASE)
    if declared and declared[1] not in '"\0':
        yield from _delimited(lines[1:], declared[1])
        return
    text = "\n".join(line for _, line in lines)
    for separator in "\t;,":
        if separator in text:
            yield from _delimited(lines, separator)
    if " / " in text:
        rows = [(number, line.split(" / ", MAX_AREA)) for number, line in lines]
        yield typed.with_names_apart(rows), " / "
    if re.search("[|\u2502]", text):
        yield [(number, _between_bars(line)) for number, line in lines], " "


def _delimited(lines: NumberedLines, separator: str) -> Iterator[Split]:
    read = partial(csv.reader, delimiter=separator, skipinitialspace=separator != " ")
    joiner = f"{separator} " if separator in ",;" else " "
    with suppress(csv.Error):
        reader = read([line + "\n" for _, line in lines], strict=True)
        rows, start = [], 0
        for texts in reader:
            rows.append((lines[start][0], texts))
            start = reader.line_num
        yield typed.with_names_apart(_trimmed(rows)), joiner
    # A stray quote must not swallow the rounds below it, so each line also gets a turn alone.
    with suppress(csv.Error):
        rows = [(number, next(read([line]))) for number, line in lines]
        yield typed.with_names_apart(_trimmed(rows)), joiner


def _trimmed(rows: typed.Texts) -> typed.Texts:
    """The rows without the empty columns at their right, of which there may be thousands."""
    width = max(len(bytes(map(bool, texts)).rstrip(b"\0")) for _, texts in rows or [(0, [])])
    return [(number, texts[: width + 1]) for number, texts in rows]


def _between_bars(line: str) -> list[str]:
    """The cells of a row of a Markdown table, without their markup."""
    inside = re.sub(r"^\||(?<!\\)\|$", "", line.replace("\u2502", "|").strip())
    cells = re.split(r"(?<!\\)\|", inside, maxsplit=MAX_AREA)
    return [_without_markup(cell.strip()) for cell in cells]


def _without_markup(cell: str) -> str:
    for mark in ("**", "__", "`", "*", "_"):
        if cell.startswith(mark) and cell.endswith(mark) and cell.strip(mark):
            cell = cell[len(mark) : -len(mark)]
    cell = cell.replace("<!-- -->", "")  # to_markdown puts these in, to stop links
    return html.unescape(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", cell))
