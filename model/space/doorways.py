"""Which of a map's doors, open or shut, lie across a line or a step."""

from collections.abc import Sequence

from .places import Place
from .walls import Door, Point, Walls


class Doorways:
    def __init__(self, doors: Sequence[Door], width: int, height: int) -> None:
        self._door_of = [door for door in doors for _ in door.segments]
        self._leaves = Walls([segment for door in doors for segment in door.segments], width, height)
        self._near = [False] * (width * height)
        """By cell: whether a step from it might meet a door."""
        for x, y in self._leaves.cells_near(width, height):
            self._near[y * width + x] = True

    def on_line(self, start: Point, end: Point) -> list[Door]:
        return [self._door_of[leaf] for leaf in self._leaves.crossings(start, end)]

    def between(self, start: Place, end: Place) -> list[Door]:
        """Those that any cell of a body meets, in going straight from one place to another."""
        doors = []
        for dx in range(start.size):
            for dy in range(start.size):
                across, down = dx + 0.5, dy + 0.5
                doors += self.on_line((start.x + across, start.y + down), (end.x + across, end.y + down))
        return doors

    def on_route(self, start: Place, steps: tuple[Place, ...]) -> list[tuple[int, Door]]:
        """Each door, with the number of the step that goes through it."""
        doorways, here = [], start
        for number, step in enumerate(steps):
            if here.size > 1 or self._near[here.index]:
                doorways += [(number, door) for door in self.between(here, step)]
            here = step
        return doorways
