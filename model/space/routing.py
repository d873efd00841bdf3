"""Find routes over one gait's ground. They take no account of doors that it can open, so all layouts share them."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ..core.cache import Cache, PairCache
from .leanings import Leaning
from .places import Place
from .routes import RISK, Route
from .steps import DIRECTIONS

if TYPE_CHECKING:
    from .ground import Ground

TRIES: Final = 200
"""The places that a search for a detour looks at before it gives up."""
_FEW: Final = 18
_ROUNDING: Final = 1e-7
_ACROSS: Final = [dx for dx, _ in DIRECTIONS]
_DOWN: Final = [dy for _, dy in DIRECTIONS]
_DIRECTION_OF: Final = [DIRECTIONS.index((dx, dy)) if dx or dy else 0 for dy in (-1, 0, 1) for dx in (-1, 0, 1)]

Search = tuple[Place, frozenset[Place], frozenset[Place], Place, int, Leaning, int]


def _direction(across: i64, down: i64) -> int:
    return _DIRECTION_OF[3 * down + across + 4]


def _straight_line(span: tuple[int, int]) -> list[int]:
    """The direction of each step."""
    across, down = span
    length = max(abs(across), abs(down))
    xs = [round(across * n / (length or 1)) for n in range(length + 1)]
    ys = [round(down * n / (length or 1)) for n in range(length + 1)]
    return [_direction(xs[n + 1] - xs[n], ys[n + 1] - ys[n]) for n in range(length)]


_STRAIGHT_LINES: Final = Cache(_straight_line, most=10_000)


class _Node:
    """A place that a search has reached."""

    def __init__(self, place: Place, before: "_Node | None", cost: float, left: int, rank: int) -> None:
        self.place, self.before, self.cost = place, before, cost
        self._guess, self._left, self._rank = cost + left, left, rank

    def __lt__(self, other: "_Node") -> bool:
        if self._guess != other._guess:
            return self._guess < other._guess
        return self._left < other._left if self._left != other._left else self._rank < other._rank

    def steps(self) -> list[Place]:
        steps, node = [], self
        while node.before:
            steps.append(node.place)
            node = node.before
        return steps[::-1]


class Router:
    """For the leanings to one hand. A route has a direction of its own, so the one that faces that way settles ties."""

    def __init__(self, ground: "Ground", leaning: Leaning) -> None:
        self._ground, self._leaning = ground, leaning
        self._easy = ground.board.measure.diagonal
        self.routes: PairCache[Place, Route | None] = PairCache(self._route, most=100_000)
        self._detours: Cache[Search, Route | None] = Cache(self._detour, most=20_000)
        self._latest_detours: Cache[Search, Route | None] = Cache(self._detour, most=32)

    def beeline(self, start: Place, across: int, down: int) -> list[Place]:
        """As much of a straight line as runs over easy ground."""
        ground, cell, steps = self._ground, start.index, []
        for way in _STRAIGHT_LINES[across, down]:
            if ground.costs_from(cell)[way] > self._easy:
                break
            cell += ground.offsets[way]
            if ground.hazard[cell]:
                break
            steps.append(ground.at[cell])
        return steps

    def straight(self, start: Place, goal: Place) -> Route | None:
        """The route between two places, if that is a straight line. It never searches for another."""
        route = self.routes.get(start, goal)
        if route is None and (route := self._straight(start, goal)):
            self.routes.keep(start, goal, route)
        return route if route and route.straight else None

    def _straight(self, start: Place, goal: Place) -> Route | None:
        steps = self.beeline(start, goal.x - start.x, goal.y - start.y)
        return self.along(start, steps, straight=True) if start is goal or (steps and steps[-1] is goal) else None

    def along(self, start: Place, steps: Sequence[Place], straight: bool = False) -> Route:
        """Price a chain of neighbouring places."""
        ground, chain, here, cost, costs = self._ground, tuple(steps), start, 0.0, []
        for step in chain:
            cost += ground.costs_from(here.index)[_direction(step.x - here.x, step.y - here.y)]
            costs.append(cost)
            here = step
        route = Route(chain, tuple(costs), leaves=ground.exit[here.index])
        route.start, route.straight = start, straight
        if ground.opens_doors:
            route.doorways = ground.board.doorways.on_route(start, chain)
        if ground.board.rough:
            route.risky = any(ground.hazard[step.index] for step in chain)
            route.daunting = any(ground.water[step.index] for step in chain)
        return route

    def _route(self, start: Place, goal: Place) -> Route | None:
        return self._straight(start, goal) or self._cheapest(start, goal)

    def _cheapest(self, start: Place, goal: Place) -> Route | None:
        """Traced back from the goal. Of the cheapest ways, it takes the one that keeps closest to a straight line."""
        ground = self._ground
        cost_to, here = ground.distances.reaching(ground.at[start.index], [goal]).data, ground.at[goal.index]
        cost: float = cost_to[here.index]
        if cost == inf:
            return None
        leaning, across, down = self._leaning.facing(start, here), i64(goal.x - start.x), i64(goal.y - start.y)
        steps = []
        while cost:
            steps.append(here)
            most = cost - (RISK if ground.hazard[here.index] else 0) + _ROUNDING
            best, least = here, i64(1 << 60)
            for way in range(8):
                x, y = here.x - _ACROSS[way], here.y - _DOWN[way]
                aside, cell = abs((x - start.x) * down - (y - start.y) * across), here.index - ground.offsets[way]
                if aside > least or not ground.board.holds(x, y):
                    continue
                before: float = cost_to[cell]
                if before < most and before + ground.costs_from(cell)[way] <= most:
                    place = ground.at[cell]
                    if aside < least or leaning.prefers(place, best):
                        best, least, cost = place, aside, before
            here = best
        steps.reverse()
        return self.along(start, steps)

    def detour(self, search: Search) -> Route | None:
        """A way round a few creatures is kept for later runs. One through a crowd is of use only in that turn."""
        _, _, barred, _, _, _, tries = search
        lasting = len(barred) <= _FEW and tries == TRIES
        return (self._detours if lasting else self._latest_detours)[search]

    def _detour(self, search: Search) -> Route | None:
        """A*. It gives up soon, since a long way round is no way in a fight."""
        start, ends, barred, toward, within, leaning, tries = search
        ground = self._ground
        first = _Node(start, None, 0.0, 0, 0)
        best, queue = {start: first}, [first]
        for _ in range(tries):
            if not queue:
                break
            here = heappop(queue).place
            node = best[here]
            if here in ends:
                return self.along(start, node.steps())
            costs = ground.costs_from(here.index)
            for way in range(8):
                cost, cell = node.cost + costs[way], here.index + ground.offsets[way]
                if cost < inf and not ground.hazard[cell]:
                    step = ground.at[cell]
                    known = best.get(step)
                    if cost < known.cost if known else step not in barred:
                        best[step] = onward = _Node(step, node, cost, step.gap(toward) - within, leaning.rank(step))
                        heappush(queue, onward)
        return None
