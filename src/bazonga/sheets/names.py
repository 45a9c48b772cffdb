"""How any name is written in a cell, so that it stays text and reads back the same.

A name that could be taken for something else gets an apostrophe in front, as in a spreadsheet.
After that apostrophe, a backslash and a code point in braces stand for one character.
"""

from __future__ import annotations

import re
import sys
import unicodedata

from bazonga._words.text import is_control, printable
from bazonga.rules.players import MAX_NAME, name_key
from bazonga.sheets.cells import Cell, is_ruling, read_cell
from bazonga.sheets.vocabulary import Heading

_FORMULA_STARTS = tuple("=+-@")
_MAX_WRITTEN = 1 + MAX_NAME * len(r"\{10ffff}")


def write_name(name: str, also: str = "") -> str:
    """The cell for a name, with ``also`` escaped beside what always is."""
    escaped = "".join(
        f"\\{{{ord(char):x}}}" if char in also or _needs_escape(name, index) else char
        for index, char in enumerate(name)
    )
    is_plain = read_cell(name).is_name and not (_is_formula(name) or name.startswith("'"))
    return name if escaped == name and is_plain else f"'{escaped}"


def read_name(cell: str) -> str:
    """The name in a cell. An apostrophe that ``write_name`` would not add is part of the name."""
    if not cell.startswith("'") or len(cell) > _MAX_WRITTEN:
        return cell
    name = re.sub(r"\\\{([0-9a-f]{1,6})\}", _unescape, cell[1:])
    return name if name and cell in {write_name(name), write_name(name, _partings(name))} else cell


def key_of(head: Cell) -> str:
    """The key of the name in a cell."""
    return name_key(read_name(head.text)) if head.text.startswith("'") else head.key


def shown_name(name: str) -> str:
    """A name for a table that people read: as it is, unless it would not read back."""
    cell = read_cell(name)
    if _may_be_cut(name):
        return write_name(name, _partings(name))
    is_seen = printable(name) == name and not cell.is_blank and not is_ruling(name)
    return name if is_seen and read_name(name) == name else write_name(name)


def _may_be_cut(name: str) -> bool:
    """Whether a name could be taken for several cells, in columns that are lined up with spaces."""
    if name != " ".join(name.split()):
        return True  # two spaces always end a cell
    whole, words = read_cell(name), [read_cell(word) for word in re.split("[ :]+", name)]
    if whole.is_known and not whole.has_remark:
        return False
    if len(words) < 2 or not any(word.is_sure_score or word.is_out or word.label for word in words):
        return False
    others = [word for word in words if not (word.is_known or word.is_figure)]
    if words[0].heading is Heading.PLAYER and len(words) == 2 and words[1].text.isdecimal():
        return ":" in name  # "Player 4" stays whole
    return ":" in name or not others or len(words) - len(others) > 1


def _partings(name: str) -> str:
    return "".join(char for char in name if char.isspace() or char == ":")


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
