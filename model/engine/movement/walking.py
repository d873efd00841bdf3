"""Move creatures. This is where a plan meets the truth."""

from typing import TYPE_CHECKING, Final

from ...space.places import Place
from ...space.routes import Route
from ...space.steps import DIRECTIONS
from ...space.terrain import Terrain
from ...space.walls import Door
from ..senses.detection import FOOTFALL
from .height import lose_height, note_climb, set_height
from .ropes import held_back, within_rope

if TYPE_CHECKING:
    from ..creature import Creature

_HEADLONG: Final = ("charge", "fleeing")
SQUEEZING: Final = "squeezing"
MOST_IN_A_CELL: Final = 4


def advance(me: "Creature", route: Route, allowance: float, manner: str = "") -> bool:
    """Go as far along a route as so many cells allow, opening a door that it comes to. Say whether it arrived."""
    body = me.body
    if body is None or not route.steps:
        return not route.steps
    start = body.place
    steps = clear_steps(body, route, allowance / 2 if me.hiding or manner == "tracking" else allowance)
    if steps:
        walk(body, steps, manner)
    if me.up and at_door(body, route, start) and me.act():
        open_door(me, route)
    return len(steps) == len(route.steps)


def clear_steps(body: "Creature", route: Route, allowance: float) -> tuple[Place, ...]:
    """As much of a route as the allowance, doors, ropes and others permit. The first step is always affordable."""
    encounter = body.encounter
    count = route.steps_within(allowance + encounter.slack) or int(allowance > 0)
    if route.door is not None and route.door < count:
        count = route.door
    steps = within_rope(body, route.steps[:count]) if body.anchor else route.steps[:count]
    if encounter.led:
        steps = held_back(body, steps, _steps_past_others(body, steps))
    if body.balks:
        steps = body.aversions.allowed(steps)
    if is_crowded(body, steps):
        steps = _until_barred(body, steps)
    elif not body.gait.flies:
        return steps
    while steps and not _can_stop(body, steps[-1]):
        if len(steps) == 1 and (other := stranger_at(body, steps[0])):  # a flier finds its landing place taken
            come_upon(body, other)
        steps = steps[:-1]
        if not steps and body.balks and body.aversions.refusing:  # others stand between it and the brink
            body.aversions.stop()
    return steps


def _steps_past_others(body: "Creature", steps: tuple[Place, ...]) -> int:
    """How many it takes to get past those who stand right in front of it. None if nobody does."""
    taken = next((number for number, step in enumerate(steps) if has_room(body, step)), 0)
    return taken + 1 if taken else 0


def _can_stop(body: "Creature", place: Place) -> bool:
    return has_footing(body, place) and (has_room(body, place) or _can_share(body, place))


def has_footing(body: "Creature", place: Place) -> bool:
    """A flier's route may cross places at which it could not stop."""
    return not body.gait.flies or body.paths.rests[place.index]


def is_crowded(body: "Creature", steps: tuple[Place, ...]) -> bool:
    """Whether anyone else at all stands on these steps."""
    return not all(has_room(body, step) for step in steps)


def is_barred(me: "Creature", route: Route, knowingly: bool = False) -> bool:
    """Whether somebody on a route would stop it, or with `knowingly`, somebody whom it knows to be there."""
    occupants = me.encounter.occupants
    for step in route.steps:
        for cell in step.cells:
            other = occupants[cell]
            if other and me.is_barred_by(other) and (not knowingly or me.senses.knows_just_where(other)):
                return True
    return False


def is_hemmed_in(body: "Creature", route: Route) -> bool:
    """Whether it knows that one move along a route would get it nowhere.

    So it is if it can stop on no step, as far as a shut door or the first of those who will not let it by.
    """
    if not route.steps or route.door == 0:
        return False
    if has_room(body, route.steps[0]) and (not route.door or has_footing(body, route.steps[0])):
        return False
    count = route.steps_within((body.pace / 2 if body.hiding else body.pace) + body.encounter.slack) or 1
    count = min(count, route.door or count)
    for step in route.steps[:count]:
        other = stranger_at(body, step)
        if other and body.is_barred_by(other) and _knows_of(body, other):
            return True
        if not is_taken(body, step) and has_footing(body, step):
            return False
    return True


def is_taken(body: "Creature", place: Place) -> bool:
    """Whether it or its rider knows that somebody is there."""
    for cell in place.cells:
        occupant = body.encounter.occupants[cell]
        if occupant and occupant is not body and _knows_of(body, occupant):
            return True
    return False


def _knows_of(body: "Creature", other: "Creature") -> bool:
    """A mount and its rider both remember whom they have come upon. In a crowd, anybody in the way is plain to see."""
    me = body.rider if body.rider and body.guided else body
    if other.side == me.side or me.senses.knows_just_where(other):
        return True
    return body.senses.has_met(other) or _is_overlooked(me, other)


def stranger_at(body: "Creature", place: Place) -> "Creature | None":
    for cell in place.cells:
        other: Creature | None = body.encounter.occupants[cell]
        if other and other.side != body.side:
            return other
    return None


def _until_barred(body: "Creature", steps: tuple[Place, ...]) -> tuple[Place, ...]:
    occupants = body.encounter.occupants
    for number, step in enumerate(steps):
        for cell in step.cells:
            if (other := occupants[cell]) and body.is_barred_by(other):
                come_upon(body, other)
                return steps[:number]
    return steps


def come_upon(body: "Creature", other: "Creature") -> None:
    body.senses.learn(other, other.place, "sight" if _is_overlooked(body, other) else "touch")
    other.hiding = False


