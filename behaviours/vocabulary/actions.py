"""Actions that mean the same under any rules. Each proposes an intent, or fails if it would get nowhere."""

from typing import Any, Final

from ...model.engine.creature import Creature
from ...model.engine.drives.nature import WITHDRAW
from ...model.engine.movement import approach, fleeing
from ...model.engine.movement.balking import way_round
from ...model.engine.movement.height import can_get_at, strikes_from_here
from ...model.engine.movement.shunning import leads_back
from ...model.engine.movement.walking import is_barred, is_hemmed_in
from ...model.engine.senses.contact import signal
from ...model.scene.intents import Intent, Reason
from ...model.scene.tasks import Task
from ...model.space.routes import HERE, Route
from ..tree.words import Vocabulary
from .foes import closest

words = Vocabulary()

_WHATEVER_THE_RISK: Final = ("scripted", "heeling", "escaping")


def at_once(me: object, target: Any, reason: Reason) -> Intent:
    """An action that needs no route and cannot fail."""
    return Intent(reason, None if target is me else target)


def at_arms_length(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """An action on something that it has to be next to."""
    route = approach.approach(me, me.senses.known.get(target, target.place), 1)
    return Intent(reason, target, route) if route else None


words.actions.update(dict.fromkeys(("hold", "growl", "warn", "perform", "finish", "skip", "dismount"), at_once))
words.actions.update(dict.fromkeys(("pick up", "deliver", "mount"), at_arms_length))


@words.action
def eat(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Go to the target, and feed. It does not go back to a carcass that it has been driven from."""
    intent = at_arms_length(me, target, reason)
    driven_off = me.nature.rung == WITHDRAW and isinstance(target, Creature)
    return None if driven_off and intent and leads_back(me, intent.route or HERE, None) else intent


@words.action
def go(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Get within so many cells of the target. It fails once there, so that the next branch has its say."""
    manner, goal = reason.manner, me.senses.known.get(target, target.place)
    held = not (me.body or me).pace
    if manner == "skirting":
        route = approach.skirt(me, goal, reason.within) or approach.approach(me, goal, reason.within, daring=True)
    elif manner == "escaping" and goal.size < me.place.size:  # it has to squeeze
        route = approach.approach(me, goal, 0, daring=True)
    elif (manner == "escaping" and not held) or (manner == "scripted" and held):  # it sets off once it is free
        route = (me.body or me).paths.routes[me.place, goal]
    else:
        route = approach.approach(me, goal, reason.within, manner in _WHATEVER_THE_RISK)
    if route is None or (route is HERE and manner != "scripted"):
        return None
    if manner == "escaping" and is_hemmed_in(me.body or me, route):
        return None
    if me.nature.rung == WITHDRAW and manner not in _WHATEVER_THE_RISK and leads_back(me, route, target):
        return None
    if me.encounter.balking:
        way = way_round(me, route, goal, reason.within)
        if way is not route and approach.can_follow(me.body or me, way) and not is_barred(me, way, knowingly=True):
            route = way
    balks = manner == "ambling" and route.daunting and not me.profile.swim
    return None if balks else Intent(reason, target, route)


@words.action
def attack(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Strike the target, closing with it first. It shoots if it prefers to, or could not close in one turn."""
    armed = me.armed and (not target.height or can_get_at(me, target))
    if armed and me.line_to(target).touch <= me.reach:
        return Intent(reason, target, HERE)
    shoots = me.shoots and me.can_shoot(target)
    route = _into_reach(me, target) if armed and not (shoots and me.prefers_shooting) else None
    if shoots and (route is None or route.cost > 2 * (me.body or me).pace):
        return Intent(reason, target)
    return Intent(reason, target, route) if route else None


def _into_reach(me: Creature, target: Creature) -> Route | None:
    """A target that is off the ground may be out of reach from a place that is near enough on the flat."""
    route = approach.approach(me, target.place, me.reach)
    if route is not HERE or not target.height or strikes_from_here(me, target):
        return route
    nearer = approach.approach(me, target.place, 1)
    return None if nearer is HERE else nearer


@words.action
def flee(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Run from the target, for a way off the map if there is one. It fails when cornered or held at bay."""
    if me.anchor:
        at_bay = me.senses.nearest and me.line_to(me.senses.nearest).touch <= me.reach
        if at_bay and me.armed:
            return None
    danger = fleeing.herded(me, me.senses.known.get(target, target.place))
    route = fleeing.retreat(me, danger, me.morale.panic_roll if reason.manner == "blindly" else None)
    if route and me.nature.rounds_run >= me.nature.stamina and me.nature.pursued:
        route = fleeing.shortened(me, route, 0.5)
    return Intent(reason, target, route) if route else None


@words.action
def order(me: Creature, beast: Creature, reason: Reason) -> Intent | None:
    """Give the script's order, or the one named by `manner` if the beast would take it readily."""
    if reason.manner == "scripted":
        return Intent(reason, beast, _into_range(me, beast), me.cues[0].task)
    task = Task(me.encounter.scene.system.word(reason.manner))
    if not beast.understands(task):
        return None
    if reason.manner == "attack":
        if (foe := closest(me, [foe for foe in me.senses.foes if beast.will_attack(foe)])) is None:
            return None
        task = Task(task.word, foe)
    return Intent(reason, beast, None, task) if me.ready else None


def _into_range(me: Creature, beast: Creature) -> Route | None:
    """The shortest move, if any, after which a signal would reach."""
    body = me.body
    route = None if body is None or signal(me, beast).reaches else approach.approach(me, beast.place, 1)
    if body is None or route is None:
        return None
    for number, step in enumerate(route.steps):
        if route.costs[number] <= body.pace + me.encounter.slack and signal(me, beast, step).reaches:
            return approach.first_steps(body, route, number + 1)
    return None
