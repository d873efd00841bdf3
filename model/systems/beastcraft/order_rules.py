"""Signals and the Beastcraft check, as a ruling or a card gives them."""

from collections.abc import Sequence

from ...scene.events import Event
from ...scene.order_rules import Check, OrderRules, unrolled
from ...scene.scene import Scene
from ...scene.specs import CreatureSpec
from .pool import SUCCEEDS_ON, odds_of_beating


class BeastcraftOrderRules(OrderRules):
    skill = "beastcraft"
    monster = "ogre"

    def check(self, outcome: Event, before: Sequence[Event], spec: CreatureSpec, scene: Scene) -> Check:
        if "dice" not in outcome.detail:
            return unrolled(outcome, "Trivial Action, 0 dice")
        dice, dr, face = outcome.detail["dice"], outcome.detail["dr"], SUCCEEDS_ON[0]
        cost = f"{dice} Action {'Die' if dice == 1 else 'Dice'}"
        chance = odds_of_beating(dr, dice)
        return Check(f"Beastcraft against DR {dr}", f"{dr + 1} of {dice}d6 at {face}+", cost, chance)

    def figures(self, spec: CreatureSpec) -> dict[str, str]:
        return {name: each for name, each in spec.profile.summary().items() if name not in ("move", "companion")}
