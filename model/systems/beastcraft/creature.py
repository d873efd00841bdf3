"""A creature's Activation: it Refreshes, and then pays for what it does from its own Action Dice."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ...engine.actions import orders, scouting
from ...engine.actions.actions import RESOLVERS
from ...engine.creature import Creature
from ...engine.senses.contact import keep_contact
from ...engine.senses.nose import sniff_for_food
from ...engine.things import Thing
from ...scene.intents import Resolver
from ...scene.specs import CreatureSpec
from ...scene.tasks import Task
from ...space.places import Place
from ...space.routes import Route
from . import danger, exchanges, movement, signals, trailing, wounds
from .bonds import companion_of
from .pool import Pool
from .profile import TRACKS, BeastcraftProfile
from .traits import Trait, traits_of

if TYPE_CHECKING:
    from .encounter import BeastcraftEncounter


class BeastcraftCreature(Creature[BeastcraftProfile]):
    resolvers: ClassVar[Mapping[str, Resolver]] = {
        **RESOLVERS,
        "set_on": RESOLVERS["order"],
        "withdraw": RESOLVERS["flee"],
        "back_off": RESOLVERS["go"],
        "carry": movement.carry,
    }
    bodily: ClassVar[tuple[str, ...]] = ("speed", "melee", "ranged", "acrobatics", "weapon", "missile", "range")

    fight: "BeastcraftEncounter"
    melee: int
    ranged: int
    acrobatics: int
    weapon: str
    missile: str
    range: float
    tracks: bool
    bonded: bool
    idle: bool
    overwhelming: bool
    responds: str
    reserve: int
    class_traits: tuple[Trait, ...]

    pool: Pool
    order_lot: float
    """Its draw for a place in the order."""
    in_fight: bool
    apart: bool
    """It entered the fight alone, and has a place of its own in the order."""
    harried: bool
    """It has been attacked since its last turn."""
    failures: int
    """Recovery Rolls failed."""
    urged: Trait | None
    """A trait that has been declared for its next attack."""
    uses_left: list[int]
    tip: Place | None
    """Where a scout has told it that something is amiss."""
    steered: tuple[Route, str] | None
    """The way that its rider wants it to go, and in what manner."""

    # This Activation.
    mode: int
    """The dice that it has paid to move: 0 to walk, 1 to Run and 2 to Sprint."""
    moved: float
    stalled: bool
    attacks: int
    checks: int
    """Of Beastcraft."""

    def __init__(self, encounter: "BeastcraftEncounter", spec: CreatureSpec) -> None:
        Creature.__init__(self, encounter, spec)
        self.fight = encounter
        entry, form = self.profile, spec.form
        self.take_body(entry)
        self.tracks = TRACKS in entry.traits
        self.bonded = spec.handler is not None and companion_of(spec.handler, encounter.scene.specs) is spec
        self.idle, self.overwhelming = spec.inert, form.overwhelming
        meek = form.tactic in ("flee", "back away") or (spec.beast and entry.temperament == "timid")
        self.responds = "never" if self.idle else form.responds or ("guard" if meek else "clash")
        self.reserve = encounter.options["reserve_dice"] if form.reserve is None else form.reserve
        if self.responds == "never" and form.reserve is None:
            self.reserve = 0
        self.class_traits = () if self.idle else traits_of(form.class_traits)

    def take_body(self, profile: Any) -> None:
        entry = self.profile = profile
        self.melee, self.ranged, self.acrobatics = entry.melee, entry.ranged, entry.acrobatics
        self.weapon, self.missile, self.range = (
            entry.weapon,
            entry.missile,
            entry.range / self.encounter.board.measure.cell,
        )
        self.shoots = bool(entry.range)
        self.prefers_shooting = self.shoots and entry.ranged > entry.melee

    def hear_report(self, scout: Self, mission: scouting.Mission) -> None:
        """It learns nothing of who, where or how many: only how far the scout went."""
        if mission.finding == scouting.DANGER:
            self.tip = mission.turned_at
            orders.take_on(scout, Task("follow"), self)

    def reset(self, seed: int, run: int) -> None:
        Creature.reset(self, seed, run)
        unwounded, used = max(0, self.hp), self.spec.form.now.used
        self.pool = Pool(unwounded - used, used, self.most_hp - unwounded)
        self.in_fight = self.apart = self.harried = self.stalled = False
        self.urged = self.tip = self.steered = None
        self.failures = self.mode = self.attacks = self.checks = 0
        self.moved, self.order_lot = 0.0, self.lot
        self.uses_left = [trait.uses for trait in self.class_traits]

    def sense(self) -> None:
        """Morale is looked at only once it is afraid, and a trail costs dice, so that waits for the Refresh."""
        self.senses.perceive()
        if self.handler:
            keep_contact(self, self.handler)
        if self.spec.beast and self.encounter.foods:
            sniff_for_food(self)
        if self.morale.dread:
            self.morale.assess()

    def begin_turn(self) -> bool:
        pool = self.pool
        if pool.used:
            pool.refresh()
            self.record("refresh", None, "BC-27", "", pool.counts())
        self.mode = self.attacks = self.checks = 0
        self.moved, self.stalled = 0.0, False
        if self.mount:
            self.mount.guided, self.mount.steered = not self.mount.morale.dread, None
        if self.spec.beast:
            self._begin_as_a_beast()
        elif self.tip and (self.senses.foes or self.line_to(self.tip).touch <= 1):
            self.tip = None
        return True

    def _begin_as_a_beast(self) -> None:
        task = self.task
        if self.bonded and not self.in_fight and self.encounter.combat:
            self.fight.admit(self)
        if self.morale.dread:
            danger.rally(self)
        if task and task.word == "scout":
            if self.orders.mission is None:
                scouting.begin(self)
        elif task and task.target is None and task.word == "attack" and (foe := self.senses.nearest):
            self.task = Task(task.word, foe)
        if self.tracks and (task or self.handler not in self.senses.company):
            trailing.look_for_trail(self)

    def play_turn(self) -> None:
        Creature.play_turn(self)
        self.harried = False

    @property
    def ready(self) -> bool:
        return not self.stalled

    @property
    def spare(self) -> int:
        """The Ready dice that it is not keeping back for a response (BC-106)."""
        return self.pool.ready - self.reserve if self.senses.foes or self.harried else self.pool.ready

    @property
    def at_last_vitality(self) -> bool:
        return self.hp == 1 and self.most_hp > 1

    def is_aware_of(self, other: Self) -> bool:
        """As things stand now, which may be some way into another creature's turn."""
        senses = self.senses
        line = self.encounter.layout.lines[self.place][other.place]
        if line.sight <= senses.vision[other.place.index]:
            return not other.hiding or senses.locates(other)
        return line.sight <= senses.blindsense or (line.touch <= 1 and senses.locates(other))

    def can_pick_out(self, other: Self) -> bool:
        return other in self.senses.suspected or (not other.gone and self.is_aware_of(other))

    def travel(self, route: Route, manner: str) -> bool:
        return movement.travel(self, route, manner)

    def act(self) -> bool:
        if not self.pool.ready:
            return False
        self.pool.spend(1)
        self.record("spend", None, "BC-108", "", self.pool.counts())
        return True

    def attack(self, target: Self, route: Route | None) -> bool:
        return exchanges.attack(self, target, route)

    def command(self, beast: Self, task: Task, route: Route | None) -> None:
        signals.instruct(self, beast, task, route)

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        wounds.take(self, damage, source, rule, cause)

    def heal(self, amount: int) -> None:
        wounds.mend(self, amount)

    def takes_up_trail(self, quarry: Self, old: bool) -> bool:
        return trailing.takes_up(self, quarry)

    def settle(self) -> None:
        if self.hp <= 0:
            wounds.collapse(self)

    def dying_turn(self) -> None:
        wounds.try_to_recover(self)

    def can_bear(self, thing: Thing) -> bool:
        return thing.weight <= self.profile.load and not (self.flies and self.carrying)

    def can_shoot(self, target: Self) -> bool:
        return self.line_to(target).sight <= self.range

    def will_attack(self, foe: Self) -> bool:
        return not foe.overwhelming
