"""A creature's turn: one move and one action, in either order."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ...engine.actions import orders
from ...engine.actions.actions import RESOLVERS, order
from ...engine.creature import Creature
from ...engine.movement.walking import at_door, clear_steps, open_door, walk
from ...engine.things import Thing
from ...scene.intents import Resolver
from ...scene.links import BEAST_FELL, BEAST_FLED
from ...scene.personality import NEVER
from ...scene.specs import NEUTRAL, CreatureSpec
from ...scene.tasks import Task
from ...space.routes import Route
from .allegiance import let_go, side_of_one
from .frenzy import pick_victim
from .morale import face
from .orders import give_order
from .pools import roll_action, roll_stat, successes
from .power import use_power
from .profile import VENOM_DAMAGE, WillpowerProfile
from .shares import stated
from .triggers import DAMAGE, Hazard

if TYPE_CHECKING:
    from .encounter import WillpowerEncounter

_ROLLED = frozenset({"fierce", "defense", "primal", "morale"})
_DINOSAURS = ("raptor", "stegosaurus", "t. rex")
_LOAD_PER_SIZE = 3


class WillpowerCreature(Creature[WillpowerProfile]):
    resolvers: ClassVar[Mapping[str, Resolver]] = {**RESOLVERS, "use_power": use_power, "set_on": order}

    bodily: ClassVar[tuple[str, ...]] = ("speed", "fierce", "defense", "weapon", "range")

    fight: "WillpowerEncounter"
    fierce: int
    defense: int
    morale_target: int
    weapon: str
    power: int
    full_will: int
    runs_at: float
    borrowed: frozenset[str]
    """The figures that come from a stand-in profile, and not from the scenario."""
    uncited: frozenset[str]

    initiative: float | None
    turn_round: int
    moved: bool
    acted: bool

    # A beast.
    own_will: int
    """Its willpower while nobody holds it. Under control, that is the strength of its edge in the graph."""
    frenzied: bool
    victim: "WillpowerCreature | None"
    grudge: "WillpowerCreature | None"
    former_masters: tuple["WillpowerCreature", ...]
    last_side: str
    """The side that it was on when it last broke, unless it was neutral."""
    firmest: int
    """The most willpower that it has had under its latest controller."""
    sent_to_battle: bool
    faced: tuple[Hazard, ...]

    # A character.
    coveted: tuple[Self, ...]
    """The beast that it wants, and any that it has held."""
    strategy: str
    watchful: bool
    """Whether it may use its power on a beast of its own side, and so keeps an eye on those."""

    def __init__(self, encounter: "WillpowerEncounter", spec: CreatureSpec) -> None:
        Creature.__init__(self, encounter, spec)
        self.fight = encounter
        profile = spec.profile
        self.morale_target, self.full_will = profile.morale, profile.willpower
        self.take_body(profile)
        self.power = 0 if profile.bestial else profile.power
        self.runs_at, self.borrowed = self.morale.breaks_at, _ROLLED - stated(spec)
        self.strategy = spec.form.strategy
        self.watchful = self.strategy == "top up" or (spec.goal is not None and spec.goal.word == "control")

    def take_body(self, profile: Any) -> None:
        self.profile, self.fierce, self.defense, self.weapon = profile, profile.fierce, profile.defense, profile.weapon
        self.shoots = self.prefers_shooting = bool(profile.range)

    @property
    def open_to_charm(self) -> bool:
        return not self.frenzied

    def reset(self, seed: int, run: int) -> None:
        Creature.reset(self, seed, run)
        spec = self.spec
        opening = self.fight.opening.get(self.name)
        self.own_will = 0 if spec.handler else opening or 0
        self.firmest, self.frenzied = opening or 0, opening == 0 and not spec.handler
        self.set_breaking_point()
        if self.frenzied:
            self.side = side_of_one(self.name)
        self.initiative = self.victim = self.grudge = None
        self.former_masters = self.faced = self.coveted = ()
        self.last_side = "" if spec.side == NEUTRAL else spec.side
        self.uncited, self.turn_round = self.borrowed, 0
        self.sent_to_battle = spec.task is not None and spec.task.word == "attack"
        self.moved = self.acted = False

    @property
    def willpower(self) -> int:
        return self.tie["strength"] if self.handler else self.own_will

    def draw_on(self, figure: str) -> None:
        """Cite its profile when a figure of ours first decides a roll."""
        if figure in self.uncited:
            self.uncited -= {figure}
            self.record("apply", None, "WP-47" if self.profile.kind in _DINOSAURS else "WP-48")

    def set_breaking_point(self) -> None:
        """Only a beast with a will of its own runs from its wounds."""
        self.morale.breaks_at = self.runs_at if self.own_will else NEVER

    def lose_instinct(self) -> None:
        """Once broken, it no longer runs to save itself."""
        self.morale.reset()
        self.morale.breaks_at = NEVER

    def sense(self) -> None:
        if self.frenzied:
            return self.senses.perceive()
        if self.watchful:
            orders.mind_friends(self)
            self.minded += tuple(each for each in self.coveted if each.side == self.side and each not in self.minded)
        return Creature.sense(self)

    def begin_turn(self) -> bool:
        self.moved = self.acted = False
        if self.frenzied:
            self.victim = None if self.cues else pick_victim(self)
        return True

    @property
    def ready(self) -> bool:
        return not (self.moved and (self.acted or self.frenzied))

    def travel(self, route: Route, manner: str) -> bool:
        if not route.steps:
            return True
        pace, start = self.pace / 2 if self.hiding or manner == "tracking" else self.pace, self.place
        first = 0 if self.moved else pace
        second = 0 if self.acted or self.frenzied or manner == "ambling" else pace / 2
        steps = clear_steps(self, route, first + second)
        if steps:
            if second and (self.moved or route.costs[len(steps) - 1] > first + self.encounter.slack):
                self.acted = True
            self.moved = True
            walk(self, steps, manner)
        if route.door is not None and self.up and at_door(self, route, start) and self.act():
            open_door(self, route)
        return len(steps) == len(route.steps)

    def spend_move(self, cells: float) -> bool:
        could, self.moved = not self.moved, True
        return could

    def act(self) -> bool:
        could, self.acted = not self.acted, True
        return could

    def attack(self, target: Self, route: Route | None) -> bool:
        if self.acted:
            self.record("skip", target, "WP-09", "no time")
            return False
        if route and route.steps:
            self.travel(route, "")
            if self.acted or not self.up or self.line_to(target).touch > self.reach:
                return False
        self.acted = True
        self._strike(target)
        return False

    def _strike(self, target: Self) -> None:
        self.engage(target)
        if target in self.former_masters or (self.frenzied and target.side == self.last_side):
            self.combat.turned = True
        self.draw_on("fierce")
        damage = scored = roll_action(self, self.fierce)
        if scored and target.up:
            target.draw_on("defense")
            damage -= successes(target.dice, scored, target.defense)
        if self.rolls and scored:
            damage = min(scored, self.rolls.damage(damage))
        figures = {
            "weapon": self.weapon,
            "fierce": self.fierce,
            "successes": scored,
            "defense": target.defense,
            "cancelled": scored - damage,
        }
        self.record("attack", target, "WP-11", "hit" if damage else "blocked" if scored else "miss", figures)
        if damage:
            target.suffer(damage, self, "WP-11")
            if self.profile.venomous and target.up:
                self._poison(target)

    def _poison(self, target: Self) -> None:
        target.draw_on("fierce")
        cancelled = min(VENOM_DAMAGE, roll_stat(target.dice, target.fierce))
        figures = {"fierce": target.fierce, "cancelled": cancelled}
        if cancelled == VENOM_DAMAGE:
            target.record("resist_venom", self, "WP-59", "", figures)
        else:
            self.record("poison", target, "WP-59", "", figures)
            target.suffer(VENOM_DAMAGE - cancelled, None, "WP-59", "venom")

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        if route and beast.handler is self:
            self.travel(route, "ambling")
        if self.up:
            give_order(self, beast, task)
        else:
            orders.ignore(beast, task, self, "AN-13", "handler down")

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        if "dead" in self.conditions:
            return
        self.hp = max(0, self.hp - damage)
        self.record_harm(damage, source, rule, cause)
        if not self.up and damage:
            self.die("WP-49")
        elif not self.hp:
            self.fall("WP-11", "wounds")
        elif self.handler:
            face(self, self.fight.triggers.book[DAMAGE], damage)

    def fall(self, rule: str, cause: str) -> None:
        Creature.fall(self, rule, cause)
        let_go(self, BEAST_FELL, "WP-53")

    def escape(self, rule: str) -> None:
        Creature.escape(self, rule)
        let_go(self, BEAST_FLED, "WP-53")

    @property
    def reckless(self) -> bool:
        return self.frenzied

    @property
    def devotion(self) -> float:
        """Nothing but willpower binds it."""
        return 1 if self.handler else 0

    def can_shoot(self, target: Self) -> bool:
        return self.line_to(target).sight <= self.profile.range

    def can_bear(self, thing: Thing) -> bool:
        return bool(thing.weight <= self.encounter.options["medium_load"] * _LOAD_PER_SIZE**self.profile.bulk)

    def will_attack(self, foe: Self) -> bool:
        return self.handler is None or foe not in self.handler.coveted

    def understands(self, task: Task) -> bool:
        return self.handler is not None
