"""What one score cell says."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from bazonga.errors import ParseError
from bazonga.hand import Hand

MAX_CELL = 200  # characters; anything longer is prose

_BAZONGA = re.compile(r"(?:\*|b|bazonga!?|\((?:b|bazonga!?)\))$")
_POINTS = re.compile(r"'?([+-]?\d{1,12})(?:[.,]0+)?(?: ?(?:pts?\.?|points?|punti))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3}){1,3}")
_SCIENTIFIC = re.compile(r"\d\.\d+e\+0\d")
_FRACTION = re.compile(r"\d+[.,]\d+")
_OUT = {"out", "went out", "chiuso", "chiude"}


class Entry(NamedTuple):
    """A player's points or cards left, and whether they are marked Bazonga."""

    score: int | Hand
    bazonga: bool = False


def is_blank(text: str) -> bool:
    """Whether a cell is empty or only a dash."""
    return not text.strip("-\u2010\u2011\u2012\u2013\u2014\u2212")


def read_entry(text: str) -> Entry | None:
    """The score in a cell, or ``None`` if there is none."""
    return _read_entry(text) if 0 < len(text) <= MAX_CELL else None


@lru_cache(maxsize=1024)  # each step asks about the same cells
def _read_entry(text: str) -> Entry | None:
    whole = " ".join(text.casefold().split())
    bare = _BAZONGA.sub("", whole).rstrip()
    score = _read_score(bare) if bare else None
    return None if score is None else Entry(score, bare != whole)


def _read_score(text: str) -> int | Hand | None:
    if text in _OUT:
        return 0
    if points := _POINTS.fullmatch(text):
        return int(points[1])
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    if _THOUSANDS.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if _FRACTION.fullmatch(text):  # "7,5" is a fraction as much as it is two cards
        return None
    try:
        return Hand.parse(text) or None
    except ParseError:
        return None


def read_number(text: str) -> int | None:
    """The points in a cell, or ``None`` if it holds cards or anything else."""
    entry = read_entry(text)
    return entry.score if entry and isinstance(entry.score, int) else None


def is_meant_as_score(text: str) -> bool:
    """Whether a cell is a score, or near enough to be a slip such as ``3o``."""
    return bool(re.fullmatch(r"(?=.*\d)\S{1,5}", text)) or read_entry(text) is not None


def has_year(text: str) -> bool:
    """Whether a text holds a year, which makes it a date and not a round's scores."""
    return bool(re.search(r"(?<!\d)20\d\d(?!\d)", text[:MAX_CELL]))


def is_surely_a_score(text: str) -> bool:
    """Whether a cell is points or several cards. One card could be someone's initials."""
    return read_number(text) is not None or (" " in text and read_entry(text) is not None)
