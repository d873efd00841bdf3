"""Riders and mounts (D20-160 to D20-164, D20-168)."""

from typing import TYPE_CHECKING

from ...core.dice import Dice
from ...engine.drives.morale import FRIGHTENED
from ...engine.movement.walking import unseat

if TYPE_CHECKING:
    from .creature import D20Creature

CONTROL_DC, SOFT_FALL_DC = 20, 15
FALL = Dice(1, 6)
STAYS_ON = {"riding": 0.5, "military": 0.75}


def take_reins(rider: "D20Creature", mount: "D20Creature") -> bool:
    """Try to keep the mount in hand, and say whether the rider may do anything else this round."""
    mount.actions, mount.ridden_round = min(rider.allowance, mount.halves()), mount.encounter.round
    nerve, foe = mount.morale, mount.senses.nearest or rider.senses.nearest
    nerve.assess()  # so that the rider has a chance to hold it against whatever has just frightened it
    close = foe and mount.line_to(foe).distance <= mount.encounter.cells["alarm_feet"]
    battle_shy = mount.encounter.combat and close and not mount.profile.war_trained
    mount.guided = not (battle_shy or nerve.dread or mount.raging)
    if mount.guided or nerve.broken or nerve.gripped or mount.raging:
        return True
    mount.guided = ride_check(rider, mount, CONTROL_DC, "D20-160", "rein")
    rider.actions -= 1
    if mount.guided:
        nerve.calm()
    elif nerve.fear < FRIGHTENED and foe:
        nerve.frighten(foe.place)
        mount.record("take_fright", foe, "D20-160", "battle")
    return mount.guided


def slump(rider: "D20Creature", mount: "D20Creature") -> None:
    """The rider has been knocked out."""
    mount.guided = False
    saddle = mount.spec.form.saddle or rider.spec.form.saddle
    if saddle is None:
        mount.record("apply", None, "D20-168")
    if rider.luck() < STAYS_ON.get(saddle, STAYS_ON["riding"]):
        rider.record("stay_on", mount, "D20-162")
    else:
        fall_off(rider, mount, "D20-162", hurt=True)


def go_down(rider: "D20Creature", mount: "D20Creature") -> None:
    """The mount has fallen under its rider."""
    fall_off(rider, mount, "D20-164", hurt=not (rider.up and ride_check(rider, mount, SOFT_FALL_DC, "D20-164", "leap")))


def ride_check(rider: "D20Creature", mount: "D20Creature", dc: int, rule: str, did: str, extra: int = 0) -> bool:
    die = rider.dice.roll(20)
    bonus = rider.profile.ride + extra + rider.effects.checks + rider.effects.physical_checks
    passed = bool(die + bonus >= dc)
    rider.record(did, mount, rule, "passed" if passed else "failed", {"roll": die, "bonus": bonus, "dc": dc})
    return passed


def fall_off(rider: "D20Creature", mount: "D20Creature", rule: str, hurt: bool) -> None:
    unseat(rider, mount, rule)
    if hurt:
        rider.suffer(FALL.roll(rider.dice), None, rule, "fall")
