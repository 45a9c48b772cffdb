"""Many games between bots, on any executor."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from copy import deepcopy
from functools import lru_cache, partial

from bazonga.errors.checks import require_between, require_int, wrong_type
from bazonga.play.bots.simple import Bot
from bazonga.play.simulation.match import check_table, play_counting_turns
from bazonga.play.simulation.report import GameSums, Report
from bazonga.rules.house_rules import STANDARD, Rules

MAX_GAMES = 1_000_000_000
_BATCH = 10  # games in a batch: enough to be worth sending, and few enough to share out evenly
_IN_FLIGHT = 256  # batches submitted at one time, which limits both busy workers and memory


def simulate(
    bots: Mapping[str, Bot],
    games: int = 1000,
    seed: int = 1,
    rules: Rules = STANDARD,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games between bots, and report how each bot did.

    Each game has fresh copies of the bots, and the seats move round by one from game to game.

    Args:
        bots: The bots, by name.
        games: How many games to play.
        seed: Decides every deal. The same seed gives the same report on any executor.
        rules: The house rules. They must have a ``max_laps``.
        executor: Where to play the games, such as a ``ProcessPoolExecutor``. Without one, they
            are played in this process.
        progress: A function that is called now and then with the number of games played so far.

    Returns:
        A ``Report`` with win rates, mean scores and their confidence intervals.

    Raises:
        BotError: If a bot raises or makes an illegal move.
        RuleError: If the players, the rules or the number of games are not allowed.

    Example:
        >>> simulate({"Ann": GreedyBot(), "Ben": RandomBot()}, games=4).win_rate
        {'Ann': 1.0, 'Ben': 0.0}
    """
    check_table(bots, rules)
    games = require_between(games, 1, MAX_GAMES, "games")
    seed = require_int(seed, "seed")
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
    sums = GameSums()
    names = list(bots)
    rules = _first_copy(rules)
    for number in numbers:
        first = number % len(names)
        seated = {name: deepcopy(bots[name]) for name in names[first:] + names[:first]}
        game, turns = play_counting_turns(seated, seed * MAX_GAMES + number, rules)
        sums.add_game(game.scoreboard, turns)
    return sums


@lru_cache(maxsize=8)
def _first_copy(rules: Rules) -> Rules:
    """The first copy of these rules that this process saw.

    A worker gets a new copy with each batch. The caches that are keyed by rules are much faster
    with the very same object than with an equal one.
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
        pending.clear()  # a broken pool fails its futures itself, and raises on a cancelled one
        raise
    finally:
        for future in pending:
            future.cancel()
