"""The six moves, and their notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias, final

from attrs import field, frozen

from bazonga._checks import require_between, require_type
from bazonga._text import quoted
from bazonga.card import MAX_TEXT, SUITLESS, Card, Rank, as_card
from bazonga.contract import Shape, suitless_meld
from bazonga.errors import ParseError
from bazonga.hand import CardsLike
from bazonga.meld import Meld, as_meld, each_set

_MAX_TARGET = 10**9


def _melds(melds: Iterable[CardsLike]) -> tuple[Meld, ...]:
    return tuple(map(as_meld, each_set(melds, "melds")))


def _target(target: int) -> int:
    return require_between(target, -_MAX_TARGET, _MAX_TARGET, "target")


def _flag(take_two: bool) -> bool:
    return require_type(take_two, bool, "take_two")


@final
@frozen
class Draw:
    """Start a turn with the top card of the draw pile."""

    def __str__(self) -> str:
        return "draw"


@final
@frozen
class Buy:
    """Between turns, take the latest discard and the top card of the draw pile."""

    def __str__(self) -> str:
        return "buy"


@final
@frozen
class GoDown:
    """Lay the round's contract. The ``melds`` join the table in the order given."""

    melds: tuple[Meld, ...] = field(converter=_melds)

    def __str__(self) -> str:
        return f"go down {' / '.join(map(str, self.melds))}".rstrip()


@final
@frozen
class LayMeld:
    """Once down, lay an extra set."""

    meld: Meld = field(converter=as_meld)

    def __str__(self) -> str:
        return f"lay {self.meld}"


@final
@frozen
class LayOff:
    """Once down, add a card to the set ``view.table[target]``, and perhaps take a two from it."""

    card: Card = field(converter=as_card)
    target: int = field(converter=_target)
    take_two: bool = field(default=False, converter=_flag)

    def __str__(self) -> str:
        return f"lay off {self.card} on {self.target}{' taking a two' if self.take_two else ''}"


@final
@frozen
class Discard:
    """End a turn."""

    card: Card = field(converter=as_card)

    def __str__(self) -> str:
        return f"discard {self.card}"


#: Any move.
Move: TypeAlias = Draw | Buy | GoDown | LayMeld | LayOff | Discard


def parse_move(text: str) -> Move:
    """The move that ``str()`` writes this way. Its words may have any case and spacing.

    >>> parse_move("lay off 7d on 0 taking a two")
    LayOff(card=Card.parse('7d'), target=0, take_two=True)

    Raises ``ParseError`` for other text, and ``RuleError`` for a set that is none.
    """
    if len(require_type(text, str, "Text to parse")) > MAX_TEXT:
        raise ParseError(f"The text is too long for a move: the limit is {MAX_TEXT} characters.")
    words = " ".join(text.split())
    if words.lower() in {"draw", "buy"}:
        return DRAW if words.lower() == "draw" else BUY
    if found := re.fullmatch(r"(?i)discard (.+)", words):
        return Discard(found[1])
    if found := re.fullmatch(r"(?i)lay off (\S+) on (-?\d{1,10})( taking a two)?", words):
        return LayOff(found[1], int(found[2]), bool(found[3]))
    if found := re.fullmatch(r"(?i)lay (?!off)(.+)", words):
        return LayMeld(found[1])
    if found := re.fullmatch(r"(?i)go down(?: (.+))?", words):
        return GoDown(found[1].split("/") if found[1] else [])
    raise ParseError(
        f"Cannot read {quoted(text)} as a move. Write it like 'draw', 'buy', 'discard K', "
        "'go down 6 6 2 / 8 8 8', 'lay 9 9 9' or 'lay off 7 on 0 taking a two'."
    )


# Moves are frozen, so whoever lists or plans them hands out these suitless ones ready-made.
DRAW, BUY = Draw(), Buy()
DISCARDS = {rank: Discard(card) for rank, card in SUITLESS.items()}


@lru_cache(maxsize=4096)
def lay_off(rank: Rank, target: int, take_two: bool) -> LayOff:
    """The lay-off of any card of a rank."""
    return LayOff(SUITLESS[rank], target, take_two)


@lru_cache(maxsize=64)
def lay_meld(rank: Rank, naturals: int, twos: int) -> LayMeld:
    """The extra set of so many cards of a rank and so many twos."""
    return LayMeld(suitless_meld(rank, naturals, twos))


@lru_cache(maxsize=8192)
def go_down(shapes: tuple[Shape, ...]) -> GoDown:
    """The contract with sets of these shapes."""
    return GoDown([suitless_meld(*shape) for shape in shapes])
