"""How the web score keeper slows down with more games: python -m benchmarks.web_keeper.

The aim is that each answers within three times as long with 500 finished games as with 50, after
its first request. This needs FastAPI and uvicorn.
"""

from __future__ import annotations

import datetime
import json
import os
import socket
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bazonga import Occasion, Scoreboard

EXAMPLES = Path(__file__).parent.parent / "examples"
REGULARS = ["Ann", "Ben", "Cy", "Dee", "Eva", "Gigi", "Ugo", "Zoe"]
SCREENS = {"The home screen": "/games", "The season": "/season"}
SIZES = (50, 500)
TURNS = 41
AIM = 3


def evening(number: int) -> Scoreboard:
    """A finished game of four, with the history that entering it on a phone leaves."""
    random = Random(number)
    date = datetime.date(2020, 1, 1) + datetime.timedelta(days=3 * number)
    board = Scoreboard(random.sample(REGULARS, 4), occasion=Occasion("", date))
    while not board.is_over:
        board.record_buy(random.choice(board.seated))
        winner = random.choice(board.seated)
        for player in board.seated:
            board.enter(player, 0 if player == winner else random.randint(3, 90))
        board.finish_round()
    return board


def backup_of(games: int) -> str:
    """The app's backup of so many games."""
    saved = [
        {"id": uuid.uuid4().hex, "rematch": None, "board": json.loads(evening(number).to_json())}
        for number in range(games)
    ]
    return json.dumps({"format": "bazonga-web-keeper", "version": 1, "games": saved})


@contextmanager
def served(database: Path) -> Iterator[int]:
    """Start the app on this computer, and give its port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        command = [sys.executable, "-m", "uvicorn", "--app-dir", str(EXAMPLES), "web_keeper:app"]
        server = subprocess.Popen(
            [*command, "--fd", str(listener.fileno()), "--log-level", "warning"],
            env={**os.environ, "BAZONGA_DATABASE": str(database)},
            pass_fds=[listener.fileno()],
            stdout=subprocess.DEVNULL,
        )
    try:
        yield port
    finally:
        server.terminate()
        server.wait()


def milliseconds(port: int, path: str, body: str | None = None) -> float:
    """How long one request takes."""
    connection = HTTPConnection("127.0.0.1", port)
    start = perf_counter()
    method = "GET" if body is None else "POST"
    connection.request(method, path, body, {"Content-Type": "application/json"})
    answer = connection.getresponse()
    text = answer.read()
    elapsed = perf_counter() - start
    connection.close()
    if answer.status != 200:
        raise RuntimeError(f"{path} answered {answer.status}: {text!r}")
    return elapsed * 1e3


def after_a_change(port: int) -> float:
    """How long the season takes when a game has just changed."""
    change = {"id": uuid.uuid4().hex, "arguments": {"player": evening(0).players[0], "points": 1}}
    milliseconds(port, "/games/1/adjust", json.dumps(change))
    return milliseconds(port, "/season")


def report(name: str, turns: list[list[float]]) -> float:
    """Print a row of medians, and return their ratio. In each turn, each server was asked once."""
    few, many = map(median, zip(*turns, strict=True))
    print(f"| {name} | {few:.1f} ms | {many:.1f} ms | {many / few:.1f} |")
    return float(many / few)


def main() -> None:
    """Print a Markdown table, and fail if the aim is missed."""
    with TemporaryDirectory() as folder, ExitStack() as servers:
        ports = []
        for games in SIZES:
            port = servers.enter_context(served(Path(folder, f"{games}.db")))
            milliseconds(port, "/backup", backup_of(games))
            ports.append(port)
        print("| Request | 50 games | 500 games | Ratio |\n|---|---|---|---|")
        ratios = []
        for name, path in SCREENS.items():
            first, *later = ([milliseconds(port, path) for port in ports] for _ in range(1 + TURNS))
            report(f"{name}, the first time", [first])
            ratios.append(report(name, later))
        report("The season, after a change", [list(map(after_a_change, ports)) for _ in range(9)])
    if max(ratios) > AIM:
        sys.exit(f"A screen takes over {AIM} times as long with {SIZES[1]} games.")


if __name__ == "__main__":
    main()
