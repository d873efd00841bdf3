"""A 5e stat block."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ...schema.forms import Count, Listed, Modifier, Roll, one_of
from ..d20_family.abilities import check_bonus_or_dc
from ..d20_family.profile import ABILITY_SCORES, Attack, FamilyProfile, modifier
from .damage import DAMAGE_TYPES, NONMAGICAL, PHYSICAL, usual_type

TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
TRAITS = (
    *("pack tactics", "flyby", "agile", "nimble escape", "bloodied fury"),
    *("undead fortitude", "beast of burden", "war trained"),
)
POUNDS_PER_STRENGTH = 15
_SWARM_IMMUNITIES = ("charmed", "frightened", "grappled", "paralyzed", "petrified", "prone", "restrained", "stunned")
CONDITIONS = (*_SWARM_IMMUNITIES, "blinded", "deafened", "exhaustion", "incapacitated", "poisoned", "unconscious")
"""Those that a stat block may list among its immunities."""

Defences = Annotated[tuple[Annotated[str, one_of((*DAMAGE_TYPES, NONMAGICAL), "a type of damage")], ...], Listed]
Immunity = Annotated[str, one_of((*DAMAGE_TYPES, NONMAGICAL, *CONDITIONS), "a type of damage or a condition")]


def is_revised(options: Mapping[str, Any]) -> bool:
    """Whether a scene is played by the rules of 2024."""
    return options.get("edition") == "2024"


class Dnd5eAttack(Attack):
    bonus: Modifier = 0
    dc: Count = 0
    """Of a Strength save that takes the place of the attack roll."""
    deals: Annotated[str, one_of(DAMAGE_TYPES, "a type of damage")] | None = None
    """Left out, it goes by the attack's name."""
    magical: bool = False
    long_range: Count = 0
    prone_dc: Count = 0
    poison: Roll | None = None
    poison_dc: Count = 0
    """Left out, there is no saving throw."""
    save_halves: bool = True

    @model_validator(mode="after")
    def _check_roll(self) -> Self:
        check_bonus_or_dc(self)
        return self

    @property
    def farthest(self) -> int:
        return max(self.range, self.long_range)

    @property
    def damage_type(self) -> str:
        return self.deals or usual_type(self.name)

    def __str__(self) -> str:
        return f"{self.name} DC {self.dc} ({self.damage})" if self.dc else super().__str__()


class Dnd5eProfile(FamilyProfile):
    type: Annotated[str, one_of(TYPES, "a creature type")] = "beast"
    reach: Annotated[int, Field(ge=5, le=60)] = 5
    strength: Count = 10
    dexterity: Count = 10
    constitution: Count = 10
    intelligence: Count = 10
    wisdom: Count = 10
    charisma: Count = 10
    saves: Annotated[tuple[Annotated[str, one_of(ABILITY_SCORES, "an ability")], ...], Listed] = ()
    """The saving throws to which it adds its proficiency bonus."""
    perception: Modifier = 0
    initiative: Modifier | None = None
    """Left out, it is the Dexterity modifier."""
    proficiency: Modifier = 2
    resistances: Defences = ()
    immunities: Annotated[tuple[Immunity, ...], Listed] = ()
    vulnerabilities: Defences = ()
    challenge: Annotated[str, Field(max_length=4)] = ""
    """Its challenge rating, such as 1/4."""
    animal_handling: Modifier = 0
    attacks: Annotated[tuple[Dnd5eAttack, ...], Field(max_length=20)] = ()
    """One action makes all of the melee ones, or all of the ranged ones."""
    traits: Annotated[tuple[Annotated[str, one_of(TRAITS, "a trait that is simulated")], ...], Listed] = ()
    working: bool = False
    """Kept for riding or labour."""

    @property
    def rounds_of_breath(self) -> int:
        """A minute, and one more for each point of Constitution modifier, and at least 30 seconds."""
        return self.breath or max(5, 10 * (1 + modifier(self.constitution)))

    @property
    def bestial(self) -> bool:
        return self.type == "beast"

    @property
    def resistant_to(self) -> frozenset[str]:
        return frozenset((*self.resistances, *PHYSICAL * self.has("swarm")))

    @property
    def immune_to(self) -> frozenset[str]:
        undead = ("poison", "poisoned") * (self.type == "undead")
        return frozenset((*self.immunities, *undead, *_SWARM_IMMUNITIES * self.has("swarm")))

    @property
    def special(self) -> list[str]:
        words = [f"knock-down ({each.name}, DC {each.prone_dc})" for each in self.attacks if each.prone_dc]
        for each in self.attacks:
            if each.poison:
                words.append(f"venom ({each.name}, {f'DC {each.poison_dc}, ' * bool(each.poison_dc)}{each.poison})")
        defences = {"resists": self.resistances, "vulnerable": self.vulnerabilities}
        return [*words, *super().special, *(f"{name} ({', '.join(to)})" for name, to in defences.items() if to)]

    def save(self, ability: str) -> int:
        return modifier(getattr(self, ability)) + self.proficiency * (ability in self.saves)

    @property
    def carry_pounds(self) -> float:
        sizes = self.bulk + ("beast of burden" in self.traits)
        return POUNDS_PER_STRENGTH * self.strength * (0.5 if sizes < -1 else 2.0 ** max(0, sizes))

    @property
    def drag_pounds(self) -> float:
        return 2 * self.carry_pounds

    def dragging_pace(self, pounds: float) -> float:
        return 1.0 if pounds <= self.carry_pounds else 5 / max(5.0, self.speed)

    @property
    def pounds(self) -> float:
        """A person's weight includes their gear (5E-75)."""
        return super().pounds if self.bestial else {"medium": 200.0, "small": 60.0}.get(self.size, super().pounds)

    @property
    def pull_pounds(self) -> float:
        return 5 * self.carry_pounds
