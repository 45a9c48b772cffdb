"""The small neural network that turns the description of a prospect into points.

Its first layer looks at each rank alike. The sum over the ranks goes, with the description of the
whole prospect, through the other layers. The inputs of the first two layers begin with the scene.
``training/train_expert.py`` fits the weights, which are in ``network.json``.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import TypeAlias

from bazonga.play.bots.outlook import Holding, Outlook, Prospect, describe_scene

#: For each unit of a layer, its bias and a weight for each input.
Layer: TypeAlias = Sequence[tuple[float, Sequence[float]]]


def expected_leads(outlook: Outlook, prospects: Iterable[Prospect]) -> list[float]:
    """How many points the player can expect to gain on the average rival, from each prospect."""
    by_rank, whole, deep, ((offset, scales),) = _layers()
    scene = describe_scene(outlook.view)
    by_rank, whole = _given(scene, by_rank), _given(scene, whole)

    @cache  # the prospects differ in few ranks
    def see(holding: Holding) -> list[float]:
        return _outputs(by_rank, outlook.describe_holding(holding))

    def lead(prospect: Prospect) -> float:
        ranks = map(sum, zip(*map(see, prospect.holdings()), strict=True))
        hidden = _outputs(deep, _outputs(whole, [*ranks, *outlook.describe(prospect)]))
        return float(sum(map(mul, hidden, scales), offset))

    return list(map(lead, prospects))


@cache
def _layers() -> Sequence[Layer]:
    layers: list[Layer] = json.loads(
        files("bazonga.play.bots").joinpath("network.json").read_bytes()
    )
    return layers


def _given(first: Sequence[float], layer: Layer) -> Layer:
    """What is left of a layer once its first inputs are known."""
    return [(sum(map(mul, first, weights), bias), weights[len(first) :]) for bias, weights in layer]


def _outputs(layer: Layer, inputs: Sequence[float]) -> list[float]:
    assert len(inputs) == len(layer[0][1]), "the weights were fitted to another description"
    inputs = list(map(float, inputs))  # floats multiply faster among themselves
    sums = [sum(map(mul, inputs, weights), bias) for bias, weights in layer]
    return [total if total > 0 else 0.0 for total in sums]
