"""What one side of an encounter can see at this moment."""

from dataclasses import dataclass
from typing import Any

from ....model.engine.creature import Creature
from ....model.engine.encounter import Encounter
from ....model.space.layout import Layout
from ....model.space.places import Place


@dataclass(frozen=True, eq=False)
class Viewpoint:
    """One creature's eyes at one place. Get one from `Sight.viewpoint`, which makes each only once."""

    layout: Layout
    place: Place
    height: float
    blindsense: float
    vision: list[float]

    def sees(self, place: Place, height: float = 0.0) -> bool:
        if self.height or height:
            line = self.layout.lifted[self.place, self.height, place, height]
        else:
            line = self.layout.lines[self.place][place]
        return line.touch <= 1 or line.sight <= max(self.vision[place.index], self.blindsense)


class Sight:
    """The side's members pool what they see. Only those that are on their feet and awake see anything."""

    def __init__(self, encounter: Encounter[Any], side: str) -> None:
        self._encounter, self._side = encounter, side
        self.watchers: list[Creature] = []
        self.viewpoints: frozenset[Viewpoint] = frozenset()
        self._made: dict[tuple[object, ...], Viewpoint] = {}
        # A crowd moves one creature at a time, so most of the last answer for a place still holds.
        self._seen_from: dict[tuple[Place, float], Viewpoint] = {}
        self._unseen_from: dict[tuple[Place, float], frozenset[Viewpoint]] = {}

    def update(self) -> None:
        self.watchers = [me for me in self._encounter.creatures if me.side == self._side and me.up and not me.asleep]
        if (viewpoints := frozenset(self.viewpoint(me, me.place) for me in self.watchers)) != self.viewpoints:
            self.viewpoints = viewpoints

    def viewpoint(self, me: Creature, place: Place) -> Viewpoint:
        layout, senses = self._encounter.layout, me.senses
        key = layout, place, me.height, senses.blindsense, id(senses.vision)
        if key not in self._made:
            self._made[key] = Viewpoint(layout, place, me.height, senses.blindsense, senses.vision)
        return self._made[key]

    def sees(self, place: Place, height: float = 0.0) -> bool:
        spot = place, height
        if self._seen_from.get(spot) in self.viewpoints:
            return True
        tried = self._unseen_from.get(spot, frozenset())
        for viewpoint in () if tried is self.viewpoints else self.viewpoints - tried:
            if viewpoint.sees(place, height):
                self._seen_from[spot] = viewpoint
                return True
        self._unseen_from[spot] = self.viewpoints
        return False

    def locates(self, other: Creature) -> bool:
        if other.gone:
            return False
        if other.hiding:
            return any(me.senses.locates(other) for me in self.watchers)
        return self.sees(other.place, other.height)
