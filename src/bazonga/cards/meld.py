"""A meld, which players call a set: what makes one, and what may be laid off on it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any, overload

from attrs import field, frozen
from typing_extensions import Self

from bazonga._storage.document import Node
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import say
from bazonga.cards.card import (
    MAX_TEXT,
    SUITLESS,
    WILD,
    Card,
    Rank,
    Suit,
    as_card,
    as_rank,
    card_from_data,
    require_text,
)
from bazonga.cards.drawing import picture
from bazonga.cards.hand import (
    CardsLike,
    Hand,
    MatchesCards,
    as_hand,
    hand_from_data,
    hand_to_data,
    rank_numbers,
    spoken,
    take,
    with_card,
)
from bazonga.errors import Code, RuleError, Violation, errors_at
from bazonga.errors.checks import require_list, wrong_type
from bazonga.types import MeldData

MIN_SET = 3
MAX_MELDS = 200  # more sets than ten decks make

# The end of a set's text, where it names the rank. "As" is also the ace of spades, which can stand
# before an ace or a two. So before an A only the word in lower case declares, and before a 2 only
# that word after nothing but twos.
_DECLARATION = (
    r"(?:\s(?i:as\s+(?:10|[3-9tjqk]))|\sas\s+[aA]|^(?P<twos>[^3-9aAtTjJqQkK1]*)\sas\s+2)\s*$"
)
_RANKS = {int(rank): rank for rank in Rank}


@frozen(init=False, repr=False)
class Meld(MatchesCards, Sequence[Card]):
    """A set: three or more cards of one rank, with twos as wild cards.

    A meld cannot be changed. ``meld + cards`` gives a new meld with those cards laid off, and
    raises ``RuleError`` if one of them does not fit. It is a sequence of its cards, in which
    ``in``, ``count`` and ``index`` match cards as they do in a ``Hand``.

    A meld knows nothing of house rules, or of how many copies of a card the decks hold. Use
    ``validate_meld`` and ``validate_lay_off`` to check those too.

    Args:
        cards: The cards, as text or as an iterable of cards.
        rank: The rank that the cards stand for. It is a ``Rank`` or its text, and only a set of
            nothing but twos needs it. The cards' text can give it instead, as in
            ``"2 2 2 as K"``.

    Raises:
        ParseError: If the text cannot be read as cards.
        RuleError: If the cards do not form a set.

    Example:
        >>> meld = Meld("6h 6s 2c")
        >>> meld.rank, meld.wild_count, len(meld), "6h" in meld
        (Rank.SIX, 1, 3, True)
        >>> meld + "6d"
        Meld('6d 6h 6s 2c')
        >>> Meld("2c 2d 2h", rank="K")
        Meld('2c 2d 2h as K')
    """

    #: The cards of the set, twos included.
    cards: Hand
    #: The rank that the cards stand for. It is never ``Rank.TWO``.
    rank: Rank
    #: How many twos the set holds.
    wild_count: int = field(init=False)

    def __init__(self, cards: CardsLike, rank: Rank | str | None = None) -> None:
        hand, ranks = read_set(cards, rank)
        RuleError.raise_if_any([*size_violations(hand), *rank_violations(hand, ranks)])
        _fill(self, hand, ranks[0])

    @classmethod
    def parse(cls, text: str, rank: Rank | str | None = None) -> Self:
        """Read a set from text. ``Meld(text)`` does the same.

        Args:
            text: The set, such as ``6h 6s 2c`` or ``2c 2d 2h as K``.
            rank: The rank of a set of nothing but twos, if the text does not give it.

        Returns:
            The set.

        Raises:
            ParseError: If the text cannot be read as cards.
            RuleError: If the cards do not form a set.

        Example:
            >>> Meld.parse("2 2 2 as K").rank
            Rank.KING
        """
        return cls(require_text(text), rank)

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Make a set from the plain data that ``to_dict`` gives.

        Args:
            data: The ``rank`` and the ``cards``, as text.

        Returns:
            The set.

        Raises:
            ParseError: If the data is not of that form.
            RuleError: If the cards do not form a set of that rank.

        Example:
            >>> Meld.from_dict({"rank": "6", "cards": ["2c", "6h", "6s"]})
            Meld('6h 6s 2c')
        """
        return cls(meld_from_data(Node(dict(data) if isinstance(data, Mapping) else data, "Meld")))

    @property
    def symbol(self) -> str:
        """The set with the symbols of its suits, such as ``2♣ 6♥ 6♠`` or ``2♣ 2♦ 2♥ as K``."""
        if self._is_all_twos:
            return f"{self.cards.symbol} as {SUITLESS[self.rank].symbol}"
        return self.cards.symbol

    def count(self, rank: Rank | Suit | Card | str) -> int:
        """Count the cards that match, as ``Hand.count`` does. A two counts only as a two.

        Args:
            rank: A ``Card``, a card's text, a ``Rank`` or a ``Suit``.
        """
        return self.cards.count(rank)

    def index(self, card: Rank | Suit | Card | str, start: int = 0, stop: int | None = None) -> int:
        """Find the place of the first card that matches, as ``Hand.index`` does.

        Args:
            card: A ``Card``, a card's text, a ``Rank`` or a ``Suit``.
            start: The place at which to start looking.
            stop: The place before which to stop.
        """
        return self.cards.index(card, start, stop)

    def take_two(self, card: Card | str) -> tuple[Meld, Card]:
        """Lay a card off on the set, and take a two out in exchange.

        Args:
            card: The card to lay off. It must have the rank of the set.

        Returns:
            The new set, and the two that was taken. Of several twos, the lowest suit is taken.

        Raises:
            ParseError: If the text is not exactly one card.
            RuleError: If the card is a two or has another rank, or if the set holds no two.

        Example:
            >>> Meld("6h 6s 2c").take_two("6d")
            (Meld('6d 6h 6s'), Card('2c'))
        """
        card = as_card(card)
        RuleError.raise_if_any(lay_off_violations(card, self.cards, self.rank, take_two=True))
        return exchanged(self, card)

    def to_dict(self) -> MeldData:
        """Give the set as plain data, ready for ``json.dumps``.

        Returns:
            The ``rank`` and the ``cards``, as text.

        Example:
            >>> Meld("6h 6s 2c").to_dict()
            {'rank': '6', 'cards': ['2c', '6h', '6s']}
        """
        return {"rank": str(self.rank), "cards": hand_to_data(self.cards)}

    def to_svg(self) -> str:
        """Draw the set. A notebook shows this picture automatically.

        Returns:
            An ``<svg>`` element, to put in a web page or to save as a file. A set of nothing but
            twos has its rank beside it.
        """
        name = f"set of rank {SUITLESS[self.rank].text()}: {spoken(self.cards)}"
        stands_for = str(self.rank) if self._is_all_twos else None
        return picture(hand_to_data(self.cards), name, stands_for)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return schema_of(Meld, handler, plain=MeldData, read=meld_from_data, write=Meld.to_dict)

    @property
    def _is_all_twos(self) -> bool:
        return self.wild_count == len(self.cards)

    def __add__(self, cards: CardsLike) -> Meld:
        added = as_hand(cards)
        RuleError.raise_if_any(
            violation
            for card in dict.fromkeys(added)
            for violation in lay_off_violations(card, self.cards, self.rank, take_two=False)
        )
        return reduce(extended, added, self)

    def __contains__(self, cards: object) -> bool:
        return cards in self.cards

    @overload
    def __getitem__(self, index: int) -> Card: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Card, ...]: ...

    def __getitem__(self, index: int | slice) -> Card | tuple[Card, ...]:
        return self.cards[index]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return f"{self.cards} as {self.rank}" if self._is_all_twos else str(self.cards)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        if self._is_all_twos:
            return f"Meld('{self}')"
        twos_last = sorted(self, key=lambda card: card.is_wild)  # as players lay a set
        return f"Meld('{' '.join(map(str, twos_last))}')"


