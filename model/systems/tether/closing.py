"""Paying for a move or an attack, and what Companions do in its wake (TE-31, TE-39, TE-41, TE-56)."""

from typing import TYPE_CHECKING

from ...engine.movement.walking import at_door, come_upon, open_door, stranger_at
from ...space.routes import Route
from .attacks import melee
from .movement import Leg, break_away, move_length, plan, take, way_to
from .shooting import shoot
from .tether import co_move, consolidate, measure

if TYPE_CHECKING:
    from .creature import TetherCreature


def stride(me: "TetherCreature", route: Route, manner: str) -> None:
    """Spend an action on as much of a route as it covers, and another on a door that it comes to."""
    if not me.ready:
        return
    start = me.place
    pinned = me.pinned_by() if me.engaged and not me.state else []
    pace = move_length(me)
    tethered = (me.free_move or manner == "tethered") and me.tie["in_contact"]
    strolling = manner == "ambling" and not me.spec.beast
    leg = plan(me, route, pace, not (pinned or me.state or strolling or manner in ("fleeing", "searching")), tethered)
    if manner == "searching" and not (leg[0] or pinned):
        leg = plan(me, route, pace, engaging=True)  # whoever it is looking for is just round the corner
    if leg[0]:
        _move(me, route, leg, manner if manner in ("fleeing", "creeping") else "", pinned)
    elif route.steps and route.door != 0:
        for other in (stranger_at(me, route.steps[0]), *me.foes_at(route.steps[0])):  # whoever it could not stop by
            if other:
                come_upon(me, other)
    if route.door is not None and at_door(me, route, start) and not me.state and me.act():
        open_door(me, route)
    if strolling:
        me.actions = 0


def assault(me: "TetherCreature", target: "TetherCreature", route: Route | None, insisting: bool = False) -> None:
    """Close and attack. A script insists: it spends every action that closing takes, and shoots at the first chance."""
    if not me.ready:
        me.record("skip", target, "AN-50", "no time")
    while route and route.steps and me.ready:
        spent = me.spent
        stride(me, route, "")
        if me.melee and me.line_to(target).touch <= 1:
            break
        if not insisting or me.spent == spent or me.state:
            return
        route = None if me.can_shoot(target) else way_to(me, target.place, 1)
    if me.state:
        return
    if me.melee and me.line_to(target).touch <= 1:
        if me.act():
            melee(me, target, me.melee)
            if target in me.charged:
                me.charged = []
                for beast in target.beasts:
                    consolidate(beast, me)
    elif me.ranged and me.can_shoot(target) and me.act():
        shoot(me, target, me.ranged)


def _move(me: "TetherCreature", route: Route, leg: Leg, manner: str, pinned: list["TetherCreature"]) -> None:
    handler = me.handler
    rule = "TE-39" if me.free_move else "TE-56" if leg[1] or pinned else ""
    cause = "crawl" if me.state else "retreat" if pinned else leg[1] or manner
    if me.free_move:
        me.free_move = False
        me.spent += 1
    else:
        me.act()
    if (pinned and not break_away(me, pinned)) or not take(me, route, leg, cause, rule):
        return
    me.charged = me.foes_at(me.place) if cause == "charge" else []
    me.engaged = me.charged and [foe for foe in me.charged if not foe.state]
    if me.beasts and not me.state:
        co_move(me, me.charged[0] if me.charged else None)
    elif handler or me.beasts:
        measure(handler or me)
