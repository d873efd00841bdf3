"""Scenes as the page holds them, which is as plain data. Nothing here takes a path from the page."""

from base64 import b64decode
from contextlib import suppress
from typing import Any

from ...experiments.scenarios.load import Scenario
from ...experiments.scenarios.registry import find_system
from ...experiments.scenarios.values import as_written
from ...experiments.studies.factors import is_figure
from ...experiments.studies.variants import variant
from ...model.core.document import Document
from ...model.core.names import key, plain
from ...model.formats.relations import in_words
from ...model.schema.forms import comma_items
from . import Json
from .fields import by_key, scenario_fields

_TRUTHS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
_NESTED = ("all", "any", "not", "before", "given", "count", "times", "first_round")
_ANYTHING = {"type": "object"}
_WORDS = ("who", "target", "holds")


def scenario_of(request: Json) -> Scenario:
    scenario = Scenario(_document(request["scene"]))
    return variant(scenario, request["settings"]) if request.get("settings") else scenario


def content_of(request: Json) -> bytes:
    """A file's `bytes`, or some `text`."""
    return b64decode(request["bytes"]) if "bytes" in request else str(request["text"]).encode(errors="replace")


def _document(scene: Any) -> Document:
    return Document("scene", as_written(scene))


def tidied(data: Json, rules: str) -> Json:
    scene: Json = tidy(data, {"type": "form", "fields": scenario_fields(find_system(rules).system)})
    return scene | {"rules": rules}


def tidy(value: Any, spec: Json = _ANYTHING) -> Any:
    """A file may spell keys and lists in many ways, and the page's forms know one."""
    kind = spec["type"]
    if kind in ("cell", "start") and in_words(value):
        return value
    if isinstance(value, str) and kind in ("words", "cell", "start", "list"):
        value = comma_items(value)
    if isinstance(value, dict):
        return _tidy_mapping(value, spec)
    if isinstance(value, list):
        item = spec.get("item") or (spec | {"type": "choice"} if kind == "words" else spec | {"type": "object"})
        return [tidy(each, item) for each in value]
    if not isinstance(value, str) or kind in ("text", "name", "question"):
        return value
    if kind == "choice":
        return next((option for option in spec["options"] if plain(option) == plain(value)), value)
    if kind == "bool" or value in ("true", "false"):
        return _TRUTHS.get(value.lower(), value)
    with suppress(ValueError):
        if kind in ("int", "number") or (is_figure(value) and value.lstrip("-").isdecimal()):
            return int(value) if value.lstrip("+-").isdecimal() else float(value)
    return float(value) if is_figure(value) and str(float(value)) == value else value


def _tidy_mapping(value: Json, spec: Json) -> Json:
    kind = spec["type"]
    if kind == "questions":
        return {name: tidy(each, {"type": "question"}) for name, each in value.items()}
    if kind not in ("form", "question", "start"):
        return {name: tidy(each) for name, each in value.items()}
    fields = by_key(spec.get("fields", ()))
    if kind == "question":
        fields = dict.fromkeys(_NESTED, spec | {"item": spec}) | {word: {"type": "text"} for word in _WORDS}
    return {key(name): tidy(each, fields.get(key(name), _ANYTHING)) for name, each in value.items() if each is not None}
