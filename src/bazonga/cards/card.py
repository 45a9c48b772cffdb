"""Ranks, suits and single cards, and how they are written."""

from __future__ import annotations

import re
from enum import Enum, IntEnum
from functools import total_ordering
from typing import Any, NoReturn, cast

from attrs import field, frozen
from typing_extensions import Self

from bazonga._storage.document import Node
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import say
from bazonga.cards.drawing import picture
from bazonga.errors import Code, ParseError, translate
from bazonga.errors.checks import wrong_type

MAX_TEXT = 10_000  # characters in a written hand, set or move


class Rank(IntEnum):
    """The rank of a card, from ``TWO`` up to ``ACE``.

    A rank is an integer, which gives its order. That number is not what the card costs: use
    ``score_hand`` for points.

    Example:
        >>> Card("Kh").rank, str(Rank.KING), Rank.KING < Rank.ACE
        (Rank.KING, 'K', True)
    """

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

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"{value!r} is not a valid Rank. Write Rank.KING, or Card('K').rank.")

    def __str__(self) -> str:
        return "23456789TJQKA"[self - 2]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


@total_ordering
class Suit(Enum):
    """The suit of a card. Suits tell cards apart, but no rule of the game depends on them.

    Suits sort as clubs, diamonds, hearts and spades.

    Example:
        >>> Card("Kh").suit, str(Suit.HEARTS)
        (Suit.HEARTS, 'h')
    """

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"{value!r} is not a valid Suit. Write Suit.HEARTS, or Suit('h').")

    def __lt__(self, other: Suit) -> bool:
        return self.value < other.value if isinstance(other, Suit) else NotImplemented

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


WILD = Rank.TWO
NATURAL_RANKS = tuple(rank for rank in Rank if rank is not WILD)

_SUIT_ORDER = (None, *Suit)
_SYMBOLS = dict(zip(_SUIT_ORDER, ("", *"♣♦♥♠"), strict=True))
CODES_PER_RANK = len(_SUIT_ORDER)


