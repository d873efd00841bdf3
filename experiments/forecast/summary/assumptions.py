"""Find the assumptions that could change an answer, by varying them."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ....model.core.dice import Dice
from ....model.core.names import capital
from ....model.core.package_data import read_data
from ....model.scene.scene import Scene
from ....model.schema.catalogue import HOUSE, UNOFFICIAL, Rule
from ...scenarios.plausible import plausible
from ...scenarios.values import as_written
from .trials import Change, Shift, Trials

_MOST = 3
_TELLING_RUNS = 3
_WORTH_FOLLOWING = 0.1
_AFTER_THE_SCENE = "Afterwards"
"""The section of a catalogue whose rules cannot change what happened in the scene."""


class DecidingAssumption(NamedTuple):
    rule: str
    about: str
    option: str
    value: Any
    tried: Any
    effect: str
    before: float
    after: float
    """The odds of what `effect` tells, from a few runs."""

    def __str__(self) -> str:
        words = supposing().get(self.option)
        if words and isinstance(self.tried, int | float) and isinstance(self.value, int | float):
            number, share = f"{self.tried:g} (not {self.value:g})", f"{self.tried:.0%} (not {self.value:.0%})"
            words = words if isinstance(words, str) else words[self.tried > self.value]
            return f"{self.rule}: If {words.format(number=number, share=share)}, {self.effect}."
        change = f"{self.option} at {_typed(self.tried)} and not {_typed(self.value)}"
        return f"{capital(self.about)} ({self.rule}). With {change}, {self.effect}."

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {"told": str(self)}


def deciding_assumptions(
    scene: Scene, touched: Iterable[str], trials: Trials, tell: Callable[[Shift], str]
) -> list[DecidingAssumption]:
    """Of the rules that the runs `touched`, the few whose figures matter most.

    A rule's options are first moved all together, down and then up. Only if that alters runs is each tried alone.
    """
    rules = scene.system.catalogue.rules
    ours = [rules[id] for id in touched if rules[id].origin in UNOFFICIAL and rules[id].origin != HOUSE]
    screened: list[tuple[Rule, Change]] = []
    for rule in ours:
        for settings in _ends(rule, scene) if rule.section != _AFTER_THE_SCENE else ():
            if trials.left > 2 * trials.depth and (change := trials.change(settings)):
                screened.append((rule, change.up_to(trials.screen)))
    found: dict[str, DecidingAssumption] = {}
    for rule, together in sorted(screened, key=lambda each: -each[1].promise):
        if len(found) == _MOST or not together.promise or trials.left < trials.depth:
            break
        if rule.id in found or together.up_to(2 * trials.screen).promise < _WORTH_FOLLOWING:
            continue
        if (alone := _culprit(together, trials)) and (shifts := alone.up_to(trials.depth).shifts()):
            shift, [(path, tried)] = shifts[0], alone.settings.items()
            option = path.removeprefix("options.")
            value = str(value) if isinstance(value := scene.options[option], Dice) else value
            found[rule.id] = DecidingAssumption(
                rule.id, rule.about or rule.id, option, value, tried, tell(shift), shift.before, shift.after
            )
    return sorted(found.values(), key=lambda each: -abs(each.after - each.before))


def _ends(rule: Rule, scene: Scene) -> list[dict[str, Any]]:
    """Every option of a rule at its lowest plausible value, and then at its highest."""
    values = {
        f"options.{name}": plausible(option, scene.options[name])
        for name, option in scene.system.catalogue.options.items()
        if option.rule == rule.id and (option.both or not option.downtime)
    }
    ends = ({path: each[end] for path, each in values.items() if each[end:]} for end in (0, 1))
    return [end for end in ends if end]


def _culprit(together: Change, trials: Trials) -> Change | None:
    """The one option that does most to the runs that they altered together."""
    if len(together.settings) == 1:
        return together
    runs, best, most = together.altered[:_TELLING_RUNS], None, 0
    for path, value in together.settings.items():
        if (alone := trials.change({path: value})) and (altered := len(alone.play(runs).altered)) > most:
            best, most = alone, altered
        if 2 * most > len(runs):
            break
    return best


@cache
def supposing() -> Any:
    return read_data(Path(__file__).with_name("options.yaml"))


def _typed(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(as_written(value))
