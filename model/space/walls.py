"""Thin walls at any angle, and what a straight line crosses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import hypot
from typing import Final

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Segment = tuple[float, float, float, float]
"""Two ends, in cells from the map's top left corner."""

_TOUCH: Final = 1e-9
_TILE: Final = 4
"""Cells on a side."""
_GRAZE: Final = 1e-3
_ALONG: Final = 0.05
"""A door this close to a wall's line, in cells, is in the wall."""


@dataclass(frozen=True, slots=True, eq=False)
class Door:
    name: str
    segments: tuple[Segment, ...]
    shut: bool
    locked: bool = False
    fills: tuple[int, int] | None = None
    """The cell that it takes up, if it is a text grid's door."""


class _Wall:
    def __init__(self, number: int, segment: Segment) -> None:
        self.number = number
        self.x1, self.y1, self.x2, self.y2 = segment

    def meets(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Touching counts, so nothing slips past a corner."""
        x1, y1, x2, y2, dx, dy = self.x1, self.y1, self.x2, self.y2, bx - ax, by - ay
        if (dx * (y1 - ay) - dy * (x1 - ax)) * (dx * (y2 - ay) - dy * (x2 - ax)) > _TOUCH:
            return False
        ex, ey = x2 - x1, y2 - y1
        if (ex * (ay - y1) - ey * (ax - x1)) * (ex * (by - y1) - ey * (bx - x1)) > _TOUCH:
            return False
        # Segments on one line pass both tests, and meet only if they overlap.
        return _overlap(x1, x2, ax, bx) and _overlap(y1, y2, ay, by)


def _overlap(a: float, b: float, c: float, d: float) -> bool:
    return max(a, b) >= min(c, d) and min(a, b) <= max(c, d)


class Walls:
    """Segments, filed by the tiles that they pass through, so that a line is tested only against those near it."""

    def __init__(self, segments: Sequence[Segment], width: int, height: int) -> None:
        self.segments = list(segments)
        self._columns, self._rows = width // _TILE + 1, height // _TILE + 1
        self._tiles: list[list[_Wall]] = [[] for _ in range(self._columns * self._rows)] if segments else []
        for number in reversed(range(len(segments))):
            wall = _Wall(number, segments[number])
            left, right = _tiles_between(wall.x1, wall.x2, self._columns)
            for column in range(left, right + 1):
                top, bottom = self._rows_in(column, wall.x1, wall.y1, wall.x2, wall.y2)
                for row in range(top, bottom + 1):
                    self._tiles[row * self._columns + column].append(wall)

    def crossed(self, start: Point, end: Point) -> bool:
        return bool(self.crossings(start, end, most=1))

    def crossings(self, start: Point, end: Point, most: int = 1 << 30) -> list[int]:
        """The number of each segment that the line meets, perhaps more than once."""
        met: list[int] = []
        if not self._tiles:
            return met
        ax, ay = start
        bx, by = end
        left, right = _tiles_between(ax, bx, self._columns)
        for column in range(left, right + 1):
            top, bottom = self._rows_in(column, ax, ay, bx, by)
            for row in range(top, bottom + 1):
                for wall in self._tiles[row * self._columns + column]:
                    if wall.meets(ax, ay, bx, by):
                        met.append(wall.number)
                        if len(met) == most:
                            return met
        return met

    def _rows_in(self, column: int, ax: float, ay: float, bx: float, by: float) -> tuple[int, int]:
        """The first and last tile of one column that a line passes through or grazes."""
        if ax > bx:
            ax, ay, bx, by = bx, by, ax, ay
        enters, leaves = ay, by
        if bx - ax > _GRAZE:
            enters += (by - ay) * max(0.0, column * _TILE - _GRAZE - ax) / (bx - ax)
            leaves -= (by - ay) * max(0.0, bx - (column + 1) * _TILE - _GRAZE) / (bx - ax)
        return _tiles_between(enters, leaves, self._rows)

    def cells_near(self, width: int, height: int) -> set[tuple[int, int]]:
        """Every cell from which a single step might meet a segment."""
        touched = set()
        for x1, y1, x2, y2 in self.segments:
            steps = int(2 * max(abs(x2 - x1), abs(y2 - y1))) + 1
            touched |= {(int(x1 + (x2 - x1) * n / steps), int(y1 + (y2 - y1) * n / steps)) for n in range(steps + 1)}
        around = {(x + dx, y + dy) for x, y in touched for dx in range(-2, 3) for dy in range(-2, 3)}
        return {(x, y) for x, y in around if 0 <= x < width and 0 <= y < height}


def _tiles_between(one: float, other: float, count: int) -> tuple[int, int]:
    """Along one axis, the first and last of so many tiles that a span touches or grazes."""
    first, last = int(min(one, other) - _GRAZE) // _TILE, int(max(one, other) + _GRAZE) // _TILE
    return max(0, min(count - 1, first)), max(0, min(count - 1, last))


def without(wall: Segment, gap: Segment) -> list[Segment]:
    """What is left of a wall when a doorway that lies along it is taken out."""
    x, y, dx, dy = wall[0], wall[1], wall[2] - wall[0], wall[3] - wall[1]
    ends = (gap[0] - x, gap[1] - y), (gap[2] - x, gap[3] - y)
    start, end = sorted((ex * dx + ey * dy) / (dx * dx + dy * dy) for ex, ey in ends)
    if end <= 0 or start >= 1 or any(abs(dx * ey - dy * ex) > _ALONG * hypot(dx, dy) for ex, ey in ends):
        return [wall]
    return [(x + dx * a, y + dy * a, x + dx * b, y + dy * b) for a, b in ((0, start), (end, 1)) if b - a > _TOUCH]


def outline(solid: NDArray[np.bool_]) -> list[Segment]:
    """The faces of solid cells, joined into long segments."""
    padded = np.pad(solid, 1)
    level = [(x1, y, x2, y) for y, x1, x2 in _runs(padded[:-1, 1:-1] != padded[1:, 1:-1])]
    upright = [(x, y1, x, y2) for x, y1, y2 in _runs((padded[1:-1, :-1] != padded[1:-1, 1:]).T)]
    return [*level, *upright]


def _runs(rows: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    for number in np.flatnonzero(rows.any(axis=1)).tolist():
        at = 0
        for is_face, run in groupby(rows[number].tolist()):
            length = len(list(run))
            if is_face:
                yield number, at, at + length
            at += length
