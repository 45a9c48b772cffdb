"""A board's present, with what can be undone and redone.

The steps are linked lists of frozen states, so that neither an action nor a copy costs more as
the history grows.
"""

from __future__ import annotations

from typing import NamedTuple

from bazonga.errors import Code, RuleError
from bazonga.scoreboard.actions import Action, Call
from bazonga.scoreboard.state import BoardState

MAX_HISTORY = 500


class HistoryStep(NamedTuple):
    """A call, the states before and after it, and the next step further from the present."""

    call: Call
    before: BoardState
    after: BoardState
    further: HistoryStep | None

    @property
    def action(self) -> Action:
        """The step as a user sees it."""
        return self.call.action(self.before)


class History(NamedTuple):
    """The present state, and the steps behind it and ahead of it."""

    state: BoardState
    past: HistoryStep | None = None
    future: HistoryStep | None = None
    undoable: int = 0  # how many steps of the past may be undone
    expired: int = 0  # how many older steps are still linked behind those, waiting to be dropped

    def after(self, call: Call) -> History:
        """Make a call. A call that changes nothing adds no step."""
        state = call.applied_to(self.state)
        if state == self.state:
            return self
        step = HistoryStep(call, self.state, state, self.past)
        if self.undoable < MAX_HISTORY:
            return History(state, step, None, self.undoable + 1, self.expired)
        if self.expired < MAX_HISTORY:
            return History(state, step, None, MAX_HISTORY, self.expired + 1)
        # Dropping old steps means linking the others anew, so it is done for many at a time.
        past = None
        for kept in _first(step, MAX_HISTORY)[::-1]:
            past = kept._replace(further=past)
        return History(state, past, None, MAX_HISTORY)

    def undone(self) -> tuple[History, Action]:
        """Go one step back, and return the new history and the action undone."""
        if not (self.undoable and (step := self.past)):
            raise RuleError.of(Code.NOTHING_TO_UNDO, "There is nothing to undo.")
        future = step._replace(further=self.future)
        back = History(step.before, step.further, future, self.undoable - 1, self.expired)
        return back, step.action

    def redone(self) -> tuple[History, Action]:
        """Go one step forward, and return the new history and the action redone."""
        if not (step := self.future):
            raise RuleError.of(Code.NOTHING_TO_REDO, "There is nothing to redo.")
        past = step._replace(further=self.past)
        return History(step.after, past, step.further, self.undoable + 1, self.expired), step.action

    def past_steps(self, most: int = MAX_HISTORY) -> list[HistoryStep]:
        """List the latest steps that can be undone, the oldest first."""
        return _first(self.past, min(most, self.undoable))[::-1]

    def future_steps(self, most: int = MAX_HISTORY) -> list[HistoryStep]:
        """List the steps that can be redone, the next first."""
        return _first(self.future, most)


def _first(step: HistoryStep | None, count: int) -> list[HistoryStep]:
    steps: list[HistoryStep] = []
    while step and len(steps) < count:
        steps.append(step)
        step = step.further
    return steps
