"""An action as a user sees it, and the base of the classes that carry actions out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum
from typing import ClassVar

from attrs import field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import Phrase
from bazonga.errors import translate
from bazonga.scoreboard.state import BoardState
from bazonga.types import ActionData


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


@frozen
class Change(ABC):
    """One kind of action: its arguments as fields, its effect and its sentence.

    A saved history holds the fields, and loading applies each change again. So the effect of a
    change, and the names of its fields, stay as they are once they are released. A new default or
    refusal goes into the method of ``Scoreboard``, which then records what it decided.
    """

    kind: ClassVar[ActionKind]
    #: Whether the effect visits each score of each round, which counts against a limit on loading.
    goes_through_every_score: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        CHANGES[cls.kind.value] = cls

    @abstractmethod
    def apply(self, state: BoardState) -> BoardState:
        """Return the next state, or raise ``RuleError`` to refuse."""

    @abstractmethod
    def sentence(self, before: BoardState) -> Phrase:
        """Say what happened, given the state in which the change was made."""

    def work(self, before: BoardState) -> int:
        """Estimate the time that the effect takes, in units of going through one score."""
        # Any change may copy the adjustments. That takes no time unless there are thousands.
        work = max(0, len(before.amounts) - 11_000) // 4
        if self.goes_through_every_score:
            work += sum(len(result.points) for result in before.results)
        return work

    def described(self, before: BoardState) -> Action:
        """Describe the change for ``Scoreboard.history``."""
        sentence = self.sentence(before)
        player = getattr(self, "player", None)
        return Action(self.kind, player, sentence._replace(values=FrozenMap(sentence.values)))


#: The class of each kind of action, by the name that a saved history gives it.
CHANGES: dict[str, type[Change]] = {}
