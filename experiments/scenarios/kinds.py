"""The kinds of creature that a scenario's data can use, and how more are added."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from itertools import count
from typing import Any

from ...model.core.errors import InputError
from ...model.core.names import key
from ...model.loading.house_rules import House
from ...model.rules.system import RuleSystem
from ...model.schema.bestiary import Bestiary
from ...model.schema.forms import read
from .merge import alike
from .parts import Data, Edit, get, put, system_of

_HOUSE_KINDS = ("species", "temperaments")


def kinds_of(data: Data, system: RuleSystem | None = None) -> Bestiary[Any]:
    """The kinds that a scenario can use, as far as its faults allow."""
    system = system or system_of(data)
    with suppress(InputError):
        if isinstance(house := get(data, "house_rules"), dict):
            system = House({name: house[name] for name in house if key(name) in _HOUSE_KINDS}, system).system
    with suppress(InputError):
        return system.bestiary.extended(get(data, "bestiary"), ())
    return system.bestiary


def add_kinds(data: Data, kinds: Mapping[str, Data]) -> tuple[Edit, list[str]]:
    """Also gives the name that each kind has there. None takes the place of a kind that the scene can already use."""
    scene, effects, names = deepcopy(data), [], []
    known, own = kinds_of(data), get(data, "bestiary") or {}
    for kind, given in kinds.items():
        figures = {name: value for name, value in given.items() if key(name) != "aka"}
        others = [name for name in read(list[str], get(given, "aka") or [], (kind, "aka")) if name not in known]
        choices = (kind if n == 0 else f"imported {kind}{f' {n}' * (n > 1)}" for n in count())
        name = next(each for each in choices if each not in known or _same_figures(own.get(each), figures))
        if name not in own:
            own = own | {name: figures | ({"aka": others} if others else {})}
        if name != kind:
            effects.append(f"There is a {known.kind_of(kind)} here already, so this one is the kind {name!r}.")
        names.append(name)
    put(scene, "bestiary", own)
    return Edit(scene, effects), names


def _same_figures(entry: Any, figures: Data) -> bool:
    return isinstance(entry, dict) and alike({name: entry[name] for name in entry if key(name) != "aka"}, figures)
