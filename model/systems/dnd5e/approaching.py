"""Approaching an animal by Animal Handling, which in 2024 is the Influence action (5E-07 to 5E-09, AN-312)."""

from typing import Any

from ...core.chances import d20_odds
from ...scene.approaches import COAXES, FRIENDLY, HOSTILE, ApproachRules, Attempt, Response
from ..d20_family.attacks import d20
from .attacks import EDGES, check_edge
from .orders import CALM_DC, COAX_DC


class Dnd5eApproaches(ApproachRules):
    def check(self, attempt: Attempt) -> Response:
        person, beast = attempt.person, attempt.beast
        if person.revised and attempt.verb in beast.rapport.refused:
            return Response(0, "5E-07", refusal="tried already")
        if person.revised:
            return self.handle(attempt, "5E-07", max(COAX_DC, beast.profile.intelligence), by_attitude=True)
        settling = beast.nature.tame and attempt.verb != COAXES and attempt.attitude > HOSTILE
        return self.handle(attempt, "5E-09", CALM_DC if settling else COAX_DC + 5 * (attempt.attitude == HOSTILE))

    def handle(self, attempt: Attempt, rule: str, dc: int, by_attitude: bool = False) -> Response:
        person = attempt.person
        keen = attempt.ease > 0 or (by_attitude and (attempt.attitude >= FRIENDLY or attempt.beast.charmer is person))
        hindered = attempt.ease < -1 or (by_attitude and attempt.attitude == HOSTILE)
        edge = check_edge(person, keen, hindered)
        die, bonus = d20(person, edge), person.profile.animal_handling
        die = person.own_roll(die)
        chance = d20_odds(bonus, dc, edge)
        steps = 1 if die + bonus >= dc else -1 if die + bonus <= dc - 10 else 0
        return Response(steps, rule, f"Animal Handling {bonus:+}{EDGES[edge]} against DC {dc}", die, chance)

    def most_tries(self, person: Any) -> int:
        return 1 if person.revised else super().most_tries(person)


APPROACH_RULES = Dnd5eApproaches()
