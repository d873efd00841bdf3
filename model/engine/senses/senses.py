"""What a creature has sensed. Trees read this, never the truth."""

from math import inf
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from ...space.light import BLIND, Eyes
from ...space.lines import Line
from ...space.places import Place
from .detection import SILENT, hears, smells, spots

if TYPE_CHECKING:
    from ..creature import Creature

C = TypeVar("C", bound="Creature")
Beliefs = tuple[set[Any], float, set[Any], list[Any], dict[Any, Place], set[Any], set[Any]]

_RULES: Final = {
    "sight": "AN-01",
    "spot": "AN-02",
    "hearing": "AN-03",
    "scent": "AN-04",
    "touch": "AN-05",
    "blindsense": "AN-05",
    "attack": "AN-07",
    "warning": "AN-07",
    "battle": "AN-07",
}


class Senses(Generic[C]):
    """A creature is *located* when its exact place is sensed now. One that is only heard or smelt is *suspected*."""

    def __init__(self, me: C) -> None:
        self.me = me
        senses, cells = me.profile.senses, me.encounter.cells
        self.scent: bool = "scent" in senses
        self.blindsense: float = cells["blindsense_feet"] if "blindsense" in senses else -1.0
        darkvision = cells["darkvision_feet"] if "darkvision" in senses else -1.0
        self.eyes = Eyes("low-light vision" in senses, cells["dim_sight_feet"], darkvision)
        self._first_vision = me.encounter.board.first_layout.vision[self.eyes]
        self._listen: int = me.profile.listen

    def reset(self) -> None:
        self.foes: list[C] = []
        """The standing foes that are located."""
        self.nearest: C | None = None
        self.nearest_distance: float = inf
        self.company: list[C] = []
        """The others that are located and matter: neutrals, its handler, and whoever its task concerns."""
        self.suspected: list[C] = []
        self.known: dict[Any, Place] = {}
        """The last known place of creatures and things."""
        self.noticed: set[C] = set()
        self.fallen: set[C] = set()
        """Those that it knows to be out of the fight."""
        self.vision: list[float] = self._first_vision
        """By cell, how far away it can see what is there."""
        self.listen: int = self._listen
        self.inattention = 0
        self.draw: float = self.me.luck()

    def beliefs(self) -> Beliefs:
        least, foes, company = self.nearest_distance, set(self.foes), self.company.copy()
        nearest = {foe for foe in foes if self.me.line_to(foe).distance == least}
        return nearest, least, foes, company, self.known.copy(), self.noticed.copy(), self.fallen.copy()

    def restore(self, beliefs: Beliefs) -> None:
        """They may be from a run with other lots, so its lists are put in this run's order."""
        me = self.me
        nearest, self.nearest_distance, foes, company, known, noticed, fallen = beliefs
        self.foes, self.nearest = [foe for foe in me.enemies if foe in foes], None
        for foe in self.foes:
            if foe in nearest:
                self.nearest = foe
                break
        self.company = company.copy()
        if len(me.strangers) > 1:
            self.company = [each for each in me.strangers if each in noticed]
            self.company += company[len(self.company) :]
        self.known, self.noticed, self.fallen = known.copy(), noticed.copy(), fallen.copy()

    def adjust(self) -> None:
        """Take account of a new condition, or of light through an opened door."""
        me = self.me
        self.vision = me.encounter.layout.vision[self.eyes if me.effects.sees else BLIND]
        self.listen = self._listen + me.effects.checks if me.effects.hears else -SILENT

    def close_eyes(self) -> None:
        self.foes, self.company, self.suspected, self.nearest, self.nearest_distance = [], [], [], None, inf

    def sight_range(self, place: Place) -> float:
        """How far away it can see what is at a place. Something big is seen by its best lit part."""
        vision = self.vision
        return vision[place.index] if place.size == 1 else max([vision[cell] for cell in place.cells])

    def locates(self, other: object) -> bool:
        return other in self.foes or other in self.company

    def knows_just_where(self, other: C) -> bool:
        return self.locates(other) or self.has_met(other)

    def has_met(self, other: C) -> bool:
        """It believes them to be where they are, and has either sensed them at some time or is within a move."""
        if self.known.get(other) is not other.place:
            return False
        me = self.me
        remembered = other in self.noticed and not me.nearby.crowded  # a crowd is too many to bear in mind (AN-07)
        return remembered or me.place.gap(other.place) <= max(2.0, me.full_pace)

    @property
    def located(self) -> list[C]:
        return self.foes + self.company

    def has_lost(self, foe: C) -> bool:
        """Whether it has an idea where a standing foe is, and no more than that."""
        return foe in self.known and foe not in self.fallen and foe not in self.foes

    def perceive(self, rolling: bool = True) -> None:
        """Update its beliefs. It rolls once a turn, so a second look in that turn finds only what is in plain sight."""
        me, nearby = self.me, self.me.nearby
        nearby.look_again()
        enemies, strangers = nearby.enemies, nearby.strangers
        if rolling:
            self.draw = me.luck()
            if self.suspected:
                self.suspected = []
        self.foes, self.nearest, self.nearest_distance = self._scan(enemies, self.foes, rolling)
        if strangers:
            self.company = self._scan(strangers, self.company, rolling)[0]
        elif self.company:
            self.company = []
        for friend in me.minded:
            self._keep_track(friend)

    def learn(self, other: C, place: Place, sense: str) -> None:
        self.known[other] = place
        if other not in self.noticed:
            self.noticed.add(other)
            me = self.me
            me.record("notice", other, _RULES[sense], sense)
            if not me.encounter.combat and me in other.senses.noticed and other in me.enemies:
                me.encounter.foes_meet()

    def feel_attack(self, attacker: C) -> None:
        self.learn(attacker, attacker.place, "attack")
        if attacker not in self.foes and self.me.line_to(attacker).sight <= self.sight_range(attacker.place):
            self.foes.append(attacker)

    def _scan(self, others: list[C], before: list[C], rolling: bool) -> tuple[list[C], C | None, float]:
        me, vision, known = self.me, self.vision, self.known
        lines, vertical = me.encounter.layout.lines[me.place], me.encounter.vertical
        located, nearest, least, fallen, noticed = [], None, inf, self.fallen, self.noticed
        for other in others:
            if not other.up:
                if other not in fallen and other in known:
                    self._see_fallen(other, lines[other.place], other in before)
                continue
            place = other.place
            line = me.line_to(other) if vertical else lines[place]
            sight_range = vision[place.index] if place.size == 1 else self.sight_range(place)
            if line.sight <= sight_range and (not other.hiding or other in before):
                if other not in noticed:
                    self.learn(other, place, "sight")
            elif not self._detect(other, line, rolling):
                continue
            known[other] = place
            located.append(other)
            if line.distance < least:
                nearest, least = other, line.distance
        return located, nearest, least

    def _detect(self, other: C, line: Line, rolling: bool) -> bool:
        """Whether a creature out of plain sight is located. Short of that, suspect it, or drop a stale memory."""
        me, place = self.me, other.place
        if line.distance <= self.blindsense and not line.barrier:
            sense = "blindsense"
        elif line.touch <= 1 and (self.scent or not other.hiding):
            sense = "scent" if other.hiding else "touch"
        elif not rolling:
            return False
        elif line.sight <= self.sight_range(place) and spots(me, other, line):
            sense = "spot"
        else:
            if other.noise < SILENT and hears(me, other, line):
                self.learn(other, place, "hearing")
                self.suspected.append(other)
            elif self.scent and not self.inattention and smells(me, place, line):
                self.learn(other, place, "scent")
                self.suspected.append(other)
            elif (last := self.known.get(other)) and me.line_to(last).touch <= 1:
                out_of_touch = last is place and other.height != me.height  # still there, but above or below it
                if not out_of_touch:
                    del self.known[other]
            return False
        self.learn(other, place, sense)
        return True

    def _see_fallen(self, other: C, line: Line, watched: bool) -> None:
        if other.gone:
            if watched or self.me.line_to(self.known[other]).touch <= 1:
                del self.known[other]
        elif line.touch <= 1 or line.sight <= self.sight_range(other.place):
            self.fallen.add(other)
            self.known[other] = other.place
        elif self.me.line_to(self.known[other]).touch <= 1:
            del self.known[other]

    def _keep_track(self, friend: C) -> None:
        place = friend.place
        line = self.me.line_to(friend)
        if not friend.gone and (line.sight <= self.sight_range(place) or line.touch <= 1):
            self.known[friend] = place
            self.company.append(friend)
            if not friend.up:
                self.fallen.add(friend)
        elif not friend.gone and self.scent and smells(self.me, place, line):
            self.known[friend] = place
        elif (last := self.known.get(friend)) and self.me.line_to(last).touch <= 1:
            del self.known[friend]
