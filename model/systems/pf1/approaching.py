"""Wild empathy, by the figures of Pathfinder's Diplomacy (AN-311)."""

from ...scene.approaches import Attempt
from ..d20.approaching import D20Approaches
from ..d20_family.profile import modifier


class Pf1Approaches(D20Approaches):
    def empathy_dcs(self, attempt: Attempt) -> tuple[int, int, int]:
        dc = (25, 20, 15)[attempt.attitude] + modifier(attempt.beast.profile.charisma)
        return dc, dc + 5, dc - 4


APPROACH_RULES = Pf1Approaches()
