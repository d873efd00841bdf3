"""Tripping, grappling, saving throws and ability damage, by the 3.5 rules."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ...space.terrain import Terrain
from ..d20_family import holds
from ..d20_family.abilities import Ability
from ..d20_family.attacks import Blow, d20, reaches
from ..d20_family.blows import apply_trip, rakes, strike_all
from ..d20_family.policies import Contest, ManoeuvrePolicy
from ..d20_family.profile import modifier
from .scores import consequences

if TYPE_CHECKING:
    from .creature import D20Creature

PER_SIZE, STABLE, RAGE = 4, 4, 2
MOST_HIT_DICE_TO_PANIC = 4


def opposed(me: "D20Creature", bonus: int, other: "D20Creature", its_bonus: int) -> Contest:
    """A tie goes to the higher modifier, and failing that is rolled again."""
    mine = its = (0, 0)
    while mine == its:
        mine, its = (me.dice.roll(20) + bonus, bonus), (other.dice.roll(20) + its_bonus, its_bonus)
    return Contest(mine > its, mine[0], its[0])


def grapple_bonus(me: "D20Creature") -> int:
    body, grab = me.profile, me.abilities.get("grab")
    if grab and grab.bonus is not None:
        return grab.bonus + RAGE * me.raging
    return body.base_attack + modifier(body.strength) + PER_SIZE * body.bulk + RAGE * me.raging


@mypyc_attr(allow_interpreted_subclasses=True)
class OpposedChecks(ManoeuvrePolicy["D20Creature"]):
    def follow_hit(self, me: "D20Creature", target: "D20Creature", blow: Blow) -> None:
        if blow.attack.trip is not None and not target.effects.prone:
            self.trip(me, target, blow.attack.trip)

    def trip(self, me: "D20Creature", target: "D20Creature", bonus: int) -> None:
        if can_trip(me, target):
            apply_trip(me, target, _trip_check(me, target, bonus), "D20-165")

    def knocks_down(self, me: "D20Creature", target: "D20Creature", ability: Ability) -> Contest:
        if ability.dc:
            return ManoeuvrePolicy.knocks_down(self, me, target, ability)
        usual = modifier(me.profile.strength) + PER_SIZE * me.profile.bulk
        bonus = usual if ability.bonus is None else ability.bonus
        return _trip_check(me, target, bonus) if can_trip(me, target) else Contest(False)

    def saves(self, me: "D20Creature", save: str, dc: int) -> Contest:
        die = d20(me)
        bonus = modifier(me.profile.strength) if save == "strength" else getattr(me.profile, save)
        bonus += me.effects.saves + RAGE * (me.raging and save in ("fortitude", "strength"))
        return Contest(reaches(die, bonus, dc), die + bonus, dc)

    def can_daunt(self, me: "D20Creature", target: "D20Creature") -> bool:
        return target.profile.hit_dice < me.profile.hit_dice and target.profile.intelligence is not None

    def fear_of(self, target: "D20Creature") -> str:
        return "panicked" if target.profile.hit_dice <= MOST_HIT_DICE_TO_PANIC else "shaken"

    def largest_held(self, me: "D20Creature") -> int:
        return me.profile.bulk - 1

    def wins_hold(self, me: "D20Creature", target: "D20Creature", ability: Ability) -> Contest:
        if target.effects.helpless:
            return Contest(True)
        return opposed(me, grapple_bonus(me), target, grapple_bonus(target))

    def press(self, me: "D20Creature", target: "D20Creature") -> None:
        """A won check does the damage of the attack that holds, and may swallow or pin. Rakes need no check."""
        contest = self.wins_hold(me, target, holds.ability_of(me))
        me.record("press", target, "AN-240", "won" if contest.won else "lost", contest.figures)
        if contest.won:
            holds.deal_hold_damage(me, target)
            holds.constrict(me, target)
            drowns = "drag" in me.abilities and me.encounter.board.has(target.place, Terrain.WATER)
            if holds.can_swallow(me, target):
                holds.swallow(me, target)
            elif target.up and (drowns or "constrict" in me.abilities):
                holds.pin(me, target)
        if target.up:
            strike_all(me, target, rakes(me), "", "AN-241")

    def drags(self, me: "D20Creature", target: "D20Creature") -> bool:
        contest = self.wins_hold(me, target, holds.ability_of(me))
        me.record("press", target, "AN-240", "hauls" if contest.won else "lost", contest.figures)
        return contest.won

    def escapes(self, me: "D20Creature", holder: "D20Creature", ability: Ability) -> Contest:
        if ability.name != "web":
            return opposed(me, grapple_bonus(me), holder, grapple_bonus(holder))
        total = d20(me) + modifier(me.profile.dexterity) + me.effects.checks
        return Contest(total >= ability.dc, total, ability.dc)

    def blows_when_held(self, me: "D20Creature") -> tuple[Blow, ...]:
        return me.melee[:1] if "grappled" in me.conditions else me.melee

    def touch_ac(self, target: "D20Creature") -> int:
        return 10 + modifier(target.profile.dexterity) + target.profile.size_modifier + target.effects.ac

    def can_sicken(self, target: "D20Creature") -> bool:
        return target.vitals

    def weaken(self, me: "D20Creature", score: str, amount: int) -> int:
        old = me.profile
        new = old.model_copy(update={score: max(0, (getattr(old, score) or 0) - amount)})
        me.profile = new.model_copy(update=consequences(old, new) | {"hp": old.hp})
        me.fight.update_figures(me)
        dice = max(1, int(old.hit_dice))
        loss = dice * (modifier(old.constitution) - modifier(new.constitution))
        return max(0, min(loss, me.most_hp - dice))

    def harm_to_swarm(self, swarm: "D20Creature", blow: Blow, damage: int) -> int:
        """Edges and points do half to Tiny creatures, and no weapon harms smaller ones."""
        if swarm.profile.size in ("fine", "diminutive"):
            return 0
        return damage if "bludgeoning" in blow.attack.kinds_of_damage else damage // 2


def can_trip(me: "D20Creature", target: "D20Creature") -> bool:
    body = target.profile
    if target.flies or target.mount or target.rider or "swarm" in target.abilities:
        return False
    return body.legs > 0 and body.bulk <= me.profile.bulk + 1


def _trip_check(me: "D20Creature", target: "D20Creature", bonus: int) -> Contest:
    body = target.profile
    footing = max(modifier(body.strength), modifier(body.dexterity)) + PER_SIZE * body.bulk + STABLE * (body.legs > 2)
    return opposed(me, bonus + me.effects.checks, target, footing + target.effects.checks)
