"""Text that is not Unicode: Windows-1252 or Mac Roman, whichever makes words of it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bazonga._storage.files import unicode_text

_RIVAL = {"cp1252": "mac_roman", "mac_roman": "cp1252"}
_WORDS = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_SAMPLE = 500  # words by which an encoding is judged


class Decoded(NamedTuple):
    """A text, and its encoding if that was a guess."""

    text: str
    guess: str | None = None


def decode_sheet(data: bytes) -> Decoded:
    """The text in some bytes. Raises ``ParseError`` if they are no text."""
    if (text := unicode_text(data)) is not None:
        return Decoded(text)
    choices = []
    for encoding in _RIVAL:
        with suppress(UnicodeDecodeError):  # Windows-1252 leaves five bytes unused
            choices.append(Decoded(data.decode(encoding), encoding))
    return min(choices, key=lambda choice: _garbled_words(choice.text))


def unsure_names(names: Iterable[str], guess: str) -> list[str]:
    """The names that the guessed encoding, and it alone, does not make words of."""
    return [name for name in names if not name.isascii() and not _is_settled(name, guess)]


def _is_settled(name: str, guess: str) -> bool:
    other = name.encode(guess, "replace").decode(_RIVAL[guess], "replace")
    return not _garbled_words(name) and bool(_garbled_words(other))


def _garbled_words(text: str) -> int:
    words = [word for word in _WORDS.findall(text) if not word.isascii()]
    return sum(not _is_word(word) for word in words[:_SAMPLE])


def _is_word(text: str) -> bool:
    """Whether letters are spelt as ``Niccolò`` is, and not as ``NiccolÚ`` or ``Àííà``."""
    for part in re.split("[\u2019\xa0]", text):
        if part in {"", "\u2013", "\u2014", "°"}:
            continue
        in_one_case = part.isupper() or part[1:].islower() or len(part) == 1 or part.isascii()
        has_plain_letter = len(part) < 3 or any(map(str.isascii, part))
        if not (part.isalpha() and in_one_case and has_plain_letter):
            return False
    return True
