"""What a bot is, and the two simplest ones."""

from __future__ import annotations

from random import Random
from typing import Protocol

from bazonga.card import WILD, Rank
from bazonga.errors import integer
from bazonga.play.hints import best_play, values_of
from bazonga.play.moves import DISCARDS, Discard, Move
from bazonga.play.view import View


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
        self._seed = None if seed is None else integer(seed, "seed")
        self._random = Random(self._seed)

    def new_game(self, seed: int) -> None:
        """Make the choices follow from this bot's own seed and the game's."""
        self._random.seed(f"{self._seed} {seed}")

    def wants_to_buy(self, view: View) -> bool:
        """Half the time."""
        return view.can_buy and self._random.random() < 0.5

    def choose(self, view: View) -> Move:
        """Any legal move."""
        # Only random() is promised to give the same numbers on every Python.
        return view.legal_moves[int(self._random.random() * len(view.legal_moves))]


class GreedyBot:
    """The fixed yardstick. It never buys, and plays what ``best_play`` plays.

    Until it can go down, it discards its highest card other than a two.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Never."""
        return False

    def choose(self, view: View) -> Move:
        """The first move of the best play."""
        is_down = view.player in view.down
        if can_lay(view):
            return best_play(view.hand, view.spec, view.table, is_down, view.rules).moves[0]
        held: list[Rank] = [r for r in values_of(view.rules).dearest_first if view.hand.count(r)]
        return DISCARDS[next((rank for rank in held if is_down or rank is not WILD), WILD)]


def can_lay(view: View) -> bool:
    """Whether the player has any move but a discard."""
    return not isinstance(view.legal_moves[0], Discard)
