"""Poison by stages, bleeding, and the other conditions that move on as a turn ends (PF2-74, PF2-85, PF2-86)."""

from typing import TYPE_CHECKING, Final

from ...engine.conditions import Held
from ..d20_family.abilities import Ability
from ..d20_family.attacks import d20
from .degrees import FAILURE, SUCCESS, attempt, save_bonus

if TYPE_CHECKING:
    from .creature import Pf2Creature

WORSENS_BY: Final = 2, 1, -1, -2
"""What a check of each degree adds to a stage of poison, or to dying."""
BLEED_DC: Final = 15


def expose(me: "Pf2Creature", target: "Pf2Creature", venom: Ability) -> None:
    """A further dose adds stages, but no time."""
    if not me.manoeuvres.can_sicken(target) or "swarm" in target.abilities:
        return
    degree = _save(me, target, venom)
    if degree < SUCCESS:
        had = target.conditions.held.get("poisoned")
        me.record("poison", target, "PF2-85")
        until = had.until if had else me.encounter.round + venom.doses
        _enter_stage(target, Held(me, until, (had.value if had else 0) + WORSENS_BY[degree]), venom)


def _save(source: "Pf2Creature", me: "Pf2Creature", venom: Ability) -> int:
    if not venom.dc:
        return FAILURE
    outcome = attempt(me, save_bonus(me, "fortitude"), venom.dc)
    did = "resist" if outcome.degree >= SUCCESS else "fail_save"
    me.record(did, source, "PF2-85", "venom", outcome.contest.figures)
    return outcome.degree


def _enter_stage(me: "Pf2Creature", terms: Held, venom: Ability) -> None:
    """Each stage deals the venom's damage. One that names a condition has a second stage, which adds that."""
    stage = min(terms.value, 2 if venom.condition else 1)
    if stage < 1:
        me.conditions.remove("poisoned")
        me.record("condition_ends", None, "PF2-85", "poisoned")
        return
    me.conditions.set_terms("poisoned", Held(terms.source, terms.until, stage))
    if stage == 2 and venom.condition not in me.conditions:
        me.become(venom.condition)
    if venom.damage:
        me.suffer(venom.damage.roll(me.dice), None, "PF2-85", "venom")


def drain(me: "Pf2Creature", name: str) -> None:
    """Each point of drained costs a hit point for each level, off the maximum too."""
    if name not in me.conditions:
        me.record("become", None, "PF2-86", name)
        me.conditions.add(name)
        loss = min(me.most_hp - 1, max(1, me.profile.level))
        me.suffer(loss, None, "PF2-86")
        me.most_hp -= loss


def end_turn(me: "Pf2Creature") -> None:
    held = me.conditions.held
    poison = held.get("poisoned")
    if poison and poison.source and (venom := poison.source.abilities.get("venom")):
        stage = poison.value + WORSENS_BY[_save(poison.source, me, venom)]
        _enter_stage(me, Held(poison.source, poison.until, stage), venom)
    if "bleeding" in held and "dead" not in held:
        _bleed(me, held["bleeding"])
    if fright := held.get("frightened"):
        if fright.value > 1:
            me.conditions.set_terms("frightened", Held(fright.source, fright.until, fright.value - 1))
        else:
            me.conditions.end("frightened")


def _bleed(me: "Pf2Creature", terms: Held) -> None:
    """From a companion's Support the value counts dice. From the script it is the damage itself."""
    sides = terms.source.bleed_die if terms.source else 0
    damage = sum([me.dice.roll(sides) for _ in range(terms.value)]) if sides else terms.value
    me.suffer(damage, None, "PF2-86", "bleeding")
    if d20(me) >= BLEED_DC:
        me.conditions.end("bleeding")
        me.conditions.remove("dazzled")
