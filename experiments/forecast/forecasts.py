"""The odds over many runs."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from math import isnan
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model.core.names import listed
from ...model.engine.drives.resolve import SURRENDERED
from ...model.engine.fates import FALLEN, FLED
from ...model.scene.scene import Scene
from ..running.batches import Job, Progress, play, read_arguments
from ..running.garbage import seldom_collected
from ..running.prose.books import book_of
from ..running.prose.cast import Cast
from ..scenarios.load import Scenario, Source, load
from ..stats.odds import Odds, Spread, worded
from .assumptions import Assumption, assumptions_of
from .counts import Fact
from .fights import hint, ways_to_a_fight
from .outlook import Outlook, by_creature, outlook_of
from .summary.summaries import Summary, leading
from .tally import Scorer, Tally, deeds_with_causes
from .unused import Unused, tally_and_unused

if TYPE_CHECKING:
    import pandas as pd


class Number(NamedTuple):
    """The answer to a `count`, `times` or `first_round`."""

    spread: Spread | None
    happens: Odds
    """That there was a number at all, which a first round may lack."""
    values: dict[int, Odds]


@dataclass(frozen=True, repr=False)
class Forecast:
    title: str
    rules: str
    runs: int
    seed: int
    turns: int
    """Creature turns really played."""
    questions: dict[str, Odds]
    numbers: dict[str, Number]
    counted: dict[str, int]
    """For each question and number, how many runs met its `given`."""
    replays: dict[str, dict[str, list[int]]]
    """For each question, the first runs with each answer: `yes`, `no`, or a number."""
    stand_ins: dict[str, list[str]]
    """For each question, the rules of ours that stood in for missing dice or figures before it was settled."""
    animals: dict[str, Outlook]
    others: dict[str, dict[str, Odds]]
    """For each person and monster, the odds of having `fallen`, being `dead`, and having `fled` or `surrendered`."""
    assumptions: list[Assumption]
    unsimulated: list[str]
    notes: list[str]
    """What the scenario says that has no effect under these rules."""
    scenario: Scenario = field(compare=False)
    unused: dict[str, Unused] | None = None
    """For each animal, the branches of its tree that never fired, if those were asked for."""

    def __repr__(self) -> str:
        answers = [f"{name}: {odds}" for name, odds in self.questions.items()]
        answers += [f"{name}: {number.spread or 'never'}" for name, number in self.numbers.items()]
        title, summary = f"{self.title} ({self.rules}, {self.runs:,} runs, seed {self.seed})", self.summary
        told = [repr(summary)] if summary else []
        assumed = [f"Our assumption: {each}" for each in summary.matters.assumptions] if summary else []
        return "\n".join([title, *told, *answers, *assumed])

    @cached_property
    def summaries(self) -> dict[str, Summary]:
        """For each animal, the answer in a few lines. The animal that the scene is about comes first."""
        ordered = [*leading(self.animals, self.scenario.scene), *self.animals.values()]
        cast = Cast(self.scenario.scene)
        return {
            each.name: Summary(self.scenario, self.seed, self.runs, each, self.questions, self.assumptions, cast)
            for each in ordered
        }

    @property
    def summary(self) -> Summary | None:
        """Of the animal that the scene is about, if it has any."""
        return next(iter(self.summaries.values()), None)

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        plain: dict[str, Any] = _plain(self)
        for name, number in plain.pop("numbers").items():
            plain["questions"][name] = (number.pop("spread") or dict.fromkeys(Spread._fields)) | number
        for name, runs in plain.pop("counted").items():
            plain["questions"][name]["runs"] = runs
        return plain | {"summary": self.summary and self.summary.as_dict()}

    def frame(self) -> "pd.DataFrame":
        """A row for each question, each value of a number, and each way that each creature can end."""
        rows: list[Any] = [("question", None, name, *odds) for name, odds in self.questions.items()]
        rows += [
            ("number", None, f"{name} = {n}", *odds)
            for name, each in self.numbers.items()
            for n, odds in each.values.items()
        ]
        endings = {name: animal.fates for name, animal in self.animals.items()} | self.others
        rows += [("fate", name, fate, *odds) for name, fates in endings.items() for fate, odds in fates.items()]
        return _frame(rows, "topic", "who", "measure")

    def rounds_frame(self) -> "pd.DataFrame":
        """A row for each thing that each animal did in each round."""
        rows = [
            (name, round, does, *odds)
            for name, animal in self.animals.items()
            for round, doings in animal.rounds.items()
            for does, odds in doings.items()
        ]
        return _frame(rows, "who", "round", "does")


@seldom_collected()
def forecast(
    scenario: Source,
    *,
    runs: int = 1000,
    seed: int = 1,
    workers: int | None = None,
    progress: Progress | None = None,
    unused: bool = False,
) -> Forecast:
    """Play runs 1 to `runs`. With `workers` left out, a long job uses every core.

    With `unused`, it also lists the branches that never fired.
    """
    scenario = load(scenario)
    runs, seed, workers = read_arguments(runs, seed, workers)
    if unused:
        tally, branches = tally_and_unused(scenario, seed, runs, workers, progress)
        return replace(forecast_of(scenario, seed, tally), unused=branches)
    return forecast_of(scenario, seed, tally_runs(scenario, seed, runs, workers, progress))


def forecast_of(scenario: Scenario, seed: int, tally: Tally) -> Forecast:
    scene, facts, runs = scenario.scene, by_creature(tally), tally.runs

    answers = {name: {value: count for (value,), count in facts[name]["question"].items()} for name in scene.questions}

    def odds(*fact: Any) -> Odds:
        return Odds.of(tally.counts.get(fact, 0), runs)

    animals = {name: outlook_of(spec, facts[name], tally, scene) for name, spec in scene.specs.items() if spec.beast}
    for name, motive in ways_to_a_fight(scenario, animals, runs, seed).items():
        shy = animals[name]
        animals[name] = replace(shy, headline=f"{shy.headline} {hint(shy, motive)}", fights_with=motive)
    return Forecast(
        title=scene.title,
        rules=scenario.rules,
        runs=runs,
        seed=seed,
        turns=tally.turns,
        questions={
            name: Odds.of(counts.get(True, 0), sum(counts.values()))
            for name, counts in answers.items()
            if not scene.questions[name].number
        },
        numbers={name: _number(counts) for name, counts in answers.items() if scene.questions[name].number},
        counted={name: sum(counts.values()) for name, counts in answers.items()},
        replays={
            name: {worded(value): tally.replays["question", name, value] for value in _in_order(counts)}
            for name, counts in answers.items()
        },
        stand_ins={name: sorted(rule for (rule,) in facts[name]["rests on"]) for name in scene.questions},
        animals=animals,
        others={
            name: {FALLEN: odds("fate", name, FALLEN), "dead": odds("dead", name)}
            | {fate: odds("fate", name, fate) for fate in (FLED, SURRENDERED)}
            for name, spec in scene.specs.items()
            if not spec.beast and not scene.afield
        },
        assumptions=assumptions_of(scenario, tally),
        unsimulated=[] if scene.afield else scenario.unsimulated,
        notes=[*scenario.notes, *_unseen_causes(scene, facts)],
        scenario=scenario,
    )


def _number(counts: Mapping[int | None, int]) -> Number:
    runs = sum(counts.values())
    values = {value: counts[value] for value in _in_order(counts) if value is not None}
    spread = Spread.of(values) if values else None
    return Number(spread, Odds.of(sum(values.values()), runs), {value: Odds.of(n, runs) for value, n in values.items()})


def _in_order(counts: Mapping[Any, int]) -> list[Any]:
    return sorted(counts, key=lambda value: (value is None, -value if isinstance(value, bool) else value))


def _unseen_causes(scene: Scene, facts: Mapping[str, Mapping[str, Mapping[Fact, int]]]) -> list[str]:
    """A misspelt cause would otherwise pass for a plain 0%."""
    notes = []
    for deed in deeds_with_causes(scene):
        seen = [cause for (cause,) in facts[deed.did]["cause"] if cause]
        if deed.cause not in seen and f"{deed.did}.{deed.cause}" not in book_of(scene.system, "phrases.yaml")["say"]:
            others = f" The causes seen were {listed(sorted(seen))}." if seen else ""
            notes.append(f"No {deed.did} in any run had the cause {deed.cause!r}.{others}")
    return list(dict.fromkeys(notes))


def _plain(value: Any) -> Any:
    if isinstance(value, Forecast | Outlook):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value) if each.compare}
    if isinstance(value, tuple):
        named = value._asdict()  # type: ignore[attr-defined]
        odds = named.pop("odds", None)
        return _plain(named | (odds._asdict() if odds else {}))
    if isinstance(value, dict):
        return {str(name): _plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return None if isinstance(value, float) and isnan(value) else value


def _frame(rows: list[Any], *columns: str) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows, columns=[*columns, *Odds._fields])


def tally_runs(scenario: Scenario, seed: int, runs: int, workers: int | None, progress: Progress | None) -> Tally:
    total = Tally()
    with closing(play([Job(0, scenario, range(1, runs + 1))], runs, seed, Scorer, workers)) as batches:
        for batch in batches:
            total.merge(batch.tally)
            if progress:
                progress(total.runs)
    return total
