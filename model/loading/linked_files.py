"""Fold the files that a scenario or a plan names into it, once, so that workers and saved results never need them."""

from os.path import normpath
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.defaults import DEFAULT_RULES
from ..core.document import Document, read_file
from ..core.errors import InputError
from ..core.names import keyed, plain
from ..core.reading import read_bytes
from ..formats.scenario import LINES, MapForm
from ..importers.house_files import fold_in
from ..importers.maps import read_map
from ..importers.paths import beside
from ..schema.bestiary import words_of
from ..schema.forms import Form, Name, read
from .saved_animals import Fit, write_out_saved
from .settings import own_key


class BestiaryFile(Form):
    rules: Name
    kinds: dict[Name, dict[str, Any]]


def link(document: Document, folder: Path, fit: Fit) -> Document:
    """Only for a document that was itself read from `folder`."""
    if isinstance(document.data, dict):
        fold_in(document, folder)
        with document.blamed():
            _link_map(document, folder)
            _link_bestiary(document, folder)
        write_out_saved(document, folder, fit)
    return document


def _link_map(document: Document, folder: Path) -> None:
    section = own_key(document.data, "map")
    given = document.data.get(section)
    if not isinstance(given, dict) or given.get(own_key(given, "file")) is None:
        return
    form = read(MapForm, given, ("map",))
    if clash := next((name for name in ("grid", "picture") if getattr(form, name) is not None), None):
        raise InputError(f"A map comes from a file or has a {clash}, and not both.", ("map", clash))
    file = beside(folder, str(form.file))
    imported = read_map(read_bytes(file, limits.MAP_FILE_BYTES), str(file), form.size, form.pixels_per_cell)
    own = keyed(given)
    # The scenario's own come first, so that a fault in one is still traced to its line.
    joined = {name: [*own.get(name, ()), *imported.map.get(name, ())] for name in (*LINES, "doors", "lights")}
    merged = imported.map | own | {name: parts for name, parts in joined.items() if parts}
    document.data[section] = {name: part for name, part in merged.items() if name not in ("file", "pixels_per_cell")}
    document.notes += imported.notes


def _link_bestiary(document: Document, folder: Path) -> None:
    section = own_key(document.data, "bestiary")
    given = document.data.get(section)
    if not isinstance(given, str | list):
        return
    rules = str(document.data.get(own_key(document.data, "rules")) or DEFAULT_RULES)
    kinds: dict[str, Any] = {}
    homes: dict[frozenset[str], str] = {}
    names = read(list[str], [given] if isinstance(given, str) else given, ("bestiary",))
    for name in {normpath(name): name for name in names}.values():
        file = read_file(beside(folder, name))
        for kind, figures in kinds_in(file, rules).items():
            if (home := homes.setdefault(words_of(kind), name)) != name:
                raise InputError(f"{kind!r} is in both {home} and {name}. Keep one.", ("bestiary",))
            kinds[kind] = figures
        document.origins |= {("bestiary", *at[1:]): line for at, line in file.origins.items() if at[1:]}
    document.data[section] = kinds


def kinds_in(file: Document, rules: str) -> dict[str, dict[str, Any]]:
    with file.blamed():
        if not isinstance(file.data, dict) or own_key(file.data, "kinds") not in file.data:
            raise InputError("It is not a bestiary file, which has rules and kinds. Make one with offleash import.")
        form = read(BestiaryFile, file.data)
        if plain(form.rules) != plain(rules):
            raise InputError(f"These creatures are for {form.rules}, and the scenario is for {rules}.", ("rules",))
    return form.kinds
