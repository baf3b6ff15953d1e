"""Fitting a network by gradient descent, and saving it into the package."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

import engine.computer
from engine.computer.groups import Floats
from engine.computer.network import Network

WEIGHTS = Path(engine.computer.__file__).with_name("weights")


def untrained(sizes: Sequence[int], chance: np.random.Generator) -> Network:
    network: Network = [
        chance.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(sizes)
    ]
    network[-1] *= 0.1
    return network


class Adam:
    """Kingma and Ba's method, at a rate that warms up and then falls to nothing over a given number of steps."""

    def __init__(self, network: Network, rate: float, steps: int) -> None:
        self._network, self._rate, self._steps, self._step = network, rate, steps, 0
        self._moments = [np.zeros((2, *weights.shape), np.float32) for weights in network]

    def learn(self, layers: list[Floats], errors: Floats) -> None:
        """Moves the outputs, which these activations gave, in the direction of the errors."""
        self._step += 1
        rate = self._rate * min(self._step / 30, 1 - self._step / self._steps)
        for index in reversed(range(len(self._network))):
            weights, below, (mean, square) = self._network[index], layers[index], self._moments[index]
            slope = np.vstack([below.T @ errors, errors.sum(axis=0)])
            if index:
                errors = errors @ weights[:-1].T
                errors *= below > 0
            mean += 0.15 * (slope - mean)
            square += max(0.01, 1 / self._step) * (slope * slope - square)
            weights += rate * mean / (np.sqrt(square) + 1e-8)


def save(name: str, networks: Mapping[str, Network]) -> None:
    arrays: dict[str, Any] = {
        f"{key}.{number}": weights.astype(np.float16)
        for key, network in networks.items()
        for number, weights in enumerate(network)
    }
    np.savez_compressed(WEIGHTS / f"{name}.npz", **arrays)
