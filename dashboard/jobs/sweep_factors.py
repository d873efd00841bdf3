"""What a sweep can vary in a scene. Each value is tried on the scene before it is offered."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby
from math import ceil, inf
from time import monotonic
from typing import Any, NamedTuple

from ...experiments.scenarios.load import Scenario
from ...experiments.scenarios.registry import SYSTEMS, find_system
from ...experiments.studies.factors import read_factor
from ...experiments.studies.variants import variant
from ...model.core.errors import InputError
from ...model.scene.scene import Scene
from ...model.scene.specs import CreatureSpec
from . import Json, Tell
from .documents import scenario_of
from .fields import by_key, figure, scenario_fields

_MOST_CREATURES = 8
_EVERY = 0.5
_STEPS = 8
_SHARES = (0, 0.1, 0.25, 0.5, 0.75, 1)
_DICE = ("1d4", "1d6", "1d8", "2d6")


class SweepCandidate(NamedTuple):
    group: str
    name: str
    path: str
    values: range | Sequence[str]

    @property
    def label(self) -> str:
        return f"{self.group}'s {self.name}" if self.group not in ("Scene", "Assumptions") else self.name


def list_factors(request: Json, tell: Tell) -> None:
    """Sends each group as it grows, so that the first factors can be chosen while the rest are tried."""
    scenario, sent = scenario_of(request), 0.0
    for group, members in groupby(candidates(scenario.scene), key=lambda each: each.group):
        factors: dict[str, Json] = {}
        for each in members:
            if each.label not in factors and (values := working_values(each, scenario)):
                factors[each.label] = {"label": each.label, "path": each.path, "values": values}
                if monotonic() - sent > _EVERY:
                    tell({"group": group, "factors": list(factors.values())})
                    sent = monotonic()
        tell({"group": group, "factors": list(factors.values())})


def working_values(candidate: SweepCandidate, scenario: Scenario) -> str:
    """The values that the scene accepts, as they would be typed. Blank unless there are two or more."""

    def refused(value: object) -> bool:
        [level] = read_factor(candidate.path, str(value), candidate.path).levels
        try:
            notes = variant(scenario, level.settings).notes
        except InputError:
            return True
        # A new note says that the value has no effect, except that other rules always leave something out.
        return candidate.path != "rules" and not set(notes) <= set(scenario.notes)

    values = candidate.values
    if not isinstance(values, range):
        kept = [value for value in values if not refused(value)]
        return ", ".join(kept) if len(kept) > 1 else ""
    # A figure has a least and a greatest value, so only the ends of its range need trying.
    rising = list(dropwhile(refused, values))
    falling = list(dropwhile(refused, reversed(rising[1:])))
    return f"{rising[0]}..{falling[0]}{f' by {values.step}' * (values.step > 1)}" if falling else ""


def candidates(scene: Scene) -> Iterator[SweepCandidate]:
    fields = by_key(scenario_fields(find_system(scene.system.name).system))
    entries = {spec.form.name: spec for spec in sorted(scene.specs.values(), key=lambda spec: not spec.handler)}
    for spec in list(entries.values())[:_MOST_CREATURES]:
        yield from _of_creature(spec, fields["creatures"]["item"]["fields"], scene)
    yield SweepCandidate("Scene", "rules", "rules", list(SYSTEMS))
    if scene.afield:
        yield from _of_form("Scene", "afield.", fields["afield"]["fields"], scene.afield)
    else:
        yield SweepCandidate("Scene", "rounds", "rounds", _around(scene.rounds, 1))
        yield from _of_form("Scene", "map.", fields["map"]["fields"], None)
    for field in fields["options"]["fields"]:
        yield _candidate("Assumptions", "options.", field, scene.options[field["key"]])


def _of_creature(spec: CreatureSpec, fields: list[Json], scene: Scene) -> Iterator[SweepCandidate]:
    name = spec.form.name
    if not scene.afield:
        yield SweepCandidate(name, f"{scene.system.hit_points} left", f"{name}.now.hp", _span(1, spec.profile.hp))
    if spec.beast and spec.knows:
        tricks = sorted(spec.knows)
        lists = [tricks, *([each for each in tricks if each != trick] for trick in tricks)]
        values = [f"[{', '.join(each)}]" for each in lists]
        yield SweepCandidate(name, "tricks", f"{name}.knows", values)
    yield from _of_form(name, f"{name}.", fields, spec.form)
    stats = next(field["fields"] for field in fields if field["key"] == "stats")
    yield from _of_form(name, f"{name}.stats.", stats, spec.profile)


def _of_form(group: str, prefix: str, fields: list[Json], form: Any) -> Iterator[SweepCandidate]:
    return (_candidate(group, prefix, field, getattr(form, field["key"], None)) for field in fields)


def _candidate(group: str, prefix: str, field: Json, now: Any) -> SweepCandidate:
    name = "most hp" if field["key"] == "hp" else field["key"].replace("_", " ")
    return SweepCandidate(group, name, prefix + field["key"], _values(field, now))


def _values(field: Json, now: Any) -> range | Sequence[str]:
    kind = field["type"]
    if kind in ("choice", "bool"):
        return field.get("options") or ("false", "true")
    if kind == "dice":
        return list(dict.fromkeys([*_DICE, str(figure(now))]))
    if kind not in ("int", "number"):
        return ()
    least, most = field.get("range") or (1 if now is None or field.get("required") else min(0, now), inf)
    if kind == "number" and 0 <= (now or 0) < 1 and (now or most <= 1):
        return [f"{share:g}" for share in _SHARES if least <= share <= most]
    return _around(now or 1, least, most)


def _around(now: float, least: float, most: float = inf) -> range:
    return _span(ceil(max(least, min(now - 4, now / 2))), int(min(most, max(now + 4, now * 1.5))))


def _span(low: int, high: int) -> range:
    return range(low, high + 1, max(1, round((high - low) / _STEPS)))
