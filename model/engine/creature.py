"""A creature: the Mesa agent that a game subclasses. Its state is in `state.py`, and its turn in `turn.py`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from mesa import Agent
from mypy_extensions import mypyc_attr

from ..core.streams import Stream
from ..scene.intents import Intent, Resolver
from ..scene.scene import BEGUILED
from ..scene.specs import CreatureSpec
from ..scene.tasks import Task
from ..space.lines import Line
from ..space.paths import Paths
from ..space.places import Place
from ..space.routes import Route
from ..space.terrain import CLAWS, HANDS
from . import turn
from .actions import orders
from .actions.actions import RESOLVERS
from .actions.scouting import Mission
from .condition_hooks import HOOKS
from .conditions import Conditions, Hook
from .drives.aversions import Aversions
from .drives.morale import Alarm, Morale
from .drives.nature import Nature
from .drives.rapport import Rapport
from .loyalty import allegiance, quarrels
from .loyalty.state import Loyalty
from .movement.arrivals import overshoot, rise
from .movement.height import lose_height
from .movement.walking import has_footing, unseat, vacate
from .senses import nose, sleep
from .senses.detection import BATTLE
from .senses.nearby import Nearby
from .senses.senses import Senses
from .state import Body, P
from .things import Thing

if TYPE_CHECKING:
    from .encounter import Encounter

Mind = Callable[[Any], Intent | None]


@mypyc_attr(allow_interpreted_subclasses=True)
class Creature(Body[P]):
    """A rule system subclasses this, and fills in the methods at the end."""

    resolvers: ClassVar[Mapping[str, Resolver]] = RESOLVERS
    condition_hooks: ClassVar[Mapping[str, Hook]] = HOOKS
    bodily: ClassVar[tuple[str, ...]] = ("speed",)
    """The figures that a wild shape takes from the animal."""
    charm_needs_harm: ClassVar[bool] = False
    """Whether the game itself ends a charm, on damage. If not, any attack by the charmer's side does."""

    encounter: "Encounter[Self]"
    mind: Mind
    resolver_for: dict[str, Resolver]
    """By verb: its game's `resolvers`, and any that only it has."""
    senses: Senses[Self]
    nearby: Nearby[Self]
    morale: Morale
    nature: Nature
    rapport: Rapport
    aversions: Aversions
    balks: bool
    """Whether its scene has anything that it might balk at."""
    approachable: bool
    """Whether it may balk, or its scene has an approach, a trap or a blindfold."""
    conditions: Conditions
    loyalty: Loyalty

    def __init__(self, encounter: "Encounter[Self]", spec: CreatureSpec) -> None:
        Agent.__init__(self, encounter)
        self.encounter, self.spec, self.name, self.profile = encounter, spec, spec.name, spec.profile
        self.dice, self.resolver_for = Stream(spec.name), dict(type(self).resolvers)
        self.place = spec.place
        self.gait, self.flies, self.reach = spec.gait, bool(spec.profile.fly), 1
        self.flight, self.swims, self.tiny = spec.profile.flight, bool(spec.profile.swim), spec.tiny
        self.climbs_trees = spec.beast and spec.profile.kind_of_limbs in (HANDS, CLAWS)
        self.armed, self.shoots, self.prefers_shooting = True, False, False
        watchdog = spec.beast and spec.handler and "pack" in spec.profile.instincts and "guard" not in spec.knows
        self.false_alarms = encounter.options["false_alarms"] if watchdog and encounter.scene.sleepers else 0
        self.ordinary = not encounter.vertical and not (
            encounter.scene.script or encounter.scene.sleepers or encounter.burning or spec.form.led_by or spec.cart
        )
        self.senses, self.morale, self.script, self.rolls = Senses(self), Morale(self), {}, None
        self.conditions = Conditions(self, encounter.scene.system.condition_table)
        self.nature, self.nearby = Nature(self), Nearby(self)
        self.rapport, self.aversions = Rapport(), Aversions(self)
        self.balks = bool(self.aversions.kinds)
        self.approachable = self.balks or encounter.scene.has_approaches
        self.loyalty = Loyalty(self)

    def reset(self, seed: int, run: int) -> None:
        Body.reset(self, seed, run)
        self.conditions.held.clear()
        self.senses.reset()
        self.nearby.look_again()
        self.morale.reset()
        self.nature.reset()
        if self.approachable or self.encounter.balking:
            self.rapport.reset()
            self.aversions.reset()

    # Its turn. A rule system may add to any of these.

    def step(self) -> None:
        turn.take_turn(self)

    def sense(self) -> None:
        turn.sense(self)

    def play_turn(self) -> None:
        turn.decide_and_resolve(self)

    # What is the same under any rules.

    def record(self, did: str, target: Any = None, rule: str = "", cause: str = "", detail: Any = None) -> None:
        encounter = self.encounter
        rule = rule and encounter.cites.get(rule, rule)
        encounter.note((encounter.round, self.name, did, target and target.name, rule, cause, detail))

    def lean_on(self, *rules: str) -> None:
        """Cite assumptions that no other event does, the first time that a run depends on them."""
        cited = self.encounter.leaned_on
        for rule in rules:
            if rule not in cited:
                cited.add(rule)
                self.record("apply", None, rule)

    def record_harm(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        if self.asleep:
            sleep.wake(self, source, "harm")
        if source:
            source.record("hit", self, rule, cause, {"damage": damage, "hp": self.hp})
        else:
            self.record("suffer", None, rule, cause, {"damage": damage, "hp": self.hp})
        if self.conditions.held:
            self.conditions.end_on("harm")

    def line_to(self, target: "Creature | Place | Thing") -> Line:
        """Height counts between creatures. A place or a thing is measured to over the ground."""
        if self.encounter.vertical and isinstance(target, Creature) and (self.height or target.height):
            return self.encounter.layout.lifted[self.place, self.height, target.place, target.height]
        return self.encounter.layout.lines[self.place][target.place]

    @property
    def paths(self) -> Paths:
        """Routes and places for its gait, with ties settled by its own leaning."""
        return self.encounter.layout.paths[self.gait].with_leaning(self.leaning)

    @property
    def body(self) -> Self | None:
        """What it moves with: itself, a mount that it has in hand, or nothing."""
        mount = self.mount
        return self if mount is None else mount if mount.guided else None

    @property
    def fighting(self) -> bool:
        """Whether it has traded blows within a round with a foe that still stands."""
        recently = self.encounter.round - 1
        if self.combat.opponent and self.combat.opponent.up and self.combat.fought_round >= recently:
            return True
        return self.combat.assailant is not None and self.combat.assailant.up and self.combat.struck_round >= recently

    def is_busy(self) -> bool:
        """Whether the run has to go on for its sake."""
        if not self.up:
            return self.dying and not self.gone
        return bool(self.task or self.goal or self.morale.dread or self.orders.bound_for) or any(
            foe.up for foe in self.enemies
        )

    def is_barred_by(self, other: Self) -> bool:
        return other.side != self.side and other.up and not (self.flies or other.height or self.height)

    def must_pass_on(self, place: Place) -> bool:
        """Whether it may go through a place, but not stop there."""
        return not has_footing(self, place)

    def engage(self, target: Self) -> None:
        """Apply what follows from any attack, hit or miss: both remember it, and neither stays hidden."""
        encounter = self.encounter
        if encounter.divided:
            quarrels.note_blow(self, target)
        self.combat.opponent, target.combat.assailant = target, self
        self.combat.fought_round = target.combat.struck_round = encounter.round
        self.noise = BATTLE
        self.hiding = target.hiding = False
        encounter.combat = encounter.stirred = True
        if target.kin is self.kin and not quarrels.has_cause(self, target):
            self.combat.turned = True
        if self not in target.senses.foes and target.up:
            sleep.wake(target, self, "harm")
            orders.mind_friends(target)
            target.senses.feel_attack(self)
        if target.drives.temptation:
            target.drop_temptation()

    def end_task(self, cause: str, rule: str) -> None:
        if task := self.task:
            self.task = self.orders.mission = None
            orders.mind_friends(self)
            self.record("end_task", task.target, rule, cause, {"task": task})

    def drop_temptation(self) -> None:
        self.drives.temptation, self.senses.inattention = None, 0

    def take_up(self, thing: Thing) -> None:
        thing.holder = self
        self.carrying += (thing,)
        self.bear_load()
        self.record("hold", thing)

    def put_down(self, thing: Thing, where: Place | None = None) -> None:
        thing.holder, thing.place = None, where or self.encounter.board.resized(self.place, 1, self.leaning)
        self.carrying = tuple(other for other in self.carrying if other is not thing)
        self.bear_load()
        self.senses.known[thing] = thing.place
        self.record("let_go", thing, "", "", (thing.place,))

    def fall(self, rule: str, cause: str) -> None:
        """Drop out of the fight."""
        if not self.up:
            return
        self.up = self.hiding = False
        self.conditions.end_on("fall")
        self.conditions.add("down")
        vacate(self)
        self.record(
            "fall", self.combat.assailant if self.combat.struck_round == self.encounter.round else None, rule, cause
        )
        for thing in self.carrying:
            self.put_down(thing)
        if self.spec.beast:
            danger = self.combat.assailant.place if self.combat.assailant else self.place
            self.encounter.alarms.append(Alarm("fall", self, self.place, danger))
        if self.height and not self.mount:
            lose_height(self)
        for each in [self] if self.bearer else self.passengers:
            self.encounter.control.leave_shoulder(each)
        if self.mount or self.rider:
            self.unseat_fallen(self.rider or self, self.mount or self)

    def escape(self, rule: str) -> None:
        """Leave the map, with any rider or anything on its shoulder."""
        leaving: list[Creature[Any]] = [self, self.rider] if self.rider else [self, *self.passengers]
        for creature in leaving:
            creature.leave(rule, "" if creature is self else "carried")

    def leave(self, rule: str, cause: str) -> None:
        """Go off the map, and take nobody along."""
        vacate(self)
        self.up, self.gone = False, True
        self.record("escape", None, rule, cause)

    def die(self, rule: str, cause: str = "") -> None:
        """Mark a creature that has already fallen as dead."""
        self.dying = False
        self.conditions.add("dead")
        self.record("die", None, rule, cause)

    def become(self, condition: str, source: Self | None = None, until: int = 0, value: int = 1) -> None:
        """Take on a condition, and tell of it."""
        if source and condition in BEGUILED:
            allegiance.beguile(self, condition, source, until)
        else:
            self.conditions.impose(condition, source, until, value)

    def risk_the_edge(self, steps: tuple[Place, ...]) -> None:
        overshoot(self, steps)

    @property
    def danger(self) -> Place:
        """Where it would take a sudden fear to come from."""
        return (self.senses.nearest or self).place

    # What a rule system decides.

    def begin_turn(self) -> bool:
        """Refresh the turn's budget, and say whether it gets to act."""
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Whether any of the turn's budget is left."""
        raise NotImplementedError

    def travel(self, route: Route, manner: str) -> bool:
        """Spend movement on a route, and say whether its end was reached."""
        raise NotImplementedError

    def act(self) -> bool:
        """Pay for a small action such as picking something up, if it can."""
        raise NotImplementedError

    def spend_move(self, cells: float) -> bool:
        """Pay for going straight up or down, if it can. The cost is at most about one move."""
        return self.ready and self.act()

    def holds_out(self, overdue: int) -> bool:
        """Whether it stays conscious, so many rounds after its breath has run out."""
        return False

    def withstands_smoke(self, earlier_checks: int) -> tuple[bool, dict[str, Any]]:
        """Whether it keeps from choking this round, and the figures of the roll (AN-383)."""
        chance = max(0.05, 0.5 - 0.05 * earlier_checks)
        return self.luck() < chance, {"chance": chance}

    def attack(self, target: Self, route: Route | None) -> bool:
        """Close by the route and attack, or shoot if there is none. Say whether the turn goes on."""
        raise NotImplementedError

    def lash_out(self, target: Self, route: Route | None) -> bool:
        """Attack only to drive off a threat."""
        return self.attack(target, route)

    def land(self, dice: int, wet: bool) -> None:
        """Take the harm of a fall, which is a die for each 10 ft. Water takes off two (AN-204)."""
        if (dice := dice - 2 * wet) > 0:
            self.suffer(self.encounter.options["fall_damage"].roll(self.dice, dice), None, "AN-204", "fall")

    def is_envenomed_by(self, other: Self) -> bool:
        """Whether the other's venom has more to do to it."""
        return False

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        """Give an order, first coming into range by the route if there is one and the turn allows."""
        raise NotImplementedError

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        raise NotImplementedError

    def heal(self, amount: int) -> None:
        self.hp = min(self.most_hp, self.hp + amount)
        self.record("heal", None, "AN-50", "", {"amount": amount, "hp": self.hp})
        self.dying = False
        if self.hp > 0:
            rise(self, "AN-50")

    @property
    def reckless(self) -> bool:
        """Whether it is in no state to look where it is going."""
        return False

    @property
    def devotion(self) -> float:
        """From 0 to 1, how far these rules leave it attached to its handler once a scene is over."""
        return 1

    def takes_up_trail(self, quarry: Self, old: bool) -> bool:
        """Make the check to follow a scent, which is `old` if it was laid before the scene."""
        return nose.check_trail(self, quarry, old)

    @property
    def company_range(self) -> float:
        """The cells within which it counts as being with its handler."""
        return 3

    @property
    def at_home(self) -> bool:
        return self.up and self.spec.home is not None and self.place.gap(self.spec.home) <= 1

    def unseat_fallen(self, rider: Self, mount: Self) -> None:
        """A rider or its mount has fallen."""
        unseat(rider, mount, "AN-44")

    def dying_turn(self) -> None:
        """The turn of a creature that is dying."""

    def bear_load(self) -> None:
        """Set its pace for what it now carries, and for its conditions."""
        self.pace = self.full_pace * self.effects.speed

    def take_body(self, profile: Any) -> None:
        """Go by this profile, as it takes or leaves a wild shape."""
        self.profile = profile

    @property
    def speaks_in_shape(self) -> bool:
        return False

    @property
    def open_to_charm(self) -> bool:
        """Whether it is in a state to be charmed or dominated."""
        return True

    def hear_report(self, scout: Self, mission: Mission) -> None:
        """Act on what a scout has shown it."""

    def can_bear(self, thing: Thing) -> bool:
        return True

    def can_shoot(self, target: Self) -> bool:
        """For a creature that `shoots`, whether the target is in sight and range."""
        return False

    def will_attack(self, foe: Self) -> bool:
        """Whether it would go for this foe unprovoked."""
        return True

    def understands(self, task: Task) -> bool:
        """Whether this is an order that it takes readily."""
        return task.word in self.spec.knows
