"""What the workers tell the page, checked against the library that the command line uses."""

import json
from base64 import b64encode

import offleash
import pytest
from offleash.dashboard.jobs.replays import Replay
from offleash.dashboard.jobs.routes import JOBS
from offleash.experiments.scenarios.examples import EXAMPLES
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.model.core.errors import InputError
from offleash.model.formats.scenario import ScenarioForm


def answers(job, **request):
    told = []
    JOBS[job](request, lambda answer: told.append(json.loads(json.dumps(answer, allow_nan=False))))
    return told


def opened(example):
    return answers("open", example=example)[0]["data"]


def forecast(example, runs, seed=1):
    return answers("scene", scene=opened(example), runs=runs, seed=seed)[-1]["forecast"]


def events(scenario, run=2):
    return offleash.run(scenario, run=run).as_dict()["events"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_that_is_opened_and_saved_plays_as_before(example, tmp_path):
    file = tmp_path / "saved.yaml"
    file.write_text(answers("save", data=opened(example))[0]["text"], encoding="utf-8")
    assert events(file) == events(example)


def test_any_spelling_of_a_file_fits_the_forms():
    text = """
    Rules: D20
    Turn-Order: "No, 007"
    creatures:
      - {Name: No, kind: person, side: party, at: "3, 4", Stats: {Handle Animal: +5}, whistle: yes}
      - {name: 007, kind: dog, handler: No, Knows: "Attack, down", treatment: ABUSED}
    questions: {runs: {Who: 007, did: flee, From: 2}}
    """
    scene = answers("open", text=text)[0]["data"]
    assert scene["creatures"] == [
        {"name": "No", "kind": "person", "side": "party", "at": [3, 4], "stats": {"handle_animal": 5}, "whistle": True},
        {"name": "007", "kind": "dog", "handler": "No", "knows": ["attack", "down"], "treatment": "abused"},
    ]
    assert (scene["rules"], scene["turn_order"]) == ("d20", ["No", "007"])
    assert scene["questions"] == {"runs": {"who": "007", "did": "flee", "from": 2}}


@pytest.mark.parametrize(
    "shape", ["{}", "scenario: {}", "map: {{file: {}}}\ncreatures: [{{name: A, kind: dog, side: a}}]"]
)
def test_an_upload_cannot_name_a_file_of_the_server(shape, tmp_path):
    file = tmp_path / "private.yaml"
    file.write_text(EXAMPLES["druid-down"].read_text(encoding="utf-8"), encoding="utf-8")
    for request in ({"bytes": b64encode(shape.format(file).encode()).decode()}, {"example": str(file)}):
        with pytest.raises(InputError):
            answers("open", name=str(file), **request)
    with pytest.raises(InputError):
        answers("scene", scene={"rules": "d20", "scenario": str(file)}, runs=1, seed=1)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_forms_hold_every_key_of_the_format(rules):
    system = SYSTEMS[rules].system
    fields = {field["key"]: field for field in answers("system", rules=rules)[0]["fields"]}
    creature = {field["key"]: field for field in fields["creatures"]["item"]["fields"]}
    figures = {field["key"]: field for field in creature["stats"]["fields"]}
    assert list(fields) == ScenarioForm.keys()
    assert list(creature) == system.form.keys()
    assert set(figures) == set(system.profile.keys()) - {"kind", "aka", "source"}
    assert [field["key"] for field in fields["options"]["fields"]] == list(system.catalogue.options)
    assert figures["temperament"]["options"] == ["timid", "ordinary", "aggressive"]
    assert creature["knows"]["options"] == list(system.tricks)


def test_the_odds_are_those_of_the_command_line():
    told, expected = forecast("druid-down", 300, seed=7), offleash.forecast("druid-down", runs=300, seed=7)
    assert {row["label"]: (row["p"], row["low"], row["high"]) for row in told["questions"]} == expected.questions
    assert told["animals"][0]["likely"] == expected.summary.likely


def test_each_outcome_names_a_run_in_which_it_happened():
    told = forecast("druid-down", 200)
    ash = told["animals"][0]
    for row in ash["fates"]:
        assert offleash.run("druid-down", run=row["run"]).fates["Ash"] == row["label"]
    for row in told["questions"]:
        assert offleash.run("druid-down", run=row["run"]).answers[row["label"]] is True
    assert min(row["p"] for column in ash["rounds"] for row in column["parts"]) <= 0.02
    for column in ash["rounds"]:
        for row in column["parts"]:
            decisions = [each for each in events("druid-down", row["run"]) if each["did"] == "decide"]
            own = [each for each in decisions if (each["who"], each["round"]) == ("Ash", column["round"])]
            assert row["label"] in [each["detail"]["does"] for each in own]


def test_the_heat_map_is_the_share_of_runs_that_crossed_each_cell():
    trodden = [
        {(9, 10)} | {tuple(at) for e in told if (e["who"], e["did"]) == ("Ash", "move") for at in e["detail"]["path"]}
        for told in (events("druid-down", run) for run in range(1, 11))
    ]
    expected = {y * 30 + x: sum((x, y) in cells for cells in trodden) / 10 for x, y in set().union(*trodden)}
    assert dict(forecast("druid-down", 10)["heat"]["Ash"]) == expected


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_replay_is_the_very_run_that_the_command_line_tells(example):
    scenario = offleash.load(example)
    for number in (1, 2, 3):
        replay, run = Replay(scenario, 1, number), offleash.run(scenario, run=number)
        shown = json.loads(json.dumps(replay.as_dict(), allow_nan=False))
        assert [entry[:6] for entry in replay.model.log] == [event[:6] for event in run.events]
        [ending] = [frame for frame in shown["frames"] if frame.get("ending")]
        told = [frame["text"] for frame in shown["frames"][1:] if frame is not ending]
        assert (told, ending["round"]) == ([passage.text for passage in run.passages()], run.rounds)
        if shown["board"]:
            states = {name: state for frame in shown["frames"] for name, state in frame["states"].items()}
            places = {name: (place.x, place.y) for name, place in run.places().items() if name in states}
            assert {name: (states[name]["x"], states[name]["y"]) for name in places} == places
            held = {(tie["holder"], tie["beast"], tie["kind"]) for tie in shown["frames"][-1]["ties"]}
            assert held == set(run.graph().edges)


def test_a_decision_says_which_condition_stopped_each_branch_before_it():
    scene = {
        "rules": "d20",
        "creatures": [
            {"name": "Mara", "kind": "person", "side": "party", "at": [1, 1], "tactic": "idle"},
            {"name": "Ash", "kind": "dog", "handler": "Mara", "knows": ["stay"], "task": "stay"},
        ],
    }
    shown = answers("replay", scene=scene, seed=1, run=1)[0]
    decision = next(frame["decision"] for frame in shown["frames"] if frame.get("who") == "Ash" and "decision" in frame)
    branches = {branch["name"]: branch for branch in shown["trees"][0]["children"]}
    assert branches["standing order"]["id"] < decision["taken"] < branches["standing order"]["end"]
    assert decision["failed"][str(branches["fear"]["id"])] == "afraid"
    assert max(map(int, decision["failed"])) < decision["taken"]


def test_an_animal_does_not_see_through_a_wall():
    scene = {
        "rules": "d20",
        "map": {"size": [20, 5], "walls": [[[10, 0], [10, 5]]]},
        "creatures": [
            {"name": "Ash", "kind": "dog", "side": "party", "at": [1, 1]},
            {"name": "Near", "kind": "bandit", "side": "foes", "at": [8, 1], "tactic": "idle"},
            {"name": "Far", "kind": "bandit", "side": "foes", "at": [18, 1], "tactic": "idle"},
        ],
    }
    assert answers("replay", scene=scene, seed=1, run=1)[0]["frames"][0]["states"]["Ash"]["view"]["located"] == ["Near"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_what_if_can_be_played(example):
    scene = opened(example)
    what_ifs = answers("scene", scene=scene, runs=1, seed=1)[0]["stage"]["what_ifs"]
    assert what_ifs
    for what_if in what_ifs:
        if "line" in what_if:
            changed = offleash.load(scene | {"script": [*scene.get("script", []), what_if["line"]]})
            assert len(changed.scene.script) > len(offleash.load(scene).scene.script)
        else:
            changed = offleash.load(scene, {".".join(what_if["path"]): what_if["value"]})
            assert getattr(changed.scene.afield, what_if["path"][1]) == what_if["value"]


def test_a_comparison_gives_the_paired_differences_of_the_command_line():
    scene = opened("druid-down")
    variants = [{"scene": scene}, {"scene": scene, "settings": {"Ash.stats.hp": 30}}, {"scene": scene | {"rounds": 0}}]
    told = answers("compare", variants=variants, runs=100, seed=1)[-1]
    rows = offleash.compare("druid-down", {"Ash.stats.hp": [13, 30]}, runs=100).rows
    expected = next(row for row in rows if row.point and row.measure == "falls")
    cells = next(row["cells"] for row in told["rows"] if row["label"] == "falls")
    assert (cells[1]["p"], *cells[1]["change"].values()) == (expected.value, *expected.difference)
    assert cells[2] is None
    assert "rounds" in told["columns"][2]["problem"]


def test_a_change_of_rules_names_what_is_left_behind():
    told = answers("edit", edit="rules", scene=opened("druid-down"), rules="tether")[0]
    assert "bond" not in told["data"]["creatures"][1]
    assert any("Ash's 'bond'" in note for note in told["effects"])
    assert offleash.load(told["data"]).rules == "tether"
