"""An animal on a long task. Its chances are rolled as a step begins, and its tree reads the results."""

from typing import TYPE_CHECKING, Any

from mesa import Agent

from ..core.streams import Stream
from ..engine.creature import Mind
from ..engine.fates import AT_POST, ON_TASK
from ..engine.senses.nose import DC_PER_HOUR, FRESH_TRAIL_DC
from ..scene.outing import COUNTRY, DAWN, DUSK, STEPS_IN_AN_HOUR, WATCHES
from ..scene.specs import CreatureSpec
from ..scene.tasks import Task

if TYPE_CHECKING:
    from .model import TravelModel

SIGHTS_PREDATOR_DC = 10
TRAIL_TRIES = 3


class Traveller(Agent):
    mind: Mind

    def __init__(self, model: "TravelModel", spec: CreatureSpec, task: Task) -> None:
        super().__init__(model)
        self.encounter, self.spec, self.name, self.profile, self.task = model, spec, spec.name, spec.profile, task
        self.dice = Stream(spec.name)
        self.luck = self.dice.draw
        outing, options, profile = model.outing, model.options, spec.profile
        self.terms = model.scene.system.terms_afield(spec, task.word)
        self.on_watch, self.trailing = task.word in WATCHES, task.word == "track"
        self.homing = task.word == "home" or (task.word == "deliver" and task.to is None)
        self.goal_miles = (outing.miles or 0) * (2 if task.word == "fetch" else 1)
        foul = outing.weather == "foul"
        miles_an_hour = spec.pace * model.feet / 10 * (options["wing_pace"] if profile.fly else 1)
        self.stride = miles_an_hour * (0.5 if self.trailing else 1) * (0.7 if foul else 1) / STEPS_IN_AN_HOUR
        self.roosts = bool(profile.fly) and not (
            profile.nocturnal or {"darkvision", "blindsense"} & set(profile.senses)
        )
        self.small = 1.5 ** -max(-2, min(3, profile.bulk))
        """Above 1 for what is smaller than a man, and below it for what is larger."""
        self.fasts_for = STEPS_IN_AN_HOUR * options["hungry_hours"] / max(1, self.small)
        self.peril = _each_step(options["predators"] * COUNTRY[outing.country] * self.small)
        self.whims = _each_step(options["distraction"] * 2 * profile.appetite * (0.5 if self.terms.taught else 1))
        self.boredom = 0 if self.terms.taught else _each_step(options["untaught_quits"])
        self.strays_a_mile = options["loses_way"] * (0.25 if self.homing else 1) * (3 if foul else 1)

    def reset(self, seed: int, run: int) -> None:
        self.dice.start(seed, run)
        self.fate = AT_POST if self.on_watch else ON_TASK
        self.busy, self.carrying = True, [prop.name for prop in self.encounter.scene.props if prop.holder == self.name]
        self.miles = self.trail_checked = 0.0
        self.fed_at = self.woke_at = self.hides_until = self.sleeps_until = self.lost_at = self.misses = 0
        self.ambushed = self.distracted = self.lost = self.bored = self.asleep = self.off_post = False

    def step(self) -> None:
        self.record("turn")
        self._sense()
        self.encounter.turns += 1
        if intent := self.mind(self):
            reason = intent.reason
            self.record("decide", None, reason.rule, reason.verb, reason)
            self.encounter.resolvers[reason.verb](self, reason)

    def record(self, did: str, target: str | None = None, rule: str = "", cause: str = "", detail: Any = None) -> None:
        model = self.encounter
        model.note((model.round, self.name, did, target, model.cites.get(rule, rule), cause, detail))

    @property
    def night(self) -> bool:
        return not DAWN <= self.encounter.outing.hour_of_day(self.encounter.round) < DUSK

    def _sense(self) -> None:
        """It draws the same number of times in every step, so that two variants of a scene share their luck."""
        now, luck = self.encounter.round, self.luck
        danger, whim, boredom, watchful = luck(), luck(), luck(), self.dice.roll(20) + self.profile.spot
        self.ambushed = False
        if now > self.hides_until and danger < self.peril * (0.25 if self.asleep else 1):
            self.ambushed = self.asleep or watchful < SIGHTS_PREDATOR_DC
            self.hides_until = now + 2
            self.record("meet_predator", None, "AN-104", "ambush" if self.ambushed else "seen")
        if not (self.asleep or self.distracted) and whim < self.whims:
            self.distracted = True
        self.bored = not self.asleep and boredom < self.boredom
        if self.trailing and not self.asleep:
            self._keep_the_trail(now)

    def _keep_the_trail(self, now: int) -> None:
        """A check for each mile, and an hour's casting about before each retry."""
        due = now - self.lost_at >= STEPS_IN_AN_HOUR if self.lost else self.miles >= self.trail_checked
        if not due:
            return
        model = self.encounter
        quarry = model.scene.specs.get(self.task.target)
        age = (quarry.form.trail_hours if quarry else 0) + self.misses
        die, dc = self.dice.roll(20), FRESH_TRAIL_DC + DC_PER_HOUR * age + 5 * (model.outing.weather == "foul")
        figures, was_lost = {"roll": die, "bonus": self.profile.survival, "dc": dc}, self.lost
        self.lost = die + self.profile.survival < dc
        if self.lost:
            self.lost_at, self.misses = now, self.misses + 1
            self.record("lose_way", None, "AN-106", "trail", figures)
        else:
            self.trail_checked, self.misses = self.miles + 1, 0
            if was_lost:
                self.record("find_way", None, "AN-106", "trail", figures)


def _each_step(hourly: float) -> float:
    return float(1 - (1 - min(1, hourly)) ** (1 / STEPS_IN_AN_HOUR))
