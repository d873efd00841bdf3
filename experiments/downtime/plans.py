"""Load a downtime plan. It is a kind of scenario, so that a study can vary and play it like any other."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.core.home import PLAN, SCENE
from ...model.core.names import key, keyed, listed
from ...model.downtime.course import LEAVES, SUCCESS, Downtime
from ...model.formats.scenario import ScenarioForm
from ...model.importers.house_files import fold_in
from ...model.loading.house_rules import House
from ...model.loading.saved_animals import ANIMAL_KEYS
from ...model.loading.settings import with_settings
from ...model.scene.event_log import EventLog
from ...model.scene.scene import Scene
from ...model.schema.forms import read
from ...model.schema.plan import PlanForm, is_plan
from ..scenarios.examples import EXAMPLES
from ..scenarios.load import Scenario, Source, load, scenario_from
from ..scenarios.registry import find_system
from ..scenarios.saved_animals import trial_scene
from ..scenarios.sources import A_SCENE, read_source
from .scenes import SceneFinder

PLANS = {file.stem: file for file in sorted((Path(__file__).parent / "examples").glob("*.yaml"))}


@dataclass(frozen=True)
class Result:
    """Reads one measure from an attempt's log, as a scenario's question does from a run's."""

    outcome: str
    number: str | None = None

    given = None

    @property
    def question(self) -> "Result":
        """It is settled only as the attempt ends, and has no parts."""
        return self

    def moment(self, record: EventLog) -> None:
        return None

    def plain_parts(self) -> tuple[()]:
        return ()

    def value(self, record: EventLog) -> bool | float | None:
        *_, outcome, (weeks, cost, _) = record.log[-1]
        if self.number is None:
            return outcome == self.outcome
        return None if outcome != self.outcome else float(weeks if self.number == "weeks" else cost)


RESULTS: Mapping[str, Any] = {
    "success": Result(SUCCESS),
    "weeks": Result(SUCCESS, "weeks"),
    "cost": Result(SUCCESS, "cost"),
    "leaves": Result(LEAVES),
}


class DowntimePlan(Scenario):
    """A checked plan. Make one with `load_plan`."""

    downtime = True

    def __init__(self, document: Document) -> None:
        fold_in(document)
        self.document = self.staged = document
        with document.blamed():
            form = read(PlanForm, document.data)
            self.entry = self.written_for = find_system(form.rules, ("rules",))
            form = form.model_copy(update={"animal": keyed(form.animal), "handler": keyed(form.handler)})
            self.form, self._cast = form, self._stage_cast(form)
            name = list(self._cast.specs.values())[1].form.name
            self._scenes = SceneFinder(self.entry, name, form.options, form.house_rules)
            course = self.assemble()
        self.scene = course.scene
        self.notes = list(dict.fromkeys([*self._remarks(course), *course.notes, *self._scenes.notes, *document.notes]))

    def _stage_cast(self, form: PlanForm) -> Scene:
        """The handler and the animal are checked as a scenario's would be."""
        system = self.entry.system
        for part, keys in (("handler", ("name", "kind", "stats")), ("animal", ("name", "count", *ANIMAL_KEYS))):
            if stray := [name for name in getattr(form, part) if name not in keys]:
                if (part, stray[0]) == ("animal", "saved"):
                    raise InputError("Only a plan's own file may name a saved animal. Paste its keys here.", (part,))
                own = [name for name in keys if name in system.form.keys()]  # noqa: SIM118 - a form, not a dict
                raise InputError(f"A plan's {part} takes {listed(own)}, and not {stray[0]!r}.", (part, stray[0]))
        animal = {"name": str(form.animal.get("kind", "animal")).title(), **system.downtime.outfit(form)}
        shared = {"options": form.options, "bestiary": form.bestiary, "house_rules": form.house_rules}
        try:
            housed = system if form.house_rules is None else House(form.house_rules, system).system
            cast = read(ScenarioForm, trial_scene(animal, form.handler, housed, form.bestiary) | shared)
            return self._set(cast, form.title or Path(self.document.name).stem)[0]
        except InputError as error:
            at = error.at
            at = (("handler", "animal")[int(at[1])], *at[2:]) if at[:1] == ("creatures",) and at[1:] else at
            raise InputError(error.problem, at) from None

    def _remarks(self, course: Downtime) -> list[str]:
        notes, options = [], self.entry.catalogue.options
        if course.animal.form.knows is None and course.animal.knows and "purpose" not in self.form.animal:
            usual = f"its kind's usual training: {listed(sorted(course.animal.knows))}"
            notes.append(f"{course.name} starts with {usual}. For none, write knows: [].")
        for name in map(key, self.form.options):
            if not (options[name].downtime or options[name].both or self._scenes.read):
                notes.append(f"options.{name} has no effect: it counts only in a scene.")
        return notes

    def __repr__(self) -> str:
        return f"<Plan {self.title!r} under {self.rules}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return DowntimePlan, (self.document,)

    def changed(self, settings: Mapping[str, Any]) -> "DowntimePlan":
        return DowntimePlan(with_settings(self.document, settings))

    def assemble(self) -> Downtime:  # type: ignore[override]  # a study asks only that it can be played
        course = self.entry.system.downtime(self.form, self._cast, self._scenes)
        course.scene = replace(self._cast, specs={}, questions=RESULTS)
        return course


def load_plan(source: Source, settings: Mapping[str, Any] | None = None) -> DowntimePlan:
    """Read a plan from a file, a bundled example or a mapping."""
    if isinstance(source, DowntimePlan) and not settings:
        return source
    if isinstance(source, Scenario):
        return _plan_from(source.document, settings)
    return _plan_from(read_source(source, PLANS, "a file, a kept plan or a bundled one", PLAN), settings)


def _plan_from(document: Document, settings: Mapping[str, Any] | None) -> DowntimePlan:
    if not is_plan(document.data):
        problem = "It holds no plan, which has an animal and goals. For some to start from, try: offleash downtime"
        raise InputError(problem, where=document.name)
    return DowntimePlan(with_settings(document, settings or {}))


def load_either(source: Source, settings: Mapping[str, Any] | None = None) -> Scenario:
    """A plan or a scenario, whichever it is."""
    if isinstance(source, Scenario):
        return load(source, settings)
    document = read_source(source, EXAMPLES | PLANS, A_SCENE, SCENE, PLAN)
    return _plan_from(document, settings) if is_plan(document.data) else scenario_from(document, settings)


def from_document(document: Document) -> Scenario:
    return DowntimePlan(document) if is_plan(document.data) else Scenario(document)
