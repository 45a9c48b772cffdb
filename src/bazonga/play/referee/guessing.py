"""A position that fits a view, with the cards that it hides dealt at random.

A search guesses thousands of times for each move, so cards are handled here as their codes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from bazonga._words.phrase import Phrase, say
from bazonga.cards.card import DECK
from bazonga.cards.hand import Hand, cards_of, codes_of, hand_of
from bazonga.errors import Code, RuleError
from bazonga.play.moves import Buy, Discard, Draw, GoDown
from bazonga.play.referee.events import NO_CARDS, Event, cards_played, known_cards, turns_in
from bazonga.play.referee.position import Phase, Pile, Position, Shuffler, new_round
from bazonga.play.referee.view import View, board_in
from bazonga.rules.buys import unplayed_hand_size
from bazonga.rules.deck import shuffled
from bazonga.rules.house_rules import PILE_RESERVE

_DECK = codes_of(DECK)


def guessed_position(view: View, key: bytes) -> Position:
    """The position in a view, with the hidden cards as a key deals them.

    Raises ``RuleError`` if no game fits the view.
    """
    hidden = cards_of(_guess(view, key))
    return _position(view, Shuffler(key, {(view.round_number, 0): hidden}), hidden)


def recorded_position(view: View, shuffler: Shuffler) -> Position:
    """The position in a view, with the hidden cards as this round's first shuffle has them."""
    hidden = shuffler.shuffle(cards_of(_unseen(view)), view.round_number, 0)
    return _position(view, shuffler, hidden)


def _guess(view: View, key: bytes) -> list[int]:
    """The hidden hands in seat order and then the draw pile, true to what all have seen.

    A card that was bought or taken is still in that hand. A refilled pile holds only cards that
    were shuffled into it, and whoever drew from it holds some of the others.
    """
    unseen, known, sizes = _unseen(view), known_cards(view.events), view.hand_sizes
    held = {name: codes_of(known.get(name, ())) for name in view.players if name != view.player}
    placed = b"".join(held.values())
    pool = _without(unseen, placed)
    if len(pool) + len(placed) != len(unseen):
        raise _no_fit(say("No game fits this view: its events show cards that are elsewhere."))

    refill, drawn = _since_refill(view.events)
    in_refill = _without(pool, _without(pool, refill)) if refill else pool
    order = shuffled(in_refill or pool, key, 0, 0)
    pile, spare = order[: view.draw_pile_size], iter(order[view.draw_pile_size :])
    for name, cards in held.items():
        room = sizes[name] - len(cards)
        if room < 0:
            raise _no_fit(say("No game fits this view: a hand is smaller than its events show."))
        if name in drawn:
            held[name] += bytes(islice(spare, min(room, drawn[name])))

    left = sorted([*spare, *_without(pool, in_refill)] if refill and in_refill else spare)
    rest = iter(shuffled(left, key, 0, 1))
    hidden: list[int] = []
    for name, cards in held.items():
        hidden += sorted(cards, key=cards.index)  # copies together, so a seed keeps its guess
        hidden += islice(rest, sizes[name] - len(cards))
    if len(hidden) + len(pile) != len(unseen):
        raise _no_fit(say("No game fits this view: its draw pile does not fit its events."))
    return hidden + pile


def _since_refill(events: Sequence[Event]) -> tuple[bytes, dict[str, int]]:
    """The cards of the latest refill, and how many of them each player must still hold."""
    refills = [n for n, e in enumerate(events) if e.reshuffled is not NO_CARDS and e.reshuffled]
    if not refills:
        return b"", {}
    refill, drawn = codes_of(events[refills[-1]].reshuffled), Counter[str]()
    for event in events[refills[-1] :]:
        if type(event.move) is Draw or type(event.move) is Buy:
            drawn[event.player] += 1
        else:
            drawn[event.player] -= sum(map(refill.__contains__, codes_of(cards_played(event.move))))
    return refill, +drawn


def _without(cards: bytes, others: Iterable[int]) -> bytes:
    """The cards, less one copy for each of the others that is among them."""
    left = bytearray(cards)
    for code in others:
        if code in left:
            left.remove(code)
    return bytes(left)


def _unseen(view: View) -> bytes:
    """The cards that a view does not show, in order."""
    names = {view.player, view.turn, *view.table_owners} - {None}
    if view.hand_sizes.keys() != set(view.players) or not names <= view.hand_sizes.keys():
        raise _no_fit(say("No game fits this view: its names are not those of its players."))
    table = b"".join([codes_of(meld.cards) for meld in view.table])
    seen = codes_of(view.hand) + codes_of(view.discards) + table
    deck = bytes(sorted(_DECK * view.rules.decks))
    unseen = _without(deck, seen)
    if len(unseen) + len(seen) != len(deck):
        raise _no_fit(say("No game fits this view: it shows cards that the decks do not hold."))
    if sum(view.hand_sizes.values()) - len(view.hand) + view.draw_pile_size != len(unseen):
        raise _no_fit(say("No game fits this view: its cards do not add up to the decks."))
    if len(view.hand) != (0 if view.player is None else view.hand_sizes[view.player]):
        raise _no_fit(say("No game fits this view: its hand is not of the size that it gives."))
    return unseen


def _position(view: View, shuffler: Shuffler, hidden: Pile) -> Position:
    cards, seat = iter(codes_of(hidden[: len(hidden) - view.draw_pile_size])), view.players.index
    hands: list[Hand] = [
        view.hand if name == view.player else hand_of(islice(cards, view.hand_sizes[name]))
        for name in view.players
    ]
    board, last = board_in(view), view.events[-1].move if view.events else None
    is_between_turns = view.phase is Phase.DRAW and (last is None or type(last) is Discard)
    position = Position(
        round=new_round(board, shuffler, hidden, view.last_round),
        board=board,
        pile=hidden,
        undrawn=view.draw_pile_size,
        hands=hands,
        discards=list(view.discards),
        turn=None if view.turn is None else seat(view.turn),
        table=view.table,
        owners=tuple(map(seat, view.table_owners)),
        turns_taken=turns_in(view.events),
        has_drawn=view.phase is Phase.PLAY,
        is_on_offer=is_between_turns and bool(view.discards),
        just_went_down=type(last) is GoDown,
    )
    if position.phase is not view.phase or board.is_over != (view.turn is None):
        raise _no_fit(say("No game fits this view: its phase does not fit its round."))
    if len(view.table) != len(view.table_owners):
        raise _no_fit(say("No game fits this view: its sets and their owners differ."))
    if not board.is_over:
        _check_playable(position)
    return position


def _check_playable(position: Position) -> None:
    round, sizes = position.round, list(map(len, position.hands))
    if position.undrawn + len(position.discards) + position.has_drawn < PILE_RESERVE or 0 in sizes:
        raise _no_fit(say("No game fits this view: a hand or the piles are used up."))
    if round.max_turns is not None and position.turns_taken >= round.max_turns:
        raise _no_fit(say("No game fits this view: its round has had all its turns."))
    for seat, (name, size) in enumerate(zip(round.players, sizes, strict=True)):
        most = unplayed_hand_size(position.board.buys[name], round.rules)
        most += position.has_drawn and seat == position.turn
        if size >= most if seat in position.owners else size != most:
            raise _no_fit(
                say("No game fits this view: a hand's size does not fit the deal and the buys.")
            )


def _no_fit(sentence: Phrase) -> RuleError:
    return RuleError.of(Code.IMPOSSIBLE_POSITION, sentence)
