"""Gaining, advancing and losing a companion (D20-122 to D20-133)."""

from typing import Annotated, Any, cast

from pydantic import Field

from ...core.errors import KeyPath
from ...downtime.course import DIES, IMPOSSIBLE, Keys, Step
from ...schema.forms import one_of
from ...schema.plan import Goal
from . import companions
from .hardship import Hardship
from .items import with_stats_and_items

Partner = Annotated[str, one_of(("animal", "master"), "one of the two partners")]
UNFIT = ("advanced", "templated", "awakened", "another's companion", "familiar")
_NEED_BOTH = ("teach", "purpose", "rear", "befriend", "watch", "march", "scene", "dismiss")


class D20Downtime(Hardship):
    histories = (*Hardship.histories, *UNFIT, "charmed", "not yet found")

    fades: float | None
    """The day on which it reverts, if it has outlived its master."""

    def prepare(self) -> None:
        super().prepare()
        self._ordinary = self.animal.species
        self._hit_points: dict[int, int] = {}

    def reset(self) -> None:
        super().reset()
        self.level, self.dead = self.master.effective_level, set[str]()
        self.was_linked, self.fades = False, None
        self._link(self.animal.form.bond == "companion")

    def read_goal(self, given: object, at: KeyPath) -> Goal:
        goal = super().read_goal(given, at)
        if goal.word in _NEED_BOTH and self.dead:
            raise goal.refused(f"The {min(self.dead)} is dead by then. Put the goal 'raise' first.")
        return goal

    def _link(self, linked: bool) -> None:
        """Make or break the bond. Damage taken is kept, but never enough to fell it (D20-133)."""
        first = self.kind.companion_from or 1
        level = (self.level or first) - first + 1 if linked else 0
        if level not in self._hit_points:
            form = self.animal.form
            grown = cast(Any, self.system).advance(self._ordinary, level, self.options)
            self._hit_points[level] = with_stats_and_items(grown, form).hp
        lost, self.most_hp = self.most_hp - self.hp, self._hit_points[level]
        self.hp = max(min(1, self.hp), self.most_hp - lost)
        self.linked, self.bonus_tricks = linked, companions.bonus_tricks(level) if linked else 0

    def _unlink(self) -> None:
        self._link(False)
        del self.knows[self.kind.most_tricks :]
        self.habit = self.habit if self.habit in self.knows else None

    def goal_bond(self, goal: Goal) -> Step:
        """Bind the animal as a companion, or after its death an untrained one of the same kind."""
        first = self.kind.companion_from
        if self.count > 1 or (self.linked and "animal" not in self.dead):
            raise goal.refused(
                "A master has one companion (D20-127). Leave out 'count' and 'bond', or dismiss it first."
            )
        if "master" in self.dead:
            raise goal.refused("The master is dead by then. Put the goal 'raise' first.")
        if first is None:
            rules = f"{self.system.catalogue.cite('D20-97')}, D20-124"
            raise goal.refused(f"No list of companions has the {self.kind.kind} ({rules}). Choose another kind.")
        if unfit := sorted(self.history.intersection(UNFIT)):
            raise goal.refused(f"Only an ordinary animal can be bound (D20-124), and its history says {unfit[0]}.")

        def replace() -> bool:
            if replacing := "animal" in self.dead:
                self.dead.clear()
                self.knows, self.purpose, self.habit, self.hp = [], None, None, self.most_hp
                self.attitude = "indifferent" if self.kind.domestic else "unfriendly"
                self.tell("D20-129", "A replacement is sought at once, with no penalty.")
            return replacing

        def step() -> None:
            if self.level is not None and self.level < first:
                told = "The {} needs a master of effective level {}, and this one is {}."
                self.end(IMPOSSIBLE, "D20-97", told, self.kind.kind, first, self.level)
            if replace() or "not yet found" in self.history:
                self._search()
            elif "charmed" in self.history:
                self.end(IMPOSSIBLE, "D20-125", "The rite fails on an animal that is under a charm.")
            self.befriend()
            self.make_room(1, "D20-122")
            self.spend(1)
            self._link(True)
            self.tell("D20-122", "After 24 hours of prayer, {} is a companion.", self.name)

        replace()
        self.trusting, self.attitude = True, "friendly"
        self._link(True)
        return step

    def _search(self) -> None:
        skill, dc = self.master.survival, self.options["search_dc"]
        if 20 + skill < dc:
            self.end(IMPOSSIBLE, "D20-123", "DC {} to find one is beyond a Survival of {:+}.", dc, skill)
        total = -1
        while total < dc:
            self.make_room(1)
            self.spend(1)
            total = self.d20() + skill
            self.tell("D20-185", "A day's search for the animal: {} against DC {}.", total, dc)

    def goal_level(self, goal: Goal, level: Annotated[int, Field(ge=1, le=20)]) -> Step:
        """Raise the master's effective level."""
        if level < (self.level or 0):
            raise goal.refused(f"The master's effective level is {self.level} by then. Give a higher one.")

        def step() -> None:
            self.level = level
            self._link(self.linked)
            self.tell("D20-96", "The master reaches level {}, and {} has {} hp.", level, self.name, self.most_hp)

        return self._rehearsed(step)

    def _rehearsed(self, step: Step) -> Step:
        """A step with no dice is its own account of what it changes."""
        step()
        return step

    def goal_dismiss(self, goal: Goal) -> Step:
        """Let a companion go."""
        if not self.linked:
            raise goal.refused(f"{self.name} is not a companion, so there is nothing to dismiss.")

        def step() -> None:
            self._unlink()
            self.tell("D20-128", "{} is dismissed, and is an ordinary animal of {} hp.", self.name, self.most_hp)

        return self._rehearsed(step)

    def goal_dies(self, goal: Goal, who: Partner) -> Step:
        """The animal or its master dies."""

        def step() -> None:
            self.was_linked = self.was_linked or self.linked
            self.dead.add(who)
            self.tell("D20-129" if who == "animal" else "D20-131", "The {} dies.", who)
            if who == "master" and self.linked and self.options["bond_outlasts_death"]:
                self.fades = self.day + (sum(self.master.classes.values()) or self.level or 1)
            elif who == "master":
                self._link(False)

        return self._rehearsed(step)

    def spend(self, days: float, how: str = "") -> None:
        super().spend(days)
        if self.fades is not None and self.day > self.fades:
            self.fades = None
            self._link(False)
            self.tell("D20-132", "A day for each of its master's levels has gone by, and {} reverts.", self.name)

    def goal_raise(self, goal: Goal, who: Partner, *, reincarnate: bool = False) -> Step:
        """Bring the animal or its master back to life."""
        if reincarnate and who != "animal":
            raise goal.refused("Only the animal can be reincarnated here. Leave out 'reincarnate'.")
        if who not in self.dead:
            raise goal.refused(f"The {who} is not dead. Put {{dies: {who}}} first.")

        def step() -> None:
            self.dead.discard(who)
            self.fades, self.was_linked = None, self.was_linked and not reincarnate
            if self.was_linked and not self.dead:
                self._link(True)
            elif reincarnate:
                self._unlink()
            link = "restored" if self.linked else "not restored"
            self.tell("D20-130" if who == "animal" else "D20-131", "The {} lives again. The link is {}.", who, link)
            self.was_linked = self.was_linked and bool(self.dead)

        return self._rehearsed(step)

    def finish(self) -> None:
        if "animal" in self.dead:
            self.end(DIES, "D20-129", "{} is dead, and the plan neither raises nor replaces it.", self.name)

    def entry(self) -> Keys:
        entry = super().entry() | {"bond": "companion" if self.linked else "trained"}
        entry["knows"] = self.knows[: self.kind.most_tricks + self.bonus_tricks]
        if not set(self.syllabus.course(self.purpose).tricks) <= set(entry["knows"]):
            del entry["purpose"]
        if self.habit not in entry["knows"]:
            entry.pop("habit", None)
        return entry

    def handler_entry(self) -> Keys:
        changed = {} if self.level == self.master.effective_level else {"level": self.level, "classes": {}}
        return {"stats": super().handler_entry()["stats"] | changed}
