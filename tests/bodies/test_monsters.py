"""Breath weapons, fright, immunities and regeneration, against odds worked out from the rules."""

import offleash
import pytest
import yaml
from duels import beast, biter, duel, victim
from following import check_resumes, save_moments
from invariants import check_run
from offleash.cli.app import app
from offleash.experiments.scenarios.registry import SYSTEMS
from scenes import ash, assert_chance, events, foe, mara, runs
from typer.testing import CliRunner

FAMILY = ["d20", "pf1", "dnd5e", "pets", "pf2"]
BREATH = {"name": "breath weapon", "damage": 10, "dc": 13, "feet": 15}


def burnt(run):
    return {event.target for event in events(run, "hit", "Beast", rule="AN-461")}


def test_a_reflex_save_halves_a_breath():
    """AN-461: DC 13 against +2 is made on an 11."""
    fight = duel(biter(BREATH), victim(stats={"reflex": 2}))
    assert {event.detail["damage"] for run in runs(fight) for event in events(run, "hit", "Beast")} == {5, 10}
    assert_chance(fight, 10 / 20, 800, who="Foe", did="resist")


def test_the_cone_catches_those_ahead_and_within_its_length():
    places = {"Foe": (4, 5), "Flank": (3, 3), "Wide": (4, 3), "Far": (1, 5), "Behind": (8, 5)}
    run = offleash.run(duel(biter(BREATH), *(victim(at, name=name) for name, at in places.items())))
    assert burnt(run) == {"Foe", "Flank"}


def test_it_does_not_breathe_on_a_friend():
    friend = beast("toad", (3, 5), name="Toad", motive="passing")
    assert not burnt(offleash.run(duel(biter(BREATH, motive="starving"), victim(), friend, turn_order=["Beast"])))


def test_a_breath_comes_back_in_1d4_rounds():
    fight = duel(biter(BREATH), victim(), rounds=3)
    again = [len(events(run, "use", "Beast")) > 1 for run in runs(fight, 400)]
    assert sum(again) / 400 == pytest.approx(2 / 4, abs=0.08)


@pytest.mark.parametrize("rules", FAMILY)
@pytest.mark.parametrize("kind", ["young dragon", "hell hound"])
def test_the_bundled_ones_breathe(rules, kind):
    keys = {} if SYSTEMS[rules].system.bestiary.profile(kind).bestial else {"motive": None}
    run = offleash.run(duel(beast(kind, **keys), victim(), rules=rules, rounds=3))
    assert events(run, "use", "Beast", cause="breath weapon")
    check_run(run)
    for moment in save_moments(run.scenario, 1):
        check_resumes(run, moment)


@pytest.mark.parametrize("rules", FAMILY)
@pytest.mark.parametrize(("deals", "burns"), [("fire", False), ("cold", True)])
def test_a_hell_hound_is_immune_to_a_fiery_breath(rules, deals, burns):
    """AN-463."""
    fight = duel(biter(BREATH | {"deals": deals, "dc": 60}), victim(kind="hell hound", tactic="idle"), rules=rules)
    played = runs(fight, 5)
    assert all(events(run, "use", "Beast") for run in played)
    assert any(burnt(run) for run in played) == burns


@pytest.mark.parametrize(("kind", "burns"), [("hell hound", False), ("goblin", True)])
def test_a_hell_hound_is_immune_to_burning_ground_and_a_fireball(kind, burns):
    blaze = {"size": [20, 12], "areas": [{"terrain": "fire", "from": [6, 0], "to": [6, 11]}]}
    walk = duel(mara(), victim(kind=kind), map=blaze, script=[{"round": 1, "who": "Foe", "goes": [8, 5]}])
    blast = duel(mara(), victim((15, 5), kind), script=[{"round": 1, "who": "Mara", "casts": "fireball", "to": "Foe"}])
    for run in map(offleash.run, (walk, blast)):
        assert bool(events(run, "suffer", "Foe") + events(run, "hit", target="Foe")) == burns
        assert bool(events(run, "unaffected", "Foe")) != burns


