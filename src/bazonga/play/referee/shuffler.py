"""Shuffles that follow from a key and from nothing else."""

from __future__ import annotations

import os
import struct
from collections.abc import Mapping, Sequence
from hashlib import sha256, shake_256
from typing import NamedTuple, TypeAlias, TypeVar

from bazonga._checks import require_int
from bazonga.card import Card
from bazonga.hand import codes_of

T = TypeVar("T")

KEY_BYTES = 32

#: Cards in order, the top one first.
Pile: TypeAlias = tuple[Card, ...]

#: Shuffles from a record or a stacked deck, by round and count.
RecordedShuffles: TypeAlias = Mapping[tuple[int, int], Pile]


def key_for(seed: int | None) -> bytes:
    """The key of a seed; without one, a secret from the operating system."""
    if seed is None:
        return os.urandom(KEY_BYTES)
    return sha256(f"bazonga {require_int(seed, 'seed'):x}".encode()).digest()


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


def shuffled(items: Sequence[T], key: bytes, round_number: int, count: int) -> list[T]:
    """The items in the order that a key gives them for one shuffle of one round.

    The order comes from SHAKE-256, not from ``random``: it is the same on every Python, and
    the cards seen do not give the key away.
    """
    stream = shake_256(key + b"%d %d" % (round_number, count)).digest(8 * len(items))
    lots = struct.unpack(f">{len(items)}Q", stream)
    return [items[place] for place in sorted(range(len(items)), key=lots.__getitem__)]
