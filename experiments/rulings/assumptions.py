"""The assumptions of ours that could change a ruling."""

from collections import defaultdict
from collections.abc import Sequence

from ..forecast.summary.assumptions import DecidingAssumption, deciding_assumptions
from ..forecast.summary.trials import Outcomes, Player, Settings, Trials
from .answers import Answer, does
from .moments import TableMoment
from .turns import Watcher, sample_turns

_DEPTH, _BUDGET = 40, 240


def assumptions_of(moment: TableMoment, answers: Sequence[Answer], seed: int) -> list[DecidingAssumption]:
    def stage(settings: Settings) -> Player:
        scenario = moment.scenario.changed(settings) if settings else moment.scenario
        model, watcher = scenario.assemble(), Watcher(moment.name, scenario.scene)

        def play(run: int) -> Outcomes | None:
            log = model.play(seed, run)
            return frozenset([does(moment, watcher.read(log)[0])]) if watcher.counts(log) else None

        return play

    odds: dict[str, float] = defaultdict(float)
    for answer in answers:
        odds[answer.does] += answer.odds.p
    scene, trials = moment.scenario.scene, Trials(stage, odds, _DEPTH, _BUDGET)
    catalogue = scene.system.catalogue
    cited = sorted(
        {rule for rules in sample_turns(moment, _DEPTH, seed, trials.screen).rules.values() for rule in rules}
    )
    behind = [other for rule in cited for other in catalogue.leans_on.get(rule, ())]
    touched = [rule for rule in dict.fromkeys([answers[0].rule, *cited, *behind]) if rule in catalogue.rules]
    return deciding_assumptions(scene, touched, trials, lambda shift: shift.told(f"it {shift.outcome}", deed=True))
