"""ExpertBot against the two yardsticks: python -m benchmarks.strength [GAMES]."""

from __future__ import annotations

import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from statistics import fmean
from time import process_time

from bazonga.play import Bot, ExpertBot, GreedyBot, Move, View, play_game, simulate
from benchmarks.yardstick import PairsBot

SEED = 2026  # never used for tuning
HEADING = (
    "| Bot | Against | Players | Wins | 95% interval | Its mean score | Theirs |\n"
    "|---|---|---|---|---|---|---|"
)
#: A bot, its rival, and the number of players. Every other seat has that rival.
MATCHES: list[tuple[Bot, Bot, int]] = [
    *((ExpertBot(), rival, n) for n in (4, 2, 6) for rival in (GreedyBot(), PairsBot())),
    (PairsBot(), GreedyBot(), 4),
]


class Timed:
    """ExpertBot, with the CPU time of each of its decisions."""

    def __init__(self) -> None:
        self.bot = ExpertBot()
        self.seconds: list[float] = []

    def wants_to_buy(self, view: View) -> bool:
        """What ExpertBot says."""
        start = process_time()
        answer = self.bot.wants_to_buy(view)
        self.seconds.append(process_time() - start)
        return answer

    def choose(self, view: View) -> Move:
        """What ExpertBot plays."""
        start = process_time()
        move = self.bot.choose(view)
        self.seconds.append(process_time() - start)
        return move


def row(bot: Bot, rival: Bot, players: int, games: int, pool: Executor | None = None) -> str:
    """One match, as a row of the table."""
    bots = {"bot": bot, **dict.fromkeys("ABCDE"[: players - 1], rival)}
    report = simulate(bots, games, SEED, executor=pool)
    (low, high) = report.win_interval["bot"]
    (own, *others) = report.mean_score.values()
    return (
        f"| `{type(bot).__name__}` | `{type(rival).__name__}` | {players}"
        f" | {report.win_rate['bot']:.1%} | {low:.1%} to {high:.1%}"
        f" | {own:.0f} | {fmean(others):.0f} |"
    )


def main(games: int = 1_000) -> None:
    """Print a Markdown table of the matches, and the time that a decision takes."""
    print(HEADING)
    with ProcessPoolExecutor() as pool:
        for match in MATCHES:
            print(row(*match, games, pool), flush=True)
    timed = Timed()
    for seed in range(100):
        play_game({"bot": timed, **dict.fromkeys("ABC", PairsBot())}, seed)
    seconds = sorted(timed.seconds)
    mean = sum(seconds) / len(seconds)
    slow = seconds[len(seconds) * 999 // 1000]
    print(f"\nA decision takes {mean * 1e3:.2f} ms; 99.9% take under {slow * 1e3:.2f} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
