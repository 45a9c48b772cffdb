"""The changes to a board's players and totals. Each gives the new state, or raises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga.errors import enforce, refusal
from bazonga.players import count_violations, name_violations
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.state import Adjustment as Adjustment
from bazonga.scoreboard.state import BoardState, Seats
from bazonga.verdict import Code

T = TypeVar("T")

MAX_ADJUSTMENT = 1_000_000_000
MAX_REASON = 500


def join(state: BoardState, player: str, total: int | None, after: str | None) -> BoardState:
    """Seat a newcomer or someone who left, by default level with whoever is furthest behind."""
    state.check_not_over()
    seats = state.seats
    if after is not None:
        seats.check_seated(after)
    if player not in seats.left:
        enforce(name_violations([*seats.players, player]))
    enforce(count_violations(len(seats.seated) + 1, state.rules), player=player)
    totals = state.totals
    if total is None:
        total = max(totals[name] for name in (*seats.seated, player) if name in totals)
    state = state._replace(seats=seats.with_player(player, after)).with_buys(state.buys)
    points = total - totals.get(player, 0)
    return adjust(state, player, points, "") if points else state


def leave(state: BoardState, player: str) -> BoardState:
    """Unseat a player, without what they entered or bought in the round in play."""
    state.seats.check_seated(player)
    state.check_not_over()
    enforce(count_violations(len(state.seats.seated) - 1, state.rules), player=player)
    entries = FrozenMap({name: entry for name, entry in state.entries.items() if name != player})
    state = state._replace(seats=state.seats.without(player), entries=entries)
    return state.with_buys({**state.buys, player: 0})


def reseat(state: BoardState, players: Sequence[str]) -> BoardState:
    """Put the seated in another order. The dealer stays the same person."""
    state.seats.check_seated(*players)
    state.check_not_over()
    if sorted(players) != sorted(state.seats.seated):
        raise refusal(
            Code.BAD_SETTING,
            "The new order must name each of the seated once: {players}.",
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
    adjustment = checked_adjustment(Adjustment(state.round_number, player, points, reason), state)
    return state._replace(adjustments=(*state.adjustments, adjustment))


def checked_adjustment(adjustment: Adjustment, state: BoardState) -> Adjustment:
    """The adjustment, which must be for a player and a round of this game, and within limits."""
    player = adjustment.player
    if player not in state.buys:  # which has every player, and is quick to look in
        state.seats.check_known([player])
    state.rules.round(adjustment.round)
    if abs(adjustment.points) > MAX_ADJUSTMENT:
        raise refusal(
            Code.BAD_SETTING,
            "An adjustment can add or take off {limit} points at most.",
            player=player,
            limit=MAX_ADJUSTMENT,
        )
    if len(adjustment.reason) > MAX_REASON:
        raise refusal(
            Code.BAD_SETTING,
            "The reason for an adjustment can have {limit} characters at most.",
            player=player,
            limit=MAX_REASON,
        )
    return adjustment


def rename(state: BoardState, player: str, new: str) -> BoardState:
    """Give a player another name, in past rounds too."""
    state.seats.check_known([player])
    names = {name: new if name == player else name for name in state.seats.players}
    enforce(name_violations(list(names.values())))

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
        adjustments=tuple(
            evolve(old, player=new) if old.player == player else old for old in state.adjustments
        ),
    )
