"""Saved animals: check one, and carry it over to other rules."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.core.names import key, listed
from ...model.formats.scenario import CreatureForm, ScenarioForm
from ...model.loading.build import stage
from ...model.loading.saved_animals import SavedForm
from ...model.rules.system import RuleSystem
from ...model.scene.specs import CreatureSpec
from ...model.schema.forms import read
from ...model.schema.profile import SPEEDS
from ...model.schema.species_files import NATURE
from .convert import drop_refused, translate
from .registry import find_system

_CARRIED = (*NATURE, "hp", *SPEEDS)
"""The figures that have a counterpart under any rules."""


def trial_scene(
    animal: Mapping[str, Any], handler: Mapping[str, Any], system: RuleSystem, kinds: Any = None
) -> dict[str, Any]:
    """A scene of just a handler and then their animal, so that they can be checked as any scenario's would be."""
    handler = {"name": "Handler", "kind": "person", "side": "party", "at": (0, 0), **handler}
    scene: dict[str, Any] = {"creatures": [handler, {**animal, "handler": handler["name"], "at": (15, 15)}]}
    with suppress(InputError):  # staging the scene will find the same fault, and knows its place
        species = system.bestiary.extended(kinds, ()).profile(str(animal.get("kind")))
        body = species.with_stats(read(dict[str, Any], animal.get("stats", {})), ())
        if body.only_swims:
            scene["map"] = {"areas": [{"from": (5, 5), "to": (29, 29), "terrain": "water"}]}
    return scene


def trial_of(animal: Mapping[str, Any], stats: Any, system: RuleSystem, kinds: Any) -> CreatureSpec | None:
    """The animal as it would be with a handler who has these figures, or None if the rules would refuse it."""
    animal = {**animal, "name": "Animal"}
    with suppress(InputError):
        scene = trial_scene(animal, {"stats": stats or {}}, system, kinds) | {"bestiary": kinds or None}
        return stage(read(ScenarioForm, scene), system, "").specs["Animal"]
    return None


def retrained(animal: Mapping[str, Any], knows: Any, stats: Any, system: RuleSystem, kinds: Any) -> dict[str, Any]:
    """With just these tricks. It keeps its purpose and its habit for as long as they fit them."""
    whole = {**animal, "knows": knows}
    bare = {part: value for part, value in whole.items() if part not in ("purpose", "habit")}
    before, after = (trial_of(each, stats, system, kinds) for each in (animal, bare))
    habit = before.habit if before else animal.get("habit")
    for entry in (whole, bare | {"habit": habit}) if after else ():
        spec = trial_of(entry, stats, system, kinds)
        if spec and after and spec.knows == after.knows and spec.habit == habit:
            return {part: value for part, value in entry.items() if value is not None}
    return bare


def fit(saved: SavedForm, rules: str) -> tuple[SavedForm, list[str]]:
    """The animal as a rule system can take it, and a sentence for each part that is left behind."""
    system = find_system(rules).system
    if saved.rules is None or (old := find_system(saved.rules, ("rules",)).system) is system:
        return saved, []
    animal, name = dict(saved.animal), saved.animal["name"]
    stats, now = (read(dict[str, Any], animal.pop(part, {}), ("animal", part)) for part in ("stats", "now"))
    own = [part for part in animal if part not in CreatureForm.keys()]  # noqa: SIM118 - a form, not a dict
    lost = [*own, *(f"stats.{each}" for each in stats if key(each) not in _CARRIED), *(f"now.{each}" for each in now)]
    notes = [f"{name}'s {listed(lost)} from {old.name} cannot carry over to {system.name}."] * bool(lost)
    carried = {figure: value for figure, value in stats.items() if key(figure) in _CARRIED}
    animal = {part: value for part, value in animal.items() if part not in own} | (
        {"stats": carried} if carried else {}
    )
    alone = Document(name, {"creatures": [animal], "bestiary": saved.bestiary}).copy()
    notes += translate(alone, old, system)
    [animal], kinds = alone.data["creatures"], alone.data.get("bestiary") or {}
    if str(animal["kind"]) not in system.bestiary.extended(kinds, ("bestiary",)):
        problem = f"{name} was saved under {old.name}, and the {system.name} bestiary has no {animal['kind']}."
        raise InputError(f"{problem} Give it a kind that it has, as in kind: dog.", ("animal", "kind"))
    trial = Document(
        name, trial_scene(animal, {"name": f"{name[:100]}'s handler"}, system, kinds) | {"bestiary": kinds}
    )
    drop_refused(trial, lambda: stage(read(ScenarioForm, trial.data), system, name), notes)
    animal = {part: value for part, value in trial.data["creatures"][1].items() if part not in ("handler", "at")}
    return SavedForm(rules=system.name, animal=animal, bestiary=kinds), notes
