"""A meld: three or more cards of one rank, with twos standing in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import field, frozen

from bazonga._checks import require_list, require_type, wrong_type
from bazonga._words.phrase import say
from bazonga.card import MAX_TEXT, WILD, Card, Rank
from bazonga.errors import enforce
from bazonga.hand import CardsLike, Hand, as_hand, rank_numbers
from bazonga.verdict import Code, Violation, fault

MIN_SET = 3
MAX_MELDS = 200  # more sets than ten decks make

_RANKS = {int(rank): rank for rank in Rank}


@frozen(init=False, repr=False)
class Meld:
    """A set. It promises its shape; what depends on ``Rules`` is for the validators.

    >>> meld = Meld.parse("6h 6s 2c")
    >>> meld.rank, meld.wild_count, len(meld)
    (Rank.SIX, 1, 3)
    >>> Meld("2c 2d 2h", rank=Rank.KING)
    Meld.parse('2c 2d 2h as K')

    Cards that are no set raise ``RuleError``. Twos alone need a rank, other than two.
    """

    #: Its cards, twos included.
    cards: Hand
    #: The rank that they stand for.
    rank: Rank
    #: How many twos the set holds.
    wild_count: int = field(init=False)

    def __init__(self, cards: CardsLike, rank: Rank | None = None) -> None:
        hand, ranks = read_set(cards, rank)
        enforce([*size_violations(hand), *rank_violations(hand, ranks)])
        _fill(self, hand, ranks[0])

    @staticmethod
    def parse(text: str, rank: Rank | None = None) -> Meld:
        """The set written as ``6h 6s 2c`` or ``2c 2d 2h as K``.

        Raises ``ParseError`` for unreadable text, and ``RuleError`` for cards that are no set.
        """
        return Meld(require_type(text, str, "Text to parse"), rank)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return f"{self.cards} as {self.rank}" if self.wild_count == len(self) else str(self.cards)

    def __repr__(self) -> str:
        return f"Meld.parse('{self}')"


def _fill(meld: Meld, cards: Hand, rank: Rank) -> Meld:
    object.__setattr__(meld, "cards", cards)
    object.__setattr__(meld, "rank", rank)
    object.__setattr__(meld, "wild_count", rank_numbers(cards).count(WILD))
    return meld


def with_cards(meld: Meld, cards: Hand) -> Meld:
    """A set of the same rank made of other cards, which the caller has checked."""
    return _fill(object.__new__(Meld), cards, meld.rank)


def as_meld(cards: CardsLike) -> Meld:
    """A meld, from itself or from its cards."""
    return cards if isinstance(cards, Meld) else Meld(cards)


def each_set(melds: object, what: str) -> Sequence[CardsLike]:
    """The sets in a list of sets. One bare set in its place is a mistake of type."""
    if isinstance(melds, Meld | Hand):
        raise wrong_type(what, "a list of sets", melds)
    return require_list(melds, MAX_MELDS, what)  # type: ignore[arg-type]


def read_set(cards: CardsLike, rank: Rank | None = None) -> tuple[Hand, list[Rank]]:
    """The cards of a would-be set, and each rank that they have or are declared as."""
    ranks = set() if rank is None else {require_type(rank, Rank, "A set's rank")}
    if isinstance(cards, Meld):
        return cards.cards, sorted({cards.rank, *ranks})
    if isinstance(cards, str) and len(cards) <= MAX_TEXT and "as" in cards.casefold():
        # "As A" is two aces, so before an A only the lower-case word declares.
        declared = re.search(r"\s(?:as\s+([aA])|(?i:as\s+(10|[2-9tjqk])))\s*$", cards)
        if declared:
            ranks.add(Card.parse(declared[1] or declared[2]).rank)
            cards = cards[: declared.start()]
    hand = as_hand(cards)
    ranks.update([_RANKS[number] for number in rank_numbers(hand) if number != WILD])
    return hand, sorted(ranks)


def size_violations(cards: Hand) -> Iterator[Violation]:
    """A set has three cards or more."""
    if len(cards) < MIN_SET:
        sentence = say("A set needs three cards or more, but {cards} is only {count:cards}.")
        if not cards:
            sentence = say("A set needs three cards or more, but a set has no cards.")
        yield fault(Code.SET_TOO_SMALL, sentence, cards=str(cards), count=len(cards))


def rank_violations(cards: Hand, ranks: Sequence[Rank]) -> Iterator[Violation]:
    """A set has one rank, and it is not two."""
    if WILD in ranks:
        yield fault(Code.SET_OF_TWOS, "Twos stand for another rank: there is no set of twos.")
    elif len(ranks) > 1:
        yield fault(
            Code.MIXED_RANKS,
            "A set has one rank, but {cards} mixes {ranks:ranks}.",
            cards=str(cards),
            ranks=list(map(str, ranks)),
        )
    elif cards and not ranks:
        yield fault(
            Code.RANK_NOT_DECLARED,
            "Twos alone must be given a rank, as in '{cards} as K'.",
            cards=str(cards),
        )
