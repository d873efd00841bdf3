"""What there is to choose from: examples, and each system's forms, creatures and rules."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from itertools import takewhile

from ...experiments.scenarios.examples import EXAMPLES
from ...experiments.scenarios.load import Scenario
from ...experiments.scenarios.registry import SYSTEMS, find_system
from ...experiments.scenarios.values import as_written
from ...model.core.document import read_file
from ...model.core.errors import InputError
from ...model.engine.fates import ENDINGS
from ...model.loading.house_rules import House, without_changes
from ...model.loading.script import ALL_VERBS
from ...model.rules.system import RuleSystem
from ...model.scene.motives import MOTIVES
from ...model.scene.outing import TASKS
from ...model.scene.tasks import TaskForm
from ...model.schema.catalogue import ORIGINS
from ...model.schema.profile import Profile
from . import Json, Tell
from .boards import board_of, cast_of, things_of
from .fields import fields_of, fields_with_house_rules, figure, scenario_fields


def describe_system(request: Json, tell: Tell) -> None:
    tell(system_info(request))


def system_info(request: Json) -> Json:
    """The system named by `rules`, with any `bestiary` and `house_rules` of the request."""
    system = find_system(request["rules"]).system
    fields, house = scenario_fields(system), None
    with suppress(InputError):  # the scene's own job reports it
        house = House(as_written(request["house_rules"]), system) if request.get("house_rules") else None
    without = without_changes(house.form, system) if house else None
    if house:
        system, fields = house.system, fields_with_house_rules(fields, house)
    kinds = system.bestiary
    with suppress(InputError):
        kinds = kinds.extended(request.get("bestiary"), ())
    bestiary = [
        {
            "kind": each.kind,
            "beast": each.bestial,
            "footprint": each.footprint,
            "summary": _summary(each),
            "figures": figure(each),
        }
        for each in kinds
    ]
    return {
        "name": system.name,
        "title": system.catalogue.title,
        "source": system.catalogue.source,
        "systems": {name: entry.catalogue.title for name, entry in SYSTEMS.items()},
        "cell": f"{system.measure.cell:g} {system.measure.unit}",
        "hit_points": system.hit_points,
        "footprints": system.measure.footprints,
        "mounts": system.mounts,
        "skills": _skills(system),
        "fields": fields,
        "without_house_rules": without,
        "tasks": _tasks(system.tasks),
        "errands": _tasks(TASKS),
        "goals": _tasks(system.goals),
        "motives": _tasks(MOTIVES),
        "verbs": system.script_verbs,
        "all_verbs": ALL_VERBS,
        "deeds": list(system.askable),
        "fates": ENDINGS,
        "bestiary": bestiary,
        "rules": {id: asdict(rule) for id, rule in system.catalogue.rules.items()},
        "origins": ORIGINS,
    }


def _summary(profile: Profile) -> dict[str, str]:
    return {name: words for name, words in profile.summary().items() if words}


def _skills(system: RuleSystem) -> list[str]:
    """A handler's skills: the system's own figures that a person may have and no beast is given."""
    beastly = {name for each in system.bestiary if each.bestial for name in each.model_fields_set}
    own = (field for field in fields_of(system.profile) if field["key"] not in {*beastly, *Profile.model_fields})
    persons = system.bestiary.profile("person").model_fields_set
    return [
        each["key"] for each in own if each["type"] == "int" and (each["key"] in persons or each["default"] is None)
    ]


def _tasks(forms: Mapping[str, TaskForm]) -> Json:
    return {word: asdict(form) for word, form in forms.items()}


def show_gallery(request: Json, tell: Tell) -> None:
    """Sends the examples a system at a time, so that the first cards show while the rest are loaded."""
    documents = {name: read_file(file, name) for name, file in EXAMPLES.items()}
    for rules in SYSTEMS:
        own = (Scenario(document) for document in documents.values() if document.data["rules"] == rules)
        tell({"rules": rules, "examples": [_card(scenario) for scenario in own]})


def _card(scenario: Scenario) -> Json:
    name, scene = scenario.document.name, scenario.scene
    lines = EXAMPLES[name].read_text(encoding="utf-8").splitlines()
    remarks = takewhile(lambda line: line.startswith("#") and not line.startswith("# Try"), lines)
    return {
        "name": name,
        "title": scene.title,
        "about": " ".join(line.lstrip("# ") for line in remarks),
        "board": None if scene.afield else board_of(scene.board),
        "cast": cast_of(scene),
        "things": things_of(scene),
    }
