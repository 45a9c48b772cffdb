"""The six moves, their notation and their plain data."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias, final

from attrs import field, frozen

from bazonga._storage.document import Node, items_of
from bazonga.cards.card import MAX_TEXT, SUITLESS, Card, Rank, as_card, card_from_data
from bazonga.cards.hand import CardsLike
from bazonga.cards.meld import MAX_MELDS, Meld, as_meld, each_set, meld_from_data
from bazonga.errors import Code, ParseError
from bazonga.errors.checks import require_between, require_type, wrong_type
from bazonga.rules.contract import Shape, suitless_meld
from bazonga.types import (
    BuyData,
    DiscardData,
    DrawData,
    GoDownData,
    LayMeldData,
    LayOffData,
)

_MAX_TARGET = 10**9
_SHORT_MOVE = 60  # characters: only such texts are cached, so that the cache stays small


def _melds(melds: Iterable[CardsLike]) -> tuple[Meld, ...]:
    return tuple(map(as_meld, each_set(melds, "melds")))


def _target(target: int) -> int:
    return require_between(target, -_MAX_TARGET, _MAX_TARGET, "target")


def _flag(take_two: bool) -> bool:
    return require_type(take_two, bool, "take_two")


@final
@frozen
class Draw:
    """Start a turn by taking the top card of the draw pile.

    Example:
        >>> str(Draw())
        'draw'
    """

    def to_dict(self) -> DrawData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {"kind": "draw"}

    def __str__(self) -> str:
        return "draw"


@final
@frozen
class Buy:
    """Between turns, take the latest discard and the top card of the draw pile.

    Example:
        >>> str(Buy())
        'buy'
    """

    def to_dict(self) -> BuyData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {"kind": "buy"}

    def __str__(self) -> str:
        return "buy"


@final
@frozen
class GoDown:
    """Lay the round's contract on the table.

    Args:
        melds: The sets, each as a ``Meld`` or as text. They join the table in this order.

    Raises:
        ParseError: If a text cannot be read as cards.
        RuleError: If some of the cards do not form a set.

    Example:
        >>> str(GoDown(["6 6 2", "8 8 8"]))
        'go down 2 6 6 / 8 8 8'
    """

    #: The sets of the contract.
    melds: tuple[Meld, ...] = field(converter=_melds)

    def to_dict(self) -> GoDownData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {"kind": "go_down", "melds": [meld.to_dict() for meld in self.melds]}

    def __str__(self) -> str:
        return f"go down {' / '.join(map(str, self.melds))}".rstrip()


@final
@frozen
class LayMeld:
    """Lay an extra set. The player must have gone down.

    Args:
        meld: The set, as a ``Meld`` or as text.

    Raises:
        ParseError: If the text cannot be read as cards.
        RuleError: If the cards do not form a set.

    Example:
        >>> str(LayMeld("9 9 9"))
        'lay 9 9 9'
    """

    #: The set.
    meld: Meld = field(converter=as_meld)

    def to_dict(self) -> LayMeldData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {"kind": "lay_meld", "meld": self.meld.to_dict()}

    def __str__(self) -> str:
        return f"lay {self.meld}"


@final
@frozen
class LayOff:
    """Add a card to a set on the table. The player must have gone down.

    Args:
        card: The card from the hand, as a ``Card`` or as text. The suit may be left out.
        target: The index of the set in ``view.table``.
        take_two: Whether the player also takes a two out of that set.

    Raises:
        ParseError: If the text is not one card.

    Example:
        >>> str(LayOff("7d", 0, take_two=True))
        'lay off 7d on 0 taking a two'
    """

    #: The card from the hand.
    card: Card = field(converter=as_card)
    #: The place of the set in ``view.table``, counting from 0.
    target: int = field(converter=_target)
    #: Whether to take a two out of that set.
    take_two: bool = field(default=False, converter=_flag)

    def to_dict(self) -> LayOffData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {
            "kind": "lay_off",
            "card": str(self.card),
            "target": self.target,
            "take_two": self.take_two,
        }

    def __str__(self) -> str:
        return f"lay off {self.card} on {self.target}{' taking a two' if self.take_two else ''}"


@final
@frozen
class Discard:
    """End a turn by putting a card on the discard pile.

    Args:
        card: The card from the hand, as a ``Card`` or as text. The suit may be left out.

    Raises:
        ParseError: If the text is not one card.

    Example:
        >>> str(Discard("K"))
        'discard K'
    """

    #: The card from the hand.
    card: Card = field(converter=as_card)

    def to_dict(self) -> DiscardData:
        """The move as plain data, which ``move_from_dict`` reads."""
        return {"kind": "discard", "card": str(self.card)}

    def __str__(self) -> str:
        return f"discard {self.card}"


#: Any move.
Move: TypeAlias = Draw | Buy | GoDown | LayMeld | LayOff | Discard


def parse_move(text: str) -> Move:
    """Read a move from the text that ``str(move)`` gives.

    Args:
        text: The move, such as ``"discard K"``. Its words may have any case and spacing.

    Returns:
        The move. Use ``Game.validate`` to find out whether it is legal.

    Raises:
        ParseError: If the text cannot be read as a move.
        RuleError: If the move lays cards that do not form a set.

    Example:
        >>> parse_move("lay off 7d on 0 taking a two")
        LayOff(card=Card('7d'), target=0, take_two=True)
    """
    if len(require_type(text, str, "Text to parse")) > MAX_TEXT:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The text is too long for a move: the limit is {limit} characters.",
            limit=MAX_TEXT,
        )
    return _parse_short(text) if len(text) <= _SHORT_MOVE else _parse(text)


@lru_cache(maxsize=4096)
def _parse_short(text: str) -> Move:
    """Saved games repeat the same moves, and parsing them anew is a quarter of loading one."""
    return _parse(text)


def _parse(text: str) -> Move:
    words = " ".join(text.split())
    if words.lower() == "draw":
        return DRAW
    if words.lower() == "buy":
        return BUY
    if found := re.fullmatch(r"(?i)discard (.+)", words):
        return Discard(found[1])
    if found := re.fullmatch(r"(?i)lay off (\S+) on (-?\d{1,10})( taking a two)?", words):
        return LayOff(found[1], int(found[2]), bool(found[3]))
    if found := re.fullmatch(r"(?i)lay (?!off)(.+)", words):
        return LayMeld(found[1])
    if found := re.fullmatch(r"(?i)go down(?: (.+))?", words):
        return GoDown(found[1].split("/") if found[1] else [])
    raise ParseError.of(
        Code.UNREADABLE_MOVE,
        "Cannot read {text:quoted} as a move. Write it like 'draw', 'buy', 'discard K', "
        "'go down 6 6 2 / 8 8 8', 'lay 9 9 9' or 'lay off 7 on 0 taking a two'.",
        text=text,
    )


def require_move(move: object) -> Move:
    """Return the argument if it is a move, and otherwise raise ``TypeError``."""
    if not isinstance(move, Move):
        raise wrong_type("move", "a move, such as Draw() or parse_move(text)", move)
    return move


def melds_of(move: GoDown | LayMeld) -> tuple[Meld, ...]:
    """The sets that a move lays."""
    return move.melds if isinstance(move, GoDown) else (move.meld,)


_KINDS = ("draw", "buy", "go_down", "lay_meld", "lay_off", "discard")


def move_from_dict(data: object) -> Move:
    """Read a move from the plain data that ``move.to_dict()`` gives.

    It is safe for whatever a client sends: any bad data raises a ``BazongaError``.

    Args:
        data: The move as a dictionary. A lay-off may leave out ``take_two``.

    Returns:
        The move. Use ``Game.validate`` to find out whether it is legal.

    Raises:
        ParseError: If the data does not have the shape of a move.
        RuleError: If the move lays cards that do not form a set.

    Example:
        >>> move_from_dict({"kind": "lay_off", "card": "7d", "target": 0, "take_two": True})
        LayOff(card=Card('7d'), target=0, take_two=True)
    """
    node = Node(dict(data) if isinstance(data, Mapping) else data, "move")
    kind = node.members().get("kind", Node(None, "move.kind")).one_of(_KINDS)
    if kind == "go_down":
        melds = node.record("kind", "melds")["melds"]
        return GoDown(map(meld_from_data, items_of(melds, MAX_MELDS)))
    if kind == "lay_meld":
        return LayMeld(meld_from_data(node.record("kind", "meld")["meld"]))
    if kind == "discard":
        return Discard(card_from_data(node.record("kind", "card")["card"]))
    if kind == "lay_off":
        optional = ["take_two"] if "take_two" in node.members() else []
        members = node.record("kind", "card", "target", *optional)
        card = card_from_data(members["card"])
        target = members["target"].integer()
        take_two = "take_two" in members and members["take_two"].flag()
        return LayOff(card, target, take_two)
    node.record("kind")
    return DRAW if kind == "draw" else BUY


# The referee and the hints list the same suitless moves again and again. Moves are frozen, so
# each is made once and then shared.
DRAW = Draw()
BUY = Buy()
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
