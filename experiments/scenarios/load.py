"""Load a scenario, and assemble the encounter that plays it."""

from collections.abc import Mapping
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any

from ...behaviours.house_rules.edits import HouseTreeSet
from ...behaviours.tree.tree_set import TreeSet
from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.core.home import SCENE
from ...model.core.names import key
from ...model.engine.encounter import Encounter
from ...model.formats.scenario import ScenarioForm
from ...model.importers.house_files import KEY, fold_in
from ...model.loading.build import stage
from ...model.loading.house_rules import House
from ...model.loading.settings import with_settings
from ...model.scene.scene import Scene
from ...model.schema.catalogue import Catalogue
from ...model.schema.forms import read
from ...model.travel.model import TravelModel
from .convert import carry_over
from .examples import EXAMPLES
from .registry import SystemEntry
from .remarks import remarks_on
from .sources import A_SCENE, read_source, rules_of
from .write import as_yaml


class Scenario:
    """A checked scenario. Make one with `load`."""

    downtime = False
    """Whether it is a downtime plan."""
    house: House | None = None
    trees: TreeSet
    """Its rule system's trees, as any house rules leave them."""

    def __init__(
        self, document: Document, entry: SystemEntry | None = None, written_for: SystemEntry | None = None
    ) -> None:
        fold_in(document)
        self.document = document
        self.entry = entry or rules_of(document)
        self.written_for = written_for or self.entry
        old, new = self.written_for.system, self.entry.system
        staged = self.staged = document if self.written_for == self.entry else document.copy()
        with staged.blamed():
            stage_it = partial(self._stage, staged)
            (self.scene, remarks), dropped = (
                (stage_it(), []) if staged is document else carry_over(staged, old, new, stage_it)
            )
        self.notes: list[str] = list(dict.fromkeys([*document.notes, *dropped, *remarks]))
        """Whatever the scenario says that has no effect under these rules."""

    def _stage(self, document: Document) -> tuple[Scene, list[str]]:
        scene, remarks = self._set(read(ScenarioForm, document.data), Path(document.name).stem)
        return scene, [*remarks, *remarks_on(scene)]

    def _set(self, form: ScenarioForm, untitled: str) -> tuple[Scene, list[str]]:
        """Stage the scene under its house rules, and say which of those have no effect."""
        system, self.trees = self.entry.system, self.entry.trees
        house = self.house = None if form.house_rules is None else House(form.house_rules, system)
        scene = stage(form, system, untitled, house)
        if house is None:
            return scene, []
        self.trees = trees = HouseTreeSet(self.trees, house, scene)
        return scene, [*trees.notes, *house.idle_figures(scene.options, set(map(key, form.options)))]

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

    def changed(self, settings: Mapping[str, Any]) -> "Scenario":
        return Scenario(with_settings(self.document, settings), written_for=self.written_for)

    def as_yaml(self) -> str:
        """The text of a file that holds it, with any files that it named written out."""
        return as_yaml(self.staged.data)

    @property
    def catalogue(self) -> Catalogue:
        """Its system's rules and then the house's, which is what `scene.system.catalogue` holds too."""
        return self.scene.system.catalogue

    def assemble(self, seed: int = 1, run: int = 1) -> Encounter[Any] | TravelModel:
        """A fresh Mesa model of the scene, at the opening of this run."""
        scene = self.scene
        model = (
            TravelModel(scene, scene.afield, self.trees.minds(afield=True))
            if scene.afield
            else self.entry.system.assemble(scene, self.trees.minds())
        )
        model.begin(seed, run)
        return model

    @cached_property
    def unsimulated(self) -> list[str]:
        """The abilities in this scene that the simulator leaves to the game master."""
        kinds = {spec.profile.kind: spec.profile.unsimulated for spec in self.scene.specs.values()}
        return [f"{kind}: {', '.join(abilities)}" for kind, abilities in kinds.items() if abilities]


Source = Scenario | str | PathLike[str] | Mapping[str, Any]


def load(source: Source, settings: Mapping[str, Any] | None = None) -> Scenario:
    """Read a file, a kept scene, an example or a mapping. `settings` changes values: `{"Ash.stats.hp": 20}`."""
    if isinstance(source, Scenario):
        return source.changed(settings) if settings else source
    return scenario_from(read_source(source, EXAMPLES, A_SCENE, SCENE), settings)


def scenario_from(document: Document, settings: Mapping[str, Any] | None) -> Scenario:
    if not isinstance(document.data, dict):
        problem = "It holds no scenario. For one to start from, try: offleash examples druid-down"
        raise InputError(problem, where=document.name)
    if not settings:
        return Scenario(document)
    changed = with_settings(document, settings)
    other_rules = any(key(path) == "rules" for path in settings) and rules_of(changed) != rules_of(document)
    # Under its own rules a slip of the pen is still an error, and is not mistaken for something that cannot carry over.
    housed = {path: value for path, value in settings.items() if key(path) == KEY}
    return Scenario(changed, written_for=Scenario(with_settings(document, housed)).entry if other_rules else None)
