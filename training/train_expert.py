"""Fit ExpertBot's network by play: python -m training.train_expert [GENERATIONS [DONE]].

In each generation the latest network plays games, with a little chance in its choices, against
itself, GreedyBot and PairsBot. It is then fitted, by TD(lambda), to the lead that followed each
prospect, and saved.

With DONE, a run that was stopped after so many generations goes on from the saved weights.
"""

from __future__ import annotations

import random
import sys
from collections import defaultdict, deque
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bazonga import Rank, Rules
from bazonga.play import Bot, GreedyBot, Move, View, play_game
from bazonga.play.bots.expert import decide_buy, decide_move
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect
from benchmarks.yardstick import PairsBot
from training import fitting
from training.fitting import UNIT, Array, Inputs, Network

REMEMBERED = 8  # how many generations the network is fitted to
FIRST_SEED = 10**15  # far from any seed that strength is measured on
BUYS = range(Rules().max_buys + 1)


class Schedule(NamedTuple):
    """How long to train."""

    generations: int = 140
    done: int = 0  # generations of an earlier run, whose weights this one goes on from
    games: int = 1_000  # in a generation
    steps: int = 2_500  # of fitting, after each generation


class Episode(NamedTuple):
    """One learner's round."""

    number: int
    prospects: Inputs
    regrets: list[float]  # what each choice seemed to lose by exploring
    by_buys: list[float]  # the first prospect's estimate, had there been each number of buys
    buys_after: int
    lead: float


def rule_of_thumb(prospect: Prospect) -> float:
    """A prospect's worth before there is a network: go down, or else collect a rank and twos."""
    counts = prospect.counts
    long_ranks = sum(count * count for count in counts) + 10 * counts[Rank.TWO]
    return (500 - sum(counts) if prospect.is_down else long_ranks + 6 * prospect.buys_left) / UNIT


class Learner:
    """Decides as ExpertBot does, but by a network in training, and notes its choices by round."""

    def __init__(self, network: Network | None, rng: random.Random) -> None:
        self.network = network
        self.rng = rng
        self.chosen: dict[int, list[Inputs]] = defaultdict(list)
        self.regrets: dict[int, list[float]] = defaultdict(list)
        self.by_buys: dict[int, list[float]] = defaultdict(lambda: [0.0 for _ in BUYS])

    def wants_to_buy(self, view: View) -> bool:
        """Whether to buy."""
        return decide_buy(view, self.pick)

    def choose(self, view: View) -> Move:
        """The next move."""
        return decide_move(view, self.pick)

    def pick(self, outlook: Outlook, prospects: Sequence[Prospect]) -> int:
        """The index of the prospect that seems best, after a little noise for exploring."""
        inputs = Inputs.of(outlook, prospects)
        number = outlook.view.round_number
        if self.network:
            leads = fitting.estimates(self.network, inputs)
        else:
            leads = list(map(rule_of_thumb, prospects))
        noise = self.rng.choice([0.2] * 16 + [1, 1, 3, 8]) / UNIT
        best = max(range(len(leads)), key=lambda index: self.rng.gauss(leads[index], noise))
        if self.network and not self.chosen[number]:
            others = Inputs.of(outlook, [prospects[best]._replace(buys_left=n) for n in BUYS])
            self.by_buys[number] = fitting.estimates(self.network, others)
        self.chosen[number].append(inputs.rows(slice(best, best + 1)))
        self.regrets[number].append(max(leads) - leads[best] if self.network else 0)
        return best


def play(network: Network | None, seed: int) -> list[Episode]:
    """The learners' rounds in one game. Most tables have four players."""
    rng = random.Random(seed)
    seats = rng.choice([4] * 34 + [2, 2, 3, 5, 6, 8])
    rival = GreedyBot() if rng.random() < 0.3 else PairsBot()
    sure = rng.randrange(seats)
    company = rng.choice([0, 0.3, 0.8])
    bots: dict[str, Bot] = {
        f"P{seat}": Learner(network, rng) if seat == sure or rng.random() < company else rival
        for seat in range(seats)
    }
    board = play_game(bots, seed, Rules(decks=3 if seats > 6 else 2)).scoreboard
    episodes = []
    for name, bot in bots.items():
        buys = board.rules.max_buys
        for number, result in enumerate(board.results, 1):
            buys -= result.buys[name]
            lead = (sum(result.points.values()) - seats * result.points[name]) / (seats - 1)
            if isinstance(bot, Learner) and bot.chosen[number]:
                notes = Inputs.joined(bot.chosen[number]), bot.regrets[number], bot.by_buys[number]
                episodes.append(Episode(number, *notes, buys, lead / UNIT))
    return episodes


def worth_of_buys(episodes: list[Episode]) -> dict[int, list[float]]:
    """What each number of buys adds at the start of each round, by the network's own estimates."""
    worth: dict[int, list[float]] = defaultdict(lambda: [0.0 for _ in BUYS])
    for number in {episode.number for episode in episodes}:
        means = np.mean([each.by_buys for each in episodes if each.number == number], axis=0)
        worth[number] = (np.maximum.accumulate(means) - means[3]).tolist()
    return worth


def targets(
    episodes: list[Episode], estimates: list[float], buys: dict[int, list[float]], blend: float
) -> Array:
    """The lead that followed each prospect, blended with the later prospects' estimates."""
    found = []
    for episode in reversed(episodes):
        target = episode.lead + buys[episode.number + 1][episode.buys_after]
        for regret in reversed(episode.regrets):
            found.append(target)
            target = blend * target + (1 - blend) * estimates.pop() + regret
    return np.array(found[::-1], np.float32)


def train(schedule: Schedule, path: Path, pool: Executor) -> None:
    """Fit a network and save it. Later generations take smaller steps, and trust it more."""
    generations, done, games, steps = schedule
    rng = np.random.default_rng(done)
    network = fitting.load(path) if done else fitting.untrained(rng)
    memory: deque[list[Episode]] = deque(maxlen=REMEMBERED)
    for generation in range(done, generations):
        known = network if generation else None
        first = FIRST_SEED + generation * games
        played = pool.map(partial(play, known), range(first, first + games), chunksize=10)
        memory.append([episode for game in played for episode in game])
        episodes = [episode for past in memory for episode in past]
        inputs = Inputs.joined([episode.prospects for episode in episodes])
        blend = 0.35 + 0.65 * 0.85**generation
        buys = worth_of_buys(memory[-1])
        wanted = targets(episodes, fitting.estimates(network, inputs), buys, blend)
        fitting.fit(network, inputs, wanted, 0.002 * (1 - generation / generations), steps, rng)
        fitting.save(network, path, how_made(schedule, generation + 1))
        lead = 6 * UNIT * np.mean([episode.lead for episode in memory[-1]])
        print(f"Generation {generation + 1}: {lead:+.1f} points a game", flush=True)


def how_made(schedule: Schedule, finished: int) -> str:
    """The note that is saved with the weights, once so many generations are finished."""
    resumed = f" The run was resumed after generation {schedule.done}." if schedule.done else ""
    return (
        f"By training/train_expert.py: TD(lambda) on {finished} of {schedule.generations} "
        f"generations of {schedule.games} games, under the standard rules, mostly with four "
        f"players.{resumed}"
    )


def main(generations: int = Schedule().generations, done: int = 0) -> None:
    """Train on all cores, and overwrite the weights that the package ships."""
    with ProcessPoolExecutor() as pool:
        train(Schedule(generations, done), fitting.SHIPPED, pool)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
