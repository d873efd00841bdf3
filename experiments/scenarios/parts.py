"""Reach into a scenario's data, however it spells its keys and whatever faults it has, and name its parts."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document
from ...model.core.errors import KeyPath
from ...model.core.names import key, plain
from ...model.core.origins import setting_path
from ...model.loading.settings import own_key
from ...model.rules.system import RuleSystem
from ...model.schema.forms import comma_items
from .registry import find_system

Data = dict[str, Any]
_TIMING = ("round", "when", "who", "done", "due", "what_if")


class Edit(NamedTuple):
    data: Data
    effects: list[str]
    """A sentence for each other thing that the edit changed."""


def get(data: Any, *path: str | int) -> Any:
    """The value at a path, or None."""
    for part in path:
        if isinstance(data, dict):
            data = data.get(part if part in data else own_key(data, str(part)))
        else:
            data = data[part] if isinstance(data, list) and isinstance(part, int) and part < len(data) else None
    return data


def put(data: Data, name: str, value: Any) -> None:
    data[own_key(data, name)] = value


def pop(data: Data, name: str) -> Any:
    return data.pop(own_key(data, name), None)


def entries(data: Data, *sections: str) -> list[Data]:
    """The creatures, or the things, or both."""
    lists = (get(data, section) for section in sections)
    return [entry for each in lists if isinstance(each, list) for entry in each if isinstance(entry, dict)]


def name_of(entry: Any) -> str:
    return "" if (name := get(entry, "name")) is None else str(name)


def entry_named(among: Iterable[Data], name: Any) -> Data | None:
    return next((entry for entry in among if name is not None and plain(name_of(entry)) == plain(str(name))), None)


def load_of(entry: Data) -> list[str]:
    """The names of the things that a creature carries."""
    given = get(entry, "carries")
    items = comma_items(given) if isinstance(given, str) else given if isinstance(given, list) else []
    return [name for item in items if (name := str(item).strip())]


def system_of(data: Data) -> RuleSystem:
    return find_system(str(get(data, "rules") or DEFAULT_RULES), ("rules",)).system


def was_set(document: Document, at: KeyPath) -> bool:
    """A setting is in the terms of the rules that it came with, so it is never converted or dropped."""
    return setting_path(document.where(at)) is not None


def label(data: Data, at: KeyPath) -> str:
    """A part of a scenario as a sentence would name it, with no capital but a name's."""
    match [part if isinstance(part, int) else key(part) for part in at]:
        case ["script", int(number), *_]:
            return f"the script line {_line(get(data, 'script', number))!r}"
        case ["questions", _, *_]:
            return f"the question {at[1]!r}"
        case ["house_rules", "branches", int(), *_]:
            names = (get(data, *at[:3], verb) for verb in ("insert", "remove", "move"))
            return f"the house rule on {next(filter(None, names), 'a branch')!r}"
        case ["house_rules", "rules"]:
            return "the house rules' own system"
        case ["house_rules", _, _, *_]:
            return f"the house rule on {at[2]!r}"
        case ["options", option, *rest]:
            return f"the row {at[2]!r} of the option {option!r}" if rest else f"{option!r} in the options"
        case ["creatures" | "things", int(), *rest] if rest:
            words = " ".join(part for part in rest if isinstance(part, str) and part not in ("now", "stats"))
            item = f"{get(data, *at)!r} in " if isinstance(rest[-1], int) else ""
            return f"{item}{name_of(get(data, *at[:2]))}'s {(words or str(rest[0])).replace('_', ' ')!r}"
        case ["afield", *_]:
            return "the journey"
        case ["now", *rest]:
            return f"the moment's {rest[0]!r}" if rest else "the moment"
    return f"the {key(at[0]).replace('_', ' ')}"


def as_subject(text: str) -> str:
    """A `label` at the start of a sentence. A name keeps its own spelling."""
    return f"The {text[4:]}" if text.startswith("the ") else text


def _line(line: Any) -> str:
    """As in `round 1: Mara tells Ash to attack Chief`."""
    parts = line.items() if isinstance(line, dict) else ()
    deed = " ".join(f"{name} {_words(value)}" for name, value in parts if key(name) not in _TIMING)
    return f"{f'round {round}: ' if (round := get(line, 'round')) else ''}{get(line, 'who')} {deed}"


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name} {_words(each)}".strip() for name, each in value.items())
    return f"[{', '.join(map(_words, value))}]" if isinstance(value, list) else "" if value is None else str(value)
