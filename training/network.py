"""A stack of convolutions that reads a box from left to right, and the file that holds it."""

import json
import string

import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from training.boxes import HEIGHT, SIGNS, WIDTH

_LAYERS = [  # channels, kernel, padding, pooling
    (16, (3, 3), (1, 1), (2, 2)),
    (24, (3, 3), (1, 1), (1, 1)),
    (32, (3, 3), (1, 1), (2, 2)),
    (48, (3, 3), (1, 1), (1, 1)),
    (64, (3, 3), (1, 1), (2, 1)),
    (64, (3, 3), (1, 1), (1, 1)),
    (80, (4, 3), (0, 1), (1, 1)),
    (64, (1, 5), (0, 2), (1, 1)),
]
_LEVELS = 31
_ALPHABET = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def new_network() -> nn.Sequential:
    layers, before = [], 1
    for channels, kernel, padding, pooling in _LAYERS:
        convolution = nn.Conv2d(before, channels, kernel, padding=padding, bias=False)
        pool = nn.MaxPool2d(pooling) if pooling != (1, 1) else nn.Identity()
        layers.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), pool, nn.ReLU()))
        before = channels
    return nn.Sequential(*layers, nn.Conv2d(before, len(SIGNS) + 1, 1))


@torch.no_grad()
def as_json(network: nn.Sequential) -> str:
    """Each weight is six bits, which is one letter, times its channel's scale."""
    *stages, last = network.eval()
    convolutions = [*(fuse_conv_bn_eval(stage[0], stage[1]) for stage in stages), last]
    poolings = [*(layer[3] for layer in _LAYERS), (1, 1)]
    layers = []
    for convolution, pooling in zip(convolutions, poolings, strict=True):
        weights = convolution.weight.permute(0, 2, 3, 1).flatten(1)
        scales = weights.abs().amax(1) / _LEVELS
        levels = (weights / scales[:, None]).round().int() + _LEVELS
        layers.append(
            {
                "kernel": convolution.kernel_size,
                "padding": convolution.padding,
                "pooling": pooling,
                "scales": [float(f"{scale:.4g}") for scale in scales.tolist()],
                "biases": [round(bias, 4) for bias in convolution.bias.tolist()],
                "weights": "".join(_ALPHABET[level] for level in levels.flatten().tolist()),
            }
        )
    model = {"width": WIDTH, "height": HEIGHT, "signs": SIGNS, "alphabet": _ALPHABET}
    return json.dumps({**model, "layers": layers}, ensure_ascii=False, separators=(",", ":")) + "\n"
