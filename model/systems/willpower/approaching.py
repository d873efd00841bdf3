"""Approaching an animal by a Primal roll (AN-315)."""

from typing import Any

from ...core.chances import at_least
from ...scene.approaches import ApproachRules, Attempt, Response
from .pools import SUCCESS, roll_action

_NEEDED = (3, 2, 1, 1, 1)
_EACH = (11 - SUCCESS) / 10


class WillpowerApproaches(ApproachRules):
    sides = 10
    counts_successes = True

    def most_dice(self, profile: Any) -> int:
        return int(profile.primal) + 2

    def check(self, attempt: Attempt) -> Response:
        person = attempt.person
        if attempt.beast.frenzied:
            return Response(0, "WP-19", refusal="maddened")
        dice, needed = max(0, person.profile.primal + attempt.ease), _NEEDED[attempt.attitude]
        scored = roll_action(person, dice)
        steps = (scored >= needed) + (scored >= needed + 2) - (scored <= needed - 2)
        chance = at_least(needed, dice, _EACH) if dice else _EACH**2 * (needed == 1)
        return Response(steps, "AN-315", f"Primal {dice} against difficulty {needed}", scored, chance)

    def may_balk(self, beast: Any) -> bool:
        """An order sends it anywhere, at the price of a test of morale (WP-33)."""
        return beast.task is None and not beast.frenzied


APPROACH_RULES = WillpowerApproaches()
