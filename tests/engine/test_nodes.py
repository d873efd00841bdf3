"""Trees written as data, wired and ticked, against py_trees on the same trees."""

from types import SimpleNamespace

import py_trees
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from offleash import InputError
from offleash.behaviours.tree.tree_set import TreeSet
from offleash.behaviours.tree.words import Condition, Vocabulary
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.model.scene.intents import Intent
from py_trees.common import Status

FLAGS = ("a", "b", "c", "fixed a", "fixed b")
DEEDS = ("x", "y", "z")
CATALOGUE = SYSTEMS["d20"].catalogue
ENCOUNTER = SimpleNamespace(options={}, feet=5, scene=SimpleNamespace(system=None))
WORDS = Vocabulary(
    conditions={flag: Condition(lambda me, flag=flag: flag in me.true, "", "fixed" in flag) for flag in FLAGS},
    targets={"itself": lambda me: me},
    actions={deed: lambda me, _, reason: Intent(reason) if reason.verb in me.able else None for deed in DEEDS},
)

guards = st.lists(st.sampled_from([*FLAGS, *(f"not {flag}" for flag in FLAGS)]), max_size=3)
leaves = st.fixed_dictionaries({"if": guards, "do": st.sampled_from(DEEDS), "why": st.just("it can")})
trees = st.recursive(leaves, lambda below: st.fixed_dictionaries({"if": guards, "first": st.lists(below, max_size=4)}))


def named(tree, name="animal"):
    children = (
        {"first": [named(child, f"{name}.{n}") for n, child in enumerate(tree["first"])]} if "first" in tree else {}
    )
    return tree | {"name": name} | children


def oracle(tree, me):
    def fixed(name, status):
        return py_trees.behaviours.StatusQueue(name, [], eventually=status)

    def test(guard):
        flag = guard.removeprefix("not ")
        leaf = fixed(flag, Status.SUCCESS if flag in me.true else Status.FAILURE)
        return leaf if flag == guard else py_trees.decorators.Inverter(guard, leaf)

    if "do" in tree:
        body = fixed(tree["name"], Status.RUNNING if tree["do"] in me.able else Status.FAILURE)
    else:
        body = py_trees.composites.Selector("first", False, [oracle(child, me) for child in tree["first"]])
    return py_trees.composites.Sequence("branch", False, [*map(test, tree["if"]), body])


def tree_set(animal, **subtrees):
    return TreeSet({"animal": animal | {"rule": "D20-91"}, "person": {"first": []}, **subtrees}, WORDS, CATALOGUE)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(trees.map(named), st.sets(st.sampled_from(FLAGS)), st.sets(st.sampled_from(DEEDS)))
def test_a_tree_picks_the_leaf_that_py_trees_leaves_running(tree, true, able):
    me = SimpleNamespace(encounter=ENCOUNTER, true=true, able=able, spec=SimpleNamespace(beast=True))
    intent = tree_set(tree).minds()(me)(me)
    root = oracle(tree, me)
    root.tick_once()
    assert (intent and intent.reason.path[-1]) == (root.tip().name if root.status == Status.RUNNING else None)


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(trees.map(named), st.lists(st.sets(st.sampled_from(FLAGS)), min_size=2, max_size=6))
def test_a_tree_pruned_for_others_serves_only_those_who_are_alike(tree, cast):
    shared = tree_set(tree)
    for true in cast:
        me = SimpleNamespace(encounter=ENCOUNTER, true=true, able=set(DEEDS), spec=SimpleNamespace(beast=True))
        reused, afresh = shared.minds()(me)(me), tree_set(tree).minds()(me)(me)
        assert (reused and reused.reason.path) == (afresh and afresh.reason.path)


def test_a_shared_tree_follows_each_encounters_own_options_and_cells():
    words = WORDS | Vocabulary({"foe within": Condition(lambda cells, me: cells >= 4, "feet", False)})
    animal = {"rule": "D20-91", "if": ["foe within rope_feet"], "do": "x", "why": "it can"}
    trees = TreeSet({"animal": animal, "person": {"first": []}}, words, CATALOGUE)
    for rope, cell, near in ((20, 5, True), (15, 5, False), (20, 5, True), (20, 10, False)):
        encounter = SimpleNamespace(options={"rope_feet": rope}, feet=cell, scene=ENCOUNTER.scene)
        me = SimpleNamespace(encounter=encounter, able={"x"}, spec=SimpleNamespace(beast=True))
        assert bool(trees.minds()(me)(me)) == near


def test_a_decision_carries_its_path_and_the_nearest_rule():
    me = SimpleNamespace(encounter=ENCOUNTER, true={"a"}, able={"x"}, spec=SimpleNamespace(beast=True))
    bite = {"rule": "AN-60", "first": [{"name": "bites", "do": "x", "why": "it can"}]}
    reason = tree_set({"first": [{"if": ["a"], "use": "fight"}]}, fight=bite).minds()(me)(me).reason
    assert reason.path == ("animal", "fight", "bites")
    assert reason.rules == ("D20-91", "D20-48")


@pytest.mark.parametrize(
    ("branch", "complaint"),
    [
        ({"name": "n", "if": ["fixd a"], "do": "x", "why": "w"}, "Did you mean 'fixed a'"),
        ({"name": "n", "do": "bite", "why": "w"}, "'bite' is not an action"),
        ({"name": "n", "do": "x"}, "explain itself"),
        ({"name": "n", "do": "x", "why": "w", "rule": "D20-999"}, "not a rule in the catalogue"),
        ({"use": "animal"}, "use itself"),
        ({"use": "animl"}, "Did you mean 'animal'"),
    ],
)
def test_a_bad_tree_fails_before_round_one(branch, complaint):
    with pytest.raises(InputError, match=complaint):
        tree_set({"first": [branch]})
