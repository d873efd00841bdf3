"""The words for a blaze, and for dragging the fallen clear."""

from ...model.engine.creature import Creature
from ...model.engine.hazards.exposure import THIN_ROUNDS, sees_fire
from ...model.engine.hazards.ways import is_in_danger, refuge
from ...model.engine.movement import fleeing
from ...model.engine.senses.detection import BATTLE
from ...model.engine.state import NEVER
from ...model.scene.intents import Intent, Reason
from ...model.space.routes import OFF_THE_MAP
from ...model.space.terrain import HOOVES, Terrain
from ..tree.words import Vocabulary
from .actions import at_arms_length, at_once
from .duties import charge
from .foes import closest

words = Vocabulary(actions={"raise alarm": at_once, "rouse": at_arms_length})

_TOO_CLOSE = 3
"""The cells from a blaze within which nobody who has been woken by it stays."""


@words.condition(fixed=True)
def blaze_about(me: Creature) -> bool:
    """The map has a fire on it that spreads, or is bigger than a hearth."""
    return me.encounter.fire is not None


@words.condition(fixed=True)
def fire_spreads(me: Creature) -> bool:
    """The fire on the map grows by the round."""
    return me.encounter.fire is not None and me.encounter.scene.fire_spreads


@words.condition(fixed=True)
def a_person(me: Creature) -> bool:
    """It follows a tactic, and has a mind of its own."""
    return not (me.spec.beast or me.profile.mindless)


@words.condition(fixed=True)
def devoted(me: Creature) -> bool:
    """It is a well-treated animal with a handler, and with paws or claws to wake them with."""
    spec = me.spec
    return bool(spec.handler and spec.form.treatment == "well" and me.profile.kind_of_limbs != HOOVES)


@words.condition(fixed=True)
def a_rescuer(me: Creature) -> bool:
    """It is a person, or a devoted animal that runs in a pack or has learnt to defend."""
    return a_person(me) or (devoted(me) and ("pack" in me.profile.instincts or "defend" in me.spec.knows))


@words.condition()
def knows_of_fire(me: Creature) -> bool:
    """It has seen or smelt a blaze, or has been warned of one."""
    return me.watch.knows_of_fire


@words.condition()
def giving_voice(me: Creature) -> bool:
    """It has already barked, shouted or fought this turn, or cannot make a sound."""
    return me.noise <= BATTLE or not me.effects.speaks


@words.condition()
def threatened_by_fire(me: Creature) -> bool:
    """It is in smoke or heat, is under a roof that smoke will soon fill, or has woken beside the flames."""
    fire = me.encounter.fire
    if fire is None or me.height > 0:
        return False
    if is_in_danger(me, fire):
        return True
    woken = not fire.pace and any(each.watch.woken_round != NEVER for each in (me, me.handler or me))
    return woken and me.line_to(fire.nearest(me.place, me.leaning)).touch <= _TOO_CLOSE


@words.condition()
def passing_through_smoke(me: Creature) -> bool:
    """It is in the smoke of a fire that is not spreading, unafraid, and has business beyond it."""
    encounter = me.encounter
    standing_smoke = not encounter.scene.fire_spreads and encounter.board.has(me.place, Terrain.SMOKE)
    return standing_smoke and me.is_busy() and not me.morale.dread


@words.condition()
def overcome(me: Creature) -> bool:
    """It has been long in smoke, or the flames are next to it."""
    fire = me.encounter.fire
    return fire is not None and (
        me.watch.rounds_in_smoke > THIN_ROUNDS or me.line_to(fire.nearest(me.place, me.leaning)).touch <= 1
    )


@words.target
def unwarned_person(me: Creature) -> Creature | None:
    """One of its own people who knows nothing of the fire, and cannot see it."""
    fire = me.encounter.fire
    for other in me.kin:
        if fire and other.up and not (other.spec.beast or other.watch.knows_of_fire or sees_fire(other, fire)):
            return other
    return None


def _in_its_care(me: Creature) -> list[Creature]:
    if me.spec.beast:
        return [ward] if (ward := charge(me) or me.handler) else []
    return [other for other in me.kin if other is not me and not other.spec.beast]


@words.target
def sleeper(me: Creature) -> Creature | None:
    """Its sleeping handler or, for a person, the nearest sleeping friend."""
    return closest(me, [other for other in _in_its_care(me) if other.up and other.asleep])


@words.target
def handler_in_danger(me: Creature) -> Creature | None:
    """Its handler, if they are close by and the fire threatens them."""
    handler = me.handler
    near = handler is not None and not handler.gone and me.line_to(handler).touch <= 2
    return handler if handler and near and "dead" not in handler.conditions and threatened_by_fire(handler) else None


def _can_be_dragged(me: Creature, body: Creature) -> bool:
    lying = not (body.up or body.gone or body.mount or body.holders or body.cart or "dead" in body.conditions)
    return lying and "surrendered" not in body.conditions and body.profile.pounds <= me.profile.drag_pounds


@words.target
def fallen_in_the_fire(me: Creature) -> Creature | None:
    """Somebody in its care who lies where the fire threatens them, and whose weight it can drag."""
    bodies = [each for each in _in_its_care(me) if _can_be_dragged(me, each) and threatened_by_fire(each)]
    return closest(me, bodies)


@words.target
def fallen_among_foes(me: Creature) -> Creature | None:
    """Its fallen charge, or else another of its people, who lies within `warning_feet` of a foe and can be dragged."""
    ward, near = charge(me), me.encounter.cells["warning_feet"]
    people = [each for each in me.kin if not each.spec.beast and each is not ward]
    seen = [each for each in people if me.line_to(each).sight <= me.senses.sight_range(each.place)]
    bodies = [each for each in (*seen, *me.senses.fallen & {ward}) if _can_be_dragged(me, each)]
    bodies = [each for each in bodies if any(each.line_to(foe).sight <= near for foe in me.senses.foes)]
    return closest(me, [each for each in bodies if each is ward] or bodies)


@words.action
def drag_clear(me: Creature, body: Creature, reason: Reason) -> Intent | None:
    """Go to a body, and drag it as fast as it can: to clear air, or with the manner `foes`, away from them."""
    fire, foe = me.encounter.fire, me.senses.nearest
    if me.anchor or me.mount or me.rider or not me.ready:
        return None
    if me.line_to(body).touch > 1:
        return at_arms_length(me, body, reason)
    if reason.manner == "foes":
        route = fleeing.retreat(me, foe.place) if foe else None
    else:
        route = refuge(me, fire) if fire else None
    share = me.profile.dragging_pace(body.profile.pounds)
    return Intent(reason, body, fleeing.shortened(me, route, share)) if route and route.steps else None


@words.action
def get_clear(me: Creature, target: object, reason: Reason) -> Intent | None:
    """Go to the nearest clear air, and through the flames only if it is overcome and there is no other way."""
    fire, body = me.encounter.fire, me.body
    if fire is None or body is None:
        return None
    route = refuge(me, fire, desperate=overcome(me))
    if (route is None or (route.leaves and me.mount)) and body.paths.exit[body.place.index]:
        route = OFF_THE_MAP
    return Intent(reason, None, route) if route else None
