import copy
import decimal
import pickle

import attrs
import pytest

from bazonga import (
    ROUNDS,
    HeadToHead,
    RuleError,
    Rules,
    Scoreboard,
    Season,
    SeasonRecord,
    SeasonStanding,
)
from bazonga.sheets import to_html, to_markdown, to_message, to_text
from tests.helpers import english_in, night, played, refused, scores
from tests.season.games import game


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


def records(*boards):
    return {each.kind: (each.players, each.value) for each in Season(boards).records}


@pytest.mark.parametrize("length", [1, 5, 6, 7])
def test_a_best_total_needs_every_round_of_the_rules_however_many(length):
    rules = Rules(rounds=ROUNDS[:1] * length)
    whole = Scoreboard(["Ann", "Ben"], rules)
    short = Scoreboard(["Ann", "Ben"], Rules(rounds=ROUNDS[:1] * (length + 1)))
    for _ in range(length):
        whole.record_round({"Ann": 0, "Ben": 10})
        short.record_round({"Ann": 0, "Ben": 3})
    whole.adjust("Ann", 4)
    short.end_early()
    assert [line.best_total for line in Season([whole, short]).standings] == [4, 10 * length]
    assert records(whole, short)["best_total"] == (("Ann",), 4)


def test_the_records_and_their_sentences():
    season = Season([played(bazonga_penalty=10), played(2), played(players=("ANN", "Cy", "Ben"))])
    assert season.records == (
        SeasonRecord("best_total", ("ANN",), 144),
        SeasonRecord("worst_round", ("Ben",), 122),
        SeasonRecord("winning_streak", ("ANN",), 2),
        SeasonRecord("most_bazongas", ("ANN", "Cy", "Ben"), 1),
    )
    assert [each.text() for each in season.records] == [
        "Best total: ANN, with 144.",
        "Worst round: Ben, with 122.",
        "Longest winning streak: ANN, with 2 games.",
        "Most Bazongas in one game: ANN, Cy and Ben, with 1.",
    ]
    assert not english_in(" ".join(each.text("it") for each in season.records))
    best = season.records[0]
    fields = {"kind": "best_total", "players": ["ANN"], "value": 144}
    assert best.to_dict() == {**fields, "text": best.text()}
    assert best.to_dict("it") == {**fields, "text": best.text("it")}


def test_a_record_that_nobody_holds_is_left_out():
    short = played(1)
    short.correct_score(1, "Cy", 85, bazonga=False)
    assert records() == records(short) == {}
    short.end_early()
    assert records(short) == {"worst_round": (("Cy",), 85), "winning_streak": (("Ann",), 1)}
    assert Season([short]).records[1].text() == "Longest winning streak: Ann, with one game."


def test_a_streak_is_ended_by_a_loss_but_not_by_an_absence_or_a_tie():
    win, loss, tie, away = game(A=0, B=5), game(A=5, B=0), game(A=5, B=5), game(C=0, D=5)
    assert records(win, win, loss, win)["winning_streak"] == (("A",), 2)
    assert records(win, away, played(2), win, tie)["winning_streak"] == (("A",), 3)
    assert records(win, tie, loss)["winning_streak"] == (("A", "B"), 2)


def test_most_bazongas_are_counted_in_one_game():
    twice = played()
    twice.correct_score(6, "Ben", 90, bazonga=True)
    assert records(played(), twice, played())["most_bazongas"] == (("Ben",), 2)


def test_head_to_head_counts_the_games_that_both_played_by_their_places():
    left = night()  # Cy has a lower total than Ben, but has left
    left.end_early()
    wins = [game(Cy=5, Ben=6, Ann=0)] * 3
    season = Season([game(Cy=0, Ann=5), left, *wins, game(Cy=5, ben=5), played(2), left])
    found = season.head_to_head("CY", " ben ")
    assert (found, season.head_to_head("Ben", "Cy")) == (
        HeadToHead(6, 3, 2, 1),
        HeadToHead(6, 2, 3, 1),
    )
    counts = {"games": 6, "ahead": 3, "behind": 2, "level": 1}
    assert found.text() == ("Games together: 6. Cy ahead: 3. Ben ahead: 2. Level: 1.")
    assert found.to_dict() == {**counts, "text": found.text()}
    assert "Partite insieme: 6" in found.to_dict("it")["text"]
    assert "Player 1 ahead: 0. Player 2 ahead: 1." in HeadToHead(1, 0, 1, 0).text()


