"""A creature under Pathfinder."""

from collections.abc import Mapping
from typing import ClassVar

from ...scene.intents import Resolver
from ...scene.tasks import Task
from ..d20.creature import D20Creature
from .actions import VERBS
from .tricks import ADDED, ON_A_FOE


class Pf1Creature(D20Creature):
    resolvers: ClassVar[Mapping[str, Resolver]] = {**D20Creature.resolvers, **VERBS}
    heard_in_a_fight: ClassVar[tuple[str, ...]] = (*D20Creature.heard_in_a_fight, *ON_A_FOE, "flee", "throw rider")

    def reset(self, seed: int, run: int) -> None:
        self.nonlethal = 0
        D20Creature.reset(self, seed, run)

    def begin_turn(self) -> bool:
        if self.ferocious and self.hp < 0:
            self.suffer(1, None, "PF1-48", "ferocity")
        return self.up and D20Creature.begin_turn(self)

    def heal(self, amount: int) -> None:
        knocked_out = self.nonlethal > self.hp
        self.nonlethal = max(0, self.nonlethal - amount)
        if knocked_out and self.nonlethal <= self.hp + amount:
            self.conditions.remove("unconscious")
        D20Creature.heal(self, amount)

    @property
    def withholds_venom(self) -> bool:
        return self.task is not None and self.task.word == "withhold venom"

    def answers_to(self, other: D20Creature) -> bool:
        """Whether the other is its trainer, or the one that it serves."""
        return other.name in (self.spec.handler, self.spec.form.serves)

    def refuses(self, giver: D20Creature, task: Task) -> tuple[str, str] | None:
        if "exclusive" in self.spec.knows and not self.answers_to(giver):
            return "PF1-25", "exclusive"
        if task.word in ADDED and not self.encounter.options["added_tricks"]:
            return "PF1-11", "no such trick"
        if task.word in ("bombard", "distract") and not self.profile.fly:
            return "PF1-09", "no wings"
        return None

    def skill_of(self, giver: D20Creature) -> int:
        serving = giver.name == self.spec.form.serves and self.spec.handler is not None
        trainer = self.encounter.scene.specs[str(self.spec.handler)].profile if serving else giver.profile
        return int(trainer.handle_animal)

    def understands(self, task: Task) -> bool:
        if task.word in ON_A_FOE and not (self.will_attack(task.target) and task.target.side != self.side):
            return False
        return D20Creature.understands(self, task)
