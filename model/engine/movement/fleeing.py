"""Choose a way from danger, or off the map."""

from math import hypot
from typing import TYPE_CHECKING, Final

from ...scene.specs import NEUTRAL
from ...space.escapes import Foes
from ...space.places import Place
from ...space.routes import OFF_THE_MAP, Route
from ...space.terrain import Terrain
from ..drives.might import kin_near
from ..drives.nature import WITHDRAW
from .approach import cut_back, first_steps
from .walking import is_barred, is_hemmed_in

if TYPE_CHECKING:
    from ..creature import Creature

_NEAREST: Final = 3
_MOST_WEIGHED: Final = 6
_FLOCK_CELLS: Final = 24
_PRESSED: Final = 3
"""Cells within which a foe drives it back the way that it came."""
_STRIDE: Final = 3
"""Steps over which a heading is judged."""


def retreat(me: "Creature", danger: Place, blindly: float | None = None) -> Route | None:
    """A way to run, or None if it is cornered. `blindly` is a roll from 0 to 1, which picks any way that is open."""
    body = me.body
    if body is None or not body.pace:
        return None
    foes = known_foes(me)
    if len(foes) > _NEAREST:
        start = body.place
        foes.sort(key=lambda foe: start.gap(foe[0]))
    route = _way_past(body, danger, foes, [], blindly)
    if route and me.strangers:
        route = _clear_of_bystanders(me, body, route, danger, foes, blindly)
    if route is None or route.leaves or body.anchor:
        return route
    return None if _would_dither(me, body, route, danger) or is_hemmed_in(body, route) else route


def _way_past(body: "Creature", danger: Place, foes: Foes, bystanders: Foes, blindly: float | None) -> Route | None:
    """Only the nearest few shape the choice, and any in the way, so that a crowd costs little more than a skirmish."""
    start, weighed, others = body.place, foes[:_NEAREST], foes[_NEAREST:] + bystanders
    escapes = body.paths.facing(danger, start).escapes
    while route := escapes.best(start, danger, weighed, blindly):
        met = next((n for n, (place, reach) in enumerate(others) if _meets(route, place, reach)), -1)
        if met < 0:
            break
        if len(weighed) == _MOST_WEIGHED:
            place, reach = others[met]
            return None if shortened(body, route, 2).passes(place, reach) else route
        weighed.append(others.pop(met))
    return route


def _meets(route: Route, place: Place, reach: int) -> bool:
    """Whether a route passes in somebody's reach, or ends so near it that it would be driven back."""
    if route.passes(place, reach):
        return True
    return reach > 0 and not route.leaves and route.steps[-1].gap(place) <= _PRESSED


def _clear_of_bystanders(
    me: "Creature", body: "Creature", route: Route, danger: Place, foes: Foes, blindly: float | None
) -> Route | None:
    """For choice, a way that is clear of them. Failing that, the same way for as far as it is."""
    bystanders = _bystanders(me, body)
    if not any(route.passes(place, berth) for place, berth in bystanders):
        return route
    if way := _way_past(body, danger, foes, bystanders, blindly):
        return way
    if is_hemmed_in(body, route):
        return None
    if route.leaves:
        return route
    short = cut_back(body, route, lambda end: any(end.gap(place) <= berth for place, berth in bystanders))
    return short if short.steps else route


def known_foes(me: "Creature") -> Foes:
    """Where it believes each standing foe to be, and that foe's reach. To a wild neutral, so is anybody dangerous."""
    known, foes = me.senses.known, me.nearby.enemies
    if me.side == NEUTRAL and not me.nature.tame:
        foes = foes + [each for each in me.nearby.strangers if each.nature.dangerous]
    return [(known[foe], foe.reach) for foe in foes if foe in known and foe not in me.senses.fallen]


def _bystanders(me: "Creature", body: "Creature") -> Foes:
    """Where it believes those to be who are no foes but will not let it by. A neutral keeps a cell from bigger ones."""
    known, bystanders = me.senses.known, []
    for each in me.nearby.strangers:
        if each in known and each not in me.senses.fallen:
            if me.side == NEUTRAL and each.side != NEUTRAL and each.profile.bulk > me.profile.bulk:
                bystanders.append((known[each], 1))
            elif body.is_barred_by(each):
                bystanders.append((known[each], 0))
    return bystanders


