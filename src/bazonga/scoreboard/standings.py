"""Where each player stands after some rounds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import frozen

from bazonga._frozen_map import FrozenMap
from bazonga.scoreboard.results import RoundResult


@frozen
class Standing:
    """One line of the standings. Equal totals share a place: 1, 1, 3."""

    place: int
    player: str
    total: int
    rounds_won: int
    bazonga_count: int
    buys_left: int


def totals_after(results: Sequence[RoundResult], players: Sequence[str]) -> Mapping[str, int]:
    """Each player's total, in seat order."""
    scores = [result.scores for result in results]
    return FrozenMap((name, sum(score[name] for score in scores)) for name in players)


def standings_after(
    results: Sequence[RoundResult], buys_left: Mapping[str, int]
) -> tuple[Standing, ...]:
    """The lowest total first; equal totals in seat order."""
    totals = totals_after(results, tuple(buys_left))
    return tuple(
        Standing(
            place=1 + sum(other < totals[name] for other in totals.values()),
            player=name,
            total=totals[name],
            rounds_won=sum(result.went_out == name for result in results),
            bazonga_count=sum(name in result.bazongas for result in results),
            buys_left=buys_left[name],
        )
        for name in sorted(totals, key=totals.__getitem__)
    )
