"""Describe the format of a downtime plan to the page, for one rule system."""

from inspect import Parameter, getdoc
from typing import Any

from pydantic import create_model

from ...experiments.scenarios.examples import EXAMPLES
from ...model.core.package_data import read_data
from ...model.loading.saved_animals import ANIMAL_KEYS
from ...model.rules.system import RuleSystem
from ...model.schema.plan import PlanForm
from ...model.snapshots.now import NowForm
from . import Json
from .fields import by_key, fields_of, refined, scenario_fields


def plan_fields(system: RuleSystem, of_scene: list[Json] | None = None) -> list[Json]:
    """The handler, the animal and the options borrow a scene's fields: by default, those with no house rules."""
    scene = by_key(of_scene or scenario_fields(system))
    creature = by_key(scene["creatures"]["item"]["fields"])
    # Of how an animal stands in a scene, a plan reads only its wounds and what the system itself adds.
    lasting = [each for each in creature["now"]["fields"] if each["key"] == "hp" or each["key"] not in NowForm.keys()]  # noqa: SIM118 - a form, not a dict
    creature["now"] = creature["now"] | {"fields": lasting}
    creature["name"] = creature["name"] | {"required": False}
    animal = ["name", *ANIMAL_KEYS, *["count"] * system.downtime.herds]
    return refined(
        fields_of(PlanForm),
        handler={
            "type": "form",
            "fields": refined([creature[key] for key in ("name", "kind", "stats")], kind={"required": False}),
        },
        animal={"type": "form", "fields": [creature[key] for key in animal if key in creature]},
        history={"options": system.downtime.histories},
        goals={"type": "goals", "goals": {word: _goal(system, word) for word in system.downtime.goals()}},
        options=scene["options"],
    )


def _goal(system: RuleSystem, word: str) -> Json:
    """A goal's fields, from the signature of its method. That of its object has the goal's word for a key."""
    parameters = system.downtime.parameters_of(word)
    declared: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default) for each in parameters
    }
    fields = [
        field
        if each.kind is Parameter.KEYWORD_ONLY
        else field | {"key": word, "label": each.name} | _choices(system, word)
        for each, field in zip(parameters, fields_of(create_model(word, **declared)), strict=True)
    ]
    return {"help": getdoc(getattr(system.downtime, f"goal_{word}")) or "", "fields": fields}


def _choices(system: RuleSystem, word: str) -> Json:
    """The objects that are declared as any name, and that only the system can list."""
    if word == "scene":
        examples = {name: read_data(file) for name, file in EXAMPLES.items()}
        fit = {
            name: data["title"]
            for name, data in examples.items()
            if data["rules"] == system.name and "afield" not in data
        }
        return {"type": "scene", "examples": fit}
    known: Json = {"teach": {"type": "choice", "options": system.tricks}, "recruit": {"type": "name", "among": "kinds"}}
    return dict(known.get(word, {}))