@pytest.mark.parametrize("ability", [BREATH, {"name": "trample", "damage": 10, "dc": 13}])
@pytest.mark.parametrize(
    ("bond", "level", "saved", "failed"),
    [("companion", 1, 5, 10), ("companion", 3, 0, 10), ("companion", 15, 0, 5), ("familiar", 1, 0, 5)],
)
def test_evasion_counts_against_a_breath_and_a_trample(ability, bond, level, saved, failed):
    """D20-106: DC 13 against +2 is made on an 11."""
    cat = ash((8, 5), kind="cat", bond=bond, stats={"reflex": 2, "hp": 99, "companion_from": 1})
    brute = foe((11, 5), name="Beast", kind="ogre", stats={"abilities": [ability]})
    blow = {"round": 1, "who": "Beast", "attacks": "Ash"}
    fight = duel(brute, mara((1, 11), stats={"level": level}), cat, script=[blow], turn_order=["Beast", "Mara", "Ash"])
    harm = [sum(each.detail["damage"] for each in events(run, "hit", target="Ash")) for run in runs(fight, 200)]
    assert set(harm) == {saved, failed}
    assert harm.count(saved) / 200 == pytest.approx(0.5, abs=0.12)
    assert not [note for note in fight.notes if "will not matter" in note]


def dreadful(rules, victims, rounds=1):
    dread = {"name": "frightful presence", "dc": 16, "feet": 30, "rounds": 3}
    brute = biter(dread)
    brute["stats"] |= {"hit_dice": 8} if rules == "d20" else {}
    return duel(brute, *victims, rules=rules, rounds=rounds)


@pytest.mark.parametrize(
    ("hit_dice", "fear", "odds"), [(4, "panicked", 0.75), (5, "shaken", 0.75), (5, "panicked", 0), (8, "shaken", 0)]
)
def test_a_frightful_presence_goes_by_hit_dice(hit_dice, fear, odds):
    """AN-464: +0 fails DC 16 on 15 faces."""
    fight = dreadful("d20", [victim(stats={"hit_dice": hit_dice, "will": 0})])
    assert_chance(fight, odds, 400, who="Foe", did="become", cause=fear)


@pytest.mark.parametrize("rules", ["d20", "pf1"])
def test_rage_is_no_help_to_a_will_save(rules):
    """D20-166: it adds only to Strength and Constitution, so a save at +0 is just the die."""
    brute = biter({"name": "frightful presence", "dc": 16, "feet": 30})
    brute["stats"]["hit_dice"] = 8
    raging = victim(stats={"hit_dice": 1, "will": 0, "hp": 500, "traits": ["rage"]})
    played = runs(duel(raging, brute, rules=rules, rounds=1, script=[{"round": 1, "who": "Foe", "takes": 1}]), 200)
    assert all(events(run, "rage", "Foe", cause="starts") for run in played)
    saves = [save for run in played for save in events(run, "resist", "Foe") + events(run, "fail_save", "Foe")]
    assert {save.detail["total"] for save in saves} == set(range(1, 21))


def test_a_frightful_presence_calls_for_one_save_from_each_who_is_in_range_and_has_a_mind():
    """A goblin's Wisdom -1 fails DC 16 on 16 faces."""
    others = victim((5, 11), name="Near"), victim((5, 12), name="Far"), victim((6, 5), "skeleton", name="Bones")
    fight = dreadful("dnd5e", [victim(), *others])
    assert_chance(fight, 16 / 20, 400, who="Near", did="become", cause="frightened")
    for run in runs(fight, 5):
        assert {event.who for event in run.events if event.rule == "AN-464"} == {"Foe", "Near"}
    for run in runs(dreadful("dnd5e", [victim(stats={"speed": 0})], rounds=5), 10):
        assert [event.round for event in run.events if event.rule == "AN-464"] == [1]
        assert [event.round for event in events(run, "condition_ends", "Foe")] == [4] * len(events(run, "fail_save"))


