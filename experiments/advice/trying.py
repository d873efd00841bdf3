"""Play the choices on shared luck, and keep how each run turned out."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...model.scene.approaches import APPROACHES
from ...model.scene.event_log import EventLog
from ...model.scene.events import Entry
from ...model.scene.scene import Scene
from ..running.batches import Job, play
from ..scenarios.load import Scenario
from ..stats.odds import Odds
from ..studies.differences import contrast
from ..studies.measures import Estimate, Marker, Metric, Score
from .choices import Candidate


class Brief(NamedTuple):
    """What to look for in each run."""

    question: str
    opposite: bool
    animal: str
    handler: str
    round: int


@dataclass
class Showing:
    """How one choice has done in some runs."""

    answers: list[int | None] = field(default_factory=list)
    obeyed: int = 0
    rolled: bool = False
    """Whether a die ever decided the order."""
    refusals: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By cause and rule."""
    events: int = 0
    assumed: tuple[str, ...] = ()

    def merge(self, later: "Showing") -> None:
        self.answers += later.answers
        self.obeyed += later.obeyed
        self.rolled |= later.rolled
        self.refusals += later.refusals
        self.events ^= later.events
        self.assumed = tuple(sorted({*self.assumed, *later.assumed}))

    def hear(self, brief: Brief, log: Sequence[Entry], record: EventLog) -> None:
        """Note what came of the order in one run."""
        heard = (log[number] for number in sorted([*record.numbers_of("accept"), *record.numbers_of("ignore")]))
        given = (brief.round, brief.animal, brief.handler)
        if order := next((each for each in heard if (*each[:2], each[3]) == given), None):
            _, _, did, _, rule, cause, figures = order
            self.obeyed += did == "accept"
            self.rolled |= "roll" in figures or "successes" in figures
            self.refusals.update([(cause, rule)] * (did == "ignore"))

    def hear_approach(self, brief: Brief, log: Sequence[Entry], record: EventLog) -> None:
        """Note what came of the first approach."""
        answers = (log[number] for number in sorted([*record.numbers_of("give_in"), *record.numbers_of("rebuff")]))
        if answer := next((each for each in answers if each[3] == brief.handler and each[0] >= brief.round), None):
            self.obeyed += answer[2] == "give_in"
            self.rolled = True

    @property
    def runs(self) -> int:
        return len(self.answers)

    @property
    def chance(self) -> Odds:
        return Odds.of(self.answers.count(1), self.runs - self.answers.count(None))

    def gain_over(self, other: "Showing") -> Estimate:
        """Run for run, in the runs that both have played."""
        runs, scores = min(self.runs, other.runs), []
        for answers in (other.answers[:runs], self.answers[:runs]):
            counts: Counter[float] = Counter(answer for answer in answers if answer is not None)
            scores.append(Score([counts], [None], answers=[(answer,) for answer in answers]))
        return contrast(scores, [-1, 1], 0, Metric("goal"))


class Judge:
    """Scores one batch. To tell which choices play alike costs about as much as playing, so it is asked for once."""

    def __init__(self, brief: Brief, closely: bool, scene: Scene) -> None:
        self._brief, self._scene, self._showing = brief, scene, Showing()
        self._approaches = bool(scene.script) and scene.script[-1].verb in APPROACHES
        """A choice's own line ends the script."""
        self._marker = Marker([], False, False, scene) if closely else None

    @property
    def tally(self) -> Showing:
        if self._marker:
            self._showing.events, self._showing.assumed = self._marker.tally.events, self._marker.tally.assumed
        return self._showing

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        brief, showing, record = self._brief, self._showing, EventLog(log, self._scene.start)
        answer = self._scene.questions[brief.question].value(record)
        showing.answers.append(None if answer is None else int(bool(answer) != brief.opposite))
        (showing.hear_approach if self._approaches else showing.hear)(brief, log, record)
        if self._marker:
            self._marker.add(run, log, turns)


@dataclass(eq=False)
class Runner:
    choice: Candidate
    scenario: Scenario
    heats: Showing = field(default_factory=Showing)
    """The runs on which the choices are ranked."""
    final: Showing = field(default_factory=Showing)
    """The fresh runs, if it was chosen to be confirmed."""
    alike: list[Candidate] = field(default_factory=list)


@dataclass
class Track:
    brief: Brief
    seed: int
    workers: int | None
    progress: Callable[[int], None] | None
    played: int = 0

    def refuses(self, runner: Runner, runs: range) -> bool:
        """Whether its order never takes hold and is never rolled for. The order's own round is enough to tell."""
        model, showing = runner.scenario.assemble(), Showing()
        for run in runs:
            model.begin(self.seed, run)
            while model.running and model.round < self.brief.round:
                model.play_round()
            showing.hear(self.brief, model.log, EventLog(model.log, model.scene.start))
            if showing.obeyed or showing.rolled:
                return False
        runner.heats = showing
        return True

    def play(self, runners: Sequence[Runner], runs: range, closely: bool = False, final: bool = False) -> None:
        jobs = [Job(number, runner.scenario, runs) for number, runner in enumerate(runners)]
        judge = partial(Judge, self.brief, closely)
        with closing(play(jobs, len(jobs) * len(runs), self.seed, judge, self.workers)) as batches:
            for batch in batches:
                runner = runners[batch.job]
                (runner.final if final else runner.heats).merge(batch.tally)
                self.played += len(batch.runs)
                if self.progress:
                    self.progress(self.played)
