"""Tell a place by what is near it, or else by the compass."""

import re
from collections.abc import Collection, Sequence
from math import atan2, dist, pi

from ....model.scene.event_log import EventLog
from ....model.scene.events import Event
from ....model.scene.scene import Scene
from ....model.space.places import Place
from ....model.space.terrain import Terrain
from .cast import Cast
from .grammar import WORDS

CELL = re.compile(r"\[(-?\d+), (-?\d+)\]")
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_NEAR = 2
"""The cells within which something serves as a landmark."""


class Landmarks:
    """Each question is about the scene as it stood before the event at `index`."""

    def __init__(self, scene: Scene, events: Sequence[Event], cast: Cast) -> None:
        self._scene, self._board, self._cast = scene, scene.board, cast
        self.log = EventLog(events, scene.start)

    def find(self, name: str | None, index: int) -> Place | None:
        """Where a creature, a thing or a cell such as `[3, 4]` is."""
        if name and name not in self._cast and (cell := CELL.fullmatch(name)):
            return Place(int(cell[1]), int(cell[2]), 1, self._board.width)
        return self.log.places(index).get(name or "")

    def spot(self, place: Place, who: str, index: int) -> str:
        """A noun for a place, as `who` would point it out."""
        if landmark := self.near(place, who, index):
            return f"a spot by {landmark}"
        start = self.find(who, index)
        return f"a spot to the {bearing(start, place)}" if start and gap(start, place) else "this spot"

    def near(self, place: Place, who: str, index: int, company: Collection[str] = ()) -> str:
        """The nearest landmark, if there is one. What `who` carries or rides with is none."""
        spec, holders = self._scene.specs.get(who), self.log.holders(index)
        along = {who, spec.rides, spec.rider, *company} if spec else {who}
        marks = [
            (gap(place, there), self._cast.name(name))
            for name, there in self.log.places(index).items()
            if name not in along and (name in self._scene.specs or name not in holders)
        ]
        for door in self._board.doors:
            marks += [(int(dist(place.centre, segment[:2])), self._cast.name(door.name)) for segment in door.segments]
        around = self._board.terrain[max(place.y - 1, 0) : place.y2 + 2, max(place.x - 1, 0) : place.x2 + 2]
        kinds = {Terrain(kind).name.lower() for kind in around.ravel().tolist()}
        marks += [(_NEAR, WORDS["landmarks"][kind]) for kind in kinds & WORDS["landmarks"].keys()]
        cells, name = min(marks, default=(0, ""))
        return name if cells <= _NEAR else ""


def gap(one: Place, other: Place) -> int:
    """Cells between the nearest cells of the two. Neighbours are one apart."""
    return max(map(abs, one.offset(other)))


def bearing(start: Place, end: Place) -> str:
    (x, y), (to_x, to_y) = start.centre, end.centre
    return _COMPASS[round(atan2(to_y - y, to_x - x) / (pi / 4)) % 8]
