"""An animal that is saved to a file, and that a scenario or a plan names with `saved`."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import cache
from os.path import isfile
from pathlib import Path
from typing import Any

import yaml

from ..core import limits
from ..core.defaults import DEFAULT_RULES
from ..core.document import Document, read_file
from ..core.errors import InputError, KeyPath, unknown
from ..core.names import key, keyed, plain
from ..core.origins import Origin
from ..importers.paths import beside
from ..schema.forms import Form, Name, read
from .settings import own_key

ANIMAL_KEYS = (
    "kind",
    "pronoun",
    "stats",
    "now",
    "knows",
    "habit",
    "personality",
    "used_to",
    "treatment",
    "bond",
    "purpose",
    "wears",
)
"""What an animal takes with it from one scene to another."""
LASTING = ("standing", "bonded")
"""The parts of its `now` that outlast a scene."""


class HandlerForm(Form):
    stats: dict[Name, Any]
    """Those that the animal's own figures rest on, as a companion's do on its master's level."""


class SavedForm(Form):
    rules: Name | None = None
    animal: dict[str, Any]
    bestiary: dict[Name, dict[str, Any]] = {}  # noqa: RUF012 - a form copies its defaults
    """Its kind, if the rules lack that."""
    handler: HandlerForm | None = None


Fit = Callable[[SavedForm, str], tuple[SavedForm, list[str]]]
"""Carries an animal over to a rule system, and names what it leaves behind."""


def read_saved(document: Document) -> SavedForm:
    with document.blamed():
        keys = set(map(key, document.data)) if isinstance(document.data, dict) else set()
        if "animal" not in keys or "goals" in keys:
            raise InputError("It holds no saved animal. Make one with offleash animal.", where=document.name)
        saved = read(SavedForm, document.data)
        animal = keyed(saved.animal)
        known = ("name", "count", *ANIMAL_KEYS)
        if stray := next((name for name in animal if name not in known), None):
            raise unknown(stray, "a key of a saved animal", known, ("animal", stray))
        kind = read(Name, animal.get("kind"), ("animal", "kind"))
        name = read(Name, animal.pop("name", kind.title()), ("animal", "name"))
    return saved.model_copy(update={"animal": {"name": name, **animal}})


def saved_text(saved: Mapping[str, Any]) -> str:
    return yaml.safe_dump(figured(saved), sort_keys=False, default_flow_style=None, allow_unicode=True)


def figured(value: Any) -> Any:
    """A file's numbers are read as text, which would be saved in quotes."""
    if isinstance(value, Mapping):
        return {name: each if name == "name" else figured(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(figured, value))
    return int(value) if isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,14})", value) else value


def _open(file: Path) -> tuple[Document, SavedForm, dict[KeyPath, Origin]]:
    source = read_file(file)
    lines = {path[1:]: line for path, line in source.origins.items() if path[:1] == ("animal",)}
    return source, read_saved(source), lines


def write_out_saved(document: Document, folder: Path, fit: Fit) -> None:
    """Write each saved animal out in place. Whatever the scene says of it comes first."""
    data = document.data
    creatures, rules = data.get(own_key(data, "creatures")), str(data.get(own_key(data, "rules")) or DEFAULT_RULES)
    entries: list[tuple[Any, Any]] = [(("animal",), data.get(own_key(data, "animal")))]
    if isinstance(creatures, list):
        entries += [(("creatures", n), each) for n, each in enumerate(creatures[: limits.CREATURES])]
    opened = cache(_open)  # a whole pack may name one file
    for at, entry in entries:
        if not isinstance(entry, dict) or (name := own_key(entry, "saved")) not in entry:
            continue
        where, file = document.where((*at, "saved")), beside(folder, str(entry.pop(name)))
        if not isfile(file):  # noqa: PTH113 - unlike Path.is_file, it never raises
            raise InputError(
                f"There is no file {file}, and no such animal in the library. Make one with offleash animal.",
                where=where,
            )
        (source, saved, lines), own = opened(file), {key(name): value for name, value in entry.items()}
        kept = {name: value for name, value in saved.animal.items() if name not in own or name in ("stats", "now")}
        cast = kept | {name: own[name] for name in ("name", "kind") if name in own}
        try:
            saved, notes = fit(saved.model_copy(update={"animal": cast}), rules)
        except InputError as error:
            in_the_file = error.at[:1] == ("rules",) or error.at[1:] in (("stats",), ("now",))
            raise InputError(error.message, where=source.where(error.at) if in_the_file else where) from None
        for name, value in saved.animal.items():
            if name not in own:
                entry[name] = deepcopy(value)
            elif isinstance(value, dict) and isinstance(own[name], dict):
                entry[own_key(entry, name)] = {key(n): each for part in (value, own[name]) for n, each in part.items()}
        for path, line in lines.items():
            document.origins.setdefault((*at, *path), line)
        document.notes += [*notes, *lend_figures(saved, _handler_of(entry, data))]
        kinds = data.get(section := own_key(data, "bestiary")) or {}
        if saved.bestiary and isinstance(kinds, dict):
            data[section] = saved.bestiary | kinds


def _handler_of(entry: Mapping[str, Any], data: dict[str, Any]) -> Any:
    creatures = data.get(own_key(data, "creatures"))
    if not isinstance(creatures, list):
        return data.setdefault(own_key(data, "handler"), {})  # a plan's
    name = plain(str(keyed(entry).get("handler")))
    named = (each for each in creatures if isinstance(each, dict) and plain(str(keyed(each).get("name"))) == name)
    return next(named, None)


def lend_figures(saved: SavedForm, handler: Any) -> list[str]:
    """Give a handler the figures that the animal was saved with. Any of their own stand, and get a note."""
    if saved.handler is None or not isinstance(handler, dict):
        return []
    stats = handler.get(section := own_key(handler, "stats")) or {}
    if not isinstance(stats, dict):
        return []
    own, name = keyed(stats), saved.animal["name"]
    handler[section] = stats | {figure: value for figure, value in saved.handler.stats.items() if figure not in own}
    return [
        f"{name} was saved with a handler whose {figure} is {value}. Here it is {own[figure]}, so its figures differ."
        for figure, value in saved.handler.stats.items()
        if str(own.get(figure, value)) != str(value)
    ]


def recast(entry: Mapping[str, Any], animal: Mapping[str, Any]) -> dict[str, Any]:
    """A scene's creature, with its place and its orders, played by this animal."""
    part = {key(name): value for name, value in entry.items() if key(name) not in ANIMAL_KEYS}
    return part | {name: value for name, value in animal.items() if name in ANIMAL_KEYS}
