"""What a study measures: the scenario's questions, and how each animal ends."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from math import nan
from operator import itemgetter
from sys import intern
from typing import NamedTuple

from ...model.core.errors import InputError, pick
from ...model.engine.fates import FATES
from ...model.scene.event_log import EventLog
from ...model.scene.events import Entry
from ...model.scene.intents import Reason
from ...model.scene.scene import Scene
from ..forecast.tally import Scorer, Tally
from ..stats.odds import Odds, Spread

Answers = tuple[float | None, ...]
"""One run's answer for each measure: 1 or 0 for yes or no, a number, or None if the run does not count."""
_ANIMALS = 3


class Metric(NamedTuple):
    name: str
    number: bool = False
    """Whether it is the mean of a number, and not a chance."""
    animal: str | None = None
    """Whose fate it is, unless it is a question."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def measures_of(scene: Scene) -> list[Metric]:
    beasts = sorted((spec for spec in scene.specs.values() if spec.beast), key=lambda spec: spec.handler is None)
    questions = [Metric(name, bool(asked.number)) for name, asked in scene.questions.items()]
    return questions + [Metric(f"{spec.name}: {fate}", animal=spec.name) for spec in beasts for fate in FATES]


def chosen(measures: Sequence[Metric], names: Iterable[str], fates: bool = False) -> list[Metric]:
    """Those named, or else the questions. The first few animals' fates are added if asked for, or if that is all."""
    known = {measure.name: measure for measure in measures}
    if named := [pick(name, known, "a question of the scenario, or a fate such as 'Ash: fled'") for name in names]:
        return list(dict.fromkeys(named))
    questions = [measure for measure in measures if not measure.animal]
    animals = list(dict.fromkeys(measure.animal for measure in measures if measure.animal))[:_ANIMALS]
    return questions + [measure for measure in measures if measure.animal in animals and (fates or not questions)]


def check_threshold(threshold: float | None, measures: Sequence[Metric]) -> None:
    if threshold is not None and abs(threshold) > 1 and not any(measure.number for measure in measures):
        raise InputError(f"A threshold for a chance is at most 1, not {threshold:g}. Write 0.8 for 80%.")


@dataclass
class Score:
    """What some runs of one point came to. It holds only counts, so batches of any size add up alike."""

    counts: list[Counter[float]]
    """For each measure, how many runs gave each answer."""
    examples: list[int | None]
    """For each measure, the first run in which it happened."""
    runs: int = 0
    events: int = 0
    """A checksum of everything that happened, dice apart."""
    assumed: tuple[str, ...] = ()
    """The ids of the assumed rules that any run leaned on."""
    answers: list[Answers] = field(default_factory=list)
    """Run by run, if the study pairs them."""
    tally: Tally = field(default_factory=Tally)
    """What a forecast needs, if the study makes one."""
    checksums: dict[int, int] = field(default_factory=dict)
    """Of the first run and of each example, by run number, so that a replay can be checked."""

    @classmethod
    def blank(cls, measures: int) -> "Score":
        return cls([Counter() for _ in range(measures)], [None] * measures)

    def merge(self, later: "Score") -> None:
        self.runs += later.runs
        self.events ^= later.events
        self.assumed = tuple(sorted(map(intern, {*self.assumed, *later.assumed})))
        self.answers += later.answers
        self.tally.merge(later.tally)
        self.examples = [first or second for first, second in zip(self.examples, later.examples, strict=True)]
        self.checksums |= {run: each for run, each in later.checksums.items() if run == 1 or run in self.examples}
        for counts, more in zip(self.counts, later.counts, strict=True):
            counts.update(more)

    def estimate(self, number: int, measure: Metric) -> Estimate:
        counts = self.counts[number]
        if not counts:
            return Estimate(nan, nan, nan)
        return Estimate(*(Spread.of(counts) if measure.number else Odds.of(counts[1], counts.total()))[:3])


class PointScorer:
    """Scores the runs of one batch."""

    def __init__(self, names: Sequence[str], paired: bool, forecast: bool, scene: Scene) -> None:
        self._score = Score.blank(len(names))
        self._scene, self._paired = scene, paired
        self._scorer = Scorer(scene) if forecast else None
        animals = {measure.name: measure.animal for measure in measures_of(scene)}
        self._wanted = [(name, scene.questions.get(name), animals.get(name)) for name in names]
        self._seen: dict[Answers, Answers] = {}
        self._cited: set[str] = set()
        self._reasons: set[Reason] = set()

    @property
    def tally(self) -> Score:
        system = self._scene.system
        rules, leans_on = system.catalogue.rules, system.catalogue.leans_on
        cited = self._cited.union(*(reason.rules for reason in self._reasons))
        cited = cited.union(
            map(system.catalogue.cite, system.premises(self._scene)), *(leans_on.get(id, ()) for id in cited)
        )
        self._score.assumed = tuple(id for id in cited if id in rules and rules[id].origin in ("assumed", "field"))
        if self._scorer:
            self._score.tally = self._scorer.tally
        return self._score

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        score, record = self._score, EventLog(log, self._scene.start)
        self._cited.update(map(itemgetter(4), log))
        self._reasons.update([log[number][6] for number in record.numbers_of("decide")])
        fates = {f"{log[number][1]}: {log[number][5]}" for number in record.numbers_of("end")}
        values = [
            asked.value(record) if asked else name in fates if animal else None for name, asked, animal in self._wanted
        ]
        answers = tuple(int(value) if isinstance(value, bool) else value for value in values)
        for number, answer in enumerate(answers):
            if answer is not None:
                score.counts[number][answer] += 1
                if answer and not score.examples[number]:
                    score.examples[number] = run
        score.runs += 1
        score.events ^= checksum(log, f"{run}{answers}")
        if run == 1 or run in score.examples:
            score.checksums[run] = checksum(log)
        if self._paired:
            score.answers.append(self._seen.setdefault(answers, answers))
        if self._scorer:
            self._scorer.add(run, log, turns)


def checksum(log: Sequence[Entry], heading: str = "") -> int:
    told = [
        f"{round}{who}{did}{target}{cause}{detail[-1].name if did == 'move' else ''}"
        for round, who, did, target, _, cause, detail in log
        if did != "apply"  # which only cites a rule
    ]
    return int.from_bytes(blake2b("|".join([heading, *told]).encode(errors="replace"), digest_size=8).digest())
