"""An animal's card: one page for its player, with every answer played out by the engine."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import read_file
from ...model.core.errors import choose, unknown
from ...model.core.files import write_text
from ...model.core.home import ANIMAL, SCENE, kept_files
from ...model.core.names import key, listed, plain
from ...model.schema.profile import Profile
from ..library.animals import animal_in
from ..running.batches import read_arguments
from ..scenarios.examples import EXAMPLES
from ..scenarios.kept import kept_file
from ..scenarios.load import Source, load
from ..stats.odds import worded
from .card_page import page_of
from .cases import Case, cases_of, moment_of
from .describing import skill_of
from .moments import TableMoment
from .priorities import Priority, priorities_of
from .subjects import HANDLER, Subject, is_saved, scene_subject, split_settings, subject_of, system_named
from .tries import Try, no_tries, tries_of

PAGES = (".html", ".htm")
_WAYS = {
    "hands": "stairs, ladders, trees and doors",
    "claws": "stairs, ladders and trees",
    "paws": "stairs, but no ladder",
    "hooves": "no stairs and no ladder",
}
_SHORT = 24


@dataclass(frozen=True, repr=False)
class Card:
    name: str
    about: str
    """Its kind, its handler and the rules."""
    figures: dict[str, str]
    training: dict[str, str]
    orders: list[Try]
    """Given in a fight, to the animal unhurt."""
    small_print: list[str]
    """What changes an order's roll."""
    priorities: list[Priority]
    cases: list[Case]
    notes: list[str]
    runs: int
    seed: int

    def __repr__(self) -> str:
        return f"<Card of {self.name}: {self.about}>"

    @property
    def file_name(self) -> str:
        stem = re.sub(r"\W+", "-", self.name.lower()).strip("-")[:60]
        return f"{stem or 'card'}.html"

    def html(self) -> str:
        """A page that needs no other file, and prints on one sheet of A4 or Letter."""
        return page_of(self)

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.html(), PAGES, overwrite)

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        return vars(self) | {
            "orders": [each.as_dict() for each in self.orders],
            "priorities": [each._asdict() for each in self.priorities],
            "cases": [each.as_dict() for each in self.cases],
        }


def card(
    scenario: Source,
    animal: str | None = None,
    *,
    rules: str | None = None,
    skill: int | None = None,
    level: int | None = None,
    house_rules: str | PathLike[str] | Mapping[str, Any] | None = None,
    settings: Mapping[str, Any] | None = None,
    runs: int = 1000,
    seed: int = 1,
    workers: int | None = None,
) -> Card:
    """The card of an animal in a scene, of a saved animal or of a kind. A scene's only animal need not be named."""
    settings = {**({"rules": system_named(rules).name} if rules else {}), **(settings or {})}
    chosen, others = split_settings(settings)
    kind = False
    if isinstance(scenario, str) and animal is None and not isfile(scenario):  # noqa: PTH113
        kept = kept_file(ANIMAL, scenario, EXAMPLES)
        kind = not kept and _is_a_kind(scenario, chosen.get("rules"))
        scenario = kept or scenario
    if not (kind or _holds_an_animal(scenario)):
        loaded = load(scenario, settings)
        subject = scene_subject(loaded, animal or str(animal_in(loaded, None).animal["name"])).under(house_rules)
    else:
        saved: Any = scenario
        subject = subject_of(saved, chosen.get("rules")).under(chosen.get("house_rules", house_rules))
        moment = replace(moment_of(subject), settings=others)
        choose(animal or moment.name, [moment.name], "the animal in this file")
        subject = replace(scene_subject(moment.scenario, moment.name), notes=subject.notes)
    return card_of(subject.changed(skill=skill, level=level), runs, seed, workers)


def card_of(subject: Subject, runs: int, seed: int, workers: int | None) -> Card:
    runs, seed, workers = read_arguments(runs, seed, workers)
    rested = {name: value for name, value in (subject.animal.get("now") or {}).items() if key(name) != "hp"}
    subject = replace(subject, animal={**subject.animal, "now": rested})
    fight = moment_of(subject, foe="bandit", distance=6 * subject.system.measure.cell)
    efforts = subject.system.order_rules.efforts
    orders = [row for row in tries_of(fight, runs, seed) if row.p or row.orders[0] not in efforts]
    monster = moment_of(subject, foe=subject.system.order_rules.monster, mounted=subject.ridden)
    body = fight.spec.profile
    return Card(
        name=fight.name,
        about=_about(fight),
        figures=_figures(fight),
        training=_training(fight),
        orders=orders,
        small_print=[no_tries(fight)] if no_tries(fight) else _small_print(fight, orders, runs, seed),
        priorities=priorities_of(monster),
        cases=cases_of(subject, runs, seed, workers),
        notes=[*subject.notes, *[f"Left to the game master: {listed(body.unsimulated)}."] * bool(body.unsimulated)],
        runs=runs,
        seed=seed,
    )


