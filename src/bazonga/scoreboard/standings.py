"""Where each player stands in a game, as records and as a table for the writers to lay out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from attrs import frozen

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.scoreboard.state import BoardState
from bazonga.types import StandingData

#: A number, a player's name, or words to translate.
ReportCell: TypeAlias = int | str | Phrase
#: A row of headings, and then a row for each player, whose name is second.
ReportTable: TypeAlias = list[list[ReportCell]]

PLACE = say("Place")
PLAYER = say("Player")
TOTAL = say("Total")
ROUND = say("Round")
ABSENT = say("absent")
EXTRAS = say("Extras")
ROUNDS_WON = say("Rounds won")
BAZONGAS = say("Bazongas")


@frozen
class Standing:
    """One player's line in ``Scoreboard.standings``.

    Args:
        place: The place, counting from 1. Equal totals share one: 1, 1, 3.
        player: Whose line it is.
        total: Their total, with penalties, extras and adjustments.
        rounds_won: How often they went out.
        bazonga_count: How often they were Bazonga.
        buys_left: How many more times they may buy.
        has_left: Whether they have left the table.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> result = board.record_round({"Ann": 37, "Ben": 0})
        >>> [(line.place, line.player, line.total) for line in board.standings]
        [(1, 'Ben', 0), (2, 'Ann', 37)]
    """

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
    #: Whether they have left the table. Players who left are ranked below all the others.
    has_left: bool

    def to_dict(self) -> StandingData:
        """Give the fields as plain data.

        Returns:
            A dictionary that ``json.dumps`` accepts.
        """
        return {
            "place": self.place,
            "player": self.player,
            "total": self.total,
            "rounds_won": self.rounds_won,
            "bazonga_count": self.bazonga_count,
            "buys_left": self.buys_left,
            "has_left": self.has_left,
        }


def standings_of(state: BoardState) -> tuple[Standing, ...]:
    """Rank the players by their totals, with those who cannot win below the others."""
    totals = state.totals
    left = set(state.seats.left)
    # A late joiner can lead while the game goes on, but cannot win without finishing a round.
    idle: set[str] = set()
    if state.is_over:
        idle = set(state.seats.seated).difference(*(result.points for result in state.results))
    marks = {name: (name in left, name in idle, total) for name, total in totals.items()}
    won = dict.fromkeys(totals, 0)
    bazongas = dict.fromkeys(totals, 0)
    for result in state.results:
        if result.went_out is not None:
            won[result.went_out] += 1
        for name in result.bazongas:
            bazongas[name] += 1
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
        for place, name in ranked(marks)
    )


def leaders_among(standings: Iterable[Standing]) -> tuple[str, ...]:
    """Name the players in first place."""
    return tuple(line.player for line in standings if line.place == 1)


def ranked(marks: Mapping[str, tuple[float, ...]]) -> Iterator[tuple[int, str]]:
    """Yield each place and name, the lowest mark first. Equal marks share a place."""
    places: dict[tuple[float, ...], int] = {}
    for position, name in enumerate(sorted(marks, key=marks.__getitem__), 1):
        yield places.setdefault(marks[name], position), name


def adjusted_by_round(state: BoardState, last: int) -> dict[int, Counter[str]]:
    """Sum each player's adjustments by round. Any after round ``last`` count in that round."""
    adjusted: dict[int, Counter[str]] = {}
    for each in state.adjustments:
        adjusted.setdefault(min(each.round, last), Counter())[each.player] += each.points
    return adjusted


def running_totals(state: BoardState) -> Iterator[Mapping[str, int]]:
    """Yield the totals after each finished round. The last include every adjustment."""
    totals = Counter(dict.fromkeys(state.seats.players, 0))
    adjusted = adjusted_by_round(state, len(state.results))
    for result in state.results:
        totals.update(result.scores)
        totals.update(adjusted.get(result.number))
        yield dict(totals)


def outcome_of(state: BoardState, standings: Sequence[Standing] = ()) -> Phrase:
    """Say who won, or who leads. Pass the standings if they have been worked out already."""
    if not state.results:
        return say("No round has been played yet.")
    standings = standings or standings_of(state)
    leaders = leaders_among(standings)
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
        total=standings[0].total,
        round=len(state.results),
        rounds=len(state.rules.rounds),
    )


def standings_table(state: BoardState) -> ReportTable:
    """Make the table of a game's standings. A player who left has a word instead of a place."""
    table: ReportTable = [[PLACE, PLAYER, TOTAL, ROUNDS_WON, BAZONGAS, say("Buys left")]]
    for line in standings_of(state):
        place = say("left") if line.has_left else line.place
        counts = line.rounds_won, line.bazonga_count, line.buys_left
        table.append([place, line.player, line.total, *counts])
    return table


def adjusted_points(state: BoardState) -> Counter[str]:
    """Sum the adjustments of each player who has any."""
    sums: Counter[str] = Counter()
    for adjustment in state.adjustments:
        sums[adjustment.player] += adjustment.points
    return sums


def added_points(state: BoardState) -> Counter[str]:
    """Sum the extras of each player."""
    sums: Counter[str] = Counter()
    for result in state.results:
        sums.update(result.extras)
    return sums


def penalty_points(state: BoardState) -> Counter[str]:
    """Sum the Bazonga penalties of each player."""
    sums: Counter[str] = Counter()
    for result in state.results:
        sums.update(result.penalties)
    return sums
