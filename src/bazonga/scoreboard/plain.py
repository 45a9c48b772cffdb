"""A board as plain data, for a screen or for a data frame."""

from __future__ import annotations

from typing import Any

from bazonga.scoreboard.history import History
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.saved import write_entries
from bazonga.scoreboard.standings import leaders_of, outcome_of, running_totals, standings_of
from bazonga.scoreboard.state import BoardState


def screen_data(history: History, language: str) -> dict[str, Any]:
    """All that a screen shows of a board."""
    state, past, future = history.state, history.past, history.future
    seats, is_over, leaders = state.seats, state.is_over, list(leaders_of(state))
    spec = state.rules.round(state.round_number)
    contract = spec.text(language)
    return {
        "players": list(seats.players),
        "seated": list(seats.seated),
        "rules": state.rules.to_dict(),
        "is_over": is_over,
        "ended_early": state.ended_early,
        "round_number": None if is_over else state.round_number,
        "current_spec": None if is_over else list(spec.sets),
        "contract": None if is_over else contract,
        "dealer": None if is_over else seats.dealer,
        "entered": {
            name: entry | {"points": points_of(state.entries[name].score, state.rules)}
            for name, entry in write_entries(state).items()
        },
        "waiting_for": list(state.waiting_for),
        "buys": {name: state.buys[name] for name in seats.players},
        "buys_left": {name: state.buys_left[name] for name in seats.players},
        "results": [result.to_dict() for result in state.results],
        "adjustments": [adjustment.to_dict() for adjustment in state.adjustments],
        "totals": dict(state.totals),
        "standings": [line.to_dict() for line in standings_of(state)],
        "leaders": leaders,
        "winners": leaders.copy() if is_over else [],
        "outcome": outcome_of(state).text(language),
        "can_undo": history.undoable > 0,
        "can_redo": future is not None,
        "undo": past.action.to_dict(language) if past and history.undoable else None,
        "redo": future.action.to_dict(language) if future else None,
    }


def records_of(state: BoardState) -> list[dict[str, Any]]:
    """A flat row for each player in each round that they played."""
    return [
        {
            "round": result.number,
            "contract": str(result.spec),
            "player": name,
            "points": result.points[name],
            "penalty": result.penalties[name],
            "extras": result.extras[name],
            "score": score,
            "total": totals[name],
            "buys": result.buys[name],
            "bazonga": name in result.bazongas,
            "went_out": name == result.went_out,
            "dealt": name == result.dealer,
            "blocked": result.blocked,
        }
        for result, totals in zip(state.results, running_totals(state), strict=True)
        for name, score in result.scores.items()
    ]
