"""A turn under d20: a standard action and a move action, or one full-round action (D20-142)."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from ...engine.drives.morale import PANICKED
from ...engine.movement.walking import at_door, clear_steps, open_door
from ...space.routes import Route
from ..d20_family.policies import BudgetPolicy
from . import riding, spells
from .melee import assault
from .rage import update_rage

if TYPE_CHECKING:
    from .creature import D20Creature

_AT_HAND: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class StandardAndMove(BudgetPolicy["D20Creature"]):
    def begin_turn(self, me: "D20Creature") -> bool:
        fight = me.fight
        if fight.effects:
            spells.review(fight, me)
        me.reaction = True
        me.acted = me.moved = False
        if me.rages:
            update_rage(me)
        me.allowance = me.halves() if me.slow or me.effects.actions else 2
        if fight.surprise == fight.round:
            me.allowance = 1
            if "flat-footed" in me.conditions:
                me.record("surprised", None, "D20-170")
                return False
        if me.conditions.held:
            me.conditions.remove("flat-footed")
        if me.ridden_round != fight.round:
            me.actions = me.allowance
        if me.effects.prone and me.effects.speed and (not me.spec.inert or me.cues or me.orders.bound_for):
            _stand(me)
        if me.effects.fear == PANICKED:
            for thing in me.carrying:
                me.drop(thing)
        if me.mount and not riding.take_reins(me, me.mount):
            return False
        return me.up and (me.actions > 0 or bool(me.cues or me.rider))

    def ready(self, me: "D20Creature") -> bool:
        return me.actions > 0

    def act(self, me: "D20Creature") -> bool:
        me.actions -= 1
        return me.actions >= 0

    def spend_turn(self, me: "D20Creature") -> bool:
        if me.actions < 2 or me.moved:
            return False
        me.actions = 0
        return True

    def spend_move(self, me: "D20Creature", cells: float) -> bool:
        me.moved = True
        return me.actions > 0 and self.act(me)

    def take_reins(self, me: "D20Creature", mount: "D20Creature") -> bool:
        """A mount that has only just been mounted has what is left of its rider's turn."""
        free = riding.take_reins(me, mount)
        mount.actions = max(0, min(mount.actions, me.actions))
        return free

    def travel(self, me: "D20Creature", body: "D20Creature", route: Route, manner: str) -> bool:
        """A mount moves on its own actions, which leaves its rider's free."""
        if body.actions <= 0:
            return False
        pace, start = body.pace, body.place
        if manner == "step":
            pace = 1.0
        elif me.hiding or manner == "tracking":
            pace /= 2
        elif _would_run(me, route, manner) and _can_run(body, route):
            pace *= 2
            body.conditions.add("running")
            body.record("apply", None, "D20-192")
        moves = 1 if manner in ("ambling", "step") else body.actions
        if taken := _stride(body, route, pace * moves, manner):
            me.moved = True
            plods = pace < 1 or (manner in ("ambling", "creeping") and me.spec.beast)
            spent = plods or manner == "fleeing" or route.costs[taken - 1] > pace + me.encounter.slack
            body.actions = 0 if spent and manner != "step" else body.actions - 1
        if me.effects.prone:
            me.actions = 0
        if route.door is not None and me.actions > 0 and me.up and at_door(body, route, start):
            me.actions -= 1
            open_door(me, route)
        return taken == len(route.steps)

    def attack(self, me: "D20Creature", target: "D20Creature", route: Route | None) -> bool:
        return assault(me, target, route)


def _would_run(me: "D20Creature", route: Route, manner: str) -> bool:
    """An animal always runs to its handler in a fight. Flight and pursuit are left to the option (D20-192)."""
    if me.fight.running_allowed and manner in ("", "fleeing"):
        return True
    handler = me.handler
    if handler is None or manner not in ("", "skirting") or not handler.fighting:
        return False
    return bool(route.steps) and route.steps[-1].gap(handler.place) <= _AT_HAND


def _can_run(body: "D20Creature", route: Route) -> bool:
    """It takes a whole turn, and a straight line that is longer than two moves (D20-192)."""
    able = body.actions == 2 and body.effects.speed >= 1 and not body.nature.flagging
    return able and route.cost > 2 * body.pace and _is_straight(body, route)


def _is_straight(body: "D20Creature", route: Route) -> bool:
    stretch = route.steps[: route.steps_within(4 * body.pace)]
    direct = body.paths.routes[body.place, stretch[-1]] if stretch else None
    return direct is not None and direct.straight and len(direct.steps) == len(stretch)


def _stand(me: "D20Creature") -> None:
    me.reactions.provoke(me, "D20-178", "standing")
    if me.up:
        me.conditions.remove("prone")
        me.actions -= 1
        me.record("stand", None, "D20-165")


def _stride(body: "D20Creature", route: Route, allowance: float, manner: str) -> int:
    """Go as far as the allowance and foes permit, and return the number of steps taken."""
    steps, reactions = clear_steps(body, route, allowance), body.reactions
    if not steps:
        return 0
    openings = [] if manner == "step" or body.hiding else reactions.openings(body, steps, manner)
    taken = reactions.walk_past(body, steps, openings, manner)
    if body.fight.effects and taken == len(steps):
        spells.review(body.fight)
    return taken
