"""Thin walls at any angle, and what a straight line crosses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from math import hypot
from operator import or_
from typing import Final

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Segment = tuple[float, float, float, float]
"""Two ends, in cells from the map's top left corner."""

_TOUCH: Final = 1e-9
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


class Walls:
    """Segments, indexed so that a line is tested only against those whose bounding boxes meet its own."""

    def __init__(self, segments: Sequence[Segment], width: int, height: int) -> None:
        self.segments = list(segments)
        self._from_x, self._to_x = _spans([(x1, x2) for x1, _, x2, _ in segments], width)
        self._from_y, self._to_y = _spans([(y1, y2) for _, y1, _, y2 in segments], height)

    def crossed(self, start: Point, end: Point) -> int | None:
        """The number of a segment that the line meets. Touching counts, so nothing slips past a corner."""
        ax, ay = start
        bx, by = end
        left, right = (ax, bx) if ax < bx else (bx, ax)
        top, bottom = (ay, by) if ay < by else (by, ay)
        near = self._from_x[int(right)] & self._to_x[int(left)] & self._from_y[int(bottom)] & self._to_y[int(top)]
        dx, dy = bx - ax, by - ay
        while near:
            number = near.bit_length() - 1
            near ^= 1 << number
            x1, y1, x2, y2 = self.segments[number]
            if (dx * (y1 - ay) - dy * (x1 - ax)) * (dx * (y2 - ay) - dy * (x2 - ax)) > _TOUCH:
                continue
            ex, ey = x2 - x1, y2 - y1
            if (ex * (ay - y1) - ey * (ax - x1)) * (ex * (by - y1) - ey * (bx - x1)) > _TOUCH:
                continue
            # Segments on one line pass both tests, and meet only if they overlap.
            if max(x1, x2) >= left and min(x1, x2) <= right and max(y1, y2) >= top and min(y1, y2) <= bottom:
                return number
        return None

    def cells_near(self, width: int, height: int) -> set[tuple[int, int]]:
        """Every cell from which a single step might meet a segment."""
        touched = set()
        for x1, y1, x2, y2 in self.segments:
            steps = int(2 * max(abs(x2 - x1), abs(y2 - y1))) + 1
            touched |= {(int(x1 + (x2 - x1) * n / steps), int(y1 + (y2 - y1) * n / steps)) for n in range(steps + 1)}
        around = {(x + dx, y + dy) for x, y in touched for dx in range(-2, 3) for dy in range(-2, 3)}
        return {(x, y) for x, y in around if 0 <= x < width and 0 <= y < height}


def _spans(ends: list[tuple[float, float]], cells: int) -> tuple[list[int], list[int]]:
    """For each column (or row), bit sets of the segments that start at or before it, and that end at or after it."""
    starts, stops = [0] * (cells + 1), [0] * (cells + 1)
    for number, (one, other) in enumerate(ends):
        starts[int(min(one, other))] |= 1 << number
        stops[int(max(one, other))] |= 1 << number
    return list(accumulate(starts, or_)), list(accumulate(reversed(stops), or_))[::-1]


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
