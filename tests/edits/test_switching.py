"""Going to other rules, or off the map, and back loses nothing."""

import offleash
import pytest
from offleash.experiments.scenarios.examples import EXAMPLES
from offleash.experiments.scenarios.faults import fault_in
from offleash.experiments.scenarios.kinds import add_kinds
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.experiments.scenarios.renaming import locate, remove, rename
from offleash.experiments.scenarios.switching import convert, to_map, to_travel
from offleash.experiments.scenarios.write import as_yaml
from offleash.model.core.document import read_text


def example(name):
    return offleash.load(name).document.data


def through_a_file(data):
    return read_text(as_yaml(data), "scene.yaml").data


def in_play(data):
    return {name: part for name, part in data.items() if name != "set_aside"}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_tour_of_every_system_comes_home_whole(name):
    data = original = example(name)
    for rules in [*(each for each in SYSTEMS if each != original["rules"]), original["rules"]]:
        data = through_a_file(convert(data, rules).data)
    assert in_play(data) == original


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_map_and_the_journey_each_come_back(name):
    original = example(name)
    there, back = (to_map, to_travel) if "afield" in original else (to_travel, to_map)
    away = there(original).data
    assert fault_in(away) is None
    assert back(through_a_file(away)).data == original


def test_a_look_at_other_rules_leaves_no_trace():
    assert convert(convert(example("druid-down"), "tether").data, "d20").data == example("druid-down")


def test_what_is_set_aside_is_named():
    effects = " ".join(convert(example("druid-down"), "pets").effects)
    assert "Ash's 'bond' does not carry over" in effects
    assert "Mara's 'level' does not carry over" in effects
    assert "comes back under d20" in effects
    [aside, *_] = to_travel(example("druid-down")).effects
    assert all(part in aside for part in ("the map", "the script", "the questions", "the turn order"))


def test_edits_made_meanwhile_are_kept_and_reach_what_is_set_aside():
    data = to_travel(convert(example("druid-down"), "pets").data).data
    data = rename(data, locate(data, "Ash"), "Birch").data
    data = remove(data, locate(data, "Chief")).data
    data["creatures"].append({"name": "Odo", "kind": "person", "side": "party"})
    data["title"] = "Second evening"
    scene = offleash.load(convert(to_map(data).data, "d20").data).scene
    assert (scene.title, list(scene.specs)) == ("Second evening", ["Mara", "Birch", "Raider 1", "Raider 2", "Odo"])
    assert scene.specs["Birch"].form.bond == "companion"
    assert scene.specs["Birch"].knows == {"attack", "come", "defend", "down", "heel"}
    assert [cue.verb for cue in scene.script] == ["becomes"]


def test_a_kind_that_the_rules_lack_is_converted_and_comes_back():
    original = example("druid-down")
    original["creatures"][1]["kind"] = "dire weasel"
    original["creatures"][1].pop("bond")
    data, effects = convert(original, "tether")
    assert effects[0].startswith("The dire weasel is converted from its d20 figures")
    assert offleash.load(data).scene.specs["Ash"].profile.source == "derived"
    assert in_play(convert(data, "d20").data) == original


def test_an_imported_kind_never_rewrites_a_creature():
    original = example("druid-down")
    figures = SYSTEMS["d20"].system.bestiary.figures("wolf") | {"hp": 99, "aka": ["orc", "warg"]}
    (data, effects), names = add_kinds(original, {"Wolf": figures})
    specs, before = offleash.load(data).scene.specs, offleash.load(original).scene.specs
    assert [spec.hp for spec in specs.values()] == [spec.hp for spec in before.values()]
    assert (names, len(effects)) == (["imported Wolf"], 1)
    assert add_kinds(data, {"Wolf": figures})[0].data == data
    assert add_kinds(data, {"Wolf": figures | {"hp": 5}})[1] == ["imported Wolf 2"]
