"""A healer goes to somebody, and may have to get past the animal that stands over them (AN-352, AN-353)."""

from typing import TYPE_CHECKING, Any, Final

from ...scene.approaches import CALMS
from ...scene.intents import Intent
from ...space.routes import HERE
from ..actions.approaching import range_of, try_approach
from ..drives.rapport import tolerates
from ..movement import approach
from .state import firmness, is_friend

if TYPE_CHECKING:
    from ..creature import Creature

BERTH: Final = 3
"""The cells from the fallen at which a healer is stopped."""


def tend(me: "Creature", intent: Intent) -> bool:
    patient, loyalty = intent.target, me.loyalty
    if intent.task:
        loyalty.patient, loyalty.healing = patient, max(0, intent.task.to.roll(me.dice))
    if patient.gone or "dead" in patient.conditions or (intent.route is None and me.line_to(patient).touch > 1):
        loyalty.patient = None
        me.record("tend", patient, "AN-352", "too late" if intent.route else "no way")
        return True
    if not _gets_past(me, patient):
        return False
    me.travel(intent.route or HERE, "")
    me.encounter.stirred = True
    if me.up and me.line_to(patient).touch <= 1 and me.act():
        loyalty.patient = None
        me.record("tend", patient, "AN-352")
        patient.heal(loyalty.healing)
        patient.morale.rally()
    return False


def _gets_past(me: "Creature", patient: "Creature") -> bool:
    """Say whether the way is open. If it is not, come as near as the animal allows, and try to win it over."""
    guard = next((beast for beast in patient.beasts if _bars(beast, me, patient)), None)
    if guard is None:
        return True
    if me.line_to(patient).touch > BERTH:
        me.travel(approach.approach(me, patient.place, BERTH) or HERE, "")
    me.encounter.stirred = True
    if me.up and me.line_to(guard).touch <= range_of(CALMS, guard) and me.act():
        try_approach(me, guard, CALMS)
    return False


def _bars(beast: "Creature", healer: "Creature", patient: "Creature") -> bool:
    if patient.up or not _stands_over(beast, patient) or healer in beast.enemies:
        return False
    admits = beast.loyalty.admits
    if healer not in admits:
        chance = _chance_of_barring(beast, healer)
        admits[healer] = beast.luck() >= chance
        beast.record("admit" if admits[healer] else "bar", healer, "AN-353", "", {"chance": chance})
    elif not admits[healer] and tolerates(beast, healer):
        admits[healer] = True
        beast.record("admit", healer, "AN-353", "", {"chance": 0.0})
    return not admits[healer]


def _stands_over(beast: "Creature", patient: "Creature") -> bool:
    able = beast.up and beast.armed and beast.effects.acts and beast.profile.temperament != "timid"
    free = not (beast.fighting or beast.morale.dread or beast.rider or beast.anchor)
    return bool(able and free and beast.line_to(patient).touch <= beast.pace)


def _chance_of_barring(beast: "Creature", healer: "Creature") -> float:
    if beast.spec.shares or tolerates(beast, healer):
        return 0.0  # it has the wits to know what a healer is for
    if not is_friend(beast, healer) or healer is beast.loyalty.quarrel:
        return firmness(beast)
    hurt = beast.hp < beast.most_hp
    return firmness(beast) * min(1.0, float(beast.encounter.options["bars_friends"]) * (1 + hurt))


def unwelcome(beast: "Creature") -> list[Any]:
    """Those that it will not let near its fallen handler."""
    admits = beast.loyalty.admits
    return [other for other, admitted in admits.items() if other.up and not (admitted or tolerates(beast, other))]
