"""Whether any game fits a view, and what the view says of the cards that it hides.

A search checks a view thousands of times for each move, so cards are handled here as their codes.
"""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.cards.card import DECK
from bazonga.cards.hand import codes_of
from bazonga.errors import Code, RuleError
from bazonga.play.moves import Buy, Discard, Draw, GoDown, Move
from bazonga.play.referee.events import NO_CARDS, Event, codes_played, known_codes, turns_in
from bazonga.play.referee.legality import violations
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import Phase, Position, Shuffler, new_round
from bazonga.rules.buys import unplayed_hand_size
from bazonga.rules.house_rules import PILE_RESERVE
from bazonga.scoreboard.state import BoardState

if TYPE_CHECKING:
    from bazonga.play.referee.view import View

_NO_OWNER = say("No game fits this view: its sets and their owners differ.")


class Fit(NamedTuple):
    """What every game that fits a view has in common."""

    position: Position  # without the hidden cards
    unseen: bytes  # the hidden cards, in order
    held: dict[str, bytes]  # those of them that each other player was seen to take
    pool: bytes  # the rest of them
    refill: bytes  # those of the pool that were shuffled into the latest refill, if there was one
    drawn: dict[str, int]  # how many cards of that refill each player must still hold


def checked_fit(view: View, board: BoardState) -> Fit:
    """Check a view against the rules. Raises ``RuleError`` if no game fits it."""
    fit = playable_fit(view, board)
    _check_table(view)
    if not board.is_over:
        _check_turn(view)
    _check_moves(view, fit.position)
    return fit


def playable_fit(view: View, board: BoardState) -> Fit:
    """The part of ``checked_fit`` that is needed to play on, which is all that a saved game asks.

    A stored game may start from a view that was put together by hand, and it must still open.
    """
    names = {view.player, view.turn, *view.table_owners} - {None}
    if view.hand_sizes.keys() != set(view.players) or not names <= view.hand_sizes.keys():
        raise _no_fit(say("No game fits this view: its names are not those of its players."))
    unseen = _unseen(view)
    held = _held_by_others(view)
    placed = b"".join(held.values())
    pool = without(unseen, placed)
    if len(pool) + len(placed) != len(unseen):
        raise _no_fit(say("No game fits this view: its events show cards that are elsewhere."))
    shuffled_in, drawn = _since_refill(view.events)
    refill = without(pool, without(pool, shuffled_in)) if shuffled_in else b""
    if len(refill or pool) < view.draw_pile_size:
        raise _no_fit(say("No game fits this view: its draw pile does not fit its events."))

    position = visible_position(view, board)
    if position.phase is not view.phase or board.is_over != (view.turn is None):
        raise _no_fit(say("No game fits this view: its phase does not fit its round."))
    if len(view.table) != len(view.table_owners):
        raise _no_fit(_NO_OWNER)
    if not board.is_over:
        _check_playable(view, position)
    return Fit(position, unseen, held, pool, refill, drawn)


def visible_position(view: View, board: BoardState) -> Position:
    """The position in a view, with no draw pile, and no cards in the other hands.

    The referee needs no more to list the player's moves, or to play the rest of their turn.
    """
    seat = view.players.index
    last = view.events[-1].move if view.events else None
    is_between_turns = view.phase is Phase.DRAW and (last is None or type(last) is Discard)
    return Position(
        round=new_round(board, Shuffler(b"", {}), (), view.last_round),
        board=board,
        pile=(),
        undrawn=view.draw_pile_size,
        hands=[view.hand if name == view.player else NO_CARDS for name in view.players],
        discards=list(view.discards),
        turn=None if view.turn is None else seat(view.turn),
        table=view.table,
        owners=tuple(map(seat, view.table_owners)),
        turns_taken=turns_in(view.events),
        has_drawn=view.phase is Phase.PLAY,
        is_on_offer=is_between_turns and bool(view.discards),
        just_went_down=type(last) is GoDown,
    )


def without(cards: bytes, others: Iterable[int]) -> bytes:
    """The cards, less one copy for each of the others that is among them."""
    left = bytearray(cards)
    for code in others:
        if code in left:
            left.remove(code)
    return bytes(left)


