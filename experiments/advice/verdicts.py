"""What the trials come to: a ranking, and which of the winners were borne out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isnan
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model.loading.script import NOTHING
from ..scenarios.load import Scenario
from ..stats.odds import Odds
from ..studies.measures import Estimate
from .choices import Chooser
from .goals import AdviceGoal
from .trying import ChoicePlayer, ChoiceScore, Contender
from .wording import Wording

if TYPE_CHECKING:
    import pandas as pd


@dataclass
class Race:
    base: Contender
    contenders: list[Contender]
    refused: list[Contender] = field(default_factory=list)


class RankedOption(NamedTuple):
    """One choice, as it did in some runs."""

    label: str
    order: str | None
    trick: str | None
    runs: int
    chance: Odds
    gain: Estimate
    """Over the scene as it stands, in the same runs."""
    obeyed: float | None
    """The share of runs in which the order took hold."""
    alike: list[str]
    """The other choices that played just as it did."""
    settings: Mapping[str, Any]
    """`offleash.load(scenario, settings)` puts it into the scene."""

    def as_dict(self) -> dict[str, Any]:
        spans = {name: _figures(getattr(self, name)) for name in ("chance", "gain")}
        return self._asdict() | spans | {"settings": dict(self.settings)}


def _figures(span: Odds | Estimate) -> dict[str, float | None]:
    return {name: None if isnan(figure) else figure for name, figure in span._asdict().items()}


@dataclass(frozen=True, repr=False)
class Advice:
    title: str
    rules: str
    seed: int
    goal: str
    meaning: str
    animal: str
    handler: str
    round: int | None
    """When the order is given. None if the handler is asleep, and the animal is left with it beforehand."""
    standing: RankedOption
    """The scene as it stands, in the fresh runs once there are any."""
    ranking: list[RankedOption]
    """In the runs that chose among them, which flatter the winner. Those that were dropped early have fewer."""
    confirmations: list[RankedOption]
    """The best order and the best trick, in fresh runs."""
    best: RankedOption | None
    """The order to give, if fresh runs bear out that it gains anything."""
    lesson: RankedOption | None
    """The trick to teach, if fresh runs bear out that it does better than any order could without it."""
    verdict: list[str]
    refused: dict[str, list[str]]
    """By the reason, the orders that could never take hold."""
    played: int
    stand_ins: list[str]
    assumptions: list[str]
    notes: list[str]

    def __repr__(self) -> str:
        return "\n".join(self.verdict)

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""

        def plain(value: Any) -> Any:
            return (
                value.as_dict()
                if isinstance(value, RankedOption)
                else list(map(plain, value))
                if type(value) is list
                else value
            )

        return {name: plain(value) for name, value in vars(self).items()}

    def frame(self) -> "pd.DataFrame":
        """A row for each choice in the ranking, and then for each confirmation."""
        import pandas as pd

        stages = (("ranking", self.ranking), ("confirmation", self.confirmations))
        rows = [
            (stage, each.label, each.order, each.trick, each.runs, each.obeyed, *each.chance, *each.gain)
            for stage, options in stages
            for each in options
        ]
        columns = "stage option order trick runs obeyed p low high gain gain_low gain_high"
        return pd.DataFrame(rows, columns=columns.split())


def _option(contender: Contender, score: ChoiceScore, base: ChoiceScore) -> RankedOption:
    choice = contender.choice
    obeyed = score.obeyed / score.runs if choice.line and choice.order != NOTHING else None
    gain = Estimate(0, 0, 0) if score is base else score.gain_over(base)
    alike = [str(each) for each in contender.alike if choice.trick or not (each.trick and choice.order)]
    return RankedOption(
        str(choice), choice.order, choice.trick, score.runs, score.chance, gain, obeyed, alike, choice.settings
    )


def report(
    scenario: Scenario, goal: AdviceGoal, chooser: Chooser, race: Race, player: ChoicePlayer, done: bool
) -> Advice:
    base, rules = race.base, scenario.scene.system.catalogue.rules
    ranking = [_option(contender, contender.heats, base.heats) for contender in race.contenders]
    ranking.sort(key=lambda each: (-each.runs, 2 if isnan(each.gain.value) else -each.gain.value))
    tested = {
        contender: _option(contender, contender.final, base.final)
        for contender in race.contenders
        if contender.final.runs
    }
    order, trick = (next((each for each in tested if bool(each.choice.trick) == taught), None) for taught in (0, 1))
    best = order if order and tested[order].gain.low > 0 else None
    lesson = (
        trick if trick and all(trick.final.gain_over(each.final).low > 0 for each in (base, best or base)) else None
    )
    standing = _option(base, *[base.final if done else base.heats] * 2)
    refused: dict[str, list[str]] = {}
    for contender in race.refused:
        (cause, rule), _ = next(iter(contender.heats.refusals.most_common(1)), (("never given", "AN-50"), 0))
        if not contender.choice.trick:
            refused.setdefault(f"{cause} ({rule})", []).append(str(contender.choice))
    wording = Wording(chooser, standing, tested, refused, any(each.obeyed for each in ranking))
    assumed = sorted({id for contender in (base, *race.contenders) for id in contender.heats.assumed})
    return Advice(
        title=scenario.title,
        rules=scenario.rules,
        seed=player.seed,
        goal=goal.name,
        meaning=goal.meaning,
        animal=chooser.animal.name,
        handler=chooser.handler.name,
        round=None if chooser.asleep else chooser.round,
        standing=standing,
        ranking=ranking,
        confirmations=list(tested.values()),
        best=tested[best] if best else None,
        lesson=tested[lesson] if lesson else None,
        verdict=list(wording.sentences(order, best, trick, lesson)) if done else [],
        refused=refused,
        played=player.played,
        stand_ins=[f"{rules[id].about} ({id})" for id in assumed if rules[id].stand_in],
        assumptions=assumed,
        notes=scenario.notes,
    )
