"""What a bot is, and the three that play by simple rules."""

from __future__ import annotations

from random import Random
from typing import Protocol

from bazonga.cards.card import WILD
from bazonga.errors import Code, RuleError
from bazonga.errors.checks import require_int, require_type
from bazonga.play.hints.leftovers import values_of
from bazonga.play.hints.search import Plan, best_play
from bazonga.play.moves import DISCARDS, Discard, Move
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.rules.contract import cards_needed

_CARELESSNESS = 0.6  # the share of CasualBot's choices; it sets the bot's strength


class Bot(Protocol):
    """What a computer player must offer: two methods that each get the player's ``View``.

    A bot is never asked to draw, since there is nothing to decide. A bot that uses chance may also
    have ``new_game(self, seed: int) -> None``. ``play_game`` calls that first, so that the game's
    seed repeats the bot's choices too.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Decide whether to buy the top discard.

        The players who may buy are asked clockwise from the next player, until one says yes.

        Args:
            view: What the bot's player can see.
        """

    def choose(self, view: View) -> Move:
        """Choose the next move. The bot is asked after the draw, and again until it discards.

        Args:
            view: What the bot's player can see.

        Returns:
            A legal move.
        """


class RandomBot:
    """The weakest opponent. It picks any legal move with equal chance, and buys half the time.

    Args:
        seed: Makes the choices repeatable. In ``play_game`` the game's seed is enough for that.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else require_int(seed, "seed")
        self._random = Random(self._seed)

    def new_game(self, seed: int) -> None:
        """Start the choices afresh, from this bot's own seed and the game's.

        Args:
            seed: A number that ``play_game`` derives from the seed of the game.
        """
        self._random.seed(f"{self._seed} {require_int(seed, 'seed')}")

    def wants_to_buy(self, view: View) -> bool:
        """Toss a coin for the top discard. The answer is false if the player may not buy.

        Args:
            view: What the bot's player can see.
        """
        return require_type(view, View, "view").can_buy and self._random.random() < 0.5

    def choose(self, view: View) -> Move:
        """Choose any legal move.

        Args:
            view: What the bot's player can see.

        Raises:
            RuleError: If the player has no legal move.
        """
        moves = _require_moves(view)
        # Only random() is promised to give the same numbers on every Python.
        return moves[int(self._random.random() * len(moves))]


class GreedyBot:
    """An easy opponent. It never buys, and once it can go down it follows ``best_play``.

    Until it can go down, it discards its highest card other than a two. The other bots are
    measured against it.
    """

    def wants_to_buy(self, view: View) -> bool:
        """Return false, whatever is on offer.

        Args:
            view: What the bot's player can see.
        """
        require_type(view, View, "view")
        return False

    def choose(self, view: View) -> Move:
        """Choose the next move of the turn.

        Args:
            view: What the bot's player can see, after the draw.

        Returns:
            A legal move.

        Raises:
            RuleError: If it is not the player's turn, or they have not drawn.
        """
        if plan := laying_plan(view):
            return plan.moves[0]
        is_down = view.player in view.down
        held = [rank for rank in values_of(view.rules).dearest_first if view.hand.count(rank)]
        return DISCARDS[next((rank for rank in held if is_down or rank is not WILD), WILD)]


class CasualBot:
    """A medium opponent, between ``GreedyBot`` and ``ExpertBot``.

    It always lays as much as it can. When it is careful, it buys a card that matches a pair and
    brings its contract nearer, and it discards from the rank of which it holds fewest. When it is
    careless, it plays as ``GreedyBot`` does. It remembers nothing between calls, so the same seed
    and the same view always give the same choice.

    Args:
        seed: Decides when the bot is careless. ``None`` acts as one more fixed seed.

    Example:
        >>> play_game({"Ann": CasualBot(seed=1), "Ben": GreedyBot()}, seed=1).is_over
        True
    """

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else require_int(seed, "seed")

    def wants_to_buy(self, view: View) -> bool:
        """Decide whether to buy the top discard.

        Args:
            view: What the bot's player can see.

        Returns:
            Whether the bot buys. It is false if the player may not buy.
        """
        if not require_type(view, View, "view").can_buy or view.player in view.down:
            return False
        card = view.discards[-1]
        if view.hand.count(card.rank) < 2 or self._is_careless(view):
            return False
        needed = cards_needed(view.hand, view.spec, rules=view.rules)
        return cards_needed(view.hand + card, view.spec, rules=view.rules) != needed

    def choose(self, view: View) -> Move:
        """Choose the next move of the turn.

        Args:
            view: What the bot's player can see, after the draw.

        Returns:
            A legal move.

        Raises:
            RuleError: If it is not the player's turn, or they have not drawn.
        """
        move = GreedyBot().choose(view)
        if not isinstance(move, Discard) or self._is_careless(view):
            return move
        held = [rank for rank in values_of(view.rules).naturals if view.hand.count(rank)]
        return DISCARDS[min(held, key=view.hand.count, default=WILD)]

    def _is_careless(self, view: View) -> bool:
        """Chance that follows from the seed and the view alone, so that it survives a restart."""
        seed = "none" if self._seed is None else hex(self._seed)
        moment = f"{seed} {view.round_number} {len(view.events)} {view.hand}"
        return Random(moment).random() < _CARELESSNESS


def _require_moves(view: View) -> tuple[Move, ...]:
    if not require_type(view, View, "view").legal_moves:
        raise RuleError.of(
            Code.NOT_YOUR_TURN, "There is no move to choose: it is another player's turn."
        )
    return view.legal_moves


def laying_plan(view: View) -> Plan | None:
    """The best play, or ``None`` if the player can only discard.

    Raises ``RuleError`` unless it is the player's turn and they have drawn.
    """
    first = _require_moves(view)[0]
    if view.phase is not Phase.PLAY:
        raise RuleError.of(Code.MUST_DRAW, "A bot chooses its moves after the draw.")
    if isinstance(first, Discard):
        return None
    return best_play(view.hand, view.spec, view.table, view.player in view.down, view.rules)
