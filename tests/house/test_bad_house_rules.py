"""Faulty house rules are refused on load, with their file and line."""

from pathlib import Path

import offleash
import pytest
from offleash import InputError
from offleash.dashboard.jobs.documents import scenario_of
from scenes import ash, mara


def change(text):
    return f"title: Ours\nbranches:\n  - {{insert: waits, do: hold}}\n  - {text}\n"


def doubling(levels):
    both = "{{first: [{{name: a, use: s{0}}}, {{name: b, use: s{0}}}, {{name: c, use: s{0}}}]}}"
    subtrees = "".join(f"  s{n}: {both.format(n + 1)}\n" for n in range(levels))
    return f"{change('{insert: x, use: s0}')}subtrees:\n{subtrees}  s{levels}: {{do: hold}}\n"


FAULTS = [
    ("title: Ours\nbranchs: []", 2, "Did you mean 'branches'?"),
    ("title: Ours\nrules: pets", 2, "are for pets, and the scene is under d20"),
    ("options:\n  gaurd_feet: 5", 2, "Did you mean 'guard_feet'?"),
    ("options:\n  guard_feet: -5", 2, "greater than or equal to 0"),
    ("species:\n  grim:\n    like: wlof", 3, "Did you mean 'wolf'?"),
    ("species:\n  grim:\n    like: wolf\n    hpp: 3", 4, "not a figure of these rules"),
    ("species:\n  grim:\n    like: wolf\n    temperament: stedy", 4, "is not a temperament"),
    ("species:\n  grim: {speed: 30}", 2, "'hp' is missing"),
    ("temperaments:\n  timid: {nerve: 1}", 2, "set options such as timid_wounds"),
    ("temperaments:\n  stony:\n    nerve: 90", 3, "less than or equal to 1"),
    (change("{do: hold}"), 4, "just one of 'insert', 'remove' and 'move'"),
    (change("{insert: x}"), 4, "just one of 'do', 'first' and 'use'"),
    (change("{insert: x, first: [{do: hold}]}"), 4, "needs a name"),
    (change("{insert: x, if: [cue is tells], do: hold}"), 4, "is not a condition for house rules"),
    (change("{insert: x, if: [fallen child], do: hold}"), 4, "Write 'has fallen child'"),
    (change("{insert: x, if: [foe within], do: hold}"), 4, "needs a number after it"),
    (change("{insert: x, if: [foe within -5], do: hold}"), 4, "takes a whole number"),
    (change("{insert: x, if: [foe within fire_damage], do: hold}"), 4, "an option that is a number"),
    (change("{insert: x, if: [personality is brave], do: hold}"), 4, "Choose from bold, greedy or clingy"),
    (change("{insert: x, if: [task is juggle], do: hold}"), 4, "is not a task in d20"),
    (change("{insert: x, if: [__import__('os')], do: hold}"), 4, "is not a condition"),
    (change("{insert: x, do: order, target: handler}"), 4, "is not an action for house rules"),
    (change("{insert: x, do: eat, target: nearest foe}"), 4, "'eat' takes something to eat"),
    (change("{insert: x, do: attack, target: home}"), 4, "'home' is a place"),
    (change("{insert: x, do: attack}"), 4, "it has no 'target'"),
    (change("{insert: x, do: go, target: Pip}"), 4, "write 'nearest Pip'"),
    (change("{insert: x, do: hold, within: 3}"), 4, "does nothing for 'hold'"),
    (change(f"{{insert: x, do: go, target: {'foe near ' * 9}home}}"), 4, "only 3 deep"),
    (change("{insert: x, do: hold, before: faer}"), 4, "Did you mean 'fear'?"),
    (change("{insert: x, do: hold, before: script}"), 4, "Nothing may come ahead of 'script'"),
    (change("{remove: script}"), 4, "cannot change 'script'"),
    (change("{remove: fear, if: [attacked]}"), 4, "'if' does nothing beside 'remove'"),
    (change("{move: fights back, before: fear}"), 4, "only among its siblings"),
    (change("{insert: x, use: y}") + "subtrees:\n  y: {use: y}", 6, "Does a subtree use itself?"),
    ("subtrees:\n  unused: {do: hodl}", 2, "Did you mean 'hold'?"),
    (doubling(30), "", "at most 8 deep"),
    (
        change(f"{{insert: x, first: [{', '.join(f'{{name: n{n}, use: y}}' for n in range(300))}]}}")
        + "subtrees: {y: {do: hold}}",
        "",
        "at most 500 branches",
    ),
    ("branches:\n" + "  - {remove: fear}\n" * 101, 1, "at most 100 entries"),
]


@pytest.mark.parametrize(("text", "line", "fault"), FAULTS, ids=[fault for *_, fault in FAULTS])
def test_a_fault_names_its_file_and_line(says, text, line, fault):
    Path("ours.yaml").write_text(text)
    told = says("run", "druid-down", "--set", "house_rules=ours.yaml", status=2)
    assert f"ours.yaml, line {line}" in told
    assert fault in told


def test_branches_cannot_be_stacked_past_the_depth_of_a_tree():
    def nest(n):
        return {
            "insert": f"b{n}",
            "before": f"leaf{n - 1}" if n else "fear",
            "first": [{"name": f"leaf{n}", "do": "hold"}],
        }

    with pytest.raises(InputError, match="at most 20 deep"):
        offleash.tree(house_rules={"branches": [nest(n) for n in range(100)]})


@pytest.mark.parametrize("command", ["house", "tree --house-rules", "compare druid-down --set house_rules="])
def test_every_command_traces_a_fault_to_the_file(says, command):
    def told(file):
        return says(*f"{command}{' ' * (command[-1] != '=')}{file}".split(), status=2)

    Path("ours.yaml").write_text(change("{remove: faer}"))
    Path("tabbed.yaml").write_text("options:\n\tguard_feet: 5")
    Path("empty.yaml").write_text("# nothing yet")
    assert "ours.yaml, line 4: 'faer' is not a branch" in told("ours.yaml")
    assert "tabbed.yaml, line 2: This line has a tab" in told("tabbed.yaml")
    assert "empty.yaml: It is not a file of house rules" in told("empty.yaml")
    assert "There is no file 'lost.yaml'" in told("lost.yaml")


def test_a_page_cannot_make_the_server_read_a_file(says):
    Path("ours.yaml").write_text(change("{remove: fear}"))
    plain = {"creatures": [mara(), ash()]}
    for request in (
        {"scene": plain | {"house_rules": "ours.yaml"}},
        {"scene": plain, "settings": {"house_rules": "ours.yaml"}},
    ):
        with pytest.raises(InputError, match="Only a scenario's own file, or the command line"):
            scenario_of(request)


def test_a_misspelt_name_is_noted():
    house = {"branches": [{"insert": "x", "do": "go", "target": "fallen chlid"}]}
    notes = offleash.load({"creatures": [mara(), ash()], "house_rules": house}).notes
    assert notes == ["HR-1 speaks of 'chlid', and nothing in this scene has such a name or kind."]
