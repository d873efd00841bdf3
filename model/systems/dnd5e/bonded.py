"""A creature of fifth edition as published: its bond, Dodge and Help, surprise, and the spells on it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self

from mypy_extensions import mypyc_attr

from ...engine.actions.actions import RESOLVERS, go
from ...engine.loyalty.state import source_of
from ...engine.movement.approach import first_steps
from ...engine.movement.arrivals import vanish
from ...engine.movement.height import lose_height
from ...scene.intents import Intent, Resolver
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.routes import HERE, Route
from ..d20_family.attacks import strike
from ..d20_family.profile import modifier
from . import orders, riding, spells
from .attacks import check
from .bonds import Bond, bond_named
from .creature import Dnd5eCreature
from .figures import EXCEPTIONAL_TRAINING_FROM, ranger_level
from .morale import WisdomMorale
from .tasks import FREE
from .wounds import DeathSaves

if TYPE_CHECKING:
    from .encounter import Dnd5eEncounter

DIVING_DC: Final = 15


def dodge(me: "BondedCreature", intent: Intent) -> bool:
    if me.act():
        me.start_dodging("")
    return me.ready


def help_(me: "BondedCreature", intent: Intent) -> bool:
    """Close with a foe and distract it (5E-48)."""
    foe = intent.target
    me.travel(intent.route or HERE, "")
    if not (me.up and me.line_to(foe).touch <= 1 and me.act()):
        return False
    me.encounter.combat = me.encounter.stirred = True
    foe.conditions.add("distracted", me, me.encounter.round + 1)
    me.record("help", foe, "5E-48")
    return me.ready


_OWN_RESOLVERS: Final[dict[str, Resolver]] = {
    "cast": spells.cast,
    "dodge": dodge,
    "help": help_,
    "keep_near": go,
}


@mypyc_attr(allow_interpreted_subclasses=True)
class BondedCreature(Dnd5eCreature):
    resolvers: ClassVar[Mapping[str, Resolver]] = RESOLVERS | _OWN_RESOLVERS
    charm_needs_harm: ClassVar[bool] = True

    fight: "Dnd5eEncounter"
    independent: bool
    """As a mount, it takes no direction."""
    _own_bond: Bond
    _domination: Bond

    def __init__(self, encounter: "Dnd5eEncounter", spec: CreatureSpec) -> None:
        Dnd5eCreature.__init__(self, encounter, spec)
        self.fight, given = encounter, spec.form.bond
        self._own_bond = bond_named("trained" if given == "dominated" else given, self.revised)
        self._domination = bond_named("dominated", self.revised)
        self.independent = spec.beast and riding.is_independent(spec, self.revised)
        if spec.beast:
            self.morale = WisdomMorale(self)
        if not self._own_bond.attacks:
            self.armed = self.shoots = self.watchful = False
            self.wary = True

    def reset(self, seed: int, run: int) -> None:
        Dnd5eCreature.reset(self, seed, run)
        self.spare_attack = False
        """Its action went on an order, and Extra Attack leaves it one blow this turn."""
        self.provoked = False
        """It has been attacked since its last turn."""
        self.unmoved = False
        """An attempt to Influence it has failed."""
        self.jolted = False
        """It has kept its seat, and it or its mount is still prone."""

    @property
    def bond(self) -> Bond:
        return self._domination if "dominated" in self.conditions and self.spec.beast else self._own_bond

    @property
    def charmer(self) -> Any:
        return source_of(self, "charmed")

    @property
    def speaks_in_shape(self) -> bool:
        return self.revised

    @property
    def out_cold(self) -> bool:
        """Incapacitated or dead, which one who has merely left the map is not."""
        return not self.effects.acts or self.effects.actions < 0

    @property
    def on_paid_order(self) -> bool:
        return bool(self.bond.cost) and self.task is not None and self.task.word not in FREE

    @property
    def swift(self) -> bool:
        master = self.handler
        if master is None or not (self.revised and self.bond.name == "primal" and self.on_paid_order):
            return False
        return ranger_level(master.profile) >= EXCEPTIONAL_TRAINING_FROM

    @property
    def unready(self) -> bool:
        unaware = "surprised" in self.conditions or (bool(self.enemies) and all(foe.hiding for foe in self.enemies))
        return self.revised and (unaware or self.out_cold)

    @property
    def steerable(self) -> bool:
        stands_it = self.profile.war_trained and self.morale.gripped
        return not self.independent and not (self.morale.dread and self.bond.morale and not stands_it)

    @property
    def clings_to_life(self) -> bool:
        return bool(self.encounter.options["companion_death_saves"]) if self.bond.cost else super().clings_to_life

    @property
    def company_range(self) -> float:
        return 3 if self.bond.attacks else 6

    @property
    def ready(self) -> bool:
        return self.spare_attack or self.budget.ready(self)

    def step(self) -> None:
        if self.handler and self.bond.concentration:
            spells.outlast(self.handler)
        Dnd5eCreature.step(self)
        if foe := self.combat.opponent:
            foe.check_wings()
        for rider in self.fight.riders:
            riding.check_seat(rider)

    def begin_turn(self) -> bool:
        if "surprised" in self.conditions:
            self.conditions.remove("surprised")
            if not self.revised:
                self.record("lose_turn", None, "5E-50", "surprised")
                self.reaction = True
                return False
        return self.budget.begin_turn(self)

    def play_turn(self) -> None:
        paid, swift = self.on_paid_order, self.swift
        Dnd5eCreature.play_turn(self)
        dodges = swift and self.bonus_action and self.up
        self.spare_attack = self.provoked = self.bonus_action = False
        if paid and self.encounter.combat:
            self.end_task("spent", "5E-04")
            if dodges:
                self.start_dodging("bonus action")

    def start_dodging(self, cause: str) -> None:
        self.conditions.add("dodging")
        self.record("dodge", None, "5E-45" if cause else "5E-47", cause)

    def surprise(self) -> None:
        self.conditions.add("surprised")
        self.reaction = self.revised

    def engage(self, target: Self) -> None:
        if not self.encounter.combat:
            for each in self.encounter.creatures:
                if each.up and each.enemies and not each.asleep and each.senses.noticed.isdisjoint(each.enemies):
                    each.surprise()
        target.provoked = True
        Dnd5eCreature.engage(self, target)

    def travel(self, route: Route, manner: str) -> bool:
        """A frightened creature, or its rider, stops short of any step toward what it fears (5E-54)."""
        body = self.body
        afraid = body if body is not self and body is not None and body.feared else self
        source = afraid.feared
        if source and body and manner not in ("fleeing", "escaping"):
            gaps = [step.gap(source) for step in (body.place, *route.steps)]
            allowed = next((n for n in range(len(route.steps)) if gaps[n + 1] < gaps[n]), len(route.steps))
            if allowed < len(route.steps):
                Dnd5eCreature.travel(self, first_steps(body, route, allowed), manner)
                afraid.record("skip", None, "5E-54", "frightened")
                return False
        return Dnd5eCreature.travel(self, route, manner)

    def attack(self, target: Self, route: Route | None) -> bool:
        if target is self.charmer:
            self.record("skip", target, "5E-56", "charmed")
            return False
        if not self.spare_attack:
            return Dnd5eCreature.attack(self, target, route)
        self.spare_attack = False
        self.travel(route or HERE, "")
        if self.up and (route is None or self.line_to(target).touch <= self.reach):
            strike(self, target, (self.ranged if route is None else self.melee)[0])
        return False

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        if route:
            self.travel(route, "ambling")
        orders.give(self, beast, task)

    def understands(self, task: Task) -> bool:
        """A master gives an order unasked if it needs no check, or if it is to calm the beast."""
        master = self.handler
        if master is None or orders.refusal(master, self, task):
            return False
        return task.word == "down" or not orders.is_hesitant(master, self, task)

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        had = self.hp
        Dnd5eCreature.suffer(self, damage, source, rule, cause)
        damage = had - self.hp if self.defended else damage
        if damage > 0 and cause == "fall" and self.up and not (self.effects.prone or "prone" in self.immunities):
            self.conditions.add("prone")
            self.record("become", None, "5E-53", "prone")
        if damage > 0 and (self.beasts or self.conditions.held):
            spells.shake(self, damage, source)

    def land(self, dice: int, wet: bool) -> None:
        """Water is no softer than the ground, but in 2024 a reaction and a check halve the harm (5E-53)."""
        damage = self.encounter.options["fall_damage"].roll(self.dice, dice)
        if wet and self.revised and self.reaction and not self.incapacitated:
            self.reaction = False
            die, bonus = check(self), modifier(max(self.profile.strength, self.profile.dexterity))
            cause = "passed" if die + bonus >= DIVING_DC else "failed"
            self.record("plunge", None, "5E-53", cause, {"roll": die, "bonus": bonus, "dc": DIVING_DC})
            damage //= 2 if cause == "passed" else 1
        self.suffer(damage, None, "AN-204", "fall")

    def become(self, condition: str, source: Self | None = None, until: int = 0, value: int = 1) -> None:
        Dnd5eCreature.become(self, condition, source, until, value)
        if condition == "surprised":
            self.surprise()
        spells.outlast(self)
        riding.check_seat(self.rider or self)
        self.check_wings()

    def check_wings(self) -> None:
        """A flier that is prone or has no speed falls (5E-52)."""
        if self.height > 0 and self.flies and self.up and (self.effects.prone or not self.effects.speed):
            self.record("apply", None, "5E-52")
            lose_height(self)

    def fall(self, rule: str, cause: str) -> None:
        Dnd5eCreature.fall(self, rule, cause)
        spells.outlast(self)

    def die(self, rule: str, cause: str = "") -> None:
        Dnd5eCreature.die(self, rule, cause)
        spells.outlast(self)

    def exposed_to(self, foe: Self) -> Self:
        rider = self.rider
        if rider is None or self.revised or foe.spec.targets != "handler":
            return self
        foe.record("apply", None, "5E-22")
        return rider

    def unseat_fallen(self, rider: Self, mount: Self) -> None:
        if mount.up and not rider.up:
            riding.slump(rider, mount)
        else:
            riding.go_down(rider, mount)


@mypyc_attr(allow_interpreted_subclasses=True)
class SpiritsVanish(DeathSaves[BondedCreature]):
    def settle(self, me: BondedCreature) -> None:
        if me.hp <= 0 and me.bond.spirit:
            vanish(me, me.bond.rule, "")
        else:
            super().settle(me)
