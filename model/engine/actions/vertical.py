"""Give an intent its third dimension. Routes are found on the flat, and the height is then fitted to the purpose."""

from math import atan2, ceil, pi
from typing import TYPE_CHECKING, Final

from ...scene.intents import Intent, Resolver, by_verb
from ...space.places import Place
from ...space.routes import HERE, Route
from ...space.terrain import Terrain
from ..drives.appraisal import WARNS_AT, appraise
from ..hazards.ways import is_dangerous
from ..movement.height import branch_height, is_flying, is_perched, set_height, strike_height
from ..movement.water import is_short_of_breath
from ..senses.detection import BATTLE
from ..things import Thing
from .ladder import break_off

if TYPE_CHECKING:
    from ..creature import Creature

_ON_THE_GROUND: Final = ("eat", "deliver")
_AT_REST: Final = ("hold", "watch", "threaten")
_ALOFT_ROUNDS: Final = 10
_TREE_COST: Final = 2.0
"""For each cell climbed, by one that has no climb speed."""


def resolve_with_height(resolve: Resolver, me: "Creature", intent: Intent) -> bool:
    body, verb, route = me.body, intent.reason.verb, intent.route
    if body is None:
        return resolve(me, intent)
    wanted = _wanted_height(me, body, intent)
    if route is not None and route.steps:
        if wanted or body.height:
            priced = _with_heights(body, route, wanted)
            if _is_too_steep(body, priced, wanted):
                body.heights_ahead.clear()
                _shift(me, body, wanted)
                return False
            intent = Intent(intent.reason, intent.target, priced, intent.task)
    elif wanted != body.height:
        _shift(me, body, wanted)
        if verb not in _AT_REST and not (body.height == wanted and me.ready):
            return False
    if verb == "attack" and route is not None and not route.steps and me.line_to(intent.target).touch > me.reach:
        return False
    again = resolve(me, intent)
    body.heights_ahead.clear()
    if verb == "attack" and route is not None and _stalls(body, route):
        set_height(body, 0.0)
    return again


def _is_too_steep(body: "Creature", route: Route, wanted: float) -> bool:
    """Whether a flier has so far to come down that one move would not take it anywhere that it can stop."""
    if not (body.flies and body.pace and wanted < body.height):
        return False
    first = next((number for number, step in enumerate(route.steps) if body.paths.rests[step.index]), 0)
    return route.costs[first] > (body.pace / 2 if body.hiding else body.pace)


def _wanted_height(me: "Creature", body: "Creature", intent: Intent) -> float:
    verb, target, steps = intent.reason.verb, intent.target, (intent.route or HERE).steps
    end = steps[-1] if steps else body.place
    if not body.effects.speed:
        return body.height
    if verb in ("attack", "help"):
        return body.height if intent.route is None else strike_height(body, target, end, me.reach)
    if verb == "take_to_a_tree":
        return branch_height(body, end)
    if verb == "take_off":
        return cruising_height(body, end)
    if verb in _ON_THE_GROUND or (isinstance(target, Thing) and intent.route is not None):
        return 0.0
    if body.flies:
        return _flying_height(body, intent, end)
    if body.swims and body.encounter.board.relief.depth(end):
        return _swimming_depth(body, verb, end)
    return 0.0 if steps else max(0.0, body.height)


def cruising_height(body: "Creature", at: Place) -> float:
    encounter = body.encounter
    return min(float(ceil(encounter.cells["cruise_feet"] - 0.01)), encounter.board.relief.headroom(at))


def _flying_height(body: "Creature", intent: Intent, end: Place) -> float:
    """It keeps above anyone who might harm it, goes far at a height, and comes down when all is quiet (AN-202)."""
    route = intent.route or HERE
    if body.rider or body.anchor or body.bearer or not body.spec.beast:
        return body.height
    fire = body.encounter.fire
    wary = is_wary(body)
    if wary:
        body.nature.aloft_until = body.encounter.round + _ALOFT_ROUNDS
    wary = wary or (fire is not None and is_dangerous(end, fire))
    aloft = max(body.height, cruising_height(body, end))
    if route.steps:
        if intent.target is body.handler and not wary and (body.task or not _is_unsettled(body)):
            return 0.0
        return aloft if wary or route.cost > body.pace or intent.reason.verb == "flee" else body.height
    if intent.reason.verb not in _AT_REST or body.hiding or is_perched(body):
        return body.height
    if wary:
        return aloft
    board = body.encounter.board
    if not body.height or body.senses.foes or _is_unsettled(body) or not _is_firm(body):
        return body.height
    if not body.handler and (body.soaring or appraise(body).threat):
        return body.height
    return branch_height(body, end) if board.has(end, Terrain.TREE) else 0.0


def is_wary(me: "Creature") -> bool:
    """Whether a foe could be upon it in one turn."""
    for foe in me.senses.foes:
        free = not (foe.spec.inert or isinstance(foe.anchor, Place))
        if foe.armed and free and me.line_to(foe.place).touch <= 2 * foe.pace + foe.reach + 1:
            return True
    return me.morale.dread is not None or (not me.handler and appraise(me).too_near)


def _is_unsettled(me: "Creature") -> bool:
    """Whether it was put up lately, by somebody who may still be about though it cannot see them from up here."""
    if me.encounter.round >= me.nature.aloft_until or not is_flying(me):
        return False
    others = [each for each in me.senses.noticed if each.up]
    if not me.handler and me.nature.heeded is None:
        return any(each.kin is not me.kin for each in others)
    return any(each in me.enemies or each is me.nature.heeded for each in others)


