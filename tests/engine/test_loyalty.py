"""Divided loyalty, scouts, familiars and summoned animals."""

import offleash
import pytest
from following import check_resumes, save_moments
from invariants import check_run
from offleash.experiments.rulings.loyalties import DIVISIONS
from offleash.experiments.scenarios.registry import SYSTEMS
from scenes import ash, assert_chance, events, foe, mara, place, runs, scene, tells

WITH_ORDERS = [rules for rules in SYSTEMS if rules != "tether"]
TOUGH = {"stats": {"hp": 60}}
QUIET = {"options": {"auto_orders": False}}


def friend(at=(2, 6), **keys):
    return {"name": "Borin", "kind": "bandit", "side": "party", "at": at, "tactic": "idle"} | keys


def line(who, round=1, **keys):
    return {"round": round, "who": who} | keys


def quarrel(rules="d20", blows=3, **dog):
    script = [line("Borin", round, attacks="Mara") for round in range(1, blows + 1)]
    people = friend(), mara(**TOUGH if rules == "d20" else {})
    return scene(*people, ash(**dog), rules=rules, rounds=4, script=script)


def beguiled(who, how, rules="d20", *more, rounds=4, **terms):
    script = [line(who, becomes=how, by="Foe", **terms), *more]
    return scene(foe(), mara(), ash(), friend(), rules=rules, rounds=rounds, combat=True, script=script)


def turncoat(rules="d20", **dog):
    return scene(mara(), ash(**dog), friend(), foe(), rules=rules, rounds=3, script=[line("Mara", joins="foes")])


def shaped(rules="d20", *more, kind="wolf", **keys):
    return scene(mara(), ash(), rules=rules, rounds=3, script=[line("Mara", shape=kind), *more], **keys)


def healer(rules="d20", side="neutral", rounds=4):
    script = [line("Mara", becomes="unconscious"), line("Mara", heals=1, by="Borin")]
    return scene(mara(), ash(), friend((8, 5), side=side), rules=rules, rounds=rounds, script=script)


def scout(rules="d20", *others, master=None, **keys):
    sent = ash(task={"scout": [24, 5]}, **({"knows": ["find"]} if rules == "pets" else {}) | keys)
    ground = {"size": [30, 12], "walls": [[[14, 0], [14, 9]]]}
    return scene(mara(**master or {}), sent, *others, rules=rules, rounds=25, map=ground, **QUIET)


def summons(**keys):
    others = foe((6, 5), stats={"hp": 200}), foe((9, 5), name="Far")
    return scene(mara(stats={"level": 3}), ash(bond="summoned", **keys), *others, rounds=6, combat=True)


@pytest.mark.parametrize(("keys", "firmness"), [({}, 0.9), ({"kind": "wolf", "bond": "companion"}, 1)])
def test_it_takes_its_handlers_part_as_often_as_it_is_firmly_held(keys, firmness):
    assert_chance(quarrel(blows=1, **keys), firmness, 400, who="Ash", did="stand_by")


def test_it_warns_a_friend_before_it_bites():
    for run in runs(quarrel(kind="wolf", bond="companion"), 10):
        assert events(run, "threaten", "Ash")[0].round == 1
        assert events(run, "attack", "Ash", target="Borin")[0].round == 2
    assert_chance(quarrel(blows=1), 0, who="Ash", did="attack")


def test_an_order_calls_it_off():
    script = [line("Borin", 1, attacks="Mara"), line("Borin", 2, attacks="Mara"), tells("down", 2)]
    handler = mara(stats={"hp": 60, "handle_animal": 30})
    called = scene(friend(), handler, ash(knows=["down"]), rounds=3, script=script)
    assert_chance(called, 0, who="Ash", did="attack")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_quarrel_is_never_ignored(rules):
    played = [run for run in runs(quarrel(rules)) if not events(run, "fall", "Mara")] or runs(quarrel(rules, 1))
    assert any(events(run, "threaten", "Ash") or events(run, "fret", "Ash") for run in played)


def test_it_goes_over_with_its_handler_as_often_as_it_is_firmly_held():
    assert_chance(turncoat(), 0.9, 400, who="Ash", did="go_over")
    assert_chance(turncoat(kind="cat"), 0.5, 400, who="Ash", did="go_over")
    assert_chance(turncoat(), 0, who="Ash", did="attack", target="Borin")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_charmed_animal_leaves_its_charmer_alone(rules):
    charmed = beguiled("Ash", "charmed", rules, tells({"attack": "Foe"}))
    for run in runs(charmed, 5):
        assert events(run, "ignore", "Ash", cause="charmed")
        assert not events(run, "attack", "Ash")


