"""Where a pet with no order goes: near its owner, and away from the blades (PT-79, PT-102)."""

from typing import TYPE_CHECKING, Any

from ...engine.movement import approach
from ...engine.movement.walking import has_room
from ...space.paths import Paths
from ...space.places import Place
from ...space.routes import HERE, Route
from .patience import threats

if TYPE_CHECKING:
    from .creature import PetsCreature

_CLOSENESS = (6, 6, 3, 2, 1)
"""By Standing, the cells within which it keeps of its owner."""
_TRIES = 4

Circles = tuple[tuple[Place, int], ...]
"""Where each foe is believed to be, and how far to keep from it."""


def is_menaced(me: "PetsCreature") -> bool:
    """A foe, or an owner to whom it is Hostile, is closer than it likes."""
    return bool(me.senses.foes or me.hostile) and _too_close(me, _shunned(me), _berth(me))


def _too_close(me: "PetsCreature", shunned: list["PetsCreature"], berth: int) -> bool:
    lines = me.encounter.layout.lines[me.place]
    return any(lines[foe.place].touch < berth + foe.reach for foe in shunned)


def way_to_shelter(me: "PetsCreature", anchor: Any) -> Route | None:
    layout, start, goal = me.encounter.layout, me.place, me.senses.known.get(anchor, anchor.place)
    with_owner = anchor is me.handler and anchor not in me.senses.fallen and anchor in me.senses.company
    close = _CLOSENESS[me.tie["strength"]] if me.handler and (with_owner or me.hostile) else 1
    apart = layout.lines[start][goal].touch
    berth, shunned = _berth(me), _shunned(me)
    safe = not (shunned and _too_close(me, shunned, berth))
    if safe and apart <= close:
        return HERE
    paths, known = me.paths.facing(start, goal), me.senses.known
    circles = [(known.get(foe, foe.place), berth + foe.reach) for foe in shunned + _remembered(me)]
    if not circles:
        return approach.approach(me, goal, close)
    for route in me.fight.shelters[paths, start, goal, tuple(circles), close, berth, safe]:
        if route is HERE:
            return route
        if has_room(me, route.steps[-1]) and _passes_nobody(me, route, shunned) and approach.can_follow(me, route):
            return route
    return None


def shelters(plight: tuple[Paths, Place, Place, Circles, int, int, bool]) -> list[Route]:
    """A few ways to places outside the circles, those nearest to the goal first. Runs share them."""
    paths, start, goal, circles, close, berth, safe = plight
    routes: list[Route] = []
    for within in sorted({close, max(close, berth), max(close, berth + 2)}):
        if safe and paths.layout.lines[start][goal].touch <= within:
            return [*routes, HERE]
        spots = paths.spots(start, goal, within)
        for centre, radius in circles:
            left, right, top, bottom = centre.x - radius, centre.x2 + radius, centre.y - radius, centre.y2 + radius
            spots = [spot for spot in spots if spot.x2 <= left or spot.x >= right or spot.y2 <= top or spot.y >= bottom]
        found = [paths.routes[start, spot] for spot in spots[:_TRIES]]
        routes += [route for route in found if route and route.steps and not route.risky]
    return routes


def bold(me: "PetsCreature") -> bool:
    """It is the ally of an owner whom it trusts, and is in contact with."""
    return me.ally and me.tie.get("in_contact", False) and not me.hostile


def _berth(me: "PetsCreature") -> int:
    return int(me.encounter.cells["berth_feet" if bold(me) else "wary_feet"])


def _shunned(me: "PetsCreature") -> list["PetsCreature"]:
    owner = me.handler
    return [*threats(me), owner] if owner and me.hostile and owner.up and owner in me.senses.company else threats(me)


def _remembered(me: "PetsCreature") -> list["PetsCreature"]:
    """The foes that it cannot make out just now. Were it to forget them, it would dither at every doorway."""
    return [foe for foe in me.nearby.enemies if not foe.pet and me.senses.has_lost(foe)]


def _passes_nobody(me: "PetsCreature", route: Route, shunned: list["PetsCreature"]) -> bool:
    """It may start in somebody's reach, but has to be out of it after one step."""
    rings, onward = me.encounter.layout.rings, route.steps[1:]
    return all(rings[foe.place, foe.reach, me.place.size].isdisjoint(onward) for foe in shunned)
