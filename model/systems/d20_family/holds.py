"""Holds: getting one, keeping it, dragging, swallowing and breaking free. Each is a link in the control graph."""

from typing import TYPE_CHECKING, Final

from ...engine.movement.arrivals import rise
from ...engine.movement.height import set_height
from ...engine.movement.walking import advance, has_room, occupy, unseat, vacate
from ...scene.intents import Intent
from ...scene.links import ATTACH, HOLD, SWALLOW
from ...space.terrain import Terrain
from . import venom
from .abilities import Ability
from .attacks import Blow, d20, reaches
from .blows import fits

if TYPE_CHECKING:
    from .creature import FamilyCreature

_BULKIEST: Final = 4


def ability_of(holder: "FamilyCreature") -> Ability:
    """The one by which it holds. A script may give a hold to a creature that has neither."""
    return holder.abilities.get("grab") or holder.abilities.get("attach") or Ability(name="grab")


def can_hold(me: "FamilyCreature", target: "FamilyCreature") -> bool:
    slippery = "swarm" in target.abilities or "grappled" in target.immunities
    entangled = me in target.holders or target in me.holders or target.mount is me or target.rider is me
    return has_a_free_limb(me) and not (entangled or me.mount or slippery)


def victims(me: "FamilyCreature") -> list["FamilyCreature"]:
    """All that it holds, ending with `held`, which is the one that it is busy with."""
    if me.held is None:
        return []
    others = [link.held for link in me.encounter.control.links_from(me, HOLD) if link.held is not me.held]
    return [*sorted(others, key=lambda other: other.lot), me.held]


def has_a_free_limb(me: "FamilyCreature") -> bool:
    grab = me.abilities.get("grab")
    return me.held is None or (grab is not None and (grab.count or 1) > len(victims(me)))


