"""A cart's state. Who draws it and who rides it are links in the control graph, which `Control` writes."""

from typing import TYPE_CHECKING, Any, Final

from ...scene.specs import CartSpec
from ...space.places import Place
from ..movement.walking import occupy
from ..things import Thing

if TYPE_CHECKING:
    from ..creature import Creature
    from ..encounter import Encounter

_WALK: Final = 0.5
"""The share of the slowest animal's speed at which a team walks."""


class Cart:
    def __init__(self, encounter: "Encounter[Any]", spec: CartSpec) -> None:
        self.encounter, self.spec, self.name = encounter, spec, spec.name
        self.thing: Thing = encounter.named[spec.name]
        self.thing.wheeled = True
        self.team: tuple[Creature, ...] = ()
        self.riders: tuple[Creature, ...] = ()
        self.driver: Creature | None = None
        self.load: tuple[Thing, ...] = ()
        self.stuck = self.overturned = self.bolting = False
        self.halted = False
        """Its last move got it nowhere."""
        self.moved_round = 0

    def begin(self) -> None:
        """Take up the state that the scene gives, once everybody has a place."""
        encounter, spec, now = self.encounter, self.spec, self.spec.now
        self.team, self.riders, self.driver = (), (), None
        self.load = tuple([encounter.named[name] for name in spec.load])
        self.stuck, self.overturned, self.bolting, self.halted = now.stuck, now.overturned, now.bolting, now.halted
        self.moved_round = now.moved_in
        for thing in (self.thing, *self.load):
            thing.gone = now.gone
            if now.gone:
                encounter.creatures[0].record("shift", thing, "", "gone", (thing.place,))
        for me in encounter.creatures:
            if me.name in spec.team:
                encounter.control.hitch(me, self)
            elif me.name in spec.riders:
                encounter.control.board(me, self)
        if encounter.resumption:  # if the reins are due to change hands, they do so on the next turn, and it is told
            self.driver = encounter.named[spec.driver] if spec.driver in spec.riders else None
        else:
            self.find_driver()

    @property
    def lead(self) -> "Creature | None":
        """The animal whose turn is the team's: one that is on a rope, or else any that can act."""
        able = [each for each in self.team if each.up and each.effects.acts]
        return next((each for each in able if each.anchor), able[0] if able else None)

    @property
    def pounds(self) -> float:
        load = sum([each.weight for each in self.load if each.holder is None])
        return float(self.thing.weight + load + sum([each.profile.pounds for each in self.riders]))

    @property
    def pace(self) -> float:
        """Cells in a round, at a walk (AN-400)."""
        pull, pounds = sum([each.profile.pull_pounds for each in self.team]), self.pounds
        if pounds > pull or not all(each.up and each.effects.acts and not each.holders for each in self.team):
            return 0.0
        return min([each.pace for each in self.team], default=0.0) * _WALK * (0.5 if 2 * pounds > pull else 1.0)

    @property
    def can_roll(self) -> bool:
        tied = any(isinstance(each.anchor, Place) for each in self.team)
        return not (self.stuck or self.overturned or tied) and self.pace > 0

    def find_driver(self) -> None:
        """The one that the scenario names, or else one who handles the team, or else anybody aboard."""
        able = [each for each in self.riders if each.up and each.effects.acts and not each.spec.beast]
        if self.driver in able or not (able or self.driver):
            return
        named = [each for each in able if each.name == self.spec.driver]
        handlers = [each for each in able if any(beast.handler is each for beast in self.team)]
        driver, had_one = next(iter(named + handlers + able), None), self.driver is not None
        self.driver = driver
        if driver and had_one:
            driver.record("take_reins", self.thing, "AN-402")

    def has_aboard(self, me: "Creature") -> bool:
        return me in self.riders and not me.place.gap(self.thing.place) and me.gone == self.thing.gone

    def has_in_harness(self, me: "Creature") -> bool:
        return me in self.team and me.place.gap(self.thing.place) <= self.spec.length + 1 and me.gone == self.thing.gone

    def bears(self, thing: Thing) -> bool:
        return thing in self.load and thing.holder is None and not thing.eaten and thing.place is self.thing.place

    def review(self) -> None:
        """Drop whoever and whatever has left it by other means: a rider who got down, or a parcel that was taken."""
        control, place = self.encounter.control, self.thing.place
        for each in self.riders:
            if not self.has_aboard(each):
                control.leave_cart(each)
            elif each.up and self.encounter.occupants[place.index] is None:
                occupy(each, each.place)
        for each in self.team:
            if not self.has_in_harness(each):
                control.leave_cart(each)
                each.record("break_loose", self.thing, "AN-405", "harness")
        self.load = tuple([each for each in self.load if self.bears(each)])
        self.find_driver()
