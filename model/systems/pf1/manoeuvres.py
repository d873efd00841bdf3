"""Combat manoeuvres: one roll, CMB against CMD (PF1-38 to PF1-44)."""

from typing import Any, ClassVar, Final

from ..d20.creature import D20Creature
from ..d20.manoeuvres import RAGE, OpposedChecks, can_trip
from ..d20_family import holds
from ..d20_family.abilities import Ability
from ..d20_family.attacks import Blow, d20, reaches
from ..d20_family.blows import apply_trip, rakes, strike_all
from ..d20_family.policies import Contest
from ..d20_family.profile import modifier

GRAB: Final = 4
KEEPING_HOLD: Final = 5
GRAPPLED: Final = 2
"""The penalty for being in a grapple, which grappling and escaping are spared."""


def manoeuvre(me: D20Creature, target: D20Creature, extra: int = 0, stability: int = 0) -> Contest:
    if target.effects.helpless:
        return Contest(True)
    mine: Any = me.profile
    its: Any = target.profile
    bonus = mine.manoeuvre_bonus + me.effects.attack + me.effects.melee_attack + extra
    defence = its.manoeuvre_defence + target.effects.ac + target.effects.melee_ac + RAGE * target.raging + stability
    if not target.effects.dexterity_to_ac or me not in target.senses.noticed:
        defence -= max(0, modifier(its.dexterity))
    die = d20(me)
    return Contest(reaches(die, bonus, defence), die + bonus, defence)


def try_trip(me: D20Creature, target: D20Creature, extra: int = 0) -> Contest:
    return manoeuvre(me, target, extra, 2 * max(0, target.profile.legs - 2))


def try_grapple(me: D20Creature, target: D20Creature, extra: int = 0) -> Contest:
    return manoeuvre(me, target, extra + GRAB * ("grab" in me.abilities) + _spared(me))


def _spared(me: D20Creature) -> int:
    return GRAPPLED * ("grappled" in me.conditions or "grappling" in me.conditions)


class CombatManoeuvres(OpposedChecks):
    trip_rule: ClassVar[str] = "PF1-40"

    def trip(self, me: D20Creature, target: D20Creature, bonus: int) -> None:
        """An attack's own `trip` figure is a 3.5 one, so CMB takes its place."""
        if can_trip(me, target):
            apply_trip(me, target, try_trip(me, target), "PF1-40")

    def knocks_down(self, me: D20Creature, target: D20Creature, ability: Ability) -> Contest:
        if ability.dc:
            return OpposedChecks.knocks_down(self, me, target, ability)
        return try_trip(me, target) if can_trip(me, target) else Contest(False)

    def largest_held(self, me: D20Creature) -> int:
        return me.profile.bulk

    def wins_hold(self, me: D20Creature, target: D20Creature, ability: Ability) -> Contest:
        return try_grapple(me, target)

    def press(self, me: D20Creature, target: D20Creature) -> None:
        """It chooses damage (PF1-43). Rakes need no check, and a failed one ends the hold."""
        contest = try_grapple(me, target, KEEPING_HOLD)
        me.record("press", target, "PF1-42", "won" if contest.won else "lost", contest.figures)
        if contest.won:
            holds.deal_hold_damage(me, target)
            holds.constrict(me, target)
            body: Any = me.profile
            if body.death_roll and target.up and not target.effects.prone and target.profile.bulk <= body.bulk:
                target.conditions.add("prone")
                me.record("trip", target, "PF1-53", "down")
            if holds.can_swallow(me, target):
                holds.swallow(me, target)
        if target.up:
            strike_all(me, target, rakes(me), "", "PF1-44")
        if not contest.won:
            holds.let_go(me, "PF1-42", "lost")

    def drags(self, me: D20Creature, target: D20Creature) -> bool:
        contest = try_grapple(me, target, KEEPING_HOLD)
        me.record("press", target, "PF1-42", "hauls" if contest.won else "lost", contest.figures)
        if not contest.won:
            holds.let_go(me, "PF1-42", "lost")
        return contest.won

    def escapes(self, me: D20Creature, holder: D20Creature, ability: Ability) -> Contest:
        if ability.name == "web":
            return OpposedChecks.escapes(self, me, holder, ability)
        return manoeuvre(me, holder, _spared(me))

    def blows_when_held(self, me: D20Creature) -> tuple[Blow, ...]:
        return me.melee
