"""A plan being carried out: the clock, the purse and the goals that every rule system has."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from inspect import Parameter, signature
from math import ceil
from typing import Annotated, Any, ClassVar, NoReturn, Protocol

from pydantic import Field

from ..core.errors import InputError, KeyPath, choose
from ..core.streams import Stream, seed_for
from ..scene.events import Entry, Event
from ..scene.scene import Scene
from ..schema.plan import AWAY, MOST_WEEKS, RESTING, Goal, PlanForm, calendar_of

Step = Callable[[], None]
"""Works at one goal until it is reached, or ends the attempt."""
Keys = dict[str, Any]
SUCCESS, TOO_LATE, TOO_DEAR, IMPOSSIBLE = "success", "out of time", "over budget", "impossible"
LEAVES, DIES = "it leaves", "it dies"
WEEK = 7
Weeks = Annotated[float, Field(gt=0, le=MOST_WEEKS)]
Times = Annotated[int, Field(ge=1, le=50)]


class PlayableScene(Protocol):
    """A scene that a plan takes its animal into."""

    title: str

    def play(self, animal: Keys, handler: Keys, seed: int, run: int) -> list[Event]:
        """The events of one run that concern the animal."""


@cache
def _parameters(method: Callable[..., Step]) -> list[Parameter]:
    _self, _goal, *parameters = signature(method, eval_str=True).parameters.values()
    return parameters


class EndedError(Exception):
    """The attempt can go no further."""


class Downtime:
    """A rule system subclasses this, with a method `goal_WORD` for each of its goals.

    Such a method is given the `Goal`, then the goal's object if it has a parameter for one, and then the goal's other
    keys as keyword-only parameters. Their annotations check them, and draw the dashboard's form. It refuses what the
    rules forbid, changes the state as success would so that later goals can be checked, and returns the `Step`.

    In the log, `round` is the day, and `cause` is a sentence with a `{}` for each item of `detail`.
    """

    money: ClassVar[str] = ""
    """Blank where nothing in these rules has a price."""
    histories: ClassVar[tuple[str, ...]] = ()
    """What a plan's `history` may list."""
    by_the_day: ClassVar[bool] = False
    herds: ClassVar[bool] = False
    """Whether a plan may take several animals at once."""

    day: float
    cost: float
    hp: int
    most_hp: int
    knows: list[str]

    def __init__(self, plan: PlanForm, scene: Scene, find_scene: Callable[[Any, KeyPath], PlayableScene]) -> None:
        """`scene` holds the handler and then the animal, as they start."""
        self.scene, self.options, self.turns = scene, scene.options, 0
        self.plan, self.system, self._find_scene = plan, scene.system, find_scene
        self.handler, self.animal, *others = scene.specs.values()
        self.name, self.count = self.animal.form.name, 1 + len(others)
        if others and not self.herds:
            raise InputError("These rules take one animal at a time. Leave out 'count'.", ("animal", "count"))
        what = f"part of an animal's history in {self.system.name}"
        self.history = {choose(word, self.histories, what, ("history",)) for word in plan.history}
        self.calendar, self.last_day = calendar_of(plan.gaps), WEEK * (plan.deadline or MOST_WEEKS)
        self.dice = Stream("downtime")
        self.luck = self.dice.draw
        self.notes: list[str] = []
        self.premises: set[str] = set()
        """The rules that shape every attempt, though no step cites them."""
        self.log: list[Entry] = []
        self.prepare()
        self.reset()
        self._steps = [self._read(given, ("goals", number)) for number, given in enumerate(plan.goals)]
        self._opening: list[Entry] = [(0, self.name, "apply", None, rule, "", None) for rule in sorted(self.premises)]

    @classmethod
    def goals(cls) -> list[str]:
        return [name.removeprefix("goal_") for name in dir(cls) if name.startswith("goal_")]

    @classmethod
    def parameters_of(cls, word: str) -> list[Parameter]:
        """What a goal takes. Its object, if it has one, comes first, and its other keys are keyword-only."""
        return _parameters(getattr(cls, f"goal_{word}"))

    def _read(self, given: Any, at: KeyPath) -> Step:
        goal = self.read_goal(given, at)
        objects, keys = [], {}
        for each in self.parameters_of(goal.word):
            default = () if each.default is each.empty else (each.default,)
            if each.kind is each.KEYWORD_ONLY:
                keys[each.name] = goal.key(each.name, each.annotation, *default)
            else:
                objects.append(goal.object(each.annotation, *default))
        step: Step = getattr(self, f"goal_{goal.word}")(goal, *objects, **keys)
        goal.check_read()
        return step

    def play(self, seed: int, run: int) -> list[Entry]:
        self.dice.start(seed, run)
        self._seed, self._run, self.log = seed, run, list(self._opening)
        self.reset()
        outcome, why = SUCCESS, ""
        try:
            self.start()
            for step in self._steps:
                step()
            self.finish()
        except EndedError as ended:
            outcome, why = ended.args
        figures = round(self.day / WEEK, 2), round(self.cost, 2), why
        self.log.append((ceil(self.day), self.name, "outcome", None, "", outcome, figures))
        return self.log

    def tell(self, rule: str, sentence: str, *figures: Any) -> None:
        self.log.append((ceil(self.day), self.name, "step", None, self.system.catalogue.cite(rule), sentence, figures))

    def end(self, outcome: str, rule: str, sentence: str, *figures: Any) -> NoReturn:
        self.tell(rule, sentence, *figures)
        raise EndedError(
            outcome, sentence.format(*figures) + (f" ({self.system.catalogue.cite(rule)})" if rule else "")
        )

    def d20(self) -> int:
        return self.dice.roll(20)

    def pay(self, amount: float) -> None:
        budget = self.plan.budget
        if budget is not None and self.cost + amount > budget + 1e-9:
            self.end(TOO_DEAR, "", "The budget of {:g} does not stretch to the next cost.", budget)
        self.cost += amount

    def run_out(self, rule: str = "") -> NoReturn:
        self.day = self.last_day
        self.end(TOO_LATE, rule, "The goals are not reached within {} weeks.", self.last_day // WEEK)

    def spend(self, days: float, how: str = RESTING) -> None:
        """Let time go by, in which wounds mend."""
        if self.day + days > self.last_day + 1e-9:
            self.run_out()
        nights = int(self.day + days + 1e-9) - int(self.day + 1e-9)
        self.day = round(self.day + days, 9)
        if nights and self.hp < self.most_hp:
            self.mend(nights)

    def make_room(self, days: float, rule: str = "") -> None:
        """Wait for so many days together that no gap interrupts."""
        if not self.plan.gaps:
            return
        start = self.day
        while any(weeks := self.calendar[int(start // WEEK) : ceil((start + days) / WEEK - 1e-9)]):
            start = WEEK * (start // WEEK + max(number for number, spent in enumerate(weeks, 1) if spent))
            if start + days > self.last_day:
                self.day = self.last_day
                self.end(TOO_LATE, rule, "The gaps leave no stretch of {:.3g} days free in time.", days)
        if waited := start - self.day:
            self.spend(waited)
            self.tell(rule, "Work waits {:.3g} days, for a stretch with no gap in it.", waited)

    def entry(self) -> Keys:
        """The animal as it now is, in the keys of a scenario's creature."""
        entry = {**self.plan.animal, "name": self.name, "now": {"hp": self.hp} if self.hp < self.most_hp else {}}
        return entry | ({"knows": list(self.knows)} if self.knows or self.animal.form.knows is not None else {})

    def handler_entry(self) -> Keys:
        return {"stats": dict(self.handler.form.stats)}

    # The goals of every system.

    def goal_rest(self, goal: Goal, weeks: Weeks = 1) -> Step:
        """Spend some weeks at leisure together."""
        return self._interval(weeks, RESTING, "They spend {:g} weeks at leisure together.")

    def goal_away(self, goal: Goal, weeks: Weeks = 1) -> Step:
        """The handler is away for some weeks."""
        return self._interval(weeks, AWAY, "The handler is away for {:g} weeks.")

    def _interval(self, weeks: float, how: str, sentence: str) -> Step:
        def step() -> None:
            self.tell("", sentence.replace("weeks", "week") if weeks == 1 else sentence, weeks)
            self.spend(WEEK * weeks, how)

        return step

    def goal_scene(self, goal: Goal, scene: Any, *, times: Times = 1) -> Step:
        """Play a scene, in which the animal takes the part that has its name."""
        if self.count > 1:
            raise goal.refused("A scene takes one animal from a plan. Leave out the animal's 'count'.")
        planned = self._find_scene(scene, (*goal.at, "scene"))
        salt = int(goal.at[-1]) * 50

        def step() -> None:
            for number in range(times):
                if self.joins(planned.title):
                    seed = seed_for(self._seed, f"scene {salt + number}")
                    self._come_back(planned.title, planned.play(self.entry(), self.handler_entry(), seed, self._run))

        return step

    def _come_back(self, title: str, events: Sequence[Event]) -> None:
        own = {event.did: event for event in events if event.who == self.name}
        self.hp = min(self.most_hp, own["end"].detail.get("hp", self.hp))
        self.tell("AN-120", "{}: {} ends {}, with {} {}.", title, self.name, own["end"].cause, *self._health())
        self.carry_over(own, events)

    def _health(self) -> tuple[int, str]:
        return self.hp, self.system.hit_points

    # What a rule system may change.

    @classmethod
    def outfit(cls, plan: PlanForm) -> Mapping[str, Any]:
        """The animal's keys, with whatever the rest of the plan implies."""
        return plan.animal

    def read_goal(self, given: Any, at: KeyPath) -> Goal:
        return Goal(given, self.goals(), self.system.name, at)

    def prepare(self) -> None:
        """Check the handler and the animal, and copy the figures that every attempt reads."""

    def reset(self) -> None:
        self.day = self.cost = 0
        self.hp, self.most_hp, self.knows = self.animal.hp, self.animal.profile.hp, sorted(self.animal.knows)

    def start(self) -> None:
        if self.plan.price:
            self.pay(self.plan.price * self.count)
            self.tell("", "{} is bought, for {:g}.", self.name, self.cost)

    def finish(self) -> None:
        """Every goal has been reached."""

    def mend(self, nights: int) -> None:
        """Heal what so many nights heal."""

    def joins(self, title: str) -> bool:
        """Whether the animal goes into the next scene."""
        return True

    def carry_over(self, own: Mapping[str, Event], events: Sequence[Event]) -> None:
        """Take up what a scene did. `own` is the animal's last event of each kind."""
        if "die" in own:
            self.end(DIES, "AN-120", "{} does not live through a scene.", self.name)
        if "stray" in own:
            self.end(LEAVES, own["stray"].rule, "{} strays after a scene, and is not seen again.", self.name)
