"""Read a run for what the animal did with its turn, and count the turns of many runs."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...model.scene.approaches import APPROACHES
from ...model.scene.event_log import EventLog
from ...model.scene.events import Entry, Event
from ...model.scene.intents import Behaviour
from ...model.scene.order_rules import Check, Effort
from ...model.scene.scene import Scene
from ..running.batches import Job, play
from ..stats.odds import Odds
from . import loyalties
from .moments import TableMoment

WAIT = "wait"
DEEDS = (
    *("balk", "brave"),
    *("flee", "attack", "bluff", "threaten", "withdraw", "deliver", "pick_up", "eat", "open", "stalk", "watch"),
    *("move", "strain", "warn", "growl", "wake"),
)
"""A turn goes by the first of these that it holds."""
TWISTS = {
    "accept": "the order is taken",
    "ignore": "the order fails",
    "give_in": "it works",
    "rebuff": "it fails",
    "fall_off": "the rider falls off",
    "take_fright": "its nerve fails",
    "break_loose": "it tears loose",
    **loyalties.TWISTS,
}
ORDER = Effort("", ("accept",), ("ignore",))
APPROACH = Effort("", ("give_in",), ("rebuff",))
_AT_THE_BRINK = {"balk": ("balks at {at}", "it dares not go on"), "brave": ("braves {at}", "it dares to go on")}
_LAST_WORD = ("attack", "flee")
_STATES = ("sleep", "wake", "fall")
_SLEEP, _FREE_BLOW = "AN-31", "it gets in a blow out of turn"


class Step(NamedTuple):
    behaviour: Behaviour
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
    passed: bool | None = None
    """How the handler's first check of the round went, if there was one."""


@dataclass
class Turns:
    counts: Counter[Turn] = field(default_factory=Counter)
    rules: dict[Turn, set[str]] = field(default_factory=dict)
    """The rules that each turn passed through on its way."""
    first: dict[Turn, int] = field(default_factory=dict)
    chances: set[float | None] = field(default_factory=set)
    """The exact odds that the handler's first check had, in each run."""

    def odds(self, turns: Sequence[Turn]) -> Odds:
        """Of any of some turns that share a check's result. The check counts at its exact odds, where it has them."""
        hits, passed = sum(self.counts[turn] for turn in turns), turns[0].passed
        [chance, *others] = self.chances
        if chance is None or others or len({turn.passed for turn in self.counts}) != 2:
            return Odds.of(hits, self.counts.total())
        alike = sum(count for turn, count in self.counts.items() if turn.passed == passed)
        return Odds._make(round(each * (chance if passed else 1 - chance), 12) for each in Odds.of(hits, alike))

    def merge(self, later: "Turns") -> None:
        self.counts.update(later.counts)
        self.chances |= later.chances
        self.first = later.first | self.first
        for turn, rules in later.rules.items():
            self.rules.setdefault(turn, set()).update(rules)


class Watcher:
    def __init__(self, name: str, scene: Scene) -> None:
        self.name, self.scene, self.tally = name, scene, Turns()
        self._twists = TWISTS | dict(scene.system.order_rules.twists)
        self._twisting = {each.partition(".")[0] for each in self._twists}
        self._given = next((asked.given for asked in scene.questions.values()), None)
        efforts = [ORDER, APPROACH, *scene.system.order_rules.efforts.values()]
        tried = scene.specs[name].rider or any(cue.verb in ("tells", *APPROACHES) for cue in scene.script)
        self._wins = [each for effort in efforts for each in effort.wins]
        self._checks = [*self._wins, *(each for effort in efforts for each in effort.loses)] if tried else []

    def judge(self, log: Sequence[Entry], number: int, wins: Sequence[str]) -> tuple[bool, Check]:
        """Whether the attempt that ends with an event worked, and the check behind it."""
        *before, outcome = map(Event._make, log[: number + 1])
        if outcome.did in (*APPROACH.wins, *APPROACH.loses):
            return outcome.did in wins, Check(outcome.detail.get("check", ""), chance=outcome.detail["chance"])
        check = self.scene.system.order_rules.check(outcome, before, self.scene.specs[self.name], self.scene)
        return find([outcome], wins) is not None, check

    def counts(self, log: Sequence[Entry]) -> bool:
        return self._given is None or self._given.holds(EventLog(log, self.scene.start))

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        if self.counts(log):
            tally, (turn, rules), chance = self.tally, self.read(log), None
            if self._checks and (number := find(log, self._checks)) is not None:
                passed, check = self.judge(log, number, self._wins)
                turn, chance = turn._replace(passed=passed), check.chance
            tally.chances.add(chance)
            tally.counts[turn] += 1
            tally.first.setdefault(turn, run)
            tally.rules.setdefault(turn, set()).update(rules)

    def read(self, log: Sequence[Entry]) -> tuple[Turn, list[str]]:
        name, state, settled = self.name, ("", ""), False
        deeds: dict[str, str | None] = {}
        twists: list[str] = []
        steps: dict[str, Step] = {}
        rules: list[str] = []
        for when, who, did, target, rule, cause, detail in log:
            if did == "end" or when > 1:
                break
            bears = did in self._twisting and not settled and name in (who, target)
            if bears and (twist := self._twists.get(f"{did}.{cause}", self._twists.get(did))):
                twists.append(twist)
                rules.append(rule)
            if who != name:
                continue
            if did == "decide" and not settled:
                steps.setdefault(detail.behaviour.name, Step(detail.behaviour, cause, target))
                rules += detail.rules
            elif did in _AT_THE_BRINK and not settled:
                deed, why = _AT_THE_BRINK[did]
                steps, settled = {did: Step(Behaviour(deed.format_map(detail), why, rule), did, None)}, True
                twists = [each for each in twists if each != TWISTS["take_fright"]]
            elif did in _STATES:
                state = did, _SLEEP if did == "sleep" else rule
            elif did == "attack" and not steps:
                twists += [_FREE_BLOW] * (_FREE_BLOW not in twists)
                continue
            elif not steps and did in ("apply", "keep_nerve", "pass_morale", "fail_morale"):
                rules.append(rule)
            if cause != "rush":  # a hunt that opens with a rush is no stalk
                deeds.setdefault(did, target)
            settled = settled or (did in _LAST_WORD and bool(steps))
        did = next((each for each in DEEDS if each in deeds), WAIT)
        target = deeds["attack"] if did == "attack" else None
        return Turn(did, target, tuple(twists), tuple(steps.values()), ("", "") if steps else state), rules


def count_turns(moment: TableMoment, runs: int, seed: int, workers: int | None) -> Turns:
    total, job = Turns(), Job(0, moment.scenario, range(1, runs + 1))
    with closing(play([job], runs, seed, partial(Watcher, moment.name), workers)) as batches:
        for batch in batches:
            total.merge(batch.tally)
    return total


def sample_turns(moment: TableMoment, runs: int, seed: int, enough: int) -> Turns:
    """Stop at `enough` runs if they have all gone one way."""
    encounter, watcher = moment.scenario.assemble(), Watcher(moment.name, moment.scenario.scene)
    for run in range(1, runs + 1):
        watcher.add(run, encounter.play(seed, run), 0)
        if len(watcher.tally.counts) == 1 and watcher.tally.counts.total() >= enough:
            break
    return watcher.tally


def find(log: Sequence[Entry], wanted: Sequence[str]) -> int | None:
    """The number of the first event that is one of these, each written `did` or `did.cause`."""
    return next((n for n, event in enumerate(log) if event[2] in wanted or f"{event[2]}.{event[5]}" in wanted), None)
