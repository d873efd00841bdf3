"""Resolvers for the added tricks."""

from typing import Any, Final

from ...engine.actions import actions, orders
from ...scene.intents import Intent, Resolver, by_verb
from ...scene.tasks import Task
from ...space.routes import HERE
from ..d20 import riding
from ..d20.creature import D20Creature
from ..d20.loads import laden_speed, loads_of
from ..d20_family import holds
from ..d20_family.attacks import d20, reaches
from . import displays
from .flying import stay_aloft
from .manoeuvres import manoeuvre, try_grapple, try_trip
from .wounds import keep_seat

AID_AC: Final = 10
FLOORED_BY: Final = 10
INTIMIDATE_CELLS: Final = 6


def _closes(me: D20Creature, intent: Intent, other: Any, reach: int) -> bool:
    """Move into reach, and pay for a standard action if one is left."""
    if not me.travel(intent.route or HERE, "") or not me.up or me.line_to(other).touch > reach:
        return False
    if me.acted or not me.effects.attacks or not me.act():
        return False
    me.acted = me.encounter.stirred = True
    return True


def _rolls(me: D20Creature, did: str, target: Any, rule: str, bonus: int, ac: int) -> bool:
    die, bonus = d20(me), bonus + me.effects.attack
    hit = reaches(die, bonus, ac)
    me.record(did, target, rule, "hit" if hit else "miss", {"total": die + bonus, "against": ac})
    return hit


def aid(me: D20Creature, intent: Intent) -> bool:
    foe, ally = intent.target, (me.task and me.task.to) or me.orders.master or me.handler
    if ally and _closes(me, intent, foe, me.reach):
        me.engage(foe)
        if _rolls(me, "aid", ally, "PF1-13", me.melee[0].bonus + me.effects.melee_attack, AID_AC):
            ally.conditions.add("aided", me, me.encounter.round + 1)
    return False


def distract(me: D20Creature, intent: Intent) -> bool:
    foe = intent.target
    if _closes(me, intent, foe, me.reach):
        aim = me.check.aim(me, foe, me.melee[0], "")
        me.engage(foe)
        if _rolls(me, "distract", foe, "PF1-18", aim.bonus - me.effects.attack, aim.ac):
            foe.conditions.add("distracted", me, me.encounter.round + 1)
    return False


def feint(me: D20Creature, intent: Intent) -> bool:
    if _closes(me, intent, intent.target, me.reach):
        displays.feint(me, intent.target)
    return False


def intimidate(me: D20Creature, intent: Intent) -> bool:
    if _closes(me, intent, intent.target, INTIMIDATE_CELLS):
        displays.intimidate(me, intent.target)
    return False


def bombard(me: D20Creature, intent: Intent) -> bool:
    mark = intent.target
    if me.task and _closes(me, intent, mark.place, 1):
        if isinstance(mark, D20Creature):
            me.engage(mark)
            _rolls(me, "bombard", mark, "PF1-18", me.profile.base_attack, me.manoeuvres.touch_ac(mark))
        load = me.task.target
        me.put_down(load, me.encounter.board.resized(mark.place, 1, me.leaning))
        me.record("drop", load)
        me.end_task("done", "PF1-18")
    return False


def _opens(me: D20Creature, intent: Intent, foe: D20Creature) -> int | None:
    """Begin a manoeuvre, which provokes (PF1-39). Give the penalty for the damage taken, or None if it cannot go on."""
    if not _closes(me, intent, foe, me.reach):
        return None
    hp = me.hp
    if foe.line_to(me).touch <= foe.reach and me.reactions.heeds(foe, me):
        me.reactions.seize(foe, me, "PF1-39", "manoeuvre")
    if not me.up or me.holders:
        return None
    me.engage(foe)
    return me.hp - hp


def trip(me: D20Creature, intent: Intent) -> bool:
    foe = intent.target
    if (penalty := _opens(me, intent, foe)) is not None:
        contest = try_trip(me, foe, penalty)
        floored = not contest.won and contest.against - contest.total >= FLOORED_BY
        if contest.won or floored:
            (me if floored else foe).conditions.add("prone")
        me.record("trip", foe, "PF1-40", "down" if contest.won else "floored" if floored else "kept", contest.figures)
    return False


def grapple(me: D20Creature, intent: Intent) -> bool:
    foe = intent.target
    if (penalty := _opens(me, intent, foe)) is not None:
        contest = try_grapple(me, foe, penalty)
        me.record("grab" if contest.won else "miss_grab", foe, "PF1-16", "", contest.figures)
        if contest.won:
            holds.take_hold(me, foe)
    return False


def steal(me: D20Creature, intent: Intent) -> bool:
    foe = intent.target
    if (penalty := _opens(me, intent, foe)) is not None and me.task:
        thing, contest = me.task.target, manoeuvre(me, foe, penalty)
        me.record("steal", foe, "PF1-16", "won" if contest.won else "lost", contest.figures)
        if contest.won:
            foe.put_down(thing)
            me.take_up(thing)
            me.record("pick_up", thing, "PF1-16")
    return False


def throw_rider(me: D20Creature, intent: Intent) -> bool:
    rider = me.rider
    if rider is None:
        return False
    me.actions, me.encounter.stirred = 0, True
    contest = try_trip(me, rider)
    me.record("buck", rider, "PF1-26", "won" if contest.won else "lost", contest.figures)
    if contest.won:
        riding.fall_off(rider, me, "PF1-26", hurt=True)
        rider.conditions.switch("prone", rider.up)
    return False


def haul(me: D20Creature, intent: Intent) -> bool:
    """Drag a body along the route, at the speed that its weight allows."""
    ward, start = intent.target, me.place
    feet = laden_speed(me.full_pace * 5, ward.profile.pounds, loads_of(me.profile), hauling=True)
    me.pace = feet / 5 * me.effects.speed
    me.travel(intent.route or HERE, "dragging")
    me.bear_load()
    if me.place is not start and me.up:
        holds.bring_along(me, ward)
        me.senses.known[ward] = ward.place
        me.record("drag", ward, "PF1-22")
    return False


def summon(me: D20Creature, intent: Intent) -> bool:
    """Set a helper on the way to where it was sent from, and lead the way back."""
    helper = intent.target
    if me.travel(intent.route or HERE, "") and me.up and me.line_to(helper.place).touch <= 1:
        helper.orders.bound_for = me.orders.post
        me.record("summon", helper, "PF1-21")
        me.end_task("done", "PF1-21")
        orders.take_on(me, Task("go", helper.orders.bound_for))
    return False


def hide(me: D20Creature, intent: Intent) -> bool:
    me.hiding = True
    return False


def flee(me: D20Creature, intent: Intent) -> bool:
    """A rider has to keep their seat when the mount bolts."""
    if me.rider and me.rider.up and not me.morale.running and not me.anchor:
        keep_seat(me.rider, me)
    return actions.flee(me, intent)


_MANNERS: Final[dict[str, Resolver]] = by_verb(aid, distract, feint, grapple, steal, trip)


def attack(me: D20Creature, intent: Intent) -> bool:
    """The manner may name a trick that takes the place of the blow."""
    again = _MANNERS.get(intent.reason.manner, actions.attack)(me, intent)
    if me.height and me.up and intent.route:
        stay_aloft(me, intent.route)
    return again


VERBS: Final[dict[str, Resolver]] = by_verb(
    attack, bombard, displays.entertain, flee, haul, hide, intimidate, summon, throw_rider
)
