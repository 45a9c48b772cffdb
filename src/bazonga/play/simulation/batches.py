"""Many games between bots, on any executor."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from copy import deepcopy
from functools import lru_cache, partial

from bazonga._checks import require_between, require_int, wrong_type
from bazonga.play.bots.simple import Bot
from bazonga.play.simulation.match import check_table, play_counting_turns
from bazonga.play.simulation.report import Report, GameSums
from bazonga.rules import STANDARD, Rules

MAX_GAMES = 1_000_000_000
_BATCH = 10  # games: enough to outweigh sending them, and few enough to keep every worker busy
_IN_FLIGHT = 256  # batches: the most workers that can be busy, and the bound on memory


def simulate(
    bots: Mapping[str, Bot],
    games: int = 1000,
    seed: int = 1,
    rules: Rules = STANDARD,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games, each with fresh copies of the bots and the seats moved round by one.

    >>> simulate({"Ann": GreedyBot(), "Ben": RandomBot()}, games=4).win_rate
    {'Ann': 1.0, 'Ben': 0.0}

    A seed gives the same report on any ``executor``. ``progress`` is called now and then with
    the number of games played. It raises as ``play_game`` does.
    """
    check_table(bots, rules)
    games, seed = require_between(games, 1, MAX_GAMES, "games"), require_int(seed, "seed")
    if not (executor is None or hasattr(executor, "submit")):
        raise wrong_type("executor", "an Executor", executor)
    size = min(_BATCH, 1 + games // 100)
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    total = GameSums()
    with closing(_run(partial(_play_batch, dict(bots), seed, rules), batches, executor)) as results:
        for sums in results:
            total.add_all(sums)
            if progress is not None:
                progress(total.games)
    return total.report(list(bots))


def _play_batch(bots: dict[str, Bot], seed: int, rules: Rules, numbers: range) -> GameSums:
    sums, names, rules = GameSums(), list(bots), _first_copy(rules)
    for number in numbers:
        first = number % len(names)
        seated = {name: deepcopy(bots[name]) for name in names[first:] + names[:first]}
        game, turns = play_counting_turns(seated, seed * MAX_GAMES + number, rules)
        sums.add_game(game.scoreboard, turns)
    return sums


@lru_cache(maxsize=8)
def _first_copy(rules: Rules) -> Rules:
    """The first rules equal to these that this process saw.

    A worker gets a new copy with each batch, and caches compare an identical key much faster.
    """
    return rules


def _run(
    play: Callable[[range], GameSums], batches: Iterable[range], executor: Executor | None
) -> Generator[GameSums, None, None]:
    """Each batch's sums, in order. ``Executor.map`` would submit them all at once."""
    if executor is None:
        yield from map(play, batches)
        return
    pending: deque[Future[GameSums]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(play, batch))
            if len(pending) == _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        pending.clear()  # a broken pool fails them all itself, and trips over a cancelled one
        raise
    finally:
        for future in pending:
            future.cancel()
