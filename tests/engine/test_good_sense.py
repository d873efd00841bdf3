"""Scenes in which a careless creature would look silly."""

from pathlib import Path

import offleash
import pytest
import yaml
from following import check_some_moments
from invariants import check_run
from scenes import ash, decisions, events, foe, mara, runs, scene
from silliness import silliness

SCENES = yaml.safe_load(Path(__file__).with_name("good_sense.yaml").read_text())


@pytest.mark.parametrize("name", SCENES)
def test_it_shows_good_sense_in_a_set_scene(name):
    run = offleash.run(offleash.load(SCENES[name]))
    check_run(run)
    assert list(silliness(run)) == []


def test_an_animal_that_is_driven_from_food_gives_it_up():
    leopard = {"name": "Claw", "kind": "leopard", "side": "wild", "at": [0, 13]}
    corner = {"size": [14, 14], "walls": [[[2, 13], [0, 8]]], "exits": []}
    meat = {"name": "meat", "at": [1, 11], "food": "meat"}
    played = [
        decisions(run, "Claw") for run in runs(scene(mara([6, 10]), leopard, map=corner, things=[meat], rounds=8))
    ]
    after = [
        each[each.index("makes off") :] for each in played if each[0] == "goes for the food" and "makes off" in each
    ]
    assert after and not any("goes for the food" in each for each in after)


def test_a_scout_follows_a_trail_off_the_map_only_once():
    script = [{"round": 1, "who": "Mara", "becomes": "panicked"}]
    scout, dark = ash([8, 4], task={"scout": [0, 4]}), {"size": [14, 14], "light": "dark"}
    left = scene(mara([8, 3], tactic="fight"), scout, foe([7, 11]), map=dark, script=script, rounds=8)
    played = [run for run in runs(left) if events(run, "escape", "Mara") and events(run, "track", cause="found")]
    assert played and not [found for run in played for found in silliness(run)]


def test_a_led_pet_does_not_back_away_past_the_end_of_its_lead():
    hardy = {"tactic": "hold", "stats": {"hp": 90}}
    foes = foe([10, 8], kind="orc", **hardy), foe([9, 11], name="Other", **hardy)
    led = scene(mara([10, 9], **hardy), ash([8, 7], kind="hyena", led_by="Mara"), *foes, rules="pets", rounds=4)
    assert max(len(events(run, "move", "Ash")) for run in runs(led, 10)) <= 4


@pytest.mark.parametrize("rules", ["d20", "pf1", "pf2", "dnd5e"])
def test_one_who_goes_for_the_helpless_strikes_them(rules):
    script = [{"round": 2, "who": "Mara", "becomes": "unconscious"}]
    ghoul = foe([3, 5], tactic="fight", targets="helpless")
    played = runs(
        scene(mara(stats={"hp": 40}), ghoul, mara([29, 5], name="Tam"), rules=rules, script=script, rounds=3), 3
    )
    assert all(events(run, "attack", "Foe", target="Mara", round=2) for run in played)


def test_a_mule_that_began_in_the_dark_is_still_used_to_it_once_resumed():
    lit = {"size": [24, 5], "light": "dark", "areas": [{"from": [3, 0], "to": [14, 4], "light": "bright"}]}
    drover = mara([2, 2], tactic="walk", wants={"reach": [22, 2]})
    check_some_moments(scene(drover, ash([0, 2], kind="mule", led_by="Mara"), map=lit, rounds=5), 1, 8)


def test_a_beastcraft_moment_keeps_how_ties_are_settled():
    crowd = [foe([2 + 2 * n, 9], name=f"Foe {n}", tactic="fight") for n in range(3)]
    friends = [mara([2 + 2 * n, 2], name=name, tactic="fight") for n, name in enumerate(["Mara", "Tam", "Odo"])]
    script = [{"round": 2, "who": "Odo", "joins": "foes"}]
    keys = {"rules": "beastcraft", "rounds": 3, "map": {"size": [14, 14], "light": "dark"}, "script": script}
    check_some_moments(offleash.load(keys | {"creatures": [*friends, ash([13, 0]), *crowd]}), 1, 8)


def test_a_moment_does_not_round_off_what_was_drawn():
    """A thousandth of boldness can put a threat inside the distance at which an animal leaves."""
    scenario = scene(mara(), ash(), foe([20, 20]), rounds=2)
    original, resumed = scenario.assemble(), offleash.run(scenario).moment("1").assemble()
    original.play(1, 1)
    resumed.play(7, 7)
    assert resumed.named["Ash"].nature.boldness == pytest.approx(original.named["Ash"].nature.boldness, abs=1e-11)


def test_a_scripted_attack_is_not_made_on_somebody_who_has_left():
    script = [{"round": 3, "who": "Mara", "attacks": "Foe"}]
    run = offleash.run(scene(foe([1, 5], tactic="flee"), mara([3, 5]), script=script, rounds=3))
    assert events(run, "escape", "Foe", round=1) and not events(run, "attack", "Mara", round=3)


def test_a_tether_is_measured_over_the_ground_from_the_start():
    aloft = scene(mara(), ash(kind="bat", now={"height": 20}), foe([20, 20]), rules="tether")
    assert events(offleash.run(aloft), "tie", "Mara")[0].detail["in_contact"]


def test_a_charge_may_go_past_a_friend_in_a_passage():
    line = mara([0, 0], tactic="fight"), mara([1, 0], name="Tam", tactic="idle"), foe([3, 0], tactic="idle")
    run = offleash.run(scene(*line, rules="tether", map={"size": [6, 1]}, rounds=1))
    assert events(run, "attack", "Mara", target="Foe")


def test_a_familiar_that_is_no_animal_by_type_keeps_its_nature():
    familiar = scene(mara(), ash(kind="hippogriff", bond="familiar")).scene.specs["Ash"]
    assert familiar.profile.kind_of_animal


def test_pacing_is_found_where_the_script_calls_for_it():
    script = [{"round": round, "who": "Mara", "goes": [2 + 4 * (round % 2), 2]} for round in range(1, 6)]
    run = offleash.run(scene(mara(at=[2, 2]), ash(task="stay"), foe(), script=script, rounds=5))
    assert list(silliness(run)) == [("paces", "Mara", 4, "sets off")]


def test_under_tether_a_fugitive_retreats_off_the_table_past_a_foe_at_the_edge():
    runner = {"name": "Hare", "kind": "person", "side": "foes", "at": [1, 1], "tactic": "flee"}
    nook = {"size": [9, 9], "walls": [[[1, 0], [1, 2], [3, 2], [3, 0]]]}
    played = runs(scene(mara([2, 0], tactic="idle"), runner, rules="tether", map=nook, rounds=2, combat=True))
    assert all(events(run, "escape", "Hare") or events(run, "fall", "Hare") for run in played)
