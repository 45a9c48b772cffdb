"""A board for a screen: as plain data, text or rows, and whether a screen is out of date."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from bazonga._storage.document import Node
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga._words.text import isolated, lined_up, printable, shortened
from bazonga.errors import Code, Violation, translate
from bazonga.errors.checks import wrong_type
from bazonga.scoreboard.arguments import as_score, is_marked
from bazonga.scoreboard.history import History, starting_total
from bazonga.scoreboard.people import highest_total
from bazonga.scoreboard.results import Entry, points_of
from bazonga.scoreboard.saved import read_entry, write_score
from bazonga.scoreboard.saved_history import stamp_of
from bazonga.scoreboard.standings import (
    added_points,
    adjusted_points,
    leaders_among,
    outcome_of,
    penalty_points,
    running_totals,
    standings_of,
    standings_table,
)
from bazonga.scoreboard.state import BoardState
from bazonga.types import AddedPointsData, EntryData, ScoreboardData, ScoreRecordData


def screen_data(history: History, language: str) -> ScoreboardData:
    """Gather all that a screen shows of a board."""
    state = history.state
    seats = state.seats
    is_over = state.is_over
    standings = standings_of(state)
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
        "can_undo": bool(history.past),
        "can_redo": bool(history.future),
        "undo": history.past[-1].action.to_dict(language) if history.past else None,
        "redo": history.future[0].action.to_dict(language) if history.future else None,
        "stamp": stamp_of(history),
        "occasion": state.occasion.to_dict(),
        "prompt": translate(_prompt(state, contract), language),
        "added_points": _added_points(state),
        "starting_totals": {
            "newcomer": highest_total(totals, seats),
            "returning": {name: starting_total(history, totals, name) for name in seats.left},
        },
    }


def _added_points(state: BoardState) -> AddedPointsData:
    players = state.seats.players
    penalties = penalty_points(state)
    extras = added_points(state)
    adjustments = adjusted_points(state)
    return {
        "penalties": {name: penalties[name] for name in players},
        "extras": {name: extras[name] for name in players},
        "adjustments": {name: adjustments[name] for name in players},
    }


def board_text(state: BoardState, language: str) -> str:
    """Write the round in play, or else who won, above a table of the standings."""
    if state.is_over:
        heading = outcome_of(state)
    else:
        heading = _prompt(state, state.rules.round(state.round_number).text(language))
    rows = [[translate(cell, language, _shown) for cell in row] for row in standings_table(state)]
    return "\n".join([translate(heading, language, _shown), "", *lined_up(rows, words=1)])


def _shown(text: str) -> str:
    return isolated(printable(text))


def stale_entry_violations(state: BoardState, seen: Mapping[str, object]) -> Iterator[Violation]:
    """Check that each of these players still has the entry that a screen showed."""
    state.seats.check_known(seen)
    for player, shown in seen.items():
        entry = state.entries.get(player)
        if entry == _as_entry(player, shown):
            continue
        where = {"player": player, "round": state.round_number}
        if entry is None:
            yield Violation.of(Code.STALE_VERSION, "{player} has no score now.", **where)
            continue
        points = points_of(entry.score, state.rules)
        yield Violation.of(
            Code.STALE_VERSION,
            # Translators: The score is such as 37, or 85B for a Bazonga.
            "{player} already has {score}.",
            score=f"{points}B" if entry.bazonga else str(points),
            points=points,
            bazonga=entry.bazonga,
            **where,
        )


def _as_entry(player: str, shown: object) -> Entry | None:
    if shown is None:
        return None
    if isinstance(shown, Entry):
        return Entry(as_score(player, shown), is_marked(shown))
    if not isinstance(shown, Mapping):
        raise wrong_type("Each of entered", "None, an Entry, or an entry from to_dict()", shown)
    # The points follow from the score.
    members = {key: value for key, value in shown.items() if key != "points"}
    return read_entry(Node(members, f"entered.{shortened(player)}"))


def _entered(state: BoardState) -> dict[str, EntryData]:
    return {
        name: {
            "score": write_score(entry.score),
            "bazonga": entry.bazonga,
            "points": points_of(entry.score, state.rules),
        }
        for name, entry in state.entered.items()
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
