"""How things stand at the table, as a few flags give it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ...model.core import limits
from ...model.core.errors import InputError, choose
from ...model.core.names import plain
from ...model.core.origins import Argument
from ...model.loading.approaches import plain_verb
from ...model.rules.system import RuleSystem
from ...model.scene.approaches import APPROACHES
from ...model.scene.aversions import AVERSIONS
from ...model.scene.motives import MOTIVES, PASSING
from ...model.scene.scene import BEGUILED
from ...model.schema.forms import Form, Modifier, Name, read
from .loyalties import DIVISIONS

PRESENT, FAR, ABSENT, NOBODY, ASLEEP = "present", "out of earshot", "absent", "none", "asleep"
HANDLER_STATES = (PRESENT, "unconscious", "dead", ASLEEP, "silenced", FAR, ABSENT, NOBODY)
UNABLE = {
    NOBODY: "It has no handler",
    ABSENT: "Its handler is not there",
    ASLEEP: "Its handler is asleep",
    "unconscious": "Its handler is unconscious",
    "dead": "Its handler is dead",
}
_NO_STATES = ("awake", "hidden", "braced")
_HANDLER_WORDS = {
    **dict.fromkeys(("ok", "fine", "near", "up", "awake", "conscious", "able", "here"), PRESENT),
    **dict.fromkeys(("down", "knocked out", "dying"), "unconscious"),
    **dict.fromkeys(("far", "distant", "out of range", "out of contact"), FAR),
    **dict.fromkeys(("away", "gone", "out of sight"), ABSENT),
    "wild": NOBODY,
}

HOSTILE, AT_IT, AT_HANDLER = "hostile", "attacking it", "attacking handler"
FALLEN, FLEEING, HIDING, PEACEFUL = "fallen", "fleeing", "hiding", "peaceful"
SHOUTING, BACKING_AWAY, PLAYING_DEAD = "shouting", "backing away", "playing dead"
IN_PEACE = (PEACEFUL, SHOUTING, BACKING_AWAY, PLAYING_DEAD)
HELD, HOLDING = "held", "holding it"
FOE_STATES = (HOSTILE, AT_IT, AT_HANDLER, HELD, HOLDING, FALLEN, FLEEING, HIDING, *IN_PEACE)
_FOE_WORDS = {
    "attacking": AT_IT,
    "down": FALLEN,
    "dead": FALLEN,
    "hidden": HIDING,
    "neutral": PEACEFUL,
    "stand": SHOUTING,
    "standing": SHOUTING,
    "back away": BACKING_AWAY,
    "play dead": PLAYING_DEAD,
}
YOUNG, FOOD, DEN = STAKES = "young", "food", "den"
"""The motives that name something to defend."""

ATTEMPTS = {plain_verb(verb): verb for verb in APPROACHES}
_ATTEMPT_WORDS = {"feed": "offer", "food": "offer", "soothe": "calm", "release": "free", "untie": "free"}
_NEAR_WORDS = {
    **dict.fromkeys(("deep water", "river"), "water"),
    **dict.fromkeys(("stairs", "stair", "dark stair"), "dark stairs"),
    **dict.fromkeys(("darkness", "cave"), "dark"),
    "rope bridge": "bridge",
}

_OBJECTS = {"foe": "creature", "handler": "creature", "pack": "thing", "spot": "place"}
_MOST_FOES = 4


def _one_or_more(given: Any) -> Any:
    return [each for each in ([given] if isinstance(given, str) else given) if plain(str(each)) not in ("none", "")]


def _unless_none(given: Any) -> Any:
    return None if plain(str(given)) in ("none", "") else given


class Situation(Form):
    """Its keys are the flags of `offleash ask`."""

    task: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    order: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    handler: Name = PRESENT
    loyalty: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    shape: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    motive: Name | None = None
    foe: Annotated[tuple[Name, ...], BeforeValidator(_one_or_more), Field(max_length=_MOST_FOES)] = ()
    foe_is: Name = HOSTILE
    distance: Annotated[float, Field(ge=0, le=limits.FIGURE)] | None = None
    hp: Modifier | None = None
    hurt: Annotated[int, Field(ge=0, le=limits.FIGURE)] = 0
    mounted: bool = False
    tied: bool = False
    asleep: bool = False
    trapped: bool = False
    hitched: bool = False
    fire: bool = False
    near: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    attempt: Annotated[Name | None, BeforeValidator(_unless_none)] = None
    """`--try`."""
    height: Annotated[float, Field(ge=0, le=limits.FIGURE)] = 0

    def but(self, **changes: Any) -> "Situation":
        return self.model_copy(update=changes)


def situation_of(flags: Mapping[str, Any], system: RuleSystem, wild: bool) -> Situation:
    """Check the flags, and settle those that follow from others."""
    try:
        return _settled(read(Situation, {"handler": NOBODY} | _given(flags) if wild else _given(flags)), system)
    except InputError as error:
        raise InputError(error.message, error.at, Argument(str(error.at[0]))) from None


def handler_states(system: RuleSystem) -> list[str]:
    return list(dict.fromkeys([*HANDLER_STATES, *(each for each in system.conditions if each not in _NO_STATES)]))


def aimed(typed: str, system: RuleSystem, at: str) -> tuple[str, str]:
    """A task's word and its object, which is `foe`, `handler`, `pack`, `spot` or nothing."""
    *most, last = re.findall(r"\w+", plain(typed)) or [typed]
    word, named = (" ".join(most), last) if most and last in _OBJECTS else (" ".join([*most, last]), "")
    others = [other for other, own in system.synonyms.items() if own in system.tasks]
    word = choose(word, [*system.tasks, *others], f"a task in {system.name}", (at,))
    takes = system.tasks[system.word(word)].takes
    if named and _OBJECTS[named] not in takes:
        raise InputError(f"It cannot be told to {word} {'the' if named != 'handler' else 'its'} {named}.", (at,))
    if named:
        return word, named
    if word in ("attack", "track") or takes == ("creature",):
        return word, "foe"
    if "thing" in takes and ("creature" not in takes or word == "find"):
        return word, "pack"
    return word, "spot" if word == "go" or "nothing" not in takes else ""


