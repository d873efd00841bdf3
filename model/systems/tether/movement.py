"""One action's movement: a Move, Charge, Scramble, Climb, Jump or Retreat (TE-55, TE-56, TE-74, TE-75)."""

from itertools import pairwise
from typing import TYPE_CHECKING

from ...engine.movement import approach
from ...engine.movement.walking import clear_steps, has_room, is_barred, walk
from ...space.places import Place
from ...space.routes import Route
from ...space.terrain import Terrain
from .attacks import melee
from .shooting import stay_hidden

if TYPE_CHECKING:
    from .creature import TetherCreature

Leg = tuple[int, str]
"""How many steps of a route one action takes, and which action that is if not a plain Move."""
_ROUGH = (Terrain.DIFFICULT, Terrain.WATER, Terrain.STEEP, Terrain.FORD, Terrain.LADDER)


def way_to(me: "TetherCreature", goal: Place, within: int) -> Route | None:
    """A route on foot or, failing that, one with a Jump in it."""
    route = approach.approach(me, goal, within)
    if me.jumps and (
        route is None or (route.steps and me.encounter.layout.lines[goal][route.steps[-1]].touch > within)
    ):
        leap = approach.approach(me, goal, within, daring=True)
        if leap and not any(me.encounter.board.has(step, Terrain.FIRE) for step in leap.steps):
            return leap
    return route


def move_length(me: "TetherCreature") -> float:
    return me.pace / 2 if me.state or me.hiding else me.pace


def plan(me: "TetherCreature", route: Route, pace: float, engaging: bool, tethered: bool = False) -> Leg:
    """As much of a route as one action covers, cut back to somewhere that it may stop."""
    encounter = me.encounter
    if encounter.board.rough and not me.flies:
        count, manner = _over_rough(me, route, pace)
    else:
        count, manner = route.steps_within(pace + encounter.slack), ""
    if route.door is not None and route.door < count:
        count = route.door
    rests = me.paths.rests if me.gait.flies else None
    while count:
        place = route.steps[count - 1]
        firm = rests[place.index] if rests else not (me.jumps and encounter.board.has(place, Terrain.DROP))
        if firm and has_room(me, place) and (not tethered or me.tethered_at(place)):
            if not me.foes_at(place):
                break
            if engaging and (not manner or count == 1):  # an inch of rough ground is no bar to a Charge
                return count, "charge"
        count -= 1
    return count, manner


def take(me: "TetherCreature", route: Route, leg: Leg, cause: str, rule: str) -> bool:
    """Walk a planned leg, and say whether that came to anything."""
    count, manner = leg
    if manner == "jump" and not me.check(me.skill, "jump", None, "TE-74"):
        return False
    steps = clear_steps(me, route, route.costs[count - 1] - me.encounter.slack / 2)
    if steps:
        walk(me, steps, cause, rule)
        if "hidden" in me.conditions and me.up:
            stay_hidden(me, manner)
    return bool(steps)


def retreats_off_the_table(me: "TetherCreature", route: Route) -> bool:
    """Whether the edge is one Retreat away, and still beside a foe. It could not stop there, but has no need to."""
    within_a_move = route.leaves and route.door is None and route.cost <= move_length(me)
    return within_a_move and bool(me.pinned_by() and me.foes_at(route.steps[-1])) and not is_barred(me, route)


def break_away(me: "TetherCreature", foes: list["TetherCreature"]) -> bool:
    """Make a Retreat's check, and say whether it is still fit to go."""
    state = me.state
    if not me.check(me.skill, "retreat", foes[0], "TE-56"):
        for foe in foes:
            if foe.melee and not foe.idle and all(other is me for other in foe.pinned_by()):
                foe.record("free_attack", me, "TE-56")
                melee(foe, me, foe.melee)
                break
    return me.up and me.state == state


def _over_rough(me: "TetherCreature", route: Route, pace: float) -> Leg:
    """Whichever action gets farthest. An inch of rough ground is free to a Move or a Jump."""
    encounter = me.encounter
    ground, diagonal = encounter.board.ground, encounter.board.measure.diagonal
    length, rough, leapt, steep, wading = -encounter.slack, 0, False, False, False
    best: Leg = 0, ""
    for count, (start, step) in enumerate(pairwise((me.place, *route.steps)), start=1):
        length += diagonal if start.x != step.x and start.y != step.y else 1
        terrain = ground[step.index]
        if length > pace:
            break
        if terrain == Terrain.DROP:
            leapt = True
            continue
        if terrain in _ROUGH:
            rough += 1
            steep, wading = steep or terrain == Terrain.STEEP, wading or terrain != Terrain.STEEP
        if rough <= 1:
            best = count, "jump" if leapt else ""
        elif not leapt and (length <= pace / 2 or (me.crawls_walls and not wading)):
            best = count, "climb" if steep else "scramble"
    return best
