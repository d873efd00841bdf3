"""How a replay words the conditions and the rules that house rules have set figures for."""

import json

from offleash.dashboard.jobs.routes import JOBS


def test_a_replay_shows_an_option_s_value_and_credits_the_house_rule_that_set_it():
    dog = {"name": "Rex", "kind": "dog", "side": "party", "at": [1, 1], "personality": ["bold"]}
    scene = {"rules": "d20", "house_rules": {"options": {"bold_feet": 60}}, "creatures": [dog]}
    answers = []
    JOBS["replay"]({"scene": scene, "seed": 1, "run": 1}, answers.append)
    trees, cited = json.dumps(answers[-1]["trees"]), answers[-1]["catalogue"]["AN-130"]
    assert "foe within 60 ft" in trees
    assert "_feet" not in trees
    assert (cited["id"], cited["origin"]) == ("HR-1", "house")
