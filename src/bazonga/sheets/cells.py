"""A cell, understood once: all that its text could be. Later steps only choose among those."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bazonga.cards.meld import MIN_SET
from bazonga.rules.players import MAX_NAME, name_key
from bazonga.scoreboard.results import Entry
from bazonga.sheets.labels import Label, read_label
from bazonga.sheets.scores import MAX_CELL, read_score
from bazonga.sheets.vocabulary import KNOWN, RESERVED
from bazonga.sheets.vocabulary.kinds import SUMS, UNUSED, Heading, Word

DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
EMOJI = "\u2600-\u2bff\ufe0f\U0001f300-\U0001faff"  # for use in a character class

_RULING = re.compile(r"[-=_~+|:.\s\u2013\u2014\u2500-\u257f]+")
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_MONTH = r"(?:0?[1-9]|1[0-2])"
_MONTH_NAME = KNOWN.pattern(Word.MONTH, Word.MONTH_OR_NAME)
_COMPACT_DATE = r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d"  # 20130321
_DATE = re.compile(
    rf"(?<![\d/.])(?<!\d[:-])(?:{_COMPACT_DATE}"
    rf"|\d{{4}}[-/.]{_MONTH}[-/.]{_DAY}|{_DAY}([-/.]){_DAY}\1(?:\d\d){{1,2}}"
    rf"|{_DAY}/{_MONTH}|{_MONTH}/{_DAY}|[012]?\d(?::[0-5]\d){{1,2}}(?: ?[ap]m\b)?"
    rf"|1?\d(?:\.[0-5]\d)? ?[ap]m\b|20\d\d(?:[-/]\d\d)?"
    rf"|{_DAY}(?:st|nd|rd|th|°)?(?: of)?[ -]{_MONTH_NAME}\b(?:-\d\d)?"
    rf"|\b{_MONTH_NAME}\.?[ -]{_DAY}(?:st|nd|rd|th)?)"
    r"(?![\d/]|[.:-]\d)"
)
# Short and with a digit, or nearly all figures: "3o", "37.5", "24 or 9", but not "R2D2".
_SLIP = re.compile(r"(?=.*\d)(?![^\W\d].*[^\W\d])\S{1,5}|\d[\d\W]*\w?[\d\W]*")
_LARGE_NUMBER = re.compile(rf"(?!20\d\dB?$|{_COMPACT_DATE}$)[1-9][0-9]{{3,11}}B?")
_WITH_A_TOTAL = re.compile(r"(\S+) ?\((\d{1,9})\)")  # "24 (61)"
_DECORATION = re.compile(f"[()*{EMOJI}]")
_SO_FAR = re.compile(
    rf"{KNOWN.pattern(*SUMS, Heading.SCORE)} {KNOWN.pattern(Word.AFTER)}\b[^\d]*\d?[^\d]*"
)
_LAUGH = re.compile(r"(?:ah ?){2,}")  # and no aces of hearts
_TALLY = re.compile(r"[i|/\u2502]+|x+")
_ROMAN_COUNTS = {"iv": 4, "v": 5, "vi": 6}
TOTAL_SIGNS = {"=", "=>", "->", "\u2192"}


class Cell(NamedTuple):
    """A text, its place, and each thing that it could be. ``3+3`` is a label and a score."""

    line: int
    column: int  # -1 if the cell is not on the sheet, as one past the end of its row is not
    text: str = ""
    is_blank: bool = True  # empty, or only a dash
    is_name: bool = False  # no reserved word or number
    key: str = ""  # as a name, for comparing
    heading: Heading | None = None
    label: Label | None = None
    score: Entry | None = None
    points: int | None = None  # the score, unless it is cards
    running: int | None = None  # a total in brackets after the score
    is_figure: bool = False  # a score, or near enough to be a slip; a date is neither
    is_date: bool = False  # it holds a date or a time, and no other number
    says: frozenset[Word] = frozenset()  # what the whole text is a word for
    is_sure_name: bool = False  # its place shows that it is a player, whatever it looks like
    is_unsaved: bool = False  # a formula of a workbook, whose value was not saved
    is_boolean: bool = False  # in a workbook

    def at(self, line: int, column: int) -> Cell:
        """The same text in another place."""
        return Cell._make((line, column, *self[2:]))

    def as_name(self) -> Cell:
        """The same cell, as a player's name and nothing else."""
        return Cell(
            self.line,
            self.column,
            self.text,
            is_blank=False,
            is_name=True,
            key=self.key,
            is_sure_name=True,
            is_boolean=self.is_boolean,
        )

    @property
    def is_worded_label(self) -> bool:
        """Whether it names a round in a way that no score could be taken for."""
        return self.label is not None and self.score is None and Word.CROSS not in self.says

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
        return len(self.key) if _TALLY.fullmatch(self.key) else _ROMAN_COUNTS.get(self.key)

    @property
    def is_prose(self) -> bool:
        """Whether it is a name or a remark, and nothing that the reader knows."""
        return not (self.is_blank or self.fills_a_round or self.heading or self.label)


