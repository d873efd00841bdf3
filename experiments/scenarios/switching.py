"""Change a scenario's rules, or swap its map for travel, so that changing back loses nothing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import product

from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.core.names import key, listed, plain
from ...model.formats.scenario import MapForm
from ...model.loading.board import build_board
from ...model.loading.saved_animals import LASTING
from ...model.loading.travel import CREATURES_NEED_A_MAP, NEED_A_MAP
from ...model.scene.outing import WATCHES
from ...model.schema.forms import read
from ...model.space.terrain import Terrain
from .convert import switch_rules, translated, versions_of
from .faults import drop_faulty, mended
from .kinds import kinds_of
from .parts import Data, Edit, entries, get, label, load_of, name_of, pop, put, system_of
from .registry import find_system
from .set_aside import MAP, TRAVEL, difference, held, hold, restored

_USUAL_MAP, _USUAL_MILES = [24, 16], 10
_SETTINGS = {MAP: "on a map", TRAVEL: "over miles and hours"}
_SPACING = 3
"""Cells between those who are given a place, which is room for a horse."""


def convert(data: Data, rules: str) -> Edit:
    """What the new rules have no place for is set aside, and what was set aside for them comes back."""
    old, new = system_of(data).name, find_system(rules, ("rules",)).name
    return Edit(deepcopy(data), []) if old == new else _reversible(data, old, new, _converted)


def to_travel(data: Data) -> Edit:
    """Play it over miles and hours. The map and all that needs one are set aside."""
    return Edit(deepcopy(data), []) if get(data, "afield") is not None else _reversible(data, MAP, TRAVEL, _switched)


def to_map(data: Data) -> Edit:
    """Play it on a map. The journey, with its tasks and questions, is set aside."""
    return Edit(deepcopy(data), []) if get(data, "afield") is None else _reversible(data, TRAVEL, MAP, _switched)


def _converted(data: Data, old_rules: str, new_rules: str) -> Edit:
    old, new = find_system(old_rules).system, find_system(new_rules).system
    document = Document("scene", deepcopy(data))
    versions = {name: each for name, each in versions_of(document, old).items() if name != new.name}
    effects = switch_rules(document, old, new)
    scene = document.data
    put(scene, "rules", new.name)
    # Only rules that cannot convert a kind leave it unknown. A stand-in lets the rest be checked.
    own_kinds, new_kinds = kinds_of(data), kinds_of(scene)
    strangers = [
        (each, kind) for each in entries(scene, "creatures") if (kind := str(get(each, "kind"))) not in new_kinds
    ]
    for entry, kind in strangers:
        put(entry, "kind", "dog" if kind in own_kinds and own_kinds.profile(kind).bestial else "person")
    effects += drop_faulty(scene)
    for entry, _ in strangers:
        pop(entry, "kind")
    # Going back translates the scene first, so what is set aside is whatever that would get wrong.
    versions[old.name] = data
    differences = {name: difference(each, translated(document, new, name)) for name, each in versions.items()}
    if len(versions) > 1 or difference(data, scene):
        # Even an empty entry keeps its version from being worn down by further changes of rules.
        differences = {name: entry or {"were": {}} for name, entry in differences.items()}
    for entry, kind in strangers:
        put(entry, "kind", kind)
    unknown = [f"The {new.name} bestiary has no {kind}. Choose a kind for {name_of(each)}." for each, kind in strangers]
    hold(scene, held(scene) | differences)
    first = next((name for name in held(scene) if name in versions), old.name)
    kept = [f"Nothing is lost: it comes back under {first}."] * (len(effects) > (new.name in held(data)))
    return Edit(scene, [*effects, *kept, *unknown])


def _reversible(data: Data, old: str, new: str, change: Callable[[Data, str, str], Edit]) -> Edit:
    """Nothing is set aside that changing back would work out anyway."""
    edit = change(data, old, new)
    if new in held(data) and old in held(edit.data):
        lean = deepcopy(edit.data)
        hold(lean, {name: entry for name, entry in held(lean).items() if name != old})
        if not difference(change(lean, new, old).data, data):
            return Edit(lean, edit.effects)
    return edit


def _switched(data: Data, old: str, new: str) -> Edit:
    (scene, lost), aside = _without_setting(data, old), held(data)
    effects = [f"Set aside until it is {_SETTINGS[old]} again: {listed(lost)}."]
    if new in aside:
        scene = deepcopy(restored(scene, aside.pop(new)))
        effects.append(f"What it had {_SETTINGS[new]} is back.")
    elif new == MAP:
        put(scene, "map", {"size": list(_USUAL_MAP)})
    if new == MAP:
        _place_newcomers(scene)
    else:
        effects += _send_out(scene, data)
    edit = mended(data, Edit(scene, effects))
    hold(edit.data, aside | {old: difference(data, _without_setting(edit.data, new)[0])})
    return edit


def _without_setting(data: Data, setting: str) -> tuple[Data, list[str]]:
    """A copy with nothing that belongs to the map, or to the journey, and the name of each part that it lacks."""
    scene = deepcopy(data)
    own, of_each = (NEED_A_MAP, CREATURES_NEED_A_MAP) if setting == MAP else (("afield",), ())
    lost = [label(data, (part,)) for part in (*own, "questions") if pop(scene, part) is not None]
    for section, number, entry in _numbered(scene):
        at, now = (section, number), get(entry, "now")
        parts = (*of_each, "task", *(("hitched", "driver", "carries") if section == "things" else ()))
        lost += [label(data, (*at, part)) for part in parts if pop(entry, part) and part != "at"]
        if setting == MAP and isinstance(now, dict):
            passing = [now.pop(part) for part in list(now) if key(part) not in LASTING]
            lost += [f"the state that {name_of(entry)} starts in"] * bool(passing)
            if not now:
                pop(entry, "now")
    return scene, [*lost, *["where everybody stands"] * (setting == MAP)]


def _send_out(scene: Data, before: Data) -> Iterator[str]:
    """Give a long task to each animal that has none. One that was guarding or waiting goes on doing so."""
    put(scene, "afield", get(scene, "afield") or {"miles": _USUAL_MILES})
    kinds = kinds_of(scene)
    for entry, old in zip(entries(scene, "creatures"), entries(before, "creatures"), strict=True):
        kind, task = str(get(entry, "kind")), get(old, "task")
        if kind in kinds and kinds.profile(kind).bestial and get(entry, "task") is None:
            put(entry, "task", task if task in WATCHES else "home" if get(entry, "handler") else "stay")
            yield f"{name_of(entry)}'s task is now {get(entry, 'task')!r}."


def _numbered(data: Data) -> Iterator[tuple[str, int, Data]]:
    for section in ("creatures", "things"):
        yield from ((section, number, entry) for number, entry in enumerate(entries(data, section)))


def _place_newcomers(scene: Data) -> None:
    """On open floor. An animal starts beside its handler, a rider on its mount and a load with its carrier."""
    everything = entries(scene, "creatures", "things")
    carried = {plain(name) for entry in everything for name in load_of(entry)}
    unplaced = [each for each in everything if not any(get(each, part) for part in ("at", "handler", "rides"))]
    taken = [at for each in everything if isinstance(at := get(each, "at"), list)]
    with suppress(InputError, ValueError):
        board = build_board(read(MapForm, get(scene, "map") or {}), system_of(scene).measure)
        spaced = product(*(range(min(4, side // 4), side - 1, _SPACING) for side in (board.height, board.width)))
        free = (
            [x, y]
            for y, x in spaced
            if (board.terrain[y : y + 2, x : x + 2] == Terrain.FLOOR).all()
            and all(max(abs(x - int(at[0])), abs(y - int(at[1]))) >= _SPACING for at in taken)
        )
        for entry, cell in zip((each for each in unplaced if plain(name_of(each)) not in carried), free, strict=False):
            put(entry, "at", cell)
