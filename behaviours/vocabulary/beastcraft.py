"""The words that only the beastcraft tree uses."""

from typing import Any

from ...model.engine.actions.scouting import is_under_fire
from ...model.engine.movement import fleeing
from ...model.scene.intents import Intent, Reason
from ...model.scene.tasks import Task
from ...model.space.places import Place
from ...model.space.routes import Route
from ...model.systems.beastcraft import danger, exchanges
from ...model.systems.beastcraft.creature import BeastcraftCreature
from ...model.systems.beastcraft.tasks import ERRANDS
from ..tree.nodes import Aim
from ..tree.words import Vocabulary
from .actions import at_once
from .duties import charge
from .foes import assailant, closest

words = Vocabulary(actions={"carry": at_once})


@words.condition()
def in_danger(me: BeastcraftCreature) -> bool:
    """It has been attacked since its last turn, or is next to a foe."""
    return (me.harried and not is_under_fire(me)) or me.senses.nearest_distance <= 1


@words.condition()
def harried(me: BeastcraftCreature) -> bool:
    """It has been attacked since its last turn."""
    return me.harried


@words.condition()
def at_last_vitality(me: BeastcraftCreature) -> bool:
    """Wounds have brought it down to Vitality 1."""
    return me.at_last_vitality


@words.condition()
def menaced(me: BeastcraftCreature) -> bool:
    """It is not yet at a safe distance from every foe that it knows of."""
    return me.harried or danger.is_menaced(me, me.place)


@words.condition("target")
def daunted_by(aim: Aim, me: BeastcraftCreature) -> bool:
    """The scenario marks this creature as overwhelming."""
    foe = aim(me)
    return foe is not None and foe.overwhelming


@words.condition(fixed=True)
def death_about(me: BeastcraftCreature) -> bool:
    """The scene has fire in it, or an overwhelming creature."""
    return me.encounter.burning or any(me.encounter.scene.given["overwhelming"])


@words.condition()
def task_suicidal(me: BeastcraftCreature) -> bool:
    """Its task would be the death of it."""
    return me.task is not None and danger.is_suicidal(me, me.task, me.orders.master)


@words.condition()
def on_an_errand(me: BeastcraftCreature) -> bool:
    """Its task is one that takes it somewhere."""
    return me.task is not None and me.task.word in ERRANDS


@words.condition()
def quarry_nearby(me: BeastcraftCreature) -> bool:
    """It can hear or smell the creature that its task names."""
    return me.task is not None and me.task.target in me.senses.suspected


@words.condition()
def handler_perceptible(me: BeastcraftCreature) -> object:
    """It can see its handler, or could hear them call."""
    return me.handler in me.senses.company or me.tie["in_contact"]


@words.condition()
def steered(me: BeastcraftCreature) -> object:
    """Its rider has just shown it where to go."""
    return me.steered


@words.condition()
def has_moved(me: BeastcraftCreature) -> bool:
    """It has moved this turn."""
    return me.moved > 0


@words.condition(fixed=True)
def keeps_a_beast(me: BeastcraftCreature) -> bool:
    """It starts the scene as a handler."""
    return bool(me.encounter.scene.beasts_of(me.name))


@words.condition()
def spent(me: BeastcraftCreature) -> bool:
    """It has attacked this turn, and has no attack or no dice to spare for another."""
    return me.attacks > 0 and not exchanges.can_attack_again(me)


@words.target
def tip(me: BeastcraftCreature) -> Place | None:
    """Where a scout has reported danger."""
    return me.tip


def _worth_turning_for(me: BeastcraftCreature, foe: BeastcraftCreature) -> bool:
    """An errand is put aside only for a foe within a walk, and never for its own object."""
    task = me.task
    if task is None or task.word not in ERRANDS:
        return not foe.overwhelming
    own = task.word == "attack" and foe is task.target
    return not (own or foe.overwhelming) and me.line_to(foe).distance <= me.pace + 1


@words.target
def own_attacker(me: BeastcraftCreature) -> Any:
    """Whoever has attacked it since its last turn, if they are worth leaving its task for."""
    foe: Any = assailant(me) if me.harried else None
    return foe if foe and _worth_turning_for(me, foe) else None


@words.target
def attacker_of_charge(me: BeastcraftCreature) -> Any:
    """The closest foe that has just attacked the one that it guards, or its handler."""
    if not me.senses.foes:
        return None
    wards, recently, reach = (me.handler, charge(me)), me.encounter.round - 1, me.encounter.cells["defend_feet"]
    attackers = [foe for foe in me.senses.foes if foe.combat.fought_round >= recently and foe.combat.opponent in wards]
    return closest(me, [foe for foe in attackers if _worth_turning_for(me, foe) and me.line_to(foe).distance <= reach])


@words.target
def free_beast(me: BeastcraftCreature) -> BeastcraftCreature | None:
    """One of its beasts that is fit, in contact and not fighting, with no task but one that is over or a recall."""
    for beast in me.beasts:
        task = beast.task
        if task and not (task.target in me.senses.fallen if task.word == "attack" else _recalled(beast, task, me)):
            continue
        fit = beast.up and beast.hp * 2 > beast.most_hp and not (beast.morale.dread or beast.rider)
        if fit and beast.tie["in_contact"] and beast not in me.orders.ordered and not beast.fighting:
            return beast
    return None


def _recalled(beast: BeastcraftCreature, task: Task, by: BeastcraftCreature) -> bool:
    return task.word == "follow" and beast.orders.master is by


@words.action
def set_on(me: BeastcraftCreature, beast: BeastcraftCreature, reason: Reason) -> Intent | None:
    """Set a beast that knows how on the closest foe that both can pick out."""
    foe = closest(me, [foe for foe in me.senses.foes if beast.will_attack(foe) and beast.can_pick_out(foe)])
    task = Task("attack", foe)
    return Intent(reason, beast, None, task) if foe and beast.understands(task) else None


@words.action
def withdraw(me: BeastcraftCreature, target: Any, reason: Reason) -> Intent | None:
    """Run from the target. An animal with a handler leaves the map only if it is hunted off it."""
    route = fleeing.retreat(me, target.place)
    if route and route.leaves and me.handler and not _hard_pressed(me, route):
        route = _start_of(me, route, len(route.steps) - 1)
    return Intent(reason, target, route) if route else None


def _hard_pressed(me: BeastcraftCreature, route: Route) -> bool:
    foe = me.senses.nearest
    close = me.harried or (foe is not None and me.senses.nearest_distance <= foe.pace + 1)
    return close and (me.morale.running or len(route.steps) <= 1)


@words.action
def back_off(me: BeastcraftCreature, target: Any, reason: Reason) -> Intent | None:
    """Get out of the target's reach."""
    route = fleeing.retreat(me, target.place)
    route = route and _start_of(me, route, 2)
    return Intent(reason, target, route) if route else None


def _start_of(me: BeastcraftCreature, route: Route, steps: int) -> Route | None:
    start = route.steps[:steps]
    return me.paths.along(me.place, start) if start else None
