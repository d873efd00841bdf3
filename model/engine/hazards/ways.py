"""Routes round a spreading fire and away from it. They start from the board's own routes, which know nothing of it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...scene.intents import Intent, Reason
from ...space.paths import Paths
from ...space.places import Place
from ...space.routes import HERE, RISK, Route
from ..movement.approach import cut_back, first_steps, reach_any
from ..movement.fleeing import known_foes
from ..movement.walking import has_room, is_barred, is_hemmed_in
from .fire import ALIGHT, HOT, Extent, Fire, soonest

if TYPE_CHECKING:
    from ..creature import Creature

_WHATEVER_THE_RISK: Final = ("scripted", "heeling", "escaping")
_RESCUES: Final = ("approach", "drag_clear", "get_clear", "rouse")
"""These go into smoke, and round flames."""
_RUNNING: Final = ("flee", "withdraw")
_ROUNDS_CLEAR: Final = 8
"""A refuge is where the smoke is no nearer than this."""
_ROUNDS_AHEAD: Final = 2
"""Nobody walks to where the fire will be as soon as this."""
_REFUGES: Final = 24
_BERTH: Final = 6
"""The cells on each side of a route within which a way round is looked for."""
_MOST_WAYS: Final = 5_000


def mindful_of(fire: Fire, mind: Callable[[Any], Intent | None]) -> Callable[[Any], Intent | None]:
    """The same mind, with each route that it chooses kept out of the fire."""
    stopped: dict[Reason, Reason] = {}

    def decide(me: "Creature") -> Intent | None:
        intent = mind(me)
        if intent is None or intent.route is None or not intent.route.steps or (body := me.body) is None:
            return intent
        reason, route, extent = intent.reason, intent.route, fire.extent
        running = reason.verb in _RUNNING
        shy = me.spec.beast and not (running or reason.verb in _RESCUES or reason.manner in _WHATEVER_THE_RISK)
        limit = HOT if shy and extent.at(body.place) < HOT else ALIGHT
        first = -1 if body.flies else _first_step_in(extent, route, limit)
        if first >= 0:
            way = refuge(me, fire) if running else way_round(body.paths, extent, body.place, route, limit)
            if running and way and _passes_a_foe(me, way):
                way = None
            if not (way or reason.manner in _WHATEVER_THE_RISK or reason.verb == "get_clear"):
                short = first_steps(body, route, first) if first else HERE
                return stop(intent, HERE if _is_rash(me, fire, reason, short) else short)
            route = way or route
        if running and (short := _short_of_danger(me, body, fire, route)) is not route:
            return Intent(reason, intent.target, short, intent.task) if short.steps else stop(intent, HERE)
        if _is_rash(me, fire, reason, route):
            clear = way_round(body.paths, extent, body.place, route, HOT)
            if clear is None or _is_rash(me, fire, reason, clear):
                return stop(intent, HERE)
            route = clear
        if route is intent.route:
            return intent
        return stop(intent, HERE) if is_hemmed_in(body, route) else Intent(reason, intent.target, route, intent.task)

    def stop(intent: Intent, route: Route) -> Intent:
        if intent.reason not in stopped:
            stopped[intent.reason] = replace(intent.reason, verb="stop_at_fire")
        return Intent(stopped[intent.reason], intent.target, route)

    return decide


def _short_of_danger(me: "Creature", body: "Creature", fire: Fire, route: Route) -> Route:
    """Unless it is under attack, a fugitive does not end its run where it would have to come straight out again."""
    if route.leaves or me.fighting or not me.watch.knows_of_fire or is_in_danger(me, fire):
        return route
    return cut_back(body, route, lambda end: is_dangerous(end, fire))


def _is_rash(me: "Creature", fire: Fire, reason: Reason, route: Route) -> bool:
    """Whether it would go where it must get clear of, with nobody to save or to run from."""
    if not (route.steps and me.watch.knows_of_fire) or reason.verb in _RESCUES or reason.verb in _RUNNING:
        return False
    body, end = me.body or me, route.steps[-1]
    if reason.manner in _WHATEVER_THE_RISK:
        at_heel = reason.manner == "heeling" and me.spec.beast and not (me.anchor or me.orders.bound_for)
        return at_heel and _is_worse(end, me.place, fire)
    moved = max(1, route.steps_within(body.pace))
    stops = (end,) if body.flies else route.steps[moved - 1 : 2 * moved]
    return any(_is_worse(stop, me.place, fire) for stop in stops)


def _is_worse(place: Place, start: Place, fire: Fire) -> bool:
    """Whether a place is in danger, or is about to be, and more so than the start."""
    extent = fire.extent
    rounds = extent.rounds_until_danger(place)
    if is_dangerous(place, fire) and not is_dangerous(start, fire):
        return True
    return (rounds <= _ROUNDS_AHEAD or is_dangerous(place, fire)) and rounds < extent.rounds_until_danger(start)


def _passes_a_foe(me: "Creature", route: Route) -> bool:
    return any(step.gap(place) <= reach for place, reach in known_foes(me) for step in route.steps[1:])


def _first_step_in(extent: Extent, route: Route, limit: int) -> int:
    """The number of the first step into as much as the limit, or -1."""
    for number, step in enumerate(route.steps):
        if extent.at(step) >= limit:
            return number
    return -1


def way_round(paths: Paths, extent: Extent, start: Place, route: Route, limit: int) -> Route | None:
    """Rejoin a route past the last of it that is in the fire."""
    if route.start is not start or extent.at(route.steps[-1]) >= limit:
        return None
    key = (paths, route, limit)
    if key not in extent.ways:
        _keep(extent, key, _detour(paths, extent, start, route, limit))
    way: Route | None = extent.ways[key]
    return way


def _keep(extent: Extent, key: tuple[Any, ...], way: Any) -> None:
    if len(extent.ways) >= _MOST_WAYS:
        extent.ways.clear()
    extent.ways[key] = way


def _detour(paths: Paths, extent: Extent, start: Place, route: Route, limit: int) -> Route | None:
    steps, board = route.steps, paths.board
    inside = [number for number, step in enumerate(steps) if extent.at(step) >= limit]
    if not inside:
        return None
    before, past = max(0, inside[0] - _BERTH), inside[-1] + 1
    fork, goal = steps[before - 1] if before else start, steps[past]
    left, top = max(0, min(fork.x, goal.x) - 2 * _BERTH), max(0, min(fork.y, goal.y) - 2 * _BERTH)
    right, bottom = max(fork.x, goal.x) + 2 * _BERTH, max(fork.y, goal.y) + 2 * _BERTH
    cells = np.argwhere(extent.grid.reshape(board.height, board.width)[top:bottom, left:right] >= limit).tolist()
    barred = [each for y, x in cells for each in paths.ground.overlapping(board.places[left + x, top + y, 1])]
    way = paths.detour(fork, [goal], frozenset(barred), goal, 0)
    return paths.along(start, _without_loops(start, steps[:before] + way.steps + steps[past + 1 :])) if way else None


def _without_loops(start: Place, steps: tuple[Place, ...]) -> tuple[Place, ...]:
    """A way round may begin by going back along the route that it leaves."""
    way = [start]
    for step in steps:
        if step in way:
            del way[way.index(step) :]
        way.append(step)
    return tuple(way[1:])


def is_in_danger(me: "Creature", fire: Fire) -> bool:
    return is_dangerous(me.place, fire)


def is_dangerous(place: Place, fire: Fire) -> bool:
    """Whether a place is in smoke or heat, or under a roof that the smoke will soon fill."""
    extent = fire.extent
    if extent.at(place):
        return True
    return fire.is_roofed(place) and soonest(extent.spread.smoke, place) <= extent.age + _ROUNDS_CLEAR


def refuge(me: "Creature", fire: Fire, desperate: bool = False) -> Route | None:
    """The way to the nearest clear air. One that is `desperate` takes it through the flames if there is no other."""
    body, extent = me.body or me, fire.extent
    paths, start = body.paths, body.place
    if not body.pace:
        return None
    key = (paths, start, body.pace)
    if key not in extent.ways:
        _keep(extent, key, _refuges(paths, fire, start, body.pace))
    places: list[Place] = extent.ways[key]
    through = None
    for place in places:
        route = paths.routes[start, place] if has_room(body, place) else None
        if route and is_barred(me, route, knowingly=True):
            route = reach_any(me, body, paths, [place], place, 0, True)
        if route and route.steps and not is_hemmed_in(body, route):
            if _first_step_in(extent, route, ALIGHT) < 0:
                return route
            if through is None and (way := way_round(paths, extent, start, route, ALIGHT)):
                return way
            through = through or route
    return through if desperate else None


def _refuges(paths: Paths, fire: Fire, start: Place, pace: float) -> list[Place]:
    """The best places that are better than where it stands. Off the map is as good as any."""
    extent, board = fire.extent, paths.board
    distance = paths.distances[start]
    if fire.pace:
        threat = np.maximum(0, extent.age + 2 * _ROUNDS_CLEAR - np.minimum(extent.spread.smoke, extent.spread.flames))
    else:
        threat = np.maximum(0, 2 * _BERTH - 2 * extent.spread.scent) + _BERTH * extent.grid
    threat = threat + 2 * _ROUNDS_CLEAR * (fire.roofed.ravel() & np.isfinite(extent.spread.scent))
    now = max([threat.item(cell) for cell in start.cells])
    threat[board.exits.ravel() & (extent.grid < ALIGHT)] *= 0.25
    threat = _worst_underfoot(threat.reshape(board.height, board.width), start.size)
    cells = np.flatnonzero((distance < 3 * RISK) & (threat < now))
    price = (distance[cells] + 4 * threat[cells]).round(3)
    if len(cells) > _REFUGES:
        cheap = price <= np.partition(price, _REFUGES)[_REFUGES]
        cells, price = cells[cheap], price[cheap]
    prices = {paths.at[cell]: cost for cell, cost in zip(cells.tolist(), price.tolist(), strict=True)}
    places = [place for place in prices if paths.rests[place.index] and extent.at(place) < ALIGHT]
    if extent.at(start) < ALIGHT:
        dear = 4 * now + 2 * pace  # after one move toward a place that costs more, to come back would be the cheaper
        places = [each for each in places if prices[each] < dear or not _gets_worse(paths, start, each, pace, threat)]
    return sorted(places, key=lambda place: (prices[place], paths.leaning.rank(place)))


def _gets_worse(paths: Paths, start: Place, goal: Place, pace: float, threat: NDArray[np.float64]) -> bool:
    """Whether one move toward a goal ends somewhere worse than the start."""
    route = paths.routes[start, goal]
    if route is None or not route.steps:
        return False
    stop = route.steps[max(0, route.steps_within(pace) - 1)]
    return bool(threat.item(stop.index) > threat.item(start.index))


def _worst_underfoot(threat: NDArray[np.float64], size: int) -> NDArray[np.float64]:
    """By a place's first cell, the most in any of its cells."""
    padded = np.pad(threat, (0, size - 1), constant_values=np.inf)
    worst: NDArray[np.float64] = sliding_window_view(padded, (size, size)).max(axis=(2, 3)).ravel()
    return worst
