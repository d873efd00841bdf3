"""Say how things are taken to stand, so that no default goes unseen."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...model.names import listed
from . import situations as at
from .answers import called, capital
from .moments import Moment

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
}


class Fact(NamedTuple):
    flag: str
    text: str
    given: bool
    """False for a default."""


def far(moment: Moment, cells: float) -> str:
    measure = moment.subject.system.measure
    return f"{cells * measure.cell:g} {measure.unit}"


def an(kind: str) -> str:
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {kind}"


def facts_of(moment: Moment, given: Collection[str]) -> list[Fact]:
    """`given` names the flags that were not left out."""
    return [Fact(flag, text, flag in given) for flag, text in _facts(moment)]


def skill_of(moment: Moment) -> str:
    """The handler's figure that bears on orders, if any does."""
    role, skill = moment.role, moment.subject.system.ordering.skill
    if not (skill and role.handler):
        return ""
    return f"{skill.replace('_', ' ').title()} {getattr(moment.scenario.scene.roles[role.handler].profile, skill)}"


def notes_of(moment: Moment) -> list[str]:
    role, notes = moment.role, [*moment.subject.notes, *moment.scenario.notes]
    if role.task and role.knows and role.task.word in moment.subject.system.tricks:
        model = moment.scenario.assemble()
        me, task = model.named[role.name], model.bind(role.task)  # type: ignore[union-attr]
        model.begin(1, 1)
        if not me.understands(task):
            notes.append(
                f"{capital(called(moment, role.name))} was not trained for this task, so we take it that an earlier "
                "check succeeded. To roll for that, give it as the order and not as the task."
            )
    return notes


def _facts(moment: Moment) -> Iterator[tuple[str, str]]:
    now, role, scene = moment.now, moment.role, moment.scenario.scene
    system = scene.system
    yield "rules", system.catalogue.title
    if house := moment.scenario.house:
        yield "house_rules", house.form.title
    if role.handler and (role.knows or system.bestiary.profile("dog").knows):
        habit = f"; its habit is {role.habit}" if role.habit else ""
        yield "knows", f"{listed(sorted(role.knows)) or 'nothing'}{habit}"
    if role.handler and (bond := getattr(role.form, "bond", None)):
        yield "bond", bond
    if role.form.personality:
        yield "personality", listed(role.form.personality)
    yield "task", _task(moment, str(role.task)) if role.task else "none"
    if role.handler:
        told = next((cue.task for cue in scene.script if cue.verb == "tells"), None)
        yield "order", f"{_task(moment, str(told))}, given now" if told else "none is given now"
    yield "handler", _handler(moment)
    if skill := skill_of(moment):
        yield "skill", skill
    first, *others = [an(profile.kind) for profile in moment.foes.values()] or [""]
    yield "foe", f"{first}{f', with {listed(others)} close by' if others else ''}" or "none"
    if first:
        yield "foe_is", _FOE[now.foe_is]
        yield "distance", f"{far(moment, moment.cells)}, on open ground in good light"
    old = ", from an earlier wound" if role.hp < role.profile.hp else ""
    yield "hp", f"{system.introduce(role, scene)}{old}"
    if now.hurt:
        yield "hurt", f"it takes {now.hurt}{' more' * bool(old)} at this moment"
    yield from ((flag, "yes") for flag in ("mounted", "tied", "asleep") if getattr(now, flag))


def _task(moment: Moment, task: str) -> str:
    for name in (*moment.foes, moment.handler):
        if task.endswith(f" {name}"):
            return f"{task.removesuffix(name)}{called(moment, name)}"
    word, place, _ = task.partition(" [")
    return f"{word} to a spot {far(moment, 3)} off" if place else task.replace(" pack", f" a pack {far(moment, 3)} off")


def _handler(moment: Moment) -> str:
    state, roles = moment.now.handler, moment.scenario.scene.roles
    if state == at.FAR:
        return f"in sight, but out of contact, {far(moment, moment.role.place.gap(roles[moment.handler].place))} away"
    words = _HANDLER.get(state, f"{state}, beside it")
    return words.replace("beside it", "in the saddle") if moment.now.mounted else words
