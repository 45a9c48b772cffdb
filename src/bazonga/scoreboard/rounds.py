"""The steps of a round that the actions, the referee and the readers of files all take.

Each returns the new state, or raises ``RuleError``.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from bazonga._frozen_map import FrozenMap
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError, Violation
from bazonga.rules.buys import checked_buys_left, used_buys
from bazonga.rules.scorers import score_violations
from bazonga.scoreboard.results import (
    Entry,
    RoundResult,
    checked_result,
    clashing_violations,
)
from bazonga.scoreboard.state import BoardState

NO_ENTRIES: Mapping[str, Entry] = FrozenMap()


def record_buy(state: BoardState, player: str) -> BoardState:
    """Count a buy in the round in play."""
    state.seats.check_seated(player)
    state.check_not_over()
    return with_buys_made(state, {player: 1})


def with_buys_made(state: BoardState, counts: Mapping[str, int]) -> BoardState:
    """Add to some players' buys in the round in play."""
    state.seats.check_seated(*counts)
    if not any(counts.values()):
        return state
    buys = dict(state.buys)
    left = dict(state.buys_left)
    rules = state.rules
    for name, count in counts.items():
        buys[name] += count
        # A negative count for this round is refused, even if earlier buys would make up for it.
        used = buys[name] if buys[name] < 0 else used_buys(left[name], rules) + count
        left[name] = checked_buys_left(name, used, rules, state.round_number)
    return state._replace(buys=FrozenMap(buys), buys_left=FrozenMap(left))


def with_entries(state: BoardState, entries: Mapping[str, Entry]) -> BoardState:
    """Enter some scores, in place of any that those players had."""
    rules = state.rules
    number = state.round_number
    every = {**state.entries, **entries}
    for name, (score, bazonga) in entries.items():
        state.seats.check_seated(name)
        state.check_not_over()
        RuleError.raise_if_any(score_violations(name, score, bazonga, rules), round=number)
    scores = {name: entry.score for name, entry in every.items()}
    latest = next(reversed(list(entries)), None)
    RuleError.raise_if_any(clashing_violations(scores, False, rules), player=latest, round=number)
    return state._replace(entries=FrozenMap(every))


def without_entry(state: BoardState, player: str) -> BoardState:
    """Drop a player's entry, if they have one."""
    entries = {name: entry for name, entry in state.entries.items() if name != player}
    return state._replace(entries=FrozenMap(entries))


def record_round(
    state: BoardState, scores: Mapping[str, int | Hand], bazongas: Sequence[str], blocked: bool
) -> BoardState:
    """Finish the round in play with these scores."""
    state.check_not_over()
    state.seats.check_seated(*(name for name in state.seats.left if name in scores))
    result = checked_result(
        len(state.results) + 1,
        state.seats.seated,
        state.seats.dealer,
        state.rules,
        scores=scores,
        bazongas=bazongas,
        blocked=blocked,
        buys=state.buys,
        buys_left=state.buys_left,
    )
    return state._replace(
        seats=state.seats.with_next_dealer(),
        results=(*state.results, result),
        buys=FrozenMap(dict.fromkeys(state.buys, 0)),
        entries=NO_ENTRIES,
    )


def finished_round(state: BoardState, number: int, names: Iterable[str] = ()) -> RoundResult:
    """Get a finished round, and check that these players played it."""
    if not 1 <= number <= len(state.results):
        raise RuleError.of(Code.NO_SUCH_ROUND, "Round {round} has not been recorded.", round=number)
    result = state.results[number - 1]
    RuleError.raise_if_any(
        Violation.of(
            Code.UNKNOWN_PLAYER, "{player} did not play round {round}.", player=name, round=number
        )
        for name in dict.fromkeys(names)
        if name not in result.points and name in state.buys
    )
    return result


def end_early(state: BoardState) -> BoardState:
    """End the game, without the round in play."""
    state.check_not_over()
    if not state.results:
        raise RuleError.of(Code.NO_ROUND_FINISHED, "A game cannot end before a round is finished.")
    return state.with_buys({})._replace(entries=NO_ENTRIES, ended_early=True)
