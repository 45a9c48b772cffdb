"""The second yardstick: a simple bot that buys selectively and keeps its pairs."""

from __future__ import annotations

from bazonga import Card, cards_needed
from bazonga.errors.checks import require_type
from bazonga.play import Discard, GreedyBot, Move, View


class PairsBot(GreedyBot):
    """Lays what ``GreedyBot`` lays, but buys and discards with the contract in mind."""

    def wants_to_buy(self, view: View) -> bool:
        """Only a card that advances the contract, and of which it holds a pair."""
        card = require_type(view, View, "view").top_discard
        if card is None or view.player in view.down or view.hand.count(card.rank) < 2:
            return False
        before = cards_needed(view.hand, view.spec, rules=view.rules)
        return cards_needed(view.hand + card, view.spec, rules=view.rules) != before

    def choose(self, view: View) -> Move:
        """In place of the greedy discard, the dearest card of the shortest rank."""
        move = super().choose(view)
        if not isinstance(move, Discard):
            return move

        def worth_keeping(card: Card) -> tuple[bool, int, int]:
            return card.is_wild, view.hand.count(card.rank), -view.rules.points[card.rank]

        return Discard(min(view.hand, key=worth_keeping))
