"""Load a scenario, and assemble the encounter that plays it."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from os import PathLike
from os.path import exists
from pathlib import Path
from typing import Any

from ..behaviours.grafting import HouseForest
from ..behaviours.trees import Forest
from ..model.afield.trek import Trek
from ..model.downtime.schema import is_plan
from ..model.encounter import Encounter
from ..model.errors import InputError
from ..model.forms import read
from ..model.imports.house_files import KEY, fold_in
from ..model.imports.linking import link
from ..model.names import key
from ..model.personality import idle_traits
from ..model.questions import Deed
from ..model.rules.catalogue import Catalogue
from ..model.scenario.document import Document, read_file
from ..model.scenario.house import House
from ..model.scenario.schema import ScenarioForm
from ..model.scenario.settings import with_settings
from ..model.scenario.staging import stage
from ..model.scene import Scene
from .gallery import example_file
from .kennel import fit
from .porting import carry_over
from .registry import Entry, find_system
from .writing import as_yaml


class Scenario:
    """A checked scenario. Make one with `load`."""

    downtime = False
    """Whether it is a downtime plan."""
    house: House | None = None
    forest: Forest
    """Its rule system's trees, as any house rules leave them."""

    def __init__(self, document: Document, entry: Entry | None = None, written_for: Entry | None = None) -> None:
        fold_in(document)
        self.document = document
        self.entry = entry or _entry_of(document)
        self.written_for = written_for or self.entry
        same_units = self.written_for.system.measure.unit == self.entry.system.measure.unit
        staged = self.staged = document if self.written_for == self.entry else document.copy()
        with staged.blamed():
            stage_it = partial(self._stage, staged)
            (self.scene, remarks), dropped = (
                (stage_it(), []) if staged is document else carry_over(staged, stage_it, same_units)
            )
        self.notes: list[str] = list(dict.fromkeys([*document.notes, *dropped, *remarks]))
        """Whatever the scenario says that has no effect under these rules."""

    def _stage(self, document: Document) -> tuple[Scene, list[str]]:
        scene, remarks = self._set(read(ScenarioForm, document.data), Path(document.name).stem)
        return scene, [
            *remarks,
            *idle_traits(scene),
            *(note for role in scene.roles.values() for note in role.notes),
            *_too_late(scene),
            *_for_downtime(scene),
            *scene.system.review(scene),
        ]

    def _set(self, form: ScenarioForm, untitled: str) -> tuple[Scene, list[str]]:
        """Stage the scene under its house rules, and say which of those have no effect."""
        system, self.forest = self.entry.system, self.entry.forest
        house = self.house = None if form.house_rules is None else House(form.house_rules, system)
        scene = stage(form, system, untitled, house)
        if house is None:
            return scene, []
        self.forest = forest = HouseForest(self.forest, house, scene)
        return scene, [*forest.notes, *house.idle_figures(scene.options, set(map(key, form.options)))]

    def __repr__(self) -> str:
        return f"<Scenario {self.title!r} under {self.rules}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker sets the scene for itself, which is quicker than sending it a board and all its routes."""
        return Scenario, (self.document, self.entry, self.written_for)

    @property
    def title(self) -> str:
        return self.scene.title

    @property
    def rules(self) -> str:
        return self.entry.name

    def as_yaml(self) -> str:
        """The text of a file that holds it, with any files that it named written out."""
        return as_yaml(self.staged.data)

    @property
    def catalogue(self) -> Catalogue:
        """Its system's rules and then the house's, which is what `scene.system.catalogue` holds too."""
        return self.scene.system.catalogue

    def assemble(self) -> Encounter[Any] | Trek:
        """A fresh Mesa model of the scene."""
        if self.scene.afield:
            return Trek(self.scene, self.scene.afield, self.forest.minds(afield=True))
        return self.scene.system.encounter(self.scene, self.forest.minds())

    @cached_property
    def unsimulated(self) -> list[str]:
        """The abilities in this scene that the simulator leaves to the game master."""
        kinds = {role.profile.kind: role.profile.unsimulated for role in self.scene.roles.values()}
        return [f"{kind}: {', '.join(abilities)}" for kind, abilities in kinds.items() if abilities]


Source = Scenario | str | PathLike[str] | Mapping[str, Any]


def load(source: Source, settings: Mapping[str, Any] | None = None) -> Scenario:
    """Read a file, a bundled example or a mapping. `settings` changes values by path: `{"Ash.stats.hp": 20}`."""
    if isinstance(source, Scenario) and not settings:
        return source
    document = source.document if isinstance(source, Scenario) else _read(source)
    if not settings:
        return Scenario(document)
    changed = with_settings(document, settings)
    if isinstance(source, Scenario):
        return type(source)(changed, written_for=source.written_for)
    other_rules = any(key(path) == "rules" for path in settings) and _entry_of(changed) != _entry_of(document)
    # Under its own rules a slip of the pen is still an error, and is not mistaken for something that cannot carry over.
    housed = {path: value for path, value in settings.items() if key(path) == KEY}
    return Scenario(changed, written_for=Scenario(with_settings(document, housed)).entry if other_rules else None)


def _too_late(scene: Scene) -> Iterator[str]:
    after = f"comes after the last round, which is {scene.rounds}"
    for cue in scene.script:
        if cue.round > scene.rounds:
            yield f"The script line for round {cue.round} {after}."
    for name, asked in () if scene.afield else scene.questions.items():
        for part in asked.question.plain_parts():
            if (round := part.first if isinstance(part, Deed) else getattr(part, "round", 0) or 0) > scene.rounds:
                yield f"Round {round}, in the question {name!r}, {after}."


def _for_downtime(scene: Scene) -> Iterator[str]:
    for name, option in scene.system.catalogue.options.items():
        if option.downtime and scene.options[name] != option.default:
            yield f"options.{name} has no effect: it counts only in downtime."


def _entry_of(document: Document) -> Entry:
    if is_plan(document.data) and "goals" not in map(key, document.data):
        problem = (
            f"It is a saved animal, or a plan with no goals. A scene takes it as saved: {Path(document.name).name}"
        )
        raise InputError(problem, where=document.name)
    keys = set(map(key, document.data)) if isinstance(document.data, dict) else set()
    if "creatures" not in keys and not keys.isdisjoint(("branches", "species", "temperaments")):
        problem = f"It holds house rules, and no scene. Give them to one, with --set house_rules={document.name}"
        raise InputError(problem, where=document.name)
    if is_plan(document.data):
        raise InputError("It is a downtime plan, and not a scene. Give it to: offleash downtime", where=document.name)
    with document.blamed():
        return find_system(read(ScenarioForm, document.data).rules, ("rules",))


def _read(source: str | PathLike[str] | Mapping[str, Any]) -> Document:
    if isinstance(source, Mapping):
        return Document("scenario", dict(source)).copy()
    own_file = exists(source) and not Path(source).is_dir()  # noqa: PTH110 - unlike Path.exists, it never raises
    if own_file:
        document = read_file(Path(source))
    else:
        document = read_file(example_file(str(source), "a file or a bundled example"), str(source))
    if not isinstance(document.data, dict):
        problem = "It holds no scenario. For one to start from, try: offleash examples druid-down"
        raise InputError(problem, where=document.name)
    return link(document, Path(source).parent, fit) if own_file else document
