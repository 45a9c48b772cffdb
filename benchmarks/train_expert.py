"""Fit ExpertBot's network by play: python -m benchmarks.train_expert [GENERATIONS].

Each generation plays games with the latest network and a little chance, against itself and the
yardsticks. The network is then fitted to the lead that followed each prospect, by TD(lambda).
"""

from __future__ import annotations

import json
import random
import sys
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bazonga import Rules
from bazonga.play import Bot, Discard, ExpertBot, Game, GreedyBot, Move, View, play_game
from bazonga.play.outlook import Outlook, Prospect
from benchmarks.yardstick import PairsBot

Array: TypeAlias = NDArray[np.float32]
Network: TypeAlias = list[Array]  # each layer's weights, with its biases as the last row

TARGET = Path(__file__).parent.parent / "src" / "bazonga" / "play" / "network.json"
HIDDEN = (32, 12)
GAMES, REMEMBERED = 1_500, 10  # in a generation, and generations fitted to
LAMBDA, UNIT = 0.65, 50  # the network works in units of this many points
FIRST_SEED = 10**15  # far from any seed that strength is measured on


class Episode(NamedTuple):
    """One learner's round."""

    prospects: Array
    number: int
    buys_before: int
    buys_after: int
    lead: float


def forward(network: Network, inputs: Array) -> list[Array]:
    """The inputs, and each layer's outputs."""
    outputs = [inputs]
    for layer in network:
        sums = outputs[-1] @ layer[:-1] + layer[-1]
        outputs.append(sums if layer is network[-1] else np.maximum(sums, 0))
    return outputs


class Learner(ExpertBot):
    """ExpertBot on a network in training. It explores, and notes the prospects it ends up in."""

    def __init__(self, network: Network | None, rng: random.Random) -> None:
        self.network, self.rng = network, rng
        self.seen: dict[int, list[list[float]]] = defaultdict(list)

    def wants_to_buy(self, view: View) -> bool:
        """Now and then the opposite of what seems best."""
        wants = super().wants_to_buy(view) if self.network else PairsBot().wants_to_buy(view)
        wants ^= self.rng.random() < (0.1 if wants else 0.004)
        if not wants and self.rng.random() < 0.5:
            outlook = Outlook(view)
            self.seen[view.round_number].append(outlook.describe(outlook.now))
        return wants

    def _pick(
        self, outlook: Outlook, options: list[tuple[Move, Prospect]]
    ) -> tuple[Move, Prospect]:
        rows = [outlook.describe(prospect) for _, prospect in options]
        if self.network:
            worth = forward(self.network, np.array(rows, np.float32))[-1][:, 0].tolist()
        else:
            taught = PairsBot().choose(outlook.view)
            worth = [not isinstance(m, Discard) or str(taught)[:9] == str(m) for m, _ in options]
        noise = 1 if self.rng.random() < 0.04 else 0.004
        best = max(range(len(rows)), key=lambda index: self.rng.gauss(worth[index], noise))
        if isinstance(options[best][0], Discard):
            self.seen[outlook.view.round_number].append(rows[best])
        return options[best]

    def _worth(self, outlook: Outlook, prospect: Prospect) -> float:
        inputs = np.array(outlook.describe(prospect), np.float32)
        return UNIT * float(forward(self.network or [], inputs)[-1][0])


def play(network: Network | None, seed: int) -> list[Episode]:
    """The learners' rounds in one game. Most tables have four players."""
    rng = random.Random(seed)
    seats = rng.choice([4] * 18 + [2, 3, 3, 5, 6, 8])
    bots: dict[str, Bot] = {}
    for seat, luck in enumerate(rng.random() for _ in range(seats)):
        rival = GreedyBot() if luck > 0.9 else PairsBot()
        bots[f"P{seat}"] = Learner(network, rng) if luck < 0.6 else rival
    board = play_game(bots, seed, Rules(decks=3 if seats > 6 else 2)).scoreboard
    episodes = []
    for name, bot in bots.items():
        buys = board.rules.max_buys
        for result in board.results:
            before, buys = buys, buys - result.buys[name]
            lead = (sum(result.points.values()) - seats * result.points[name]) / (seats - 1)
            if isinstance(bot, Learner) and (rows := bot.seen[result.number]):
                prospects = np.array(rows, np.float32)
                episodes.append(Episode(prospects, result.number, before, buys, lead / UNIT))
    return episodes


