"""A position that fits a view, with the cards that it hides dealt at random."""

from __future__ import annotations

from collections import Counter
from itertools import islice

from bazonga.buys import unplayed_hand_size
from bazonga.card import DECK, Card
from bazonga.errors import refusal
from bazonga.hand import Hand
from bazonga.play.moves import Buy, Discard, Draw, GoDown
from bazonga.play.referee.events import cards_played, known_cards, turns_in
from bazonga.play.referee.position import DRAWING, NOBODY, OVER, Position, new_round
from bazonga.play.referee.shuffler import Pile, Shuffler
from bazonga.play.referee.view import View, board_in, buys_this_round
from bazonga.rules import PILE_RESERVE, turn_limit
from bazonga.scoreboard.state import BoardState
from bazonga.verdict import Code


def guess_hidden(view: View, key: bytes) -> Pile:
    """The hidden hands in seat order and then the draw pile, true to what all have seen.

    A card that was bought or taken is still in that hand. A refilled pile holds only cards that
    were shuffled into it, and whoever drew from it holds some of the others.
    """
    known = known_cards(view.events)
    held = {name: Counter(known.get(name)) for name in view.players if name != view.player}
    unseen, placed = _unseen(view), sum(held.values(), Counter[Card]())
    _require(placed <= unseen, "its events show cards that are elsewhere")
    shuffler, pool = Shuffler(key, {}), unseen - placed

    refill, drawn = _since_refill(view)
    shuffled = iter(shuffler.shuffle(list((pool & refill or pool).elements()), 0, 0))
    pile = list(islice(shuffled, view.draw_pile_size))
    for name, cards in held.items():
        room = view.hand_sizes[name] - cards.total()
        _require(room >= 0, "a hand is smaller than its events show")
        cards.update(islice(shuffled, min(room, drawn[name])))

    left = unseen - Counter(pile) - sum(held.values(), Counter[Card]())
    rest = iter(shuffler.shuffle(list(left.elements()), 0, 1))
    hidden: list[Card] = []
    for name, cards in held.items():
        hidden += [*cards.elements(), *islice(rest, view.hand_sizes[name] - cards.total())]
    _require(len(hidden) + len(pile) == unseen.total(), "its draw pile does not fit its events")
    return (*hidden, *pile)


def _since_refill(view: View) -> tuple[Counter[Card], Counter[str]]:
    """The cards of the latest refill, and how many of them each player must still hold."""
    refill, drawn = Counter[Card](), Counter[str]()
    for event in view.events:
        if event.reshuffled:
            refill, drawn = Counter(event.reshuffled), Counter()
        drawn[event.player] += bool(refill) and isinstance(event.move, Draw | Buy)
        drawn[event.player] -= sum(card in refill for card in cards_played(event.move))
    return refill, +drawn


def position_of(view: View, shuffler: Shuffler) -> Position:
    """The position in a view, with the hidden cards as this round's first shuffle has them."""
    hidden = shuffler.shuffle(list(_unseen(view).elements()), view.round_number, 0)
    cards, seat = iter(hidden), view.players.index
    hands = tuple(
        view.hand if name == view.player else Hand(islice(cards, view.hand_sizes[name]))
        for name in view.players
    )
    board, last = board_in(view), view.events[-1] if view.events else None
    _check_playable(view, hands, board)
    seller = NOBODY if last is None else seat(last.player)
    is_on_sale = view.phase is DRAWING and (last is None or isinstance(last.move, Discard))
    return Position(
        round=new_round(board, shuffler),
        board=board,
        shuffles=(hidden,),
        just_went_down=last is not None and isinstance(last.move, GoDown),
        hands=list(hands),
        undrawn=view.draw_pile_size,
        discards=list(view.discards),
        table=view.table,
        owners=tuple(map(seat, view.table_owners)),
        turn=NOBODY if view.turn is None else seat(view.turn),
        turns_taken=turns_in(view.events),
        seller=seller if is_on_sale and view.discards else None,
        phase=view.phase,
    )


def _unseen(view: View) -> Counter[Card]:
    seen = Counter([*view.hand, *view.discards, *(card for meld in view.table for card in meld)])
    deck = Counter(DECK * view.rules.decks)
    _require(seen <= deck, "it shows cards that the decks do not hold")
    hidden = sum(view.hand_sizes.values()) - len(view.hand) + view.draw_pile_size
    _require(seen.total() + hidden == deck.total(), "its cards do not add up to the decks")
    own = 0 if view.player is None else view.hand_sizes[view.player]
    _require(own == len(view.hand), "its hand is not of the size that it gives")
    return deck - seen


def _check_playable(view: View, hands: tuple[Hand, ...], board: BoardState) -> None:
    is_over = view.phase is OVER
    _require(is_over == board.is_over == (view.turn is None), "its phase does not fit its round")
    _require(len(view.table) == len(view.table_owners), "its sets and their owners differ")
    if is_over:
        return
    piles = view.draw_pile_size + len(view.discards) + (view.phase is not DRAWING)
    _require(piles >= PILE_RESERVE and all(hands), "a hand or the piles are used up")
    limit = turn_limit(view.rules, len(hands))
    _require(limit is None or turns_in(view.events) < limit, "its round has had all its turns")
    buys = buys_this_round(view)
    for name, hand in zip(view.players, hands, strict=True):
        has_drawn = name == view.turn and view.phase is not DRAWING
        most = unplayed_hand_size(buys[name], view.rules) + has_drawn
        fits = len(hand) < most if name in view.down else len(hand) == most
        _require(fits, "a hand's size does not fit the deal and the buys")


def _require(holds: bool, cause: str) -> None:
    if not holds:
        raise refusal(Code.IMPOSSIBLE_POSITION, f"No game fits this view: {cause}.")
