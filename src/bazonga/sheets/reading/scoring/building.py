"""Put what was read on a board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from bazonga.errors import RuleError
from bazonga.hand import Hand
from bazonga.rules import Rules
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.board import Scoreboard, board_of
from bazonga.scoreboard.state import Adjustment, BoardState, Seats
from bazonga.sheets.reading.report import Findings
from bazonga.sheets.reading.scoring.sheet import Sheet


class CheckedRound(NamedTuple):
    """A round as the board takes it."""

    number: int
    scores: Mapping[str, int | Hand]
    bazongas: Sequence[str]
    is_blocked: bool
    buys: Mapping[str, int]
    dealer: str | None


def build_board(
    sheet: Sheet,
    played: Sequence[CheckedRound],
    adjustments: Iterable[tuple[Adjustment, int]],
    in_play: Counter[str],
    rules: Rules,
    findings: Findings,
) -> Scoreboard:
    """The board of a sheet whose rounds have been checked. What it cannot take is a fault."""
    players = sheet.players
    state = BoardState(rules, Seats(tuple(players), players[0]), (), {}, {}).with_buys({})
    # The buys that turned out to be of the round in play were counted in a player's latest round.
    moved = in_play - sheet.buys.in_play
    latest = {name: each.number for each in played for name in each.scores}
    for each in played:
        earlier = {name: count for name, count in moved.items() if latest.get(name) == each.number}
        buys = {name: count - earlier.get(name, 0) for name, count in each.buys.items() if count}
        state = rounds.with_buys_made(_seated(state, each.scores, each.dealer, players), buys)
        state = rounds.record_round(state, each.scores, each.bazongas, each.is_blocked)
    if not state.is_over:
        state = _seated(state, sheet.seated, sheet.next_dealer, players)
    if sheet.is_ended_early:
        state = rounds.end_early(state)

    for name, line in sheet.buys.lines.items():
        recorded = sum(result.buys.get(name, 0) for result in state.results)
        if count := sheet.buys.total(name) - recorded:
            try:
                state.check_not_over()
                state = rounds.with_buys_made(state, {name: count})
            except RuleError as error:
                findings.broken(line, error.violations)
    checked = []
    for adjustment, line in sorted(adjustments, key=lambda pair: pair[0].round):
        try:
            checked.append(people.checked_adjustment(adjustment, state))
        except RuleError as error:
            findings.broken(line, error.violations)
    return board_of(state.with_adjustments(checked))


def _seated(
    state: BoardState, names: Collection[str], dealer: str | None, players: Sequence[str]
) -> BoardState:
    """The state with these players at the table. The deal passes over anyone who is not."""
    at_table = set(names)
    if dealer is None:
        start = players.index(state.seats.dealer)
        dealer = next(name for name in (*players[start:], *players) if name in at_table)
    left = tuple(name for name in players if name not in at_table)
    return state._replace(seats=Seats(tuple(names), dealer, left))
