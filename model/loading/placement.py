"""Check that each creature has a place on the board. Those that are left open are drawn again in each run."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ..core import limits
from ..core.errors import InputError, KeyPath
from ..engine.movement.walking import MOST_IN_A_CELL, SQUEEZING
from ..engine.movement.water import STRANDED
from ..formats.relations import Relation
from ..formats.scenario import Region
from ..scene.roster import Roster
from ..scene.specs import CartSpec, CreatureSpec
from ..snapshots.tracks import ALL_STEPS
from ..space.gaits import Gait
from ..space.leanings import LEANINGS
from ..space.places import Place
from ..space.terrain import HANDS, Terrain
from .carts import check_harness, place_cart
from .relations import Relations, given_place

_Regions = dict[tuple[Place, Place, Gait], tuple[Place, ...]]
_GROUND = {
    Terrain.STEEP: "a steep face",
    Terrain.DROP: "thin air over a drop",
    Terrain.LADDER: "a ladder that it cannot climb",
    Terrain.STAIRS: "a stairway that it cannot climb",
    Terrain.WATER: "deep water",
}


def place_all(roster: Roster, relations: Relations, carts: tuple[CartSpec, ...], under_way: bool = False) -> None:
    board, specs = roster.board, roster.specs.values()
    taken: dict[int, CreatureSpec] = {}
    regions: _Regions = {}
    tiny: Counter[Place] = Counter()
    for spec in specs:
        body = spec.profile
        size = body.footprint if board.measure.footprints else 1
        limbs = body.kind_of_limbs
        opens_doors = limbs == HANDS or body.lifts_latches
        spec.gait = board.gait(size, body.speed, body.fly, body.swim, body.climb, opens_doors, limbs)
        spec.gait = spec.gait.squeezed if SQUEEZING in spec.conditions else spec.gait
    # Those whose places are exact go first, and the others fill in round them.
    with_carts = [spec for cart in carts for spec in place_cart(cart, roster, taken)]
    standing = [spec for spec in specs if not (spec.rides or spec.shoulder)]
    gatherings: dict[KeyPath, tuple[Place, Iterator[Place]]] = {}
    for spec in relations.in_order(sorted(standing, key=lambda spec: _placed_last(spec, roster)), taken):
        if spec in with_carts:
            continue
        if under_way and _holds_no_ground(spec) and isinstance(spec.form.at, tuple):
            spec.place = _resting_place(spec, roster)
            continue
        if isinstance(spec.form.at, Region):
            spec.place = _region_place(spec, roster, taken, regions)
        elif _beside_handler(spec):
            near = _by_handler(spec, roster)
            spec.near, spec.place = spec.handler, _free_place(spec, near, _around(spec, near, roster), taken)
        elif spec.form.count:
            if spec.at not in gatherings:
                near = _given_place(spec, roster, relations, taken)
                gatherings[spec.at] = near, _around(spec, near, roster)
            spec.near, places = gatherings[spec.at]
            spec.place = _free_place(spec, spec.near, places, taken)
        else:
            spec.place = _given_place(spec, roster, relations, taken)
        there = [taken[cell] for cell in spec.place.cells if cell in taken]
        other = min(there, key=partial(_may_share, spec), default=None)
        if spec.tiny:
            tiny[spec.place] += 1
        if other and (tiny[spec.place] > MOST_IN_A_CELL or not _may_share(spec, other)):
            big = max(other, spec, key=lambda one: one.place.size)
            size = f" {big.name} fills {big.place.name} to [{big.place.x2}, {big.place.y2}]." * (big.place.size > 1)
            raise InputError(f"{spec.name} is on top of {other.name}.{size} Move one of them.", (*spec.at, "at"))
        shares = spec.tiny or spec.swarms  # so it must not hide whoever is there already
        taken.update({cell: spec for cell in spec.place.cells if not (shares and cell in taken)})
    for cart in carts:
        check_harness(cart, roster, under_way)
    for name in relations.anchors:
        roster.specs[name].near = None
    for spec in specs:
        if spec.rides:
            spec.place = roster.specs[spec.rides].place
            if _is_off_its_mount(spec, roster):
                raise InputError(
                    f"{spec.name} rides {spec.rides}, which is at {spec.place}. Leave 'at' out.", (*spec.at, "at")
                )
        if spec.shoulder:
            spec.place = _shoulder_place(spec, roster.specs[spec.shoulder])
        spec.height = _height(roster.specs[spec.rides or spec.name], roster)
        spec.trail = _trail(spec, roster)


def _is_off_its_mount(rider: CreatureSpec, roster: Roster) -> bool:
    given = rider.form.at
    if isinstance(given, Relation):
        return roster.specs[str(rider.rides)].form.at not in (None, given)
    return isinstance(given, Region) or bool(given and roster.place(given, (*rider.at, "at")).gap(rider.place) > 1)


def _shoulder_place(spec: CreatureSpec, bearer: CreatureSpec) -> Place:
    if bearer.region or bearer.near:
        raise InputError(f"To carry {spec.name}, {bearer.name} needs an exact place.", (*spec.at, "rides"))
    return bearer.place


def _height(spec: CreatureSpec, roster: Roster) -> float:
    """In cells. Something has to hold it there: wings, a tree or water."""
    board, at, place = roster.board, (*spec.at, "now", "height"), spec.place
    cell, unit = board.measure.cell, board.measure.unit
    height: float = spec.form.now.height / cell
    if height < -board.relief.depth(place):
        raise InputError(f"There is {board.relief.depth(place) * cell:g} {unit} of water at {place}.", at)
    if height > board.relief.headroom(place):
        raise InputError(f"The ceiling leaves room for {board.relief.headroom(place) * cell:g} {unit} at most.", at)
    if height > 0 and not (spec.profile.fly or board.nearest(Terrain.TREE, place, 1, LEANINGS[0])):
        problem = f"{spec.name} cannot fly, and there is no tree at {place}."
        raise InputError(f"{problem} For a ledge or a roof, give an area of the map a height.", at)
    return height


def _holds_no_ground(spec: CreatureSpec) -> bool:
    """In a scene that is under way, others may stand where the fallen lie, and where latecomers are to come on."""
    now = spec.form.now
    return bool(now.down or now.gone or now.plunged or now.offstage or getattr(spec.form, "stowed", False))


def _resting_place(spec: CreatureSpec, roster: Roster) -> Place:
    corner = roster.place(spec.form.at, (*spec.at, "at"))
    size = spec.gait.size if roster.board.holds(corner.x, corner.y, spec.gait.size) else 1
    return roster.board.places[corner.x, corner.y, size]


def _beside_handler(spec: CreatureSpec) -> bool:
    return spec.form.at is None and spec.handler is not None and spec.rider is None


def _placed_last(spec: CreatureSpec, roster: Roster) -> tuple[bool, ...]:
    in_words = isinstance(given_place(spec, roster)[0], Relation)
    return _beside_handler(spec), isinstance(spec.form.at, Region), bool(spec.form.count), in_words


def _by_handler(spec: CreatureSpec, roster: Roster) -> Place:
    handler = roster.specs[str(spec.handler)]
    body, size, board = roster.specs[handler.rides or handler.name], spec.gait.size, roster.board
    if body.region or not board.holds(0, 0, size):
        raise InputError(f"{spec.name} needs a place of its own, such as at: [3, 4].", spec.at)
    return body.place


def _given_place(spec: CreatureSpec, roster: Roster, relations: Relations, taken: dict[int, CreatureSpec]) -> Place:
    at, board, size = (*spec.at, "at"), roster.board, spec.gait.size
    given, written_at = given_place(spec, roster)
    if given is None or isinstance(given, Region):
        raise InputError(f"{spec.name} needs a place, such as at: [3, 4] or at: the middle.", spec.at)
    if isinstance(given, Relation):
        return relations.find(spec.name, given, spec.gait, taken, written_at)
    corner = roster.place(given, at)
    if not board.holds(corner.x, corner.y, size):
        raise InputError(f"{spec.name} is {size} cells across, and hangs off the map at {corner}.", at)
    place = board.places[corner.x, corner.y, size]
    paths = board.first_layout.paths[spec.gait]
    if paths.fits(place) and not paths.walled_in(place):
        return place
    if spec.profile.swim and not spec.profile.speed and not board.has(place, Terrain.WALL):
        if STRANDED in spec.conditions:
            return place
        raise InputError(f"{spec.name} can only swim, and {place} is not all water.", at)
    ground = next((words for terrain, words in _GROUND.items() if board.has(place, terrain)), "a wall")
    wide = f", being {size} cells across" * (size > 1)
    nearby = paths.nearest_rest(place)
    hint = f" Did you mean {nearby}?" if nearby else ""
    raise InputError(f"{spec.name} is in {ground} at {place}{wide}.{hint}", at)


def _region_place(spec: CreatureSpec, roster: Roster, taken: dict[int, CreatureSpec], regions: _Regions) -> Place:
    """Note the places that it may be drawn at, and return one of them to stand for the rest."""
    at, board, size = (*spec.at, "at"), roster.board, spec.gait.size
    paths = board.first_layout.paths[spec.gait]
    one, other = roster.place(spec.form.at.start, at), roster.place(spec.form.at.to, at)
    if (one, other, spec.gait) not in regions:
        xs, ys = (range(min(ends), max(ends) + 2 - size) for ends in ((one.x, other.x), (one.y, other.y)))
        roster.spend(len(xs) * len(ys), limits.START_CELLS, "cells in all the rectangles that creatures start in", at)
        places = (board.places[x, y, size] for y in ys for x in xs)
        fitting = (place for place in places if paths.rests[place.index] and not paths.walled_in(place))
        regions[one, other, spec.gait] = tuple(fitting)
    spec.region = regions[one, other, spec.gait]
    if spec.form.trail:
        raise InputError("A trail needs an exact place to lead to.", at)
    if place := next((place for place in spec.region if taken.keys().isdisjoint(place.cells)), None):
        return place
    raise InputError(f"There is no room for {spec.name} between those corners.", at)


def _around(spec: CreatureSpec, near: Place, roster: Roster) -> Iterator[Place]:
    return roster.board.first_layout.paths[spec.gait].around(near)


def _free_place(spec: CreatureSpec, near: Place, places: Iterator[Place], taken: dict[int, CreatureSpec]) -> Place:
    for place in places:
        if taken.keys().isdisjoint(place.cells):
            return place
    raise InputError(f"There is no room for {spec.name} round {near}.", (*spec.at, "count"))


def _trail(spec: CreatureSpec, roster: Roster) -> tuple[Place, ...]:
    """The cells that it came by, which hold its scent."""
    at, board = (*spec.at, "trail"), roster.board
    spec.marks = tuple(roster.place(cell, (*at, number)) for number, cell in enumerate(spec.form.trail))
    if not spec.marks:
        return (spec.place,)
    stages = list(pairwise([*spec.marks, board.resized(spec.place, 1, LEANINGS[0])]))
    roster.spend(sum(start.gap(end) for start, end in stages), limits.TRAIL_STEPS, ALL_STEPS, at)
    trail = board.trail(spec.marks, spec.place, LEANINGS[0])
    walked = set(trail)
    for start, end in stages:
        if end not in walked:
            raise InputError(f"No trail could lead from {start} to {end}.", at)
    return tuple(trail)


def _may_share(one: CreatureSpec, other: CreatureSpec) -> bool:
    return one.swarms or other.swarms or (one.side == other.side and (one.tiny or other.tiny))
