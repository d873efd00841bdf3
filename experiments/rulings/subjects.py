"""The animal that is asked about, with its handler and the rules that it is played under."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document, read_file
from ...model.core.errors import InputError, KeyPath, choose
from ...model.core.files import YAML
from ...model.core.home import ANIMAL
from ...model.core.names import key, keyed, plain
from ...model.core.origins import Argument, Origin
from ...model.importers.house_files import fold_in, read_house
from ...model.loading.house_rules import House
from ...model.loading.saved_animals import read_saved
from ...model.rules.system import RuleSystem
from ...model.scene.specs import NEUTRAL, CreatureSpec
from ...model.schema.bestiary import Bestiary
from ...model.schema.forms import Name, read
from ..scenarios.kept import kept_file
from ..scenarios.load import Scenario
from ..scenarios.registry import SYSTEMS, find_system
from ..scenarios.saved_animals import fit, retrained

HANDLER = {"name": "Handler", "kind": "person"}
_KEPT_FROM_A_SCENE = ("rules", "options", "bestiary", "house_rules")
_OF_ONE_SCENE = (
    *("at", "count", "group", "side", "handler", "rides", "now", "task", "tactic", "targets", "wants", "strategy"),
    *("carries", "home", "recognises", "stowed", "tied", "led_by", "trail", "trail_hours", "motive"),
    *("helpers", "serves"),
)
_OF_THE_HANDLER = ("name", "kind", "stats", "whistle", "saddle")
_OF_THE_ANIMAL = ("name", "knows", "habit", "bond", "personality", "age", "used_to")


@dataclass(frozen=True)
class Subject:
    animal: Mapping[str, Any]
    """Its entry in a scenario, less its place and its part."""
    setting: Mapping[str, Any]
    """The keys of a scenario that say how the game is played."""
    handler: Mapping[str, Any] = field(default_factory=HANDLER.copy)
    wild: bool = False
    ridden: bool = False
    origins: Mapping[KeyPath, Origin] = field(default_factory=dict)
    """Where each value came from. The animal is the first creature, and its handler the second."""
    notes: tuple[str, ...] = ()
    """What it left behind in coming from other rules."""

    @cached_property
    def system(self) -> RuleSystem:
        with Document("ask", {}, dict(self.origins)).blamed():
            return find_system(str(self.setting["rules"]), ("rules",)).system

    @cached_property
    def bestiary(self) -> Bestiary[Any]:
        house = read_house(self.setting.get("house_rules"))
        system = self.system if house is None else House(house, self.system).system
        return system.bestiary.extended(self.setting.get("bestiary"), ("bestiary",))

    @property
    def own_name(self) -> str | None:
        """Unless it goes by its kind."""
        name = read(Name | None, self.animal.get("name"), ("creatures", 0, "name"))
        kind = self.bestiary.kind_of(str(self.animal.get("kind")))
        return None if name is None or self.bestiary.kind_of(name) == kind else str(name)

    def changed(self, **given: Any) -> "Subject":
        """With its training, or its handler's `skill` and `level`, as some flags give them. None changes nothing."""
        given = {name: value for name, value in given.items() if value is not None}
        own = {name: given[name] for name in _OF_THE_ANIMAL if name in given}
        own |= {name: [] for name in ("knows", "personality") if plain(str(own.get(name, "?"))) in ("none", "")}
        superseded = ("purpose", "habit") if "knows" in own else ()
        animal = {name: value for name, value in self.animal.items() if name not in superseded}
        if superseded and "name" in animal:
            kinds, known = self.setting.get("bestiary"), self.handler.get("stats")
            animal = retrained(self.animal, own["knows"], known, self.system, kinds)
        animal |= own
        if "tameness" in given:
            animal["stats"] = keyed(animal.get("stats") or {}) | {"tameness": given["tameness"]}
        if "skill" in given and not self.system.order_rules.skill:
            raise InputError(
                f"No skill bears on an order under {self.system.name}. Leave it out.", where=Argument("skill")
            )
        figures = {self.system.order_rules.skill: "skill", "level": "level"}
        stats = {figure: given[flag] for figure, flag in figures.items() if flag in given}
        handler = {**self.handler, "stats": keyed(self.handler.get("stats") or {}) | stats} if stats else self.handler
        flags: dict[KeyPath, Origin] = {("creatures", 0, name): Argument(name) for name in own}
        flags |= {("creatures", 1, "stats", figure): Argument(figures[figure]) for figure in stats}
        flags |= {("creatures", 0, "stats", "tameness"): Argument("tameness")} if "tameness" in given else {}
        origins = {at: where for at, where in self.origins.items() if at[:3] not in flags} | flags
        return replace(self, animal=animal, handler=handler, origins=origins)

    def under(self, house_rules: str | PathLike[str] | Mapping[str, Any] | None) -> "Subject":
        if house_rules is None:
            return self
        named = Document("ask", {"house_rules": house_rules}, {("house_rules",): Argument("house_rules")})
        fold_in(named, Path())
        origins = {at: where for at, where in self.origins.items() if at[0] != "house_rules"} | named.origins
        return replace(self, setting={**self.setting, **named.data}, origins=origins)


def system_named(rules: str) -> RuleSystem:
    """By the argument `rules`, which is blamed if there is no such system."""
    return kind_subject("", rules).system


def _is_a_file(animal: object) -> bool:
    return isinstance(animal, PathLike) or (isinstance(animal, str) and animal.lower().endswith((*YAML, ".json")))


