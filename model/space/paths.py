"""Routes for one gait over the bare map, each worked out when first needed and kept for later runs."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, Final

import numpy as np

from ..core.cache import PairCache
from .escapes import Escapes
from .gaits import Gait
from .leanings import LEANINGS, Leaning
from .places import Place
from .routes import Route
from .routing import TRIES

if TYPE_CHECKING:
    from .layout import Layout

_FAR_APART: Final = 4e9
"""More than any two ranks differ by."""


def paths_for(layout: "Layout", gait: Gait) -> "Paths":
    """Those of the first leaning, whose `with_leaning` gives the rest."""
    by_leaning: list[Paths | None] = [None] * len(LEANINGS)
    first = by_leaning[0] = Paths(layout, gait, LEANINGS[0], by_leaning)
    return first


class Paths:
    """Of routes or places that are equally good, each method gives first the one that its leaning prefers.

    What has a direction of its own is settled by the leaning that faces that way. So it is worked out only twice,
    once for each hand, and not eight times. Each part is made when first needed, since a map with many doors goes
    through thousands of layouts.
    """

    def __init__(self, layout: "Layout", gait: Gait, leaning: Leaning, by_leaning: list["Paths | None"]) -> None:
        self.layout, self.gait, self.board = layout, gait, layout.board
        self.leaning, self._by_leaning = leaning, by_leaning
        self.ground = ground = layout.board.grounds[gait, layout.locked if gait.opens_doors else layout.shut]
        self.at, self.rests, self.exit = ground.at, ground.rests, ground.exit
        self.neighbours, self.distances = ground.neighbours, ground.distances
        self.router = ground.routers[leaning.hand]
        self.routes: PairCache[Place, Route | None] = (
            PairCache(self._route, most=100_000) if gait.opens_doors else self.router.routes
        )
        self._spots: dict[int, PairCache[Place, list[Place]]] = {}
        self._escapes: Escapes | None = None

    @property
    def escapes(self) -> Escapes:
        if self._escapes is None:
            self._escapes = Escapes(self)
        return self._escapes

    def with_leaning(self, leaning: Leaning) -> "Paths":
        paths = self._by_leaning[leaning.number]
        if paths is None:
            paths = self._by_leaning[leaning.number] = Paths(self.layout, self.gait, leaning, self._by_leaning)
        return paths

    def facing(self, start: Place, goal: Place) -> "Paths":
        return self.with_leaning(self.leaning.facing(start, goal))

    def spots(self, start: Place, goal: Place, within: int) -> list[Place]:
        """Where to stand so as to be within so many cells of a goal, the handiest first."""
        paths = self.facing(start, goal)
        return (paths._spots.get(within) or paths._keep_spots(within))[start, goal]

    def fits(self, place: Place) -> bool:
        return bool(self.ground.steps.fits[place.y, place.x])

    def walled_in(self, place: Place) -> bool:
        """Whether a wall or a window runs through the middle of it, or a shut door fills it."""
        in_a_door = any(door.fills == (place.x, place.y) for door in self.layout.shut)
        middle = place.centre
        split = self.board.impassable.crossed(middle, middle) or bool(self.layout.barrier(middle, middle))
        return in_a_door or (place.size == 1 and split)

    def outward(self, start: Place) -> Iterator[Place]:
        return self.ground.outward(start, self.leaning)

    def around(self, place: Place) -> Iterator[Place]:
        """Places to rest at, nearest first, round one that may be of another size or on ground that it cannot use."""
        start = self.board.resized(place, self.gait.size, self.leaning)
        return self.outward(start if self.fits(start) else self.nearest_rest(start) or start)

    def nearest_rest(self, place: Place) -> Place | None:
        """The closest place to rest at, as the crow flies."""
        cells = self.ground.in_order[self.leaning]
        cells = cells[np.array(self.rests)[cells]]
        down, across = np.divmod(cells, self.board.width)
        nearest = cells[np.argsort(np.hypot(across - place.x, down - place.y), kind="stable")]
        return next((other for cell in nearest if not self.walled_in(other := self.at[int(cell)])), None)

    def along(self, start: Place, steps: Sequence[Place], straight: bool = False) -> Route:
        """Price a chain of neighbouring places."""
        return self.router.along(start, steps, straight).among(self.layout.shut)

    def detour(
        self, start: Place, goals: list[Place], barred: frozenset[Place], toward: Place, within: int, tries: int = TRIES
    ) -> Route | None:
        """A way round whatever is barred just now."""
        leaning = self.leaning.facing(start, toward)
        route = self.router.detour((start, frozenset(goals), barred, toward, within, leaning, tries))
        return route and route.among(self.layout.shut)

    def flood(self, start: Place, allowance: float) -> dict[Place, Route]:
        """The route to every place that a move could end at, cheapest first."""
        most = allowance + self.board.measure.slack
        cells = np.asarray(self.ground.nearest_first[start, self.leaning, self.distances.rounded_up(most)])
        within = cells[self.distances.within(start, most)[cells] <= most]
        places = [self.at[cell] for cell in within.tolist()]
        routes = {place: self.routes[start, place] for place in places if self.rests[place.index]}
        return {place: route for place, route in routes.items() if route}

    def _route(self, start: Place, goal: Place) -> Route | None:
        route = self.router.routes[start, goal]
        return route and route.among(self.layout.shut)

    def _keep_spots(self, within: int) -> PairCache[Place, list[Place]]:
        self._spots[within] = PairCache(lambda start, goal: self._find_spots(start, goal, within), most=20_000)
        return self._spots[within]

    def _find_spots(self, start: Place, goal: Place, within: int) -> list[Place]:
        lines, leaning = self.layout.lines[goal], self.leaning
        near = self.board.at[start.size].near(goal, within)
        ring = [place for place in near if self.rests[place.index] and lines[place].touch <= within]
        ring.sort(key=lambda place: _nearness(start, place, leaning))
        route = self.router.straight(start, ring[0]) if ring else None
        if not ring or (route and route.among(self.layout.shut).straight):
            return ring
        cost_to = self.distances.reaching(start, ring).data
        costs = {place: cost for place in ring if (cost := cost_to[place.index]) < inf}
        return sorted(costs, key=costs.__getitem__)


def _nearness(start: Place, place: Place, leaning: Leaning) -> float:
    """One number that sorts by distance and then by leaning, and far faster than a pair would."""
    across, down = float(place.x - start.x), float(place.y - start.y)
    return (across * across + down * down) * _FAR_APART + leaning.rank(place)
