"""One simulation in a process of its own: python -m benchmarks.scaling GAMES JOBS."""

from __future__ import annotations

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from time import perf_counter

from bazonga.play import GreedyBot, simulate


def main(games: int, jobs: int) -> None:
    """Print the games a second by the clock, and the peak memory of the largest process."""
    start = perf_counter()
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as pool:
        simulate(dict.fromkeys("ABCD", GreedyBot()), games, executor=pool)
    rate = games / (perf_counter() - start)
    # For this process, getrusage would give the peak of the larger one that started it.
    own = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    print(rate, max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) / 1024)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
