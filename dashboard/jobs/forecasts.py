"""Play a forecast, telling the page the odds as they narrow. Every outcome names a run in which it happened."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from time import monotonic

from ...experiments.forecast.counts import Fact
from ...experiments.forecast.forecasts import forecast_of
from ...experiments.forecast.tally import Scorer, Tally
from ...experiments.running.batches import Job, play, read_arguments
from ...experiments.scenarios.load import Scenario
from ...model.engine.fates import FALLEN
from ...model.scene.events import Entry
from ...model.scene.scene import Scene
from . import Json, Tell
from .outcomes import FALLEN_ALIVE, Outcomes

_FIRST_RUNS, _EVERY = 20, 0.25
_READ_ALOUD = 8
"""The animals that get a line to read aloud, which takes a run each."""


@dataclass
class Examples:
    """A tally, with what the page needs to show examples: a run for each outcome, and where the animals went."""

    tally: Tally = field(default_factory=Tally)
    first: dict[Fact, int] = field(default_factory=dict)
    """The first run in which each fact held."""
    visits: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """For each animal and cell, in how many runs it was there."""

    def merge(self, later: "Examples") -> None:
        self.tally.merge(later.tally)
        self.first = later.first | self.first
        for name, cells in later.visits.items():
            self.visits[name].update(cells)


class ExampleScorer:
    def __init__(self, scene: Scene) -> None:
        self._scorer = Scorer(scene)
        self._fallen_alive: dict[Fact, int] = {}
        self._visits: dict[str, Counter[int]] = defaultdict(Counter)
        beasts = () if scene.afield else (spec for spec in scene.specs.values() if spec.beast)
        self._starts = {spec.name: () if spec.region or spec.offstage else spec.place.cells for spec in beasts}

    @property
    def tally(self) -> Examples:
        return Examples(self._scorer.tally, self._scorer.first_runs() | self._fallen_alive, self._visits)

    def add(self, run: int, log: Sequence[Entry], turns: int) -> None:
        self._scorer.add(run, log, turns)
        dead = set()
        visited = {name: set(cells) for name, cells in self._starts.items()}
        for _, who, did, _, _, cause, detail in log:
            if did in ("move", "placed") and who in visited:
                visited[who].update(*[place.cells for place in detail])
            elif did == "die":
                dead.add(who)
            elif did == "end" and cause == FALLEN and who not in dead:
                self._fallen_alive.setdefault((FALLEN_ALIVE, who), run)
        for name, cells in visited.items():
            self._visits[name].update(cells)


def runs_and_seed(request: Json) -> tuple[int, int]:
    return read_arguments(request["runs"], request["seed"])[:2]


def stream_forecast(scenario: Scenario, request: Json, tell: Tell) -> None:
    runs, seed = runs_and_seed(request)
    seen, told, began = Examples(), 0.0, monotonic()
    for batch in play([Job(0, scenario, range(1, runs + 1))], runs, seed, ExampleScorer, workers=1):
        seen.merge(batch.tally)
        done, now = seen.tally.runs, monotonic()
        if done == runs or (now - told > _EVERY and (done >= _FIRST_RUNS or now - began > _EVERY)):
            forecast = forecast_of(scenario, seed, seen.tally)
            heat = {
                name: [[cell, count / done] for cell, count in cells.items()] for name, cells in seen.visits.items()
            }
            odds = Outcomes(forecast, scenario.scene, seen.first).as_dict() | {"wanted": runs, "heat": heat}
            tell({"forecast": odds})
            told = monotonic()
    # What takes more runs comes after the odds, so that it never holds them up.
    odds["aloud"] = {name: each.aloud for name, each in islice(forecast.summaries.items(), _READ_ALOUD)}
    tell({"forecast": odds})
    if forecast.summary:
        tell({"forecast": odds | {"matters": forecast.summary.as_dict()}})
