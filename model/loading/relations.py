"""Turn places that are given in words into cells."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import islice

from ..core.errors import InputError, KeyPath
from ..core.names import listed, plain, suggest
from ..formats.relations import COMPASS, HOW_TO_WRITE, Relation
from ..formats.scenario import ThingForm
from ..scene.roster import Roster
from ..scene.specs import CreatureSpec
from ..space.gaits import Gait
from ..space.places import Place
from ..space.terrain import HANDS, Terrain
from .landmarks import Anchor, Step, find_landmark, landmarks_of

_LEEWAY = 3
"""Cells by which it may miss the spot, if it cannot stand there."""
_PLACES_TRIED = 400
_EAST_FIRST = ("east", "west", "north", "south", "north east", "south east", "south west", "north west")


def given_place(spec: CreatureSpec, roster: Roster) -> tuple[object, KeyPath]:
    """Its `at`, and where that is written. A mount that has none goes by its rider's."""
    owner = roster.specs[spec.rider] if spec.rider and not spec.form.at else spec
    return owner.form.at, (*owner.at, "at")


class Relations:
    """Knows who is placed from whom, and where the things lie."""

    def __init__(self, roster: Roster, things: Sequence[ThingForm], holders: Mapping[str, str]) -> None:
        self._roster, self._board, self._holders = roster, roster.board, holders
        self._things = {thing.name: (thing.at, ("things", number, "at")) for number, thing in enumerate(things)}
        self._cells: dict[str, Place] = {}
        """For each thing whose place is given in words."""
        self.anchors: set[str] = set()
        """The creatures that something is placed from, whose own places must not be drawn again in each run."""

    def in_order(self, specs: Sequence[CreatureSpec], taken: Container[int]) -> Iterator[CreatureSpec]:
        """As given, but each after whatever it is placed from. Things are laid down along the way."""
        done: set[str] = set()
        for first in (*(spec.name for spec in specs), *self._things):
            chain, name = dict[str, None](), first
            while name and name not in done:
                if name in chain:
                    raise self._circular(list(chain)[list(chain).index(name) :])
                chain[name], name = None, self._placed_from(name)
            for name in reversed(chain):
                done.add(name)
                if name in self._roster.specs:
                    yield self._roster.specs[name]
                elif isinstance((given := self._things[name])[0], Relation) and name not in self._holders:
                    gait = self._board.gait(1, 30, 0, 0, 0, True, HANDS)
                    self._cells[name] = self.find(name, given[0], gait, taken, given[1])

    def laid_down(self, thing: ThingForm) -> ThingForm:
        """With a cell in place of any words."""
        if not isinstance(thing.at, Relation):
            return thing
        place = self._cells.get(thing.name)
        return thing.model_copy(update={"at": place and (place.x, place.y)})

    def _given(self, name: str) -> tuple[object, KeyPath]:
        return self._things.get(name) or given_place(self._roster.specs[name], self._roster)

    def _placed_from(self, name: str) -> str:
        given, spec = self._given(name)[0], self._roster.specs.get(name)
        if name in self._holders:
            return self._body(self._holders[name])
        if isinstance(given, Relation):
            return self._named(given)
        return self._body(spec.handler) if spec and spec.handler and given is None and not spec.rider else ""

    def _body(self, name: str) -> str:
        spec = self._roster.specs.get(name)
        return (spec and (spec.rides or spec.shoulder)) or name

    def _named(self, relation: Relation) -> str:
        """The creature or thing that it is measured from, or nothing. A group's first stands for it."""
        roster = self._roster
        name = roster.spelling(relation.anchor) or roster.spelling(plain(relation.anchor).removeprefix("the "))
        if name is None:
            return ""
        return self._body(self._holders.get(name) or roster.members(name, (), things=True)[0])

    def _circular(self, names: list[str]) -> InputError:
        at = next(at for given, at in map(self._given, names) if isinstance(given, Relation))
        who = f"{listed(names[:8])} are placed from one another" if names[1:] else f"{names[0]} is placed from itself"
        return InputError(f"{who}. Give one a place of its own, such as at: the middle.", at)

    def find(self, name: str, relation: Relation, gait: Gait, taken: Container[int], at: KeyPath) -> Place:
        if relation.way:
            return self._toward(name, relation, relation.way, gait, taken, at)
        if not (relation.feet or relation.cells):
            return self._beside(name, relation, gait, taken, at)
        errors = []
        for way in _EAST_FIRST:
            try:
                return self._toward(name, relation, way, gait, taken, at)
            except InputError as error:
                errors.append(error)
        raise errors[0]

    def _anchor(self, relation: Relation, way: Step | None, at: KeyPath) -> Anchor:
        roster, name = self._roster, self._named(relation)
        if spec := roster.specs.get(name):
            if spec.region:
                raise InputError(f"{name} starts anywhere in a rectangle, so nothing can be placed from there.", at)
            self.anchors.add(name)
            return Anchor(spec.place, solid=True)
        if name:
            given, where = self._things[name]
            if given is None:
                raise InputError(f"{name} needs a place, such as at: [3, 4], or somebody who carries it.", where)
            return Anchor(self._cells.get(name) or roster.place(given, where), solid=not relation.within)
        if landmark := find_landmark(self._board, relation, way, at):
            return landmark
        hint = suggest(relation.anchor, [*roster.specs, *roster.things, *landmarks_of(self._board)])
        problem = f"{relation.anchor!r} is not a creature, a thing or a part of the map. {hint}"
        raise InputError(f"{problem} {HOW_TO_WRITE}" if relation.anchor == relation.text else problem, at)

    def _beside(self, name: str, relation: Relation, gait: Gait, taken: Container[int], at: KeyPath) -> Place:
        anchor, board = self._anchor(relation, None, at), self._board
        for place in self._free(anchor.place, gait, taken):
            if anchor.terrain is not None:
                if board.has(place, anchor.terrain) == relation.within and self._touches(place, anchor.terrain):
                    return place
            elif place.gap(anchor.place) > _LEEWAY + gait.size:
                break
            elif not (anchor.solid and place.gap(anchor.place) == 0):
                return place
        raise InputError(f"There is nowhere {relation.text} that {name} can be.", at)

    def _touches(self, place: Place, terrain: Terrain) -> bool:
        around = self._board.terrain[max(0, place.y - 1) : place.y2 + 2, max(0, place.x - 1) : place.x2 + 2]
        return bool((around == terrain).any())

    def _free(self, near: Place, gait: Gait, taken: Container[int]) -> Iterator[Place]:
        places = self._board.first_layout.paths[gait].around(near)
        return islice((place for place in places if not any(cell in taken for cell in place.cells)), _PLACES_TRIED)

    def _toward(self, name: str, relation: Relation, way: str, gait: Gait, taken: Container[int], at: KeyPath) -> Place:
        """As the game measures: between the nearest cells of the two, so that one cell away is adjacent."""
        board, step, size = self._board, COMPASS[way], gait.size
        measure, start = board.measure, self._anchor(relation, step, at).place
        wanted = relation.cells or relation.feet / measure.feet

        def span(steps: int) -> float:
            return measure.span(steps * abs(step[0]), steps * abs(step[1]))

        def corner(steps: int) -> tuple[int, int]:
            x, y = (
                low + start.size - 1 + steps if sign > 0 else low - size + 1 - steps if sign else min(low, side - size)
                for low, sign, side in zip((start.x, start.y), step, (board.width, board.height), strict=True)
            )
            return x, y

        steps = 1
        while board.holds(*corner(steps), size) and abs(span(steps + 1) - wanted) < abs(span(steps) - wanted):
            steps += 1
        if not board.holds(*corner(steps), size):
            room = f"{round(span(steps - 1)) * measure.cell:g} {measure.unit} {way} of {relation.anchor}"
            problem = f"{relation.text} is off the map, which has room for {name} up to {room}."
            raise InputError(f"{problem} Bring it closer, or raise map.size from {[board.width, board.height]}.", at)
        x, y = corner(steps)
        spot = board.places[x, y, size]
        place = next(self._free(spot, gait, taken), None)
        if place is None or (place.gap(spot) > _LEEWAY and not any(cell in taken for cell in spot.cells)):
            raise InputError(f"{name} cannot be {relation.text}, at {spot}, or anywhere near. Try another way.", at)
        if place is not spot and name in self._roster.specs and not self._roster.specs[name].form.count:
            self._roster.specs[name].notes += (f"There is no room for {name} {relation.text}, so it is at {place}.",)
        return place
