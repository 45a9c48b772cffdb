"""The saved form of a board's history: an earlier state, and the calls that were made from it."""

from __future__ import annotations

from bazonga._storage.document import Node, dump, parse
from bazonga._words.phrase import say
from bazonga.errors import blamed, unreadable
from bazonga.scoreboard import saved
from bazonga.scoreboard.actions import ActionKind, Call, read_call, write_call
from bazonga.scoreboard.history import MAX_HISTORY, History
from bazonga.scoreboard.state import BoardState
from bazonga.verdict import Code

# The keys in format 2, which are fixed once it is released.
_KEYS = ("start", "actions", "undone")

# Loading makes each action again, and these go through every score on the board. The limit on
# that work is never reached by a board of up to 1,000 scores.
_SWEEPING = {ActionKind.RENAME, ActionKind.JOIN, ActionKind.LEAVE, ActionKind.CORRECT_ROUND}
MAX_WORK = 500_000


def _work_after(work: int, call: Call, before: BoardState, limit: int | None) -> int:
    if call.kind in _SWEEPING:
        work += sum(len(result.points) for result in before.results)
    if limit is not None and work > limit:
        raise unreadable(
            Code.TOO_LARGE,
            "The history is too long for so large a board: its renames, joins, leaves and "
            "corrected rounds may go through {limit} scores at most.",
            limit=limit,
        )
    return work


def json_of(history: History) -> str:
    """A board and its history as JSON. Raises ``BazongaError`` if that would not load again."""
    return dump(_write_with_history(history, MAX_WORK), indent=2)


def history_in(text: str) -> History:
    """The board and the history that ``json_of`` wrote."""
    return read_with_history(parse(text), MAX_WORK)


def pickled_form(history: History) -> Node:
    """What a pickle holds of a board, to which no limit applies."""
    return Node(_write_with_history(history, None))


def _write_with_history(history: History, limit: int | None) -> dict[str, object]:
    """A board's document, with all that can be undone and redone."""
    future = history.future_steps()
    if not (steps := history.past_steps() + future):
        return saved.write_board(history.state)
    work = 0
    for step in steps:
        work = _work_after(work, step.call, step.before, limit)
    members = {
        "start": saved.write_state(steps[0].before, 2),
        "actions": [write_call(step.call) for step in steps],
        "undone": len(future),
    }
    return saved.write_board(history.state, members)


def read_with_history(node: Node, limit: int | None) -> History:
    """The board in a document. Any history is made again, and must lead to that board."""
    members = node.document(saved.FORMAT, saved.KEYS)
    state = saved.read_state(members, members["version"].integer())
    if "history" not in members or members["history"].value is None:
        return History(state)
    history = _read_history(members["history"], limit)
    if history.state != state:
        raise members["history"].fault(say("{place} does not lead to the board that is saved."))
    return history


def _read_history(node: Node, limit: int | None) -> History:
    members = node.record(*_KEYS)
    start = members["start"].record(*saved.STATE_KEYS)
    with blamed(members["start"].path):
        history = History(saved.read_state(start, 2))
    actions, undone = members["actions"].items(), members["undone"].natural()
    if len(actions) > MAX_HISTORY:
        problem = say("{place} must number {most} at most.", most=MAX_HISTORY)
        raise members["actions"].fault(problem, Code.TOO_LARGE)
    work = 0
    for action in actions:
        call, before = read_call(action), history
        work = _work_after(work, call, history.state, limit)
        with blamed(action.path):
            history = history.after(call)
        if history is before:
            raise action.fault(say("{place} changes nothing, so it is no action."))
    with blamed(members["undone"].path):
        for _ in range(undone):
            history, _ = history.undone()
    return history
