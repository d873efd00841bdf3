"""A board with its doors as they stand: what can be seen, heard and reached from where."""

from functools import partial
from typing import TYPE_CHECKING

from ..core.cache import Cache
from .gaits import Gait
from .light import Eyes, sight_ranges
from .lines import CLEAR, DOOR, WALL, Line, LinesByStart, draw
from .paths import Paths, paths_for
from .places import Place
from .walls import Door, Point

if TYPE_CHECKING:
    from .board import Board


class Layout:
    def __init__(self, board: "Board", shut: frozenset[Door]) -> None:
        self.board = board
        self.shut, self.locked = shut, frozenset([door for door in shut if door.locked])
        self.walled = bool(shut or board.impassable.segments)
        self.lines = LinesByStart(self)
        self.lifted: Cache[tuple[Place, float, Place, float], Line] = Cache(lambda ends: draw(self, *ends), most=50_000)
        """Lines between bodies that are off the ground, by the place and the height of each."""
        self.rings: Cache[tuple[Place, int, int], frozenset[Place]] = Cache(self._ring, most=50_000)
        self.paths: Cache[Gait, Paths] = Cache(partial(paths_for, self))
        """To choose a route or a place for a creature, use its own `paths`, which settle ties by its dice."""
        self.light: Cache[bool, list[int]] = Cache(lambda keen: board.lights[keen].levels(self))
        self.vision: Cache[Eyes, list[float]] = Cache(partial(sight_ranges, self))

    def barrier(self, start: Point, end: Point) -> int:
        if self.board.walls.crossed(start, end):
            return WALL
        return DOOR if self.shut and self._first_shut(self.board.doorways.on_line(start, end)) else CLEAR

    def door_between(self, start: Place, end: Place) -> Door | None:
        return self._first_shut(self.board.doorways.between(start, end))

    def _first_shut(self, doors: list[Door]) -> Door | None:
        return next((door for door in doors if door in self.shut), None)

    def carries(self, start: Place, end: Place, reach: float) -> bool:
        """Whether a sound or a scent of this reach gets there through open air, round corners."""
        distance = self.board.grounds[self.board.air, self.shut].distances.within(start, reach)
        return any(distance.item(cell) <= reach for cell in end.cells)

    def _ring(self, around: tuple[Place, int, int]) -> frozenset[Place]:
        """The places of a size that are within so many cells of a goal, with nothing between."""
        goal, within, size = around
        lines = self.lines[goal]
        return frozenset([place for place in self.board.at[size].near(goal, within) if lines[place].touch <= within])
