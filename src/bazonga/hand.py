"""A hand: a multiset of cards, and the one rule that matches cards to it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from attrs import frozen

from bazonga._text import spelled
from bazonga.card import CARDS, CODES_PER_RANK, MAX_TEXT, Card, Rank, parse_cards
from bazonga.errors import RuleError, instance, several, wrong_type
from bazonga.verdict import Code, Violation

MAX_CARDS = 5_000

#: What is taken wherever cards are: a ``Hand``, its text, or any iterable of ``Card``.
CardsLike: TypeAlias = str | Iterable[Card]

# A hand is the sorted bytes of its cards' codes. Only this module knows that.
_CODE_OF = {name: card._code for name, card in CARDS.items()}
_CARD_OF = {card._code: card for card in CARDS.values()}
_RANK_OF = bytes(code // CODES_PER_RANK for code in range(256))
_BYTE = tuple(bytes([code]) for code in range(max(_CARD_OF) + 1))
_NO_CARDS = [0] * (Rank.ACE + 1)


@frozen(init=False, repr=False)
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
        return self._codes.translate(_RANK_OF).count(instance(rank, Rank, "The rank to count"))

    def match(self, cards: CardsLike) -> tuple[Card, ...]:
        """The held cards that these stand for, in their order. Raises ``RuleError`` if one is not.

        >>> Hand.parse("7c 7h Ks").match("7 7c")
        (Card.parse('7h'), Card.parse('7c'))
        """
        wanted = in_order(cards)
        found, missing = list(wanted), []
        left = bytearray(self._codes)
        for place in sorted(range(len(wanted)), key=lambda place: wanted[place].suit is None):
            index = _find(left, wanted[place])
            if index < 0:
                missing.append(wanted[place])
            else:
                found[place] = _CARD_OF[left.pop(index)]
        if missing:
            raise RuleError(self._lacks(card) for card in dict.fromkeys(missing))
        return tuple(found)

    def _lacks(self, card: Card) -> Violation:
        held = self._codes.count(card._code) if card.suit else self.count(card.rank)
        amount = f"only {spelled(held)}" if held else "no"
        return Violation(Code.CARD_NOT_HELD, f"The hand holds {amount} {card}.")

    def __add__(self, cards: Card | CardsLike) -> Hand:
        if isinstance(cards, Card):
            codes, code = self._codes, cards._code
            index = bisect_left(codes, code)
            return _from_codes(codes[:index] + _BYTE[code] + codes[index:])
        return _from_codes(bytes(sorted(self._codes + as_hand(cards)._codes)))

    def __sub__(self, cards: Card | CardsLike) -> Hand:
        if isinstance(cards, Card):
            return take(self, cards)[1]
        codes = self._codes
        for card in self.match(cards):
            codes = codes.replace(_BYTE[card._code], b"", 1)
        return _from_codes(codes)

    def __contains__(self, card: object) -> bool:
        if isinstance(card, Card):
            return _find(self._codes, card) >= 0
        return isinstance(card, str) and Card.parse(card) in self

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


def _find(codes: bytes | bytearray, card: Card) -> int:
    """Where the card that this one stands for is, or -1."""
    return (
        codes.translate(_RANK_OF).find(card.rank) if card.suit is None else codes.find(card._code)
    )


def take(hand: Hand, card: Card) -> tuple[Card, Hand]:
    """The held card that this one stands for, and the hand without it."""
    codes = hand._codes
    index = _find(codes, card)
    if index < 0:
        raise RuleError([hand._lacks(card)])
    code = codes[index]
    return _CARD_OF[code], _from_codes(codes.replace(_BYTE[code], b"", 1))


def rank_counts(hand: Hand) -> list[int]:
    """How many cards of each rank a hand holds, in a new list that a ``Rank`` indexes."""
    counts = _NO_CARDS.copy()
    for rank in hand._codes.translate(_RANK_OF):
        counts[rank] += 1
    return counts


def in_order(cards: CardsLike) -> Sequence[Card]:
    """Cards in the order given, from text or from an iterable."""
    if isinstance(cards, str):
        return parse_cards(cards)
    items = several(cards, MAX_CARDS, "Cards")
    for card in items:
        if not isinstance(card, Card):
            raise wrong_type("Each card", "a Card", card)
    return items


def as_hand(cards: CardsLike) -> Hand:
    """A hand, from itself or from anything else that is taken as cards."""
    if isinstance(cards, Hand):
        return cards
    return Hand.parse(cards) if isinstance(cards, str) else Hand(cards)
