"""Shuffles that follow from a key and from nothing else."""

from __future__ import annotations

import os
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256, shake_256
from typing import NamedTuple, TypeAlias

from bazonga._checks import require_int
from bazonga.card import Card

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
    """It has no state, so a copied or undone game meets the same shuffles again.

    The order comes from SHAKE-256, not from ``random``: it is the same on every Python, and
    the cards seen do not give the key away.
    """

    key: bytes
    given: RecordedShuffles

    def shuffle(self, cards: Sequence[Card], round_number: int, count: int) -> Pile:
        """A round's deal (count 0) or one of its refills."""
        given = self.given.get((round_number, count))
        if given is not None and Counter(given) == Counter(cards):
            return given
        stream = shake_256(self.key + b"%d %d" % (round_number, count)).digest(8 * len(cards))
        lots = struct.unpack(f">{len(cards)}Q", stream)
        return tuple(map(cards.__getitem__, sorted(range(len(cards)), key=lots.__getitem__)))
