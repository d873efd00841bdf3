"""The encounter: a Mesa model that plays a scene, round by round."""

from collections import defaultdict
from collections.abc import Callable
from sys import maxsize
from typing import Any, ClassVar, Generic, TypeVar, cast

from mypy_extensions import mypyc_attr

from ..core.streams import Stream
from ..scene.approaches import BY_HAND
from ..scene.links import RIDER
from ..scene.scene import Scene
from ..scene.specs import NEUTRAL
from ..scene.tasks import Task
from ..space.layout import Layout
from ..space.leanings import Leaning
from ..space.places import Place
from ..space.terrain import Terrain
from .actions import orders
from .aftermath import roll_aftermath
from .carts.cart import Cart
from .conditions import expire
from .control import Control
from .creature import Creature, Mind
from .drives.morale import GIANT, Alarm
from .drives.resolve import Nerve
from .fates import fate_of
from .hazards import exposure
from .hazards.fire import ALIGHT, Fire, fire_in
from .hazards.ways import mindful_of
from .loyalty.allegiance import forget_loyalties, keep_peace
from .movement.placing import Placing
from .movement.walking import vacate
from .opening import Opening, Resumable
from .scene_model import SceneModel
from .script import Script
from .senses.contact import signal
from .senses.crowds import CrowdSurvey
from .senses.detection import NOISE_PENALTY
from .things import Thing
from .ties import in_own_order

C = TypeVar("C", bound=Creature)


