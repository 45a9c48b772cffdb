"""The changes to a board's rounds. Each gives the new state, or raises ``RuleError``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga.buys import checked_buys_left, used_buys
from bazonga.errors import enforce, refusal
from bazonga.hand import Hand
from bazonga.scoreboard.results import (
    Entry,
    RoundResult,
    checked_result,
    clashing_violations,
    extras_of,
)
from bazonga.scoreboard.state import BoardState, Seats
from bazonga.scorers import score_violations
from bazonga.verdict import Code, fault

NO_ENTRIES: Mapping[str, Entry] = FrozenMap()


def record_buy(state: BoardState, player: str) -> BoardState:
    """Count a buy in the round in play."""
    state.seats.check_seated(player)
    state.check_not_over()
    return with_buys_made(state, {player: 1})


def undo_buy(state: BoardState, player: str) -> BoardState:
    """Take back a buy of the round in play."""
    state.seats.check_seated(player)
    if not state.buys[player]:
        raise refusal(
            Code.NOTHING_TO_UNDO,
            "{player} has no buy to undo in this round.",
            player=player,
            round=state.round_number,
        )
    return with_buys_made(state, {player: -1})


def with_buys_made(state: BoardState, counts: Mapping[str, int]) -> BoardState:
    """Count so many more buys in the round in play for each of some players."""
    state.seats.check_seated(*counts)
    if not any(counts.values()):
        return state
    buys, left, rules = dict(state.buys), dict(state.buys_left), state.rules
    for name, count in counts.items():
        buys[name] += count
        # Fewer than none in this round is a fault of its own, whatever was bought before.
        used = buys[name] if buys[name] < 0 else used_buys(left[name], rules) + count
        left[name] = checked_buys_left(name, used, rules, state.round_number)
    return state._replace(buys=FrozenMap(buys), buys_left=FrozenMap(left))


def enter(state: BoardState, player: str, score: int | Hand, bazonga: bool) -> BoardState:
    """Note one player's score, if it fits the rules and the others entered."""
    return with_entries(state, {player: Entry(score, bazonga)})


def with_entries(state: BoardState, entries: Mapping[str, Entry]) -> BoardState:
    """Note some scores, in place of any that those players had."""
    rules, number, every = state.rules, state.round_number, {**state.entries, **entries}
    for name, (score, bazonga) in entries.items():
        state.seats.check_seated(name)
        state.check_not_over()
        enforce(score_violations(name, score, bazonga, rules), round=number)
    scores = {name: entry.score for name, entry in every.items()}
    latest = next(reversed(list(entries)), None)
    enforce(clashing_violations(scores, False, rules), player=latest, round=number)
    return state._replace(entries=FrozenMap(every))


def finish_round(state: BoardState, blocked: bool) -> BoardState:
    """Finish the round in play with the scores entered."""
    entries = state.entries.items()
    bazongas = [name for name, entry in entries if entry.bazonga]
    return record_round(state, {name: entry.score for name, entry in entries}, bazongas, blocked)


def record_round(
    state: BoardState, scores: Mapping[str, int | Hand], bazongas: Sequence[str], blocked: bool
) -> BoardState:
    """Finish the round in play with these scores."""
    state.check_not_over()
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


def correct_round(
    state: BoardState,
    number: int,
    scores: Mapping[str, int | Hand],
    bazongas: Sequence[str],
    blocked: bool,
    buys: Mapping[str, int] | None,
) -> BoardState:
    """Record a finished round anew, with its own seats and dealer."""
    old = _recorded(state, number, [*scores, *bazongas, *(buys or ())])
    seats = Seats(tuple(old.points), old.dealer)
    for name, count in (buys or {}).items():
        seats.check_seated(name)
        checked_buys_left(name, count, state.rules, number)
    results = list(state.results)
    results[number - 1] = checked_result(
        number,
        seats.seated,
        seats.dealer,
        state.rules,
        scores=scores,
        bazongas=bazongas,
        blocked=blocked,
        buys=old.buys if buys is None else buys,
        buys_left=state.buys_left,
    )
    state = state._replace(results=tuple(results))
    return state if buys is None else _recounted(state)


def correct_score(
    state: BoardState, number: int, player: str, score: int | Hand, bazonga: bool | None
) -> BoardState:
    """Change one score of a finished round, and its mark unless ``bazonga`` is ``None``."""
    old = _recorded(state, number, [player])
    bazongas = [name for name in old.bazongas if name != player or bazonga is None]
    bazongas += [player] if bazonga else []
    return correct_round(state, number, {**old.points, player: score}, bazongas, old.blocked, None)


def _recorded(state: BoardState, number: int, names: Iterable[str]) -> RoundResult:
    """A finished round, which none of these players may have missed."""
    if not 1 <= number <= len(state.results):
        raise refusal(Code.NO_SUCH_ROUND, "Round {round} has not been recorded.", round=number)
    result = state.results[number - 1]
    enforce(
        fault(
            Code.UNKNOWN_PLAYER, "{player} did not play round {round}.", player=name, round=number
        )
        for name in dict.fromkeys(names)
        if name not in result.points and name in state.buys
    )
    return result


def _recounted(state: BoardState) -> BoardState:
    """The state with the buys left, and what they earn in the last round, worked out anew."""
    state = state.with_buys(state.buys)
    if not (state.results and state.rules.unused_buy_bonus):
        return state
    *earlier, last = state.results
    extras = extras_of(last.number, last.went_out, last.buys, state.buys_left, state.rules)
    return state._replace(results=(*earlier, evolve(last, extras=extras)))


def undo_round(state: BoardState) -> BoardState:
    """Reopen the last round, with its buys and any made since."""
    if not state.results:
        raise refusal(Code.NOTHING_TO_UNDO, "No round has been recorded, so none can be undone.")
    last = state.results[-1]
    if tuple(last.points) != state.seats.seated or _has_had_a_guest(state):
        raise refusal(
            Code.SEATS_CHANGED,
            "Round {round} cannot be reopened, because someone has since joined, left or moved. "
            "Go back with undo, or change its scores with correct_round.",
            round=last.number,
        )
    return state._replace(
        seats=state.seats._replace(dealer=last.dealer),
        results=state.results[:-1],
        buys=FrozenMap({name: n + last.buys.get(name, 0) for name, n in state.buys.items()}),
        entries=NO_ENTRIES,
        ended_early=False,
    )


def _has_had_a_guest(state: BoardState) -> bool:
    """Whether someone has joined and left since the last round. Their start is the only trace."""
    started = {each.player for each in state.adjustments if each.round > len(state.results)}
    return bool(started.difference(*(result.points for result in state.results)))


def end_early(state: BoardState) -> BoardState:
    """End the game, without the round in play."""
    state.check_not_over()
    if not state.results:
        raise refusal(Code.NO_ROUND_FINISHED, "A game cannot end before a round is finished.")
    return state.with_buys({})._replace(entries=NO_ENTRIES, ended_early=True)
