"""A fighter's activation of two actions, and a Companion's one."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ...engine.actions import orders
from ...engine.condition_hooks import HOOKS
from ...engine.conditions import Hook
from ...engine.creature import Creature
from ...engine.senses.nose import sniff_for_food
from ...scene.intents import Resolver
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.gaits import shared_gait
from ...space.places import Place
from ...space.routes import Route
from ...space.terrain import Terrain
from . import shooting, sphere, wounds
from .actions import ACTIONS
from .arms import ARMOR, MELEE, RANGED, Weapon
from .closing import assault, stride
from .movement import break_away, retreats_off_the_table
from .pools import needed
from .profile import TetherProfile
from .states import ACTIVE, DOWNED, OUT_OF_ACTION

if TYPE_CHECKING:
    from .encounter import TetherEncounter


class TetherCreature(Creature[TetherProfile]):
    """A Companion is a fighter with a `handler`."""

    resolvers: ClassVar[Mapping[str, Resolver]] = ACTIONS
    condition_hooks: ClassVar[Mapping[str, Hook]] = {
        **HOOKS,
        "knock down": wounds.knock_down,
        "come round": wounds.come_round,
        "try mind": sphere.try_mind,
    }

    bodily: ClassVar[tuple[str, ...]] = ("speed", "weapon", "ranged")

    fight: "TetherEncounter"
    cc: int
    rc: int
    defense: int
    armor: tuple[int, int]
    melee: Weapon | None
    ranged: Weapon | None
    tether: int
    abilities: frozenset[str]
    poisonous: bool
    swarms: bool
    scouts: bool
    has_sphere: bool
    crawls_walls: bool
    can_hide: bool
    jumps: bool
    idle: bool
    stand_in: bool
    stand_in_defense: bool

    state: int
    might: int
    skill: int
    afflictions: int
    sphere: int
    actions: int
    spent: int
    """How many actions and free moves it has paid for in this run."""
    free_move: bool
    """Its Handler is Downed, so it may move before its action."""
    prompt: str
    """What it has to answer out of turn."""
    reacting: bool
    charged: list["TetherCreature"]
    engaged: list["TetherCreature"]
    """The Active foes that it knows to be within an inch."""
    spotted: list["TetherCreature"]
    perches: list[Place]
    """Where its own moves have started from."""
    aimed: bool
    has_fired: bool

    def __init__(self, encounter: "TetherEncounter", spec: CreatureSpec) -> None:
        Creature.__init__(self, encounter, spec)
        self.fight = encounter
        card: TetherProfile = spec.profile
        self.abilities = abilities = frozenset(card.abilities)
        self.tether = card.tether
        self.take_body(card)
        self.defense = encounter.options["companion_defense"] if card.defense is None else card.defense
        self.armor = ARMOR[card.armor][0], ARMOR[card.armor][1] + ("thick hide" in abilities)
        self.poisonous, self.swarms = "poison" in abilities, "swarm" in abilities
        self.scouts, self.has_sphere = "scout's eye" in abilities, "sphere" in abilities
        self.crawls_walls = "wall-crawler" in abilities
        self.can_hide = card.bulk <= 0 and (not card.bestial or "hide" in abilities)
        self.idle = spec.inert
        self.stand_in, self.stand_in_defense = card.stand_in, card.defense is None
        self.jumps = not self.flies and Terrain.DROP in encounter.board.terrains
        if self.jumps:
            gait = self.gait
            costs = tuple(
                1 if terrain is Terrain.DROP else cost for terrain, cost in zip(Terrain, gait.costs, strict=True)
            )
            self.gait = shared_gait(gait.size, costs, gait.flies, gait.opens_doors, gait.rises, gait.full_size)

    def take_body(self, profile: Any) -> None:
        self.profile, self.cc, self.rc = profile, profile.cc, profile.rc
        self.melee, self.ranged = MELEE[profile.weapon], RANGED[profile.ranged]
        self.armed, self.shoots = self.melee is not None, self.ranged is not None

    def reset(self, seed: int, run: int) -> None:
        Creature.reset(self, seed, run)
        self.state, self.afflictions, self.prompt = ACTIVE, self.spec.form.now.afflictions, ""
        self.sphere = self.actions = self.spent = 0
        self.free_move = self.reacting = self.aimed = self.has_fired = False
        self.charged, self.engaged, self.spotted, self.perches = [], [], [], []
        self.update_attributes()

    def update_attributes(self) -> None:
        """Work out the attributes that Wounds and Afflictions change."""
        card, tokens, before = self.profile, self.afflictions, self.pace
        self.might = max(0, card.might - (tokens >= 1))
        self.skill = max(0, (self.hp if self.swarms else card.skill) - (tokens >= 2))
        self.pace = max(0, (self.handler.pace if self.handler else self.full_pace) - (tokens >= 3)) * self.effects.speed
        for beast in self.beasts if self.pace != before else ():  # a Companion has its Handler's pace
            beast.update_attributes()

    # Who and what is about.

    def sense(self) -> None:
        self.look(rolling=True)
        if self.encounter.foods and self.spec.beast and (not self.handler or "greedy" in self.spec.form.personality):
            sniff_for_food(self)
        if self.morale.dread:
            self.morale.assess()

    def look(self, rolling: bool = False) -> None:
        senses = self.senses
        senses.perceive(rolling)
        self.engaged = self.pinned_by() if senses.nearest_distance <= 1 else []
        if self.shoots and (self.beasts or self.spotted):
            shooting.borrow_eyes(self)

    def foes_at(self, place: Place) -> list["TetherCreature"]:
        """The Active and Downed foes that it would be engaged with there."""
        x, y = place.x, place.y
        found: list[TetherCreature] = []
        for foe in self.nearby.enemies:
            other = foe.place
            if (
                -2 < other.x - x < 2
                and -2 < other.y - y < 2
                and foe.up
                and not (foe.hiding or foe.line_to(place).barrier)
            ):
                found.append(foe)
        return found

    def pinned_by(self) -> list["TetherCreature"]:
        """The foes that it would have to Retreat from."""
        return [foe for foe in self.foes_at(self.place) if not (foe.state or foe.asleep)]

    def must_pass_on(self, place: Place) -> bool:
        """Only a Charge may end beside a foe."""
        return Creature.must_pass_on(self, place) or (bool(self.foes_at(place)) and not self.pinned_by())

    def tethered_at(self, place: Place) -> bool:
        handler = self.handler
        if handler and self.conditions.held and "dominated" in self.conditions:
            return True
        return handler is None or self.encounter.layout.lines[handler.place][place].distance <= self.tether

    def can_shoot(self, target: Self) -> bool:
        return self.ranged is not None and shooting.has_shot(self, target, self.ranged)

    def is_busy(self) -> bool:
        return (self.state == DOWNED and not self.idle) or super().is_busy()

    # The activation.

    def begin_turn(self) -> bool:
        handler = self.handler
        self.actions = (1 if handler else 2) + self.effects.actions
        self.free_move = handler is not None and handler.state == DOWNED
        self.aimed = self.has_fired = False
        if "hexed" in self.conditions:
            self.conditions.remove("hexed")
            self.record("falter", None, "TE-79")
        if handler and self.cues and not self.ready:
            for cue in self.cues:
                self.record("skip", cue.target, "TE-36", "no action")
            self.cues = []
        return self.actions > 0 or self.free_move

    def play_turn(self) -> None:
        """Each action is a decision of its own, since others may have answered the last one."""
        while True:
            spent = self.spent
            Creature.play_turn(self)
            if self.spent == spent or self.actions <= 0 or not self.up:
                break
            self.look()
        if self.charged:
            self.charged = []

    def respond(self, prompt: str) -> None:
        """Put something to its tree out of turn."""
        self.prompt, cues, self.cues = prompt, self.cues, []
        Creature.play_turn(self)
        self.prompt, self.cues = "", cues

    def react(self, shooter: Self) -> None:
        self.record("react", shooter, "TE-71")
        self.reacting, self.actions, self.has_fired = True, 1, False
        self.look()
        self.play_turn()
        self.reacting = False

    @property
    def ready(self) -> bool:
        return self.up and (self.free_move or (self.actions > 0 and self.tie.get("in_contact", True)))

    def act(self) -> bool:
        self.free_move = False
        if not self.ready:
            return False
        self.actions -= 1
        self.spent += 1
        self.encounter.stirred = True
        return True

    def check(self, attribute: int, did: str, target: Any, rule: str) -> bool:
        die, least = self.dice.roll(6), needed(attribute)
        self.record(did, target, rule, "passed" if die >= least else "failed", {"roll": die, "needs": least})
        return die >= least

    def travel(self, route: Route, manner: str) -> bool:
        if route.steps and not (manner == "fleeing" and retreats_off_the_table(self, route)):
            stride(self, route, manner)
            return self.place is route.steps[-1]
        return not route.leaves or (self.act() and (not (foes := self.pinned_by()) or break_away(self, foes)))

    def attack(self, target: Self, route: Route | None) -> bool:
        assault(self, target, route)
        return False

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        orders.ignore(beast, task, self, "TE-44", "no orders")

    # What befalls it.

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        wounds.wound(self, damage, source, rule, cause)

    def heal(self, amount: int) -> None:
        wounds.mend(self, amount)

    @property
    def company_range(self) -> float:
        return self.tether

    def become(self, condition: str, source: Self | None = None, until: int = 0, value: int = 1) -> None:
        if not self.gone:
            Creature.become(self, condition, source, until, value)

    def die(self, rule: str, cause: str = "") -> None:
        Creature.die(self, rule, cause)
        wounds.knock(self, OUT_OF_ACTION, rule, "dead")
        wounds.part(self, rule, "dead")

    def bear_load(self) -> None:
        self.update_attributes()

    def escape(self, rule: str) -> None:
        self.leave(rule, "")
        for beast in self.beasts:
            beast.leave("TE-45", "with handler")
        wounds.part(self, rule, "ran off")
