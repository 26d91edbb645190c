"""Pen paths for digits and marks, in the ways that people write them. Needs only NumPy."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Points = NDArray[np.floating]
"""Where the pen has been, as (x, y). A glyph is 1 high and starts at (0, 0)."""

# A point is a digit across and a digit down. A comma ends a stroke.
_OVALS = ["50 12 05 28 59 87 94 71 40", "60 21 05 18 49 87 93 60 21", "40 13 17 49 87 93 71"]
_SLASHES = ["90 55 09", "91 44 09", "90 45 18", "52 70 91 45 09"]
_PATHS = {
    "0": [*_OVALS, "70 31 04 18 49 87 93 60 52"],
    "Ø": [f"{oval}, {slash}" for oval in _OVALS for slash in _SLASHES],
    "1": [
        *["50 55 59"] * 4,
        "60 55 49",
        "06 43 70, 70 75 79",
        "04 42 70, 70 65 69",
        "07 34 60, 60 75 89",
        "05 33 80, 80 75 69",
        "22 41 60, 60 55 59",
        "22 50, 50 59, 19 99",
    ],
    "2": [
        "12 40 71 73 46 09, 09 59 99",
        "11 40 72 65 38 18 07 26 57 99",
        "10 50 71 54 18 29 59 98",
        "00 80, 80 44 09, 09 99",
        "23 11 40 71 64 38 09, 09 38 69 98",
        "02 30 61 64 48 19 08 27 58 98",
    ],
    "3": [
        "11 40 71 63 34, 34 75 87 59 18",
        "10 80, 80 34, 34 75 87 59 08",
        "11 50 71 34, 34 74 96 68 29",
        "20 60 72 44, 44 85 87 49 19 07",
    ],
    "4": [
        "10 13 15, 15 55 95, 70 75 79",
        "60 33 06, 06 96, 60 65 69",
        "40 23 06, 06 56 96, 63 66 69",
        "10 03 25 54 71, 70 75 79",
        "20 04, 04 44 84, 80 75 69",
        "30 14 16 46 95, 62 65 59",
        "79 75 70, 70 32 05, 05 95",
    ],
    "5": [
        "20 14, 14 53 85 78 49 08, 20 90",
        "90 50 20, 20 14, 14 54 86 68 19",
        "90 40 12 34 76 68 39 08",
        "21 24, 24 64 76 58 19, 41 90",
        "20 23 54 76 58 29 07, 21 61 90",
    ],
    "6": [
        "70 32 15 18 49 87 75 45 17",
        "40 13 06 29 68 96 74 46 49",
        "80 41 14 17 39 68 76 45 26",
        "30 13 17 38 77 95 64 46 59",
        "50 23 16 39 78 86 55 37 39",
        "20 03 07 38 77 95 73 45 49",
    ],
    "7": [
        "00 50 90, 90 64 39",
        "00 50 80, 80 65 49, 25 95",
        "12 10, 10 50 80, 80 65 59",
        "01 40 80, 80 74 69",
        "10 41 80, 80 55 39, 15 55 94",
    ],
    "8": [
        "71 40 11 23 66 78 49 18 26 63 81",
        "50 21 23 54 73 71 50, 54 16 18 49 88 86 54",
        "60 20 12 45 67 49 18 36 63 90",
        "80 40 22 55 68 39 17 44 82 70",
    ],
    "9": [
        "81 50 11 13 44 73 81, 81 75 79",
        "81 50 11 13 44 73 81, 81 85 78 49 18",
        "70 31 03 24 53 80, 80 65 49",
        "74 34 12 30 70 83 66 39",
        "60 20 03 35 63 71, 71 76 59 19",
    ],
    "-": ["04 54 94", "05 54 94", "04 55 95"],
    "/": ["90 55 09", "90 44 09", "00 55 99", "00 45 99"],
    "x": ["00 55 99, 90 44 09", "10 45 89, 90 55 09"],
    "✓": ["05 17 39, 39 64 90", "06 29, 29 54 90", "05 28 38 64 90"],
    "○": _OVALS,
}
_STEPS = np.linspace(0, 1, 36)[:, None]


def written(sign: str, rng: Generator) -> Points:
    path = _PATHS[sign][rng.integers(len(_PATHS[sign]))]
    wobble = rng.uniform(0.15, 0.55)
    places = {
        point: np.array([int(point[0]), int(point[1])]) + rng.normal(0, wobble, 2)
        for point in dict.fromkeys(path.replace(",", "").split())
    }
    strokes = [_curve([places[point] for point in stroke.split()]) for stroke in path.split(",")]
    if sign == "Ø":
        strokes[0] = (strokes[0] - 4.5) * (rng.uniform(0.9, 1.3), rng.uniform(0.65, 1)) + 4.5
        strokes[1] = (strokes[1] - 4.5) * rng.uniform((0.7, 0.9), (1.9, 1.4)) + 4.5
    points = np.concatenate(strokes) / 9 * (rng.uniform(0.5, 0.9), 1)
    return points - (points[:, 0].min(), 0)


def scribble(rng: Generator, width: float) -> Points:
    """What crosses a figure out."""
    turns = rng.integers(7, 22)
    along, to_and_fro = np.linspace(0, 1, turns), np.arange(turns) % 2
    corners = np.stack([along, to_and_fro][:: rng.choice([1, -1])], axis=1)
    return _curve(list(corners + rng.normal(0, 0.12, (turns, 2)))) * (width, 1)


def _curve(through: list[Points]) -> Points:
    """A Catmull-Rom spline."""
    padded = np.array([through[0], *through, through[-1]])[:, None]
    a, b, c, d, t = padded[:-3], padded[1:-2], padded[2:-1], padded[3:], _STEPS
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return (b + ((c - a) * t + bend) / 2).reshape(-1, 2)