def test_a_blow_from_the_charmer_ends_the_charm():
    struck = beguiled("Ash", "charmed", "d20", line("Foe", 2, attacks="Ash"))
    assert_chance(struck, 1, who="Ash", did="condition_ends")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_dominated_animal_turns_on_its_people_and_then_comes_back(rules):
    played = runs(beguiled("Ash", "dominated", rules, lasts=2), 5)
    assert any(events(run, "attack", "Ash", target=name) for run in played for name in ("Mara", "Borin"))
    for run in played:
        ties = events(run, "tie", target="Ash")
        assert ("Foe", "domination") in [(each.who, each.cause) for each in ties]
        assert ties[-1].who == "Mara" or events(run, "fall") or events(run, "escape")


def test_a_dominated_handler_has_to_push_it_at_a_friend():
    [run] = runs(beguiled("Mara", "dominated", "d20", tells({"attack": "Borin"})), 1)
    [order] = events(run, "ignore", "Ash") + events(run, "accept", "Ash")
    assert order.detail["dc"] == 25
    assert not events(run, "attack", "Ash", target="Mara")


@pytest.mark.parametrize(("kind", "heard"), [("wolf", False), ("dog", True)])
def test_a_wild_shape_can_call_only_to_its_own_kind(kind, heard):
    unseen = shaped("d20", line("Ash", becomes="blinded"), tells("come", 2), kind=kind, options={"pack_loyalty": 1})
    [run] = runs(unseen, 1)
    assert bool(events(run, "ignore", "Ash", cause="silence")) is not heard


@pytest.mark.parametrize(("edition", "cause"), [("2014", "speechless"), ("2024", "")])
def test_a_wild_shape_keeps_its_speech_in_the_revised_fifth_edition(edition, cause):
    [run] = runs(shaped("dnd5e", options={"edition": edition}), 1)
    assert events(run, "shape", "Mara", cause=cause)


def test_a_wild_shape_has_the_animals_speed_until_it_ends():
    """A wolf has 50 ft to a person's 30, and each takes two moves."""
    for more, cells in (([], 20), ([line("Mara", shape="own")], 12)):
        [run] = runs(shaped("d20", *more, line("Mara", goes=[38, 5]), map={"size": [40, 12]}), 1)
        assert place(run, "Mara", 1)[0] == 2 + cells


@pytest.mark.parametrize(("side", "odds"), [("neutral", 0.9), ("party", 0.9 / 4)])
def test_it_bars_a_stranger_from_its_fallen_handler_more_often_than_a_friend(side, odds):
    assert_chance(healer(side=side, rounds=1), odds, 400, who="Ash", did="bar")


def test_a_healer_heals_only_from_beside_the_patient():
    healed = [run for run in runs(healer(side="party")) if events(run, "heal", "Mara")]
    assert healed
    for run in healed:
        assert max(abs(a - b) for a, b in zip(place(run, "Borin"), place(run, "Mara"), strict=True)) <= 1


@pytest.mark.parametrize("rules", WITH_ORDERS)
@pytest.mark.parametrize(("others", "finding"), [((), "nothing"), ((foe((26, 5)),), "danger")])
def test_a_scout_comes_back_and_shows_only_whether_all_is_well(rules, others, finding):
    for run in runs(scout(rules, *others), 3):
        [report] = events(run, "report", "Ash")
        assert report.cause == finding
        assert not report.detail


@pytest.mark.parametrize("rules", WITH_ORDERS)
def test_a_scout_that_is_shot_at_comes_back_and_does_not_fight(rules):
    """AN-360"""
    archer = foe((8, 0), kind="archer", stats={"speed": 5})
    ambush = {"script": [line("Foe", attacks="Ash")], "combat": True, "turn_order": ["Foe"]}
    played = runs(offleash.load(scout(rules, archer), ambush), 10)
    assert any(events(run, "attack", "Foe", target="Ash") and events(run, "report", "Ash") for run in played)
    for run in played:
        first = next(event for event in run.events if event.who == "Ash" and event.did in ("attack", "report", "end"))
        assert first.did != "attack"


@pytest.mark.parametrize(
    ("rules", "level", "found"), [("d20", 1, "a few foes"), ("d20", 5, "2 bandits"), ("dnd5e", 1, "2 bandits")]
)
def test_a_familiar_tells_as_much_as_its_bond_allows(rules, level, found):
    """D20-261"""
    sent = scout(rules, foe((26, 5), count=2), master={"stats": {"level": level}}, kind="cat", bond="familiar")
    [run] = runs(sent, 1)
    assert events(run, "report", "Ash")[0].detail["found"] == found


def test_a_familiar_has_half_its_masters_hit_points_and_needs_no_check():
    """D20-260, D20-262"""
    wizard = mara(stats={"hp": 21, "level": 5, "handle_animal": -10})
    kept = scene(wizard, ash(kind="cat", bond="familiar"), script=[tells({"go": [9, 9]})])
    body = kept.scene.specs["Ash"].profile
    assert (body.hp, body.intelligence, body.ac) == (10, 8, 14 + 3)
    assert_chance(kept, 1, who="Ash", did="accept")


