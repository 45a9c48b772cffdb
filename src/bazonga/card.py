"""Ranks, suits and single cards, and how they are written."""

from __future__ import annotations

import re
from enum import Enum, IntEnum

from attrs import field, frozen

from bazonga._checks import require_type
from bazonga.errors import unreadable
from bazonga.verdict import Code

MAX_TEXT = 10_000  # characters in a written hand, set or move


class Rank(IntEnum):
    """A rank, from ``TWO`` up to ``ACE``. Its number is its order, not its points."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return "23456789TJQKA"[self - 2]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


class Suit(Enum):
    """A suit. It tells cards apart, and matters to no rule."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


WILD = Rank.TWO
NATURAL_RANKS = tuple(rank for rank in Rank if rank is not WILD)

_SUIT_ORDER = (None, *Suit)
_SYMBOLS = dict(zip(_SUIT_ORDER, ("", *"♣♦♥♠"), strict=True))
CODES_PER_RANK = len(_SUIT_ORDER)


@frozen(order=True, repr=False)
class Card:
    """One card. The suit may be left out, as people do. Cards sort by rank, then by suit.

    >>> Card.parse("Qh") == Card(Rank.QUEEN, Suit.HEARTS)
    True
    >>> str(Card.parse("10♥")), Card.parse("Q").suit
    ('Th', None)
    """

    #: Its rank.
    rank: Rank = field(eq=False)
    #: Its suit, if one was given.
    suit: Suit | None = field(default=None, eq=False)
    _code: int = field(init=False)  # its place in the sort order, which is what a Hand stores
    _text: str = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        require_type(self.rank, Rank, "A card's rank")
        if self.suit is not None:
            require_type(self.suit, Suit, "A card's suit")
        code = self.rank * CODES_PER_RANK + _SUIT_ORDER.index(self.suit)
        object.__setattr__(self, "_code", code)
        object.__setattr__(self, "_text", f"{self.rank}{self.suit or ''}")

    @staticmethod
    def parse(text: str) -> Card:
        """The card written as ``Qh``, ``qH``, ``Q♥``, ``10h``, ``Th``, ``🂽`` or ``Q``.

        Raises ``ParseError`` for anything but one card.
        """
        if isinstance(text, str) and text in CARDS:
            return CARDS[text]
        cards = parse_cards(text)
        if len(cards) != 1:
            raise unreadable(
                Code.UNREADABLE_CARDS,
                "Expected one card, such as Qh, but {text:quoted} has {count}.",
                text=text,
                count=len(cards),
            )
        return cards[0]

    @property
    def is_wild(self) -> bool:
        """Whether this is a two, which stands for any other rank."""
        return self.rank is WILD

    @property
    def symbol(self) -> str:
        """The card as it is printed: ``10♥``."""
        return str(self.rank).replace("T", "10") + _SYMBOLS[self.suit]

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (str(self),)


CARDS = {str(card): card for card in (Card(rank, suit) for rank in Rank for suit in _SUIT_ORDER)}
SUITLESS = {rank: CARDS[str(rank)] for rank in Rank}
DECK = tuple(card for card in CARDS.values() if card.suit)

# Phones put a variation selector after a suit symbol. Unicode's playing cards come in rows of
# sixteen, with a knight between jack and queen.
_PLAIN_CARDS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f") | {
    0x1F0A1 + 16 * row + column: rank + suit
    for row, suit in enumerate("shdc")
    for column, rank in enumerate("A23456789TJ?QK")
}


def parse_cards(text: str) -> list[Card]:
    """The cards in a text, in the order written. Raises ``ParseError`` at the first fault."""
    if len(require_type(text, str, "Text to parse")) > MAX_TEXT:
        raise unreadable(
            Code.TOO_LARGE,
            "The text is too long for cards: the limit is {limit} characters.",
            limit=MAX_TEXT,
        )
    cards: list[Card] = []
    for match in re.finditer(r"[^\s,;]+", text):
        word = match[0].translate(_PLAIN_CARDS).lower().replace("10", "t")
        # Only a suit shows where one card ends and the next begins.
        names = [word] if len(word) <= 1 else [word[i : i + 2] for i in range(0, len(word), 2)]
        found = [CARDS.get(name.capitalize()) for name in names]
        if not all(card and (card.suit or len(word) == 1) for card in found):
            raise unreadable(
                Code.UNREADABLE_CARDS,
                "Cannot read {text:quoted} at character {position} as a card. "
                "Write cards as in 'Qh 10s K 7', with spaces between those that have no suit.",
                text=match[0],
                position=match.start() + 1,
            )
        cards += filter(None, found)
    return cards


def as_card(card: Card | str) -> Card:
    """A card, from itself or from its text."""
    return Card.parse(card) if isinstance(card, str) else require_type(card, Card, "A card")
