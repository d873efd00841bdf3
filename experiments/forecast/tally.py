"""Count what happened over many runs. Tallies add up in any order, so the number of workers changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, cast

from ...model.scene.event_log import EventLog
from ...model.scene.events import Entry
from ...model.scene.questions import Occurrence
from ...model.scene.scene import Scene
from .counts import REPLAYS, Counts, Fact
from .reading import Reading

_WORTH_WATCHING: Final = ("fate", "course", "question")


@dataclass
class Tally:
    runs: int = 0
    turns: int = 0
    counts: dict[Fact, int] = field(default_factory=dict)
    """In how many runs each fact held."""
    rules: dict[str, int] = field(default_factory=dict)
    replays: dict[Fact, list[int]] = field(default_factory=dict)
    """For the facts worth watching, the first few runs in which they held."""

    def merge(self, other: "Tally") -> None:
        self.runs += other.runs
        self.turns += other.turns
        for fact, count in other.counts.items():
            self.counts[fact] = self.counts.get(fact, 0) + count
        for rule, count in other.rules.items():
            self.rules[rule] = self.rules.get(rule, 0) + count
        for fact, runs in other.replays.items():
            self.replays[fact] = sorted(self.replays.get(fact, []) + runs)[:REPLAYS]


class Scorer:
    def __init__(self, scene: Scene) -> None:
        catalogue, beasts = scene.system.catalogue, {name: spec for name, spec in scene.specs.items() if spec.beast}
        self.scene, self._runs, self._turns = scene, 0, 0
        self._counts = Counts(catalogue.leans_on)
        self._reading = Reading(beasts, self._counts, bool(scene.afield))
        self._asks = bool(scene.questions)
        self._stand_ins = {id for id, rule in catalogue.rules.items() if rule.stand_in}
        self._caused = {deed.did for deed in deeds_with_causes(scene)}

    @property
    def tally(self) -> Tally:
        facts = self._counts.facts.items()
        return Tally(
            self._runs,
            self._turns,
            {fact: count.runs for fact, count in facts},
            {rule: count.runs for rule, count in self._counts.rules.items()},
            {fact: list(count.first_runs) for fact, count in facts if fact[0] in _WORTH_WATCHING},
        )

    def first_runs(self) -> dict[Fact, int]:
        """The first in which each fact held."""
        return {fact: count.first_runs[0] for fact, count in self._counts.facts.items()}

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        self._runs += 1
        self._turns += turns
        self._reading.read(run, cast(list[Entry], log))
        if self._asks:
            for fact in self._answers(log):
                self._reading.mark(fact)

    def _answers(self, log: Sequence[Entry]) -> Iterator[Fact]:
        """An answer rests on a stand-in if one was used before the answer was settled."""
        record, stand_ins = EventLog(log, self.scene.start), self._stand_ins
        first_used = (
            {event[4]: n for n, event in reversed(list(enumerate(log))) if event[4] in stand_ins} if stand_ins else {}
        )
        for name, asked in self.scene.questions.items():
            if asked.given and not asked.given.holds(record):
                continue
            if first_used:
                moment = None if asked.number in ("count", "times") else asked.question.moment(record)
                yield from [
                    ("rests on", name, rule) for rule, at in first_used.items() if moment is None or at < moment
                ]
            yield "question", name, asked.value(record)
        for did in self._caused:
            yield from [("cause", did, log[number][5]) for number in record.numbers_of(did)]


def deeds_with_causes(scene: Scene) -> list[Occurrence]:
    questions = [
        question for asked in scene.questions.values() for question in (asked.question, asked.given) if question
    ]
    parts = [part for question in questions for part in question.plain_parts()]
    return [part for part in parts if isinstance(part, Occurrence) and part.cause and part.did != "end"]
