"""The format of `now`: a creature's state as the scene opens, and that of a scene which is already under way."""

from typing import Annotated, Any

from pydantic import Field

from ..core import limits
from ..core.references import NAME, NEAR, Holds, Refers
from ..engine.actions.scouting import Mission
from ..engine.conditions import Held
from ..engine.drives.morale import PANICKED, Alarm
from ..engine.drives.nature import RUNGS
from ..engine.loyalty.state import STANCES, TORN
from ..engine.senses.detection import SILENT
from ..scene.approaches import APPROACHES, ATTITUDES
from ..scene.aversions import AVERSIONS, STALL
from ..schema.forms import Amount, Chance, Count, Form, Listed, Modifier, Name, Round, Words, one_of
from . import defaults
from .kinds import MEMORY, OUTCOMES, PLACE, PLAIN, ROUND, THING, WHO, Kind, by_word, many, record
from .saved import Saved

Spot = Annotated[tuple[int, ...], Listed]
Flag = Annotated[bool, Saved()]
"""An attribute of the same name, which is false as any run starts."""
Tally = Annotated[Count, Saved()]
APART = Saved(None)
CREATURES = many(WHO)
_RUNG = Kind(RUNGS.__getitem__, lambda word, *_: lambda _: RUNGS.index(word))
TOLD = Refers(before=r"^\w+ +|\bto +", after=r" +to |$")
"""A task in words, as in `deliver letter to Mara`."""


Aversion = Annotated[str, one_of((*AVERSIONS, STALL), "something to balk at")]
Approach = Annotated[str, one_of(APPROACHES, "an approach")]
Attitude = Annotated[str, one_of(ATTITUDES, "an attitude")]


class TermsForm(Form):
    by: Annotated[Name | None, NAME] = None
    until: Count = 0
    value: Annotated[int, Field(ge=1, le=limits.FIGURE)] = 1


_TERMS = by_word(record(Held, by=("source", WHO), until=("until", PLAIN), value=("value", PLAIN)))


class MissionForm(Form):
    old_news: Annotated[Words, NAME] = ()
    finding: str = ""
    turned_at: Spot | None = None
    found: Annotated[Words, NAME] = ()


_MISSION = record(
    Mission,
    old_news=("old_news", many(WHO, frozenset)),
    finding=("finding", PLAIN),
    turned_at=("turned_at", PLACE),
    found=("found", CREATURES),
)


