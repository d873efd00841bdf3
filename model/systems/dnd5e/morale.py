"""Morale as a Wisdom save (5E-10 to 5E-12). A beast that is bound by a spell or a class feature never tests it."""

from math import inf
from typing import TYPE_CHECKING, Final

from ...core.chances import d20_odds
from ...engine.drives.morale import Morale
from ...scene.personality import BOLD
from ...space.places import Place
from ..d20_family.attacks import d20
from .damage import can_harm

if TYPE_CHECKING:
    from .bonded import BondedCreature

MORALE_DC: Final = 10
OVERWHELMING: Final = 3
"""So many foes for each of its own side."""
_FIRE: Final = 2
"""Cells."""
_BY_THE_BOOK: Final = ("surprise", "bloodied", "futile", "leader", "losses")


class WisdomMorale(Morale):
    def __init__(self, beast: "BondedCreature") -> None:
        Morale.__init__(self, beast)
        self.beast = beast
        self.saves = bool(beast.encounter.options["morale"]) and self.tests
        if self.saves:
            house = beast.encounter.scene.system.catalogue.tempers.get(beast.name)
            if house is None or house.runs_at is None:
                self.breaks_at = inf
            self._wary = False
            self.tests = "herd" in beast.profile.instincts and not beast.profile.war_trained

    def assess(self) -> None:
        beast = self.beast
        if beast.bond.morale:
            if self.saves and not self.dread:
                self._test_triggers()
            Morale.assess(self)
        elif self.dread:
            self._update_fear()

    def _test_triggers(self) -> None:
        """Triggers that come between two of its turns call for one save."""
        beast = self.beast
        fire = self._fire() if beast.encounter.burning and not beast.profile.war_trained else None
        if not (fire or beast.senses.foes or beast.fighting):
            return
        causes = [cause for cause in self._own_triggers(fire is not None) if cause not in self._tested]
        if causes:
            self._tested += tuple(causes)
            self._save(causes[0], [beast], fire if fire and causes[0] == "flames" else beast.danger)
        elif beast.encounter.alarms and not beast.spec.handler:
            self._test_group()

    def _own_triggers(self, fire: bool) -> list[str]:
        beast = self.beast
        keeper, green = beast.rider or beast.handler, not beast.profile.war_trained
        dropped = keeper is not None and "down" in keeper.conditions
        foe = beast.combat.opponent
        triggers = (
            ("surprise", "surprised" in beast.conditions),
            ("bloodied", beast.hp * 2 <= beast.most_hp),
            ("handler", dropped and (green or beast.spec.rider is not None)),
            ("futile", foe is not None and foe.defended and foe.up and not can_harm(beast, foe)),
            ("flames", fire),
            ("hurt", green and beast.hp < beast.most_hp),
        )
        return [cause for cause, met in triggers if met]

    def _fire(self) -> Place | None:
        beast = self.beast
        fire = beast.encounter.flames_near(beast.place, _FIRE, beast.leaning)
        return fire if fire and not beast.line_to(fire).barrier else None

    def _test_group(self) -> None:
        beast = self.beast
        group = [each for each in beast.nearby.kin if each.spec.beast and not each.spec.handler and each.bond.morale]
        lost = [each for each in group if "down" in each.conditions]
        standing = [each for each in group if each.up]
        if not lost:
            return
        if max(each.most_hp for each in lost) > max(each.most_hp for each in standing) and "leader" not in self._tested:
            cause = "leader"
        elif 2 * len(lost) >= len(group) and not any("down" in foe.conditions for foe in beast.nearby.enemies):
            cause = "losses"
        else:
            return
        if cause not in self._tested:
            for each in standing:
                each.morale._tested += (cause,)
            self._save(cause, standing, beast.danger)

    def _save(self, cause: str, group: list["BondedCreature"], danger: Place) -> None:
        leader = max(group, key=lambda each: (each.profile.charisma, each.most_hp, each.lot))
        edge, bonus = _is_driven(leader) - self._is_overwhelmed(), leader.profile.save("wisdom")
        if leader.nature.motive == "rabid":
            return
        die, chance = d20(leader, edge), d20_odds(bonus, MORALE_DC, edge)
        holds, rule = die + bonus >= MORALE_DC, "5E-11" if cause in _BY_THE_BOOK else "5E-12"
        if edge:
            leader.record("apply", None, "5E-84")
        for each in group:
            figures = {"chance": chance, "roll": die, "bonus": bonus, "dc": MORALE_DC}
            each.record("keep_nerve" if holds else "take_fright", None, rule, cause, figures)
            if not holds and not each.morale.dread:
                each.morale.cause = cause
                each.morale.frighten(danger)

    def _is_overwhelmed(self) -> bool:
        beast = self.beast
        foes = beast.senses.foes
        outnumbered = len(foes) >= OVERWHELMING * sum(each.up for each in beast.nearby.kin)
        return outnumbered or any(foe.name in self._giants for foe in foes)


def _is_driven(beast: "BondedCreature") -> bool:
    return BOLD in beast.spec.form.personality or beast.nature.has_a_stake or beast.nature.starving
