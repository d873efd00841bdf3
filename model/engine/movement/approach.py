"""Choose a route toward something, among the creatures that are about."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, TypeVar

from ...space.paths import Paths
from ...space.places import Place
from ...space.routes import HERE, Route
from ...space.routing import TRIES
from .ropes import rope_allows, within_rope
from .squeezing import leading_part, squeezed_paths
from .walking import is_barred, is_hemmed_in, is_taken

if TYPE_CHECKING:
    from ..creature import Creature

C = TypeVar("C", bound="Creature")
_FOES_TRIED: Final = 4
_TRIES_IN_A_CROWD: Final = 30


def approach(me: "Creature", goal: Place, within: int, daring: bool = False) -> Route | None:
    """A route to within so many cells of a goal or, in a crowd, as near as may be. None if it can get no nearer."""
    layout = me.encounter.layout
    start = me.place
    if layout.lines[start][goal].touch <= within:
        return HERE
    body = me.body if me.mount else me
    if body is None or not body.pace:
        return None
    paths = body.paths
    spots = paths.spots(start, goal, within)
    if not spots and (route := _squeezing(me, body, goal, within, daring)):
        return route if within_rope(body, route.steps) == route.steps else None
    if body.anchor:
        return _on_a_rope(me, body, paths, spots, goal, within)
    if route := reach_any(me, body, paths, spots, goal, within, daring):
        return route
    if (spots or not within) and layout.lines[start][goal].touch > within + 1:
        return reach_any(me, body, paths, paths.spots(start, goal, within + 1), goal, within + 1, daring) or _queue(
            me, body, paths, spots, daring
        )
    return None


def closest_approachable(me: C, foes: list[C]) -> C | None:
    """The closest of a few foes that it can get any nearer to. From inside a crush it tries only one (AN-07)."""
    body = me.body or me
    tried = 1 if _is_in_a_crush(me, body, body.paths) else _FOES_TRIED
    closest = sorted(foes, key=lambda foe: me.line_to(foe).distance)[:tried]
    return next((foe for foe in closest if approach(me, foe.place, me.reach)), None)


def reachable(me: "Creature", goal: Place, within: int) -> bool:
    """Whether there is a way at all, were nobody in it."""
    body = me.body or me
    paths = body.paths
    spots = paths.spots(body.place, goal, within)
    route = paths.routes[body.place, spots[0]] if spots else _squeezing(me, body, goal, within, False)
    if route and within_rope(body, route.steps) != route.steps:
        route = None
    return me.line_to(goal).touch <= within or (route is not None and not route.risky)


def _squeezing(me: "Creature", body: "Creature", goal: Place, within: int, daring: bool) -> Route | None:
    """A route for a big creature that has none at its full size."""
    paths = squeezed_paths(body)
    if paths is None:
        return None
    start = leading_part(body, goal)
    for spot in paths.spots(start, goal, within):
        route = None if is_taken(body, spot) else paths.routes[start, spot]
        if route and route.steps and (daring or not route.risky):
            return route
    return None


def first_steps(body: "Creature", route: Route, count: int) -> Route:
    start = route.start or body.place
    paths = body.paths if start.size == body.gait.size else squeezed_paths(body) or body.paths
    return paths.along(start, route.steps[:count])


def cut_back(body: "Creature", route: Route, is_bad_end: Callable[[Place], bool]) -> Route:
    """A route without those of its last steps that are bad places to end at. That may leave it no steps."""
    count = len(route.steps)
    while count and is_bad_end(route.steps[count - 1]):
        count -= 1
    return route if count == len(route.steps) else first_steps(body, route, count) if count else HERE


def skirt(me: "Creature", goal: Place, within: int) -> Route | None:
    """An approach that keeps out of foes' reach, if there is one."""
    route = approach(me, goal, within)
    menaced = _menaced(me, me.place.size)
    if route is None or menaced.isdisjoint(route.steps[:-1]):
        return route
    paths = me.paths
    spots = [spot for spot in paths.spots(me.place, goal, within) if not is_taken(me, spot)]
    route = paths.detour(me.place, spots, _blocked(me, paths) | menaced.difference(spots), goal, within)
    return route if route and can_follow(me, route) else None


def can_follow(body: "Creature", route: Route) -> bool:
    """Whether it can move, its rope allows all of a route, and there is room to make a start."""
    return body.pace > 0 and rope_allows(body, route.steps) and not is_hemmed_in(body, route)


def _menaced(me: "Creature", size: int) -> frozenset[Place]:
    rings = me.encounter.layout.rings
    foes = me.senses.foes + [foe for foe in me.nearby.enemies if foe.up and me.senses.has_met(foe)]
    return frozenset().union(*[rings[foe.place, foe.reach, size] for foe in foes])


def _blocked(me: "Creature", paths: Paths) -> frozenset[Place]:
    """Friends make way, and a creature that has not been sensed is only found by walking into it."""
    others = me.senses.located + [each for each in me.nearby.enemies + me.nearby.strangers if me.senses.has_met(each)]
    others = [other for other in others if me.is_barred_by(other)]
    return frozenset([place for other in others for place in paths.ground.overlapping(other.place)])


def reach_any(
    me: "Creature", body: "Creature", paths: Paths, spots: list[Place], goal: Place, within: int, daring: bool
) -> Route | None:
    start = body.place
    free: list[Place] = []
    for spot in spots:
        if is_taken(body, spot):
            continue
        if len(free) < 3:
            route = paths.routes[start, spot]
            if route is None or (route.risky and not daring):
                continue
            if not is_barred(me, route, knowingly=True) and not is_hemmed_in(body, route):
                return route
        free.append(spot)
    return _way_round(me, body, paths, free, goal, within) if free else None


def _way_round(
    me: "Creature", body: "Creature", paths: Paths, spots: list[Place], goal: Place, within: int
) -> Route | None:
    """In a crowd it looks only for a short way round, and for none from inside a crush (AN-07)."""
    start, tries = body.place, _TRIES_IN_A_CROWD if me.nearby.crowded else TRIES
    if _is_in_a_crush(me, body, paths):
        return None
    blocked = _blocked(me, paths)
    route = paths.detour(start, spots, blocked, goal, within, tries)
    if route and is_hemmed_in(body, route):
        taken = [step for step in paths.neighbours[start] if is_taken(body, step)]
        route = paths.detour(start, spots, blocked.union(taken), goal, within, tries)
        return None if route and is_hemmed_in(body, route) else route
    return route


def _is_in_a_crush(me: "Creature", body: "Creature", paths: Paths) -> bool:
    return me.nearby.crowded and all(is_taken(body, step) for step in paths.neighbours[body.place])


def _on_a_rope(
    me: "Creature", body: "Creature", paths: Paths, spots: list[Place], goal: Place, within: int
) -> Route | None:
    """A route counts only if the rope allows all of it."""
    route = reach_any(me, body, paths, [spot for spot in spots if within_rope(body, (spot,))], goal, within, False)
    return route if route and can_follow(body, route) else None


def _queue(me: "Creature", body: "Creature", paths: Paths, spots: list[Place], daring: bool) -> Route | None:
    """With no way through, go as far as the first obstacle."""
    route = paths.routes[body.place, spots[0]] if spots else None
    if route is None or (route.risky and not daring):
        return None
    blocked = _blocked(me, paths)
    steps = list(route.steps[: next((n for n, step in enumerate(route.steps) if step in blocked), None)])
    while steps and is_taken(body, steps[-1]):
        steps.pop()
    route = paths.along(body.place, steps)
    return route if steps and not is_hemmed_in(body, route) else None
