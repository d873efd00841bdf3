"""Read a run for what the animal did with its turn, and count the turns of many runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...model.events import Entry
from ...model.intents import Motive
from ...model.record import Record
from ...model.scene import Scene
from ..batches import Job, play
from .staging import Moment

WAIT = "wait"
DEEDS = ("flee", "attack", "deliver", "pick_up", "eat", "open", "move", "strain", "warn", "growl", "wake")
"""A turn goes by the first of these that it holds."""
TWISTS = {
    "accept": "it takes the order",
    "ignore": "the order fails",
    "fall_off": "the rider falls off",
    "take_fright": "its nerve fails",
    "break_loose": "it tears loose",
    "wake": "it wakes",
}
_LAST_WORD = ("attack", "flee")
_STATES = ("sleep", "wake", "fall")


class Step(NamedTuple):
    motive: Motive
    verb: str
    target: str | None


class Turn(NamedTuple):
    did: str
    target: str | None
    """Whom it attacked."""
    twists: tuple[str, ...]
    """The luck that led to it."""
    steps: tuple[Step, ...]
    """Its decisions, up to the one that settled the turn."""
    state: tuple[str, str]
    """For an animal that decided nothing, the event that shows why, and its rule."""


@dataclass
class Turns:
    counts: Counter[Turn] = field(default_factory=Counter)
    rules: dict[Turn, set[str]] = field(default_factory=dict)
    """The rules that each turn passed through on its way."""
    first: dict[Turn, int] = field(default_factory=dict)

    def merge(self, later: "Turns") -> None:
        self.counts.update(later.counts)
        self.first = later.first | self.first
        for turn, rules in later.rules.items():
            self.rules.setdefault(turn, set()).update(rules)


class Watcher:
    def __init__(self, name: str, scene: Scene) -> None:
        self.name, self.scene, self.tally = name, scene, Turns()
        self._twists = TWISTS | dict(scene.system.ordering.twists)
        self._twisting = {each.partition(".")[0] for each in self._twists}
        self._given = next((asked.given for asked in scene.questions.values()), None)

    def counts(self, log: Sequence[Entry]) -> bool:
        return self._given is None or self._given.holds(Record(log, self.scene.start))

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        if self.counts(log):
            tally, (turn, rules) = self.tally, self.read(log)
            tally.counts[turn] += 1
            tally.first.setdefault(turn, run)
            tally.rules.setdefault(turn, set()).update(rules)

    def read(self, log: Sequence[Entry]) -> tuple[Turn, list[str]]:
        name, state, settled = self.name, ("", ""), False
        deeds: dict[str, str | None] = {}
        twists: list[str] = []
        steps: dict[str, Step] = {}
        rules: list[str] = []
        for _, who, did, target, rule, cause, detail in log:
            if did == "end":
                break
            if did in self._twisting and not settled and (who == name or (target == name and did != "wake")):
                if twist := self._twists.get(f"{did}.{cause}", self._twists.get(did)):
                    twists.append(twist)
                    rules.append(rule)
            if who != name:
                continue
            if did == "decide" and not settled:
                steps.setdefault(detail.motive.name, Step(detail.motive, cause, target))
                rules += detail.rules
            elif did in _STATES:
                state = did, rule
            elif not steps and did in ("apply", "keep_nerve", "pass_morale", "fail_morale"):
                rules.append(rule)
            deeds.setdefault(did, target)
            settled = settled or (did in _LAST_WORD and bool(steps))
        did = next((each for each in DEEDS if each in deeds), WAIT)
        target = deeds["attack"] if did == "attack" else None
        return Turn(did, target, tuple(twists), tuple(steps.values()), ("", "") if steps else state), rules


def count_turns(moment: Moment, runs: int, seed: int, workers: int | None = 1, enough: int = 0) -> Turns:
    """It stops at `enough` runs if they have all gone one way."""
    total, job = Turns(), Job(0, moment.scenario, range(1, runs + 1))
    if enough:
        watcher = Watcher(moment.name, moment.scenario.scene)
        for run, log in logs(moment, runs, seed):
            watcher.add(run, log, 0)
            if len(watcher.tally.counts) == 1 and watcher.tally.counts.total() >= enough:
                break
        return watcher.tally
    with closing(play([job], runs, seed, partial(Watcher, moment.name), workers)) as batches:
        for batch in batches:
            total.merge(batch.tally)
    return total


def logs(moment: Moment, runs: int, seed: int) -> Iterator[tuple[int, list[Entry]]]:
    encounter = moment.scenario.assemble()
    return ((run, encounter.play(seed, run)) for run in range(1, runs + 1))
