"""An attack, the response to it and any Assist (BC-74 to BC-82), and how dice are shared among them (BC-106)."""

from typing import TYPE_CHECKING, Any

from ...engine.drives.morale import FRIGHTENED
from ...space.routes import Route
from . import traits
from .movement import close_in
from .pool import SUCCEEDS_ON, roll_check

if TYPE_CHECKING:
    from .creature import BeastcraftCreature

_AT_HAND = ("follow", "guard")
"""The tasks that leave a companion free to Assist against any foe."""


def attack(me: "BeastcraftCreature", target: "BeastcraftCreature", route: Route | None) -> bool:
    """Close and attack for as long as it is worth the dice. Say whether there is more to decide."""
    melee = route is not None
    skill = me.melee if melee else me.ranged
    if me.attacks > skill or not me.pool.ready:
        me.record("skip", target, "BC-24" if me.pool.ready else "BC-18", "no dice")
        return False
    risk = _clash_dice(target) if melee else 0
    me.urged = me.urged or traits.declare(me, "attack", target, skill)
    if route and route.steps:
        wanted = max(min(risk, min(skill + 1, me.pool.ready)), me.urged.boost + 1 if me.urged else 1)
        layout = me.encounter.layout
        close_in(me, route, wanted)
        if not me.up or me.line_to(target).touch > me.reach:
            return me.up and me.encounter.layout is not layout
    if me.bonded and not me.encounter.combat:
        me.fight.open_fight(me)
    standing = target.up
    while me.attacks <= skill and (dice := _dice_for_attack(me, skill, risk)):
        clashed = _exchange(me, target, dice, melee)
        if not me.up or not target.up or (me.spec.beast and me.at_last_vitality):
            break
        risk = _clash_dice(target) if clashed else 0
        if me.attacks <= skill and _dice_for_attack(me, skill, risk):
            me.urged = me.urged or traits.declare(me, "attack", target, skill)
    return me.up and standing and not target.up and _after_victory(me, target)


def can_attack_again(me: "BeastcraftCreature") -> bool:
    return me.attacks <= max(me.melee, me.ranged) and me.spare > 0


def _after_victory(me: "BeastcraftCreature", beaten: "BeastcraftCreature") -> bool:
    me.senses.perceive(rolling=False)
    if me.task and me.task.word == "attack" and me.task.target is beaten:
        me.end_task("done", "BC-50")
    return not me.spec.beast and bool(me.beasts or can_attack_again(me))


def _clash_dice(defender: "BeastcraftCreature") -> int:
    """What it could Clash with, which anyone can see, since dice lie open on the table."""
    return min(defender.pool.ready, defender.melee + 1) if defender.up and not defender.morale.running else 0


def _dice_for_attack(me: "BeastcraftCreature", skill: int, risk: int) -> int:
    """The first attack is always made, and takes from the reserve sooner than be outrolled in a Clash."""
    ready, spare = me.pool.ready, me.spare
    demanded = me.urged.boost + 1 if me.urged and me.urged.boost < ready else 0
    least, wanted = max(risk, 1), max(spare, demanded)
    if not me.attacks:
        return min(min(ready, skill + 1), max(least, wanted))
    return min(skill + 1, wanted) if spare >= min(least, skill + 1) else 0


def _exchange(me: "BeastcraftCreature", target: "BeastcraftCreature", dice: int, melee: bool) -> bool:
    """One attack and its response. Say whether that was a Clash."""
    if "BC-80" not in me.encounter.leaned_on:
        me.lean_on("BC-25", "BC-24", "BC-80", "BC-105", "BC-106")
    aware = target.up and target.is_aware_of(me)
    me.engage(target)
    target.harried = True
    me.attacks += 1
    trait = me.urged if me.urged and me.urged.boost < dice else None
    if trait:
        me.urged = None
    figures = _roll(me, target, dice, trait)
    scored: int = figures["successes"]
    figures["weapon"] = me.weapon if melee else me.missile
    me.record("attack", target, "BC-21" if me.spec.beast else "BC-25", "", figures)
    if melee and (me.bonded or me.beasts):
        scored += _assist(me, target)
    response, against = _respond(target, me, melee, aware)
    if scored > against:
        target.suffer(1, me, "BC-80")
        if melee and me.profile.venomous and target.up:
            me.record("poison", target, "BC-121")
            target.suffer(1, None, "BC-121")
    elif response == "clash" and against > scored:
        me.suffer(1, target, "BC-80", "clash")
    else:
        me.record("miss", target, "BC-80", response)
    return response == "clash"


def _roll(
    me: "BeastcraftCreature", opponent: "BeastcraftCreature", dice: int, trait: traits.Trait | None = None
) -> dict[str, Any]:
    """Spend and roll dice against an opponent, and return the figures for the event."""
    hampered = me.morale.fear >= FRIGHTENED or me.line_to(opponent).sight > me.senses.vision[opponent.place.index]
    edge = (trait is not None and trait.advantage) - hampered
    if edge or hampered:
        me.lean_on("BC-26", *(("BC-110",) if hampered else ()))
    if dice > 1 and "BC-23" not in me.encounter.leaned_on:
        me.lean_on("BC-23")
    me.pool.spend(dice)
    figures: dict[str, Any] = me.pool.counts()
    figures["dice"], figures["needs"] = dice, SUCCEEDS_ON[edge]
    figures["successes"] = roll_check(me, dice, edge) + (trait.successes if trait else 0)
    return figures


def _respond(me: "BeastcraftCreature", attacker: "BeastcraftCreature", melee: bool, aware: bool) -> tuple[str, int]:
    """The response that it makes, and so the DR of the attack."""
    ready = me.pool.ready
    if not (aware and ready) or me.responds == "never":
        if me.up:
            cause = "none" if me.responds == "never" else "no dice" if aware else "unaware"
            me.record("no_response", attacker, "BC-77" if aware else "BC-74", cause)
        return "none", 0
    skill = me.melee if melee else me.acrobatics
    trait = traits.declare(me, "response", attacker, skill)
    ready = me.pool.ready
    dice = min(ready, skill + 1)
    if dice == ready > 1 and not trait and _beset(me, attacker):
        dice -= 1
    response = "dodge" if not melee else "clash" if me.responds == "clash" and not me.morale.dread else "guard"
    figures = _roll(me, attacker, dice, trait)
    me.record("respond", attacker, "BC-76" if response == "clash" else "BC-75", response, figures)
    return response, figures["successes"]


def _beset(me: "BeastcraftCreature", attacker: "BeastcraftCreature") -> bool:
    return any(foe is not attacker and foe.up and me.place.gap(foe.place) <= 1 for foe in me.senses.foes)


def _assist(me: "BeastcraftCreature", target: "BeastcraftCreature") -> int:
    helper = me.handler if me.bonded else next((beast for beast in me.beasts if beast.bonded), None)
    if not (helper and helper.up and helper.pool.ready and target.up) or helper is target:
        return 0
    if helper.line_to(target).touch > helper.reach or not _would_assist(helper, target):
        return 0
    figures = _roll(helper, target, 1)
    helper.record("assist", me, "BC-82", "", figures)
    return int(figures["successes"])


def _would_assist(helper: "BeastcraftCreature", target: "BeastcraftCreature") -> bool:
    if helper.idle or helper.morale.dread or not helper.is_aware_of(target):
        return False
    if helper.spec.beast:
        task = helper.task
        return helper.will_attack(target) and (task is None or task.word in _AT_HAND or task.target is target)
    return helper.spare > 0 or not (target.combat.opponent is helper or _beset(helper, target))
