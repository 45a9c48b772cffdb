"""How often a player may buy, and what that does to the size of a hand."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga.cards.card import DECK
from bazonga.errors import Code, RuleError, Violation
from bazonga.rules.house_rules import Rules

CARDS_PER_BUY = 2


def remaining_buys(used: int, rules: Rules) -> int:
    """How many buys a player has left after making this many in a game."""
    return rules.max_buys - used


def used_buys(remaining: int, rules: Rules) -> int:
    """How many buys a player has made, given how many they have left."""
    return rules.max_buys - remaining


def price_of_a_buy(rules: Rules) -> int:
    """What one buy adds to a total: its cost, plus the bonus for an unused buy that is lost."""
    return rules.buy_cost + rules.unused_buy_bonus


def unplayed_hand_size(buys: int, rules: Rules) -> int:
    """The size of a hand between turns, before going down and after so many buys in the round."""
    return rules.hand_size + CARDS_PER_BUY * buys


def largest_hand(rules: Rules) -> int:
    """The most cards that a player can hold between turns: after every buy, if the decks allow."""
    return min(unplayed_hand_size(rules.max_buys, rules), rules.decks * len(DECK))


def buy_violations(player: str, count: int, rules: Rules) -> Iterator[Violation]:
    """A player buys at most ``rules.max_buys`` times in a game."""
    if count < 0 or remaining_buys(count, rules) < 0:
        yield Violation.of(
            Code.BUY_LIMIT,
            "{player} cannot have {count:buys}: a player has {limit:buys} in a game.",
            player=player,
            count=count,
            limit=rules.max_buys,
        )


def checked_buys_left(player: str, used: int, rules: Rules, round: int | None = None) -> int:
    """The buys that a player has left. Raises ``RuleError`` if so many cannot have been used."""
    left = remaining_buys(used, rules)
    if left < 0 or used < 0:
        RuleError.raise_if_any(buy_violations(player, used, rules), round=round)
    return left
