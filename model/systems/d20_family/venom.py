"""Venom, disease and paralysis: a save against each dose, and what a failed one does."""

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from .abilities import Ability, Drain
from .saves import call_for_save

if TYPE_CHECKING:
    from .creature import FamilyCreature

AFFLICTIONS: Final = {"venom": "poison", "disease": "infect", "paralysis": "paralyze"}
"""Each of these abilities, and the event of its taking effect."""
_CONDITIONS: Final = {"disease": "diseased", "paralysis": "paralyzed"}
_RULE: Final = "AN-250"


class Dose(NamedTuple):
    """The next dose of something that is still in a creature's blood."""

    source: Any
    name: str
    due: int
    """The round at the end of whose turn it comes."""
    taken: int = 0
    """The doses before it."""
    saves: int = 0
    """Those saved against, in a row."""


def expose(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> None:
    if not me.manoeuvres.can_sicken(target) or "swarm" in target.abilities:
        return
    if (ability.condition or _CONDITIONS.get(ability.name)) in target.immunities and not ability.damage:
        return
    if ability.name == "disease" and "diseased" in target.conditions:
        return
    resisted = _resists(me, target, ability)
    if resisted and (ability.cure or ability.onset):
        return
    if ability.onset:
        _schedule(target, Dose(me, ability.name, me.encounter.round + ability.onset))
        return
    if not resisted:
        _take_effect(me, target, ability)
    if ability.doses > 1:
        _schedule(target, Dose(me, ability.name, me.encounter.round + ability.every, 1))


def _schedule(me: "FamilyCreature", dose: Dose) -> None:
    me.doses += (dose,)


def take_doses(me: "FamilyCreature") -> None:
    """Take those that are due. One that follows an onset has been saved against already."""
    round = me.encounter.round
    due, me.doses = [dose for dose in me.doses if dose.due <= round], tuple([d for d in me.doses if d.due > round])
    for dose in due:
        ability = dose.source.abilities.get(dose.name)
        if ability is None or "dead" in me.conditions:
            continue
        resisted = dose.taken > 0 and _resists(dose.source, me, ability)
        if not resisted:
            _take_effect(dose.source, me, ability)
        saves = dose.saves + 1 if resisted else 0
        if dose.taken + 1 < ability.doses and not 0 < ability.cure <= saves:
            _schedule(me, Dose(dose.source, dose.name, round + ability.every, dose.taken + 1, saves))


def _resists(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> bool:
    if not ability.dc:
        return False
    save = call_for_save(me, target, "fortitude", ability.dc, _RULE, ability.name)
    return save.won


def _take_effect(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> None:
    me.record(AFFLICTIONS[ability.name], target, _RULE)
    condition = ability.condition or _CONDITIONS.get(ability.name)
    if condition and condition not in target.immunities:
        rounds = max(1, ability.rounds.roll(me.dice)) if ability.rounds else 0
        target.conditions.add(condition, me, rounds and me.encounter.round + rounds)
    if ability.damage:
        target.suffer(ability.damage.roll(me.dice), None, _RULE, "venom")
    if ability.drains:
        drain(me, target, ability.drains, "AN-251")


def drain(me: "FamilyCreature", target: "FamilyCreature", drains: Drain, rule: str) -> None:
    """Lower ability scores. With no Constitution left a creature is dead, and with no other score it is helpless."""
    for score, dice in drains.rolls:
        had = getattr(target.profile, score, None)
        if not had or "dead" in target.conditions:
            continue
        amount = min(had, max(1, dice.roll(me.dice)))
        target.drained[score] = target.drained.get(score, 0) + amount
        loss = me.manoeuvres.weaken(target, score, amount)
        target.most_hp -= loss
        target.record("drain", me, rule, score.title(), {"amount": amount, "score": had - amount})
        if amount == had and score == "constitution":
            target.fall(rule, "dead")
            target.die(rule)
        elif amount == had:
            target.conditions.add("helpless")
        elif loss:
            target.suffer(loss, None, rule, "venom")
