"""The worst accepted input for each call, on Linux: python -m benchmarks.limits [WORDS].

Each case runs in a process of its own, which the system stops if it passes a cap.
"""

from __future__ import annotations

import multiprocessing
import resource
import sys
from multiprocessing.connection import Connection
from pathlib import Path
from time import process_time

from bazonga import BazongaError
from benchmarks import seasons, sheets, worst_boards, worst_play

CASES = worst_boards.CASES | worst_play.CASES | sheets.CASES | seasons.CASES
MOST_SECONDS = 5  # for the call
MOST_MEGABYTES = 200
CAP_SECONDS = 60  # for the process, which also builds the input
CAP_MEGABYTES = 1_000


def run_case(name: str, results: Connection) -> None:
    """Send back how the call ended, its CPU seconds, and the peak megabytes of the process."""
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (CAP_MEGABYTES * 10**6,) * 2)
    call = CASES[name]()
    ending = "answers"
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak of building the input
    start = process_time()
    try:
        call()
    except BazongaError as error:
        ending = f"refuses: `{error.violations[0].code}`"
    seconds = process_time() - start
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    results.send((ending, seconds, peak * 1024 / 10**6))


def main(words: str = "") -> int:
    """Print a Markdown table, and return 1 if any case costs too much."""
    print("| Input | Ends | Time | Memory |\n|---|---|---|---|")
    context = multiprocessing.get_context("spawn")
    failures = 0
    for name in (name for name in CASES if words in name):
        results, sender = context.Pipe(duplex=False)
        process = context.Process(target=run_case, args=(name, sender))
        process.start()
        process.join()
        ending, seconds, megabytes = results.recv() if results.poll() else ("**stopped**", 0, 0)
        failures += bool(process.exitcode) or seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES
        print(f"| {name} | {ending} | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
