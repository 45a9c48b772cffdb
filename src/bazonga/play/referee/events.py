"""What everyone at the table saw happen in a round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.play.moves import Discard, GoDown, LayMeld, LayOff, Move
from bazonga.play.referee.position import Played, Position, Step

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
    # The known log serves unless it is of an earlier round, or of moves since undone.
    if known.steps > first and (steps[0][0] if steps else position.past) is known.past:
        earlier = known.events
    else:
        steps, earlier = position.last_steps(position.steps - first), () if first else opening
    events = tuple([_event(step, players) for step in steps])
    return Log(position.past, position.steps, earlier + events)


def _event(step: Step, players: Sequence[str]) -> Event:
    _, seat, move, played, taken, refill = step
    return Event(players[seat], _exact(move, played), taken, Hand(refill) if refill else _NO_CARDS)


def last_moves(position: Position, count: int) -> list[tuple[int, Move]]:
    """The seat of each of the latest moves, and the move with its actual cards."""
    return [
        (seat, _exact(move, played)) for _, seat, move, played, *_ in position.last_steps(count)
    ]


def _exact(move: Move, played: Played) -> Move:
    if isinstance(played, Card):
        if isinstance(move, LayOff):
            return LayOff(played, move.target, move.take_two)
        return Discard(played)
    if played:
        return GoDown(played) if isinstance(move, GoDown) else LayMeld(*played)
    return move


def turns_in(events: Iterable[Event]) -> int:
    """How many turns were finished."""
    return sum(isinstance(event.move, Discard) for event in events)


def known_cards(events: Iterable[Event]) -> dict[str, list[Card]]:
    """The cards that each player was seen to take, and has not been seen to part with."""
    known: dict[str, list[Card]] = {}
    for event in events:
        if held := known.get(event.player):
            for card in cards_played(event.move):
                if card in held:
                    held.remove(card)
        if event.taken:
            known.setdefault(event.player, []).append(event.taken)
    return known


def cards_played(move: Move) -> Iterable[Card]:
    """The cards that a move takes out of the hand."""
    if isinstance(move, GoDown):
        return [card for meld in move.melds for card in meld]
    if isinstance(move, LayMeld):
        return move.meld
    return [move.card] if isinstance(move, (Discard, LayOff)) else []
