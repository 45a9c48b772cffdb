import json
import pickle
import random
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from statistics import mean, stdev

import attrs
import pytest

from bazonga import ROUNDS, Rules
from bazonga.play import BotError, Buy, Discard, GreedyBot, RandomBot, play_game, simulate
from tests.helpers import PLAYERS, refused

SHORT = Rules(rounds=ROUNDS[:2], max_laps=5)
TINY = Rules(rounds=ROUNDS[:1], max_laps=1, hand_size=1)


class Cheat(GreedyBot):
    def choose(self, view):
        return Buy()


class Moody(RandomBot):
    def wants_to_buy(self, view):
        if super().wants_to_buy(view) and str(view.top_discard) == "Kh":
            raise KeyError(view.version)
        return False


def table():
    return {"Ann": GreedyBot(), "Ben": RandomBot(), "Cy": RandomBot(3)}


def test_a_seed_repeats_a_game_without_the_global_generator():
    state = random.getstate()
    first, again, other, unseeded = (play_game(table(), s, SHORT) for s in [1, 1, 2, None])
    assert first.to_json() == again.to_json()
    assert len({game.history for game in [first, other, unseeded]}) == 3
    assert random.getstate() == state


def test_buys_are_offered_clockwise_until_someone_says_yes():
    asked = []

    class Asked(GreedyBot):
        def wants_to_buy(self, view):
            asked.append(view.player)
            return view.player == "Ann"

    game = play_game({name: Asked() for name in PLAYERS}, 1, TINY)
    assert asked == ["Cy", "Ann", "Ann"]
    assert game.scoreboard.results[0].buys == {"Ann": 2, "Ben": 0, "Cy": 0}


def test_the_report_is_the_sum_of_games_with_rotating_seats():
    names = list(table())
    games = []
    for number in range(12):
        seats = names[number % 3 :] + names[: number % 3]
        games.append(play_game({n: table()[n] for n in seats}, 5 * 10**9 + number, SHORT))
    boards = [game.scoreboard for game in games]
    report = simulate(table(), 12, seed=5, rules=SHORT)
    assert (report.games, list(report.win_rate)) == (12, names)
    for name in names:
        wins = sum((name in board.winners) / len(board.winners) for board in boards)
        assert report.win_rate[name] == pytest.approx(wins / 12)
        assert report.mean_score[name] == sum(board.totals[name] for board in boards) / 12
        totals = [board.totals[name] for board in boards]
        reach = 1.96 * stdev(totals) / 12**0.5
        interval = pytest.approx((mean(totals) - reach, mean(totals) + reach), abs=0.01)
        assert report.score_interval[name] == interval
        assert report.mean_buys[name] == mean(6 - board.buys_left(name) for board in boards)
    turns = Counter(
        game.at(n).view(None).round_number
        for game in games
        for n, (_, move) in enumerate(game.history)
        if isinstance(move, Discard)
    )
    assert report.mean_turns == {1: turns[1] / 12, 2: turns[2] / 12}
    data = report.to_dict()
    assert (json.loads(json.dumps(data)), data.keys()) == (data, attrs.asdict(report).keys())
    assert data["mean_turns"]["2"] == report.mean_turns[2]
    for number in [1, 2]:
        results = [board.results[number - 1] for board in boards]
        assert report.bazonga_rate[number] == sum(len(r.bazongas) for r in results) / 36
        assert report.blocked_rate[number] == sum(r.blocked for r in results) / 12
    assert hash(pickle.loads(pickle.dumps(report))) == hash(report)


def test_the_house_rules_for_buys_count_in_the_scores():
    plain = simulate(table(), 3, rules=SHORT)
    dear = simulate(table(), 3, rules=attrs.evolve(SHORT, buy_cost=100))
    assert plain.mean_buys["Ben"] > 0
    for name, buys in plain.mean_buys.items():
        assert dear.mean_score[name] == pytest.approx(plain.mean_score[name] + 100 * buys)


def test_a_shared_win_is_split_and_has_a_wilson_interval():
    rules = Rules(rounds=ROUNDS[:1], max_laps=1, hand_size=1, points=dict.fromkeys(TINY.points, 1))
    report = simulate({"Ann": GreedyBot(), "Ben": GreedyBot()}, 100, rules=rules)
    assert report.win_rate == {"Ann": 0.5, "Ben": 0.5}
    assert report.win_interval["Ann"] == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.slow
def test_every_executor_gives_the_same_report():
    expected = simulate(table(), 9, rules=SHORT)
    for pool in [ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))]:
        with pool:
            assert simulate(table(), 9, rules=SHORT, executor=pool) == expected
            with pytest.raises(BotError, match="The bot Ben failed") as caught:
                simulate({"Ann": GreedyBot(), "Ben": Cheat()}, 9, executor=pool)
            assert (caught.value.player, caught.value.seed) == ("Ben", 10**9)
    assert "'buy' is illegal" in str(caught.value.__cause__)


@pytest.mark.slow
def test_games_go_out_in_batches_and_only_so_many_at_a_time():
    class Counting(Executor):
        submitted = 0

        def submit(self, function, *arguments):
            self.submitted += 1
            future = Future()
            future.set_result(function(*arguments))
            return future

    pool, seen = Counting(), []
    bots = {"Ann": GreedyBot(), "Ben": GreedyBot()}
    simulate(bots, 3005, 1, TINY, pool, lambda games: seen.append((games, pool.submitted)))
    assert (seen[0], seen[1], seen[-1]) == ((10, 256), (20, 257), (3005, 301))


def test_a_failure_names_the_bot_and_the_seed_that_repeats_it():
    bots = {"Ann": GreedyBot(), "Ben": Moody(), "Cy": GreedyBot()}
    with pytest.raises(BotError, match="The bot Ben failed") as first:
        simulate(bots, 50, rules=SHORT)
    error = first.value
    with pytest.raises(BotError) as again:
        play_game({name: bots[name] for name in error.players}, error.seed, SHORT)
    assert (str(again.value), type(error.__cause__)) == (str(error), KeyError)


@pytest.mark.parametrize("run", [play_game, simulate])
def test_a_table_that_cannot_finish_is_refused(run):
    with refused("bad_setting", saying="max_laps"):
        run(table(), rules=Rules(max_laps=None))
    with refused("player_count"):
        run({})
    for bots in [[GreedyBot()] * 2, {**table(), "Di": GreedyBot}, {**table(), "Di": None}]:
        with pytest.raises(TypeError, match="must be"):
            run(bots)


def test_there_is_at_least_one_game():
    with refused("bad_setting", saying="games must be from 1"):
        simulate(table(), games=0)
    with pytest.raises(TypeError, match="executor must be"):
        simulate(table(), executor=2)
