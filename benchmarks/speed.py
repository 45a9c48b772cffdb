"""Speed and memory beside the peers, on Linux: python -m benchmarks.speed [NAME ...]."""

from __future__ import annotations

import platform
import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from statistics import mean, median

from bazonga import ROUNDS, Card, Hand, Rank, RoundSpec, Suit, cards_needed
from bazonga.play import Game, GreedyBot, View, best_play, play_game
from benchmarks import peers
from benchmarks.measuring import Trial, calls, import_milliseconds, kibibytes_each, microseconds

RNG = random.Random(0)
DECKS = [Card(rank, suit) for rank in Rank for suit in Suit] * 2
PLAYERS = ["Ann", "Ben", "Cy", "Di"]


def row(work: str, ours: float, peer: str, theirs: float, unit: str) -> None:
    """Print a comparison in which less is better. The ratio is theirs to ours."""
    print(
        f"| {work} | {ours:.3g} {unit} | {peer} | {theirs:.3g} {unit} | {theirs / ours:.2f} |",
        flush=True,
    )


def random_game(most: int) -> tuple[Game, int]:
    """A random four-player game, and its number of decisions."""
    game = Game(PLAYERS, RNG.getrandbits(32))
    decisions = 0
    choice = RNG.choice
    while decisions < most and (player := game.turn) is not None:
        game.apply(player, choice(game.legal_moves(player)))
        decisions += 1
    return game, decisions