class NowForm(Form):
    """A creature's state as the scene opens. A rule system may add to it.

    The keys that are `Saved` are restored in this order, so what is usual for one may rest on those above it.
    """

    hp: Modifier | None = None
    conditions: Words = ()
    asleep: bool = False
    height: Annotated[float, Field(ge=-limits.FIGURE, le=limits.FIGURE)] = 0

    # The body.
    down: Annotated[bool, APART] = False
    gone: Annotated[bool, APART] = False
    plunged: Annotated[bool, APART] = False
    offstage: Annotated[bool, APART] = False
    arrived: Annotated[bool, APART] = False
    slept: Annotated[bool, APART] = False
    dying: Flag = False
    most_hp: Annotated[Count | None, Saved(usual=defaults.most_hp)] = None
    soaring: Annotated[bool | None, Saved(usual=lambda me: me.height > 0, matters=lambda me: me.flies and me.up)] = None
    hiding: Annotated[bool | None, Saved(usual=lambda me: me.up and me.spec.form.tactic == "sneak")] = None
    noise: Annotated[Modifier, Saved(matters=lambda me: me.up)] = SILENT
    breath_held: Annotated[Count, Saved(shown=True)] = 0
    woken_in: Annotated[Round | None, Saved("watch.woken_round", ROUND)] = None
    groggy: Annotated[bool, Saved("watch.groggy")] = False
    growled_at: Annotated[bool, Saved("watch.growled_at")] = False
    discovered: Annotated[bool, Saved("watch.discovered")] = False
    knows_of_fire: Annotated[bool, Saved("watch.knows_of_fire")] = False
    rounds_in_smoke: Annotated[Count, Saved("watch.rounds_in_smoke", shown=True)] = 0
    choking: Annotated[bool, Saved("watch.choking")] = False

    # Who is who.
    side: Annotated[Name | None, APART] = None
    held_by: Annotated[Name | None, APART, NAME] = None
    released: Annotated[bool, APART] = False
    out_of_contact: Annotated[bool, APART] = False
    unseated: Annotated[bool, APART] = False
    riding: Annotated[Name | None, APART, NAME] = None
    guided: Annotated[bool | None, Saved(usual=lambda me: me.rider is not None)] = None
    beasts: Annotated[Words, Saved(None, CREATURES)] = ()

    # What it is about.
    told: Annotated[str | None, APART, TOLD] = None
    told_in: Annotated[Round | None, Saved("orders.task_round", ROUND, matters=lambda me: me.task)] = None
    told_by: Annotated[Name | None, Saved("orders.master", WHO)] = None
    newly_ordered: Annotated[bool, Saved("orders.newly_ordered")] = False
    post: Annotated[Spot | None, Saved("orders.post", PLACE, matters=defaults.beast, usual=lambda me: me.place)] = None
    goal_ended: Annotated[bool, APART] = False
    bound_for: Annotated[Spot | None, Saved("orders.bound_for", PLACE)] = None
    stopped_at: Annotated[Spot | None, Saved("orders.stopped_at", PLACE)] = None
    mission: Annotated[MissionForm | None, Saved("orders.mission", _MISSION, always=True)] = None
    tempted_by: Annotated[Name | None, Saved("drives.temptation", THING)] = None
    mouthfuls: Annotated[Count, Saved("drives.mouthfuls", shown=True)] = 0

    # Its memory.
    fought: Annotated[Name | None, Saved("combat.opponent", WHO)] = None
    fought_in: Annotated[Round | None, Saved("combat.fought_round", ROUND)] = None
    struck_by: Annotated[Name | None, Saved("combat.assailant", WHO)] = None
    struck_in: Annotated[Round | None, Saved("combat.struck_round", ROUND)] = None
    turned: Annotated[bool, Saved("combat.turned")] = False
    growled: Annotated[Words, Saved("watch.growled", CREATURES, matters=defaults.present)] = ()
    warned: Annotated[Words, Saved("watch.warned", CREATURES, matters=defaults.present)] = ()
    jumpy: Annotated[bool, Saved("watch.jumpy")] = False
    tried: Annotated[dict[str, bool], Saved("drives.tried", OUTCOMES, matters=defaults.present)] = Field(default={})
    minds: Annotated[Words, Saved("minded", CREATURES, defaults.minded, defaults.present)] = ()
    remembers: Annotated[dict[str, Any], Saved("senses.known", MEMORY, None, defaults.present, True)] = Field(
        default={}
    )
    foes: Annotated[Words, Saved("senses.foes", many(WHO, list), defaults.foes, defaults.present)] = ()
    company: Annotated[Words, Saved("senses.company", many(WHO, list), defaults.company, defaults.present)] = ()
    hunches: Annotated[Words, Saved("senses.suspected", many(WHO, list), matters=defaults.present)] = ()
    noticed: Annotated[Words, Saved("senses.noticed", many(WHO, set), defaults.noticed)] = ()
    seen_down: Annotated[Words, Saved("senses.fallen", many(WHO, set), matters=defaults.present)] = ()
    nearest: Annotated[Words, Saved(None, CREATURES)] = ()
    nearest_at: Annotated[Amount | None, APART] = None
    inattention: Annotated[Count, Saved("senses.inattention")] = 0

    # Its fear.
    fear: Annotated[int, Field(ge=0, le=PANICKED), Saved("morale.fear")] = 0
    dreads: Annotated[Spot | None, Saved("morale.dread", PLACE)] = None
    afraid_until: Annotated[Count, Saved("morale._calm_round", matters=lambda me: me.morale.dread)] = 0
    frightened_by: Annotated[Name, Saved("morale.cause"), NEAR] = "fright"
    broken: Annotated[bool, Saved("morale.broken")] = False
    running: Annotated[bool, Saved("morale.running")] = False
    frantic: Annotated[bool, Saved("morale.tried_to_run")] = False
    whim: Annotated[Chance, Saved("morale.panic_roll")] = 0
    tested_by: Annotated[Words, Saved("morale._tested", many(PLAIN)), NEAR] = ()
    alarms_heard: Annotated[
        Count, Saved("morale._alarms_heard", PLAIN, lambda me: len(me.encounter.alarms), defaults.heeds_alarms)
    ] = 0

    # Its nature.
    boldness: Annotated[float | None, Saved("nature.boldness", matters=defaults.beast, always=True)] = None
    stamina: Annotated[Count | None, Saved("nature.stamina", matters=defaults.beast, always=True)] = None
    rounds_run: Annotated[Count, Saved("nature.rounds_run")] = 0
    rung: Annotated[Annotated[str, one_of(RUNGS, "a rung")], Saved("nature.rung", _RUNG, shown=True)] = "ignore"
    heeds: Annotated[Name | None, Saved("nature.heeded", WHO)] = None
    shuns: Annotated[Words, Saved("nature.shunned", CREATURES)] = ()
    heeded_at: Annotated[Spot | None, Saved("nature.heeded_at", PLACE)] = None
    anger: Annotated[float, Saved("nature.anger")] = 0
    rounds_watched: Annotated[Count, Saved("nature.rounds_watched")] = 0
    false_scares: Annotated[Count, Saved("nature.false_scares")] = 0
    aloft_until: Annotated[Count, Saved("nature.aloft_until")] = 0
    hunting: Annotated[Name | None, Saved("nature.quarry", WHO, shown=True)] = None
    rounds_stalked: Annotated[Count, Saved("nature.rounds_stalked")] = 0
    rounds_chased: Annotated[Count, Saved("nature.rounds_chased")] = 0
    rests_until: Annotated[Count, Saved("nature.rests_until")] = 0
    tested_for: Annotated[Words, Saved("resolve.tested", many(PLAIN))] = ()
    broken_by: Annotated[str, Saved("resolve.broken_by")] = ""
    yields: Annotated[bool, Saved("resolve.yields")] = False

    # How it has been approached, or the approach that it is making.
    regards: Annotated[Name | None, Saved("rapport.regards", WHO)] = None
    attitude: Annotated[Attitude, Saved("rapport.attitude", shown=True)] = "indifferent"
    swayed_in: Annotated[Count, Saved("rapport.swayed_round")] = 0
    won_over: Annotated[bool, Saved("rapport.tolerant", shown=True)] = False
    settled_until: Annotated[Count, Saved("rapport.settled_until")] = 0
    drawn_to: Annotated[Name | None, Saved("rapport.drawn_to", WHO)] = None
    morsel: Annotated[Name | None, Saved("rapport.morsel", THING)] = None
    snaps_at: Annotated[Name | None, Saved("rapport.snaps_at", WHO)] = None
    scared_by: Annotated[Name | None, Saved("rapport.scared_by", WHO)] = None
    refused: Annotated[tuple[Approach, ...], Listed, Saved("rapport.refused", many(PLAIN))] = ()
    trying: Annotated[Approach, Saved("rapport.trying")] = ""
    trying_on: Annotated[Name | None, Saved("rapport.trying_on", WHO)] = None
    offering: Annotated[Name | None, Saved("rapport.offering", THING)] = None

    # What it balks at.
    reluctance: Annotated[dict[Aversion, Chance], Saved("aversions.draws", by_word(PLAIN))] = Field(default={})
    braved: Annotated[tuple[Aversion, ...], Listed, Saved("aversions.braved", many(PLAIN))] = ()
    balks_at: Annotated[Aversion, Saved("aversions.refusing", shown=True)] = ""
    brink: Annotated[Spot | None, Saved("aversions.brink", PLACE)] = None
    balked: Annotated[bool, Saved("aversions.told")] = False
    recoiling: Annotated[bool, Saved("aversions.recoiling")] = False
    rounds_balked: Annotated[Count, Saved("aversions.rounds")] = 0
    balked_in: Annotated[Count, Saved("aversions.last_round")] = 0
    coaxed: Annotated[bool, Saved("aversions.coaxed")] = False
    lured: Annotated[bool, Saved("aversions.lured")] = False

    # Its loyalties.
    shape: Annotated[str, Saved("loyalty.shape", shown=True)] = ""
    estranged: Annotated[bool, Saved("loyalty.estranged", shown=True)] = False
    spares: Annotated[Words, Saved("loyalty.spares", CREATURES)] = ()
    own_side: Annotated[str, Saved("loyalty.own_side")] = ""
    old_master: Annotated[Name | None, Saved("loyalty.old_master", WHO)] = None
    quarrel: Annotated[Name | None, Saved("loyalty.quarrel", WHO)] = None
    stance: Annotated[Annotated[str, one_of(STANCES, "a part in a quarrel")], Saved("loyalty.stance")] = TORN
    quarrel_began: Annotated[Count, Saved("loyalty.quarrel_began")] = 0
    last_blow: Annotated[Count, Saved("loyalty.last_blow")] = 0
    admits: Annotated[dict[str, bool], Saved("loyalty.admits", OUTCOMES)] = Field(default={})
    warned_off: Annotated[Words, Saved("loyalty.warned_off", CREATURES)] = ()
    tending: Annotated[Name | None, Saved("loyalty.patient", WHO)] = None
    healing: Annotated[Count, Saved("loyalty.healing")] = 0

    # Its scent.
    track: Annotated[str | None, APART] = None
    old_steps: Annotated[Count, APART] = 0

    condition_terms: Annotated[dict[str, TermsForm], Saved("conditions.terms", _TERMS)] = Field(default={})


class AlarmForm(Form):
    cause: Name
    who: Annotated[Name, NAME]
    at: Spot
    danger: Spot


_ALARM = record(Alarm, cause=("cause", PLAIN), who=("who", WHO), at=("where", PLACE), danger=("danger", PLACE))


class MomentForm(Form):
    """A scenario's own `now`. A rule system may add to it."""

    round: Round = 1
    turn: Annotated[Name | None, NAME] = None
    order: Annotated[Words, NAME] = ()
    acted: Annotated[Words | None, NAME] = None
    combat: bool = False
    quiet: bool = False
    opened: Words = ()
    eaten: Annotated[Words, NAME] = ()
    thrown: Annotated[Words, NAME] = ()
    fire_age: Annotated[Amount, Saved()] = 0
    fire_pace: Annotated[float, Field(ge=0, le=10), Saved()] = 1
    alarms: Annotated[list[AlarmForm], Saved(kind=many(_ALARM, list))] = Field(default=[])
    happened: Annotated[list[Any], Holds("past event")] = Field(default=[], max_length=limits.ROUNDS)
