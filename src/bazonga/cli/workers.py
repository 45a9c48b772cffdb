"""A pool of processes that stops at once, and leaves none behind, on Ctrl-C or SIGTERM."""

from __future__ import annotations

import errno
import multiprocessing
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    """An executor. A signal ends the block with ``KeyboardInterrupt`` or ``SystemExit``."""
    others = set(multiprocessing.active_children())
    received: list[int] = []

    # An exception from a handler could leave one of the pool's locks held, and hang it. So the
    # workers are killed instead, and the pool then reports in good order that it is broken.
    def stop(number: int, frame: object) -> None:
        received.append(number)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    is_main = threading.current_thread() is threading.main_thread()
    handlers = {
        number: signal.signal(number, stop)
        for number in _SIGNALS
        if is_main and signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        with ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_parent) as pool:
            pool.submit(int).result()  # from here on there is a worker to kill
            if not received:
                yield pool
    except BrokenExecutor:
        if not received:
            raise OSError(errno.ECHILD, "A worker process was stopped") from None
    finally:
        for number, handler in handlers.items():
            # A second Ctrl-C must not break into the exit that the first has begun.
            signal.signal(number, signal.SIG_IGN if received else handler)
    if received and received[0] == signal.SIGINT:
        raise KeyboardInterrupt
    if received:
        raise SystemExit(128 + received[0])


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # or each worker would print a traceback
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a forked worker inherits the handler above
