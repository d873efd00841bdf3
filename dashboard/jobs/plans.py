"""Downtime plans, which the page holds as plain data. A plan from the page can name no file."""

from typing import Any

from ...experiments.downtime.plans import PLANS, DowntimePlan
from ...experiments.downtime.prospects import downtime
from ...experiments.library.animals import animal_in
from ...experiments.scenarios.registry import find_system
from ...experiments.scenarios.saved_animals import fit
from ...experiments.scenarios.values import as_written
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document, read_file, read_text
from ...model.core.errors import InputError
from ...model.core.names import key, keyed, listed, plain
from ...model.downtime.course import SUCCESS
from ...model.loading.saved_animals import SavedForm, read_saved, recast
from ...model.rules.system import RuleSystem
from ...model.schema.plan import is_plan
from . import Json, Tell
from .documents import scenario_of, tidied, tidy
from .plan_fields import plan_fields
from .reference import system_info


def list_example_plans(request: Json, tell: Tell) -> None:
    tell({"plans": [tidied_plan(read_file(file).data) for file in PLANS.values()]})


def describe_plan_form(request: Json, tell: Tell) -> None:
    info, system = system_info(request), find_system(request["rules"]).system
    options = system.catalogue.options.values()
    tell(
        {name: info[name] for name in ("name", "hit_points", "skills", "bestiary")}
        | {
            "fields": plan_fields(system, info["fields"]),
            "options": [option.name for option in options if option.downtime or option.both],
            "money": system.downtime.money,
        }
    )


def tidied_plan(data: Any) -> Json:
    """A plan in the one spelling that the page's forms know. It may still have faults, for the forms to show."""
    if not is_plan(data):
        raise InputError("It holds no plan, which has an animal and some goals.")
    system = find_system(keyed(data).get("rules", DEFAULT_RULES), ("rules",)).system
    fields = plan_fields(system)
    plan: Json = tidy(data, {"type": "form", "fields": fields})
    given = keyed(data).get("goals", [])
    goals = next(field["goals"] for field in fields if field["key"] == "goals")
    listed_goals = given if isinstance(given, list) else tidy(str(given), {"type": "words", "options": []})
    return plan | {"rules": system.name, "goals": [_tidied_goal(goal, goals) for goal in listed_goals]}


def _tidied_goal(goal: Any, goals: Json) -> Any:
    if not isinstance(goal, dict):
        return key(str(goal))
    word = next((name for name in map(key, goal) if name in goals), None)
    keys = tidy(goal, {"type": "form", "fields": goals[word]["fields"] if word else []})
    return ({word: None} if word else {}) | keys or word


def start_plan(request: Json, tell: Tell) -> None:
    """A plan with no goals yet, for an animal of the `scene` and its handler."""
    scene, scenario = request["scene"], scenario_of(request)
    saved = animal_in(scenario, str(request["name"]))
    name = saved.animal["name"]
    plan = {"title": f"Downtime with {name}", "rules": scenario.rules, "animal": saved.animal}
    plan |= {part: scene[part] for part in ("bestiary", "house_rules") if scene.get(part)}
    specs = scenario.scene.specs
    if handler := next(spec.handler for spec in specs.values() if spec.form.name == name):
        entry = scene["creatures"][specs[handler].at[1]]
        plan["handler"] = {part: entry[part] for part in ("name", "kind", "stats") if part in entry}
        if "friendly" in scenario.entry.system.downtime.histories:
            plan["history"] = ["friendly"]
    tell({"plan": tidied_plan(as_written(plan))})


def convert_plan(request: Json, tell: Tell) -> None:
    """Move a plan to other rules, and name what they have no place for."""
    plan, system = dict(request["plan"]), find_system(request["rules"]).system
    animal, notes = _converted_animal(plan, system)
    handler, history = dict(plan.get("handler", {})), plan.get("history", [])
    lost = [f"the history {word}" for word in history if word not in system.downtime.histories]
    lost += [f"the handler's {name.replace('_', ' ')}" for name in handler.pop("stats", {})]
    lost += [f"its {part.replace('_', ' ')}" for part in ("options", "bestiary", "house_rules") if plan.pop(part, None)]
    history = [word for word in history if word in system.downtime.histories]
    plan |= {"rules": system.name, "animal": animal, "handler": handler, "history": history}
    plan = as_written({name: part for name, part in plan.items() if part}) | {"goals": list(plan["goals"])}
    lost = [*(f"the goal {_worded(goal)}" for goal in _drop_refused_goals(plan)), *lost]
    tell({"plan": tidied_plan(as_written(plan)), "notes": notes + [f"Left out: {listed(lost)}."] * bool(lost)})


