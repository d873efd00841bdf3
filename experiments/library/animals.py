"""Save an animal once, from a few words or out of a scene, to be used in any other."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document, read_file
from ...model.core.errors import InputError, pick
from ...model.core.files import YAML, write_text
from ...model.core.home import ANIMAL
from ...model.core.names import key, listed
from ...model.core.origins import setting_path
from ...model.loading.saved_animals import ANIMAL_KEYS, LASTING, HandlerForm, SavedForm, figured, read_saved, saved_text
from ...model.loading.settings import own_key
from ...model.scene.specs import CreatureSpec
from ...model.schema.bestiary import words_of
from ...model.schema.forms import Name, read
from ...model.schema.plan import is_plan
from ..scenarios.examples import EXAMPLES
from ..scenarios.kept import kept_file
from ..scenarios.load import Scenario, Source, load
from ..scenarios.parts import get
from ..scenarios.registry import find_system
from ..scenarios.saved_animals import fit, retrained, trial_of, trial_scene
from .keeping import keep_animal
from .store import Entry, Library


@dataclass(frozen=True)
class Animal:
    saved: SavedForm
    notes: list[str]
    """What it left behind, or has that will have no effect."""

    @property
    def name(self) -> str:
        return str(self.saved.animal["name"])

    def as_dict(self) -> dict[str, Any]:
        """What its file holds. `animal` may go straight into a scenario's `creatures`, with a handler."""
        return {name: figured(part) for name, part in self.saved.model_dump().items() if part}

    def as_yaml(self) -> str:
        return saved_text(self.as_dict())

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.as_yaml(), YAML, overwrite)

    def keep(self, overwrite: bool = False) -> Entry:
        """Keep it in the library. That brings the same animal up to date, and `overwrite` replaces a namesake."""
        return keep_animal(Library(), self.as_yaml(), overwrite=overwrite)


def animal(
    kind: str | None = None,
    *,
    name: str | None = None,
    rules: str | None = None,
    source: Source | None = None,
    settings: Mapping[str, Any] | None = None,
    **keys: Any,
) -> Animal:
    """An animal of a kind, or the one called `name` in a `source`, which is a scene or a saved animal.

    `keys` are those of a creature, such as `knows` and `personality`, and take the place of any that it had.
    """
    keys = {part: value for part, value in {"kind": kind, **keys}.items() if value is not None}
    if source is not None:
        saved, known_good = _found(source, name), not (keys or settings)
    elif kind is None:
        raise InputError("Give a kind, such as wolf, or a scene to take the animal from.")
    else:
        saved, known_good = SavedForm(rules=rules or DEFAULT_RULES, animal={"name": str(kind).title()}), False
    own = saved.animal | ({"name": read(Name, name, ("name",))} if name and not known_good else {})
    system = find_system(rules or saved.rules or DEFAULT_RULES).system
    saved, notes = fit(saved.model_copy(update={"animal": own | ({"kind": kind} if kind else {})}), system.name)
    if known_good:
        return Animal(saved.model_copy(update={"rules": system.name}), notes)
    stats, own = saved.handler.stats if saved.handler else {}, saved.animal
    if source is not None and "knows" in keys:
        own = retrained(own, keys["knows"], stats, system, saved.bestiary)
    entry = read_saved(Document("animal", {"animal": own | keys})).animal
    handler = {"name": "Keeper" if key(entry["name"]) == "handler" else "Handler", "stats": stats}
    trial = trial_scene(entry, handler, system, saved.bestiary)
    try:
        scenario = load(trial | {"rules": system.name, "bestiary": saved.bestiary}, settings)
    except InputError as error:
        where = "" if setting_path(error.origin) is None else error.origin
        raise InputError(error.message, where=where) from None
    return Animal(animal_in(scenario, list(scenario.scene.specs.values())[1].form.name), [*notes, *scenario.notes])


def _found(source: Source, name: str | None) -> SavedForm:
    on_file = isinstance(source, str | PathLike) and isfile(source)  # noqa: PTH113 - it never raises
    file = Path(str(source)) if on_file else None
    if isinstance(source, str) and not on_file:
        file = kept_file(ANIMAL, source, EXAMPLES)
    if file and is_plan((document := read_file(file)).data):
        saved = read_saved(document)
        return saved.model_copy(update={"animal": saved.animal | ({"name": name} if name else {})})
    return animal_in(load(source), name)


def animal_in(scenario: Scenario, name: str | None) -> SavedForm:
    """What it takes from one scene to another, which is not its place, its orders or its wounds."""
    beasts = {spec.form.name: spec for spec in scenario.scene.specs.values() if spec.beast}
    kept = [spec for spec in beasts.values() if spec.handler] or list(beasts.values())
    if name is None and len(kept) != 1:
        raise InputError(f"Say which animal, by its name: {listed(beasts, 'or')}." if kept else "It has no animal.")
    spec = kept[0] if name is None else pick(name, beasts, "an animal in this scene")
    given = spec.form.model_dump(mode="json", include=set(ANIMAL_KEYS), exclude_unset=True)
    given["now"] = {part: value for part, value in given.get("now", {}).items() if part in LASTING}
    if (temper := scenario.catalogue.tempers.get(spec.name)) and "temperament" in given.get("stats", {}):
        given["stats"]["temperament"] = temper.name
    entry = {"name": spec.form.name} | {part: given[part] for part in ANIMAL_KEYS if given.get(part, {}) != {}}
    data = scenario.document.data
    kinds = (data.get(own_key(data, "bestiary")) or {}) if scenario.written_for == scenario.entry else {}
    bestiary = {kind: figures for kind, figures in kinds.items() if words_of(kind) == words_of(spec.species.kind)}
    return SavedForm(rules=scenario.rules, animal=entry, bestiary=bestiary, handler=_master(spec, entry, scenario))


def _master(spec: CreatureSpec, entry: dict[str, Any], scenario: Scenario) -> HandlerForm | None:
    """Its handler's level, if the animal would not be what it is with another handler."""
    body = scenario.scene.specs[spec.handler].profile if spec.handler else None
    if (level := getattr(body, "effective_level", getattr(body, "level", None))) is None:
        return None
    system, kinds = scenario.entry.system, get(scenario.staged.data, "bestiary")
    with_it, without = (trial_of(entry, stats, system, kinds) for stats in ({"level": level}, {}))
    matters = with_it is not None and (without is None or without.profile != with_it.profile)
    return HandlerForm(stats={"level": level}) if matters else None
