"""What harm does to a pet (PT-15, PT-80)."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ..dnd5e.wounds import DeathSaves
from . import patience
from .schema import HOSTILE

if TYPE_CHECKING:
    from .creature import PetsCreature


@mypyc_attr(allow_interpreted_subclasses=True)
class PetWounds(DeathSaves["PetsCreature"]):
    def hurt(self, me: "PetsCreature", damage: int, source: "PetsCreature | None", cause: str) -> None:
        if source and source.beasts:
            _turn_hostile(source, me)
        for pet in (me.rider or me).beasts if cause == "fire" else ():
            if pet.stowed and "dead" not in pet.conditions:
                self.wound(pet, damage, None, "PT-72", cause)
        if me.hp and me.pet and me.up and not me.stowed:
            _run_from_pain(me, source)

    def settle(self, me: "PetsCreature") -> None:
        if me.pet and me.hp <= 0:
            me.fall("PT-80", "")
        else:
            super().settle(me)


def _run_from_pain(me: "PetsCreature", source: "PetsCreature | None") -> None:
    waiting = me.task is not None and me.task.word == "wait"
    patience.leave_off(me, "hurt", "PT-55" if waiting else "PT-80")
    me.smarting, me.haunt = True, None
    me.morale.scare((source or me).place)


def _turn_hostile(owner: "PetsCreature", victim: "PetsCreature") -> None:
    for pet in owner.beasts:
        if pet.pet and not pet.hostile and (pet is victim or _sees_kin_hurt(pet, victim)):
            owner.encounter.control.change(pet, strength=HOSTILE)
            pet.record("turn_hostile", owner, "PT-15", "hurt" if pet is victim else "kin")
            patience.leave_off(pet, "hostile", "PT-69")
            pet.haunt = None


def _sees_kin_hurt(pet: "PetsCreature", victim: "PetsCreature") -> bool:
    minds = pet.profile.kind == victim.profile.kind and pet.encounter.options["minds_its_kin"]
    return minds and pet.up and not pet.stowed and pet.line_to(victim).sight <= pet.senses.sight_range(victim.place)
