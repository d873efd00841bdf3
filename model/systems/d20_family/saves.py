"""A saving throw against an ability, rolled by the game's policy and told in the same way in every game."""

from typing import TYPE_CHECKING

from .policies import Contest

if TYPE_CHECKING:
    from .creature import FamilyCreature


def call_for_save(me: "FamilyCreature", target: "FamilyCreature", save: str, dc: int, rule: str, cause: str) -> Contest:
    contest = me.manoeuvres.saves(target, save, dc)
    target.record("resist" if contest.won else "fail_save", me, rule, cause, contest.figures)
    return contest
