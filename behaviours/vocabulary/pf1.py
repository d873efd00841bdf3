"""The words that the Pathfinder tree adds to d20's."""

from typing import Any, Final

from ...model.engine.creature import Creature
from ...model.engine.movement import approach
from ...model.engine.movement.walking import has_room, is_barred
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ...model.space.routes import HERE, Route
from ...model.systems.d20.manoeuvres import can_trip
from ...model.systems.pf1.actions import INTIMIDATE_CELLS
from ...model.systems.pf1.creature import Pf1Creature
from ..tree.words import Vocabulary
from . import actions, duties
from .foes import closest

words = Vocabulary()
words.actions.update(dict.fromkeys(("entertain", "hide", "throw rider"), actions.at_once))
words.actions["bombard"] = actions.at_arms_length

_SAFE_PLACES: Final = 600
"""How many places it considers when it looks for safety."""


def _flanks_from(me: Creature, spot: Place, foe: Creature) -> bool:
    allies = [me.encounter.occupants[cell] for cell in me.encounter.board.beyond(spot, foe.place)]
    return any(ally and ally is not me and ally.side == me.side and ally.armed for ally in allies)


def _way_to_flank(me: Creature, foe: Creature) -> Route | None:
    if not me.armed or me.rider or me.anchor or not me.effects.speed:
        return None
    for spot in me.paths.spots(me.place, foe.place, me.reach):
        if has_room(me, spot) and _flanks_from(me, spot, foe) and (route := approach.approach(me, spot, 0)):
            return route if route is HERE or route.steps[-1] is spot else None
    return None


@words.action
def attack(me: Pf1Creature, target: Pf1Creature, reason: Reason) -> Intent | None:
    """Strike the target, closing with it first. It shoots if it prefers to, or could not close in one turn."""
    intent = actions.attack(me, target, reason)
    if intent is None or intent.route is None or me.task is None:
        return intent
    if reason.manner == "flank":
        route = _way_to_flank(me, target)
        return Intent(reason, target, route) if route else None
    route = _way_to_flank(me, target) if me.task.word == "attack" and intent.route.steps else None
    near = route is not None and route.cost <= intent.route.cost + me.encounter.slack
    return (
        Intent(reason, target, route) if route and near and not me.reactions.openings(me, route.steps, "") else intent
    )


@words.condition()
def could_trip_quarry(me: Pf1Creature) -> bool:
    """The foe that its task names is on its feet, and of a size and shape to be tripped."""
    foe = duties.quarry(me)
    return foe is not None and not foe.effects.prone and can_trip(me, foe)


@words.condition()
def could_grapple_quarry(me: Pf1Creature) -> bool:
    """Neither it nor the foe that its task names is mounted or in a hold with the other, and the foe is no swarm."""
    foe = duties.quarry(me)
    if foe is None or me.held or foe.held is me or "swarm" in foe.abilities:
        return False
    return not (me.rider or foe.rider or foe.mount)


@words.condition()
def could_feint_quarry(me: Pf1Creature) -> bool:
    """The foe that its task names has a mind, and has not been wrong-footed yet."""
    foe = duties.quarry(me)
    return foe is not None and not foe.profile.mindless and "wrong-footed" not in foe.conditions


@words.action
def intimidate(me: Pf1Creature, target: Pf1Creature, reason: Reason) -> Intent | None:
    """Get within 30 ft of a foe who has a mind, and try to frighten them."""
    route = None if target.profile.mindless else approach.approach(me, target.place, INTIMIDATE_CELLS)
    return Intent(reason, target, route) if route else None


@words.condition()
def strange_rider(me: Pf1Creature) -> bool:
    """Its rider is neither its trainer nor the one that it serves."""
    return me.rider is not None and not me.answers_to(me.rider)


@words.target
def bearer(me: Pf1Creature) -> Any:
    """The foe who carries the thing that its task names, if it has located them."""
    holder = getattr(me.task and me.task.target, "holder", None)
    return holder if holder in me.senses.foes else None


@words.target
def drop_zone(me: Pf1Creature) -> Any:
    """Whom or where it was told to bombard, or else the nearest foe."""
    mark = (me.task and me.task.to) or me.senses.nearest
    return mark if isinstance(mark, Place) or me.senses.locates(mark) else None


@words.target
def helper(me: Pf1Creature) -> Any:
    """The nearest of the people that it knows to go to for help, if any is on their feet."""
    names = me.spec.form.helpers
    return closest(me, [each for each in me.encounter.creatures if each.name in names and each.up]) if names else None


@words.action
def summon(me: Pf1Creature, target: Pf1Creature, reason: Reason) -> Intent | None:
    """Go to a helper, and lead them back."""
    route = approach.approach(me, target.place, 1)
    return Intent(reason, target, route) if route else None


def _is_safe(me: Creature, place: Place, margin: int = 0) -> bool:
    lines, clear = me.encounter.layout.lines[place], me.encounter.cells["safety_feet"] + margin
    return all(lines[foe.place].distance >= clear for foe in me.senses.foes)


def _safety(me: Creature, margin: int) -> Place | None:
    paths, weighed = me.paths, 0
    for place in paths.outward(me.place):
        if (weighed := weighed + 1) > _SAFE_PLACES:
            break
        if _is_safe(me, place, margin) and has_room(me, place):
            route = paths.routes[me.place, place]
            if route and not route.risky and not is_barred(me, route, True):
                return place
    return None


@words.target
def safety(me: Pf1Creature) -> Place | None:
    """If a foe is within `safety_feet`, the nearest place where none is."""
    return None if _is_safe(me, me.place) else _safety(me, 0)


def _haven(me: Pf1Creature) -> Place | None:
    friend = helper(me)
    return friend.place if friend else me.spec.home


@words.target
def casualty(me: Pf1Creature) -> Any:
    """Whom it protects, if they lie helpless short of safety and it can drag their weight."""
    ward = duties.charge(me)
    if ward is None or not ward.effects.helpless or ward.asleep or ward.mount or ward.holders or me.rider:
        return None
    if not me.senses.locates(ward) or ward.profile.pounds > me.profile.drag_pounds:
        return None
    haven = _haven(me)
    arrived = not me.encounter.combat or me.line_to(haven).touch <= 1 if haven else _is_safe(me, ward.place)
    return None if arrived and (haven is None or me.line_to(ward).touch <= 1 or not me.encounter.combat) else ward


@words.action
def haul(me: Pf1Creature, target: Pf1Creature, reason: Reason) -> Intent | None:
    """Drag a body that is beside it to a helper, or else to its home, or else to the nearest safety."""
    if me.line_to(target).touch > 1 or not me.ready:
        return None
    haven = _haven(me)
    goal = haven or _safety(me, 2)
    route = approach.approach(me, goal, 1 if haven else 0) if goal else None
    return Intent(reason, target, route) if route and route.steps else None


@words.condition()
def rider_aboard(me: Pf1Creature) -> bool:
    """Somebody is riding it now."""
    return me.rider is not None


@words.condition(fixed=True)
def a_helper(me: Pf1Creature) -> bool:
    """Some animal knows to come to it for help."""
    return any(me.name in helpers for helpers in me.encounter.scene.given["helpers"])
