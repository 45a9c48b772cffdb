"""ExpertBot's network in NumPy, for training: the same sums as ``bazonga.play.bots.network``."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bazonga.play.bots.network import INPUTS, read_layers
from bazonga.play.bots.outlook import Outlook, scene_inputs
from bazonga.play.bots.prospects import Holding, Prospect

Array: TypeAlias = NDArray[np.float32]
Network: TypeAlias = list[Array]  # each layer's weights, with its biases as the last row

SHIPPED = Path(__file__).parent.parent / "src" / "bazonga" / "play" / "bots" / "network.json"
WIDTHS = (24, 56, 16)
UNIT = 50  # in training, the network works in units of this many points


class Inputs(NamedTuple):
    """The inputs for some prospects, a row for each."""

    scenes: Array
    ranks: Array
    wholes: Array

    @classmethod
    def of(cls, outlook: Outlook, prospects: Sequence[Prospect]) -> Inputs:
        """The inputs for the choices of one decision."""
        found: dict[Holding, int] = {}
        rows = [[found.setdefault(h, len(found)) for h in each.holdings()] for each in prospects]
        return cls(
            np.array([scene_inputs(outlook.view)], np.float32).repeat(len(prospects), 0),
            np.array(list(map(outlook.rank_inputs, found)), np.float32)[np.array(rows)],
            np.array(list(map(outlook.whole_inputs, prospects)), np.float32),
        )

    @classmethod
    def joined(cls, parts: list[Inputs]) -> Inputs:
        """All the rows of these."""
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, chosen: slice | NDArray[np.int64]) -> Inputs:
        """Some of the rows."""
        return Inputs(self.scenes[chosen], self.ranks[chosen], self.wholes[chosen])


def untrained(rng: np.random.Generator) -> Network:
    """Random weights. Those by rank start small, since thirteen outputs are added up."""
    scene, rank, whole = map(len, INPUTS.values())
    shapes = zip([scene + rank, scene + WIDTHS[0] + whole, *WIDTHS[1:]], [*WIDTHS, 1], strict=True)
    first, *rest = (rng.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in shapes)
    first /= 4
    return [first, *rest]


def _forward(network: Network, inputs: Inputs) -> tuple[Array, list[Array]]:
    """The outputs by rank; and the input of each later layer, followed by the last output."""
    (scenes, ranks, wholes) = inputs
    first = network[0]
    known = scenes.shape[1]
    sums = ranks.reshape(-1, ranks.shape[2]) @ first[known:-1]
    by_rank = sums.reshape(*ranks.shape[:2], -1) + (scenes @ first[:known] + first[-1])[:, None]
    np.maximum(by_rank, 0, out=by_rank)
    flow = [np.concatenate([scenes, np.einsum("nrw->nw", by_rank), wholes], axis=1)]
    for layer in network[1:]:
        sums = flow[-1] @ layer[:-1] + layer[-1]
        flow.append(sums if layer is network[-1] else np.maximum(sums, 0))
    return by_rank, flow


def estimates(network: Network, inputs: Inputs) -> list[float]:
    """The network's output for each row."""
    found: list[float] = []
    for start in range(0, len(inputs.scenes), 512):
        found += _forward(network, inputs.rows(slice(start, start + 512)))[1][-1][:, 0].tolist()
    return found


def _gradients(network: Network, inputs: Inputs, targets: Array) -> Network:
    by_rank, (*flow, outputs) = _forward(network, inputs)
    error = (outputs - targets[:, None]) / len(targets)
    gradients = []
    for layer, incoming in zip(network[:0:-1], flow[::-1], strict=True):
        gradients.append(np.vstack([incoming.T @ error, error.sum(0)]))
        error = error @ layer[:-1].T * (incoming > 0)
    known = inputs.scenes.shape[1]
    width = by_rank.shape[2]
    error = error[:, None, known : known + width] * (by_rank > 0)
    own = inputs.ranks.reshape(-1, inputs.ranks.shape[2]).T @ error.reshape(-1, width)
    shared = np.einsum("nrw->nw", error)
    return [np.vstack([inputs.scenes.T @ shared, own, shared.sum(0)]), *gradients[::-1]]


def fit(
    network: Network,
    inputs: Inputs,
    targets: Array,
    rate: float,
    steps: int,
    rng: np.random.Generator,
) -> None:
    """Least squares by Adam, with a step that rises to ``rate`` and then falls to nothing."""
    means, squares = ([np.zeros_like(layer) for layer in network] for _ in range(2))
    for step in range(steps):
        batch = rng.integers(len(targets), size=512)
        size = rate * min(step / 200, 1 - step / steps)
        gradients = _gradients(network, inputs.rows(batch), targets[batch])
        for layer, gradient, mean, square in zip(network, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-16 - square)
            layer -= size * (mean / np.sqrt(square) + 0.01 * layer)


def save(network: Network, path: Path, made: str) -> None:
    """Write the weights, a unit to a line, with how they were made. Their output is in points."""
    layers = []
    for layer in [*network[:-1], network[-1] * UNIT]:
        units = ([round(weight, 4) + 0.0 for weight in unit] for unit in layer.T.tolist())
        layers.append(",\n".join(json.dumps([unit[-1], unit[:-1]]) for unit in units))
    inputs = ",\n".join(f'"{part}": {json.dumps(names)}' for part, names in INPUTS.items())
    head = f'{{\n"made": {json.dumps(made)},\n"inputs": {{\n{inputs}\n}},\n"layers": [[\n'
    path.write_text(head + "\n], [\n".join(layers) + "\n]]\n}\n", "utf-8")


def load(path: Path) -> Network:
    """The weights that ``save`` wrote. Raises ``RuntimeError`` if they are for other inputs."""
    *hidden, last = (
        np.array([[*weights, bias] for bias, weights in layer], np.float32).T.copy()
        for layer in read_layers(path.read_text("utf-8"))
    )
    last /= UNIT
    return [*hidden, last]
