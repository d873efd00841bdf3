"""Rank an animal's orders and tricks for a goal, sending the ranking to the page as it firms up."""

from ...experiments.advice.choices import choose_animal
from ...experiments.advice.goals import ready_made
from ...experiments.advice.racing import RUNS, advising
from ...experiments.advice.verdicts import RankedOption
from ...experiments.advice.wording import points
from ...experiments.scenarios.load import Scenario
from ...model.core.names import key
from . import Json, Tell
from .documents import scenario_of, tidy
from .fields import by_key, scenario_fields


def advise(request: Json, tell: Tell) -> None:
    """A request with no goal gets the first of the ready-made goals."""
    scenario = scenario_of(request)
    animal = choose_animal(scenario.scene, request.get("animal"))
    goals = ready_made(scenario.scene, animal)
    goal = request.get("goal") or goals[0]
    tell({"goals": goals, "goal": goal, "animal": animal.name})
    # `tell` raises once the job is cancelled, so reporting progress also lets it stop between rankings.
    heats = advising(scenario, goal, animal.name, RUNS, request["seed"], 1, lambda played: tell({"played": played}))
    for advice in heats:
        shown = {name: getattr(advice, name) for name in ("meaning", "verdict", "refused", "stand_ins", "handler")}
        options = {name: getattr(advice, name) for name in ("standing", "best", "lesson")}
        shown |= {name: option and _row(option, scenario) for name, option in options.items()}
        tell({"advice": shown | {"ranking": [_row(option, scenario) for option in advice.ranking]}})


def _row(option: RankedOption, scenario: Scenario) -> Json:
    """Each change is a path into the page's scene, and the value to put there."""
    fields = by_key(scenario_fields(scenario.scene.system))
    changes = []
    for path, value in option.settings.items():
        section, *within = path.split(".")
        at = [section, *([int(within[0]) - 1, key(within[1])] if within else [])]
        changes.append([at, value if within else tidy(value, fields[section])])
    told = {"chance_text": str(option.chance), "gain_text": points(option.gain), "settings": None}
    return option.as_dict() | told | {"changes": changes}
