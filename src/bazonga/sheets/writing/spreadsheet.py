"""Results as CSV that the sheet reader reads back."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError, catalogue_for, translate
from bazonga.errors.checks import require_type
from bazonga.rules.buys import used_buys
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.notebook import house_points
from bazonga.scoreboard.people import MAX_ADJUSTMENT
from bazonga.scoreboard.standings import adjusted_by_round
from bazonga.scoreboard.state import BoardState
from bazonga.season.season import Season, all_games
from bazonga.sheets.names import write_name
from bazonga.sheets.preamble import occasion_cells, rules_cells
from bazonga.sheets.writing.summary import has_unpaid_buys, score_cell

DELIMITERS = (",", ";", "\t")  # those that the sheet reader looks for


class _Row(NamedTuple):
    label: object
    cells: Iterable[object]
    dealer: object = ""
    note: object = ""


def to_csv(board: Scoreboard | Season, *, delimiter: str = ",", language: str = "en") -> str:
    """Write a game, or every game of a season, as a score sheet in CSV.

    The sheet reads back with no arguments, whatever the players are called. The occasion, house
    rules, dealers, absences, adjustments and an early end are written only if the game has them.
    A round that is half entered, the reasons for adjustments and the history are not written.

    Args:
        board: A ``Scoreboard``, or a ``Season`` whose games are written one under another.
        delimiter: What separates the cells: a comma, a semicolon or a tab. Excel expects a
            semicolon in Italy and other countries that have a decimal comma.
        language: The language of the headings.

    Raises:
        RuleError: If the delimiter is anything else, or there is no such language.

    Example:
        >>> board = Scoreboard(["Ann", "=1+1"])
        >>> result = board.record_round({"Ann": 0, "=1+1": 85}, ["=1+1"])
        >>> print(to_csv(board), end="")
        Round,Ann,'=1+1
        1,0,85B
        Buys,0,0
        Total,0,85
    """
    games = all_games(board) if isinstance(board, Season) else [state_of(board)]
    if require_type(delimiter, str, "delimiter") not in DELIMITERS:
        raise RuleError.of(
            Code.BAD_SETTING,
            "The delimiter must be a comma, a semicolon or a tab, not {text:quoted}.",
            text=delimiter,
        )
    catalogue_for(language)  # an empty season has no word to translate
    return "\n".join(csv_text(_game_rows(state, language), delimiter) for state in games)


def csv_text(rows: Iterable[Iterable[object]], delimiter: str) -> str:
    """Some rows of cells as CSV."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _game_rows(state: BoardState, language: str) -> Iterator[list[object]]:
    if occasion := occasion_cells(state.occasion):
        yield [translate(say("Occasion:"), language), *occasion]
    if rules := rules_cells(state.rules):
        yield [translate(say("House rules:"), language), *rules]
    has_dealers = not _deals_in_turn(state)
    has_notes = any(result.blocked for result in state.results)
    header = _Row(say("Round"), map(write_name, state.seats.players), say("Dealer"), say("Notes"))
    for row in header, *_rounds(state, has_dealers), *_summaries(state):
        cells = [row.label, *[row.dealer] * has_dealers, *row.cells, *[row.note] * has_notes]
        yield [translate(cell, language) if isinstance(cell, Phrase) else cell for cell in cells]


def _deals_in_turn(state: BoardState) -> bool:
    """Whether the players dealt in column order, as the reader assumes if no dealer is named."""
    dealers = [result.dealer for result in state.results]
    dealers += [] if state.is_over else [state.seats.dealer]
    is_same_table = all(len(result.points) == len(state.buys) for result in state.results)
    return is_same_table and all(map(str.__eq__, dealers, cycle(state.seats.players)))


def _rounds(state: BoardState, has_dealers: bool) -> Iterator[_Row]:
    """Each round, under the adjustments that were made while it was in play."""
    players = state.seats.players
    in_play = len(state.results) + 1
    adjusted = adjusted_by_round(state, in_play)
    for result in state.results:
        yield from _adjustments(adjusted.get(result.number, Counter()), players)
        cells = [score_cell(result, n) if n in result.points else say("absent") for n in players]
        yield _Row(
            result.number,
            cells,
            write_name(result.dealer),
            say("blocked") if result.blocked else "",
        )
    yield from _adjustments(adjusted.get(in_play, Counter()), players)
    if has_dealers and not state.is_over:
        yield _Row(in_play, [""] * len(players), write_name(state.seats.dealer))


def _adjustments(points: Counter[str], players: tuple[str, ...]) -> Iterator[_Row]:
    """A row of adjustments. A sum above the limit for one adjustment takes several rows."""
    while any(points.values()):
        row = {name: max(-MAX_ADJUSTMENT, min(points[name], MAX_ADJUSTMENT)) for name in players}
        yield _Row(say("Adjustment"), [number or "" for number in row.values()])
        points.subtract(row)


def _summaries(state: BoardState) -> Iterator[_Row]:
    players = state.seats.players
    seated = set(state.seats.seated)
    for label, sums in house_points(state):
        yield _Row(label, [sums[name] for name in players])
    if seated != set(state.results[-1].points if state.results else players):
        yield _Row(say("Seated"), [say("yes") if name in seated else "no" for name in players])
    if state.ended_early:
        yield _Row(say("Ended early"), [""] * len(players))
    yield _Row(say("Buys"), [used_buys(state.buys_left[name], state.rules) for name in players])
    if has_unpaid_buys(state):
        yield _Row(say("Buys this round"), [state.buys[name] for name in players])
    yield _Row(say("Total"), state.totals.values())
