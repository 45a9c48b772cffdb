"""A cell, understood once: all that its text could be. Later steps only choose among those."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bazonga.rules.players import MAX_NAME, name_key
from bazonga.scoreboard.results import Entry
from bazonga.sheets.labels import BLOCKED, Label, read_label
from bazonga.sheets.scores import MAX_CELL, read_score
from bazonga.sheets.vocabulary import KNOWN, PARTS, RESERVED, UNUSED, Heading, Word

_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_RULING = re.compile(r"[-=_~+|:.\s\u2013\u2014\u2500-\u257f]+")
_DAY, _MONTH, _MONTH_NAME = (
    r"(?:0?[1-9]|[12]\d|3[01])",
    r"(?:0?[1-9]|1[0-2])",
    KNOWN.pattern(Word.MONTH),
)
_COMPACT_DATE = r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d"  # 20130321
_DATE = re.compile(
    rf"(?<![\d/.:-])(?:{_COMPACT_DATE}"
    rf"|\d{{4}}[-/.]{_MONTH}[-/.]{_DAY}|{_DAY}([-/.]){_DAY}\1(?:\d\d){{1,2}}"
    rf"|{_DAY}/{_MONTH}|{_MONTH}/{_DAY}|[012]?\d(?::[0-5]\d){{1,2}}|1?\d ?[ap]m\b|20\d\d"
    rf"|{_DAY}(?:st|nd|rd|th)?[ -]{_MONTH_NAME}\b|\b{_MONTH_NAME}[ -]{_DAY}(?:st|nd|rd|th)?)"
    r"(?![\d/]|[.:-]\d)"
)
_MAY_BE_DATE = re.compile(
    rf"\d[-/.:]\w|(?:19|20)\d\d|\d ?[ap]m|\b{_MONTH_NAME}\b"
)  # quicker to ask
# Short and with a digit, or nearly all figures: "3o", "37.5", "24 (24)", but not "R2D2".
_SLIP = re.compile(r"(?=.*\d)(?![^\W\d].*[^\W\d])\S{1,5}|\d[\d\W]*\w?[\d\W]*")
_LARGE_NUMBER = re.compile(rf"(?!20\d\dB?$|{_COMPACT_DATE}$)[1-9][0-9]{{3,11}}B?")
_BEFORE_A_NUMBER = re.compile(r"((?:[^\s:]+ ){0,2}\d*[^\s\d:][^\s:]*) ?: ?(?:[+-]?\d|[jqka]$)")
_WORDS = re.compile(r"[+-]?\d+|[^\W\d_]+")
_BETWEEN_NAMES = re.compile(rf"[,&/;+]|\s{KNOWN.pattern(Word.AND)}\s", re.IGNORECASE)
_DECORATION = re.compile("[()*\u2600-\u2bff\ufe0f\U0001f300-\U0001faff]")  # with the emoji
_TALLY = re.compile(r"[i|/\u2502]+|x+")
_ROMAN_BUYS = {"iv": 4, "v": 5, "vi": 6}


class Cell(NamedTuple):
    """A text, its place, and each thing that it could be. ``3+3`` is a label and a score."""

    line: int
    column: int  # -1 if the cell is not on the sheet: past the end of its row, or implied
    text: str = ""
    is_blank: bool = True  # empty, or only a dash
    is_name: bool = False
    key: str = ""  # as a name, for comparing
    heading: Heading | None = None
    label: Label | None = None
    score: Entry | None = None
    points: int | None = None  # the score, unless it is cards
    terms: tuple[int, ...] = ()  # of a sum of points
    is_figure: bool = False  # a score, or near enough to be a slip; a date is neither
    is_date: bool = False
    says: frozenset[Word] = frozenset()  # what the whole text is a word for
    says_blocked: bool = False
    words: tuple[str, ...] = ()  # as prose, in lower case and without its dates
    names: tuple[str, ...] = ()  # as a list of names, by their keys
    part: tuple[str, Heading] | None = None  # "Ann total" is Ann's key and that heading
    gives_a_number: bool = False  # as "Dee: 30" does, to something that is no heading
    is_unsaved: bool = False  # a formula of a workbook, whose value was not saved

    def at(self, line: int, column: int) -> Cell:
        """The same text in another place."""
        return Cell._make((line, column, *self[2:]))

    @property
    def is_worded_label(self) -> bool:
        """Whether it names a round in a way that no score could be taken for."""
        return self.label is not None and self.score is None and Word.CROSS not in self.says

    @property
    def has_remark(self) -> bool:
        """Whether it starts as a round's label and goes on, as ``Round 2 was close`` does."""
        return self.label is not None and self.label.has_remark

    @property
    def is_sure_score(self) -> bool:
        """Whether it is points or several cards. One card could be someone's initials."""
        is_sure = self.points is not None or " " in self.text or "+" in self.text
        return self.score is not None and is_sure and not self.is_date

    @property
    def is_out(self) -> bool:
        """Whether it could say that a player went out, other than by being blank."""
        return self.points == 0 or Word.CROSS in self.says

    @property
    def fills_a_round(self) -> bool:
        """Whether it is something that a player has in a round, well written or not."""
        return self.is_figure or Word.CROSS in self.says or Word.ABSENT in self.says

    @property
    def tally(self) -> int | None:
        """The count that it shows in tally marks, as ``III``, ``XXX`` and ``IV`` do."""
        return len(self.key) if _TALLY.fullmatch(self.key) else _ROMAN_BUYS.get(self.key)

    @property
    def is_known(self) -> bool:
        """Whether it is anything but a name or prose."""
        is_word = Word.CROSS in self.says or Word.ABSENT in self.says
        return bool(self.is_blank or self.score or self.heading or self.label or is_word)


