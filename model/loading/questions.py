"""Read a scenario's questions."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from ..core import limits
from ..core.errors import InputError, KeyPath, choose
from ..core.names import key, keyed, listed, plain
from ..core.references import NAME, NEAR, QUESTION
from ..engine.fates import ENDINGS
from ..rules.system import RuleSystem
from ..scene.moment import Moment
from ..scene.outing import STEPS_IN_AN_HOUR
from ..scene.questions import Asked, Combined, Holding, Nearness, Occurrence, Plain, Question
from ..scene.roster import Roster
from ..schema.forms import Count, Form, Name, Round, read
from ..snapshots.history import recall

_GOES_WITH = {
    "did": ("who", "target", "cause", "from", "by"),
    "near": ("who", "within", "round"),
    "holds": ("who", "round"),
    "ends": ("who",),
    **dict.fromkeys(("all", "any", "not", "before", "count", "times", "first_round"), ()),
}
Time = Annotated[float, Field(gt=0, le=limits.ROUNDS)]


class QuestionForm(Form):
    """Wherever a question is wanted inside another, the name of an earlier one will do."""

    who: Annotated[Any, NAME] = None
    did: Name | None = None
    target: Annotated[Name | None, NAME] = None
    cause: Annotated[Name | None, NEAR] = None
    start: Time | None = Field(default=None, alias="from")
    by: Time | None = None
    near: Annotated[Any, NAME] = None
    within: Count = 1
    holds: Annotated[Name | None, NAME] = None
    round: Round | None = None
    ends: Name | None = None
    all: Annotated[list[Any] | None, QUESTION] = Field(default=None, min_length=1)
    any: Annotated[list[Any] | None, QUESTION] = Field(default=None, min_length=1)
    negated: Annotated[Any, QUESTION] = Field(default=None, alias="not")
    before: Annotated[Any, QUESTION] = None
    given: Annotated[Any, QUESTION] = None
    count: Annotated[Any, QUESTION] = None
    times: Annotated[Any, QUESTION] = None
    first_round: Annotated[Any, QUESTION] = None


def _parts(question: Question) -> Iterator[Question]:
    yield question
    for part in question.parts if isinstance(question, Combined) else ():
        yield from _parts(part)


class QuestionReader:
    def __init__(
        self, system: RuleSystem, roster: Roster, rounds: int, afield: bool, moment: Moment | None = None
    ) -> None:
        self.moment = moment
        self.system, self.roster, self.rounds, self.afield = system, roster, rounds, afield
        self.asked: dict[str, Asked] = {}
        self._groups: dict[tuple[str, bool], frozenset[str]] = {}

    def read_all(self, entries: Mapping[str, Any]) -> dict[str, Asked]:
        for name, entry in entries.items():
            self.asked[name] = self._asked(entry, ("questions", name))
        return self.asked

    def question(self, given: Any, at: KeyPath) -> Question:
        if isinstance(given, str):
            asked = self.asked[choose(given, self.asked, "the name of an earlier question", at)]
        else:
            asked = self._asked(given, at)
        if asked.given or asked.number:
            raise InputError("A number, or a question with 'given', cannot be part of another question.", at)
        return asked.question

    def _asked(self, given: Any, at: KeyPath) -> Asked:
        if isinstance(given, str):
            return Asked(self.question(given, at))
        form = read(QuestionForm, given, at)
        keys = keyed(given)
        condition = self.question(keys.pop("given"), (*at, "given")) if "given" in keys else None
        later = self.question(keys.pop("before"), (*at, "before")) if "before" in keys and len(keys) > 1 else None
        kind: Any = self._kind(keys, at)
        number = kind if kind in ("count", "times", "first_round") else None
        question = self.question(keys[kind], (*at, kind)) if number else self._build(kind, form, at)
        if self.moment and isinstance(question, Plain) and not number:
            question = recall(question, self.moment.history, self.moment.round)
        if later:
            question = Combined("before", (question, later))
        if number == "times" and not isinstance(question, Occurrence):
            raise InputError("'times' counts events, so it takes a plain question with 'did'.", (*at, kind))
        if any(islice(_parts(question), limits.QUESTION_PARTS, None)):
            raise InputError(f"A question has at most {limits.QUESTION_PARTS} parts, with those that it names.", at)
        return Asked(question, condition, number, STEPS_IN_AN_HOUR if self.afield else None)

    def _kind(self, keys: Mapping[str, Any], at: KeyPath) -> str:
        kinds = [kind for kind in _GOES_WITH if kind in keys]
        if len(kinds) != 1:
            raise InputError(f"A question takes exactly one of {listed(_GOES_WITH, 'or')}.", at)
        [kind], others = kinds, _GOES_WITH[kinds[0]]
        if stray := next((name for name in keys if name != kind and name not in others), None):
            takes = f", which takes {listed(others)}" if others else ""
            raise InputError(f"{stray!r} does not go with {kind!r}{takes}.", (*at, stray))
        if others and "who" not in keys:
            raise InputError("'who' is missing.", at)
        return kind

    def _build(self, kind: Any, form: QuestionForm, at: KeyPath) -> Question:
        roster, here = self.roster, (*at, kind)
        if kind == "not":
            return Combined(kind, (self.question(form.negated, here),))
        if kind in ("all", "any", "before"):
            parts = getattr(form, kind)
            if kind == "before" and not (isinstance(parts, list) and len(parts) == 2):
                raise InputError("'before' takes two questions, as in before: [first, second].", here)
            return Combined(kind, tuple(self.question(part, (*here, n)) for n, part in enumerate(parts)))
        who = self._who(form.who, (*at, "who"), things=kind == "near")
        if self.afield and (kind == "near" or form.round):
            raise InputError("With no map there are no places or rounds. Ask with 'did', and 'by' in hours.", here)
        if kind == "near":
            near = roster.place(form.near, here) if roster.is_place(form.near) else self._names(form.near, here)
            return Nearness(who, near, form.within, form.round)
        if kind == "holds":
            return Holding(who, self._names(form.holds, here), form.round)
        if kind == "ends":
            return Occurrence(who, "end", None, choose(str(form.ends), ENDINGS, "a way to end", here), 0, self.rounds)
        more = "The commonest are attack, hit, flee, fall, growl and warn, and docs/scene-questions.md lists them all."
        did = key(choose(str(form.did), self.system.askable, "something that a creature does", here, more))
        if form.start and form.by and form.start > form.by:
            raise InputError(f"No round is both from {form.start:g} and by {form.by:g}.", at)
        target = None if form.target is None else self._names(form.target, (*at, "target"))
        first, last = self._round(form.start, 0, (*at, "from")), self._round(form.by, self.rounds, (*at, "by"))
        return Occurrence(who, did, target, form.cause and plain(form.cause), first, last)

    def _round(self, time: float | None, default: int, at: KeyPath) -> int:
        """With no map, times are in hours."""
        if time is None or self.afield:
            return default if time is None else round(time * STEPS_IN_AN_HOUR)
        return int(read(Round, time, at))

    def _who(self, given: Any, at: KeyPath, things: bool) -> frozenset[str]:
        if not isinstance(given, list):
            return self._names(read(Name, given, at), at, things)
        if not 0 < len(given) <= limits.CREATURES:
            raise InputError(f"A list under 'who' takes from 1 to {limits.CREATURES:,} names.", at)
        named = [self._names(read(Name, name, (*at, n)), (*at, n), things) for n, name in enumerate(given)]
        return frozenset().union(*named)

    def _names(self, name: Any, at: KeyPath, things: bool = True) -> frozenset[str]:
        """Questions about one herd share one set of its names."""
        if (asked := (plain(str(name)), things)) not in self._groups:
            self._groups[asked] = frozenset(self.roster.members(str(name), at, things))
        return self._groups[asked]
