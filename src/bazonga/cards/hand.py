"""A hand of cards, and the rule that says which of its cards another card matches."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeAlias, cast, overload

from attrs import frozen
from typing_extensions import Self

from bazonga._storage.document import Node, items_of
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import say, say_counted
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
    require_text,
)
from bazonga.cards.drawing import picture
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import require_list, wrong_type

MAX_CARDS = 5_000
_CARDS = say("Cards")
_WHAT_MATCHES = 'a card, a Rank or a Suit, such as "7" for a seven'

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


class MatchesCards(Container[object]):
    """Tells mypy that ``in`` takes text, ranks and suits too, unlike in a plain sequence."""

    __slots__ = ()


@frozen(init=False, repr=False, match_args=False, weakref_slot=False)
class Hand(MatchesCards, Sequence[Card]):
    """Any number of cards, such as those that a player holds.

    A hand is a sorted sequence, and it can hold the same card twice. It cannot be changed: ``+``
    and ``-`` give a new hand, and ``-`` raises ``RuleError`` for a card that is not held.

    ``in``, ``count``, ``index``, ``-`` and ``match`` follow one rule. A card with a suit matches
    only that very card. A card without a suit matches any card of its rank. ``in``, ``count`` and
    ``index`` also accept a ``Rank`` or a ``Suit``. With several cards, ``in`` says whether the hand
    holds them all.

    Args:
        cards: The cards, as text, as one ``Card``, or as an iterable of cards or their texts.

    Raises:
        ParseError: If the text cannot be read as cards.
        RuleError: If the iterable has more than 5,000 cards.

    Example:
        >>> hand = Hand("K 7, 2h 2h")
        >>> len(hand), hand.count("2"), "2h 7" in hand, hand[-1]
        (4, 2, True, Card('K'))
        >>> hand + "As" - "2h"
        Hand('2h 7 K As')
    """

    _codes: bytes

    def __init__(self, cards: CardsLike = ()) -> None:
        self.__attrs_init__(bytes(sorted(codes_of(in_order(cards)))))

    @classmethod
    def parse(cls, text: str) -> Self:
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
            Hand('2c Th K')
        """
        hand = as_hand(require_text(text))
        return cast(Self, hand) if cls is Hand else cls(hand)

    @property
    def symbol(self) -> str:
        """The cards with the symbols of their suits, such as ``2♣ 10♥``."""
        return " ".join(card.symbol for card in self)

    def by_rank(self) -> dict[Rank, Hand]:
        """Group the cards by rank.

        Returns:
            A hand for each rank that is held, the lowest rank first.

        Example:
            >>> Hand("Kh 7d Ks").by_rank()
            {Rank.SEVEN: Hand('7d'), Rank.KING: Hand('Kh Ks')}
        """
        return {rank: Hand(cards) for rank, cards in groupby(self, lambda card: card.rank)}

    def count(self, rank: Rank | Suit | Card | str) -> int:
        """Count the cards that match a card, a rank or a suit.

        Args:
            rank: A ``Card``, a card's text, a ``Rank`` or a ``Suit``. A card without a suit matches
                every card of its rank.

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
            return rank_numbers(self).count(rank)
        matching = _codes_matching(rank)
        return sum(code in matching for code in self._codes)

    def index(self, card: Rank | Suit | Card | str, start: int = 0, stop: int | None = None) -> int:
        """Find the place of the first card that matches a card, a rank or a suit.

        Args:
            card: What to look for, as for ``count``.
            start: The place at which to start looking.
            stop: The place before which to stop.

        Returns:
            The place, counting from 0.

        Raises:
            RuleError: If no card matches. It is a ``ValueError``, as a list would raise.

        Example:
            >>> Hand("Ks 7d Kh").index("K")
            1
        """
        matching = _codes_matching(card)
        for place in range(len(self))[start:stop]:
            if self._codes[place] in matching:
                return place
        raise RuleError.of(Code.CARD_NOT_HELD, "No card matches.", count=0)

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
            (Card('7h'), Card('7c'))
        """
        found, _ = _match(self._codes, codes_of(in_order(cards)))
        return cards_of(found)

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

    def __contains__(self, cards: object) -> bool:
        if isinstance(cards, Card):
            return holds(self, cards)
        if isinstance(cards, Rank | Suit):
            return self.count(cards) > 0
        if not isinstance(cards, Iterable):
            raise wrong_type("What to look for", _WHAT_MATCHES, cards)
        _, _, missing = _find(self._codes, as_hand(cards)._codes)
        return not missing

    @overload
    def __getitem__(self, index: int) -> Card: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Card, ...]: ...

    def __getitem__(self, index: int | slice) -> Card | tuple[Card, ...]:
        if isinstance(index, Rank):
            raise TypeError("An index counts places. For the cards of a rank, use by_rank().")
        return cards_of(self._codes)[index]

    def __iter__(self) -> Iterator[Card]:
        return map(_CARD_OF.__getitem__, self._codes)

    def __len__(self) -> int:
        return len(self._codes)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Hand('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (tuple(self),)


def _from_codes(codes: bytes) -> Hand:
    """The hand of these codes, which must be sorted."""
    hand = object.__new__(Hand)
    object.__setattr__(hand, "_codes", codes)
    return hand


def _codes_matching(wanted: object) -> Sequence[int]:
    """The codes of the cards that a card, a rank or a suit matches."""
    if isinstance(wanted, Suit):
        return [code for code, card in _CARD_OF.items() if card.suit is wanted]
    if isinstance(wanted, Rank):
        wanted = SUITLESS[wanted]
    if not isinstance(wanted, Card | str):
        raise wrong_type("What to look for", _WHAT_MATCHES, wanted)
    code = as_card(wanted)._code
    return range(code, _LAST_MATCH[code] + 1)


def _match(held: bytes, wanted: bytes) -> tuple[bytearray, bytes]:
    """The codes that the wanted ones stand for, and those left. Raises unless all are held."""
    found, left, missing = _find(held, wanted)
    if missing:
        raise RuleError(_not_held(held, code) for code in dict.fromkeys(missing))
    return found, bytes(left)


def _find(held: bytes, wanted: bytes) -> tuple[bytearray, bytearray, list[int]]:
    """The codes that are found, left and missing. Cards with a suit choose first."""
    found = bytearray(wanted)
    left = bytearray(held)
    missing = []
    for is_suited in (True, False):
        for place, code in enumerate(wanted):
            if (_LAST_MATCH[code] == code) is is_suited:
                index = bisect_left(left, code)
                if index < len(left) and left[index] <= _LAST_MATCH[code]:
                    found[place] = left.pop(index)
                else:
                    missing.append(code)
    return found, left, missing


def _not_held(held: bytes, code: int) -> Violation:
    card = str(_CARD_OF[code])
    count = _from_codes(held).count(card)
    if not count:
        return Violation.of(Code.CARD_NOT_HELD, "The hand holds no {card}.", card=card, count=0)
    sentence = say_counted(
        "The hand holds only {count:words} {card}.",
        "The hand holds only {count:words} {card}.",
        count,
    )
    return Violation.of(Code.CARD_NOT_HELD, sentence, card=card)


# The referee calls the next three at every move. For speed, they do not use the helpers above.
def holds(hand: Hand, card: Card) -> bool:
    """Whether this card matches one in the hand."""
    codes = hand._codes
    index = bisect_left(codes, card._code)
    return index < len(codes) and codes[index] <= _LAST_MATCH[card._code]


def take(hand: Hand, card: Card) -> tuple[Card, Hand]:
    """The held card that this one matches, and the hand without it. Check ``holds`` first."""
    codes = hand._codes
    code = codes[bisect_left(codes, card._code)]
    return _CARD_OF[code], _from_codes(codes.replace(_BYTE[code], b"", 1))


def with_card(hand: Hand, card: Card) -> Hand:
    """The hand with one more card."""
    codes = hand._codes
    index = bisect_left(codes, card._code)
    return _from_codes(codes[:index] + _BYTE[card._code] + codes[index:])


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
    """Refuse what cannot be iterated, and a mapping, whose values would be passed over."""
    if isinstance(cards, bytes) or not hasattr(cards, "__iter__"):
        expected = "text such as 'K 7', a Card such as Card(Rank.KING), or a list of cards"
        raise wrong_type("Cards", expected, cards)
    if isinstance(cards, Mapping):
        expected = "text or a list, such as list(mapping) or Counter(counts).elements()"
        raise wrong_type("Cards", expected, cards)


def as_hand(cards: CardsLike) -> Hand:
    """A hand, from itself or from anything else that is accepted as cards."""
    if isinstance(cards, str) and len(cards) <= MAX_TEXT:
        # Text as str() writes it, as in every saved file, needs no parser.
        try:
            return hand_of(map(_CODE_OF.__getitem__, cards.split()))
        except KeyError:
            pass
    return cards if isinstance(cards, Hand) else Hand(cards)


def spoken(hand: Hand) -> str:
    """The cards in English words, for the name of a picture."""
    return ", ".join(card.text() for card in hand) or "no cards"


def hand_to_data(hand: Hand) -> list[str]:
    """A hand in its plain form, which is a list of the texts of its cards."""
    return list(map(str, hand))


def hand_from_data(node: Node) -> Hand:
    """A hand from its plain form."""
    return Hand(map(card_from_data, items_of(node, MAX_CARDS)))
