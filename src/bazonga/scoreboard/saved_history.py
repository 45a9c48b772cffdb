"""The saved form of a board's history: an earlier state, and the changes that were made from it."""

from __future__ import annotations

import hashlib
import json

from bazonga._storage.document import Node
from bazonga._words.phrase import say
from bazonga.errors import Code, ParseError, errors_at
from bazonga.scoreboard.actions.saved import read_change, write_change
from bazonga.scoreboard.history import MAX_HISTORY, History
from bazonga.scoreboard.saved import BOARD, STATE_KEYS, read_state, write_board, write_state

# Loading makes each change again, and some go through every score on the board. This limit on
# their work keeps loading quick. It is far above what a real game needs.
MAX_WORK = 500_000

# A stamp covers this many steps each way, so that it costs no more as the history grows.
_STAMPED_STEPS = 3
# The keys are sorted because a database may sort them in a saved board.
_CANONICAL = json.JSONEncoder(ensure_ascii=False, sort_keys=True)


def stamp_of(history: History) -> str:
    """Hash the nearest steps and the saved state that they start from, which give the board."""
    past = history.past[-_STAMPED_STEPS:]
    future = history.future[:_STAMPED_STEPS]
    start = past[0].before if past else history.state
    changes = [write_change(step.change) for step in past + future]
    saved = write_state(start)
    rounds = saved.pop("rounds")  # one at a time, since each repeats every name
    digest = hashlib.sha256()
    for part in (saved, *rounds, changes, len(history.past)):
        digest.update(_CANONICAL.encode(part).encode(errors="surrogatepass"))
    return digest.hexdigest()[:16]


def work_of(history: History) -> int:
    """Estimate the time that loading a history takes, in units of going through one score."""
    return sum(step.change.work(step.before) for step in history.past + history.future)


def write_with_history(history: History, limit: int | None = MAX_WORK) -> dict[str, object]:
    """Make a board's document. Raises ``BazongaError`` if loading it would pass the limit."""
    steps = history.past + history.future
    if not steps:
        return write_board(history.state)
    _check_work(work_of(history), limit)
    members = {
        "start": write_state(steps[0].before),
        "actions": [write_change(step.change) for step in steps],
        "undone": len(history.future),
    }
    return BOARD.write(write_state(history.state) | {"history": members})


def read_with_history(node: Node, limit: int | None = MAX_WORK) -> History:
    """Read a board's document. Any history is replayed, and must lead to the board."""
    members = BOARD.read(node)
    if members["history"].value is None:
        return History(read_state(members))
    history = _replayed(members["history"], limit)
    # The replay has checked every round, so the board is read only if it is written differently.
    expected = _CANONICAL.encode(write_state(history.state))
    written = _CANONICAL.encode({key: members[key].value for key in STATE_KEYS})
    if written != expected and read_state(members) != history.state:
        raise members["history"].fault(say("{place} does not lead to the board that is saved."))
    return history


def _replayed(node: Node, limit: int | None) -> History:
    members = node.record("start", "actions", "undone")
    start = members["start"].record(*STATE_KEYS)
    with errors_at(members["start"].path):
        history = History(read_state(start))
    actions = members["actions"].items()
    if len(actions) > MAX_HISTORY:
        problem = say("{place} must number {most} at most.", most=MAX_HISTORY)
        raise members["actions"].fault(problem, Code.TOO_LARGE)

    work = 0
    for number, action in enumerate(actions, 1):
        change = read_change(action)
        work += change.work(history.state)
        _check_work(work, limit)
        with errors_at(action.path):
            history = history.after(change)
        if len(history.past) < number:
            raise action.fault(say("{place} changes nothing, so it cannot be in the history."))

    undone = members["undone"].natural()
    with errors_at(members["undone"].path):
        for _ in range(undone):
            history = history.undone()
    return history


def _check_work(work: int, limit: int | None) -> None:
    if limit is not None and work > limit:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The history is too long for so large a board: its changes to players, rules and "
            "whole rounds may go through {limit} scores at most. Save it with history=False.",
            limit=limit,
        )
