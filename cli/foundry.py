"""Bring a Foundry scene in, and write one."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from .flags import Overwrite, ScenarioName, Settings, changes_in

if TYPE_CHECKING:
    from ..experiments.scenarios.foundry.importing import ImportedScene

Tokens = Annotated[
    list[str] | None,
    Option("--token", metavar="NAME=KIND", help="Say what a Foundry token is. Also NAME.side= and NAME.handler=."),
]
SceneName = Annotated[str | None, Option(metavar="NAME", help="Which scene, if a Foundry file holds several.")]


def holds_scene(file: Path) -> bool:
    from ..model.core import limits
    from ..model.core.reading import read_bytes
    from ..model.core.text import as_text
    from ..model.importers.foundry.documents import is_scene
    from ..model.importers.maps import is_map

    return not is_map(file.name) and is_scene(as_text(read_bytes(file, limits.MAP_FILE_BYTES), str(file)))


def read_scene(file: Path, rules: str | None, typed: list[str], scene: str | None) -> "ImportedScene":
    from ..experiments.scenarios.foundry.importing import import_scene
    from ..model.core.errors import InputError
    from ..model.core.origins import Argument

    tokens = {}
    for each in typed:
        name, _, answer = (part.strip() for part in each.rpartition("="))
        if not (name and answer):
            raise InputError("Write it as NAME=KIND, such as Ash=wolf.", where=Argument("tokens", value=each))
        tokens[name] = answer
    return import_scene(file, rules, tokens, scene)


def account_of(imported: "ImportedScene") -> list[str]:
    """What was assumed, and which tokens are left for the user to settle."""
    sure = [f"  {role}" for role in imported.tokens if not role.doubts]
    lines = [*imported.notes, *(["Tokens:", *sure] if sure else ())]
    if doubtful := imported.doubtful:
        example = shlex.quote(f"{doubtful[0].name}=KIND")
        lines += ["To settle:", *(f"  {role}" for role in doubtful)]
        lines.append(f"To change one, add --token {example}. KIND may also be thing, or none to leave it out.")
    return lines


def export(
    scenario: ScenarioName,
    to: Annotated[str, Option(metavar="FORMAT", help="The only one is foundry.")] = "foundry",
    out: Annotated[Path | None, Option(metavar="FILE.json", help="Write it here.")] = None,
    settings: Settings = None,
    overwrite: Overwrite = False,
) -> None:
    """Print a scenario as a Foundry scene, with its walls, doors, lights and tokens."""
    from ..experiments.scenarios.foundry.exporting import export_scene

    exported = export_scene(scenario, to, changes_in(settings))
    if out:
        exported.save(out, overwrite)
        print(f"Wrote {out}. In Foundry, make a scene, right-click it and choose Import Data.", file=sys.stderr)
    else:
        print(exported.text, end="")
    for note in exported.notes:
        print(note, file=sys.stderr)
