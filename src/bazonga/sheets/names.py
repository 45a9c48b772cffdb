"""How any name is written in a cell, so that it stays text and reads back the same.

A name that could be taken for something else gets an apostrophe in front, as in a spreadsheet.
After that apostrophe, a backslash and a code point in braces stand for one character.
"""

from __future__ import annotations

import re
import sys
import unicodedata

from bazonga._text import is_control
from bazonga.players import MAX_NAME
from bazonga.sheets.cells import read_cell

_FORMULA_STARTS = tuple("=+-@")
_MAX_WRITTEN = 1 + MAX_NAME * len(r"\{10ffff}")


def write_name(name: str) -> str:
    """The cell for a name."""
    escaped = "".join(
        f"\\{{{ord(char):x}}}" if _needs_escape(name, index) else char
        for index, char in enumerate(name)
    )
    is_plain = read_cell(name).is_name and not (_is_formula(name) or name.startswith("'"))
    return name if escaped == name and is_plain else f"'{escaped}"


def read_name(cell: str) -> str:
    """The name in a cell. An apostrophe that ``write_name`` would not add is part of the name."""
    if not cell.startswith("'") or len(cell) > _MAX_WRITTEN:
        return cell
    name = re.sub(r"\\\{([0-9a-f]{1,6})\}", _unescape, cell[1:])
    return name if name and write_name(name) == cell else cell


def _unescape(escape: re.Match[str]) -> str:
    return chr(min(int(escape[1], 16), sys.maxunicode))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_STARTS)


def _needs_escape(name: str, index: int) -> bool:
    char = name[index]
    return (
        is_control(char)
        or char == "\\"
        or (char.isspace() and index in {0, len(name) - 1})
        # A spreadsheet that splits at the other separator would find a formula here.
        or (char in ",;" and _is_formula(name[index + 1 :]))
    )
