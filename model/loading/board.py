"""Build a board from a scenario's `map`."""

from itertools import pairwise
from math import dist, inf

import numpy as np
from numpy.typing import NDArray

from ..core import limits
from ..core.errors import ONLY_FILES_NAME_FILES, InputError, KeyPath
from ..formats.scenario import LINES, WINDS, MapForm
from ..importers.drawing import check_map_size
from ..scene.roster import check_on_map
from ..space.board import Board
from ..space.light import LEVEL_NAMES, Lamp, Lighting
from ..space.places import Measure
from ..space.relief import Relief
from ..space.terrain import EXIT, OPEN_DOOR, SHUT_DOOR, SYMBOLS, Terrain
from ..space.walls import Door, Point, Segment, Walls, without

OPEN_MAP = (30, 30)
USUAL_DEPTH_FEET = 10
_LEGEND = SYMBOLS + SHUT_DOOR + OPEN_DOOR + EXIT
_latest: list[tuple[MapForm, Measure, Board]] = []


def shared_board(form: MapForm, measure: Measure) -> Board:
    """A sweep or an edit mostly leaves the map alone, and so keeps the routes that have been worked out on it."""
    for known_form, known_measure, board in _latest:
        if (known_form, known_measure) == (form, measure):
            return board
    board = build_board(form, measure)
    _latest[:] = [(form, measure, board)]
    return board


def build_board(form: MapForm, measure: Measure) -> Board:
    if form.file is not None:
        raise InputError(ONLY_FILES_NAME_FILES, ("map", "file"))
    if form.pixels_per_cell is not None:
        raise InputError("pixels_per_cell goes with a picture's file. Leave it out.", ("map", "pixels_per_cell"))
    grid = _grid(form)
    terrain = np.zeros(grid.shape, dtype=np.int8)
    for kind, symbol in zip(Terrain, SYMBOLS, strict=True):
        terrain[grid == symbol] = kind
    ambient = np.full(grid.shape, LEVEL_NAMES.index(form.light), dtype=np.int8)
    heights, depths = np.zeros(grid.shape), np.full(grid.shape, USUAL_DEPTH_FEET / measure.feet)
    for number, area in enumerate(form.areas):
        at = ("map", "areas", number)
        if all(part is None for part in (area.terrain, area.light, area.height, area.depth)):
            raise InputError("An area needs a terrain, a light, a height or a depth.", at)
        (x1, y1), (x2, y2) = (_cell(corner, grid, at) for corner in (area.start, area.to or area.start))
        cells = np.s_[min(y1, y2) : max(y1, y2) + 1, min(x1, x2) : max(x1, x2) + 1]
        if area.terrain:
            terrain[cells] = Terrain[area.terrain.upper()]
        if area.light:
            ambient[cells] = LEVEL_NAMES.index(area.light)
        if area.height is not None:
            if form.ceiling is not None and area.height >= form.ceiling:
                problem = f"This ground is as high as the ceiling, at {form.ceiling:g} {measure.unit}. Lower it."
                raise InputError(problem, (*at, "height"))
            heights[cells] = area.height / measure.cell
        if area.depth is not None:
            if not (terrain[cells] == Terrain.WATER).any():
                raise InputError("Only water has a depth. Add terrain: water.", (*at, "depth"))
            depths[cells] = area.depth / measure.cell
    relief = Relief(heights, depths * (terrain == Terrain.WATER), (form.ceiling or inf) / measure.cell)
    lamps = [Lamp(*_cell(lamp.at, grid, ("map", "lights", n)), lamp.radius) for n, lamp in enumerate(form.lights)]
    lamps += [Lamp(x, y, 2) for y, x in np.argwhere(terrain == Terrain.FIRE).tolist()]
    _check_light(lamps, grid)
    lighting = Lighting(ambient, lamps)
    wind = WINDS.get(form.wind)
    lines, doors = _lines(form, grid), _doors(form, grid)
    _check_length([segment for segments in lines for segment in segments], terrain == Terrain.WALL)
    gaps = [door.segments[0] for door in doors[: len(form.doors)]]
    walls, windows, curtains = (_with_doorways(segments, gaps) for segments in lines)
    barriers = [*walls, *windows, *(door.segments[0] for door in doors if door.shut and not door.fills)]
    exits = _exits(form, grid, barriers)
    return Board(
        measure, terrain, walls, doors, exits, lighting, wind, form.noise, relief, form.picture, windows, curtains
    )


def _grid(form: MapForm) -> NDArray[np.str_]:
    at: KeyPath = ("map", "size" if form.grid is None else "grid")
    rows = [row.strip() for row in (form.grid or "").splitlines() if row.strip()]
    width, height = (len(rows[0]), len(rows)) if rows else form.size or OPEN_MAP
    check_map_size(width, height, at)
    if form.grid is None:
        return np.full((height, width), ".")
    if not rows:
        raise InputError("The grid has no rows.", at)
    if form.size and form.size != (width, height):
        raise InputError(f"The grid is {width} by {height}, which is not the size given. Leave size out.", at)
    for number, row in enumerate(rows, start=1):
        if stray := next((symbol for symbol in row if symbol not in _LEGEND), None):
            hint = " Start the grid with `grid: |`, and put no spaces in a row." if stray == " " else ""
            raise InputError(f"Row {number} of the grid has {stray!r}, which is none of {' '.join(_LEGEND)}.{hint}", at)
        if len(row) != width:
            raise InputError(f"Row {number} of the grid has {len(row)} cells, but the first has {width}.", at)
    return np.array([list(row) for row in rows])