def test_head_to_head_needs_two_players_of_the_season():
    season = Season([played(2, players=("Ann", "dee", "Cy")), played(), night()])
    assert season.head_to_head("ann", "DEE").text() == (
        "Ann and Dee have not finished a game together."
    )
    assert season.head_to_head("Dee", "Ann").games == 0
    with refused("unknown_player", saying="There is no player 'Eve'"):
        season.head_to_head("Ann", "Eve")
    with refused("duplicate_name", saying="not Ann twice"):
        season.head_to_head("Ann", "ANN")
    with pytest.raises(TypeError, match="player's name must be"):
        season.head_to_head("Ann", None)


def test_renaming_merges_two_players_and_keeps_every_game_in_order():
    def season(first, second, third):
        unfinished = played(2, players=(second, "Ben", "Cy"))
        return Season(
            [game(**{first: 0}, B=5), unfinished, game(B=0, C=5), game(**{third: 0}, C=9)]
        )

    before = season("Gigi", "gigi", "luigi")
    after = before.renamed("GIGI", "Luigi")
    assert after == season("Luigi", "Luigi", "Luigi")
    assert (after.standings[0].player, after.standings[0].wins) == ("Luigi", 2)
    assert before == season("Gigi", "gigi", "luigi")
    assert before.renamed("Gigi", "Gigi") == season("Gigi", "Gigi", "luigi")


def test_two_who_shared_a_table_are_not_merged_even_if_the_game_is_unfinished():
    season = Season([played(), night()])
    with refused("duplicate_name", saying="Dee and cy were in the same game"):
        season.renamed("Dee", "cy")
    with refused("unknown_player"):
        season.renamed("Eve", "Ann")
    with refused("bad_name"):
        season.renamed("Ann", " ")
    with pytest.raises(TypeError, match="player's name must be"):
        season.renamed("Ann", 5)


def test_the_plain_data_of_a_season():
    season = Season([played(), played(), played(2)])
    assert season.to_dict() == {
        "games": 2,
        "unfinished": 1,
        "standings": [
            attrs.asdict(line) | {"win_rate": line.win_rate} for line in season.standings
        ],
        "leaders": ["Ann"],
        "outcome": "Top of the season: Ann, with 2 wins.",
        "remarks": ["2 games count.", "One game is not over, and does not count."],
        "table": [
            [
                *["Place", "Player", "Wins", "Games", "Mean per round"],
                *["Best total", "Rounds won", "Bazongas", "Win rate"],
            ],
            ["1", "Ann", "2", "2", "24.0", "144", "4", "2", "100%"],
            ["2", "Cy", "0", "2", "28.8", "173", "4", "2", "0%"],
            ["3", "Ben", "0", "2", "32.3", "194", "4", "2", "0%"],
        ],
        "records": [each.to_dict() for each in season.records],
    }
    italian = season.to_dict("it")
    words = [italian["outcome"], *italian["remarks"], *italian["table"][0]]
    assert not english_in(" ".join([*words, *(each["text"] for each in italian["records"])]))
    assert italian["table"][2][4] == "28,8"
    empty = Season([]).to_dict()
    assert (empty["outcome"], empty["remarks"]) == ("No game has been finished yet.", [])
    assert Season([game(A=5, B=5)]).to_dict()["leaders"] == ["A", "B"]


def means(*boards):
    return [(row[0], row[4]) for row in Season(boards).to_dict()["table"][1:]]


def test_a_mean_has_as_many_decimals_as_show_why_places_differ():
    level = [game(A=0, B=10, C=10)] * 24
    assert means(*level, game(A=0, B=10, C=11)) == [("1", "0.00"), ("2", "10.00"), ("3", "10.04")]
    assert means(*level) == [("1", "0.0"), ("2", "10.0"), ("2", "10.0")]
    assert means(*level * 9, game(A=0, B=10, C=11))[2] == ("3", "10.005")
    # Here the wins show why.
    assert means(game(A=0, B=10), game(A=10, B=0), game(A=5, C=9)) == [
        ("1", "5.0"),
        ("2", "5.0"),
        ("3", "9.0"),
    ]


@pytest.mark.parametrize(
    ("points", "shown"),
    [
        ([22, 22, 22, 23], "22.3"),
        ([22, 23, 23, 23], "22.8"),
        ([22] * 13 + [23] * 7, "22.4"),
        ([22] * 11 + [23] * 9, "22.5"),  # the nearest float is just below 22.45
        ([22] * 4 + [23], "22.2"),
    ],
)
def test_a_half_is_rounded_up_in_every_report(points, shown):
    season = Season(game(A=0, B=each) for each in points)
    with decimal.localcontext(decimal.Context(prec=1, rounding=decimal.ROUND_DOWN)):
        assert season.to_dict()["table"][2][4] == shown
    assert shown in season._repr_html_()
    for write in to_text, to_markdown, to_html, to_message:
        assert shown in write(season)
        assert shown.replace(".", ",") in write(season, language="it")


