"""Each call that changes a board, as a value that can be saved and made again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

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


class Call(NamedTuple):
    """A change that is asked for. The arguments are those of its function, but for the state."""

    kind: ActionKind
    arguments: Mapping[str, Any]


def state_after(call: Call, state: BoardState) -> BoardState:
    """What a call makes of a state. Raises ``RuleError`` if it is refused."""
    return _change(call.kind)(state, **call.arguments)


@cache
def _change(kind: ActionKind) -> Callable[..., BoardState]:
    """The function of the same name, in ``rounds`` or ``people``."""
    from bazonga.scoreboard import people, rounds  # loaded on first use

    change: Callable[..., BoardState] = (vars(rounds) | vars(people))[kind.value]
    return change
