"""Places on the grid, and how each game measures between them."""

from dataclasses import dataclass
from math import hypot
from typing import Literal

from ..core.cache import Cache


class Place:
    """The square of cells that something fills. A board makes each one once, so places compare by identity."""

    def __init__(self, x: int, y: int, size: int, width: int) -> None:
        self.x, self.y, self.size = x, y, size
        self.x2, self.y2 = x + size - 1, y + size - 1
        self.index = y * width + x
        self.cells = tuple([self.index + down * width + across for down in range(size) for across in range(size)])
        self.centre = (x + size / 2, y + size / 2)
        self.name = f"[{x}, {y}]"

    @property
    def place(self) -> "Place":
        """So that a place can be a target, as creatures and things are."""
        return self

    def __repr__(self) -> str:
        return self.name

    def offset(self, other: "Place") -> tuple[int, int]:
        """Cells across and down between the nearest cells of the two."""
        across = other.x - self.x2 if other.x > self.x2 else self.x - other.x2 if self.x > other.x2 else 0
        down = other.y - self.y2 if other.y > self.y2 else self.y - other.y2 if self.y > other.y2 else 0
        return across, down

    def gap(self, other: "Place") -> int:
        """Cells apart, a diagonal counting as one."""
        across, down = self.offset(other)
        return across if across > down else down


class PlacesByCell:
    """The places of one size, by the number of their top left cell."""

    def __init__(self, places: Cache[tuple[int, int, int], Place], size: int, width: int, height: int) -> None:
        self._places, self._size, self._width, self._height = places, size, width, height
        self._known: list[Place | None] = [None] * (width * height)

    def __getitem__(self, cell: int) -> Place:
        place = self._known[cell]
        if place is None:
            place = self._known[cell] = self._places[cell % self._width, cell // self._width, self._size]
        return place

    def near(self, place: Place, within: int) -> list[Place]:
        """Those within so many cells of a place, walls or no walls. With 0, those that share a cell with it."""
        size, width, places = self._size, self._width, []
        for x in range(max(0, place.x - within - size + 1), min(width - size, place.x2 + within) + 1):
            for y in range(max(0, place.y - within - size + 1), min(self._height - size, place.y2 + within) + 1):
                places.append(self[y * width + x])
        return places


@dataclass(frozen=True, slots=True)
class Measure:
    unit: str
    cell: float
    """The side of a cell, in the game's unit."""
    diagonals: Literal["alternate", "square", "straight"]
    feet: float = 5
    """The side of a cell in feet, in which the shared options are given."""
    footprints: bool = False
    """Whether a big creature fills several cells."""

    @property
    def diagonal(self) -> float:
        """The cost of a diagonal step. A square one costs a hair more than 1, which keeps routes straight."""
        return {"alternate": 1.5, "square": 1.0001, "straight": 2**0.5}[self.diagonals]

    @property
    def slack(self) -> float:
        """What a route may overrun a move by. With half a cell, 1.5 a diagonal comes to 1, 2, 1, 2."""
        return 0.51 if self.diagonals == "alternate" else 0.05

    def span(self, across: int, down: int) -> float:
        """The distance in cells. Neighbours are always one apart."""
        far, near = (across, down) if across > down else (down, across)
        if self.diagonals == "alternate":
            return far + near // 2
        return far if far <= 1 or self.diagonals == "square" else hypot(far, near)

    def span_in_depth(self, across: int, down: int, up: int) -> float:
        """As `span`, between places at different heights."""
        if self.diagonals == "straight" and max(across, down, up) > 1:
            return hypot(across, down, up)
        return self.span(int(self.span(across, down)), up)
