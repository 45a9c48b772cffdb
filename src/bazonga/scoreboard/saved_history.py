"""The saved form of a board's history: an earlier state, and the calls that were made from it."""

from __future__ import annotations

import hashlib
import json

from bazonga._storage.document import Node, dump, parse
from bazonga._words.phrase import say
from bazonga.errors import Code, ParseError, RuleError, errors_at
from bazonga.rules.buys import largest_hand
from bazonga.rules.formats import BOARD
from bazonga.rules.house_rules import Rules
from bazonga.scoreboard import saved
from bazonga.scoreboard.actions import ACTIONS, ActionKind, Call, read_call, write_call
from bazonga.scoreboard.history import MAX_HISTORY, History
from bazonga.scoreboard.state import BoardState

_KEYS = ("start", "actions", "undone")
_LATEST = max(BOARD.versions)

# A stamp covers this many steps each way, so that it costs no more as the history grows.
_STAMPED_STEPS = 3
# The keys are sorted because a database may sort them in a saved board.
_CANONICAL = json.JSONEncoder(ensure_ascii=False, sort_keys=True)

# Loading makes each action again, and some actions go through every score on the board. This
# limit on their work keeps loading quick. It is far above what a real game needs.
MAX_WORK = 500_000


def json_of(history: History) -> str:
    """Write a board and its history as JSON. Raises ``BazongaError`` if it would not load."""
    return dump(_write_with_history(history, MAX_WORK), indent=2)


def history_in(text: str) -> History:
    """Read what ``json_of`` wrote."""
    return read_with_history(parse(text), MAX_WORK)


def pickled_form(history: History) -> Node:
    """Make the document that a pickle holds. No limit applies to it."""
    return Node(_write_with_history(history, None))


def stamp_of(history: History) -> str:
    """Hash the nearest steps and the state that they start from, which together give the board."""
    past, future = history.past_steps(_STAMPED_STEPS), history.future_steps(_STAMPED_STEPS)
    calls = [write_call(step.call, _LATEST) for step in past + future]
    return _digest([_outline(past[0].before if past else history.state), calls, history.undoable])


def _outline(state: BoardState) -> list[object]:
    """List all that a state holds, much more briefly than its saved form, with names as numbers."""
    number_of = {name: number for number, name in enumerate(state.seats.players)}
    rounds = [
        (
            [number_of[name] for name in (result.dealer, *result.points, *result.bazongas)],
            [*result.points.values(), *result.buys.values()],
        )
        for result in state.results
    ]
    in_play = state.buys, saved.write_entries(state), state.ended_early
    adjustments = [number_of[name] for name in state.adjusted], state.amounts
    return [repr(state.rules), state.occasion.to_dict(), state.seats, rounds, in_play, adjustments]


def _digest(data: object) -> str:
    """Hash plain data to a short text, which is the same in every process."""
    text = _CANONICAL.encode(data).encode(errors="surrogatepass")
    return hashlib.sha256(text).hexdigest()[:16]


def _write_with_history(history: History, limit: int | None) -> dict[str, object]:
    future = history.future_steps()
    if not (steps := history.past_steps() + future):
        return saved.write_board(history.state)
    _checked_work(sum(_work_of(step.call, step.before) for step in steps), limit)
    start = steps[0].before
    version = max(map(saved.version_for, [start, history.state]))
    version = max(version, *(step.call.version for step in steps))
    members = {
        "start": saved.write_state(start, version),
        "actions": [write_call(step.call, version) for step in steps],
        "undone": len(future),
    }
    return BOARD.write(version, saved.write_state(history.state, version) | {"history": members})


def read_with_history(node: Node, limit: int | None) -> History:
    """Read a board's document. Any history is replayed, and must lead to the board."""
    version, members = BOARD.read(node)
    if "history" not in members or members["history"].value is None:
        return History(saved.read_state(members, version))
    history = _read_history(members["history"], version, limit)
    # The replay has checked every round, so the board is read only if it is written differently.
    expected = saved.write_state(history.state, version)
    written = {key: members[key].value for key in expected}
    is_as_written = _CANONICAL.encode(expected) == _CANONICAL.encode(written)
    if not is_as_written and saved.read_state(members, version) != history.state:
        raise members["history"].fault(say("{place} does not lead to the board that is saved."))
    return history


def _read_history(node: Node, version: int, limit: int | None) -> History:
    members = node.record(*_KEYS)
    start = members["start"].record(*saved.state_keys(version))
    with errors_at(members["start"].path):
        history = History(saved.read_state(start, version))
    actions, undone = members["actions"].items(), members["undone"].natural()
    if len(actions) > MAX_HISTORY:
        problem = say("{place} must number {most} at most.", most=MAX_HISTORY)
        raise members["actions"].fault(problem, Code.TOO_LARGE)
    work = 0
    for action in actions:
        call, before = read_call(action, version), history
        work = _checked_work(work + _work_of(call, history.state), limit)
        try:
            history = history.after(call)
        except RuleError as error:
            raise error.at(action.path) from None
        if history is before:
            raise action.fault(say("{place} changes nothing, so it cannot be in the history."))
    with errors_at(members["undone"].path):
        for _ in range(undone):
            history, _ = history.undone()
    return history


def _work_of(call: Call, before: BoardState) -> int:
    """Estimate the time that a call takes, in units of going through one score."""
    # A step may copy the adjustments. That is free up to far more than 0.2.0 could save.
    work = max(0, len(before.amounts) - 11_000) // 4
    if not ACTIONS[call.kind].sweeps:
        return work
    scores = sum(len(result.points) for result in before.results)
    if call.kind in (ActionKind.REMOVE, ActionKind.SET_RULES):
        work += 3 * len(before.amounts)  # they make each adjustment anew
    if call.kind is ActionKind.SET_RULES:  # it checks each round again
        work += 2 * scores + 20 * len(before.results) + _work_of_rules(call.arguments["rules"])
    return work + scores


def _work_of_rules(rules: Rules) -> int:
    """Estimate the time that it takes to find which scores are possible under new rules."""
    return largest_hand(rules) * (max(rules.points.values()) // 2 + 15)


def _checked_work(work: int, limit: int | None) -> int:
    if limit is not None and work > limit:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The history is too long for so large a board: its changes to players, rules and "
            "whole rounds may go through {limit} scores at most.",
            limit=limit,
        )
    return work
