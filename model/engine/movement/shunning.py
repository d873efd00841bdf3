"""Keep an animal from walking straight back to a threat that it has just left."""

from typing import TYPE_CHECKING, Final

from ...space.routes import Route

if TYPE_CHECKING:
    from ..creature import Creature

BERTH: Final = 2
"""The cells beyond a foe's reach at which a beast counts as clear of it."""


def leads_back(me: "Creature", route: Route, target: object) -> bool:
    """Whether a route passes close by the latest threat or ends nearer to it, with no order to draw it.

    It will come nearer for a friend in sight, but for one who has fallen not so near that it would leave again.
    """
    nature, senses, threat = me.nature, me.senses, me.nature.heeded
    if not (nature.beast and route.steps) or me.task or me.encounter.round >= nature.rests_until:
        return False
    if returns_to_shunned(me, route, target, threat):
        return True
    if threat is None or target is threat or threat not in senses.known or threat in senses.fallen:
        return False
    where = senses.known[threat]
    now, gaps = me.place.gap(where), [step.gap(where) for step in route.steps]
    if min(gaps) < now and min(gaps) <= threat.reach + BERTH:
        return True
    return gaps[-1] < now and (not senses.locates(target) or (target in senses.fallen and gaps[-1] <= nature.leaves_at))


def returns_to_shunned(me: "Creature", route: Route, target: object, besides: object = None) -> bool:
    """Whether a route leads so near to one that it has lately left that it would leave again.

    For a friend in sight, it only keeps out of their way.
    """
    nature, senses = me.nature, me.senses
    if not route.steps or me.encounter.round >= nature.rests_until:
        return False
    drawn = target in me.minded and senses.locates(target)
    for other in nature.shunned:
        if other is not target and other is not besides and other in senses.known and other not in senses.fallen:
            where = senses.known[other]
            nearest = min([step.gap(where) for step in route.steps])
            if nearest < me.place.gap(where) and nearest <= (other.reach + BERTH if drawn else nature.leaves_at):
                return True
    return False
