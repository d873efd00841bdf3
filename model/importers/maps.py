"""Turn a map file into a scenario's `map`, which then needs the file no more."""

from base64 import b64decode
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

from ..core import limits
from ..core.errors import InputError
from ..core.names import listed
from ..core.reading import as_json, check_size
from ..core.text import as_text
from ..schema.forms import read
from . import pictures, vtt
from .drawing import whole_cells

SUFFIXES = (*vtt.SUFFIXES, *pictures.SUFFIXES)
_LONGEST_PATH = 400


class ImportedMap(NamedTuple):
    map: dict[str, Any]
    notes: list[str]


def is_map(name: str) -> bool:
    return PurePath(name).suffix.lower() in SUFFIXES


def read_map(
    content: bytes, name: str, size: tuple[int, int] | None = None, pixels: float | None = None
) -> ImportedMap:
    """A plain picture needs its `size` in cells, or the `pixels` to a cell."""
    check_size(len(content), limits.MAP_FILE_BYTES, name)
    try:
        if not is_map(name):
            raise InputError(f"A map file's name ends in {listed(SUFFIXES, 'or')}.")
        if PurePath(name).suffix.lower() in pictures.SUFFIXES:
            return _from_picture(content, name, size, pixels)
        if size or pixels:
            raise InputError("It has a grid of its own. Leave out size and pixels_per_cell.")
        return _from_export(content, name)
    except InputError as error:
        where = ", ".join([name, ".".join(map(str, error.at))]) if error.at else name
        raise InputError(error.message, where=error.origin or where) from None


def _from_picture(content: bytes, name: str, size: tuple[int, int] | None, pixels: float | None) -> ImportedMap:
    if bool(size) == bool(pixels):
        raise InputError("A picture needs one of size: [across, down] in cells, or pixels_per_cell: 70.")
    picture = pictures.read_picture(content, name)
    across, down = size or (picture.width / (pixels or 1), picture.height / (pixels or 1))
    width, height = whole_cells(across, down)
    drift = max(abs(across - width), abs(down - height), abs(width * picture.height / picture.width - height))
    stretched = (
        f"The picture, of {picture.width} by {picture.height} pixels, is stretched to {width} by {height} cells."
    )
    return ImportedMap({"size": [width, height], "picture": picture.address}, [stretched] if drift > 0.1 else [])


def _from_export(content: bytes, name: str) -> ImportedMap:
    # Parsed, a value takes a hundred times the room that it does in the file. A picture has one comma at most.
    if content.count(b",") > limits.MAP_FILE_VALUES:
        raise InputError(f"It holds more than {limits.MAP_FILE_VALUES:,} values. Export a smaller part of it.")
    data = as_json(as_text(content, name), name)
    if not isinstance(data, dict) or "resolution" not in data:
        raise InputError("It has no 'resolution', so it is not a Universal VTT map. Export it as one.")
    export = read(vtt.Export, data)
    drawing = vtt.VttMap(export)
    drawn, size = drawing.as_map(), export.resolution.map_size
    if image := (export.image or "").strip():
        if len(image) < _LONGEST_PATH and "." in image:
            drawing.notes.append(f"The map names its picture, {image!r}, and does not hold it, so there is no picture.")
        else:
            drawn["picture"] = pictures.read_picture(_decoded(image), name).address
    if max(abs(size.x - drawing.width), abs(size.y - drawing.height)) > 0.1:
        drawing.notes.append(f"The map's {size.x:g} by {size.y:g} cells are rounded to whole ones.")
    return ImportedMap(drawn, drawing.notes)


def _decoded(image: str) -> bytes:
    with suppress(ValueError):
        return b64decode(image.rpartition(",")[2] + "==")
    return b""
