"""Words for scouts and familiars."""

from itertools import islice
from typing import Any, Final

from ...model.engine.actions import scouting
from ...model.engine.creature import Creature
from ...model.engine.drives.nature import WITHDRAW
from ...model.engine.movement import approach
from ...model.engine.movement.shunning import BERTH, leads_back
from ...model.engine.movement.walking import has_room, is_barred
from ...model.scene.intents import Intent, Reason
from ..tree.words import Vocabulary
from .actions import at_once
from .foes import closest

words = Vocabulary()
words.actions.update(dict.fromkeys(("set out", "turn back", "report"), at_once))

_PLACES_TRIED: Final = 120


@words.condition("word", fixed=True)
def bond_is(name: str, me: Creature) -> bool:
    """It starts the scene with this kind of bond."""
    return getattr(me.spec.form, "bond", None) == name


@words.condition(fixed=True)
def may_scout(me: Creature) -> bool:
    """It starts the scene as a scout, or the script sends it as one."""
    tasks = [me.spec.task, *[cue.task for cue in me.encounter.scene.script if cue.target == me.name]]
    return any(task is not None and task.word == "scout" for task in tasks)


@words.condition()
def on_a_mission(me: Creature) -> object:
    """As a scout, it has set out."""
    return me.orders.mission


@words.condition()
def has_news(me: Creature) -> bool:
    """As a scout, it senses a foe that is new or close."""
    return scouting.has_news(me)


@words.condition()
def scouting_under_fire(me: Creature) -> bool:
    """As a scout, it has been attacked from a distance."""
    return scouting.is_under_fire(me)


@words.condition()
def homeward(me: Creature) -> object:
    """As a scout, it has turned back."""
    return me.orders.mission and me.orders.mission.finding


@words.condition()
def foe_by_its_handler(me: Creature) -> bool:
    """Its handler is up, and is so near to a foe that it could not be beside them and keep clear."""
    handler = me.handler
    if handler is None or not handler.up or not me.senses.locates(handler):
        return False
    return any(handler.place.gap(foe.place) <= foe.reach + BERTH for foe in me.senses.foes)


@words.target
def listener(me: Creature) -> Any:
    """Whoever sent it, if they are conscious, and it is beside them or can reach them by telepathy."""
    sender = me.orders.master or me.handler
    if sender is None or not sender.up:
        return None
    near = me.line_to(sender.place).touch <= 1 or (sender is me.handler and scouting.is_heard_afar(me))
    return sender if near else None


@words.target
def conscious_ally(me: Creature) -> Any:
    """The closest person on its side who is still able to act."""
    people = [each for each in me.nearby.kin if each.up and not each.spec.beast]
    return closest(me, [each for each in people if each.effects.acts and each.effects.actions >= 0])


@words.action
def go_safely(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Get within so many cells of the target by a way that is clear of hazards and of foes' reach, if there is one."""
    route = approach.skirt(me, me.senses.known.get(target, target.place), reason.within)
    if route is None or not route.steps or route.risky:
        return None
    return None if me.nature.rung == WITHDRAW and leads_back(me, route, target) else Intent(reason, target, route)


@words.action
def keep_clear(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Move out of every foe's way, and for choice stay within so many cells of the target. It fails once clear."""
    return way_clear(me, target, reason, me.pace)


def way_clear(me: Creature, target: Any, reason: Reason, movement: float) -> Intent | None:
    foes, paths = me.senses.foes, me.paths
    if all(me.line_to(foe).touch > foe.reach + BERTH for foe in foes):
        return None
    anchor, fallback = me.senses.known.get(target, target.place), None
    for place in islice(paths.outward(me.place), _PLACES_TRIED):
        if all(place.gap(foe.place) > foe.reach + BERTH for foe in foes) and has_room(me, place):
            route = paths.routes[me.place, place]
            if route and route.cost <= movement and not route.risky and not is_barred(me, route, True):
                if place.gap(anchor) <= reason.within:
                    return Intent(reason, place, route)
                fallback = fallback or Intent(reason, place, route)
    return fallback
