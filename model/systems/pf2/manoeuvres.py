"""Grab, Knockdown, Constrict and Escape, each of which costs an action (PF2-77 to PF2-81)."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ...scene.intents import Intent
from ...space.routes import HERE
from ..d20_family import blows, holds, venom, wrestling
from ..d20_family.abilities import Ability
from ..d20_family.attacks import strike
from ..d20_family.policies import Contest, ManoeuvrePolicy
from . import afflictions
from .degrees import CRITICAL_FAILURE, SUCCESS, GradedRoll, after_basic_save, attempt, save_bonus

if TYPE_CHECKING:
    from .creature import Pf2Creature


@mypyc_attr(allow_interpreted_subclasses=True)
class Athletics(ManoeuvrePolicy["Pf2Creature"]):
    def saves(self, me: "Pf2Creature", save: str, dc: int) -> Contest:
        contest = attempt(me, save_bonus(me, "fortitude" if save == "strength" else save), dc).contest
        evades = contest.won and save == "reflex" and "evasive maneuvers" in me.traits
        return Contest(True, contest.total, contest.against, True) if evades else contest

    def after_save(self, save: Contest, damage: int) -> int:
        return after_basic_save(save, damage)

    def daunt(self, me: "Pf2Creature", target: "Pf2Creature", save: Contest, presence: Ability) -> None:
        value = (0 if save.critical else 1) if save.won else (4 if save.critical else 2)
        if value:
            target.become("frightened", me, 0, value)

    def wins_hold(self, me: "Pf2Creature", target: "Pf2Creature", ability: Ability) -> Contest:
        return _grapple(me, target, 0)

    def wrestles(self, me: "Pf2Creature", target: "Pf2Creature", word: str) -> Contest:
        """Unlike a Grab or a Knockdown, it counts as an attack (PF2-06)."""
        penalty = me.count_attack(False)
        return _grapple(me, target, penalty) if word == "grapple" else _athletics(me, target, "reflex", penalty).contest

    def follow_hold(self, me: "Pf2Creature", target: "Pf2Creature") -> bool:
        _constrict(me, target)
        return True

    def press(self, me: "Pf2Creature", target: "Pf2Creature") -> None:
        """The action that is paid for extends the Grab, and the rest go on the one that it holds."""
        if "grab" not in me.abilities and not (contest := self.wrestles(me, target, "grapple")).won:
            me.record("press", target, "PF2-97", "lost", contest.figures)
            holds.let_go(me, "PF2-97", "lost")
            return
        me.turn.gripped = True
        me.record("use", target, "PF2-79", "grab")
        _constrict(me, target)
        _overpower(me, target)
        if me.ready and target.up and me.melee:
            me.budget.attack(me, target, HERE)

    def escapes(self, me: "Pf2Creature", holder: "Pf2Creature", ability: Ability) -> Contest:
        profile = me.profile
        unarmed = me.melee[0].bonus if me.melee else 0
        bonus = max(unarmed, profile.athletics, profile.acrobatics) + me.effects.checks - me.count_attack(False)
        outcome = attempt(me, bonus, ability.dc or 10 + holder.profile.athletics + holder.effects.checks)
        me.turn.stuck = outcome.degree == CRITICAL_FAILURE
        if outcome.degree >= SUCCESS:
            me.conditions.remove("restrained")
        return outcome.contest

    def knocks_down(self, me: "Pf2Creature", target: "Pf2Creature", ability: Ability) -> Contest:
        return Contest(True) if "takedown" in me.traits else _athletics(me, target, "reflex").contest


def _athletics(me: "Pf2Creature", target: "Pf2Creature", save: str, penalty: int = 0) -> GradedRoll:
    return attempt(me, me.profile.athletics + me.effects.checks - penalty, 10 + save_bonus(target, save))


def _grapple(me: "Pf2Creature", target: "Pf2Creature", penalty: int) -> Contest:
    me.turn.gripped = True
    contest = _athletics(me, target, "fortitude", penalty).contest
    if contest.critical and contest.won:
        target.conditions.add("restrained", me, me.encounter.round + 1)
    elif contest.critical:
        me.conditions.add("prone")
    return contest


def wrestle(me: "Pf2Creature", target: "Pf2Creature", word: str) -> bool:
    """Grapple or Trip with an action that is paid for, and follow it up (PF2-97)."""
    contest = wrestling.wrestle(me, target, word, "PF2-97")
    if word == "trip":
        _follow_trip(me, target, contest)
    elif contest.won:
        _constrict(me, target)
        _overpower(me, target)
    return contest.won


def _follow_trip(me: "Pf2Creature", target: "Pf2Creature", contest: Contest | None) -> None:
    if contest and contest.critical and contest.won:
        target.suffer(me.dice.roll(6), me, "PF2-80")
    elif contest and contest.critical:
        me.become("prone")
    target.check_wings()


def follow_hit(me: "Pf2Creature", target: "Pf2Creature", ability: Ability) -> None:
    """Bring in one ability that comes with a hit. It spends an action on a Grab or a Knockdown that could work."""
    if ability.name == "venom":
        afflictions.expose(me, target, ability)
    elif ability.name == "disease":
        venom.expose(me, target, ability)
    elif (
        me.warding
        or not holds.has_a_free_limb(me)
        or me.spare <= 0
        or "swarm" in target.abilities
        or not blows.fits(target, ability, me.manoeuvres.largest_held(me))
    ):
        return
    elif ability.name == "grab" and holds.can_hold(me, target) and me.pay(1):
        holds.grab(me, target, ability)
    elif ability.name == "trip" and not (target.effects.prone or target.mount) and me.pay(1):
        _follow_trip(me, target, blows.knock_down(me, target, ability))


def struggle(me: "Pf2Creature", intent: Intent) -> bool:
    """It may try again, except after a critical failure."""
    holds.struggle(me, intent)
    return me.turn.actions > 0 and not me.turn.stuck


def _constrict(me: "Pf2Creature", target: "Pf2Creature") -> None:
    coils = me.abilities.get("constrict")
    if coils and coils.damage and me.held is target and blows.fits(target, coils, me.profile.bulk + 4) and me.pay(1):
        me.record("use", target, "PF2-81", "constrict")
        _basic_damage(me, target, "fortitude", coils, "PF2-81")


def _overpower(me: "Pf2Creature", target: "Pf2Creature") -> None:
    """Use a Death Roll, a Wrestle or a Maul on the one that it holds."""
    name = next((name for name in ("death roll", "wrestle", "maul") if name in me.traits), "")
    if not (name and me.melee and me.held is target and (name == "maul" or not target.effects.prone) and me.pay(1)):
        return
    me.record("use", target, "PF2-92", name)
    hit = strike(me, target, me.melee[0 if name == "death roll" else -1], name)
    if name == "maul":
        if me.up and target.up:  # the penalty rises only after both claws
            me.attacks -= 1
            strike(me, target, me.melee[-1])
            me.attacks += 1
    elif hit:
        target.conditions.switch("prone", True)
    elif name == "death roll":
        holds.let_go(me, "PF2-92", "lost")


def swarm_over(me: "Pf2Creature", target: "Pf2Creature", swarm: Ability) -> None:
    for victim in [target, *[foe for foe in me.nearby.enemies if foe is not target and me.line_to(foe).touch <= 1]]:
        if victim.up:
            me.engage(victim)
            me.record("use", victim, "AN-254", "swarm")
            if _basic_damage(me, victim, "reflex", swarm, "AN-254") and victim.up and "disease" in me.abilities:
                venom.expose(me, victim, me.abilities["disease"])


def _basic_damage(me: "Pf2Creature", target: "Pf2Creature", save: str, ability: Ability, rule: str) -> bool:
    """Say whether the target failed its save."""
    contest = me.manoeuvres.saves(target, save, ability.dc) if ability.dc else Contest(False)
    damage = after_basic_save(contest, ability.damage.roll(me.dice) if ability.damage else 0)
    if damage > 0:
        target.suffer(damage, me, rule)
    else:
        me.record("no_harm", target, rule)
    return not contest.won
