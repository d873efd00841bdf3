"""The map as one gait finds it. Whoever can open doors finds it the same however they stand."""

from collections.abc import Iterator
from math import inf
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ..core.cache import Cache
from .distances import Distances
from .gaits import Gait
from .leanings import LEANINGS, Leaning
from .places import Place
from .routes import RISK
from .routing import Router
from .steps import DIRECTIONS, Steps
from .walls import Door

if TYPE_CHECKING:
    from .board import Board

Search = tuple[Place, Leaning, float]


class Ground:
    def __init__(self, board: "Board", gait: Gait, barring: frozenset[Door]) -> None:
        self.board, self.gait = board, gait
        self.opens_doors = gait.opens_doors
        self.steps = steps = Steps(board, gait, barring)
        self.at = board.at[gait.size]
        self.offsets = [dy * board.width + dx for dx, dy in DIRECTIONS]
        """By direction: what a step adds to the number of a cell."""
        self.rests: list[bool] = (steps.fits & ~steps.hazard).ravel().tolist()
        """By cell: whether a move would end there by choice."""
        self.hazard: list[bool] = (steps.hazard & (not gait.flies)).ravel().tolist()
        self.water: list[bool] = (steps.water & (not gait.flies)).ravel().tolist()
        self.exit: list[bool] = steps.exit.ravel().tolist()
        self._exit_cells = np.flatnonzero(steps.exit & ~steps.hazard)
        self._exit_list: list[int] = self._exit_cells.tolist()
        self._cost_rows = steps.cost.reshape(8, -1).T
        self._costs: list[list[float] | None] = [None] * len(self.rests)
        self._shared_costs: Cache[bytes, list[float]] = Cache(lambda row: np.frombuffer(row).tolist())
        """Most cells are alike, and share one list."""
        self.neighbours: Cache[Place, dict[Place, float]] = Cache(self._neighbours)
        self.distances = Distances(self._build_graph(), gait.size)
        self.in_order: Cache[Leaning, NDArray[np.intp]] = Cache(self._in_order)
        """Every cell, in the order that a leaning prefers."""
        self.nearest_first: Cache[Search, memoryview] = Cache(self._by_distance, self.distances.most_kept)
        """The cells that can be reached from a place, within one of the `limits` of its distances."""
        self.routers = [Router(self, LEANINGS[0]), Router(self, LEANINGS[4])]
        """By a leaning's hand."""

    def outward(self, start: Place, leaning: Leaning) -> Iterator[Place]:
        """Places to rest at that can be reached from here, nearest first."""
        done = 0
        for limit in self.distances.limits:
            cells = self.nearest_first[start, leaning, limit]
            for cell in cells[done:]:
                if self.rests[cell]:
                    yield self.at[cell]
            done = len(cells)

    def overlapping(self, place: Place) -> list[Place]:
        """The places of this gait's size that share a cell with another."""
        return self.at.near(place, 0)

    def costs_from(self, cell: int) -> list[float]:
        """Of a step in each direction."""
        costs = self._costs[cell]
        if costs is None:
            costs = self._costs[cell] = self._shared_costs[self._cost_rows[cell].tobytes()]
        return costs

    def _build_graph(self) -> csr_array:
        offsets = np.array(self.offsets, dtype=np.int32)
        order = np.argsort(offsets)
        cost = self.steps.cost.reshape(8, -1)[order].T
        finite = np.isfinite(cost)
        ends = (np.arange(len(cost), dtype=np.int32)[:, None] + offsets[order])[finite]
        weights = cost[finite] + (0 if self.gait.flies else RISK * self.steps.hazard.ravel()[ends])
        rows = np.append(0, finite.sum(axis=1).cumsum()).astype(np.int32)
        return csr_array((weights, ends, rows), shape=(len(cost),) * 2)

    def _neighbours(self, place: Place) -> dict[Place, float]:
        costs, cell = self.costs_from(place.index), place.index
        return {self.at[cell + self.offsets[way]]: cost for way, cost in enumerate(costs) if cost < inf}

    def safely_reached(self, distance: NDArray[np.float64]) -> NDArray[np.bool_]:
        """By cell, given the distances from a place: whether it is another that can be reached with no hazard."""
        reached: NDArray[np.bool_] = (distance > 0) & (distance < RISK) & ~self.steps.hazard.ravel()
        return reached

    def exits_from(self, start: Place) -> tuple[list[int], list[float]]:
        """The cells that lead off the map, and the cost of the way to each."""
        return self._exit_list, self.distances[start][self._exit_cells].tolist()

    def _in_order(self, leaning: Leaning) -> NDArray[np.intp]:
        down, across = np.divmod(np.arange(len(self.rests)), self.board.width)
        return np.argsort(across * leaning.per_column + down * leaning.per_row)

    def _by_distance(self, search: Search) -> memoryview:
        start, leaning, limit = search
        cells, distance = self.in_order[leaning], self.distances.within(start, limit)
        cells = cells[(np.isfinite(distance) & (distance <= limit))[cells]]
        return cells[np.argsort(distance[cells], kind="stable")].data
