"""Set variants of a scenario side by side, on the same luck."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...model.core.errors import InputError
from ...model.core.origins import Argument
from ...model.importers.house_files import KEY
from ...model.loading.house_rules import without_changes
from ..forecast.forecasts import Forecast, forecast_of
from ..scenarios.load import Source
from ..scenarios.values import as_written
from . import limits
from .designs import grid
from .differences import contrast
from .factors import VARIANT, Factor, Level
from .measures import Score
from .plans import plan
from .playing import PointPlayer, Progress, check_size, play_points
from .records import About, Row, about, row
from .results import Results
from .variants import survey, variant


class Comparison(Results):
    def __init__(self, about: About, rows: Sequence[Row], variants: list[Forecast]) -> None:
        super().__init__(about, rows)
        self.variants = variants
        """A whole forecast for each."""

    def as_dict(self) -> dict[str, Any]:
        sheet = self.sheet
        variants = [
            {"variant": sheet.name(point), "settings": self.about.points[point].settings} | forecast.as_dict()
            for point, forecast in enumerate(self.variants)
        ]
        return super().as_dict() | {"variants": variants}


def compare(
    scenario: Source,
    vary: Mapping[str, Any] | None = None,
    *,
    variants: Mapping[str, Mapping[str, Any] | None] | None = None,
    settings: Mapping[str, Any] | None = None,
    measures: Sequence[str] | None = None,
    runs: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Compare each variant with the first, run for run.

    `vary` gives values by path, as in `{"Ash.stats.hp": [13, 20]}`. `variants` gives each its own name and settings.
    With neither, a scenario that has house rules is played without them and with them.
    """
    player = PointPlayer(workers, cluster, progress)
    asked = plan("compare", scenario, vary, variants, settings, measures=measures, runs=runs, seed=seed)
    if not asked.factors and (house := asked.base.house):
        without = {KEY: as_written(without_changes(house.form, asked.base.entry.system))}
        levels = [Level("no house rules", without), Level("the house rules", {})]
        asked = replace(asked, factors=[Factor(VARIANT, levels, KEY)])
    base, runs, seed = asked.base, asked.figures.runs, asked.figures.seed
    points = grid(asked.factors, limits.VARIANTS, "For more, use sweep.")
    if len(points) < 2:
        raise InputError(
            ("There is nothing to compare. Give two values or more, as in ", Argument("vary", "rounds", "5,10"), ".")
        )
    check_size(len(points), runs, limits.PAIRED_RUNS)
    columns = [factor.path for factor in asked.factors]
    found = survey(base, columns, points, asked.figures.measures, fates=True)
    wanted = found.measures

    scores = [Score.blank(len(wanted)) for _ in points]
    play_points(base, points, scores, wanted, runs, seed, player, paired=True, forecast=True)
    rows = [
        row(point, score, number, measure, contrast([scores[0], score], [-1, 1], number, measure) if point else ())
        for point, score in enumerate(scores)
        for number, measure in enumerate(wanted)
    ]
    pairs = zip(points, scores, strict=True)
    forecasts = [forecast_of(variant(base, point.settings), seed, score.tally) for point, score in pairs]
    return Comparison(about("compare", asked, columns, points, scores, found), rows, forecasts)
