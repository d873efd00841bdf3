"""Teaching, training for a purpose and rearing (D20-23 to D20-39), and winning an animal's trust (D20-134)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, cast

from ...core.names import plain
from ...downtime.course import IMPOSSIBLE, WEEK, Downtime, Keys, Step
from ...scene.events import Event
from ...schema.forms import Name
from ...schema.plan import Goal, PlanForm
from .handling import LINK, NON_ANIMAL
from .profile import Purpose
from .tricks import ATTACK_ANYTHING, Syllabus

UPGRADE_WEEKS, HOURS_EACH, LITTER, REARING_DC = 3, 3, 3, 15
FRIENDLY_DCS = {"friendly": 0, "indifferent": 15, "unfriendly": 25, "hostile": 35}


class Training(Downtime):
    histories: ClassVar[tuple[str, ...]] = (*FRIENDLY_DCS, "infant", "wild")
    herds = True

    bonus_tricks: int
    strangeness: int
    """What its type adds to every DC (D20-14)."""
    linked: bool

    @classmethod
    def outfit(cls, plan: PlanForm) -> Mapping[str, Any]:
        untaught = not {"infant", "wild"}.isdisjoint(map(plain, plan.history))
        return {"knows": [], **plan.animal} if untaught else plan.animal

    def prepare(self) -> None:
        self.kind, self.master, form = self.animal.profile, self.handler.profile, self.animal.form
        self._bonus_taken = 0
        self.syllabus: Syllabus = cast(Any, self.system).syllabus
        self.strangeness = 0 if self.kind.type == "animal" else NON_ANIMAL
        self._purpose = form.purpose or (self.kind.purpose if form.knows is None else None)
        tame = self.kind.domestic or bool(self.animal.knows) or form.bond == "companion"
        self._wild = not self.history.isdisjoint(("wild", "unfriendly", "hostile")) or (
            not tame and "friendly" not in self.history
        )
        usual = "unfriendly" if self._wild else "friendly" if self.animal.knows else "indifferent"
        self._attitude = next((each for each in FRIENDLY_DCS if each in self.history), usual)

    def reset(self) -> None:
        super().reset()
        self.purpose, self.habit, self.attitude = self._purpose, self.animal.habit, self._attitude
        self.trusting = not self._wild or self.attitude == "friendly"
        self.practice: Counter[str] = Counter()

    @property
    def skill(self) -> int:
        return int(self.master.handle_animal) + LINK * self.linked

    def _check_may_learn(self, goal: Goal, tricks: Sequence[str]) -> None:
        """`tricks` is all that it would then know."""
        if self.master.handle_animal_ranks == 0:
            raise goal.refused("With no ranks in Handle Animal, nobody can teach, train or rear (D20-17).")
        if tricks and not self.trusting:
            mend = "Put the goal 'befriend' or 'rear' first, or add history: [friendly]."
            raise goal.refused(f"{self.name} is wild, and learns nothing until it is won over (D20-39). {mend}")
        most = self.kind.most_tricks + self.bonus_tricks
        if len(tricks) > most:
            raise goal.refused(
                f"That makes {len(tricks)} tricks, and {self.name} can learn {most} (D20-23). Drop some."
            )
        if obstacle := self.syllabus.obstacle(tricks, self.kind, self.options):
            raise goal.refused(f"{self.name} {obstacle}")

    def _course(self, what: str, dc: int, weeks: float, rule: str) -> None:
        """Each animal is worked until it passes, as many at once as the day has hours for (D20-33)."""
        dc, skill = dc + self.strangeness, self.skill
        ten = self.options["take_ten"] and 10 + skill >= dc
        if 20 + skill < dc:
            self.end(IMPOSSIBLE, rule, "DC {} for {} is out of reach at {:+}.", dc, what, skill)
        places, half = self.options["training_hours"] // HOURS_EACH, WEEK * weeks / 2
        waiting, finishing = self.count, 0
        while waiting or finishing:
            starting = min(waiting, places - finishing)
            if self.plan.gaps and starting:
                if finishing and any(self.calendar[int(self.day // WEEK) : -int(-(self.day + 2 * half) // WEEK)]):
                    starting = 0
                else:
                    self.make_room(2 * half, "D20-35")
            self.spend(half)
            if finishing:
                self.tell(rule, "The work on {} is finished{}.", what, f" with {finishing}" if self.count > 1 else "")
            finishing = 0
            for _ in range(starting):
                total = (10 if ten else self.d20()) + skill
                finishing += total >= dc
                verdict = "The work goes on" if total >= dc else "The attempt ends"
                self.tell("D20-34", "Halfway through {}: {} against DC {}. {}.", what, total, dc, verdict)
            waiting -= finishing

    def goal_teach(self, goal: Goal, trick: Name, *, bonus: bool = False) -> Step:
        """Teach a trick, or with bonus pick it as one of a companion's bonus tricks."""
        trick = self.system.trick(trick, (*goal.at, "teach"))
        if trick in self.knows:
            self.notes.append(f"{self.name} knows {trick} already, so teaching it takes no time.")
            return lambda: None
        if trick == ATTACK_ANYTHING and "attack" not in self.knows:
            raise goal.refused("To attack anything is a second trick on top of attack (D20-43). Teach attack first.")
        self._check_may_learn(goal, [*self.knows, trick])
        self._bonus_taken += bonus
        if bonus and self._bonus_taken > self.bonus_tricks:
            raise goal.refused(f"{self.name} has {self.bonus_tricks} bonus tricks (D20-103). Leave out 'bonus'.")
        self.knows.append(trick)
        self.premises |= {"D20-184"} if self.count > 1 else set()

        def step() -> None:
            if bonus:
                self.tell("D20-103", "{} takes {} as a bonus trick, with no time or check.", self.name, trick)
            else:
                self._course(trick, self.syllabus.dcs.get(trick, 15), 1, "D20-24")
            self.knows.append(trick)

        return step

    def goal_purpose(self, goal: Goal, purpose: Purpose) -> Step:
        """Train the animal for a purpose, or upgrade riding to combat riding."""
        upgrade = (self.purpose, purpose) == ("riding", self.syllabus.for_war)
        if self.purpose == purpose:
            self.notes.append(f"{self.name} is trained for {purpose} already, so that takes no time.")
            return lambda: None
        if self.purpose and not upgrade:
            mend = "For an untrained one, write knows: []."
            raise goal.refused(f"{self.name} is trained for {self.purpose}, and may have one purpose (D20-27). {mend}")
        dc, weeks, taught, habit = self.syllabus.course(purpose)
        tricks = sorted({*taught, *(() if upgrade else self.knows)})
        self._check_may_learn(goal, tricks)
        self.purpose, self.knows = purpose, list(tricks)
        self.premises |= {"D20-32", *["D20-184"] * (self.count > 1)}

        def step() -> None:
            self._course(purpose, dc, UPGRADE_WEEKS if upgrade else weeks, "D20-29" if upgrade else "D20-26")
            self.purpose, self.knows = purpose, list(tricks)
            self.habit = habit or (self.habit if self.habit in tricks else None)

        return step

    def goal_rear(self, goal: Goal) -> Step:
        """Rear an infant. There is one check, and no second try."""
        self._check_may_learn(goal, ())
        if self.count > LITTER:
            raise goal.refused(f"At most {LITTER} of a kind are reared together (D20-36). Lower 'count'.")
        self.trusting, self.attitude = True, "friendly"
        dc = REARING_DC + max(1, int(self.kind.hit_dice)) + self.strangeness
        days = WEEK * self.options["rearing_weeks"]

        def step() -> None:
            if 20 + self.skill < dc:
                self.end(IMPOSSIBLE, "D20-37", "DC {} for rearing is out of reach at {:+}.", dc, self.skill)
            self.make_room(days, "D20-35")
            self.spend(days / 2)
            total = self.skill + (10 if self.options["take_ten"] and 10 + self.skill >= dc else self.d20())
            self.tell("D20-38", "Halfway through rearing: {} against DC {}.", total, dc)
            if total < dc:
                self.end("it stays wild", "D20-13", "The rearing fails, and cannot be tried again.")
            self.spend(days / 2)
            self.trusting, self.attitude = True, "friendly"
            self.tell("D20-36", "{} is reared, and tame.", self.name)

        return step

    def goal_befriend(self, goal: Goal) -> Step:
        """Win the animal over by wild empathy."""
        self.trusting, self.attitude = True, "friendly"
        return self.befriend

    def befriend(self) -> None:
        master = self.master
        if self.attitude != "friendly" and not master.caster_level:
            self.end(IMPOSSIBLE, "D20-134", "Wild empathy takes a druid or a ranger, and the handler has no level.")
        bonus = self.syllabus.wild_empathy(master)
        dc = FRIENDLY_DCS[self.attitude]
        if 20 + bonus < dc:
            self.end(IMPOSSIBLE, "D20-134", "DC {} for wild empathy is out of reach at {:+}.", dc, bonus)
        unwon = self.count if dc else 0
        while unwon:
            self.make_room(1)
            self.spend(1)
            for _ in range(unwon):
                total = self.d20() + bonus
                unwon -= total >= dc
                self.tell("D20-185", "Wild empathy: {} against DC {}.", total, dc)
        self.trusting, self.attitude = True, "friendly"

    def mend(self, nights: int) -> None:
        self.hp = min(self.most_hp, self.hp + nights * max(1, int(self.kind.hit_dice)))
        self.tell("D20-186", "{} heals to {} hp.", self.name, self.hp)

    def entry(self) -> Keys:
        entry = {name: value for name, value in super().entry().items() if name not in ("purpose", "habit")}
        entry |= {"knows": list(self.knows)} | ({"purpose": self.purpose} if self.purpose else {})
        return entry | ({"habit": self.habit} if self.habit else {})

    def carry_over(self, own: Mapping[str, Event], events: Sequence[Event]) -> None:
        super().carry_over(own, events)
        used = [event.detail["task"].word for event in events if event.did == "accept" and event.who == self.name]
        self.practice.update(trick for trick in used if trick in self.knows)
        for trick, uses in self.practice.most_common(1):
            if trick != self.habit and uses >= self.options["habit_uses"] and uses > self.practice[self.habit or ""]:
                self.habit = trick
                self.tell("D20-187", "After {} uses, {} has become its habit.", uses, trick)