def worth_of_buys(episodes: list[Episode]) -> dict[int, Array]:
    """What each number of buys adds at the start of each round, smoothed to a rising curve."""
    curve = np.sqrt(np.arange(7, dtype=np.float32) + 1) - 1
    worth, slope = {7: 0 * curve}, 0.0
    for number in range(6, 1, -1):
        chosen = [episode for episode in episodes if episode.number == number]
        leads = [each.lead + worth[number + 1][each.buys_after] for each in chosen]
        slope = max(slope, np.polyfit([curve[each.buys_before] for each in chosen], leads, 1)[0])
        worth[number] = slope * (curve - curve[3])
    return worth


def examples(episodes: list[Episode], network: Network | None) -> tuple[Array, Array]:
    """Each prospect, and the lead that followed, blended with the later prospects' estimates."""
    inputs, buys = np.concatenate([each.prospects for each in episodes]), worth_of_buys(episodes)
    estimates = forward(network, inputs)[-1][:, 0].tolist() if network else None
    targets: list[float] = []
    for episode in reversed(episodes):
        target = episode.lead + float(buys[episode.number + 1][episode.buys_after])
        for _ in episode.prospects:
            targets.append(target)
            if estimates:
                target = LAMBDA * target + (1 - LAMBDA) * estimates.pop()
    return inputs, np.array(targets[::-1], np.float32)


def fit(network: Network, inputs: Array, targets: Array, rng: np.random.Generator) -> None:
    """Least squares by Adam, with a step that falls to nothing."""
    means, squares = ([np.zeros_like(layer) for layer in network] for _ in range(2))
    steps = 8_000
    for step in range(steps):
        batch = rng.integers(len(inputs), size=1_024)
        outputs = forward(network, inputs[batch])
        error = (outputs[-1] - targets[batch, None]) / len(batch)
        rate = 0.002 * min(step / 200, 1 - step / steps)
        for index in reversed(range(len(network))):
            layer = network[index]
            gradient = np.vstack([outputs[index].T @ error, error.sum(0)]) + 2e-5 * layer
            error = error @ layer[:-1].T * (outputs[index] > 0)
            means[index] += 0.1 * (gradient - means[index])
            squares[index] += 0.01 * (gradient**2 - squares[index])
            layer -= rate * means[index] / (np.sqrt(squares[index]) + 1e-8)


def save(network: Network) -> None:
    """Write the weights, a unit to a line, so that the output is in points."""
    layers = []
    for layer in [*network[:-1], network[-1] * UNIT]:
        units = ([round(weight, 3) + 0.0 for weight in unit] for unit in layer.T.tolist())
        layers.append(",\n".join(json.dumps([unit[-1], unit[:-1]]) for unit in units))
    TARGET.write_text("[[\n" + "\n], [\n".join(layers) + "\n]]\n")


def main(generations: int = 18) -> None:
    """Train from nothing. The first generation imitates the second yardstick."""
    rng, outlook = np.random.default_rng(0), Outlook(Game(["A", "B"], 0).view("A"))
    sizes = [len(outlook.describe(outlook.now)), *HIDDEN, 1]
    network = [rng.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(sizes)]
    memory: deque[list[Episode]] = deque(maxlen=REMEMBERED)
    with ProcessPoolExecutor() as pool:
        for generation in range(generations):
            known, first = network if generation else None, FIRST_SEED + generation * GAMES
            games = pool.map(partial(play, known), range(first, first + GAMES), chunksize=25)
            memory.append([episode for game in games for episode in game])
            fit(network, *examples([each for past in memory for each in past], known), rng)
            save(network)
            lead = 6 * UNIT * np.mean([episode.lead for episode in memory[-1]])
            print(f"Generation {generation + 1}: {lead:+.1f} points a game", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
