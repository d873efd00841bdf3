"""Find the one fact of a scene that would change its answer."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ....model.core.names import capital, plain
from ....model.formats.relations import COMPASS
from ....model.scene.motives import PASSING, STARVING
from ....model.scene.scene import Scene
from ....model.scene.specs import CreatureSpec
from ....model.schema.archetypes import ARCHETYPES
from ...running.prose.cast import Cast
from ...scenarios.load import Scenario
from ...scenarios.parts import get
from ..outlook import Outlook
from .trials import Shift, Trials

Candidate = tuple[str, dict[str, Any]]
_TACTICS = {"stand": "stands and shouts", "back away": "backs away", "flee": "runs"}
_WORTH_A_LOOK = 0.25
"""The share of the first few runs that a fact has to move."""


class DecidingChange(NamedTuple):
    fact: str
    """Such as `if Ash did not know defend`."""
    settings: dict[str, Any]
    """What makes it so, for `load` or `--set`."""
    effect: str
    before: float
    after: float
    """The odds of what `effect` tells, from a few runs."""

    def __str__(self) -> str:
        return f"{capital(self.fact)}, {self.effect}."

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {"told": str(self)}


def deciding_change(
    scenario: Scenario, animal: Outlook, trials: Trials, tell: Callable[[Shift], str]
) -> DecidingChange | None:
    """The first fact that overturns the answer, or else the one that moves it most."""
    best: tuple[Shift, Candidate] | None = None
    for fact, settings in _candidates(scenario, animal):
        if not (change := trials.change(settings)) or change.up_to(trials.screen).promise < _WORTH_A_LOOK:
            continue
        if best and change.promise <= best[0].size:
            continue
        shifts = sorted(change.up_to(trials.depth).shifts(), key=lambda each: not each.overturns)
        # A question may ask about the very thing that is changed.
        if "script" in settings or any(path.endswith(".tied") for path in settings):
            shifts = [each for each in shifts if each.outcome[0] != "question"]
        # First deeds are counted from the handler's fall, so what it did before that is not lost.
        if "script" in settings:
            shifts = [each for each in shifts if not _only_stops(each)]
        if shifts and (not best or shifts[0].overturns or shifts[0].size > best[0].size):
            best = min(shifts, key=_only_stops), (fact, settings)
            if shifts[0].overturns:
                break
    return DecidingChange(*best[1], tell(best[0]), best[0].before, best[0].after) if best else None


def _only_stops(shift: Shift) -> bool:
    """That it would no longer do something leaves open what it would do."""
    return shift.outcome[0] == "first" and shift.after < shift.before


def _candidates(scenario: Scenario, animal: Outlook) -> Iterator[Candidate]:
    """What the players could change comes first, and what would make it another scene comes last."""
    scene = scenario.scene
    spec, cast = scene.specs[animal.name], Cast(scene)
    name = cast.name(cast.at_large(spec.name))
    if scene.afield:
        yield from _of_the_journey(scenario, spec)
        return
    people = {each.form.name: each for each in scene.specs.values() if not each.beast and each.side != spec.side}
    met = next((each for each in people.values() if each.form.tactic in (*_TACTICS, "walk", "play dead")), None)
    if met and not spec.handler and not met.form.count:
        for tactic, does in _TACTICS.items():
            if tactic != met.form.tactic:
                yield f"if {cast.name(met.name)} {does}", {_path(met, "tactic"): tactic}
    yield from _of_its_training(scenario, spec, animal, name)
    if isinstance(spec.form.tied, tuple):
        yield f"with {name} untied", {_path(spec, "tied"): None}
    wind = next((word for word, way in COMPASS.items() if scene.board.wind == (-way[0], -way[1])), None)
    if wind:
        yield f"with the wind from the {wind}", {"map.wind": wind}
    if plain(str(get(scenario.document.data, "map", "light"))) in ("dark", "dim"):
        yield "in daylight", {"map.light": "bright"}
    if group := next((each for each in people.values() if (each.form.count or 0) > 1), None):
        more = 2 * group.form.count
        yield f"with {more} {cast.at_large(group.name).removeprefix('the ')}", {_path(group, "count"): more}
    yield from _of_motives(spec, scene, cast)
    if spec.hp > 1:
        half = f"{spec.hp // 2} {scene.system.hit_points}"
        yield f"with {name} already down to {half}", {_path(spec, "now.hp"): spec.hp // 2}
    if spec.knows and "defend" in scene.system.tricks and "defend" not in spec.knows:
        yield _with_or_without("defend", spec, name)
    if spec.handler and animal.cut_off.p < 0.5:
        script = get(scenario.document.data, "script") or []
        falls = {"round": min(scene.rounds, scene.first_round + 1), "who": spec.handler, "becomes": "unconscious"}
        yield f"if {cast.name(spec.handler)} drops in round {falls['round']}", {"script": [*script, falls]}


def _of_its_training(scenario: Scenario, spec: CreatureSpec, animal: Outlook, name: str) -> Iterator[Candidate]:
    system = scenario.scene.system
    if not spec.handler:
        return
    asked = dict.fromkeys([each.task for each in animal.orders] + [each.task for each in animal.tasks])
    lacking = [trick for trick in asked if trick in system.tricks and trick not in spec.knows]
    for trick in [*lacking, *["defend"] * ("defend" in spec.knows and "defend" not in asked)] if spec.knows else ():
        yield _with_or_without(trick, spec, name)
    skill, handler = system.order_rules.skill, scenario.scene.specs[spec.handler]
    if skill and any(not order.taken and order.odds.p >= _WORTH_A_LOOK for order in animal.orders):
        better = (getattr(handler.profile, skill) or 0) + 5
        label = f"with {handler.name}'s {skill.replace('_', ' ').title()} at {better}"
        yield label, {_path(handler, f"stats.{skill}"): better}


def _of_motives(spec: CreatureSpec, scene: Scene, cast: Cast) -> Iterator[Candidate]:
    """Its own if it is wild, and then that of the first wild animal on another side."""
    wild = [each for each in scene.specs.values() if each.beast and not each.handler and each.form.age != "young"]
    others = [each for each in wild if each.side != spec.side]
    for each in [spec] * (spec in wild) + others[:1]:
        name, path = cast.name(cast.at_large(each.name)), _path(each, "motive")
        if ARCHETYPES[each.profile.kind_of_animal].hunts and each.motive.word != STARVING:
            yield f"with {name} starving", {path: STARVING}
        if each.motive.word != PASSING:
            yield f"with {name} only passing by", {path: PASSING}


def _with_or_without(trick: str, spec: CreatureSpec, name: str) -> Candidate:
    settings: dict[str, Any] = {_path(spec, "knows"): sorted(spec.knows ^ {trick})}
    if getattr(spec.form, "purpose", None):
        settings[_path(spec, "purpose")] = None
    if spec.habit == trick:
        settings[_path(spec, "habit")] = None
    return f"if {name} {'did not know' if trick in spec.knows else 'knew'} the {trick} trick", settings


def _of_the_journey(scenario: Scenario, spec: CreatureSpec) -> Iterator[Candidate]:
    outing = scenario.scene.afield
    if outing is None:
        return
    if not outing.fed:
        yield "if it is kept fed", {"afield.fed": True}
    weather = "foul" if outing.weather == "fair" else "fair"
    yield f"in {weather} weather", {"afield.weather": weather}
    country = "settled" if outing.country == "perilous" else "perilous"
    yield f"in {country} country", {"afield.country": country}
    if outing.miles:
        yield f"over {2 * outing.miles:g} miles", {"afield.miles": 2 * outing.miles}
    if spec.handler and spec.form.treatment == "well":
        yield "if it has been neglected", {_path(spec, "treatment"): "neglected"}


def _path(spec: CreatureSpec, part: str) -> str:
    return f"{spec.form.name}.{part}"
