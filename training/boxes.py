"""Made-up pictures of written boxes. Digits are random, so no game's scores are learned."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from training.strokes import Points, scribble, written

WIDTH, HEIGHT = 64, 32
SIGNS = "0123456789-/x✓?"
"""What the network can see. A question mark is ink that is crossed out, with nothing beside it."""
_CANVAS = np.array([WIDTH, HEIGHT]) * 3
_KINDS = {"number": 0.8, "negative": 0.04, "mark": 0.075, "ticks": 0.02, "blank": 0.05, "?": 0.015}


@dataclass
class Writer:
    rng: Generator
    mnist: list[list[Points]]
    fonts: list[list[Points]]

    def box(self) -> tuple[np.ndarray, str]:
        """A box as the network sees it, and what it says."""
        rng = self.rng
        text = self._text()
        ink, height = self._placed(text)
        pen = rng.uniform(1.0, 1.8) + min(height, 52) * rng.uniform(0.003, 0.07)
        darkness = rng.uniform(0.22, 0.95)
        writing = _drawn([*ink, *self._strays(height)], pen)
        grain = _smooth_noise(rng, rng.choice([6, 20, 60])) * rng.uniform(0, 0.28)
        light = 1 - writing * np.clip(darkness * (1 + grain), 0.08, 0.97)
        if rng.random() < 0.06:  # rubbed out, or showing through from the back
            light *= 1 - _drawn(self._placed(self._digits())[0], pen * 1.3) * darkness * 0.16
        return as_ink(self._photographed(light * self._ruling())), text

    def _digits(self) -> str:
        count = self.rng.choice([1, 2, 3, 4], p=[0.27, 0.45, 0.24, 0.04])
        return "".join(map(str, self.rng.integers(0, 10, count)))

    def _text(self) -> str:
        rng = self.rng
        match rng.choice(list(_KINDS), p=list(_KINDS.values())):
            case "number":
                return "0" if rng.random() < 0.07 else self._digits()
            case "negative":
                return "-" + self._digits()[:3]
            case "mark":
                return str(rng.choice(list("--///x")))
            case "ticks":
                return str(rng.choice(list("✓✓x"))) * rng.choice([1, 1, 2, 3])
            case kind:
                return "?" if kind == "?" else ""

    def _glyph(self, sign: str, is_alone: bool) -> Points:
        rng, source = self.rng, self.rng.random()
        if sign == "0" and rng.random() < (0.65 if is_alone else 0.02):
            points = written("Ø", rng)
        elif sign.isdigit() and source < 0.6:
            examples = (self.mnist if source < 0.54 else self.fonts)[int(sign)]
            points = examples[rng.integers(len(examples))]
        else:
            points = written(sign, rng)
        if sign in "-/" and is_alone:
            points = points * (rng.uniform(1.3, 4), 1)
        waves = np.sin(points[:, ::-1] * rng.uniform(2, 6, 2) + rng.uniform(0, 7, 2))
        points = points + waves * rng.uniform(0, 0.05, 2)
        points = (points - (0, 0.5)) * rng.uniform(0.84, 1.16, 2) + (0, rng.normal(0.5, 0.06))
        return points - (points[:, 0].min(), 0)

    def _line(self, text: str) -> Points:
        rng = self.rng
        glyphs = [self._glyph(sign, len(text) == 1) for sign in text.strip("?")]
        if text == "?" or (text.isdigit() and len(text) < 4 and rng.random() < 0.07):
            wrong = self._line(self._digits()[: rng.integers(1, 3)])
            wrong = wrong - wrong.min(axis=0)
            over = [scribble(rng, max(wrong[:, 0].max(), 0.5)) for _ in range(rng.integers(1, 3))]
            glyphs.insert(
                rng.choice([0, 0, len(glyphs), len(glyphs) // 2]), np.concatenate([wrong, *over])
            )
        gap, left, placed = rng.uniform(0.07, 0.42), 0.0, []
        for glyph in glyphs:
            placed.append(glyph + np.array([left, 0]))
            width = glyph[:, 0].max()
            left += width + gap + rng.normal(0, 0.04) + (0.12 if width < 0.3 else 0)
        return np.concatenate(placed)

    def _placed(self, text: str) -> tuple[list[Points], float]:
        """The writing on the canvas, and how high its digits are."""
        rng = self.rng
        height = _CANVAS[1] * rng.triangular(0.27, 0.46, 0.8)
        if not text:
            return [], height
        turn = rng.normal(0, 0.06)
        points = self._line(text) @ np.array([[1, turn], [rng.normal(-0.06, 0.16) - turn, 1]])
        points = (points - points.min(axis=0)) * (height * np.exp(rng.normal(0.07, 0.2)), height)
        points *= np.minimum(1, _CANVAS * 0.86 / np.maximum(points.max(axis=0), 1))
        size = points.max(axis=0)
        corner = (_CANVAS - size) * np.clip(rng.normal(0.5, (0.15, 0.18)), 0.12, 0.88)
        ink = [points + corner]
        if text.isdigit() and rng.random() < 0.05:
            ring = written("○", rng)
            ring = ring / ring.max(axis=0) - 0.5
            ink.append(ring * (size + height * rng.uniform(0.6, 1.3, 2)) + corner + size / 2)
        if text.isdigit() and rng.random() < 0.02:
            ink.append(_segment(corner + size * (0, 1.15), corner + size * (1, 1.15)))
        return ink, height

    def _strays(self, height: float) -> list[Points]:
        """The edges of the neighbors' writing, and specks."""
        rng, strays = self.rng, []
        for axis, side, chance in ((1, 0, 0.3), (1, 1, 0.3), (0, 0, 0.1), (0, 1, 0.1)):
            if rng.random() < chance:
                points = self._line(self._digits()[:3]) * height
                points = points - points.min(axis=0)
                size = points.max(axis=0)
                corner = (_CANVAS - size) * rng.uniform(0.2, 0.8)
                reach = rng.uniform(1, 15 if axis else 14)
                corner[axis] = _CANVAS[axis] - reach if side else reach - size[axis]
                strays.append(points + corner)
        if rng.random() < 0.05:  # a ring around something in the next box
            size = _CANVAS * rng.uniform((0.6, 0.9), (1.2, 1.5))
            angles = np.linspace(0, 2 * np.pi, 900)
            ring = np.stack([np.cos(angles), np.sin(angles) - 1], axis=1) * size / 2
            ring += _CANVAS * (rng.uniform(0.35, 0.65), rng.uniform(0.15, 0.65))
            strays.append(ring if rng.random() < 0.7 else _CANVAS - ring)
        if rng.random() < 0.12:
            speck = rng.random(2) * _CANVAS
            strays.append(_segment(speck, speck + rng.normal(0, 2.5, 2)))
        return strays

    def _ruling(self) -> np.ndarray:
        rng = self.rng
        lines = np.zeros(_CANVAS[::-1], np.uint8)
        chance, darkness = rng.choice([0.15, 0.6, 0.95, 0.95]), rng.uniform(60, 240)
        for axis, side in ((0, 0), (0, 1), (1, 0), (1, 1)):
            for _ in range((rng.random() < chance) * rng.choice([1, 1, 1, 1, 2])):
                inset = rng.uniform(0, 19 if axis else 28) + rng.normal(0, 2, 2)
                ends = np.array([[0, 0], _CANVAS], float)
                ends[:, axis] = _CANVAS[axis] - inset if side else inset
                start, end = (ends * 16).astype(int).tolist()
                weight = int(rng.choice([1, 1, 2, 2, 3, 4, 6]))
                cv2.line(
                    lines, start, end, darkness * rng.uniform(0.7, 1.05), weight, cv2.LINE_AA, 4
                )
        return 1 - lines.astype(np.float32) / 255

    def _photographed(self, light: np.ndarray) -> np.ndarray:
        rng = self.rng
        if rng.random() < 0.3:
            edge = np.tanh(_smooth_noise(rng, 2) * rng.uniform(1, 12))
            light = light * (1 - rng.uniform(0.03, 0.28) * (1 + edge))
        light = cv2.GaussianBlur(light.astype(np.float32), (0, 0), 0.4 + rng.exponential(0.7) % 2.6)
        small = cv2.resize(light, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
        return np.clip(small + rng.normal(0, rng.uniform(0.002, 0.018), small.shape), 0.01, 2)


def as_ink(light: np.ndarray) -> np.ndarray:
    """How much darker than its paper each pixel is, as `lookAt` in the page has it."""
    paper = cv2.morphologyEx(light, cv2.MORPH_CLOSE, np.ones((11, 11)))
    ink = 1 - light / paper
    return (np.minimum(ink / max(ink[8:-8, 10:-10].max(), 0.25), 1) * 255).astype(np.uint8)


def _segment(start: Points, end: Points) -> Points:
    return np.linspace(start, end, 150)


def _drawn(ink: list[Points], pen: float) -> np.ndarray:
    canvas = np.zeros(_CANVAS[::-1], np.float32)
    if ink:
        points = np.concatenate(ink).round().astype(int)
        x, y = points[((points >= 0) & (points < _CANVAS)).all(axis=1)].T
        canvas[y, x] = 1
    return np.clip(cv2.GaussianBlur(canvas, (0, 0), pen * 0.62) * pen * 3.2 - 0.35, 0, 1)


def _smooth_noise(rng: Generator, across: int) -> np.ndarray:
    coarse = rng.standard_normal((max(across // 2, 2), across), np.float32)
    return cv2.resize(coarse, _CANVAS.tolist())
