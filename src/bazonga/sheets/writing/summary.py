"""What every format says about a game or a season, before it is laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.notebook import occasion_phrase
from bazonga.scoreboard.results import RoundResult, points_of
from bazonga.scoreboard.standings import (
    ABSENT,
    EXTRAS,
    ROUND,
    TOTAL,
    ReportTable,
    added_points,
    adjusted_points,
    outcome_of,
    standings_table,
)
from bazonga.scoreboard.state import BoardState
from bazonga.scoreboard.taunts import TAUNT_COUNT, taunt_for
from bazonga.season.season import Season, season_outcome, season_remarks
from bazonga.season.statistics import season_table
from bazonga.sheets.names import shown_name

ADJUSTMENT = say("Adjustment")
_MAX_TAUNTS = 1_000
_LIKE_SCORES = re.compile(r"\d+(?:, \d+)+")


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
        # Without quotes, a title such as "5, 6" would be the scores of a player called Occasion.
        numbers = _LIKE_SCORES.fullmatch(str(self.occasion))
        # Translators: the first line of a game's results. The sheet reader knows its first word.
        return say("Occasion: {occasion}", occasion=f"'{numbers[0]}'" if numbers else self.occasion)

    def typed_tables(self) -> list[ReportTable]:
        """The tables for text or Markdown, with each name in a form that reads back."""
        heading, *lines = self.standings
        rows = ([place, shown_name(str(name)), *cells] for place, name, *cells in lines)
        return [*([self.rounds] if self.rounds else []), [heading, *rows]]


def summary_of(subject: Scoreboard | Season) -> Summary:
    """The report on a board or a season."""
    if isinstance(subject, Season):
        standings, remarks = season_table(subject.standings), list(season_remarks(subject))
        return Summary(None, season_outcome(subject), None, standings, remarks)
    state = state_of(subject)
    remarks = [*_entries(state), *_changes(state), *_extras(state), *_bazongas(state)]
    occasion, outcome = occasion_phrase(state.occasion), outcome_of(state)
    return Summary(occasion, outcome, _rounds_table(state), standings_table(state), remarks)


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
    return _marked(result.points[player], player in result.bazongas)


def has_unpaid_buys(state: BoardState) -> bool:
    """Whether the round in play has buys that will cost points once it is finished."""
    return bool(state.rules.buy_cost) and any(state.buys.values())


def _marked(points: int, is_bazonga: bool) -> str:
    return f"{points}B" if is_bazonga else str(points)


def _rounds_table(state: BoardState) -> ReportTable:
    """The headings, a row for each round, any extras and adjustments, and the totals."""
    players = state.seats.players
    table: ReportTable = [[ROUND, say("Contract"), *map(shown_name, players)]]
    for result in state.results:
        form = (
            say("{contract:contract} (blocked)") if result.blocked else say("{contract:contract}")
        )
        cells = (score_cell(result, name) if name in result.points else ABSENT for name in players)
        table.append([result.number, form.given(contract=result.spec.sets), *cells])
    for label, sums in (EXTRAS, added_points(state)), (ADJUSTMENT, adjusted_points(state)):
        # A buy is charged when its round ends. Without a row of extras, the sheet reader would
        # charge for the buys of the round in play, and find the totals wrong.
        if any(sums.values()) or (label is EXTRAS and has_unpaid_buys(state)):
            table.append([label, "", *(sums[name] for name in players)])
    table.append([TOTAL, "", *state.totals.values()])
    return table


def _entries(state: BoardState) -> Iterator[Phrase]:
    if not state.entries:
        return
    scores = [
        say(
            "{player} with {score}",
            player=name,
            score=_marked(points_of(entry.score, state.rules), entry.bazonga),
        )
        for name in state.seats.seated
        if (entry := state.entries.get(name))
    ]
    yield say(
        "Entered for round {round}, and not yet counted: {scores}.",
        round=state.round_number,
        scores=scores,
    )
    if state.waiting_for:
        yield say("Waiting for {players}.", players=state.waiting_for)


def _changes(state: BoardState) -> Iterator[Phrase]:
    for each in state.adjustments:
        sentence = say("Adjustment for {player} in round {round}: {points:+}.")
        if each.reason:
            sentence = say("Adjustment for {player} in round {round}: {points:+} ({reason}).")
        yield sentence.given(**each.to_dict())
    if left := state.seats.left:
        yield say_counted(
            "{players} has left the table.",
            "{players} have left the table.",
            len(left),
            players=left,
        )


def _extras(state: BoardState) -> Iterator[Phrase]:
    rules = state.rules
    if rules.out_bonus:
        yield say_counted(
            "Going out takes one point off the total.",
            "Going out takes {count} points off the total.",
            rules.out_bonus,
        )
    if rules.buy_cost:
        yield say_counted(
            "Each buy adds one point to the total.",
            "Each buy adds {count} points to the total.",
            rules.buy_cost,
        )
    if rules.unused_buy_bonus:
        yield say_counted(
            "Each buy left after the last round takes one point off the total.",
            "Each buy left after the last round takes {count} points off the total.",
            rules.unused_buy_bonus,
        )


def _bazongas(state: BoardState) -> Iterator[Phrase]:
    yield bazongas_sentence(state)
    if state.rules.bazonga_penalty and any(result.bazongas for result in state.results):
        yield say_counted(
            "Each Bazonga adds one point to the total.",
            "Each Bazonga adds {count} points to the total.",
            state.rules.bazonga_penalty,
        )


def bazongas_sentence(state: BoardState) -> Phrase:
    """Who was Bazonga, and in which rounds."""
    marked: dict[str, list[int]] = {}
    for result in state.results:
        for name in result.bazongas:
            marked.setdefault(name, []).append(result.number)
    if not marked:
        return say("Bazongas: none.")
    each = [
        say_counted(
            "{player} in round {rounds}",
            "{player} in rounds {rounds}",
            len(rounds),
            player=name,
            rounds=rounds,
        )
        for name, rounds in marked.items()
    ]
    return say("Bazongas: {players:;}.", players=each)
