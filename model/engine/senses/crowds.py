"""Find who is nearest to whom in a crowd. It is worked out for a whole side at once, and once in a round."""

from typing import TYPE_CHECKING, Final, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

if TYPE_CHECKING:
    from ..creature import Creature

C = TypeVar("C", bound="Creature")
ATTENDED: Final = 12
_NUDGE: Final = 0.01
"""Cells by which each creature's lot moves it, so that ties are not settled by the compass."""


class CrowdSurvey(Generic[C]):
    def __init__(self, crowd: list[C], candidates: list[C], watchers: list[C]) -> None:
        self.crowd, self.members, self._candidates = crowd, set(crowd), candidates
        self._row_of = {watcher: row for row, watcher in enumerate(watchers)}
        self._rows: list[list[int]] = [[] for _ in watchers]
        if candidates:
            ranks = np.arange(min(ATTENDED, len(candidates))) + 1
            self._rows = KDTree(_points(candidates)).query(_points(watchers), ranks)[1].tolist()

    def serves(self, watcher: C, crowd: list[C]) -> bool:
        return crowd is self.crowd and watcher in self._row_of

    def nearest_to(self, watcher: C) -> list[C]:
        return [self._candidates[number] for number in self._rows[self._row_of[watcher]]]


def _points(creatures: list[C]) -> NDArray[np.float64]:
    figures = []
    for each in creatures:
        x, y = each.place.centre
        figures.append(x + _NUDGE * (each.lot * 1e3 % 1))
        figures.append(y + _NUDGE * (each.lot * 1e6 % 1))
    return np.array(figures, dtype=float).reshape(-1, 2)


def standing_around(me: C) -> list[C]:
    """Whoever is within twice its own width of it."""
    place, board = me.place, me.encounter.board
    occupants, reach = me.encounter.occupants, 2 * place.size
    left, right = max(0, place.x - reach), min(board.width, place.x2 + reach + 1)
    top, bottom = max(0, place.y - reach), min(board.height, place.y2 + reach + 1)
    found: list[C] = []
    for y in range(top, bottom):
        for x in range(left, right):
            cell = y * board.width + x
            other = occupants[cell]
            if other is None or (x > left and other is occupants[cell - 1]):
                continue
            if y == top or other is not occupants[cell - board.width]:  # a big one counts only at its first cell
                found.append(other)
    return found
