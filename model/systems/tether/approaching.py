"""Approaching an animal by a Will check (AN-316)."""

from typing import Any

from ...scene.approaches import INDIFFERENT, ApproachRules, Attempt, Response
from .pools import needed


class TetherApproaches(ApproachRules):
    sides = 6

    def check(self, attempt: Attempt) -> Response:
        person = attempt.person
        skilled = bool(person.profile.animal_handling or person.beasts)
        will = person.profile.will + max(-3, min(3, attempt.attitude - INDIFFERENT + attempt.ease + skilled))
        die, least = person.dice.roll(6), needed(will)
        die = person.own_roll(die)
        steps = 1 if die >= least else -(die == 1)
        return Response(steps, "AN-316", f"Will, needing {least} on a d6", die, (7 - least) / 6)

    def may_balk(self, beast: Any) -> bool:
        """A Companion goes where its player moves it (TE-44)."""
        return beast.handler is None or beast.anchor is not None


APPROACH_RULES = TetherApproaches()
