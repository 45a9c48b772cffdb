"""How any name is written in a cell, so that it stays text and reads back the same.

A name that could be taken for something else gets an apostrophe in front, as in a spreadsheet.
After that apostrophe, a backslash and a code point in braces stand for one character.
"""

from __future__ import annotations

import re
import sys
import unicodedata

from bazonga._words.text import is_control, printable
from bazonga.rules.players import MAX_NAME
from bazonga.sheets.cells import is_ruling, understand
from bazonga.sheets.vocabulary.kinds import Heading

_FORMULA_STARTS = tuple("=+-@")
_ESCAPE = re.compile(r"\\\{([0-9a-f]{1,6})\}")
_MAX_WRITTEN = 1 + MAX_NAME * len(r"\{10ffff}")


def write_name(name: str) -> str:
    """The cell for a name."""
    cell = understand(name)
    is_plain = cell.is_name and cell.heading is not Heading.ROUND_SUM
    marked = mark_as_text(name)
    if is_plain and marked[1:] == name and not _is_formula(name) and not name.startswith("'"):
        return name
    return marked


def mark_as_text(text: str, also: str = "") -> str:
    """Put the apostrophe in front of a text, and escape ``also`` beside what always is."""
    return "'" + "".join(
        f"\\{{{ord(char):x}}}" if char in also or _needs_escape(text, index) else char
        for index, char in enumerate(text)
    )


def unmark(cell: str) -> str:
    """Undo ``mark_as_text``."""
    return _ESCAPE.sub(lambda escape: chr(min(int(escape[1], 16), sys.maxunicode)), cell[1:])


def read_name(cell: str) -> str:
    """The name in a cell. An apostrophe that ``write_name`` would not add is part of the name."""
    if not cell.startswith("'") or not 1 < len(cell) <= _MAX_WRITTEN:
        return cell
    name = unmark(cell)
    return name if _ESCAPE.search(cell) or cell == write_name(name) else cell


def shown_name(name: str) -> str:
    """A name for a table that people read: as it is, unless it would not read back."""
    if name != " ".join(name.split()):  # two spaces end a cell
        return mark_as_text(name, also="".join(filter(str.isspace, name)))
    is_seen = printable(name) == name and not understand(name).is_blank and not is_ruling(name)
    return name if is_seen and read_name(name) == name else write_name(name)


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_STARTS)


def _needs_escape(text: str, index: int) -> bool:
    char = text[index]
    return (
        is_control(char)
        or char == "\\"
        or (char.isspace() and index in {0, len(text) - 1})
        # A spreadsheet that splits at the other separator would find a formula here.
        or (char in ",;" and _is_formula(text[index + 1 :]))
    )