def _given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """A flag that is off, or empty, was left out."""
    return {name: value for name, value in flags.items() if value is not None and value is not False and value != []}


def _approached(now: Situation, handler: str) -> Situation:
    """An animal with no handler is approached by its first foe, who then means no harm."""
    near, attempt = now.near, now.attempt
    near = near and (_NEAR_WORDS.get(plain(near)) or choose(near, AVERSIONS, "something to balk at", ("near",)))
    attempt = attempt and (_ATTEMPT_WORDS.get(plain(attempt)) or choose(attempt, ATTEMPTS, "an approach", ("attempt",)))
    trapped = now.trapped or (attempt == "free" and not now.tied)
    if attempt and handler in UNABLE and handler != NOBODY:
        raise InputError(f"{UNABLE[handler]}, so there is nobody to try it.", ("attempt",))
    if near and (trapped or now.tied or now.asleep):
        raise InputError("An animal that is tied, trapped or asleep is going nowhere. Leave it out.", ("near",))
    if now.hitched and (near or trapped or now.mounted or now.height or handler == NOBODY):
        problem = "An animal in harness has a handler, and is not ridden, trapped, led or off the ground."
        raise InputError(problem, ("hitched",))
    stranger = (attempt or trapped) and handler == NOBODY and "foe_is" not in now.model_fields_set
    return now.but(near=near, attempt=attempt, trapped=trapped, **({"foe_is": PEACEFUL} if stranger else {}))


def _settled(now: Situation, system: RuleSystem) -> Situation:
    states = handler_states(system)
    handler = _HANDLER_WORDS.get(plain(now.handler)) or choose(now.handler, states, "a handler's state", ("handler",))
    now = _approached(now, handler)
    foe_is = _FOE_WORDS.get(plain(now.foe_is)) or choose(now.foe_is, FOE_STATES, "a foe's state", ("foe_is",))
    objects = [aimed(typed, system, at)[1] for at, typed in (("task", now.task), ("order", now.order)) if typed]
    needs_a_foe = "foe" in objects or now.distance is not None or foe_is != HOSTILE
    needs_a_foe |= bool(now.attempt) and handler == NOBODY
    motive = now.motive and choose(now.motive, MOTIVES, "a motive", ("motive",))
    needs_a_foe |= motive not in (None, PASSING) and "foe" not in now.model_fields_set
    loyalty = now.loyalty and choose(now.loyalty, DIVISIONS, "a way to divide its loyalty", ("loyalty",))
    if handler in BEGUILED:
        handler, loyalty = PRESENT, f"handler {handler}"
    if loyalty:
        needs_a_foe |= DIVISIONS[loyalty].needs_a_foe
        handler = "unconscious" if DIVISIONS[loyalty].heals and handler == PRESENT else handler
    for flag, of_handler in (("loyalty", loyalty and loyalty not in BEGUILED), ("shape", now.shape)):
        if of_handler and (handler in (NOBODY, ABSENT, FAR) or now.mounted):
            raise InputError("That takes a handler who is on foot beside it.", (flag,))
    now = now.but(loyalty=loyalty)
    foe = now.foe or (("person" if foe_is in IN_PEACE else "bandit",) if needs_a_foe else ())
    if now.order and handler in (NOBODY, ASLEEP, ABSENT):
        raise InputError(f"{UNABLE[handler]}, so no order can be given. An order from earlier is its task.", ("order",))
    if now.task and handler == NOBODY:
        raise InputError(
            "An animal with no handler has no task. One that was left alone has an absent handler.", ("task",)
        )
    if foe_is == AT_HANDLER and handler in (NOBODY, ABSENT, FAR):
        raise InputError("There is no handler at hand for the foe to attack.", ("foe_is",))
    if foe_is in (HELD, HOLDING) and "grappled" not in system.conditions:
        raise InputError(f"The {system.name} rules have no holds.", ("foe_is",))
    if foe_is in (HELD, HOLDING) and (now.mounted or now.asleep or now.distance is not None):
        raise InputError("An animal in a hold is awake, unridden and beside its foe.", ("foe_is",))
    if now.mounted and not system.mounts:
        raise InputError(f"The {system.name} rules have no riding. Leave it out.", ("mounted",))
    if now.mounted and (handler in (NOBODY, ABSENT, FAR) or now.tied or now.asleep):
        raise InputError("A mount has its handler on its back, and is neither tied nor asleep.", ("mounted",))
    return now.but(motive=motive, handler=handler, foe_is=foe_is, foe=foe)
