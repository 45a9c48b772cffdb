"""The network's inputs that no move of the player's changes, scaled as those of ``outlook``."""

from __future__ import annotations

from bazonga.buys import used_buys
from bazonga.play.referee.events import turns_in
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.round_spec import RoundSpec

SCENE_INPUTS = (
    *("rivals", "rivals_to_play_first", "rivals_down", "danger", "rivals_with_one_card"),
    *("danger_from_first", "rivals_bought_cards", "rivals_buys_left", "rivals_buys_used"),
    *("rivals_never_buy", "laps", "early_laps", "draw_pile", "several_sets", "contract_cards"),
    *("largest_set", "difficulty_to_come", "is_last_round"),
)


def scene_inputs(view: View) -> list[float]:
    """The ``SCENE_INPUTS``: the danger from the others, their habits, the stage of the game."""
    seat, rules = view.players.index(view.player or ""), view.rules
    others = view.players[seat + 1 :] + view.players[:seat]
    if view.phase is Phase.PLAY:
        first = others
    else:
        first = others[others.index(view.turn) :] if view.turn in others else ()
    down = {name: view.hand_sizes[name] for name in others if name in view.table_owners}
    waiting = [name for name in others if name not in down]
    bought = sum(used_buys(view.buys_left[name], rules) for name in others) / len(others)
    laps, sets = turns_in(view.events) / len(view.players), view.spec.sets
    return [
        min(len(others), 8) / 4,
        min(len(first), 8) / 4,
        min(len(down), 6) / 3,
        min(sum(1 / size for size in down.values()), 3),
        min(sum(size == 1 for size in down.values()), 4) / 2,
        min(sum(1 / down[name] for name in first if name in down), 3),
        min(sum(view.hand_sizes[name] - rules.hand_size for name in waiting), 24) / 8,
        min(sum(min(view.buys_left[name], 2) for name in waiting), 12) / 6,
        min(bought, 6) / 4,
        not bought and bool(view.results),
        min(laps, 15) / 6,
        min(laps, 3) / 3,
        min(view.draw_pile_size, 90) / 60,
        len(sets) > 1,
        min(sum(sets), 12) / 10,
        min(sets[-1], 7) / 3 - 1,
        min(sum(map(_difficulty, rules.rounds[view.round_number :])), 12) / 10,
        view.round_number == len(rules.rounds),
    ]


def _difficulty(spec: RoundSpec) -> float:
    """Roughly how many buys a contract could use."""
    return max(0.0, spec.sets[-1] + sum(spec.sets) / 2 - 5.5)
