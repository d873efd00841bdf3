"""The Ask view: a ruling on an animal's next turn, and its card. Nothing here takes a path from the page."""

from dataclasses import replace
from typing import Any

from ...experiments.rulings.asking import rule_on
from ...experiments.rulings.cards import card_of
from ...experiments.rulings.loyalties import DIVISIONS
from ...experiments.rulings.rulings import Ruling
from ...experiments.rulings.situations import ATTEMPTS, FOE_STATES, handler_states
from ...experiments.rulings.subjects import Subject, kind_subject, saved_subject, scene_subject, without_names
from ...experiments.scenarios.values import as_written
from ...model.core.document import Document
from ...model.scene.aversions import AVERSIONS
from ...model.scene.motives import MOTIVES
from ...model.scene.personality import PERSONALITIES
from ...model.schema.archetypes import TAMENESS
from . import Json, Tell
from .documents import scenario_of
from .forecasts import runs_and_seed


def rule(request: Json, tell: Tell) -> None:
    """The choices come first, so that a situation with a fault in it can still be mended."""
    subject = subject_in(request)
    if request.get("choices"):
        tell({"choices": _choices(subject)})
    ruling = rule_on(subject, as_written(request["now"]), {}, *runs_and_seed(request), workers=1)
    tell({"gist": ruling.gist()})
    tell({"ruling": ruling.as_dict() | {"state": _state(ruling)}})


def make_card(request: Json, tell: Tell) -> None:
    card = card_of(subject_in(request), *runs_and_seed(request), workers=1)
    tell({"name": card.name, "file": card.file_name, "html": card.html()})


def subject_in(request: Json) -> Subject:
    """The animal asked about: one of the `scene`, a `saved` one or a `kind`. The last two may use the scene's rules."""
    if "scene" in request:
        subject = scene_subject(scenario_of(request), str(request["name"]))
    else:
        rules = str(request["rules"])
        if "saved" in request:
            subject = saved_subject(Document("animal", as_written(request["saved"])), rules)
        else:
            subject = kind_subject(str(request["kind"]), rules)
        lent = as_written(request.get("lent") or {})
        kinds = (lent.get("bestiary") or {}) | (subject.setting.get("bestiary") or {})
        options = without_names(lent.get("options") or {}, lent.get("names") or ())
        played_by = {"bestiary": kinds, "house_rules": lent.get("house_rules"), "options": options}
        subject = replace(subject, setting={**subject.setting, **played_by})
    return subject.changed(**as_written(request.get("training") or {}))


def _choices(subject: Subject) -> Json:
    system, kinds = subject.system, list(subject.bestiary)
    trained = bool(system.bestiary.profile("dog").knows)
    tasks = [] if system.order_rules.no_orders else list(system.tasks)
    guarding = ["guard handler"] * ("guard" in tasks and "defend" not in tasks)
    return {
        "dog": subject.bestiary.kind_of("dog"),
        "animals": [each.kind for each in kinds if each.bestial],
        "folk": [each.kind for each in kinds if not each.bestial],
        "tricks": system.tricks if trained else [],
        "tasks": sorted([*tasks, *guarding]),
        "handlers": handler_states(system),
        "foe_states": FOE_STATES,
        "attempts": list(ATTEMPTS),
        "aversions": AVERSIONS,
        "loyalties": list(DIVISIONS),
        "motives": list(MOTIVES),
        "tameness": TAMENESS,
        "personalities": PERSONALITIES,
        "bonds": system.bonds,
        "mounts": system.mounts,
        "skill": system.order_rules.skill.replace("_", " ").title(),
        "hit_points": system.hit_points,
        "unit": system.measure.unit,
        "cell": system.measure.cell,
    }


def _state(ruling: Ruling) -> Json:
    """What the controls show for whatever was left to its default."""
    moment, spec, scene = ruling.moment, ruling.moment.spec, ruling.scenario.scene
    skill = scene.system.order_rules.skill
    keeper: Any = scene.specs[spec.handler].profile if spec.handler else None
    return {
        "knows": sorted(spec.knows),
        "personality": spec.form.personality,
        "used_to": spec.form.used_to,
        "foe_is": moment.now.foe_is,
        "bond": getattr(spec.form, "bond", None),
        "skill": getattr(keeper, skill) if keeper and skill else None,
        "motive": spec.motive.word,
        "age": spec.form.age,
        "tameness": spec.tameness,
        "handler": moment.now.handler,
        "foe": [each.kind for each in moment.foes.values()],
        "distance": moment.cells * scene.system.measure.cell,
        "hp": spec.hp,
        "most": spec.profile.hp,
    }