def _converted_animal(plan: Json, system: RuleSystem) -> tuple[Json, list[str]]:
    animal = as_written(plan.get("animal", {}))
    try:
        saved, notes = fit(SavedForm(rules=plan["rules"], animal={"name": "The animal"} | animal), system.name)
    except InputError:  # these rules lack its kind, which the form will then ask for
        lost = [part for part in animal if part not in ("name", "kind")]
        kept = {part: value for part, value in animal.items() if part not in lost}
        return kept, [f"The animal's {listed(lost)} cannot carry over."] * bool(lost)
    return {part: value for part, value in saved.animal.items() if part in animal}, notes


def _drop_refused_goals(plan: Json) -> list[Any]:
    dropped = []
    while True:
        try:
            DowntimePlan(Document("plan", as_written(plan)))
        except InputError as error:
            if error.at[:1] == ("goals",) and error.at[1:]:
                dropped.append(plan["goals"].pop(int(error.at[1])))
                continue
        return dropped


def _worded(goal: Any) -> str:
    word, target = next(iter(goal.items())) if isinstance(goal, dict) else (goal, None)
    return f"{word} {target}" if isinstance(target, str) else str(word)


def take_animal(request: Json, tell: Tell) -> None:
    """Put a plan's animal into the `scene`. It takes the place of its namesake, or else joins with `placed`."""
    scene = request["scene"]
    saved, notes = fit(read_saved(read_text(str(request["saved"]), "animal")), scene["rules"])
    trained = tidied({"creatures": [as_written(saved.animal)], "bestiary": saved.bestiary}, scene["rules"])
    [animal], creatures = trained["creatures"], list(scene["creatures"])
    names = [plain(str(each.get("name", ""))) for each in creatures]
    if plain(animal["name"]) in names:
        number = names.index(plain(animal["name"]))
        if number not in request["animals"]:
            raise InputError(f"{animal['name']} is somebody else in the scene. Give the plan's animal another name.")
        creatures[number] = recast(creatures[number], animal)
        notes.insert(0, f"{animal['name']} is now as the plan left it, with the same place and orders.")
    else:
        number = len(creatures)
        creatures.append(animal | request["placed"])
    kinds = {"bestiary": trained["bestiary"] | scene.get("bestiary", {})} if saved.bestiary else {}
    tell({"scene": scene | kinds | {"creatures": creatures}, "number": number, "notes": notes})


def forecast_plan(request: Json, tell: Tell) -> None:
    plan = DowntimePlan(Document("plan", as_written(request["plan"])))
    result = downtime(
        plan,
        runs=request["runs"],
        seed=request["seed"],
        run=request.get("run"),
        workers=1,
        progress=lambda done: tell({"done": done}),
    )
    rules, weeks, cost = plan.catalogue.rules, result.weeks, result.cost
    tiles = {"Success": str(result.success), "It leaves": str(result.leaves)}
    if weeks:
        tiles["Usual time"] = " to ".join(dict.fromkeys(map(result.span, (weeks.p10, weeks.p90))))
    if cost and cost.mean:
        tiles["Usual cost"] = f"{cost.usual} {result.money}"
    shown = {
        "tiles": tiles,
        "knows_at_start": sorted(plan.assemble().animal.knows),
        "setbacks": [{"why": each.why, "text": str(each.odds)} for each in result.setbacks],
        "done_by": [{"weeks": weeks, "p": p, "span": result.span(weeks)} for weeks, p in result.done_by()],
        "cited": {rule: f"{rules[rule].origin}: {rules[rule].text}" for *_, rule in result.timeline if rule},
        "saved": result.saved() if result.ending.outcome == SUCCESS else None,
    }
    tell({"prospect": result.as_dict() | shown})
