"""An animal with no combat training panics in a fight, and may throw its rider (PF2-63 to PF2-68)."""

from typing import TYPE_CHECKING, Final

from ...engine.drives.morale import FRIGHTENED
from ...engine.movement.walking import unseat
from .degrees import CRITICAL_FAILURE, SUCCESS, attempt, save_bonus

if TYPE_CHECKING:
    from .creature import Pf2Creature

PANIC: Final = 4


def startle(me: "Pf2Creature", foe: "Pf2Creature | None") -> None:
    """The fight has begun, or it has been attacked or hurt."""
    if not (me.skittish and me.up) or ("spooked" in me.conditions and me.value_of("frightened") >= PANIC):
        return
    me.record("take_fright", foe, "PF2-64" if me.seen_battle else "PF2-63", "battle")
    me.seen_battle, me.guided = True, False
    me.conditions.add("frightened", value=PANIC)
    me.conditions.add("spooked")
    me.morale.fear = FRIGHTENED
    me.morale.scare(foe.place if foe else me.danger)


def keep_up(me: "Pf2Creature") -> None:
    """It flees for just as long as it is frightened, however far it has got."""
    if "frightened" not in me.conditions:
        hold(me)
        me.record("calm", None, "PF2-63")
    else:
        me.morale.scare(me.morale.dread or me.danger)


def hold(me: "Pf2Creature") -> None:
    """It stops fleeing, though it may still be frightened."""
    me.conditions.remove("spooked")
    me.morale.calm()
    me.guided = me.rider is not None


def bucks_off(mount: "Pf2Creature", rider: "Pf2Creature", unwilling: bool) -> bool:
    """Play its reaction to a command from the saddle, and say whether that threw the rider."""
    if not (mount.profile.buck and mount.reaction and (unwilling or mount.fleeing)):
        return False
    mount.reaction = False
    save = attempt(rider, save_bonus(rider, "reflex"), mount.profile.buck + mount.effects.checks)
    thrown = save.degree < SUCCESS
    mount.record("buck", rider, "PF2-67", "thrown" if thrown else "kept", save.figures)
    if thrown:
        throw(rider, mount, "PF2-68")
        if save.degree == CRITICAL_FAILURE:
            rider.suffer(rider.dice.roll(6), None, "PF2-67", "fall")
    return thrown


def throw(rider: "Pf2Creature", mount: "Pf2Creature", rule: str) -> None:
    unseat(rider, mount, rule)
    rider.conditions.add("prone")
