"""What stops an animal from going the way that a person would (AN-213)."""

from typing import TYPE_CHECKING, NamedTuple

from ...scene.intents import Intent
from ...space.places import Place
from ...space.routes import HERE
from ...space.terrain import Terrain
from ..senses.detection import TALK

if TYPE_CHECKING:
    from ..creature import Creature


class Obstacle(NamedTuple):
    kind: str
    place: Place
    before: Place
    """The last cell of the way that the animal can get to."""


def obstacle_to(me: "Creature", goal: Place) -> Obstacle | None:
    """The first step of a person's way to a goal that this animal could not take, even by squeezing."""
    layout, board = me.encounter.layout, me.encounter.board
    leaning = me.leaning.facing(me.place, goal)
    here = board.resized(me.place, 1, leaning)
    person = board.layouts[frozenset()].paths[board.on_foot].with_leaning(leaning)
    way = person.routes[here, board.resized(goal, 1, leaning)]
    if way is None:
        return None
    small, narrowest = layout.paths[me.gait.resized(1, 1)], layout.paths[me.gait.squeezed]
    for step in way.steps:
        if step not in small.neighbours[here]:
            return Obstacle(_kind_of(me, here, step), step, here)
        if not any(narrowest.fits(place) for place in narrowest.ground.overlapping(step)):
            return Obstacle("gap", step, here)
        here = step
    return None


def _kind_of(me: "Creature", here: Place, step: Place) -> str:
    board = me.encounter.board
    if me.encounter.layout.door_between(here, step):
        return "door"
    for terrain, kind in ((Terrain.LADDER, "ladder"), (Terrain.STAIRS, "stairs")):
        if board.has(step, terrain):
            return kind
    return "land" if me.swims and not me.profile.speed else "ledge"


def has_met(me: "Creature", obstacle: Obstacle) -> bool:
    return me.orders.stopped_at is not None and me.orders.stopped_at.gap(obstacle.place) <= 1


def stop_short(me: "Creature", intent: Intent) -> bool:
    """Tell once of what is in its way, and then go round it, go up to it, or wait there."""
    obstacle = obstacle_to(me, me.senses.known.get(intent.target, intent.target.place))
    if obstacle and not has_met(me, obstacle):
        me.orders.stopped_at = obstacle.place
        me.record("blocked", intent.target, intent.reason.rule, obstacle.kind, {"place": obstacle.place.name})
    me.travel(intent.route or HERE, "")
    if intent.reason.manner == "fretting":
        me.noise = TALK
    return False
