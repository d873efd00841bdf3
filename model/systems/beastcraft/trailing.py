"""Following a scent, by the animal's own check (BC-51, BC-114)."""

from typing import TYPE_CHECKING

from ...engine.actions import orders
from ...engine.creature import Creature
from ...engine.senses.nose import follow_trail
from .pool import successes

if TYPE_CHECKING:
    from .creature import BeastcraftCreature


def look_for_trail(me: "BeastcraftCreature") -> None:
    """An attack ends when its target is out of the animal's senses (BC-50), so that is never trailed."""
    quarry = orders.sought(me)
    if quarry and not me.morale.dread and not (me.task and me.task.word == "attack"):
        follow_trail(me, quarry)


def takes_up(me: "BeastcraftCreature", quarry: Creature) -> bool:
    dice = min(me.pool.ready, me.profile.tracking + 1)
    dr = quarry.spec.form.trail_hours // me.encounter.options["stale_hours"]
    me.lean_on("BC-25", "BC-24", "BC-105")
    me.pool.spend(dice)
    figures = {"dice": dice, "successes": successes(me.dice, dice), "dr": dr}
    passed = bool(figures["successes"] > dr)
    me.record("track", quarry, "BC-114", "found" if passed else "missed", figures | me.pool.counts())
    return passed
