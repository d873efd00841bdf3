"""The words that only the fifth-edition tree uses."""

from typing import Any, Final

from ...model.engine.movement import approach
from ...model.scene.intents import Intent, Reason
from ...model.space.routes import HERE, Route
from ...model.systems.dnd5e.bonded import BondedCreature
from ...model.systems.dnd5e.spells import DOMINATE
from ..tree.words import Vocabulary
from .actions import at_arms_length, at_once
from .foes import assailant, closest, if_in_reach
from .scouts import way_clear

words = Vocabulary(actions={"dodge": at_once, "help": at_arms_length})

_BY_THE_FALLEN: Final = 2
"""The cells within which a protector keeps of a fallen master."""


@words.condition(fixed=True)
def left_in_command(me: BondedCreature) -> bool:
    """It has a beast or means to dominate one, it has no scripted orders, and auto_orders is on."""
    scene = me.encounter.scene
    own = [cue for cue in scene.script if cue.who == me.name]
    keeps = bool(scene.beasts_of(me.name)) or any(cue.spell == DOMINATE for cue in own)
    return keeps and bool(scene.options["auto_orders"]) and not any(cue.verb == "tells" for cue in own)


@words.condition(fixed=True)
def has_flyby(me: BondedCreature) -> bool:
    """It can fly out of a foe's reach without drawing an attack."""
    return "flyby" in me.traits


@words.condition()
def has_an_action(me: BondedCreature) -> bool:
    """It has not yet used this turn's action."""
    return me.action


@words.condition()
def dodging(me: BondedCreature) -> bool:
    """It has taken the Dodge action since its turn began."""
    return "dodging" in me.conditions


@words.condition()
def master_incapacitated(me: BondedCreature) -> bool:
    """Its master is down, dead, asleep or otherwise unable to act."""
    return me.handler is not None and me.handler.out_cold


@words.condition()
def free_to_fight(me: BondedCreature) -> bool:
    """It is an ordinary animal, or a steed, or its master is incapacitated."""
    return me.bond.morale or me.bond.name == "steed" or master_incapacitated(me)


@words.condition()
def ordered_to_act(me: BondedCreature) -> bool:
    """Its ranger has spent an action, a bonus action or an attack on its order this turn."""
    return me.on_paid_order


@words.target
def recent_attacker(me: BondedCreature) -> Any:
    """A foe in reach that has attacked it since its last turn."""
    return if_in_reach(me, assailant(me) if me.provoked else None)


@words.target
def threat_to_master(me: BondedCreature) -> Any:
    """A foe beside its master, or else the last to attack them, or else its own attacker, if not too far from them."""
    master, foes = me.handler, me.senses.foes
    if master is None or master not in me.senses.known or not foes:
        return None
    lines = me.encounter.layout.lines[me.senses.known[master]]
    if foe := closest(me, [foe for foe in foes if lines[foe.place].touch <= 1]):
        return foe
    for foe in (master.combat.assailant, me.combat.assailant):
        if foe and foe in foes and (master.up or lines[foe.place].touch <= _BY_THE_FALLEN + me.reach):
            return foe
    return None


@words.target
def foe_to_distract(me: BondedCreature) -> Any:
    """The foe that its order names, or else the closest that is at grips with one of its side."""
    foes, task = me.senses.foes, me.task
    if task and task.word == "help" and task.target in foes:
        return task.target
    engaged = [foe for foe in foes if any(each is not me and each.harries(foe) for each in me.nearby.kin)]
    return closest(me, engaged or (foes if task else []))


@words.target
def beast_to_set_on(me: BondedCreature) -> BondedCreature | None:
    """One of its beasts that has no order, could be given one, and could get at a foe if the order is paid for."""
    for beast in me.beasts:
        if beast.up and beast.task is None and beast.tie["in_contact"] and beast not in me.orders.ordered:
            near = any(beast.line_to(foe).touch <= beast.pace + beast.reach for foe in me.senses.foes)
            if beast.armed and not beast.rider and (near or not beast.bond.cost):
                return beast
    return None


@words.condition()
def held_through_a_fright(me: BondedCreature) -> bool:
    """Its rider has it in hand, under a fright that has a set time to run."""
    return me.guided and me.morale.gripped


@words.target
def spooked_mount(me: BondedCreature) -> BondedCreature | None:
    """The mount that it rides, if that has taken fright and it has an action to spare."""
    mount = me.mount
    spooked = mount and mount.bond.morale and mount.morale.dread and not mount.morale.gripped
    return mount if spooked and me.action else None


@words.action
def keep_near(me: BondedCreature, target: Any, reason: Reason) -> Intent | None:
    """Get within so many cells of the target, unless the way there would draw an attack."""
    route = approach.skirt(me, me.senses.known.get(target, target.place), reason.within)
    if route is None or route is HERE or me.movement < 1 or _provokes(me, route):
        return None
    return Intent(reason, target, route)


@words.action
def keep_clear(me: BondedCreature, target: Any, reason: Reason) -> Intent | None:
    """Move out of every foe's way, and for choice stay within so many cells of the target. It fails once clear."""
    return way_clear(me, target, reason, me.movement)


def _provokes(me: BondedCreature, route: Route) -> bool:
    if "flyby" in me.traits or me.disengaged:
        return False
    rings, start = me.encounter.layout.rings, me.place
    threatened = [rings[foe.place, foe.reach, start.size] for foe in me.senses.foes]
    return any(me.reactions.draws_after(ring, start, route.steps, "") >= 0 for ring in threatened)
