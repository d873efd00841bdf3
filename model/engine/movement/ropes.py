"""Animals that are tied or led."""

from typing import TYPE_CHECKING, Final

from ...space.places import Place
from ...space.routes import RISK
from .balking import AHEAD, no_further_than_it_dares

if TYPE_CHECKING:
    from ..creature import Creature

_AT_HEEL: Final = 2
"""The cells within which a led animal is keeping up, however short its lead."""
_WAYS_TRIED: Final = 3


def within_rope(me: "Creature", steps: tuple[Place, ...]) -> tuple[Place, ...]:
    """The steps up to the end of its rope. One that is being drawn along can always close up."""
    if me.anchor is None:
        return steps
    anchor = me.anchor.place
    length = max(me.encounter.cells["rope_feet"], me.place.gap(anchor) + (anchor is not me.anchor))
    return steps[: next((n for n, step in enumerate(steps) if step.gap(anchor) > length), None)]


def rope_allows(me: "Creature", steps: tuple[Place, ...]) -> bool:
    """Whether it could take all of these steps, and not be drawn straight back by whoever leads it."""
    leader = me.anchor
    if leader is None or not steps:
        return True
    if not isinstance(leader, Place) and steps[-1].gap(leader.place) > max(_AT_HEEL, me.place.gap(leader.place)):
        return False
    return len(within_rope(me, steps)) == len(steps)


def picket(me: "Creature") -> None:
    """One whose place was drawn too far from its stake, as in a long line of horses, is tied where it stands."""
    anchor, encounter = me.anchor, me.encounter
    if isinstance(anchor, Place) and me.spec.near and me.place.gap(anchor) > encounter.cells["rope_feet"]:
        encounter.control.unrope(me)
        encounter.control.rope(encounter.board.resized(me.place, 1, me.leaning), me)


def check_lead(me: "Creature") -> None:
    """A lead is dropped when whoever holds it falls, leaves, sleeps or bolts."""
    leader = me.anchor
    if (
        leader is not None
        and not isinstance(leader, Place)
        and (not leader.up or leader.asleep or leader.morale.running)
    ):
        _free(me, "dropped", None)


def held_back(body: "Creature", steps: tuple[Place, ...], least: int) -> tuple[Place, ...]:
    """The steps after which each animal that it leads could still catch up. In danger it does not wait."""
    me = body.rider or body
    if me.morale.dread or (me.encounter.combat and me.senses.foes and not me.orders.bound_for):
        return steps
    count, slowest = len(steps), None
    led = [beast for beast in me.encounter.led if beast.anchor in (me, body) and beast.up and _can_follow(beast, body)]
    for beast in sorted(led, key=lambda beast: beast.lot):
        if beast.balks:
            count = len(no_further_than_it_dares(body, beast, steps[:count], least))
        for number in range(count):
            if _is_too_far_for_now(beast, steps[number]):
                count, slowest = number, beast
                break
    if slowest and count:
        me.record("wait_for", slowest, "AN-46")
    return steps[:count]


def _can_follow(beast: "Creature", leader: "Creature") -> bool:
    """Whether it is at heel, or its lead allows it a way there. There is no use waiting for one that is cut off."""
    if beast.place.gap(leader.place) <= _AT_HEEL:
        return True
    paths = beast.paths
    routes = [
        paths.routes[beast.place, spot] for spot in paths.spots(beast.place, leader.place, _AT_HEEL)[:_WAYS_TRIED]
    ]
    return not routes or any(route and within_rope(beast, route.steps) == route.steps for route in routes)


def _is_too_far_for_now(beast: "Creature", leader: Place) -> bool:
    """Whether it would take more than two moves to catch up. There is no use waiting for one that never could."""
    length = _lead_length(beast)
    if beast.place.gap(leader) <= length + 1:
        return False
    distance = beast.paths.distances[beast.place]
    costs = [distance.item(spot.index) for spot in beast.encounter.layout.rings[leader, length, beast.place.size]]
    return bool(costs and 2 * beast.pace < min(costs) < RISK)


def _lead_length(beast: "Creature") -> int:
    return max(_AT_HEEL, int(beast.encounter.cells["rope_feet"]))


def check_kept_up(me: "Creature", start: Place) -> None:
    """Its leader lets go of one that is past the end of its lead, and has had a turn without coming any nearer."""
    leader = me.anchor
    if leader is None or isinstance(leader, Place) or not me.up:
        return
    length = max(_lead_length(me), AHEAD if me.aversions.refusing or me.watch.knows_of_fire else 0)
    if me.place is start and me.place.gap(leader.place) > length:
        me.encounter.control.unrope(me)
        me.record("break_loose", leader, "AN-46", "left behind")


def pull_at_rope(me: "Creature") -> bool:
    """Throw its weight against the rope, and say whether it is free."""
    options = me.encounter.options
    chance = options["break_loose"] * 2 ** (me.profile.bulk - 1) * (1 if isinstance(me.anchor, Place) else 2)
    figures = {"chance": min(1, chance)}
    me.encounter.stirred = True
    if me.luck() < chance:
        _free(me, "pulled", figures)
    else:
        me.record("strain", None, "AN-46", "", figures)
    return me.anchor is None


def _free(me: "Creature", cause: str, figures: dict[str, float] | None) -> None:
    me.encounter.control.unrope(me)
    me.record("break_loose", None, "AN-46", cause, figures)
