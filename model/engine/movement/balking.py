"""How a balk bears on those who lead or ride the animal, and on the way that they take (AN-321, AN-325)."""

from typing import TYPE_CHECKING, Final

from ...space.places import Place
from ...space.routes import Route

if TYPE_CHECKING:
    from ..creature import Creature

AHEAD: Final = 4
"""The cells by which a leader goes ahead, to draw an animal on."""
_SEARCHED: Final = 8


def no_further_than_it_dares(
    leader: "Creature", beast: "Creature", steps: tuple[Place, ...], least: int
) -> tuple[Place, ...]:
    """A leader goes a little way into whatever the animal may balk at, and no further until it has followed.

    If it has not balked, they take at least so many steps.
    """
    aversions, most = beast.aversions, max(AHEAD, leader.place.gap(beast.place))
    kinds = aversions.heeded()
    entered = bool(aversions.refusing) or any(aversions.meets(kind, leader.place) for kind in kinds)
    for number, step in enumerate(steps if kinds else ()):
        if entered and step.gap(beast.place) > most and (number >= least or aversions.refusing):
            return steps[:number]
        entered = entered or any(aversions.meets(kind, step) for kind in kinds)
    return steps


def in_hand(me: "Creature") -> list["Creature"]:
    """Its mount and those that it leads."""
    led = sorted([each for each in me.encounter.led if each.anchor is me and each.up], key=lambda each: each.lot)
    return [me.mount, *led] if me.mount else led


def way_round(me: "Creature", route: Route, goal: Place, within: int) -> Route:
    """A short way round what it, or an animal that it has in hand, has balked at. With none, the route as it was."""
    beast = next((each for each in (me, *in_hand(me)) if each.aversions.refusing and each.aversions.told), None)
    body = me.body
    if beast is None or body is None or not route.steps or route.start is not body.place:
        return route
    aversions = beast.aversions
    kind, brink = aversions.refusing, aversions.brink or beast.place
    spots = [spot for spot in body.paths.spots(body.place, goal, within) if not aversions.meets(kind, spot)]
    if not spots or not any(aversions.meets(kind, step) for step in route.steps):
        return route
    around = me.encounter.layout.rings[brink, _SEARCHED, body.place.size]
    shunned = frozenset([place for place in around if aversions.meets(kind, place)])
    back = _way_back(body, shunned)
    detour = body.paths.detour(back[-1] if back else body.place, spots, shunned, goal, within)
    if detour is None or any(aversions.meets(kind, step) for step in detour.steps):
        return route
    return body.paths.along(body.place, back + detour.steps) if back else detour


def _way_back(body: "Creature", shunned: frozenset[Place]) -> tuple[Place, ...]:
    """A leader who has gone in ahead comes out by the same steps."""
    trail = body.trail[::-1]
    outside = next((number for number, place in enumerate(trail) if place not in shunned), 0)
    return tuple(trail[1 : outside + 1])
