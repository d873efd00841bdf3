"""Targets that come of a creature's tasks and ties. Each gives None when there is no such thing."""

from typing import Any

from ...model.engine.creature import Creature
from ...model.engine.movement.squeezing import squeezed_out
from ...model.engine.movement.walking import has_room, is_barred
from ...model.engine.things import Thing
from ...model.space.places import Place
from ..tree.words import Vocabulary
from .foes import closest

words = Vocabulary()

_REFUGES = 12
"""How many places a creature in a fire considers."""


def _if_known(me: Creature, target: Any) -> Any:
    return target if target in me.senses.known or isinstance(target, Place) else None


@words.target
def itself(me: object) -> object:
    """For an action that needs no target."""
    return me


@words.target
def cue(me: Creature) -> Any:
    """The object of its next script line, unless that is to attack somebody who is not on the map."""
    line = me.cues[0]
    return None if line.verb == "attacks" and line.target.gone else line.target


@words.target
def destination(me: Creature) -> Place | None:
    """Where the script sent it, until it gets there."""
    return me.orders.bound_for


@words.target
def handler(me: Creature) -> Any:
    """Its handler, if it has an idea where they are."""
    return me.handler if me.handler in me.senses.known else None


@words.target
def master(me: Creature) -> Any:
    """Whoever its task names, or else whoever gave the task."""
    return _if_known(me, (me.task and me.task.target) or me.orders.master or me.handler)


@words.target
def task_object(me: Creature) -> Any:
    """The object of its task, if it has an idea where that is."""
    return _if_known(me, me.task and me.task.target)


@words.target
def quarry(me: Creature) -> Any:
    """The creature that its task names, if it has located it."""
    target = me.task and me.task.target
    return target if target and me.senses.locates(target) else None


@words.target
def post(me: Creature) -> Any:
    """The place, thing or creature that it was told to keep to, or else where it stood when told."""
    return task_object(me) or me.orders.post


@words.target
def home(me: Creature) -> Place | None:
    """Its home, if the scenario gives one."""
    return me.spec.home


@words.target
def charge(me: Creature) -> Any:
    """Whom it protects: the creature that it was told to defend or guard, or else its handler."""
    task = me.task
    ward: object = me.handler
    if task and task.word in ("defend", "guard"):
        ward = task.target or (me.orders.master or me.handler if task.word == "defend" else None)
    return ward if isinstance(ward, Creature) and ward in me.senses.known and not ward.gone else None


@words.target
def threat_to_charge(me: Creature) -> Any:
    """A foe that has attacked its charge, is at grips with them, or is near them and already fighting it."""
    foes, ward = me.senses.foes, charge(me)
    if not foes or ward is None:
        return None
    encounter = me.encounter
    recently, lines = encounter.round - 1, encounter.layout.lines[me.senses.known[ward]]
    threats = []
    for foe in foes:
        line = lines[foe.place]
        if (
            (
                foe.combat.opponent is ward
                and foe.combat.fought_round >= recently
                and line.distance <= encounter.cells["defend_feet"]
            )
            or (line.touch <= 1 and ward.combat.opponent is foe)
            or (line.sight <= encounter.cells["guard_feet"] and (foe is me.combat.opponent or ward in me.senses.fallen))
        ):
            threats.append(foe)
    return closest(me, threats) if threats else None


@words.target
def shielding_spot(me: Creature) -> Place | None:
    """The free cell beside its charge that is closest to the nearest foe, if that is better than where it stands."""
    foe, ward = me.senses.nearest, charge(me)
    return spot_between(me, ward, foe) if foe and ward else None


def spot_between(me: Creature, ward: Any, foe: Any) -> Place | None:
    layout, where = me.encounter.layout, me.senses.known[ward]
    rests, (x, y) = me.paths.rests, foe.place.centre
    spots = [spot for spot in layout.rings[where, 1, me.place.size] if spot.gap(where) and rests[spot.index]]
    spots.sort(key=lambda spot: ((spot.centre[0] - x) ** 2 + (spot.centre[1] - y) ** 2, me.leaning.rank(spot)))
    best = next((spot for spot in spots if has_room(me, spot)), None)
    return best if best and (me.place not in spots or best.gap(foe.place) < me.place.gap(foe.place)) else None


def _near_post(me: Creature, others: list[Any], option: str) -> list[Any]:
    known, reach = me.senses.known, me.encounter.cells[option]
    spot = post(me)
    lines = me.encounter.layout.lines[known.get(spot, spot.place)]
    return [other for other in others if other in known and other is not spot and lines[known[other]].distance <= reach]


