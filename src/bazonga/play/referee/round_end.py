"""How a round ended."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import frozen

from bazonga.cards.card import Card
from bazonga.cards.hand import Hand
from bazonga.cards.meld import Meld
from bazonga.scoreboard.results import RoundResult
from bazonga.types import RoundEndData


@frozen
class RoundEnd:
    """The table at the end of a round, when everyone shows their cards.

    The next round is dealt at once, so a screen gets these cards from ``view.last_round``.

    Args:
        result: The round as the scoreboard recorded it.
        hands: The cards that each player was left with.
        table: The sets, in the order laid.
        discard: The discard that ended the round.

    Example:
        >>> game = play_game({"Ann": GreedyBot(), "Ben": GreedyBot()}, seed=1)
        >>> end = game.view(None).last_round
        >>> end.result.number, len(end.hands[end.result.went_out])
        (6, 0)
    """

    #: The round as the scoreboard recorded it.
    result: RoundResult
    #: The cards that each player was left with.
    hands: Mapping[str, Hand]
    #: The sets, in the order laid.
    table: tuple[Meld, ...]
    #: The discard that ended the round.
    discard: Card

    def to_dict(self) -> RoundEndData:
        """The fields as plain data."""
        return {
            "result": self.result.to_dict(),
            "hands": {name: list(map(str, hand)) for name, hand in self.hands.items()},
            "table": [meld.to_dict() for meld in self.table],
            "discard": str(self.discard),
        }
