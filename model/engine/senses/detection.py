"""The chances of sensing a creature that is not in plain sight.

Each creature draws once a turn, whoever is about, and its rolls to listen, spot, hide and smell are digits of that
draw. So a creature that stays unsensed leaves everyone's luck alone.
"""

from math import hypot
from typing import TYPE_CHECKING, Final

from ...space.light import BRIGHT
from ...space.lines import DOOR, Line
from ...space.places import Place
from ...space.terrain import OPEN_GROUND

if TYPE_CHECKING:
    from ..creature import Creature

# What a creature's last turn sounded like, as the difficulty of hearing it.
BATTLE: Final = -10
TALK: Final = 0
GROWL: Final = 5
FOOTFALL: Final = 10
SILENT: Final = 1_000
MUFFLING: Final = (0, 5, 15)
"""Added to that difficulty by open air, a door and a wall."""
UNDER_WATER: Final = 10
"""Added to Hide against a watcher above the surface (AN-220)."""
SCENT_DC: Final = 15
NOISE_PENALTY: Final = {"quiet": 0, "loud": 5, "deafening": 20}


def hearing_dc(listener: "Creature", noise: int, line: Line) -> int:
    encounter = listener.encounter
    distance = int(line.distance * encounter.feet / 10)
    return noise + distance + MUFFLING[line.barrier] + encounter.noise_penalty + listener.senses.inattention


def hears(listener: "Creature", source: "Creature", line: Line, noise: int = SILENT) -> bool:
    """`noise` is any that the source makes besides that of its last turn."""
    senses = listener.senses
    return int(senses.draw * 20) + 1 + senses.listen >= hearing_dc(listener, min(noise, source.noise), line)


def spots(watcher: "Creature", hider: "Creature", line: Line) -> bool:
    encounter = watcher.encounter
    spot = watcher.profile.spot + watcher.effects.checks - watcher.senses.inattention
    spot -= int(line.distance * encounter.feet / 10)
    hide = hide_bonus(hider, watcher)
    return bool(int(watcher.senses.draw * 20**2) % 20 + spot >= int(hider.senses.draw * 20**3) % 20 + hide)


def hide_bonus(hider: "Creature", watcher: "Creature") -> int:
    hide: int = hider.profile.hide + hider.effects.checks + hider.effects.physical_checks
    hide += UNDER_WATER if hider.height < 0 <= watcher.height else 0
    return hide - int(hider.encounter.options["open_ground_penalty"]) if is_exposed(hider, watcher) else hide


def is_exposed(hider: "Creature", watcher: "Creature") -> bool:
    layout = hider.encounter.layout
    light, ground = layout.light[watcher.senses.eyes.keen], layout.board.ground
    return all(light[cell] == BRIGHT and ground[cell] in OPEN_GROUND for cell in hider.place.cells)


def smells(nose: "Creature", source: Place, line: Line, keenness: float = 1) -> bool:
    encounter = nose.encounter
    if encounter.rolls_scent and line.gap > 1:
        dc = SCENT_DC + int(line.distance * encounter.feet / 10)
        if int(nose.senses.draw * 20**4) % 20 + 1 + nose.profile.survival < dc:
            return False
    reach: float = encounter.cells["scent_feet"] * keenness
    if wind := encounter.board.wind:
        across, down = source.centre[0] - nose.place.centre[0], source.centre[1] - nose.place.centre[1]
        # Within 45 degrees of the wind's line counts as upwind or downwind.
        upwind = (across * wind[0] + down * wind[1]) / (hypot(across, down) * hypot(*wind) or 1)
        reach *= 2 if upwind > 0.7 else 0.5 if upwind < -0.7 else 1
    if line.distance > reach or not line.barrier:
        return line.distance <= reach
    if line.barrier == DOOR and line.distance <= reach * encounter.options["door_carry"]:
        return True
    return encounter.layout.carries(nose.place, source, reach)
