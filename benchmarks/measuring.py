"""How time and memory are measured, the same way for both sides."""

from __future__ import annotations

import gc
import resource
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import median
from time import process_time

#: Makes fresh inputs, and gives the work to time on them, which says how much it did.
Trial = Callable[[], Callable[[], int]]

TURNS = 15


def calls(
    function: Callable[..., object], make_inputs: Callable[[], Sequence[Sequence[object]]]
) -> Trial:
    """A trial that calls a function once on each of some new tuples of arguments."""

    def prepare() -> Callable[[], int]:
        inputs = make_inputs()

        def work() -> int:
            for each in inputs:
                function(*each)
            return len(inputs)

        return work

    return prepare


def microseconds(*trials: Trial) -> list[float]:
    """Each trial's median CPU time for one operation. They take turns, to share any noise."""
    times: list[list[float]] = [[] for _ in trials]
    for _ in range(TURNS):
        for trial, found in zip(trials, times, strict=True):
            work = trial()
            gc.collect()
            start = process_time()
            count = work()
            found.append((process_time() - start) / count * 1e6)
    return [median(found) for found in times]


def import_milliseconds(*modules: str) -> list[float]:
    """The median CPU time that importing each module adds to a bare start of Python."""
    programs = ["pass", *(f"import {module}" for module in modules)]
    times: list[list[float]] = [[] for _ in programs]
    for _ in range(3 * TURNS):
        for program, found in zip(programs, times, strict=True):
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([sys.executable, "-I", "-c", program], check=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            found.append(
                (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1e3
            )
    bare, *others = map(median, times)
    return [time - bare for time in others]


def kibibytes_each(make: Callable[[], object]) -> float:
    """The memory that one more such object keeps allocated."""
    for _ in range(200):  # what is made once and shared is not one object's cost
        make()
    tracemalloc.start()
    kept = [make() for _ in range(500)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept) / 1024
