"""What single kinds of animal, and advanced companions, can do besides Stride and Strike (PF2-50, PF2-92)."""

from typing import TYPE_CHECKING, Final

from ...engine.movement.walking import has_room, walk
from ...scene.intents import Intent
from ...space.routes import HERE, Route
from ..d20_family import blows, holds
from ..d20_family.abilities import Ability
from ..d20_family.attacks import Blow, roll_to_hit, strike
from ..d20_family.saves import call_for_save

if TYPE_CHECKING:
    from .creature import Pf2Creature

RAGE_ROUNDS: Final = 10
SLINK_CELLS: Final = 2


def prepare_to_attack(me: "Pf2Creature", target: "Pf2Creature") -> None:
    """Once in a scene, it opens with a display or flies into a rage, if that leaves it an action."""
    if "roar" in me.abilities and "roar" not in me.spent and me.spare >= 3:
        display(me, target)
    near = me.line_to(target).touch <= me.reach
    if "rage" in me.abilities and "rage" not in me.spent and near and me.spare >= 2 and me.pay(1):
        me.spent["rage"] = 1
        me.conditions.add("raging", me, me.encounter.round + RAGE_ROUNDS)
        me.record("use", None, "PF2-50", "rage")


def rage_damage(me: "Pf2Creature", blow: Blow) -> int:
    return (2 if blow.attack.agile else 4) * ("raging" in me.conditions)


def display(me: "Pf2Creature", target: "Pf2Creature") -> None:
    """Frightening Display, at all but its own side."""
    roar = me.abilities["roar"]
    if me.line_to(target).distance * 5 > roar.feet or not me.pay(2):
        return
    me.spent["roar"] = 1
    me.record("use", target, "PF2-92", "display")
    for other in me.nearby.others:
        line = me.line_to(other)
        if other.up and line.distance * 5 <= roar.feet and not (line.barrier or other.profile.mindless):
            save = call_for_save(me, other, "will", roar.dc, "PF2-92", "display")
            if not save.won:
                other.become("frightened", me, 0, 1 + save.critical)


def is_cowed(target: "Pf2Creature", me: "Pf2Creature") -> bool:
    """Whether fright leaves it off-guard to this attacker."""
    fright = target.conditions.held.get("frightened")
    return fright is not None and ("dread striker" in me.traits or (fright.source is me and "roar" in me.abilities))


def grabs_by_strike(me: "Pf2Creature", target: "Pf2Creature") -> bool:
    """Spend a Strike that is paid for on a Bear Hug, or after the turn's first on a trunk. Say whether it did."""
    if me.warding or not holds.can_hold(me, target):
        return False
    grab = me.abilities.get("grab")
    if grab and grab.using and me.attacks and blows.fits(target, grab, me.profile.bulk):
        caught = roll_to_hit(me, target, blows.special_blow(me, grab.using), "", "PF2-92") in ("hit", "critical")
    elif "bear hug" in me.traits and me.turn.actions > 0:
        claw = me.melee[-1]
        caught = (
            strike(me, target, claw) and target.up and me.up and me.pay(1) and strike(me, target, claw, "", "PF2-50")
        )
    else:
        return False
    if caught and target.up and me.up:
        me.turn.gripped = True
        me.record("grab", target, "PF2-92" if grab else "PF2-50")
        holds.take_hold(me, target)
    return True


def needs_a_hold(me: "Pf2Creature", target: "Pf2Creature") -> bool:
    """A companion's Constrict or Death Roll works only on one that it holds, and it has no Grab to get that by."""
    coils = me.abilities.get("constrict")
    has_a_use = "death roll" in me.traits or (coils is not None and blows.fits(target, coils, me.profile.bulk + 1))
    return has_a_use and me.bond == "companion" and not me.warding and me.turn.actions > 0


def ram(me: "Pf2Creature", target: "Pf2Creature", charge: Ability) -> None:
    if blows.fits(target, charge, me.profile.bulk + 1):
        save = call_for_save(me, target, "fortitude", charge.dc, "PF2-92", "ram")
        if not save.won:
            target.become(charge.condition, me, me.encounter.round + 1)


def coil(me: "Pf2Creature") -> None:
    """It spends an action that is left over, if anybody but a friend is about."""
    wary = bool(me.senses.foes or me.nature.heeded)
    if wary and me.up and not (me.coiled or me.fleeing or me.held or me.holders) and me.pay(1):
        me.coiled = True
        me.record("use", None, "PF2-92", "coil")


def slink(me: "Pf2Creature", mover: "Pf2Creature") -> None:
    """Somebody has ended a move. It reacts if they are beside it, unless it is the one attacking."""
    able = me.up and me.reaction and me.effects.reacts and me.effects.speed and not (me.effects.prone or me.anchor)
    if not able or mover.kin is me.kin or me.combat.opponent is mover or me.line_to(mover).touch > 1:
        return
    if not me.senses.locates(mover):
        return
    others = [mover, *me.senses.foes]
    flood = me.paths.flood(me.place, min(float(SLINK_CELLS), me.pace))
    clear = [at for at, route in flood.items() if _is_open(me, route) and all(at.gap(o.place) > 1 for o in others)]
    if clear:
        me.reaction = False
        me.record("use", mover, "PF2-92", "slink")
        farthest = max([at.gap(mover.place) for at in clear])
        walk(me, flood[min([at for at in clear if at.gap(mover.place) == farthest], key=me.leaning.rank)].steps)


def _is_open(me: "Pf2Creature", route: Route) -> bool:
    return bool(route.steps) and not route.risky and route.door is None and all(has_room(me, s) for s in route.steps)


def carry(me: "Pf2Creature", victim: "Pf2Creature", route: Route, manner: str) -> bool:
    """Move without letting go. A flier has half its Speed, and keeps its victim just off the ground."""
    start = me.place
    me.heights_ahead.clear()
    me.pace /= 2 if me.flies else 1
    arrived = me.budget.travel(me, me, route, manner)
    me.bear_load()
    if me.place is not start and me.held is victim:
        holds.bring_along(me, victim)
        me.record("drag", victim, "PF2-92", "carried")
    return arrived


def carry_off(me: "Pf2Creature", intent: Intent) -> bool:
    """One action extends the Grab, and the others go on moving."""
    if me.pay(1):
        me.turn.gripped = True
        me.travel(intent.route or HERE, "")
    return False
