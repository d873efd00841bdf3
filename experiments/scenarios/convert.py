"""Carry a scenario over to other rules, naming whatever is left behind."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from ...model.core.document import Document, normal_path
from ...model.core.errors import InputError, KeyPath
from ...model.core.origins import Argument
from ...model.loading.settings import own_key
from ...model.rules.system import RuleSystem
from ...model.schema.forms import comma_items
from .parts import Data, as_subject, entries, entry_named, get, label, name_of, pop, put, was_set
from .registry import find_system
from .set_aside import MAP, TRAVEL, held, hold, restored
from .write import count_values

T = TypeVar("T")

_ESSENTIAL = ("name", "kind", "side", "at", "count", "handler")
_LOST = "does not carry over"


def carry_over(document: Document, old: RuleSystem, new: RuleSystem, stage: Callable[[], T]) -> tuple[T, list[str]]:
    """Stage a document that is sound under its own rules, dropping each part that the new ones refuse."""
    notes = switch_rules(document, old, new)
    return drop_refused(document, stage, notes), notes


def switch_rules(document: Document, old: RuleSystem, new: RuleSystem) -> list[str]:
    """Put a document in the terms of other rules, with whatever was set aside for those."""
    aside = held(document.data)
    if new.name not in aside:
        # The fullest version is the best start, since the present rules may have thinned the scene out.
        versions = [*versions_of(document, old).items(), (old.name, document.data)]
        rules, document.data = max(versions, key=lambda each: count_values(each[1] | {"bestiary": None}))
        old = old if rules == old.name else find_system(rules).system
    notes = translate(document, old, new)
    if new.name in aside:
        document.data, notes = deepcopy(restored(document.data, aside[new.name])), []
        notes.append(f"What was set aside for {new.name} is back.")
    hold(document.data, {name: entry for name, entry in aside.items() if name in (MAP, TRAVEL)})
    return notes


def versions_of(document: Document, system: RuleSystem) -> dict[str, Data]:
    """The scenario under each of the other rules for which it has something set aside."""
    aside = {name: entry for name, entry in held(document.data).items() if name not in (MAP, TRAVEL, system.name)}
    return {name: deepcopy(restored(translated(document, system, name), entry)) for name, entry in aside.items()}


def translated(document: Document, old: RuleSystem, rules: str) -> Data:
    other = document.copy()
    translate(other, old, find_system(rules).system)
    data: Data = other.data
    return data


def translate(document: Document, old: RuleSystem, new: RuleSystem) -> list[str]:
    """Give its kinds, figures and words their counterparts."""
    from .counterparts import Counterparts  # a scenario under its own rules never needs them
    from .nearest_words import reword

    return [*Counterparts(document, old, new).convert(), *reword(document, new)]


def drop_refused(document: Document, stage: Callable[[], T], notes: list[str], fate: str = _LOST) -> T:
    """Each part that is dropped adds to `notes`. A fault in a part that the scene cannot do without is raised."""
    while True:
        try:
            return stage()
        except InputError as error:
            at = _droppable(normal_path(error.at))
            if not at and (option := _allow(document, error)):
                notes.append(f"{_cause(error.problem)} The option {option} is set to allow it.")
                continue
            if not at or was_set(document, at) or _holder(document.data, at) is None:
                raise
            if at[2:] == ("rides",):
                _dismount(document.data, int(at[1]))
            notes.append(f"{_drop(document, at)} {fate}. {_cause(error.problem)}")


def _dismount(data: Any, number: int) -> None:
    """The rider takes the mount's place, and the mount starts beside its handler."""
    rider = get(data, "creatures", number)
    if mount := entry_named(entries(data, "creatures"), get(rider, "rides")):
        put(mount, "handler", get(mount, "handler") or name_of(rider))
        if place := pop(mount, "at"):
            put(rider, "at", place)


def _cause(problem: str) -> str:
    """An error's first sentence says what is wrong, and the rest how to mend it, which nobody has to here."""
    return problem.partition(". ")[0].rstrip(".").replace("a key that belongs here", "a key of these rules") + "."


def _allow(document: Document, error: InputError) -> str:
    """Set the option that an error offers as its remedy, if it offers one. Gives the option's name."""
    parts = error.message if isinstance(error.message, tuple) else ()
    for remedy in (part for part in parts if isinstance(part, Argument) and part.key.startswith("options.")):
        name, options = remedy.key.removeprefix("options."), get(document.data, "options") or {}
        if isinstance(options, dict) and get(options, name) is None and not was_set(document, error.at):
            put(document.data, "options", options | {name: remedy.value})
            return name
    return ""


def _droppable(at: KeyPath) -> KeyPath:
    match at:
        case ("options" | "script" | "questions" | "now", _, *_):
            return at[:2]
        case ("house_rules", "rules") | ("house_rules", _, _, *_):
            return at[:3]
        case ("creatures", _, "now", "conditions", _):
            return at
        case ("creatures", _, "stats" | "now" | "knows", _, *_):
            return at[:4]
        case ("creatures", _, name, *_) if name not in _ESSENTIAL:
            return at[:3]
    return ()


def _holder(data: Any, at: KeyPath) -> Any:
    """The list or mapping that holds a value, or None if there is no such value."""
    holder = None
    for part in at:
        name: Any = own_key(data, part) if isinstance(data, dict) and isinstance(part, str) else part
        if not (name in data if isinstance(data, dict) else isinstance(data, list) and isinstance(name, int)):
            return None
        holder, data = data, data[name]
        if isinstance(data, str) and isinstance(at[-1], int) and name == own_key(holder, str(at[-2])):
            data = holder[name] = comma_items(data)
    return holder


def _drop(document: Document, at: KeyPath) -> str:
    """Gives the name of what it dropped."""
    holder, last = _holder(document.data, at), at[-1]
    dropped = as_subject(label(document.data, at))
    del holder[last if isinstance(last, int) else own_key(holder, last)]
    document.origins = {_closed_up(old, at): line for old, line in document.origins.items() if old[: len(at)] != at}
    return dropped


def _closed_up(path: KeyPath, gap: KeyPath) -> KeyPath:
    """A path once an item has gone from a list."""
    depth, gone = len(gap) - 1, gap[-1]
    number = path[depth] if len(path) > depth and path[:depth] == gap[:depth] else None
    later = isinstance(number, int) and isinstance(gone, int) and number > gone
    return (*path[:depth], int(number or 0) - 1, *path[depth + 1 :]) if later else path
