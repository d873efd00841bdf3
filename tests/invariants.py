"""What has to hold of any run under any rules."""

import json
from collections import Counter
from itertools import pairwise

from offleash.experiments.running.prose.books import book_of
from offleash.model.scene.intents import Reason
from offleash.model.scene.links import PHYSICAL
from offleash.model.space.lines import WALL
from offleash.model.space.terrain import Terrain

DETAILS = {"figures": dict | None, "places": tuple, "reason": Reason}
CONSERVED = ("ready", "used", "wounded")


def check_run(run):
    _ends(run)
    _keeps_to_the_map(run)
    _acts_once(run)
    _has_one_controller(run)
    _conserves_dice(run)
    _cites_rules(run)
    check_events(run.events, run.scenario.scene.system)
    assert run.story() and run.story(why=True)
    json.dumps(run.as_dict(), allow_nan=False)


def check_events(events, system):
    phrases = book_of(system, "phrases.yaml")["say"].keys()
    for event in events:
        kind = system.events.get(event.did)
        assert kind, f"{event.did} is not declared under `events` in phrases.yaml: {event}"
        assert {event.did, f"{event.did}.{event.cause}"} & phrases, f"phrases.yaml has no phrase for {event}"
        assert isinstance(event.detail, DETAILS[kind.holds]), f"{event} should hold {kind.holds}"
        if kind.holds == "figures":
            assert set(event.detail or ()) <= set(kind.fields), f"{event} has undeclared fields"


def _ends(run):
    scene = run.scenario.scene
    assert run.rounds <= scene.rounds
    assert sorted(event.who for event in run.events if event.did == "end") == sorted(scene.specs)


def _keeps_to_the_map(run):
    scene = run.scenario.scene
    board, places = scene.board, dict(scene.start)
    standing = {name for name, spec in scene.specs.items() if not (spec.rides or getattr(spec.form, "stowed", False))}
    standing -= {name for cart in scene.carts for name in cart.riders}
    for event in run.events:
        if event.did == "move" and event.cause != "carried":
            for here, step in pairwise((places[event.who], *event.detail)):
                assert max(abs(here.x - step.x), abs(here.y - step.y)) == 1, event
                assert not board.has(step, Terrain.WALL), event
                assert board.first_layout.barrier((here.x + 0.5, here.y + 0.5), (step.x + 0.5, step.y + 0.5)) != WALL, (
                    event
                )
        if event.did in ("move", "placed"):
            places[event.who] = event.detail[-1]
        if event.did == "mount":
            standing.discard(event.who)
        if event.did == "move" and event.who in standing and event.cause != "harness":  # a team moves at once
            met = [scene.specs[other] for other in standing - {event.who} if not places[event.who].gap(places[other])]
            assert scene.specs[event.who].tiny or all(other.tiny for other in met), event
        elif event.did in ("fall", "escape", "offstage", "plunge"):
            standing.discard(event.who)


def _acts_once(run):
    turns = Counter((event.round, event.who) for event in run.events if event.did == "turn")
    assert max(turns.values(), default=1) == 1, turns.most_common(1)
    out = set()
    for event in run.events:
        assert not (event.did == "attack" and event.who in out), event
        if event.did in ("fall", "escape"):
            out.add(event.who)
        elif event.did == "rise":
            out.discard(event.who)


def _has_one_controller(run):
    for round in range(run.rounds + 1):
        holds = [(beast, edge) for _, beast, edge in run.graph(round).edges(data=True) if edge["kind"] not in PHYSICAL]
        assert max(Counter(beast for beast, _ in holds).values(), default=1) == 1
        assert all(edge["strength"] > 0 for _, edge in holds if edge["kind"] == "willpower")
    for holder in (graph := run.graph()):
        # Where a hold is willpower, nobody has more of it out than their power allows, or more in a beast than it had.
        invested = {
            beast: edge["strength"]
            for _, beast, edge in graph.out_edges(holder, data=True)
            if edge["kind"] == "willpower"
        }
        specs = run.scenario.scene.specs
        assert not invested or sum(invested.values()) <= specs[holder].profile.power
        assert all(strength <= specs[beast].profile.willpower for beast, strength in invested.items())


def _conserves_dice(run):
    totals = {}
    for event in run.events:
        if isinstance(event.detail, dict) and all(pool in event.detail for pool in CONSERVED):
            pools = [event.detail[pool] for pool in CONSERVED]
            owner = event.target if event.did == "hit" else event.who
            assert min(pools) >= 0, event
            assert totals.setdefault(owner, sum(pools)) == sum(pools), event


def _cites_rules(run):
    rules = run.scenario.scene.system.catalogue.rules
    for event in run.events:
        assert event.rule in rules or not (event.rule or event.did == "decide"), event
