"""What everyone at the table saw happen in a round."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from attrs import frozen

from bazonga.cards.card import Card
from bazonga.cards.hand import Hand, codes_of, hand_of
from bazonga.play.moves import Discard, Draw, GoDown, LayMeld, LayOff, Move, melds_of
from bazonga.play.referee.position import MadeMove, Past, Position
from bazonga.types import EventData

NO_CARDS = Hand()
_discard_of = cache(Discard)  # half of all moves are discards, and there are only 52 of them


@frozen
class Event:
    """One move, as everyone at the table saw it. It never shows a card from the draw pile.

    Args:
        player: Who made the move.
        move: The move, with the actual cards.
        taken: The discard that was bought, or the two that was taken from a set.
        reshuffled: The discards that were shuffled into a new draw pile for this move.

    Example:
        >>> game = Game(["Ann", "Ben"])
        >>> outcome = game.apply("Ben", Draw())
        >>> (event,) = game.view("Ann").events
        >>> event.player, event.move, event.taken
        ('Ben', Draw(), None)
    """

    #: Who made the move.
    player: str
    #: The move, with the actual cards.
    move: Move
    #: The discard that was bought, or the two that was taken; otherwise ``None``.
    taken: Card | None = None
    #: The discards that were shuffled into a new draw pile for this move, if any.
    reshuffled: Hand = NO_CARDS

    def to_dict(self) -> EventData:
        """The fields as plain data."""
        return {
            "player": self.player,
            "move": self.move.to_dict(),
            "taken": str(self.taken) if self.taken else None,
            "reshuffled": list(map(str, self.reshuffled)),
        }


class Log(NamedTuple):
    """A round's events so far. The game keeps it, so that the next view only has to add to it."""

    past: Past
    move_count: int
    events: tuple[Event, ...]
    drawn: Mapping[str | None, Card | None]  # each player's latest card from the draw pile


EMPTY_LOG = Log(None, 0, (), {})


def log_of(position: Position, known: Log, opening: Log) -> Log:
    """The log of a position. ``opening`` is what happened before the game's first move."""
    first = position.round.first_move
    players = position.round.players
    # The known log can be extended, unless it is of an earlier round or has moves since undone.
    is_this_round = known.move_count > first
    moves = position.last_moves(position.move_count - known.move_count) if is_this_round else []
    if not is_this_round or (moves[0].before if moves else position.past) is not known.past:
        known = EMPTY_LOG if first else opening
        moves = position.last_moves(position.move_count - first)
    elif not moves:
        return known
    events = []
    drawn = dict(known.drawn)
    for made in moves:
        player = players[made.seat]
        reshuffled = hand_of(codes_of(made.refill)) if made.refill else NO_CARDS
        events.append(Event(player, exact_move(made), made.taken, reshuffled))
        if made.drawn:
            drawn[player] = made.drawn
    return Log(position.past, position.move_count, known.events + tuple(events), drawn)


def exact_move(made: MadeMove) -> Move:
    """A move that was made, with the actual cards in place of any that had no suit."""
    move = made.move
    played = made.played
    if isinstance(played, Card):
        if isinstance(move, LayOff):
            return LayOff(played, move.target, move.take_two)
        return _discard_of(played)
    if played:
        return GoDown(played) if isinstance(move, GoDown) else LayMeld(*played)
    return move


def turns_in(events: Iterable[Event]) -> int:
    """How many turns were finished."""
    return [type(event.move) for event in events].count(Discard)


def known_codes(events: Iterable[Event]) -> dict[str, bytearray]:
    """The cards that each player was seen to take, and has not been seen to part with.

    They are given as their codes, since a list of cards is slow to search.
    """
    known: dict[str, bytearray] = {}
    for event in events:
        if type(event.move) is Draw:
            continue
        if held := known.get(event.player):
            for code in codes_played(event.move):
                if code in held:
                    held.remove(code)
        if event.taken:
            known.setdefault(event.player, bytearray()).extend(codes_of([event.taken]))
    return known


def codes_played(move: Move) -> bytes:
    """The codes of the cards that a move takes out of the hand."""
    if type(move) is Discard or type(move) is LayOff:
        return codes_of([move.card])
    if type(move) is GoDown or type(move) is LayMeld:
        return b"".join([codes_of(meld.cards) for meld in melds_of(move)])
    return b""
