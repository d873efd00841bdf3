"""Wounds, and recovery at 0 Vitality (BC-91 to BC-96, BC-115)."""

from typing import TYPE_CHECKING

from ...engine.creature import Creature
from .pool import successes

if TYPE_CHECKING:
    from .creature import BeastcraftCreature


def take(me: "BeastcraftCreature", wounds: int, source: "BeastcraftCreature | None", rule: str, cause: str) -> None:
    if wounds <= 0 or "dead" in me.conditions:
        return
    was_down = me.hp <= 0
    me.hp -= wounds
    me.pool.wound(wounds)
    me.record_harm(wounds, source, rule, cause)
    me.record("wound", source, "BC-92", cause, me.pool.counts())
    if was_down:
        me.dying = True
        _fail(me, "BC-115")
    elif me.hp <= 0:
        collapse(me)


def mend(me: "BeastcraftCreature", amount: int) -> None:
    """Wounded dice come back with Vitality, as Used ones (BC-93)."""
    Creature.heal(me, amount)
    restored = me.pool.wounded - (me.most_hp - max(0, me.hp))
    me.pool.wounded -= restored
    me.pool.used += restored
    me.failures = 0


def collapse(me: "BeastcraftCreature") -> None:
    me.dying = "dead" not in me.conditions
    me.fall("BC-96", "unconscious")


def try_to_recover(me: "BeastcraftCreature") -> None:
    dice, dr = 1 + me.profile.resilience, me.encounter.options["recovery_dr"]
    me.lean_on("BC-25", "BC-105")
    scored = successes(me.dice, dice)
    me.dying = scored <= dr
    figures = {"dice": dice, "successes": scored, "dr": dr}
    me.record("recover", None, "BC-96", "failed" if me.dying else "stable", figures)
    if me.dying:
        _fail(me, "BC-96")


def _fail(me: "BeastcraftCreature", rule: str) -> None:
    me.failures += 1
    if me.failures >= me.encounter.options["fatal_failures"]:
        me.die(rule)
