"""Save a running model as the keys of a scenario that goes on from here."""

from collections.abc import Iterator, Set
from math import inf
from typing import TYPE_CHECKING, Any

from ..engine.movement.arrivals import OFFSTAGE, OVER_THE_EDGE
from ..scene.event_log import EventLog
from ..scene.links import RIDER, ROPE
from ..scene.questions import Plain, Question
from ..scene.tasks import Task
from ..space.places import Place
from . import defaults
from .history import EARLIER, Remembered, write_history
from .kinds import TARGET, doors_by_name, write_place
from .saved import write_fields
from .snapshotter import Snapshotter
from .tracks import write_track

if TYPE_CHECKING:
    from ..engine.encounter import Encounter

Keys = dict[str, Any]
_ALWAYS_TOLD = ("fall", "rise", "die", "escape", "flee")
"""Events that are saved even if no question asks about them, since one that is added later probably will."""


def _cell(place: Place) -> list[int]:
    return [place.x, place.y]


def _given(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value is not None and value is not False}


def write_task(task: Task) -> Any:
    """As a scenario gives it, whether its objects are names or the model's own creatures and things."""
    objects = task.target, task.to
    target, to = (_cell(each) if isinstance(each, Place) else getattr(each, "name", each) for each in objects)
    return {task.word: target} | ({"to": to} if to else {}) if target or to else task.word


def save_creature(me: Any, snapshotter: Snapshotter) -> Keys:
    """The keys of its entry that change as a run goes on. One that is None has to go."""
    rope = me.encounter.control.link_to(me, ROPE)
    anchor = rope and rope.holder
    return {
        "at": None if me.mount else _cell(me.place),
        "task": me.task and write_task(me.task),
        "carries": [thing.name for thing in me.carrying or me.encounter.things if thing.holder is me] or None,
        "tied": _cell(anchor) if isinstance(anchor, Place) else None,
        "led_by": None if anchor is None or isinstance(anchor, Place) else anchor.name,
        "trail": None,
        "now": _now(me, snapshotter) or None,
    }


def _now(me: Any, snapshotter: Snapshotter) -> Keys:
    spec, senses = me.spec, me.senses
    waiting, plunged = OFFSTAGE in me.conditions, OVER_THE_EDGE in me.conditions
    control = me.encounter.control
    hold = control.link_to(me)
    mount = next((link.held.name for link in control.links_from(me, RIDER)), None)
    aboard = me.cart is not None and me.cart.has_aboard(me)
    down = not me.up and (not me.gone or _fell(me))
    awake_to, rows = defaults.present(me), me.conditions.table.rows
    keys = {
        "hp": None if me.hp == spec.profile.hp else me.hp,
        "conditions": [name for name in me.conditions.held if rows[name].listed] or None,
        **{rows[name].key: True for name in me.conditions.held if rows[name].key},
        "height": None if me.mount else round(me.height * me.encounter.board.measure.cell, 6) or None,
        "down": down,
        "gone": me.gone and not (waiting or plunged),
        "plunged": plunged,
        "offstage": waiting,
        "arrived": bool(spec.offstage or spec.form.now.arrived) and not waiting,
        "slept": (spec.form.now.asleep or spec.form.now.slept) and not me.asleep,
        "side": None if me.side == snapshotter.side(me) else me.side,
        "held_by": hold.holder.name if hold and hold.holder.name != spec.handler else None,
        "released": bool(spec.handler) and hold is None,
        "out_of_contact": hold is not None and not hold.figures["in_contact"],
        "beasts": _names(me.beasts) if len(me.beasts) > 1 else None,
        "unseated": spec.form.rides is not None and not (me.bearer or aboard or mount == spec.form.rides),
        "riding": None if mount == spec.form.rides else mount,
        "told": me.task and str(me.task),
        "goal_ended": snapshotter.goal(me) is not None and me.goal is None,
    }
    after = {
        "nearest": None if senses.nearest is defaults.nearest(me) or not awake_to else _names([senses.nearest]),
        "nearest_at": _distance(me) if _is_asked_out_of_turn(me, snapshotter) else None,
        "track": None if me.trail == [me.place] else _track(me),
        "old_steps": len(spec.trail) - 1 or None,
    }
    own = {key: value for key, value in snapshotter.save(me).items() if value is not None}
    pieces = dict(write_fields(type(spec.form.now), me))
    for other in (*me.enemies, *me.strangers) if awake_to else ():
        if other in senses.known and not senses.locates(other) and other not in senses.fallen:
            pieces["remembers"][other.name] = write_place(senses.known[other], other.place.size)
    return _given(keys) | own | pieces | _given(after)


