"""A position that fits a view, with the cards that it hides dealt at random."""

from __future__ import annotations

from itertools import islice

from bazonga.cards.hand import cards_of, codes_of, hand_of
from bazonga.play.referee.fitting import Fit, checked_fit, playable_fit, without
from bazonga.play.referee.position import Pile, Position, Shuffler
from bazonga.play.referee.view import View, board_in
from bazonga.rules.deck import shuffled


def guessed_position(view: View, key: bytes) -> Position:
    """The position in a view, with the hidden cards as a key deals them.

    Raises ``RuleError`` if no game fits the view.
    """
    fit = checked_fit(view, board_in(view))
    hidden = cards_of(_guess(view, fit, key))
    return _dealt(view, fit.position, Shuffler(key, {(view.round_number, 0): hidden}), hidden)


def recorded_position(view: View, shuffler: Shuffler) -> Position:
    """The position in a view, with the hidden cards as this round's first shuffle has them."""
    fit = playable_fit(view, board_in(view))
    hidden = shuffler.shuffle(cards_of(fit.unseen), view.round_number, 0)
    return _dealt(view, fit.position, shuffler, hidden)


def _guess(view: View, fit: Fit, key: bytes) -> list[int]:
    """The hidden hands in seat order and then the draw pile, true to what all have seen.

    A refilled pile holds only cards that were shuffled into it, and whoever drew from it holds
    some of the others.
    """
    order = shuffled(fit.refill or fit.pool, key, 0, 0)
    pile = order[: view.draw_pile_size]
    spare = iter(order[view.draw_pile_size :])
    held = dict(fit.held)
    for name, cards in fit.held.items():
        if name in fit.drawn:
            room = view.hand_sizes[name] - len(cards)
            held[name] += bytes(islice(spare, min(room, fit.drawn[name])))

    outside_refill = without(fit.pool, fit.refill) if fit.refill else b""
    rest = iter(shuffled(sorted([*spare, *outside_refill]), key, 0, 1))
    hidden: list[int] = []
    for name, cards in held.items():
        hidden += sorted(cards, key=cards.index)  # copies together, so a seed keeps its guess
        hidden += islice(rest, view.hand_sizes[name] - len(cards))
    return hidden + pile


def _dealt(view: View, position: Position, shuffler: Shuffler, hidden: Pile) -> Position:
    """Put the hidden cards into the visible position, and return it."""
    cards = iter(codes_of(hidden[: len(hidden) - view.draw_pile_size]))
    for seat, name in enumerate(view.players):
        if name != view.player:
            position.hands[seat] = hand_of(islice(cards, view.hand_sizes[name]))
    position.pile = hidden
    position.round.deck = hidden
    position.round.shuffler = shuffler
    return position
