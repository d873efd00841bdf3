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
from ..studies.measures import Estimate, Metric, PointScorer, Score
from .choices import Candidate


class Criteria(NamedTuple):
    """What to look for in each run."""

    question: str
    opposite: bool
    animal: str
    handler: str
    round: int


@dataclass
class ChoiceScore:
    """How one choice has done in some runs."""

    answers: list[int | None] = field(default_factory=list)
    obeyed: int = 0
    rolled: bool = False
    """Whether a die ever decided the order."""
    refusals: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By cause and rule."""
    events: int = 0
    assumed: tuple[str, ...] = ()

    def merge(self, later: "ChoiceScore") -> None:
        self.answers += later.answers
        self.obeyed += later.obeyed
        self.rolled |= later.rolled
        self.refusals += later.refusals
        self.events ^= later.events
        self.assumed = tuple(sorted({*self.assumed, *later.assumed}))

    def hear(self, criteria: Criteria, log: Sequence[Entry], record: EventLog) -> None:
        """Note what came of the order in one run."""
        heard = (log[number] for number in sorted([*record.numbers_of("accept"), *record.numbers_of("ignore")]))
        given = (criteria.round, criteria.animal, criteria.handler)
        if order := next((each for each in heard if (*each[:2], each[3]) == given), None):
            _, _, did, _, rule, cause, figures = order
            self.obeyed += did == "accept"
            self.rolled |= "roll" in figures or "successes" in figures
            self.refusals.update([(cause, rule)] * (did == "ignore"))

    def hear_approach(self, criteria: Criteria, log: Sequence[Entry], record: EventLog) -> None:
        """Note what came of the first approach."""
        answers = (log[number] for number in sorted([*record.numbers_of("give_in"), *record.numbers_of("rebuff")]))
        if answer := next(
            (each for each in answers if each[3] == criteria.handler and each[0] >= criteria.round), None
        ):
            self.obeyed += answer[2] == "give_in"
            self.rolled = True

    @property
    def runs(self) -> int:
        return len(self.answers)

    @property
    def chance(self) -> Odds:
        return Odds.of(self.answers.count(1), self.runs - self.answers.count(None))

    def gain_over(self, other: "ChoiceScore") -> Estimate:
        """Run for run, in the runs that both have played."""
        runs, scores = min(self.runs, other.runs), []
        for answers in (other.answers[:runs], self.answers[:runs]):
            counts: Counter[float] = Counter(answer for answer in answers if answer is not None)
            scores.append(Score([counts], [None], answers=[(answer,) for answer in answers]))
        return contrast(scores, [-1, 1], 0, Metric("goal"))


class ChoiceScorer:
    """Scores one batch. To tell which choices play alike costs about as much as playing, so it is asked for once."""

    def __init__(self, criteria: Criteria, closely: bool, scene: Scene) -> None:
        self._criteria, self._scene, self._score = criteria, scene, ChoiceScore()
        self._approaches = bool(scene.script) and scene.script[-1].verb in APPROACHES
        """A choice's own line ends the script."""
        self._point_scorer = PointScorer([], False, False, scene) if closely else None

    @property
    def tally(self) -> ChoiceScore:
        if self._point_scorer:
            self._score.events, self._score.assumed = self._point_scorer.tally.events, self._point_scorer.tally.assumed
        return self._score

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        criteria, score, record = self._criteria, self._score, EventLog(log, self._scene.start)
        answer = self._scene.questions[criteria.question].value(record)
        score.answers.append(None if answer is None else int(bool(answer) != criteria.opposite))
        (score.hear_approach if self._approaches else score.hear)(criteria, log, record)
        if self._point_scorer:
            self._point_scorer.add(run, log, turns)


@dataclass(eq=False)
class Contender:
    choice: Candidate
    scenario: Scenario
    heats: ChoiceScore = field(default_factory=ChoiceScore)
    """The runs on which the choices are ranked."""
    final: ChoiceScore = field(default_factory=ChoiceScore)
    """The fresh runs, if it was chosen to be confirmed."""
    alike: list[Candidate] = field(default_factory=list)


@dataclass
class ChoicePlayer:
    criteria: Criteria
    seed: int
    workers: int | None
    progress: Callable[[int], None] | None
    played: int = 0

    def refuses(self, contender: Contender, runs: range) -> bool:
        """Whether its order never takes hold and is never rolled for. The order's own round is enough to tell."""
        model, score = contender.scenario.assemble(), ChoiceScore()
        for run in runs:
            model.begin(self.seed, run)
            while model.running and model.round < self.criteria.round:
                model.play_round()
            score.hear(self.criteria, model.log, EventLog(model.log, model.scene.start))
            if score.obeyed or score.rolled:
                return False
        contender.heats = score
        return True

    def play(self, contenders: Sequence[Contender], runs: range, closely: bool = False, final: bool = False) -> None:
        jobs = [Job(number, contender.scenario, runs) for number, contender in enumerate(contenders)]
        scorer = partial(ChoiceScorer, self.criteria, closely)
        with closing(play(jobs, len(jobs) * len(runs), self.seed, scorer, self.workers)) as batches:
            for batch in batches:
                contender = contenders[batch.job]
                (contender.final if final else contender.heats).merge(batch.tally)
                self.played += len(batch.runs)
                if self.progress:
                    self.progress(self.played)
