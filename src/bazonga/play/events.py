"""What everyone at the table saw happen in a round."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen

from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.play.moves import Buy, Discard, GoDown, LayMeld, LayOff, Move
from bazonga.play.position import Position

_NO_CARDS = Hand()


@frozen
class Event:
    """One move as all saw it. A card from the draw pile is never part of it."""

    player: str
    #: The move, with the actual cards.
    move: Move
    #: The discard that was bought, or the two that was taken; otherwise ``None``.
    taken: Card | None = None
    #: The discards that were shuffled into a new draw pile for this move, if any.
    reshuffled: Hand = _NO_CARDS


class Log(NamedTuple):
    """A round's events up to a position."""

    position: Position | None
    events: tuple[Event, ...]


def events_at(position: Position, *known: Log) -> tuple[Event, ...]:
    """The events of a position's round. A known log that leads to it saves the walk back."""
    logs, newer = dict(known), []
    while position not in logs:
        before = position.previous
        if before is None or before.round.number != position.round.number:
            break
        newer.append(_event(before, position))
        position = before
    return logs.get(position, ()) + tuple(reversed(newer))


def _event(before: Position, after: Position) -> Event:
    move, taken = after.move, None
    if isinstance(move, Buy):
        taken = before.discards[-1]
    elif isinstance(move, LayOff) and move.take_two:
        (taken,) = before.table[move.target].cards + move.card - after.table[move.target].cards
    refilled = after.round.shuffles is not before.round.shuffles
    reshuffled = Hand(after.round.shuffles[-1]) if refilled else _NO_CARDS
    return Event(after.round.players[after.mover], move, taken, reshuffled)


def known_cards(events: Iterable[Event]) -> dict[str, list[Card]]:
    """The cards that each player was seen to take, and has not been seen to part with."""
    known: dict[str, list[Card]] = {}
    for event in events:
        if held := known.get(event.player):
            for card in _played(event.move):
                if card in held:
                    held.remove(card)
        if event.taken:
            known.setdefault(event.player, []).append(event.taken)
    return known


def _played(move: Move) -> Iterable[Card]:
    if isinstance(move, GoDown):
        return [card for meld in move.melds for card in meld]
    if isinstance(move, LayMeld):
        return move.meld
    return [move.card] if isinstance(move, (Discard, LayOff)) else []
