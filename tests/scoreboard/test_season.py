import copy
import pickle

import pytest

from bazonga import ROUNDS, Rules, Scoreboard, Season, SeasonStanding
from tests.helpers import night, played, scores


def test_a_season_counts_finished_games_by_wins_and_then_by_mean():
    short = night()
    short.end_early()
    season = Season([played(), played(2), short, played(players=("ben", "Dee", "ann"))])
    assert (len(season.boards), season.unfinished) == (3, (played(2),))
    assert season.standings == (
        SeasonStanding(1, "ann", 3, 2, (144 + 4 + 173) / 15, 144, 6, 2),
        SeasonStanding(2, "ben", 3, 1, (194 + 158 + 144) / 15, 144, 4, 3),
        SeasonStanding(3, "Dee", 2, 0, (42 + 194) / 8, 194, 2, 1),
        SeasonStanding(4, "Cy", 2, 0, (173 + 99) / 8, 173, 2, 2),
    )
    assert {line.best_total for line in Season([short]).standings} == {None}


def test_a_shared_win_counts_for_each_and_equals_share_a_place():
    board = Scoreboard(["Ann", "Ben", "Cy"], Rules(rounds=ROUNDS[:1]))
    board.join("Guest")
    board.leave("Guest")
    board.record_round(scores(5, 9, 5), blocked=True)
    lines = [(line.place, line.player, line.wins) for line in Season([board]).standings]
    assert lines == [(1, "Ann", 1), (1, "Cy", 1), (3, "Ben", 0)]


def test_a_season_is_frozen_and_keeps_copies():
    board = played()
    season = Season(iter([board]))
    board.undo()
    season.boards[0].adjust("Ann", 500)
    assert season.boards == (played(),)
    assert season == Season([played()]) == pickle.loads(pickle.dumps(season)) == copy.copy(season)
    assert repr(season) == "<Season of one game: ['Ann', 'Cy', 'Ben']>"
    assert season._repr_html_().count("<tr>") == 4
    with pytest.raises(AttributeError):
        season.standings = ()
    with pytest.raises(TypeError, match="must be"):
        Season(["game.json"])
