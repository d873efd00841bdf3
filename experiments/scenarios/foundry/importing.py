"""Import a Foundry scene as a scenario that runs."""

import textwrap
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from ....model.core import limits
from ....model.core.defaults import DEFAULT_RULES
from ....model.core.document import Document, read_file, read_text
from ....model.core.errors import InputError, pick
from ....model.core.home import BESTIARY, kept_files
from ....model.core.names import composed, listed, printable
from ....model.core.origins import Argument
from ....model.core.reading import check_size, read_bytes
from ....model.core.text import as_text
from ....model.importers import pictures
from ....model.importers.foundry.documents import Json, documents_in, game_of
from ....model.importers.foundry.maps import FoundryMap
from ....model.importers.foundry.scene import FoundryScene
from ....model.importers.foundry.tokens import THING
from ....model.loading.linked_files import kinds_in
from ....model.schema.bestiary import Bestiary
from ....model.schema.forms import read
from .. import switching
from ..kinds import kinds_of
from ..load import Scenario, scenario_from
from ..parts import Data, get, put
from ..registry import find_system
from ..sources import with_files
from ..values import as_written
from ..write import as_yaml
from .casting import TokenRole, cast
from .placing import place_tokens, starting_cell
from .restoring import restore


@dataclass(frozen=True)
class ImportedScene:
    data: Data
    """The scenario, which `load`, `run` and the rest take as it is."""
    tokens: list[TokenRole]
    notes: list[str]
    bestiary: Bestiary[Any]
    """What the tokens were matched against."""

    @property
    def kinds(self) -> list[str]:
        return [profile.kind for profile in self.bestiary]

    @property
    def doubtful(self) -> list[TokenRole]:
        return [role for role in self.tokens if role.doubts]

    def as_dict(self) -> dict[str, Any]:
        return {"scenario": self.data, "tokens": [role.as_dict() for role in self.tokens], "notes": self.notes}

    def as_yaml(self) -> str:
        remarks = [*self.notes, *(f"To settle: {role}" for role in self.doubtful)]
        lines = (textwrap.fill(printable(each), 116, initial_indent="# ", subsequent_indent="#   ") for each in remarks)
        return "".join(f"{line}\n" for line in lines) + as_yaml(self.data)


def import_scene(
    file: str | PathLike[str],
    rules: str | None = None,
    tokens: Mapping[str, str] | None = None,
    scene: str | None = None,
) -> ImportedScene:
    """Read a Foundry scene, under the rules of the world that it came from unless others are named.

    `tokens` settles what they are: `{"Ash": "wolf", "Ash.handler": "Mara", "Guard.side": "party", "Chest": "none"}`.
    `scene` picks one by name from a file of several. A picture is taken if it lies beside the file.
    """
    path = Path(file)
    document = scene_in(read_bytes(path, limits.MAP_FILE_BYTES), str(file), scene)
    background = PurePosixPath(unquote(str(get(document, "background", "src") or document.get("img") or ""))).name
    picture = None
    if background.lower().endswith(pictures.SUFFIXES):
        with suppress(InputError):
            picture = read_bytes(path.with_name(background), limits.MAP_FILE_BYTES)
    return read_scene(document, str(file), rules, tokens, picture)


def scenes_in(content: bytes, name: str) -> dict[str, Json]:
    """By name. A file may be one scene, a compendium of them or an adventure."""
    check_size(len(content), limits.MAP_FILE_BYTES, name)
    found: dict[str, Json] = {}
    for document in documents_in(as_text(content, name), name):
        for each in document["scenes"] if isinstance(document.get("scenes"), list) else [document]:
            if isinstance(each, dict) and each.keys() & {"walls", "tokens"}:
                title = printable(str(each.get("name") or "Scene")[:150])
                found[f"{title} ({len(found) + 1})" if title in found else title] = each
    if not found:
        raise InputError("It holds no Foundry scene. Right-click the scene there, and choose Export Data.", where=name)
    return found


def scene_in(content: bytes, name: str, title: str | None) -> Json:
    found = scenes_in(content, name)
    if title is not None:
        return pick(title, found, f"a scene in {name}")
    first, *others = found
    if others:
        some = listed([first, *others[:8], *(["more"] if others[8:] else [])])
        problem = (f"It holds {len(found)} scenes: {some}. Choose one, as in ", Argument("scene", value=first), ".")
        raise InputError(problem, where=name)
    return found[first]


