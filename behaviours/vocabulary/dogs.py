"""The words for dogs at work: holding at bay, running down a thief, and rousing the camp."""

from typing import Any

from ...model.engine.actions.baying import baying_range
from ...model.engine.creature import Creature
from ...model.engine.movement import approach
from ...model.engine.senses.detection import GROWL, SILENT, TALK
from ...model.engine.state import NEVER
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ..tree.words import Vocabulary
from .actions import attack
from .duties import post, quarry
from .foes import nearest_sign

words = Vocabulary()


@words.condition()
def quarry_broke_bay(me: Creature) -> bool:
    """It has bayed the creature that its task names, which moved or fought on its last turn."""
    foe = quarry(me)
    return foe in me.watch.warned and foe.noise not in (SILENT, TALK, GROWL)


@words.action
def bay(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Close with the target and bark in its face. With the manner `biting`, it attacks first."""
    if reason.manner == "biting":
        return attack(me, target, reason) if baying_range(me, target) == 1 else None
    route = approach.approach(me, target.place, baying_range(me, target))
    return Intent(reason, target, route) if route else None


@words.condition(fixed=True)
def thieves_about(me: Creature) -> bool:
    """Somebody in the scene wants to steal, or may be told to fetch, and there is something to take."""
    if not (me.encounter.things and me.encounter.options["pursuit_feet"]):
        return False
    return any(spec.side != me.spec.side and (spec.goal or spec.handler) for spec in me.encounter.scene.specs.values())


@words.target
def thief(me: Creature) -> Creature | None:
    """Whoever has taken a thing from near its post, if it has a sign of them within `pursuit_feet` of there."""
    encounter, known, spot = me.encounter, me.senses.known, post(me)
    if isinstance(spot, Creature):
        return None
    lines, thieves = encounter.layout.lines[known.get(spot, spot.place)], []
    for taker in me.enemies + me.strangers:
        errand = taker.goal or taker.task
        thing: Any = errand and errand.target
        if taker in known and taker.side != me.side and thing in taker.carrying and not taker.gone:
            from_here = thing is spot or lines[thing.place].distance <= encounter.cells["warning_feet"]
            if from_here and lines[known[taker]].distance <= encounter.cells["pursuit_feet"]:
                thieves.append(taker)
    return nearest_sign(me, thieves)


@words.condition(fixed=True)
def a_sleeper(me: Creature) -> bool:
    """It sleeps at some point in the scene."""
    return me.name in me.encounter.scene.sleepers


@words.condition()
def just_woken(me: Creature) -> bool:
    """It was woken no more than `settle_rounds` ago."""
    woken = me.watch.woken_round
    return woken != NEVER and bool(me.encounter.round <= woken + me.encounter.options["settle_rounds"])


@words.target
def foe_in_the_camp(me: Creature) -> Any:
    """A foe that it has located and has not given warning of, while one of its people sleeps."""
    foe = me.senses.nearest
    asleep = any(each.asleep and not each.spec.beast for each in me.kin)
    return foe if asleep and foe not in me.watch.warned else None


@words.target
def disturbance(me: Creature) -> Place | None:
    """Where an animal of its side has been growling or barking at somebody, or else where that animal is."""
    for beast in me.kin:
        watch = beast.watch
        for other in (*watch.warned, *watch.growled) if beast.spec.beast and beast.up else ():
            if not me.senses.locates(other):
                return beast.senses.known.get(other, beast.place)
    return None