def _is_asked_out_of_turn(me: Any, snapshotter: Snapshotter) -> bool:
    """Anybody else looks about afresh before it next judges a distance."""
    return me.up and (me.rider is not None or snapshotter.answers_out_of_turn)


def _fell(me: Any) -> bool:
    """Whether one that is off the map was out of the fight when it went."""
    own = [cause if did == EARLIER else did for _, who, did, _, _, cause, _ in me.encounter.log if who == me.name]
    return [did for did in own if did in ("fall", "rise")][-1:] == ["fall"]


def _track(me: Any) -> str:
    return write_track(me.trail, me.spec.gait.full_size)


def _distance(me: Any) -> float | None:
    distance: float = me.senses.nearest_distance
    return None if distance in (inf, defaults.nearest_distance(me)) else round(distance, 6)


def _names(creatures: Any) -> list[str]:
    return [TARGET.write(each) for each in creatures if each]


def save_cart(cart: Any) -> Keys:
    """The keys of its entry under `things` that change as a run goes on."""
    now = {key: getattr(cart, key) for key in ("stuck", "overturned", "bolting", "halted")}
    now |= {"moved_in": cart.moved_round or None, "gone": cart.thing.gone}
    driver = cart.driver if cart.driver and cart.has_aboard(cart.driver) else None
    return {
        "hitched": _names(cart.team),
        "driver": driver and driver.name,
        "carries": _names(filter(cart.bears, cart.load)) or None,
        "now": _given(now) or None,
    }


def save_scene(encounter: "Encounter[Any]", snapshotter: Snapshotter, turn: Any, stepped: Set[Any]) -> Keys:
    """The scenario's own `now`, at a creature's turn or, with none, as the next round is about to begin."""
    scene, things, order = encounter.scene, encounter.things, encounter.order
    round = encounter.round + (turn is None)
    acted = snapshotter.acted(encounter, stepped) - {turn} if turn else set()
    by_order = snapshotter.one_order and (turn is None or acted == set(order[: order.index(turn)]))
    record = EventLog(encounter.log, scene.start)
    earlier = scene.moment.history if scene.moment else ()
    shut = encounter.layout.shut
    keys = {
        "round": round,
        "turn": turn and turn.name,
        "order": _names(order) if snapshotter.one_order else None,
        "acted": None if by_order or turn is None else _names(each for each in order if each in acted),
        "combat": encounter.combat and not scene.combat,
        "quiet": turn is not None and not encounter.stirred,
        "opened": [name for name, door in doors_by_name(scene.board).items() if door.shut and door not in shut] or None,
        "eaten": _names(thing for thing in things if thing.eaten) or None,
        "thrown": _names(thing for thing in things if thing.thrown) or None,
        **snapshotter.save_scene(encounter, midway=turn is not None),
    }
    happened = write_history(_asked(encounter), record, earlier, round)
    return _given(keys) | dict(write_fields(snapshotter.form, encounter)) | _given({"happened": happened or None})


def _asked(encounter: "Encounter[Any]") -> Iterator[tuple[Plain, bool]]:
    """Each plain part of a question or of a line's `when`, and whether it is counted."""
    scene = encounter.scene
    history, everybody = scene.moment.history if scene.moment else (), frozenset(scene.specs)
    questions: list[tuple[Question | None, bool]] = [(cue.when, False) for cue in encounter.script.triggers.waiting]
    questions += [(Remembered(everybody, did, None, None, 0, scene.rounds, history), False) for did in _ALWAYS_TOLD]
    for asked in scene.questions.values():
        questions += [(asked.question, asked.number in ("count", "times")), (asked.given, False)]
    return ((part, counted) for question, counted in questions if question for part in question.plain_parts())