def random_hands(size: int, specs: Sequence[RoundSpec] = ROUNDS) -> list[tuple[Hand, RoundSpec]]:
    """New hands, each with a contract."""
    return [(Hand(RNG.sample(DECKS, size)), spec) for spec in [*specs] * (3_000 // len(specs))]


def play() -> None:
    """Random play, deals included."""

    def games(run: Callable[[int], tuple[object, int]], count: int) -> Trial:
        return lambda: lambda: sum(run(10**6)[1] for _ in range(count))

    ours, spiel, rlcard = microseconds(
        games(random_game, 25), games(peers.openspiel_game, 100), games(peers.rlcard_game, 100)
    )
    theirs, peer = min((spiel, "OpenSpiel"), (rlcard, "RLCard"))
    row("A decision of random play", ours, f"{peer} gin rummy, the faster", theirs, "µs")


def copy() -> None:
    """Copying a game, early and late."""

    def in_round_six() -> Game:
        game = random_game(10**6)[0]
        for _ in range(5):
            game.undo()
        return game

    early, late, theirs = microseconds(
        calls(Game.copy, lambda: [random_game(20)[:1] for _ in range(20)] * 500),
        calls(Game.copy, lambda: [(in_round_six(),) for _ in range(5)] * 2_000),
        calls(lambda s: s.clone(), lambda: [peers.openspiel_game(20)[:1] for _ in range(20)] * 50),
    )
    row("`Game.copy`, 20 moves in", early, "OpenSpiel `clone`", theirs, "µs")
    row("`Game.copy`, in round 6", late, "OpenSpiel `clone`", theirs, "µs")


def guess() -> None:
    """Dealing the hidden cards of a view anew, as a search does."""

    def views() -> list[tuple[View, int]]:
        found = []
        for _ in range(4):
            game = Game(PLAYERS, RNG.getrandbits(32))
            while (player := game.turn) is not None:
                if RNG.random() < 0.05:
                    found.append((game.view(player), RNG.getrandbits(32)))
                game.apply(player, RNG.choice(game.legal_moves(player)))
        return found

    ours, theirs = microseconds(
        calls(Game.from_view, views),
        calls(peers.openspiel_resample, lambda: list(zip(peers.openspiel_states(300)))),
    )
    row("`Game.from_view`", ours, "OpenSpiel `resample_from_infostate` (C++)", theirs, "µs")


def load() -> None:
    """Loading a saved game, for each of its moves. Each game is new, and is loaded once."""

    def saved_game() -> tuple[str, int]:
        game = play_game(dict.fromkeys(PLAYERS, GreedyBot()), RNG.getrandbits(32))
        return game.to_json(), len(game.history)

    def loads(read: Callable[[str], object], save: Callable[[], tuple[str, int]]) -> Trial:
        def prepare() -> Callable[[], int]:
            saved = [save() for _ in range(10)]

            def work() -> int:
                for text, _ in saved:
                    read(text)
                return sum(moves for _, moves in saved)

            return work

        return prepare

    ours, theirs = microseconds(
        loads(Game.from_json, saved_game), loads(peers.read_pgn, partial(peers.chess_pgn, 200))
    )
    row("`Game.from_json`, for each move", ours, "python-chess reading PGN", theirs, "µs")


def memory() -> None:
    """The memory of a game that has begun."""
    ours = kibibytes_each(lambda: random_game(20)[0])
    theirs = kibibytes_each(lambda: peers.chess_board(20))
    row("A game 20 moves in", ours, "python-chess board", theirs, "KiB")


def parse() -> None:
    """Parsing a hand."""

    def texts() -> list[tuple[str]]:
        return [(" ".join(map(str, RNG.sample(DECKS, 11))),) for _ in range(3_000)]

    ours, theirs = microseconds(calls(Hand.parse, texts), calls(peers.pokerkit_parse, texts))
    row("`Hand.parse`, 11 cards", ours, "PokerKit `Card.parse`", theirs, "µs")


def hints() -> None:
    """The best play."""
    *ours, theirs = microseconds(
        *(calls(best_play, partial(random_hands, 12, [spec])) for spec in ROUNDS),
        calls(peers.rlcard_best_melds, lambda: list(zip(peers.rlcard_hands(2_000)))),
    )
    row("`best_play`, 12 cards, mean of the rounds", mean(ours), "RLCard melds", theirs, "µs")
    row("`best_play`, 12 cards, slowest round", max(ours), "RLCard melds", theirs, "µs")


def distance() -> None:
    """The distance from the contract."""
    ours, theirs = microseconds(
        calls(cards_needed, lambda: random_hands(11)),
        calls(peers.min_deadwood, lambda: list(zip(peers.gin_hands(6_000)))),
    )
    row("`cards_needed`, 11 cards", ours, "OpenSpiel `min_deadwood` (C++)", theirs, "µs")


def start() -> None:
    """Importing the package."""
    ours, theirs = import_milliseconds("bazonga", "attrs")
    row("`import bazonga`", ours, "`import attrs`", theirs, "ms")


def scaling() -> None:
    """Simulating on two processes, and ten times the games."""

    def run(games: int, jobs: int) -> list[float]:
        command = [sys.executable, "-m", "benchmarks.scaling", str(games), str(jobs)]
        return list(map(float, subprocess.check_output(command).split()))

    runs = [(run(600, 1), run(600, 2)) for _ in range(9)]
    one, two = (1e3 / median(pair[side][0] for pair in runs) for side in (0, 1))
    row("`simulate`, a game on two processes", two, "One process", one, "ms")
    few = median(pair[1][1] for pair in runs)
    many = run(6_000, 2)[1]
    row("`simulate`, peak memory for 6,000 games", many, "600 games", few, "MiB")


def main(names: list[str]) -> None:
    """Print a Markdown table of the named comparisons, or of all."""
    packages = ["open-spiel", "rlcard", "pokerkit", "chess", "attrs"]
    print(f"Python {platform.python_version()},", ", ".join(f"{p} {version(p)}" for p in packages))
    print("\n| Work | bazonga | Beside | Peer | Ratio |\n|---|---|---|---|---|")
    for comparison in (play, copy, guess, load, memory, parse, hints, distance, start, scaling):
        if not names or comparison.__name__ in names:
            comparison()


if __name__ == "__main__":
    main(sys.argv[1:])
