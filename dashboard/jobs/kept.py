"""The library, as the page uses it. The page gives names, which are looked up and never taken for paths."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

from ...experiments.library import autosave
from ...experiments.library.animals import Animal, animal_in
from ...experiments.library.keeping import keep_animal
from ...experiments.library.store import Entry, Library
from ...experiments.scenarios.parts import get
from ...experiments.scenarios.registry import find_system
from ...experiments.scenarios.values import as_written
from ...experiments.scenarios.write import as_yaml
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document, read_text
from ...model.core.errors import InputError
from ...model.core.home import ANIMAL, BESTIARY, HOUSE_RULES
from ...model.core.names import listed
from ...model.core.text import as_text
from ...model.importers.house_files import house_of
from ...model.loading.linked_files import BestiaryFile
from ...model.loading.saved_animals import read_saved
from ...model.schema.forms import read
from . import Json, Tell
from .documents import scenario_of, tidied, tidy
from .opening import text_of


def save(request: Json, tell: Tell) -> None:
    kind, state = request["kind"], request["state"]
    text = text_of(kind, state["data"], state["source"])
    tell(autosave.autosave(Library(), autosave.Save(text=text, **request))._asdict())


def keep_place(request: Json, tell: Tell) -> None:
    """Note the `place` where the user is or, with none, say where they left off."""
    if "place" in request:
        autosave.mark_place(Library(), request["place"])
    tell({"place": {} if "place" in request else autosave.last_place(Library())})


def list_entries(request: Json, tell: Tell) -> None:
    library, rows = Library(), []
    for entry in (library.deleted if request.get("deleted") else library.entries)(None, request.get("search", "")):
        with suppress(OSError):  # another tab may have just moved it
            rows.append({"kind": entry.kind, "name": entry.name, "changed": entry.path.stat().st_mtime})
    tell({"entries": rows, "folder": str(library.folder)})


def list_creatures(request: Json, tell: Tell) -> None:
    """The kept animals, and the kinds of the kept bestiaries. A file with a fault is left to the library's own list."""
    library, animals, kinds = Library(), [], list[Json]()
    for entry in library.entries(ANIMAL):
        with suppress(InputError):
            animals.append({"kept": entry.name, "saved": _held_animal(read_text(entry.text(), entry.name))})
    for entry in library.entries(BESTIARY):
        with suppress(InputError):
            kinds += _kinds(entry)
    tell({"animals": animals, "kinds": kinds})


def _held_animal(document: Document) -> Json:
    saved = read_saved(document)
    with document.blamed():
        rules = find_system(saved.rules or DEFAULT_RULES, ("rules",)).name
    [entry] = tidied({"creatures": [as_written(saved.animal)]}, rules)["creatures"]
    return Animal(saved, []).as_dict() | {"rules": rules, "animal": entry}


def _kinds(entry: Entry) -> list[Json]:
    document = read_text(entry.text(), entry.name)
    form = read(BestiaryFile, document.data)
    system = find_system(form.rules).system
    profiles = {kind: read(system.profile, {"kind": kind, **figures}) for kind, figures in form.kinds.items()}
    return [
        {"kept": entry.name, "rules": system.name, "kind": kind, "figures": tidy(form.kinds[kind])}
        | {"beast": profile.bestial, "footprint": profile.footprint, "summary": profile.summary()}
        for kind, profile in profiles.items()
    ]


def _keep_animal(library: Library, request: Json) -> Entry:
    """From a `scene` or some `text`, it brings the same animal up to date. A file or a browser's may be the older."""
    if "scene" in request:
        text = Animal(animal_in(scenario_of(request), str(request["name"])), []).as_yaml()
        return keep_animal(library, text, beside=True)
    if "text" in request:
        return keep_animal(library, str(request["text"]), beside=True)
    if "saved" in request:
        text = Animal(read_saved(Document("animal", as_written(request["saved"]))), []).as_yaml()
    else:
        text = as_text(b64decode(request["bytes"]), str(request["name"]))
    saved = _held_animal(read_text(text, str(request.get("name", "animal"))))
    return library.add(ANIMAL, str(saved["animal"]["name"]), text)


def _keep_house_rules(library: Library, request: Json) -> Entry:
    house = house_of(read_text(text := str(request["text"]), "house rules"))
    return library.keep(HOUSE_RULES, str(get(house, "title") or "House rules"), text, overwrite=True)


def _keep_kinds(library: Library, request: Json) -> Entry:
    text = as_yaml({"rules": request["rules"], "kinds": request["kinds"]})
    return library.add(BESTIARY, listed(list(request["kinds"])[:3]), text)


_CHANGES: dict[str, Callable[[Library, Json], Entry]] = {
    "rename": lambda library, given: library.rename(given["name"], given["new"], given["kind"]),
    "copy": lambda library, given: library.copy(given["name"], kind=given["kind"]),
    "delete": lambda library, given: library.delete(given["name"], given["kind"]),
    "restore": lambda library, given: library.restore(given["name"], given["kind"]),
    "keep animal": _keep_animal,
    "keep house rules": _keep_house_rules,
    "keep kinds": _keep_kinds,
}


def change_library(request: Json, tell: Tell) -> None:
    if request["change"] == "read":
        return tell({"text": Library().find(request["name"], request["kind"]).text()})
    return tell({"name": _CHANGES[request["change"]](Library(), request).name})