def grab(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> None:
    """Try for a hold after a hit, by `grab` or by `attach`."""
    attaches = ability.name == "attach"
    if not can_hold(me, target) or (attaches and target.mount):
        return
    if not fits(target, ability, _BULKIEST if attaches else me.manoeuvres.largest_held(me)):
        return
    contest = None if attaches else me.manoeuvres.wins_hold(me, target, ability)
    if contest and not contest.won:
        me.record("miss_grab", target, "AN-240", "", contest.figures)
        return
    me.record("grab", target, "AN-242" if attaches else "AN-240", ability.name, contest and contest.figures)
    take_hold(me, target)
    if me.held is target and not (attaches or me.manoeuvres.follow_hold(me, target)):
        constrict(me, target)


def take_hold(me: "FamilyCreature", target: "FamilyCreature", until: int = 0) -> None:
    ability = ability_of(me)
    attaches = ability.name == "attach"
    if target.mount:
        unseat(target, target.mount, "AN-240", "pulled")
        if not target.up:
            return
        bring_along(me, target)
    me.encounter.control.grip(me, target, ATTACH if attaches else HOLD)
    me.conditions.add("attached" if attaches else "grappling")
    if not attaches:
        target.conditions.add("grappled", me if until else None, until)
        if ability.condition and ability.condition not in target.immunities:
            target.conditions.add(ability.condition)


def constrict(me: "FamilyCreature", target: "FamilyCreature") -> None:
    coils = me.abilities.get("constrict")
    if coils and coils.damage and target.up and fits(target, coils, _BULKIEST):
        me.record("use", target, "AN-241", "constrict")
        damage = max(1, coils.damage.roll(me.dice))
        if coils.dc:
            damage = me.manoeuvres.after_save(me.manoeuvres.saves(target, "fortitude", coils.dc), damage)
        target.suffer(damage, me, "AN-241")


def holding_blow(me: "FamilyCreature") -> Blow | None:
    ability = ability_of(me)
    return next((blow for blow in me.melee if ability.comes_with(blow.name)), None)


def deal_hold_damage(me: "FamilyCreature", target: "FamilyCreature") -> None:
    """Deal the damage of the attack by which it holds, with no attack roll."""
    if blow := holding_blow(me):
        me.check.deal(me, target, blow, me.check.damage(me, blow, False), False)


def press(me: "FamilyCreature", target: "FamilyCreature") -> None:
    """Spend its action on the one that it holds."""
    if not me.act():
        return
    me.engage(target)
    if "attached" not in me.conditions:
        me.manoeuvres.press(me, target)
        return
    ability = ability_of(me)
    me.record("use", target, "AN-242", "attach")
    if ability.drains:
        venom.drain(me, target, ability.drains, "AN-242")
    elif ability.damage:
        damage = ability.damage.roll(me.dice)
        me.spent["attach"] = me.spent.get("attach", 0) + damage
        target.suffer(damage, me, "AN-242")
    else:
        deal_hold_damage(me, target)
    if ability.hp and me.spent.get("attach", 0) >= ability.hp:
        let_go(me, "AN-242", "sated")


def pin(me: "FamilyCreature", target: "FamilyCreature") -> None:
    """It lasts until the holder's next turn."""
    target.conditions.add("pinned", me, me.encounter.round + 1)
    me.record("pin", target, "AN-241")


def let_go(me: "FamilyCreature", rule: str = "", cause: str = "") -> None:
    """End every hold that it has. With no rule to cite, that goes untold."""
    for target in victims(me):
        _let_go_of(me, target, rule, cause)


def _let_go_of(me: "FamilyCreature", target: "FamilyCreature", rule: str = "", cause: str = "") -> None:
    if rule:
        me.record("release", target, rule, cause)
    me.encounter.control.ungrip(me, target)
    if me.held is None:
        me.conditions.remove("grappling")
        me.conditions.remove("attached")
    if not any("grappling" in other.conditions for other in target.holders):
        for name in ("grappled", "pinned", ability_of(me).condition):
            target.conditions.remove(name)


def part_from_all(me: "FamilyCreature") -> None:
    """End every hold that it is in, as it falls or leaves."""
    let_go(me)
    for holder in me.holders:
        if me in victims(holder):
            _let_go_of(holder, me)


def review(me: "FamilyCreature") -> None:
    """End the holds on it, and its own, that can no longer be kept."""
    if me.swallower:  # it has been healed or roused
        _get_out(me, me.swallower, "released")
    for holder in (me, *me.holders):
        for target in victims(holder):
            if not _can_keep(holder, target):
                _let_go_of(holder, target, "AN-240" if holder.up and target.up else "", "lost")


def _can_keep(holder: "FamilyCreature", target: "FamilyCreature") -> bool:
    in_force = "grappled" in target.conditions or "attached" in holder.conditions
    return in_force and holder.effects.acts and target.up and holder.line_to(target).touch <= holder.reach


def bring_along(me: "FamilyCreature", other: "FamilyCreature") -> None:
    """Put another beside it after a move: in water if there is any, and otherwise as near as may be to where it was."""
    board = me.encounter.board
    spots = [spot for spot in other.paths.spots(other.place, me.place, 1) if has_room(other, spot)]
    wet = [spot for spot in spots if board.has(spot, Terrain.WATER)] if me.held is other else []
    spot = next(iter([spot for spot in wet if board.relief.depth(spot)] or wet or spots), other.place)
    if spot is not other.place and (wet or me.line_to(other).touch > 1):
        vacate(other)
        if other.up:
            occupy(other, spot)
        other.trail.append(spot)
        for each in (other, other.rider) if other.rider else (other,):
            each.place = spot
            each.record("placed", None, "", "", (spot,))


def can_pull_under(me: "FamilyCreature", target: "FamilyCreature") -> bool:
    """Whether the victim is at the surface of water that is deep enough to cover it."""
    return me.swims and not target.height and me.encounter.board.relief.depth(target.place) >= target.place.size


def _pull_under(me: "FamilyCreature", target: "FamilyCreature") -> None:
    me.record("drag", target, "AN-244", "under")
    if target.rider:
        unseat(target.rider, target, "AN-244")
    for each in (me, target):
        set_height(each, min(each.height, -min(1.0, me.encounter.board.relief.depth(each.place))), "dragged")


# Swallowing.


def can_swallow(me: "FamilyCreature", target: "FamilyCreature") -> bool:
    gullet = me.abilities.get("swallow")
    return gullet is not None and me.held is target and fits(target, gullet, me.profile.bulk - 1)


def swallow(me: "FamilyCreature", target: "FamilyCreature") -> None:
    """One that is swallowed is out of the fight, and off the map, until it gets out."""
    me.record("swallow", target, "AN-243")
    target.fall("AN-243", "swallowed")
    target.conditions.add("swallowed")
    me.encounter.control.grip(me, target, SWALLOW)


def turn_inside(me: "FamilyCreature", swallower: "FamilyCreature") -> None:
    gullet = swallower.abilities.get("swallow") or Ability(name="swallow")
    if "dead" in swallower.conditions or not (swallower.up or swallower.gone):
        _get_out(me, swallower, "released")
        return
    if me.hp > 0 and me.melee and "unconscious" not in me.conditions and _cut(me, swallower, gullet):
        _get_out(me, swallower, "cut")
        return
    damage = sum([dice.roll(swallower.dice) for dice in (gullet.damage, gullet.acid) if dice])
    me.suffer(damage, None, "AN-243", "swallowed")


def _cut(me: "FamilyCreature", swallower: "FamilyCreature", gullet: Ability) -> bool:
    """Strike from inside, and say whether that made a way out. With no `hp` to cut through, only death does."""
    blow, die = me.melee[0], d20(me, 0 if gullet.hp else -1)
    ac = gullet.ac if gullet.hp else swallower.ac
    hit = reaches(die, blow.bonus, ac)
    me.record("cut", swallower, "AN-243", "hit" if hit else "miss", {"total": die + blow.bonus, "against": ac})
    if not hit:
        return False
    damage = me.check.damage(me, blow, False)
    if not gullet.hp:
        swallower.suffer(damage, None, "AN-243")
        return "dead" in swallower.conditions
    me.spent["cut"] = me.spent.get("cut", 0) + damage
    return me.spent["cut"] >= gullet.hp


def _get_out(me: "FamilyCreature", swallower: "FamilyCreature", cause: str) -> None:
    me.encounter.control.ungrip(swallower, me)
    me.conditions.remove("swallowed")
    me.spent.pop("cut", None)
    me.record("break_free", swallower, "AN-243", cause)
    if me.up:
        return
    me.place = me.paths.nearest_rest(me.encounter.board.resized(swallower.place, me.gait.size, me.leaning)) or me.place
    me.record("placed", None, "", "", (me.place,))
    if me.hp > 0 and "unconscious" not in me.conditions:
        rise(me, "AN-243")


# Webs.


def throws_web(me: "FamilyCreature", target: "FamilyCreature", web: Ability) -> bool:
    """Throw a web if it has one left that would be of use, and say whether it did."""
    line = me.line_to(target)
    if line.touch <= me.reach or line.sight * 5 > web.feet or me.spent.get("web", 0) >= (web.count or 1):
        return False
    if "webbed" in target.conditions or "swarm" in target.abilities or not fits(target, web, me.profile.bulk + 1):
        return False
    if "restrained" in target.immunities or not me.act():
        return False
    me.spent["web"] = me.spent.get("web", 0) + 1
    me.engage(target)
    if web.bonus is None:
        save = me.manoeuvres.saves(target, "reflex", web.dc)
        caught, figures = not save.won, save.figures
    else:
        die, ac = d20(me), me.manoeuvres.touch_ac(target)
        caught, figures = reaches(die, web.bonus, ac), {"total": die + web.bonus, "against": ac}
    me.record("web" if caught else "miss_web", target, "AN-245", "", figures)
    if caught:
        (target.mount or target).conditions.add("webbed", me)
    return True


# The verbs of a tree.


def struggle(me: "FamilyCreature", intent: Intent) -> bool:
    """It has to get out of a pin before the hold, and has to beat everyone who holds it."""
    if not me.act():
        return False
    me.encounter.stirred = True
    if not me.holders:
        _tear_web(me)
        return False
    for holder in me.holders:
        contest = me.manoeuvres.escapes(me, holder, ability_of(holder))
        if not contest.won:
            me.record("struggle", holder, "AN-240", "", contest.figures)
            return False
    if "pinned" in me.conditions:
        me.conditions.remove("pinned")
        me.record("struggle", holder, "AN-241", "unpinned", contest.figures)
        return False
    me.record("break_free", holder, "AN-240", "", contest.figures)
    for holder in me.holders:
        _let_go_of(holder, me)
    return me.ready


def _tear_web(me: "FamilyCreature") -> None:
    spinner = me.conditions.held["webbed"].source
    web = spinner.abilities.get("web") if spinner else None
    contest = me.manoeuvres.escapes(me, spinner, web) if web else None
    freed = contest is None or contest.won
    me.conditions.switch("webbed", not freed)
    me.record("break_free" if freed else "struggle", spinner, "AN-245", "web", contest and contest.figures)


def keep_hold(me: "FamilyCreature", intent: Intent) -> bool:
    press(me, intent.target)
    return False


def release(me: "FamilyCreature", intent: Intent) -> bool:
    let_go(me, intent.reason.rule)
    return True


def drag(me: "FamilyCreature", intent: Intent) -> bool:
    """Haul the one that it holds along the route, at half speed. With no route, pull them under water."""
    target, start = intent.target, me.place
    me.engage(target)
    if me.act() and me.manoeuvres.drags(me, target) and me.held is target:
        if intent.route is None:
            _pull_under(me, intent.target)
            return False
        advance(me, intent.route, me.pace / 2, "dragging")
        if me.place is not start and me.held is target:
            bring_along(me, target)
            wet = me.encounter.board.has(target.place, Terrain.WATER)
            me.record("drag", target, "AN-244", "into water" if wet else "toward water")
    return False
