"""Move a team and its cart as one, and find what the ground does to them (AN-400, AN-403, AN-404, AN-406)."""

from math import hypot
from typing import TYPE_CHECKING, Final

from ...space.places import Place
from ...space.routes import Route
from ...space.terrain import Terrain
from ..movement.walking import clear_steps, has_room, occupy, set_down, vacate, walk
from ..things import Thing
from .cart import Cart

if TYPE_CHECKING:
    from ..creature import Creature

WALK: Final = 1
TROT: Final = 2
BOLT: Final = 3
"""Each is a multiple of the team's pace at a walk."""
_ROUGH: Final = (Terrain.DIFFICULT, Terrain.FORD)
_SHARP_TURN: Final = 3
"""A turn of a right angle or more is as bad as so many cells of rough ground."""
_STRIDE: Final = 3
"""Steps over which a heading is judged."""
_DODGES: Final = 0.5
_STUCK, _OVERTURNED = "stuck", "overturned"


def haul(cart: Cart, lead: "Creature", route: Route, gait: int) -> None:
    """Take as much of the lead animal's route as the pace allows."""
    encounter, allowance = lead.encounter, cart.pace * gait
    crew = [each for each in (*cart.team, *cart.riders) if each.up]
    for each in crew:
        vacate(each)
    steps = _headlong(lead, route, allowance) if gait == BOLT else clear_steps(lead, route, allowance)
    steps, mishap, cause = _until_mishap(cart, lead, steps, gait)
    while steps and not has_room(lead, steps[-1]):
        steps = steps[:-1]
    in_the_way = _in_the_way(lead, steps) if gait == BOLT else []
    if steps:
        _move_all(cart, lead, steps)
        if gait != BOLT:
            lead.record("draw", cart.thing, "AN-400", "trot" if gait == TROT else "", {"place": cart.thing.place.name})
    for each in crew:
        if each.up:
            occupy(each, each.place)
    for other in in_the_way:
        _run_down(lead, other)
    if mishap == _STUCK:
        cart.stuck = encounter.stirred = True
        lead.record("stick", cart.thing, "AN-403", cause)
    elif mishap == _OVERTURNED:
        _overturn(cart, lead, cause)
    elif cause:
        lead.record("blocked", cart.thing, "AN-400", "cart")


def _headlong(lead: "Creature", route: Route, allowance: float) -> tuple[Place, ...]:
    """A bolting team stops for a shut door, and for nobody smaller than itself."""
    count = route.steps_within(allowance + lead.encounter.slack) or 1
    steps = route.steps[: count if route.door is None else min(count, route.door)]
    for number, step in enumerate(steps):
        if any(other.profile.bulk >= lead.profile.bulk for other in _in_the_way(lead, (step,))):
            return steps[:number]
    return steps


def _in_the_way(lead: "Creature", steps: tuple[Place, ...]) -> list["Creature"]:
    met = [lead.encounter.occupants[cell] for step in steps for cell in step.cells]
    return [other for other in dict.fromkeys(met) if other is not None and not (other.flies or other.height)]


def _run_down(lead: "Creature", other: "Creature") -> None:
    if other.effects.acts and other.luck() < _DODGES:
        other.record("leap_clear", lead, "AN-406", "", {"chance": _DODGES})
    else:
        lead.record("run_down", other, "AN-406", "", {"chance": _DODGES})
        _hurt(other, "AN-406")


def _hurt(me: "Creature", rule: str) -> None:
    me.suffer(me.encounter.options["fall_damage"].roll(me.dice), None, rule, "crash")
    if me.up and "prone" in me.conditions.table.rows and not me.mount:
        me.conditions.switch("prone", True)


def _until_mishap(
    cart: Cart, lead: "Creature", steps: tuple[Place, ...], gait: int
) -> tuple[tuple[Place, ...], str, str]:
    """The steps that it takes, what then befalls the cart if anything does, and the cause."""
    board, options = lead.encounter.board, lead.encounter.options
    upset: float = options["cart_overturns"] * {WALK: 0.0, TROT: 0.25, BOLT: 1.0}[gait]
    if steps and upset:
        ahead, turn = _heading(cart.thing.place, lead.place), _heading(lead.place, steps[:_STRIDE][-1])
        if ahead[0] * turn[0] + ahead[1] * turn[1] < 0.1 and lead.luck() < _SHARP_TURN * upset:
            return steps[:2], _OVERTURNED, "turn"
    for number, step in enumerate(steps):
        if board.has(step, Terrain.WATER):
            return steps[:number], _OVERTURNED if gait == BOLT else "", "water"
        if board.rough and any(board.has(step, terrain) for terrain in _ROUGH):
            draw = lead.luck()
            if draw < upset + options["cart_sticks"]:
                cause = "ford" if board.has(step, Terrain.FORD) else "rough"
                return steps[: number + 1], _OVERTURNED if draw < upset else _STUCK, cause
    return steps, "", ""


