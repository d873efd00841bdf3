"""Carts and teams."""

import offleash
import pytest
from following import check_resumes, save_moments
from invariants import check_run
from offleash.experiments.scenarios.registry import SYSTEMS
from scenes import assert_chance, events, mara, place, runs, scene

HORSES = {"name": "Horse", "count": 2, "kind": "light horse", "handler": "Mara"}
FRIGHT = [{"round": 1, "who": "Horse 1", "becomes": "frightened"}]


def road(*others, cart=(), areas=(), team=HORSES, driver=(), **keys):
    carter = mara(None, tactic=None, rides="cart", wants={"reach": [55, 7]}) | dict(driver)
    things = [{"name": "cart", "at": [10, 7], "hitched": ["Horse"], "carries": ["keg"]} | dict(cart)]
    field = {"size": [60, 15], "areas": list(areas)}
    return scene(carter, team, *others, things=things, map=field, **keys)


def across(terrain, x=15, to=None):
    return [{"from": [x, 0], "to": [to or x, 14], "terrain": terrain}]


def test_a_team_walks_at_half_its_speed_with_riders_and_load():
    """A light horse has a speed of 60 ft, so that is 6 cells a round."""
    [run] = runs(road(rounds=3), 1)
    assert place(run, "Horse 1")[0] - place(run, "Horse 1", round=0)[0] == 18
    assert abs(place(run, "Horse 1")[0] - place(run, "Horse 2")[0]) <= 1
    assert place(run, "Mara") == place(run, "keg") == place(run, "cart")
    assert run.places()["cart"].gap(run.places()["Horse 1"]) <= 2


@pytest.mark.parametrize(("pounds", "cells"), [(2000, 6), (3000, 3), (5000, 0)])
def test_the_load_sets_the_pace(pounds, cells):
    """In fifth edition two riding horses draw 4,800 lb."""
    [run] = runs(road(rules="dnd5e", team=HORSES | {"kind": "riding horse"}, cart={"weight": pounds}), 1)
    assert place(run, "Horse 1")[0] - place(run, "Horse 1", round=0)[0] == cells


def test_the_driver_holds_a_frightened_team_by_a_check():
    scared = road(script=FRIGHT, driver={"stats": {"handle_animal": 4}})
    for run in runs(scared):
        [check] = events(run, "hold_team", "Mara")
        assert bool(events(run, "bolt")) == (check.cause == "failed")
    assert_chance(scared, 1 - check.detail["chance"], runs=400, who="Horse", did="bolt")


def test_panic_spreads_through_the_team():
    assert any(events(run, "take_fright", "Horse 2", cause="flight") for run in runs(road(script=FRIGHT)))


def test_a_cart_sticks_in_rough_ground_and_is_worked_free():
    ruts = road(areas=across("difficult"), rounds=2, options={"cart_sticks": 0.2})
    assert_chance(ruts, 1 - 0.8**2, runs=500, who="Horse", did="stick")  # a horse is two cells long
    played = runs(road(rounds=8, cart={"now": {"stuck": True}}))
    assert all(bool(events(run, "draw")) <= bool(events(run, "free_cart", cause="passed")) for run in played)
    assert any(events(run, "draw") for run in played)


def test_it_stops_at_deep_water():
    [run] = runs(road(areas=across("water", 18, 21), rounds=4, options={"balks": False}), 1)
    assert events(run, "blocked", cause="cart")
    assert place(run, "Horse 1")[0] < 18


def test_an_overturned_cart_throws_its_rider_and_its_load():
    rough = [{"from": [0, 0], "to": [59, 14], "terrain": "difficult"}]
    wreck = road(areas=rough, script=FRIGHT, options={"cart_overturns": 1}, rounds=2)
    bolted = [run for run in runs(wreck) if events(run, "bolt", round=1)]
    assert bolted
    for run in bolted:
        assert events(run, "overturn", target="cart")
        assert events(run, "suffer", "Mara", cause="crash")
        assert events(run, "spill", target="keg")


def test_a_fallen_horse_is_cut_loose_and_the_other_draws_on():
    [run] = runs(road(script=[{"round": 1, "who": "Horse 2", "becomes": "dead"}], rounds=4), 1)
    assert events(run, "cut_loose", "Mara", target="Horse 2")
    assert events(run, "draw", "Horse 1") + events(run, "bolt", "Horse 1")


def test_the_script_frees_an_animal_from_its_harness():
    [run] = runs(road(script=[{"round": 1, "who": "Mara", "frees": "Horse 1"}]), 1)
    assert events(run, "cut_loose", "Mara", target="Horse 1")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"hitched": ["Mara"]}, "Mara cannot be hitched"),
        ({"hitched": ["Hrose"]}, "Did you mean"),
        ({"driver": "Horse 1"}, "A driver is a person on the cart"),
        ({"carries": ["cart"]}, "is a cart"),
        ({"at": None}, "needs a cell"),
    ],
)
def test_bad_carts_are_explained(change, problem):
    with pytest.raises(offleash.InputError, match=problem):
        road(cart=change)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_runaway_keeps_the_invariants_and_resumes_from_any_moment(rules):
    scenario = offleash.load("runaway-cart", {"rules": rules})
    for run in runs(scenario, 2):
        check_run(run)
        for saved in save_moments(scenario, run.number, lambda turn: turn.round < 5)[::5]:
            check_resumes(run, saved)


def test_a_moment_keeps_a_change_of_driver_that_is_due():
    fare = mara(None, name="Tam", rides="cart")
    felled = road(fare, script=[{"round": 2, "who": "Mara", "becomes": "unconscious"}], rounds=2)
    [run] = runs(felled, 1)
    assert events(run, "take_reins", "Tam", round=2)
    for saved in save_moments(felled, 1):
        check_resumes(run, saved)


def test_an_animal_that_a_moment_puts_far_from_its_cart_breaks_loose():
    [run] = runs(road(rounds=2), 1)
    moved = offleash.load(run.moment("2"), {"Horse 2.at": [40, 1]})
    again = offleash.run(moved)
    assert [each.who for each in events(again, "break_loose", cause="harness")] == ["Horse 2"]
    for saved in save_moments(moved, 1):
        check_resumes(again, saved)


def test_ask_puts_an_animal_in_harness():
    ruling = offleash.ask("heavy horse", hitched=True, foe="wolf", runs=200, workers=1).as_dict()
    assert any("bolts with the cart" in answer["does"] for answer in ruling["answers"])
    with pytest.raises(offleash.InputError, match="in harness"):
        offleash.ask("heavy horse", hitched=True, mounted=True)
