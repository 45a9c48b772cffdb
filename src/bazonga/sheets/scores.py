"""What a score cell may say."""

from __future__ import annotations

import re
from typing import NamedTuple

from bazonga.cards.hand import Hand
from bazonga.errors import Code, ParseError
from bazonga.errors.checks import require_type
from bazonga.scoreboard.results import Entry
from bazonga.sheets.vocabulary import KNOWN, Word

MAX_CELL = 200  # characters; anything longer is prose

_BAZONGA = re.compile(r"(?:\*|b|bazonga!?|\((?:b|bazonga!?)\))$")
_POINTS = re.compile(rf"'?([+-]?\d{{1,12}})(?:[.,]0+)?(?: ?{KNOWN.pattern(Word.POINTS)})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3}){1,3}")
_SCIENTIFIC = re.compile(r"\d(?:\.\d+)?e\+0\d")
_FRACTION = re.compile(r"\d+[.,]\d+")
_SUM = re.compile(r"(?:= ?)?\d{1,6}(?: ?\+ ?\d{1,6})*")
# Hand.parse is slow to refuse, so it gets no text with a letter that no card has.
_NO_CARD_HAS = re.compile(r"[befgil-pru-z./:()=-]")


class Written(NamedTuple):
    """A score as it stands in a cell."""

    entry: Entry
    terms: tuple[int, ...] = ()  # if it is a sum of points


def parse_score(text: str) -> Entry:
    """Read one score as people write it: points, a sum, cards or ``out``, and any Bazonga mark.

    A bare number is always points, and so is each term of a sum that has no letter or suit.
    This does not check that a hand can make the score: the ``Scoreboard`` does that.

    Args:
        text: The text of a cell or of an input field, such as ``"85B"``.

    Returns:
        An ``Entry``, which ``Scoreboard.enter`` accepts.

    Raises:
        ParseError: If the text is not a score.

    Example:
        >>> parse_score("10+7+20"), parse_score("85B")
        (Entry(score=37, bazonga=False), Entry(score=85, bazonga=True))
        >>> print(parse_score("K 7 2").score)
        2 7 K
    """
    plain = " ".join(require_type(text, str, "A score")[: MAX_CELL + 1].casefold().split())
    if plain in KNOWN.words[Word.CROSS]:
        return Entry(0)
    if len(text) <= MAX_CELL and (written := read_score(plain)):
        return written.entry
    raise ParseError.of(
        Code.UNREADABLE_CELL,
        "Cannot read {text:quoted} as a score. "
        "Write whole points (37), cards (K 7 2) or out, and add B for a Bazonga.",
        text=text,
    )


def read_score(text: str) -> Written | None:
    """The score in a text that is in lower case and has single spaces, if it is one."""
    bare = _BAZONGA.sub("", text).rstrip()
    is_bazonga = bare != text
    if (points := _read_points(bare)) is not None:
        return Written(Entry(points, is_bazonga))
    if _SUM.fullmatch(bare):
        terms = tuple(map(int, re.findall(r"\d+", bare)))
        return Written(Entry(sum(terms), is_bazonga), terms)
    hand = _read_cards(bare)
    return Written(Entry(hand, is_bazonga)) if hand else None


def _read_points(text: str) -> int | None:
    if text in KNOWN.words[Word.OUT]:
        return 0
    if points := _POINTS.fullmatch(text):
        return int(points[1])
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    return int(re.sub(r"\D", "", text)) if _THOUSANDS.fullmatch(text) else None


def _read_cards(text: str) -> Hand | None:
    terms = text.removeprefix("=").split("+")
    cards = " ".join(terms)
    # "7,5" is a fraction as much as it is two cards, and "7 5+3" is neither a sum nor cards.
    is_unclear = _FRACTION.fullmatch(text) or ("+" in text and re.fullmatch(r"[\d\s,]+", cards))
    if is_unclear or _NO_CARD_HAS.search(cards) or not all(map(str.strip, terms)):
        return None
    try:
        return Hand.parse(cards)
    except ParseError:
        return None
