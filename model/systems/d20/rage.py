"""The rage of a wounded animal (D20-166)."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .creature import D20Creature


def update_rage(me: "D20Creature") -> None:
    """Rage starts on the turn after a wound, and lasts while it has a foe."""
    has_foe = bool(me.senses.foes or (me.combat.assailant and me.combat.assailant.up))
    if me.raging == (has_foe and (me.raging or me.stung)):
        return
    me.conditions.switch("raging", not me.raging)
    me.stung = False
    change = rage_hp(me) * (1 if me.raging else -1)
    me.hp += change
    me.most_hp += change
    me.record("rage", None, "D20-166", "starts" if me.raging else "ends", {"hp": me.hp})
    me.dying_rules.settle(me)


def rage_hp(me: "D20Creature") -> int:
    return 2 * max(1, int(me.profile.hit_dice))
