"""Lay the lines and lights of a map file on our cells, whatever the file's format."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from math import dist
from typing import Any

from ..core import limits
from ..core.errors import InputError, KeyPath
from ..space.walls import Point, Walls


class Drawing:
    """Its points are in cells from the top left corner, and may lie off the map."""

    def __init__(self, across: float, down: float) -> None:
        self.width, self.height = whole_cells(across, down)
        self.notes: list[str] = []

    def pieces(self, line: Iterable[Point]) -> Iterator[list[Point]]:
        """The stretches of a line that lie on the map."""
        piece: list[Point] = []
        for ends in pairwise(line):
            if not (inside := self._clipped(*ends)):
                continue
            if piece and piece[-1] != inside[0]:
                yield piece
                piece = []
            piece += inside[bool(piece) :]
        if piece:
            yield piece

    def lamps(self, lit: list[tuple[Point, float]], walls: list[list[Point]]) -> list[dict[str, Any]]:
        """From each light's place, and the radius within which it is bright."""
        on_map = [((x, y), radius) for (x, y), radius in lit if 0 <= x <= self.width and 0 <= y <= self.height]
        check_count(len(on_map), limits.LIGHTS, "lights")
        if len(on_map) < len(lit):
            self.notes.append(f"Lights that stand off the map are left out: {len(lit) - len(on_map)} of them.")
        index = Walls([(*start, *end) for wall in walls for start, end in pairwise(wall)], self.width, self.height)
        return [{"at": self._cell(at, index), "radius": min(30, max(0.1, round(radius, 1)))} for at, radius in on_map]

    def _clipped(self, start: Point, end: Point) -> list[Point]:
        """Rounding closes the hairline gaps that exporters leave where walls meet."""
        first, last = 0.0, 1.0
        for one, other, most in zip(start, end, (self.width, self.height), strict=True):
            if one != other:
                enters, leaves = sorted((-one / (other - one), (most - one) / (other - one)))
                first, last = max(first, enters), min(last, leaves)
            elif not 0 <= round(one, 2) <= most:
                return []
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        ends = [(abs(round(x + dx * along, 2)), abs(round(y + dy * along, 2))) for along in (first, last)]
        return ends if first < last and ends[0] != ends[1] else []

    def _cell(self, at: Point, walls: Walls) -> tuple[int, int]:
        """The nearest cell on the light's own side of any wall."""
        around = product(*(range(int(part) - 1, int(part) + 2) for part in at))
        centres = [(x + 0.5, y + 0.5) for x, y in around if 0 <= x < self.width and 0 <= y < self.height]
        x, y = min(centres, key=lambda centre: (walls.crossed(at, centre), dist(at, centre)))
        return int(x), int(y)


def whole_cells(across: float, down: float) -> tuple[int, int]:
    width, height = round(across), round(down)
    check_map_size(width, height)
    return width, height


def check_map_size(width: int, height: int, at: KeyPath = ()) -> None:
    if not (1 <= width <= limits.MAP_SIDE and 1 <= height <= limits.MAP_SIDE):
        raise InputError(f"A map is 1 to {limits.MAP_SIDE} cells each way, not {width} by {height}.", at)


def check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise InputError(f"It has {count:,} {what}, and a map takes up to {most:,}. Export a smaller part of it.")
