"""Whether the costs that ``advise`` claims come true: python -m benchmarks.calibration [DECISIONS].

Decisions are sampled from games among ExpertBots. For each, the best option and one that is put 5
points or more behind are played out on the same guesses at the hidden cards, by ExpertBots. A turn
is played to the end of the round, and a buy to the end of the game, since it is missed later.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, product
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from bazonga.play import Buy, Draw, ExpertBot, Game, Move, Option, Phase, View, advise

FIRST_SEED = 7_000_000  # never used for training or tuning
DEALS = 4  # guesses at the hidden cards, for each decision
SAMPLED = 0.04  # the share of a game's decisions that are looked at, so that many games count
BEHIND = 5
KINDS = {"turns": Phase.PLAY, "buys": Phase.DRAW}
EXPERT = ExpertBot()


class Case(NamedTuple):
    """A decision, with the best option and one that is clearly behind."""

    view: View
    best: Option
    worse: Option
    seed: int


def next_move(game: Game, declined: Sequence[str | None] = ()) -> tuple[str, Move]:
    """Who acts next among ExpertBots, and how. Those who declined are not asked to buy."""
    turn = game.turn or ""
    if Draw() not in game.legal_moves(turn):
        return turn, EXPERT.choose(game.view(turn))
    for name in buying_order(game):
        if name not in declined and EXPERT.wants_to_buy(game.view(name)):
            return name, Buy()
    return turn, Draw()


def buying_order(game: Game) -> list[str]:
    """Those who may buy, in the order in which they are asked."""
    seat = game.players.index(game.turn)
    names = game.players[seat:] + game.players[:seat]
    return [name for name in names if Buy() in game.legal_moves(name)]


def decisions(players: int, phase: Phase) -> Iterator[View]:
    """An endless sample of the views in which a player has drawn, or of those asked to buy."""
    rng = random.Random(0)
    for seed in count(FIRST_SEED):
        game = Game([f"P{seat}" for seat in range(players)], seed)
        while not game.is_over:
            player, move = next_move(game)
            asked = buying_order(game) if isinstance(move, Draw | Buy) else [player]
            if move == Buy():
                asked = asked[: asked.index(player) + 1]
            views = (game.view(name) for name in asked if rng.random() < SAMPLED)
            yield from (view for view in views if view.phase is phase)
            game.apply(player, move)


def cases(views: Iterator[View]) -> Iterator[Case]:
    """Each decision that has options far enough behind, with one of those at random."""
    rng = random.Random(0)
    for view in views:
        best, *others = advise(view).options
        if behind := [option for option in others if option.cost >= BEHIND]:
            yield Case(view, best, rng.choice(behind), rng.getrandbits(48))


def lead_after(view: View, option: Option, seed: int) -> float:
    """The player's lead over the average rival, once an option is played out on one deal."""
    game = Game.from_view(view, seed)
    player = view.player or ""
    order = buying_order(game)
    declined = order[: order.index(player) + 1] if view.can_buy else []
    result = None
    for move in option.moves:
        result = game.apply(player, move).round_result
    while not (game.is_over or (result and view.phase is Phase.PLAY)):
        result = game.apply(*next_move(game, declined)).round_result
        declined = []
    totals = dict(game.scoreboard.totals)
    own = totals.pop(player)
    return fmean(totals.values()) - own


def gain(case: Case) -> float:
    """How far the best option ends ahead of the other, on average over the deals."""
    view, best, worse, first = case
    seeds = range(first, first + DEALS)
    return fmean(lead_after(view, best, seed) - lead_after(view, worse, seed) for seed in seeds)


def row(label: str, claims: Sequence[float], gains: Sequence[float]) -> str:
    """The mean claim and gain of some decisions, and their ratio with its 95% interval."""
    claimed = fmean(claims)
    gained = fmean(gains)
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    return (
        f"| {label} | {claimed:.1f} | {gained:.1f} | {gained / claimed:.2f}"
        f" | {(gained - margin) / claimed:.2f} to {(gained + margin) / claimed:.2f} |"
    )


def milliseconds(views: Sequence[View]) -> list[float]:
    """The CPU time that ``advise`` takes on each view, shortest first."""
    times = []
    for view in views:
        start = process_time()
        advise(view)
        times.append((process_time() - start) * 1e3)
    return sorted(times)


def main(size: int = 500) -> None:
    """Print a Markdown table for two and for four players, and the time that advice takes."""
    print("| Players | Decisions | Points claimed | Points gained | Ratio | 95% interval |")
    print("|---|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for (kind, phase), players in product(KINDS.items(), (2, 4)):
            chosen = list(islice(cases(decisions(players, phase)), size))
            claims = [c.worse.cost for c in chosen]
            gains = pool.map(gain, chosen, chunksize=10)
            print(row(f"{players} | {size} {kind}", claims, list(gains)), flush=True)
    for kind, phase in KINDS.items():
        times = milliseconds(list(islice(decisions(4, phase), size)))
        print(f"\nAdvice on {kind} takes {fmean(times):.1f} ms, and {times[-1]:.1f} ms at most.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
