"""The four degrees of success (PF2-03), and the rolls that are read by them."""

from typing import TYPE_CHECKING, Final, NamedTuple

from ..d20_family.attacks import d20
from ..d20_family.policies import Contest

if TYPE_CHECKING:
    from .creature import Pf2Creature

CRITICAL_FAILURE: Final = 0
FAILURE: Final = 1
SUCCESS: Final = 2
CRITICAL_SUCCESS: Final = 3
DEGREES: Final = "critical failure", "failure", "success", "critical success"


class GradedRoll(NamedTuple):
    degree: int
    die: int
    bonus: int
    dc: int

    @property
    def figures(self) -> dict[str, int]:
        return {"roll": self.die, "bonus": self.bonus, "dc": self.dc}

    @property
    def contest(self) -> Contest:
        critical = self.degree in (CRITICAL_FAILURE, CRITICAL_SUCCESS)
        return Contest(self.degree >= SUCCESS, self.die + self.bonus, self.dc, critical)


def degree_of(die: int, bonus: int, dc: int, shift: int = 0) -> int:
    """A natural 20 or 1 moves the result first, and any other shift after that."""
    margin = die + bonus - dc
    degree = int(margin > -10) + int(margin >= 0) + int(margin >= 10)
    return _bounded(_bounded(degree + int(die == 20) - int(die == 1)) + shift)


def passing_faces(bonus: int, dc: int, shift: int) -> int:
    """How many faces of the d20 succeed. They are always the highest ones."""
    return len([die for die in range(1, 21) if degree_of(die, bonus, dc, shift) >= SUCCESS])


def _bounded(degree: int) -> int:
    return min(CRITICAL_SUCCESS, max(CRITICAL_FAILURE, degree))


def attempt(me: "Pf2Creature", bonus: int, dc: int) -> GradedRoll:
    die = d20(me)
    return GradedRoll(degree_of(die, bonus, dc), die, bonus, dc)


def save_bonus(me: "Pf2Creature", save: str) -> int:
    bonus: int = getattr(me.profile, save) + me.effects.saves
    if save == "fortitude":  # drained and frightened are both status penalties, so only the worse counts
        return bonus - max(0, me.value_of("drained") + me.effects.saves)
    if save == "reflex":
        return bonus - 2 * (me.mount is not None) - 4 * (me.asleep or not me.up)
    return bonus


def after_basic_save(save: Contest, damage: int) -> int:
    if save.won:
        return 0 if save.critical else damage // 2
    return 2 * damage if save.critical else damage
