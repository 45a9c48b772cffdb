"""What a score cell may say."""

from __future__ import annotations

import re

from bazonga._words.phrase import Phrase, say
from bazonga.cards.card import JOKER, WILD
from bazonga.cards.hand import Hand
from bazonga.errors import Code, ParseError
from bazonga.errors.checks import require_type
from bazonga.rules.house_rules import STANDARD
from bazonga.scoreboard.results import Entry
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import Word

MAX_CELL = 200  # characters; anything longer is prose

_BAZONGA = re.compile(r"(?:\*|b|bazonga!?|\((?:b|bazonga!?)\))$")
_POINTS = re.compile(rf"'?([+-]?\d{{1,12}})(?:[.,]0+)?(?: ?{KNOWN.pattern(Word.POINTS)})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,' ]\d{3}){1,3}")
_SCIENTIFIC = re.compile(r"\d(?:\.\d+)?e\+0\d")
_FRACTION = re.compile(r"\d+[.,]\d+")
_SUM = re.compile(r"(?:= ?)?\d{1,6}(?: ?\+ ?\d{1,6})*")
# Hand.parse is slow to refuse, so it gets no text with a letter that no card has.
_NO_CARD_HAS = re.compile(r"[befgil-pru-z./:()=-]")


def parse_score(text: str) -> Entry:
    """Read one score as people write it: points, a sum, cards or ``out``, and any Bazonga mark.

    A bare number is always points, and so is each term of a sum that has no letter or suit.
    The ``Scoreboard`` checks that a hand can make the score.

    Args:
        text: The text of a cell or of an input field, such as ``"85B"``.

    Returns:
        An ``Entry``, which ``Scoreboard.enter`` accepts.

    Raises:
        ParseError: If the text is not a score, or is a sum such as ``7+7+2``, whose 2 could be
            two points or the wild card.

    Example:
        >>> parse_score("10+7+20"), parse_score("85B")
        (Entry(score=37, bazonga=False), Entry(score=85, bazonga=True))
        >>> print(parse_score("K 7 2").score)
        2 7 K
    """
    plain = _plain(require_type(text, str, "A score"))
    if plain in KNOWN.words[Word.CROSS]:
        return Entry(0)
    if len(text) <= MAX_CELL and (entry := read_score(plain)):
        return entry
    raise ParseError.of(
        Code.UNREADABLE_CELL,
        "Cannot read {text:quoted} as a score. {advice}",
        text=text,
        advice=how_to_write(text),
    )


def how_to_write(text: str) -> Phrase:
    """Say what to write in place of a text that is no score."""
    bare = _without_mark(_plain(text))
    if any(re.fullmatch(JOKER, word) for word in re.split(r"[\s,;+]", bare)):
        return say("This game has no jokers, and twos are wild.")
    terms = _terms(bare)
    if not _may_be_cards(terms):
        return say("Write whole points (37), cards (K 7 2) or out, and add B for a Bazonga.")
    points = [STANDARD.points[WILD] if term == WILD else term for term in terms]
    return say(
        "Its 2 could be two points or the wild card: write {hand} for the cards, "
        "or {points} for their points.",
        hand=" ".join(map(str, terms)),
        points="+".join(map(str, points)),
    )


def read_score(text: str) -> Entry | None:
    """The score in a text that is in lower case and has single spaces, if it is one."""
    bare = _without_mark(text)
    is_bazonga = bare != text
    if (points := _read_points(bare)) is not None:
        return Entry(points, is_bazonga)
    if terms := _terms(bare):
        return None if _may_be_cards(terms) else Entry(sum(terms), is_bazonga)
    hand = _read_cards(bare)
    return Entry(hand, is_bazonga) if hand else None


def _plain(text: str) -> str:
    return " ".join(text[:MAX_CELL].casefold().split())


def _without_mark(text: str) -> str:
    return _BAZONGA.sub("", text).rstrip()


def _terms(text: str) -> list[int]:
    """The terms of a sum of plain numbers, or nothing if the text is no such sum."""
    return [int(term) for term in re.findall(r"\d+", text)] if _SUM.fullmatch(text) else []


def _may_be_cards(terms: list[int]) -> bool:
    """Whether a sum could be a list of cards that are worth more than it."""
    return len(terms) > 1 and WILD in terms and all(WILD <= term <= 10 for term in terms)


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
