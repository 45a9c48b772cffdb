"""Finding numbers in prose, in digits or in words, and those of them that cannot be points."""

from __future__ import annotations

import re

from bazonga.sheets.cells import plain_text, without_dates
from bazonga.sheets.labels import CONTRACT, NUMBERED
from bazonga.sheets.vocabulary import KNOWN, any_of
from bazonga.sheets.vocabulary.kinds import Heading, Word

#: Stands for a player's name in a text.
NAME = "§"

# Italian joins its tens and units, as in "ventisette" and "trentuno".
_NUMBER_WORD = KNOWN.pattern(Word.NUMBER)
_TENS = any_of(word[:-1] for word in KNOWN.words[Word.NUMBER] if word[-3:-1] == "nt")
_IN_WORDS = rf"(?:{_NUMBER_WORD}|{_TENS}[aio]?(?:un[oa]?|sei|tré|{_NUMBER_WORD}){{1,3}})"
_ANY = rf"(?:\d+|{_IN_WORDS})"

# An ordinal is no number of points, and nor is a long run of digits in a file's name.
_NUMBER = re.compile(
    r"(?<!\d)\d{1,3}(?!\d|st\b|nd\b|rd\b|th\b|[°ºª^])|(?<![\w.])[1-9]\d{3,5}(?!\w)"
    rf"|\b{_IN_WORDS}\b|\b(?:one|uno?|sei)(?= (?:more )?(?:point|punt|in più|in meno))"
    r"|\b(?:half|metà)\b(?![ -](?:an?|time|term|past|way)\b)"
)
_ONLY_WORDS = re.compile(rf"(?:(?:{_IN_WORDS}|one|uno|sei)[ -]?)+{KNOWN.pattern(Word.POINTS)}?")
_LINK_OR_PHONE = re.compile(r"\w{1,9}://\S*|\+\d[\d ()-]{8,20}")
_DURATION = re.compile(rf"\b{_ANY}[ -]?{KNOWN.pattern(Word.DURATION)}\b|\bback in {_ANY}\b")
_HOUR = re.compile(
    rf"(?<!\w){KNOWN.pattern(Word.AT)} ?(?:1?\d|2[0-3]|{_IN_WORDS})(?:\.[0-5]\d)?\b(?!\.\d)"
)
_IS_AT = re.compile(rf"{NAME} +(?:is |was |starts? |joins? )?(?:at|@) ")  # "Ben is at 10"
_OF_A_TITLE = re.compile(
    rf"\b(?:{KNOWN.pattern(Heading.GAME, Heading.DATE)}|table|tavolo)\W{{0,3}}(?:n\W\W?)?{_ANY}\b"
    rf"|#\d+|\b\d {KNOWN.pattern(Heading.PLAYER)}\b"
)
_OF_A_ROUND = re.compile(
    rf"\b(?:{CONTRACT}|{NUMBERED})(?!\w)"
    rf"|\b\d(?: ?[+x] ?\d){{1,3}}\b|^\d(?= ?\()"
)
_OF_CARDS = re.compile(rf"\b{_ANY} {KNOWN.pattern(Word.CARD, Word.BUYING)}\b")
_SHARED_OUT = re.compile(rf"\b{_ANY} {KNOWN.pattern(Word.SHARE)}\b")
_MONEY = re.compile(r"[$£€] ?\d+|\b\d+ ?(?:€|euros?\b)")


def numbers_in(text: str) -> list[str]:
    """The numbers of a plain text. One, uno and sei count only as a number of points."""
    return _NUMBER.findall(text)


def is_a_number_in_words(text: str) -> bool:
    """Whether a text is a number such as ``twenty-four``."""
    return len(text) < 40 and bool(_ONLY_WORDS.fullmatch(plain_text(text)))


def shares_out_a_number(text: str) -> bool:
    """Whether a plain text gives someone a number, as ``20 for the dealer`` does."""
    return bool(_SHARED_OUT.search(text))


def without_times_and_titles(text: str) -> str:
    """A plain text without its dates, times, links and such titles as ``game 2``."""
    text = without_dates(_LINK_OR_PHONE.sub(" ", text))
    text = _DURATION.sub(" ", _OF_A_TITLE.sub(" ", text))
    return text if _IS_AT.search(text) else _HOUR.sub(" ", text)


def without_rounds(text: str) -> str:
    """A plain text without the rounds and contracts that it mentions."""
    return _OF_A_ROUND.sub(" ", text)


def without_money(text: str) -> str:
    """A plain text without such stakes as ``£5``."""
    return _MONEY.sub(" ", text)


def without_cards(text: str) -> str:
    """A plain text without such counts as ``3 kings`` and ``2 buys``."""
    return _OF_CARDS.sub(" ", text)
