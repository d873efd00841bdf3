"""What a blaze does to one creature: whether it notices, what it can see, and whether it can breathe."""

from math import inf
from typing import TYPE_CHECKING, Final

from ..movement.walking import burn
from ..senses.sleep import wake
from .fire import ALIGHT, SMOKY, Fire, soonest

if TYPE_CHECKING:
    from ..creature import Creature

THIN_ROUNDS: Final = 2
"""The turns that it can begin in smoke before it has to roll."""
_ANIMAL_NOTICES: Final = 0.75
_PERSON_NOTICES: Final = 0.25


def open_round(fire: Fire) -> None:
    """A spreading fire grows, and burns the fallen, who have no turn to be burnt in."""
    encounter = fire.encounter
    if encounter.round > 1:
        fire.grow()
    for me in encounter.creatures:
        encounter.stirred = encounter.stirred or me.up
        if not (me.up or me.gone or "dead" in me.conditions) and fire.extent.at(me.place) == ALIGHT:
            burn(me)


def face_fire(me: "Creature", fire: Fire) -> bool:
    """As its turn begins. Say whether it has the breath to act."""
    extent = fire.extent
    here = extent.at(me.place) if me.height <= 0 else 0
    if fire.pace and me.effects.sees:
        me.senses.vision = fire.in_the_dark if here >= SMOKY else extent.vision[me.senses.eyes]
    if not me.watch.knows_of_fire and (sense := _sign_of_fire(me, fire)):
        learn_of_fire(me, sense)
    if here >= SMOKY and me.morale.dread:
        me.morale.scare(me.morale.dread)
    if here < SMOKY or not fire.is_roofed(me.place) or me.profile.mindless:
        me.watch.rounds_in_smoke, me.watch.choking = 0, False
        return True
    return _breathes(me)


def sees_fire(me: "Creature", fire: Fire) -> bool:
    """Flames and the smoke over them show at any distance, and in the dark."""
    return me.effects.sees and not me.line_to(fire.nearest(me.place, me.leaning)).barrier


def _sign_of_fire(me: "Creature", fire: Fire) -> str:
    """Smoke does not wake a person (AN-381)."""
    if sees_fire(me, fire):
        return "sight"
    if me.asleep and not me.spec.beast:
        return ""
    nose = 1.0 if me.senses.scent else 0.5 if me.spec.beast else 0.125
    reach = me.encounter.cells["smoke_scent_feet"] * nose * (0.5 if me.asleep else 1.0) + fire.encounter.fire_age
    if fire.extent.at(me.place) >= SMOKY:
        reach = inf
    chance = _ANIMAL_NOTICES if me.spec.beast else _PERSON_NOTICES
    in_range = soonest(fire.extent.spread.scent, me.place) <= reach
    return "scent" if in_range and (reach == inf or me.luck() < chance) else ""


def learn_of_fire(me: "Creature", sense: str) -> None:
    if me.watch.knows_of_fire:
        return
    me.watch.knows_of_fire = True
    wake(me, None, "smoke")
    me.record("notice_fire", None, "AN-381", sense)


def _breathes(me: "Creature") -> bool:
    watch = me.watch
    watch.rounds_in_smoke += 1
    if watch.rounds_in_smoke <= THIN_ROUNDS:
        return True
    passed, figures = me.withstands_smoke(watch.rounds_in_smoke - THIN_ROUNDS - 1)
    me.record("breathe" if passed else "choke", None, "AN-383", "" if "chance" in figures else "save", figures)
    twice = watch.choking and not passed
    watch.choking = not (passed or twice)
    if not passed:
        learn_of_fire(me, "choking")
    if twice:
        me.suffer(me.encounter.options["fire_damage"].roll(me.dice), None, "AN-383", "smoke")
    return passed
