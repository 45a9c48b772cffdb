"""The standings as rows of cells, which every format lays out in its own way."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

from bazonga._words.phrase import Phrase, say
from bazonga.scoreboard.standings import standings_of
from bazonga.scoreboard.state import BoardState

#: A number, a player's name, or words of ours.
Cell: TypeAlias = int | str | Phrase
#: A row of headings, and then a row for each player, whose name is second.
Table: TypeAlias = list[list[Cell]]

PLACE, PLAYER, TOTAL, ROUND = say("Place"), say("Player"), say("Total"), say("Round")
ABSENT, EXTRAS = say("absent"), say("Extras")
ROUNDS_WON, BAZONGAS = say("Rounds won"), say("Bazongas")


def standings_table(state: BoardState) -> Table:
    """A game's standings. Those who left have a word in place of a place."""
    table: Table = [[PLACE, PLAYER, TOTAL, ROUNDS_WON, BAZONGAS, say("Buys left")]]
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
