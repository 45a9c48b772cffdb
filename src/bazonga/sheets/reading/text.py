"""The rows of a text: a file with a separator, a note typed on a phone, or a chat."""

from __future__ import annotations

import csv
import html
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import merge
from itertools import islice
from typing import TypeAlias

from bazonga.errors import Code, ParseError
from bazonga.sheets.cells import has_digit, understand
from bazonga.sheets.reading.grid import (
    INVISIBLE,
    MAX_AREA,
    MAX_LINES,
    Line,
    RowMaker,
    Tab,
    too_many_lines,
)
from bazonga.sheets.reading.results import is_rounds_header, is_standings_header
from bazonga.sheets.reading.typed import is_too_long, split_line
from bazonga.sheets.scores import MAX_CELL
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import Heading, Word

MAX_ALIGNED = 50_000  # characters; nobody lines up more than that by hand
_SAMPLE = 60  # lines by which a separator is judged

#: The lines that have text, by their numbers.
Lines: TypeAlias = Mapping[int, str]

_FENCE = "```"  # around a table in a chat
_TIME = r"\d\d?(?:[:.]\d\d){1,2}(?:\s?[ap]\.?\s?m\.?)?"
_DAY = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_SENT = rf"(?:{_DAY},?\s{_TIME}|{_TIME},?\s{_DAY})"
_STAMP = re.compile(
    rf"(?i)\u200e?(?:\[(?:{_SENT}|{_TIME})\]|{_SENT}\s[-\u2013])\s(?:([^:]{{1,60}}):(?:\s|$))?"
)
_BULLET = re.compile(
    rf"(?i)^[ {INVISIBLE}]*(?:[•◦▪‣·●○☐☑][\s{INVISIBLE}]*"
    r"|[-*+] \[[ x]\] "
    rf"|[-*+>\u2013] +(?!{KNOWN.pattern(Word.OUT, Word.CROSS)}\b)(?=[*_]*[^\W\d]|\d[.)] ))"
)
_LIST_OF_PLAYERS = re.compile(rf"(?i)^{KNOWN.pattern(Heading.PLAYER)}: +(?=[^\W\d])")
_IN_BOLD = re.compile(r"(?<![\w*])(\*{1,2}|_{1,2})(\w[^*_]{0,200})\1(?![\w*])")
_PREAMBLE = re.compile(rf'(?i)"?(?:# )?({KNOWN.pattern(Word.OCCASION, Word.RULES)}:)"?([,;\t ])')
_DECLARED = re.compile(r'(?i)"?sep=([^"\0])"?[\s,;]*')
_OUT = rf"(?:0|{KNOWN.pattern(Word.OUT)})"
# Beside a 0, these stand between the scores of different rounds or players.
_JOINED_SCORES = {
    mark: re.compile(
        rf"(?i)(?<![\w.:]){_OUT} ?{re.escape(mark)} ?\d|\d[b*]? ?{re.escape(mark)} ?{_OUT}\b"
    )
    for mark in "-/+"
}


