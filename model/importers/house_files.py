"""House rules as a file: one that a scenario or a setting names, or one that is bundled."""

from collections.abc import Mapping
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from ..core.document import Document, read_file
from ..core.errors import InputError, KeyPath
from ..core.home import HOUSE_RULES, find_kept
from ..core.names import key, plain, suggest
from ..core.origins import Origin
from .paths import beside

KEY = "house_rules"
BUNDLED = {plain(file.stem): file for file in sorted((Path(__file__).parent / "house_rules").glob("*.yaml"))}
_ONLY_FILES_NAME_FILES = (
    "Only a scenario's own file, or the command line, may name a file of house rules. "
    "In Python give a pathlib.Path, and on the dashboard drop the file."
)


class HouseFile(dict[str, Any]):
    """House rules that have been read, and that remember the line of each value."""

    origins: dict[KeyPath, Origin]
    name: str


def house_of(document: Document) -> HouseFile:
    if not isinstance(document.data, dict) or not {"creatures", "animal"}.isdisjoint(map(key, document.data)):
        problem = "It is not a file of house rules, which has options, temperaments, species or branches."
        raise InputError(problem, where=document.name)
    house = HouseFile(document.data)
    house.origins, house.name = document.origins, document.name
    return house


def read_house(given: Any, folder: Path | None = None) -> Any:
    """What `house_rules` names, read. Text is taken for a file's name only if there is a `folder` to look in."""
    if isinstance(given, PathLike):
        return house_of(read_file(Path(given)))
    if not isinstance(given, str):
        return given
    if folder and isfile(file := beside(folder, given)):  # noqa: PTH113 - it never raises
        return house_of(read_file(file))
    if plain(given) in BUNDLED:
        return house_of(read_file(BUNDLED[plain(given)], given))
    if plain(given) == "none":
        return None
    if folder and (kept := find_kept(HOUSE_RULES, given)):
        return house_of(read_file(kept))
    bundled = suggest(given, [each.stem for each in BUNDLED.values()]) if "." not in given else ""
    problem = f"There is no file {str(folder / given)[:200]!r}. {bundled}" if folder else _ONLY_FILES_NAME_FILES
    raise InputError(problem.strip(), (KEY,))


def fold_in(document: Document, folder: Path | None = None) -> None:
    """Write out the house rules that a document names, so that a fault in them is traced to their own file."""
    data = document.data
    name = next((name for name in data if key(name) == KEY), None) if isinstance(data, dict) else None
    if name is None:
        return
    with document.blamed():
        house = read_house(data[name], folder)
    if isinstance(house, HouseFile):
        document.origins |= {(KEY, *at): line for at, line in house.origins.items()}
    data[name] = dict(house) if isinstance(house, Mapping) else house