def test_a_frightful_presence_goes_by_degrees():
    """Will +0 against DC 16: a 20 is a critical success, 16 to 19 succeed, and 6 or less fails by 10."""
    played = runs(dreadful("pf2", [victim(stats={"will": 0})]), 2000)
    values = [sum(each.detail["value"] for each in events(run, "become", "Foe", cause="frightened")) for run in played]
    for value, faces in {0: 1, 1: 4, 2: 9, 4: 6}.items():
        assert values.count(value) / 2000 == pytest.approx(faces / 20, abs=0.035)


@pytest.mark.parametrize("rules", FAMILY)
def test_the_dragon_is_frightful_and_its_moments_resume(rules):
    fight = duel(beast("dragon", (8, 5)), victim(), rules=rules, rounds=3)
    run = offleash.run(fight)
    assert len([event for event in run.events if event.rule == "AN-464"]) == 1
    check_run(run)
    for moment in save_moments(fight, 1):
        check_resumes(run, moment)


@pytest.mark.parametrize(("rules", "each_turn"), [("d20", 5), ("dnd5e", 6)])
def test_a_troll_regenerates(rules, each_turn):
    troll = {"name": "Troll", "kind": "troll", "side": "foes", "at": [2, 2], "tactic": "idle", "now": {"hp": 10}}
    run = offleash.run(duel(troll, victim((20, 5), side="party"), rules=rules, rounds=3))
    assert [event.detail["hp"] for event in events(run, "heal")] == [10 + each_turn * n for n in (1, 2, 3)]
    check_run(run)


HOUND = """Ash Hound
Medium monstrosity, unaligned
Armor Class 14
Hit Points 33 (6d8 + 6)
Speed 40 ft.
STR DEX CON INT WIS CHA
15 (+2) 12 (+1) 13 (+1) 3 (-4) 12 (+1) 6 (-2)
Senses passive Perception 11
Challenge 2 (450 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
Cinder Breath (Recharge 5-6). It blows embers in a 15-foot cone. Whoever is there must make a DC 12 Dexterity saving
throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.
"""


def test_a_breath_is_read_from_a_stat_block(tmp_path):
    (tmp_path / "hound.txt").write_text(HOUND)
    printed = CliRunner().invoke(app, ["import", str(tmp_path / "hound.txt")]).stdout
    [hound] = yaml.safe_load(printed)["kinds"].values()
    assert hound["abilities"] == [{"name": "breath weapon", "damage": "4d6", "deals": "fire", "dc": 12, "feet": 15}]


SQUID = """Reef Squid
Large Animal (Aquatic)
Hit Dice: 4d8+4 (22 hp)
Speed: Swim 60 ft.
Armor Class: 15
Full Attack: 2 tentacles +6 melee (1d4+3) and bite +1 melee (1d8+1)
Space/Reach: 10 ft./10 ft. (25 ft. with tentacle)
Special Qualities: Immunity to cold, immunity to sleep
Abilities: Str 17, Dex 15, Con 12, Int 1, Wis 12, Cha 2
"""


def test_a_long_reach_and_an_immunity_are_read_from_a_stat_block(tmp_path):
    (tmp_path / "squid.txt").write_text(SQUID)
    printed = CliRunner().invoke(app, ["import", str(tmp_path / "squid.txt")]).stdout
    [squid] = yaml.safe_load(printed)["kinds"].values()
    assert [squid["reach"], *(each.get("reach") for each in squid["attacks"])] == [10, 25, None]
    assert (squid["immunities"], squid["unsimulated"]) == (["cold"], ["immunity to sleep"])


@pytest.mark.parametrize(("kind", "immune"), [("wyvern", True), ("ogre", False)])
def test_a_dragon_cannot_be_paralyzed(kind, immune):
    fight = duel(biter({"name": "paralysis", "dc": 60, "rounds": 3}), victim((3, 5), kind), rounds=2)
    assert any(events(run, "paralyze") for run in runs(fight, 5)) != immune
