"""Choose a route among the creatures that are about: toward something, or away from danger."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from .ropes import within_rope
from .space.escapes import Foes
from .space.paths import Paths
from .space.places import Place
from .space.routes import HERE, OFF_THE_MAP, Route
from .walking import is_barred

if TYPE_CHECKING:
    from .creature import Creature


def approach(me: "Creature", goal: Place, within: int, daring: bool = False) -> Route | None:
    """A route to within so many cells of a goal or, in a crowd, as near as may be. None if it can get no nearer."""
    layout = me.encounter.layout
    start = me.place
    if layout.lines[start][goal].touch <= within:
        return HERE
    body = me.body if me.mount else me
    if body is None:
        return None
    paths = layout.paths[body.gait]
    spots = paths.spots[start, goal, within]
    if body.anchor:
        return _on_a_rope(me, body, paths, spots, goal, within)
    if route := reach_any(me, body, paths, spots, goal, within, daring):
        return route
    if (spots or not within) and layout.lines[start][goal].touch > within + 1:
        return reach_any(me, body, paths, paths.spots[start, goal, within + 1], goal, within + 1, daring) or _queue(
            me, body, paths, spots, daring
        )
    return None


def reachable(me: "Creature", goal: Place, within: int) -> bool:
    """Whether there is a way at all, were nobody in it."""
    body = me.body or me
    paths = me.encounter.layout.paths[body.gait]
    spots = paths.spots[body.place, goal, within]
    route = paths.routes[body.place, spots[0]] if spots else None
    if route and within_rope(body, route.steps) != route.steps:
        route = None
    return me.line_to(goal).touch <= within or (route is not None and not route.risky)


def way_out(me: "Creature") -> Route | None:
    """The nearest way off the map, and for choice one that does not lead past a foe."""
    body = me.body
    if body is None:
        return None
    paths = me.encounter.layout.paths[body.gait]
    if paths.exit[body.place.index]:
        return OFF_THE_MAP
    foes = [me.senses.known[foe] for foe in me.enemies if foe in me.senses.known and foe not in me.senses.fallen]
    routes = [
        route
        for haven in paths.escapes.havens[body.place]
        if haven.leaves and (route := paths.routes[body.place, haven.place])
    ]

    def price(route: Route) -> float:
        berth = min((step.gap(foe) for foe in foes for step in route.steps[2::2]), default=6)
        return route.cost + 4 * max(0, 6 - berth)

    return min(routes, key=price, default=None)


def skirt(me: "Creature", goal: Place, within: int) -> Route | None:
    """An approach that keeps out of foes' reach, if there is one."""
    route = approach(me, goal, within)
    menaced = _menaced(me, me.place.size)
    if route is None or menaced.isdisjoint(route.steps[:-1]):
        return route
    paths = me.encounter.layout.paths[me.gait]
    spots = [spot for spot in paths.spots[me.place, goal, within] if not _is_taken(me, me, spot)]
    blocked = _blocked(me)
    return paths.detour(
        me.place, spots, lambda step: blocked(step) or (step in menaced and step not in spots), goal, within
    )


def retreat(me: "Creature", danger: Place, blindly: float | None = None) -> Route | None:
    """A way to run, or None if it is cornered. `blindly` is a roll from 0 to 1, which picks any way that is open."""
    body = me.body
    if body is None:
        return None
    known, fallen = me.senses.known, me.senses.fallen
    foes = [(known[foe], foe.reach) for foe in me.enemies if foe in known and foe not in fallen]
    # Only the nearest few shape the choice, so that a crowd costs no more than a skirmish.
    near = tuple(foes) if len(foes) <= 3 else _nearest_three(foes, body.place)
    return me.encounter.layout.paths[body.gait].escapes.best[body.place, danger, near, blindly]


def _nearest_three(foes: list[tuple[Place, int]], place: Place) -> Foes:
    return tuple(sorted(foes, key=lambda foe: place.gap(foe[0]))[:3])


def _menaced(me: "Creature", size: int) -> frozenset[Place]:
    rings = me.encounter.layout.rings
    return frozenset().union(*[rings[foe.place, foe.reach, size] for foe in me.senses.foes])


def _is_taken(me: "Creature", body: "Creature", place: Place) -> bool:
    for cell in place.cells:
        occupant = me.encounter.occupants.get(cell, body)
        if occupant is not body and (occupant.side == me.side or me.senses.locates(occupant)):
            return True
    return False


def _blocked(me: "Creature") -> Callable[[Place], bool]:
    """Friends make way, and a creature that has not been sensed is only found by walking into it."""
    cells = {cell for other in me.senses.located if me.is_barred_by(other) for cell in other.place.cells}
    return lambda place: any(cell in cells for cell in place.cells)


def reach_any(
    me: "Creature", body: "Creature", paths: Paths, spots: list[Place], goal: Place, within: int, daring: bool
) -> Route | None:
    start = body.place
    free: list[Place] = []
    for spot in spots:
        if _is_taken(me, body, spot):
            continue
        if len(free) < 3:
            route = paths.routes[start, spot]
            if route is None or (route.risky and not daring):
                continue
            if not is_barred(me, route, knowingly=True):
                return route
        free.append(spot)
    return paths.detour(start, free, _blocked(me), goal, within) if free else None


def _on_a_rope(
    me: "Creature", body: "Creature", paths: Paths, spots: list[Place], goal: Place, within: int
) -> Route | None:
    """A route counts only if the rope allows all of it."""
    route = reach_any(me, body, paths, [spot for spot in spots if within_rope(body, (spot,))], goal, within, False)
    return route if route and within_rope(body, route.steps) == route.steps else None


def _queue(me: "Creature", body: "Creature", paths: Paths, spots: list[Place], daring: bool) -> Route | None:
    """With no way through, go as far as the first obstacle."""
    route = paths.routes[body.place, spots[0]] if spots else None
    if route is None or (route.risky and not daring):
        return None
    blocked = _blocked(me)
    steps = list(route.steps[: next((n for n, step in enumerate(route.steps) if blocked(step)), None)])
    while steps and _is_taken(me, body, steps[-1]):
        steps.pop()
    return paths.along(body.place, steps) if steps else None
