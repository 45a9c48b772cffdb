"""The changes to a board's rounds and rules. Each returns the new state, or raises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import say
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError, Violation, errors_at
from bazonga.rules.buys import checked_buys_left, used_buys
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import count_violations
from bazonga.rules.scorers import score_violations
from bazonga.scoreboard.results import (
    Entry,
    RoundResult,
    checked_result,
    clashing_violations,
    extras_of,
)
from bazonga.scoreboard.state import BoardState, Seats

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
        raise RuleError.of(
            Code.NOTHING_TO_UNDO,
            "{player} has no buy to undo in this round.",
            player=player,
            round=state.round_number,
        )
    return with_buys_made(state, {player: -1})


def with_buys_made(state: BoardState, counts: Mapping[str, int]) -> BoardState:
    """Add to some players' buys in the round in play."""
    state.seats.check_seated(*counts)
    if not any(counts.values()):
        return state
    buys, left, rules = dict(state.buys), dict(state.buys_left), state.rules
    for name, count in counts.items():
        buys[name] += count
        # A negative count for this round is refused, even if earlier buys would make up for it.
        used = buys[name] if buys[name] < 0 else used_buys(left[name], rules) + count
        left[name] = checked_buys_left(name, used, rules, state.round_number)
    return state._replace(buys=FrozenMap(buys), buys_left=FrozenMap(left))


def enter(state: BoardState, player: str, score: int | Hand, bazonga: bool) -> BoardState:
    """Enter one player's score, if it fits the rules and the others entered."""
    return with_entries(state, {player: Entry(score, bazonga)})


def with_entries(state: BoardState, entries: Mapping[str, Entry]) -> BoardState:
    """Enter some scores, in place of any that those players had."""
    rules, number, every = state.rules, state.round_number, {**state.entries, **entries}
    for name, (score, bazonga) in entries.items():
        state.seats.check_seated(name)
        state.check_not_over()
        RuleError.raise_if_any(score_violations(name, score, bazonga, rules), round=number)
    scores = {name: entry.score for name, entry in every.items()}
    latest = next(reversed(list(entries)), None)
    RuleError.raise_if_any(clashing_violations(scores, False, rules), player=latest, round=number)
    return state._replace(entries=FrozenMap(every))


def clear_entry(state: BoardState, player: str) -> BoardState:
    """Drop a player's entry, if they have one."""
    state.seats.check_known([player])
    entries = {name: entry for name, entry in state.entries.items() if name != player}
    return state._replace(entries=FrozenMap(entries))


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
    """Replace the scores of a finished round. It keeps its seats and its dealer."""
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


def _recounted(state: BoardState) -> BoardState:
    """Count the buys left again, and the bonus that they earn in the last round."""
    state = state.with_buys(state.buys)
    if not (state.results and state.rules.unused_buy_bonus):
        return state
    *earlier, last = state.results
    extras = extras_of(last.number, last.went_out, last.buys, state.buys_left, state.rules)
    return state._replace(results=(*earlier, evolve(last, extras=extras)))


def undo_round(state: BoardState, keep_scores: bool = False) -> BoardState:
    """Reopen the last round, with its buys and any made since."""
    if not state.results:
        raise RuleError.of(
            Code.NOTHING_TO_UNDO, "No round has been recorded, so none can be undone."
        )
    last = state.results[-1]
    if tuple(last.points) != state.seats.seated or _has_had_a_guest(state):
        raise RuleError.of(
            Code.SEATS_CHANGED,
            "Round {round} cannot be reopened, because someone has since joined, left or moved. "
            "Undo that change first, or correct the scores of the round.",
            round=last.number,
        )
    kept = {name: Entry(points, name in last.bazongas) for name, points in last.points.items()}
    return state._replace(
        seats=state.seats._replace(dealer=last.dealer),
        results=state.results[:-1],
        buys=FrozenMap({name: n + last.buys.get(name, 0) for name, n in state.buys.items()}),
        entries=FrozenMap(kept) if keep_scores else NO_ENTRIES,
        ended_early=False,
    )


def _has_had_a_guest(state: BoardState) -> bool:
    """Whether someone joined and left since the last round. Only their adjustment shows it."""
    pairs, finished = zip(state.adjusted, state.amounts, strict=True), len(state.results)
    started = {player for player, amount in pairs if amount.round > finished}
    return bool(started.difference(*(result.points for result in state.results)))


def end_early(state: BoardState) -> BoardState:
    """End the game, without the round in play."""
    state.check_not_over()
    if not state.results:
        raise RuleError.of(Code.NO_ROUND_FINISHED, "A game cannot end before a round is finished.")
    return state.with_buys({})._replace(entries=NO_ENTRIES, ended_early=True)


def set_rules(state: BoardState, rules: Rules) -> BoardState:
    """Score the game again under other rules, if all that has been recorded fits them."""
    finished, last = len(state.results), len(rules.rounds)
    begun = finished + 1 if state.entries or any(state.buys.values()) else finished
    if begun > last:
        raise RuleError.of(
            Code.NO_SUCH_ROUND,
            "The new rules have only {rounds:rounds}, but the game has reached round {round}.",
            rounds=last,
            round=begun,
        )
    RuleError.raise_if_any(count_violations(len(state.seats.seated), rules))
    # With fewer rounds the game may now be complete, and a later adjustment goes to the last one.
    if last < len(state.rules.rounds):
        state = state._replace(ended_early=state.ended_early and finished < last)
        amounts = (each._replace(round=min(each.round, last)) for each in state.amounts)
        state = state._replace(amounts=tuple(amounts))
    state = state._replace(rules=rules).with_buys(state.buys)
    results = tuple(_rescored(result, state) for result in state.results)
    return with_entries(state._replace(results=results), state.entries)


def _rescored(result: RoundResult, state: BoardState) -> RoundResult:
    with errors_at(say("round {round}", round=result.number)):
        RuleError.raise_if_any(
            count_violations(len(result.points), state.rules), round=result.number
        )
        return checked_result(
            result.number,
            tuple(result.points),
            result.dealer,
            state.rules,
            scores=result.points,
            bazongas=result.bazongas,
            blocked=result.blocked,
            buys=result.buys,
            buys_left=state.buys_left,
        )
