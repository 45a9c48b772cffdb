"""What a board costs as it grows: python -m benchmarks.boards."""

from __future__ import annotations

from collections.abc import Callable

from bazonga import Scoreboard
from benchmarks.measuring import Trial, calls, microseconds

PLAYERS = ["Ann", "Ben", "Cy", "Di"]
SCORES = {"Ann": 0, "Ben": 37, "Cy": 85, "Di": 20}
CALLS: dict[str, Callable[[Scoreboard], object]] = {
    "record_buy": lambda board: board.record_buy("Ben"),
    "enter": lambda board: board.enter("Ben", 37),
    "record_round": lambda board: board.record_round(SCORES),
    "undo": Scoreboard.undo,
    "copy": Scoreboard.copy,
    "to_dict": Scoreboard.to_dict,
}


def played(rounds: int, actions: int = 0) -> Scoreboard:
    """A board after some rounds, with at least so many actions in its history."""
    board = Scoreboard(PLAYERS)
    for _ in range(rounds):
        board.record_round(SCORES, ["Cy"])
    for number in range(actions - rounds):
        board.enter("Di", 3 + number % 2)
    return board


def evening() -> str:
    """A board that was saved in round 6, with each buy and entry of the evening in its history."""
    board = Scoreboard(PLAYERS)
    for number in range(6):
        for name in PLAYERS[number % 2 :]:
            board.record_buy(name)
        for name, score in list(SCORES.items())[: 4 if number < 5 else 3]:
            board.enter(name, score, bazonga=name == "Cy")
        if number < 5:
            board.finish_round()
    return board.to_json()


def request(saved: str) -> object:
    """What a back end does for one tap on a phone: load, one call, save, and the screen's data."""
    board = Scoreboard.from_json(saved)
    board.enter("Di", 20)
    return board.to_json(), board.to_dict()


def on_copies(call: Callable[[Scoreboard], object], board: Scoreboard) -> Trial:
    """A trial of one call, on many copies of a board."""
    return calls(call, lambda: [(board.copy(),) for _ in range(500)])


def main() -> None:
    """Print Markdown tables."""
    print("| Call | 5 actions of history | 500 actions |\n|---|---|---|")
    for name, call in CALLS.items():
        few, many = microseconds(on_copies(call, played(3, 5)), on_copies(call, played(3, 500)))
        print(f"| `{name}` | {few:.3g} µs | {many:.3g} µs |")

    board = played(6)
    saved = {
        "without history": board.to_json(history=False),
        "with 500 actions": played(3, 500).to_json(),
    }
    trials = {
        "Loading a whole game": calls(
            Scoreboard.from_json, lambda: [(saved["without history"],)] * 200
        ),
        "Loading a board with 500 actions": calls(
            Scoreboard.from_json, lambda: [(saved["with 500 actions"],)] * 3
        ),
        "A whole request, with an evening's 49 actions": calls(
            request, lambda: [(evening(),)] * 20
        ),
    }
    print("\n| Work | Time |\n|---|---|")
    for name, time in zip(trials, microseconds(*trials.values()), strict=True):
        print(f"| {name} | {time / 1e3:.3g} ms |")


if __name__ == "__main__":
    main()
