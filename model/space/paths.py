"""Routes for one gait over the bare map, each worked out when first needed and kept for later runs."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import TYPE_CHECKING, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ..memo import Memo
from .escapes import Escapes
from .places import Place
from .routes import RISK, Route
from .steps import DIRECTIONS, Steps
from .terrain import Gait

if TYPE_CHECKING:
    from .layout import Layout

_FIELD_CELLS: Final = 8_000_000
_SEARCH_STEPS: Final = 200
_AT_A_TIME: Final = 64
_FEW: Final = 18

Search = tuple[Place, frozenset[Place], frozenset[Place], Place, int]


class Field(NamedTuple):
    """The cheapest way from one place to every other."""

    distance: NDArray[np.float64]
    previous: NDArray[np.int32]


class Paths:
    def __init__(self, layout: "Layout", gait: Gait) -> None:
        self.layout, self.gait, self.board = layout, gait, layout.board
        self.steps, self._opens_doors, self._size = Steps(layout, gait), gait.opens_doors, gait.size
        self.at: Memo[int, Place] = Memo(self._place_at)
        self._graph = self._build_graph()
        self.rests: list[bool] = (self.steps.fits & ~self.steps.hazard).ravel().tolist()
        """By cell: whether a move would end there by choice."""
        self._hazard: list[bool] = (self.steps.hazard & (not gait.flies)).ravel().tolist()
        self._water: list[bool] = (self.steps.water & (not gait.flies)).ravel().tolist()
        self.exit: list[bool] = self.steps.exit.ravel().tolist()
        self.neighbours: Memo[Place, dict[Place, float]] = Memo(self._neighbours)
        self.fields: Memo[Place, Field] = Memo(self._field, most=_FIELD_CELLS // len(self.rests))
        self._nearest_first: Memo[Place, NDArray[np.intp]] = Memo(
            self._by_distance, most=_FIELD_CELLS // len(self.rests)
        )
        self.routes: Memo[tuple[Place, Place], Route | None] = Memo(self._route, most=100_000)
        self.spots: Memo[tuple[Place, Place, int], list[Place]] = Memo(self._spots, most=100_000)
        self._detours: Memo[Search, Route | None] = Memo(self._detour, most=20_000)
        self.escapes = Escapes(self)

    def fits(self, place: Place) -> bool:
        return bool(self.steps.fits[place.y, place.x])

    def walled_in(self, place: Place) -> bool:
        """Whether a wall runs through the middle of it, or a shut door fills it."""
        in_a_door = any(door.fills == (place.x, place.y) for door in self.layout.shut)
        return in_a_door or (place.size == 1 and bool(self.layout.barrier(place.centre, place.centre)))

    def outward(self, start: Place) -> Iterator[Place]:
        """Places to rest at that can be reached from here, nearest first."""
        cells = self._nearest_first[start]
        for number in range(0, len(cells), _AT_A_TIME):
            for cell in cells[number : number + _AT_A_TIME].tolist():
                if self.rests[cell]:
                    yield self.at[cell]

    def nearest_rest(self, place: Place) -> Place | None:
        """The closest place to rest at, as the crow flies."""
        cells = np.flatnonzero(self.rests)
        down, across = np.divmod(cells, self.board.width)
        nearest = cells[np.argsort(np.hypot(across - place.x, down - place.y))]
        return next((other for cell in nearest if not self.walled_in(other := self.at[int(cell)])), None)

    def along(self, start: Place, steps: Sequence[Place], straight: bool = False) -> Route:
        """Price a chain of neighbouring places."""
        here, cost, costs, door = start, 0.0, [], None
        for number, step in enumerate(steps):
            cost += self.neighbours[here][step]
            costs.append(cost)
            if door is None and self._opens_doors and self.layout.door_between(here, step):
                door = number
            here = step
        cells = [cell for step in steps for cell in step.cells if cell not in start.cells]
        route = Route(tuple(steps), tuple(costs), tuple(cells), leaves=self.exit[here.index])
        route.door, route.straight = door, straight and door is None
        if self.board.rough:
            route.risky = any(self._hazard[step.index] for step in steps)
            route.daunting = any(self._water[step.index] for step in steps)
        return route

    def detour(
        self, start: Place, goals: list[Place], barred: frozenset[Place], toward: Place, within: int
    ) -> Route | None:
        """A way round whatever is barred just now. A doorway is blocked alike in many runs, but a crowd never is."""
        search = start, frozenset(goals), barred, toward, within
        return self._detours[search] if len(barred) <= _FEW else self._detour(search)

    def overlapping(self, place: Place) -> list[Place]:
        """The places of this gait's size that share a cell with another."""
        board, size = self.board, self._size
        xs, ys = range(place.x - size + 1, place.x2 + 1), range(place.y - size + 1, place.y2 + 1)
        return [self.at[y * board.width + x] for x in xs for y in ys if board.holds(x, y, size)]

    def _detour(self, search: Search) -> Route | None:
        """A*. It gives up soon, since a long way round is no way in a fight."""
        start, ends, barred, toward, within = search
        hazard = self._hazard
        came_from, best = {start: start}, {start: 0.0}
        queue = [(0.0, 0, start.index, start)]
        for _ in range(_SEARCH_STEPS):
            if not queue:
                break
            here = heappop(queue)[3]
            if here in ends:
                steps = []
                while here is not start:
                    steps.append(here)
                    here = came_from[here]
                return self.along(start, steps[::-1])
            so_far = best[here]
            for step, cost in self.neighbours[here].items():
                if so_far + cost < best.get(step, inf) and not hazard[step.index] and step not in barred:
                    best[step], came_from[step] = so_far + cost, here
                    left = step.gap(toward) - within
                    heappush(queue, (so_far + cost + left, left, step.index, step))
        return None

    def flood(self, start: Place, allowance: float) -> dict[Place, Route]:
        """The route to every place that a move could end at, cheapest first."""
        distance = self.fields[start].distance
        within = np.flatnonzero(distance <= allowance + self.board.measure.slack)
        places = [self.at[cell] for cell in within[np.argsort(distance[within], kind="stable")].tolist()]
        routes = {place: self.routes[start, place] for place in places if self.rests[place.index]}
        return {place: route for place, route in routes.items() if route}

    def _place_at(self, cell: int) -> Place:
        y, x = divmod(cell, self.board.width)
        return self.board.places[x, y, self.gait.size]

    def _build_graph(self) -> csr_array:
        cost = self.steps.cost.reshape(8, -1)
        directions, starts = np.nonzero(np.isfinite(cost))
        ends = starts + np.array([dy * self.board.width + dx for dx, dy in DIRECTIONS])[directions]
        weights = cost[directions, starts] + (0 if self.gait.flies else RISK * self.steps.hazard.ravel()[ends])
        return csr_array((weights, (starts.astype(np.int32), ends.astype(np.int32))), shape=(cost.shape[1],) * 2)

    def _neighbours(self, place: Place) -> dict[Place, float]:
        costs = self.steps.cost[:, place.y, place.x].tolist()
        places, size = self.board.places, self.gait.size
        return {
            places[place.x + dx, place.y + dy, size]: cost
            for (dx, dy), cost in zip(DIRECTIONS, costs, strict=True)
            if cost < inf
        }

    def _field(self, start: Place) -> Field:
        return Field(*dijkstra(self._graph, indices=start.index, return_predecessors=True))

    def _by_distance(self, start: Place) -> NDArray[np.intp]:
        distance = self.fields[start].distance
        return np.argsort(distance, kind="stable")[: np.isfinite(distance).sum()]

    def beeline(self, start: Place, across: int, down: int) -> list[Place]:
        """As much of a straight line as runs over easy ground."""
        at, board, easy = self.at, self.board, self.board.measure.diagonal
        width, height, neighbours, hazard = board.width, board.height, self.neighbours, self._hazard
        length = max(abs(across), abs(down))
        steps, here = [], start
        for n in range(1, length + 1):
            x, y = start.x + round(across * n / length), start.y + round(down * n / length)
            if not (0 <= x < width and 0 <= y < height):
                break
            step = at[y * width + x]
            if neighbours[here].get(step, inf) > easy or hazard[step.index]:
                break
            steps.append(step)
            here = step
        return steps

    def _route(self, ends: tuple[Place, Place]) -> Route | None:
        start, goal = ends
        steps = self.beeline(start, goal.x - start.x, goal.y - start.y)
        if start is goal or (steps and steps[-1] is goal):
            return self.along(start, steps, straight=True)
        distance, previous = self.fields[start]
        if distance[goal.index] == inf:
            return None
        steps, cell = [], goal.index
        while cell != start.index:
            steps.append(self.at[cell])
            cell = previous.item(cell)
        return self.along(start, steps[::-1])

    def _spots(self, approach: tuple[Place, Place, int]) -> list[Place]:
        """Where to stand so as to be within so many cells of a goal, the handiest first."""
        start, goal, within = approach
        # One whole number for each, which sorts by nearness and then by cell, and far faster than a pair would.
        ranks, cells = [], len(self.rests)
        for place in self.layout.rings[goal, within, start.size]:
            if self.rests[place.index]:
                across, down = place.x - start.x, place.y - start.y
                ranks.append((across * across + down * down) * cells + place.index)
        ring = [self.at[rank % cells] for rank in sorted(ranks)]
        route = self.routes[start, ring[0]] if ring else None
        if not ring or (route and route.straight):
            return ring
        distance = self.fields[start].distance.item
        costs = {place: cost for place in ring if (cost := distance(place.index)) < inf}
        return sorted(costs, key=costs.__getitem__)