def _heading(start: Place, end: Place) -> tuple[float, float]:
    across, down = end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
    length = hypot(across, down) or 1.0
    return across / length, down / length


def _move_all(cart: Cart, lead: "Creature", steps: tuple[Place, ...]) -> None:
    """The rest keep their places two abreast, as far as there is room, with the cart behind the last pair."""
    start, end = lead.place, steps[-1]
    x, y = _heading((start, *steps)[-1 - _STRIDE :][0], end)
    scale = end.size / max(abs(x), abs(y), 0.5)
    x, y = x * scale, y * scale
    mates = [each for each in cart.team if each is not lead]
    beside = mates[0].place.centre if mates else start.centre
    leftward = round((beside[0] - start.centre[0]) * y - (beside[1] - start.centre[1]) * x, 6)
    to_the_left = leftward > 0 if leftward else bool(lead.leaning.hand)
    aside = (y, -x) if to_the_left else (-y, x)
    walk(lead, steps, "harness")
    for number, mate in enumerate(mates, start=1):
        rank, file = divmod(number, 2)
        ideal = end.centre[0] + file * aside[0] - rank * x, end.centre[1] + file * aside[1] - rank * y
        route = mate.paths.routes[mate.place, _nearest_free(mate, end, cart.spec.length, ideal, mate.place.size)]
        if route and route.steps:
            walk(mate, route.steps, "harness")
        elif mate.up:
            occupy(mate, mate.place)
    back, over = len(mates) // 2 + 0.5 + 0.5 / end.size, 0.45 if mates else 0.0
    ideal = end.centre[0] + over * aside[0] - back * x, end.centre[1] + over * aside[1] - back * y
    _carry(cart, lead, _nearest_free(lead, end, cart.spec.length, ideal, 1))


def _nearest_free(me: "Creature", near: Place, within: int, ideal: tuple[float, float], size: int) -> Place:
    layout = me.encounter.layout
    paths, occupants = layout.paths[me.gait.resized(size, size)], me.encounter.occupants
    best, least, rank = me.encounter.board.resized(me.place, size, me.leaning), 1e9, 0
    for place in layout.rings[near, within, size]:
        away = round(hypot(place.centre[0] - ideal[0], place.centre[1] - ideal[1]), 6)
        better = away < least or (away == least and me.leaning.rank(place) < rank)
        if better and paths.rests[place.index] and all(occupants[cell] is None for cell in place.cells):
            best, least, rank = place, away, me.leaning.rank(place)
    return best


def _carry(cart: Cart, lead: "Creature", place: Place) -> None:
    for thing in (cart.thing, *cart.load):
        _shift(thing, place, lead)
    for rider in cart.riders:
        rider.place = lead.encounter.board.resized(place, rider.place.size, lead.leaning)
        rider.record("placed", None, "", "", (rider.place,))


def _shift(thing: Thing, place: Place, lead: "Creature") -> None:
    """Whoever has had an eye on it sees where it goes."""
    for other in lead.encounter.creatures:
        if thing in other.senses.known and other.line_to(place).sight <= other.senses.sight_range(place):
            other.senses.known[thing] = place
    thing.place = place
    lead.record("shift", thing, "", "", (place,))


def _overturn(cart: Cart, lead: "Creature", cause: str) -> None:
    encounter, place = lead.encounter, cart.thing.place
    cart.overturned = encounter.stirred = True
    lead.record("overturn", cart.thing, "AN-404", cause)
    riders = cart.riders
    for rider in riders:
        encounter.control.leave_cart(rider)
        vacate(rider)
    for rider in riders:
        rider.record("fall_off", cart.thing, "AN-404", "cart")
        set_down(rider, place)
        _hurt(rider, "AN-404")
    rests = encounter.layout.paths[lead.gait.resized(1, 1)].rests
    around = sorted([each for each in encounter.layout.rings[place, 1, 1] if rests[each.index]], key=lead.leaning.rank)
    for thing in cart.load:
        _shift(thing, around[int(lead.luck() * len(around))] if around else place, lead)
        lead.record("spill", thing, "AN-404")
    cart.load = ()


def leave_map(cart: Cart) -> None:
    for thing in (cart.thing, *cart.load):
        thing.gone = True
        if lead := cart.lead:
            lead.record("shift", thing, "", "gone", (thing.place,))
    for each in cart.team:
        each.escape("AN-43")
    for rider in cart.riders:
        rider.leave("AN-43", "carried" if cart.bolting else "")