def read_cell(text: str, line: int = 0, column: int = -1) -> Cell:
    """The cell with this text at this place."""
    return understand(text).at(line, column)


def understand(text: str) -> Cell:
    """The cell with this text, in no place."""
    return _understood(text) if len(text) <= MAX_CELL else _understand(text)


def is_ruling(text: str) -> bool:
    """Whether a text is a line drawn with dashes or the like."""
    return bool(_RULING.fullmatch(text))


def is_large_number(text: str) -> bool:
    """Whether a text is a number, perhaps with a B, that is too large for a label or a year."""
    return bool(_LARGE_NUMBER.fullmatch(text))


def plain_text(text: str) -> str:
    """A text in lower case, with single spaces and plain apostrophes."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("\u2019", "'").split())


def without_dates(text: str) -> str:
    """A plain text with a space in place of each date and time."""
    return _DATE.sub(" ", text) if has_digit(text) else text


def has_digit(text: str) -> bool:
    """Whether there is a digit in a text."""
    return bool(re.search(r"\d", text))


def _large_number(text: str) -> Cell:
    """A short cut, since these are the only cells of which a game can have many thousands."""
    points = int(text.removesuffix("B"))
    score = Entry(points, text.endswith("B"))
    return Cell(0, 0, text, False, key=text.lower(), score=score, points=points, is_figure=True)


def _understand(text: str) -> Cell:
    if not text.strip(DASHES):
        return Cell(0, 0, text)
    if is_large_number(text):
        return _large_number(text)
    plain = plain_text(text[:MAX_CELL])
    with_total = _WITH_A_TOTAL.fullmatch(plain)
    score = read_score(with_total[1] if with_total else plain) if len(text) <= MAX_CELL else None
    if _LAUGH.fullmatch(plain):
        score = None
    points = score.score if score and isinstance(score.score, int) else None

    spaced = " ".join(plain.replace("_", " ").split())
    first_part = re.split(r"[/\\(]", spaced)[0].strip(" .:?=")  # of a corner: "Round / Player"
    label = read_label(spaced)
    is_sum = "+" in plain.lstrip("'+") or plain.startswith("=")
    is_reserved = (
        first_part in RESERVED.headings
        or (label and label.is_reserved)
        or (points is not None and not is_sum and not with_total)
        or is_ruling(text)
    )
    if label and label.sets and label.sets[0] < MIN_SET:
        label = None  # a sum such as 7+7+2
    undated = without_dates(plain)
    is_date = undated != plain and not has_digit(undated)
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
        running=int(with_total[2]) if with_total and score else None,
        is_figure=not is_date and bool(score or _SLIP.fullmatch(plain)),
        is_date=is_date,
        says=KNOWN.meanings.get(plain, frozenset()),
    )


# A text is split in several ways before one is chosen, and a file may have 8,000 different texts.
_understood = lru_cache(maxsize=8192)(_understand)


def _heading(text: str, first_part: str) -> Heading | None:
    """The heading of the whole text, as in ``Buys (left)``, or else of how it starts."""
    if text in TOTAL_SIGNS:
        return Heading.TOTAL
    whole = " ".join(_DECORATION.sub(" ", text).split()).strip(" .:?=!")
    if heading := KNOWN.headings.get(whole) or KNOWN.headings.get(first_part):
        return heading
    if _SO_FAR.fullmatch(whole):
        return Heading.SUBTOTAL
    before, _, after = text.replace(" - ", ":").partition(":")
    heading = KNOWN.headings.get(before.strip())
    # "Total: 24 37" must not pass for a bare heading, with its numbers unseen.
    return heading if heading in UNUSED or not has_digit(after) else None
