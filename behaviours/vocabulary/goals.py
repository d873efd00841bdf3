"""The words for what people and monsters want: to steal, to reach or to hunt."""

from typing import Any

from ...model.engine.creature import Creature
from ...model.engine.movement import approach, fleeing
from ...model.engine.senses.nose import appeals
from ...model.scene.intents import Intent, Reason
from ...model.scene.tasks import Task
from ...model.space.places import Place
from ..tree.words import Vocabulary
from .actions import at_once

words = Vocabulary(actions={"attain": at_once, "freeze": at_once})


@words.target
def goal(me: Creature) -> Any:
    """The object of its goal, if it has an idea where that is."""
    target = me.goal and me.goal.target
    return target if isinstance(target, Place) or target in me.senses.known else None


@words.target
def goal_in_sight(me: Creature) -> Any:
    """The creature that it is hunting, if it has located it."""
    return me.goal.target if me.goal and me.senses.locates(me.goal.target) else None


@words.target
def keeper(me: Creature) -> Creature | None:
    """Whoever holds what it came to steal, if they are awake to it."""
    holder: Creature | None = me.goal.target.holder if me.goal else None
    return holder if holder and holder in me.senses.foes and me in holder.senses.foes else None


@words.target
def sentry(me: Creature) -> Creature | None:
    """A beast within a throw of it that would like some food which it carries."""
    known, reach = me.senses.known, me.encounter.cells["throw_feet"]
    beasts = (
        foe
        for foe in me.nearby.enemies
        if foe.spec.beast and foe in known and me.line_to(known[foe]).sight <= reach - 2
    )
    return next((beast for beast in beasts if any(thing.food and appeals(thing, beast) for thing in me.carrying)), None)


@words.condition()
def goal_beaten(me: Creature) -> bool:
    """It has seen the creature that it was after fall."""
    return me.goal is not None and me.goal.target in me.senses.fallen


@words.condition()
def goal_is_a_way_out(me: Creature) -> bool:
    """The place that it wants to reach is an exit."""
    target = me.goal.target if me.goal else None
    return isinstance(target, Place) and bool(me.encounter.board.exits[target.y, target.x])


@words.condition()
def growled_at(me: Creature) -> bool:
    """It has just heard a growl that was meant for it."""
    return me.watch.growled_at


@words.condition()
def goal_at_hand(me: Creature) -> bool:
    """The object of its goal is within two cells."""
    target = goal(me)
    return target is not None and me.line_to(me.senses.known.get(target, target)).touch <= 2


@words.condition()
def loot_at_hand(me: Creature) -> bool:
    """What it came to steal is within two cells."""
    return goal_at_hand(me)


@words.action
def cast(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Cast the spell that the script names, first going to its target if it has to."""
    route = None if target is me else approach.approach(me, target.place, 1)
    return Intent(reason, target, route, Task("cast", target, me.cues[0].spell))


@words.action
def throw(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Throw what the script says, or else food to the side of a beast that is farthest from its goal."""
    if reason.manner == "scripted":
        return Intent(reason, target, None, me.cues[0].task)
    known, board = me.senses.known, me.encounter.board
    morsel = next(thing for thing in me.carrying if thing.food and appeals(thing, target))
    loot, rests = known.get(goal(me), me.place), me.encounter.layout.paths[board.on_foot].rests
    spots = [spot for spot in me.encounter.layout.rings[known[target], 2, 1] if rests[spot.index]]
    spot = max(spots, key=lambda spot: (spot.gap(loot) + spot.gap(me.place), me.leaning.rank(spot)), default=None)
    return Intent(reason, morsel, None, Task("throw", morsel, spot)) if spot else None


@words.action
def leave(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Go off the map, by the target if that is a place and otherwise by the best way out."""
    route = approach.approach(me, target, 0) if isinstance(target, Place) else fleeing.way_out(me)
    arrives = route and (route.steps[-1] if route.steps else me.place).gap(target.place) == 0
    return Intent(reason, None, route) if route and (arrives or target is me) else None
