"""A Strike: its penalties, its degree of success and its damage (PF2-05, PF2-06, PF2-10, PF2-17)."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from ...space.light import BRIGHT
from ...space.places import Place
from ..d20_family.attacks import Aim, Blow, d20, strike
from ..d20_family.policies import CheckPolicy
from . import support
from .activities import is_cowed, rage_damage
from .degrees import CRITICAL_SUCCESS, SUCCESS, degree_of

if TYPE_CHECKING:
    from .creature import Pf2Creature

CONCEALED_DC: Final = 5
HIDDEN_DC: Final = 11


@mypyc_attr(allow_interpreted_subclasses=True)
class Degrees(CheckPolicy["Pf2Creature"]):
    def initiative(self, me: "Pf2Creature") -> float:
        """The party's foes win a tie."""
        skill: int = me.profile.stealth if me.hiding else me.profile.perception
        return d20(me) + skill + me.effects.checks + 0.5 * (me.side != "party") + 0.4 * me.lot

    def aim(self, me: "Pf2Creature", target: "Pf2Creature", blow: Blow, manner: str) -> Aim:
        bonus = blow.bonus + me.effects.attack + 2 * (manner == "death roll")
        if manner == "charge":
            bonus += me.abilities["charge"].bonus or 2
        if manner != "opportunity":
            bonus -= me.count_attack(blow.attack.agile)
        ac = target.ac + target.effects.ac
        if blow.range:
            bonus -= 2 * int((me.line_to(target).distance - 0.01) // blow.range)
            ac += _has_lesser_cover(me, target)
        # Several causes of being off-guard give one penalty, which a condition has already put in `effects`.
        off_guard = not target.effects.dexterity_to_ac
        if not off_guard and (
            _is_hidden(me, target) or is_cowed(target, me) or (not blow.range and _flanks(me, target))
        ):
            off_guard, ac = True, ac - 2
            me.record("apply", None, "PF2-10")
        me.turn.off_guard = off_guard
        return Aim("PF2-05", bonus, ac, 0, False, {})

    def judge(self, me: "Pf2Creature", target: "Pf2Creature", blow: Blow, aim: Aim, die: int) -> str:
        if (dc := _flat_dc(me, target)) and d20(me) < dc:
            aim.rule = "PF2-17"
            return "unseen"
        degree = degree_of(die, aim.bonus, aim.ac)
        return "critical" if degree == CRITICAL_SUCCESS else "hit" if degree == SUCCESS else "miss"

    def damage(self, me: "Pf2Creature", blow: Blow, critical: bool) -> int:
        profile, target = me.profile, me.combat.opponent
        damage = blow.damage.roll(me.dice) + support.from_the_saddle(me, blow) + rage_damage(me, blow)
        if me.held and me.held is target and "mauler" in me.traits:
            damage += 2
        if profile.sneak_attack and me.turn.off_guard:
            damage += profile.sneak_attack.roll(me.dice)
        if profile.pack_attack and target and len(_allies_at(me, target)) >= 2:
            me.record("apply", None, "PF2-82")
            damage += profile.pack_attack.roll(me.dice)
        damage = max(1, damage)
        if critical:
            damage = 2 * damage + (blow.attack.deadly.roll(me.dice) if blow.attack.deadly else 0)
        return damage

    def deal(self, me: "Pf2Creature", target: "Pf2Creature", blow: Blow, damage: int, critical: bool) -> bool:
        kind, profile = blow.attack.deals, target.profile
        damage += getattr(profile.weakness, kind) - getattr(profile.resistance, kind)
        if damage <= 0:
            me.record("no_harm", target, "PF2-05")
            return False
        target.suffer(damage, me, "PF2-05", "nonlethal" if blow.attack.nonlethal else "critical" if critical else "")
        if me.beasts and target.up:
            support.follow_hit(me, target, critical)
        if "wing thrash" in target.traits and target.up and target.reaction and target.line_to(me).touch <= 1:
            _thrash(target, me)
        return True


def _thrash(me: "Pf2Creature", foe: "Pf2Creature") -> None:
    """As a reaction, Strike the one who hurt it and one other beside it, with its last attack."""
    if not (me.melee and me.effects.reacts):
        return
    me.reaction = False
    me.record("use", foe, "PF2-92", "wing thrash")
    others = [other for other in me.nearby.enemies if other is not foe and other.up and me.line_to(other).touch <= 1]
    for target in [foe, *others[:1]]:
        if me.up:
            strike(me, target, me.melee[-1], "opportunity")


def _sees(me: "Pf2Creature", other: "Pf2Creature") -> bool:
    return me.line_to(other).sight <= max(me.senses.sight_range(other.place), me.senses.blindsense)


def _is_hidden(me: "Pf2Creature", target: "Pf2Creature") -> bool:
    return (me.hiding and not target.senses.locates(me)) or not _sees(target, me)


def _flat_dc(me: "Pf2Creature", target: "Pf2Creature") -> int:
    """Of the flat check to find the target at all, or 0 if none is needed."""
    if not _sees(me, target):
        return HIDDEN_DC
    if me.line_to(target).sight <= me.senses.blindsense:
        return 0
    light = me.encounter.layout.light[False]
    dim = all(light[cell] < BRIGHT for cell in target.place.cells)
    keen = "low-light vision" in me.profile.senses or "darkvision" in me.profile.senses
    return CONCEALED_DC if (dim and not keen) or "dazzled" in me.conditions else 0


def _allies_at(me: "Pf2Creature", target: "Pf2Creature") -> list["Pf2Creature"]:
    """Its friends who could Strike the target from where they stand."""
    return [
        ally
        for ally in me.nearby.kin
        if ally is not me
        and ally is not target
        and ally.up
        and ally.armed
        and ally.line_to(target).touch <= ally.reach
        and ally.effects.acts
        and ally.effects.attacks
    ]


def _flanks(me: "Pf2Creature", target: "Pf2Creature") -> bool:
    return any(_runs_through(me.place, ally.place, target.place) for ally in _allies_at(me, target))


def _has_lesser_cover(me: "Pf2Creature", target: "Pf2Creature") -> bool:
    """Whether a creature is in the way. A rider's own mount counts."""
    others = [other for other in me.encounter.creatures if other.up and other is not me and other is not target]
    return target.mount is not None or any(_runs_through(me.place, target.place, other.place) for other in others)


def _runs_through(start: Place, end: Place, space: Place) -> bool:
    """Whether the line between two centres crosses opposite sides or corners of a space. Units are half cells."""
    ax, ay = 2 * (start.x - space.x) + start.size, 2 * (start.y - space.y) + start.size
    bx, by = 2 * (end.x - space.x) + end.size, 2 * (end.y - space.y) + end.size
    return _spans(ax, ay, bx, by, 2 * space.size) or _spans(ay, ax, by, bx, 2 * space.size)


def _spans(ax: int, ay: int, bx: int, by: int, side: int) -> bool:
    if not min(ax, bx) < 0 < side < max(ax, bx):
        return False
    return all(0 <= ay + (by - ay) * (x - ax) / (bx - ax) <= side for x in (0, side))
