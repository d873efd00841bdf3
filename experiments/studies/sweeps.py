"""Play a scenario over a grid or a sample of values, saving as it goes."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from os.path import lexists
from pathlib import Path
from typing import Any

from ...model.core.errors import InputError, Stopped
from ...model.core.names import key
from ...model.core.origins import Argument
from ..scenarios.load import Source
from . import limits, tables
from .designs import Point, grid, hypercube
from .factors import Factor, Span
from .journal import journal_for, kept
from .measures import Metric, Score, check_threshold
from .plans import StudyPlan, plan
from .playing import PointPlayer, Progress, check_size, play_points
from .records import About, about, row
from .results import File, Results
from .variants import survey

_PROBE_RUNS = 5


def sweep(
    scenario: Source,
    vary: Mapping[str, Any] | None = None,
    *,
    variants: Mapping[str, Mapping[str, Any] | None] | None = None,
    settings: Mapping[str, Any] | None = None,
    measures: Sequence[str] | None = None,
    sample: int | None = None,
    threshold: float | None = None,
    runs: int | None = None,
    seed: int | None = None,
    out: File | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Results:
    """Play every combination of the values in `vary`, or a Latin hypercube of `sample` points.

    With `out`, progress is saved beside that file, and the same call goes on from where it stopped. If the file
    already holds this very sweep, it is read and nothing is played.
    """
    player = PointPlayer(workers, cluster, progress)
    figures = {"measures": measures, "sample": sample, "threshold": threshold, "runs": runs, "seed": seed}
    asked = plan("sweep", scenario, vary, variants, settings, None, **figures)
    base, runs, seed = asked.base, asked.figures.runs, asked.figures.seed
    points, columns = _points(asked), [factor.path for factor in asked.factors]
    check_size(len(points), runs, limits.SWEPT_RUNS)
    file = None if out is None else Path(out)
    earlier = _earlier(file, overwrite) if file else None
    found = survey(base, columns, points, asked.figures.measures)
    wanted = found.measures
    check_threshold(asked.figures.threshold, wanted)
    scores = [Score.blank(len(wanted)) for _ in points]

    def record(**more: Any) -> About:
        sampled = bool(asked.figures.sample)
        return about("sweep", asked, columns, points, scores, found, sampled=sampled, **more)

    def results(fingerprint: str = "") -> Results:
        rows = [row(point, score, *measure) for point, score in enumerate(scores) for measure in enumerate(wanted)]
        return Results(record(fingerprint=fingerprint), rows)

    if not file:
        play_points(base, points, scores, wanted, runs, seed, player)
        return results()
    fingerprint = _fingerprint(record(), asked, points[0], wanted)
    if earlier and earlier.about.fingerprint == fingerprint:
        told = {"title": asked.title, "threshold": asked.figures.threshold}
        return Results(earlier.about.model_copy(update=told), earlier.rows)
    tables.check_free(file, overwrite)
    try:
        with kept(journal_for(file), fingerprint, scores, overwrite) as journal:
            play_points(base, points, scores, wanted, runs, seed, player, save=journal.save)
            journal.commit()
            finished = results(fingerprint)
            finished.save(file, overwrite)
    except (KeyboardInterrupt, Stopped) as error:
        error.add_note(f"What was saved is in {journal_for(file)}. The same command goes on from there.")
        raise
    return finished


def _points(asked: StudyPlan) -> list[Point]:
    if not asked.factors:
        raise InputError(
            ("There is nothing to sweep. Say what to vary, as in ", Argument("vary", "rounds", "1..10"), ".")
        )
    if asked.figures.sample:
        return hypercube([_unrounded(each, asked) for each in asked.factors], asked.figures.sample, asked.figures.seed)
    return grid(
        asked.factors, limits.POINTS, "Take fewer values, or a sample of them with ", Argument("sample", value=500), "."
    )


def _unrounded(factor: Factor, asked: StudyPlan) -> Factor:
    """A sample of `0..1` means the chances between, when the option is a chance."""
    section, _, name = factor.path.partition(".")
    fractional = key(section) == "options" and isinstance(asked.base.scene.options.get(key(name)), float)
    if fractional and isinstance(factor.given, Span):
        return factor._replace(given=factor.given._replace(whole=False))
    return factor


def _earlier(file: Path, overwrite: bool) -> Results | None:
    """A finished sweep that is there already. Anything else in the way is refused now."""
    if lexists(file) and not overwrite:
        with suppress(InputError):
            found = Results(*tables.read(file))
            if found.about.fingerprint and tables.is_untouched(file, found.about):
                return found
    tables.check_free(file, overwrite)
    return None


def _fingerprint(record: About, asked: StudyPlan, first: Point, measures: Sequence[Metric]) -> str:
    """A few runs are played for it too, to catch changes that the scenario does not show, as to a tree or a rule."""
    probe = Score.blank(len(measures))
    play_points(
        asked.base, [first], [probe], measures, min(_PROBE_RUNS, record.runs), record.seed, PointPlayer(workers=1)
    )
    facts = record.model_dump(exclude={"title", "source", "threshold"})
    return sha256(json.dumps([facts, probe.events]).encode()).hexdigest()
