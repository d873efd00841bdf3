"""An encounter under the pet rules: initiative, Standing and who is stowed."""

from collections.abc import Callable
from typing import Any

from ...creature import Mind
from ...dice import roll
from ...encounter import Encounter
from ...memo import Memo
from ...moving.walking import vacate
from ...scene import Scene
from ...space.routes import Route
from . import orders, shelter, wounds
from .actor import Actor
from .keeping import STANDINGS
from .profile import modifier


class Fray(Encounter[Actor]):
    creature = Actor

    def __init__(self, scene: Scene, mind_for: Callable[[Actor], Mind]) -> None:
        super().__init__(scene, mind_for)
        self.shelters: Memo[Any, list[Route]] = Memo(shelter.shelters, most=50_000)

    def set_out(self) -> None:
        for pet in self.creatures:
            if pet.handler and pet.stowed:
                vacate(pet)
                pet.place = pet.handler.place
                pet.record("land", None, "", "", (pet.place,))
            elif pet.handler and pet.task:
                orders.prepare(pet, pet.task, pet.handler)

    def realign(self) -> None:
        """A stowed pet is part of its owner, and so nobody's target."""
        super().realign()
        if any(creature.stowed for creature in self.creatures):
            for creature in self.creatures:
                creature.enemies = [other for other in creature.enemies if not (other.stowed or creature.stowed)]
                creature.strangers = [other for other in creature.strangers if not (other.stowed or creature.stowed)]

    def hold_on(self, beast: Actor) -> tuple[str, int]:
        now = beast.role.form.now
        return ("bond" if now.bonded else "handler", STANDINGS.index(now.standing)) if beast.pet else ("handler", 1)

    def open_wounded(self, creature: Actor) -> None:
        if creature.hp <= 0:
            wounds.drop(creature)

    def initiative(self, creature: Actor) -> float:
        return roll(creature.luck, 20) + modifier(creature.profile.dexterity) + creature.luck() / 2
