"""The rows of each tab of an ``.xlsx`` workbook, read through openpyxl."""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from bazonga._storage.files import MEGABYTE
from bazonga._words.phrase import say
from bazonga.errors import (
    BazongaError,
    Code,
    ParseError,
)
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.grid import Line, Row, RowMaker, Tab, too_many_cells

MAX_UNPACKED = 10 * MEGABYTE
MAX_ELEMENTS = 45_000  # of XML, but for empty cells; openpyxl's time goes by these
MAX_TABS = 250
MAX_ROW = 100_000  # the furthest that a cell with something in it may be
MAX_COLUMN = 1_000
_MAX_WALKED = 2_200_000  # empty rows and cells, between the others, that openpyxl goes through

# Formatting whole columns leaves tens of thousands of these, on which openpyxl would be slow.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]{0,40}(?:/>|></c>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]{0,200}(?:/>|></row>)')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_RECALCULATE = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_ADDITION = re.compile(r"=\+? ?\d{1,6}(?: ?\+ ?\d{1,6}){0,19}")
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_Place = tuple[int, int]  # a cell's row and column
_DAMAGED = say(
    "This file is a damaged workbook, or not an .xlsx workbook at all: "
    "if it is a score sheet, save it as CSV or as .xlsx."
)
_TOO_LARGE = say(
    "The workbook is too large: the limit is {tabs} tabs, {megabytes} MB unpacked and "
    "{elements} elements of XML. Save the scores alone in a new workbook, or as CSV."
).given(tabs=MAX_TABS, megabytes=MAX_UNPACKED // MEGABYTE, elements=MAX_ELEMENTS)
_TOO_FAR = say(
    "The tab {tab:quoted} has something in row {line}, column {column}: the limit "
    "is row {rows} and column {columns}. Clear that cell."
).given(rows=MAX_ROW, columns=MAX_COLUMN)


def read_workbook(data: bytes) -> list[Tab]:
    """The tabs of a workbook. Raises ``ParseError`` if it is damaged or too large."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and the like
            return _tabs(_unpacked(data))
    except BazongaError:
        raise
    except Exception as error:  # zipfile, XML and openpyxl have no list of what damage raises
        raise ParseError.of(Code.NOT_TEXT, _DAMAGED) from error


def _unpacked(data: bytes) -> dict[str, bytes]:
    """The files in a workbook, without their empty cells, unless they would take too long."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "[Content_Types].xml" not in archive.namelist():
            raise ParseError.of(
                Code.NOT_TEXT,
                "This is a zip file, and not an .xlsx workbook. If it is an exported chat, unzip "
                "it and read the .txt file inside. If it is a spreadsheet, save it as .xlsx "
                "or CSV.",
            )
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise ParseError.of(Code.TOO_LARGE, _TOO_LARGE)
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)  # whatever it would unpack to
            parts[part.filename] = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", content))
    markup = b"".join(content for content in parts.values() if b"<" in content[:8])
    tabs = len(re.findall(rb"<(?:\w+:)?sheet ", markup))
    if markup.count(b"<") - markup.count(b"</") > MAX_ELEMENTS or tabs > MAX_TABS:
        raise ParseError.of(Code.TOO_LARGE, _TOO_LARGE)
    if b"<!ENTITY" in markup:  # no spreadsheet writes one, and it can expand without bound
        raise ParseError.of(Code.NOT_TEXT, _DAMAGED)
    if _STRICT in parts.get("xl/workbook.xml", b"")[:500]:
        raise ParseError.of(
            Code.NOT_TEXT,
            "This workbook is saved as Strict Open XML, which cannot be read. "
            "Use Save As, and choose Excel Workbook (.xlsx) or CSV.",
        )
    return parts


def _cells(file: io.BytesIO, *, values: bool) -> Iterator[tuple[tuple[str, bool], Any]]:
    """Each cell, with its tab's name and whether that is hidden. ``values`` hides the formulas."""
    try:
        from openpyxl import load_workbook
        from openpyxl.cell.read_only import EMPTY_CELL
    except ImportError:
        raise ParseError.of(
            Code.NOT_TEXT,
            "This is a workbook. To read it, install openpyxl with "
            "pip install 'bazonga[excel]', or else save it as CSV.",
        ) from None
    walked = 0
    book: Any = load_workbook(file, read_only=True, data_only=values, keep_links=False)
    with closing(book):
        for tab in book.worksheets:
            tab.reset_dimensions()  # the stated size may be wrong, or take in a million empty rows
            for row in tab.iter_rows():
                walked += 1 + len(row)
                if walked > _MAX_WALKED:
                    raise too_many_cells()
                for cell in (each for each in row if each is not EMPTY_CELL):
                    is_far = cell.row > MAX_ROW or cell.column > MAX_COLUMN
                    if is_far and _text(cell.value).strip():
                        sentence = _TOO_FAR.given(tab=tab.title, line=cell.row, column=cell.column)
                        raise ParseError.of(Code.TOO_LARGE, sentence)
                    yield (tab.title, tab.sheet_state != "visible"), cell


def _tabs(parts: dict[str, bytes]) -> list[Tab]:
    """One pass over the stored values, and a second for the formulas if there are any."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    stored: dict[tuple[str, bool], dict[_Place, object]] = defaultdict(dict)
    for tab, cell in _cells(file, values=True):
        # A formula that gives empty text has the type "str"; one without a value has not.
        is_empty_text = cell.value is None and cell.data_type == "str"
        stored[tab][cell.row, cell.column] = "" if is_empty_text else cell.value

    # XlsxWriter stores 0 for every formula, and asks the spreadsheet program to work them out.
    no_value = {None, 0} if _RECALCULATE.search(parts.get("xl/workbook.xml", b"")) else {None}
    if any(map(_FORMULA.search, parts.values())):
        for tab, cell in _cells(file, values=False):
            place = (cell.row, cell.column)
            formula = str(getattr(cell.value, "text", cell.value)) if cell.data_type == "f" else ""
            if _ADDITION.fullmatch(formula):
                stored[tab][place] = formula.replace("=+", "=")  # read as any typed sum is
            elif formula and stored[tab][place] in no_value:
                stored[tab][place] = _Unsaved(formula)
    maker = RowMaker()
    return [
        Tab(name, _rows(values, maker), is_hidden) for (name, is_hidden), values in stored.items()
    ]


class _Unsaved(str):
    """A formula whose value was not saved."""

    __slots__ = ()


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _rows(values: dict[_Place, object], maker: RowMaker) -> list[Row]:
    texts = {place: text for place, value in values.items() if (text := _text(value).strip())}
    columns = sorted({column for _, column in texts})
    numbers = sorted({number for number, _ in texts})
    rows = maker.rows(
        Line(number, [texts.get((number, column), "") for column in columns]) for number in numbers
    )
    for row in rows:
        for index, cell in enumerate(row.filled):
            value = values[row.line, columns[cell.column]]
            if isinstance(value, _Unsaved):
                cell = Cell(*cell[:3], is_blank=False, is_figure=True, is_unsaved=True)
            elif isinstance(value, bool):
                cell = cell._replace(is_boolean=True)
            row.cells[cell.column] = cell
            row.filled[index] = cell
    return rows
