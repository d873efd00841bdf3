"""The command that imports stat blocks, maps and Foundry scenes."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import foundry
from .flags import Json, Keep, Overwrite


def import_file(
    file: Annotated[Path, Argument(metavar="FILE", help="Stat blocks, a VTT map, or Foundry actors or a scene.")],
    rules: Annotated[str | None, Option(metavar="SYSTEM", help="Left out, it is told from the file.")] = None,
    tokens: foundry.Tokens = None,
    scene: foundry.SceneName = None,
    out: Annotated[Path | None, Option(metavar="FILE.yaml", help="Write it here.")] = None,
    keep: Keep = False,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Print stat blocks as a bestiary file, a VTT map as a map, or a Foundry scene as a scenario."""
    import yaml

    from ..experiments.library.store import Library
    from ..experiments.scenarios.importing import import_creatures
    from ..model.core import limits, reading
    from ..model.core.errors import InputError
    from ..model.core.files import YAML, write_text
    from ..model.core.home import BESTIARY, SCENE
    from ..model.importers import maps
    from .printing.terminal import print_json

    if out and out.exists() and file.exists() and out.samefile(file):
        raise InputError("It is the file that is being imported. Choose another name.", where=str(out))
    if foundry.holds_scene(file):
        imported = foundry.read_scene(file, rules, tokens or [], scene)
        text, document, notes = imported.as_yaml(), imported.as_dict(), foundry.account_of(imported)
    elif tokens or scene:
        raise InputError("It is not a Foundry scene. Leave out --token and --scene.", where=str(file))
    elif maps.is_map(file.name):
        drawn, notes = maps.read_map(reading.read_bytes(file, limits.MAP_FILE_BYTES), str(file))
        text = yaml.safe_dump({"map": drawn}, sort_keys=False, default_flow_style=None, width=118)
        document = {"map": drawn, "notes": notes}
    else:
        result = import_creatures(file, rules)
        text, document = result.as_yaml(), result.as_dict()
        notes = [f"Left out: {problem}" for problem in result.refused]
        notes += [f"Check {each.name}: {doubt}." for each in result.creatures for doubt in each.doubts]
        if result.converted:
            notes.append(f"The text is for {result.game}, so every figure was converted to {result.rules}.")
    if out:
        write_text(out, text, YAML, overwrite)
        notes.append(f"Wrote {out}.")
    if keep and "scenario" in document:
        kept = Library().keep(SCENE, document["scenario"]["title"], text, overwrite)
        notes.append(f"Kept in the library as {kept.name}.")
    elif keep:
        if "map" in document:
            raise InputError("A map is kept as part of a scene. Leave out --keep.", where=str(file))
        kept = Library().keep(BESTIARY, file.stem, text, overwrite)
        notes.append(f"Kept in the library. In any scenario: bestiary: {kept.name}")
    if as_json:
        print_json(document)
    elif not (out or keep):
        print(text, end="")
    for note in notes:
        print(note, file=sys.stderr)
