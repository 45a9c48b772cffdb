"""A hand: a multiset of cards, and the one rule that matches cards to it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from attrs import frozen

from bazonga._checks import require_list, require_type
from bazonga._words.phrase import say
from bazonga.card import CARDS, CODES_PER_RANK, MAX_TEXT, Card, Rank, Suit, as_card, parse_cards
from bazonga.errors import RuleError
from bazonga.verdict import Code, Violation, fault

MAX_CARDS = 5_000
_CARDS = say("Cards")

#: What is taken wherever cards are: a ``Hand``, its text, or any iterable of cards or their texts.
CardsLike: TypeAlias = str | Iterable[Card | str]

# A hand is the sorted bytes of its cards' codes. Only this module knows what a code means.
_CODE_OF = {name: card._code for name, card in CARDS.items()}
_CARD_OF = {card._code: card for card in CARDS.values()}
_RANK_OF = bytes(code // CODES_PER_RANK for code in range(256))
_BYTE = tuple(bytes([code]) for code in range(max(_CARD_OF) + 1))
# A suitless card sorts just before the four suits that it may stand for.
_LAST_MATCH = {code: code + (0 if card.suit else len(Suit)) for code, card in _CARD_OF.items()}


@frozen(init=False, repr=False, weakref_slot=False)
class Hand:
    """Any number of cards. Order is no part of a hand, but copies are.

    >>> hand = Hand.parse("K 7, 2h 2h")
    >>> len(hand), hand.count(Rank.TWO), "2h" in hand
    (4, 2, True)
    >>> hand + "As" - "2h"
    Hand.parse('2h 7 K As')

    ``in``, ``-`` and ``match`` follow one rule: a suited card must be held as it is, and a
    suitless one stands for the lowest-sorting card of its rank that is not otherwise named.
    Taking away a card that is not held raises ``RuleError``.
    """

    _codes: bytes

    def __init__(self, cards: CardsLike = ()) -> None:
        _set_codes(self, bytes(sorted([card._code for card in in_order(cards)])))

    @staticmethod
    def parse(text: str) -> Hand:
        """The hand written with spaces or commas between cards; suited ones may run together.

        Raises ``ParseError``, with the place of the first word that is no card.
        """
        if isinstance(text, str) and len(text) <= MAX_TEXT:
            try:
                return _from_codes(bytes(sorted(map(_CODE_OF.__getitem__, text.split()))))
            except KeyError:
                pass  # not as str() writes it, so it needs the full parser
        return Hand(parse_cards(text))

    def count(self, rank: Rank) -> int:
        """How many cards of this rank the hand holds."""
        return self._codes.translate(_RANK_OF).count(require_type(rank, Rank, "The rank to count"))

    def match(self, cards: CardsLike) -> tuple[Card, ...]:
        """The held cards that these stand for, in their order. Raises ``RuleError`` if one is not.

        >>> Hand.parse("7c 7h Ks").match("7 7c")
        (Card.parse('7h'), Card.parse('7c'))
        """
        found, _ = _match(self._codes, bytes([card._code for card in in_order(cards)]))
        return tuple(map(_CARD_OF.__getitem__, found))

    def __add__(self, cards: Card | CardsLike) -> Hand:
        if isinstance(cards, Card):
            return with_card(self, cards)
        return _from_codes(bytes(sorted(self._codes + as_hand(cards)._codes)))

    def __sub__(self, cards: Card | CardsLike) -> Hand:
        wanted = _BYTE[cards._code] if isinstance(cards, Card) else as_hand(cards)._codes
        return _from_codes(_match(self._codes, wanted)[1])

    def __contains__(self, card: object) -> bool:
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


def _not_held(held: bytes, code: int) -> Violation:
    count = sum(code <= each <= _LAST_MATCH[code] for each in held)
    card = str(_CARD_OF[code])
    if not count:
        return fault(Code.CARD_NOT_HELD, "The hand holds no {card}.", card=card, count=0)
    return fault(
        Code.CARD_NOT_HELD, "The hand holds only {count:words} {card}.", card=card, count=count
    )


# The next three run at every move of a game, so they make no call that they can do without.
def holds(hand: Hand, card: Card) -> bool:
    """Whether this card stands for one in the hand."""
    codes = hand._codes
    index = bisect_left(codes, card._code)
    return index < len(codes) and codes[index] <= _LAST_MATCH[card._code]


def take(hand: Hand, card: Card) -> tuple[Card, Hand]:
    """The card that this one stands for, and the hand without it. The hand must hold it."""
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
    """Cards in the order given, from text or from an iterable."""
    if isinstance(cards, str):
        return parse_cards(cards)
    return [
        card if type(card) is Card else as_card(card)
        for card in require_list(cards, MAX_CARDS, _CARDS)
    ]


def as_hand(cards: CardsLike) -> Hand:
    """A hand, from itself or from anything else that is taken as cards."""
    if isinstance(cards, Hand):
        return cards
    return Hand.parse(cards) if isinstance(cards, str) else Hand(cards)
