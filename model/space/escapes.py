"""Which way to run."""

from collections.abc import Iterator
from itertools import islice
from math import fsum, hypot, inf
from typing import TYPE_CHECKING, Any, Final

from ..core.cache import Cache, PairCache
from .leanings import LEANINGS, Leaning
from .places import Place
from .routes import OFF_THE_MAP, RISK, Route
from .steps import DIRECTIONS

if TYPE_CHECKING:
    from .paths import Paths

BOLT: Final = 24
"""A dash of this many cells is as good as a way out."""
_COVER_PLACES: Final = 60
_BEARINGS: Final = [(dx / hypot(dx, dy), dy / hypot(dx, dy)) for dx, dy in DIRECTIONS]


Foes = list[tuple[Place, int]]
"""Where each stands, and its reach."""


class Haven:
    def __init__(self, place: Place, cost: float, leaves: bool) -> None:
        self.place, self.cost, self.leaves = place, cost, leaves


class Escapes:
    """A straight dash away from danger if there is one, and otherwise the best way out or far corner."""

    def __init__(self, paths: "Paths") -> None:
        self.paths = paths
        first = paths.with_leaning(LEANINGS[0])
        self._dashes: PairCache[Any, Route | None] = (
            PairCache(self._dash, most=50_000) if paths is first else first.escapes._dashes
        )
        """By direction and start. All leanings share them."""
        self.havens: Cache[Place, list[Haven]] = Cache(self._havens, most=5_000)

    def best(self, start: Place, danger: Place, foes: Foes, blindly: float | None) -> Route | None:
        """`blindly` is the roll that picks its way if it runs blindly."""
        if self.paths.exit[start.index]:
            return OFF_THE_MAP
        threats = [danger] + [place for place, _ in foes if place is not danger]
        dashes = []
        for heading in _headings(start, threats, self.paths.leaning):
            if (dash := self._dashes[heading, start]) and self._is_open(dash, foes):
                dashes.append(dash)
                if not blindly:
                    break
        if dashes:
            return dashes[int((blindly or 0) * len(dashes))]
        return self._to_a_haven(start, danger, threats, foes)

    def _is_open(self, route: Route, foes: Foes) -> bool:
        """It may start in a foe's reach, but has to be out of it after one step."""
        if route.risky or _on(route.steps[0], foes):
            return False
        for place, reach in foes:
            if route.passes(place, reach):
                ring = self.paths.layout.rings[place, reach, route.steps[0].size]
                if not ring.isdisjoint(route.steps[1:]):
                    return False
        return True

    def _to_a_haven(self, start: Place, danger: Place, threats: list[Place], foes: Foes) -> Route | None:
        now, havens, ranked = _clearance(start, threats), self.havens[start], []
        for number, haven in enumerate(havens):
            gain = _clearance(haven.place, threats) - now
            if gain >= 2 or haven.leaves:
                ranked.append((haven.cost / 2 - gain - 100 * haven.leaves, number))
        ranked.sort()
        blocked = []
        for _, number in ranked:
            route = self.paths.routes[start, havens[number].place]
            if route and _keeps_clear(route, start, danger):
                if self._is_open(route, foes):
                    return route
                blocked.append(route)
        for route in blocked[:2]:
            way = self._round_foes(start, route, foes)
            if way and self._is_open(way, foes) and _keeps_clear(way, start, danger):
                return way
        return next((route for route in self._to_cover(start, danger) if self._is_open(route, foes)), None)

    def _to_cover(self, start: Place, danger: Place) -> Iterator[Route]:
        """With nowhere to run from something at a distance, it can still get out of its sight."""
        lines = self.paths.layout.lines[danger]
        if 2 < lines[start].sight < inf:
            for place in islice(self.paths.outward(start), _COVER_PLACES):
                if lines[place].barrier and (route := self.paths.routes[start, place]):
                    yield route

    def _round_foes(self, start: Place, route: Route, foes: Foes) -> Route | None:
        """Rejoin a route past the last of it that foes threaten."""
        paths = self.paths
        menaced = {step for place, reach in foes for step in paths.layout.rings[place, reach, start.size]}
        past = max((n for n, step in enumerate(route.steps) if step in menaced), default=0) + 1
        if past >= len(route.steps):
            return None
        first, goal = paths.neighbours[start], route.steps[past]
        barred = frozenset([step for step in menaced if step not in first or _on(step, foes)])
        way = paths.detour(start, [goal], barred, goal, 0)
        return paths.along(start, way.steps + route.steps[past + 1 :]) if way else None

    def _dash(self, direction: int, start: Place) -> Route | None:
        """A straight run in one direction, if it gets far or gets out."""
        paths = self.paths
        dx, dy = DIRECTIONS[direction]
        steps = paths.router.beeline(start, dx * BOLT, dy * BOLT)
        out = next((n for n, step in enumerate(steps) if paths.exit[step.index]), None)
        if out is None and len(steps) < BOLT:
            return None
        return paths.along(start, steps if out is None else steps[: out + 1], straight=True)

    def _havens(self, start: Place) -> list[Haven]:
        """In each quarter of the compass, the nearest way out, or else the farthest corner."""
        paths, leaning = self.paths, self.paths.leaning
        per_column, per_row = leaning.per_column, leaning.per_row
        ends: list[Haven | None] = [None] * 4
        cells, costs = paths.ground.exits_from(start)
        for number, cost in enumerate(costs):
            if 0 < cost < RISK:
                place = paths.at[cells[number]]
                quarter = int((place.x - start.x) * per_column > 0) + 2 * int((place.y - start.y) * per_row > 0)
                best = ends[quarter]
                if not best or cost < best.cost or (cost == best.cost and leaning.prefers(place, best.place)):
                    ends[quarter] = Haven(place, cost, True)
        closed = [quarter for quarter in range(4) if ends[quarter] is None]
        corners = self._corners(start, closed) if closed else []
        return sorted([end for end in ends if end] + corners, key=lambda haven: leaning.rank(haven.place))

    def _corners(self, start: Place, quarters: list[int]) -> list[Haven]:
        """The farthest place that can be reached in each of these quarters."""
        paths = self.paths
        distance, cells = paths.distances[start], paths.ground.in_order[paths.leaning]
        cells = cells[paths.ground.safely_reached(distance)[cells]]
        down, across = cells // paths.board.width - start.y, cells % paths.board.width - start.x
        first, second = (across * paths.leaning.per_column > 0, down * paths.leaning.per_row > 0)
        quarter_of, spread = first + 2 * second, across * across + down * down
        ends = [cells[here][spread[here].argmax()] for quarter in quarters if (here := quarter_of == quarter).any()]
        return [Haven(paths.at[int(cell)], distance.item(cell), False) for cell in ends]


