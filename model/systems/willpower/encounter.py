"""An encounter in which beasts change hands, and with that their place in the turn order."""

from collections.abc import Callable

from ...engine.creature import Mind
from ...engine.encounter import Encounter
from ...scene.scene import Scene
from .allegiance import WILLPOWER, lose_willpower
from .creature import WillpowerCreature
from .morale import keep_watch
from .pools import roll_stat
from .shares import opening_willpower
from .triggers import MoraleTriggers


class WillpowerEncounter(Encounter[WillpowerCreature]):
    creature = WillpowerCreature

    def __init__(self, scene: Scene, mind_for: Callable[[WillpowerCreature], Mind]) -> None:
        specs = scene.specs
        self.opening = opening_willpower(specs)
        self._uneven = self.opening != opening_willpower(dict(reversed([*specs.items()])))
        self.triggers = MoraleTriggers(scene.options["morale_triggers"], scene.system, specs)
        self._watching = bool(self.triggers.watches or self.triggers.near)
        self._watched = 0
        super().__init__(scene, mind_for)

    def draw_lots(self, seed: int, run: int) -> None:
        """Points that cannot be shared evenly among a handler's beasts go by lot."""
        super().draw_lots(seed, run)
        if self._uneven:
            self.opening = opening_willpower({each.name: each.spec for each in self.creatures})

    def finish_opening(self) -> None:
        for creature in self.creatures:
            if creature.spec.handler:
                self.named[creature.spec.handler].coveted += (creature,)
                if creature.handler and not creature.willpower:
                    lose_willpower(creature, 0, "no willpower", "WP-32")
        for rival in self.creatures:
            if rival.goal and rival.goal.word == "control":
                beast, rival.goal = rival.goal.target, None  # from here on, it is just one more that they covet
                rival.coveted = (beast, *[other for other in rival.coveted if other is not beast])
        self.watch_from_here()

    def watch_from_here(self) -> None:
        """What has been logged so far sets off no morale trigger."""
        self._watched = len(self.log)

    def hold_on(self, beast: WillpowerCreature) -> tuple[str, int]:
        return WILLPOWER, self.opening[beast.name]

    def initiative(self, creature: WillpowerCreature) -> float:
        """It is rolled once, when first needed. Ties go to the higher Presence, and then to chance."""
        if creature.initiative is None:
            presence = creature.profile.presence
            creature.initiative = roll_stat(creature.dice, presence) + (presence + creature.luck()) / 1000
        return creature.initiative

    def play_turns(self) -> None:
        """Whenever the order changes, go through it again from the top for those who have yet to act."""
        order, round, watching = None, self.round, self._watching
        if watching:
            self._watch()
        while order is not self.order:
            order = self.order
            for creature in order:
                if creature.turn_round != round:
                    creature.turn_round = round
                    creature.step()
                    if watching:
                        self._watch()
                    if order is not self.order:
                        break

    def _watch(self) -> None:
        """A test may break a beast, which is news in its turn."""
        while True:
            news, self._watched = self.log[self._watched :], len(self.log)
            keep_watch(self, news)
            if self._watched == len(self.log):
                return
