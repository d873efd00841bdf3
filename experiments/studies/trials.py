"""Play a scenario, or two variants of it, with one assumption changed at a time."""

from collections.abc import Sequence
from dataclasses import replace

from ...model.core.dice import Dice
from ...model.core.errors import InputError
from ...model.core.names import plain
from ...model.core.origins import Argument, setting
from ..scenarios.plausible import plausible, plausible_rows
from ..scenarios.values import as_written
from . import limits
from .designs import Point, grid
from .differences import contrast
from .factors import Factor, Level, level
from .measures import Metric, Score, check_threshold
from .plans import StudyPlan
from .playing import PointPlayer, check_size, play_points
from .records import Row, row
from .variants import Survey, survey, variant

COLUMNS = ("assumption", "setting")
AS_IT_STANDS = Point(("none", "as things stand"), {})
PILOT_RUNS = 200
_OURS = ("assumed", "field", "advice")


class Trial:
    """Each point is played once for each arm: the scenario alone, or the two variants that are being compared."""

    def __init__(self, asked: StudyPlan, player: PointPlayer) -> None:
        self.base, self.runs, self.seed, self.player = asked.base, asked.figures.runs, asked.figures.seed, player
        self.columns = [factor.path for factor in asked.factors]
        self.arms = grid(
            asked.factors, 2, "Give two values to test the gap between them, and others with ", Argument("tries"), "."
        )
        if asked.factors and len(self.arms) < 2:
            raise InputError(("Give two values to test the gap between them. To change one, use ", setting(), "."))
        self.measures = survey(self.base, self.columns, self.arms, asked.figures.measures).measures
        check_threshold(asked.figures.threshold, self.measures)
        self.staged = [variant(self.base, arm.settings) for arm in self.arms]
        if self.staged[-1].rules != self.staged[0].rules and not asked.tries:
            problem = "Each rule system has its own assumptions. Take one at a time, with "
            raise InputError((problem, setting("rules", "NAME"), "."))
        self.scene = self.staged[0].scene
        self.options = {f"options.{name}": option for name, option in self.scene.system.catalogue.options.items()}
        self._varied = {plain(path) for arm in self.arms for path in arm.settings}
        self._scores: dict[tuple[str, ...], list[Score]] = {}
        self._most = 0

    def assumptions(self) -> list[Factor]:
        """Every option whose value is our guess, or only the source's advice."""
        rules, factors = self.scene.system.catalogue.rules, []
        for path, option in list(self.options.items()):
            value = self.scene.options[option.name]
            if option.downtime != self.base.downtime and not option.both:
                continue
            if rules[option.rule].origin not in _OURS or any(
                f"{each}.".startswith(f"{plain(path)}.") for each in self._varied
            ):
                continue
            if isinstance(value, dict):
                for name, ends in plausible_rows(value).items():
                    self.options[f"{path}.{name}"] = option
                    levels = [Level(str(end), {path: as_written(value | {name: end})}) for end in ends]
                    factors.append(Factor(f"{path}.{name}", levels, path))
            elif values := plausible(option, value):
                factors.append(Factor(path, [level(path, each) for each in values], path))
        return factors

    def meaning(self, path: str) -> str:
        if not (option := self.options.get(path)):
            return ""
        value = self.scene.options[option.name]
        if isinstance(value, dict):
            value = value.get(path.removeprefix(f"options.{option.name}."), value)
        return (
            f"{option.text} Now {level(path, str(value) if isinstance(value, Dice) else value).label} ({option.rule})."
        )

    def under(self, point: Point) -> list[Point]:
        return [Point(point.labels, arm.settings | point.settings) for arm in self.arms]

    def check(self, points: Sequence[Point], factors: Sequence[Factor]) -> Survey:
        if clash := [factor for factor in factors if plain(factor.path) in self._varied]:
            raise InputError("It is both varied and tried. Keep one.", where=clash[0].where)
        if len(points) > limits.POINTS:
            raise InputError(f"That makes {len(points):,} values to try, and the limit is {limits.POINTS:,}.")
        every = [each for point in points for each in self.under(point)]
        check_size(len(every), self.runs, limits.PAIRED_RUNS)
        self._most = len(every) * self.runs
        return survey(self.base, COLUMNS, every, [measure.name for measure in self.measures])

    def play(self, points: Sequence[Point], runs: int) -> None:
        blank = len(self.measures)
        for point in points:
            self._scores.setdefault(point.labels, [Score.blank(blank) for _ in self.arms])
        scores = [score for point in points for score in self._scores[point.labels]]
        before = sum(score.runs for each in self._scores.values() for score in each) - sum(s.runs for s in scores)
        report, last = self.player.progress, runs == self.runs and AS_IT_STANDS not in points

        def progress(done: int, total: int) -> None:
            if report:
                report(before + done, before + total if last else self._most)

        every = [each for point in points for each in self.under(point)]
        player = replace(self.player, progress=progress)
        play_points(self.base, every, scores, self.measures, runs, self.seed, player, paired=True)

    def telling(self, points: Sequence[Point]) -> set[str]:
        """The assumptions that change any of the first few runs."""
        control = Point(("none", "pilot"), {})
        self.play([control, *points], min(self.runs, PILOT_RUNS))
        return {point.labels[0] for point in points if self.summary(point).events != self.summary(control).events}

    def summary(self, point: Point) -> Score:
        """The checksum and the assumed rules of all its arms."""
        scores = self._scores[point.labels]
        events = sum(score.events << 64 * arm for arm, score in enumerate(scores))
        assumed = tuple(id for score in scores for id in score.assumed)
        return Score([], [], events=events, assumed=assumed, checksums=scores[-1].checksums)

    def row(self, place: int, point: Point, number: int, measure: Metric) -> Row:
        base, own = self._scores[AS_IT_STANDS.labels], self._scores[point.labels]
        weights = [-1, 1][-len(own) :]
        change = contrast([*base, *own], [*(-each for each in weights), *weights], number, measure) if place else ()
        found = row(place, own[-1], number, measure, change)
        if len(own) == 1:
            return found
        value, low, high = contrast(own, weights, number, measure)
        counted = min(score.counts[number].total() for score in own)
        return found._replace(value=value, low=low, high=high, runs=counted)
