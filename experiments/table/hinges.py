"""The facts on which an answer hangs: each is changed alone, and the moment is played again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ...model.errors import InputError
from ..odds import Odds
from . import situations as at
from .answers import Answer, answers_of, called, capital
from .describing import far
from .staging import Moment
from .turns import count_turns

_RUNS, _ENOUGH, _MOST = 120, 8, 3

Changed = tuple[str, Moment]


class Hinge(NamedTuple):
    fact: str
    """Such as `with its handler unconscious`."""
    did: str
    does: str
    odds: Odds

    def __str__(self) -> str:
        return f"{capital(self.fact)}, it {'most often ' * (self.odds.p < 1)}{self.does}."

    def as_dict(self) -> dict[str, Any]:
        return {"fact": self.fact, "did": self.did, "does": self.does, "told": str(self), **self.odds._asdict()}


def hinges_of(moment: Moment, ruling: Answer, seed: int) -> list[Hinge]:
    """A few, each with another outcome. Those that change the kind of deed come first, and then the likelier slips."""
    found: dict[str, Hinge] = {}
    for change in _changes(moment):
        fact, variant = change(None)
        answer = likeliest(variant, seed)
        if answer and answer.does != ruling.does and answer.does not in found:
            fact, _ = change(lambda each, answer=answer: _does(each, seed) == answer.does)  # type: ignore[misc]
            found[answer.does] = Hinge(fact, answer.did, answer.does, answer.odds)
        if len(found) >= _MOST and any(hinge.did != ruling.did for hinge in found.values()):
            break
    return sorted(found.values(), key=lambda hinge: hinge.did == ruling.did)[:_MOST]


def likeliest(moment: Moment, seed: int) -> Answer | None:
    """None for a moment that these rules do not allow."""
    with suppress(InputError):
        return answers_of(moment, count_turns(moment, _RUNS, seed, enough=_ENOUGH))[0]
    return None


def brink(holds: Callable[[int], bool], inside: int, outside: int) -> int:
    """The number nearest to `outside` of which something still holds, as it does of `inside`."""
    while abs(inside - outside) > 1:
        middle = (inside + outside) // 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def _does(moment: Moment, seed: int) -> str | None:
    answer = likeliest(moment, seed)
    return answer and answer.does


Change = Callable[[Callable[[Moment], bool] | None], Changed]
"""With a test, a change of degree finds the least that passes it. With none, it goes all the way."""


def _changes(moment: Moment) -> Iterator[Change]:
    now, role, system = moment.now, moment.role, moment.subject.system
    held = moment.but(distance=moment.cells * system.measure.cell) if moment.foes else moment

    def plainly(fact: str, variant: Moment) -> Change:
        return lambda _: (fact, variant)

    def at_cells(cells: int) -> Moment:
        return moment.but(distance=cells * system.measure.cell)

    def moved(to: int) -> Change:
        def change(same: Callable[[Moment], bool] | None) -> Changed:
            cells = brink(lambda n: same(at_cells(n)), to, moment.cells) if same else to
            where = f"within {far(moment, cells)}" if to < moment.cells else f"{far(moment, cells)} away"
            return f"with {foe} {where}", at_cells(cells)

        return change

    def wounded(same: Callable[[Moment], bool] | None) -> Changed:
        hp = brink(lambda n: same(held.but(hp=n, hurt=0)), 1, role.hp) if same else 1
        return f"at {hp} {system.hit_points}{' or less' * (hp > 1)}", held.but(hp=hp, hurt=0)

    foe, handler = called(moment, next(iter(moment.foes), None)), called(moment, moment.handler)
    for flag, fact in (("asleep", "awake"), ("tied", "untied"), ("mounted", "with no rider")):
        if getattr(now, flag):
            yield plainly(fact, held.but(**{flag: False}))
    if role.hp < role.profile.hp or now.hurt:
        yield plainly("unhurt", held.but(hp=role.profile.hp, hurt=0))
    if not moment.foes:
        yield plainly(f"with a bandit {far(moment, 2)} away", moment.but(foe=("bandit",)))
    else:
        if now.foe_is in (at.HOSTILE, at.HIDING, at.PEACEFUL):
            yield from [moved(1)] if moment.cells > 1 else ()
            if moment.aim(now.task) != "attack":
                yield moved(moment.cells + 4)
        if now.foe_is not in (at.AT_IT, at.FALLEN):
            yield plainly(f"with {foe} attacking it", moment.but(foe_is=at.AT_IT, distance=None))
        if now.foe_is != at.HOSTILE:
            yield plainly(f"with {foe} only standing there, hostile", held.but(foe_is=at.HOSTILE))
        if now.foe_is == at.HOSTILE and now.handler in (at.PRESENT, "silenced"):
            yield plainly(f"with {foe} attacking {handler}", moment.but(foe_is=at.AT_HANDLER, distance=None))
    if role.hp > 1:
        yield wounded
    if now.task:
        yield plainly("with no task", held.but(task=None))
    if now.handler != at.NOBODY:
        other, words = ("unconscious",) * 2 if now.handler == at.PRESENT else (at.PRESENT, "beside it and able")
        yield plainly(f"with {handler} {words}", held.but(handler=other))
    if role.profile.hp > 1 and not now.hurt:
        yield plainly("with a fresh wound", held.but(hurt=1))
    if moment.foes and now.foe_is != at.FALLEN:
        yield plainly(f"with {foe} fallen", held.but(foe_is=at.FALLEN))
    for trick in ("defend", "attack") if role.knows else ():
        if trick in system.tricks:
            fact = f"{'without' if trick in role.knows else 'with'} the {trick} trick"
            yield plainly(fact, replace(held, subject=moment.subject.changed(knows=sorted(role.knows ^ {trick}))))
