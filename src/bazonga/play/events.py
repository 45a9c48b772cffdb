"""What everyone at the table saw happen in a round."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen

from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.play.moves import Discard, GoDown, LayMeld, LayOff, Move
from bazonga.play.position import Position, Step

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
    """A round's events up to a step, kept so that the next view need only add to them."""

    past: Step | None
    steps: int
    events: tuple[Event, ...]


def log_of(position: Position, known: Log, opening: tuple[Event, ...]) -> Log:
    """The log of a position. ``opening`` is what happened before the game's first step."""
    first, players = position.round.first_step, position.round.players
    steps = position.last_steps(position.steps - max(known.steps, first))
    if known.steps > first and (steps[0][0] if steps else position.past) is known.past:
        earlier = known.events
    else:
        steps, earlier = position.last_steps(position.steps - first), () if first else opening
    events = tuple([_event(players[step[1]], step) for step in steps])
    return Log(position.past, position.steps, earlier + events)


def _event(player: str, step: Step) -> Event:
    *_, taken, refill = step
    return Event(player, exact_move(step), taken, Hand(refill) if refill else _NO_CARDS)


def exact_move(step: Step) -> Move:
    """A step's move, with the actual cards in place of those that it named."""
    _, _, move, played, _, _ = step
    if isinstance(played, Card):
        if isinstance(move, LayOff):
            return LayOff(played, move.target, move.take_two)
        return Discard(played)
    if played:
        return GoDown(played) if isinstance(move, GoDown) else LayMeld(*played)
    return move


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
