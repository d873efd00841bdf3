"""The Attack Sequence, and the Mercy Kill (TE-23, TE-58 to TE-66)."""

from typing import TYPE_CHECKING

from .arms import Weapon
from .pools import capped, needed, passes, unblocked
from .states import ACTIVE, OUT_OF_ACTION, STUNNED
from .wounds import afflict, knock

if TYPE_CHECKING:
    from .creature import TetherCreature


def melee(me: "TetherCreature", target: "TetherCreature", weapon: Weapon) -> None:
    me.engage(target)
    if target.state and all(foe is target for foe in me.foes_at(me.place)):
        _mercy_kill(me, target, weapon)
    else:
        land(me, target, _swing(me, target, weapon))


def land(me: "TetherCreature", target: "TetherCreature", hits: int) -> None:
    target.suffer(hits, me, "TE-47" if target.spec.beast else "TE-67")
    if me.poisonous:
        afflict(target, hits)


def sequence(
    me: "TetherCreature", target: "TetherCreature", weapon: Weapon, extra: bool, critical: bool, cover: bool = False
) -> int:
    """Roll one attack, and return its unblocked hits. An extra die is of whichever kind the target has fewer of."""
    me.conditions.remove("hidden")
    guard_might = target.might + target.armor[0] + target.effects.ac
    guard_skill = 0 if target.state == STUNNED else max(0, target.skill + target.armor[1] + cover)
    might = weapon.might + me.might * weapon.own_might + (extra and guard_might <= guard_skill)
    skill = weapon.skill + me.skill * weapon.own_skill + (extra and guard_might > guard_skill)
    might, skill = capped(might, skill)
    attribute = (me.rc if weapon.farthest else me.cc) + target.swarms
    might_hits, might_sixes = passes(me.dice, might, attribute)
    skill_hits, skill_sixes = passes(me.dice, skill, attribute)
    if me.rolls:
        might_hits, might_sixes, skill_hits, skill_sixes = me.rolls.two_pools(
            (might_hits, might_sixes, skill_hits, skill_sixes), might, skill, needed(attribute)
        )
    hits = might_hits + skill_hits
    figures = {"weapon": weapon.name, "might": might, "skill": skill, "needs": needed(attribute), "hits": hits}
    through = 0
    if hits:
        if critical:
            through = might_sixes + skill_sixes
            might_hits, skill_hits = might_hits - might_sixes, skill_hits - skill_sixes
        by_attribute = me.fight.defence_by_attribute
        might_saves = passes(target.dice, guard_might, target.might if by_attribute else target.defense)[0]
        skill_saves = passes(target.dice, guard_skill, target.skill if by_attribute else target.defense)[0]
        figures |= {"criticals": through, "saves": might_saves + skill_saves, "guard": guard_might + guard_skill}
        through += unblocked(might_hits, skill_hits, might_saves, skill_saves)
        if me.rolls:
            through = me.rolls.damage(through)
    if target.stand_in_defense:
        me.lean_on("TE-10")
    if me.stand_in or target.stand_in:
        me.lean_on("TE-73")
    me.record("attack", target, "TE-61", "hit" if through else "blocked" if hits else "miss", figures)
    return through


def allies_engaging(me: "TetherCreature", target: "TetherCreature") -> list["TetherCreature"]:
    lines = me.encounter.layout.lines[target.place]
    friends = me.nearby.friends
    return [each for each in friends if each.up and lines[each.place].touch <= 1 and each not in (me, target)]


def _swing(me: "TetherCreature", target: "TetherCreature", weapon: Weapon) -> int:
    helped = any(friend.state == ACTIVE for friend in allies_engaging(me, target))
    return sequence(me, target, weapon, helped, target.melee is not None and weapon.beats == target.melee.family)


def _mercy_kill(me: "TetherCreature", target: "TetherCreature", weapon: Weapon) -> None:
    me.conditions.remove("hidden")
    if target.state == STUNNED:
        me.record("attack", target, "TE-58", "mercy kill")
        hits = 1
    else:
        hits = _swing(me, target, weapon)
    if hits:
        target.record_harm(hits, me, "TE-58", "fallen")
        me.record("mercy_kill", target, "TE-58")
        if "webbed" in me.abilities:
            me.record("capture", target, "TE-23")
        knock(target, OUT_OF_ACTION, "TE-58")
