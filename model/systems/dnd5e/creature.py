"""A creature of fifth edition, and what is left of its turn."""

from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from ...engine.drives.morale import FRIGHTENED
from ...engine.encounter import Encounter
from ...engine.things import Thing
from ...scene.specs import CreatureSpec
from ...space.places import Place
from ..d20_family.creature import FamilyCreature
from .damage import after_defences
from .profile import is_revised

PARTY: Final = "party"


@mypyc_attr(allow_interpreted_subclasses=True)
class Dnd5eCreature(FamilyCreature[Any]):
    traits: frozenset[str]
    revised: bool
    """Whether it plays by the rules of 2024."""
    wary: bool
    """Whether it always Disengages rather than draw an attack."""
    resistances: frozenset[str]
    vulnerabilities: frozenset[str]
    defended: bool
    """Whether the type of any damage matters to it."""

    def __init__(self, encounter: Encounter[Any], spec: CreatureSpec) -> None:
        FamilyCreature.__init__(self, encounter, spec)
        self.revised = is_revised(encounter.options)
        self.traits, self.shoots, self.wary = frozenset(spec.profile.traits), bool(self.ranged), False

    def take_profile(self, profile: Any) -> None:
        FamilyCreature.take_profile(self, profile)
        self.resistances, self.vulnerabilities = profile.resistant_to, frozenset(profile.vulnerabilities)
        self.defended = bool(self.resistances or self.immunities or self.vulnerabilities)

    def reset(self, seed: int, run: int) -> None:
        FamilyCreature.reset(self, seed, run)
        self.movement = 0.0
        """The cells that are left of this turn's move."""
        self.action = False
        self.bonus_action = False
        self.disengaged = False
        self.saves = 0
        self.failures = 0

    def take_bonus_action(self) -> bool:
        could, self.bonus_action = self.bonus_action, False
        return could

    @property
    def incapacitated(self) -> bool:
        return not (self.up and self.effects.acts) or self.effects.actions < 0

    @property
    def dodging(self) -> bool:
        return "dodging" in self.conditions and not self.incapacitated and self.effects.speed > 0

    @property
    def feared(self) -> Place | None:
        """Where the source of its fright is, if it is frightened."""
        if self.effects.fear < FRIGHTENED:
            return None
        terms = self.conditions.held.get("frightened")
        return terms.source.place if terms and terms.source else self.morale.dread

    @property
    def daunted(self) -> bool:
        """Whether it is frightened of something in its line of sight (5E-54)."""
        source = self.feared
        return source is not None and not self.line_to(source).barrier

    @property
    def unready(self) -> bool:
        """Whether it rolls initiative with disadvantage."""
        return False

    @property
    def steerable(self) -> bool:
        """Whether a rider can control it just now."""
        return not self.morale.dread

    @property
    def clings_to_life(self) -> bool:
        """Whether it makes death saves."""
        return self.side == PARTY and not self.profile.bestial

    @property
    def swift(self) -> bool:
        """Whether it may Dash or Disengage with its bonus action, having been given an order."""
        return False

    def after_defences(self, damage: int, deals: str) -> int:
        return after_defences(self, damage, deals) if self.defended else damage

    def heal(self, amount: int) -> None:
        """A swarm regains no hit points (5E-71)."""
        FamilyCreature.heal(self, 0 if "swarm" in self.abilities else amount)

    def exposed_to(self, foe: Self) -> Self:
        """Whom a foe strikes when this creature gives it an opening."""
        return self

    def harries(self, foe: Self) -> bool:
        """Whether it counts as a friend beside this foe, for Pack Tactics."""
        return not self.incapacitated and self.line_to(foe).touch <= 1

    def bear_load(self) -> None:
        FamilyCreature.bear_load(self)
        weight = sum(thing.weight for thing in self.carrying)
        if weight and weight > self.profile.carry_pounds:
            self.pace = self.effects.speed if weight <= self.profile.drag_pounds else 0.0
        self.movement = min(self.movement, self.pace)

    def can_bear(self, thing: Thing) -> bool:
        return bool(thing.weight <= self.profile.drag_pounds)
