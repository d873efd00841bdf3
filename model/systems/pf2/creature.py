"""A creature of Pathfinder 2."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from mypy_extensions import mypyc_attr

from ...engine.actions import ladder
from ...engine.actions.actions import order
from ...engine.condition_hooks import HOOKS
from ...engine.conditions import Hook
from ...engine.drives.morale import FRIGHTENED
from ...engine.movement.height import is_flying, lose_height
from ...scene.intents import Intent
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.routes import Route
from ..d20_family import holds
from ..d20_family.attacks import Blow
from ..d20_family.creature import FamilyCreature
from ..d20_family.wrestling import WRESTLING
from . import activities, afflictions, commands, manoeuvres, panic, stealth, support, turns
from .commands import Command
from .degrees import attempt, save_bonus
from .tasks import TAUGHT
from .turns import TurnState

if TYPE_CHECKING:
    from .encounter import Pf2Encounter


def threaten(me: "Pf2Creature", intent: Intent) -> bool:
    ladder.threaten(me, intent)
    activities.display(me, intent.target)
    return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Pf2Creature(FamilyCreature[Any]):
    condition_hooks: ClassVar[Mapping[str, Hook]] = {**HOOKS, "drain": afflictions.drain}

    fight: "Pf2Encounter"

    def __init__(self, encounter: "Pf2Encounter", spec: CreatureSpec) -> None:
        FamilyCreature.__init__(self, encounter, spec)
        self.fight, self.senses = encounter, cast(Any, stealth.Pf2Senses(self))
        self.resolver_for |= {"carry_off": activities.carry_off, "seek": stealth.seek_as_told}
        if "roar" in self.abilities:
            self.resolver_for["threaten"] = threaten
        self.resolver_for |= {"command": order, "struggle": manoeuvres.struggle, "support": support.support}
        profile = spec.profile
        self.traits: frozenset[str] = frozenset(profile.traits)
        self.bond: str = spec.form.bond
        self.minion = self.bond != "trained" or ("minion" in self.traits and spec.handler is not None)
        self.mature: bool = self.bond == "companion" and profile.maturity != "young"
        self.skittish = bool(profile.skittish) and spec.beast and not (self.minion or spec.fearless)
        self.bleed_die = {"bird": 4, "boar": 6}.get(profile.companion, 0) if self.bond == "companion" else 0
        self.shoots = bool(self.ranged)

    def reset(self, seed: int, run: int) -> None:
        FamilyCreature.reset(self, seed, run)
        self.turn = TurnState(0)
        self.attacks = 0
        """Those made this turn, by it or by its rider."""
        self.commands: tuple[Command, ...] = ()
        self.unfinished: tuple[Command, ...] = ()
        """Its last command, if that lapsed before it was done."""
        self.commanded = False
        """Somebody has spent an action on it since its last turn, whether or not it obeyed."""
        self.astray = False
        """A command has failed critically."""
        self.idle_turns = 0
        """A minion's turns in a row with no command. For a summoned one, all its turns."""
        self.seen_battle = False
        self.stealth_die = 0
        """What it rolled for its last Hide or Sneak."""
        self.moves_before: Any = None
        """In whose turn it was knocked out this round (PF2-95)."""
        self.coiled = False

    @property
    def coiled(self) -> bool:
        return "coil" in self.traits and self.reach > self._usual_reach

    @coiled.setter
    def coiled(self, coiled: bool) -> None:
        self.reach = self._usual_reach + coiled

    @property
    def _usual_reach(self) -> int:
        return max(1, int(self.profile.reach) // 5)

    def value_of(self, condition: str) -> int:
        terms = self.conditions.held.get(condition)
        return terms.value if terms else 0

    @property
    def fleeing(self) -> bool:
        return self.effects.fear >= FRIGHTENED

    # Its actions.

    @property
    def allowance(self) -> int:
        return max(0, (2 if self.minion else 3) + self.effects.actions - ("slow" in self.traits))

    @property
    def spare(self) -> int:
        """Its actions, less one for each line of the script that is still to come. This line gets at least one."""
        return max(min(1, self.turn.actions), self.turn.actions - len(self.cues))

    def pay(self, actions: int) -> bool:
        could = self.turn.actions >= actions
        self.turn.actions -= actions * could
        return could

    def refresh(self, actions: int) -> None:
        self.turn = TurnState(actions)
        self.bear_load()

    def count_attack(self, agile: bool) -> int:
        """Give the multiple attack penalty for one more attack."""
        self.attacks += 1
        return min(2, self.attacks - 1) * (4 if agile else 5)

    def bear_load(self) -> None:
        pace: float = self.profile.speed / 5 if self.rider and self.minion else self.full_pace
        self.pace = max(min(pace, 1.0), pace - self.value_of("hampered")) * self.effects.speed

    def stand(self) -> None:
        if self.effects.prone and self.effects.speed and self.spec.form.tactic != "play dead" and self.pay(1):
            self.reactions.provoke(self, "PF2-08", "standing")
            if self.up:
                self.conditions.remove("prone")
                self.record("stand", None, "PF2-78")

    # Its turn.

    def step(self) -> None:
        encounter = self.encounter
        if encounter.combat:
            for each in self.nearby.kin:
                if each.skittish and not each.seen_battle and each.senses.nearest and not each.asleep:
                    panic.startle(each, each.senses.nearest)
        self.fight.acting = self
        FamilyCreature.step(self)
        self._close_turn()
        self.fight.acting = None

    def _close_turn(self) -> None:
        if self.hiding or self.stealth_die:
            stealth.end_turn(self)
        if "coil" in self.traits:
            activities.coil(self)
        if self.held and not self.turn.gripped:
            holds.let_go(self, "PF2-79", "lost")
        if self.conditions.held and not self.gone and "dead" not in self.conditions:
            afflictions.end_turn(self)
            if "spooked" in self.conditions and self.up:
                panic.keep_up(self)
        if self.spec.beast:
            turns.end(self)
        elif self.beasts:
            support.end_turn(self)
        if self.mount:
            self.mount.attacks = self.attacks
        self.attacks, self.turn = 0, TurnState(0)

    def play_turn(self) -> None:
        if not self.holders:
            self.conditions.remove("restrained")
        if self.spec.beast:
            turns.play(self)
            return
        self.stand()
        if self.up:
            if self.senses.suspected and not (self.cues or self.spec.inert or self.fleeing):
                stealth.follow_up(self)
            self.ask_tree()

    def ask_tree(self) -> None:
        FamilyCreature.play_turn(self)

    def act_at_once(self) -> None:
        """Carry out a command in the middle of its master's turn, so that the Strikes which follow gain by it."""
        if self.effects.acts and not self.fleeing:
            self.refresh(self.allowance)
            self.senses.perceive(rolling=False)
            self.stand()
            turns.obey(self)

    def is_busy(self) -> bool:
        if self.gone or "dead" in self.conditions:
            return False
        ailing = "bleeding" in self.conditions or "poisoned" in self.conditions
        return ailing or bool(self.unfinished and self.up and self.handler and self.handler.up) or super().is_busy()

    def travel(self, route: Route, manner: str) -> bool:
        victim = self.held
        if victim is not None and route.steps and "carry" in self.traits and self.effects.speed and not self.fleeing:
            return activities.carry(self, victim, route, manner)
        return FamilyCreature.travel(self, route, manner)

    def become(self, condition: str, source: Self | None = None, until: int = 0, value: int = 1) -> None:
        FamilyCreature.become(self, condition, source, until, value)
        self.check_wings()

    def check_wings(self) -> None:
        """A flier that is knocked prone falls (PF2-87)."""
        if self.up and self.effects.prone and is_flying(self):
            lose_height(self)

    def land(self, dice: int, wet: bool) -> None:
        """A flier may arrest its fall, and any harm leaves a faller prone (PF2-88)."""
        if self.profile.fly and self.up and self.reaction and self.effects.reacts and not self.rider:
            self.reaction = False
            save = attempt(self, max(self.profile.acrobatics + self.effects.checks, save_bonus(self, "reflex")), 15)
            self.record("arrest", None, "PF2-88", "passed" if save.contest.won else "failed", save.figures)
            if save.contest.won:
                return
        had = self.hp
        FamilyCreature.land(self, dice, wet)
        if self.up and self.hp < had and self.can_be_floored:
            self.become("prone")

    def dying_turn(self) -> None:
        if self.moves_before is None:
            FamilyCreature.dying_turn(self)

    # What it does to others.

    def lash_out(self, target: Self, route: Route | None) -> bool:
        """A display takes actions here, and so does not come free with the blow."""
        self.warding = True
        again = self.attack(target, route)
        self.warding = False
        return again

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        commands.command(self, beast, task, route)

    def understands(self, task: Task) -> bool:
        if task.word == "support":
            return self.bond == "companion"
        if task.word == "attack" or (task.word in WRESTLING and not self.armed):
            return self.armed
        return self.minion or task.word not in TAUGHT or task.word in self.spec.knows

    def engage(self, target: Self) -> None:
        FamilyCreature.engage(self, target)
        if self.coiled:
            self.coiled = False
        panic.startle(target, self)

    def follow_hit(self, target: Self, blow: Blow, manner: str) -> None:
        for ability in self.profile.abilities if self.up else ():
            if target.up and ability.name in ("venom", "disease", "grab", "trip") and ability.comes_with(blow.name):
                manoeuvres.follow_hit(self, target, ability)
            elif target.up and ability.name == manner == "charge" and ability.condition:
                activities.ram(self, target, ability)

    def is_envenomed_by(self, other: Self) -> bool:
        return "poisoned" in self.conditions and self.conditions.held["poisoned"].source is other

    def unseat_fallen(self, rider: Self, mount: Self) -> None:
        panic.throw(rider, mount, "PF2-69")
