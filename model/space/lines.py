"""How places stand to one another."""

from math import ceil, inf
from typing import TYPE_CHECKING, Final

from .places import Place
from .relief import ROUNDING
from .terrain import Terrain
from .walls import Point

if TYPE_CHECKING:
    from .board import Board
    from .layout import Layout

CLEAR: Final = 0
DOOR: Final = 1
WALL: Final = 2
_MOST_KEPT: Final = 1_000_000


class Line:
    """All figures are in cells. Every pair of places that stand alike shares one."""

    def __init__(self, gap: int, distance: float, barrier: int, smoky: bool) -> None:
        self.gap, self.distance, self.barrier = gap, distance, barrier
        self.sight = inf if barrier or smoky else distance
        """The distance, or infinity with a barrier or smoke between."""
        self.touch = inf if barrier else float(gap)
        """The gap, or infinity with a barrier between."""


class KeptLines:
    """A board's lines. Those that meet no door are shared by all its layouts. When full it starts afresh."""

    def __init__(self) -> None:
        self._fixed: dict[Place, dict[Place, Line]] = {}
        self._in_use: list[dict[Place, Line]] = []
        self._count = 0

    def fixed_from(self, start: Place) -> dict[Place, Line]:
        return self._fixed.setdefault(start, {})

    def enter(self, row: dict[Place, Line], end: Place, line: Line) -> None:
        self._count += 1
        if self._count > _MOST_KEPT:
            for each in self._in_use:
                each.clear()
            self._in_use, self._count = [], 1
        if not row:
            self._in_use.append(row)
        row[end] = line


class Lines:
    """From one place to every other, each worked out when first needed."""

    def __init__(self, layout: "Layout", start: Place) -> None:
        self._layout, self._board, self.start = layout, layout.board, start
        self._fixed = layout.board.kept_lines.fixed_from(start)
        self._through_doors: dict[Place, Line] = {}

    def __getitem__(self, end: Place) -> Line:
        if self._board.bare:
            across, down = self.start.offset(end)
            return self._board.line(across, down, CLEAR)
        return self._fixed.get(end) or self._through_doors.get(end) or self._draw(end)

    def _draw(self, end: Place) -> Line:
        line = draw(self._layout, self.start, 0.0, end, 0.0)
        by_door = line.barrier == DOOR or (line.barrier == CLEAR and _meets_a_door(self._board, self.start, end))
        self._board.kept_lines.enter(self._through_doors if by_door else self._fixed, end, line)
        return line


class LinesByStart:
    """It keeps the `Lines` of one place for each cell. They cost little to make, since the board keeps most lines."""

    def __init__(self, layout: "Layout") -> None:
        self._layout = layout
        self._by_cell: list[Lines | None] = [None] * len(layout.board.ground)

    def __getitem__(self, start: Place) -> Lines:
        lines = self._by_cell[start.index]
        if lines is None or lines.start is not start:
            lines = self._by_cell[start.index] = Lines(self._layout, start)
        return lines


def draw(layout: "Layout", start: Place, start_height: float, end: Place, end_height: float) -> Line:
    """The line between two bodies, each so far above its own ground, and as tall as it is wide (AN-200)."""
    board, barrier = layout.board, CLEAR
    if layout.walled:
        barrier = layout.barrier(start.centre, end.centre)
        if barrier and start.size + end.size > 2:
            barrier = min(barrier, layout.barrier(_nearest_point(start, end), _nearest_point(end, start)))
    across, down = start.offset(end)
    relief = board.relief
    if not (start_height or end_height or relief.raised or board.smoke.segments):
        return board.line(across, down, barrier)
    one, other = relief.level(start) + start_height, relief.level(end) + end_height
    up = max(0, ceil(max(other - one - start.size, one - other - end.size) + 1 - ROUNDING))
    if relief.raised and relief.hides(
        start, one - min(0.0, start_height) + start.size, end, other - min(0.0, end_height) + end.size
    ):
        barrier = WALL
    gap = max(across, down, up)
    return Line(gap, board.measure.span_in_depth(across, down, up), barrier, gap > 1 and _smoky(layout, start, end))


def _meets_a_door(board: "Board", start: Place, end: Place) -> bool:
    """Whether one, open or shut, could have a bearing on the line."""
    if not board.doors:
        return False
    if board.doorways.on_line(start.centre, end.centre):
        return True
    return start.size + end.size > 2 and bool(
        board.doorways.on_line(_nearest_point(start, end), _nearest_point(end, start))
    )


def _smoky(layout: "Layout", start: Place, end: Place) -> bool:
    board = layout.board
    if not board.smoke.segments:
        return False
    inside = board.has(start, Terrain.SMOKE) or board.has(end, Terrain.SMOKE)
    return inside or board.smoke.crossed(start.centre, end.centre)


def _nearest_point(place: Place, other: Place) -> Point:
    """The middle of those of its cells that are nearest to the other."""
    left, right = min(max(other.x, place.x), place.x2), min(max(other.x2, place.x), place.x2)
    top, bottom = min(max(other.y, place.y), place.y2), min(max(other.y2, place.y), place.y2)
    return (left + right + 1) / 2, (top + bottom + 1) / 2
