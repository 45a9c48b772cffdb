"""A call that changed a board, as its history shows it."""

from __future__ import annotations

from typing import Any

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import PLACEHOLDER, Phrase, say
from bazonga.scoreboard.calls import ActionKind, Call
from bazonga.scoreboard.entries import points_of
from bazonga.scoreboard.state import BoardState


@frozen
class Action:
    """One call that changed a board. The board makes them, for its ``history``."""

    #: Which call it was.
    kind: ActionKind
    #: Whom it was about, under the name that they had then; ``None`` if it was about the table.
    player: str | None
    _sentence: Phrase = field(repr=False)

    def text(self, language: str = "en") -> str:
        """What happened, as a sentence in one of ``LANGUAGES``."""
        return self._sentence.text(language)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The fields as plain data, and the sentence as ``text``."""
        return {"kind": self.kind.value, "player": self.player, "text": self.text(language)}

    def __str__(self) -> str:
        return self.text()


_FINISHED = say("Round {round} was finished.")
_SENTENCES = {
    ActionKind.RECORD_BUY: say("{player} bought in round {round}."),
    ActionKind.UNDO_BUY: say("A buy by {player} was taken back."),
    ActionKind.ENTER: say("{player} scored {points} in round {round}."),
    ActionKind.FINISH_ROUND: _FINISHED,
    ActionKind.RECORD_ROUND: _FINISHED,
    ActionKind.CORRECT_ROUND: say("Round {number} was corrected."),
    ActionKind.CORRECT_SCORE: say(
        "The score of {player} in round {number} was corrected to {points}."
    ),
    ActionKind.UNDO_ROUND: say("Round {last} was reopened."),
    ActionKind.END_EARLY: say("The game was ended after round {last}."),
    ActionKind.JOIN: say("{player} joined in round {round}."),
    ActionKind.LEAVE: say("{player} left the table."),
    ActionKind.RESEAT: say("The order of the seats became {players}."),
    ActionKind.SET_DEALER: say("{player} became the dealer."),
    ActionKind.ADJUST: say("The total of {player} was adjusted by {points:+}."),
    ActionKind.RENAME: say("{player} was renamed {new}."),
}


def action_of(call: Call, before: BoardState) -> Action:
    """A call that was made in this state, as the history shows it."""
    values = {**call.arguments, "round": before.round_number, "last": len(before.results)}
    if "score" in values:
        values["points"] = points_of(values["score"], before.rules)
    sentence = _SENTENCES[call.kind]
    shown = FrozenMap({name: values[name] for name, _ in PLACEHOLDER.findall(sentence.template)})
    return Action(call.kind, values.get("player"), sentence._replace(values=shown))
