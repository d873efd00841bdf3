"""Resolvers for the verbs that all rule systems share. Each carries out an intent, and says if the turn goes on."""

from typing import TYPE_CHECKING, Any

from ...scene.intents import Intent, Resolver, by_verb
from ...scene.tasks import Task
from ...space.places import Place
from ...space.routes import HERE
from ..carts.driving import DRIVING
from ..drives.morale import Alarm
from ..loyalty.allegiance import settles_order
from ..loyalty.healers import tend
from ..loyalty.quarrels import fret, warn_off
from ..movement.arrivals import knock_back
from ..movement.fleeing import gets_there
from ..movement.obstacles import stop_short
from ..movement.ropes import pull_at_rope
from ..senses.alarm import growl, warn
from ..senses.detection import TALK
from . import ladder
from .approached import APPROACHED
from .approaching import APPROACHING
from .baying import bay
from .errands import deliver, eat, pick_up, throw
from .orders import ignore, take_on
from .rescues import RESCUES
from .scouting import report, set_out, turn_back
from .tactics import back_away, lie_still, shout, surrender, walk
from .vertical import VERTICAL

if TYPE_CHECKING:
    from ..creature import Creature


def hold(me: "Creature", intent: Intent) -> bool:
    return False


def freeze(me: "Creature", intent: Intent) -> bool:
    me.watch.growled_at = False
    return False


def go(me: "Creature", intent: Intent) -> bool:
    manner, start, layout = intent.reason.manner, me.place, me.encounter.layout
    if manner == "creeping":
        me.hiding = True
    if me.drives.temptation:  # or it would turn back for the food as soon as it got there
        me.drop_temptation()
    arrived = me.travel(intent.route or HERE, manner)
    if manner == "scripted":
        me.orders.bound_for = intent.target
        me.rapport.stop_trying()
    if arrived and intent.target is me.orders.bound_for:
        me.orders.bound_for = None
    elif arrived and getattr(intent.target, "side", None) == me.side and intent.target not in me.minded:
        me.senses.known.pop(intent.target, None)  # its last sign of one who has since come over to its side
    elif arrived and _is_a_cold_trail(me, intent.target):
        del me.senses.known[intent.target]
    if not me.up or not me.ready or manner == "step" or (me.place is start and me.encounter.layout is layout):
        return False
    me.senses.perceive(rolling=False)
    return True


def keep_clear(me: "Creature", intent: Intent) -> bool:
    """It bears the foe in mind, though it may lose sight of them as it goes."""
    if foe := me.senses.nearest:
        ladder.note_leaving(me, foe)
    return go(me, intent)


def _is_a_cold_trail(me: "Creature", sought: Any) -> bool:
    """Whether it has come to its last sign of a foe who is no longer there."""
    sign = me.senses.known.get(sought)
    return sign is not None and sign is not sought.place and sought in me.enemies and me.line_to(sign).touch <= 1


def flee(me: "Creature", intent: Intent) -> bool:
    morale, route, target = me.morale, intent.route or HERE, intent.target
    danger, threat = me.senses.known.get(target, target.place), None if isinstance(target, Place) else target
    me.hiding = False
    me.drop_temptation()
    if not morale.dread:
        morale.scare(danger)
    ladder.note_flight(me, threat)
    if me.spec.beast and not morale.tried_to_run:
        morale.tried_to_run = True
        me.encounter.alarms.append(Alarm("flight", me, me.place, danger))
    if me.anchor and not pull_at_rope(me):
        return False
    if not morale.running:
        morale.running, manner = True, intent.reason.manner
        me.record(
            "flee",
            threat or me.senses.nearest,
            intent.reason.rule,
            morale.cause if manner in ("fright", "blindly") else manner,
        )
    if gets_there(me, route, "fleeing") and route.leaves and me.up:
        (me.body or me).escape("AN-43")
    return False


def leave(me: "Creature", intent: Intent) -> bool:
    """Walk off the map, in no fear."""
    if gets_there(me, intent.route or HERE, intent.reason.manner) and me.up:
        (me.body or me).escape("AN-43")
    return False


def attain(me: "Creature", intent: Intent) -> bool:
    """End a creature's goal, which is either reached or out of reach."""
    goal, me.goal = me.goal, None
    if goal:
        me.record(
            "arrive" if intent.reason.manner == "reached" else "end_goal",
            goal.target,
            intent.reason.rule,
            intent.reason.manner,
        )
    return True


def perform(me: "Creature", intent: Intent) -> bool:
    me.noise = TALK
    return False


def finish(me: "Creature", intent: Intent) -> bool:
    """An animal that has found what it was sent after, or got where it was sent, stays there."""
    me.end_task(intent.reason.manner, intent.reason.rule)
    if intent.reason.manner in ("found", "arrived"):
        take_on(me, Task(me.encounter.scene.system.word("stay")))
    return True


def skip(me: "Creature", intent: Intent) -> bool:
    return True


def attack(me: "Creature", intent: Intent) -> bool:
    target, manner = intent.target, intent.reason.manner
    if manner == "hunting":
        ladder.note_rush(me, target, intent.reason.rule)
    before = target.hp
    again = me.lash_out(target, intent.route) if manner == "defence" else me.attack(target, intent.route)
    if manner == "defence":
        ladder.note_strike(me, target)
    if me.encounter.cliffs and target.hp < before and me.up:
        knock_back(me, target)
    return again


def order(me: "Creature", intent: Intent) -> bool:
    beast = intent.target
    if intent.task and beast.handler and beast.side != me.side and me in beast.enemies:
        ignore(beast, intent.task, me, "AN-14", "foe")
    elif intent.task and beast.morale.gripped:
        me.orders.ordered += (beast,)
        ignore(beast, intent.task, me, "AN-470", "afraid")
    elif intent.task:
        me.noise = min(me.noise, TALK)
        me.orders.ordered += (intent.target,)
        if not (me.encounter.divided and settles_order(me, beast, intent.task)):
            me.command(intent.target, intent.task, intent.route)
    return me.ready


_BY_NAME: list[Resolver] = [
    attack, attain, back_away, bay, deliver, eat, finish, flee, freeze, fret, go, growl, hold, keep_clear, leave,
    lie_still, order, perform, pick_up, report, set_out, shout, skip, stop_short, surrender, tend, throw, turn_back,
    walk, warn, warn_off,
]  # fmt: skip
RESOLVERS: dict[str, Resolver] = (
    by_verb(*_BY_NAME) | {"go_safely": go} | ladder.LADDER | APPROACHING | APPROACHED | DRIVING | RESCUES | VERTICAL
)
