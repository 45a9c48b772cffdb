"""Score sheets in, as people keep them, and results out, as text, a message, CSV or a page."""

from bazonga.sheets.reading.readers import parse_sheet, read_games, read_sheet
from bazonga.sheets.reading.report import Reading, SheetWarning
from bazonga.sheets.scores import parse_score
from bazonga.sheets.writing.markdown import to_markdown
from bazonga.sheets.writing.message import to_message
from bazonga.sheets.writing.page import to_html
from bazonga.sheets.writing.spreadsheet import to_csv
from bazonga.sheets.writing.terminal import to_text

__all__ = [
    "Reading",
    "SheetWarning",
    "parse_score",
    "parse_sheet",
    "read_games",
    "read_sheet",
    "to_csv",
    "to_html",
    "to_markdown",
    "to_message",
    "to_text",
]