def is_crowded_below(me: "Creature") -> bool:
    """Whether the threat that put it up would be near enough to warn off, if it came straight down."""
    threat, senses = me.nature.heeded, me.senses
    if not _is_unsettled(me) or threat not in senses.known or threat in senses.fallen:
        return False
    return me.line_to(senses.known[threat]).distance <= WARNS_AT * max(me.nature.defends_at, float(me.reach))


def _is_firm(body: "Creature") -> bool:
    return body.paths.rests[body.place.index] and not body.encounter.board.has(body.place, Terrain.WATER)


def _swimming_depth(body: "Creature", verb: str, end: Place) -> float:
    """It flees along the bottom, and lurks just under the surface (AN-220)."""
    depth = body.encounter.board.relief.depth(end)
    if is_short_of_breath(body) or body.rider or not body.spec.beast:
        return 0.0
    if verb in ("flee", "move_off"):
        return -depth
    return max(-depth, min(body.height, -1.0) if body.hiding else body.height)


def _with_heights(body: "Creature", route: Route, wanted: float) -> Route:
    """The same route priced with its climbs and dives, whose height at each step is left in `heights_ahead`."""
    relief, height, before, spent = body.encounter.board.relief, body.height, 0.0, 0.0
    costs = []
    behind = body.trail[-2] if is_flying(body) and len(body.trail) > 1 else body.place
    way = [behind, route.start or body.place, *route.steps]
    for number, step in enumerate(route.steps):
        left, flat = len(route.steps) - number, route.costs[number] - before
        if body.flies:
            after = min(_next_height(body, height, wanted, left), relief.headroom(step))
            spent += max(flat, abs(after - height)) * _cost_of(body, after - height)
            if height > 0:
                spent += _cost_of_turning(body, way[number], way[number + 1], step)
        else:
            after = max(wanted, -relief.depth(step)) if wanted < 0 or left == 1 else 0.0
            spent += flat + abs(max(after, 0.0) - max(height, 0.0)) * _cost_of(body, 1.0)
        body.heights_ahead[step] = height = after
        before = route.costs[number]
        costs.append(spent)
    priced = route.priced(tuple(costs))
    priced.straight = route.straight and (spent <= route.cost or (body.flies and len(costs) > 1))
    return priced


def _next_height(body: "Creature", height: float, wanted: float, steps_left: int) -> float:
    """A flier climbs at once and dives late, at 45 degrees unless the route is too short for that."""
    slope = float(max(1, ceil(abs(wanted - height) / steps_left)))
    if wanted > height:
        return min(wanted, height + min(slope, body.flight.steepest_up))
    slope = min(slope, body.flight.steepest_down)
    return min(height, max(wanted + slope * (steps_left - 1), height - slope))


def _cost_of(body: "Creature", rise: float) -> float:
    """The movement used up by each cell of a climb or a descent."""
    if body.flies:
        return body.flight.up_cost if rise > 0 else body.flight.down_cost if rise < 0 else 1.0
    profile = body.profile
    return float(profile.speed / profile.climb) if profile.climb and profile.speed else _TREE_COST


def _cost_of_turning(body: "Creature", behind: Place, here: Place, ahead: Place) -> float:
    """The distance that it flies in wheeling round, which a route on the flat leaves out (AN-201)."""
    flight = body.flight
    if not flight.turn_cost:
        return 0.0
    x, y, across, down = here.x - behind.x, here.y - behind.y, ahead.x - here.x, ahead.y - here.y
    eighths = round(atan2(abs(x * down - y * across), x * across + y * down) * 4 / pi)
    return max(0, eighths - flight.free_turn) * flight.turn_cost


def _shift(me: "Creature", body: "Creature", wanted: float) -> None:
    """Go straight up or down, as far as one move allows. One that cannot hover does so in a spiral."""
    rise = wanted - body.height
    rate = 1.0 if min(wanted, body.height) < 0 else _cost_of(body, rise)
    cells = min(abs(rise), float(max(1, int(body.pace / rate)))) if body.flies else abs(rise)
    if body.pace and me.spend_move(cells * rate):
        set_height(body, wanted if cells == abs(rise) else body.height + (cells if rise > 0 else -cells))


def _stalls(body: "Creature", route: Route) -> bool:
    """One that cannot hover has to land after striking, unless it has flown half its speed (AN-201)."""
    low = body.up and is_flying(body) and body.height <= body.reach and _is_firm(body)
    return low and not body.flight.hovers and route.cost < body.pace / 2


def take_off(me: "Creature", intent: Intent) -> bool:
    """Its height has been seen to already."""
    return False


def take_to_a_tree(me: "Creature", intent: Intent) -> bool:
    fleeing = intent.reason.manner == "fleeing"
    if fleeing or me.hiding:  # it has been scared off, or has crept up on something that turned out to be no prey
        break_off(me)
        me.drop_temptation()
    me.travel(intent.route or HERE, "fleeing" if fleeing else "")
    return False


def wait_below(me: "Creature", intent: Intent) -> bool:
    """Keep under a quarry that is out of reach, which wears down a hunter's patience."""
    if not me.travel(intent.route or HERE, ""):
        return False
    me.hiding, me.encounter.stirred = False, True
    me.noise = BATTLE if "pack" in me.profile.instincts else me.noise
    if me.nature.quarry is intent.target:
        me.nature.rounds_chased = 0
        me.nature.rounds_stalked += 2
    return False


VERTICAL: Final[dict[str, Resolver]] = by_verb(take_off, take_to_a_tree, wait_below)