@frozen(order=True, init=False, repr=False)
class Card:
    """One playing card. Its suit may be left out, since no rule depends on suits.

    A card cannot be changed. Cards sort by rank, and then by suit. Two cards are equal if both
    their ranks and their suits are, so ``Card("Q")`` is not ``Card("Qh")``. A card is never equal
    to text.

    Args:
        rank: The whole card as text, such as ``"Qh"``. Or its rank, as a ``Rank`` or as text.
        suit: The suit that goes with a rank, as a ``Suit`` or as text, such as ``"h"`` or ``"♥"``.

    Raises:
        ParseError: If the text is not exactly one card, rank or suit.

    Example:
        >>> Card("Qh") == Card("Q", "h") == Card(Rank.QUEEN, Suit.HEARTS)
        True
        >>> str(Card("10♥")), Card("Q").suit
        ('Th', None)
    """

    #: The card's rank.
    rank: Rank = field(eq=False)
    #: The card's suit, or ``None`` if it was left out.
    suit: Suit | None = field(default=None, eq=False)
    _code: int = field(init=False)  # its place in the sort order, which is what a Hand stores
    _text: str = field(init=False, eq=False)

    def __init__(self, rank: Rank | str | Card, suit: Suit | str | None = None) -> None:
        if isinstance(rank, str | Card) and suit is None:
            card = as_card(rank)
            self.__attrs_init__(card.rank, card.suit)
        else:
            self.__attrs_init__(as_rank(rank), None if suit is None else _as_suit(suit))

    def __attrs_post_init__(self) -> None:
        code = self.rank * CODES_PER_RANK + _SUIT_ORDER.index(self.suit)
        object.__setattr__(self, "_code", code)
        object.__setattr__(self, "_text", f"{self.rank}{self.suit or ''}")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read one card from text. ``Card(text)`` does the same.

        Args:
            text: The card, such as ``Qh``, ``qH``, ``Q♥``, ``10h``, ``Th``, ``🂽`` or ``Q``.

        Returns:
            The card.

        Raises:
            ParseError: If the text is not exactly one card.

        Example:
            >>> Card.parse("10♥")
            Card('Th')
        """
        card = as_card(require_text(text))
        return cast(Self, card) if cls is Card else cls(card)

    @property
    def is_wild(self) -> bool:
        """Whether the card is a two. In a set, a two can stand for any other rank."""
        return self.rank is WILD

    @property
    def symbol(self) -> str:
        """The card with the symbol of its suit, such as ``10♥``."""
        return str(self.rank).replace("T", "10") + _SYMBOLS[self.suit]

    def text(self, language: str = "en") -> str:
        """Name the card in words.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            The card's rank, and its suit if it has one.

        Raises:
            RuleError: If there is no such language.

        Example:
            >>> Card("Qh").text(), Card("Qh").text("it"), Card("Q").text()
            ('queen of hearts', 'donna di cuori', 'queen')
        """
        return translate(say("{card:one,suit}", card=str(self)), language)

    def to_svg(self) -> str:
        """Draw the card. A notebook shows this picture automatically.

        Returns:
            An ``<svg>`` element, to put in a web page or to save as a file.
        """
        return picture([str(self)], self.text())

    def _repr_svg_(self) -> str:
        return self.to_svg()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return schema_of(Card, handler, plain=str, read=card_from_data, write=str)

    def __str__(self) -> str:
        return self._text

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self),)


def as_rank(rank: object, what: str = "A card's rank") -> Rank:
    """A rank, from itself or from its text."""
    if isinstance(rank, Rank):
        return rank
    if not isinstance(rank, str):
        raise wrong_type(what, "a Rank or its text, such as Rank.SEVEN or '7'", rank)
    card = as_card(rank)
    if card.suit:
        raise ParseError.of(
            Code.UNREADABLE_CARDS,
            "Expected a rank, such as Q, but {text:quoted} has a suit too.",
            text=rank,
        )
    return card.rank


def _as_suit(suit: object) -> Suit:
    if isinstance(suit, Suit):
        return suit
    if not isinstance(suit, str):
        raise wrong_type("A card's suit", "a Suit or its text, such as Suit.HEARTS or 'h'", suit)
    written = suit.strip().translate(_PLAIN_CARDS).lower()
    for each in Suit:
        if written in (each.value, each.name.lower()):
            return each
    raise ParseError.of(
        Code.UNREADABLE_CARDS, "Cannot read {text:quoted} as a suit. Write c, d, h or s.", text=suit
    )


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
# How a set of twos is written. Read as plain cards, its "as K" would be an ace and a king.
_DECLARED_SET = r"(?:2[cdhs♣♦♥♠]? ){3,}as (?:10|[3-9TJQKA])"
JOKER = r"jokers?|jolly|\*+|[\U0001f0bf\U0001f0cf\U0001f0df]"


def parse_cards(text: str) -> list[Card]:
    """The cards in a text, in the order written. Raises ``ParseError`` at the first fault."""
    if len(require_text(text)) > MAX_TEXT:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The text is too long for cards: the limit is {limit} characters.",
            limit=MAX_TEXT,
        )
    if " as " in text and re.fullmatch(_DECLARED_SET, text):
        raise ParseError.of(
            Code.UNREADABLE_CARDS,
            "{text:quoted} looks like a set, but only cards are wanted here. "
            "Leave out its last two words, or write As for the ace of spades.",
            text=text,
        )
    return [card for word in re.finditer(r"[^\s,;]+", text) for card in _cards_in(word)]


def _cards_in(word: re.Match[str]) -> list[Card]:
    """The card that a word names, or several that have suits and are run together."""
    plain = word[0].translate(_PLAIN_CARDS).lower().replace("10", "t")
    if len(plain) == 1 and plain.upper() in CARDS:
        return [CARDS[plain.upper()]]
    # Only a suit shows where one card ends and the next begins.
    names = [plain[start : start + 2].capitalize() for start in range(0, len(plain), 2)]
    if names and all(len(name) == 2 and name in CARDS for name in names):
        return [CARDS[name] for name in names]
    if re.fullmatch(JOKER, plain):
        sentence = say(
            "{text:quoted} at character {position} is no card here: this game has no jokers, "
            "and twos are wild."
        )
    else:
        sentence = say(
            "Cannot read {text:quoted} at character {position} as a card. "
            "Write cards as in 'Qh 10s K 7', with spaces between those that have no suit."
        )
    raise ParseError.of(Code.UNREADABLE_CARDS, sentence, text=word[0], position=word.start() + 1)


def require_text(text: object) -> str:
    """The argument of a ``parse`` method, which must be text."""
    if not isinstance(text, str):
        raise wrong_type("Text to parse", "a str (the constructor accepts other forms)", text)
    return text


def as_card(card: Card | str) -> Card:
    """A card, from itself or from its text."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise wrong_type("A card", "a Card or its text, such as Card(Rank.SEVEN) or '7h'", card)
    if card in CARDS:
        return CARDS[card]
    cards = parse_cards(card)
    if len(cards) != 1:
        raise ParseError.of(
            Code.UNREADABLE_CARDS,
            "Expected one card, such as Qh, but {text:quoted} has {count}.",
            text=card,
            count=len(cards),
        )
    return cards[0]


def card_from_data(node: Node) -> Card:
    """A card from its plain form, which is its text."""
    return node.parsed(Card.parse)
