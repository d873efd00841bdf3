"""Signals and the Beastcraft check, as a ruling or a card gives them."""

from collections.abc import Sequence

from ...events import Event
from ...scene import Role, Scene
from ..ordering import Check, Ordering, at_least, unrolled
from .pool import SUCCEEDS_ON


class BeastcraftOrdering(Ordering):
    skill = "beastcraft"
    monster = "ogre"

    def check(self, outcome: Event, before: Sequence[Event], role: Role, scene: Scene) -> Check:
        if "dice" not in outcome.detail:
            return unrolled(outcome, "Trivial Action, 0 dice")
        dice, dr, face = outcome.detail["dice"], outcome.detail["dr"], SUCCEEDS_ON[0]
        cost = f"{dice} Action {'Die' if dice == 1 else 'Dice'}"
        chance = at_least(dr + 1, dice, (7 - face) / 6)
        return Check(f"Beastcraft against DR {dr}", f"{dr + 1} of {dice}d6 at {face}+", cost, chance)

    def figures(self, role: Role) -> dict[str, str]:
        return {name: each for name, each in role.profile.summary().items() if name not in ("move", "companion")}
