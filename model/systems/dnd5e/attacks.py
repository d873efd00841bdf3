"""Attack rolls and saving throws, and what follows from a hit (5E-78, 5E-79, 5E-66, 5E-70)."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ...core.dice import Dice
from ..d20_family.attacks import Aim, Blow, d20, reaches
from ..d20_family.policies import CheckPolicy
from ..d20_family.profile import modifier
from .damage import after_defences

if TYPE_CHECKING:
    from .creature import Dnd5eCreature

EDGES = {1: " with advantage", 0: "", -1: " with disadvantage"}


def check_edge(me: "Dnd5eCreature", keen: bool, hindered: bool) -> int:
    """1 for an ability check with advantage and -1 with disadvantage, once its conditions are counted too."""
    effects = me.effects
    return (keen or "check" in effects.advantage) - (hindered or "check" in effects.disadvantage or me.daunted)


def check(me: "Dnd5eCreature", keen: bool = False, hindered: bool = False) -> int:
    """The die of an ability check."""
    return d20(me, check_edge(me, keen, hindered))


def roll_save(me: "Dnd5eCreature", ability: str, dc: int, edge: int) -> tuple[bool, int, int]:
    """Whether it passed, the die and the bonus. One that cannot act fails Strength and Dexterity saves (5E-61)."""
    if ability == "dexterity":
        hampered = "restrained" in me.conditions or "webbed" in me.conditions or _cramped(me)
        edge = (edge > 0 or me.dodging) - (edge < 0 or hampered)
    die, bonus = d20(me, edge), me.profile.save(ability)
    passed = bool(die + bonus >= dc) and (me.effects.acts or ability not in ("strength", "dexterity"))
    return passed, die, bonus


def saves(me: "Dnd5eCreature", ability: str, dc: int, against: str, rule: str, edge: int = 0) -> bool:
    passed, die, bonus = roll_save(me, ability, dc, edge)
    me.record(
        "save", None, rule, f"{against} {'passed' if passed else 'failed'}", {"roll": die, "bonus": bonus, "dc": dc}
    )
    return passed


@mypyc_attr(allow_interpreted_subclasses=True)
class Advantage(CheckPolicy["Dnd5eCreature"]):
    def initiative(self, me: "Dnd5eCreature") -> float:
        given: int | None = me.profile.initiative
        bonus = modifier(me.profile.dexterity) if given is None else given
        return check(me, hindered=me.unready) + bonus + me.luck() / 2

    def aim(self, me: "Dnd5eCreature", target: "Dnd5eCreature", blow: Blow, manner: str) -> Aim:
        edge = _edge(me, target, blow)
        return Aim("5E-78", blow.bonus, target.ac, edge, target.effects.helpless, {"edge": EDGES[edge]})

    def judge(self, me: "Dnd5eCreature", target: "Dnd5eCreature", blow: Blow, aim: Aim, die: int) -> str:
        if not reaches(die, aim.bonus, aim.ac):
            return "miss"
        return "critical" if die == 20 or (aim.helpless and me.line_to(target).gap <= 1) else "hit"

    def damage(self, me: "Dnd5eCreature", blow: Blow, critical: bool) -> int:
        return _harm(me, blow.damage, critical)

    def deal(self, me: "Dnd5eCreature", target: "Dnd5eCreature", blow: Blow, damage: int, critical: bool) -> bool:
        attack = blow.attack
        if target.defended:
            damage = after_defences(target, damage, attack.damage_type, not attack.magical)
        target.suffer(damage, me, "5E-78", "critical" if critical else "")
        if attack.poison and target.up and "poison" not in target.immunities:
            harm = _harm(me, attack.poison, critical and not attack.poison_dc)
            if attack.poison_dc and saves(target, "constitution", attack.poison_dc, "poison", "5E-70"):
                harm = harm // 2 if attack.save_halves else 0
            if harm:
                me.record("poison", target, "5E-70", "damage")
            target.suffer(harm, me, "5E-70", "poison")
        return True


def _edge(me: "Dnd5eCreature", target: "Dnd5eCreature", blow: Blow) -> int:
    """Any advantage and any disadvantage cancel out."""
    line, senses = me.line_to(target), me.senses
    suffered = "attack from near" if line.gap <= 1 else "attack from afar"
    unseen = me.hiding or (line.sight > target.senses.sight_range(me.place) and line.sight > target.senses.blindsense)
    better = (
        _takes_help(me, target)
        or unseen
        or "attack" in me.effects.advantage
        or _cramped(target)
        or suffered in target.effects.advantage
        or ("blood frenzy" in me.abilities and target.hp < target.most_hp)
        or ("pack tactics" in me.traits and _packed(me, target))
        or ("bloodied fury" in me.traits and me.hp * 2 <= me.most_hp)
    )
    worse = (
        (line.sight > senses.sight_range(target.place) and line.sight > senses.blindsense)
        or "attack" in me.effects.disadvantage
        or suffered in target.effects.disadvantage
        or me.daunted
        or (target.dodging and not unseen)
        or _cramped(me)
        or (me.revised and "grappled" in me.conditions and target not in me.holders)
        or (blow.range > 0 and (line.distance > blow.range or _crowded(me)))
    )
    return better - worse


def _takes_help(me: "Dnd5eCreature", target: "Dnd5eCreature") -> bool:
    """Use up the opening that an ally's Help has made (5E-48)."""
    opening = target.conditions.held.get("distracted")
    if opening is None or opening.source in (None, me) or opening.source.side != me.side:
        return False
    target.conditions.remove("distracted")
    me.record("apply", None, "5E-48")
    return True


def _cramped(me: "Dnd5eCreature") -> bool:
    """In 2024 a narrow place only costs movement (5E-51)."""
    return not me.revised and "squeezing" in me.conditions


def _packed(me: "Dnd5eCreature", target: "Dnd5eCreature") -> bool:
    friends = me.nearby.friends
    return any(each is not me and each.harries(target) for each in friends)


def _crowded(me: "Dnd5eCreature") -> bool:
    return any(me.line_to(foe).touch <= 1 for foe in me.senses.foes)


def _harm(me: "Dnd5eCreature", dice: Dice, critical: bool) -> int:
    """A critical hit doubles the dice, and not what is added to them."""
    return dice.roll(me.dice, 2) - dice.plus if critical else dice.roll(me.dice)
