"""A hand of cards, and the rule that says which of its cards another card matches."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from attrs import frozen

from bazonga._storage.document import Node, items_of
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import say
from bazonga.cards.card import (
    CARDS,
    CODES_PER_RANK,
    MAX_TEXT,
    SUITLESS,
    Card,
    Rank,
    Suit,
    as_card,
    card_from_data,
    parse_cards,
)
from bazonga.cards.drawing import picture
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import require_list, wrong_type

MAX_CARDS = 5_000
_CARDS = say("Cards")

#: What is accepted wherever cards are: text, one ``Card``, a ``Hand``, a ``Meld``, or any other
#: iterable of cards or their texts.
CardsLike: TypeAlias = str | Card | Iterable[Card | str]

# A hand is the sorted bytes of its cards' codes. Only this module knows what a code means.
_CODE_OF = {name: card._code for name, card in CARDS.items()}
_CARD_OF = {card._code: card for card in CARDS.values()}
_RANK_OF = bytes(code // CODES_PER_RANK for code in range(256))
_BYTE = tuple(bytes([code]) for code in range(max(_CARD_OF) + 1))
# A suitless card sorts just before the four suits that it may stand for.
_LAST_MATCH = {code: code + (0 if card.suit else len(Suit)) for code, card in _CARD_OF.items()}


@frozen(init=False, repr=False, weakref_slot=False)
class Hand:
    """Any number of cards, such as those that a player holds.

    A hand is always sorted, and it can hold the same card twice. It cannot be changed: ``+`` and
    ``-`` give a new hand, and ``-`` raises ``RuleError`` for a card that is not held. A hand has no
    indexes, so write ``list(hand)[0]`` for its lowest card.

    ``in``, ``count``, ``-`` and ``match`` follow one rule. A card with a suit matches only that
    very card. A card without a suit matches any card of its rank. ``in`` and ``count`` also accept
    a ``Rank``. A value of any other type, such as ``7`` or a list, is never in a hand.

    Args:
        cards: The cards, as text, as one ``Card``, or as an iterable of cards or their texts.

    Raises:
        ParseError: If the text cannot be read as cards.
        RuleError: If the iterable has more than 5,000 cards.

    Example:
        >>> hand = Hand("K 7, 2h 2h")
        >>> len(hand), hand.count("2"), "2h" in hand, Rank.KING in hand
        (4, 2, True, True)
        >>> hand + "As" - "2h"
        Hand.parse('2h 7 K As')
    """

    _codes: bytes

    def __init__(self, cards: CardsLike = ()) -> None:
        _set_codes(self, bytes(sorted([card._code for card in in_order(cards)])))

    @staticmethod
    def parse(text: str) -> Hand:
        """Read a hand from text. ``Hand(text)`` does the same.

        Args:
            text: The cards, with spaces or commas between them. Cards that have suits may also
                run together, as in ``KhQd``.

        Returns:
            The hand.

        Raises:
            ParseError: If a word is not a card. The message says where that word is.

        Example:
            >>> Hand.parse("k, 10♥ 2c")
            Hand.parse('2c Th K')
        """
        if isinstance(text, str) and len(text) <= MAX_TEXT:
            try:
                return _from_codes(bytes(sorted(map(_CODE_OF.__getitem__, text.split()))))
            except KeyError:
                pass  # not as str() writes it, so it needs the full parser
        return Hand(parse_cards(text))

    @property
    def symbol(self) -> str:
        """The cards with the symbols of their suits, such as ``2♣ 10♥``."""
        return " ".join(card.symbol for card in self)

    def count(self, rank: Rank | Card | str) -> int:
        """Count the cards that match a rank or a card.

        Args:
            rank: A ``Rank``, a ``Card``, or a card's text. Without a suit, it matches every card of
                that rank.

        Returns:
            How many cards of the hand match.

        Raises:
            ParseError: If the text is not exactly one card.

        Example:
            >>> hand = Hand("Kh Kh Ks 7d")
            >>> hand.count("K"), hand.count("Kh"), hand.count(Rank.ACE)
            (3, 2, 0)
        """
        if isinstance(rank, Rank):
            return self._codes.translate(_RANK_OF).count(rank)
        if not isinstance(rank, Card | str):
            raise wrong_type("What to count", "a Rank or a card, such as Rank.SEVEN or '7'", rank)
        return _count(self._codes, as_card(rank)._code)

    def match(self, cards: CardsLike) -> tuple[Card, ...]:
        """Find the held card that each of some cards stands for.

        No held card is used twice. Cards with suits are matched first. Each card without a suit
        then gets the lowest remaining card of its rank.

        Args:
            cards: The cards to look for.

        Returns:
            The held cards, in the order in which they were asked for.

        Raises:
            ParseError: If the text cannot be read as cards.
            RuleError: If the hand does not hold them all.

        Example:
            >>> Hand("7c 7h Ks").match("7 7c")
            (Card.parse('7h'), Card.parse('7c'))
        """
        found, _ = _match(self._codes, bytes([card._code for card in in_order(cards)]))
        return tuple(map(_CARD_OF.__getitem__, found))

    def to_svg(self) -> str:
        """Draw the hand, with up to 13 cards in a row. A notebook shows it automatically.

        Returns:
            An ``<svg>`` element, to put in a web page or to save as a file.
        """
        return picture(hand_to_data(self), spoken(self))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return schema_of(Hand, handler, plain=list[str], read=hand_from_data, write=hand_to_data)

    def __add__(self, cards: CardsLike) -> Hand:
        if isinstance(cards, Card):
            return with_card(self, cards)
        return _from_codes(bytes(sorted(self._codes + as_hand(cards)._codes)))

    def __sub__(self, cards: CardsLike) -> Hand:
        wanted = _BYTE[cards._code] if isinstance(cards, Card) else as_hand(cards)._codes
        return _from_codes(_match(self._codes, wanted)[1])

    def __contains__(self, card: object) -> bool:
        if isinstance(card, Rank):
            card = SUITLESS[card]
        return isinstance(card, Card | str) and holds(self, as_card(card))

    def __iter__(self) -> Iterator[Card]:
        return map(_CARD_OF.__getitem__, self._codes)

    def __len__(self) -> int:
        return len(self._codes)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (tuple(self),)


_set_codes = vars(Hand)["_codes"].__set__  # the slot's own setter, which freezing leaves open
_new = object.__new__


def _from_codes(codes: bytes) -> Hand:
    hand = _new(Hand)
    _set_codes(hand, codes)
    return hand


def _match(held: bytes, wanted: bytes) -> tuple[bytearray, bytes]:
    """The codes that the wanted ones stand for, and those left. Suited cards choose first."""
    found, left, missing = bytearray(wanted), bytearray(held), []
    for is_suited in (True, False):
        for place, code in enumerate(wanted):
            if (_LAST_MATCH[code] == code) is is_suited:
                index = bisect_left(left, code)
                if index < len(left) and left[index] <= _LAST_MATCH[code]:
                    found[place] = left.pop(index)
                else:
                    missing.append(code)
    if missing:
        raise RuleError(_not_held(held, code) for code in dict.fromkeys(missing))
    return found, bytes(left)


def _count(held: bytes, code: int) -> int:
    return sum(code <= each <= _LAST_MATCH[code] for each in held)


def _not_held(held: bytes, code: int) -> Violation:
    card, count = str(_CARD_OF[code]), _count(held, code)
    if not count:
        return Violation.of(Code.CARD_NOT_HELD, "The hand holds no {card}.", card=card, count=0)
    return Violation.of(
        Code.CARD_NOT_HELD, "The hand holds only {count:words} {card}.", card=card, count=count
    )


# The referee calls the next three at every move. For speed, they do not use the helpers above.
def holds(hand: Hand, card: Card) -> bool:
    """Whether this card matches one in the hand."""
    codes = hand._codes
    index = bisect_left(codes, card._code)
    return index < len(codes) and codes[index] <= _LAST_MATCH[card._code]


def take(hand: Hand, card: Card) -> tuple[Card, Hand]:
    """The held card that this one matches, and the hand without it. Check ``holds`` first."""
    codes = hand._codes
    code, rest = codes[bisect_left(codes, card._code)], _new(Hand)
    _set_codes(rest, codes.replace(_BYTE[code], b"", 1))
    return _CARD_OF[code], rest


def with_card(hand: Hand, card: Card) -> Hand:
    """The hand with one more card."""
    codes = hand._codes
    index, more = bisect_left(codes, card._code), _new(Hand)
    _set_codes(more, codes[:index] + _BYTE[card._code] + codes[index:])
    return more


def split(hand: Hand, parts: Sequence[Hand]) -> list[Hand]:
    """The held cards that each part stands for, and last, the rest of the hand."""
    found, left = _match(hand._codes, b"".join([part._codes for part in parts]))
    hands = []
    for part in parts:
        hands.append(_from_codes(bytes(sorted(found[: len(part._codes)]))))
        del found[: len(part._codes)]
    return [*hands, _from_codes(left)]


def joined(hands: Iterable[Hand]) -> Hand:
    """All the cards of some hands."""
    return hand_of(b"".join([hand._codes for hand in hands]))


def codes_of(cards: Iterable[Card]) -> bytes:
    """A byte for each card, for code that handles many. The bytes sort as the cards do."""
    return cards._codes if type(cards) is Hand else bytes([card._code for card in cards])


def cards_of(codes: Iterable[int]) -> tuple[Card, ...]:
    """The cards that ``codes_of`` gave these bytes for."""
    return tuple([_CARD_OF[code] for code in codes])


def hand_of(codes: Iterable[int]) -> Hand:
    """The hand of the cards that ``codes_of`` gave these bytes for."""
    return _from_codes(bytes(sorted(codes)))


def rank_numbers(hand: Hand) -> bytes:
    """The number of each card's rank, lowest first."""
    return hand._codes.translate(_RANK_OF)


