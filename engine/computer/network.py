"""A small neural network, and the file in the package that holds its weights."""

from importlib.resources import files

import numpy as np

from engine.computer.groups import Floats

Network = list[Floats]  # a matrix for each layer, with the biases as its last row


def activations(network: Network, inputs: Floats) -> list[Floats]:
    """The inputs, each hidden layer and the outputs, with a row for each case."""
    layers = [inputs]
    for weights in network:
        layer = layers[-1] @ weights[:-1]
        layer += weights[-1]
        layers.append(layer if weights is network[-1] else np.maximum(layer, 0, out=layer))
    return layers


def outputs(network: Network, inputs: Floats) -> Floats:
    # In pieces this small the layers stay in the processor's cache, and little memory is held.
    pieces = [activations(network, inputs[start : start + 512])[-1] for start in range(0, len(inputs), 512)]
    return np.concatenate(pieces)


def read_networks(name: str) -> dict[str, Network]:
    """Those of one file, in which a layer is stored under its network's name and its number."""
    networks: dict[str, Network] = {}
    with (files("engine.computer") / "weights" / f"{name}.npz").open("rb") as file:
        for key, weights in sorted(np.load(file).items()):
            networks.setdefault(key.rpartition(".")[0], []).append(weights.astype(np.float32))
    return networks
