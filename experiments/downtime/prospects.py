"""Forecast a plan: its odds, its weeks and its cost, and one typical attempt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model.core.errors import InputError
from ...model.core.files import YAML, write_text
from ...model.downtime.course import LEAVES, SUCCESS, WEEK
from ...model.loading.saved_animals import figured, saved_text
from ...model.scene.events import Entry
from ...model.scene.scene import Scene
from ...model.schema.bestiary import words_of
from ...model.schema.catalogue import UNOFFICIAL, Rule
from ...model.schema.forms import read
from ..running.batches import Job, Progress, RunNumber, play, read_arguments
from ..scenarios.load import Source
from ..stats.odds import Odds, Spread, percent
from .plans import DowntimePlan, load_plan

if TYPE_CHECKING:
    import pandas as pd


class Ending(NamedTuple):
    outcome: str
    weeks: float
    cost: float
    why: str


class Setback(NamedTuple):
    outcome: str
    why: str
    odds: Odds


class Milestone(NamedTuple):
    when: str
    what: str
    rule: str


class _Endings:
    def __init__(self, scene: Scene | None = None) -> None:
        self.counts: Counter[Ending] = Counter()
        self.first: dict[Ending, int] = {}
        self.cited: set[str] = set()

    @property
    def tally(self) -> "_Endings":
        return self

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        ending = Ending(log[-1][5], *log[-1][6])
        self.counts[ending] += 1
        self.first.setdefault(ending, run)
        self.cited.update([entry[4] for entry in log])

    def merge(self, later: "_Endings") -> None:
        self.counts.update(later.counts)
        self.first = later.first | self.first
        self.cited |= later.cited


@dataclass(frozen=True, repr=False)
class Prospect:
    """`weeks` and `cost` are of the attempts that succeed, and are None if none does."""

    plan: DowntimePlan
    runs: int
    seed: int
    success: Odds
    leaves: Odds
    weeks: Spread | None
    cost: Spread | None
    setbacks: list[Setback]
    endings: Mapping[Ending, int]
    assumptions: list[Rule]
    run: int
    """The attempt that `timeline`, `ending` and `animal` are of."""
    timeline: list[Milestone]
    ending: Ending
    animal: dict[str, Any]
    handler: dict[str, Any]

    def __repr__(self) -> str:
        return self.headline

    @property
    def money(self) -> str:
        return self.plan.entry.system.downtime.money

    def span(self, weeks: float) -> str:
        days = self.plan.entry.system.downtime.by_the_day or 0 < weeks < 1
        number, unit = (round(weeks * WEEK, 1), "day") if days else (round(weeks, 1), "week")
        return f"{number:g} {unit}{'s' * (number != 1)}"

    @property
    def headline(self) -> str:
        if not (self.weeks and self.cost):
            return f"No attempt succeeds. {self.setbacks[0].why}"
        takes = [self.span(weeks) for weeks in (self.weeks.p50, self.weeks.p90)]
        if self.cost.p90:
            costs = (f"{cost:g} {self.money}".strip() for cost in (self.cost.p50, self.cost.p90))
            takes = [f"{time} and {cost}" for time, cost in zip(takes, costs, strict=True)]
        chance = f"It succeeds in {percent(self.success.p)} of attempts"
        if not (self.weeks.p90 or self.cost.p90):
            return f"{chance}."
        if takes[0] == takes[1]:
            return f"{chance}, usually in {takes[0]}."
        return f"{chance}: half of those within {takes[0]}, and nine in ten within {takes[1]}."

    def done_by(self) -> list[tuple[float, float]]:
        """Each number of weeks at which an attempt succeeded, with the share of all attempts done by then."""
        done, shares = 0, {}
        for ending in sorted(ending for ending in self.endings if ending.outcome == SUCCESS):
            done += self.endings[ending]
            shares[ending.weeks] = done / self.runs
        return list(shares.items())

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        blank = dict.fromkeys(Spread._fields)
        return {
            "title": self.plan.title,
            "rules": self.plan.rules,
            "runs": self.runs,
            "seed": self.seed,
            "headline": self.headline,
            "success": self.success._asdict(),
            "leaves": self.leaves._asdict(),
            "weeks": self.weeks._asdict() if self.weeks else blank,
            "cost": self.cost._asdict() if self.cost else blank,
            "money": self.money,
            "done_by": [{"weeks": weeks, "p": p} for weeks, p in self.done_by()],
            "setbacks": [{"outcome": each.outcome, "why": each.why, **each.odds._asdict()} for each in self.setbacks],
            "attempt": {"run": self.run, **self.ending._asdict(), "timeline": [m._asdict() for m in self.timeline]},
            "animal": self.animal,
            "handler": self.handler,
            "assumptions": [{"id": r.id, "about": r.about, "stand_in": r.stand_in} for r in self.assumptions],
            "notes": self.plan.notes,
        }

    def frame(self) -> "pd.DataFrame":
        """A row for each way that an attempt ended, with how many did."""
        import pandas as pd

        return pd.DataFrame({**ending._asdict(), "runs": runs} for ending, runs in sorted(self.endings.items()))

    def saved(self) -> str:
        """The animal as the attempt left it, as the text of a file that a scenario can name with `saved`."""
        if self.ending.outcome != SUCCESS:
            raise InputError(f"Attempt {self.run} did not succeed, so there is no animal to save. {self.ending.why}")
        kind, kinds = words_of(str(self.animal["kind"])), self.plan.form.bestiary or {}
        own = {name: figures for name, figures in kinds.items() if words_of(name) == kind}
        return saved_text({"rules": self.plan.rules, "animal": self.animal} | ({"bestiary": own} if own else {}))

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.saved(), YAML, overwrite)


def downtime(
    plan: Source,
    *,
    settings: Mapping[str, Any] | None = None,
    runs: int = 1000,
    seed: int = 1,
    run: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Prospect:
    """Forecast a plan. The timeline is of attempt `run`, or else of a success that takes the median time."""
    plan, total = load_plan(plan, settings), _Endings()
    runs, seed, workers = read_arguments(runs, seed, workers)
    with closing(play([Job(0, plan, range(1, runs + 1))], runs, seed, _Endings, workers)) as batches:
        for batch in batches:
            total.merge(batch.tally)
            if progress:
                progress(batch.runs[-1])
    weeks, costs, failures = Counter[float](), Counter[float](), Counter[tuple[str, str]]()
    for ending, count in total.counts.items():
        if ending.outcome == SUCCESS:
            weeks[ending.weeks] += count
            costs[ending.cost] += count
        else:
            failures[ending.outcome, ending.why] += count
    time, cost = (Spread.of(counts) if counts else None for counts in (weeks, costs))
    usual = [each for each in total.counts if not time or (each.outcome, each.weeks) == (SUCCESS, time.p50)]
    typical = max(usual, key=lambda ending: (total.counts[ending], ending))
    number = total.first[typical] if run is None else read(RunNumber, run, ("run",))
    course, rules = plan.assemble(), plan.catalogue.rules
    log, cited = course.play(seed, number), {*total.cited, *plan.catalogue.standing}
    return Prospect(
        plan=plan,
        runs=runs,
        seed=seed,
        success=Odds.of(weeks.total(), runs),
        leaves=Odds.of(sum(count for (outcome, _), count in failures.items() if outcome == LEAVES), runs),
        weeks=time,
        cost=cost,
        setbacks=[
            Setback(*failure, Odds.of(count, runs))
            for failure, count in sorted(failures.items(), key=lambda pair: (-pair[1], pair[0]))
        ],
        endings=total.counts,
        assumptions=[rule for rule in rules.values() if rule.id in cited and rule.origin in UNOFFICIAL],
        run=number,
        timeline=[
            Milestone(_when(day, course.by_the_day), sentence.format(*figures), rule)
            for day, _, did, _, rule, sentence, figures in log
            if did == "step"
        ],
        ending=Ending(log[-1][5], *log[-1][6]),
        animal={name: figured(value) for name, value in course.entry().items() if value != {}} | {"name": course.name},
        handler=figured(course.handler_entry()),
    )


def _when(day: int, by_the_day: bool) -> str:
    return "At the start" if not day else f"Day {day}" if by_the_day else f"Week {ceil(day / WEEK)}"
