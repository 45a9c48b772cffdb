"""The shuffles of a game: those that were recorded, and otherwise those that its key gives."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga.card import Card
from bazonga.deck import shuffled
from bazonga.hand import codes_of

#: Cards in order, the top one first.
Pile: TypeAlias = tuple[Card, ...]

#: Shuffles from a record or a stacked deck, by round and count.
RecordedShuffles: TypeAlias = Mapping[tuple[int, int], Pile]


class Shuffler(NamedTuple):
    """The source of a game's shuffles. It has no state, so a copy or an undo meets them again."""

    key: bytes
    given: RecordedShuffles

    def shuffle(self, cards: Sequence[Card], round_number: int, count: int) -> Pile:
        """A round's deal (count 0) or one of its refills: as given, if that has these cards."""
        given = self.given.get((round_number, count))
        if given is not None and sorted(codes_of(given)) == sorted(codes_of(cards)):
            return given
        return tuple(shuffled(cards, self.key, round_number, count))
