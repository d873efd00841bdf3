"""Renaming and removing keep everything that refers to a creature in step."""

import json
import re
from pathlib import Path

import offleash
import pytest
from offleash import InputError
from offleash.experiments.scenarios.examples import EXAMPLES
from offleash.experiments.scenarios.faults import fault_in
from offleash.experiments.scenarios.renaming import locate, remove, rename
from offleash.model.core.document import read_file

MOMENTS = sorted((Path(__file__).parents[1] / "stored/0.1.0/moments").glob("*.yaml"))
FILES = pytest.mark.parametrize(
    "file", [*EXAMPLES.values(), *MOMENTS], ids=lambda file: f"{file.parent.name}/{file.stem}"
)


def camp(**keys):
    return {
        "creatures": [
            {"name": "Mara", "kind": "druid", "side": "party", "at": [3, 3], "carries": "rope, key"},
            {"name": "Ash", "kind": "wolf", "Handler": "mara", "bond": "companion", "task": "guard"},
            {"name": "Guard", "kind": "bandit", "side": "foes", "at": [12, 3]},
            {"name": "Raider", "kind": "bandit", "count": 2, "side": "foes", "at": [15, 8]},
        ],
        "script": [
            {"round": 1, "who": "MARA", "tells": "Ash", "to": "guard"},
            {"round": 2, "who": "Mara", "tells": "Ash", "to": {"attack": "guard"}},
            {"round": 3, "who": "Mara", "throws": "rope", "to": "Guard"},
            {"when": "bites", "who": "raider 2", "attacks": "Ash"},
        ],
        "questions": {
            "bites": {"who": "Ash", "did": "attack", "target": "Guard"},
            "spares": {"not": "bites"},
            "rout": {"who": "foes", "did": "flee"},
        },
        **keys,
    }


def renamed(data, old, new):
    return rename(data, locate(data, old), new)


def removed(data, name):
    return remove(data, locate(data, name))


def named(data):
    return [(section, number) for section in ("creatures", "things") for number in range(len(data.get(section, ())))]


def test_a_name_is_followed_however_it_was_typed():
    data, [effect] = renamed(camp(), "Mara", "Kay")
    assert data["creatures"][1]["Handler"] == "Kay"
    assert [line["who"] for line in data["script"]] == ["Kay", "Kay", "Kay", "raider 2"]
    assert effect.startswith("Mara is now Kay in Ash's 'handler', the script line 'round 1: Kay tells Ash to guard'")


def test_a_word_that_is_spelt_like_the_name_is_left_alone():
    data = renamed(camp(), "Guard", "Odo").data
    assert data["creatures"][1]["task"] == "guard"
    assert [line.get("to") for line in data["script"]] == ["guard", {"attack": "Odo"}, "Odo", None]


def test_a_group_takes_its_members_with_it_and_a_question_those_that_name_it():
    assert renamed(camp(), "Raider", "Thug").data["script"][3]["who"] == "Thug 2"
    data = renamed(camp(), "bites", "mauls").data
    assert list(data["questions"]) == ["mauls", "spares", "rout"]
    assert (data["questions"]["spares"], data["script"][3]["when"]) == ({"not": "mauls"}, "mauls")


def test_house_rules_follow_a_name_but_not_a_kind():
    branch = {"insert": "stays", "for": "ash, wolf", "if": ["within 10 feet of nearest Mara"], "do": "hold"}
    data = camp(house_rules={"branches": [branch]})
    data = renamed(renamed(data, "Ash", "Wolf").data, "Mara", "Old Kay").data
    assert data["house_rules"]["branches"] == [
        branch | {"for": ["Wolf", "wolf"], "if": ["within 10 feet of nearest Old Kay"]}
    ]
    assert renamed(data, "Wolf", "Birch").data["house_rules"]["branches"][0]["for"] == ["Wolf", "wolf"]
    gone, effects = removed(data, "Old Kay")
    assert gone["house_rules"] == data["house_rules"]
    assert "The house rule on 'stays' stays, though it names somebody who is gone." in effects


def test_a_row_of_morale_triggers_follows_its_creature():
    data = read_file(EXAMPLES["willpower-tyrant"]).data
    name = data["creatures"][0]["name"]
    data["options"] = {"morale_triggers": {f"near {name.lower()}": 2, "damage": 1}}
    assert renamed(data, name, "Zed").data["options"]["morale_triggers"] == {"near Zed": 2, "damage": 1}
    assert removed(data, name).data["options"]["morale_triggers"] == {"damage": 1}


@pytest.mark.parametrize("name", ["ash", "Raider 1", "KEY", "foes", " "])
def test_a_name_that_is_taken_or_empty_is_refused(name):
    with pytest.raises(InputError, match=r"already|needs a name"):
        renamed(camp(), "Mara", name)


def test_removing_names_all_that_goes_with_it():
    data, effects = removed(camp(), "Guard")
    assert (len(data["script"]), list(data["questions"])) == (1, ["rout"])
    assert effects == [
        "The script line 'round 2: Mara tells Ash to attack guard' is removed too.",
        "The script line 'round 3: Mara throws rope to Guard' is removed too.",
        "The question 'bites' is removed too.",
        "The script line 'raider 2 attacks Ash' is removed too.",
        "The question 'spares' is removed too.",
    ]


def test_an_animal_outlasts_its_handler_and_so_does_the_load():
    data, effects = removed(camp(), "Mara")
    assert offleash.load(data).scene.specs["Ash"].side == "party"
    assert data["things"] == [{"name": "rope", "at": [3, 3]}, {"name": "key", "at": [3, 3]}]
    assert any(effect.startswith("Ash's 'bond' is removed too") for effect in effects)


def test_the_last_of_a_side_takes_the_questions_about_that_side():
    assert removed(removed(camp(), "Guard").data, "Raider").data["questions"] == {}


@FILES
def test_no_trace_of_a_name_is_left_and_renaming_back_restores_all(file):
    original = offleash.load(file).document.data
    data = original
    for number, at in enumerate(named(original)):
        data = rename(data, at, f"Zed{number}").data
    assert fault_in(data) is None
    # Titles and the names of questions are prose.
    text = json.dumps([data["creatures"], data.get("script"), data.get("now"), [*data.get("questions", {}).values()]])
    for question in data.get("questions", ()):
        text = text.replace(json.dumps(question), "")
    for section, number in named(original):
        name = original[section][number]["name"]
        assert name.islower() or not re.search(rf"\b{name}\b", text)
        data = rename(data, (section, number), name).data
    assert data == original


@FILES
def test_whatever_is_removed_the_scene_stays_sound(file):
    data = offleash.load(file).document.data
    for at in named(data)[:6]:
        left = remove(data, at).data
        fault = fault_in(left)
        assert fault is None or not left["creatures"] or "needs an animal with a task" in fault.problem, (at, fault)
