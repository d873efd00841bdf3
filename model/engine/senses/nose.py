"""Following a trail by scent, and being tempted by food."""

from typing import TYPE_CHECKING

from ...scene.personality import GREEDY, GREEDY_RULE
from ...space.places import Place
from ...space.terrain import Terrain
from .detection import smells

if TYPE_CHECKING:
    from ..creature import Creature
    from ..things import Thing

FRESH_TRAIL_DC, DC_PER_HOUR = 10, 2


def follow_trail(me: "Creature", quarry: "Creature") -> None:
    """Take the freshest of its trail that is in range, and believe the quarry to be further along it."""
    encounter, trail = me.encounter, quarry.trail[: len(quarry.spec.trail)] if quarry.flies else quarry.trail
    if quarry.gone and any(step.gap(quarry.place) <= 1 for step in me.trail):
        return  # it has been to where the trail leaves the map
    reach = encounter.cells["scent_feet"] / 2
    start = len(trail) - 1
    while start >= 0 and not _is_scented(me, trail[start], reach):
        start -= 1
    if start < 0:
        return
    # One check lasts a mile, and a retry takes far longer than a scene.
    if quarry not in me.drives.tried:
        me.drives.tried[quarry] = me.takes_up_trail(quarry, old=start < len(quarry.spec.trail) - 1)
    if not me.drives.tried[quarry]:
        return
    end = start
    while end + 1 < len(trail) and end - start < me.pace and not _wet(me, trail[end + 1]):
        end += 1
    if me.line_to(trail[end]).touch > 1:
        me.senses.known[quarry] = trail[end]


def _is_scented(me: "Creature", step: Place, reach: float) -> bool:
    return me.place.gap(step) <= reach and not me.line_to(step).barrier and not _wet(me, step)


def _wet(me: "Creature", place: Place) -> bool:
    return me.encounter.board.has(place, Terrain.WATER)


def check_trail(me: "Creature", quarry: "Creature", old: bool) -> bool:
    dc = FRESH_TRAIL_DC + (DC_PER_HOUR * quarry.spec.form.trail_hours if old else 0)
    die, bonus = me.dice.roll(20), me.profile.survival + me.effects.checks
    found = bool(die + bonus >= dc)
    me.record("track", quarry, "AN-06", "found" if found else "missed", {"roll": die, "bonus": bonus, "dc": dc})
    return found


def sniff_for_food(me: "Creature") -> None:
    """Each morsel tempts an animal once, when it first senses it at a quiet moment."""
    if me.drives.temptation and not me.drives.temptation.loose:
        me.drop_temptation()
    if me.drives.temptation or me.fighting or me.morale.dread or me.rider:
        return
    encounter = me.encounter
    for food in encounter.foods:
        if food.loose and food not in me.drives.tried and appeals(food, me) and _within_range(food, me):
            chance = me.profile.appetite * (_appetite_on_duty(me) if me.task and not food.thrown else 1)
            draw, rule = me.luck(), "AN-30"
            if GREEDY in me.spec.form.personality:
                chance, rule = chance + (1 - chance) * encounter.options["greed"], GREEDY_RULE
            me.drives.tried[food] = draw < chance
            me.record("tempt", food, rule, "yields" if me.drives.tried[food] else "resists", {"chance": chance})
            if me.drives.tried[food]:
                me.drives.temptation, me.drives.mouthfuls = food, 0
                return


def _appetite_on_duty(me: "Creature") -> float:
    """Obedience fades unwatched: a task then holds it back half as much."""
    share: float = me.encounter.options["duty_over_food"]
    handler = me.handler
    watched = handler is not None and handler.up and not handler.asleep and me.senses.locates(handler)
    return share if watched else (1 + share) / 2


def appeals(food: "Thing", me: "Creature") -> bool:
    return "anything" in (food.food, me.profile.diet) or food.food == me.profile.diet


def _within_range(food: "Thing", me: "Creature") -> bool:
    line = me.line_to(food)
    if line.sight <= min(me.senses.vision[food.place.index], me.encounter.cells["scent_feet"]):
        return True
    return me.senses.scent and smells(me, food.place, line)
