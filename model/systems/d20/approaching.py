"""Approaching an animal by wild empathy or Handle Animal (D20-134, D20-49, D20-72, AN-311)."""

from typing import Any

from ...scene.approaches import FRIENDLY, HOSTILE, ApproachRules, Attempt, Response, d20_check
from .handling import HANDLE_DC, LINK, NON_ANIMAL, PUSH_DC, WOUNDED

RUSHED = -10
_WHEREVER_IT_LEADS = ("heel", "come")
_TAME_DCS = (25, 20, 15, 10, 10)
_EMPATHY = ((20, 25, -99), (15, 25, 5), (15, 30, 1))
"""From hostile, unfriendly and indifferent: the totals for one step and for two, and that under which one is lost."""


class D20Approaches(ApproachRules):
    def check(self, attempt: Attempt) -> Response:
        person, beast = attempt.person, attempt.beast
        link = LINK * beast.is_bonded_to(person)
        if attempt.balking:
            return self._push(attempt, link)
        if person.profile.caster_level and attempt.attitude < FRIENDLY:
            return self._empathy(attempt, link)
        if person.profile.handle_animal_ranks == 0 and not (beast.nature.tame or link):
            return Response(0, "D20-17", refusal="unskilled")
        dc = _TAME_DCS[attempt.attitude] if beast.nature.tame else PUSH_DC + 5 * (attempt.attitude == HOSTILE)
        dc = dc if beast.nature.tame or not beast.rapport.tolerant else _TAME_DCS[attempt.attitude]
        bonus = beast.skill_of(person) + link + 2 * attempt.ease
        return d20_check(person, "AN-311", "Handle Animal", bonus, dc, worse=min(dc, 15) - 9)

    def _push(self, attempt: Attempt, link: int) -> Response:
        """Come and heel take an animal where it would rather not go. Without either, it has to be pushed."""
        beast = attempt.beast
        taught = not beast.spec.knows.isdisjoint(_WHEREVER_IT_LEADS)
        dc = HANDLE_DC if taught else PUSH_DC
        dc += WOUNDED * (beast.hp < beast.most_hp) + NON_ANIMAL * (beast.profile.type != "animal")
        bonus, rule = beast.skill_of(attempt.person) + link, "D20-05" if taught else "D20-06"
        return d20_check(attempt.person, rule, "Handle Animal", bonus, dc, worse=3)

    def _empathy(self, attempt: Attempt, link: int) -> Response:
        person, beast = attempt.person, attempt.beast
        bonus = person.encounter.scene.system.syllabus.wild_empathy(person.profile) + link
        bonus += 2 * attempt.ease - 4 * (beast.profile.type != "animal") + RUSHED * beast.fighting
        skill = "rushed wild empathy" if beast.fighting else "wild empathy"
        return d20_check(person, "D20-134", skill, bonus, *self.empathy_dcs(attempt))

    def empathy_dcs(self, attempt: Attempt) -> tuple[int, int, int]:
        return _EMPATHY[attempt.attitude]

    def may_balk(self, beast: Any) -> bool:
        return beast.task is None or beast.task.word not in _WHEREVER_IT_LEADS


APPROACH_RULES = D20Approaches()
