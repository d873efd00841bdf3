"""Befriending, bonding, practice and release."""

from collections.abc import Mapping
from typing import Annotated, Any

from ...core.errors import InputError
from ...core.names import key
from ...downtime.course import IMPOSSIBLE, Downtime, Keys, Step, Times
from ...schema.forms import Name, one_of
from ...schema.plan import Goal, PlanForm
from .pool import EDGES, successes
from .profile import TRACKS, Level

DIFFICULTIES = {"tame": 0, "wary": 1, "wild": 3, "fierce": 5}
PRICE, BONDING_DAYS = 50, 8 / 24
Source = Annotated[str, one_of(("market", "creation"), "a place to buy an animal")]


class BeastcraftDowntime(Downtime):
    money = "Dritch"
    histories = ("friendly", "reared", "trained", "captured", "frightened", "another companion")
    by_the_day = True

    @classmethod
    def outfit(cls, plan: PlanForm) -> Mapping[str, Any]:
        """An animal that has still to be won knows no task, unless it is bought ready trained."""
        words = {key(word) for goal in plan.goals for word in (goal if isinstance(goal, Mapping) else [goal])}
        unwon = "bond" in words and words.isdisjoint(("buy", "release")) and "trained" not in map(key, plan.history)
        return {"knows": [], **plan.animal} if unwon else plan.animal

    def prepare(self) -> None:
        self.profile, self.dice_owned = self.animal.profile, self.handler.profile.hp
        self.dr = DIFFICULTIES[self.profile.tameness or "tame"]
        words = [self.read_goal(given, ("goals", number)).word for number, given in enumerate(self.plan.goals)]
        first = next((word for word in words if word in ("befriend", "buy", "bond", "release")), "release")
        self._held = first == "release" and "another companion" not in self.history
        self._bonded = self._held and self.profile.companion and self.animal.form.bond != "trained"
        if self.plan.price is not None and "buy" in words:
            raise InputError(f"The goal 'buy' costs {PRICE} Dritch (BC-14). Leave out 'price'.", ("price",))

    def reset(self) -> None:
        super().reset()
        self.level, self.bonded, self.released = self.handler.profile.beastcraft, self._bonded, False
        self.trained = not self.history.isdisjoint(("reared", "trained"))
        self.friendly = self._held or self.profile.domestic or not self.history.isdisjoint(("friendly", "reared"))
        self.taken = "another companion" in self.history

    def mend(self, nights: int) -> None:
        self.hp = self.most_hp
        self.tell("BC-97", "A full Rest heals all of {}'s Wounds.", self.name)

    def _check_eligible(self, goal: Goal) -> None:
        if not self.profile.companion:
            raise goal.refused(f"The {self.profile.kind} is not a kind that can be a companion (BC-03, BC-04).")
        if self.taken:
            raise goal.refused("The handler has a companion already (BC-102). Put the goal 'release' first.")

    def _need_beastcraft(self) -> None:
        if not self.level:
            self.end(IMPOSSIBLE, "BC-01", "A new bond needs Beastcraft 1 or more.")

    def _passes(self, what: str, dr: int, edge: int) -> bool:
        """The handler spends all the dice that their Skill allows (BC-24)."""
        dice = min(1 + self.level, self.dice_owned)
        if dice <= dr:
            told = "DR {} takes {} dice, and Beastcraft {} with Vitality {} gives {}."
            self.end(IMPOSSIBLE, "BC-08", told, dr, dr + 1, self.level, self.dice_owned, dice)
        rolled = successes(self.dice, dice, edge)
        self.tell("BC-25", "{}{}: {} of {} dice succeed, against DR {}.", what, EDGES[edge], rolled, dice, dr)
        return rolled > dr

    def _work(self, days: float) -> None:
        self.make_room(days)
        self.spend(days)

    def goal_befriend(self, goal: Goal) -> Step:
        """Win the animal's trust."""
        self.friendly = True

        def step() -> None:
            while not self.friendly:
                self._work(self.options["befriending_days"])
                self.friendly = self._passes("Winning its trust", self.options["befriending_dr"], 0)
            self.tell("BC-120", "{} is friendly.", self.name)

        return step

    def goal_buy(self, goal: Goal, source: Source = "market") -> Step:
        """Buy the animal ready trained, or take it at character creation."""
        at_creation = source == "creation"
        self._check_eligible(goal)
        if self.dr > DIFFICULTIES["wary"]:
            raise goal.refused(
                f"Only Tame and Wary animals are sold (BC-14, BC-15), and this is {self.profile.tameness}."
            )
        self.friendly, self.bonded = True, at_creation

        def step() -> None:
            if at_creation:
                self._need_beastcraft()
            self.pay(PRICE)
            self.friendly, self.trained, self.bonded, self.released = True, True, at_creation, False
            told = "bonded from the start" if at_creation else "ready trained"
            self.tell("BC-15" if at_creation else "BC-14", "{} is bought for 50 Dritch, {}.", self.name, told)

        return step

    def goal_bond(self, goal: Goal) -> Step:
        """Bond with a friendly animal, eight hours at a try."""
        self._check_eligible(goal)
        if not self.friendly:
            mend = "Put the goal 'befriend' first, or add history: [friendly]."
            raise goal.refused(f"{self.name} has to be friendly before a bond is tried (BC-06). {mend}")
        self.bonded, self.released = True, False
        self.premises |= {"BC-24", "BC-26"}
        return self._bond

    def _bond(self) -> None:
        while not self.bonded:
            self._need_beastcraft()
            self.make_room(BONDING_DAYS)
            hp = self.hp
            self.hp = self.most_hp  # so that these hours mend nothing (BC-13)
            try:
                self.spend(BONDING_DAYS)
            finally:
                self.hp = hp
            hindered = hp < self.most_hp or not self.history.isdisjoint(("captured", "frightened"))
            self.bonded = self._passes("Eight hours of bonding", self.dr, self.trained - hindered)
            if not self.bonded:
                self.tell("BC-12", "It is still friendly, and they spend a day together before trying again.")
                self._work(1)
        self.released = False
        self.tell("BC-11", "{} is bonded.", self.name)

    def goal_teach(self, goal: Goal, task: Name) -> Step:
        """Practise a task until it is familiar."""
        if key(task) in ("melee", "acrobatics", "resilience", "tracking", "vitality"):
            raise goal.refused("Practice adds tasks, and never a Skill or a die (BC-98, BC-99). Name a task.")
        task = self.system.trick(task, (*goal.at, "teach"))
        if self.released or not self.friendly:
            raise goal.refused(f"{self.name} is not the handler's to teach (BC-103). Put the goal 'bond' first.")
        if task == "trail" and TRACKS not in self.profile.traits:
            raise goal.refused(
                f"The {self.profile.kind} cannot follow a scent, and practice does not alter that (BC-99)."
            )
        if task in self.knows:
            self.notes.append(f"{self.name} knows {task} already, so teaching it takes no time.")
            return lambda: None
        self.knows.append(task)

        def step() -> None:
            self._work(self.options["practice_days"])
            self.knows.append(task)
            self.tell("BC-100", "Practice makes {} a familiar task.", task)

        return step

    def goal_release(self, goal: Goal) -> Step:
        """Let go of the handler's present companion, which is another animal if the history says so."""
        if not (self.taken or self.bonded):
            raise goal.refused("There is no bond to release. Leave this goal out.")

        def step() -> None:
            who = "The old companion" if self.taken else self.name
            if not self.taken:
                self.bonded, self.released = False, True
            self.taken = False
            self.tell("BC-103", "{} is released, and takes no more orders.", who)

        step()
        return step

    def goal_beastcraft(self, goal: Goal, level: Level) -> Step:
        """Change the handler's Beastcraft."""

        def step() -> None:
            self.level = level
            self.tell("BC-98" if level else "BC-101", "Beastcraft is now {}, and {} is as it was.", level, self.name)

        return step

    def goal_scene(self, goal: Goal, scene: Any, *, times: Times = 1) -> Step:
        if self.released:
            raise goal.refused(f"{self.name} has been released (BC-103). Put the goal 'bond' before the scene.")
        return super().goal_scene(goal, scene, times=times)

    def entry(self) -> Keys:
        entry = super().entry() | {"bond": "companion" if self.bonded else "trained"}
        return entry | ({"knows": []} if self.released else {})

    def handler_entry(self) -> Keys:
        stats = super().handler_entry()["stats"]
        return {"stats": stats | ({} if self.level == self.handler.profile.beastcraft else {"beastcraft": self.level})}
