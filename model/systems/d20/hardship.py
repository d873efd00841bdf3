"""Long watches, forced marches and cold trails."""

from typing import Annotated

from pydantic import Field

from ...downtime.course import IMPOSSIBLE, Step
from ...schema.forms import Amount, Count, one_of
from ...schema.plan import Goal
from ..d20_family.profile import modifier
from .handling import HANDLE_DC, PUSH_DC, WOUNDED
from .loads import laden_speed, loads_of
from .training import Training

ABSENT, DAY_OF_MARCHING = 5, 8
GROUNDS = {"very soft": 5, "soft": 10, "firm": 15, "hard": 20}
Watch = Annotated[str, one_of(("guard", "stay", "defend"), "a task that can last for days")]


class Hardship(Training):
    def _order_dc(self, dc: int) -> int:
        return dc + WOUNDED * (self.hp < self.most_hp) + self.strangeness

    def _check_alone(self, goal: Goal) -> None:
        if self.count > 1:
            raise goal.refused(f"The goal {goal.word!r} follows one animal. Leave out the animal's 'count'.")

    def goal_watch(self, goal: Goal, days: Annotated[int, Field(ge=1, le=365)], *, task: Watch = "guard") -> Step:
        """Leave the animal on a task for some days."""
        self._check_alone(goal)
        if task not in self.knows:
            raise goal.refused(f"{self.name} keeps a long watch only by a trick that it knows (D20-59). Teach {task}.")

        def step() -> None:
            for day in range(1, days + 1):
                self.spend(1)
                if day > self.options["longest_watch_days"]:
                    self.end("it quits its post", "D20-59", "Left unrelieved for so long, {} gives up.", self.name)
                total, dc = self.d20() + self.skill - ABSENT, self._order_dc(HANDLE_DC)
                self.tell("D20-61", "Day {} of the watch: {} against DC {} to go back to it.", day, total, dc)
                if total < dc:
                    self.end("it quits its post", "D20-60", "{} breaks off to feed, and does not go back.", self.name)

        return step

    def goal_march(
        self,
        goal: Goal,
        hours: Annotated[int, Field(ge=1, le=24)],
        *,
        hustle: bool = False,
        ridden: bool = False,
        load: Amount = 0,
    ) -> Step:
        """One day on the road, of so many hours, with a load in pounds."""
        self._check_alone(goal)
        loads = loads_of(self.kind)
        if load > loads.heavy:
            raise goal.refused(
                f"{self.name} carries at most {loads.heavy:g} lb on the road (D20-155). Lighten the load."
            )
        miles = laden_speed(self.kind.speed, load, loads, False) / 10 * (1 + hustle)
        easy_hours, stamina = 1 if hustle else DAY_OF_MARCHING, modifier(self.kind.constitution)

        def step() -> None:
            self.make_room(1)
            weariness = 0
            for hour in range(easy_hours + 1, hours + 1):
                if hour == easy_hours + 1:
                    self._push()
                harm = 2 ** (hour - 2) if hustle else 0
                extra = hour - DAY_OF_MARCHING
                if extra > 0 and (ridden or self.d20() + stamina < 10 + 2 * extra):
                    harm += self.dice.roll(6)
                self.hp, weariness = self.hp - harm * ridden, weariness + harm * (not ridden)
                if harm:
                    kind = "lethal" if ridden else "nonlethal"
                    self.tell("D20-158", "Hour {}: it takes {} {} damage, and is fatigued.", hour, harm, kind)
                if self.hp <= weariness:
                    self.end("it collapses", "D20-158", "{} can go no farther before the march is done.", self.name)
            self.tell("D20-157", "{} covers {:g} miles in {} hours.", self.name, miles * hours, hours)
            self.spend(1)

        return step

    def _push(self) -> None:
        """A push may be retried, so only one that is out of reach fails (D20-13)."""
        if 20 + self.skill < (dc := self._order_dc(PUSH_DC)):
            self.end(
                IMPOSSIBLE, "D20-07", "A forced pace takes a push, and DC {} is out of reach at {:+}.", dc, self.skill
            )
        self.tell("D20-07", "{} is pushed on, at DC {}.", self.name, dc)

    def goal_track(
        self,
        goal: Goal,
        miles: Annotated[int, Field(ge=1, le=100)],
        *,
        ground: Annotated[str, one_of(GROUNDS, "a kind of ground")] = "firm",
        days_old: Count = 0,
        hours_of_rain: Count = 0,
        group: Count = 1,
        snow: bool = False,
        hidden: bool = False,
    ) -> Step:
        """The handler follows a trail by sight for so many miles, as after an animal that has run off."""
        dc = GROUNDS[ground] + days_old + hours_of_rain - group // 3 + 10 * snow + 5 * hidden
        skill, hours_a_mile = self.master.survival, 20 / (self.master.speed or 30)

        def step() -> None:
            began, left = self.day, miles
            while left:
                now = dc + int(self.day - began)
                if 20 + skill < now:
                    self.end("the trail is lost", "D20-153", "The trail is beyond a Survival of {:+}.", skill)
                total = self.d20() + skill
                left -= total >= now
                self.spend((hours_a_mile if total >= now else 1) / 24)
                self.tell("D20-153", "Tracking by sight: {} against DC {}, with {} miles to go.", total, now, left)

        return step
