"""What a reason is, and the reasons that advice on a turn and on a buy share."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import Phrase, say
from bazonga.errors import translate
from bazonga.play.coach.turns import Analysis
from bazonga.types import ReasonData

CLOSE = 1  # the estimates cannot tell apart options that differ by fewer points than this
_FEW_CARDS = 4  # a player who is down with this many cards or fewer may soon go out


@frozen
class Reason:
    """A fact that speaks for the best option, that is a risk of it, or that is against another.

    The library makes these; you find them in ``Option.reasons`` and ``Mistake.reasons``.
    """

    #: Which sort of fact it is, such as ``"contract"``, ``"unseen"`` or ``"close"``.
    kind: str
    #: The plain values in the sentence, by name.
    details: Mapping[str, str | int | float]
    _phrase: Phrase = field(repr=False, hash=False)

    def text(self, language: str = "en") -> str:
        """Put the reason into a sentence for the player.

        Args:
            language: One of ``LANGUAGES``.

        Raises:
            RuleError: If there is no such language.
        """
        return translate(self._phrase, language)

    def to_dict(self, language: str = "en") -> ReasonData:
        """Give the reason as plain data.

        Args:
            language: The language of the sentence, one of ``LANGUAGES``.

        Returns:
            The ``kind``, the ``details``, and the sentence as ``text``.

        Raises:
            RuleError: If there is no such language.
        """
        return {"kind": self.kind, "details": dict(self.details), "text": self.text(language)}

    def __str__(self) -> str:
        return self.text()


def reason(kind: str, phrase: Phrase) -> Reason:
    """A reason with this sentence. The sentence's values become its details."""
    return Reason(kind, FrozenMap(phrase.values), phrase)


CLOSE_TO_NEXT = reason(
    "close", say("It is too close to call: the next option is less than a point behind.")
)
CLOSE_TO_BEST = reason(
    "close", say("It is too close to call: this is less than a point behind the best.")
)
#: For an option that no fact sets apart, not even the cards that it keeps or lays.
ESTIMATE = reason(
    "estimate", say("There is no single reason: the estimate is for the hand as a whole.")
)
BAZONGA_RISK = reason(
    "risk",
    say("If the round ends before you go down, you are Bazonga and your whole hand counts."),
)


def dangers(analysis: Analysis) -> list[Reason]:
    """A warning about each rival who is near to going out, the nearest first."""
    view = analysis.outlook.view
    sizes = view.hand_sizes
    down = [name for name in view.players if name != view.player and name in view.table_owners]
    near = sorted((name for name in down if sizes[name] <= _FEW_CARDS), key=sizes.__getitem__)
    found = []
    for name in near:
        phrase = say("Another player is down with only {count:cards} left, and may soon go out.")
        if analysis.is_full_view:
            phrase = say(
                "{player} is down with only {count:cards} left, and may soon go out.", player=name
            )
        found.append(reason("danger", phrase.given(count=sizes[name])))
    return found
