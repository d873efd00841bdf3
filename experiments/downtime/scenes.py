"""The scenes that a plan takes its animal into."""

from collections.abc import Mapping
from typing import Any

from ...model.core.document import read_file
from ...model.core.errors import InputError, KeyPath
from ...model.core.names import key, listed, plain
from ...model.downtime.course import Keys
from ...model.engine.scene_model import SceneModel
from ...model.loading.saved_animals import recast
from ...model.loading.settings import own_key
from ...model.scene.events import Event
from ..scenarios.examples import example_file
from ..scenarios.load import Scenario, load
from ..scenarios.registry import SystemEntry

_MOST_STAGED = 200


class PlannedScene:
    def __init__(self, scenario: Scenario, animal: str, options: Mapping[str, Any], at: KeyPath) -> None:
        self.title, self._scenario, self._options, self._at = scenario.title, scenario, options, at
        specs = scenario.scene.specs
        kept = [spec for spec in specs.values() if spec.handler and not spec.form.count]
        part = next((spec for spec in kept if plain(spec.name) == plain(animal)), None)
        if part is None or part.handler is None or scenario.scene.afield:
            named = f" Give the plan's animal one of these names: {listed([spec.name for spec in kept], 'or')}."
            raise InputError(
                f"The scene needs a map, and an animal called {animal} with a handler.{named * bool(kept)}", at
            )
        self._part, self._handler, self._animal = part, specs[part.handler], animal
        self._staged: dict[str, SceneModel] = {}

    def play(self, animal: Keys, handler: Keys, seed: int, run: int) -> list[Event]:
        state, name = repr((animal, handler)), self._part.name
        if state not in self._staged:
            if len(self._staged) >= _MOST_STAGED:
                self._staged.clear()
            self._staged[state] = self._stage(animal, handler)
        log = self._staged[state].play(seed, run)
        events = (Event._make(entry) for entry in log if name in (entry[1], entry[3]))
        return [event._replace(who=self._animal) if event.who == name else event for event in events]

    def _stage(self, animal: Keys, handler: Keys) -> SceneModel:
        document = self._scenario.document.copy()
        data, number = document.data, int(self._part.at[1])
        creatures = data[own_key(data, "creatures")]
        creatures[number] = recast(creatures[number], animal)
        keeper = creatures[self._handler.at[1]]
        for holder, name, changes in ((keeper, "stats", handler["stats"]), (data, "options", self._options)):
            given = holder.pop(own_key(holder, name), None) or {}
            holder[name] = {key(figure): value for each in (given, changes) for figure, value in each.items()}
        try:
            return Scenario(document).assemble()
        except InputError as error:
            problem = f"The plan's animal does not fit the scene {self.title!r}. {error.problem}"
            raise InputError(problem, self._at, error.origin) from None


class SceneFinder:
    """Finds a plan's scenes. A name is a bundled example's, since a plan's own files are read along with it."""

    def __init__(self, entry: SystemEntry, animal: str, options: Mapping[str, Any], house_rules: Any) -> None:
        self._entry, self._animal, self._options, self._house_rules = entry, animal, options, house_rules
        self.read: dict[KeyPath, PlannedScene] = {}
        self.notes: list[str] = []

    def __call__(self, given: Any, at: KeyPath) -> PlannedScene:
        if at not in self.read:
            try:
                if not isinstance(given, Mapping):
                    given = read_file(example_file(str(given), "a file beside the plan, or a bundled example")).data
                shared = {"rules": self._entry.name, "house_rules": self._house_rules}
                scenario = load(shared | {key(name): part for name, part in given.items()})
            except InputError as error:
                raise InputError(error.message, (*at, *error.at)) from None
            if scenario.rules != self._entry.name:
                raise InputError(f"The scene is under {scenario.rules}, and the plan under {self._entry.name}.", at)
            self.read[at] = PlannedScene(scenario, self._animal, self._options, at)
            self.notes += scenario.notes
        return self.read[at]
