"""The control power, which drains a beast's willpower and gives it back."""

from typing import TYPE_CHECKING

from ...engine.movement import approach
from ...engine.senses.detection import TALK
from ...scene.intents import Intent
from ...space.routes import HERE, Route
from .allegiance import WILLPOWER, gain_willpower, lose_willpower
from .pools import roll_action, successes
from .profile import SPEECHES

if TYPE_CHECKING:
    from .creature import WillpowerCreature

RANGE = 5


def room_in(beast: "WillpowerCreature", speaker: "WillpowerCreature") -> tuple[int, str, str]:
    """The most willpower that a speaker could add to a beast, with the limit that says so and its rule."""
    held = beast.willpower if beast.handler is speaker else 0
    budget = speaker.power - speaker.encounter.control.invested(speaker, WILLPOWER)
    if budget < min(beast.full_will, speaker.power) - held:
        return budget, "budget", "WP-27"
    if speaker.power < beast.full_will:
        return speaker.power - held, "level", "WP-25"
    return beast.full_will - held, "starting score", "WP-26"


def hindrance(speaker: "WillpowerCreature", beast: "WillpowerCreature") -> tuple[str, str] | None:
    """The rule and cause for which the power would not work on a creature, however near."""
    if not speaker.power:
        return "WP-12", "no power"
    if not beast.spec.beast:
        return "WP-13", "no beast"
    if beast.profile.answers_to not in speaker.profile.speech:
        return "WP-14", "wrong speech"
    if not (speaker.effects.speaks and beast.effects.hears):
        return "WP-50", "unheard"
    return None


def way_into_range(speaker: "WillpowerCreature", beast: "WillpowerCreature") -> Route | None:
    """A route that stops as soon as the power would reach."""
    layout = speaker.encounter.layout
    lines = layout.lines[beast.place]
    if lines[speaker.place].sight <= RANGE:
        return HERE
    route = approach.approach(speaker, beast.place, 1)
    for number, step in enumerate(route.steps if route else ()):
        if route and lines[step].sight <= RANGE and not speaker.encounter.occupants[step.index]:
            through_door = route.door is not None and route.door <= number
            return route if through_door else approach.first_steps(speaker, route, number + 1)
    return route


def use_power(me: "WillpowerCreature", intent: Intent) -> bool:
    """Orders are free, so the turn goes on after it."""
    beast = intent.target
    if refusal := _refusal(me, beast):
        me.record("cannot_speak", beast, *refusal)
        return True
    me.travel(intent.route or HERE, "")
    if not me.up:
        return False
    if me.line_to(beast).sight > RANGE or not me.act():
        if intent.reason.manner == "scripted":
            me.record("cannot_speak", beast, "WP-13", "too far")
        return me.acted
    _speak(me, beast)
    return True


def _refusal(me: "WillpowerCreature", beast: "WillpowerCreature") -> tuple[str, str] | None:
    if me.acted:
        return "WP-12", "no time"
    if not beast.up:
        return "WP-53", "beast down"
    if refusal := hindrance(me, beast):
        return refusal
    if beast.frenzied or beast.handler is me:
        room, limit, rule = room_in(beast, me)
        return None if room else (rule, limit)
    return None


def _speak(me: "WillpowerCreature", beast: "WillpowerCreature") -> None:
    me.noise, me.hiding, me.encounter.stirred = min(me.noise, TALK), False, True
    aim = "restore" if beast.frenzied else "top up" if beast.handler is me else "drain"
    speech, primal = beast.profile.answers_to, me.profile.primal
    me.draw_on("primal")
    scored = roll_action(me, primal)
    figures = {"power": SPEECHES[speech], "primal": primal, "successes": scored}
    me.record("use_power", beast, "WP-13" if speech == "beasts" else "WP-14", aim, figures)
    if not scored:
        return beast.record("resist", me, "WP-03", "no successes")
    beast.draw_on("morale")
    points = scored - successes(beast.dice, scored, beast.morale_target)
    figures = {"morale": beast.morale_target, "cancelled": scored - points}
    beast.record("apply", None, "WP-15")
    if not points:
        return beast.record("resist", me, "WP-15" if aim == "drain" else "WP-23", "morale", figures)
    if aim == "drain":
        points = min(points, beast.willpower)
        me.record("drain", beast, "WP-17", "", figures | {"points": points, "willpower": beast.willpower - points})
        return lose_willpower(beast, points, "drained by a rival" if beast.handler else "drained", "WP-31")
    room, limit, rule = room_in(beast, me)
    given = min(points, room)
    figures |= {"points": given, "willpower": beast.willpower + given}
    me.record("restore", beast, "WP-22" if beast.frenzied else "WP-30", "", figures)
    if points > room:
        me.record("reach_limit", beast, rule, limit)
    return gain_willpower(beast, given, me)
