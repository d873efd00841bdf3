"""Play the points of a study."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from functools import partial

from ...model.core.errors import InputError, Stopped
from ...model.core.origins import Argument, setting
from ...model.schema.forms import read
from ..running.batches import Job, Pool, Workers, play
from ..scenarios.load import Scenario
from .cluster import connected
from .designs import Point
from .factors import written
from .measures import Metric, PointScorer, Score
from .variants import variant

Progress = Callable[[int, int], None]
"""Told how many runs are done, and how many there are."""


@dataclass(frozen=True)
class PointPlayer:
    """Who plays the runs, which changes no result."""

    workers: int | None = None
    cluster: str | None = None
    progress: Progress | None = None

    def __post_init__(self) -> None:
        read(Workers, self.workers, ("workers",))
        if self.cluster is not None and self.workers is not None:
            raise InputError("A cluster has its own workers. Leave this out.", where=Argument("workers"))

    def pool(self) -> AbstractContextManager[Pool | None]:
        return nullcontext() if self.cluster is None else connected(self.cluster)


def check_size(points: int, runs: int, most: int) -> None:
    if points * runs > most:
        problem = f"{points:,} variants of {runs:,} runs make {points * runs:,} in all, and the limit is {most:,}."
        raise InputError(f"{problem} Ask for fewer of either.")


def play_points(
    base: Scenario,
    points: Sequence[Point],
    scores: Sequence[Score],
    measures: Sequence[Metric],
    runs: int,
    seed: int,
    player: PointPlayer,
    paired: bool = False,
    forecast: bool = False,
    save: Callable[[int], None] | None = None,
) -> None:
    """Bring each point's score up to `runs`. `save` is told the number of each point whose score has grown."""
    total, done = len(points) * runs, sum(score.runs for score in scores)
    wanted = [(number, range(score.runs + 1, runs + 1)) for number, score in enumerate(scores) if score.runs < runs]
    if not wanted:
        return

    def jobs() -> Iterator[Job]:
        return (Job(number, variant(base, points[number].settings), numbers) for number, numbers in wanted)

    scorer = partial(PointScorer, [measure.name for measure in measures], paired, forecast)
    report = player.progress or (lambda done, total: None)
    try:
        with player.pool() as pool, closing(play(jobs(), total - done, seed, scorer, player.workers, pool)) as batches:
            report(done, total)
            for batch in batches:
                scores[batch.job].merge(batch.tally)
                if save:
                    save(batch.job)
                report(done := done + len(batch.runs), total)
    except Exception as error:
        if "failed_at" not in vars(error):
            raise
        number, run = vars(error)["failed_at"]
        arguments = [setting(path, written(value)) for path, value in points[number].settings.items()]
        arguments += [Argument("seed", value=seed), Argument("run", value=run)]
        problem = f"Run {run} with seed {seed} raised {type(error).__name__}: {error}\n"
        again = "To see it again, give `run` the same scenario, and add:"
        raise Stopped((problem, again, *(part for each in arguments for part in (" ", each)))) from error
