"""Which door a pet is told to open, and where it stands to do it (PT-64)."""

from itertools import product
from math import ceil, dist, floor
from typing import TYPE_CHECKING, NamedTuple

from ...space.places import Place
from ...space.walls import Door, Point

if TYPE_CHECKING:
    from .creature import PetsCreature

_NEAR = 2
"""A cell names a door whose middle is within so many cells of it."""


class Doorway(NamedTuple):
    door: Door
    near_side: Place


def find_doorway(me: "PetsCreature", named: Place | None) -> Doorway | None:
    """The shut door at a cell or, with none named, the nearest that the pet can get to."""
    layout, point = me.encounter.layout, (named or me.place).centre
    doors = [door for door in layout.board.doors if not named or dist(_middle(door), point) <= _NEAR]
    across, down = float(me.leaning.per_column), float(me.leaning.per_row)
    doors.sort(key=lambda door: (dist(middle := _middle(door), point), middle[0] * across + middle[1] * down))
    ways = (_way_to(me, door) for door in (doors[:1] if named else doors) if door in layout.shut)
    return next(filter(None, ways), None)


def _middle(door: Door) -> Point:
    ends = 2 * len(door.segments)
    return sum(x1 + x2 for x1, _, x2, _ in door.segments) / ends, sum(y1 + y2 for _, y1, _, y2 in door.segments) / ends


def _way_to(me: "PetsCreature", door: Door) -> Doorway | None:
    layout, (x, y) = me.encounter.layout, _middle(door)
    board, paths, size = layout.board, me.paths, me.place.size
    around = product(range(ceil(x) - size - 1, floor(x) + 2), range(ceil(y) - size - 1, floor(y) + 2))
    places = [board.places[across, down, size] for across, down in around if board.holds(across, down, size)]
    places.sort(key=me.leaning.rank)
    routes = {place: route for place in places if (route := paths.routes[me.place, place]) and not route.risky}
    for near in sorted(routes, key=lambda place: routes[place].cost):
        for far in places:
            if abs(near.x - far.x) + abs(near.y - far.y) == 1 and layout.door_between(near, far) is door:
                return Doorway(door, near)
    return None