def _would_dither(me: "Creature", body: "Creature", route: Route, danger: Place) -> bool:
    """Whether it is already making off, and would turn back with nobody driving it (AN-24)."""
    under_way = me.morale.running or (me.nature.rung == WITHDRAW and not _gains_ground(body, route, danger))
    return under_way and _doubles_back(body, route) and not _is_driven(me)


def _gains_ground(body: "Creature", route: Route, danger: Place) -> bool:
    """Whether one move along a route leaves it clearly farther from danger."""
    return route.steps[max(0, route.steps_within(body.pace) - 1)].gap(danger) >= body.place.gap(danger) + 2


def _is_stopped(me: "Creature", route: Route) -> bool:
    """Whether a foe stands on the very first step."""
    others = [me.encounter.occupants[cell] for cell in route.steps[0].cells]
    return any(other and me.is_barred_by(other) and me.senses.locates(other) for other in others)


def _doubles_back(body: "Creature", route: Route) -> bool:
    if len(body.trail) > 2 and body.trail[-3] is body.place and body.trail[-2] is route.steps[0]:
        return True  # a step to and fro leaves no heading to judge
    here, behind, ahead = body.place.centre, body.trail[-1 - _STRIDE :][0].centre, route.steps[:_STRIDE][-1].centre
    came, goes = (here[0] - behind[0], here[1] - behind[1]), (ahead[0] - here[0], ahead[1] - here[1])
    return came[0] * goes[0] + came[1] * goes[1] < -0.6 * hypot(*came) * hypot(*goes)


def _is_driven(me: "Creature") -> bool:
    return me.senses.nearest_distance <= _PRESSED or me.combat.struck_round >= me.encounter.round - 1


def way_out(me: "Creature") -> Route | None:
    """The nearest way off the map, and for choice one that does not lead past a foe."""
    body = me.body
    if body is None or not body.pace:
        return None
    paths = body.paths
    if paths.exit[body.place.index]:
        return OFF_THE_MAP
    foes = [place for place, _ in known_foes(me)]
    routes = [
        route
        for haven in paths.escapes.havens[body.place]
        if haven.leaves and (route := paths.routes[body.place, haven.place]) and not _is_stopped(me, route)
    ]

    def price(route: Route) -> float:
        berth = min((step.gap(foe) for foe in foes for step in route.steps[2::2]), default=6)
        return route.cost + 4 * max(0, 6 - berth)

    return min(routes, key=price, default=None)


def gets_there(me: "Creature", route: Route, manner: str) -> bool:
    """Travel a route, and say whether it can leave by the end. To leave, it needs no room or footing there."""
    start, body = me.place, me.body or me
    within_a_turn = me.ready and route.cost <= body.pace * (2 if manner == "fleeing" else 1) and route.door is None
    if me.travel(route, manner):
        return True
    if not (within_a_turn and route.steps) or me.place is not start or is_barred(me, route):
        return False
    return is_hemmed_in(body, route) or body.must_pass_on(route.steps[-1])


def shortened(me: "Creature", route: Route, moves: float) -> Route:
    """As much of a route as so many moves cover."""
    body = me.body or me
    count = route.steps_within(moves * body.pace + me.encounter.slack) or 1
    if count >= len(route.steps):
        return route
    return first_steps(body, route, count)


def herded(me: "Creature", danger: Place) -> Place:
    """The place to run from. A flocker takes danger to lie where running from it leads to the rest of the flock."""
    flock = [each.place for each in kin_near(me, _FLOCK_CELLS) if each.nature.flocks] if me.nature.flocks else []
    if not flock or me.place.gap(danger) <= _PRESSED:
        return danger
    x, y = sum([each.x for each in flock]) / len(flock), sum([each.y for each in flock]) / len(flock)
    ahead = me.pace / (hypot(x - danger.x, y - danger.y) or 1)
    x, y = x + (x - danger.x) * ahead, y + (y - danger.y) * ahead
    board, here = me.encounter.board, me.place
    across, down = here.x + round(here.x - x), here.y + round(here.y - y)
    behind: Place = board.places[min(max(across, 0), board.width - 1), min(max(down, 0), board.height - 1), 1]
    return behind if behind.gap(here) and not board.has(behind, Terrain.WALL) else danger
