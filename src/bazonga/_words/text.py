"""Users' text made safe to show, and lined up in columns."""

from __future__ import annotations

import re
import unicodedata

_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in emoji
ISOLATES = "\u2068\u2069"  # what stands between these two cannot reorder the text around it
# A flag such as Scotland's is a black flag and invisible letters, which are harmless only there.
_FLAG_OR_CHARACTER = "(?s)\U0001f3f4[\U000e0030-\U000e007a]{2,6}\U000e007f|."


def is_control(char: str) -> bool:
    """Whether a character steers a terminal or the text around it."""
    return unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"} and char not in _JOINERS


def printable(text: str) -> str:
    """The text with each control character written out as its escape."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1] if len(char) == 1 and is_control(char) else char
        for char in re.findall(_FLAG_OR_CHARACTER, text)
    )


def encodable(text: str) -> str:
    """The text with an escape in place of each half of a character, which UTF-8 cannot hold."""
    return text.encode(errors="backslashreplace").decode()


def without_controls(text: str) -> str:
    """The text with a space in place of each control character."""
    return "".join(
        " " if len(char) == 1 and is_control(char) else char
        for char in re.findall(_FLAG_OR_CHARACTER, text)
    )


def isolated(text: str) -> str:
    """The text, between isolates if any of it runs from right to left."""
    if text.isascii() or not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, text)):
        return text
    return text.join(ISOLATES)


def shortened(text: str, most: int = 40, mark: str = "...") -> str:
    """A user's text, cut to so many characters and a mark that says so."""
    if len(text) <= most:
        return text
    chars = re.findall(_FLAG_OR_CHARACTER, text[: 8 * most + 8])
    return text if len(chars) <= most else "".join(chars[:most]) + mark


def quoted(text: str) -> str:
    """A user's text for a message: printable, short, and in quotes."""
    return f"'{printable(shortened(text))}'"


def lined_up(rows: list[list[str]], words: int) -> list[str]:
    """The lines of a table, with the column ``words`` to the left and the others to the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        cells[words] = row[words] + gaps[words]
        lines.append("  ".join(cells).rstrip())
    return lines


def width(text: str) -> int:
    """The columns that a terminal gives to a text."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.category(char) not in {"Mn", "Me", "Cf"}
    )
