"""Actions on things: picking up, stealing, delivering, throwing and eating."""

from typing import TYPE_CHECKING

from ...scene.intents import Intent
from ...space.places import Place
from ...space.routes import HERE
from ...space.terrain import Terrain
from ..senses.detection import FOOTFALL
from ..things import Thing

if TYPE_CHECKING:
    from ..creature import Creature

DISTRACTED = 5


def pick_up(me: "Creature", intent: Intent) -> bool:
    thing = intent.target
    if not reaches_target(me, intent):
        return False
    stealing = intent.reason.manner == "stealing"
    bearer = thing.holder if stealing else None
    if not (thing.loose or bearer) or me.line_to(bearer or thing).touch > 1:
        me.senses.known.pop(thing, None)
        return True
    if (bearer and me in bearer.senses.foes) or not me.act():
        return False
    if bearer:
        bearer.put_down(thing)
    if stealing:
        me.noise = min(me.noise, me.dice.roll(20) + me.profile.move_silently if me.hiding else FOOTFALL)
    me.take_up(thing)
    me.record("pick_up", thing, intent.reason.rule)
    return me.ready


def deliver(me: "Creature", intent: Intent) -> bool:
    """Hand over the thing that its task concerns, which finishes the task."""
    receiver = intent.target
    if not reaches_target(me, intent) or me.task is None or not me.carrying:
        return False
    thing = me.task.target if me.task.target in me.carrying else me.carrying[-1]
    me.put_down(thing)
    if getattr(receiver, "up", False) and me.line_to(receiver).touch <= 1 and me.task.word != "work":
        receiver.take_up(thing)
    me.record("deliver", thing, intent.reason.rule, "", {"to": receiver.name})
    me.end_task("done", intent.reason.rule)
    return False


def throw(me: "Creature", intent: Intent) -> bool:
    """The thing lands where it was aimed, or as far along the way as the thrower's arm and the walls allow."""
    thing = intent.target
    if intent.task is None or thing not in me.carrying or not me.act():
        me.record("skip", thing, "AN-50", "no time" if thing in me.carrying else "not carried")
        return False
    me.put_down(thing, _landing(me, intent.task.to.place))
    me.encounter.stirred = thing.thrown = True
    me.record("throw", thing, intent.reason.rule, "", {"place": thing.place.name})
    return me.ready


def _landing(me: "Creature", aim: Place) -> Place:
    board, leaning = me.encounter.board, me.leaning.facing(me.place, aim)
    start, aim = board.resized(me.place, 1, leaning), board.resized(aim, 1, leaning)
    length = max(1, abs(aim.x - start.x), abs(aim.y - start.y))
    landing = start
    for n in range(1, length + 1):
        cell = board.places[
            start.x + round((aim.x - start.x) * n / length), start.y + round((aim.y - start.y) * n / length), 1
        ]
        if me.line_to(cell).sight > me.encounter.cells["throw_feet"]:
            break
        landing = landing if board.has(cell, Terrain.DROP) else cell
    return landing


def eat(me: "Creature", intent: Intent) -> bool:
    """Eat a piece of food, or feed on a kill."""
    meal = intent.target
    if not (reaches_target(me, intent) and me.act()):
        return False
    me.encounter.stirred = True
    if not isinstance(meal, Thing):
        if "dead" not in meal.conditions or meal not in me.drives.tried:
            me.drives.tried[meal] = True
            me.record("eat", meal, intent.reason.rule, "kill")
            meal.become("dead")
        return False
    me.senses.inattention = DISTRACTED
    me.drives.mouthfuls += 1
    if me.drives.mouthfuls == 1:
        me.record("eat", meal, "AN-30")
    if me.drives.mouthfuls >= me.encounter.options["meal_rounds"]:
        meal.eaten = True
        me.drop_temptation()
    return False


def reaches_target(me: "Creature", intent: Intent) -> bool:
    believed = me.senses.known.get(intent.target, intent.target.place)
    return me.travel(intent.route or HERE, intent.reason.manner) and me.up and me.line_to(believed).touch <= 1
