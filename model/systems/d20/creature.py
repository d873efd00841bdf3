"""A creature under d20: its traits, what is left of its turn, and what it can carry."""

from collections.abc import Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Self

from mypy_extensions import mypyc_attr

from ...engine.actions.actions import RESOLVERS
from ...engine.condition_hooks import HOOKS
from ...engine.conditions import Hook
from ...engine.things import Thing
from ...scene.intents import Intent, Resolver
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.routes import Route
from ..d20_family.creature import FamilyCreature
from ..d20_family.profile import modifier
from . import riding, spells, wounds
from .handling import handle
from .loads import laden_speed, loads_of
from .profile import ORDINARY_TYPES, D20Profile
from .tricks import ATTACK_ANYTHING, TRICK_FOR

if TYPE_CHECKING:
    from .encounter import D20Encounter


def cower(me: "D20Creature", intent: Intent) -> bool:
    me.conditions.add("cowering")
    return False


def frighten(me: "D20Creature", condition: str) -> None:
    rule = "D20-147" if me.morale.fear else me.conditions.table.rows[condition].rule
    me.record("become", None, rule, condition)
    me.morale.frighten(me.danger, me.conditions.table.fears.index(condition))


@mypyc_attr(allow_interpreted_subclasses=True)
class D20Creature(FamilyCreature[D20Profile]):
    resolvers: ClassVar[Mapping[str, Resolver]] = {**RESOLVERS, "cower": cower, "cast": spells.cast}
    condition_hooks: ClassVar[Mapping[str, Hook]] = {**HOOKS, "frighten": frighten}
    heard_in_a_fight: ClassVar[tuple[str, ...]] = ("down", "attack", "bay", "defend", "guard")
    """The orders that it takes without being called off first."""

    fight: "D20Encounter"
    reduction: int
    quiver: float
    """Shots or throws that it starts with."""
    missiles: float
    living: bool
    vitals: bool
    """Whether a critical hit can find anything."""
    slow: bool
    rages: bool
    pounces: bool
    ferocious: bool
    unnatural: bool
    """Whether animals shy from it."""

    allowance: int
    """Halves that the turn began with."""
    actions: int
    """Halves of the turn that are left."""
    acted: bool
    """Whether the standard action is spent."""
    moved: bool
    stung: bool

    def __init__(self, encounter: "D20Encounter", spec: CreatureSpec) -> None:
        FamilyCreature.__init__(self, encounter, spec)
        self.fight = encounter

    def take_profile(self, profile: Any) -> None:
        FamilyCreature.take_profile(self, profile)
        self.long_melee = tuple([blow for blow in self.melee if blow.attack.reach > profile.reach])
        for blow in self.long_melee:
            self.reach = max(self.reach, blow.attack.reach // 5)
        self.reduction = profile.reduction
        self.quiver = next((each.supply if each.thrown else inf for each in profile.attacks if each.range), 0)
        self.slow, self.rages = "single action" in profile.traits, profile.has("rage")
        self.pounces, self.ferocious = profile.has("pounce"), profile.has("ferocity")
        self.living = profile.constitution is not None
        self.vitals = self.living and profile.type not in ("elemental", "ooze", "plant") and not profile.has("swarm")
        familiar = "beast-like" in profile.traits or (profile.type == "vermin" and profile.bulk < 0)
        self.unnatural = profile.type not in ORDINARY_TYPES and not (
            familiar and self.encounter.options["lenient_foes"]
        )

    def reset(self, seed: int, run: int) -> None:
        FamilyCreature.reset(self, seed, run)
        self.allowance = self.actions = 0
        self.missiles, self.shoots = self.quiver, self.quiver > 0
        self.acted = self.moved = self.stung = False

    def take_body(self, profile: Any) -> None:
        self.profile = profile
        spells.update_figures(self)
        self.shoots = bool(self.ranged) and self.missiles > 0

    def begin_turn(self) -> bool:
        if self.spec.lasts and "summoned" not in self.conditions:
            self.conditions.add("summoned", self.handler, self.encounter.round + self.spec.lasts)
        return self.budget.begin_turn(self)

    def halves(self) -> int:
        """The actions that its state allows it in a turn."""
        return max(1, 2 - self.slow + self.effects.actions)

    def holds_out(self, overdue: int) -> bool:
        """A Constitution check, at DC 10 and one more each round (D20-232)."""
        return self.dice.roll(20) + modifier(self.profile.constitution) + self.effects.checks >= 9 + overdue

    def withstands_smoke(self, earlier_checks: int) -> tuple[bool, dict[str, Any]]:
        """A Fortitude save, at DC 15 and one more each round (D20-280)."""
        save = self.manoeuvres.saves(self, "fortitude", 15 + earlier_checks)
        return save.won, {"total": save.total, "dc": save.against}

    def after_defences(self, damage: int, deals: str) -> int:
        damage = FamilyCreature.after_defences(self, damage, deals)
        return spells.unabsorbed(self, damage) if deals == "fire" else damage

    def after_evasion(self, source: Self, saved: bool, damage: int) -> int:
        return spells.evade(self, source, saved, damage)

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        handle(self, beast, task, route)

    def is_bonded_to(self, master: "D20Creature") -> bool:
        """Whether it is their companion or their familiar."""
        return self.handler is master and self.tie["kind"] == "bond"

    def refuses(self, giver: "D20Creature", task: Task) -> tuple[str, str] | None:
        """For a game that extends d20, the rule and cause for which it will not take an order."""
        return None

    def skill_of(self, giver: "D20Creature") -> int:
        """The Handle Animal bonus with which somebody gives it an order."""
        return giver.profile.handle_animal

    def unseat_fallen(self, rider: Self, mount: Self) -> None:
        (riding.slump if self is rider else riding.go_down)(rider, mount)

    def die(self, rule: str, cause: str = "") -> None:
        FamilyCreature.die(self, rule, cause if self.living else "destroyed")
        wounds.end_bonds(self)

    def bear_load(self) -> None:
        if not self.carrying:
            FamilyCreature.bear_load(self)
            return
        hauling = self.task is not None and self.task.word == "work"
        weight = sum(thing.weight for thing in self.carrying)
        self.pace = laden_speed(self.full_pace * 5, weight, loads_of(self.profile), hauling) / 5 * self.effects.speed

    def end_task(self, cause: str, rule: str) -> None:
        task = self.task
        FamilyCreature.end_task(self, cause, rule)
        self.leave_load(task)

    def leave_load(self, task: Task | None) -> None:
        """Let go of what it was fetching or hauling for a task that it no longer has."""
        if task and task.word in ("fetch", "work") and task.target in self.carrying and task != self.task:
            self.drop(task.target)

    def drop(self, thing: Thing) -> None:
        self.put_down(thing)
        self.record("drop", thing)

    def can_bear(self, thing: Thing) -> bool:
        loads, task = loads_of(self.profile), self.task
        if task is None or task.target is None:
            return thing.weight <= loads.light
        return thing.weight <= (loads.drag if task.word == "work" else loads.lift)

    def will_attack(self, foe: Self) -> bool:
        return not foe.unnatural or self.unnatural or ATTACK_ANYTHING in self.spec.knows or self.spec.lasts > 0

    def understands(self, task: Task) -> bool:
        if self.spec.shares:
            return task.word != "attack" or task.target is not None  # its master does not send it in unasked
        if task.word == "attack" and task.target is not None:
            return "attack" in self.spec.knows and self.will_attack(task.target) and task.target.side != self.side
        return TRICK_FOR.get(task.word, task.word) in self.spec.knows

    @property
    def raging(self) -> bool:
        return "raging" in self.conditions

    @property
    def at_grips(self) -> bool:
        """Whether it is fighting, or about to with the foe that it was set on."""
        task = self.task
        set_on = task.target if task and task.word == "attack" else None
        return self.fighting or (set_on is not None and set_on.up and self.line_to(set_on).touch <= self.reach)
