"""Whether a handler's voice, gesture or whistle reaches a beast."""

from typing import TYPE_CHECKING, Final, NamedTuple

from ...space.lines import DOOR, Line
from ...space.places import Place

if TYPE_CHECKING:
    from ..creature import Creature


class Signal(NamedTuple):
    reaches: bool
    cause: str
    """The means by which it reaches, or what stops it."""
    rule: str


VOICE: Final = Signal(True, "voice", "AN-10")
GESTURE: Final = Signal(True, "gesture", "AN-10")
WHISTLE: Final = Signal(True, "whistle", "AN-11")
TELEPATHY: Final = Signal(True, "telepathy", "AN-10")
HANDLER_DOWN: Final = Signal(False, "handler down", "AN-13")
ASLEEP: Final = Signal(False, "asleep", "AN-31")
HANDLER_GONE: Final = Signal(False, "handler gone", "AN-13")


def signal(handler: "Creature", beast: "Creature", standing: Place | None = None) -> Signal:
    """How an order would fare if given now, or from another place."""
    if not handler.up or beast.gone:
        return HANDLER_GONE if handler.gone or beast.gone else HANDLER_DOWN
    if handler.effects.asleep or beast.effects.asleep:
        return ASLEEP
    encounter = handler.encounter
    place = standing or handler.place
    line = encounter.layout.lines[beast.place][place]
    if beast.height or handler.height:
        line = encounter.layout.lifted[beast.place, beast.height, place, handler.height]
    if encounter.divided and handler is beast.handler and "dominated" in beast.conditions:
        return TELEPATHY
    if beast.spec.telepathy and handler is beast.handler and line.distance <= beast.spec.telepathy:
        return TELEPATHY
    audible = (handler.effects.speaks or _calls_in_kind(handler, beast)) and beast.effects.hears
    if audible and (
        line.sight <= encounter.voice or beast.anchor is handler or _carries(beast, place, line, encounter.voice)
    ):
        return VOICE
    cells = encounter.cells
    if line.sight <= cells["gesture_feet"] and line.sight <= beast.senses.sight_range(place):
        return GESTURE
    whistle = cells["whistle_feet"] if handler.spec.form.whistle else 0
    if audible and whistle and _carries(beast, place, line, whistle * encounter.sound_carry):
        return WHISTLE
    if line.distance > max(cells["voice_feet"], whistle):
        return Signal(False, "too far", "AN-10")
    return Signal(False, "silence" if not audible else "barrier" if line.barrier else "noise", "AN-12")


def _calls_in_kind(handler: "Creature", beast: "Creature") -> bool:
    """A wild shape has no speech, but an animal of that kind understands its calls (AN-350)."""
    return handler.loyalty.shape == beast.profile.kind and "silenced" not in handler.conditions


def _carries(beast: "Creature", place: Place, line: Line, reach: float) -> bool:
    """A sound goes straight through a barrier, muffled, or round it through the open air."""
    if line.distance > reach or not line.barrier:
        return line.distance <= reach
    encounter = beast.encounter
    muffled = reach * encounter.options["door_carry" if line.barrier == DOOR else "wall_carry"]
    return bool(line.distance <= muffled) or encounter.layout.carries(beast.place, place, reach)


def keep_contact(beast: "Creature", handler: "Creature") -> Signal:
    """Bring the control graph up to date."""
    now = signal(handler, beast)
    if now.reaches:
        beast.senses.known[handler] = handler.place
    if now.reaches is not beast.tie["in_contact"]:
        beast.encounter.control.change(beast, in_contact=now.reaches)
        beast.record("regain_contact" if now.reaches else "lose_contact", handler, now.rule, now.cause)
    return now
