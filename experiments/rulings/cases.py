"""The moments that a card answers for. Each is an ordinary `ask`."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from ...model.core.errors import InputError
from ...model.scene.motives import RABID, STARVING
from ...model.schema.archetypes import ARCHETYPES
from . import situations as at
from .answers import Answer, answers_of
from .deciding_facts import boundary, rough_answers
from .describing import an, far
from .moments import TableMoment
from .situations import situation_of
from .subjects import Subject
from .turns import count_turns

_CERTAIN = 200
"""Runs that all go one way. Whatever else could happen is then too rare for a face of the die."""

Flags = dict[str, Any]


class Case(NamedTuple):
    event: str
    detail: str
    flags: Flags
    """Those of `ask` that put the same question."""
    answers: list[Answer]

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {"answers": [answer.as_dict() for answer in self.answers]}


def moment_of(subject: Subject, **flags: Any) -> TableMoment:
    return TableMoment(subject, situation_of(flags, subject.system, subject.wild))


def cases_of(subject: Subject, runs: int, seed: int, workers: int | None) -> list[Case]:
    cases = []
    for event, detail, flags in _questions(subject, seed):
        with suppress(InputError):  # such as a blow that never misses
            moment = moment_of(subject, **flags)
            turns = count_turns(moment, min(runs, _CERTAIN), seed, 1)
            if len(turns.counts) != 1 and runs > _CERTAIN:
                turns = count_turns(moment, runs, seed, workers)
            cases.append(Case(event, detail, flags, answers_of(moment, turns)))
    return cases


def _questions(subject: Subject, seed: int) -> Iterator[tuple[str, str, Flags]]:
    plain = moment_of(subject)
    kept, system, bandit = not subject.wild, subject.system, {"foe": "bandit"}
    near, ridden = f"{far(plain, 2)} off", kept and _can_be_ridden(subject)
    fights, guards, stays = (_takes(subject, task) for task in ("attack", "guard", "stay"))
    if kept:
        event, down = "Its handler drops", {"handler": "unconscious"}
        yield event, f"with a bandit {near}", bandit | down
        yield from [(event, "while it is set on that bandit", bandit | down | {"task": "attack"})] * fights
        yield from [(event, "in the saddle", bandit | down | {"mounted": True})] * ridden
        yield from [(event, "only Downed", bandit | {"handler": "downed"})] * ("downed" in system.conditions)
        yield "Contact is lost", "with no order", {"handler": at.FAR}
        yield from [("Contact is lost", "told to stay", {"handler": at.FAR, "task": "stay"})] * stays
    yield from _wounds(subject, plain, seed)
    event, stranger = "A stranger comes", {"foe": "person", "foe_is": at.PEACEFUL}
    yield event, f"in peace, {near}", stranger
    yield from [(event, "while it is on guard", stranger | {"task": "guard"})] * guards
    yield from [(event, "and attacks its handler", stranger | {"foe_is": at.AT_HANDLER})] * kept
    yield from [(event, f"armed and hostile, {near}", {"foe": "person"})] * (not kept)
    if not kept:
        yield from _meetings(plain)
    event, monster = "A monster comes", system.order_rules.monster
    yield event, f"{an(monster)}, {near}", {"foe": monster}
    yield from [(event, "and it is told to attack", {"foe": monster, "order": "attack"})] * fights
    yield from [(event, "while it is ridden", {"foe": monster, "mounted": True})] * ridden
    if kept:
        event, beaten = "Its task ends", {"foe_is": at.FALLEN} | ({"task": "attack"} if fights else {})
        another = "its foe falls, with another near" if fights else "one foe falls, with another near"
        yield event, another, {"foe": ["bandit", "bandit"]} | beaten
        yield event, "with no foe left", bandit | beaten


def _meetings(plain: TableMoment) -> Iterator[tuple[str, str, Flags]]:
    """How distance and motive change a wild animal's answer to a stranger."""
    cell = plain.subject.system.measure.cell
    stranger: Flags = {"foe": "person", "foe_is": at.PEACEFUL}
    yield "A stranger comes", f"in peace, {far(plain, 12)} off", stranger | {"distance": 12 * cell}
    event, near = f"A stranger is {far(plain, 4)} off", stranger | {"distance": 4 * cell}
    yield event, "and it has young", near | {"motive": at.YOUNG}
    fierce = STARVING if ARCHETYPES[plain.spec.profile.kind_of_animal].hunts else RABID
    yield event, f"and it is {fierce}", near | {"motive": fierce}


def _wounds(subject: Subject, plain: TableMoment, seed: int) -> Iterator[tuple[str, str, Flags]]:
    """A scratch, the least wound that can have another outcome, and the worst if that differs again."""
    event, most, unit = "It is hurt", plain.spec.hp, subject.system.hit_points

    def struck(damage: int) -> Flags:
        return {"foe": "bandit", "foe_is": at.AT_IT, "hurt": damage}

    @cache
    def outcomes(damage: int) -> set[str]:
        return {answer.told for answer in rough_answers(moment_of(subject, **struck(damage)), seed)}

    yield event, f"by a bandit, for 1 {unit}", struck(1)
    if most > 2 and outcomes(most - 1) != outcomes(1):
        least = boundary(lambda damage: outcomes(damage) != outcomes(1), most - 1, 1)
        sure = len(outcomes(least)) == 1 and outcomes(least) == outcomes(most - 1)
        left = f"down to {most - least} {unit}{' or less' * (most - least > 1)}"
        yield event, left if sure else f"for {least} {unit} at a blow", struck(least)
        if not sure and least < most - 1:
            yield event, f"down to 1 {unit} at a blow", struck(most - 1)


def _takes(subject: Subject, task: str) -> bool:
    """Whether it has learnt this, or needs no training for it."""
    with suppress(InputError):
        moment = moment_of(subject, task=task)
        encounter: Any = moment.scenario.assemble()
        me = encounter.named[moment.name]
        return me.task is not None and bool(me.understands(me.task))
    return False


def _can_be_ridden(subject: Subject) -> bool:
    with suppress(InputError):
        body = moment_of(subject, mounted=True).spec.profile
        return subject.ridden or bool(body.domestic)
    return False