def subject_of(animal: str | PathLike[str] | Mapping[str, Any], rules: str | None) -> Subject:
    """From a kind, a kept animal's name, a saved animal's file, or what such a file holds."""
    if isinstance(animal, Mapping):
        return saved_subject(Document("animal", dict(animal)).copy(), rules)
    if not _is_a_file(animal):
        kept = kept_animal(str(animal), rules)
        return saved_subject(read_file(kept), rules) if kept else kind_subject(str(animal), rules)
    if not isfile(animal):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise InputError("There is no such file.", where=str(animal))
    return saved_subject(read_file(Path(animal)), rules)


def kept_animal(name: str, rules: str | None) -> Path | None:
    system = find_system(rules) if rules and plain(rules) in SYSTEMS else SYSTEMS[DEFAULT_RULES]
    return kept_file(ANIMAL, name, [name] if name in system.system.bestiary else [])


def kind_subject(kind: str, rules: str | None) -> Subject:
    origins: dict[KeyPath, Origin] = {("creatures", 0): Argument("kind"), ("rules",): Argument("rules")}
    return Subject({"kind": kind}, {"rules": rules or DEFAULT_RULES}, origins=origins)


def is_saved(document: Document) -> bool:
    data = keyed(document.data) if isinstance(document.data, dict) else {}
    return isinstance(data.get("animal"), dict) and "goals" not in data


def saved_subject(document: Document, rules: str | None) -> Subject:
    if isinstance(document.data, dict) and "creatures" in keyed(document.data):
        scene = Argument("scene", value=document.name)
        raise InputError(("It is a scene. Give the name of one of its animals, and ", scene), where=document.name)
    saved, chosen = read_saved(document), rules and system_named(rules).name
    with document.blamed():
        own = find_system(saved.rules or DEFAULT_RULES, ("rules",)).name
        saved, notes = fit(saved, rules := chosen or own)
    animal = {name: value for name, value in saved.animal.items() if name != "count"}
    origins = {at: where for at, where in document.origins.items() if at[:1] == ("bestiary",)}
    origins |= _moved(document, ("animal",), 0)
    handler = HANDLER | (saved.handler.model_dump() if saved.handler else {})
    return Subject(animal, {"rules": rules, "bestiary": saved.bestiary}, handler, origins=origins, notes=tuple(notes))


def scene_subject(scenario: Scenario, name: str) -> Subject:
    scene, document = scenario.scene, scenario.document.copy()
    if scenario.written_for != scenario.entry:
        document = scenario.staged.copy()
    beasts = {spec.name: spec for spec in scene.specs.values() if spec.beast}
    beasts |= {spec.form.name: spec for spec in reversed(beasts.values()) if spec.form.name not in beasts}
    spec, data = beasts[choose(name, beasts, "an animal in this scene")], keyed(document.data)

    def entry_of(spec: CreatureSpec) -> dict[str, Any]:
        entry = keyed(data["creatures"][spec.at[1]])
        return {name: value for name, value in entry.items() if name not in _OF_ONE_SCENE} | {"name": spec.name}

    now = scene.system.order_rules.lasting(spec, scene) | ({"hp": spec.hp} if spec.hp < spec.profile.hp else {})
    animal = entry_of(spec) | ({"now": now} if now else {})
    if spec.form.motive is not None or spec.side == NEUTRAL:
        animal["motive"] = spec.motive.word
    if spec.handler and spec.form.knows is None and spec.form.home and spec.knows > set(spec.profile.knows):
        animal["knows"] = sorted(spec.knows)  # its home may have brought a trick with it
    keeper = entry_of(scene.specs[spec.handler]) if spec.handler else HANDLER
    handler = {name: value for name, value in keeper.items() if name in _OF_THE_HANDLER}
    setting = {name: data[name] for name in _KEPT_FROM_A_SCENE if data.get(name)} | {"rules": scenario.rules}
    cast = {plain(name) for each in scene.specs.values() for name in (each.name, each.form.name)}
    cast -= {each.profile.kind for each in scene.specs.values()}
    setting["options"] = without_names(data.get("options") or {}, cast)
    origins = {at: where for at, where in document.origins.items() if at and at[0] in _KEPT_FROM_A_SCENE}
    ridden = spec.rider is not None and spec.rider == spec.handler
    return Subject(animal, setting, handler, not spec.handler, ridden, origins | _moved(document, spec.at, 0))


def without_names(options: Mapping[str, Any], cast: Iterable[str]) -> dict[str, Any]:
    """An option that is a table may have rows about the scene's other creatures, who do not come along."""
    names = set(map(plain, cast))
    endings = tuple(f" {name}" for name in names)
    tables = {name: rows for name, rows in options.items() if isinstance(rows, Mapping)}
    return dict(options) | {
        name: {row: value for row, value in rows.items() if not plain(row).endswith(endings)}
        for name, rows in tables.items()
    }


def _moved(document: Document, old: KeyPath, number: int) -> dict[KeyPath, Origin]:
    """The origins of one entry, once it is a creature of another scenario."""
    own = {at[len(old) :]: where for at, where in document.origins.items() if at[: len(old)] == old}
    return {("creatures", number, *rest): where for rest, where in ({(): document.name} | own).items()}


def split_settings(settings: Mapping[str, Any] | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """The settings that choose the rules, which have to be known before a scene can be written, and the others."""
    chosen = {key(path): value for path, value in (settings or {}).items() if key(path) in ("rules", "house_rules")}
    return chosen, {path: value for path, value in (settings or {}).items() if key(path) not in chosen}