def _fill(meld: Meld, cards: Hand, rank: Rank) -> Meld:
    object.__setattr__(meld, "cards", cards)
    object.__setattr__(meld, "rank", rank)
    object.__setattr__(meld, "wild_count", rank_numbers(cards).count(WILD))
    return meld


def with_cards(meld: Meld, cards: Hand) -> Meld:
    """A set of the same rank made of other cards, which the caller has checked."""
    return _fill(object.__new__(Meld), cards, meld.rank)


# The referee and Meld both lay off with the next two, after ``lay_off_violations``.
def extended(meld: Meld, card: Card) -> Meld:
    """The set with one more card."""
    return with_cards(meld, with_card(meld.cards, card))


def exchanged(meld: Meld, card: Card) -> tuple[Meld, Card]:
    """The set with a card in place of its lowest two, and that two."""
    two, cards = take(with_card(meld.cards, card), SUITLESS[WILD])
    return with_cards(meld, cards), two


def as_meld(cards: CardsLike) -> Meld:
    """A meld, from itself or from its cards."""
    return cards if isinstance(cards, Meld) else Meld(cards)


def meld_from_data(node: Node) -> Meld:
    """A set from its plain form, which ``Meld.to_dict`` gives."""
    members = node.record("rank", "cards")
    rank = card_from_data(members["rank"])
    if rank.suit:
        raise members["rank"].fault(say("{place} must be a rank without a suit."))
    cards = hand_from_data(members["cards"])
    with errors_at(node.path):
        return Meld(cards, rank.rank)