def in_order(cards: CardsLike) -> Sequence[Card]:
    """The cards in anything that is accepted as cards, in the order given."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return [cards]
    if not isinstance(cards, (list, tuple)):
        _require_cards(cards)
    return [
        card if type(card) is Card else as_card(card)
        for card in require_list(cards, MAX_CARDS, _CARDS)
    ]


def _require_cards(cards: object) -> None:
    """Refuse what cannot be iterated, and a mapping whose keys alone would be the wrong cards."""
    if isinstance(cards, bytes) or not hasattr(cards, "__iter__"):
        expected = "text such as 'K 7', a Card such as Card(Rank.KING), or a list of cards"
        raise wrong_type("Cards", expected, cards)
    if isinstance(cards, Mapping) and _says_more_than_its_keys(cards):
        expected = "text or a list, such as list(mapping) or Counter(counts).elements()"
        raise wrong_type("Cards", expected, cards)


def _says_more_than_its_keys(cards: Mapping[object, object]) -> bool:
    """Whether a mapping counts copies, as ``{"K": 2}`` does, or gives lists of cards by name.

    Any other mapping, such as one from each card to its place on a screen, is read as its keys.
    """
    values = list(cards.values())
    if isinstance(cards, Counter):
        return any(count != 1 for count in values)
    if not all(isinstance(key, str) for key in cards):
        return False
    counts = [value for value in values if type(value) is int and value > 0]
    has_copies = len(counts) == len(values) and sum(counts) > len(counts)
    return has_copies or any(isinstance(value, Hand | list) for value in values)


def as_hand(cards: CardsLike) -> Hand:
    """A hand, from itself or from anything else that is accepted as cards."""
    if isinstance(cards, Hand):
        return cards
    return Hand.parse(cards) if isinstance(cards, str) else Hand(cards)


def spoken(hand: Hand) -> str:
    """The cards in English words, for the name of a picture."""
    return ", ".join(card.text() for card in hand) or "no cards"


def hand_to_data(hand: Hand) -> list[str]:
    """A hand in its plain form, which is a list of the texts of its cards."""
    return list(map(str, hand))


def hand_from_data(node: Node) -> Hand:
    """A hand from its plain form."""
    return Hand(map(card_from_data, items_of(node, MAX_CARDS)))
