"""House rules: check their text, draw the tree that they leave, and find the branches that never fire."""

from base64 import b64decode
from contextlib import suppress

import yaml

from ...experiments.forecast.forecasts import forecast
from ...experiments.scenarios.registry import find_system
from ...experiments.scenarios.values import as_written
from ...experiments.trees.house_rules import housed, words
from ...experiments.trees.outlines import Tree, tree_in, tree_of
from ...model.core.document import read_text
from ...model.core.errors import InputError, pick
from ...model.core.text import as_text
from ...model.importers.house_files import BUNDLED, house_of
from . import Json, Tell
from .documents import scenario_of, tidy
from .forecasts import runs_and_seed


def read_house_rules(request: Json, tell: Tell) -> None:
    """The text goes back first, so that the page can show it with any fault that follows."""
    name = str(request.get("name", "house rules"))
    if "example" in request:
        text = pick(str(request["example"]), BUNDLED, "a bundled set of house rules").read_text(encoding="utf-8")
    elif "held" in request:
        text = yaml.safe_dump(request["held"], sort_keys=False, default_flow_style=None, allow_unicode=True, width=56)
        return tell({"text": text})
    else:
        text = as_text(b64decode(request["bytes"]), name) if "bytes" in request else str(request["text"])
    if "text" not in request:
        tell({"text": text})
    given = house_of(read_text(text, name))
    housed(given, request["rules"])
    return tell({"house_rules": tidy(given)})


def draw_tree(request: Json, tell: Tell) -> None:
    rules = request["scene"]["rules"]
    tree, glossary = _tree(request, rules), [word._asdict() for word in words(rules)]
    tell({"tree": tree.as_dict(), "dot": tree.as_dot(), "mermaid": tree.as_mermaid(), "words": glossary})


def _tree(request: Json, rules: str) -> Tree:
    with suppress(InputError):  # the scene's own job reports it
        scenario = scenario_of(request)
        if request.get("animal") in scenario.scene.specs:
            return tree_in(scenario, request["animal"])
        return Tree("Any animal", scenario.trees.animal, scenario.catalogue, scenario.notes)
    given = as_written(request["scene"].get("house_rules"))
    return tree_of(housed(given, rules)[1] if isinstance(given, dict) else find_system(rules).trees, "Any animal")


def find_unused(request: Json, tell: Tell) -> None:
    runs, seed = runs_and_seed(request)
    told = forecast(scenario_of(request), runs=runs, seed=seed, workers=1, unused=True).as_dict()
    tell({"unused": told["unused"], "runs": runs})
