"""Action Dice: a creature's pool of them, and the checks that they are rolled for."""

from typing import TYPE_CHECKING, Final

from ...core.chances import at_least
from ...core.streams import Stream

if TYPE_CHECKING:
    from .creature import BeastcraftCreature

SUCCEEDS_ON: Final = {-1: 5, 0: 4, 1: 3}
"""The least face that is a success, with Disadvantage, neither or both, and Advantage (BC-25, BC-26)."""
EDGES: Final = {-1: " with Disadvantage", 0: "", 1: " with Advantage"}


def successes(stream: Stream, dice: int, edge: int = 0) -> int:
    return stream.successes(dice, 6, SUCCEEDS_ON[edge])


def roll_check(me: "BeastcraftCreature", dice: int, edge: int = 0) -> int:
    """The successes of a check for which the script may give the players' own roll."""
    scored = successes(me.dice, dice, edge)
    return me.rolls.successes(scored, SUCCEEDS_ON[edge]) if me.rolls else scored


def odds_of_beating(dr: int, dice: int, edge: int = 0) -> float:
    return at_least(dr + 1, dice, (7 - SUCCEEDS_ON[edge]) / 6)


class Pool:
    """Dice only ever pass between the three states, so their sum stays the creature's Maximum Vitality."""

    def __init__(self, ready: int, used: int = 0, wounded: int = 0) -> None:
        self.ready, self.used, self.wounded = ready, used, wounded

    def counts(self) -> dict[str, int]:
        """For the detail of an event, whose `who` is always the owner of these dice."""
        return {"ready": self.ready, "used": self.used, "wounded": self.wounded}

    def spend(self, dice: int) -> None:
        self.ready -= dice
        self.used += dice

    def refresh(self) -> None:
        self.ready += self.used
        self.used = 0

    def wound(self, wounds: int) -> None:
        """Ready dice go first (BC-92)."""
        ready = min(wounds, self.ready)
        used = min(wounds - ready, self.used)
        self.ready -= ready
        self.used -= used
        self.wounded += ready + used
