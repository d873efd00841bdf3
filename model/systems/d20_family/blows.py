"""Which blows a creature strikes, and what its abilities add to a hit."""

from typing import TYPE_CHECKING

from ...core.dice import Dice
from ...engine.movement.approach import approach
from ...engine.movement.walking import advance
from ...schema.profile import SIZES
from .abilities import Ability, SpecialAttack
from .attacks import Blow, strike
from .policies import Contest

if TYPE_CHECKING:
    from .creature import FamilyCreature


def blow_of(me: "FamilyCreature", name: str, bonus: int, damage: Dice, dc: int = 0) -> Blow:
    return Blow(name, bonus, damage, 0.0, 0.0, me.profile.plain_attack(name, bonus, damage), dc)


def special_blow(me: "FamilyCreature", attack: SpecialAttack) -> Blow:
    return blow_of(me, attack.name, attack.bonus, attack.damage, attack.dc)


def fits(target: "FamilyCreature", ability: Ability, largest: int) -> bool:
    """Whether the target is within the ability's `up_to` or, with none given, the bulk `largest`."""
    return bool(
        target.profile.bulk <= (SIZES.index(ability.up_to) - SIZES.index("medium") if ability.up_to else largest)
    )


def rush_of(me: "FamilyCreature") -> Ability | None:
    return me.abilities.get("pounce") or me.abilities.get("charge")


def is_run_up(me: "FamilyCreature", cells: float) -> bool:
    """Whether a straight run of this length brings its charge or its pounce into play."""
    rush = rush_of(me)
    return rush is not None and cells * 5 >= rush.feet


def rakes(me: "FamilyCreature") -> tuple[Blow, ...]:
    rake = me.abilities.get("rake")
    if rake is None or rake.bonus is None or rake.damage is None:
        return ()
    return (blow_of(me, "rake", rake.bonus, rake.damage),) * (rake.count or 2)


def routine(me: "FamilyCreature", target: "FamilyCreature", charging: bool) -> tuple[Blow, ...]:
    """All the blows of a full attack in melee. A blow in defence is only the first (AN-248)."""
    blows = me.manoeuvres.blows_when_held(me) if me.holders else me.melee
    if me.abilities:
        attack = _in_place_of_the_usual(me, target, charging)
        blows = (special_blow(me, attack),) if attack else blows
        if charging and me.profile.has("pounce"):
            blows += rakes(me)
    if me.long_melee:
        blows = me.blows_at(target, blows)
    return blows[:1] if me.warding else blows


def _in_place_of_the_usual(me: "FamilyCreature", target: "FamilyCreature", charging: bool) -> SpecialAttack | None:
    abilities, rush = me.abilities, rush_of(me)
    if charging and rush and rush.using:
        return rush.using
    if "stomp" in abilities and abilities["stomp"].using and target.effects.prone:
        return abilities["stomp"].using
    if "swarm" in abilities and 2 * me.hp <= me.most_hp:
        return abilities["swarm"].using
    grab = abilities.get("grab")
    return grab.using if grab and not me.warding and fits(target, grab, len(SIZES)) else None


def strike_all(
    me: "FamilyCreature", target: "FamilyCreature", blows: tuple[Blow, ...], manner: str = "", rule: str = ""
) -> list[bool]:
    """Strike until the target is down, and say of each blow struck whether it got through."""
    landed, had = [], target.hp
    for blow in blows:
        barred = bool(me.abilities) and _is_barred(me, target, blow)
        landed.append(not barred and strike(me, target, blow, manner, rule))
        if not target.up:
            break
    if me.abilities:
        _rend(me, target, [blows[number] for number, hit in enumerate(landed) if hit])
        _stomp(me, target)
        if "rampage" in me.abilities and not me.warding and _is_roused(me, target, had):
            _rampage(me)
    return landed


def _is_barred(me: "FamilyCreature", target: "FamilyCreature", blow: Blow) -> bool:
    """Whether its grab rules this blow out: the target is held already, or is too large to be constricted."""
    grab = me.abilities.get("grab")
    if grab is None:
        return False
    if blow.dc and grab.comes_with(blow.name):
        return not fits(target, grab, len(SIZES))
    return me in target.holders and blow.name in grab.spares


