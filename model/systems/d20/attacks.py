"""Initiative, and attack rolls with their modifiers."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from ..d20_family.attacks import Aim, Blow, d20, reaches
from ..d20_family.policies import CheckPolicy
from ..d20_family.profile import modifier
from .scores import strength_share

if TYPE_CHECKING:
    from .creature import D20Creature

HIGHER_GROUND: Final = 1
CHARGE: Final = 2
FLANK: Final = 2
RAGE: Final = 2
INTO_MELEE: Final = 4
NO_DEXTERITY: Final = -5
GRAPPLING: Final = 4


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifiers(CheckPolicy["D20Creature"]):
    def initiative(self, me: "D20Creature") -> float:
        """Ties go to the higher modifier, and then to chance."""
        bonus = me.profile.initiative + me.effects.initiative + me.effects.checks
        return me.dice.roll(20) + bonus + (bonus + me.luck()) / 1000

    def aim(self, me: "D20Creature", target: "D20Creature", blow: Blow, manner: str) -> Aim:
        line = me.line_to(target)
        bonus = blow.bonus + me.effects.attack + (CHARGE if manner == "charge" else 0)
        if blow.range:
            bonus -= 2 * int((line.distance - 1) // blow.range) + INTO_MELEE * _in_melee(target, me)
        else:
            bonus += me.effects.melee_attack + (FLANK if not line.barrier and _is_flanking(me, target) else 0)
            relief = me.encounter.board.relief
            bonus += HIGHER_GROUND if relief.raised and relief.level(me.place) > relief.level(target.place) else 0
        if me.held or me.holders:
            bonus += self.grappling_bonus(me, blow)
        tangled = bool(target.held or target.holders) and self.is_tangled(target, me)
        ac = _armour_class(target, me, not blow.range, tangled)
        return Aim("D20-143", bonus, ac, 0, target.effects.helpless, {"manner": manner})

    def grappling_bonus(self, me: "D20Creature", blow: Blow) -> int:
        """What a blow struck in a grapple gains, on top of its conditions. A rake is spared their penalty."""
        return GRAPPLING if me.held and blow.name == "rake" else 0

    def is_tangled(self, target: "D20Creature", attacker: "D20Creature") -> bool:
        """Whether a grapple denies it its Dexterity: it does against all who are outside it."""
        grapples = "grappled" in target.conditions or "grappling" in target.conditions
        return grapples and target not in attacker.holders and attacker not in target.holders

    def judge(self, me: "D20Creature", target: "D20Creature", blow: Blow, aim: Aim, die: int) -> str:
        if not reaches(die, aim.bonus, aim.ac):
            return "miss"
        if me.line_to(target).sight > me.senses.sight_range(target.place) and me.luck() < 0.5:
            aim.rule = "D20-173"
            return "blind miss"
        threatens = die >= blow.attack.threat and target.vitals
        return "critical" if threatens and reaches(d20(me), aim.bonus, aim.ac) else "hit"

    def damage(self, me: "D20Creature", blow: Blow, critical: bool) -> int:
        times: int = blow.attack.critical if critical else 1
        fury = int(RAGE * strength_share(me.profile, blow.attack)) if me.rages and me.raging else 0
        return max(1, blow.damage.roll(me.dice, times) + fury * times)

    def deal(self, me: "D20Creature", target: "D20Creature", blow: Blow, damage: int, critical: bool) -> bool:
        if target.reduction and target.profile.bypass not in blow.attack.kinds_of_damage:
            damage -= target.reduction
        if damage > 0:
            target.suffer(damage, me, "D20-143")
        else:
            target.record("shrug", me, "D20-175")
        return damage > 0


def _armour_class(target: "D20Creature", attacker: "D20Creature", melee: bool, tangled: bool) -> int:
    effects = target.effects
    ac = target.ac + effects.ac + (effects.melee_ac if melee else effects.ranged_ac)
    if effects.helpless:
        return ac - modifier(target.profile.dexterity) + NO_DEXTERITY
    if tangled and "pinned" in target.conditions:
        ac -= GRAPPLING
    if effects.dexterity_to_ac and attacker in target.senses.noticed and not tangled:
        return ac
    return ac - max(0, modifier(target.profile.dexterity))


def _is_flanking(me: "D20Creature", target: "D20Creature") -> bool:
    for cell in me.encounter.board.beyond(me.place, target.place):
        ally = me.encounter.occupants[cell]
        if ally is None or ally.side != me.side or ally is me.body:
            continue
        if ally.armed and ally.effects.acts and not ally.morale.dread and not ally.line_to(target).barrier:
            return "swarm" not in target.abilities
    return False


def _in_melee(target: "D20Creature", shooter: "D20Creature") -> bool:
    rivals = (target.combat.opponent, target.combat.assailant)
    return any(each and each.up and each is not shooter and target.place.gap(each.place) <= 1 for each in rivals)
