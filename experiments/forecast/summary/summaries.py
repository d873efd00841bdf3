"""What a game master needs first from a forecast."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from ....model.core.names import capital, listed
from ....model.scene.events import Event
from ....model.scene.scene import Scene
from ...running.prose.cast import Cast
from ...running.prose.excerpts import excerpt
from ...scenarios.load import Scenario
from ...stats.odds import Odds, percent
from ..assumptions import Assumption
from ..deeds import first_deed, told_deeds
from ..fights import hint
from ..outlook import FirstDeeds, Outlook, ending_of, time_taken
from ..tally import Scorer
from .assumptions import DecidingAssumption, deciding_assumptions
from .facts import DecidingChange, deciding_change
from .trials import Outcomes, Player, Settings, Shift, Trials

_WORTH_TELLING, _MOST_TOLD = 0.05, 3
_TOUCHED = 0.15
"""A rule that fewer runs than this leaned on can hardly move the odds by much."""
_FEWEST_RUNS = 100
"""Below this, the odds are too rough for a shift in them to mean anything."""


class WhatMatters(NamedTuple):
    fact: DecidingChange | None
    assumptions: list[DecidingAssumption]
    """The most important first."""
    runs: int
    """How many were played to find these."""


def leading(animals: Mapping[str, Outlook], scene: Scene) -> list[Outlook]:
    """One of each group: first those that the questions ask most about, and then those with handlers."""
    asked = Counter(
        name for each in scene.questions.values() for part in each.question.plain_parts() for name in part.who
    )
    ranked = sorted(animals.values(), key=lambda each: (-asked[each.name], scene.specs[each.name].handler is None))
    groups: dict[object, Outlook] = {}
    for animal in ranked:
        groups.setdefault(scene.specs[animal.name].at, animal)
    return list(groups.values())


def trial_sizes(runs: int) -> tuple[int, int]:
    """The runs that a promising change gets, and the most that a search for facts or for assumptions may play."""
    depth = min(200, max(24, runs // 25))
    return depth, 6 * depth


@dataclass(frozen=True, repr=False)
class Summary:
    """Of one animal. Each part is worked out when it is first asked for."""

    scenario: Scenario
    seed: int
    runs: int
    animal: Outlook
    questions: Mapping[str, Odds]
    leaned_on: Sequence[Assumption]
    cast: Cast

    def __repr__(self) -> str:
        return "\n".join(f"{label}: {text}" for label, text in self.lines().items())

    def lines(self) -> dict[str, str]:
        """Each part that has something to say, by its label."""
        fact = self.matters.fact
        lines = {
            "Most likely": self.likely,
            "Or else": self.otherwise,
            "In the end": self.ending,
            "Read aloud": self.aloud and f'"{self.aloud}"',
            "What would change it": str(fact) if fact else self.no_fact,
            "For a fight": self.for_a_fight,
        }
        return {label: text for label, text in lines.items() if text}

    def gist(self) -> dict[str, Any]:
        """What takes no trials."""
        told = {"likely": self.likely, "otherwise": self.otherwise, "ending": self.ending, "aloud": self.aloud}
        return {"animal": self.animal.name, **told, "for_a_fight": self.for_a_fight, "run": self.animal.openings[0].run}

    def as_dict(self) -> dict[str, Any]:
        fact, assumptions, runs = self.matters
        found = {"fact": fact and fact.as_dict(), "assumptions": [each.as_dict() for each in assumptions]}
        return self.gist() | found | {"no_fact": self.no_fact, "extra_runs": runs}

    @property
    def likely(self) -> str:
        course, scene = self.animal.openings[0], self.scenario.scene
        when, handler = "" if scene.afield else course.when, scene.specs[self.animal.name].handler
        if handler:
            when = when.replace(f" {handler} ", f" {self.cast.name(handler)} ", 1)
        told = f"{when}{self.cast.name(self.animal.name)} {self._deeds(course)}"
        return f"{capital(told)}."

    @property
    def otherwise(self) -> str:
        others = [each for each in self.animal.openings[1:_MOST_TOLD] if each.odds.p >= _WORTH_TELLING]
        first = self.animal.openings[0].does[:1]
        told = [f"{'just ' * (each.does == first)}{self._deeds(each)}" for each in others]
        return f"It {', or '.join(told)}." if told else ""

    @property
    def ending(self) -> str:
        spec, fates = self.scenario.scene.specs[self.animal.name], list(self.animal.fates.items())
        told = [
            f"{ending_of(spec, fate)}{_chance(odds)}"
            for number, (fate, odds) in enumerate(fates[:_MOST_TOLD])
            if odds.p >= _WORTH_TELLING or not number
        ]
        hours = f" {time_taken(spec, self.animal.hours)}" if self.animal.hours else ""
        return f"It {listed(told, 'or')}.{hours}"

    @property
    def for_a_fight(self) -> str:
        return hint(self.animal, self.animal.fights_with) if self.animal.fights_with else ""

    @cached_property
    def aloud(self) -> str:
        """How the likeliest course begins, in the words of a run that takes it. It stops short of the dice."""
        course, name = self.animal.openings[0], self.animal.name
        if not course.does:
            return ""
        events = [Event._make(entry) for entry in self.scenario.assemble().play(self.seed, course.run)]
        cut_off = next((n for n, event in enumerate(events) if course.when and _cuts_off(event, name)), 0)
        told = excerpt(events, self.scenario.scene, name, course.does, cut_off, f"{self.seed} {course.run}")
        plainly = f"{self.cast.name(name)} {told_deeds(self.scenario.scene.specs[name], course.does[:1])}."
        return told or capital(plainly)

    @property
    def no_fact(self) -> str:
        if self.runs < _FEWEST_RUNS:
            return f"To find out, play {_FEWEST_RUNS} runs or more."
        return "" if self.matters.fact else "None of the facts that we tried."

    @cached_property
    def matters(self) -> WhatMatters:
        """The fact and the assumptions that would change the answer, found by changing them."""
        if self.runs < _FEWEST_RUNS:
            return WhatMatters(None, [], 0)
        depth, budget = trial_sizes(self.runs)
        trials = Trials(self._stage, self._odds, depth, budget * 2 // 3, self._is_news)
        fact = deciding_change(self.scenario, self.animal, trials, self._tell)
        trials.budget = trials.played + budget
        touched = [each.rule for each in self.leaned_on if each.odds.p >= _TOUCHED]
        assumptions = deciding_assumptions(self.scenario.scene, touched, trials, self._tell)
        return WhatMatters(fact, assumptions, trials.played)

    @property
    def _odds(self) -> dict[Hashable, float]:
        odds: dict[Hashable, float] = {("question", name): each.p for name, each in self.questions.items()}
        odds |= {("fate", fate): each.p for fate, each in self.animal.fates.items()}
        for course in self.animal.openings:
            first = "first", first_deed(course.does)
            odds[first] = odds.get(first, 0) + course.odds.p
        return odds

    def _stage(self, settings: Settings) -> Player:
        scenario = self.scenario.changed(settings) if settings else self.scenario
        model = scenario.assemble()
        return partial(self._outcomes, scenario.scene, partial(model.play, self.seed))

    def _outcomes(self, scene: Scene, play: Callable[[int], Any], run: int) -> Outcomes:
        scorer, found = Scorer(scene), set[Hashable]()
        scorer.add(run, play(run), 0)
        for topic, name, *rest in scorer.tally.counts:
            if topic == "question" and rest[0] is True and not scene.questions[name].given:
                found.add((topic, name))
            elif topic == "course" and name == self.animal.name:
                found |= {("first", first_deed(rest[1])), ("fate", rest[2])}
        return frozenset(found)

    def _deeds(self, course: FirstDeeds) -> str:
        return told_deeds(self.scenario.scene.specs[self.animal.name], course.does) + _chance(course.odds)

    def _is_news(self, shift: Shift) -> bool:
        """It is no news that it would do sooner what it does anyway, or no longer do what it seldom does."""
        topic, what = shift.outcome
        if topic != "first":
            return True
        if shift.after < shift.before:
            return bool(what == first_deed(self.animal.openings[0].does))
        anyway = sum(each.odds.p for each in self.animal.reasons if first_deed([each.does]) == what)
        return shift.after - anyway > (shift.after - shift.before) / 2

    def _tell(self, shift: Shift) -> str:
        (topic, what), spec = shift.outcome, self.scenario.scene.specs[self.animal.name]
        it = self.cast.name(spec.name) if spec.form.count else "it"
        if topic == "question":
            return shift.told(f'"{what}"')
        if topic == "fate":
            return shift.told(f"{it} {ending_of(spec, what)} at the end")
        deed = told_deeds(spec, [what] if what else [])
        return shift.told(f"{it} {deed}", deed=True, first=f"{it} first {deed}" if what else "")


def _chance(odds: Odds) -> str:
    return f" ({percent(odds.p)})" if odds.p < 1 else " (every run)"


def _cuts_off(event: Event, name: str) -> bool:
    lost = event.did == "lose_control" or (event.did == "tie" and not event.detail["in_contact"])
    return lost and event.target == name
