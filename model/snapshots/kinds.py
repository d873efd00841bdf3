"""How each sort of value in a running model is written in a scenario, and read back."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..core.errors import InputError, KeyPath, pick, unknown
from ..core.references import KEYS, NAME, Refers
from ..scene.moment import Fetch
from ..scene.roster import Roster
from ..schema.forms import Listed, read
from ..space.board import Board
from ..space.places import Place
from ..space.walls import Door

THERE = "there"
"""In place of a remembered cell: wherever the scenario has it, so that the memory follows a correction."""


class Kind(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any, Roster, KeyPath], Fetch]
    refers: Refers | None = None
    """Where the names are in what it writes. A record leaves that to the marks on its form."""


def fixed(value: Any) -> Fetch:
    return lambda encounter: value


def _named(name: str) -> Fetch:
    return lambda encounter: encounter.named[name]


def write_place(place: Place, size: int = 1) -> list[int]:
    """A third number is the cells across, where that is not as expected."""
    return [place.x, place.y] if place.size == size else [place.x, place.y, place.size]


def read_place(given: Any, roster: Roster, at: KeyPath, size: int = 1) -> Place:
    numbers = Listed.func(given.strip("[]") if isinstance(given, str) else given)  # type: ignore[call-arg]
    if isinstance(numbers, list | tuple) and len(numbers) == 3:
        *numbers, size = read(tuple[int, int, int], numbers, at)
    corner = roster.place(numbers, at)
    if size < 1 or not roster.board.holds(corner.x, corner.y, size):
        raise InputError(f"Nothing {size} cells across fits on the map at {corner}.", at)
    return roster.board.places[corner.x, corner.y, size]


def doors_by_name(board: Board) -> dict[str, Door]:
    """Two doors may have their middles in one cell."""
    doors: dict[str, Door] = {}
    for number, door in enumerate(board.doors, start=1):
        doors[f"{door.name}, number {number}" if door.name in doors else door.name] = door
    return doors


def _read_target(given: Any, roster: Roster, at: KeyPath) -> Fetch:
    name = roster.spelling(given) if isinstance(given, str) else None
    if name in roster.specs or name in roster.things:
        return _named(name)
    if isinstance(given, str) and "," not in given:
        raise unknown(given, "a name in this scene", [*roster.specs, *roster.things], at)
    return fixed(read_place(given, roster, at))


def _read_door(given: str, roster: Roster, at: KeyPath) -> Fetch:
    return fixed(pick(given, doors_by_name(roster.board), "a door on this map", at))


def _write_target(target: Any) -> Any:
    return write_place(target) if isinstance(target, Place) else target.name


PLAIN = Kind(lambda value: value, lambda given, roster, at: fixed(given))
ROUND = PLAIN._replace(write=lambda round: round if round > 0 else None)
"""The round in which something last happened, if it ever has."""
WHO = Kind(_write_target, lambda given, roster, at: _named(roster.creature(str(given), at).name), NAME)
THING = Kind(_write_target, lambda given, roster, at: _named(roster.thing(str(given), at)), NAME)
PLACE = Kind(write_place, lambda given, roster, at: fixed(read_place(given, roster, at)))
TARGET = Kind(_write_target, _read_target, NAME)
DOOR = Kind(_write_target, _read_door)


def many(kind: Kind, container: Callable[[Any], Any] = tuple) -> Kind:
    def write(values: Any) -> list[Any]:
        written = [kind.write(value) for value in values]
        return sorted(written) if isinstance(values, set | frozenset) else written

    def read_all(given: Any, roster: Roster, at: KeyPath) -> Fetch:
        fetches = [kind.read(each, roster, (*at, number)) for number, each in enumerate(given)]
        return lambda encounter: container([fetch(encounter) for fetch in fetches])

    return Kind(write, read_all, kind.refers)


def by_word(kind: Kind) -> Kind:
    """A mapping from words to values of one kind."""

    def read_all(given: Any, roster: Roster, at: KeyPath) -> Fetch:
        fetches = {word.lower(): kind.read(each, roster, (*at, word)) for word, each in given.items()}
        return lambda encounter: {word: fetch(encounter) for word, fetch in fetches.items()}

    return Kind(lambda values: {word: kind.write(each) for word, each in values.items()}, read_all)


def record(make: Callable[..., Any], **parts: tuple[str, Kind]) -> Kind:
    """An object, read from a form. Each part is a key of the form, with the attribute that it stands for."""

    def write(value: Any) -> dict[str, Any]:
        held = {key: (getattr(value, name), kind) for key, (name, kind) in parts.items()}
        return {key: kind.write(part) for key, (part, kind) in held.items() if part}

    def read_parts(form: Any, roster: Roster, at: KeyPath) -> Fetch:
        fetches = {
            name: fixed(None) if (given := getattr(form, key)) is None else kind.read(given, roster, (*at, key))
            for key, (name, kind) in parts.items()
        }
        return lambda encounter: make(**{name: fetch(encounter) for name, fetch in fetches.items()})

    return Kind(write, read_parts)


def _write_key(target: Any) -> str:
    return str(_write_target(target))


def _read_outcomes(given: Mapping[str, bool], roster: Roster, at: KeyPath) -> Fetch:
    pairs = [(_read_target(name, roster, (*at, name)), outcome) for name, outcome in given.items()]
    return lambda encounter: {fetch(encounter): outcome for fetch, outcome in pairs}


OUTCOMES = Kind(lambda tried: {_write_key(each): went for each, went in tried.items() if each}, _read_outcomes, KEYS)


def _write_memory(known: Mapping[Any, Place]) -> dict[str, Any]:
    return {
        _write_key(each): THERE if place is each.place else write_place(place, each.place.size)
        for each, place in known.items()
    }


def _read_memory(given: Mapping[str, Any], roster: Roster, at: KeyPath) -> Fetch:
    pairs = []
    for name, where in given.items():
        spec, here = roster.specs.get(str(roster.spelling(name))), (*at, name)
        size = roster.specs[spec.rides or spec.name].gait.size if spec else 1
        there = str(where).lower() == THERE
        pairs.append((_read_target(name, roster, here), None if there else read_place(where, roster, here, size)))
    return lambda encounter: {(each := fetch(encounter)): place or each.place for fetch, place in pairs}


MEMORY = Kind(_write_memory, _read_memory, KEYS)
