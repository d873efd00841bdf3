"""Hit points and dying (D20-144), and what a master's death does to a companion (D20-131)."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ...engine.movement.arrivals import vanish
from ..d20_family.policies import DyingPolicy
from .items import with_stats_and_items
from .rage import rage_hp

if TYPE_CHECKING:
    from .creature import D20Creature

STABILISES = 0.1


@mypyc_attr(allow_interpreted_subclasses=True)
class NegativeHp(DyingPolicy["D20Creature"]):
    def dead_at(self, me: "D20Creature") -> int:
        return -10

    def wound(self, me: "D20Creature", damage: int, source: "D20Creature | None", rule: str, cause: str) -> None:
        me.hp -= damage
        me.stung = me.stung or damage > 0
        me.record_harm(damage, source, rule, cause)
        if me.hp <= 0:
            self.settle(me)

    def settle(self, me: "D20Creature") -> None:
        review_disabled(me)
        if me.hp > 0 or "dead" in me.conditions:
            return
        if me.spec.lasts:
            vanish(me, "D20-264", "")
        elif me.hp <= self.dead_at(me) or not me.living:
            me.fall("D20-144", "killed")
            me.die("D20-144")
        elif me.hp < 0 and not me.ferocious:
            me.dying = True
            me.fall("D20-144", "dying")
        elif me.up and not me.ferocious:
            me.record("disabled", None, "D20-144")

    def dying_turn(self, me: "D20Creature") -> None:
        if me.luck() < STABILISES:
            me.dying = False
            me.record("stabilise", None, "D20-144", "", {"hp": me.hp})
        else:
            me.hp -= 1
            if me.hp <= self.dead_at(me):
                me.die("D20-144", "bled")

    def healed(self, me: "D20Creature") -> None:
        review_disabled(me)


def review_disabled(me: "D20Creature") -> None:
    me.conditions.switch("disabled", "down" not in me.conditions and me.hp == 0 and not me.ferocious)


def end_bonds(me: "D20Creature") -> None:
    for beast in me.beasts:
        if beast.tie["kind"] == "bond" and not me.encounter.options["bond_outlasts_death"]:
            _revert(beast, me)


def _revert(beast: "D20Creature", master: "D20Creature") -> None:
    """The bond ends, though the animal is as fond of its master as any trained one."""
    control = beast.encounter.control
    control.release(beast)
    control.tie(master, beast, "handler", in_contact=False)
    form, lost = beast.spec.form, beast.most_hp - beast.hp
    beast.profile = with_stats_and_items(beast.spec.species, form)
    beast.fight.update_figures(beast)
    beast.most_hp = beast.profile.hp + rage_hp(beast) * beast.raging
    if beast.hp > 0:
        beast.hp = max(1, beast.most_hp - lost)
    if beast.up:
        beast.record("revert", master, "D20-133", "", {"hp": beast.hp})
