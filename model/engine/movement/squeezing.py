"""A big creature in a narrow place. While it squeezes it fills half its width, and has the gait to match (AN-210)."""

from typing import TYPE_CHECKING

from ...space.paths import Paths
from ...space.places import Place
from .walking import SQUEEZING, has_room, occupy, vacate

if TYPE_CHECKING:
    from ..creature import Creature


def squeezed_paths(body: "Creature") -> Paths | None:
    """The routes that squeezing would open to it, if it is big and free to try."""
    encounter = body.encounter
    if body.gait.full_size == 1 or body.gait.size < body.gait.full_size or body.cart or isinstance(body.anchor, Place):
        return None
    if not (encounter.layout.walled or encounter.board.rough):
        return None
    return encounter.layout.paths[body.gait.squeezed].with_leaning(body.leaning)


def leading_part(body: "Creature", goal: Place) -> Place:
    """The part of its place that it would squeeze into, to set off for a goal."""
    place, size, (x, y) = body.place, body.gait.squeezed.size, goal.centre
    spare, places = range(place.size - size + 1), body.encounter.board.places
    parts = [places[place.x + across, place.y + down, size] for across in spare for down in spare]
    return min(parts, key=lambda part: ((part.centre[0] - x) ** 2 + (part.centre[1] - y) ** 2, body.leaning.rank(part)))


def squeezed_out(body: "Creature") -> Place | None:
    """The nearest free place, clear of hazards and of where it stands, that squeezing would get it to."""
    paths = squeezed_paths(body)
    places = paths.outward(leading_part(body, body.place)) if paths else ()
    return next((place for place in places if place.gap(body.place) > 1 and has_room(body, place)), None)


def squeeze_into(body: "Creature", part: Place) -> None:
    body.gait = body.gait.squeezed
    _refill(body, part)


def spread_out(body: "Creature") -> None:
    """As its turn ends, it fills its whole space again if there is room."""
    encounter, gait, place = body.encounter, body.gait.unsqueezed, body.place
    paths, spare = encounter.layout.paths[gait], range(gait.size - place.size + 1)
    corners = [(place.x - across, place.y - down) for across in spare for down in spare]
    around = [encounter.board.places[x, y, gait.size] for x, y in corners if encounter.board.holds(x, y, gait.size)]
    level = encounter.board.relief.level(place)
    free = [
        each
        for each in around
        if paths.rests[each.index] and has_room(body, each) and encounter.board.relief.level(each) == level
    ]
    body.conditions.switch(SQUEEZING, not (free and body.up))
    if free and body.up:
        body.gait = gait
        _refill(body, min(free, key=body.leaning.rank))


def _refill(body: "Creature", place: Place) -> None:
    vacate(body)
    occupy(body, place)
    for each in (body, body.rider) if body.rider else (body,):
        each.place = place
        each.record("placed", None, "", "", (place,))
