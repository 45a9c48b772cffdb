"""A board as plain data, for a screen or for a data frame."""

from __future__ import annotations

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.errors import translate
from bazonga.scoreboard.history import History
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.saved import write_score
from bazonga.scoreboard.saved_history import stamp_of
from bazonga.scoreboard.standings import leaders_among, outcome_of, running_totals, standings_of
from bazonga.scoreboard.state import BoardState
from bazonga.types import EntryData, ScoreboardData, ScoreRecordData


def screen_data(history: History, language: str) -> ScoreboardData:
    """Gather all that a screen shows of a board."""
    state, past, future = history.state, history.past, history.future
    seats, is_over, standings = state.seats, state.is_over, standings_of(state)
    leaders = list(leaders_among(standings))
    totals = {line.player: line.total for line in standings}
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
        "entered": _entered(state),
        "waiting_for": list(state.waiting_for),
        "buys": {name: state.buys[name] for name in seats.players},
        "buys_left": {name: state.buys_left[name] for name in seats.players},
        "results": [result.to_dict() for result in state.results],
        "adjustments": [adjustment.to_dict() for adjustment in state.adjustments],
        "totals": {name: totals[name] for name in seats.players},
        "standings": [line.to_dict() for line in standings],
        "leaders": leaders,
        "winners": leaders.copy() if is_over else [],
        "outcome": translate(outcome_of(state, standings), language),
        "can_undo": history.undoable > 0,
        "can_redo": future is not None,
        "undo": past.action.to_dict(language) if past and history.undoable else None,
        "redo": future.action.to_dict(language) if future else None,
        "stamp": stamp_of(history),
        "occasion": state.occasion.to_dict(),
        "prompt": translate(_prompt(state, contract), language),
    }


def _entered(state: BoardState) -> dict[str, EntryData]:
    return {
        name: {
            "score": write_score(entry.score),
            "bazonga": entry.bazonga,
            "points": points_of(entry.score, state.rules),
        }
        for name in state.seats.seated
        if (entry := state.entries.get(name))
    }


def _prompt(state: BoardState, contract: str) -> Phrase:
    """Say what the round in play is, who deals it, and whose score is awaited."""
    if state.is_over:
        return say("The game is over.")
    if waiting := state.waiting_for:
        # Translators: {contract} is the round's contract in words, such as "two sets of three".
        sentence = say_counted(
            "Round {round} is {contract}, dealt by {dealer}: waiting for the score of {players}.",
            "Round {round} is {contract}, dealt by {dealer}: waiting for the scores of {players}.",
            len(waiting),
            players=waiting,
        )
    else:
        sentence = say("Round {round} is {contract}, dealt by {dealer}: every score is in.")
    return sentence.given(round=state.round_number, contract=contract, dealer=state.seats.dealer)


def records_of(state: BoardState) -> list[ScoreRecordData]:
    """Make a flat row for each player in each round that they played."""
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
