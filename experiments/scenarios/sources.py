"""Read a scenario or a plan from wherever it is: a file, the library, a bundled example or a mapping."""

from collections.abc import Mapping
from os import PathLike
from os.path import exists, isdir, isfile
from pathlib import Path
from typing import Any

from ...model.core.document import Document, read_file
from ...model.core.errors import InputError, pick
from ...model.core.home import SCENE, home, kept_files, name_of
from ...model.core.names import key, plain
from ...model.core.origins import Message, setting
from ...model.formats.scenario import ScenarioForm
from ...model.importers.paths import beside
from ...model.loading.linked_files import link
from ...model.schema.forms import read
from ...model.schema.plan import is_plan
from .examples import EXAMPLES
from .kept import kept_file, resolve_names
from .parts import get, put
from .registry import SystemEntry, find_system
from .saved_animals import fit

A_SCENE = "a file, a kept scene or a bundled example"
"""What a scene's name should have been, if it is not found."""


def read_source(
    source: str | PathLike[str] | Mapping[str, Any], bundled: Mapping[str, Path], what: str, *kinds: str
) -> Document:
    """`kinds` are those of the library to look among. `what` says what a name should have been, if it is not found."""
    if isinstance(source, Mapping):
        return with_files(Document("plan" if is_plan(source) else "scenario", dict(source)).copy(), None)
    file, folder = find_source(source, bundled, what, *kinds)
    return with_files(read_file(file, None if folder else str(source)), folder)


def find_source(
    source: str | PathLike[str], bundled: Mapping[str, Path], what: str, *kinds: str
) -> tuple[Path, Path | None]:
    """The file, and the folder of any files that it names. What is kept or bundled has no such folder."""
    if exists(source) and not isdir(source):  # noqa: PTH110, PTH112 - unlike those of Path, they never raise
        return Path(source), Path(source).parent
    name, built_in = str(source), set(map(plain, bundled))
    if file := next(filter(None, (kept_file(kind, name, built_in) for kind in kinds)), None):
        return file, None
    others = {} if plain(name) in built_in else {own: each for kind in kinds for own, each in kept_files(kind).items()}
    return pick(name, {**bundled, **others}, what), None


def with_files(document: Document, folder: Path | None) -> Document:
    """Write out in place each file that it names, a plan's scenes among them. It must itself be from `folder`.

    With no folder it may name only what is in the library.
    """
    resolve_names(document, folder)
    link(document, folder or home(), fit)
    goals = get(document.data, "goals")
    for number, goal in enumerate(goals if isinstance(goals, list) else ()):
        if not isinstance(name := get(goal, "scene"), str):
            continue
        own = beside(folder, name) if folder and isfile(beside(folder, name)) else None  # noqa: PTH113
        if file := own or kept_file(SCENE, name, EXAMPLES):
            scene = read_file(file)
            resolve_names(scene, own and own.parent)
            link(scene, file.parent, fit)
            put(goal, "scene", {"title": name_of(file), **scene.data} if isinstance(scene.data, dict) else {})
            document.origins |= {("goals", number, "scene", *at): line for at, line in scene.origins.items() if at}
    return document


def rules_of(document: Document) -> SystemEntry:
    """The system of a scenario. Any other sort of file is told where it belongs."""
    name, keys = document.name, set(map(key, document.data)) if isinstance(document.data, dict) else set()
    problem: Message
    if is_plan(document.data) and "goals" in keys:
        problem = "It is a downtime plan, and not a scene. Give it to: offleash downtime"
    elif is_plan(document.data):
        problem = f"It is a saved animal, or a plan with no goals. A scene takes it as saved: {Path(name).name}"
    elif "creatures" not in keys and not keys.isdisjoint(("branches", "species", "temperaments")):
        problem = ("It holds house rules, and no scene. Give them to one, with ", setting("house_rules", name))
    else:
        with document.blamed():
            return find_system(read(ScenarioForm, document.data).rules, ("rules",))
    raise InputError(problem, where=name)
