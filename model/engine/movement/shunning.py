"""Keep an animal from walking straight back to the threat that it has just left."""

from typing import TYPE_CHECKING, Final

from ...space.routes import Route

if TYPE_CHECKING:
    from ..creature import Creature

BERTH: Final = 2
"""The cells beyond a foe's reach at which a beast counts as clear of it."""


def leads_back(me: "Creature", route: Route, target: object) -> bool:
    """Whether a route passes close by that threat or ends nearer to it, with no order to draw it.

    It will come nearer for a friend in sight, but for one who has fallen not so near that it would leave again.
    """
    nature, senses, threat = me.nature, me.senses, me.nature.heeded
    if threat is None or not (nature.beast and route.steps and threat in senses.known) or threat in senses.fallen:
        return False
    if me.task or target is threat or me.encounter.round >= nature.rests_until:
        return False
    where = senses.known[threat]
    now, gaps = me.place.gap(where), [step.gap(where) for step in route.steps]
    if min(gaps) < now and min(gaps) <= threat.reach + BERTH:
        return True
    return gaps[-1] < now and (not senses.locates(target) or (target in senses.fallen and gaps[-1] <= nature.leaves_at))
