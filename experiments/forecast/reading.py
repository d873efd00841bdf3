"""Read one run's events for the facts that a forecast counts."""

from collections.abc import Iterator
from typing import Any, Final

from ...model.core.cache import Cache, PairCache
from ...model.scene.events import Entry
from ...model.scene.intents import Reason
from ...model.scene.links import LOST_WITH_THE_BEAST, PHYSICAL
from ...model.scene.specs import CreatureSpec
from . import afterwards
from .counts import Count, Counts, Fact
from .deeds import ROUTINE

BROKE_FREE, OUT_OF_CONTACT = "broke free", "out of contact"
_PASSIVE: Final = frozenset({"hold", "finish", "skip", "lie_still"})
_FINISHED: Final = frozenset({"done", "found", "arrived"})
_ABOUT_TASKS: Final = frozenset({"accept", "ignore", "end_task"})
LADDER: Final = ("watch", "withdraw", "threaten", "bluff", "stalk", "give_up", "attack")
"""The rungs of an animal's ladder and the steps of a hunt, mildest first."""
_READ: Final = frozenset({"tie", "lose_control", "end", "die", *LADDER, *_ABOUT_TASKS, *afterwards.EVENTS})


class AnimalHistory:
    """One animal's run. Moments in it are counted in decisions."""

    def __init__(self, name: str, counts: Counts) -> None:
        facts = counts.facts
        self._behaviours: Cache[Reason, Count] = Cache(lambda reason: facts["behaviour", name, reason.behaviour])
        self._doings: PairCache[Any, Count] = PairCache(
            lambda round, reason: facts["round", name, round, reason.behaviour.name], most=100_000
        )
        self.begin(0)

    def begin(self, run: int) -> None:
        self._run, self._round = run, 0
        self.decisions: list[Reason] = []
        self._doing: Reason | None = None
        """In the latest round, what it attacked for, or else the last thing that it decided."""
        self.tasks: list[Entry] = []
        self.cut_off: int | None = None
        """When it lost contact, unless it has regained it since."""
        self.broke: int | None = None
        self.retaken: int | None = None
        self.held_since: int | None = None
        self.held_for: int | None = None
        self.ever_cut_off = False

    def decide(self, round: int, reason: Reason) -> None:
        self.decisions.append(reason)
        self._behaviours[reason].mark(self._run)
        if round != self._round:
            self.close_round()
        if self._doing is None or self._doing.verb != "attack":
            self._round, self._doing = round, reason

    def close_round(self) -> None:
        if self._doing is not None:
            self._doings[self._round, self._doing].mark(self._run)
            self._doing = None

    def tie(self, round: int, in_contact: bool) -> None:
        if self.held_since is None:
            self.held_since = round
        elif self.broke is not None and self.retaken is None:
            self.retaken = len(self.decisions)
        if in_contact:
            self.cut_off = None
        elif self.cut_off is None:
            self.cut_off, self.ever_cut_off = len(self.decisions), True

    def lose_control(self, round: int, cause: str) -> None:
        if self.held_for is None and self.held_since is not None:
            self.held_for = round - self.held_since
            self.broke = None if cause in LOST_WITH_THE_BEAST else len(self.decisions)

    def course(self) -> tuple[str, tuple[str, ...]]:
        """What left it uncommanded, if anything did, and the first two things that it did from then on."""
        decisions, cut_off = self.decisions, self.cut_off
        if self.broke is not None and (free := decisions[self.broke : self.retaken]):
            return BROKE_FREE, _first_two(free)
        # Running out of earshot is the end of a story, and not the start of one.
        if cut_off is not None and decisions[cut_off:] and all(reason.verb != "flee" for reason in decisions[:cut_off]):
            return OUT_OF_CONTACT, _first_two(decisions[cut_off:])
        return "", _first_two(decisions)

    def errands(self, spec: CreatureSpec, afield: bool) -> Iterator[Fact]:
        doing = spec.task and spec.task.word
        outcomes = {doing: "unfinished"} if doing else {}
        for round, name, did, _, rule, cause, detail in self.tasks:
            if did != "end_task":
                yield "order", name, detail["task"].word, did == "accept", cause, rule
            if did == "accept":
                outcomes |= {doing: "replaced"} if doing else {}
                doing = detail["task"].word
                outcomes[doing] = "unfinished"
            elif did == "end_task" and doing:
                outcomes[doing], doing = "finished" if cause in _FINISHED else "given up", None
                if afield:
                    yield "took", name, round, cause in _FINISHED
        for task, outcome in outcomes.items():
            yield "task", spec.name, task, outcome


class Reading:
    def __init__(self, beasts: dict[str, CreatureSpec], counts: Counts, afield: bool) -> None:
        self._beasts, self._counts, self._afield, self._run = beasts, counts, afield, 0
        self._histories = {name: AnimalHistory(name, counts) for name in beasts}

    def read(self, run: int, log: list[Any]) -> None:
        self._run, citing = run, self._counts.citing
        for each in self._histories.values():
            each.begin(run)
        event: tuple[Any, ...]
        for event in log:
            did: str = event[2]
            if did == "decide":
                citing[event[6]].mark(run)
                if history := self._histories.get(event[1]):
                    history.decide(event[0], event[6])
            elif did != "turn":
                rule: str = event[4]
                if rule:
                    citing[rule].mark(run)
                if did in _READ:
                    self._note(event)

    def mark(self, fact: Fact) -> None:
        self._counts.facts[fact].mark(self._run)

    def _note(self, event: Any) -> None:
        entry: Entry = event
        round, who, did, target, rule, cause, detail = entry
        histories = self._histories
        if did == "end":
            self._note_end(round, who, target, cause)
        elif did == "die":
            self.mark(("dead", who))
        elif did == "tie":
            if cause not in PHYSICAL and target in histories:
                histories[target].tie(round, detail["in_contact"])
        elif did == "lose_control":
            if target in histories:
                histories[target].lose_control(round, cause)
                self.mark(("broken", target, cause, rule))
        elif did in afterwards.EVENTS:
            for fact in afterwards.facts_of(entry):
                self.mark(fact)
        elif who in histories:
            if did in _ABOUT_TASKS:
                histories[who].tasks.append(entry)
            else:
                self.mark(("ladder", who, did))

    def _note_end(self, round: int, name: str, holder: str | None, fate: str) -> None:
        self.mark(("fate", name, fate))
        history = self._histories.get(name)
        if history is None:
            return
        history.close_round()
        setting, deeds = history.course()
        self.mark(("course", name, setting, deeds, fate))
        self.mark(("holder", name, holder))
        if history.tasks or self._beasts[name].task:
            for fact in history.errands(self._beasts[name], self._afield):
                self.mark(fact)
        if history.ever_cut_off:
            self.mark(("cut off", name))
        if history.held_since is not None:
            broke = history.held_for is not None
            self.mark(("held", name, history.held_for if broke else round - history.held_since, broke))


def _first_two(decisions: list[Reason]) -> tuple[str, ...]:
    """The first two different things that it did, or else how it waited."""
    course: tuple[str, ...] = ()
    for reason in decisions:
        name = reason.behaviour.name
        if reason.verb not in _PASSIVE and name not in ROUTINE and name not in course:
            course += (name,)
            if len(course) == 2:
                break
    return course or tuple([reason.behaviour.name for reason in decisions[-1:]])
