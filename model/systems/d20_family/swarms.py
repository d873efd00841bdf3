"""A swarm crawls over its foe. One that makes no attack roll harms all those that it covers."""

from typing import TYPE_CHECKING, Final

from ...space.routes import Route
from . import venom
from .abilities import Ability
from .saves import call_for_save

if TYPE_CHECKING:
    from .creature import FamilyCreature

_MOST_COVERED: Final = 4
"""A swarm covers four cells, in any shape."""


def onto(me: "FamilyCreature", target: "FamilyCreature", route: Route) -> Route:
    """The route to a foe's side, carried on into its space if one move allows."""
    end = route.steps[-1] if route.steps else me.place
    if me.height or target.height or me.heights_ahead or end.gap(target.place) != 1:
        return route
    cells = [cell for cell in me.paths.neighbours[end] if not cell.gap(target.place)]
    if not cells:
        return route
    nearest = min(cells, key=lambda cell: (abs(cell.x - end.x) + abs(cell.y - end.y), me.leaning.rank(cell)))
    longer = me.paths.along(me.place, [*route.steps, nearest])
    return route if longer.risky or longer.door is not None or longer.cost > me.pace else longer


def engulf(me: "FamilyCreature", target: "FamilyCreature", swarm: Ability) -> None:
    others = [foe for foe in me.nearby.enemies if foe is not target and foe.up and me.line_to(foe).touch <= 1]
    for victim in [target, *others][:_MOST_COVERED]:
        me.engage(victim)
        me.record("use", victim, "AN-254", "swarm")
        blow = me.melee[0]
        if not me.check.deal(me, victim, blow, max(1, blow.damage.roll(me.dice)), False):
            continue
        for ability in me.profile.abilities:
            if ability.name in venom.AFFLICTIONS and victim.up:
                venom.expose(me, victim, ability)
        if swarm.dc and victim.up and me.manoeuvres.can_sicken(victim):
            _distract(me, victim, swarm.dc)


def _distract(me: "FamilyCreature", victim: "FamilyCreature", dc: int) -> None:
    save = call_for_save(me, victim, "fortitude", dc, "AN-254", "swarm")
    if not save.won:
        victim.conditions.add("nauseated", me, me.encounter.round + 1)
