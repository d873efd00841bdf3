"""Maps and stat blocks that are dropped or pasted. They come as bytes, and never as a path."""

from base64 import b64decode

from ...experiments.scenarios.importing import read_stat_blocks
from ...experiments.scenarios.registry import find_system
from ...model.core.document import read_text
from ...model.core.files import YAML
from ...model.formats.scenario import MapForm
from ...model.importers.maps import read_map
from ...model.loading.board import build_board
from ...model.loading.linked_files import kinds_in
from ...model.schema.archetypes import ARCHETYPES
from ...model.schema.forms import read
from . import Json, Tell
from .documents import content_of, tidy
from .room import room_of


def import_map(request: Json, tell: Tell) -> None:
    grid = read(MapForm, request.get("grid", {}))
    imported = read_map(b64decode(request["bytes"]), str(request["name"]), grid.size, grid.pixels_per_cell)
    board = build_board(read(MapForm, imported.map), find_system(request["rules"]).system.measure)
    tell(imported._asdict() | {"room": room_of(board)})


def import_creatures(request: Json, tell: Tell) -> None:
    system, name = find_system(request["rules"]).system, str(request.get("name", "The text"))
    content = content_of(request)
    if name.lower().endswith(YAML):
        file = read_text(content, name)
        kinds = kinds_in(file, system.name)
        with file.blamed():
            system.bestiary.extended(kinds, ("kinds",))
        entries = [{"name": kind, "kind": kind, "figures": tidy(kinds[kind])} for kind in kinds]
        answer: Json = {"creatures": entries, "refused": []}
    else:
        result = read_stat_blocks(content, name, system.name)
        answer = result.as_dict() | {"text": result.as_yaml()}
    for entry in answer["creatures"]:
        profile = read(system.profile, {"kind": entry["kind"], **entry["figures"]})
        entry |= {"summary": profile.summary(), "beast": profile.bestial, "footprint": profile.footprint}
        entry |= {"archetype": profile.kind_of_animal, "special": profile.special}
        entry["does"] = ARCHETYPES[profile.kind_of_animal].does if profile.bestial else ""
    tell(answer)
