"""A verdict in plain words."""

from collections.abc import Iterator, Mapping
from math import isnan
from typing import TYPE_CHECKING, NamedTuple

from ...model.core.names import listed
from ...model.loading.script import NOTHING
from ..stats.odds import percent
from ..studies.measures import Estimate
from .choices import Candidate, Chooser
from .trying import Contender

if TYPE_CHECKING:
    from .verdicts import RankedOption


def points(gain: Estimate) -> str:
    """Such as `+12 (+7 to +17)`, in percentage points."""

    def signed(figure: float) -> str:
        return ("+" if figure > 0 else "\N{MINUS SIGN}" if figure else "") + percent(abs(figure))[:-1]

    return "no such run" if isnan(gain.value) else f"{signed(gain.value)} ({signed(gain.low)} to {signed(gain.high)})"


class Wording(NamedTuple):
    chooser: Chooser
    standing: "RankedOption"
    tested: Mapping[Contender, "RankedOption"]
    refused: Mapping[str, list[str]]
    heeded: bool
    """Whether any order ever took hold."""

    def sentences(
        self, order: Contender | None, best: Contender | None, trick: Contender | None, lesson: Contender | None
    ) -> Iterator[str]:
        animal, handler, before = self.chooser.animal.name, self.chooser.handler.name, self.standing.chance
        if isnan(before.p):
            yield "As the scene stands, no run meets the goal's 'given', so there is nothing to gain on."
        elif best:
            yield f"{handler} should {self._deed(best.choice)}. {self._worth(best)}"
        elif order:
            yield (
                f'No order is shown to help. "{order.choice}" looked best at first, but fresh runs did not bear '
                f"that out: it gained {points(self.tested[order].gain)} points on {percent(before.p)}."
            )
        elif self.refused and not self.heeded:
            yield f"No order from {handler} can take hold: {listed(self.refused)}. The chance stays at {before}."
        else:
            yield f"No order was found to beat the scene as it stands, in which the chance is {before}."
        if lesson:
            then = f", and then {self._deed(lesson.choice)}" if lesson.choice.order else ""
            yield f"With time to train, teach {animal} {lesson.choice.trick}{then}. {self._worth(lesson)}"
        elif trick:
            rival = "that order" if best else "the scene as it stands"
            yield f"No new trick is shown to do better than {rival}. The nearest was to {trick.choice}."

    def _deed(self, choice: Candidate) -> str:
        animal, round = self.chooser.animal.name, self.chooser.round
        if choice.order == NOTHING:
            return f"give {animal} no order"
        if choice.line and choice.approach:
            return f"try to {choice.order}{f' in round {round}' * ('round' in choice.line)}"
        if choice.line is None:
            return f'leave {animal} with the order "{choice.order}" before sleeping'
        return f'give {animal} the order "{choice.order}" in round {round}'

    def _worth(self, contender: Contender) -> str:
        option = self.tested[contender]
        slight = " That could be next to nothing." * (option.gain.low < 0.01)
        works = "That works" if contender.choice.approach else "The order takes hold"
        heeded = (
            f" {works} in {percent(option.obeyed)} of the runs."
            if option.obeyed is not None and option.obeyed < 1
            else ""
        )
        return (
            f"In {option.runs:,} fresh runs that raises the chance from {percent(self.standing.chance.p)} to "
            f"{percent(option.chance.p)}, a gain of {points(option.gain)} points.{slight}{heeded}"
        )
