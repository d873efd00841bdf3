"""A d20 stat block."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from ...core import limits
from ...schema.forms import Amount, Count, Listed, Modifier, Words, one_of
from ...space.wings import MANOEUVRABILITIES, Wings
from ..d20_family.profile import Attack, FamilyProfile
from .loads import loads_of
from .tricks import PURPOSES, TRICKS_PER_INTELLIGENCE

ORDINARY_TYPES = ("humanoid", "monstrous humanoid", "giant", "animal")
UNNATURAL_TYPES = (
    *("aberration", "construct", "dragon", "elemental", "fey", "magical beast"),
    *("ooze", "outsider", "plant", "undead", "vermin"),
)
TRAITS = ("rage", "ferocity", "pounce", "single action", "war trained", "beast-like")
FEATS = ("weapon finesse", "weapon focus", "multiattack")
_DEALS = {
    "bite": ("bludgeoning", "piercing", "slashing"),
    **dict.fromkeys(("claw", "rake", "talon", "talons"), ("piercing", "slashing")),
    **dict.fromkeys(("gore", "sting"), ("piercing",)),
}
SIZE_MODIFIERS = (8, 4, 2, 1, 0, -1, -2, -4, -8)

Score = Count | None
Class = Annotated[str, one_of(("druid", "ranger", "other"), "a class that gives a companion")]
Purpose = Annotated[str, one_of(PURPOSES, "a purpose")]


class D20Attack(Attack):
    secondary: bool = False
    trip: Modifier | None = None
    thrown: bool = False
    supply: Count = 1
    """How many it has, of a thrown weapon."""
    threat: Annotated[int, Field(ge=2, le=20)] = 20
    critical: Annotated[int, Field(ge=1, le=5)] = 2
    deals: Words = ()
    reach: Annotated[int, Field(ge=0, le=60)] = 0
    """In feet, for a melee attack that reaches farther than the creature's `reach`."""

    @property
    def farthest(self) -> int:
        """A javelin would carry five increments, but nobody wastes one at that range (D20-181)."""
        return self.range * (3 if self.thrown else 10)

    def __str__(self) -> str:
        return super().__str__() + f", reach {self.reach} ft" * bool(self.reach)

    @property
    def kinds_of_damage(self) -> tuple[str, ...]:
        return self.deals or _DEALS.get(self.name, ("bludgeoning",))


class D20Profile(FamilyProfile):
    merged_skills: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a game that extends d20, each key that sets several of these figures."""

    type: Annotated[str, one_of((*ORDINARY_TYPES, *UNNATURAL_TYPES), "a creature type")] = "animal"
    hit_dice: Amount
    initiative: Modifier = 0
    legs: Count = 4
    natural_armor: Modifier = 0
    base_attack: Modifier = 0
    fortitude: Modifier = 0
    reflex: Modifier = 0
    will: Modifier = 0
    strength: Score = None
    dexterity: Score = None
    constitution: Score = None
    intelligence: Score = None
    wisdom: Score = None
    charisma: Score = None
    attacks: Annotated[tuple[D20Attack, ...], Field(max_length=20)] = ()
    feats: Annotated[tuple[Annotated[str, one_of(FEATS, "a feat that is simulated")], ...], Listed] = ()
    traits: Annotated[tuple[Annotated[str, one_of(TRAITS, "a trait that is simulated")], ...], Listed] = ()
    reduction: Count = 0
    bypass: str = ""
    purpose: Purpose | None = None
    companion_from: Annotated[int, Field(ge=1, le=20)] | None = None
    aquatic: bool = False
    """It is on the lists of companions only for an aquatic setting."""
    handle_animal: Modifier = 0
    handle_animal_ranks: Count | None = None
    """Matters only when it is 0."""
    ride: Modifier = 0
    level: Annotated[int, Field(ge=1, le=20)] | None = None
    """Effective druid level."""
    classes: dict[Class, Annotated[int, Field(ge=1, le=20)]] = Field(default={})
    """Its levels in the classes that give a companion, from which the effective level is worked out instead."""

    @property
    def caster_level(self) -> int:
        """All its levels in full, or 0 if it has none."""
        return sum(self.classes.values()) or self.level or 0

    @property
    def effective_level(self) -> int | None:
        """A ranger counts for half, and only from level 4 (D20-94, D20-95)."""
        if not self.classes:
            return self.level
        ranger = self.classes.get("ranger", 0)
        return min(20, sum(self.classes.values()) - ranger + (ranger // 2 if ranger >= 4 else 0))

    @property
    def most_tricks(self) -> int:
        """Before a companion's bonus tricks (D20-23)."""
        return TRICKS_PER_INTELLIGENCE * (self.intelligence or 0)

    @property
    def bestial(self) -> bool:
        return self.type == "animal" or self.intelligence in (1, 2)

    @property
    def immune_to(self) -> frozenset[str]:
        """Magical sleep is not played, so that leaves a dragon one immunity."""
        return frozenset([*self.immunities, *["paralyzed"] * (self.type == "dragon")])

    @property
    def special(self) -> list[str]:
        trips = [f"trip ({each.name}, {each.trip:+})" for each in self.attacks if each.trip is not None]
        return trips + super().special

    @property
    def flight(self) -> Wings:
        return MANOEUVRABILITIES[self.manoeuvrability or "average"]

    @property
    def rounds_of_breath(self) -> int:
        return self.breath or 2 * (self.constitution or limits.FIGURE)

    @property
    def drag_pounds(self) -> float:
        return loads_of(self).drag

    @property
    def pull_pounds(self) -> float:
        return self.drag_pounds

    @property
    def size_modifier(self) -> int:
        return SIZE_MODIFIERS[self.bulk + 4]

    def own_consequences(self, old: Any) -> dict[str, Any]:
        """For a game that extends d20, its own figures as they follow from a change to the old scores."""
        return {}

    def summary(self) -> dict[str, str]:
        companion = f"level {self.companion_from}{', aquatic' * self.aquatic}" if self.companion_from else ""
        return {**super().summary(), "companion": companion}
