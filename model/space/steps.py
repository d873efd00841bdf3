"""Which single steps a gait can take, worked out for the whole map at once."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .gaits import Gait
from .relief import ROUNDING
from .terrain import HAZARDS, Rises, Terrain
from .walls import Door, Walls

if TYPE_CHECKING:
    from .board import Board

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""The second four are the first four reversed."""


class Steps:
    """Arrays by a footprint's top left cell. The first axis of `cost` is the direction."""

    def __init__(self, board: "Board", gait: Gait, barring: frozenset[Door]) -> None:
        size, barred = gait.size, board.barred.copy()
        for door in barring:
            barred.put(board.barred_by_door[door], True)

        ground = _worst(np.array(gait.costs, dtype=float)[board.terrain], size, size, np.inf)
        if size > 1:
            split = _worst(barred[0], size, size - 1, True) | _worst(barred[1], size - 1, size, True)
            ground[split] = np.inf
        self.fits: NDArray[np.bool_] = np.isfinite(ground)
        self.hazard: NDArray[np.bool_] = _worst(np.isin(board.terrain, HAZARDS), size, size, False)
        self.water: NDArray[np.bool_] = _worst(board.terrain == Terrain.WATER, size, size, False)
        self.exit: NDArray[np.bool_] = _worst(board.exits, size, size, False) & self.fits
        self.cost: NDArray[np.float64] = np.stack(
            [
                np.where(_worst(barred[n], size, size, True), np.inf, _ahead(ground, dx, dy, np.inf))
                * (board.measure.diagonal if dx and dy else 1)
                for n, (dx, dy) in enumerate(DIRECTIONS)
            ]
        )
        if gait.rises:
            self.cost += _ledges(board, size, gait.rises)
        self.narrow: NDArray[np.bool_] = np.zeros(self.cost.shape, dtype=bool)
        """By direction: whether the step has to be squeezed through."""
        if size < gait.full_size:
            self.narrow = _narrow_steps(board.grounds[gait.unsqueezed, barring].steps, gait.full_size - size)
            self.cost[self.narrow] *= 2


def _ledges(board: "Board", size: int, rises: Rises) -> NDArray[np.float64]:
    """What each step costs besides, for the change in the height of the ground (AN-205)."""
    level = _worst(board.relief.heights, size, size, 0.0)
    rate = np.full(level.shape, rises.face)
    for terrain, cost in ((Terrain.STAIRS, rises.stairs), (Terrain.LADDER, rises.ladder)):
        rate[_worst(board.terrain == terrain, size, size, False) & (cost < rate)] = cost
    added = np.zeros((len(DIRECTIONS), *level.shape))
    for n, (dx, dy) in enumerate(DIRECTIONS):
        rise, best = abs(_ahead(level, dx, dy, 0.0) - level), np.minimum(rate, _ahead(rate, dx, dy, np.inf))
        best = np.where(rise <= 1 + ROUNDING, np.minimum(best, rises.hop), best)
        np.multiply(rise, best, out=added[n], where=rise > 0.5 + ROUNDING)
    return added


def _narrow_steps(full: Steps, spare: int) -> NDArray[np.bool_]:
    """Those whose two ends lie in no one place where the creature would fit at its full size."""
    # For each squeezed place, the places of full size that hold it.
    holders = sliding_window_view(np.pad(full.fits, ((spare, 0), (spare, 0))), (spare + 1, spare + 1))
    shared = {1: slice(1, None), 0: slice(None), -1: slice(None, -1)}
    return np.stack([~holders[:, :, shared[dy], shared[dx]].any(axis=(2, 3)) for dx, dy in DIRECTIONS])


def barred_by(walls: Walls, width: int, height: int) -> NDArray[np.bool_]:
    """By direction and cell, whether a single step would meet one of them."""
    barred = np.zeros((8, height, width), dtype=bool)
    for x, y in walls.cells_near(width, height):
        for n, (dx, dy) in enumerate(DIRECTIONS[:4]):
            inside = 0 <= x + dx < width and y + dy < height
            if inside and walls.crossed((x + 0.5, y + 0.5), (x + dx + 0.5, y + dy + 0.5)):
                barred[n, y, x] = barred[n + 4, y + dy, x + dx] = True
    return barred


def _worst(cells: NDArray[Any], down: int, across: int, outside: float) -> NDArray[Any]:
    """The greatest value in the block that hangs from each cell."""
    if down == across == 1:
        return cells.copy()
    padded = np.pad(cells, ((0, down - 1), (0, across - 1)), constant_values=outside)
    return np.asarray(sliding_window_view(padded, (down, across)).max(axis=(2, 3)))


def _ahead(cells: NDArray[Any], dx: int, dy: int, outside: float) -> NDArray[Any]:
    height, width = cells.shape
    padded = np.full((height + 2, width + 2), outside, dtype=float)
    padded[1:-1, 1:-1] = cells
    return padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]
