"""The small neural network that turns the description of a prospect into points.

``benchmarks/train_expert.py`` fits its weights, which are in ``network.json``.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import TypeAlias

#: For each unit of a layer, its bias and a weight for each input.
Layer: TypeAlias = Sequence[tuple[float, Sequence[float]]]


@cache
def _layers() -> Sequence[Layer]:
    layers: list[Layer] = json.loads(files("bazonga.play").joinpath("network.json").read_bytes())
    return layers


def expected_lead(inputs: Sequence[float]) -> float:
    """How many points the player can expect to gain on the average rival from here."""
    *hidden, ((offset, scales),) = _layers()
    for layer in hidden:
        sums = [sum(map(mul, inputs, weights), bias) for bias, weights in layer]
        inputs = [total if total > 0 else 0.0 for total in sums]
    return float(sum(map(mul, inputs, scales), offset))
