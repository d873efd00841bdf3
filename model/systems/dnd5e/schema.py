"""What a scenario says of a creature under fifth edition."""

from typing import Annotated

from pydantic import Field

from ...formats.scenario import CreatureForm
from ...schema.forms import Count, one_of
from ..d20_family.profile import modifier
from .bonds import BONDS
from .profile import Dnd5eProfile
from .snapshots import Dnd5eNow


class LevelledProfile(Dnd5eProfile):
    """A stat block that may be a master's."""

    level: Annotated[int, Field(ge=1, le=20)] | None = None
    spell_dc: Count | None = None

    @property
    def proficiency_bonus(self) -> int:
        return self.proficiency if self.level is None else 2 + (self.level - 1) // 4

    @property
    def spell_attack(self) -> int:
        return self.proficiency_bonus + modifier(max(self.intelligence, self.wisdom, self.charisma))

    @property
    def spell_save(self) -> int:
        return 8 + self.spell_attack if self.spell_dc is None else self.spell_dc

    def summary(self) -> dict[str, str]:
        return {**super().summary(), "CR": self.challenge}


class Dnd5eForm(CreatureForm):
    now: Dnd5eNow = Dnd5eNow.model_construct()
    bond: Annotated[str, one_of(BONDS, "a kind of bond")] = "trained"
    spell_level: Annotated[int, Field(ge=2, le=9)] | None = None
    independent: bool | None = None
    saddle: Annotated[str, one_of(("riding", "military"), "a kind of saddle")] | None = None
