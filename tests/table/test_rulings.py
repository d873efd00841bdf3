"""Rulings against values worked by hand from each system's rules."""

import math

import icepool
import pytest
from offleash import ask


def share(ruling, **fields):
    wanted = (each for each in ruling.answers if all(getattr(each, name) == value for name, value in fields.items()))
    return sum(each.odds.p for each in wanted)


def near(p, runs=1000):
    return pytest.approx(p, abs=4 * math.sqrt(p * (1 - p) / runs))


def tried(ruling, order):
    [row] = [row for row in ruling.tries if order in row.orders]
    return row


def test_a_free_warning_and_the_attack_after_it_are_one_answer():
    ruling = ask("wolf", knows="attack,defend", task="guard", handler="unconscious", foe="zombie")
    [answer] = ruling.answers
    assert (answer.did, answer.does, answer.faces) == ("attack", "gives warning, then attacks the zombie", (1, 20))
    assert ruling.authority.startswith("Our guess (D20-71")
    assert ruling.tries == []
    assert "not trained for this task" in ruling.notes[0]
    # A guard covers 10 ft, and an ordinary animal runs once it has lost 5/8 of its 13 hit points.
    assert [(each.fact, each.did) for each in ruling.hinges[:2]] == [
        ("with the zombie 15 ft away", "warn"),
        ("at 4 hp or less", "flee"),
    ]


@pytest.mark.parametrize(
    ("flags", "order", "chance", "cost"),
    [
        ({"skill": 5}, "attack", 0.8, "move action"),  # 5 or more, for DC 10
        ({"skill": 5, "hp": 12}, "attack", 0.7, "move action"),  # DC 12 when wounded
        ({"skill": 5}, "fetch", 0.05, "full-round action"),  # 20, for DC 25
        ({"skill": 4}, "fetch", 0, "full-round action"),  # a 20 is no sure success
        ({"skill": 2, "bond": "companion"}, "attack", 0.85, "free action"),  # the link adds 4
        ({"skill": 9, "bond": "companion"}, "fetch", 0.45, "move action"),
        ({"skill": 5, "handler": "shaken"}, "down", 0.7, "move action"),
        ({"skill": 5, "handler": "silenced"}, "down", 0.8, "move action"),
    ],
)
def test_handle_animal(flags, order, chance, cost):
    row = tried(ask("wolf", foe="orc", runs=200, **flags), order)
    assert (row.p, row.cost, row.exact) == (pytest.approx(chance), cost, True)


def test_taking_ten_needs_no_roll():
    ruling = ask("wolf", skill=0, settings={"options.take_ten": True}, runs=50)
    assert [(tried(ruling, order).p, tried(ruling, order).needs) for order in ("come", "fetch")] == [
        (1, "takes 10"),
        (0, "takes 10"),
    ]


def test_the_table_for_an_order_is_the_check_itself():
    ruling = ask("wolf", foe="orc", order="attack", skill=2)
    assert {each.when: (each.faces, each.odds.p) for each in ruling.answers} == {
        "the order fails": ((1, 7), 0.35),
        "the order is taken": ((8, 20), 0.65),
    }


def test_an_order_that_is_taken_may_still_not_be_obeyed():
    assert tried(ask("wolf", foe="orc", hp=2, runs=100), "attack").then == "flees"


@pytest.mark.parametrize(("saddle", "stays_on"), [("riding", 0.5), ("military", 0.75)])
def test_a_senseless_rider(saddle, stays_on):
    ruling = ask("horse", mounted=True, handler="unconscious", foe="orc", settings={"Light horse.saddle": saddle})
    assert share(ruling, when="the rider stays in the saddle") == near(stays_on)


@pytest.mark.parametrize("rules", ["d20", "beastcraft", "pets", "willpower"])
def test_no_order_reaches_from_out_of_earshot(rules):
    ruling = ask("dog", rules=rules, handler="far", order="stay", runs=50)
    assert share(ruling, when="the order fails") == 1
    assert {row.p for row in ruling.tries} == {0}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_an_unfamiliar_signal_takes_a_beastcraft_check(level):
    ruling = ask("dog", rules="beastcraft", skill=level, runs=100)
    beats_dr_1 = (level + 1) @ (icepool.d6 >= 4) > 1
    assert tried(ruling, "scout").p == pytest.approx(float(beats_dr_1.probability(True)))
    assert (tried(ruling, "stay").p, tried(ruling, "stay").check) == (1, "no check")


def test_a_pet_takes_no_check_and_only_some_commands_in_a_fight():
    fight, peace = (ask("dog", rules="pets", foe=foe, runs=50) for foe in ("bandit", None))
    assert [tried(fight, order).p for order in ("stop", "make noise", "attack")] == [1, 0, 0]
    assert tried(peace, "make noise").p == 1


def test_only_a_fresh_wound_sends_a_pet_running():
    flags = {"rules": "pets", "foe": "bandit", "distance": 30, "runs": 50}
    assert share(ask("dog", hurt=1, **flags), did="flee") == 1
    assert share(ask("dog", hp=4, **flags), did="flee") == 0


@pytest.mark.parametrize(
    ("handler", "did", "rule"), [("stunned", "flee", "TE-40"), ("far", "wait", "TE-36"), ("present", "attack", "TE-44")]
)
def test_a_tethered_hound(handler, did, rule):
    [answer] = ask("dog", rules="tether", handler=handler, foe="ghoul", distance=1, runs=50).answers
    assert (answer.did, answer.rule) == (did, rule)


def test_an_order_into_battle_may_break_the_last_of_its_willpower():
    last = {"Dog.now.willpower": 1, "Dog.stats.morale": 7}
    ruling = ask("dog", rules="willpower", order="attack", settings=last)
    assert tried(ruling, "attack").p == share(ruling, when="the order is taken") == pytest.approx(0.4)  # 7+ on a d10
    assert 0 < share(ruling, does="attacks its handler") < 0.6


def test_an_attack_that_was_already_rolled_does_no_more_harm():
    ruling = ask("dog", foe="orc", foe_is="attacking it", hp=3)
    assert share(ruling, did="attack") == 1
    assert ruling.counted / 1000 == near(0.5)  # +4 against AC 15 misses on 1 to 10


def test_defaults_are_stated():
    facts = {each.flag: (each.text, each.given) for each in ask("wolf", task="attack", runs=10).facts}
    assert facts["task"] == ("attack the bandit", True)
    assert facts["foe"] == ("a bandit", False)
    assert facts["knows"] == ("attack, come, defend, down and heel", False)
    assert facts["distance"][0].startswith("5 ft")


def test_each_hinge_is_true():
    hinges = {each.fact: each.does for each in ask("horse", foe="orc", tied=True).hinges}
    assert hinges["untied"] == ask("horse", foe="orc").answers[0].does


def test_a_raptor_is_not_said_to_bark():
    ruling = ask("deinonychus", foe="orc", foe_is="hiding", order="come", skill=20)
    assert any(answer.does.count("gives warning") for answer in ruling.answers)
    assert not any("bark" in answer.does + answer.aloud for answer in ruling.answers)