def _cell(cell: tuple[int, int], grid: NDArray[np.str_], at: KeyPath) -> tuple[int, int]:
    check_on_map(cell, grid.shape[1], grid.shape[0], at)
    return cell


def _segment(start: Point, end: Point, grid: NDArray[np.str_], at: KeyPath) -> Segment:
    height, width = grid.shape
    for x, y in (start, end):
        if not (0 <= x <= width and 0 <= y <= height):
            raise InputError(f"[{x:g}, {y:g}] is off the map, whose corners are [0, 0] and [{width}, {height}].", at)
    if start == end:
        raise InputError("Its two ends are the same point.", at)
    return (*start, *end)


def _lines(form: MapForm, grid: NDArray[np.str_]) -> list[list[Segment]]:
    """The segments of the walls, of the windows and of the curtains."""
    if sum(len(line) - 1 for name in LINES for line in getattr(form, name)) > limits.WALLS:
        raise InputError(f"A map takes up to {limits.WALLS:,} wall segments.", ("map", "walls"))
    return [
        [
            _segment(start, end, grid, ("map", name, number))
            for number, line in enumerate(getattr(form, name))
            for start, end in pairwise(line)
        ]
        for name in LINES
    ]


def _with_doorways(walls: list[Segment], gaps: list[Segment]) -> list[Segment]:
    """A wall is tried only against the doors within a cell of its bounds."""
    ends = np.reshape(walls, (-1, 1, 2, 2)), np.reshape(gaps, (1, -1, 2, 2))
    near = (ends[0].min(2) <= ends[1].max(2) + 1) & (ends[1].min(2) <= ends[0].max(2) + 1)
    pieces = [[wall] for wall in walls]
    for wall, gap in np.argwhere(near.all(2)).tolist():
        pieces[wall] = [left for piece in pieces[wall] for left in without(piece, gaps[gap])]
    return [piece for wall in pieces for piece in wall]


def _check_length(walls: list[Segment], solid: NDArray[np.bool_]) -> None:
    faces = sum(np.count_nonzero(np.diff(solid, axis=axis)) for axis in (0, 1))
    if faces + sum(dist(wall[:2], wall[2:]) for wall in walls) > limits.WALL_LENGTH:
        problem = f"A map's walls, with the faces of its solid cells, are up to {limits.WALL_LENGTH:,} cells long."
        raise InputError(f"{problem} Use a smaller part of it.", ("map",))


def _check_light(lamps: list[Lamp], grid: NDArray[np.str_]) -> None:
    height, width = grid.shape
    if sum(min(4 * lamp.radius + 1, width) * min(4 * lamp.radius + 1, height) for lamp in lamps) > limits.LIT_CELLS:
        problem = f"A map's lights and fires reach up to {limits.LIT_CELLS:,} cells, counting each for itself."
        raise InputError(f"{problem} Have fewer, or light an area with light: bright.", ("map",))


def _doors(form: MapForm, grid: NDArray[np.str_]) -> list[Door]:
    doors = []
    for number, door in enumerate(form.doors):
        x1, y1, x2, y2 = segment = _segment(door.start, door.to, grid, ("map", "doors", number))
        doors.append(
            Door(f"the door at [{int((x1 + x2) / 2)}, {int((y1 + y2) / 2)}]", (segment,), not door.open, door.locked)
        )
    drawn = np.argwhere((grid == SHUT_DOOR) | (grid == OPEN_DOOR))
    if len(doors) + len(drawn) > limits.DOORS:
        raise InputError(f"A map takes up to {limits.DOORS:,} doors.", ("map", "grid"))
    for y, x in drawn.tolist():
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        sides = tuple((*start, *end) for start, end in pairwise(corners))
        doors.append(Door(f"the door at [{x}, {y}]", sides, shut=bool(grid[y, x] == SHUT_DOOR), fills=(x, y)))
    return doors


def _exits(form: MapForm, grid: NDArray[np.str_], barriers: list[Segment]) -> NDArray[np.bool_]:
    """With none marked, every edge is a way out, except where a wall or a shut door runs along it."""
    exits: NDArray[np.bool_] = grid == EXIT
    for number, cell in enumerate(form.exits or ()):
        x, y = _cell(cell, grid, ("map", "exits", number))
        exits[y, x] = True
    if form.exits is None and not exits.any():
        height, width = grid.shape
        walls = Walls(barriers, width, height)
        edges = [(x, y, (x + 0.5, rim)) for x in range(width) for y, rim in ((0, 0.0), (height - 1, height))]
        edges += [(x, y, (rim, y + 0.5)) for y in range(height) for x, rim in ((0, 0.0), (width - 1, width))]
        for x, y, rim_point in edges:
            exits[y, x] |= not barriers or not walls.crossed((x + 0.5, y + 0.5), rim_point)
    return exits
