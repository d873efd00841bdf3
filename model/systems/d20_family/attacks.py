"""One attack, from the roll to whatever follows a hit. The policies of its game give the figures."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...core.dice import Dice

if TYPE_CHECKING:
    from .creature import FamilyCreature


@dataclass(frozen=True, slots=True)
class Blow:
    """One swing of an attack, as plain slots, which are quicker to read than a form."""

    name: str
    bonus: int
    damage: Dice
    range: float
    """In cells, as is `farthest`. It is 0 in melee."""
    farthest: float
    attack: Any
    """The game's own `Attack`, for the figures that only a hit needs."""
    dc: int = 0
    """Of a Strength save that takes the place of the attack roll."""


class Aim:
    """How an attack stands before the die is rolled, and before it has woken or warned its target."""

    # Not a dataclass, whose constructor is not compiled.
    def __init__(self, rule: str, bonus: int, ac: int, edge: int, helpless: bool, figures: dict[str, Any]) -> None:
        self.rule, self.bonus, self.ac, self.helpless = rule, bonus, ac, helpless
        self.edge = edge
        """1 with advantage, -1 with disadvantage."""
        self.figures = figures
        """What the game adds to the event."""


def blows_of(attacks: tuple[Any, ...], ranged: bool) -> tuple[Blow, ...]:
    blows = []
    for each in attacks:
        if bool(each.range) == ranged:
            dc = getattr(each, "dc", 0)
            blows += [
                Blow(each.name, each.bonus, each.damage, each.range / 5, each.farthest / 5, each, dc)
            ] * each.count
    return tuple(blows)


def d20(me: "FamilyCreature", edge: int = 0) -> int:
    """The better of two dice with an edge above 0, and the worse with one below."""
    die = me.dice.roll(20)
    if not edge:
        return die
    other = me.dice.roll(20)
    return max(die, other) if edge > 0 else min(die, other)


def reaches(die: int, bonus: int, needed: int) -> bool:
    """A 20 always does, and a 1 never."""
    return die == 20 or (die > 1 and die + bonus >= needed)


def strike(me: "FamilyCreature", target: "FamilyCreature", blow: Blow, manner: str = "", rule: str = "") -> bool:
    """Say whether the blow hit and got through."""
    check = me.check
    result = _force_save(me, target, blow) if blow.dc else roll_to_hit(me, target, blow, manner, rule)
    critical = result == "critical"
    if not critical and result != "hit":
        return False
    damage = check.damage(me, blow, critical)
    if me.abilities or target.abilities:
        damage = me.adjust_damage(target, blow, damage, manner, critical)
    if not check.deal(me, target, blow, me.rolls.damage(damage) if me.rolls else damage, critical):
        return False
    if target.up:
        me.manoeuvres.follow_hit(me, target, blow)
        if me.abilities and not blow.range:
            me.follow_hit(target, blow, manner)
    return True


def roll_to_hit(me: "FamilyCreature", target: "FamilyCreature", blow: Blow, manner: str, rule: str) -> str:
    aim = me.check.aim(me, target, blow, manner)
    aim.rule = rule or aim.rule
    me.engage(target)
    die = d20(me, aim.edge)
    die = me.own_roll(die)
    result = me.check.judge(me, target, blow, aim, die)
    figures = {"weapon": blow.name, "roll": die, "bonus": aim.bonus, "ac": aim.ac, **aim.figures}
    me.record("attack", target, aim.rule, result, figures)
    return result


def _force_save(me: "FamilyCreature", target: "FamilyCreature", blow: Blow) -> str:
    me.engage(target)
    save = me.manoeuvres.saves(target, "strength", blow.dc)
    figures = {"weapon": blow.name, "total": save.total, "against": save.against}
    me.record("attack", target, "AN-421", "resisted" if save.won else "unresisted", figures)
    return "miss" if save.won else "hit"
