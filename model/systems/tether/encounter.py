"""A battle: the sides take turns to activate one fighter each (TE-35, TE-38, TE-51, TE-52)."""

from collections.abc import Callable

from ...core.cache import Cache
from ...engine.creature import Mind
from ...engine.encounter import Encounter
from ...scene.scene import Scene
from ...scene.specs import NEUTRAL
from ...space.layout import Layout
from ...space.paths import Paths
from ...space.places import Place
from ...space.routes import Route
from . import wounds
from .creature import TetherCreature
from .scenery import Scenery
from .sphere import update_sphere


class TetherEncounter(Encounter[TetherCreature]):
    creature = TetherCreature

    stunned: list[TetherCreature]
    precedence: list[str]
    """The sides, in the order in which they last took their turns."""
    done: set[TetherCreature]
    passes: dict[str, int]
    """Who has been activated this round, and each side's Pass tokens."""

    def __init__(self, scene: Scene, mind_for: Callable[[TetherCreature], Mind]) -> None:
        super().__init__(scene, mind_for)
        self.defence_by_attribute: bool = self.options["defence_by_attribute"]
        self.eager_co_move: bool = self.options["eager_co_move"]
        self.spheres = any(creature.has_sphere for creature in self.creatures)
        self.scenery: Cache[Layout, Scenery] = Cache(Scenery, most=16)
        self.moves: Cache[tuple[Paths, Place, float], dict[Place, Route]] = Cache(_moves, most=2_000)
        self._first: list[TetherCreature] = []
        self._retinues: dict[str, list[TetherCreature]] = {}
        self._bystanders: list[TetherCreature] = []
        self._scripted = [creature for creature in self.creatures if creature.script]

    def begin(self, seed: int, run: int) -> None:
        self.stunned = []
        self.done, self.passes = set(), {}
        super().begin(seed, run)

    def finish_opening(self) -> None:
        fighters = [creature for creature in self.creatures if not creature.spec.handler]
        self._first = [each for each in self.as_ordered(fighters) if each.name in self.scene.turn_order]
        self._retinues = {}
        for fighter in fighters:
            self._retinues.setdefault(fighter.spec.side, []).append(fighter)
        self._bystanders = [each for each in self._retinues.pop(NEUTRAL, []) if each not in self._first]
        self.precedence = sorted(self._retinues, key=lambda side: self._retinues[side][0].luck())

    def realign(self) -> None:
        """A Companion that has changed hands has its new Handler's pace and tether."""
        super().realign()
        for creature in self.creatures if self.divided else ():
            if creature.up:
                creature.update_attributes()

    def hold_on(self, beast: TetherCreature) -> tuple[str, int]:
        return "tether", beast.tether

    def in_contact(self, handler: TetherCreature, beast: TetherCreature) -> bool:
        """It is a matter of the tether, and not of a voice or a gesture."""
        return beast.line_to(handler.place).distance <= beast.tether

    def make_links(self) -> None:
        super().make_links()
        for creature in self.creatures:
            creature.update_attributes()
        for handler in self.creatures:
            if handler.beasts:
                update_sphere(handler)

    def open_wounded(self, creature: TetherCreature) -> None:
        wounds.settle(creature)

    def turn_order(self) -> list[TetherCreature]:
        """The roster. Who activates when is settled as each round goes."""
        return self.creatures

    def play_turns(self) -> None:
        counts = {side: sum(each.up for each in retinue) for side, retinue in self._retinues.items()}
        if self.round > 1:
            self.precedence = sorted(self.precedence[1:] + self.precedence[:1], key=counts.__getitem__)
        most = max(counts.values()) if counts and self.options["spend_passes"] else 0
        self.done, self.passes = set(), {side: most - count for side, count in counts.items()}
        self.play_after(None)

    def play_after(self, latest: TetherCreature | None) -> None:
        """The activations that follow one fighter's, or all of a round's."""
        sides, done, first = self.precedence, self.done, self._first
        if latest is None or latest in first:
            for fighter in first[first.index(latest) + 1 :] if latest else first:
                self._activate(fighter, done)
            latest = first[-1] if first else None
        if latest and (last := latest.spec.side) in sides:
            sides = sides[sides.index(last) + 1 :] + sides[: sides.index(last) + 1]
        self._alternate(sides, self.passes, done)
        for fighter in self._bystanders + self._loose():
            if fighter not in done:
                self._activate(fighter, done)
        for creature in self._scripted:
            if not creature.up and creature not in done and self.round in creature.script:
                creature.step()  # only to say what became of its lines

    def _loose(self) -> list[TetherCreature]:
        """Companions that have not gone over with their Handlers, and so are in no retinue."""
        return [each for each in self.creatures if each.spec.handler and not each.handler] if self.divided else []

    def _alternate(self, sides: list[str], tokens: dict[str, int], done: set[TetherCreature]) -> None:
        going, waiting = True, {side: self._retinues[side].copy() for side in sides}
        while going:
            going = False
            for side in sides:
                if not (fighter := _next(waiting[side], done)):
                    continue
                going = True
                if (
                    tokens[side] > 0
                    and self.combat
                    and any(_next(waiting[each], done) for each in sides if each != side)
                ):
                    fighter = self._pass_or_pick(fighter, done)
                if fighter:
                    self._activate(fighter, done)
                else:
                    tokens[side] -= 1

    def _pass_or_pick(self, fighter: TetherCreature, done: set[TetherCreature]) -> TetherCreature | None:
        """Whom a side with a Pass token activates, or None if it spends the token."""
        for each in self._retinues[fighter.spec.side]:
            if each.up and each not in done and _is_pressed(each):
                return each
        fighter.respond("pass")
        if self.options["pass_forfeits"]:
            done.add(fighter)
        return None

    def _activate(self, fighter: TetherCreature, done: set[TetherCreature]) -> None:
        if fighter.up:
            done.add(fighter)
            fighter.step()
            self.activate_beasts(fighter)

    def activate_beasts(self, handler: TetherCreature) -> None:
        for beast in handler.beasts:
            if beast.up and beast not in self.done:
                self.done.add(beast)
                beast.step()


def _next(waiting: list[TetherCreature], done: set[TetherCreature]) -> TetherCreature | None:
    """The first who has yet to act. Those who have are taken off the list, so that an army is gone through once."""
    number = 0
    while number < len(waiting):
        fighter = waiting[number]
        if not fighter.up:
            number += 1
        elif fighter in done:
            del waiting[number]
        else:
            return fighter
    return None


def _is_pressed(fighter: TetherCreature) -> bool:
    """Whether it has something to do that waiting could only spoil."""
    if fighter.state or fighter.script or fighter.idle or fighter.spec.beast or fighter.morale.dread:
        return True
    if any(beast.script or beast.pinned_by() for beast in fighter.beasts):
        return True
    reach = fighter.ranged.farthest if fighter.ranged else fighter.pace + 1
    lines = fighter.encounter.layout.lines[fighter.place]
    return any(foe.up and lines[foe.place].sight <= reach for foe in fighter.nearby.enemies)


def _moves(start: tuple[Paths, Place, float]) -> dict[Place, Route]:
    paths, place, pace = start
    return paths.flood(place, pace)