def _unseen(view: View) -> bytes:
    """The cards that a view does not show, in order."""
    if len(view.hand) != (0 if view.player is None else view.hand_sizes[view.player]):
        raise _no_fit(say("No game fits this view: its hand is not of the size that it gives."))
    table = b"".join([codes_of(meld.cards) for meld in view.table])
    seen = codes_of(view.hand) + codes_of(view.discards) + table
    deck = _sorted_decks(view.rules.decks)
    unseen = without(deck, seen)
    if len(unseen) + len(seen) != len(deck):
        raise _no_fit(say("No game fits this view: it shows cards that the decks do not hold."))
    if sum(view.hand_sizes.values()) - len(view.hand) + view.draw_pile_size != len(unseen):
        raise _no_fit(say("No game fits this view: its cards do not add up to the decks."))
    return unseen


@cache
def _sorted_decks(decks: int) -> bytes:
    return bytes(sorted(codes_of(DECK) * decks))


def _held_by_others(view: View) -> dict[str, bytes]:
    """A card that was bought or taken is still in that hand, until it is played."""
    known = known_codes(view.events)
    held = {name: bytes(known.get(name, b"")) for name in view.players if name != view.player}
    for name, cards in held.items():
        if len(cards) > view.hand_sizes[name]:
            raise _no_fit(say("No game fits this view: a hand is smaller than its events show."))
    return held


def _since_refill(events: Sequence[Event]) -> tuple[bytes, dict[str, int]]:
    """The cards of the latest refill, and how many of them each player must still hold."""
    for start in reversed(range(len(events))):
        # Most events share NO_CARDS, and "is" takes far less time than asking a hand its length.
        if events[start].reshuffled is not NO_CARDS and events[start].reshuffled:
            break
    else:
        return b"", {}
    refill = codes_of(events[start].reshuffled)
    drawn: dict[str, int] = defaultdict(int)
    for event in events[start:]:
        if type(event.move) is Draw or type(event.move) is Buy:
            drawn[event.player] += 1
        else:
            for code in codes_played(event.move):
                if code in refill:
                    drawn[event.player] -= 1
    return refill, {name: count for name, count in drawn.items() if count > 0}


def _check_table(view: View) -> None:
    """Each set has an owner who was seen to go down, and whose sets hold the contract."""
    went_down = {event.player for event in view.events if type(event.move) is GoDown}
    if went_down != view.down:
        raise _no_fit(_NO_OWNER)
    sizes: dict[str, list[int]] = {name: [] for name in went_down}
    for owner, meld in zip(view.table_owners, view.table, strict=True):
        sizes[owner].append(len(meld))
    contract = view.spec.sets
    for laid in sizes.values():
        first = sorted(laid[: len(contract)])
        if len(first) < len(contract) or any(map(operator.lt, first, contract)):
            raise _no_fit(say("No game fits this view: a player is down without the contract."))


def _check_playable(view: View, position: Position) -> None:
    round = position.round
    in_piles = position.undrawn + len(position.discards) + position.has_drawn
    if in_piles < PILE_RESERVE or position.undrawn < 0 or 0 in view.hand_sizes.values():
        raise _no_fit(say("No game fits this view: a hand or the piles are used up."))
    if round.max_turns is not None and position.turns_taken >= round.max_turns:
        raise _no_fit(say("No game fits this view: its round has had all its turns."))
    for name, size in view.hand_sizes.items():
        unplayed = unplayed_hand_size(position.board.buys[name], round.rules)
        if position.has_drawn and name == view.turn:
            unplayed += 1
        fits = size < unplayed if name in view.table_owners else size == unplayed
        if not fits:
            raise _no_fit(
                say("No game fits this view: a hand's size does not fit the deal and the buys.")
            )


def _check_turn(view: View) -> None:
    """A player has drawn just if the last move was theirs, and was no discard or buy."""
    last = view.events[-1] if view.events else None
    if last is None or isinstance(last.move, Discard | Buy):
        fits = view.phase is Phase.DRAW
    else:
        fits = view.phase is Phase.PLAY and view.turn == last.player
    if not fits:
        raise _no_fit(say("No game fits this view: its turn does not follow from its events."))


def _check_moves(view: View, position: Position) -> None:
    if view.player is None:
        fits = not view.legal_moves
    else:
        fits = _are_the_moves(view.legal_moves, position, view.players.index(view.player))
    if not fits:
        raise _no_fit(say("No game fits this view: its legal moves are not those of its cards."))


def _are_the_moves(given: tuple[Move, ...], position: Position, seat: int) -> bool:
    """They must be those that the referee lists. Any others, as in a stored view, must be legal."""
    listed = legal_moves(position, seat)
    if given == listed:
        return True
    others = set(given).difference(listed)
    has_all = set(given).issuperset(listed)
    return has_all and not any(violations(position, seat, move) for move in others)


def _no_fit(sentence: Phrase) -> RuleError:
    return RuleError.of(Code.IMPOSSIBLE_POSITION, sentence)
