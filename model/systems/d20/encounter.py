"""A d20 encounter: surprise, and the spells at work."""

from collections.abc import Callable

from mypy_extensions import mypyc_attr

from ...engine.creature import Mind
from ...scene.scene import Scene
from ..d20_family.encounter import FamilyEncounter
from . import spells
from .creature import D20Creature


@mypyc_attr(allow_interpreted_subclasses=True)
class D20Encounter(FamilyEncounter[D20Creature]):
    creature = D20Creature

    surprise: int
    """The round in which a fight caught somebody unawares, or 0."""

    def __init__(self, scene: Scene, mind_for: Callable[[D20Creature], Mind]) -> None:
        super().__init__(scene, mind_for)
        self.running_allowed: bool = self.options["running"]
        self.effects: list[spells.SpellEffect] = []
        """The spells that are still at work."""

    def begin(self, seed: int, run: int) -> None:
        self.surprise, lingering, self.effects = 0, self.effects, []
        for effect in lingering:
            spells.update_figures(effect.bearer)
        super().begin(seed, run)

    def update_figures(self, creature: D20Creature) -> None:
        spells.update_figures(creature)

    def hold_on(self, beast: D20Creature) -> tuple[str, int]:
        return "bond" if beast.spec.form.bond in ("companion", "familiar") else "handler", 1

    def open_wounded(self, creature: D20Creature) -> None:
        creature.stung = True
        super().open_wounded(creature)

    def spring_surprise(self) -> None:
        """The first blow falls before foes have met, so what is left of this round is a surprise round."""
        for each in self.creatures:
            if each.up and each.enemies and each.senses.noticed.isdisjoint(each.enemies):
                each.conditions.add("flat-footed")
                self.surprise = self.round
