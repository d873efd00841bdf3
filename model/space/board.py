"""The board: all that is fixed about a map. Every run of a scene shares one."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ..core.cache import Cache
from .doorways import Doorways
from .gaits import Gait, shared_gait
from .ground import Ground
from .layout import Layout
from .leanings import Leaning
from .light import Light, Lighting
from .lines import KeptLines, Line
from .places import Measure, Place, PlacesByCell
from .relief import Relief
from .steps import barred_by
from .terrain import HANDS, Terrain, crossing_costs, rising_costs
from .walls import Door, Segment, Walls, outline

_CLOSE: Final = 4
_GROUND_CELLS: Final = 1_000_000


class Board:
    def __init__(
        self,
        measure: Measure,
        terrain: NDArray[np.int8],
        walls: Sequence[Segment],
        doors: Sequence[Door],
        exits: NDArray[np.bool_],
        lighting: Lighting,
        wind: tuple[int, int] | None,
        noise: str,
        relief: Relief,
        picture: str | None = None,
        windows: Sequence[Segment] = (),
        curtains: Sequence[Segment] = (),
    ) -> None:
        self.measure = measure
        self.height, self.width = map(int, terrain.shape)
        self.terrain = terrain
        self.ground: list[int] = terrain.ravel().tolist()
        self.thin_walls = walls
        self.relief = relief
        self.walls = Walls([*walls, *outline(terrain == Terrain.WALL)], self.width, self.height)
        self.windows, self.curtains = windows, curtains
        self.impassable = Walls([*self.walls.segments, *windows], self.width, self.height) if windows else self.walls
        self.barred = barred_by(self.impassable, self.width, self.height)
        self.smoke = Walls([*outline(terrain == Terrain.SMOKE), *curtains], self.width, self.height)
        """Its outline, and the curtains, which hide what is behind them in the same way."""
        self.doors, self.doorways = doors, Doorways(doors, self.width, self.height)
        self.exits = exits
        self.lighting = lighting
        self.wind = wind
        """The direction that the wind comes from."""
        self.noise = noise
        self.picture = picture
        """A `data:` address. It is only for show."""
        self.places: Cache[tuple[int, int, int], Place] = Cache(lambda at: Place(at[0], at[1], at[2], self.width))
        self.at: Cache[int, PlacesByCell] = Cache(lambda size: PlacesByCell(self.places, size, self.width, self.height))
        """By their size."""
        self.bare = not (self.impassable.segments or doors or self.smoke.segments or relief.raised)
        """Whether nothing could come between two places on the ground."""
        self.kept_lines = KeptLines()
        self._lines: list[Line | None] = [None] * (3 * len(self.ground))
        kept = max(4, min(64, _GROUND_CELLS // terrain.size))
        self.barred_by_door: Cache[Door, NDArray[np.intp]] = Cache(self._barred_by_door)
        self.grounds: Cache[tuple[Gait, frozenset[Door]], Ground] = Cache(lambda how: Ground(self, *how), kept)
        self.lights: Cache[bool, Light] = Cache(lambda keen: Light(self._built, keen))
        self.layouts: Cache[frozenset[Door], Layout] = Cache(lambda shut: Layout(self, shut), most=16)
        self.terrains = set(self.ground)
        self.rough = relief.raised or bool(self.terrains - {Terrain.FLOOR, Terrain.WALL})
        self.burning = Terrain.FIRE in self.terrains
        self.air = self.gait(1, speed=0, fly=1, swim=0, climb=0, hands=False)
        """How sound and scent travel."""
        self.on_foot = self.gait(1, speed=1, fly=0, swim=0, climb=0, hands=False)
        """The gait of a person who cannot open doors."""
        self.first_layout = self._built = self.layouts[frozenset(door for door in doors if door.shut)]

    def _barred_by_door(self, door: Door) -> NDArray[np.intp]:
        return np.flatnonzero(barred_by(Walls(door.segments, self.width, self.height), self.width, self.height))

    def barred_with_doors_shut(self) -> NDArray[np.bool_]:
        barred = self.barred.copy()
        for door in self.doors:
            barred.put(self.barred_by_door[door], True)
        return barred

    def holds(self, x: int, y: int, size: int = 1) -> bool:
        return 0 <= x <= self.width - size and 0 <= y <= self.height - size

    def line(self, across: int, down: int, barrier: int) -> Line:
        number = (down * self.width + across) * 3 + barrier
        line = self._lines[number]
        if line is None:
            line = self._lines[number] = Line(max(across, down), self.measure.span(across, down), barrier, False)
        return line

    def beyond(self, start: Place, end: Place) -> list[int]:
        """The cells just past the second of two places that are close together."""
        if start.gap(end) > _CLOSE:
            return []
        left, right = _past(start.x, start.x2, end.x, end.x2)
        top, bottom = _past(start.y, start.y2, end.y, end.y2)
        return [y * self.width + x for x in range(left, right + 1) for y in range(top, bottom + 1) if self.holds(x, y)]

    def has(self, place: Place, terrain: Terrain) -> bool:
        kind = int(terrain)
        return any(self.ground[cell] == kind for cell in place.cells)

    def nearest(self, terrain: Terrain, place: Place, within: int, leaning: Leaning) -> Place | None:
        """The closest cell of a terrain, within so many cells."""
        top, left = max(0, place.y - within), max(0, place.x - within)
        found = np.argwhere(self.terrain[top : place.y2 + within + 1, left : place.x2 + within + 1] == terrain)
        cells = [self.places[left + x, top + y, 1] for y, x in found.tolist()]
        return min(cells, key=lambda cell: (place.gap(cell), leaning.rank(cell)), default=None)

    def resized(self, place: Place, size: int, leaning: Leaning) -> Place:
        """A place of another size that lies in this one, or round it, and on the map."""
        x, y = leaning.corner(place, size)
        return self.places[max(0, min(x, self.width - size)), max(0, min(y, self.height - size)), size]

    def trail(self, marks: Sequence[Place], end: Place, leaning: Leaning) -> list[Place]:
        """The cells walked through some marks to a place, with every door open. It stops where there is no way on."""
        paths = self.layouts[frozenset()].paths[self.on_foot].with_leaning(leaning)
        trail = [marks[0]]
        for start, goal in pairwise([*marks, self.resized(end, 1, leaning)]):
            route = paths.routes[start, goal]
            if route is None:
                break
            trail += route.steps
        return trail

    def gait(
        self, size: int, speed: float, fly: float, swim: float, climb: float, hands: bool, limbs: str = HANDS
    ) -> Gait:
        """Differences that this map never calls on are left out, so that more creatures share their routes."""
        costs = crossing_costs(speed, fly, swim, climb, limbs)
        costs = tuple(cost if terrain in self.terrains else inf for terrain, cost in zip(Terrain, costs, strict=True))
        rises = rising_costs(speed, climb, limbs) if self.relief.raised and not fly else None
        return shared_gait(size, costs, bool(fly) and self.rough, hands and bool(self.doors), rises, size)


def _past(start: int, start_end: int, other: int, other_end: int) -> tuple[int, int]:
    """Along one axis: the first and last line that the two spans share, or else the one just past the other."""
    if start > other_end:
        return other - 1, other - 1
    if start_end < other:
        return other_end + 1, other_end + 1
    return max(start, other), min(start_end, other_end)
