"""Approaching an animal by Nature, against its Will DC (PF2-24, PF2-26, AN-313)."""

from typing import Any

from ...scene.approaches import COAXES, HELPFUL, UNFRIENDLY, ApproachRules, Attempt, Response
from ..d20_family.attacks import d20
from . import panic
from .degrees import degree_of, passing_faces, save_bonus

_HARDER = (5, 2, 0, 0, 0)


class Pf2Approaches(ApproachRules):
    def check(self, attempt: Attempt) -> Response:
        person, beast, command = attempt.person, attempt.beast, attempt.verb == COAXES
        if command and attempt.attitude <= UNFRIENDLY:
            return Response(0, "PF2-26", refusal="distrustful")
        die = d20(person)
        die = person.own_roll(die)
        bonus = person.profile.nature + person.effects.checks + attempt.ease
        dc, shift = 10 + save_bonus(beast, "will") + _HARDER[attempt.attitude], int(attempt.attitude == HELPFUL)
        chance = passing_faces(bonus, dc, shift) / 20
        steps = degree_of(die, bonus, dc, shift) - 1
        return Response(steps, "PF2-24" if command else "AN-313", f"Nature {bonus:+} against DC {dc}", die, chance)

    def settle(self, beast: Any) -> None:
        panic.hold(beast)

    def may_balk(self, beast: Any) -> bool:
        """A minion does as it is told, and so does an animal whose command has succeeded."""
        return not beast.commands or beast.rider is not None


APPROACH_RULES = Pf2Approaches()
