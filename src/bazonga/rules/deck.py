"""Shuffling. The order of the cards follows from a seed and from nothing else."""

from __future__ import annotations

import os
import struct
from collections.abc import Sequence
from hashlib import sha256, shake_256
from typing import TypeVar

from bazonga.cards.card import DECK, Card
from bazonga.errors.checks import require_int, require_type
from bazonga.rules.house_rules import STANDARD, Rules

T = TypeVar("T")

KEY_BYTES = 32


def shuffled_deck(seed: int | None = None, rules: Rules = STANDARD) -> tuple[Card, ...]:
    """Shuffle all the cards of a game together.

    ``Game(players, seed)`` deals its first round from the same order.

    Args:
        seed: An integer that fixes the order, on every Python and in every release. Without
            one the order is random, and cannot be predicted.
        rules: The house rules, which say how many 52-card decks there are.

    Returns:
        The cards, with the top one first.

    Example:
        >>> deck = shuffled_deck(seed=1)
        >>> len(deck), Hand(deck[:3])
        (104, Hand('2d 8h Jc'))
    """
    if isinstance(seed, Rules):
        raise TypeError("The first argument is the seed. Write shuffled_deck(rules=rules).")
    cards = DECK * require_type(rules, Rules, "rules").decks
    return tuple(shuffled(cards, key_for(seed), round_number=1, count=0))


def key_for(seed: int | None) -> bytes:
    """Turn a seed into the key of a game's shuffles. Without a seed, the key is a new secret."""
    if seed is None:
        return os.urandom(KEY_BYTES)
    return sha256(f"bazonga {require_int(seed, 'seed'):x}".encode()).digest()


def shuffled(items: Sequence[T], key: bytes, round_number: int, count: int) -> list[T]:
    """Put items in the order that a key gives for one shuffle of one round. The deal is shuffle 0.

    The order comes from SHAKE-256, not from ``random``. So it is the same on every Python, and
    the cards that a player has seen do not give the key away.
    """
    stream = shake_256(key + b"%d %d" % (round_number, count)).digest(8 * len(items))
    lots = struct.unpack(f">{len(items)}Q", stream)
    return [items[place] for place in sorted(range(len(items)), key=lots.__getitem__)]