@words.target
def intruder(me: Creature) -> Any:
    """A foe inside the area that it guards."""
    return closest(me, _near_post(me, me.senses.foes, "guard_feet"))


@words.target
def lurker(me: Creature) -> Any:
    """A foe that it has only heard or smelt, inside the area that it guards."""
    return next(
        (other for other in _near_post(me, me.senses.suspected, "guard_feet") if other in me.nearby.enemies), None
    )


@words.target
def newcomer(me: Creature) -> Any:
    """Anyone of another side who is nearing its post, and of whom it has not yet given warning."""
    senses = me.senses
    sure_of = [each for each in senses.suspected if each in me.watch.growled or each not in me.nearby.enemies]
    sensed = [each for each in senses.located + sure_of if each.side != me.side]
    return next(iter(_near_post(me, [each for each in sensed if each not in me.watch.warned], "warning_feet")), None)


@words.target
def find(me: Creature) -> Any:
    """Anyone of another side that it has located."""
    return closest(me, [other for other in me.senses.located if other.side != me.side])


@words.target
def search_area(me: Creature) -> Any:
    """Where it was sent to look, or else the far side of the ground that it is on."""
    if area := task_object(me):
        return area
    havens = me.paths.escapes.havens[me.orders.post]
    return max(havens, key=lambda haven: haven.cost).place if havens else None


@words.target
def errand(me: Creature) -> Thing | None:
    """The thing that it was sent for. With none named, the closest light one in sight, at least half a move off."""
    if me.task and me.task.target:
        thing: Thing | None = task_object(me)
        return thing if thing and me.can_bear(thing) else None
    lines = me.encounter.layout.lines[me.orders.post]
    things = [
        thing
        for thing in me.encounter.things
        if thing.loose
        and me.can_bear(thing)
        and me.pace / 2 <= lines[thing.place].sight <= me.senses.vision[thing.place.index]
    ]
    return min(things, key=lambda thing: lines[thing.place].distance, default=None)


@words.target
def receiver(me: Creature) -> Any:
    """Whom or where it was told to bring a thing to, or else whoever sent it, or else where it set out from."""
    return _if_known(me, (me.task and me.task.to) or me.orders.master or me.handler) or me.orders.post


@words.target
def food(me: Creature) -> Thing | None:
    """The food that has tempted it."""
    return me.drives.temptation


@words.target
def leader(me: Creature) -> Any:
    """Whoever holds its lead."""
    return None if isinstance(me.anchor, Place) else me.anchor


@words.target
def safe_ground(me: Creature) -> Place | None:
    """The nearest free place that is clear of hazards, and for choice one that no foe is beside or in the way of."""
    body = me.body
    if body is None:
        return None
    paths, nearest, weighed = body.paths, None, 0
    for place in paths.outward(body.place):
        if has_room(body, place):
            route, nearest, weighed = paths.routes[body.place, place], nearest or place, weighed + 1
            if weighed > _REFUGES:
                break
            if route and not is_barred(me, route, True) and all(place.gap(foe.place) > 1 for foe in me.senses.foes):
                return place
    return nearest or squeezed_out(body)


def _biddable(me: Creature, beast: Creature) -> bool:
    return (
        beast.up and beast.tie["in_contact"] and not (beast.morale.dread or beast.rider or beast in me.orders.ordered)
    )


@words.target
def idle_beast(me: Creature) -> Creature | None:
    """One of its beasts that is in contact, has no task, and is not already fighting."""
    for beast in me.beasts:
        if beast.task is None and _biddable(me, beast) and not beast.fighting:
            return beast
    return None


@words.target
def flagging_beast(me: Creature) -> Creature | None:
    """One of its beasts that is under orders to attack, and has lost half its hit points."""
    for beast in me.beasts:
        if beast.task and beast.task.word == "attack" and beast.hp * 2 <= beast.most_hp and _biddable(me, beast):
            return beast
    return None


@words.target
def stray_beast(me: Creature) -> Creature | None:
    """One of its beasts that has no task, and has wandered off or is after food."""
    for beast in me.beasts:
        far = beast.anchor is not me and me.line_to(beast).distance > me.encounter.cells["warning_feet"]
        if (far or beast.drives.temptation) and beast.task is None and _biddable(me, beast):
            return beast
    return None
