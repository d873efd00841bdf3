"""The tether, and the moves that a Companion makes for nothing (TE-31 to TE-34, TE-41, TE-42)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...engine.movement import approach
from ...engine.movement.walking import has_room, is_barred
from ...engine.things import Thing
from ...space.places import Place
from ...space.routes import Route
from .movement import Leg, plan, take, way_to
from .sphere import update_sphere

if TYPE_CHECKING:
    from .creature import TetherCreature


def measure(handler: "TetherCreature") -> None:
    """Bring the control graph up to date, once a Handler or a Companion has moved."""
    for beast in handler.beasts:
        inside = beast.tethered_at(beast.place)
        if inside is not beast.tie["in_contact"]:
            beast.encounter.control.change(beast, in_contact=inside)
            beast.record("regain_contact" if inside else "lose_contact", handler, "TE-36", "tether")
    update_sphere(handler)


def way_inside(me: "TetherCreature", goal: Place, within: int, engaging: bool) -> Route | None:
    """A route to somewhere inside its tether that is within so many inches of a goal."""
    handler, layout = me.handler, me.encounter.layout
    lines = layout.lines[goal]
    if handler is None or lines[handler.place].distance > me.tether + within + 0.5:
        return None
    paths = me.paths
    spots = [
        spot
        for spot in paths.spots(me.place, goal, within)
        if me.tethered_at(spot) and lines[spot].sight <= within and (engaging or not me.foes_at(spot))
    ]
    route = approach.reach_any(me, me, paths, spots, goal, within, me.jumps and not me.encounter.burning)
    return route if route and approach.can_follow(me, route) else None


def objectives(me: "TetherCreature") -> Iterator[tuple[Thing, Route]]:
    """The scenario objects that its tether lets it get to, nearest first."""
    loose = [thing for thing in me.encounter.things if thing.loose]
    for thing in sorted(loose, key=lambda thing: me.line_to(thing).distance):
        if route := way_inside(me, thing.place, 1, engaging=False):
            yield thing, route


def co_move(handler: "TetherCreature", charged: "TetherCreature | None") -> None:
    eager = handler.fight.eager_co_move
    for beast in handler.beasts:
        inside = beast.tethered_at(beast.place)
        if inside and not (eager and not beast.pinned_by()):
            continue
        if way := _to_its_work(beast, charged) or way_back(beast, handler):
            take(beast, *way, "co move", "TE-31")
    measure(handler)


def way_back(me: "TetherCreature", handler: "TetherCreature") -> tuple[Route, Leg] | None:
    """A move to its Handler's side, or to anywhere inside its tether, or else as near as it can get."""
    route = way_to(me, handler.place, 1)
    leg = plan(me, route, me.pace, engaging=False) if route else (0, "")
    nearer = (route, leg) if route and leg[0] else None
    paths, lines = me.paths, me.encounter.layout.lines[handler.place]
    if lines[route.steps[leg[0] - 1] if route and leg[0] else me.place].distance <= me.tether:
        return nearer
    # The tether passes through walls, so a place inside it may lie off the path. With no path, any gain will do.
    limit = me.tether if nearer else max(me.tether, lines[me.place].distance - 0.5)
    if lines[me.place].distance - me.pace > limit:
        return nearer
    moves = me.fight.moves[paths, me.place, me.pace]
    for place in sorted((each for each in moves if lines[each].distance <= limit), key=lambda at: lines[at].distance):
        if has_room(me, place) and (way := _in_one_move(me, moves[place], engaging=False)):
            return way
    return nearer


def consolidate(me: "TetherCreature", attacker: "TetherCreature") -> None:
    """It stays where it is if it has a fight of its own, or no wish for one."""
    if not me.melee or me.morale.dread or me.pinned_by():
        return
    route = way_inside(me, attacker.place, 1, engaging=True) or way_to(me, attacker.place, 1)
    if route and (leg := plan(me, route, me.tether, True, me.tie["in_contact"]))[0] and me.handler:
        handler = me.handler
        me.record("consolidate", attacker, "TE-41")
        take(me, route, leg, "consolidate", "TE-41")
        measure(handler)


def _to_its_work(me: "TetherCreature", charged: "TetherCreature | None") -> tuple[Route, Leg] | None:
    """A co-move may stop anywhere inside the tether, so it stops where it is useful."""
    if charged and me.melee and not me.morale.dread:
        return _in_one_move(me, way_inside(me, charged.place, 1, engaging=True), engaging=True)
    if "interact" in me.abilities:
        return next((way for _, route in objectives(me) if (way := _in_one_move(me, route, engaging=False))), None)
    return None


def _in_one_move(me: "TetherCreature", route: Route | None, engaging: bool) -> tuple[Route, Leg] | None:
    if route is None or not route.steps or is_barred(me, route):
        return None
    leg = plan(me, route, me.pace, engaging)
    return (route, leg) if leg[0] == len(route.steps) else None
