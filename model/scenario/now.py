"""The format of `now`: a creature's state as the scene opens, and that of a scene which is already under way."""

from typing import Annotated, Any

from pydantic import Field

from .. import limits
from ..forms import Amount, Chance, Count, Form, Listed, Modifier, Name, Round, Words
from ..moments import usual
from ..moments.kept import Kept
from ..moments.kinds import MEMORY, OUTCOMES, PLACE, PLAIN, ROUND, THING, WHO, many, record, rounded
from ..nerve import PANICKED, Alarm
from ..sensing.detection import SILENT

Spot = Annotated[tuple[int, ...], Listed]
Flag = Annotated[bool, Kept()]
"""An attribute of the same name, which is false as any run starts."""
Tally = Annotated[Count, Kept()]
APART = Kept(None)
CREATURES = many(WHO)


class NowForm(Form):
    """A creature's state as the scene opens. A rule system may add to it.

    The keys that are `Kept` are restored in this order, so what is usual for one may rest on those above it.
    """

    hp: Modifier | None = None
    conditions: Words = ()
    asleep: bool = False

    # The body.
    down: Annotated[bool, APART] = False
    gone: Annotated[bool, APART] = False
    plunged: Annotated[bool, APART] = False
    offstage: Annotated[bool, APART] = False
    arrived: Annotated[bool, APART] = False
    slept: Annotated[bool, APART] = False
    dying: Flag = False
    most_hp: Annotated[Count | None, Kept(usual=lambda me: me.profile.hp)] = None
    hiding: Annotated[bool | None, Kept(usual=lambda me: me.up and me.role.form.tactic == "sneak")] = None
    noise: Annotated[Modifier, Kept(matters=lambda me: me.up)] = SILENT
    woken_in: Annotated[Round | None, Kept("woken_round", ROUND)] = None
    groggy: Flag = False
    growled_at: Flag = False
    discovered: Flag = False

    # Who is who.
    side: Annotated[Name | None, APART] = None
    held_by: Annotated[Name | None, APART] = None
    released: Annotated[bool, APART] = False
    out_of_contact: Annotated[bool, APART] = False
    unseated: Annotated[bool, APART] = False
    guided: Annotated[bool | None, Kept(usual=lambda me: me.rider is not None)] = None
    beasts: Annotated[Words, Kept(None, CREATURES)] = ()

    # What it is about.
    told: Annotated[str | None, APART] = None
    told_in: Annotated[Round | None, Kept("task_round", ROUND, matters=lambda me: me.task)] = None
    told_by: Annotated[Name | None, Kept("master", WHO)] = None
    newly_ordered: Flag = False
    post: Annotated[Spot | None, Kept(kind=PLACE, matters=usual.beast, usual=lambda me: me.place)] = None
    goal_ended: Annotated[bool, APART] = False
    bound_for: Annotated[Spot | None, Kept(kind=PLACE)] = None
    tempted_by: Annotated[Name | None, Kept("temptation", THING)] = None
    mouthfuls: Tally = 0

    # Its memory.
    fought: Annotated[Name | None, Kept("opponent", WHO)] = None
    fought_in: Annotated[Round | None, Kept("fought_round", ROUND)] = None
    struck_by: Annotated[Name | None, Kept("assailant", WHO)] = None
    struck_in: Annotated[Round | None, Kept("struck_round", ROUND)] = None
    turned: Flag = False
    growled: Annotated[Words, Kept(kind=CREATURES, matters=usual.present)] = ()
    warned: Annotated[Words, Kept(kind=CREATURES, matters=usual.present)] = ()
    jumpy: Flag = False
    tried: Annotated[dict[str, bool], Kept(kind=OUTCOMES, matters=usual.present)] = Field(default={})
    minds: Annotated[Words, Kept("minded", CREATURES, usual.minded, usual.present)] = ()
    remembers: Annotated[dict[str, Any], Kept("senses.known", MEMORY, None, usual.present, True)] = Field(default={})
    foes: Annotated[Words, Kept("senses.foes", many(WHO, list), usual.foes, usual.present)] = ()
    company: Annotated[Words, Kept("senses.company", many(WHO, list), usual.company, usual.present)] = ()
    hunches: Annotated[Words, Kept("senses.hunches", many(WHO, list), matters=usual.present)] = ()
    noticed: Annotated[Words, Kept("senses.noticed", many(WHO, set), usual.noticed)] = ()
    seen_down: Annotated[Words, Kept("senses.fallen", many(WHO, set), matters=usual.present)] = ()
    nearest: Annotated[Words, Kept(None, CREATURES)] = ()
    nearest_at: Annotated[Amount | None, APART] = None
    inattention: Annotated[Count, Kept("senses.inattention")] = 0

    # Its fear.
    fear: Annotated[int, Field(ge=0, le=PANICKED), Kept("nerve.fear")] = 0
    dreads: Annotated[Spot | None, Kept("nerve.dread", PLACE)] = None
    afraid_until: Annotated[Count, Kept("nerve._calm_round", matters=lambda me: me.nerve.dread)] = 0
    frightened_by: Annotated[Name, Kept("nerve.cause")] = "fright"
    broken: Annotated[bool, Kept("nerve.broken")] = False
    running: Annotated[bool, Kept("nerve.running")] = False
    frantic: Annotated[bool, Kept("nerve.frantic")] = False
    whim: Annotated[Chance, Kept("nerve.whim", rounded(4))] = 0
    tested_by: Annotated[Words, Kept("nerve._tested", many(PLAIN))] = ()
    alarms_heard: Annotated[
        Count, Kept("nerve._alarms_heard", PLAIN, lambda me: len(me.encounter.alarms), usual.heeds_alarms)
    ] = 0

    # Its scent.
    track: Annotated[str | None, APART] = None
    old_steps: Annotated[Count, APART] = 0


class AlarmForm(Form):
    cause: Name
    who: Name
    at: Spot
    danger: Spot


_ALARM = record(Alarm, cause=("cause", PLAIN), who=("who", WHO), at=("where", PLACE), danger=("danger", PLACE))


class MomentForm(Form):
    """A scenario's own `now`. A rule system may add to it."""

    round: Round = 1
    turn: Name | None = None
    order: Words = ()
    acted: Words | None = None
    combat: bool = False
    quiet: bool = False
    opened: Words = ()
    eaten: Words = ()
    thrown: Words = ()
    alarms: Annotated[list[AlarmForm], Kept(kind=many(_ALARM, list))] = Field(default=[])
    happened: list[Any] = Field(default=[], max_length=limits.ROUNDS)
