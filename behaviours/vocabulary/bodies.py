"""The words for wings, trees, and places that an animal's body keeps it out of."""

from typing import Any, Final

from ...model.engine.actions.vertical import cruising_height, is_crowded_below, is_wary
from ...model.engine.creature import Creature
from ...model.engine.drives.appraisal import appraise
from ...model.engine.drives.temper import defended_spot
from ...model.engine.movement import approach
from ...model.engine.movement.height import can_get_at, is_flying, is_perched
from ...model.engine.movement.obstacles import has_met, obstacle_to
from ...model.engine.movement.shunning import leads_back
from ...model.engine.movement.walking import has_room, is_barred
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ...model.space.routes import HERE
from ...model.space.terrain import Terrain
from ..tree.words import Vocabulary
from . import duties

words = Vocabulary()

_CLOSE: Final = 2
"""Cells within which it does not count itself left behind."""
_FARTHEST_BELOW: Final = 4


@words.condition(fixed=True)
def takes_to_trees(me: Creature) -> bool:
    """It can climb a tree or fly into one, and the map has one."""
    return Terrain.TREE in me.encounter.board.terrains and (me.climbs_trees or me.flies)


@words.condition(fixed=True)
def winged(me: Creature) -> bool:
    """It can fly."""
    return me.flies


@words.condition(fixed=True)
def heights_about(me: Creature) -> bool:
    """The scene has fliers, trees, swimmers or raised ground in it."""
    return me.encounter.vertical or me.encounter.board.relief.raised


@words.condition(fixed=True)
def obstacles_about(me: Creature) -> bool:
    """The map has something that a person could get past and it could not, such as a ladder or a shut door."""
    board, gait = me.encounter.board, me.gait
    person = board.on_foot
    steep = gait.rises != person.rises or any(
        gait.costs[terrain] > person.costs[terrain] for terrain in (Terrain.LADDER, Terrain.STAIRS)
    )
    shut_out = bool(board.first_layout.shut) and not gait.opens_doors
    return steep or shut_out or (gait.squeezed.size > 1 and board.first_layout.walled)


@words.condition()
def kept_aloft(me: Creature) -> bool:
    """It is flying, and would take off again if it came down."""
    return is_flying(me) and (is_wary(me) or is_crowded_below(me))


@words.condition()
def in_the_air(me: Creature) -> bool:
    """It is flying."""
    return is_flying(me)


@words.condition()
def up_a_tree(me: Creature) -> bool:
    """It is in the branches of a tree."""
    return is_perched(me)


@words.condition()
def down_from_a_pass(me: Creature) -> bool:
    """It attacked last round, and is still low enough to be struck."""
    return me.combat.fought_round == me.encounter.round - 1 and me.height <= me.reach


@words.target
def danger_on_the_ground(me: Creature) -> Creature | None:
    """What it would run from, if that could not follow it up a tree."""
    if me.nature.wants_a_fight and not me.morale.dread:
        return None
    found = appraise(me)
    other = found.threat if found.threat and not found.stays and found.too_near and not me.task else None
    if me.morale.dread or (is_perched(me) and not me.task):
        other = found.threat or (me.senses.nearest if me.morale.dread else None)
    return None if other is None or other.flies or other.climbs_trees or other.shoots else other


@words.target
def nearest_tree(me: Creature) -> Place | None:
    """The closest free tree within two moves that it can get to before any foe could be there."""
    board, foes = me.encounter.board, [other for other in me.senses.located if other.kin is not me.kin]
    if me.anchor or me.rider:
        return None
    for place in me.paths.outward(me.place):
        route = me.paths.routes[me.place, place]
        if route is None or route.cost > 2 * me.pace:
            break
        free = board.has(place, Terrain.TREE) and has_room(me, place) and not is_barred(me, route)
        if free and all(me.place.gap(place) <= foe.place.gap(place) for foe in foes):
            return place
    return None


@words.target
def quarry_out_of_reach(me: Creature) -> Creature | None:
    """The quarry of its task or its hunt, if that is up a tree or on a ledge where it cannot get at it."""
    quarry: Creature | None = duties.quarry(me) or me.nature.quarry
    if quarry is None or not quarry.up or not me.senses.locates(quarry) or is_flying(quarry):
        return None
    level = me.encounter.board.relief.level
    if quarry.height > 0:
        return None if can_get_at(me, quarry) else quarry
    above = level(quarry.place) > level(me.place)
    return quarry if above and not approach.reachable(me, quarry.place, me.reach) else None


@words.target
def one_it_cannot_follow(me: Creature) -> Any:
    """Its master or handler, if the way that they would take is barred to it."""
    master = duties.master(me) if me.task else duties.handler(me)
    if master is None or me.anchor or me.rider:
        return None
    where = me.senses.known.get(master, master.place)
    return master if me.line_to(where).touch > _CLOSE and obstacle_to(me, where) else None


@words.action
def take_off(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Climb to its usual height. It fails once it is there, and under a low ceiling."""
    fit = me.flies and not me.anchor and cruising_height(me, me.place) > max(me.height, me.reach)
    return Intent(reason, None if target is me else target) if fit else None


@words.action
def take_to_a_tree(me: Creature, tree: Place, reason: Reason) -> Intent | None:
    """Go to a tree, and up it. Merely to rest, it will not leave what it guards, or go back toward a threat."""
    route = me.paths.routes[me.place, tree]
    if route and reason.manner != "fleeing":
        stake = defended_spot(me)
        if (stake and tree.gap(stake) > _CLOSE) or leads_back(me, route, None):
            return None
    return Intent(reason, tree, route) if route else None


@words.action
def wait_below(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Get as near under the target as it can, and stay there."""
    for within in range(1, _FARTHEST_BELOW + 1):
        if route := approach.approach(me, target.place, within):
            return Intent(reason, target, route)
    return Intent(reason, target, HERE)


@words.action
def stop_short(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Meet an obstacle on the way to the target, by `detouring`, `approaching`, `fretting` or `waiting`."""
    where = me.senses.known.get(target, target.place)
    obstacle = obstacle_to(me, where)
    if obstacle and reason.manner == "waiting" and has_met(me, obstacle):
        return None
    if obstacle is None or reason.manner not in ("detouring", "approaching"):
        return Intent(reason, target) if obstacle else None
    if reason.manner == "detouring":
        route = approach.approach(me, where, 1) if approach.reachable(me, where, 1) else None
    else:
        route = approach.approach(me, obstacle.before, me.place.size)
    return Intent(reason, target, route) if route and route.steps else None
