"""Say how things are taken to stand, so that no default goes unseen."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...model.core.names import capital, listed
from ...model.engine.drives.aversions import NAMES
from ...model.scene.motives import HUNGRY, PASSING, RABID, STARVING
from ...model.schema.archetypes import TAME
from . import situations as at
from .answers import called
from .grounds import FIRE_CELLS
from .loyalties import DIVISIONS
from .moments import TableMoment

_HANDLER = {
    at.PRESENT: "beside it",
    "unconscious": "has just dropped unconscious beside it",
    "dead": "has just died beside it",
    at.ASLEEP: "asleep beside it",
    at.ABSENT: "out of sight and hearing, where it cannot follow",
    at.NOBODY: "none: it is wild",
}
_FOE = {
    at.HOSTILE: "hostile, but has yet to strike",
    at.AT_IT: "has just attacked it, doing no more harm than is given here",
    at.AT_HANDLER: "has just attacked its handler",
    at.FALLEN: "has just fallen",
    at.FLEEING: "turning to run",
    at.HIDING: "hiding in undergrowth, and keeping still",
    at.PEACEFUL: "on nobody's side, and doing no harm",
    at.SHOUTING: "on nobody's side, facing it and shouting",
    at.BACKING_AWAY: "on nobody's side, and backing slowly away from this distance",
    at.HELD: "in its hold",
    at.HOLDING: "holding it",
    at.PLAYING_DEAD: "on nobody's side, and lying still",
}
_MOTIVES = {
    PASSING: "passing: it is an ordinary day",
    HUNGRY: "hungry: it looks for prey, and weighs the odds",
    STARVING: "starving: it attacks against the odds",
    RABID: "rabid: it attacks without cause",
    at.YOUNG: "it has its young beside it",
    at.FOOD: "it has its food beside it",
    at.DEN: "it is at its den",
}


class Fact(NamedTuple):
    flag: str
    text: str
    given: bool
    """False for a default."""


def far(moment: TableMoment, cells: float) -> str:
    measure = moment.subject.system.measure
    return f"{cells * measure.cell:g} {measure.unit}"


def an(kind: str) -> str:
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {kind}"


def facts_of(moment: TableMoment, given: Collection[str]) -> list[Fact]:
    """`given` names the flags that were not left out."""
    return [Fact(flag, text, {"try": "attempt"}.get(flag, flag) in given) for flag, text in _facts(moment)]


def skill_of(moment: TableMoment) -> str:
    """The handler's figure that bears on orders, if any does."""
    spec, skill = moment.spec, moment.subject.system.order_rules.skill
    if not (skill and spec.handler):
        return ""
    return f"{skill.replace('_', ' ').title()} {getattr(moment.scenario.scene.specs[spec.handler].profile, skill)}"


def notes_of(moment: TableMoment) -> list[str]:
    spec, notes = moment.spec, [*moment.subject.notes, *moment.scenario.notes]
    if spec.task and spec.knows and spec.task.word in moment.subject.system.tricks:
        model = moment.scenario.assemble()
        me, task = model.named[spec.name], model.bind(spec.task)  # type: ignore[union-attr]
        if not me.understands(task):
            notes.append(
                f"{capital(called(moment, spec.name))} was not trained for this task, so we take it that an earlier "
                "check succeeded. To roll for that, give it as the order and not as the task."
            )
    return notes


def _facts(moment: TableMoment) -> Iterator[tuple[str, str]]:
    now, spec, scene = moment.now, moment.spec, moment.scenario.scene
    system = scene.system
    yield "rules", system.catalogue.title
    if house := moment.scenario.house:
        yield "house_rules", house.form.title
    if spec.handler and (spec.knows or system.bestiary.profile("dog").knows):
        habit = f"; its habit is {spec.habit}" if spec.habit else ""
        yield "knows", f"{listed(sorted(spec.knows)) or 'nothing'}{habit}"
    if spec.handler and (bond := getattr(spec.form, "bond", None)):
        yield "bond", bond
    if spec.form.personality:
        yield "personality", listed(spec.form.personality)
    if not spec.handler or moment.motive:
        yield "motive", _MOTIVES[spec.motive.word]
    if not spec.handler or spec.tameness != TAME:
        yield "tameness", spec.tameness
    if spec.form.age == "young":
        yield "age", spec.form.age
    yield "task", _task(moment, str(spec.task)) if spec.task else "none"
    if spec.handler:
        told = next((cue.task for cue in scene.script if cue.verb == "tells"), None)
        yield "order", f"{_task(moment, str(told))}, given now" if told else "none is given now"
    yield "handler", _handler(moment)
    if now.shape:
        yield "shape", f"its handler has just taken the shape of {an(now.shape)}"
    if now.loyalty:
        yield "loyalty", DIVISIONS[now.loyalty].told
    if skill := skill_of(moment):
        yield "skill", skill
    first, *others = [an(profile.kind) for profile in moment.foes.values()] or [""]
    yield "foe", f"{first}{f', with {listed(others)} close by' if others else ''}" or "none"
    if first:
        yield "foe_is", _FOE[now.foe_is]
        yield (
            "distance",
            f"{far(moment, moment.cells)}, on open ground in good light{', at first sight' * (not spec.handler)}",
        )
    old = ", from an earlier wound" if spec.hp < spec.profile.hp else ""
    yield "hp", f"{system.introduce(spec, scene)}{old}"
    if now.hurt:
        yield "hurt", f"it takes {now.hurt}{' more' * bool(old)} at this moment"
    yield from ((flag, "yes") for flag in ("mounted", "tied", "asleep", "trapped") if getattr(now, flag))
    if now.hitched:
        yield "hitched", "alone, to an empty cart that is standing still"
    if now.fire:
        yield "fire", f"it has just broken out {far(moment, FIRE_CELLS)} away, under the same roof"
    if now.near:
        how = "ridden" if now.mounted else "led" if spec.anchor else "sent"
        yield "near", f"{NAMES[now.near]}, toward which it is being {how}"
    if spec.form.used_to:
        yield "used_to", listed(spec.form.used_to)
    if now.attempt:
        yield "try", f"{now.attempt}, by {called(moment, spec.handler or next(iter(moment.foes)))}"
    if now.height:
        yield "height", f"{now.height:g} {moment.subject.system.measure.unit}"


def _task(moment: TableMoment, task: str) -> str:
    for name in (*moment.foes, moment.handler):
        if task.endswith(f" {name}"):
            return f"{task.removesuffix(name)}{called(moment, name)}"
    word, place, _ = task.partition(" [")
    return f"{word} to a spot {far(moment, 3)} off" if place else task.replace(" pack", f" a pack {far(moment, 3)} off")


def _handler(moment: TableMoment) -> str:
    state, specs = moment.now.handler, moment.scenario.scene.specs
    if state == at.FAR:
        return f"in sight, but out of contact, {far(moment, moment.spec.place.gap(specs[moment.handler].place))} away"
    words = _HANDLER.get(state, f"{state}, beside it")
    if moment.now.hitched:
        return words.replace("beside it", "on the cart")
    return words.replace("beside it", "in the saddle") if moment.now.mounted else words
