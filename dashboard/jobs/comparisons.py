"""Set scenes side by side on the same luck: a pinned one and the present one, or one under every system."""

from functools import partial
from math import isnan

from ...experiments.forecast.forecasts import forecast_of
from ...experiments.running.batches import Job, play
from ...experiments.scenarios.load import Scenario
from ...experiments.stats.odds import Odds
from ...experiments.studies.differences import contrast
from ...experiments.studies.measures import Metric, PointScorer, Score, chosen, measures_of
from ...model.core.errors import InputError
from . import Json, Tell
from .documents import scenario_of
from .forecasts import runs_and_seed
from .outcomes import row

_MOST_RUNS = 20_000
"""A paired comparison keeps every run's answers in memory, so the runs are limited."""


def compare(request: Json, tell: Tell) -> None:
    """Differences are from the first variant that can be played."""
    runs, seed = runs_and_seed(request)
    runs = min(runs, _MOST_RUNS)
    scenarios: dict[int, Scenario] = {}
    columns: list[Json] = [{} for _ in request["variants"]]
    for number, variant in enumerate(request["variants"]):
        try:
            scenarios[number] = scenario_of(variant)
            columns[number]["notes"] = scenarios[number].notes
        except InputError as error:
            columns[number]["problem"] = error.problem
    known = {measure.name: measure for each in scenarios.values() for measure in measures_of(each.scene)}
    measures = chosen(list(known.values()), (), fates=True)
    scorer = partial(PointScorer, [measure.name for measure in measures], True, True)
    scores = {number: Score.blank(len(measures)) for number in scenarios}
    done = 0
    while done < runs:
        numbers = range(done + 1, min(runs, done + max(40, min(done, 200))) + 1)
        for number, scenario in scenarios.items():
            for batch in play([Job(number, scenario, numbers)], len(numbers), seed, scorer, workers=1):
                scores[number].merge(batch.tally)
            animals = forecast_of(scenario, seed, scores[number].tally).animals.values()
            leading = min(animals, key=lambda animal: scenario.scene.specs[animal.name].handler is None, default=None)
            columns[number]["headline"] = leading.headline if leading else ""
        done = numbers[-1]
        rows = [_row(place, measure, scores, len(columns)) for place, measure in enumerate(measures)]
        tell({"runs": done, "wanted": runs, "seed": seed, "columns": columns, "rows": list(filter(None, rows))})


def _row(place: int, measure: Metric, scores: dict[int, Score], columns: int) -> Json | None:
    if measure.animal and not any(score.counts[place][1] for score in scores.values()):
        return None
    first = next(iter(scores.values()))
    cells: list[Json | None] = [None] * columns
    for number, score in scores.items():
        estimate, run = score.estimate(place, measure), score.examples[place]
        if isnan(estimate.value):
            continue
        cell = cells[number] = row(measure.name, Odds(*estimate), run) if not measure.number else {"run": run}
        if measure.number:
            cell |= {"text": f"{estimate.value:.1f}", "interval": f"{estimate.low:.1f}–{estimate.high:.1f}"}
        if score is not first and not isnan((change := contrast([first, score], [-1, 1], place, measure)).value):
            cell["change"] = change._asdict()
    return {"label": measure.name, "number": measure.number, "fate": bool(measure.animal), "cells": cells}
