"""What a reason is, and those that both a turn and a buy can have."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import Phrase, say
from bazonga.play.referee.view import View

CLOSE = 1  # point; the estimates cannot tell options apart by less
_FEW_CARDS = 4  # a player who is down with no more than these is a danger


@frozen
class Reason:
    """A fact of the position that speaks for the best option, or against a worse one."""

    #: Which sort of fact it is, such as ``"contract"``, ``"unseen"`` or ``"close"``.
    kind: str
    #: The plain values in the sentence, by name.
    details: Mapping[str, str | int]
    _phrase: Phrase = field(repr=False, hash=False)

    def text(self, language: str = "en") -> str:
        """The sentence, in one of ``LANGUAGES``."""
        return self._phrase.text(language)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The fields as plain data, with the sentence in this language as ``text``."""
        return {"kind": self.kind, "details": dict(self.details), "text": self.text(language)}

    def __str__(self) -> str:
        return self.text()


def reason(kind: str, phrase: Phrase) -> Reason:
    """The reason that a phrase gives, with the phrase's values as its details."""
    return Reason(kind, FrozenMap(phrase.values), phrase)


CLOSE_TO_NEXT = reason(
    "close", say("It is too close to call: the next option is less than a point behind.")
)
CLOSE_TO_BEST = reason(
    "close", say("It is too close to call: this is less than a point behind the best.")
)
#: For an option that no fact speaks for or against.
ESTIMATE = reason(
    "estimate", say("No single fact decides it: the ranking rests on the hand as a whole.")
)


def danger(view: View) -> list[Reason]:
    """The rival who is nearest to going out, if one is near."""
    rivals = [name for name in view.table_owners if name != view.player]
    nearest = min(rivals, key=view.hand_sizes.__getitem__, default=None)
    if nearest is None or view.hand_sizes[nearest] > _FEW_CARDS:
        return []
    phrase = say(
        "{player} is down with only {count:cards} left, and may soon go out.",
        player=nearest,
        count=view.hand_sizes[nearest],
    )
    return [reason("danger", phrase)]
