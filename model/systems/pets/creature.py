"""A creature under the pet rules: what it is to its owner."""

from collections.abc import Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Self

from mypy_extensions import mypyc_attr

from ...engine.movement.walking import walk
from ...engine.senses.contact import keep_contact
from ...engine.things import Thing
from ...scene.intents import Resolver
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.places import Place
from ...space.routes import Route
from ..dnd5e.creature import Dnd5eCreature
from . import orders, patience
from .doors import Doorway
from .errands import RESOLVERS
from .schema import FRIENDLY, HOSTILE, ally_of, is_pet, wait_lessons

if TYPE_CHECKING:
    from .encounter import PetsEncounter


@mypyc_attr(allow_interpreted_subclasses=True)
class PetsCreature(Dnd5eCreature):
    resolvers: ClassVar[Mapping[str, Resolver]] = RESOLVERS

    fight: "PetsEncounter"
    pet: bool
    ally: bool
    stowed: bool
    wait_lessons: int
    went_home: bool
    smarting: bool
    """Hurt, and given no order since."""
    turns_held: int
    """How long it has kept to its order."""
    turns_held_in_combat: int
    haunt: Any
    """The place or creature that it keeps to in place of its owner."""
    haunt_until: float
    found: tuple[Any, ...]
    doorway: Doorway | None

    def __init__(self, encounter: "PetsEncounter", spec: CreatureSpec) -> None:
        Dnd5eCreature.__init__(self, encounter, spec)
        self.fight = encounter
        scene = encounter.scene
        self.pet, self.stowed = is_pet(spec), spec.form.stowed
        self.ally = self.pet and ally_of(spec.handler, scene.specs) is spec
        self.wait_lessons = wait_lessons(spec, scene.system)
        if self.pet:
            self.watchful, self.wary = False, True
            self.morale.breaks_at = inf  # any wound at all sends it running, until it is given an order

    def reset(self, seed: int, run: int) -> None:
        Dnd5eCreature.reset(self, seed, run)
        self.haunt_until = 0.0
        self.turns_held = self.turns_held_in_combat = 0
        self.smarting = self.went_home = False
        self.haunt, self.found, self.doorway = None, (), None

    def sense(self) -> None:
        if not self.stowed:
            Dnd5eCreature.sense(self)
        elif self.handler:
            keep_contact(self, self.handler)

    def begin_turn(self) -> bool:
        if self.task:
            patience.keep_time(self, self.task)
        if self.haunt and self.encounter.round > self.haunt_until:
            self.haunt = None
        return self.budget.begin_turn(self)

    def is_busy(self) -> bool:
        lingering = self.up and self.haunt is not None and self.haunt_until < inf
        return lingering or super().is_busy()

    def walk(self, steps: tuple[Place, ...], manner: str) -> None:
        owner = self.rider or self
        walk(self, steps, manner)
        for pet in owner.beasts:
            if pet.stowed:
                pet.place = self.place
                pet.record("move", owner, "PT-71", "carried", steps)

    def attack(self, target: Self, route: Route | None) -> bool:
        if target.stowed:
            self.record("skip", target, "PT-72", "stowed")
            return False
        return Dnd5eCreature.attack(self, target, route)

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        if route:
            self.travel(route, "ambling")
        orders.give(self, beast, task)

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        if not (self.stowed and cause == "fire"):  # the fire that reaches it is the one that burns its owner
            Dnd5eCreature.suffer(self, damage, source, rule, cause)

    @property
    def at_home(self) -> bool:
        return self.went_home and (self.gone or super().at_home)

    @property
    def company_range(self) -> float:
        """It gives a fight a wide berth without leaving its owner."""
        return 6

    @property
    def devotion(self) -> float:
        return min(1.0, float(self.tie.get("strength", 0)) / FRIENDLY) if self.pet else 1

    def escape(self, rule: str) -> None:
        Dnd5eCreature.escape(self, rule)
        for pet in (self.rider or self).beasts:
            if pet.stowed:
                pet.leave("PT-71", "carried")

    def harries(self, foe: Self) -> bool:
        return not self.stowed and Dnd5eCreature.harries(self, foe)

    def can_bear(self, thing: Thing) -> bool:
        pushing = self.task is not None and self.task.word == "push"
        return bool(thing.weight <= (self.profile.drag_pounds if pushing else self.profile.carry_pounds))

    def understands(self, task: Task) -> bool:
        return self.handler is not None and orders.refusal(self.handler, self, task) is None

    @property
    def hostile(self) -> bool:
        return self.tie.get("strength") == HOSTILE

    @property
    def under_initiative(self) -> bool:
        """A fight is over for it once every foe that would fight is down or gone."""
        enemies = self.enemies
        return self.encounter.combat and (not enemies or any(foe.up and not foe.pet for foe in enemies))
