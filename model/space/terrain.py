"""Kinds of ground, and what each costs to cross."""

from enum import IntEnum
from math import inf
from typing import Final, NamedTuple


class Terrain(IntEnum):
    FLOOR = 0
    WALL = 1
    DIFFICULT = 2
    WATER = 3
    STEEP = 4
    FIRE = 5
    DROP = 6
    STAIRS = 7
    LADDER = 8
    TREE = 9
    FORD = 10
    BRIDGE = 11
    SMOKE = 12


SYMBOLS = ".#,~^!v=HT:_%"
"""How a text grid writes each terrain, in order."""
SHUT_DOOR, OPEN_DOOR, EXIT = "+", "/", ">"
HAZARDS: Final = (Terrain.FIRE, Terrain.DROP)
OPEN_GROUND: Final = frozenset([Terrain.FLOOR, Terrain.STAIRS, Terrain.LADDER, Terrain.FORD, Terrain.BRIDGE])
"""What gives no cover."""

LIMBS: Final = ("hands", "claws", "paws", "hooves")
HANDS, CLAWS, PAWS, HOOVES = LIMBS


class Rises(NamedTuple):
    """The movement that a cell of height uses up, going up or down, by each way of doing so."""

    hop: float
    """A ledge that is at most one cell high."""
    stairs: float
    ladder: float
    face: float


def crossing_costs(speed: float, fly: float, swim: float, climb: float, limbs: str) -> tuple[float, ...]:
    """The movement that a cell of each terrain uses up (AN-40, AN-212)."""
    if fly:
        return tuple(inf if terrain is Terrain.WALL else 1 for terrain in Terrain)
    if swim and not speed:
        return tuple({Terrain.WATER: 1, Terrain.FORD: 2}.get(terrain, inf) for terrain in Terrain)
    pace, rises = speed or 1, rising_costs(speed, climb, limbs)
    costs: dict[Terrain, float] = {
        Terrain.WALL: inf,
        Terrain.DIFFICULT: 2,
        Terrain.WATER: pace / swim if swim else 4,
        Terrain.STEEP: rises.face,
        Terrain.DROP: inf,
        Terrain.STAIRS: rises.stairs,
        Terrain.LADDER: rises.ladder,
        Terrain.FORD: 2,
    }
    return tuple(costs.get(terrain, 1) for terrain in Terrain)


def rising_costs(speed: float, climb: float, limbs: str) -> Rises:
    on_foot = inf if limbs == HOOVES else 1.0
    return Rises(on_foot, on_foot, 2.0 if limbs in (HANDS, CLAWS) else inf, (speed or 1) / climb if climb else inf)