def _headings(start: Place, threats: list[Place], leaning: Leaning) -> list[int]:
    """The directions that leave danger behind, best first. The nearest threat counts for most."""
    x, y = start.centre
    pushes_across, pushes_down = [], []
    for threat in threats:
        dx, dy = x - threat.centre[0], y - threat.centre[1]
        pushes_across.append(dx / (dx * dx + dy * dy or 1.0))
        pushes_down.append(dy / (dx * dx + dy * dy or 1.0))
    across, down = fsum(pushes_across), fsum(pushes_down)  # exact sums, which the order of the threats cannot tip
    least, per_column, per_row = 0.3 * hypot(across, down), float(leaning.per_column), float(leaning.per_row)
    ways = []
    for way, bearing in enumerate(_BEARINGS):
        dx, dy = bearing
        if (away := dx * across + dy * down) >= least:
            ways.append((-away, dx * per_column + dy * per_row, way))
    ways.sort()
    return [way for _, _, way in ways]


def _clearance(place: Place, threats: list[Place]) -> int:
    least = place.gap(threats[0])
    for threat in threats:
        least = min(least, place.gap(threat))
    return least


def _on(step: Place, foes: Foes) -> bool:
    return any(not step.gap(place) for place, _ in foes)


def _keeps_clear(route: Route, start: Place, danger: Place) -> bool:
    """With danger at a distance, an animal hides before it runs toward it."""
    least = (start.gap(danger) + 1) // 2
    return least <= 1 or all(danger.gap(step) >= least for step in route.steps[: 4 * least])
