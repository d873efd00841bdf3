"""Stop a run at each of its turns, and take it up again from the YAML that is saved there."""

from itertools import chain
from random import Random
from typing import NamedTuple

import offleash
from offleash.experiments.running.following import Follower
from offleash.experiments.scenarios.load import Scenario
from offleash.experiments.scenarios.write import as_yaml
from offleash.model.core.document import read_text
from offleash.model.core.streams import Stream
from offleash.model.scene.events import Event


class Saved(NamedTuple):
    turn: tuple
    text: str
    luck: dict
    events: int


def from_yaml(text):
    return Scenario(read_text(text, "moment.yaml"))


def save_moments(scenario, run, wanted=lambda turn: True):
    """A creature's luck is its dice, and the draw that it has made for this turn's senses."""
    saved = []

    def stop(turn, write):
        if wanted(turn):
            luck = {me.name: (me.dice.getstate(), me.senses.draw) for me in follower.model.creatures}
            saved.append(Saved(turn, as_yaml(write()), luck, len(follower.model.log)))

    follower = Follower(scenario, stop)
    follower.play(1, run)
    return saved


def told(events):
    """`apply` only cites an assumption, which a scene that is taken up cites afresh."""
    return [(*event[:6], _plain(event[6])) for event in events if event[2] != "apply"]


def _plain(detail):
    return {name: str(each) for name, each in detail.items()} if isinstance(detail, dict) else repr(detail)


class _StrayStream(Stream):
    """The first two draws are a leaning and a lot. Whatever else is rolled as a run opens must not matter."""

    def start(self, seed, run):
        super().start(seed, run)
        self.draws = chain([super().draw(), super().draw()], iter(Random(run).random, None))

    def draw(self):
        return next(self.draws)


def check_resumes(original, saved):
    """The rest of the run is the original's, event for event, and so is the answer to each question."""
    moment = from_yaml(saved.text)
    model = moment.assemble()
    model.play(7, 7)  # so that whatever one run leaves behind would show in the next
    for me in model.creatures:
        me.dice = _StrayStream(me.name)
    model.begin(original.seed, original.number)
    for me in model.creatures:
        me.dice = Stream(me.name)
        state, me.senses.draw = saved.luck[me.name]
        me.dice.setstate(state)
    opening = len(model.log)
    while model.running:
        model.play_round()
    if any(me.nearby.crowded for me in model.creatures):
        return None  # who is near whom is worked out afresh, so the rest is as likely a run, but not the same one
    about = f"{saved.turn} of run {original.number}:\n{saved.text}"
    assert told(model.log[opening:]) == told(original.events[saved.events :]), about
    resumed = offleash.Run(moment, 9, 9, [Event._make(entry) for entry in model.log])
    assert resumed.answers == original.answers, about
    assert {name: at.name for name, at in resumed.places().items()} == {
        name: at.name for name, at in original.places().items()
    }, about
    return resumed


def check_some_moments(scenario, run, count):
    dice, turns = Random(f"{scenario.title}/{run}"), []
    save_moments(scenario, run, lambda turn: turns.append(turn))
    chosen = dice.sample(turns, min(count, len(turns)))
    original, saved = offleash.run(scenario, run=run), save_moments(scenario, run, chosen.__contains__)
    assert len(saved) == len(chosen) > 0
    for moment in saved:
        check_resumes(original, moment)


def _riders(rules, mount):
    horse = {"stats": {"traits": ["carries a rider"]}} if rules == "beastcraft" else {}
    return {
        "rules": rules,
        "rounds": 6,
        "creatures": [
            {"name": "Mara", "kind": "person", "side": "party", "rides": "Bay"},
            {"name": "Bay", "kind": mount, "handler": "Mara", "at": [4, 4], **horse},
            {"name": "Odo", "kind": "person", "side": "party", "at": [2, 10], "carries": ["rope", "pack"]},
            {"name": "Mule", "kind": mount, "handler": "Odo", "at": [3, 11], "led_by": "Odo"},
            {"name": "Foe", "kind": "bandit", "count": 3, "side": "foes", "at": {"from": [14, 2], "to": [20, 12]}},
        ],
        "script": [
            {"round": 1, "who": "Mara", "goes": [25, 8]},
            {"round": 2, "who": "Foe", "goes": [4, 8]},
            {"round": 4, "who": "Mara", "becomes": "unconscious"},
            {"when": {"who": "Foe", "did": "hit"}, "who": "Odo", "throws": "rope", "to": [8, 12]},
            {
                "when": {"all": [{"who": "Bay", "did": "move"}, {"who": "Mara", "did": "fall"}]},
                "who": "Odo",
                "heals": 3,
            },
        ],
        "questions": {
            "blows": {"times": {"who": "Foe", "did": "attack"}},
            "strikers": {"count": {"who": "Foe", "did": "hit"}},
            "first blood": {"first_round": {"who": "Foe", "did": "hit"}},
            "close early": {"count": {"who": "Foe", "near": "Mara", "within": 3, "round": 2}},
            "rope early": {"who": "Odo", "holds": "rope", "round": 2},
            "in order": {"before": [{"who": "Foe", "did": "hit"}, {"who": "Mara", "did": "hit"}]},
        },
    }


