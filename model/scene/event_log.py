"""A run's events, read for what they say of places, holders and actions."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from operator import itemgetter
from typing import Final

from ..space.places import Place
from .events import Entry
from .links import PHYSICAL

_MOVES: Final = ("move", "placed")
_LEAVES: Final = ("escape", "plunge", "offstage", "vanish")
ABOUT_PLACES: Final = (*_MOVES, *_LEAVES, "hold", "let_go", "shift")
ABOUT_HOLDERS: Final = ("hold", "let_go", "tie", "untie")


class EventLog:
    """An index to a log, which may still be growing. Each event is read only once."""

    def __init__(self, log: Sequence[Entry], start: Mapping[str, Place]) -> None:
        self.log, self._start = log, start
        self.finished_round: float = inf
        """The last round that is over."""
        self._by_kind: dict[str, list[int]] = defaultdict(list)
        self._indexed = 0
        self._placed: dict[str, Place] = {}
        self._placed_after = -1
        self._rewind()

    def end_of(self, round: int | None) -> int | None:
        """How many events there were as a round ended, or None if it has not. With no round, all of them."""
        if round is None:
            return len(self.log)
        return bisect_right(self.log, round, key=itemgetter(0)) if round <= self.finished_round else None

    def numbers_of(self, did: str) -> list[int]:
        """Where in the log each event of one kind is."""
        by_kind, log = self._by_kind, self.log
        for number in range(self._indexed, len(log)):
            by_kind[log[number][2]].append(number)
        self._indexed = len(log)
        return by_kind[did]

    def places(self, events: int) -> dict[str, Place]:
        """Where every creature and thing that was on the map stood, after so many events."""
        if events != self._placed_after:
            self._read_to(events)
            places, bearers = self._places, self._bearers
            carried = {thing: places[bearer] for thing, bearer in bearers.items() if bearer in places}
            self._placed = {name: place for name, place in places.items() if name not in bearers} | carried
            self._placed_after = events
        return self._placed

    def holders(self, events: int) -> dict[str, str]:
        """Who carried each thing, and who controlled each beast."""
        self._read_to(events)
        return self._bearers | self._handlers

    def _rewind(self) -> None:
        self._places, self._read = dict(self._start), 0
        self._bearers: dict[str, str] = {}
        self._handlers: dict[str, str] = {}

    def _read_to(self, events: int) -> None:
        if events < self._read:
            self._rewind()
        for _, who, did, target, _, cause, detail in self.log[self._read : events]:
            if did in _MOVES:
                self._places[who] = detail[-1]
            elif did in _LEAVES:
                self._places.pop(who, None)
            elif target is None:
                continue
            elif did == "hold":
                self._bearers[target] = who
            elif did == "shift" and cause == "gone":
                self._places.pop(target, None)
            elif did == "shift":
                self._places[target] = detail[-1]
            elif did == "let_go":
                self._places[target] = detail[-1]
                self._bearers.pop(target, None)
            elif did == "tie" and cause not in PHYSICAL:
                self._handlers[target] = who
            elif did == "untie" and cause not in PHYSICAL:
                del self._handlers[target]
        self._read = events