def read_scene(
    document: Json,
    name: str,
    rules: str | None,
    tokens: Mapping[str, str] | None,
    picture: bytes | None = None,
    usual_rules: str = DEFAULT_RULES,
) -> ImportedScene:
    """`usual_rules` are for a scene that does not say which game it is for."""
    wanted = rules and find_system(rules).name
    try:
        scene = read(FoundryScene, document)
        if scene.scenario is None:
            return _imported(scene, wanted or game_of(document) or usual_rules, name, tokens or {}, picture)
        return _read_back(scene, wanted, name, tokens or {})
    except InputError as error:
        if isinstance(error.origin, Argument):
            raise
        raise InputError(error.message, where=f"{name}, {'.'.join(map(str, error.at))}".rstrip(", ")) from None


def _imported(
    scene: FoundryScene, rules: str, name: str, tokens: Mapping[str, str], picture: bytes | None = None
) -> ImportedScene:
    system, kept = find_system(rules).system, _kept_kinds(rules)
    drawn = FoundryMap(scene, system.measure.feet)
    bestiary = system.bestiary.extended(kept, ())
    area, roles = drawn.as_map(), cast(drawn, bestiary, tokens)
    place_tokens(roles, drawn, area, system)
    if picture:
        area["picture"] = pictures.read_picture(picture, "its picture", drawn.part_of_picture).address
    creatures = [role.entry(drawn, system) for role in roles if role.profile]
    if not creatures:
        creatures = _newcomers(starting_cell(area, system), {role.name for role in roles})
        drawn.notes.append("It has no creatures, so a handler and a dog are put in to start from.")
    used = {role.kind for role in roles}
    parts = {
        "title": " ".join(printable(composed(scene.name[:150])).split()) or Path(name).stem[:150],
        "rules": system.name,
        "map": area,
        "bestiary": {kind: figures for kind, figures in kept.items() if kind in used},
        "creatures": creatures,
        "things": [role.entry(drawn, system) for role in roles if role.kind == THING],
    }
    data = {section: part for section, part in parts.items() if part}
    _checked(data)
    return ImportedScene(data, roles, drawn.notes, bestiary)


def _newcomers(at: list[int], taken: set[str]) -> list[Data]:
    handler, dog = (f"{name} (new)" if name in taken else name for name in ("Handler", "Dog"))
    return [
        {"name": handler, "kind": "person", "side": "party", "at": at},
        {"name": dog, "kind": "dog", "handler": handler},
    ]


def _checked(data: Data) -> None:
    try:
        Scenario(Document("scene", as_written(data)))
    except InputError as error:
        raise InputError(error.message) from None


def _kept_kinds(rules: str) -> dict[str, Data]:
    """The library's kinds for these rules, so that a token finds an actor that was imported and kept."""
    kinds: dict[str, Data] = {}
    bestiary = find_system(rules).system.bestiary
    for file in kept_files(BESTIARY).values():
        with suppress(InputError):
            more = kinds | kinds_in(read_file(file), rules)
            bestiary.extended(more, ())
            kinds = more
    return kinds


def _read_back(scene: FoundryScene, rules: str | None, name: str, tokens: Mapping[str, str]) -> ImportedScene:
    try:
        stored = with_files(read_text(str(scene.scenario), "its scenario"), None)
        original = scenario_from(stored, None)
        system = original.entry.system
        drawn = FoundryMap(scene, system.measure.feet)
        bestiary = kinds_of(stored.data)
        area, roles = drawn.as_map(), cast(drawn, bestiary, tokens)
        place_tokens(roles, drawn, dict(area), system)
        edits = [restore(original, drawn, area, roles)]
        if scene.name and scene.name != original.title:
            put(edits[0].data, "title", scene.name)
        if rules and rules != original.rules:
            edits.append(switching.convert(edits[0].data, rules))
        _checked(edits[-1].data)
    except InputError as error:
        if isinstance(error.origin, Argument):
            raise
        plain = _imported(scene.without_marks(), rules or DEFAULT_RULES, name, tokens)
        plain.notes.insert(
            0, f"The scenario that it was exported from no longer fits, and is left out: {error.problem}"
        )
        return plain
    return ImportedScene(edits[-1].data, roles, [effect for edit in edits for effect in edit.effects], bestiary)
