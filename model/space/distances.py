"""The cost of the cheapest way from a place to each cell. On a big map it is worked out only as far as is needed."""

from math import inf
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from .places import Place

_MOST_CELLS: Final = 8_000_000
"""In all the fields that are kept."""


class Field:
    def __init__(self, costs: NDArray[np.float64], limit: float) -> None:
        self.costs = costs
        """By cell. A cost of more than the limit is given as infinity."""
        self.limit = limit


class Distances:
    def __init__(self, graph: csr_array, size: int) -> None:
        self._graph, self._size, cells = graph, size, graph.shape[0]
        self.most_kept: int = _MOST_CELLS // cells
        self.limits: list[float] = [float(limit) for limit in (16, 32, 64, 128) if 5 * limit * limit < cells] + [inf]
        """A search goes to one of these. One that would take in most of the map may as well take in all."""
        self._fields: dict[Place, Field] = {}

    def __getitem__(self, start: Place) -> NDArray[np.float64]:
        return self._field(start, inf).costs

    def within(self, start: Place, limit: float) -> NDArray[np.float64]:
        """Right for every cell that costs no more than this. Any other may be given as infinity."""
        return self._field(start, limit).costs

    def reaching(self, start: Place, goals: list[Place]) -> NDArray[np.float64]:
        """Right for these places, and for every cell that costs less than one of them."""
        field = self._field(start, float(start.gap(goals[0])))
        while field.limit < inf and any(field.costs.item(goal.index) == inf for goal in goals):
            field = self._field(start, field.limit + 1)
        return field.costs

    def rounded_up(self, limit: float) -> float:
        return next(each for each in self.limits if each >= limit)

    def _field(self, start: Place, limit: float) -> Field:
        field = self._fields.get(start)
        if field is None or field.limit < limit:
            if len(self._fields) >= self.most_kept:
                self._fields.clear()
            sources, limit = start.cells if self._size == 1 else start.index, self.rounded_up(limit)
            costs = dijkstra(self._graph, indices=sources, min_only=True, limit=limit)
            field = self._fields[start] = Field(costs, limit)
        return field
