"""What Pathfinder asks of a scenario, where that differs from d20."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from ...core.errors import InputError, KeyPath, pick
from ...core.references import NAME
from ...downtime.course import Step
from ...importers.creatures import Blocks
from ...scene.scene import Scene
from ...scene.specs import CreatureSpec
from ...schema.forms import Count, Name, Words, one_of
from ...schema.plan import Goal
from ...snapshots.saved import Saved
from ..d20.downtime import D20Downtime
from ..d20.riding import STAYS_ON
from ..d20.snapshots import D20Now
from ..d20.spellbook import Casting
from ..d20.system import D20, D20Form
from ..d20_family.profile import modifier
from . import companions
from .attacks import Pf1Modifiers
from .encounter import Pf1Encounter
from .manoeuvres import CombatManoeuvres
from .order_rules import Pf1OrderRules
from .profile import Pf1Profile, Pf1Purpose
from .tricks import SYNONYMS, TASKS, TRICKS, Pf1Syllabus
from .wounds import ConstitutionChecks

BAREBACK, SECONDARY = 5, 5
FROM_3_5 = "3.5"
"""The `source` of a kind that keeps its 3.5 figures."""


class Pf1Now(D20Now):
    nonlethal: Annotated[Count, Saved(shown=True)] = 0


class Pf1Form(D20Form):
    now: Pf1Now = Pf1Now.model_construct()
    purpose: Pf1Purpose | None = None
    saddle: Annotated[str, one_of((*STAYS_ON, "bareback"), "a kind of saddle")] | None = None
    helpers: Annotated[Words, NAME] = ()
    serves: Annotated[Name | None, NAME] = None


class Pf1Downtime(D20Downtime):
    def goal_purpose(self, goal: Goal, purpose: Pf1Purpose) -> Step:
        """Train the animal for a purpose, or upgrade riding to combat training."""
        return super().goal_purpose(goal, purpose)


class Pf1(D20):
    name = "pf1"
    folder = Path(__file__).parent
    downtime = Pf1Downtime
    order_rules = Pf1OrderRules()
    encounter = Pf1Encounter
    profile = Pf1Profile
    form: ClassVar[type[D20Form]] = Pf1Form
    tasks = TASKS
    tricks = TRICKS
    synonyms = SYNONYMS
    syllabus = Pf1Syllabus()
    check = Pf1Modifiers()
    dying = ConstitutionChecks()
    manoeuvres = CombatManoeuvres()

    def advance(self, kind: Any, level: int, options: Mapping[str, Any]) -> Any:
        return companions.advance(kind, level, options["scores_for_advance"]) if level > 0 else kind

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        sheet, grown = super().sheet(kind, level, options), self.advance(kind, level - kind.companion_from + 1, options)
        own = {"Size": grown.size, "CMB/CMD": grown.summary()["CMB/CMD"], "Perception": f"{grown.spot:+}"}
        return sheet | own | {"Special": ", ".join([sheet["Special"], *grown.special])}

    def casting(self, given: Any, caster: CreatureSpec, target: Any, at: KeyPath) -> Casting:
        casting = super().casting(given, caster, target, at)
        if isinstance(given, Mapping) and "share" in given and casting.share:
            raise InputError("One casting never covers both (PF1-31). Leave out 'share', and cast it 'to' either.", at)
        return casting._replace(share=False)

    def stat_blocks(self, text: str, name: str) -> Blocks:
        from .foundry import foundry_actors
        from .importing import stat_blocks

        return foundry_actors(text, name) or stat_blocks(text, self.bestiary)

    def premises(self, scene: Scene) -> set[str]:
        specs = scene.specs.values()
        bonded = any(spec.form.bond == "companion" for spec in specs)
        applying = {
            "PF1-33": bonded,
            "PF1-56": bonded,
            "PF1-54": any(spec.species.source == FROM_3_5 and spec.form.bond != "companion" for spec in specs),
            "PF1-15": any("attack" in spec.knows for spec in specs),
        }
        return super().premises(scene) - {"D20-110"} | {rule for rule, applies in applying.items() if applies}

    def complete(self, spec: CreatureSpec, specs: Mapping[str, CreatureSpec], options: Mapping[str, Any]) -> None:
        super().complete(spec, specs, options)
        _check_people(spec, specs)
        body = spec.profile
        if body.docile and body.war_trained:
            spec.profile = body.model_copy(update={"attacks": tuple(_as_primary(each, body) for each in body.attacks)})
        if spec.beast and ("break out" in spec.knows or (body.intelligence or 0) > 2):  # PF1-27, PF1-07
            spec.profile = spec.profile.model_copy(update={"lifts_latches": True})
        if spec.rides and "bareback" in (spec.form.saddle, specs[spec.rides].form.saddle):
            spec.profile = spec.profile.model_copy(update={"ride": body.ride - BAREBACK})


def _as_primary(attack: Any, body: Pf1Profile) -> Any:
    """Combat training makes a hoof a primary attack (PF1-05)."""
    if not (attack.secondary and attack.name == "hoof"):
        return attack
    strength = max(0, modifier(body.strength))
    damage = attack.damage._replace(plus=attack.damage.plus + strength - strength // 2)
    return attack.model_copy(update={"secondary": False, "bonus": attack.bonus + SECONDARY, "damage": damage})


def _check_people(spec: CreatureSpec, specs: Mapping[str, CreatureSpec]) -> None:
    form, people = spec.form, {name: each for name, each in specs.items() if not each.beast}
    for entry, trick, names in (("helpers", "get help", form.helpers), ("serves", "serve", [form.serves])):
        for name in filter(None, names):
            if (spelt := pick(name, people, "a person in this scene", (*spec.at, entry)).name) != name:
                raise InputError(f"Write {name!r} as {spelt!r}.", (*spec.at, entry))
            if trick not in spec.knows:
                raise InputError(f"{spec.name} has to know {trick} for that. Add it to 'knows'.", (*spec.at, entry))
    if len(form.helpers) > (most := spec.profile.intelligence or 0):
        problem = f"{spec.name} can know {most} helpers, one for each point of Intelligence (PF1-21)."
        raise InputError(problem, (*spec.at, "helpers"))
    if "get help" in spec.knows and not form.helpers:
        spec.notes += (f"{spec.name} knows get help, but has nobody to go to. Name them under 'helpers'.",)
