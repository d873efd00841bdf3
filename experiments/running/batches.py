"""Play many runs, here or in worker processes. Batches come back in order, wherever they were played."""

import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pickle import dumps, loads
from time import perf_counter
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import Field

from ...model.core import limits
from ...model.scene.events import Entry
from ...model.scene.scene import Scene
from ...model.schema.forms import read
from ..scenarios.load import Scenario
from .garbage import seldom_collected
from .workers import processes_for, shared_out

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

RunNumber: Any = Annotated[int, Field(ge=1, le=limits.RUNS)]
Workers: Any = Annotated[int, Field(ge=1, le=limits.WORKERS)] | None
Progress = Callable[[int], None]
"""Told how many runs are done."""

_BATCH_SECONDS = 0.15
_WORTH_WORKERS = 2.0
"""Seconds of work left, below which starting workers would cost more than it saved."""
_staged = threading.local()
"""The encounter of the latest `BatchJob`. A Dask worker has several threads, which must not share one."""


class Scoring(Protocol[T_co]):
    @property
    def tally(self) -> T_co: ...

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None: ...


class Playable(Protocol):
    """A scene's Mesa model, or a downtime plan."""

    scene: Scene
    turns: int

    def play(self, seed: int, run: int) -> list[Entry]: ...


class Job(NamedTuple):
    number: int
    scenario: Scenario
    runs: range


class Batch(NamedTuple, Generic[T]):
    job: int
    runs: range
    tally: T
    seconds: float


@dataclass(frozen=True)
class BatchJob:
    """A batch that any process can play."""

    job: int
    packed: bytes
    seed: int
    runs: range
    scoring: Callable[[Scene], Scoring[Any]]

    def __call__(self) -> Batch[Any]:
        if getattr(_staged, "packed", None) != self.packed:
            _staged.encounter, _staged.packed = loads(self.packed).assemble(), self.packed
        return _play(self.job, _staged.encounter, self.seed, self.runs, self.scoring)


Pool = Callable[[Iterator[BatchJob]], Iterator[Batch[Any]]]
"""Runs batch jobs elsewhere, drawing them only as it needs them, and gives their batches in order."""


def read_arguments(runs: object, seed: object, workers: object = None) -> tuple[int, int, int | None]:
    """Check what a caller gave for these three."""
    return read(RunNumber, runs, ("runs",)), read(int, seed, ("seed",)), read(Workers, workers, ("workers",))


def play(
    jobs: Iterable[Job],
    runs: int,
    seed: int,
    scoring: Callable[[Scene], Scoring[T]],
    workers: int | None,
    pool: Pool | None = None,
) -> Generator[Batch[T], None, None]:
    """Start here, to learn how long a run takes, and share out the rest if there is enough of it.

    `runs` is the number in all the jobs. A run that raises leaves its job and number on the error, as `failed_at`.
    """
    cutter, spent, processes = _Cutter(jobs, runs), 0.0, 1
    staged: tuple[Job, Playable] | None = None
    for job, numbers in iter(cutter.cut, None):
        if not staged or staged[0] is not job:
            staged = job, job.scenario.assemble()
        batch = _play(job.number, staged[1], seed, numbers, scoring)
        cutter.pace(batch, _BATCH_SECONDS)
        spent += batch.seconds
        yield batch
        # The first runs are slow while routes are being worked out, and say little about the rest.
        long_job = spent > 2 * _BATCH_SECONDS and batch.seconds / len(numbers) * cutter.left > _WORTH_WORKERS
        if long_job if workers is None else workers > 1:
            processes = min(processes_for(workers), cutter.left)
        if pool or processes > 1:
            break
    if cutter.left:
        batch_jobs = cutter.batch_jobs(seed, scoring, max(2, processes))
        pace = partial(cutter.pace, seconds=2 * _BATCH_SECONDS)
        for batch in pool(batch_jobs) if pool else shared_out(batch_jobs, processes, pace):
            pace(batch)
            yield batch


class _Cutter:
    """Cuts jobs into batches, sized by how long the latest one took."""

    def __init__(self, jobs: Iterable[Job], runs: int) -> None:
        self.left, self._size = runs, 1
        self._jobs = iter(jobs)
        self._job: Job
        self._rest = range(0)

    def pace(self, batch: Batch[Any], seconds: float) -> None:
        fitting = int(seconds * len(batch.runs) / max(batch.seconds, 1e-6))
        self._size = max(1, min(max(self._size, 4 * len(batch.runs)), fitting))

    def cut(self, shares: int = 1) -> tuple[Job, range] | None:
        if not self.left:
            return None
        while not self._rest:
            self._job = next(self._jobs)
            self._rest = self._job.runs
        size = max(1, min(self._size, self.left // shares))
        numbers, self._rest = self._rest[:size], self._rest[size:]
        self.left -= len(numbers)
        return self._job, numbers

    def batch_jobs(self, seed: int, scoring: Callable[[Scene], Scoring[Any]], shares: int) -> Iterator[BatchJob]:
        last, packed = None, b""
        for job, numbers in iter(lambda: self.cut(shares), None):
            if job is not last:
                last, packed = job, dumps(job.scenario)
            yield BatchJob(job.number, packed, seed, numbers, scoring)


@seldom_collected()
def _play(job: int, encounter: Playable, seed: int, numbers: range, scoring: Callable[[Scene], Scoring[T]]) -> Batch[T]:
    began, scorer = perf_counter(), scoring(encounter.scene)
    try:
        for run in numbers:
            scorer.add(run, encounter.play(seed, run), encounter.turns)
    except Exception as error:
        error.add_note(f"This happened in run {run} with seed {seed}.")
        vars(error)["failed_at"] = job, run
        raise
    return Batch(job, numbers, scorer.tally, perf_counter() - began)
