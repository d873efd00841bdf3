"""Find each token a place. Foundry lets one stand in a wall or on another, and a scenario does not."""

from itertools import chain
from typing import Any

from ....model.formats.scenario import MapForm
from ....model.importers.foundry.maps import FoundryMap
from ....model.importers.foundry.tokens import NOBODY
from ....model.loading.board import shared_board
from ....model.rules.system import RuleSystem
from ....model.schema.forms import read
from ....model.space.board import Board
from ....model.space.places import Place
from .casting import TokenRole


def place_tokens(roles: list[TokenRole], drawn: FoundryMap, area: dict[str, Any], system: RuleSystem) -> None:
    """`area` is the scenario's map, which gains water under any creature that can only swim."""
    sizes = {role: role.profile.footprint if role.profile and system.measure.footprints else 1 for role in roles}
    for role, size in sizes.items():
        x, y = drawn.cell(role.middle, size)
        role.at = max(0, min(x, drawn.width - size)), max(0, min(y, drawn.height - size))
        if size > min(drawn.width, drawn.height):
            _leave_out(role)
    board = shared_board(read(MapForm, area, ("map",)), system.measure)
    taken: dict[int, TokenRole] = {}
    # The largest go first, so that a rider finds its mount in place. Those that have to move go last.
    creatures = sorted((role for role in roles if role.profile), key=lambda role: -sizes[role])
    ridden: set[TokenRole] = set()
    displaced = []
    for role in creatures:
        place = board.places[*role.at, sizes[role]]
        under = taken.get(place.index)
        if under and under not in ridden and system.mounts and _can_ride(role, under):
            role.rides = under.name
            role.doubts.append(f"it stands on {under.name}, so it rides")
            ridden.add(under)
        elif _has_room(place, board, taken):
            taken |= dict.fromkeys(place.cells, role)
        else:
            displaced.append((role, place))
    for role, place in displaced:
        _move(role, place, board, taken)
    present = {role.name for role in creatures if role.profile}
    for role in creatures:
        role.handler = role.handler if role.handler in present else NOBODY
        if role.profile and role.profile.only_swims:
            far = [part + sizes[role] - 1 for part in role.at]
            area.setdefault("areas", []).append({"from": list(role.at), "to": far, "terrain": "water"})
            role.doubts.append("it can only swim, so there is water under it: paint on the rest")


def starting_cell(area: dict[str, Any], system: RuleSystem) -> list[int]:
    """The cell nearest to the middle of a map that has no creatures."""
    board = shared_board(read(MapForm, area, ("map",)), system.measure)
    middle = board.places[board.width // 2, board.height // 2, 1]
    place = _paths(board, 1).nearest_rest(middle) or middle
    return [place.x, place.y]


def _can_ride(role: TokenRole, mount: TokenRole) -> bool:
    carries = mount.profile.bestial and mount.profile.bulk > role.profile.bulk
    return bool(carries and role.profile.person and role.side == mount.side)


def _paths(board: Board, size: int) -> Any:
    return board.first_layout.paths[board.gait(size, speed=1, fly=0, swim=0, climb=0, hands=False)]


def _has_room(place: Place, board: Board, taken: dict[int, TokenRole]) -> bool:
    paths = _paths(board, place.size)
    return bool(taken.keys().isdisjoint(place.cells) and paths.fits(place) and not paths.walled_in(place))


def _move(role: TokenRole, start: Place, board: Board, taken: dict[int, TokenRole]) -> None:
    """To the nearest room on its own side of the walls. One that is in a wall has no side."""
    paths = _paths(board, start.size)
    origin = paths.nearest_rest(start) if paths.walled_in(start) else start
    near = chain([origin], paths.around(origin)) if origin else ()
    if place := next((place for place in near if _has_room(place, board, taken)), None):
        role.at = place.x, place.y
        role.doubts.append(f"moved to {place}, since there is no room for it at {start}")
        taken |= dict.fromkeys(place.cells, role)
    else:
        _leave_out(role)


def _leave_out(role: TokenRole) -> None:
    role.doubts.append(f"there is no room for a {role.kind}")
    role.kind, role.profile = NOBODY, None
