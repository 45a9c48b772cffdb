"""What happens to a player outside the rounds: a starting total, an adjustment, a new name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga.errors import Code, RuleError
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.state import Adjustment, Amount, BoardState, Seats

T = TypeVar("T")

MAX_ADJUSTMENT = 1_000_000_000
MAX_REASON = 500


def highest_total(totals: Mapping[str, int], seats: Seats, player: str | None = None) -> int:
    """Find the highest total at the table, or that of a player who left if it is higher still."""
    highest = max(totals[name] for name in seats.seated)
    return max(highest, totals[player]) if player in seats.left else highest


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


def with_names(state: BoardState, names: Mapping[str, str]) -> BoardState:
    """Give every player the name that ``names`` has for them, without checking it."""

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

    seats = state.seats
    return state._replace(
        seats=Seats(each(seats.seated), names[seats.dealer], each(seats.left)),
        results=tuple(map(renamed, state.results)),
        buys=keys(state.buys),
        buys_left=keys(state.buys_left),
        entries=keys(state.entries),
        adjusted=each(state.adjusted),
    )
