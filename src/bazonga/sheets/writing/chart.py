"""What the charts show: the totals through a game, and form through a season."""

from __future__ import annotations

from statistics import fmean

from bazonga._words.phrase import say
from bazonga.players import name_key
from bazonga.scoreboard.season import Season, finished_games, round_scores
from bazonga.scoreboard.standings import running_totals
from bazonga.scoreboard.state import BoardState
from bazonga.scoreboard.tables import ROUND
from bazonga.sheets.writing.svg import Lines, Stretch

_RECENT_GAMES = 40  # as many as a phone's width can tell apart


def totals_by_round(state: BoardState) -> Lines:
    """Each player's total after each round, with a gap for the rounds that they missed."""
    stretches: dict[str, list[Stretch]] = {name: [] for name in state.seats.players}
    for result, totals in zip(state.results, running_totals(state), strict=True):
        for name, score in result.scores.items():
            own = stretches[name]
            if not own or own[-1][-1][0] < result.number - 1:
                own.append([(result.number - 1, totals[name] - score)])
            own[-1].append((result.number, totals[name]))
    for name, total in state.totals.items():
        stretches[name] = stretches[name] or [[(len(state.results), total)]]
    return Lines(
        say("Running totals"),
        say("Each player's total after each round"),
        ROUND,
        range(len(state.rules.rounds) + 1),
        stretches,
    )


def form(season: Season) -> Lines:
    """Each player's mean score for a round in each recent game, with gaps for those missed."""
    games = finished_games(season)
    numbers = range(max(1, len(games) - _RECENT_GAMES + 1), len(games) + 1)
    names = {name_key(line.player): line.player for line in season.standings}
    stretches: dict[str, list[Stretch]] = {name: [] for name in names.values()}
    for number in numbers:
        for name, scores in round_scores(games[number - 1]).items():
            own = stretches[names[name_key(name)]]
            if not own or own[-1][-1][0] < number - 1:
                own.append([])
            own[-1].append((number, fmean(scores)))
    return Lines(
        say("Form: mean score per round, lower is better"),
        say("Each player's mean score per round in each game"),
        say("Game"),
        numbers,
        {name: own for name, own in stretches.items() if own},
    )
