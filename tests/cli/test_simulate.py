import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest


def test_the_report_can_be_in_italian(bazonga):
    code, out, _ = bazonga("simulate", "greedy", "random", "--games", 2, "--language", "it")
    lines = out.splitlines()
    assert (code, lines[0]) == (0, "Partite: 2")
    assert "Intervallo al 95%" in lines[2]
    assert "100,0%  da 34,2% a 100,0%" in lines[3]
    assert "Il bot 'x' non esiste" in bazonga("simulate", "x", "--language", "it")[2]


def test_a_closed_standard_error_gets_no_progress_bar(bazonga, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert bazonga("simulate", "greedy", "greedy", "--games", 1)[0] == 0


def processes_in(group):
    """The live processes of a group, each with the CPU ticks that it has used."""
    found = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group, *rest = file.read_text().rpartition(")")[2].split()
            if int(its_group) == group and state != "Z":
                found[int(file.parent.name)] = int(rest[8])
    return found


def wait_until(condition):
    for _ in range(1_500):
        if condition():
            return True
        time.sleep(0.02)
    return False


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the workers in /proc")
@pytest.mark.parametrize(
    ("send", "signals", "code"),
    [
        ("killpg", [signal.SIGINT] * 2, 130),
        ("kill", [signal.SIGTERM], 143),
        ("killpg", [signal.SIGTERM], 143),
    ],
)
def test_a_signal_stops_the_workers_too(send, signals, code):
    command = [sys.executable, "-m", "bazonga", "simulate", "--jobs", "2", "--games", "100000"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:

        def busy_workers():
            return [pid for pid, n in processes_in(run.pid).items() if pid != run.pid and n > 40]

        try:
            assert wait_until(lambda: len(busy_workers()) >= 2)
            for number in signals:
                getattr(os, send)(run.pid, number)
                time.sleep(0.01)
            assert (run.communicate(timeout=30)[0], run.returncode) == (b"", code)
            assert wait_until(lambda: not processes_in(run.pid))
        finally:
            for pid in processes_in(run.pid):
                os.kill(pid, signal.SIGKILL)
