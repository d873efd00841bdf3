"""What follows from a change to an ability score or to Hit Dice, in `stats` or as a companion grows."""

from collections.abc import Mapping
from typing import Any

from ...core.errors import KeyPath
from ...core.names import key
from ..d20_family.abilities import Ability
from ..d20_family.profile import modifier
from .profile import D20Attack, D20Profile

_ABILITIES = ("strength", "dexterity", "constitution", "wisdom", "charisma")
_GOVERNED = {
    "dexterity": ("ac", "initiative", "reflex", "hide", "move_silently", "ride"),
    "constitution": ("fortitude",),
    "wisdom": ("will", "listen", "spot", "survival"),
    "charisma": ("handle_animal",),
}
_STRENGTH_SHARES = {"rake": 0.5, "constrict": 1.5, "rend": 1.5, "trample": 1.5}
ROOTS = frozenset((*_ABILITIES, "hit_dice", "natural_armor", "base_attack"))
"""The figures from which others follow."""
AVERAGE_HIT_DIE = 4.5


def restat(kind: D20Profile, stats: Mapping[str, Any], at: KeyPath = ()) -> D20Profile:
    """Apply `stats`. A figure that is given stands as given, and the rest follow from those."""
    if not stats:
        return kind
    changed = kind.with_stats(stats, at)
    given = {figure for name in map(key, stats) for figure in kind.merged_skills.get(name, (name,))}
    follows = consequences(kind, changed)
    if changed.handle_animal_ranks == 0:
        follows["handle_animal"] = modifier(changed.charisma)
    return changed.model_copy(update={name: figure for name, figure in follows.items() if name not in given})


def consequences(old: D20Profile, new: D20Profile) -> dict[str, Any]:
    """Each figure moves by the difference, which keeps whatever feats and gear the printed one counts."""
    gains = {name: modifier(getattr(new, name)) - modifier(getattr(old, name)) for name in _ABILITIES}
    figures = {name: getattr(old, name) + gains[ability] for ability, names in _GOVERNED.items() for name in names}
    figures["ac"] += new.natural_armor - old.natural_armor
    figures["hp"] = max(1, old.hp + _average_hp(new) - _average_hp(old))
    figures["base_attack"] = new.base_attack
    if new.base_attack == old.base_attack:
        figures["base_attack"] += base_attack(new.hit_dice) - base_attack(old.hit_dice)
    skill = figures["base_attack"] - old.base_attack
    figures["attacks"] = tuple(_rescale_attack(attack, old, new, skill) for attack in old.attacks)
    figures["abilities"] = tuple(_rescale_ability(ability, old, new, skill) for ability in old.abilities)
    return figures | new.own_consequences(old)


def base_attack(hit_dice: float) -> int:
    return int(hit_dice * 3 // 4)


def aim(creature: D20Profile, attack: D20Attack) -> int:
    """The ability modifier that an attack roll takes."""
    strength, dexterity = modifier(creature.strength), modifier(creature.dexterity)
    return dexterity if attack.range else max(strength, dexterity) if "weapon finesse" in creature.feats else strength


def strength_share(creature: D20Profile, attack: D20Attack) -> float:
    """How much of its Strength bonus goes into an attack's damage (D20-111)."""
    if attack.range:
        return attack.thrown
    if attack.secondary:
        return 0.5
    strength = modifier(creature.strength)
    sole = creature.bestial and sum(each.count for each in creature.attacks) == 1
    two_handed = strength > 1 and attack.damage.plus == int(strength * 1.5)
    return 1.5 if sole or two_handed else 1


def _average_hp(creature: D20Profile) -> int:
    return int(creature.hit_dice * AVERAGE_HIT_DIE) + max(1, int(creature.hit_dice)) * modifier(creature.constitution)


def _rescale_attack(attack: D20Attack, old: D20Profile, new: D20Profile, skill: int) -> D20Attack:
    share, was, now = strength_share(old, attack), modifier(old.strength), modifier(new.strength)
    before, after = (int(strength * share) if strength > 0 else strength for strength in (was, now))
    harder = after - before if share and attack.damage.number else 0
    changes = {
        "bonus": attack.bonus + skill + aim(new, attack) - aim(old, attack),
        "damage": attack.damage._replace(plus=attack.damage.plus + harder),
        "trip": None if attack.trip is None else attack.trip + now - was,
    }
    return attack.model_copy(update=changes)


def _rescale_ability(ability: Ability, old: D20Profile, new: D20Profile, skill: int) -> Ability:
    """A DC goes with half the Hit Dice and one score, and a bonus or damage with base attack and Strength."""
    was, now = modifier(old.strength), modifier(new.strength)
    changes: dict[str, Any] = {}
    if ability.dc:
        tougher = modifier(new.constitution) - modifier(old.constitution)
        by_score = now - was if ability.name in ("trample", "stampede") else tougher
        changes["dc"] = max(1, ability.dc + int(new.hit_dice // 2 - old.hit_dice // 2) + by_score)
    if ability.bonus is not None and ability.name in ("grab", "rake", "trip"):
        changes["bonus"] = ability.bonus + skill * (ability.name != "trip") + now - was
    if ability.damage and (share := _STRENGTH_SHARES.get(ability.name)):
        changes["damage"] = ability.damage._replace(plus=ability.damage.plus + int(now * share) - int(was * share))
    return ability.model_copy(update=changes)
