"""What every format says about a game or a season, before it is laid out."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.notebook import house_points, occasion_phrase
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.standings import (
    ABSENT,
    ROUND,
    TOTAL,
    ReportTable,
    adjusted_points,
    outcome_of,
    standings_table,
)
from bazonga.scoreboard.state import BoardState
from bazonga.scoreboard.taunts import TAUNT_COUNT, taunt_for
from bazonga.season.season import Season, season_outcome, season_remarks
from bazonga.season.statistics import season_table
from bazonga.sheets.names import shown_name
from bazonga.sheets.remarks import CONTRACT, marked_points, remarks_on

ADJUSTMENT = say("Adjustment")
_MAX_TAUNTS = 1_000


class Summary(NamedTuple):
    """The parts of a report on a game or a season."""

    occasion: Phrase | None  # a season has none
    outcome: Phrase
    rounds: ReportTable | None  # a season has none
    standings: ReportTable
    remarks: list[Phrase]

    def occasion_line(self) -> Phrase | None:
        """The occasion for text or Markdown, where it must not be read back as scores."""
        if not self.occasion:
            return None
        # Translators: the first line of a game's results. The sheet reader knows its first word.
        return say("Occasion: {occasion}", occasion=self.occasion)

    def typed_tables(self) -> list[ReportTable]:
        """The tables for text or Markdown, with each name in a form that reads back."""
        heading, *lines = self.standings
        rows = ([place, shown_name(str(name)), *cells] for place, name, *cells in lines)
        return [*([self.rounds] if self.rounds else []), [heading, *rows]]


def summary_of(subject: Scoreboard | Season) -> Summary:
    """The report on a board or a season."""
    if isinstance(subject, Season):
        return Summary(
            occasion=None,
            outcome=season_outcome(subject),
            rounds=None,
            standings=season_table(subject.standings),
            remarks=list(season_remarks(subject)),
        )
    state = state_of(subject)
    return Summary(
        occasion=occasion_phrase(state.occasion),
        outcome=outcome_of(state),
        rounds=_rounds_table(state),
        standings=standings_table(state),
        remarks=remarks_on(state),
    )


def title_of(subject: Scoreboard | Season) -> Phrase:
    """What a page or a message is called: its occasion, if it has one."""
    if isinstance(subject, Season):
        return say("Bazonga season")
    return occasion_phrase(subject.occasion) or say("Bazonga results")


def mockery(subject: Scoreboard | Season) -> list[Phrase]:
    """A taunt for each Bazonga of a game. No line is used again until all have been used."""
    results = () if isinstance(subject, Season) else subject.results
    bazongas = ((result.number, name) for result in results for name in result.bazongas)
    lines: list[Phrase] = []
    unused: list[int] = []
    for number, name in islice(bazongas, _MAX_TAUNTS):
        unused = unused or list(range(TAUNT_COUNT))
        # Each round has its own line. If that one is used, the next unused one is taken.
        variant = next((n for n in unused if n >= (number - 1) % TAUNT_COUNT), unused[0])
        unused.remove(variant)
        lines.append(taunt_for(name, variant))
    return lines


def score_cell(result: RoundResult, player: str) -> str:
    """The points of a hand, with a B for a Bazonga."""
    return marked_points(result.points[player], player in result.bazongas)


def has_unpaid_buys(state: BoardState) -> bool:
    """Whether the round in play has buys that will cost points once it is finished."""
    return bool(state.rules.buy_cost) and any(state.buys.values())


def _rounds_table(state: BoardState) -> ReportTable:
    """The headings, a row for each round, any extras and adjustments, and the totals."""
    players = state.seats.players
    table: ReportTable = [[ROUND, CONTRACT, *map(shown_name, players)]]
    for result in state.results:
        form = (
            say("{contract:contract} (blocked)") if result.blocked else say("{contract:contract}")
        )
        cells = (score_cell(result, name) if name in result.points else ABSENT for name in players)
        table.append([result.number, form.given(contract=result.spec.sets), *cells])
    # A buy is charged when its round ends, and only the extras show that it has not been yet.
    added = house_points(state, with_extras=has_unpaid_buys(state))
    adjusted = adjusted_points(state)
    if any(adjusted.values()):
        added.append((ADJUSTMENT, adjusted))
    table += [[label, "", *(sums[name] for name in players)] for label, sums in added]
    table.append([TOTAL, "", *state.totals.values()])
    return table
