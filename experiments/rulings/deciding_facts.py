"""The facts on which an answer hangs: each is changed alone, and the moment is played again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ...model.core.errors import InputError
from ...model.core.names import capital
from ...model.scene.motives import PASSING, RABID, STARVING
from ..stats.odds import Odds
from . import situations as at
from .answers import Answer, answers_of, called
from .describing import far
from .moments import TableMoment
from .turns import sample_turns

_RUNS, _ENOUGH, _MOST = 80, 12, 3
_HOSTILE = {
    at.HELD: "free of its hold",
    at.HOLDING: "no longer holding it",
    **dict.fromkeys((at.AT_IT, at.AT_HANDLER), "yet to strike"),
    at.FALLEN: "still standing",
    at.FLEEING: "standing its ground",
    at.HIDING: "in the open",
    **dict.fromkeys(at.IN_PEACE, "hostile"),
}


class _Change(NamedTuple):
    """One fact, changed. A change of degree runs from the number that holds now to an extreme."""

    fact: Callable[[int], str]
    moment: Callable[[int], TableMoment]
    extreme: int = 0
    now: int = 0


class DecidingFact(NamedTuple):
    fact: str
    """Such as `with its handler unconscious`."""
    did: str
    does: str
    odds: Odds

    def __str__(self) -> str:
        return f"{capital(self.fact)}, it {'most often ' * (self.odds.p < 1)}{self.does}."

    def as_dict(self) -> dict[str, Any]:
        return {"fact": self.fact, "did": self.did, "does": self.does, "told": str(self), **self.odds._asdict()}


def hinges_of(moment: TableMoment, ruling: Answer, seed: int) -> list[DecidingFact]:
    """A few, each with another outcome. Those that change the kind of deed come first, and then the likelier slips."""
    found: dict[str, DecidingFact] = {}
    for change in _changes(moment):
        answer = next(iter(rough_answers(change.moment(change.extreme), seed)), None)
        if answer and answer.does not in found and _differs(answer, ruling):
            least = boundary(partial(_leads_to, answer, change, seed), change.extreme, change.now)
            found[answer.does] = DecidingFact(change.fact(least), answer.did, answer.does, answer.odds)
        if len(found) >= _MOST and any(_sort(hinge.did) != _sort(ruling.did) for hinge in found.values()):
            break
    return sorted(found.values(), key=lambda hinge: _sort(hinge.did) == _sort(ruling.did))[:_MOST]


def rough_answers(moment: TableMoment, seed: int) -> list[Answer]:
    """Rough answers, or none for a moment that these rules do not allow."""
    with suppress(InputError):
        return answers_of(moment, sample_turns(moment, _RUNS, seed, _ENOUGH))
    return []


def _sort(did: str) -> str:
    return did if did in ("attack", "flee") else "neither"


def boundary(holds: Callable[[int], bool], inside: int, outside: int) -> int:
    """The number nearest to `outside` of which something still holds, as it does of `inside`."""
    while abs(inside - outside) > 1:
        middle = (inside + outside) // 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def _differs(one: Answer, other: Answer) -> bool:
    if one.did == other.did == "attack":
        return one.branch != other.branch and one.does.rpartition("attacks")[2] != other.does.rpartition("attacks")[2]
    return one.does != other.does and (one.did != other.did or one.branch != other.branch or not one.branch)


def _leads_to(wanted: Answer, change: _Change, seed: int, degree: int) -> bool:
    return [answer.does for answer in rough_answers(change.moment(degree), seed)[:1]] == [wanted.does]


def _other_motives(motive: str) -> tuple[str, ...]:
    return (
        (PASSING,) if motive in (STARVING, RABID) else (STARVING, RABID, PASSING if motive in at.STAKES else at.YOUNG)
    )


def _changes(moment: TableMoment) -> Iterator[_Change]:
    now, spec, system = moment.now, moment.spec, moment.subject.system
    held = moment.but(distance=moment.cells * system.measure.cell) if moment.foes else moment

    def plainly(fact: str, variant: TableMoment) -> _Change:
        return _Change(lambda _: fact, lambda _: variant)

    def moved(to: int, where: str) -> _Change:
        return _Change(
            lambda cells: f"with {foe} {where.format(far(moment, cells))}",
            lambda cells: moment.but(distance=cells * system.measure.cell),
            to,
            moment.cells,
        )

    wounded = _Change(
        lambda hp: f"at {hp} {system.hit_points}{' or less' * (hp > 1)}", lambda hp: held.but(hp=hp, hurt=0), 1, spec.hp
    )
    foe, handler = called(moment, next(iter(moment.foes), None)), called(moment, moment.handler)

    def taught(trick: str) -> _Change:
        fact = f"{'without' if trick in spec.knows else 'with'} the {trick} trick"
        return plainly(fact, replace(held, subject=moment.subject.changed(knows=sorted(spec.knows ^ {trick}))))

    if moment.foes and (not spec.handler or moment.motive):
        for motive in _other_motives(spec.motive.word):
            yield plainly(
                "with its young beside it" if motive == at.YOUNG else f"with the motive {motive}",
                held.but(motive=motive),
            )
    tricks = [trick for trick in ("defend", "attack") if trick in system.tricks] if spec.knows else []
    if spec.knows and (told := system.word(moment.aim(now.order))) in system.tricks and told not in spec.knows:
        yield taught(told)
    for flag, fact in (
        ("asleep", "awake"),
        ("tied", "untied"),
        ("mounted", "with no rider"),
        ("hitched", "out of harness"),
    ):
        if getattr(now, flag):
            yield plainly(fact, held.but(**{flag: False}))
    if spec.hp < spec.profile.hp or now.hurt:
        yield plainly("unhurt", held.but(hp=spec.profile.hp, hurt=0))
    if not moment.foes:
        yield plainly(f"with a bandit {far(moment, 2)} away", moment.but(foe=("bandit",)))
    else:
        if now.foe_is in (at.HOSTILE, at.HIDING, *at.IN_PEACE):
            yield from [moved(1, "within {}")] if moment.cells > 1 else ()
            if moment.aim(now.task) != "attack":
                yield moved(moment.cells + 4, "{} away")
        if moment.foes[next(iter(moment.foes))].kind != "bandit" and now.foe_is != at.FALLEN:
            yield plainly(f"with a bandit in place of {foe}", held.but(foe=("bandit", *now.foe[1:])))
        if now.foe_is not in (at.AT_IT, at.FALLEN):
            yield plainly(f"with {foe} attacking it", moment.but(foe_is=at.AT_IT, distance=None))
        if now.foe_is != at.HOSTILE:
            yield plainly(f"with {foe} {_HOSTILE[now.foe_is]}", held.but(foe_is=at.HOSTILE))
        if now.foe_is == at.HOSTILE and now.handler in (at.PRESENT, "silenced"):
            yield plainly(f"with {foe} attacking {handler}", moment.but(foe_is=at.AT_HANDLER, distance=None))
    if spec.hp > 1:
        yield wounded
    if now.task:
        yield plainly("with no task", held.but(task=None))
    if now.handler != at.NOBODY:
        other, words = ("unconscious",) * 2 if now.handler == at.PRESENT else (at.PRESENT, "beside it and able")
        yield plainly(f"with {handler} {words}", held.but(handler=other))
    if spec.profile.hp > 1 and not now.hurt:
        yield plainly("with a fresh wound", held.but(hurt=1))
    if moment.foes and now.foe_is != at.FALLEN:
        yield plainly(f"with {foe} fallen", held.but(foe_is=at.FALLEN))
    yield from map(taught, tricks)
