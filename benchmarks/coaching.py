"""What a beginner gets from the coach and the medium bot: python -m benchmarks.coaching [GAMES].

CasualBot plays GAMES games against three GreedyBots. Then ExpertBots play a fortieth as many games
at each size of table, and the coach is asked about every turn and about the discards on offer.

``advise_hand`` is told what a person at a real table can see. The loss of its choice is the cost
that the coach puts on that choice when it has the full view. So it is an estimate by the network,
and ``benchmarks.calibration`` shows how true such estimates are.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, stdev
from time import process_time

from bazonga.play import (
    Advice,
    Buy,
    CasualBot,
    Draw,
    ExpertBot,
    GreedyBot,
    View,
    advise,
    advise_hand,
    play_game,
)
from bazonga.play.coach.turns import Analysis
from benchmarks import strength

FIRST_SEED = 8_000_000  # never used for training or tuning


def decisions(players: int, seeds: Iterable[int]) -> Iterator[View]:
    """Each view just after a draw, and the first player's view of each discard on offer."""
    for seed in seeds:
        played = play_game({f"P{seat}": ExpertBot() for seat in range(players)}, seed)
        game = played.at(0)
        for player, move in played.history:
            if isinstance(move, Draw | Buy) and (view := game.view("P0")).can_buy:
                yield view
            game.apply(player, move)
            if isinstance(move, Draw):
                yield game.view(player)


def at_a_real_table(view: View) -> Advice:
    """The advice for a person who has this view's cards in sight, and remembers nothing."""
    rivals = [name for name in view.players if name != view.player]
    rivals.sort(key=lambda name: name not in view.down)
    return advise_hand(
        view.hand,
        view.round_number,
        table=view.table,
        is_down=view.player in view.down,
        offered=view.top_discard if view.can_buy else None,
        rivals=[view.hand_sizes[name] for name in rivals],
        rivals_down=len(view.down - {view.player}),
        buys_left=view.buys_left[view.player or ""],
        rules=view.rules,
    )


def loss(view: View, full: Advice) -> float:
    """What the choice of ``advise_hand`` costs against the best option for the full view."""
    chosen = at_a_real_table(view).best.moves
    for option in full.options:
        if option.moves == chosen:
            return option.cost
    analysis = Analysis(view)
    return analysis.costs([analysis.finished_turn(), analysis.finished_turn(chosen)])[1]


def row(label: str, views: Sequence[View]) -> str:
    """The loss of ``advise_hand`` on some views, and the CPU time of ``advise``."""
    losses = []
    times = []
    for view in views:
        start = process_time()
        full = advise(view)
        times.append((process_time() - start) * 1e3)
        losses.append(loss(view, full))
    mean = fmean(losses)
    margin = 1.96 * stdev(losses) / len(losses) ** 0.5
    return (
        f"| {label} | {mean:.2f} | {mean - margin:.2f} to {mean + margin:.2f}"
        f" | {losses.count(0) / len(losses):.0%}"
        f" | {fmean(times):.1f} ms | {sorted(times)[len(times) * 95 // 100]:.1f} ms |"
    )


def main(games: int = 1_000) -> None:
    """Print a Markdown table for CasualBot, and one for the coach."""
    print(strength.HEADING)
    print(strength.row(CasualBot(), GreedyBot(), 4, games), flush=True)
    print(
        "\n| Players | Decisions | Points lost | 95% interval | No loss"
        " | `advise`, mean | 95% take under |"
    )
    print("|---|---|---|---|---|---|---|")
    for players in 2, 4:
        views = list(decisions(players, range(FIRST_SEED, FIRST_SEED + max(1, games // 40))))
        for kind, is_buy in ("turns", False), ("buys", True):
            chosen = [view for view in views if view.can_buy == is_buy]
            print(row(f"{players} | {len(chosen)} {kind}", chosen), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