@mypyc_attr(allow_interpreted_subclasses=True)
class Encounter(SceneModel, Generic[C]):
    creature: ClassVar[type[Creature]]
    """A rule system's own kind of agent."""

    layout: Layout
    occupants: list[C | None]
    """By cell."""
    lodgers: list[C]
    """The tiny creatures that share a cell with its occupant."""
    order: list[C]
    combat: bool
    stirred: bool
    """Whether anyone has moved or fought this round."""
    timed: bool
    """Whether anyone may have a condition that runs out."""
    alarms: list[Alarm]
    surveys: list[CrowdSurvey[C]]
    """Of the crowds that have been looked at in this round."""
    sides: dict[str, list[C]]
    leaned_on: set[str]
    """The assumptions that `Creature.lean_on` has cited in this run."""

    def __init__(self, scene: Scene, mind_for: Callable[[C], Mind]) -> None:
        super().__init__(scene)
        self.board, self.slack = scene.board, scene.board.measure.slack
        self._last_round, self._turn_ranks = scene.rounds, scene.turn_order
        self.cells: dict[str, float] = {
            name: feet / self.feet for name, feet in self.options.items() if name.endswith("_feet")
        }
        """The options that are distances, in cells."""
        self.nerve = Nerve(self.options)
        self.occupants = [None] * len(self.board.ground)
        self.lodgers = []
        self.vertical = scene.vertical
        self.divided = scene.divided
        self.climbs = self.board.relief.raised or bool(self.board.terrains & {Terrain.STAIRS, Terrain.LADDER})
        self.burning = self.board.burning
        self.fire: Fire | None = fire_in(self)
        self.fire_age, self.fire_pace = 0.0, 1.0
        """How many rounds' worth a spreading fire has grown, and how many more it grows in each of this run's."""
        self.cliffs = Terrain.DROP in self.board.terrains or self.board.relief.raised
        self.rolls_scent = self.options["scent"] == "rolled"
        self.noise_penalty = NOISE_PENALTY[self.board.noise]
        self.sound_carry: float = {"quiet": 1, "loud": self.options["noise_carry"], "deafening": 0}[self.board.noise]
        self.voice = self.cells["voice_feet"] * self.sound_carry
        least = min(spec.profile.bulk for spec in scene.specs.values())
        self.biggest = [spec for spec in scene.specs.values() if spec.profile.bulk - least >= GIANT]

        self.listed = cast(list[C], [self.creature(cast(Any, self), spec) for spec in scene.specs.values()])
        """In the scenario's order, which is only for telling and saving."""
        self.creatures = self.listed.copy()
        """In the order of this run's lots, as are `things` and `foods`."""
        taken = {cue.target for cue in scene.script if cue.verb in BY_HAND}
        self.led = [each for each in self.listed if isinstance(each.spec.anchor, str) or each.name in taken]
        if scene.fire_spreads:
            self.led = [each for each in self.listed if each.spec.beast]
        """Those that start on a lead, or may be put on one."""
        self.balking: bool = any(each.balks for each in self.listed)
        self.forget_agent_counter()
        for creature in self.creatures:
            creature.armed = creature.armed and not creature.nature.young
        self.things = [Thing(prop.name, prop.place, prop.weight, prop.food, prop.place) for prop in scene.props]
        self.foods = [thing for thing in self.things if thing.food]
        self._dice_of = {thing: Stream(thing.name) for thing in self.things}
        self.named: dict[str, Any] = {each.name: each for group in (self.creatures, self.things) for each in group}
        self.control = Control(self.creatures)
        self.carts = [Cart(self, spec) for spec in scene.carts]
        self.script = Script(self)
        self._tasks = [(each, task) for each in self.creatures if (task := self.bind(each.spec.task))]
        self._goals = [(each, goal) for each in self.creatures if (goal := self.bind(each.spec.goal))]
        self.placing = Placing(cast(list[Creature], self.creatures))
        self._opening = Opening(self)
        self.resumption: Resumable | None = None
        """Handed to it for a scene that is under way, in place of the usual opening."""
        self._midway = scene.moment.round if scene.moment and scene.moment.turn else 0
        for creature in self.creatures:
            creature.mind = mind_for(creature)
            if self.fire and self.fire.pace:
                creature.mind = mindful_of(self.fire, creature.mind)

    def begin(self, seed: int, run: int) -> None:
        super().begin(seed, run)
        self.alarms, self.surveys, self.layout = [], [], self.board.first_layout
        self.leaned_on = set()
        self.combat, self.stirred, self.timed = bool(self.scene.combat), False, False
        if self.divided:
            forget_loyalties(self)
        for creature in self.creatures:
            vacate(creature)
            creature.reset(seed, run)
        if self.fire and self.fire.pace:
            self.fire.begin(seed, run)
        self.draw_lots(seed, run)
        self.realign()
        self.script.reset()
        self.control.reset()
        if self.resumption:
            self.resumption.resume()
            return self._hitch_up()
        self._opening.take_places()
        self.make_links()
        self._opening.look_about()
        self._opening.apply_states()
        self._hitch_up()
        self.order = self.turn_order()
        return self.finish_opening()

    def _hitch_up(self) -> None:
        for cart in self.carts:
            cart.begin()

    def draw_lots(self, seed: int, run: int) -> None:
        self.creatures = sorted(self.listed, key=lambda creature: creature.lot)
        if len(self.things) > 1:
            for dice in self._dice_of.values():
                dice.start(seed, run)
            self.things = sorted(self._dice_of, key=lambda thing: self._dice_of[thing].draw())
            self.foods = [thing for thing in self.things if thing.food]

    def play_round(self) -> None:
        self.round += 1
        self.stirred, self.surveys = False, []
        script = self.script
        if self.timed:
            expire(self)
        script.open_round()
        if self.round == self._midway and self.resumption:
            self.resumption.play_on()
        else:
            if self.fire and self.fire.pace:
                exposure.open_round(self.fire)
            self.play_turns()
        if script.triggers.any_waiting:
            script.watch(round_over=True)
        settled = (
            not (self.stirred or self.timed) and script.finished and not any(each.is_busy() for each in self.creatures)
        )
        if settled or self.round >= self._last_round:
            self.running = False
            self._close()

    def _close(self) -> None:
        fates = [(creature, fate_of(creature)) for creature in self.listed]
        for creature, fate in fates:
            creature.record("end", creature.handler, "", fate, {"hp": creature.hp})
        for creature, fate in fates:
            if creature.spec.beast:
                roll_aftermath(creature, fate)

    def is_alight(self, place: Place) -> bool:
        """Whether there is fire in a place, counting where it has spread to."""
        return self.board.has(place, Terrain.FIRE) or (self.fire is not None and self.fire.extent.at(place) == ALIGHT)

    def flames_near(self, place: Place, within: int, leaning: Leaning) -> Place | None:
        """The closest burning cell, within so many cells."""
        if self.fire is None or not self.fire.pace:
            return self.board.nearest(Terrain.FIRE, place, within, leaning)
        flames = self.fire.nearest(place, leaning)
        return flames if place.gap(flames) <= within else None

    def foes_meet(self) -> None:
        if self.scene.combat is None:
            self.combat = True

    def realign(self) -> None:
        """Work out who is whose foe. Call it again when a creature changes sides."""
        self.sides = defaultdict(list)
        for creature in self.creatures:
            self.sides[creature.side].append(creature)
        for side, members in self.sides.items():
            enemies: list[C] = []
            strangers: list[C] = []
            for other in self.creatures:
                if other.side != side:
                    (strangers if NEUTRAL in (side, other.side) else enemies).append(other)
            for band in _bands(members) if side == NEUTRAL else [members]:
                others = strangers
                if len(band) < len(members):
                    others = strangers + [other for other in members if other.spec.band != band[0].spec.band]
                for member in band:
                    member.kin, member.enemies = band, in_own_order(enemies, member.lot)
                    member.strangers = in_own_order(others, member.lot)
        if self.divided:
            keep_peace(self)

    def make_links(self) -> None:
        for creature in self.as_ordered(self.creatures):
            spec = creature.spec
            if spec.rides:
                self.control.tie(creature, self.named[spec.rides], RIDER)
            elif spec.shoulder:
                self.control.shoulder(self.named[spec.shoulder], creature)
            if spec.handler:
                handler = self.named[spec.handler]
                creature.senses.known[handler] = handler.place
                creature.minded = (handler,)
                self.control.tie(handler, creature, *self.hold_on(creature), self.in_contact(handler, creature))
        for creature, task in self._tasks:
            orders.take_on(creature, task)
        for creature, goal in self._goals:
            orders.set_goal(creature, goal)

    def as_ordered(self, creatures: list[C]) -> list[C]:
        """Those that the scenario's `turn_order` names come first. Otherwise they keep their order."""
        ranks = self._turn_ranks
        return sorted(creatures, key=lambda each: ranks.get(each.name, maxsize)) if ranks else creatures

    def find(self, target: Any) -> Any:
        return self.named[target] if isinstance(target, str) else target

    def bind(self, task: Task | None) -> Task | None:
        return task and Task(task.word, self.find(task.target), self.find(task.to))

    # What a rule system may change.

    def finish_opening(self) -> None:
        """Add the system's own set-up, once a run has opened. A resumed moment skips this."""

    def hold_on(self, beast: C) -> tuple[str, int]:
        """The kind and strength of the edge from a beast's handler as the scene opens."""
        return "handler", 1

    def in_contact(self, handler: C, beast: C) -> bool:
        return signal(handler, beast).reaches

    def open_wounded(self, creature: C) -> None:
        """Apply the hit points that a creature starts with."""
        if creature.hp <= 0:
            creature.fall("AN-50", "unconscious")

    def initiative(self, creature: C) -> float:
        return creature.luck()

    def leader_of(self, creature: C) -> C | None:
        """Whom it acts straight after."""
        return creature.rider or creature.handler

    def turn_order(self) -> list[C]:
        followers: dict[C | None, list[C]] = {None: []}
        for creature in self.creatures:
            followers.setdefault(self.leader_of(creature), []).append(creature)
        leaders = self.as_ordered(sorted(followers[None], key=self.initiative, reverse=True))
        order, waiting = [], leaders[::-1]
        while waiting:
            order.append(creature := waiting.pop())
            if creature in followers:
                waiting += self.as_ordered(followers[creature])[::-1]
        return order

    def play_turns(self) -> None:
        for creature in self.order:
            creature.step()


def _bands(neutrals: list[C]) -> list[list[C]]:
    """Neutrals are nobody's foe, but a neutral cat is no kin to a neutral rat."""
    bands: dict[str, list[C]] = defaultdict(list)
    for each in neutrals:
        bands[each.spec.band].append(each)
    return list(bands.values())