def _is_overlooked(me: "Creature", other: "Creature") -> bool:
    return not other.hiding and me.nearby.crowded


def has_room(body: "Creature", place: Place) -> bool:
    occupants = body.encounter.occupants
    return all(occupants[cell] is None or occupants[cell] is body for cell in place.cells)


def _can_share(body: "Creature", place: Place) -> bool:
    """A tiny animal may stop in a friend's cell (AN-211), and a swarm in anybody's (AN-254)."""
    host = body.encounter.occupants[place.index]
    if not body.tiny or host is None or (host.kin is not body.kin and not body.spec.swarms):
        return False
    return host.tiny + sum([each.place is place for each in body.encounter.lodgers]) < MOST_IN_A_CELL


def walk(body: "Creature", steps: tuple[Place, ...], manner: str = "", rule: str = "") -> None:
    """Take steps that `clear_steps` allowed."""
    encounter = body.encounter
    start, end, height = body.place, steps[-1], body.height
    if body.bearer:
        encounter.control.leave_shoulder(body)
    if (cart := body.cart) and body in cart.riders:
        encounter.control.leave_cart(body)
        for other in cart.riders:
            if other.up:
                occupy(other, other.place)
    if encounter.vertical:
        height = body.heights_ahead.get(
            end, height if body.flies else max(min(height, 0.0), -encounter.board.relief.depth(end))
        )
        if (height > body.height and body.flies and not encounter.board.has(end, Terrain.TREE)) or (
            not body.flies and body.height > 0
        ):
            set_height(body, height if body.flies else 0.0)
    vacate(body)
    occupy(body, end)
    body.place = end
    encounter.stirred = True
    body.trail += steps
    if body.hiding:
        body.noise = body.dice.roll(20) + body.profile.move_silently
    elif body.noise > FOOTFALL:
        body.noise = FOOTFALL
    body.record("move", None, rule, manner, steps)
    if rider := body.rider:
        rider.place = end
        rider.record("move", body, rule, "carried", steps)
    for passenger in body.passengers:
        vacate(passenger)
        occupy(passenger, end)
        passenger.place = end
        passenger.record("move", body, "AN-211", "carried", steps)
    if height != body.height:
        set_height(body, height)
    if body.balks:
        body.aversions.after_move(steps, start)
    if encounter.climbs and not body.flies:
        note_climb(body, start, steps)
    if end.size < body.gait.full_size:
        _note_squeeze(body, start, steps)
    if encounter.burning and not body.flies and any(encounter.is_alight(step) for step in steps):
        burn(body)
    if encounter.cliffs and body.up and body.spec.beast and not body.flies and (manner in _HEADLONG or body.reckless):
        body.risk_the_edge(steps)


def _note_squeeze(body: "Creature", start: Place, steps: tuple[Place, ...]) -> None:
    """It is squeezing if its last step was a narrow one."""
    narrow, tight, here = body.paths.ground.steps.narrow, [], start
    for step in steps:
        tight.append(bool(narrow[DIRECTIONS.index((step.x - here.x, step.y - here.y)), here.y, here.x]))
        here = step
    if any(tight) and SQUEEZING not in body.conditions:
        body.record("squeeze", None, "AN-210")
    body.conditions.switch(SQUEEZING, tight[-1])


def burn(body: "Creature") -> None:
    body.suffer(body.encounter.options["fire_damage"].roll(body.dice), None, "AN-41", "fire")


def open_door(me: "Creature", route: Route) -> None:
    """Open the door that bars a route, having walked up to it."""
    encounter = me.encounter
    if route.door is not None and (door := encounter.layout.door_between(me.place, route.steps[route.door])):
        swing_open(me, door)


def swing_open(me: "Creature", door: Door) -> None:
    encounter = me.encounter
    encounter.layout = encounter.board.layouts[encounter.layout.shut - {door}]
    me.record("open", door, "AN-42")
    for creature in encounter.creatures:
        creature.senses.adjust()


def at_door(body: "Creature", route: Route, start: Place) -> bool:
    return route.door is not None and body.place is (route.steps[route.door - 1] if route.door else start)


def occupy(body: "Creature", place: Place) -> None:
    occupants = body.encounter.occupants
    for cell in place.cells:
        other = occupants[cell]
        if other is not None and other is not body and (body.tiny or other.tiny):
            body.encounter.lodgers.append(body if body.tiny else other)
            if body.tiny:
                return
        occupants[cell] = body


def vacate(body: "Creature") -> None:
    occupants = body.encounter.occupants
    for cell in body.place.cells:
        if occupants[cell] is body:
            occupants[cell] = None
    lodgers = body.encounter.lodgers
    if not lodgers:
        return
    for lodger in lodgers.copy():
        if lodger is body:
            lodgers.remove(body)
        elif occupants[lodger.place.index] is None:
            lodgers.remove(lodger)
            occupants[lodger.place.index] = lodger


def unseat(rider: "Creature", mount: "Creature", rule: str, cause: str = "") -> None:
    rider.encounter.control.unseat(rider)
    rider.record("fall_off", mount, rule, cause)
    set_down(rider, mount.place)
    if rider.height:
        lose_height(rider)


def set_down(me: "Creature", near: Place) -> None:
    """Put a creature that holds no ground in the nearest free place, as when it leaves the saddle."""
    start = me.encounter.board.resized(near, me.gait.size, me.leaning)
    me.place = next((place for place in me.paths.outward(start) if has_room(me, place)), start)
    if me.up:
        occupy(me, me.place)
    me.record("placed", None, "", "", (me.place,))
