"""Each call that changes a board, as a value that can be shown, saved and made again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import PLACEHOLDER, Phrase, say
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.entries import points_of
from bazonga.scoreboard.state import BoardState


class ActionKind(str, Enum):
    """Which method of ``Scoreboard`` was called. A member equals that method's name."""

    RECORD_BUY = "record_buy"
    UNDO_BUY = "undo_buy"
    ENTER = "enter"
    FINISH_ROUND = "finish_round"
    RECORD_ROUND = "record_round"
    CORRECT_ROUND = "correct_round"
    CORRECT_SCORE = "correct_score"
    UNDO_ROUND = "undo_round"
    END_EARLY = "end_early"
    JOIN = "join"
    LEAVE = "leave"
    RESEAT = "reseat"
    SET_DEALER = "set_dealer"
    ADJUST = "adjust"
    RENAME = "rename"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"ActionKind.{self.name}"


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


class Call(NamedTuple):
    """A change that is asked for. The arguments are those of its function, but for the state."""

    kind: ActionKind
    arguments: Mapping[str, Any]


_FINISHED = say("Round {round} was finished.")
_CHANGES: dict[ActionKind, tuple[Callable[..., BoardState], Phrase]] = {
    ActionKind.RECORD_BUY: (rounds.record_buy, say("{player} bought in round {round}.")),
    ActionKind.UNDO_BUY: (rounds.undo_buy, say("A buy by {player} was taken back.")),
    ActionKind.ENTER: (rounds.enter, say("{player} scored {points} in round {round}.")),
    ActionKind.FINISH_ROUND: (rounds.finish_round, _FINISHED),
    ActionKind.RECORD_ROUND: (rounds.record_round, _FINISHED),
    ActionKind.CORRECT_ROUND: (rounds.correct_round, say("Round {number} was corrected.")),
    ActionKind.CORRECT_SCORE: (
        rounds.correct_score,
        say("The score of {player} in round {number} was corrected to {points}."),
    ),
    ActionKind.UNDO_ROUND: (rounds.undo_round, say("Round {last} was reopened.")),
    ActionKind.END_EARLY: (rounds.end_early, say("The game was ended after round {last}.")),
    ActionKind.JOIN: (people.join, say("{player} joined in round {round}.")),
    ActionKind.LEAVE: (people.leave, say("{player} left the table.")),
    ActionKind.RESEAT: (people.reseat, say("The order of the seats became {players}.")),
    ActionKind.SET_DEALER: (people.set_dealer, say("{player} became the dealer.")),
    ActionKind.ADJUST: (people.adjust, say("The total of {player} was adjusted by {points:+}.")),
    ActionKind.RENAME: (people.rename, say("{player} was renamed {new}.")),
}


def state_after(call: Call, state: BoardState) -> BoardState:
    """What a call makes of a state. Raises ``RuleError`` if it is refused."""
    change, _ = _CHANGES[call.kind]
    return change(state, **call.arguments)


def action_of(call: Call, before: BoardState) -> Action:
    """A call that was made in this state, as the history shows it."""
    values = {**call.arguments, "round": before.round_number, "last": len(before.results)}
    if "score" in values:
        values["points"] = points_of(values["score"], before.rules)
    _, sentence = _CHANGES[call.kind]
    shown = FrozenMap({name: values[name] for name, _ in PLACEHOLDER.findall(sentence.template)})
    return Action(call.kind, values.get("player"), sentence._replace(values=shown))