def read_text(text: str, ignored: Collection[int]) -> Tab:
    """The rows of a text. The ignored lines are kept, but have no say in how it is split."""
    lines = {n: line for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;")}
    if len(lines) > MAX_LINES:
        raise too_many_lines(MAX_LINES)
    _check_length(lines)
    messages = {number for number, line in lines.items() if _STAMP.match(line)}
    lines = {number: _without_stamp(line) for number, line in lines.items()}
    if any(line.startswith(_FENCE) for line in lines.values()) and not _is_report(lines):
        lines = {n: line.removeprefix(_FENCE).removesuffix(_FENCE) for n, line in lines.items()}
    is_report = _is_report(lines)
    # The lines are cut one by one, so that a text past a limit is refused early.
    if is_report:
        split: Iterable[Line] = _report_lines(lines)
    else:
        split = merge(_preamble_lines(lines), _sheet_lines(lines, ignored))
    split = (line._replace(is_message=line.number in messages) for line in split)
    return Tab("", RowMaker().rows(split), is_report=is_report)


def _check_length(lines: Lines) -> None:
    limit = csv.field_size_limit()
    for number, line in lines.items():
        if len(line) > limit and max(map(len, re.split("[,;\t|]", line))) > limit:
            raise ParseError.of(
                Code.TOO_LARGE,
                "Line {line} has too long a cell: the limit is {limit} characters.",
                line=number,
                limit=limit,
            )


def _without_stamp(line: str) -> str:
    """A line of a chat without its time and sender, such as ``[20:10, 03/01/2026] Ann:``."""
    stamp = _STAMP.match(line)
    if not stamp:
        return line
    sender = understand(stamp[1] or "")
    is_a_label = sender.is_worded_label and not sender.is_name
    return line[stamp.start(1) if is_a_label else stamp.end() :]


def _is_report(lines: Lines) -> bool:
    """Whether the text has both tables of ``to_text`` or ``to_markdown``."""
    rows = [_report_cells(line) for line in lines.values() if "  " in line or "|" in line]
    return any(map(is_standings_header, rows)) and any(map(is_rounds_header, rows))


def _report_cells(line: str) -> list[str]:
    return _between_bars(line) if line.startswith("|") else re.split(" {2,}", line.strip())


def _report_lines(lines: Lines) -> Iterator[Line]:
    """The cells of a report's tables. Each of its sentences is one cell."""
    width = 0
    for number, line in lines.items():
        cells = _report_cells(line)
        if number - 1 not in lines:
            width = len(cells) if is_rounds_header(cells) or is_standings_header(cells) else 0
        if len(cells) == width - 1:
            cells.insert(1, "")  # a total has no contract
        if width:
            yield Line(number, cells)
        else:
            yield from list(_preamble_lines({number: line})) or [Line(number, [line], line)]


def _preamble_lines(lines: Lines) -> Iterator[Line]:
    """The lines of an occasion or of house rules. Nothing in them is taken for a score."""
    for number, line in lines.items():
        start = _PREAMBLE.match(line)
        if start and start[2] == " ":
            yield Line(number, [start[1], line[start.end() :]], line)
        elif start:
            yield Line(number, _cells_of(line, start[2]))


def _sheet_lines(lines: Lines, ignored: Collection[int]) -> Iterator[Line]:
    lines = {
        number: _LIST_OF_PLAYERS.sub("", _BULLET.sub(lambda bullet: " " * len(bullet[0]), line))
        for number, line in lines.items()
        if not _PREAMBLE.match(line)
    }
    judged = [line for number, line in lines.items() if number not in ignored]
    first = min(lines, default=0)
    if declared := _DECLARED.fullmatch(lines.get(first, "")):
        del lines[first]
    separator = declared[1] if declared else _separator(judged)
    short = [line for line in judged if not is_too_long(line)]
    marks = [mark for mark, joined in _JOINED_SCORES.items() if any(map(joined.search, short))]
    if not separator:
        _check_size(judged)
        yield from (_typed(number, line, marks) for number, line in lines.items())
        return
    for number, texts in _separated(lines, separator):
        line = lines[number]
        is_typed = (len(texts) == 1 and not line.startswith('"')) or (
            line.startswith(texts[0]) and ": " in texts[0] and _holds_a_score(texts[0])
        )
        yield _typed(number, line, marks) if is_typed else Line(number, texts)


def _separator(lines: Sequence[str]) -> str:
    """The separator under which most of the lines with scores are rows. It may be none."""
    sample = list(islice(filter(has_digit, lines), _SAMPLE))
    best = ""
    most = 0
    for separator in "\t;,|":
        split = [_cells_of(line, separator) for line in sample if separator in _with_bars(line)]
        count = sum(map(_is_a_row, split))
        if count > most:
            best = separator
            most = count
    if 2 * most > len(sample):
        return best
    typed = sum(
        not _is_a_row(_cells_of(line, best or ",")) and _has_scores(line) for line in sample
    )
    return best if most >= typed else ""


def _is_a_row(texts: Sequence[str]) -> bool:
    filled = list(islice(filter(None, map(str.strip, texts)), 12))
    has_a_score = any(understand(text).fills_a_round for text in filled)
    return len(texts) > 1 and has_a_score and not _holds_a_score(filled[0])


def _holds_a_score(text: str) -> bool:
    """Whether a cell should be cut again, as ``Ann: 0`` should."""
    cell = understand(text)
    if len(text) > MAX_CELL or cell.score or (cell.label and not cell.label.has_remark):
        return False
    spans = split_line(text)
    last = understand(text[slice(*spans[-1])])
    return len(spans) > 1 and (last.fills_a_round or last.is_blank)


def _has_scores(line: str) -> bool:
    return sum(understand(line[slice(*span)]).is_figure for span in split_line(line)) > 1


def _check_size(lines: Sequence[str]) -> None:
    spaced = (line for line in lines if re.search(r"\d +\d", line))
    if sum(map(len, spaced)) > MAX_ALIGNED:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The sheet is too large for columns parted by spaces: the limit is {limit} "
            "characters. Use commas or tabs.",
            limit=MAX_ALIGNED,
        )


