"""A board's present, with what can be undone and redone."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from bazonga.errors import Code, RuleError
from bazonga.scoreboard.actions.action import Action, Change
from bazonga.scoreboard.people import highest_total
from bazonga.scoreboard.state import BoardState

MAX_HISTORY = 500


class Step(NamedTuple):
    """A change, and the states before and after it."""

    change: Change
    before: BoardState
    after: BoardState

    @property
    def action(self) -> Action:
        """The step as a user sees it."""
        return self.change.described(self.before)


class History(NamedTuple):
    """The present state, and the steps behind it and ahead of it, each in the order made."""

    state: BoardState
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()

    def after(self, change: Change) -> History:
        """Make a change. One that leaves the state as it is adds no step."""
        state = change.apply(self.state)
        if state == self.state:
            return self
        past = (*self.past, Step(change, self.state, state))
        return History(state, past[-MAX_HISTORY:])

    def undone(self) -> History:
        """Go one step back."""
        if not self.past:
            raise RuleError.of(Code.NOTHING_TO_UNDO, "There is nothing to undo.")
        step = self.past[-1]
        return History(step.before, self.past[:-1], (step, *self.future))

    def redone(self) -> History:
        """Go one step forward."""
        if not self.future:
            raise RuleError.of(Code.NOTHING_TO_REDO, "There is nothing to redo.")
        step = self.future[0]
        return History(step.after, (*self.past, step), self.future[1:])


def starting_total(history: History, totals: Mapping[str, int], player: str) -> int:
    """Find the total on which someone joins, unless the score keeper gives another."""
    seats = history.state.seats
    if player in seats.left and not _has_missed_a_round(history, player):
        return totals[player]
    return highest_total(totals, seats, player)


def _has_missed_a_round(history: History, player: str) -> bool:
    """Whether a round was finished since this player left."""
    results = history.state.results
    if not results or player in results[-1].points:
        return False
    # They may have joined and left during the round in play, which only its steps show.
    in_play = takewhile(lambda step: len(step.before.results) == len(results), history.past[::-1])
    return not any(player in step.before.seats.seated for step in in_play)
