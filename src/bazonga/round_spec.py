"""A round's contract: the sets that a player must lay to go down."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import field, frozen

from bazonga._checks import require_between, require_list
from bazonga._words.phrase import say
from bazonga.errors import refusal
from bazonga.meld import MIN_SET
from bazonga.verdict import Code

MAX_SETS = 6  # the ways to share ranks among sets grow faster than exponentially
MAX_SET_SIZE = 100
_SETS, _SIZE = say("A contract's sets"), say("A set's size")


def _sizes(sets: Iterable[int]) -> tuple[int, ...]:
    sizes = require_list(sets, MAX_SETS, _SETS)
    if not sizes:
        raise refusal(Code.BAD_SETTING, "A contract needs at least one set.")
    return tuple(sorted(require_between(size, MIN_SET, MAX_SET_SIZE, _SIZE) for size in sizes))


@frozen(repr=False)
class RoundSpec:
    """A contract, as the size of each of its ``sets``, smallest first.

    >>> str(RoundSpec((4, 4)))
    'two sets of four'

    Raises ``RuleError`` unless there are one to six sets of three to 100 cards each.
    """

    #: The number of cards in each set.
    sets: tuple[int, ...] = field(converter=_sizes)

    def text(self, language: str = "en") -> str:
        """The contract in words, in one of ``LANGUAGES``."""
        return say("{contract:contract}", contract=self.sets).text(language)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"RoundSpec({self.sets})"


#: The six contracts of the standard game, in order.
ROUNDS = tuple(RoundSpec(sets) for sets in [(3, 3), (4,), (4, 4), (5,), (5, 5), (6,)])