def _typed(number: int, line: str, marks: Sequence[str]) -> Line:
    """Cut a line by its words. ``marks`` are those that this text has between its scores."""
    if is_too_long(line):
        return Line(number, [line], line)
    line = re.sub(r"[^\S\t]", " ", re.sub(f"[{INVISIBLE}\ufe0f\u20e3]", "", line)).expandtabs()
    line = _IN_BOLD.sub(lambda bold: bold[2].center(len(bold[0])), line)
    for mark in marks if not re.search(r"\d{4}", line) else ():
        between = rf"(?i)(\d[b*]?|\b{_OUT}) ?{re.escape(mark)} ?(?=\d|{_OUT})"
        line = re.sub(between, r"\1, ", line)
    spans = split_line(line)
    return Line(number, [line[slice(*span)] for span in spans], line, spans)


def _separated(lines: Lines, separator: str) -> list[tuple[int, list[str]]]:
    """Each row's number and cells. A cell in quotes may take several lines."""
    if separator != "|" and any('"' in line for line in lines.values()):
        with suppress(csv.Error):  # after a stray quote, each line is read alone
            numbers = list(lines)
            texts = [line + "\n" for line in lines.values()]
            reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
            rows = []
            start = 0
            for cells in reader:
                rows.append((numbers[start], cells))
                start = reader.line_num
            return _trimmed(rows)
    return _trimmed([(number, _cells_of(line, separator)) for number, line in lines.items()])


def _trimmed(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """The rows without the empty columns at their right, of which there may be thousands."""
    width = max((len(bytes(map(bool, texts)).rstrip(b"\0")) for _, texts in rows), default=0)
    return [(number, texts[: width + 1]) for number, texts in rows]


def _cells_of(line: str, separator: str) -> list[str]:
    if separator == "|":
        return _between_bars(line)
    if '"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator, MAX_AREA)


def _with_bars(line: str) -> str:
    return line.replace("\u2502", "|")


def _between_bars(line: str) -> list[str]:
    """The cells of a row of a Markdown table, without their markup."""
    inside = re.sub(r"^\||(?<!\\)\|$", "", _with_bars(line).strip())
    cells = re.split(r"(?<!\\)\|", inside, maxsplit=MAX_AREA)
    return [_without_markup(cell.strip()) for cell in cells]


def _without_markup(cell: str) -> str:
    for mark in ("**", "__", "`", "*", "_"):
        if cell.startswith(mark) and cell.endswith(mark) and cell.strip(mark):
            cell = cell[len(mark) : -len(mark)]
    cell = cell.replace("<!-- -->", "")  # to_markdown puts these in, to stop links
    return html.unescape(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", cell))
