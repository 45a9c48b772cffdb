"""What a bot is, and the two simplest ones."""

from __future__ import annotations

from random import Random
from typing import Protocol

from bazonga._checks import require_int, require_type
from bazonga.card import WILD
from bazonga.errors import refusal
from bazonga.play.hints.leftovers import values_of
from bazonga.play.hints.search import Plan, best_play
from bazonga.play.moves import DISCARDS, Discard, Move
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.verdict import Code


class Bot(Protocol):
    """A player that sees only its ``View``. Drawing is no decision, so it is done for the bot.

    A bot that uses chance may also have ``new_game(self, seed: int) -> None``, which
    ``play_game`` calls first, so that the game's seed repeats the bot's choices too.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Whether to buy. Those who may are asked clockwise from the next player."""

    def choose(self, view: View) -> Move:
        """The next move. It is asked after the draw, until the bot discards."""


class RandomBot:
    """Picks uniformly among the legal moves, and buys half the time."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else require_int(seed, "seed")
        self._random = Random(self._seed)

    def new_game(self, seed: int) -> None:
        """Make the choices follow from this bot's own seed and the game's."""
        self._random.seed(f"{self._seed} {require_int(seed, 'seed')}")

    def wants_to_buy(self, view: View) -> bool:
        """True for half the buys on offer."""
        return require_type(view, View, "view").can_buy and self._random.random() < 0.5

    def choose(self, view: View) -> Move:
        """Any legal move. Raises ``RuleError`` if the view has none."""
        moves = _require_moves(view)
        # Only random() is promised to give the same numbers on every Python.
        return moves[int(self._random.random() * len(moves))]


class GreedyBot:
    """The fixed yardstick. It never buys, and plays what ``best_play`` plays.

    Until it can go down, it discards its highest card other than a two.
    """

    def wants_to_buy(self, view: View) -> bool:
        """False, whatever is on offer."""
        require_type(view, View, "view")
        return False

    def choose(self, view: View) -> Move:
        """The first move of the best play. Raises ``RuleError`` unless the player has drawn."""
        if plan := laying_plan(view):
            return plan.moves[0]
        is_down = view.player in view.down
        held = [r for r in values_of(view.rules).dearest_first if view.hand.count(r)]
        return DISCARDS[next((rank for rank in held if is_down or rank is not WILD), WILD)]


def _require_moves(view: View) -> tuple[Move, ...]:
    if not require_type(view, View, "view").legal_moves:
        raise refusal(Code.NOT_YOUR_TURN, "There is no move to choose: it is not this view's turn.")
    return view.legal_moves


def laying_plan(view: View) -> Plan | None:
    """The best play, or ``None`` if the player can only discard.

    Raises ``RuleError`` unless it is the player's turn and they have drawn.
    """
    first = _require_moves(view)[0]
    if view.phase is not Phase.PLAY:
        raise refusal(Code.MUST_DRAW, "A bot chooses its moves after the draw.")
    if isinstance(first, Discard):
        return None
    return best_play(view.hand, view.spec, view.table, view.player in view.down, view.rules)
