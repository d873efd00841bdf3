"""Light, and how far away a thing in each cell can be seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .walls import Door

if TYPE_CHECKING:
    from .layout import Layout

DARK, DIM, BRIGHT = range(3)
LEVEL_NAMES = ("dark", "dim", "bright")
FAR = 1e9
_MOST_KEPT = 2_000


@dataclass(frozen=True, slots=True)
class Lamp:
    x: int
    y: int
    radius: float
    """Bright within this many cells, and dim within twice as many."""


@dataclass(frozen=True, slots=True)
class Lighting:
    ambient: NDArray[np.int8]
    lamps: Sequence[Lamp]


class Light:
    """Eyes that are keen in low light take dim light as bright, and get twice as far from a lamp."""

    def __init__(self, built: "Layout", keen: bool) -> None:
        """`built` has the doors as the map gives them. A door is only ever opened, which only adds light."""
        lighting = built.board.lighting
        self._built, self._reach = built, 2 if keen else 1
        self._least = np.where(keen & (lighting.ambient == DIM), BRIGHT, lighting.ambient).astype(np.int8)
        for lamp in lighting.lamps:
            cells, levels = self._shed(lamp, built)
            self._least.put(cells, levels)
        self._listed: list[int] = self._least.ravel().tolist()
        self._doors_by = {lamp: near for lamp in lighting.lamps if (near := self._doors_near(lamp))}
        self._let_through: dict[tuple[Lamp, frozenset[Door]], tuple[list[int], list[int]]] = {}

    def levels(self, layout: "Layout") -> list[int]:
        """By cell."""
        levels = self._listed
        for lamp, near in self._doors_by.items():
            if opened := near - layout.shut:
                if len(self._let_through) >= _MOST_KEPT:
                    self._let_through.clear()
                more = self._let_through.get((lamp, opened)) or self._shed(lamp, layout)
                self._let_through[lamp, opened] = more
                levels = levels.copy() if levels is self._listed else levels
                for cell, level in zip(*more, strict=True):
                    levels[cell] = max(levels[cell], level)
        return levels

    def _doors_near(self, lamp: Lamp) -> frozenset[Door]:
        glow, x, y = 2 * lamp.radius * self._reach + 2, lamp.x, lamp.y
        return frozenset(
            door
            for door in self._built.shut
            for x1, y1, x2, y2 in door.segments
            if min(x1, x2) - glow <= x <= max(x1, x2) + glow and min(y1, y2) - glow <= y <= max(y1, y2) + glow
        )

    def _shed(self, lamp: Lamp, layout: "Layout") -> tuple[list[int], list[int]]:
        """The cells that a lamp makes brighter, and how bright."""
        radius = lamp.radius * self._reach
        glow = int(2 * radius + 1)
        top, left = max(0, lamp.y - glow), max(0, lamp.x - glow)
        lit = self._least[top : lamp.y + glow + 1, left : lamp.x + glow + 1]
        down, across = np.indices(lit.shape)
        distance = np.hypot(across + left - lamp.x, down + top - lamp.y)
        given = np.where(distance <= radius + 0.5, BRIGHT, np.where(distance <= 2 * radius + 0.5, DIM, DARK))
        reached = [
            (y, x)
            for y, x in np.argwhere(given > lit).tolist()
            if not layout.barrier((lamp.x + 0.5, lamp.y + 0.5), (left + x + 0.5, top + y + 0.5))
        ]
        return [(top + y) * layout.board.width + left + x for y, x in reached], [given.item(cell) for cell in reached]


class Eyes(NamedTuple):
    """Ranges in cells."""

    keen: bool
    in_dim: float
    in_dark: float
    in_bright: float = FAR


BLIND = Eyes(keen=False, in_dim=-1, in_dark=-1, in_bright=-1)


def sight_ranges(layout: "Layout", eyes: Eyes) -> list[float]:
    levels, first = layout.light[eyes.keen], layout.board.first_layout
    if layout is not first and levels is first.light[eyes.keen]:
        return first.vision[eyes]
    ranges = [eyes.in_dark, max(eyes.in_dark, eyes.in_dim), eyes.in_bright]
    return list(map(ranges.__getitem__, levels))
