"""Changes made to a scenario from outside its file, by path: `Ash.knows=attack,down`."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.document import Document, normal_path, read_text
from ..core.errors import InputError, KeyPath, blame, choose, unknown
from ..core.names import key, plain
from ..core.origins import setting
from ..formats.scenario import ScenarioForm
from ..importers.house_files import KEY, fold_in, read_house
from ..schema.plan import PlanForm, is_plan

_MAY_BE_NONE = ("handler", "rides", "led_by", "tied", "task", "habit", "purpose", "wants", "home")
"""Keys of a creature that `none` takes away. Elsewhere it is an empty list, or a word like any other."""


def parse_setting(typed: str) -> tuple[str, Any]:
    """Only for what was typed on the command line, since it may name a file of house rules."""
    path, equals, text = typed.partition("=")
    where = setting(typed)
    if not equals or not path.strip():
        raise InputError("Write it as PATH=VALUE, such as Ash.stats.hp=20.", where=where)
    names_a_file = key(path) == KEY and not text.lstrip().startswith("{")
    try:
        if names_a_file:
            return KEY, read_house(text.strip() or None, Path())
        value = read_text(text, "").data
        return path.strip(), None if key(value) == "none" and key(path.rpartition(".")[2]) in _MAY_BE_NONE else value
    except InputError as error:
        raise InputError(error.message, where=error.origin if names_a_file and error.origin else where) from None


def with_settings(document: Document, settings: Mapping[str, Any]) -> Document:
    changed = document.copy()
    fold_in(changed)
    for path, value in settings.items():
        where = setting(path)
        with blame(where):
            at = _put(changed.data, _resolve(changed.data, path), value)
        # A key that the setting brought into being is the setting's to answer for.
        at = next((at[:depth] for depth in range(1, len(at)) if at[:depth] not in changed.origins), at)
        changed.origins = {old: line for old, line in changed.origins.items() if old[: len(at)] != at} | {at: where}
        if at == (KEY,):
            changed.data = deepcopy(changed.data)  # a later setting may reach into them
            fold_in(changed)
    return changed


def own_key(mapping: Mapping[str, Any], name: str) -> str:
    """A key as the document spells it."""
    return next((given for given in mapping if key(given) == key(name)), name)


def _resolve(data: Any, path: str) -> KeyPath:
    """A path starts with a key of the scenario, or with a name, which may itself hold dots."""
    parts = path.split(".")
    if len(parts) > limits.NESTING:
        raise InputError(f"The path goes deeper than the limit of {limits.NESTING}.")
    named = _named(data)
    spellings = {plain(name): at for name, at in named.items()}
    for length in range(len(parts) - 1, 0, -1):
        if at := spellings.get(plain(".".join(parts[:length]))):
            return (*at, *parts[length:])
    if is_plan(data):
        return (choose(parts[0], PlanForm.keys(), "a key of a plan"), *parts[1:])
    if key(parts[0]) in ScenarioForm.keys():  # noqa: SIM118 - a form, not a dict
        return tuple(parts)
    if plain(path) in spellings:
        raise InputError(f"Say what to change, as in {path}.at or {path}.stats.hp.")
    raise unknown(parts[0], "a creature, a thing or a key of the scenario", [*named, *ScenarioForm.keys()])


def _named(data: Any) -> dict[str, KeyPath]:
    named: dict[str, KeyPath] = {}
    for section in ("things", "creatures"):
        entries = data.get(own_key(data, section)) if isinstance(data, dict) else None
        for number, entry in enumerate(entries if isinstance(entries, list) else [], start=1):
            if isinstance(entry, dict):
                named[str(entry.get(own_key(entry, "name")))] = (section, str(number))
    return named


def _put(holder: Any, path: KeyPath, value: Any) -> KeyPath:
    at: list[Any] = []
    for depth, part in enumerate(map(str, path), start=1):
        if isinstance(holder, list):
            if not part.isdecimal() or len(part) > 9 or not 1 <= int(part) <= len(holder):
                raise InputError(f"{at[-1]} is a list, so {part!r} should be a number from 1 to {len(holder)}.")
            at.append(int(part) - 1)
        elif isinstance(holder, dict):
            at.append(own_key(holder, part))
            if holder.get(at[-1]) is None:
                holder[at[-1]] = {}
        else:
            raise InputError(f"There is no {part!r} to set there.")
        if depth == len(path):
            holder[at[-1]] = value
        holder = holder[at[-1]]
    return normal_path(tuple(at))
