"""How a round ended."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.meld import Meld
from bazonga.play.moves import meld_data
from bazonga.scoreboard.results import RoundResult


@frozen
class RoundEnd:
    """The table as all saw it when a round ended, for a client that was not there."""

    #: The round as the scoreboard recorded it.
    result: RoundResult
    #: The cards that each player was left with.
    hands: Mapping[str, Hand]
    #: The sets, in the order laid.
    table: tuple[Meld, ...]
    #: The discard that ended the round.
    discard: Card

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data."""
        return {
            "result": self.result.to_dict(),
            "hands": {name: list(map(str, hand)) for name, hand in self.hands.items()},
            "table": list(map(meld_data, self.table)),
            "discard": str(self.discard),
        }
