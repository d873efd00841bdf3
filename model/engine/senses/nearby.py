"""Whom a creature attends to: everybody or, in a crowd, the nearest few (AN-07).

So a turn in a battle costs little more than one in a skirmish. Loop over these lists, and keep `me.enemies` for asking
whether somebody is a foe.
"""

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from .crowds import CrowdSurvey, standing_around

if TYPE_CHECKING:
    from ..creature import Creature

C = TypeVar("C", bound="Creature")
CROWD: Final = 32
"""More than this many foes, strangers or friends are a crowd."""


class Nearby(Generic[C]):
    def __init__(self, me: C) -> None:
        self.me = me
        self._chosen: list[tuple[list[C], list[C]]] = []
        """Each crowd that it has looked at since its turn began, and the few that it chose."""

    def look_again(self) -> None:
        if self._chosen:
            self._chosen = []

    @property
    def crowded(self) -> bool:
        return len(self.me.enemies) > CROWD or len(self.me.kin) > CROWD

    @property
    def enemies(self) -> list[C]:
        return self._among(self.me.enemies, standing=True)

    @property
    def strangers(self) -> list[C]:
        return self._among(self.me.strangers, standing=True)

    @property
    def friends(self) -> list[C]:
        """Those of its side, with itself and the fallen."""
        return self._among(self.me.encounter.sides[self.me.side], standing=False)

    @property
    def kin(self) -> list[C]:
        return self._among(self.me.kin, standing=False)

    @property
    def others(self) -> list[C]:
        return self.enemies + self.strangers

    def _among(self, others: list[C], standing: bool) -> list[C]:
        if len(others) <= CROWD:
            return others
        for crowd, few in self._chosen:
            if crowd is others:
                return few
        few = self._choose(others, standing)
        self._chosen.append((others, few))
        return few

    def _choose(self, crowd: list[C], standing: bool) -> list[C]:
        survey = self._survey_of(crowd, standing)
        few = survey.nearest_to(self.me)
        if not standing:
            return few
        others: list[Any] = standing_around(self.me)  # somebody may have come up since the survey
        for other in others + self._concerns():
            if other in survey.members and other not in few:
                few.append(other)
        return few

    def _survey_of(self, crowd: list[C], standing: bool) -> CrowdSurvey[C]:
        me = self.me
        surveys = me.encounter.surveys
        for survey in surveys:
            if survey.serves(me, crowd):
                return survey
        watchers = [each for each in me.kin if not standing or crowd is each.enemies or crowd is each.strangers]
        surveys.append(CrowdSurvey(crowd, [each for each in crowd if each.up or not standing], watchers))
        return surveys[-1]

    def _concerns(self) -> list[object]:
        """Those whom it keeps in mind at any distance, and those who have fallen since it last looked."""
        me = self.me
        others: list[object] = [me.combat.opponent, me.combat.assailant, me.nature.heeded, me.nature.quarry]
        others += [me.task and me.task.target, me.goal and me.goal.target]
        return others + [other for other in me.senses.located if not other.up]
