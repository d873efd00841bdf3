"""What fifth edition asks of a scenario."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar

from ...core.errors import InputError, KeyPath, choose
from ...core.names import key
from ...engine.actions.rolls import Rolling
from ...engine.encounter import Encounter
from ...formats.scenario import CreatureForm
from ...importers.creatures import Blocks
from ...scene.order_rules import OrderRules
from ...scene.scene import Scene
from ...scene.specs import CreatureSpec
from ...scene.tasks import TaskForm
from ...schema.bestiary import Bestiary
from ...schema.profile import Profile
from ...snapshots.snapshotter import Snapshotter
from ...space.places import Measure
from ..d20_family.policies import DyingPolicy
from ..d20_family.system import FamilySystem
from .attacks import Advantage
from .bonded import SpiritsVanish
from .bonds import BONDS, Bond, bond_named
from .budget import MoveAndAction
from .encounter import Dnd5eEncounter
from .figures import figures_for, ranger_level
from .manoeuvres import SavingThrows
from .order_rules import Dnd5eOrderRules, stat_lines
from .profile import Dnd5eProfile, is_revised
from .reactions import LeavingReach
from .schema import Dnd5eForm, LevelledProfile
from .snapshots import Dnd5eSnapshotter
from .spells import RANGES
from .tasks import ATTACKS, SYNONYMS, TASKS, TRICKS

COMPANION_FROM = 3
_COMPANION_CHALLENGES = ("", "0", "1/8", "1/4")
_BRINGS_FIGURES = {"companion": "5E-40", "primal": "5E-44"}


class Dnd5e(FamilySystem):
    name = "dnd5e"
    folder = Path(__file__).parent
    revisions: ClassVar[tuple[Path, ...]] = (folder / "bestiary" / "2024",)
    """What 2024 changed in the bestiary."""
    order_rules: ClassVar[OrderRules] = Dnd5eOrderRules()
    encounter: ClassVar[type[Encounter[Any]]] = Dnd5eEncounter
    profile: ClassVar[type[Profile]] = LevelledProfile
    form: ClassVar[type[CreatureForm]] = Dnd5eForm
    snapshotter: ClassVar[Snapshotter] = Dnd5eSnapshotter()
    tasks: ClassVar[Mapping[str, TaskForm]] = TASKS
    tricks: ClassVar[tuple[str, ...]] = TRICKS
    synonyms = SYNONYMS
    bonds = BONDS
    beguiling = ("animal friendship", "dominate beast")
    script_verbs: ClassVar[tuple[str, ...]] = (*FamilySystem.script_verbs, "casts")
    spells = tuple(RANGES)
    measure = Measure("ft", 5, "square", footprints=True)
    budget = MoveAndAction()
    check = Advantage()
    dying: ClassVar[DyingPolicy[Any]] = SpiritsVanish()
    manoeuvres = SavingThrows()
    reactions = LeavingReach("5E-49", attack_rule="5E-78")
    rolling = MappingProxyType({"tells": Rolling(20), "attacks": Rolling(20)})

    @cached_property
    def _editions(self) -> tuple[Bestiary[Any], Bestiary[Any]]:
        """The bundled kinds of 2024, and those of 2014."""
        folders = self.files("bestiary")
        revised = [*folders[:1], *self.revisions, *folders[1:]]
        new, old = (Bestiary(each, self.profile, self.name, self.derive) for each in (revised, folders))
        return new, old

    @cached_property
    def bestiary(self) -> Bestiary[Any]:
        return self._editions[0]

    def bestiary_for(self, options: Mapping[str, Any]) -> Bestiary[Any]:
        return self.bestiary if is_revised(options) else self.bestiary.rebased(*self._editions)

    def casting(self, given: Any, caster: CreatureSpec, target: Any, at: KeyPath) -> str:
        spell = choose(str(given), self.spells, "a spell that is simulated", at)
        if caster.beast or not isinstance(target, str) or target == caster.name:
            raise InputError(f"{spell.capitalize()} is cast by a person on a beast. Name the beast after 'to'.", at)
        return spell

    def taught(self, spec: CreatureSpec, trick: str, scene: Scene) -> dict[str, Any] | None:
        """A bonded beast obeys any order already."""
        return super().taught(spec, trick, scene) if getattr(spec.form, "bond", "trained") == "trained" else None

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        """The primal companion in 2024, and the Beast Master's own beast in 2014, for a ranger with Wisdom 14."""
        if level < COMPANION_FROM or not kind.bestial:
            raise InputError(f"A ranger gains a beast as a companion at level {COMPANION_FROM} (5E-40).")
        revised, ranger = is_revised(options), self.bestiary.profile("person")
        kind, bond = self.bestiary_for(options).profile(kind.kind), "primal" if revised else "companion"
        figures = figures_for(bond, kind, ranger.with_stats({"level": level, "wisdom": 14}, ()), None, revised)
        grown: Dnd5eProfile = kind.with_stats(figures, ())
        lines = {"bond": f"{bond}, for a ranger with Wisdom 14", **stat_lines(grown)} | {
            "drags": f"{grown.drag_pounds:g} lb",
            "pulls in harness": f"{grown.pull_pounds:g} lb",
        }
        return {"Hit points" if name == "hp" else name[0].upper() + name[1:]: line for name, line in lines.items()}

    def premises(self, scene: Scene) -> set[str]:
        bonds = (getattr(spec.form, "bond", "") for spec in scene.specs.values())
        return super().premises(scene) | {_BRINGS_FIGURES[bond] for bond in bonds if bond in _BRINGS_FIGURES}

    def complete(self, spec: CreatureSpec, specs: Mapping[str, CreatureSpec], options: Mapping[str, Any]) -> None:
        self.hand_to_rider(spec, specs)
        if spec.form.bond != "trained":
            _bind(spec, specs, is_revised(options))
        spec.notes += tuple(_notes(spec, specs, is_revised(options)))

    def stat_blocks(self, text: str, name: str) -> Blocks:
        from .foundry import foundry_actors
        from .importing import stat_blocks

        return foundry_actors(text, name) or stat_blocks(text, name)


