"""Race the choices in heats, dropping the losers after each, and then test the winners on runs of their own."""

from collections.abc import Callable, Iterator
from itertools import starmap
from math import isnan
from typing import Annotated, Any

from pydantic import Field

from ...model.core.errors import InputError
from ...model.core.names import keyed
from ...model.core.origins import Argument
from ...model.loading.script import NOTHING
from ...model.schema.forms import read
from ..running.batches import Workers
from ..scenarios.load import Scenario, Source, load
from .choices import Candidate, Chooser, choose_animal
from .goals import AdviceGoal, read_goal
from .trying import ChoicePlayer, Contender, Criteria
from .verdicts import Advice, Race, report

RUNS = 500
_Runs: Any = Annotated[int, Field(ge=50, le=100_000)]
_HEATS = ((0.05, 10, 5), (0.15, 4, 2), (0.4, 1, 1))
"""The share of `runs` that each heat comes to, and how many orders and tricks may go on from it."""
_FEWEST = 20


def advise(
    scenario: Source,
    goal: str,
    *,
    animal: str | None = None,
    runs: int = RUNS,
    seed: int = 1,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Advice:
    """Rank the orders and the next tricks that are open to an animal by what they gain toward a goal.

    `runs` is the number of fresh runs on which the winner is confirmed. The heats take a share of it each.
    """
    *_, advice = advising(scenario, goal, animal, runs, seed, workers, progress)
    return advice


def advising(
    source: Source,
    wish: str,
    name: str | None,
    runs: int,
    seed: int,
    workers: int | None,
    progress: Callable[[int], None] | None = None,
) -> Iterator[Advice]:
    """The ranking after each heat, and last of all with the verdict."""
    runs, seed = read(_Runs, runs, ("runs",)), read(int, seed, ("seed",))
    workers, scenario = read(Workers, workers, ("workers",)), load(source)
    if scenario.downtime:
        raise InputError("It is a downtime plan, and not a scene.")
    animal, goal = choose_animal(scenario.scene, name), read_goal(wish, scenario.scene)
    asked, question = _with_goal(scenario, goal)
    chooser = Chooser(asked, asked.scene.specs[animal.name], asked.scene.questions[question].question)
    player = ChoicePlayer(
        Criteria(question, goal.opposite, animal.name, chooser.handler.name, chooser.round), seed, workers, progress
    )
    base = Contender(Candidate(), asked)
    ends = [max(_FEWEST + heat, int(share * runs)) for heat, (share, _, _) in enumerate(_HEATS)]
    race = Race(base, [])
    for contender in starmap(Contender, chooser.choices()):
        ordered = contender.choice.line and contender.choice.order != NOTHING and not contender.choice.approach
        (race.refused if ordered and player.refuses(contender, range(1, ends[0] + 1)) else race.contenders).append(
            contender
        )
    left = list(race.contenders)
    for heat, (_, orders, tricks) in enumerate(_HEATS):
        numbers = range(base.heats.runs + 1, ends[heat] + 1)
        player.play([base, *left], numbers, closely=not heat)
        if not heat:
            left = race.contenders = _merged(race)
        taught = [contender for contender in left if contender.choice.trick]
        left = [*_best([each for each in left if each not in taught], base, orders), *_best(taught, base, tricks)]
        yield report(scenario, goal, chooser, race, player, done=False)
        if not left:
            break
    finalists = [contender for contender in left if contender.heats.gain_over(base.heats).value > 0]
    player.play([base, *finalists], range(runs + 1, 2 * runs + 1), final=True)
    yield report(scenario, goal, chooser, race, player, done=True)


def _with_goal(scenario: Scenario, goal: AdviceGoal) -> tuple[Scenario, str]:
    """The scene under the rules that it is played by, and the name that the goal has among its questions."""
    own = Scenario(scenario.staged) if scenario.staged is not scenario.document else scenario
    if isinstance(goal.question, str):
        return own, goal.question
    questions = {**keyed(own.document.data).get("questions", {}), "the goal of this advice": goal.question}
    try:
        return load(own, {"questions": questions}), "the goal of this advice"
    except InputError as error:
        raise InputError(f"That is too many creatures for one goal. {error.problem}", where=Argument("goal")) from None


def _merged(race: Race) -> list[Contender]:
    """Let one stand for all that have played alike."""
    kinds: dict[Any, Contender] = {(race.base.heats.events, None): race.base}
    for contender in race.contenders:
        heats, choice = contender.heats, contender.choice
        # Two orders whose checks have always failed may yet differ when one passes.
        first = kinds.setdefault((heats.events, str(choice) if heats.rolled and not heats.obeyed else None), contender)
        if first is not contender:
            first.alike.append(choice)
    return list(kinds.values())[1:]


def _best(contenders: list[Contender], base: Contender, most: int) -> list[Contender]:
    """Those that are not clearly behind either the leader or the scene as it stands. Ties go to the likelier order."""
    counted = [contender for contender in contenders if not isnan(contender.heats.chance.p)]
    counted.sort(key=lambda contender: (-contender.heats.chance.p, -contender.heats.obeyed))
    rivals = [base, *counted[:1]]
    return [each for each in counted if not any(each.heats.gain_over(rival.heats).high < 0 for rival in rivals)][:most]
