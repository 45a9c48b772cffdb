"""Play many games between bots, and show how they did.

example:
  bazonga simulate expert greedy greedy greedy --games 200 --jobs 2
"""

from __future__ import annotations

import argparse
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial

from bazonga._checks import require_between
from bazonga._text import lined_up, listed, quoted
from bazonga.cli import console
from bazonga.errors import ParseError
from bazonga.play import Bot, ExpertBot, GreedyBot, RandomBot, Report, simulate

_BOTS: dict[str, Callable[[], Bot]] = {
    "expert": ExpertBot,
    "greedy": GreedyBot,
    "random": RandomBot,
}
_MAX_JOBS = 61  # the most that a process pool takes on Windows
_BAR = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "bots",
        metavar="BOT",
        nargs="*",
        default=["expert", "greedy", "greedy", "greedy"],
        help=f"{listed(_BOTS, 'or')}, for each seat; one expert and three greedy if left out",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="1000 if left out")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="1 if left out")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to play in")


def run(options: argparse.Namespace) -> None:
    """Play the games, and write the report."""
    bots, rules = dict(_seats(options.bots)), console.read_rules(options.rules)
    executor, progress = None, None
    with ExitStack() as stack:
        if require_between(options.jobs, 1, _MAX_JOBS, "--jobs") > 1:
            from concurrent.futures import ProcessPoolExecutor  # slow to load

            # Ctrl-C is for this process to handle, or each worker would print a traceback.
            pool = ProcessPoolExecutor(
                options.jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
            )
            executor = stack.enter_context(pool)
        if sys.stderr.isatty():
            progress = partial(_draw_bar, options.games)
            stack.callback(print, "\r" + " " * (_BAR + 25), end="\r", file=sys.stderr)
        report = simulate(bots, options.games, options.seed, rules, executor, progress)
    console.show(_tables(report))


def _seats(kinds: list[str]) -> Iterator[tuple[str, Bot]]:
    seen: Counter[str] = Counter()
    for kind in kinds:
        if kind not in _BOTS:
            raise ParseError(f"There is no bot {quoted(kind)}: choose {listed(_BOTS, 'or')}.")
        seen[kind] += 1
        yield f"{kind} {seen[kind]}" if kinds.count(kind) > 1 else kind, _BOTS[kind]()


def _draw_bar(games: int, played: int) -> None:
    bar = "#" * (_BAR * played // games)
    print(f"\r[{bar:<{_BAR}}] {played}/{games}", end="", file=sys.stderr, flush=True)


def _tables(report: Report) -> str:
    bots = [["Bot", "Wins", "95% interval", "Mean score"]] + [
        [name, f"{report.win_rate[name]:.1%}", f"{low:.1%} to {high:.1%}", f"{mean:.1f}"]
        for (name, (low, high)), mean in zip(
            report.win_interval.items(), report.mean_score.values(), strict=True
        )
    ]
    rounds = [["Round", "Bazonga", "Blocked"]] + [
        [str(number), f"{rate:.1%}", f"{report.blocked_rate[number]:.1%}"]
        for number, rate in report.bazonga_rate.items()
    ]
    lines = [f"Games: {report.games}", "", *lined_up(bots, 0), "", *lined_up(rounds, 0)]
    return "\n".join(lines) + "\n"
