"""The changes to a board's players, totals and occasion. Each returns the new state, or raises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import say
from bazonga.errors import Code, RuleError
from bazonga.rules.players import NAME_TAKEN, count_violations, name_violations
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.rounds import clear_entry
from bazonga.scoreboard.state import Adjustment, Amount, BoardState, Occasion, Seats

T = TypeVar("T")

MAX_ADJUSTMENT = 1_000_000_000
MAX_REASON = 500


def join(state: BoardState, player: str, total: int | None, after: str | None) -> BoardState:
    """Seat a newcomer or someone who left. By default they start on the highest total."""
    state.check_not_over()
    seats = state.seats
    if after is not None:
        seats.check_seated(after)
    if player not in seats.left:
        RuleError.raise_if_any(name_violations([*seats.players, player], NAME_TAKEN))
    RuleError.raise_if_any(count_violations(len(seats.seated) + 1, state.rules), player=player)
    totals = state.totals
    if total is None:
        total = max(totals[name] for name in (*seats.seated, player) if name in totals)
    state = state._replace(seats=seats.with_player(player, after)).with_buys(state.buys)
    points = total - totals.get(player, 0)
    return adjust(state, player, points, "") if points else state


def leave(state: BoardState, player: str) -> BoardState:
    """Move a player to those who left, and drop their entry and buys in the round in play."""
    state.seats.check_seated(player)
    state.check_not_over()
    seats = state.seats.without(player)
    return _unseated(state, player, seats._replace(left=(*seats.left, player)))


def remove(state: BoardState, player: str) -> BoardState:
    """Drop every trace of a player who has played no finished round."""
    state.seats.check_known([player])
    state.check_not_over()
    if any(player in result.points for result in state.results):
        if player in state.seats.left:
            sentence = say("{player} has played a round, and so stays in the results.")
        else:
            sentence = say("{player} has played a round, and so can leave but cannot be removed.")
        raise RuleError.of(Code.BAD_SETTING, sentence, player=player)
    state = state.with_adjustments([each for each in state.adjustments if each.player != player])
    return _unseated(state, player, state.seats.without(player))


def _unseated(state: BoardState, player: str, seats: Seats) -> BoardState:
    RuleError.raise_if_any(count_violations(len(seats.seated), state.rules), player=player)
    return clear_entry(state, player)._replace(seats=seats).with_buys({**state.buys, player: 0})


def reseat(state: BoardState, players: Sequence[str]) -> BoardState:
    """Put the players in another order. The dealer stays the same person."""
    state.seats.check_seated(*players)
    state.check_not_over()
    if sorted(players) != sorted(state.seats.seated):
        raise RuleError.of(
            Code.BAD_SETTING,
            "The new order must name each player at the table once: {players}.",
            players=state.seats.seated,
        )
    return state._replace(seats=state.seats._replace(seated=tuple(players)))


def set_dealer(state: BoardState, player: str) -> BoardState:
    """Make someone the dealer of the round in play."""
    state.seats.check_seated(player)
    state.check_not_over()
    return state._replace(seats=state.seats._replace(dealer=player))


def adjust(state: BoardState, player: str, points: int, reason: str) -> BoardState:
    """Add points to a total."""
    number = state.round_number
    checked_adjustment(Adjustment(number, player, points, reason), state)
    amounts = (*state.amounts, Amount(number, points, reason))
    return state._replace(adjusted=(*state.adjusted, player), amounts=amounts)


def checked_adjustment(adjustment: Adjustment, state: BoardState) -> Adjustment:
    """Check that an adjustment is within limits, and is for a player and a round of this game."""
    player = adjustment.player
    if player not in state.buys:  # which has every player, and is quick to look in
        state.seats.check_known([player])
    state.rules.round(adjustment.round)
    if abs(adjustment.points) > MAX_ADJUSTMENT:
        raise RuleError.of(
            Code.BAD_SETTING,
            "An adjustment can add or take off {limit} points at most.",
            player=player,
            limit=MAX_ADJUSTMENT,
        )
    if len(adjustment.reason) > MAX_REASON:
        raise RuleError.of(
            Code.BAD_SETTING,
            "The reason for an adjustment can have {limit} characters at most.",
            player=player,
            limit=MAX_REASON,
        )
    return adjustment


def set_occasion(state: BoardState, occasion: Occasion) -> BoardState:
    """Give the game another title and date."""
    return state._replace(occasion=occasion)


def rename(state: BoardState, player: str, new: str) -> BoardState:
    """Give a player another name, in past rounds too."""
    state.seats.check_known([player])
    names = {name: new if name == player else name for name in state.seats.players}
    RuleError.raise_if_any(name_violations(list(names.values()), NAME_TAKEN))

    def each(players: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(names.__getitem__, players))

    def keys(values: Mapping[str, T]) -> Mapping[str, T]:
        return FrozenMap(zip(each(values), values.values(), strict=True))

    def renamed(result: RoundResult) -> RoundResult:
        return evolve(
            result,
            dealer=names[result.dealer],
            points=keys(result.points),
            penalties=keys(result.penalties),
            buys=keys(result.buys),
            bazongas=each(result.bazongas),
            went_out=result.went_out and names[result.went_out],
            extras=keys(result.extras),
        )

    seated, dealer, left = state.seats
    return state._replace(
        seats=Seats(each(seated), names[dealer], each(left)),
        results=tuple(map(renamed, state.results)),
        buys=keys(state.buys),
        buys_left=keys(state.buys_left),
        entries=keys(state.entries),
        adjusted=each(state.adjusted),
    )
