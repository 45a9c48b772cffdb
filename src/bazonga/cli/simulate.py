"""Play many games between bots, and show how they did.

example:
  bazonga simulate expert greedy greedy greedy --games 200 --jobs 2
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from bazonga._words.phrase import Phrase, say
from bazonga._words.text import lined_up
from bazonga.cli import console
from bazonga.cli.workers import worker_pool
from bazonga.errors import Code, ParseError, translate
from bazonga.errors.checks import require_between
from bazonga.play import Bot, Report, simulate
from bazonga.play.bots.kinds import BOT_KINDS
from bazonga.season.rounding import rounded

_MAX_JOBS = 61  # the most that a process pool takes on Windows
_BAR = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "bots",
        metavar="BOT",
        nargs="*",
        default=["expert", "greedy", "greedy", "greedy"],
        help="expert, casual, greedy or random, for each seat; by default expert and three greedy",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="1000 if left out")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="1 if left out")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to play in")


def run(options: argparse.Namespace) -> None:
    """Play the games, and write the report."""
    bots = dict(_seats(options.bots))
    rules = console.read_rules(options.rules)
    executor = None
    progress = None
    with ExitStack() as stack:
        if require_between(options.jobs, 1, _MAX_JOBS, "--jobs") > 1:
            executor = stack.enter_context(worker_pool(options.jobs))
        if sys.stderr is not None and sys.stderr.isatty():
            progress = partial(_draw_bar, options.games)
            stack.callback(print, "\r" + " " * (_BAR + 25), end="\r", file=sys.stderr)
        report = simulate(bots, options.games, options.seed, rules, executor, progress)
    console.show(_tables(report, options.language))


def _seats(kinds: list[str]) -> Iterator[tuple[str, Bot]]:
    seats = Counter(kinds)
    seen: Counter[str] = Counter()
    for kind in kinds:
        if kind not in BOT_KINDS:
            raise ParseError.of(
                Code.BAD_SETTING,
                "There is no bot {name:quoted}: choose {choices:or}.",
                name=kind,
                choices=list(BOT_KINDS),
            )
        seen[kind] += 1
        name = f"{kind} {seen[kind]}" if seats[kind] > 1 else kind
        yield name, BOT_KINDS[kind]()


def _draw_bar(games: int, played: int) -> None:
    bar = "#" * (_BAR * played // games)
    print(f"\r[{bar:<{_BAR}}] {played}/{games}", end="", file=sys.stderr, flush=True)


def _tables(report: Report, language: str) -> str:
    bots: list[list[object]] = [[say("Bot"), say("Wins"), say("95% interval"), say("Mean score")]]
    for name, (low, high) in report.win_interval.items():
        interval = say("{low:.1%} to {high:.1%}", low=rounded(low, 3), high=rounded(high, 3))
        mean = say("{mean:.1f}", mean=rounded(report.mean_score[name], 1))
        bots.append([name, _percent(report.win_rate[name]), interval, mean])
    rounds: list[list[object]] = [[say("Round"), say("Bazonga"), say("Blocked")]]
    for number, rate in report.bazonga_rate.items():
        rounds.append([number, _percent(rate), _percent(report.blocked_rate[number])])
    lines = [translate(say("Games: {games}", games=report.games), language)]
    for table in bots, rounds:
        rows = [[translate(cell, language) for cell in row] for row in table]
        lines += ["", *lined_up(rows, 0)]
    return "\n".join(lines) + "\n"


def _percent(rate: float) -> Phrase:
    return say("{rate:.1%}", rate=rounded(rate, 3))