def _is_roused(me: "FamilyCreature", target: "FamilyCreature", had: int) -> bool:
    """A rampage follows a kill or, with `if_bloodied` and only once, a wound to one at half its hit points."""
    if not me.abilities["rampage"].if_bloodied:
        return not target.up
    if "rampage" in me.spent or target.hp >= had or 2 * had > target.most_hp:
        return False
    me.spent["rampage"] = 1
    return True


def _rend(me: "FamilyCreature", target: "FamilyCreature", hits: list[Blow]) -> None:
    rend = me.abilities.get("rend")
    if rend and rend.damage and target.up and sum([rend.comes_with(blow.name) for blow in hits]) >= 2:
        me.record("use", target, "AN-247", "rend")
        target.suffer(rend.damage.roll(me.dice), me, "AN-247")


def _stomp(me: "FamilyCreature", target: "FamilyCreature") -> None:
    stomp = me.abilities.get("stomp")
    if stomp and stomp.damage and target.up and target.effects.prone and not me.warding:
        run_over(me, target, stomp.damage.roll(me.dice), stomp.dc, "AN-246")


def run_over(me: "FamilyCreature", victim: "FamilyCreature", damage: int, dc: int, rule: str) -> None:
    helpless = victim.effects.helpless
    me.engage(victim)
    save = me.manoeuvres.saves(victim, "reflex", dc) if dc else Contest(False)
    me.record("trample", victim, rule, "half" if save.won else "", save.figures)
    harm = me.manoeuvres.after_save(save, damage)
    if dc and not helpless:
        harm = victim.after_evasion(me, save.won, harm)
    if harm:
        victim.suffer(harm, me, rule)


def extra_damage(me: "FamilyCreature", target: "FamilyCreature", blow: Blow, critical: bool) -> int:
    extra = me.abilities.get("extra damage")
    if extra is None or extra.damage is None or not extra.comes_with(blow.name):
        return 0
    if extra.if_bloodied and 2 * target.hp > target.most_hp:
        return 0
    return me.check.damage(me, blow_of(me, blow.name, blow.bonus, extra.damage), critical)


def _rampage(me: "FamilyCreature") -> None:
    for foe in sorted([foe for foe in me.senses.foes if foe.up], key=lambda foe: me.line_to(foe).distance):
        route = approach(me, foe.place, me.reach)
        if route and route.cost <= me.pace / 2:
            me.record("use", foe, "AN-247", "rampage")
            if advance(me, route, me.pace / 2) and me.up and me.line_to(foe).touch <= me.reach:
                strike(me, foe, me.melee[0])
            return


def charge_damage(me: "FamilyCreature", target: "FamilyCreature", blow: Blow, critical: bool) -> int:
    """What its ability adds to a blow at the end of a charge."""
    rush = rush_of(me)
    if rush and rush.damage and rush.comes_with(blow.name) and fits(target, rush, len(SIZES)):
        return me.check.damage(me, blow_of(me, blow.name, blow.bonus, rush.damage), critical)
    return 0


def bowl_over(me: "FamilyCreature", target: "FamilyCreature", blow: Blow) -> None:
    """Apply what follows a hit at the end of a charge: a knock-down, and a free attack on one that is down."""
    rush = rush_of(me)
    if rush is None or not (rush.dc or rush.condition) or not rush.comes_with(blow.name):
        return
    knock_down(me, target, rush)
    if rush.then and target.effects.prone and not me.warding:
        strike(me, target, special_blow(me, rush.then))


def knock_down(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> Contest | None:
    if not target.can_be_floored or not fits(target, ability, len(SIZES)):
        return None
    contest = me.manoeuvres.knocks_down(me, target, ability)
    apply_trip(me, target, contest, me.manoeuvres.trip_rule if ability.name == "trip" else "AN-246")
    return contest


def apply_trip(me: "FamilyCreature", target: "FamilyCreature", contest: Contest, rule: str) -> None:
    target.conditions.switch("prone", contest.won)
    me.record("trip", target, rule, "down" if contest.won else "kept", contest.figures)
