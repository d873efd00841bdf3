"""How high a creature is and can get: in the air, up a tree or under water. Heights are in cells above the ground."""

from typing import TYPE_CHECKING, Final

from ...space.lines import Line
from ...space.places import Place
from ...space.terrain import Terrain

if TYPE_CHECKING:
    from ..creature import Creature

_FEET_PER_DIE: Final = 10
_MOST_DICE: Final = 20

_ROUNDING: Final = 1e-5
"""A saved moment keeps a height to six places."""


def line_from(place: Place, height: float, other: "Creature") -> Line:
    """How it would stand to another from this place and height."""
    return other.encounter.layout.lifted[place, height, other.place, other.height]


def branch_height(me: "Creature", tree: Place) -> float:
    return min(me.encounter.cells["branch_feet"], me.encounter.board.relief.headroom(tree))


def is_perched(me: "Creature") -> bool:
    """Whether it is off the ground with something to hold it up."""
    in_branches = (
        me.encounter.board.has(me.place, Terrain.TREE) and me.height <= branch_height(me, me.place) + _ROUNDING
    )
    return me.height > 0 and (in_branches or not me.flies)


def is_flying(me: "Creature") -> bool:
    return me.height > 0 and me.mount is None and not is_perched(me)


def must_keep_flying(me: "Creature") -> bool:
    """Whether it stays up only by moving forward."""
    return not me.flight.hovers and is_flying(me)


def has_stalled(me: "Creature") -> bool:
    """Whether it is in the air and can no longer stay there. One that is held is held up."""
    return (me.effects.helpless and is_flying(me)) or (not (me.effects.speed or me.holders) and must_keep_flying(me))


def strike_height(me: "Creature", target: "Creature", at: Place, reach: int) -> float:
    """The nearest height to its own from which it could reach a target, or else the closest that it can come."""
    board = me.encounter.board
    relief, lowest, highest = board.relief, 0.0, 0.0
    if me.flies:
        highest = relief.headroom(at)
    elif me.climbs_trees and board.has(target.place, Terrain.TREE):
        highest = branch_height(me, target.place)
    if me.swims:
        lowest = -relief.depth(at)
    level = relief.level(target.place) + target.height - relief.level(at)
    height = min(max(me.height, level - at.size + 1 - reach), level + target.place.size - 1 + reach)
    return min(max(height, lowest), highest)


def strikes_from_here(me: "Creature", target: "Creature") -> bool:
    """Whether it could reach a target by going only up or down."""
    height = strike_height(me.mount or me, target, me.place, me.reach)
    return line_from(me.place, height, target).touch <= me.reach


def can_get_at(me: "Creature", target: "Creature") -> bool:
    """Whether height leaves a target within its reach, once it is alongside (AN-200)."""
    if not target.height:
        return True
    body, relief = me.mount or me, me.encounter.board.relief
    if target.height < 0:
        return body.swims or -target.height <= target.place.size - 1 + me.reach
    if body.flies or (body.climbs_trees and is_perched(target)):
        return True
    above = relief.level(target.place) + target.height - max(relief.level(target.place), relief.level(body.place))
    return above <= body.place.size - 1 + me.reach


def set_height(body: "Creature", height: float, how: str = "") -> None:
    """Move it up or down, with any rider, and tell of it."""
    before, measure = body.height, body.encounter.board.measure
    if height == before:
        return
    was_flying = is_flying(body)
    body.height, body.encounter.stirred = height, True
    if body.rider:
        body.rider.height = height
    if min(before, height) < 0:
        did, cause, rule = ("dive", how, "AN-220") if height < 0 else ("surface", "", "AN-220")
    elif not body.flies:
        did, cause, rule = "climb", "tree" if height else "down", "AN-206"
    elif not is_flying(body):
        did, cause, rule = "land", "perch" if height else "", "AN-202"
    else:
        did, cause, rule = "soar" if was_flying else "take_off", "up" if height > before else "down", "AN-201"
    body.record(did, None, rule, cause, {"height": round(abs(height) * measure.cell, 1), "unit": measure.unit})


def note_climb(body: "Creature", start: Place, steps: tuple[Place, ...]) -> None:
    """Tell of a ladder, stairs or a ledge that a move has taken."""
    board = body.encounter.board
    for terrain, cause in ((Terrain.LADDER, "ladder"), (Terrain.STAIRS, "stairs")):
        if any(board.has(step, terrain) for step in steps) and not board.has(start, terrain):
            return body.record("climb", None, "AN-212", cause)
    if board.relief.level(steps[-1]) > board.relief.level(start) and board.ground[start.index] < Terrain.STAIRS:
        body.record("climb", None, "AN-205", "ledge")
    return None


def plummet(body: "Creature", cells: float) -> None:
    """Fall so far, with any rider, and take the harm of it (AN-204)."""
    encounter = body.encounter
    measure = encounter.board.measure
    dice = min(_MOST_DICE, int(cells * measure.feet / _FEET_PER_DIE + 0.01))
    wet = encounter.board.has(body.place, Terrain.WATER)
    fallers = [body, body.rider] if body.rider else [body]
    for me in fallers:
        me.height = 0.0
    for me in fallers:
        me.record("plummet", None, "AN-204", "", {"height": round(cells * measure.cell, 1), "unit": measure.unit})
        if dice > 0 and "dead" not in me.conditions:
            me.land(dice, wet)


def lose_height(me: "Creature") -> None:
    """One that can no longer fly, cling or swim falls to the ground, or floats up."""
    if me.height > 0:
        plummet(me, me.height)
    me.height = 0.0
