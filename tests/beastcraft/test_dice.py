"""Action Dice: the pool, checks, Boost, Wounds and recovery."""

from functools import partial

import pytest
from icepool import d6
from offleash.model.core.streams import Stream
from offleash.model.systems.beastcraft.pool import Pool, successes
from scenes import ash, assert_chance, events, foe, mara, runs
from scenes import scene as any_scene

scene = partial(any_scene, rules="beastcraft")
BITES = ash(task={"attack": "Foe"})


def dice_of(event):
    return tuple(event.detail[state] for state in ("ready", "used", "wounded"))


def passes(dice, dr, needs=4):
    return float((dice @ (d6 >= needs).if_else(1, 0) > dr).probability(True))


@pytest.mark.parametrize(
    ("dice", "row"),
    [
        (1, (0.5, 0, 0, 0, 0.6667, 0, 0)),
        (2, (0.75, 0.25, 0, 0, 0.8889, 0.4444, 0.1111)),
        (3, (0.875, 0.5, 0, 0, 0.9630, 0.7407, 0.2593)),
        (4, (0.9375, 0.6875, 0.0625, 0, 0.9877, 0.8889, 0.4074)),
        (6, (0.9844, 0.8906, 0.3438, 0.0156, 0.9986, 0.9822, 0.6488)),
    ],
)
def test_the_table_of_chances(dice, row):
    """BC-25, BC-26."""
    stream, rolls = Stream("pool"), 5000
    stream.start(1, dice)
    scores = {edge: [successes(stream, dice, edge) for _ in range(rolls)] for edge in (0, 1, -1)}
    columns = ((0, 0), (1, 0), (3, 0), (5, 0), (0, 1), (1, 1), (1, -1))
    for (dr, edge), worked in zip(columns, row, strict=True):
        exact = passes(dice, dr, 4 - edge)
        assert exact == pytest.approx(worked, abs=1e-4)
        found = sum(score > dr for score in scores[edge]) / rolls
        assert abs(found - exact) <= 4 * (exact * (1 - exact) / rolls) ** 0.5


def test_a_bite_with_boost_then_two_wounds_then_a_refresh():
    """BC-05, BC-16, BC-17, BC-21, BC-23, BC-27, BC-30, BC-92, BC-93, BC-105: the worked hound."""
    wounds = [{"round": 2, "who": "Ash", "takes": 1}] * 2
    [run] = runs(scene(mara(), BITES, foe((4, 5), stats={"hp": 9}, responds="never"), rounds=2, script=wounds), 1)
    changes = [event for event in run.events if event.who == "Ash" and event.did in ("attack", "wound", "refresh")]
    assert [dice_of(event) for event in changes[:4]] == [(1, 2, 0), (0, 2, 1), (0, 1, 2), (1, 0, 2)]
    assert [event.detail["hp"] for event in events(run, "suffer")] == [2, 1]


def test_wounds_past_the_last_die_make_no_more():
    pool = Pool(1, 1)
    pool.wound(5)
    assert pool.counts() == {"ready": 0, "used": 0, "wounded": 2}


@pytest.mark.parametrize(("melee", "expected"), [(0, [1]), (1, [2, 2]), (2, [3, 3, 3])])
def test_skill_limits_uses_and_boost(melee, expected):
    """BC-19, BC-20, BC-24, BC-22: the handler's Melee is of no account."""
    hound = BITES | {"stats": {"hp": 20, "melee": melee}}
    [run] = runs(scene(mara(stats={"melee": 5}), hound, foe((4, 5), stats={"hp": 9})), 1)
    assert [event.detail["dice"] for event in events(run, "attack", "Ash")] == expected


@pytest.mark.parametrize(("reserve", "expected"), [(0, [2, 1]), (1, [2]), (2, [1])])
def test_it_keeps_dice_back(reserve, expected):
    """BC-106."""
    winded = foe((4, 5), stats={"hp": 9}, now={"used": 9})
    [run] = runs(scene(mara(), BITES | {"reserve": reserve}, winded), 1)
    assert [event.detail["dice"] for event in events(run, "attack", "Ash")] == expected


def test_dice_are_conserved_and_every_change_is_on_record():
    """BC-17, BC-18, BC-91: each pool changes only by what its owner spends and suffers."""
    handler = mara(tactic="fight", class_traits=["urge on", "look out"])
    brawl = scene(
        handler, ash(), foe(tactic="fight"), foe((14, 9), name="Bow", kind="archer", tactic="fight"), rounds=8
    )
    seen = set()
    for run in runs(brawl, 40):
        pools = {"Mara": (4, 0, 0), "Ash": (3, 0, 0), "Foe": (3, 0, 0), "Bow": (3, 0, 0)}
        for event in run.events:
            if isinstance(event.detail, dict) and "ready" in event.detail:
                ready, used, wounded = pools[event.who]
                if event.did == "refresh":
                    expected = ready + used, 0, wounded
                elif event.did == "wound":
                    expected = (ready - 1, used, wounded + 1) if ready else (0, used - 1, wounded + 1)
                else:
                    cost = event.detail.get("dice", 2 if event.cause == "sprint" else 1)
                    expected = ready - cost, used + cost, wounded
                assert dice_of(event) == expected and min(expected) >= 0
                pools[event.who] = expected
                seen.add(event.did)
    assert seen - {"track"} == {"refresh", "wound", "attack", "respond", "assist", "hurry", "spend"}


def test_recovery_at_no_vitality():
    """BC-94, BC-95, BC-96, BC-29: it rolls its own Resilience, with its handler down."""
    down = mara(now={"conditions": ["unconscious"]}, stats={"resilience": 9})
    dying = scene(down, ash(now={"hp": 0}), rounds=5)
    assert_chance(dying, passes(2, 1), 1000, who="Ash", did="recover", cause="stable", by=1)
    assert_chance(dying, (1 - passes(2, 1)) ** 3, 1000, who="Ash", did="die")
    assert_chance(dying, 0, who="Ash", did="die", by=2)


def test_wounds_to_the_fallen_count_as_failures():
    """BC-115."""
    blows = [{"round": 2, "who": "Ash", "takes": 1}] * 3
    [run] = runs(scene(mara(), ash(now={"hp": 0}, stats={"resilience": 20}), rounds=2, script=blows), 1)
    assert events(run, "recover", cause="stable", round=1) and events(run, "die", "Ash", rule="BC-115")


def test_the_dead_roll_no_more():
    [run] = runs(scene(mara(), ash(now={"hp": 0}), rounds=3, script=[{"round": 1, "who": "Ash", "becomes": "dead"}]), 1)
    assert len(events(run, "die")) == 1 and not events(run, "recover")