def _holds_an_animal(source: Source) -> bool:
    if isinstance(source, Mapping):
        return "animal" in source and "creatures" not in source
    return isinstance(source, str | PathLike) and isfile(source) and is_saved(read_file(Path(source)))  # noqa: PTH113


def _is_a_kind(name: str, rules: str | None) -> bool:
    """A scene of the same name comes first. A name that is neither is refused."""
    scenes = [*EXAMPLES, *kept_files(SCENE)]
    if plain(name) in map(plain, scenes):
        return False
    bestiary = system_named(str(rules or DEFAULT_RULES)).bestiary
    if name in bestiary and bestiary.handled(name).bestial:
        return True
    kinds = [each.kind for each in bestiary if each.bestial]
    raise unknown(name, "a file, a scene, a kept animal or a kind of animal", [*scenes, *kept_files(ANIMAL), *kinds])


def _about(moment: TableMoment) -> str:
    spec, scenario = moment.spec, moment.scenario
    companion = getattr(spec.form, "bond", None) == "companion"
    whose = f"{'companion of' if companion else 'with'} {spec.handler}"
    whose = "wild" if not spec.handler else "companion" * companion if spec.handler == HANDLER["name"] else whose
    what = ", ".join(filter(None, (spec.profile.kind.capitalize(), whose)))
    return " · ".join([what, scenario.catalogue.title, *([scenario.house.form.title] if scenario.house else [])])


def _figures(moment: TableMoment) -> dict[str, str]:
    body, system = moment.spec.profile, moment.subject.system
    temper = moment.scenario.catalogue.tempers.get(moment.name)
    speeds = {"": body.speed, "flies ": body.fly, "swims ": body.swim, "climbs ": body.climb}
    figures = system.order_rules.figures(moment.spec) | {
        "speed": ", ".join(f"{how}{far:g} {system.measure.unit}" for how, far in speeds.items() if far),
        "special": "; ".join(body.special),
        "gets past": _gets_past(body, system.measure.footprints),
        "senses": ", ".join(body.senses),
        "nature": ", ".join((temper.name if temper else body.temperament, *body.instincts)),
        "archetype": body.kind_of_animal,
        "motive": "" if moment.spec.handler and not moment.motive else moment.spec.motive.word,
    }
    short_first = sorted(figures.items(), key=lambda figure: len(figure[1]) > _SHORT)
    return {heading: figure for heading, figure in short_first if figure}


def _gets_past(body: Profile, footprints: bool) -> str:
    """What its player will want to know in a dungeon."""
    if not (body.speed or body.fly):
        return "water only"
    ways = "anything but a shut door" if body.fly else _WAYS[body.kind_of_limbs]
    gap = (body.footprint + 1) // 2
    return f"{ways}; squeezes through {gap} cell{'s' * (gap > 1)}" if footprints and body.footprint > 1 else ways


def _training(moment: TableMoment) -> dict[str, str]:
    spec = moment.spec
    training = {
        "knows": listed(sorted(spec.knows)),
        "habit": spec.habit or "",
        "personality": listed(spec.form.personality),
        "treatment": spec.form.treatment if spec.form.treatment != "well" else "",
        "handler": skill_of(moment),
    }
    for name, state in moment.subject.system.order_rules.lasting(spec, moment.scenario.scene).items():
        training[f"{name} now"] = worded(state) if isinstance(state, bool) else str(state)
    return {heading: words for heading, words in training.items() if words}


def _small_print(fight: TableMoment, orders: list[Try], runs: int, seed: int) -> list[str]:
    """How the rolls differ when it is hurt, and which orders work only in peace."""

    def by_order(rows: list[Try]) -> dict[str, Try]:
        return {order: row for row in rows for order in row.orders}

    usual, lines = by_order(orders), []
    others = {"Out of a fight": fight.but(foe=(), distance=None)}
    others |= {"Once it is hurt": fight.but(hp=fight.spec.hp - 1)} if fight.spec.hp > 1 else {}
    for when, moment in others.items():
        changed: dict[str, list[str]] = {}
        for order, row in by_order(tries_of(moment, runs, seed)).items():
            if order in usual and row.p != usual[order].p:
                changed.setdefault(f"{row.needs or row.how} ({row.chance})", []).append(order)
        if changed:
            lines.append(f"{when}: {'; '.join(f'{how} for {listed(names)}' for how, names in changed.items())}.")
    return lines
