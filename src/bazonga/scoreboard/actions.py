"""The calls that change a board. One table says how each is made, saved and put into words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import PLACEHOLDER, Phrase, say
from bazonga.hand import Hand
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.saved import read_score, write_score
from bazonga.scoreboard.state import BoardState

Reader = Callable[[Node], object]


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


class Definition(NamedTuple):
    """All that the history needs to know about one kind of action."""

    #: Takes a state and the arguments, and returns the next state or raises ``RuleError``.
    function: Callable[..., BoardState]
    #: The name of each argument, and how to read it from a saved history.
    arguments: Mapping[str, Reader]
    #: What happened. It can name the arguments, the ``round`` in play and the ``last`` finished.
    sentence: Phrase


def _or_null(read: Reader) -> Reader:
    return lambda node: node.optional(read)


def _read_names(node: Node) -> tuple[str, ...]:
    return tuple(node.texts())


def _read_scores(node: Node) -> dict[str, int | Hand]:
    return {name: read_score(score) for name, score in node.members().items()}


_PLAYER: dict[str, Reader] = {"player": Node.text}
_ROUND: dict[str, Reader] = {"scores": _read_scores, "bazongas": _read_names, "blocked": Node.flag}

ACTIONS = {
    ActionKind.RECORD_BUY: Definition(
        rounds.record_buy, _PLAYER, say("{player} bought in round {round}.")
    ),
    ActionKind.UNDO_BUY: Definition(
        rounds.undo_buy, _PLAYER, say("A buy by {player} was taken back.")
    ),
    ActionKind.ENTER: Definition(
        rounds.enter,
        {**_PLAYER, "score": read_score, "bazonga": Node.flag},
        say("{player} scored {points} in round {round}."),
    ),
    ActionKind.FINISH_ROUND: Definition(
        rounds.finish_round, {"blocked": Node.flag}, say("Round {round} was finished.")
    ),
    ActionKind.RECORD_ROUND: Definition(
        rounds.record_round, _ROUND, say("Round {round} was finished.")
    ),
    ActionKind.CORRECT_ROUND: Definition(
        rounds.correct_round,
        {"number": Node.integer, **_ROUND, "buys": _or_null(Node.integers)},
        say("Round {number} was corrected."),
    ),
    ActionKind.CORRECT_SCORE: Definition(
        rounds.correct_score,
        {"number": Node.integer, **_PLAYER, "score": read_score, "bazonga": _or_null(Node.flag)},
        say("The score of {player} in round {number} was corrected to {points}."),
    ),
    ActionKind.UNDO_ROUND: Definition(rounds.undo_round, {}, say("Round {last} was reopened.")),
    ActionKind.END_EARLY: Definition(
        rounds.end_early, {}, say("The game was ended after round {last}.")
    ),
    ActionKind.JOIN: Definition(
        people.join,
        {**_PLAYER, "total": _or_null(Node.integer), "after": _or_null(Node.text)},
        say("{player} joined in round {round}."),
    ),
    ActionKind.LEAVE: Definition(people.leave, _PLAYER, say("{player} left the table.")),
    ActionKind.RESEAT: Definition(
        people.reseat, {"players": _read_names}, say("The order of the seats became {players}.")
    ),
    ActionKind.SET_DEALER: Definition(
        people.set_dealer, _PLAYER, say("{player} became the dealer.")
    ),
    ActionKind.ADJUST: Definition(
        people.adjust,
        {**_PLAYER, "points": Node.integer, "reason": Node.text},
        say("The total of {player} was adjusted by {points:+}."),
    ),
    ActionKind.RENAME: Definition(
        people.rename, {**_PLAYER, "new": Node.text}, say("{player} was renamed {new}.")
    ),
}
_KINDS = {kind.value: kind for kind in ACTIONS}


class Call(NamedTuple):
    """One kind of action with its arguments, which can be saved and made again."""

    kind: ActionKind
    arguments: Mapping[str, Any]

    def applied_to(self, state: BoardState) -> BoardState:
        """The state after this call. Raises ``RuleError`` if the call is refused."""
        return ACTIONS[self.kind].function(state, **self.arguments)

    def action(self, before: BoardState) -> Action:
        """This call as the history shows it, given the state in which it was made."""
        values = {**self.arguments, "round": before.round_number, "last": len(before.results)}
        if "score" in values:
            values["points"] = points_of(values["score"], before.rules)
        sentence = ACTIONS[self.kind].sentence
        shown = {name: values[name] for name, _ in PLACEHOLDER.findall(sentence.template)}
        return Action(self.kind, values.get("player"), sentence._replace(values=FrozenMap(shown)))


def write_call(call: Call) -> dict[str, object]:
    """A call as it stands in a saved history."""
    names = ACTIONS[call.kind].arguments
    return {"kind": call.kind.value} | {name: _plain(call.arguments[name]) for name in names}


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {name: write_score(each) for name, each in value.items()}
    if isinstance(value, Hand):
        return write_score(value)
    return list(value) if isinstance(value, tuple) else value


def read_call(node: Node) -> Call:
    """The call that ``write_call`` wrote."""
    kind = _KINDS[node.members().get("kind", Node(None, f"{node.path}.kind")).one_of(list(_KINDS))]
    readers = ACTIONS[kind].arguments
    members = node.record("kind", *readers)
    return Call(kind, {name: read(members[name]) for name, read in readers.items()})
