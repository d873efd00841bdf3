"""The part of a map that a side has seen."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import pairwise
from math import ceil, floor, hypot

import numpy as np

from ....model.importers.pictures import read_picture
from ....model.space.board import Board
from ....model.space.lines import WALL
from ....model.space.places import Place
from ....model.space.terrain import Terrain
from ....model.space.walls import Door, Segment
from .. import Json
from ..boards import ledges_of
from .sight import Sight, Viewpoint

UNKNOWN = "?"
"""Stands for a cell that was never seen, among the digits for ground or light."""
_BESIDE = 0.01
"""How far to each side of a wall, in cells, to look for the cells that it faces."""


class ExploredMap:
    """Cells are numbered row by row, as on the board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.light: dict[int, int] = {}
        """Every cell that has been seen, with how bright it was then."""
        self._frontier: set[int] = set()
        """The unseen cells that open off seen ones."""
        self._entered: set[int] = set()
        self._looked: set[Viewpoint] = set()
        self._light_edges: dict[int, set[int]] = {}
        self._door_cells = {door.fills[1] * board.width + door.fills[0] for door in board.doors if door.fills}
        self._door_sides = {
            door: {cell for piece in _pieces(door.segments) for cell in self._faced(piece)} for door in board.doors
        }
        self.doors: list[Door] = []
        """Those that have been seen, in the order in which they were."""

    def look(self, viewpoints: Iterable[Viewpoint]) -> list[int]:
        """Add what can be seen from some viewpoints, and return the cells that are new."""
        known = len(self.light)
        for viewpoint in sorted(set(viewpoints) - self._looked, key=lambda each: each.place.index):
            self._looked.add(viewpoint)
            self._look_from(viewpoint)
        if len(self.light) == known:
            return []
        seen = set(self.doors)
        self.doors += [door for door, sides in self._door_sides.items() if door not in seen and sides & self._entered]
        return sorted(list(self.light)[known:])

    def _look_from(self, viewpoint: Viewpoint) -> None:
        """A line of sight reaches a new cell through seen ones or out of the dark, so only such cells are tried."""
        waiting = (self._frontier | self._edges_of_light(viewpoint) | set(viewpoint.place.cells)) - self._entered
        tried, light = set(waiting), viewpoint.layout.light[False]
        while waiting:
            cell = waiting.pop()
            if not viewpoint.sees(place := self._place(cell)) or self._board.ground[cell] == Terrain.WALL:
                continue
            self.light.setdefault(cell, light[cell])
            self._entered.add(cell)
            self._frontier.discard(cell)
            for neighbour in self._around(place):
                if (index := neighbour.index) in self._entered or index in self._frontier:
                    continue
                if self._board.ground[index] == Terrain.WALL or index in self._door_cells:
                    self.light.setdefault(index, light[cell])  # its face is seen, though its centre cannot be
                if viewpoint.layout.barrier(place.centre, neighbour.centre) != WALL:
                    self._frontier.add(index)
                    if index not in tried:
                        tried.add(index)
                        waiting.add(index)

    def _edges_of_light(self, viewpoint: Viewpoint) -> set[int]:
        """The cells that can be seen from farther off than one of their neighbours."""
        if id(viewpoint.vision) not in self._light_edges:
            ranges = np.reshape(viewpoint.vision, (self._board.height, self._board.width))
            around = np.lib.stride_tricks.sliding_window_view(np.pad(ranges, 1, mode="edge"), (3, 3))
            self._light_edges[id(viewpoint.vision)] = set(np.flatnonzero(ranges > around.min(axis=(2, 3))).tolist())
        return self._light_edges[id(viewpoint.vision)]

    def _place(self, cell: int) -> Place:
        return self._board.places[cell % self._board.width, cell // self._board.width, 1]

    def _around(self, place: Place) -> Iterator[Place]:
        for y in range(place.y - 1, place.y + 2):
            for x in range(place.x - 1, place.x + 2):
                if self._board.holds(x, y):
                    yield self._board.places[x, y, 1]

    def _faced(self, piece: Segment) -> set[int]:
        """The cells on either side of a short piece of wall."""
        x1, y1, x2, y2 = piece
        step = _BESIDE / hypot(x2 - x1, y2 - y1)
        points = [((x1 + x2) / 2 + way * (y1 - y2), (y1 + y2) / 2 + way * (x2 - x1)) for way in (step, -step)]
        return {floor(y) * self._board.width + floor(x) for x, y in points if self._board.holds(floor(x), floor(y))}

    def door_in_view(self, door: Door, sight: Sight) -> bool:
        return any(sight.sees(self._place(cell)) for cell in self._door_sides[door])

    def as_dict(self) -> Json:
        """The smallest rectangle that holds what was seen. Even the size of the rest is a secret."""
        board, cells = self._board, self.light
        xs, ys = [cell % board.width for cell in cells] or [0], [cell // board.width for cell in cells] or [0]
        left, top, right, bottom = min(xs), min(ys), max(xs) + 1, max(ys) + 1
        shown = [y * board.width + x for y in range(top, bottom) for x in range(left, right)]
        return {
            "left": left,
            "top": top,
            "width": right - left,
            "height": bottom - top,
            "ground": "".join(f"{board.ground[cell]:x}" if cell in cells else UNKNOWN for cell in shown),
            "light": "".join(str(cells.get(cell, UNKNOWN)) for cell in shown),
            "ledges": ledges_of(board, [cell if cell in cells else None for cell in shown]),
            "walls": sorted(
                piece for piece in _pieces([*board.thin_walls, *board.windows]) if self._faced(piece) & self._entered
            ),
            "doors": [{"segments": door.segments} for door in self.doors],
            "picture": board.picture and self._picture(board.picture, (left, top, right, bottom)),
        }

    def _picture(self, address: str, box: tuple[int, int, int, int]) -> str:
        """A new picture, into which only the seen cells are copied."""
        from PIL import Image

        board = self._board
        checked = read_picture(b64decode(address.partition(",")[2]), "map.picture").address
        whole = Image.open(BytesIO(b64decode(checked.partition(",")[2]))).convert("RGB")
        seen = np.zeros(board.width * board.height, np.uint8)
        seen[list(self.light)] = 255
        mask = Image.fromarray(seen.reshape(board.height, board.width)).resize(whole.size, Image.Resampling.NEAREST)
        copy = Image.new("RGB", whole.size)
        copy.paste(whole, mask=mask)
        across, down = whole.width / board.width, whole.height / board.height
        pixels = floor(box[0] * across), floor(box[1] * down), ceil(box[2] * across), ceil(box[3] * down)
        copy.crop(pixels).save(saved := BytesIO(), "WEBP", quality=80, method=1)
        return f"data:image/webp;base64,{b64encode(saved.getvalue()).decode()}"


def _pieces(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Walls cut at every grid line, so that a wall's seen part does not give away its length."""
    for x1, y1, x2, y2 in segments:
        cuts = {0.0, 1.0}
        for start, end in ((x1, x2), (y1, y2)):
            cuts |= {
                (line - start) / (end - start) for line in range(floor(min(start, end)) + 1, ceil(max(start, end)))
            }
        points = [(round(x1 + (x2 - x1) * cut, 3), round(y1 + (y2 - y1) * cut, 3)) for cut in sorted(cuts)]
        yield from ((*start, *end) for start, end in pairwise(points) if start != end)
