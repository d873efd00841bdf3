"""What an animal may balk at, and which of those things a scene has."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final

from ..space.light import DARK
from ..space.terrain import Terrain

if TYPE_CHECKING:
    from .scene import Scene

AVERSIONS: Final = ("ford", "water", "bridge", "dark", "dark stairs", "smoke", "fire", "undead")
STALL: Final = "stall"
"""An aversion to leaving it, in a fire."""
TERRAIN_OF: Final = {"ford": Terrain.FORD, "water": Terrain.WATER, "bridge": Terrain.BRIDGE, "smoke": Terrain.SMOKE}
_COMPELLED: Final = ("familiar", "steed", "conjured", "summoned", "dominated")
_UNDEAD: Final = ("skeleton", "zombie", "ghoul", "ghost", "wight", "wraith", "vampire", "mummy")
"""For the games that have no such type."""


def is_undead(profile: Any) -> bool:
    return bool(profile.type == "undead" or profile.kind.endswith(_UNDEAD))


def is_compelled(form: Any) -> bool:
    """Whether magic holds it, so that it has no say."""
    return getattr(form, "bond", None) in _COMPELLED


def aversions_in(scene: "Scene") -> Iterator[str]:
    """What this scene has that an animal might balk at."""
    terrains, dark = scene.board.terrains, scene.board.lighting.ambient == DARK
    yield from (kind for kind, terrain in TERRAIN_OF.items() if terrain in terrains)
    if Terrain.FIRE in terrains:
        yield from ("fire", "smoke")
    if Terrain.FIRE in terrains and scene.fire_spreads:
        yield STALL
    if dark.any() and not dark.all():
        yield "dark"
    if dark.any() and Terrain.STAIRS in terrains:
        yield "dark stairs"
    if scene.undead:
        yield "undead"
