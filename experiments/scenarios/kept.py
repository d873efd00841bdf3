"""Find what a scenario, a plan or a command names in the library."""

from collections.abc import Iterable, Iterator
from os.path import isfile
from pathlib import Path
from typing import Any

from ...model.core.document import Document
from ...model.core.errors import ONLY_FILES_NAME_FILES, InputError, KeyPath
from ...model.core.home import ANIMAL, BESTIARY, HOUSE_RULES, find_kept, name_of
from ...model.core.names import key, plain
from ...model.importers.house_files import BUNDLED
from ...model.importers.paths import beside
from .parts import get, put


def kept_file(kind: str, name: str, built_in: Iterable[str] = ()) -> Path | None:
    """A name that is also built in has to be typed just as it was kept: `Bear` is the pet, and `bear` the kind."""
    file = find_kept(kind, name)
    return file if file and (name_of(file) == name or plain(name) not in map(plain, built_in)) else None


def resolve_names(document: Document, folder: Path | None) -> None:
    """Put the path of each kept file in place of its name. A file in `folder` comes first.

    With no folder, a name that is not kept is refused, since the dashboard may have written it.
    """
    data, found = document.data, []
    for kind, at in _named(data):
        name = str(get(data, *at))
        if folder and isfile(beside(folder, name)):  # noqa: PTH113 - unlike Path.is_file, it never raises
            continue
        built_in = (*BUNDLED, "none") if kind == HOUSE_RULES else ()
        if file := kept_file(kind, name, built_in):
            found.append((at, file))
        elif not folder and plain(name) not in built_in:
            problem = f"The library has no {kind} {name[:80]!r}. {ONLY_FILES_NAME_FILES}"
            raise InputError(problem, at, document.where(at))
    if not folder and get(data, "map", "file") is not None:
        raise InputError(ONLY_FILES_NAME_FILES, ("map", "file"), document.where(("map", "file")))
    for (*path, last), file in found:
        if isinstance(last, int):
            get(data, *path)[last] = str(file)
        else:
            put(get(data, *path), last, str(file))


def _named(data: Any) -> Iterator[tuple[str, KeyPath]]:
    """Each place where the data names a file, and the kind of that file."""
    creatures, bestiary = get(data, "creatures"), get(data, "bestiary")
    animals: list[KeyPath] = [("creatures", n) for n in range(len(creatures) if isinstance(creatures, list) else 0)]
    yield from ((ANIMAL, (*at, "saved")) for at in [*animals, ("animal",)] if _has(get(data, *at), "saved"))
    if isinstance(get(data, "house_rules"), str):
        yield HOUSE_RULES, ("house_rules",)
    if isinstance(bestiary, str):
        yield BESTIARY, ("bestiary",)
    if isinstance(bestiary, list):
        yield from ((BESTIARY, ("bestiary", number)) for number in range(len(bestiary)))


def _has(entry: Any, name: str) -> bool:
    return isinstance(entry, dict) and name in map(key, entry)
