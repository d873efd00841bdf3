"""Describe the scenario format to the page, from its JSON Schema."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cache
from typing import Any

from pydantic import BaseModel

from ...experiments.scenarios.json_schema import DICE, form_schema
from ...model.core.dice import Dice
from ...model.formats.scenario import CreatureForm, ScenarioForm, ThingForm
from ...model.loading.house_rules import House
from ...model.loading.loyalty import OWN
from ...model.rules.system import RuleSystem
from ...model.schema.catalogue import Option
from ...model.schema.profile import Profile
from ...model.schema.script import CueForm
from . import Json

_CONTROLS: dict[object, str] = {"boolean": "bool", "integer": "int", "number": "number", "object": "table"}
_SCALARS = {bool: "bool", int: "int", float: "number", str: "text"}


def fields_of(form: type[BaseModel]) -> list[Json]:
    """A field for each key of a form. Its `type` names the control that edits it."""
    schema = form_schema(form)
    fields: list[Json] = _control(schema, schema.get("$defs", {}))["fields"]
    return fields


def _control(schema: Json, definitions: Json) -> Json:
    if "$ref" in schema:
        return _control(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:  # the others are null, or a shorthand
        return _control(schema["anyOf"][0], definitions)
    if "properties" in schema:
        return {"type": "form", "fields": [_field(key, schema, definitions) for key in schema["properties"]]}
    if "enum" in schema:
        return {"type": "choice", "options": schema["enum"]}
    if "prefixItems" in schema:
        return {"type": "cell"}
    if "items" in schema:
        item = _control(schema["items"], definitions)
        if item["type"] in ("text", "choice"):
            return {"type": "words", "options": item.get("options", [])}
        return {"type": "list", "item": item}
    if isinstance(kind := schema.get("type"), list):
        return {"type": "dice" if kind == DICE["type"] else "text"}
    return {"type": _CONTROLS.get(kind, "object")}


def _field(key: str, form: Json, definitions: Json) -> Json:
    schema = form["properties"][key]
    usual = {"required": True} if key in form.get("required", ()) else {"default": schema.get("default")}
    field = {"key": key, **_control(schema, definitions), **usual, "help": schema.get("description", "")}
    if schema.get("format") == "name" and field["type"] in ("text", "words"):
        return field | {"type": "name" if field["type"] == "text" else "words", "among": "creatures"}
    return field


def figure(value: Any) -> Any:
    """A checked value, as a file would give it."""
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, BaseModel):
        given = {name: info for name, info in type(value).model_fields.items() if name in value.model_fields_set}
        return {info.alias or name: figure(getattr(value, name)) for name, info in given.items()}
    if isinstance(value, list | tuple):
        return [figure(each) for each in value]
    return value


def by_key(fields: Iterable[Json]) -> dict[str, Json]:
    return {field["key"]: field for field in fields}


def refined(fields: list[Json], **changes: Json) -> list[Json]:
    """The fields, with changes to those whose keys are named."""
    return [field | changes.get(field["key"], {}) for field in fields]


def option_field(option: Option) -> Json:
    kind = "dice" if option.dice else "choice" if option.choices else _SCALARS.get(type(option.default), "table")
    spec = {"key": option.name, "type": kind, "default": option.default, "options": option.choices}
    return spec | {"rule": option.rule, "help": option.text, "range": option.range}


@cache
def scenario_fields(system: RuleSystem) -> list[Json]:
    """A form says `Name` or `Any` where only the scene or the system knows the choices. Those are filled in here."""
    anyone = {"type": "name", "among": "groups"}
    own: list[Json] = [
        field | {"own": field["key"] not in CreatureForm.model_fields} for field in fields_of(system.form)
    ]
    now = next(field["fields"] for field in own if field["key"] == "now")
    stats = [field for field in fields_of(system.profile) if field["key"] not in ("kind", "aka", "source")]
    stats.sort(key=lambda field: field["key"] in Profile.model_fields and field["key"] not in ("hp", "speed"))
    creatures = refined(
        own,
        kind={"type": "name", "among": "kinds"},
        side={"among": "sides"},
        group={"type": "text", "among": "groups"},  # it may be a new name
        at={"type": "start"},
        stats={"type": "form", "fields": stats},
        now={"fields": refined(now, conditions={"options": system.conditions})},
        knows={"options": system.tricks},
        habit={"type": "choice", "options": system.tricks},
        task={"type": "task", "among": "tasks"},
        wants={"type": "task", "among": "goals"},
        motive={"type": "task", "among": "motives"},
        carries={"among": "things"},
        rides={"among": "mounts"},
    )
    things = refined(
        fields_of(ThingForm), at={"type": "cell"}, hitched={"among": "groups"}, carries={"among": "things"}
    )
    valued = [name for name, row in system.condition_table.rows.items() if row.valued]
    cue = refined(
        fields_of(CueForm),
        when={"type": "question"},
        who=anyone,
        tells=anyone,
        to={"type": "task", "among": "tasks"},
        casts={"type": "choice", "options": system.spells},
        becomes={"type": "choice", "options": system.conditions, "valued": valued},
        throws={"type": "name", "among": "things"},
        offers={"type": "name", "among": "things"},
        joins={"type": "text", "among": "sides"},
        shape={"type": "choice", "options": [OWN, *(each.kind for each in system.bestiary if each.bestial)]},
    )
    return refined(
        fields_of(ScenarioForm),
        turn_order={"ordered": True},
        creatures={"item": {"type": "form", "fields": creatures}},
        things={"item": {"type": "form", "fields": things}},
        script={"item": {"type": "form", "fields": cue}},
        options={"type": "form", "fields": [option_field(option) for option in system.catalogue.options.values()]},
        questions={"type": "questions"},
    )


def fields_with_house_rules(fields: list[Json], house: House) -> list[Json]:
    """The fields, with the house rules' temperaments among the choices and their options as the defaults."""
    named = by_key(deepcopy(fields))
    stats = next(field for field in named["creatures"]["item"]["fields"] if field["key"] == "stats")
    next(field for field in stats["fields"] if field["key"] == "temperament")["options"] += house.temperaments
    defaults = {name: {"default": figure(value)} for name, value in house.options.items()}
    named["options"]["fields"] = refined(named["options"]["fields"], **defaults)
    return list(named.values())
