"""A breath weapon: a cone that harms all who are in it, and then needs time to come back (AN-461)."""

from typing import TYPE_CHECKING, Final

from ...core.dice import Dice
from .abilities import Ability
from .saves import call_for_save

if TYPE_CHECKING:
    from .creature import FamilyCreature

BREATH: Final = "breath weapon"
_USUAL_WAIT: Final = Dice(1, 4)


def breathes(me: "FamilyCreature", target: "FamilyCreature", breath: Ability) -> bool:
    """Breathe if it can catch the target and no friend, and say whether it did."""
    round = me.encounter.round
    if breath.damage is None or me.spent.get(BREATH, 0) >= round:
        return False
    caught = [other for other in me.encounter.creatures if _is_in_cone(me, target, other, breath.feet)]
    if target not in caught or any(other.side == me.side and other is not target for other in caught) or not me.act():
        return False
    me.spent[BREATH] = round + max(0, (breath.rounds or _USUAL_WAIT).roll(me.dice) - 1)
    me.record("use", target, "AN-461", BREATH)
    damage = breath.damage.roll(me.dice)
    for victim in sorted(caught, key=lambda other: other.lot):
        helpless = victim.effects.helpless  # the breath wakes a sleeper, but too late
        me.engage(victim)
        save = call_for_save(me, victim, "reflex", breath.dc, "AN-461", BREATH)
        harm = me.manoeuvres.after_save(save, damage)
        if not helpless:
            harm = victim.after_evasion(me, save.won, harm)
        if harm and breath.deals:
            harm = victim.after_defences(harm, breath.deals)
        if harm:
            victim.suffer(harm, me, "AN-461")
    return True


def _is_in_cone(me: "FamilyCreature", target: "FamilyCreature", other: "FamilyCreature", feet: int) -> bool:
    """The cone is a quarter circle, with the target in its middle."""
    if other is me or other is me.rider or not other.up or other.height < 0:
        return False
    line = me.line_to(other)
    if line.barrier or line.distance * 5 > feet:
        return False
    x, y = me.place.centre
    aim_x, aim_y = target.place.centre[0] - x, target.place.centre[1] - y
    across, down = other.place.centre[0] - x, other.place.centre[1] - y
    return aim_x * across + aim_y * down >= abs(aim_x * down - aim_y * across)