def read_cell(text: str, line: int = 0, column: int = -1) -> Cell:
    """The cell with this text at this place."""
    understood = _understood(text) if len(text) <= MAX_CELL else _understand(text)
    return understood.at(line, column)


def is_ruling(text: str) -> bool:
    """Whether a text is a line drawn with dashes or the like."""
    return bool(_RULING.fullmatch(text))


def is_large_number(text: str) -> bool:
    """Whether a text is a number, perhaps with a B, that is too large for a label or a year."""
    return bool(_LARGE_NUMBER.fullmatch(text))


def _large_number(text: str) -> Cell:
    """A short cut, since these are the only cells of which a game can have many thousands."""
    digits, key = text.removesuffix("B"), text.lower()
    points = int(digits)
    score = Entry(points, digits != text)
    return Cell(
        0, 0, text, False, key=key, score=score, points=points, is_figure=True, words=(digits,)
    )


def _understand(text: str) -> Cell:
    if not text.strip(_DASHES):
        return Cell(0, 0, text)
    if is_large_number(text):
        return _large_number(text)
    plain = " ".join(unicodedata.normalize("NFC", text[:MAX_CELL]).casefold().split())
    written = read_score(plain) if len(text) <= MAX_CELL else None
    score, terms = written or (None, ())
    points = score.score if score and isinstance(score.score, int) else None

    spaced = " ".join(plain.replace("_", " ").split())
    first_part = re.split(r"[/\\(]", spaced)[0].strip(" .:?=")  # of a corner: "Round / Player"
    label = read_label(spaced)
    is_reserved = (
        first_part in RESERVED.headings
        or (label and label.is_reserved)
        or (points is not None and not terms)
        or is_ruling(text)
    )
    undated = _DATE.sub(" ", plain) if _MAY_BE_DATE.search(plain) else plain
    is_date = undated != plain
    given = _BEFORE_A_NUMBER.match(undated)
    return Cell(
        line=0,
        column=0,
        text=text,
        is_blank=False,
        is_name=text.startswith("'") or not is_reserved,
        key=name_key(text[: 20 * MAX_NAME]),
        heading=_heading(spaced, first_part),
        label=label,
        score=score,
        points=points,
        terms=terms,
        is_figure=not is_date and bool(score or _SLIP.fullmatch(plain)),
        is_date=is_date,
        says=KNOWN.meanings.get(plain, frozenset()),
        says_blocked=bool(BLOCKED.search(plain)),
        words=tuple(_WORDS.findall(undated)),
        names=tuple(filter(None, map(name_key, _BETWEEN_NAMES.split(text[: 10 * MAX_CELL])))),
        part=_part(spaced),
        gives_a_number=given is not None and given[1] not in KNOWN.headings,
    )


# Each way to split a file reads its texts again, and a file may have 8,000 different ones.
_understood = lru_cache(maxsize=8192)(_understand)


def _heading(text: str, first_part: str) -> Heading | None:
    """The heading of the whole text, as in ``Buys (left)``, or else of how it starts."""
    whole = " ".join(_DECORATION.sub(" ", text).split()).strip(" .:?=!")
    if heading := KNOWN.headings.get(whole) or KNOWN.headings.get(first_part):
        return heading
    before, _, after = text.replace(" - ", ":").partition(":")
    heading = KNOWN.headings.get(before.strip())
    # "Total: 24 37" must not pass for a bare heading, with its numbers unseen.
    may_have_numbers = heading in UNUSED - {Heading.DATE} and before.strip() in RESERVED.headings
    is_out = KNOWN.meanings.get(after.strip(), frozenset()) & {Word.OUT, Word.CROSS}
    is_a_score = re.search(r"\d", after) or (is_out and before.strip() not in RESERVED.headings)
    return heading if may_have_numbers or not is_a_score else None


def _part(text: str) -> tuple[str, Heading] | None:
    words = re.sub(r"['\u2019]s\b|[():]| - ", " ", text).split()
    for size in (2, 1):
        for heading, owner in [(words[-size:], words[:-size]), (words[:size], words[size:])]:
            kind = KNOWN.headings.get(" ".join(heading).rstrip(".")) if owner else None
            if kind in PARTS:
                return name_key(" ".join(owner)), kind
    return None
