"""The calls that change a board. One table says how each is made, saved and put into words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import PLACEHOLDER, Phrase, say
from bazonga.cards.hand import Hand
from bazonga.errors import translate
from bazonga.rules.formats import BOARD
from bazonga.rules.house_rules import Rules
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.saved import read_occasion, read_score, write_score
from bazonga.scoreboard.state import BoardState, Occasion
from bazonga.types import ActionData

#: Reads one argument from its ``Node``. The reader of rules takes the format's version too.
Reader = Callable[..., object]


class ActionKind(str, Enum):
    """Which method of ``Scoreboard`` an action called. A member equals that method's name.

    Example:
        >>> ActionKind.RECORD_BUY == "record_buy"
        True
    """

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
    CLEAR_ENTRY = "clear_entry"
    REMOVE = "remove"
    SET_RULES = "set_rules"
    SET_OCCASION = "set_occasion"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"ActionKind.{self.name}"


@frozen
class Action:
    """One call that changed a board. Only a board makes them, for ``history``, undo and redo.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> board.record_buy("Ben")
        >>> action = board.history[-1]
        >>> action.kind, action.player, action.text()
        (ActionKind.RECORD_BUY, 'Ben', 'Ben bought in round 1.')
    """

    #: Which call it was.
    kind: ActionKind
    #: Whom it was about, by the name that they had then, or ``None`` for the whole table.
    player: str | None
    _sentence: Phrase = field(repr=False)

    def text(self, language: str = "en") -> str:
        """Say what happened.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            One sentence.

        Raises:
            RuleError: If there is no such language.
        """
        return translate(self._sentence, language)

    def to_dict(self, language: str = "en") -> ActionData:
        """Give the fields as plain data, with the sentence as ``text``.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            A dictionary that ``json.dumps`` accepts.

        Raises:
            RuleError: If there is no such language.
        """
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
    #: The sentence for a call whose ``bazonga`` is true.
    bazonga_sentence: Phrase | None = None
    #: Whether it goes through every score on the board, which counts against a limit on loading.
    sweeps: bool = False
    #: The first version of the saved format that has this action.
    since: int = 2
    #: Arguments that were added later, each with its first version. A call may leave them out.
    added: Mapping[str, int] = FrozenMap()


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
        bazonga_sentence=say("{player} was Bazonga in round {round}, and scored {points}."),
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
        sweeps=True,
    ),
    ActionKind.CORRECT_SCORE: Definition(
        rounds.correct_score,
        {"number": Node.integer, **_PLAYER, "score": read_score, "bazonga": _or_null(Node.flag)},
        say("The score of {player} in round {number} was corrected to {points}."),
        bazonga_sentence=say(
            "The score of {player} in round {number} was corrected to {points}, as Bazonga."
        ),
    ),
    ActionKind.UNDO_ROUND: Definition(
        rounds.undo_round,
        {"keep_scores": Node.flag},
        say("Round {last} was reopened."),
        added={"keep_scores": 3},
    ),
    ActionKind.END_EARLY: Definition(
        rounds.end_early, {}, say("The game was ended after round {last}.")
    ),
    ActionKind.JOIN: Definition(
        people.join,
        {**_PLAYER, "total": _or_null(Node.integer), "after": _or_null(Node.text)},
        say("{player} joined in round {round}."),
        sweeps=True,
    ),
    ActionKind.LEAVE: Definition(
        people.leave, _PLAYER, say("{player} left the table."), sweeps=True
    ),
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
        people.rename,
        {**_PLAYER, "new": Node.text},
        say("{player} was renamed {new}."),
        sweeps=True,
    ),
    ActionKind.CLEAR_ENTRY: Definition(
        rounds.clear_entry, _PLAYER, say("The score entered for {player} was cleared."), since=3
    ),
    ActionKind.REMOVE: Definition(
        people.remove, _PLAYER, say("{player} was removed from the game."), sweeps=True, since=3
    ),
    ActionKind.SET_RULES: Definition(
        rounds.set_rules,
        {"rules": BOARD.read_rules},
        say("The house rules were changed."),
        sweeps=True,
        since=3,
    ),
    ActionKind.SET_OCCASION: Definition(
        people.set_occasion,
        {"occasion": read_occasion},
        say("The title or the date of the game was changed."),
        since=3,
    ),
}
# The kinds of action that each version of the format has.
_KINDS = {
    version: [kind.value for kind, each in ACTIONS.items() if each.since <= version]
    for version in BOARD.versions
}


class Call(NamedTuple):
    """One kind of action with its arguments, which can be saved and made again."""

    kind: ActionKind
    arguments: Mapping[str, Any]

    @property
    def version(self) -> int:
        """The earliest version of the saved format that holds this call."""
        definition = ACTIONS[self.kind]
        version = definition.since
        for name in definition.added.keys() & self.arguments.keys():
            version = max(version, definition.added[name])
        if "rules" in self.arguments:
            version = BOARD.earliest(self.arguments["rules"], at_least=version)
        return version

    def applied_to(self, state: BoardState) -> BoardState:
        """Make this call, and return the next state. Raises ``RuleError`` if it is refused."""
        return ACTIONS[self.kind].function(state, **self.arguments)

    def action(self, before: BoardState) -> Action:
        """Describe this call for the history, given the state in which it was made."""
        values = {**self.arguments, "round": before.round_number, "last": len(before.results)}
        if "score" in values:
            values["points"] = points_of(values["score"], before.rules)
        definition = ACTIONS[self.kind]
        sentence = (values.get("bazonga") and definition.bazonga_sentence) or definition.sentence
        shown = {name: values[name] for name, _ in PLACEHOLDER.findall(sentence.template)}
        return Action(self.kind, values.get("player"), sentence._replace(values=FrozenMap(shown)))


def write_call(call: Call, version: int) -> dict[str, object]:
    """Write a call for a saved history."""
    written: dict[str, object] = {"kind": call.kind.value}
    for name in ACTIONS[call.kind].arguments:
        if name in call.arguments:
            written[name] = _plain(call.arguments[name], version)
    return written


def _plain(value: object, version: int) -> object:
    match value:
        case str() | int() | None:
            return value
        case dict():
            return {name: write_score(each) for name, each in value.items()}
        case tuple():
            return list(value)
        case Hand():
            return write_score(value)
        case Rules():
            return BOARD.write_rules(value, version)
        case Occasion():
            return value.to_dict()
    raise NotImplementedError(f"There is no way to save a {type(value).__name__}.")


def read_call(node: Node, version: int) -> Call:
    """Read what ``write_call`` wrote."""
    members, kinds = node.members(), _KINDS[version]
    kind = ActionKind((members.get("kind") or Node(None, f"{node.path}.kind")).one_of(kinds))
    readers = dict(ACTIONS[kind].arguments)
    for name, since in ACTIONS[kind].added.items():
        if since > version or name not in members:
            del readers[name]
    if members.keys() != {"kind", *readers}:
        node.record("kind", *readers)  # which says what is missing or unknown
    arguments = {
        name: read(members[name], version) if name == "rules" else read(members[name])
        for name, read in readers.items()
    }
    return Call(kind, arguments)
