"""Raising the alarm at a fire, and getting oneself or another out of danger (AN-382 to AN-387)."""

from typing import TYPE_CHECKING, Final

from ...scene.approaches import BLINDFOLDED
from ...scene.intents import Intent, Resolver, by_verb
from ...space.places import Place
from ...space.routes import HERE
from ..hazards.exposure import learn_of_fire
from ..hazards.ways import is_in_danger
from ..movement.ropes import pull_at_rope
from ..senses.detection import BATTLE, hears
from ..senses.sleep import wake

if TYPE_CHECKING:
    from ..creature import Creature

_AT_A_POST: Final = ("guard", "stay", "wait", "watch")


def raise_alarm(me: "Creature", intent: Intent) -> bool:
    """A fire is everybody's business, so whoever hears it is warned, on any side."""
    me.noise, me.hiding, me.encounter.stirred = BATTLE, False, True
    me.record("warn", None, intent.reason.rule, "fire" if me.spec.beast else "shout")
    for other in me.encounter.creatures:
        if other.up and not other.watch.knows_of_fire and hears(other, me, other.line_to(me)):
            wake(other, me, "alarm")
            learn_of_fire(other, "warning")
    return True


def rouse(me: "Creature", intent: Intent) -> bool:
    sleeper = intent.target
    if me.travel(intent.route or HERE, "") and me.up and me.line_to(sleeper).touch <= 1:
        wake(sleeper, me, "pawed" if me.spec.beast else "shaken")
        learn_of_fire(sleeper, "warning")
    return False


def get_clear(me: "Creature", intent: Intent) -> bool:
    """It leaves the map if that is where its way ends, and it is not yet safe there."""
    route, fire = intent.route or HERE, me.encounter.fire
    if isinstance(me.anchor, Place) and not pull_at_rope(me):
        return False
    if leader := me.anchor:
        me.encounter.control.unrope(me)
        me.record("break_loose", leader, intent.reason.rule, "left behind")
    me.drop_temptation()
    for beast in me.kin if intent.reason.manner == "overcome" else ():
        if beast.anchor is me and beast.aversions.refusing:
            me.encounter.control.unrope(beast)
            beast.record("break_loose", me, "AN-386", "left behind")
    if me.travel(route, "escaping") and route.leaves and me.up and fire and is_in_danger(me, fire):
        (me.body or me).escape("AN-43")
    me.orders.post = me.place
    if me.up and me.task and me.task.word in _AT_A_POST and isinstance(me.task.target, Place):
        me.end_task("impossible", intent.reason.rule)
    return False


def stop_at_fire(me: "Creature", intent: Intent) -> bool:
    """Stands in for whatever it meant to do, when the fire is in the way."""
    me.travel(intent.route or HERE, "")
    if me.up:
        me.record("blocked", None, "AN-384", "fire")
    return False


def drag_clear(me: "Creature", intent: Intent) -> bool:
    """Go to a body or, from beside it, haul it along the route."""
    body, start = intent.target, me.place
    beside = me.line_to(body).touch <= 1
    me.travel(intent.route or HERE, "ambling" if beside else "")
    if beside and me.up and me.place is not start:
        behind = me.trail[-1 - me.place.size :][0]
        body.place = me.senses.known[body] = me.encounter.board.resized(behind, body.place.size, me.leaning)
        body.trail.append(body.place)
        body.record("placed", None, "", "", (body.place,))
        me.record("drag", body, intent.reason.rule, "clear")
    return False


def drop_lead(me: "Creature", intent: Intent) -> bool:
    me.encounter.control.unrope(intent.target)
    intent.target.conditions.remove(BLINDFOLDED)
    intent.target.orders.post = intent.target.place
    intent.target.record("break_loose", me, intent.reason.rule, "safe")
    return True


RESCUES: Final[dict[str, Resolver]] = by_verb(raise_alarm, rouse, get_clear, stop_at_fire, drag_clear, drop_lead)
