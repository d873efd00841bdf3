"""The abilities that frighten: a roar (AN-247) and a frightful presence (AN-464)."""

from typing import TYPE_CHECKING, Final

from .abilities import Ability
from .saves import call_for_save

if TYPE_CHECKING:
    from .creature import FamilyCreature

PRESENCE: Final = "frightful presence"


def roar(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> None:
    if target.up and not target.effects.fear and me.line_to(target).touch * 5 <= ability.feet:
        me.record("use", target, "AN-247", "roar")
        save = call_for_save(me, target, "will", ability.dc, "AN-247", "roar")
        if not save.won:
            target.become("frightened", me, me.encounter.round + 1)


def unsettle(me: "FamilyCreature", presence: Ability) -> None:
    """Each foe that knows where it is makes one save in a scene."""
    for foe in sorted(me.enemies, key=lambda foe: foe.lot):
        if not foe.up or PRESENCE in foe.spent or PRESENCE in foe.abilities or foe.profile.mindless:
            continue
        if "frightened" in foe.immunities or not me.manoeuvres.can_daunt(me, foe):
            continue
        if me.line_to(foe).touch * 5 <= presence.feet and foe.senses.locates(me):
            foe.spent[PRESENCE] = 1
            save = call_for_save(me, foe, "will", presence.dc, "AN-464", PRESENCE)
            me.manoeuvres.daunt(me, foe, save, presence)
