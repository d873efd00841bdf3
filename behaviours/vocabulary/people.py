"""The words for people's tactics, and for their breaking and surrendering."""

from typing import Any

from ...model.engine.creature import Creature
from ...model.engine.drives.resolve import WOUNDS, still_fighting
from ...model.engine.movement import approach, fleeing
from ...model.scene.intents import Intent, Reason
from ...model.space.routes import HERE
from ..tree.words import Vocabulary
from .actions import at_once
from .foes import assailant, closest, foe_in_reach

words = Vocabulary(actions={"shout": at_once, "lie still": at_once, "surrender": at_once})


@words.condition(fixed=True)
def may_break(me: Creature) -> bool:
    """It is a person or a monster that is not fearless, and whose tactic leaves it a fight to give up."""
    return me.spec.may_break


@words.condition()
def broken(me: Creature) -> object:
    """Its wounds or its side's losses have broken its will to fight."""
    return me.resolve.broken_by


@words.condition()
def broken_by_wounds(me: Creature) -> bool:
    """It was its own wounds that broke its will to fight."""
    return me.resolve.broken_by == WOUNDS


@words.condition()
def ready_to_yield(me: Creature) -> bool:
    """It would rather surrender than run, or it has run and been caught."""
    return me.resolve.yields or (me.morale.running and me.senses.nearest_distance < 2)


@words.target
def captor(me: Creature) -> Creature | None:
    """The closest foe who could take its surrender: a person, on the larger side, with no wild beast as near."""
    foes = me.senses.foes
    if me.mount or not me.profile.person or still_fighting(me) >= len(foes):
        return None
    person = closest(me, [foe for foe in foes if foe.profile.person and not (foe.resolve.broken_by or foe.asleep)])
    if person is None or (distance := me.line_to(person).distance) > me.encounter.cells["surrender_feet"]:
        return None
    heedless = [foe for foe in foes if not (foe.profile.person or foe.handler)]
    return None if any(me.line_to(foe).distance <= distance for foe in heedless) else person


@words.target
def menace(me: Creature) -> Creature | None:
    """The closest foe, or animal of any side that is not in its own people's care."""
    senses = me.senses
    animals = [other for other in senses.company if other.up and other.spec.beast and not _is_ours(me, other)]
    return closest(me, senses.foes + animals)


def _is_ours(me: Creature, animal: Creature) -> bool:
    return animal.handler is not None and animal.side == me.side


@words.action
def walk(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Go one move toward the target, and end the turn. It fails once there."""
    route = approach.approach(me, me.senses.known.get(target, target.place), reason.within)
    return None if route is None or route is HERE else Intent(reason, target, route)


@words.action
def back_away(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Go half a move away from the target, and end the turn. It fails when cornered, or if that gains no ground."""
    body, route = me.body, fleeing.retreat(me, target.place)
    if body is None or route is None:
        return None
    count = route.steps_within(body.pace / 2 + me.encounter.slack) or 1
    if not route.leaves and route.steps[:count][-1].gap(target.place) <= me.place.gap(target.place):
        return None
    if count < len(route.steps):
        route = approach.first_steps(body, route, count)
        route.leaves = False
    return Intent(reason, target, route)


@words.target
def foe_at_hand(me: Creature) -> Creature | None:
    """A foe or an attacker that it could strike from where it stands."""
    attacker = assailant(me) if me.fighting else None
    return attacker if attacker and me.line_to(attacker).touch <= me.reach else foe_in_reach(me)
