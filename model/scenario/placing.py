"""Put each creature on the board."""

from itertools import pairwise

from .. import limits
from ..errors import InputError
from ..moments.tracks import ALL_STEPS
from ..scene import Role
from ..space.places import Place
from ..space.terrain import Gait, Terrain
from .roster import Roster
from .schema import Region

_Regions = dict[tuple[Place, Place, Gait], tuple[Place, ...]]
_GROUND = {Terrain.WATER: "deep water", Terrain.STEEP: "a steep face", Terrain.DROP: "thin air over a drop"}


def place_all(roster: Roster, under_way: bool = False) -> None:
    board, roles = roster.board, roster.roles.values()
    taken: dict[int, Role] = {}
    regions: _Regions = {}
    for role in roles:
        body = role.profile
        size = body.footprint if board.measure.footprints else 1
        role.gait = board.gait(size, body.speed, body.fly, body.swim, body.climb, hands=not body.bestial)
    # Those whose places are exact go first, and the others fill in round them.
    standing = [role for role in roles if not role.rides]
    for role in sorted(standing, key=_placed_last):
        if under_way and _holds_no_ground(role) and isinstance(role.form.at, tuple):
            role.place = _resting_place(role, roster)
            continue
        if isinstance(role.form.at, Region):
            role.place = _region_place(role, roster, taken, regions)
        elif _beside_handler(role):
            role.place = _free_place(role, _by_handler(role, roster), roster, taken)
        else:
            role.place = _given_place(role, roster)
            role.place = _free_place(role, role.place, roster, taken) if role.form.count else role.place
        if other := next((taken[cell] for cell in role.place.cells if cell in taken), None):
            big = max(other, role, key=lambda one: one.place.size)
            size = f" {big.name} fills {big.place.name} to [{big.place.x2}, {big.place.y2}]." * (big.place.size > 1)
            raise InputError(f"{role.name} is on top of {other.name}.{size} Move one of them.", (*role.at, "at"))
        taken.update(dict.fromkeys(role.place.cells, role))
    for role in roles:
        if role.rides:
            role.place = roster.roles[role.rides].place
            if isinstance(role.form.at, Region) or (
                role.form.at and roster.place(role.form.at, (*role.at, "at")).gap(role.place) > 1
            ):
                raise InputError(
                    f"{role.name} rides {role.rides}, which is at {role.place}. Leave 'at' out.", (*role.at, "at")
                )
        role.trail = _trail(role, roster)


def _holds_no_ground(role: Role) -> bool:
    """In a scene that is under way, others may stand where the fallen lie, and where latecomers are to come on."""
    now = role.form.now
    return bool(now.down or now.gone or now.plunged or now.offstage or getattr(role.form, "stowed", False))


def _resting_place(role: Role, roster: Roster) -> Place:
    corner = roster.place(role.form.at, (*role.at, "at"))
    size = role.gait.size if roster.board.holds(corner.x, corner.y, role.gait.size) else 1
    return roster.board.places[corner.x, corner.y, size]


def _beside_handler(role: Role) -> bool:
    return role.form.at is None and role.handler is not None and role.rider is None


def _placed_last(role: Role) -> tuple[bool, ...]:
    return _beside_handler(role), isinstance(role.form.at, Region), bool(role.form.count)


def _by_handler(role: Role, roster: Roster) -> Place:
    handler = roster.roles[str(role.handler)]
    body, size, board = roster.roles[handler.rides or handler.name], role.gait.size, roster.board
    if body.region or not board.holds(0, 0, size):
        raise InputError(f"{role.name} needs a place of its own, such as at: [3, 4].", role.at)
    paths = board.first_layout.paths[role.gait]
    near = board.places[min(body.place.x, board.width - size), min(body.place.y, board.height - size), size]
    return near if paths.fits(near) else paths.nearest_rest(near) or near


def _given_place(role: Role, roster: Roster) -> Place:
    at, board, size = (*role.at, "at"), roster.board, role.gait.size
    rider = roster.roles[role.rider] if role.rider and not role.form.at else role
    if rider.form.at is None or isinstance(rider.form.at, Region):
        raise InputError(f"{role.name} needs a place, such as at: [3, 4].", role.at)
    corner = roster.place(rider.form.at, at)
    if not board.holds(corner.x, corner.y, size):
        raise InputError(f"{role.name} is {size} cells across, and hangs off the map at {corner}.", at)
    place = board.places[corner.x, corner.y, size]
    paths = board.first_layout.paths[role.gait]
    if paths.fits(place) and not paths.walled_in(place):
        return place
    if role.profile.swim and not role.profile.speed and not board.has(place, Terrain.WALL):
        raise InputError(f"{role.name} can only swim, and {place} is not all water.", at)
    ground = next((words for terrain, words in _GROUND.items() if board.has(place, terrain)), "a wall")
    wide = f", being {size} cells across" * (size > 1)
    nearby = paths.nearest_rest(place)
    hint = f" Did you mean {nearby}?" if nearby else ""
    raise InputError(f"{role.name} is in {ground} at {place}{wide}.{hint}", at)


def _region_place(role: Role, roster: Roster, taken: dict[int, Role], regions: _Regions) -> Place:
    """Note the places that it may be drawn at, and return one of them to stand for the rest."""
    at, board, size = (*role.at, "at"), roster.board, role.gait.size
    paths = board.first_layout.paths[role.gait]
    one, other = roster.place(role.form.at.start, at), roster.place(role.form.at.to, at)
    if (one, other, role.gait) not in regions:
        xs, ys = (range(min(ends), max(ends) + 2 - size) for ends in ((one.x, other.x), (one.y, other.y)))
        roster.spend(len(xs) * len(ys), limits.START_CELLS, "cells in all the rectangles that creatures start in", at)
        places = (board.places[x, y, size] for y in ys for x in xs)
        fitting = (place for place in places if paths.rests[place.index] and not paths.walled_in(place))
        regions[one, other, role.gait] = tuple(fitting)
    role.region = regions[one, other, role.gait]
    if role.form.trail:
        raise InputError("A trail needs an exact place to lead to.", at)
    if place := next((place for place in role.region if taken.keys().isdisjoint(place.cells)), None):
        return place
    raise InputError(f"There is no room for {role.name} between those corners.", at)


def _free_place(role: Role, near: Place, roster: Roster, taken: dict[int, Role]) -> Place:
    paths = roster.board.first_layout.paths[role.gait]
    for place in paths.outward(near):
        if taken.keys().isdisjoint(place.cells):
            return place
    raise InputError(f"There is no room for {role.name} round {near}.", (*role.at, "count"))


def _trail(role: Role, roster: Roster) -> tuple[Place, ...]:
    """The cells that it came by, which hold its scent."""
    at, board = (*role.at, "trail"), roster.board
    marks = [roster.place(cell, (*at, number)) for number, cell in enumerate(role.form.trail)]
    marks.append(board.places[role.place.x, role.place.y, 1])
    roster.spend(sum(start.gap(end) for start, end in pairwise(marks)), limits.TRAIL_STEPS, ALL_STEPS, at)
    trail = marks[:1]
    for start, end in pairwise(marks):
        route = board.layouts[frozenset()].paths[board.gait(1, 1, 0, 0, 0, hands=False)].routes[start, end]
        if route is None:
            raise InputError(f"No trail could lead from {start} to {end}.", at)
        trail += route.steps
    return tuple(trail)