def test_the_win_rate_is_a_share_and_is_shown_as_a_percentage():
    season = Season([game(A=0, B=5)] * 7 + [game(A=5, B=0), game(C=5, D=5)])
    rates = {line.player: line.win_rate for line in season.standings}
    assert rates == {"A": 0.875, "B": 0.125, "C": 1, "D": 1}
    assert [row[-1] for row in season.to_dict()["table"][1:]] == ["88%", "13%", "100%", "100%"]
    for write in to_text, to_markdown, to_html:
        assert "88%" in write(season)


def test_boards_keep_their_history_through_a_season_and_a_rename():
    before = [played(), played(2), game(X=0, Y=5)]
    season = Season(before)
    assert season.boards[0].history == before[0].history
    assert pickle.loads(pickle.dumps(season)).unfinished[0].history == before[1].history
    renamed = season.renamed("ann", "Anna")
    for board, old in (renamed.boards[0], before[0]), (renamed.unfinished[0], before[1]):
        assert board.history[:-1] == old.history
        assert board.undo().text() == "Ann was renamed Anna."
        assert board == old
    assert renamed.boards[1].history == before[2].history
    assert season.boards[0].history == before[0].history


def test_a_mean_just_below_zero_has_no_minus_sign():
    bonus = Scoreboard(["A", "B"], Rules(rounds=ROUNDS[:1], out_bonus=1))
    bonus.record_round({"A": 0, "B": 5})
    assert means(bonus)[0] == ("1", "-1.0")
    assert means(bonus, *[game(A=0, B=5)] * 29)[0] == ("1", "0.0")


def test_someone_who_joined_and_never_played_takes_no_win_away():
    board = Scoreboard(["Ann", "Ben"])
    board.record_round({"Ann": 0, "Ben": 37})
    board.join("Dee", total=-5)
    board.end_early()
    season = Season([board])
    assert [(line.player, line.wins) for line in season.standings] == [("Ann", 1), ("Ben", 0)]
    assert season.to_dict()["outcome"] == "Top of the season: Ann, with one win."
    assert season.head_to_head("Dee", "Ann") == HeadToHead(0, 0, 0, 0)


def test_the_sentences_count_the_games():
    season = Season([played(), played(1), played(1)])
    remarks = ["One game counts.", "2 games are not over, and do not count."]
    assert season.to_dict()["remarks"] == remarks
    assert repr(Season([game(A=0, B=5)] * 2)) == "<Season of 2 games: ['A', 'B']>"
    assert (
        repr(season.head_to_head("Ann", "Cy")) == "HeadToHead(games=1, ahead=1, behind=0, level=0)"
    )
    with pytest.raises(TypeError):
        HeadToHead(1, 1, 0, 0, ("Ann", "Cy"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: Season([played(0)] * 100_001), "boards must number 100000 at most."),
        (
            lambda season: season.renamed("Eve", "Ann"),
            "There is no player 'Eve'. The players are Ann, Cy and Ben.",
        ),
        (
            lambda season: season.renamed("Cy", "Ann"),
            "Cy and Ann were in the same game, so they cannot be one player.",
        ),
        (
            lambda season: season.head_to_head("Cy", "cy"),
            "Choose two different players to compare, not Cy twice.",
        ),
    ],
)
def test_a_refusal_says_why(call, message):
    with pytest.raises(RuleError) as caught:
        call(Season([played()]))
    assert str(caught.value) == message


def test_a_notebook_shows_the_standings_of_a_season():
    short = played(1)
    short.end_early()
    html = Season([short])._repr_html_()
    assert html.startswith('<table class="standings ')
    assert "<td>0.0</td><td>-</td>" in html


def test_a_space_inside_a_name_makes_another_player():
    names = ["Paul A", "Paula", " paul  a\u200b", "ＰＡＵＬＡ"]
    season = Season(game(**{name: 0}, Ben=5) for name in names)
    for each in season, Season.from_json(season.to_json()), pickle.loads(pickle.dumps(season)):
        assert [(line.player, line.wins) for line in each.standings[:2]] == [
            (names[2], 2),
            (names[3], 2),
        ]
    assert season.head_to_head("Paul A", "Paula").games == 0
    assert season.renamed("Paul A", "Paula").standings[0].wins == 4


def test_a_season_hashes_and_compares_without_the_histories():
    forgetful = Scoreboard.from_json(played().to_json(history=False))
    assert len({Season([played()]), Season([forgetful]), Season([played(5)])}) == 2
