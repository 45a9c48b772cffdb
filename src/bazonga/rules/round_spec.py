"""A round's contract: the sets that a player must lay to go down."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import field, frozen

from bazonga._storage.document import Node, items_of
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import say
from bazonga.cards.card import Rank
from bazonga.cards.meld import MIN_SET
from bazonga.errors import Code, RuleError, translate
from bazonga.errors.checks import require_between, require_list, wrong_type

MAX_SETS = 6  # the ways to share ranks among sets grow faster than exponentially
MAX_SET_SIZE = 100
_SETS = say("A contract's sets")
_SIZE = say("A set's size")


def _sizes(sets: Iterable[int]) -> tuple[int, ...]:
    expected = "sizes, as in RoundSpec(3, 3) for two sets of three"
    if isinstance(sets, str | bytes | bytearray | Mapping):
        raise wrong_type(_SETS, expected, sets)
    sizes = require_list(sets, MAX_SETS, _SETS)
    for size in sizes:
        if isinstance(size, Rank) or not hasattr(size, "__index__"):
            raise wrong_type(_SETS, expected, size)
    if not sizes:
        raise RuleError.of(Code.BAD_SETTING, "A contract needs at least one set.")
    return tuple(sorted(require_between(size, MIN_SET, MAX_SET_SIZE, _SIZE) for size in sizes))


@frozen(init=False, repr=False)
class RoundSpec:
    """A round's contract: the sets that a player must lay to go down.

    ``ROUNDS`` holds the six standard contracts, so you need to make one only for house rules.

    Args:
        sets: The number of cards in the first set, or an iterable with the size of every set.
        *more: The number of cards in each further set. The order does not matter.

    Raises:
        RuleError: Unless there are one to six sets, each of 3 to 100 cards.

    Example:
        >>> str(RoundSpec(4, 4)), str(RoundSpec(5))
        ('two sets of four', 'one set of five')
        >>> RoundSpec(3, 3) == RoundSpec((3, 3)) == ROUNDS[0]
        True
    """

    #: The number of cards in each set, smallest first.
    sets: tuple[int, ...] = field(converter=_sizes)

    def __init__(self, sets: int | Iterable[int], *more: int) -> None:
        sizes = sets if isinstance(sets, Iterable) and not more else (sets, *more)
        self.__attrs_init__(sizes)  # type: ignore[arg-type]  # it checks the types

    def text(self, language: str = "en") -> str:
        """Describe the contract in words.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            The words. ``str()`` gives the English ones.

        Raises:
            RuleError: If there is no such language.

        Example:
            >>> RoundSpec(3, 4).text()
            'one set of three and one set of four'
        """
        return translate(say("{contract:contract}", contract=self.sets), language)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return schema_of(
            RoundSpec, handler, plain=list[int], read=_from_data, write=lambda spec: list(spec.sets)
        )

    def __str__(self) -> str:
        return self.text()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"RoundSpec({', '.join(map(str, self.sets))})"


def _from_data(node: Node) -> RoundSpec:
    return RoundSpec(map(Node.integer, items_of(node, MAX_SETS)))


def require_spec(spec: object) -> RoundSpec:
    """The argument ``spec``, which must be a contract."""
    if not isinstance(spec, RoundSpec):
        expected = "a RoundSpec, such as rules.round(1), ROUNDS[0] or RoundSpec(3, 3) for round 1"
        raise wrong_type("spec", expected, spec)
    return spec


#: The six contracts of the standard game, in order. ``ROUNDS[0]`` is that of round 1.
ROUNDS = tuple(RoundSpec(sets) for sets in [(3, 3), (4,), (4, 4), (5,), (5, 5), (6,)])