def _bind(spec: CreatureSpec, specs: Mapping[str, CreatureSpec], revised: bool) -> None:
    form, at = spec.form, (*spec.at, "bond")
    if spec.handler is None:
        raise InputError(f"{spec.name} has a bond ({form.bond}), so it needs a handler.", at)
    bond, master = bond_named(form.bond, revised), specs[spec.handler]
    for other in takewhile(lambda each: each is not spec, specs.values()):
        if other.handler == spec.handler and _excludes(bond, bond_named(other.form.bond, revised)):
            rule = "5E-23" if bond.concentration else bond.rule
            problem = f"{master.name} cannot have both {other.name} ({other.form.bond}) and {spec.name} ({form.bond})"
            raise InputError(f"{problem} at once ({rule}). Give one of them another bond.", at)
    figures = figures_for(bond.name, spec.profile, master.profile, form.spell_level, revised)
    given = set(map(key, form.stats))
    spec.profile = spec.profile.with_stats({name: each for name, each in figures.items() if name not in given}, at)
    spec.telepathy = bond.telepathy / 5
    spec.knows = frozenset(word for word in TRICKS if bond.attacks or word not in ATTACKS)


def _excludes(bond: Bond, other: Bond) -> bool:
    """A master has one companion, one familiar, one steed and one spell to concentrate on, which may make several."""
    if bond.concentration and other.concentration:
        return bond.name != other.name or bond.name == "dominated"
    return bond.name == other.name or bool(bond.cost and other.cost)


def _notes(spec: CreatureSpec, specs: Mapping[str, CreatureSpec], revised: bool) -> Iterator[str]:
    form, name, kind = spec.form, spec.name, spec.species
    if form.bond != "trained" and form.knows is not None:
        yield f"What {name} knows has no effect, since a bonded beast obeys any order (5E-01)."
    if spec.habit:
        yield f"{name}'s habit has no effect, since its bond decides what it does with no order (5E-01)."
    if form.spell_level and not (form.bond == "summoned" or (form.bond == "steed" and revised)):
        yield f"{name}'s spell_level has no effect: it is for a summoned beast, or a steed of 2024."
    if (form.saddle or form.independent is not None) and not (spec.rider or (form.saddle and spec.rides)):
        yield f"{name}'s {'saddle' if form.saddle else 'independent'} has no effect, since nobody rides it."
    if form.bond == "conjured" and revised:
        yield f"{name} is conjured by the spell of 2014, since that of 2024 makes no creature (5E-31)."
    if form.bond == "companion" and (kind.bulk > 0 or kind.challenge not in _COMPANION_CHALLENGES):
        yield f"The {kind.kind} is above a companion's limit of Medium and CR 1/4 (5E-40), which is taken to be waived."
    if form.bond in _BRINGS_FIGURES and ranger_level(specs[str(spec.handler)].profile) < COMPANION_FROM:
        yield f"A companion comes at level {COMPANION_FROM} (5E-40), which is taken to be waived for {spec.handler}."
