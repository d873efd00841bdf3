"""The scenario format as a JSON Schema, made from the very forms that check it."""

from inspect import isfunction
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema
from pydantic_core import to_jsonable_python

from ...behaviours.house_rules.glossary import ACTIONS
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.dice import Dice
from ...model.core.package_data import read_data
from ...model.core.references import NAME
from ...model.formats.scenario import ScenarioForm
from ...model.loading.questions import QuestionForm
from ...model.rules.system import RuleSystem
from ...model.schema.forms import Choice
from ...model.schema.house_rules import HouseBranchForm, HouseForm
from ...model.snapshots.saved import saved_keys
from .registry import SYSTEMS

Json = dict[str, Any]
_DESCRIPTIONS = Path(__file__).with_name("descriptions.yaml")
_DRAFT = "https://json-schema.org/draft/2020-12/schema"
DICE = {"type": ["string", "integer"], "examples": ["2d6+1"]}
_WORD = {"type": ["string", "number", "boolean"]}
"""An editor takes `007` for a number and `No` for false, where we keep the text."""


class _AsTyped(GenerateJsonSchema):
    def function_before_schema(self, schema: Any) -> Json:
        check = schema["function"]["function"]
        if isinstance(check, Choice):
            return {"enum": list(check.known)}
        inner = super().function_before_schema(schema)
        shorthand = isfunction(check) and inner != _WORD  # such as `a, b` for a list, or `16:00` for an hour
        return {"anyOf": [inner, {"type": "string"}]} if shorthand else inner

    def function_plain_schema(self, schema: Any) -> Json:
        return dict(DICE)

    def str_schema(self, schema: Any) -> Json:
        return dict(_WORD)

    def default_schema(self, schema: Any) -> Json:
        inner = self.generate_inner(schema["schema"])
        return inner | {"default": schema["default"]} if isinstance(schema.get("default"), str | int) else inner

    def model_schema(self, schema: Any) -> Json:
        whole, descriptions = super().model_schema(schema), read_data(_DESCRIPTIONS)
        for form in reversed(schema["cls"].__mro__):
            for key, text in descriptions.get(form.__name__, {}).items():
                whole["properties"][key]["description"] = text
        return whole

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class _ForEditing(_AsTyped):
    def default_schema(self, schema: Any) -> Json:
        default = schema.get("default")
        written = {} if isinstance(default, BaseModel) else str(default) if isinstance(default, Dice) else default
        return self.generate_inner(schema["schema"]) | {"default": to_jsonable_python(written)}

    def model_schema(self, schema: Any) -> Json:
        whole, saved = super().model_schema(schema), saved_keys(schema["cls"])
        for name, field in schema["cls"].model_fields.items():
            if NAME in field.metadata:
                whole["properties"][field.alias or name]["format"] = "name"
        return whole | {"properties": {key: part for key, part in whole["properties"].items() if key not in saved}}


def form_schema(form: type[BaseModel]) -> Json:
    """The schema of one form, for an editor.

    It has every default, gives `format: name` to keys that name creatures, and lacks the keys of a saved moment.
    """
    return form.model_json_schema(schema_generator=_ForEditing)


def scenario_schema() -> Json:
    systems = [entry.system for entry in SYSTEMS.values()]
    forms = [ScenarioForm, QuestionForm, *(form for system in systems for form in (system.form, system.profile))]
    refs, whole = models_json_schema([(form, "validation") for form in forms], schema_generator=_AsTyped)
    parts = whole["$defs"]
    names = {form: ref["$ref"].rpartition("/")[2] for (form, _), ref in refs.items()}
    root = parts.pop(names[ScenarioForm])
    root["properties"] |= {
        "rules": {"enum": list(SYSTEMS), "default": DEFAULT_RULES},
        "questions": {"additionalProperties": {"anyOf": [refs[QuestionForm, "validation"], _WORD]}},
    }
    for system in systems:
        temperament = parts[names[system.profile]]["properties"]["temperament"]
        temperament["anyOf"] = [{"enum": temperament.pop("enum")}, _WORD]  # house rules may add to them
        del parts[names[system.profile]]["required"]  # `stats` changes any few of them
        creature = parts[names[system.form]]
        creature["properties"]["saved"] = {"type": "string"}  # read before the form is, and fills in the rest
        creature["anyOf"] = [{"required": creature.pop("required")}, {"required": ["saved"]}]
    cases = [
        _under(system, *({"$ref": f"#/$defs/{names[each]}"} for each in (system.form, system.profile)))
        for system in systems
    ]
    about = {"$schema": _DRAFT, "title": "An Offleash scenario"}
    return {**about, **root, **about, "allOf": cases, "$defs": parts}


def house_schema() -> Json:
    """The words of conditions and targets are left to `offleash house`, since they may hold any name."""
    schema = HouseForm.model_json_schema(schema_generator=_AsTyped)
    branch = HouseBranchForm.model_json_schema(schema_generator=_AsTyped)
    parts, ref = schema["$defs"], {"$ref": "#/$defs/HouseBranchForm"}
    parts["HouseBranchForm"] = branch
    for form in (branch, parts["ChangeForm"]):
        form["properties"] |= {"first": {"type": "array", "items": ref}, "do": {"enum": list(ACTIONS)}}
    schema["properties"] |= {"rules": {"enum": list(SYSTEMS)}, "subtrees": {"additionalProperties": ref}}
    return {"$schema": _DRAFT, **schema, "title": "Offleash house rules"}


def _under(system: RuleSystem, form: Json, profile: Json) -> Json:
    kinds = {"anyOf": [{"enum": [each.kind for each in system.bestiary]}, _WORD]}
    tricks = {"items": {"anyOf": [{"enum": list(system.tricks)}, _WORD]}}
    options = {name: {"description": option.text} for name, option in system.catalogue.options.items()}
    named = [] if system.name == ScenarioForm.model_fields["rules"].default else ["rules"]
    own = {
        "creatures": {"items": form | {"properties": {"kind": kinds, "knows": tricks, "stats": profile}}},
        "bestiary": {"additionalProperties": profile},
        "options": {"properties": options, "additionalProperties": False},
    }
    return {"if": {"properties": {"rules": {"const": system.name}}, "required": named}, "then": {"properties": own}}
