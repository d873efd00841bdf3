"""An animal's card: one page for its player, with every answer played out by the engine."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from ...model.errors import InputError, choose
from ...model.names import key, listed
from ...model.scenario.document import read_file
from ..scenarios import Source, load
from ..studies.files import write_text
from .cases import Case, cases_of, moment_of
from .describing import skill_of
from .priorities import Priority, priorities_of
from .rulings import checked
from .sheets import page_of
from .staging import Moment
from .subjects import Subject, is_saved, scene_subject, subject_of
from .tries import Try, no_tries, tries_of

PAGES = (".html", ".htm")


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
    house_rules: str | PathLike[str] | Mapping[str, Any] | None = None,
    settings: Mapping[str, Any] | None = None,
    runs: int = 1000,
    seed: int = 1,
    workers: int | None = None,
) -> Card:
    """The card of an animal in a scene, or of a saved animal. A scene with only one need not have it named."""
    if not _holds_an_animal(scenario):
        loaded = load(scenario, settings)
        subject = scene_subject(loaded, animal or _only_animal(loaded))
        return card_of(subject.under(house_rules), runs, seed, workers)
    settings = dict(settings or {})
    rules = next((str(settings.pop(path)) for path in list(settings) if key(path) == "rules"), None)
    saved: Any = scenario
    moment = replace(moment_of(subject_of(saved, rules).under(house_rules)), settings=settings)
    choose(animal or moment.name, [moment.name], "the animal in this file")
    return card_of(scene_subject(moment.scenario, moment.name) if settings else moment.subject, runs, seed, workers)


def card_of(subject: Subject, runs: int, seed: int, workers: int | None) -> Card:
    runs, seed, workers = checked(runs, seed, workers)
    rested = {name: value for name, value in (subject.animal.get("now") or {}).items() if key(name) != "hp"}
    subject = replace(subject, animal={**subject.animal, "now": rested})
    fight = moment_of(subject, foe="bandit", distance=6 * subject.system.measure.cell)
    orders = tries_of(fight, runs, seed)
    monster = moment_of(subject, foe=subject.system.ordering.monster, mounted=subject.ridden)
    body = fight.role.profile
    return Card(
        name=fight.name,
        about=_about(fight),
        figures=_figures(fight),
        training=_training(fight),
        orders=orders,
        small_print=[no_tries(fight)] if no_tries(fight) else _small_print(fight, orders, runs, seed),
        priorities=priorities_of(monster),
        cases=cases_of(subject, runs, seed, workers),
        notes=[f"Left to the game master: {listed(body.unsimulated)}."] * bool(body.unsimulated),
        runs=runs,
        seed=seed,
    )


def _holds_an_animal(source: Source) -> bool:
    if isinstance(source, Mapping):
        return "animal" in source and "creatures" not in source
    return isinstance(source, str | PathLike) and isfile(source) and is_saved(read_file(Path(source)))  # noqa: PTH113


def _only_animal(scenario: Any) -> str:
    beasts = [role for role in scenario.scene.roles.values() if role.beast]
    names = list(dict.fromkeys(role.form.name for role in [role for role in beasts if role.handler] or beasts))
    if len(names) != 1:
        problem = f"Say whose card it is: {listed(names[:12], 'or')}." if names else "It has no animal."
        raise InputError(problem, where=scenario.document.name)
    return str(names[0])


def _about(moment: Moment) -> str:
    role, bond = moment.role, getattr(moment.role.form, "bond", None)
    whose = f"{bond if bond == 'companion' else 'animal'} of {role.handler}" if role.handler else "wild"
    named = not role.handler or moment.handler != "Handler"
    parts = [role.profile.kind.capitalize(), whose if named else bond if bond == "companion" else ""]
    return f"{', '.join(filter(None, parts))} · {moment.scenario.scene.system.catalogue.title}"


def _figures(moment: Moment) -> dict[str, str]:
    body, system = moment.role.profile, moment.subject.system
    speeds = {"": body.speed, "flies ": body.fly, "swims ": body.swim, "climbs ": body.climb}
    figures = system.ordering.figures(moment.role) | {
        "speed": ", ".join(f"{how}{far:g} {system.measure.unit}" for how, far in speeds.items() if far),
        "senses": ", ".join(body.senses),
        "nature": ", ".join((body.temperament, *body.instincts)),
    }
    return {heading: figure for heading, figure in figures.items() if figure}


def _training(moment: Moment) -> dict[str, str]:
    role = moment.role
    training = {
        "knows": listed(sorted(role.knows)),
        "habit": role.habit or "",
        "personality": listed(getattr(role.form, "personality", ())),
        "treatment": role.form.treatment if role.form.treatment != "well" else "",
        "handler": skill_of(moment),
    }
    return {heading: words for heading, words in training.items() if words}


def _small_print(fight: Moment, orders: list[Try], runs: int, seed: int) -> list[str]:
    """How the rolls differ when it is hurt, and which orders work only in peace."""

    def by_order(rows: list[Try]) -> dict[str, Try]:
        return {order: row for row in rows for order in row.orders}

    usual, lines = by_order(orders), []
    others = {"Out of a fight": fight.but(foe=(), distance=None)}
    others |= {"Once it is hurt": fight.but(hp=fight.role.hp - 1)} if fight.role.hp > 1 else {}
    for when, moment in others.items():
        changed: dict[str, list[str]] = {}
        for order, row in by_order(tries_of(moment, runs, seed)).items():
            if order in usual and row.p != usual[order].p:
                changed.setdefault(f"{row.needs or row.how} ({row.chance})", []).append(order)
        if changed:
            lines.append(f"{when}: {'; '.join(f'{listed(names)}, {how}' for how, names in changed.items())}.")
    return lines