def test_a_familiar_with_no_order_keeps_out_of_reach():
    [run] = runs(scene(mara(), ash(kind="cat", bond="familiar"), foe((5, 5)), rounds=2, combat=True), 1)
    assert events(run, "decide", "Ash")[0].rule == "D20-263"
    assert run.places()["Ash"].gap(run.places()["Foe"]) > 3
    assert not events(run, "attack", "Ash")


def test_a_summoned_animal_keeps_to_the_nearest_foe_and_vanishes_on_time():
    """D20-264, D20-265"""
    for run in runs(summons(), 5):
        assert {(each.round, each.target) for each in events(run, "attack", "Ash")} == {(n, "Foe") for n in (1, 2, 3)}
        assert events(run, "vanish", "Ash", round=4)


def test_a_casters_classes_count_in_place_of_the_level_of_its_kind():
    """D20-264, D20-261: the bundled druid is of level 3, which is too low to speak with a familiar."""
    caster = mara(kind="druid", stats={"classes": {"druid": 7}})
    specs = scene(caster, ash(bond="summoned"), ash(name="Tib", kind="cat", at=[4, 4], bond="familiar")).scene.specs
    assert specs["Mara"].profile.level == 3
    assert (specs["Ash"].lasts, specs["Tib"].shares) == (7, "words")


@pytest.mark.parametrize("rules", ["d20", "dnd5e", "pf1", "pf2"])
def test_a_summoned_flier_that_vanishes_does_not_fall(rules):
    hawk = ash(kind="hawk", bond="summoned", now={"height": 30})
    [run] = runs(scene(mara(), hawk, rules=rules, script=[line("Ash", takes=50)]), 1)
    assert events(run, "vanish", "Ash")
    assert not events(run, "plummet")


def test_a_summoned_animal_leaves_no_body():
    [run] = runs(offleash.load(summons(), {"script": [line("Ash", 2, takes=8)]}), 1)
    assert events(run, "vanish", "Ash", round=2)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        (line("Ash", shape="wolf"), "Only a person"),
        (line("Mara", shape="bandit"), "is not one"),
        (line("Mara", joins="fose"), "foes"),
        (line("Mara", becomes="dominated"), "by: NAME"),
        (line("Mara", heals=3, by="Ash"), "cannot heal"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused(given, problem):
    with pytest.raises(offleash.InputError, match=problem):
        scene(mara(), ash(), script=[given])


def _scenes(rules):
    yield from (quarrel(rules), turncoat(rules), shaped(rules, line("Mara", 3, shape="own")), healer(rules))
    yield from (beguiled(who, how, rules, lasts=2) for who in ("Ash", "Mara") for how in ("charmed", "dominated"))
    if rules in WITH_ORDERS:
        yield offleash.load(scout(rules, foe((26, 5))), {"rounds": 5})
    if rules in ("d20", "pf1"):
        yield summons()


@pytest.mark.parametrize("rules", SYSTEMS)
def test_each_scene_is_told_and_goes_on_the_same_from_a_saved_moment(rules):
    for scenario in _scenes(rules):
        run = offleash.run(scenario, run=1)
        check_run(run)
        assert run.story()
        for saved in list(save_moments(scenario, 1))[1::5]:
            check_resumes(run, saved)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_ruling_can_be_had_on_each_division(rules):
    for loyalty in DIVISIONS:
        ruling = offleash.ask("dog", rules=rules, loyalty=loyalty, runs=10, workers=1)
        assert ruling.scenario.scene.divided
        assert ruling.answers
    assert offleash.ask("dog", rules=rules, loyalty="dominated", runs=10, workers=1).answers[0].did == "attack"


def test_a_charmed_handler_calls_its_animal_off_the_charmer():
    dog = ash(knows=["attack", "down"], task={"attack": "Foe"})
    handler = mara(tactic="fight", stats={"handle_animal": 30})
    charmed = scene(handler, dog, foe(), rounds=2, script=[line("Mara", becomes="charmed", by="Foe")])
    assert_chance(charmed, 0, who="party", did="attack")


def test_a_healer_who_pushes_past_its_warning_is_bitten():
    script = [line("Mara", becomes="unconscious"), line("Mara", heals=1, by="Borin"), line("Borin", 2, goes=[1, 5])]
    stranger = friend((2, 10), side="neutral", stats={"handle_animal": -20})
    pushing = scene(stranger, mara(), ash(kind="wolf", bond="companion"), rounds=2, script=script)
    barred = [run for run in runs(pushing) if events(run, "threaten", "Ash") and not events(run, "respond", "Ash")]
    assert barred
    assert all(events(run, "attack", "Ash", target="Borin") for run in barred)
