"""The edits that reach further than one field. Each answers with the scene, and with what else it changed."""

from collections.abc import Callable
from copy import deepcopy

from ...experiments.scenarios import renaming, switching
from ...experiments.scenarios.faults import fault_in
from ...experiments.scenarios.kinds import add_kinds
from ...experiments.scenarios.merge import alike, merge
from ...experiments.scenarios.parts import Edit, entries, entry_named
from ...experiments.scenarios.saved_animals import fit
from ...experiments.scenarios.values import as_written
from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.loading.saved_animals import lend_figures, read_saved
from . import Json, Tell
from .documents import tidied, tidy
from .opening import checked_scene


def _apply_text(scene: Json, request: Json) -> Edit:
    """The text was typed over `base`. Whatever has been edited by other means since then is kept."""
    typed = checked_scene(str(request["text"]), "scene")
    if alike(scene, request["base"]):
        return Edit(typed, [])
    return Edit(merge(request["base"], typed, scene), ["The edits made since you began to type are kept too."])


def _take_back(scene: Json, request: Json) -> Edit:
    """Reverse the one edit that brought the scene's fault, and keep those that came after it."""
    fault = fault_in(scene)
    later = scene
    for earlier in request["past"] if fault else ():
        mended = merge(later, earlier, scene)
        left = fault_in(mended)
        if left is None or (fault and left.problem != fault.problem):
            return Edit(mended, [] if later is scene else ["The edits that you made after it are kept."])
        later = earlier
    raise InputError("No recent edit caused this on its own. Mend it, or use Undo to go back step by step.")


def _add_animal(scene: Json, request: Json) -> Edit:
    """`part` is its name, its place, and its handler or its side."""
    saved, effects = fit(read_saved(Document("animal", as_written(request["saved"]))), scene["rules"])
    [animal] = tidied({"creatures": [as_written(saved.animal)]}, scene["rules"])["creatures"]
    if saved.bestiary:
        (scene, renamed), [animal["kind"], *_] = add_kinds(scene, tidy(saved.bestiary))
        effects += renamed
    scene = deepcopy(scene)
    scene["creatures"].append(animal := animal | request["part"])
    if handler := entry_named(entries(scene, "creatures"), animal.get("handler")):
        before = handler.get("stats", {})
        effects += lend_figures(saved, handler)
        for figure in handler.get("stats", {}).keys() - before.keys():
            value = handler["stats"][figure] = tidy(handler["stats"][figure])
            effects.append(f"{handler['name']}'s {figure} is now {value}, which {animal['name']}'s figures rest on.")
    return Edit(scene, effects)


def _add_kinds(scene: Json, request: Json) -> Edit:
    """Any `creature` is added too, and is of the first kind."""
    edit, names = add_kinds(scene, request["kinds"])
    if "creature" in request:
        edit.data["creatures"].append(request["creature"] | {"kind": names[0]})
    return edit


_EDITS: dict[str, Callable[[Json, Json], Edit]] = {
    "rename": lambda scene, request: renaming.rename(scene, tuple(request["at"]), str(request["name"])),
    "remove": lambda scene, request: renaming.remove(scene, tuple(request["at"])),
    "rules": lambda scene, request: switching.convert(scene, str(request["rules"])),
    "map": lambda scene, request: switching.to_map(scene),
    "travel": lambda scene, request: switching.to_travel(scene),
    "text": _apply_text,
    "take back": _take_back,
    "animal": _add_animal,
    "kinds": _add_kinds,
}


def edit_scene(request: Json, tell: Tell) -> None:
    tell(_EDITS[request["edit"]](request["scene"], request)._asdict())
