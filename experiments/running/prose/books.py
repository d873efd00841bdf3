"""A rule system's `phrases.yaml` or `prose.yaml`, laid over those of the systems that it builds on."""

from collections.abc import Container, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ....model.core.package_data import read_data
from ....model.scene.events import Event
from ....model.scene.rulebook import Rulebook


def book_of(system: Rulebook, file_name: str) -> Mapping[str, Any]:
    """Each part by its name. Lists are joined, and a later file's phrase wins. It is shared, so leave it unchanged."""
    return _merged(*system.files(file_name))


@cache
def _merged(*files: Path) -> dict[str, Any]:
    book: dict[str, Any] = {}
    for file in files:
        for name, part in read_data(file).items():
            book[name] = book.get(name, {}) | part if isinstance(part, dict) else [*book.get(name, ()), *part]
    return book


def among(event: Event, keys: Container[str]) -> bool:
    return event.did in keys or f"{event.did}.{event.cause}" in keys


def entry(table: Mapping[str, Any], event: Event, default: Any) -> Any:
    """What a part of a book has for an event with this cause, or else for any of its kind."""
    return table.get(f"{event.did}.{event.cause}", table.get(event.did, default))
