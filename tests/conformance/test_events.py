"""Each kind of event is declared once, with a phrase. `check_run` holds every run to the same declarations."""

import ast
from pathlib import Path

import offleash
import pytest
from invariants import check_events
from offleash import model
from offleash.experiments.running.prose.books import book_of
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.model.scene.events import Event


def recorded_in(files):
    """The kinds that are spelt out in a call of `record`, which covers those that few runs reach."""
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    kinds = [
        node.args[0] for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "record"
    ]
    choices = (
        each for kind in kinds for each in ((kind.body, kind.orelse) if isinstance(kind, ast.IfExp) else (kind,))
    )
    return {each.value for each in choices if isinstance(each, ast.Constant)}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_event_in_the_source_is_declared(rules):
    system, root = SYSTEMS[rules].system, Path(model.__file__).parent
    files = [file for folder in (root / "engine", root / "travel", system.folder) for file in folder.rglob("*.py")]
    assert "hit" in recorded_in(files)
    assert recorded_in(files) - system.events.keys() == set()


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_declared_events_are_those_with_phrases(rules):
    system = SYSTEMS[rules].system
    assert {key.partition(".")[0] for key in book_of(system, "phrases.yaml")["say"]} == system.events.keys()


@pytest.mark.parametrize(
    ("did", "cause", "detail", "problem"),
    [
        ("juggle", "", None, "not declared"),
        ("track", "sideways", None, "no phrase"),
        ("hit", "", {"damage": 1, "style": 9}, "undeclared fields"),
        ("move", "", {"to": 1}, "should hold places"),
    ],
)
def test_an_event_that_breaks_its_declaration_is_caught(did, cause, detail, problem):
    with pytest.raises(AssertionError, match=problem):
        check_events([Event(1, "Ash", did, None, "", cause, detail)], SYSTEMS["d20"].system)


def test_a_question_may_ask_only_about_askable_events():
    def asking(did, rules):
        return offleash.load("druid-down", {"rules": rules, "questions": {"q": {"who": "Ash", "did": did}}})

    assert list(asking("trip", "d20").scene.questions) == ["q"]
    for did, rules in (("trip", "tether"), ("tie", "d20")):
        with pytest.raises(offleash.InputError, match="something that a creature does"):
            asking(did, rules)
