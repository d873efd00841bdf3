"""The roster, and recovery between battles."""

from collections.abc import Mapping, Sequence

from ...downtime.course import WEEK, Downtime, Step
from ...engine.fates import FALLEN, FLED
from ...scene.events import Event
from ...schema.forms import Name
from ...schema.plan import Goal

PRICES = {"hound": 40, "hawk": 50, "cat": 35, "giant rat": 30, "rat swarm": 45, "bear": 150, "giant spider": 100}
AVAILABLE_ON = 5


class TetherDowntime(Downtime):
    money = "Crowns"

    def prepare(self) -> None:
        self._recruits = 0

    def reset(self) -> None:
        super().reset()
        self.missing = False

    def goal_recruit(self, goal: Goal, kind: Name | None = None) -> Step:
        """Pay for the plan's animal, or for another kind for the same Handler."""
        self._recruits += bool(kind)
        kind = self.system.bestiary.profile(kind, (*goal.at, "recruit")).kind if kind else self.animal.profile.kind
        if kind not in PRICES:
            raise goal.refused(f"No roster lists the {kind} (TE-08, TE-09). Choose from {', '.join(PRICES)}.")
        if (picks := self.handler.profile.animal_handling) is not None and picks <= self._recruits:
            mend = f"Raise the handler's animal_handling to {self._recruits + 1}."
            raise goal.refused(f"Each Companion takes a pick of Animal Handling (TE-03). {mend}")

        def step() -> None:
            self.pay(PRICES[kind])
            self.tell("TE-08" if PRICES[kind] >= 100 else "TE-09", "A {} joins, for {} Crowns.", kind, PRICES[kind])

        return step

    def goal_recover(self, goal: Goal) -> Step:
        """The animal ended the last battle Out of Action. Wait for the first battle that it is fit for."""

        def step() -> None:
            self._roll_to_recover()
            while not self.joins("A battle"):
                pass

        return step

    def _roll_to_recover(self) -> None:
        die = self.dice.roll(6)
        self.missing = die < AVAILABLE_ON
        verdict = "misses" if self.missing else "is fit for"
        self.tell("TE-49", "{} was Out of Action, rolls {}, and {} the next battle.", self.name, die, verdict)

    def joins(self, title: str) -> bool:
        self.make_room(days := WEEK * self.options["weeks_between_battles"])
        self.spend(days)
        missed, self.missing, self.hp = self.missing, False, self.most_hp
        self.tell("TE-80", "{} is fought without {}." if missed else "{}: {} takes the field.", title, self.name)
        return not missed

    def carry_over(self, own: Mapping[str, Event], events: Sequence[Event]) -> None:
        """It is never lost for good, whatever became of it (TE-48)."""
        self.hp = self.most_hp
        if own["end"].cause in (FLED, FALLEN):
            self.tell("TE-50", "Having left the table, it counts as Out of Action.")
            self._roll_to_recover()
