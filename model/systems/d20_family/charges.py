"""Moves that are more than a move: trampling, a stampede, and a squid's ink and jet."""

from typing import TYPE_CHECKING, Any

from ...engine.drives.might import kin_near
from ...engine.movement.walking import advance, has_room, walk
from ...space.places import Place
from ...space.routes import Route
from ...space.terrain import Terrain
from .abilities import Ability
from .blows import fits, run_over

if TYPE_CHECKING:
    from .creature import FamilyCreature

_HERD_CELLS = 24


def tramples(me: "FamilyCreature", target: "FamilyCreature", ability: Ability) -> bool:
    """Run straight over the target, if there is a way and it has all of its turn. Say whether it did."""
    if me.rider or me.anchor or me.holders or ability.damage is None:
        return False
    steps = _line_over(me, target)
    victims = _underfoot(me, steps)
    if target not in victims or any(each.kin is me.kin or not _small(me, each, ability) for each in victims):
        return False
    # Against one foe that is already in reach, its other attacks do more.
    if (len(victims) == 1 and me.line_to(target).touch <= me.reach) or not me.budget.spend_turn(me):
        return False
    me.hiding = False
    walk(me, steps, "trampling", "AN-252")
    for victim in victims:
        run_over(me, victim, ability.damage.roll(me.dice), ability.dc, "AN-252")
    return True


def _small(me: "FamilyCreature", other: "FamilyCreature", ability: Ability) -> bool:
    return fits(other, ability, me.profile.bulk - 1)


def _line_over(me: "FamilyCreature", target: "FamilyCreature") -> tuple[Place, ...]:
    """The steps to the first free place beyond the target, or none if that is barred or over two moves away."""
    start, paths, board = me.place, me.paths, me.encounter.board
    across, down = target.place.centre[0] - start.centre[0], target.place.centre[1] - start.centre[1]
    longer = max(abs(across), abs(down), 1.0)
    steps: list[Place] = []
    for number in range(1, int(2 * me.pace) + 1):
        x, y = start.x + round(across * number / longer), start.y + round(down * number / longer)
        if not board.holds(x, y, start.size):
            break
        step = board.places[x, y, start.size]
        if step not in paths.neighbours[steps[-1] if steps else start]:
            break
        steps.append(step)
        if number > longer and has_room(me, step):
            route = paths.along(start, steps)
            clear = route.cost <= 2 * me.pace + me.encounter.slack and route.door is None and not route.risky
            return route.steps if clear else ()
    return ()


def _underfoot(me: "FamilyCreature", steps: tuple[Place, ...] | list[Place]) -> list[Any]:
    occupants = me.encounter.occupants
    met = dict.fromkeys([occupants[cell] for step in steps for cell in step.cells])
    return sorted([other for other in met if other is not None and other is not me], key=lambda other: other.lot)


def stampeding(me: "FamilyCreature") -> int:
    """The size of the herd that it is stampeding with, or 0."""
    ability = me.abilities.get("stampede")
    if ability is None or not me.morale.running:
        return 0
    herd = 1 + sum([bool(other.morale.dread) for other in kin_near(me, _HERD_CELLS)])
    return herd if herd >= (ability.count or 1) else 0


def overruns(me: "FamilyCreature", other: "FamilyCreature") -> bool:
    """Whether it would stampede over another that is in its way."""
    return stampeding(me) > 0 and fits(other, me.abilities["stampede"], me.profile.bulk)


def flee(me: "FamilyCreature", route: Route) -> bool:
    """Run, with whatever its abilities add to that. Say whether it reached the route's end."""
    abilities, start = me.abilities, len(me.trail)
    if me.encounter.board.has(me.place, Terrain.WATER):
        if "ink cloud" in abilities and "ink cloud" not in me.spent:
            _ink(me, abilities["ink cloud"])
        if "jet" in abilities and not me.rider and me.budget.spend_turn(me):
            me.record("use", None, "AN-255", "jet")
            return advance(me, route, abilities["jet"].feet / 5, "fleeing")
    herd = stampeding(me)
    arrived = me.budget.travel(me, me, route, "fleeing")
    if herd:
        _stampede(me, abilities["stampede"], herd, me.trail[start:])
    return arrived


def _ink(me: "FamilyCreature", cloud: Ability) -> None:
    me.spent["ink cloud"] = 1
    me.record("use", None, "AN-255", "ink cloud")
    for other in me.encounter.creatures:
        if other is not me and other.up and me.line_to(other).touch * 5 <= cloud.feet:
            other.conditions.add("blinded", me, me.encounter.round + 1)


def _stampede(me: "FamilyCreature", ability: Ability, herd: int, steps: list[Place]) -> None:
    """The damage is the whole herd's, so nobody takes it twice in a round."""
    round = me.encounter.round
    for victim in _underfoot(me, steps):
        if ability.damage and victim.kin is not me.kin and victim.trampled_round != round and me.up:
            victim.trampled_round = round
            run_over(me, victim, ability.damage.roll(me.dice, herd // (ability.count or 1)), ability.dc, "AN-253")