def each_set(melds: Any, what: str) -> Sequence[CardsLike]:
    """The sets in a list of sets. Raises ``TypeError`` for the cards of one set in its place."""
    expected = "a list of sets, such as ['6 6 2', '8 8 8'] or [meld]"
    if isinstance(melds, str | bytes | Meld | Hand | Mapping) or not hasattr(melds, "__iter__"):
        raise wrong_type(what, expected, melds)
    sets: Sequence[CardsLike] = require_list(melds, MAX_MELDS, what)
    if len(sets) > 1 and all(isinstance(each, Card) for each in sets):
        raise TypeError(f"{what} must be {expected}, not a list of cards.")
    return sets


def read_set(cards: CardsLike, rank: Rank | str | None = None) -> tuple[Hand, list[Rank]]:
    """The cards offered as a set, and their ranks: those of the natural cards, and any declared."""
    ranks = set() if rank is None else {as_rank(rank, "A set's rank")}
    if isinstance(cards, Meld):
        return cards.cards, sorted({cards.rank, *ranks})
    if isinstance(cards, str) and len(cards) <= MAX_TEXT and "as" in cards.casefold():
        declared = re.search(_DECLARATION, cards)
        if declared:
            ranks.add(as_rank(declared[0].split()[-1]))
            cards = cards[: declared.end("twos") if declared["twos"] else declared.start()]
    hand = as_hand(cards)
    ranks.update([_RANKS[number] for number in rank_numbers(hand) if number != WILD])
    return hand, sorted(ranks)


def size_violations(cards: Hand) -> Iterator[Violation]:
    """A set has three cards or more."""
    if len(cards) < MIN_SET:
        sentence = say("A set needs three cards or more, but {cards} is only {count:cards}.")
        if not cards:
            sentence = say("A set needs three cards or more, but this one has no cards.")
        yield Violation.of(Code.SET_TOO_SMALL, sentence, cards=str(cards), count=len(cards))


def rank_violations(cards: Hand, ranks: Sequence[Rank]) -> Iterator[Violation]:
    """A set has one rank, and it is not two."""
    if WILD in ranks:
        yield Violation.of(
            Code.SET_OF_TWOS, "Twos stand for another rank: there is no set of twos."
        )
    elif len(ranks) > 1:
        yield Violation.of(
            Code.MIXED_RANKS,
            "A set has one rank, but {cards} mixes {ranks:ranks}.",
            cards=str(cards),
            ranks=list(map(str, ranks)),
        )
    elif cards and not ranks:
        yield Violation.of(
            Code.RANK_NOT_DECLARED,
            "A set of only twos needs a rank, as in '{cards} as K'.",
            cards=str(cards),
        )


def lay_off_violations(card: Card, cards: Hand, rank: Rank, take_two: bool) -> list[Violation]:
    """A card goes on a set of its rank, where it may take a two; a two goes on any set."""
    found = []
    if card.rank is not rank and card.rank is not WILD:
        found.append(
            Violation.of(
                Code.WRONG_RANK,
                "{card} does not go on a set of {rank:ranks}.",
                card=str(card),
                rank=str(rank),
            )
        )
    if take_two and card.rank is WILD:
        found.append(
            Violation.of(Code.TWO_FOR_TWO, "You cannot take a two by laying off another two.")
        )
    elif take_two and not cards.count(WILD):
        found.append(
            Violation.of(
                Code.NO_TWO_TO_TAKE, "There is no two to take in {cards}.", cards=str(cards)
            )
        )
    return found
