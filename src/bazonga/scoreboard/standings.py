"""Where each player stands in a game, as records and as a table for the writers to lay out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from attrs import asdict, frozen

from bazonga._old_pickles import gained_fields
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.scoreboard.state import BoardState

#: A number, a player's name, or words of ours.
ReportCell: TypeAlias = int | str | Phrase
#: A row of headings, and then a row for each player, whose name is second.
ReportTable: TypeAlias = list[list[ReportCell]]

PLACE, PLAYER, TOTAL, ROUND = say("Place"), say("Player"), say("Total"), say("Round")
ABSENT, EXTRAS = say("absent"), say("Extras")
ROUNDS_WON, BAZONGAS = say("Rounds won"), say("Bazongas")


@gained_fields
@frozen
class Standing:
    """One line of the standings."""

    #: The place, counting from 1. Equal totals share one: 1, 1, 3.
    place: int
    #: Whose line it is.
    player: str
    #: Their total, with penalties, extras and adjustments.
    total: int
    #: How often they went out.
    rounds_won: int
    #: How often they were Bazonga.
    bazonga_count: int
    #: How many more times they may buy.
    buys_left: int
    #: Whether they have left the table. Those who have stand after the seated.
    has_left: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data."""
        return asdict(self)


def standings_of(state: BoardState) -> tuple[Standing, ...]:
    """The seated and then those who left, each from the lowest total to the highest."""
    totals, left = state.totals, set(state.seats.left)
    won = Counter(result.went_out for result in state.results)
    bazongas = Counter(name for result in state.results for name in result.bazongas)
    return tuple(
        Standing(
            place=place,
            player=name,
            total=totals[name],
            rounds_won=won[name],
            bazonga_count=bazongas[name],
            buys_left=state.buys_left[name],
            has_left=name in left,
        )
        for place, name in ranked({name: (name in left, total) for name, total in totals.items()})
    )


def leaders_of(state: BoardState) -> tuple[str, ...]:
    """Whoever is in first place."""
    return tuple(line.player for line in standings_of(state) if line.place == 1)


def ranked(marks: Mapping[str, tuple[float, ...]]) -> Iterator[tuple[int, str]]:
    """Each place and name, the lowest mark first. Equal marks share a place, in the order given."""
    places: dict[tuple[float, ...], int] = {}
    for position, name in enumerate(sorted(marks, key=marks.__getitem__), 1):
        yield places.setdefault(marks[name], position), name


def adjusted_by_round(state: BoardState, last: int) -> dict[int, Counter[str]]:
    """The sum of each player's adjustments in each round. Later ones count in the ``last``."""
    adjusted: dict[int, Counter[str]] = {}
    for each in state.adjustments:
        adjusted.setdefault(min(each.round, last), Counter())[each.player] += each.points
    return adjusted


def running_totals(state: BoardState) -> Iterator[Mapping[str, int]]:
    """The totals after each finished round. The last have every adjustment, as the board's do."""
    totals = Counter(dict.fromkeys(state.seats.players, 0))
    adjusted = adjusted_by_round(state, len(state.results))
    for result in state.results:
        totals.update(result.scores)
        totals.update(adjusted.get(result.number))
        yield dict(totals)


def outcome_of(state: BoardState) -> Phrase:
    """Who won, or who leads."""
    if not state.results:
        return say("No round has been played yet.")
    leaders = leaders_of(state)
    if state.ended_early:
        sentence = say_counted(
            "Winner, as the game ended after round {round} of {rounds}: {players} with {total}.",
            "Winners, as the game ended after round {round} of {rounds}: {players} with {total}.",
            len(leaders),
        )
    elif state.is_over:
        sentence = say_counted(
            "Winner: {players} with {total}.", "Winners: {players} with {total}.", len(leaders)
        )
    else:
        sentence = say_counted(
            "Leader after round {round} of {rounds}: {players} with {total}.",
            "Leaders after round {round} of {rounds}: {players} with {total}.",
            len(leaders),
        )
    return sentence.given(
        players=leaders,
        total=state.totals[leaders[0]],
        round=len(state.results),
        rounds=len(state.rules.rounds),
    )


def standings_table(state: BoardState) -> ReportTable:
    """A game's standings. Those who left have a word in place of a place."""
    table: ReportTable = [[PLACE, PLAYER, TOTAL, ROUNDS_WON, BAZONGAS, say("Buys left")]]
    for line in standings_of(state):
        place = say("left") if line.has_left else line.place
        counts = line.rounds_won, line.bazonga_count, line.buys_left
        table.append([place, line.player, line.total, *counts])
    return table


def adjusted_points(state: BoardState) -> Counter[str]:
    """The sum of the adjustments of each player who has any."""
    sums: Counter[str] = Counter()
    for adjustment in state.adjustments:
        sums[adjustment.player] += adjustment.points
    return sums


def added_points(state: BoardState) -> Counter[str]:
    """The sum of the extras of each player."""
    sums: Counter[str] = Counter()
    for result in state.results:
        sums.update(result.extras)
    return sums
