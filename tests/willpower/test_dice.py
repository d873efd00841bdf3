"""Stats, pools, initiative and the turn."""

from functools import partial

import offleash
import pytest
from icepool import d10, lowest
from offleash.experiments.scenarios.registry import find_system
from offleash.model.core.streams import Stream
from offleash.model.systems.willpower.pools import roll_stat
from scenes import ash, assert_chance, decisions, events, foe, mara, place, runs, scene, tells

scene = partial(scene, rules="willpower")
BESTIARY = find_system("willpower").system.bestiary
STRIKE = [{"round": 1, "who": "Mara", "attacks": "Foe"}]


def turns(run, round=1):
    return [event.who for event in events(run, "turn", round=round)]


def test_a_characters_figures_follow_from_four_stats():
    """WP-01, WP-02"""
    person = BESTIARY.profile("person")
    assert sorted([person.fierce, person.dark, person.primal, person.presence]) == [0, 1, 2, 3]
    built = person.with_stats({"fierce": 3, "dark": 2, "primal": 1, "presence": 0}, ())
    assert (built.speed, built.hp, built.willpower, built.defense) == (5, 7, 2, 6)
    assert person.with_stats({"fierce": 3, "hp": 20}, ()).hp == 20


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("raptor", (2, 2, 1, 7, 4, 2, 7, 7)),
        ("stegosaurus", (3, 1, 0, 4, 10, 3, 6, 6)),
        ("T-Rex", (5, 2, 2, 6, 14, 5, 5, 4)),
    ],
)
def test_the_dinosaurs(kind, row):
    """WP-47"""
    it = BESTIARY.profile(kind)
    assert (it.fierce, it.primal, it.presence, it.speed, it.hp, it.willpower, it.defense, it.morale) == row


@pytest.mark.parametrize(
    ("stat", "exact", "worked"),
    [
        (0, lowest(d10, d10) >= 7, [0.84, 0.16]),
        (1, d10 >= 7, [0.6, 0.4]),
        (3, 3 @ (d10 >= 7), [0.216, 0.432, 0.288, 0.064]),
    ],
)
def test_a_pool(stat, exact, worked):
    """WP-03, WP-04"""
    stream = Stream("pool")
    stream.start(1, stat)
    rolls = [roll_stat(stream, stat) for _ in range(20_000)]
    assert [float(p) for p in exact.probabilities()] == pytest.approx(worked)
    assert [rolls.count(n) / len(rolls) for n in range(len(worked))] == pytest.approx(worked, abs=0.013)


def test_initiative_is_presence_and_ties_go_to_the_higher():
    """WP-06"""
    both = scene(mara(stats={"presence": 2}), foe(stats={"presence": 1}), turn_order=[])
    exact = float((2 @ (d10 >= 7) >= 1 @ (d10 >= 7)).probability(True))
    model = both.assemble()
    first = 0
    for run in range(2000):
        model.begin(1, run)
        first += model.order[0].name == "Mara"
    assert first / 2000 == pytest.approx(exact, abs=0.03)


def test_a_held_beast_acts_straight_after_its_controller():
    """WP-07"""
    orders = {tuple(turns(run)) for run in runs(scene(ash(), foe(stats={"presence": 3}), mara(), turn_order=[]))}
    assert orders == {("Mara", "Ash", "Foe"), ("Foe", "Mara", "Ash")}


@pytest.mark.parametrize(
    ("order", "first_round"),
    [(["Ash", "Foe", "Mara"], ["Ash", "Foe", "Mara"]), (["Mara", "Foe", "Ash"], ["Mara", "Ash", "Foe"])],
)
def test_a_beast_that_is_taken_moves_in_the_order_and_never_acts_twice(order, first_round):
    """WP-08"""
    loose = ash(handler=None, side="wild", stats={"morale": 11}, now={"willpower": 0})
    speaker = mara(stats={"primal": 40, "hp": 50})
    script = [{"round": 1, "who": "Mara", "controls": "Ash"}, tells("stay", round=2)]
    run = offleash.run(scene(speaker, loose, foe(at=(25, 25)), turn_order=order, rounds=2, script=script))
    assert turns(run) == first_round
    assert turns(run, 2).index("Ash") == turns(run, 2).index("Mara") + 1


def test_a_beast_that_breaks_still_has_its_turn():
    """WP-51"""
    weak = ash(stats={"morale": 11}, now={"willpower": 1})
    run = offleash.run(scene(mara(), weak, foe(), turn_order=["Ash", "Mara", "Foe"], script=[tells("attack")]))
    assert turns(run) == ["Mara", "Ash", "Foe"]
    assert events(run, "attack", "Ash")


@pytest.mark.parametrize(("x", "ends", "strikes"), [(9, 8, True), (10, 9, False), (20, 11, False)])
def test_a_move_and_an_action_or_a_move_and_a_half(x, ends, strikes):
    """WP-09: Speed 6"""
    run = offleash.run(scene(mara(), foe(at=(x, 5)), script=STRIKE))
    assert place(run, "Mara")[0] == ends
    assert bool(events(run, "attack")) == strikes


def test_a_move_cannot_be_split():
    """WP-09"""
    script = [*STRIKE, {"round": 1, "who": "Mara", "goes": [0, 0]}]
    assert place(offleash.run(scene(mara(), foe(at=(5, 5)), script=script)), "Mara") == (4, 5)
    assert place(offleash.run(scene(mara(), foe(at=(3, 5)), script=script)), "Mara") == (0, 0)


def test_an_attack_is_fierce_against_defense():
    """WP-10, WP-11"""
    damage = (3 @ (d10 >= 7)) @ (d10 < 6)
    duel = scene(mara(stats={"fierce": 3}), foe(at=(3, 5), stats={"defense": 6, "hp": 2}), script=STRIKE)
    assert_chance(duel, float(damage.probability(">=", 1)), who="Mara", did="hit")
    assert_chance(duel, float(damage.probability(">=", 2)), who="Foe", did="fall")


def test_shooting_and_blows_to_the_fallen():
    """WP-49"""
    run = offleash.run(scene(mara(kind="archer"), foe(at=(14, 5)), script=STRIKE))
    assert events(run, "attack") and not events(run, "move")
    fallen = foe(at=(3, 5), stats={"defense": 1}, now={"hp": 0})
    assert_chance(scene(mara(), fallen, script=STRIKE), 0.4, runs=500, who="Foe", did="die")


def test_a_profile_is_cited_only_for_figures_that_the_scenario_leaves_to_it():
    """WP-47, WP-48"""

    def cited(**keys):
        run = offleash.run(scene(mara(), ash(**keys), script=[{"round": 1, "who": "Ash", "takes": 1}]))
        return {event.rule for event in run.events} & {"WP-47", "WP-48"}

    assert (cited(kind="raptor"), cited(), cited(stats={"morale": 6})) == ({"WP-47"}, {"WP-48"}, set())


def test_a_person_opens_a_door_with_the_action():
    """WP-09"""
    room = {"grid": "#######\n#..+..#\n#######"}
    run = offleash.run(scene(mara(at=(1, 1), tactic="fight"), foe(at=(5, 1)), map=room, combat=True, rounds=2))
    assert [(event.round, event.did) for event in run.events if event.did in ("open", "attack")] == [
        (1, "open"),
        (2, "attack"),
    ]
    assert set(decisions(run, "Foe")) == {"stands idle"}
