"""Attacks of opportunity, which any step from a threatened square draws (D20-169)."""

from collections.abc import Set
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from ...space.places import Place
from ..d20_family.reactions import ReactionPolicy

if TYPE_CHECKING:
    from .creature import D20Creature


@mypyc_attr(allow_interpreted_subclasses=True)
class ThreatenedSquares(ReactionPolicy["D20Creature"]):
    def draws_after(self, threatened: Set[Place], start: Place, steps: tuple[Place, ...], manner: str) -> int:
        """One that withdraws leaves its first square safely."""
        for number in range(1 if manner == "fleeing" else 0, len(steps)):
            if (steps[number - 1] if number else start) in threatened:
                return number
        return -1

    def willing(self, foe: "D20Creature") -> bool:
        return not foe.morale.dread or foe.raging
