"""The strongest bot: which choices it makes by rule, and how it picks among the others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from bazonga.cards.card import WILD
from bazonga.errors.checks import require_type
from bazonga.play.bots.network import expected_leads
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect, moves_to_weigh, pass_or_buy
from bazonga.play.bots.simple import laying_plan
from bazonga.play.hints.leftovers import twos_on_table
from bazonga.play.moves import LayOff, Move
from bazonga.play.referee.view import View

#: Chooses among prospects, and returns the index. Training uses one that sometimes tries others.
Picker: TypeAlias = Callable[[Outlook, Sequence[Prospect]], int]

# Choices that mirror each other, such as discarding a lone jack or a lone queen, have leads that
# differ only by a rounding error of about 1e-13. That error differs between versions of Python. So
# such leads must count as equal, or a seed would not give the same game everywhere.
_TIE = 1e-8


class ExpertBot:
    """The strongest opponent. It goes out as soon as it can, and otherwise weighs its options.

    It judges them by the cards not yet seen, what the others have bought, and the danger of
    someone going out, with weights learned from play. It uses no chance.

    Example:
        >>> play_game({"Ann": ExpertBot(), "Ben": GreedyBot()}, seed=1).scoreboard.winners
        ('Ann',)
    """

    def wants_to_buy(self, view: View) -> bool:
        """Decide whether the top discard and an unknown card are worth a buy.

        Args:
            view: What the bot's player can see.

        Returns:
            Whether the bot buys. It is false if the player may not buy.
        """
        return decide_buy(view, pick_best)

    def choose(self, view: View) -> Move:
        """Choose the next move of the turn.

        Args:
            view: What the bot's player can see, after the draw.

        Returns:
            A legal move.

        Raises:
            RuleError: If it is not the player's turn, or they have not drawn.
        """
        return decide_move(view, pick_best)


def pick_best(outlook: Outlook, prospects: Sequence[Prospect]) -> int:
    """The index of the prospect with the greatest expected lead."""
    return index_of_greatest(expected_leads(outlook, prospects))


def index_of_greatest(leads: Sequence[float]) -> int:
    """The index of the greatest lead. Of equal leads, it is the first."""
    enough = max(leads) - _TIE
    return next(index for index, lead in enumerate(leads) if lead >= enough)


def decide_buy(view: View, pick: Picker) -> bool:
    """Whether to buy the top discard."""
    if not (require_type(view, View, "view").can_buy and is_worth_weighing(view)):
        return False
    outlook = Outlook(view)
    return pick(outlook, pass_or_buy(outlook.now, view.discards[-1].rank)) == 1


def is_worth_weighing(view: View) -> bool:
    """Whether the top discard is a two, or its rank is held or laid. No other is ever bought."""
    rank = view.discards[-1].rank
    return bool(view.hand.count(rank)) or rank is WILD or rank in twos_on_table(view.table)


def decide_move(view: View, pick: Picker) -> Move:
    """The move that a rule dictates, or else the one that leads to the prospect picked."""
    if move := move_by_rule(view):
        return move
    outlook = Outlook(view)
    choices = moves_to_weigh(view, outlook.now, outlook.chance)
    return choices[pick(outlook, [prospect for _, prospect in choices])][0]


def move_by_rule(view: View) -> Move | None:
    """A move that needs no weighing, if there is one.

    There are three such moves: a step towards going out, going down where the house rules punish
    waiting, and laying off a natural card.
    """
    plan = laying_plan(view)
    if plan is None:
        return None
    may_wait = view.rules.extras_on_going_down and not view.rules.bazonga_penalty
    if plan.goes_out or not (view.player in view.down or may_wait):
        return plan.moves[0]
    offs = [move for move in view.legal_moves if isinstance(move, LayOff) and not move.card.is_wild]
    return max(offs, key=lambda move: move.take_two, default=None)