def _spells():
    casts = [("barkskin", "Mara"), ("magic fang", "Ash"), ("protection from fire", "Mara"), ("cause fear", "Orc 1")]
    hexes = [("charm animal", "Ash"), ("cause fear", "Ash"), ("fireball", "Mara")]
    return {
        "rounds": 8,
        "options": {"bond_outlasts_death": False},
        "creatures": [
            {"name": "Mara", "kind": "druid", "side": "party", "at": [4, 4], "stats": {"level": 6, "hp": 40}},
            {"name": "Ash", "kind": "badger", "handler": "Mara", "bond": "companion", "at": [5, 4]},
            {"name": "Hag", "kind": "druid", "side": "foes", "at": [9, 5], "stats": {"level": 3, "hp": 30}},
            {"name": "Orc", "kind": "orc", "count": 2, "side": "foes", "at": [22, 6], "targets": "animal"},
        ],
        "script": [
            *({"round": n, "who": "Mara", "casts": spell, "to": to} for n, (spell, to) in enumerate(casts, start=1)),
            *({"round": n, "who": "Hag", "casts": spell, "to": to} for n, (spell, to) in enumerate(hexes, start=1)),
            {"round": 6, "who": "Mara", "becomes": "dead"},
        ],
    }


def _doors():
    return {
        "rules": "pets",
        "map": {"grid": "............\n............\n#####+######\n............\n............"},
        "creatures": [
            {"name": "Mara", "kind": "person", "side": "party", "at": [0, 0], "tactic": "idle"},
            {"name": "Ash", "kind": "dog", "handler": "Mara", "at": [1, 0], "knows": ["open", "find", "stop", "wait"]},
            {"name": "Pip", "kind": "cat", "handler": "Mara", "stowed": True},
        ],
        "things": [{"name": "keys", "at": [11, 4]}],
        "script": [
            {"round": 1, "who": "Mara", "tells": "Ash", "to": "open"},
            {"round": 3, "who": "Mara", "tells": "Ash", "to": {"find": "keys"}},
            {"round": 4, "who": "Mara", "goes": [5, 4]},
            {"round": 7, "who": "Mara", "attacks": "Ash"},
        ],
    }


def _fliers():
    """On a board in inches, a branch is at no round height."""
    return {
        "rules": "beastcraft",
        "rounds": 6,
        "map": {"size": [40, 14], "areas": [{"terrain": "tree", "from": [9, 0], "to": [9, 0]}], "exits": []},
        "creatures": [
            {"name": "Mara", "kind": "person", "side": "party", "at": [5, 5], "tactic": "idle"},
            {"name": "Wing", "kind": "giant eagle", "side": "wild", "at": [9, 2]},
            {"name": "Crow", "kind": "raven", "side": "neutral", "at": [38, 12]},
        ],
        "script": [{"round": 1, "who": "Crow", "goes": [20, 12]}],
    }


def _changed_bodies(rules):
    bond = {"bond": "familiar"} if rules == "d20" else {}
    return {
        "rules": rules,
        "rounds": 4,
        "options": {"bond_outlasts_death": False} if bond else {},
        "creatures": [
            {"name": "Mara", "kind": "person", "side": "party", "at": [4, 4], "tactic": "idle"},
            {"name": "Ash", "kind": "brown bear" if bond else "dog", "handler": "Mara", "at": [5, 4], **bond},
            {"name": "Ogre", "kind": "ogre", "side": "foes", "at": [20, 20], "tactic": "idle"},
        ],
        "script": [
            {"round": 1, "who": "Mara"} | ({"becomes": "dead"} if bond else {"shape": "leopard"}),
            {"round": 2, "who": "Ash", "goes": [25, 4]},
            {"when": {"who": "Ash", "did": "move"}, "who": "Ogre", "becomes": "squeezing"},
        ],
    }


RARITIES = {
    "fliers": _fliers(),
    "changed bodies d20": _changed_bodies("d20"),
    "changed bodies tether": _changed_bodies("tether"),
    "riders d20": _riders("d20", "light horse"),
    "riders pets": _riders("pets", "riding horse"),
    "riders beastcraft": _riders("beastcraft", "horse"),
    "spells": _spells(),
    "doors": _doors(),
}
"""What neither the examples nor the generated scenes do much of."""
