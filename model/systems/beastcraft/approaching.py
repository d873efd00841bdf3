"""Approaching an animal by a Beastcraft check (BC-55, AN-314)."""

from typing import Any

from ...scene.approaches import ApproachRules, Attempt, Response
from .pool import EDGES, odds_of_beating, roll_check

_DRS = (2, 1, 0, 0, 0)


class BeastcraftApproaches(ApproachRules):
    sides = 6
    counts_successes = True

    def most_dice(self, profile: Any) -> int:
        return int(profile.beastcraft) + 1

    def check(self, attempt: Attempt) -> Response:
        """The action has cost one die already, and the rest are Boost."""
        person, beast, pool = attempt.person, attempt.beast, attempt.person.pool
        dr = _DRS[attempt.attitude] + (beast.profile.tameness == "fierce")
        dr = max(dr, person.encounter.options["instruction_dr"]) if attempt.balking else dr
        boost, edge = min(pool.ready, person.profile.beastcraft), max(-1, min(1, attempt.ease))
        if boost + 1 <= dr:
            return Response(0, "BC-55", refusal="unskilled")
        if boost:
            pool.spend(boost)
            person.record("spend", None, "BC-55", "", pool.counts())
        scored = roll_check(person, boost + 1, edge)
        steps = (scored > dr) + (scored > dr + 2) - (scored == 0 < dr)
        check = f"Beastcraft on {boost + 1}d6{EDGES[edge]} against DR {dr}"
        chance = odds_of_beating(dr, boost + 1, edge)
        return Response(steps, "BC-55" if attempt.balking else "AN-314", check, scored, chance)


APPROACH_RULES = BeastcraftApproaches()
