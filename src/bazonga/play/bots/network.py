"""The small neural network that turns the inputs for a prospect into points.

The first layer is applied to each rank in turn, with the same weights. Its outputs are added up
over the ranks, joined with the inputs for the whole prospect, and passed through the other layers.
The first two layers also get the inputs for the scene, before their other inputs.
``training/train_expert.py`` fits the weights, which are in ``network.json``.
"""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import TypeAlias

from bazonga.play.bots.outlook import RANK_INPUTS, SCENE_INPUTS, WHOLE_INPUTS, Outlook, scene_inputs
from bazonga.play.bots.prospects import Holding, Prospect
from bazonga.rules.buys import price_of_a_buy
from bazonga.rules.house_rules import STANDARD

#: For each unit of a layer, its bias and a weight for each input.
Layer: TypeAlias = Sequence[tuple[float, Sequence[float]]]

#: The names of the inputs, in order. The file of weights must list the same names.
INPUTS = {"scene": list(SCENE_INPUTS), "rank": list(RANK_INPUTS), "whole": list(WHOLE_INPUTS)}

_TRAINED_MEAN_POINTS = sum(STANDARD.points.values()) / len(STANDARD.points)


def expected_leads(outlook: Outlook, prospects: Iterable[Prospect]) -> list[float]:
    """How many points the player can expect to gain on the average rival, from each prospect."""
    return list(map(lead_estimator(outlook), prospects))


def lead_estimator(outlook: Outlook) -> Callable[[Prospect], float]:
    """The function that gives the expected lead from a prospect.

    The network knows only the standard rules. So its output is scaled to the card points of the
    house rules, and the house's price for a buy is subtracted.
    """
    by_rank, whole, deep, last = _shipped_layers()
    scene = scene_inputs(outlook.view)
    by_rank = _with_first_inputs(by_rank, scene)
    whole = _with_first_inputs(whole, scene)
    scale = outlook.mean_points / _TRAINED_MEAN_POINTS
    buy_price = price_of_a_buy(outlook.view.rules)

    @cache  # the prospects of one decision agree in most ranks
    def rank_outputs(holding: Holding) -> list[float]:
        return _outputs(by_rank, outlook.rank_inputs(holding))

    def lead(prospect: Prospect) -> float:
        ranks = map(sum, zip(*map(rank_outputs, prospect.holdings()), strict=True))
        hidden = _outputs(deep, _outputs(whole, [*ranks, *outlook.whole_inputs(prospect)]))
        buys = outlook.now.buys_left - prospect.buys_left
        return scale * _weighted_sums(last, hidden)[0] - buy_price * buys

    return lead


def read_layers(text: str) -> Sequence[Layer]:
    """The layers in a file of weights. Raises ``RuntimeError`` if they are for other inputs."""
    weights = json.loads(text)
    for part, names in INPUTS.items():
        if weights["inputs"].get(part) != names:
            raise RuntimeError(f"The weights were fitted to other {part} inputs: train them anew.")
    layers: list[Layer] = weights["layers"]
    return layers


@cache
def _shipped_layers() -> Sequence[Layer]:
    return read_layers(files("bazonga.play.bots").joinpath("network.json").read_text("utf-8"))


def _with_first_inputs(layer: Layer, first: Sequence[float]) -> Layer:
    """The layer for the remaining inputs, with the first ones folded into its biases."""
    known = len(first)
    first = list(map(float, first))
    return [(sum(map(mul, first, weights), bias), weights[known:]) for bias, weights in layer]


def _outputs(layer: Layer, inputs: Sequence[float]) -> list[float]:
    inputs = list(map(float, inputs))  # floats multiply faster among themselves
    return [total if total > 0 else 0.0 for total in _weighted_sums(layer, inputs)]


def _weighted_sums(layer: Layer, inputs: Sequence[float]) -> list[float]:
    if sys.version_info >= (3, 12):  # most of a decision is spent here, and sumprod is quicker
        return [bias + math.sumprod(inputs, weights) for bias, weights in layer]
    return [sum(map(mul, inputs, weights), bias) for bias, weights in layer]
