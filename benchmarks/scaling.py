"""One simulation in a process of its own: python -m benchmarks.scaling GAMES JOBS."""

from __future__ import annotations

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from time import perf_counter

from bazonga.play import GreedyBot, simulate


def main(games: int, jobs: int) -> None:
    """Print the games a second by the clock, and the peak memory of the largest process."""
    start = perf_counter()
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as pool:
        simulate(dict.fromkeys("ABCD", GreedyBot()), games, executor=pool)
    rate = games / (perf_counter() - start)
    peak = max(
        resource.getrusage(who).ru_maxrss
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    print(rate, peak / 1024)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
