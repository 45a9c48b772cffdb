"""One player's score for a round, as it was given."""

from __future__ import annotations

from typing import NamedTuple, SupportsIndex, TypeAlias

from bazonga._checks import require_int, wrong_type
from bazonga._text import printable
from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.rules import Rules
from bazonga.scorers import score_hand

#: A score: the points of a hand, or its cards as a ``Hand`` or a list.
Score: TypeAlias = SupportsIndex | Hand | list[str] | list[Card] | tuple[Card | str, ...]


class Entry(NamedTuple):
    """What was entered for one player in a round."""

    #: The points, or the cards left.
    score: int | Hand
    #: Whether the player never went down.
    bazonga: bool = False


def as_score(player: str, score: object) -> int | Hand:
    """A score as an ``int`` or a ``Hand``. Raises ``TypeError`` if it could be either."""
    if type(score) is int or isinstance(score, Hand):
        return score
    if isinstance(score, list | tuple) and not isinstance(score, Entry):
        return Hand(score)
    what = f"The score of {printable(str(player))}"
    if isinstance(score, str):
        raise TypeError(
            f"{what} is text, which could mean points or cards: "
            "pass an int for points, or Hand.parse(text) for the cards left."
        )
    if not hasattr(score, "__index__"):
        raise wrong_type(what, "an int or a Hand", score)
    return require_int(score, what)


def points_of(score: int | Hand, rules: Rules) -> int:
    """A score as points."""
    return score_hand(score, rules=rules) if isinstance(score, Hand) else score
