"""A waiting line is looked at only now and then, and has to fire just when it would if it were asked all the time."""

import offleash
import pytest
from offleash.model.engine.triggers import Triggers
from offleash.model.scene.event_log import EventLog

HIT, FALL = {"who": "Ash", "did": "hit"}, {"who": "Raider", "did": "fall"}
NEAR = {"who": "Ash", "near": "Raider", "within": 1}
CARRIES = {"who": "Ash", "holds": "stick"}
QUESTIONS = [
    HIT,
    FALL,
    {"who": "Ash", "did": "attack", "from": 3},
    NEAR,
    NEAR | {"round": 2},
    {"who": "stick", "near": [4, 5], "within": 1},
    CARRIES,
    {"not": {"who": "Mara", "holds": "Ash"}},
    {"not": NEAR | {"round": 2}},
    {"not": {"who": "Ash", "near": "Mara", "within": 2}},
    {"all": [HIT, {"not": FALL}]},
    {"any": [FALL, CARRIES]},
    {"before": [HIT, FALL]},
    {"before": [CARRIES, NEAR]},
    {"before": [HIT, {"not": FALL}]},
]
SCENE = {
    "rounds": 8,
    "creatures": [
        {"name": "Mara", "kind": "druid", "side": "party", "at": [3, 5]},
        {"name": "Ash", "kind": "wolf", "handler": "Mara", "knows": ["fetch", "defend"], "task": {"fetch": "stick"}},
        {"name": "Raider", "kind": "bandit", "count": 2, "side": "foes", "at": [28, 5]},
    ],
    "things": [{"name": "stick", "at": [9, 9]}],
    "script": [{"when": question, "who": "Mara", "heals": 1} for question in QUESTIONS],
}


@pytest.mark.parametrize("run", range(1, 9))
def test_each_line_fires_at_the_first_event_after_which_its_question_holds(run):
    scene = offleash.load(SCENE).scene
    log, fired, wanted = [], {}, {}
    triggers = Triggers(list(scene.script), scene.start)
    triggers.reset(log)
    for entry in offleash.load(SCENE).assemble().play(1, run):
        log.append(entry)
        record = EventLog(log, scene.start)
        record.finished_round = float(entry[0] - 1)
        for cue in scene.script:
            if cue.when.holds(record):
                wanted.setdefault(cue.at, len(log))
        fired |= {cue.at: len(log) for cue in triggers.due(entry[0] - 1)}
    assert fired == wanted
    assert len(set(fired.values())) > 3


def test_a_line_notices_a_thing_that_is_spilt_while_nobody_moves():
    script = [{"when": {"who": "stick", "near": [20, 2], "within": 0}, "who": "Mara", "heals": 1}]
    scene, log = offleash.load(SCENE | {"script": script}).scene, []
    triggers = Triggers(list(scene.script), scene.start)
    triggers.reset(log)
    assert not triggers.due(0)
    log.append((1, "Ash", "shift", "stick", "", "", (scene.board.places[20, 2, 1],)))
    assert triggers.due(0) == list(scene.script)
