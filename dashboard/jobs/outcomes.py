"""A forecast as rows for the page: a label, its odds, and a run to watch."""

from collections.abc import Iterator, Mapping
from math import isnan
from typing import Any

from ...experiments.forecast.afterwards import OUTCOMES, Afterwards
from ...experiments.forecast.counts import Fact
from ...experiments.forecast.forecasts import Forecast
from ...experiments.forecast.outlook import DOINGS, Outlook
from ...experiments.stats.odds import Odds, percent
from ...model.engine.drives.resolve import SURRENDERED
from ...model.engine.fates import FALLEN, FLED
from ...model.scene.scene import Scene
from . import Json

FALLEN_ALIVE = "fallen alive"
"""The topic of a fact that only the page needs."""
_COLUMNS, _REASONS = 24, 8
_OVERLAPPING = "In how many runs each happens at all. One run may have several, so they do not add up to 100%."


def row(label: str, odds: Odds, run: int | None, **more: Any) -> Json:
    if isnan(odds.p):
        return {"label": label, "p": 0, "low": 0, "high": 0, "text": "–", "interval": "no such run", "run": None} | more
    return {"label": label, **odds._asdict(), "text": percent(odds.p), "interval": odds.interval, "run": run} | more


class Outcomes:
    def __init__(self, forecast: Forecast, scene: Scene, first: Mapping[Fact, int]) -> None:
        self.forecast, self.scene, self.first = forecast, scene, first

    def as_dict(self) -> Json:
        forecast = self.forecast
        others = [each for name, fates in forecast.others.items() for each in self._other(name, fates) if each["p"]]
        return {
            "runs": forecast.runs,
            "seed": forecast.seed,
            "questions": [self._question(name, odds) for name, odds in forecast.questions.items()],
            "numbers": [self._number(name) for name in forecast.numbers],
            "animals": [self._animal(summary.animal) for summary in forecast.summaries.values()],
            "others": others,
            "assumptions": [
                {"rule": each.rule, "origin": each.origin, "text": percent(each.odds.p)}
                for each in forecast.assumptions
            ],
            "stand_ins": [f"{each.about} ({each.rule})" for each in forecast.assumptions if each.stand_in],
            "unsimulated": forecast.unsimulated,
            "notes": forecast.notes,
        }

    def _row(self, label: str, odds: Odds, *fact: Any, **more: Any) -> Json:
        return row(label, odds, self.first.get(fact), outcome=fact, **more)

    def _other(self, name: str, fates: Mapping[str, Odds]) -> Iterator[Json]:
        """A forecast counts the dead among the fallen. Shown side by side, they have to be told apart."""
        runs = self.forecast.runs
        alive = Odds.of(round(runs * (fates[FALLEN].p - fates["dead"].p)), runs)
        run = self.first.get((FALLEN_ALIVE, name))
        yield row(f"{name}: fallen, but alive", alive, run, outcome=("fate", name, FALLEN))
        yield self._row(f"{name}: dead", fates["dead"], "dead", name)
        for fate in (FLED, SURRENDERED):
            yield self._row(f"{name}: {fate}", fates[fate], "fate", name, fate)

    def _question(self, name: str, odds: Odds) -> Json:
        among = f"of {self.forecast.counted[name]:,} such runs" if self.scene.questions[name].given else ""
        more = {"otherwise": self.first.get(("question", name, False)), "ours": bool(self.forecast.stand_ins[name])}
        return self._row(name, odds, "question", name, True, note=among, **more)

    def _number(self, name: str) -> Json:
        spread, happens, values = self.forecast.numbers[name]
        unit = " In hours." if self.scene.afield and self.scene.questions[name].number == "first_round" else ""
        sometimes = f", in the {percent(happens.p)} of runs where it happens" if spread and happens.p < 1 else ""
        rows = [self._row(f"{value:g}", odds, "question", name, value) for value, odds in values.items()]
        return {"label": name, "text": f"{spread or 'It never happens'}{sometimes}.{unit}", "rows": rows}

    def _animal(self, animal: Outlook) -> Json:
        name, summary = animal.name, self.forecast.summaries[animal.name]
        ladder = animal.ladder if animal.shows_its_nature else {}
        groups = {
            f"How it meets others (motive: {animal.motive})": [
                self._row(DOINGS[did], odds, "ladder", name, did) for did, odds in ladder.items()
            ],
            "Why it acts": [
                self._row(does, odds, "behaviour", name, (does, why, rule), note=f"because {why}", rule=rule)
                for does, why, rule, odds in animal.reasons[:_REASONS]
            ],
            "Orders and tasks": list(self._orders(animal)),
            "Afterwards": list(self._afterwards(name, animal.afterwards)),
        }
        return {
            "name": name,
            "likely": summary.likely,
            "otherwise": summary.otherwise,
            "for_a_fight": summary.for_a_fight,
            "typical": animal.openings[0].run,
            "fates": [self._row(fate, odds, "fate", name, fate) for fate, odds in animal.fates.items()],
            "control": list(self._control(animal)),
            "groups": [
                {"title": title, "rows": rows, "note": "" if title == "Afterwards" else _OVERLAPPING}
                for title, rows in groups.items()
                if rows
            ],
            "rounds": self._rounds(animal),
        }

    def _orders(self, animal: Outlook) -> Iterator[Json]:
        for task, taken, cause, rule, odds in animal.orders:
            label = f"order to {task}: {'taken' if taken else 'lost'}"
            yield self._row(label, odds, "order", animal.name, task, taken, cause, rule, note=cause, rule=rule)
        for task, outcome, odds in animal.tasks:
            yield self._row(f"task to {task}: {outcome}", odds, "task", animal.name, task, outcome)

    def _control(self, animal: Outlook) -> Iterator[Json]:
        name, hold = animal.name, animal.control
        if animal.cut_off.p and not self.scene.afield:
            yield self._row("out of contact at some point", animal.cut_off, "cut off", name)
        if self.scene.system.contested or hold.broken_by:
            for holder, odds in hold.holders:
                yield self._row(f"{holder or 'nobody'} holds it at the end", odds, "holder", name, holder)
            for cause, rule, odds in hold.broken_by:
                yield self._row(f"the hold breaks: {cause}", odds, "broken", name, cause, rule, rule=rule)

    def _afterwards(self, name: str, after: Afterwards | None) -> Iterator[Json]:
        for does, hours, odds in after.outcomes if after else ():
            runs = (run for fact, run in self.first.items() if fact[1] == name and OUTCOMES.get(fact[0]) == does)
            among = f"of {after.runs:,} runs that it ends fled or alone" if after else ""
            note = f"{hours.usual} hours; {among}"
            yield row(does, odds, min(runs, default=None), note=note, outcome=("afterwards", name, does))

    def _rounds(self, animal: Outlook) -> list[Json]:
        """A column for each round, or for every few rounds of a long scene."""
        numbers = list(animal.rounds)
        return [
            {
                "round": number,
                "label": self.scene.when(number)[-5:] if self.scene.afield else str(number),
                "when": self.scene.when(number),
                "parts": [
                    self._row(does, odds, "round", animal.name, number, does)
                    for does, odds in animal.rounds[number].items()
                ],
            }
            for number in numbers[:: (len(numbers) - 1) // _COLUMNS + 1 or 1]
        ]
