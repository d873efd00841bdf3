"""Open ground for a ruling: the animal in the middle, its handler at its side, and its foes to the east."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...model.schema.profile import Profile
from ...model.space.places import Measure
from .situations import ABSENT, FLEEING, HIDING, Situation

Cell = list[int]
_MARGIN = 8
FIRE_CELLS = 6
_MOVES_IN_A_RUN, _WIDEST_MARGIN = 4, 60
_AHEAD = {
    **{kind: (1, {"terrain": kind}) for kind in ("ford", "water", "bridge", "smoke")},
    "fire": (3, {"terrain": "fire"}),
    "dark": (1, {"light": "dark"}),
    "dark stairs": (1, {"terrain": "stairs", "light": "dark"}),
}
"""How many cells off each thing lies, and the area that stands for it."""


class OpenGround(NamedTuple):
    map: dict[str, Any]
    animal: Cell
    handler: Cell
    foes: list[Cell]
    approach: Cell
    """Where the first foe walks up from."""
    spot: Cell
    """Where it is sent, or what it is sent for lies."""
    stake: Cell
    """Where its young, its food or its den is: close beside it."""
    ahead: Cell
    """One step toward what it may balk at, which lies to the west."""
    beyond: Cell
    """Where the undead stand, if that is what it is near."""


def lay_out(
    measure: Measure, animal: Profile, handler: Profile, foes: Sequence[Profile], cells: int, now: Situation, far: int
) -> OpenGround:
    """`cells` lie between the animal and the first foe, and `far` between it and a handler who is not beside it."""

    def size(body: Profile) -> int:
        return body.footprint if measure.footprints else 1

    own, theirs = size(animal), size(handler)
    margin = _room_to_run(foes[0], measure) if now.foe_is == FLEEING else _MARGIN
    x = max(margin, far + theirs + 2)
    y = margin + theirs
    afloat = animal.only_swims
    beside = [x - theirs, y] if afloat else [x + own - theirs, y - theirs]
    keeper = [x - far - theirs + 1, y] if far else beside
    places, east, south = list[Cell](), x + own - 1 + cells, y
    for foe in foes:
        places.append([east + bool(places), south])
        south += size(foe) + 1
    widest = max(map(size, foes), default=0)
    width, height = east + widest + margin, max(south, y + own + 3) + margin
    field: dict[str, Any] = {"size": [width, height]}
    pools = [([x, 0], [max(x + own, east) - 1, height - 1])] if afloat else []
    pools += [
        (list(place), [place[0] + size(foe) + 1, place[1] + size(foe) - 1])
        for foe, place in zip(foes, places, strict=True)
        if foe.only_swims
    ]
    areas: list[dict[str, Any]] = [{"terrain": "water", "from": start, "to": end} for start, end in pools]
    if now.foe_is == HIDING and not foes[0].only_swims:
        areas.append({"terrain": "difficult", "from": [east, y], "to": [east + widest - 1, y + widest - 1]})
    if now.height and not animal.fly:
        areas.append({"terrain": "tree", "from": [x, y]})
    if now.near in _AHEAD:
        gap, ground = _AHEAD[now.near]
        areas.append({**ground, "from": [x - gap - 1, 0], "to": [x - gap, height - 1]})
    if now.fire:
        areas.append({"terrain": "fire", "from": [x, y - FIRE_CELLS]})
        field |= {"fire_spreads": True, "ceiling": now.height + 2 * own * measure.cell}
    if areas:
        field["areas"] = areas
    if now.handler == ABSENT:
        left, top, right, bottom = keeper[0] - 1, y - 1, keeper[0] + theirs + 1, y + theirs + 1
        field["walls"] = [[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]]
    return OpenGround(
        field, [x, y], keeper, places, [east + 2, y], [x, y + own + 2], [x, y + own], [x - 1, y], [x - 5, y]
    )


def _room_to_run(foe: Profile, measure: Measure) -> int:
    """Cells enough that a fleeing foe is still on the map when the animal's turn comes."""
    return min(_MARGIN + int(_MOVES_IN_A_RUN * max(foe.speed, foe.fly) / measure.cell), _WIDEST_MARGIN)
