"""Type one scene in another way, and check that it plays the same.

Equal odds would take many thousands of runs to show. So each creature is given the dice that it had before, with its
leaning turned as the map is, and the two runs must then match event for event. As the eight leanings are equally
likely, that means equal odds for every question.
"""

import re
from ast import literal_eval
from copy import deepcopy
from itertools import product
from typing import NamedTuple

import offleash
from offleash.model.core.streams import Stream
from offleash.model.formats.scenario import WINDS
from offleash.model.space.leanings import LEANINGS

NO_CELLS = ("map", "options", "bestiary", "house_rules", "stats")


class Turn(NamedTuple):
    """Mirror across, mirror down, and then swap the axes."""

    across: bool = False
    down: bool = False
    swap: bool = False

    def vector(self, x, y):
        x, y = -x if self.across else x, -y if self.down else y
        return (y, x) if self.swap else (x, y)

    def corner(self, at, board, size=1):
        """The top left cell of a square, or with no size a point."""
        x = board.width - size - at[0] if self.across else at[0]
        y = board.height - size - at[1] if self.down else at[1]
        return [y, x] if self.swap else [x, y]


UNTURNED, *TURNS = (Turn(*flags) for flags in product((False, True), repeat=3))
MIRRORED, ROTATED = Turn(across=True), Turn(down=True, swap=True)


def turned(scenario, turn):
    board, data = scenario.scene.board, _with_numbers(scenario.staged.data)

    def cells(given):
        if isinstance(given, dict):
            return {key: each if key in NO_CELLS else cells(each) for key, each in given.items()}
        if not isinstance(given, list | tuple):
            return given
        is_cell = len(given) == 2 and all(type(each) is int for each in given)
        return turn.corner(given, board) if is_cell else [cells(each) for each in given]

    new = cells(data) | {"map": _turned_map(data.get("map", {}), board, turn)}
    for spec in scenario.scene.specs.values():
        if isinstance(spec.form.at, tuple):
            new["creatures"][spec.at[1]]["at"] = turn.corner(spec.form.at, board, spec.place.size)
    return new


def _with_numbers(data):
    """A scenario's YAML is read as text throughout."""
    if isinstance(data, dict):
        return {key: _with_numbers(each) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [_with_numbers(each) for each in data]
    return literal_eval(data) if isinstance(data, str) and re.fullmatch(r"[\d.]*\d", data) else data


def _turned_map(given, board, turn):
    new = deepcopy(given) | {"size": [board.height, board.width] if turn.swap else [board.width, board.height]}
    if "grid" in new:
        rows = [row[:: -1 if turn.across else 1] for row in new["grid"].split()][:: -1 if turn.down else 1]
        new["grid"] = "\n".join(map("".join, zip(*rows, strict=True) if turn.swap else rows))
    new["walls"] = [[turn.corner(end, board, 0) for end in wall] for wall in new.get("walls", ())]
    for part, size in ("doors", 0), ("areas", 1), ("lights", 1):
        for each in new.get(part, ()):
            each |= {key: turn.corner(each[key], board, size) for key in ("from", "to", "at") if key in each}
    if "exits" in new:
        new["exits"] = [turn.corner(cell, board) for cell in new["exits"]]
    if board.wind:
        new["wind"] = next(name for name, way in WINDS.items() if way == turn.vector(*board.wind))
    return new


def reordered(data, model):
    """Where a handler's one companion or ally is by the rules the first of their animals, those keep their order."""
    entries = data["creatures"]
    favoured = {me.spec.handler for me in model.creatures if getattr(me, "ally", False) or getattr(me, "bonded", False)}
    held = sorted({me.spec.at[1] for me in model.creatures if me.spec.handler in favoured})
    in_order = iter(held)
    numbers = [next(in_order) if number in held else number for number in reversed(range(len(entries)))]
    return data | {"creatures": [entries[number] for number in numbers], "things": data.get("things", [])[::-1]}


def renamed(data, names):
    if isinstance(data, dict):
        return {key: each if key == "kind" else renamed(each, names) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [renamed(each, names) for each in data]
    return names.get(data, data)


def check_plays_alike(scenario, runs, turn=UNTURNED, reorder=False, rename=False):
    scene, names = scenario.scene, {}
    data = turned(scenario, turn)
    if rename:  # to names that sort the other way round
        entries = sorted({spec.form.name for spec in scene.specs.values()}, reverse=True)
        names = {name: f"N{number:02}" for number, name in enumerate(entries)}
        names |= {name: name.replace(spec.form.name, names[spec.form.name]) for name, spec in scene.specs.items()}
        data = renamed(data, names)
    first = scenario.assemble()
    second = offleash.load(reordered(data, first) if reorder else data).assemble()
    twins = {me.name: second.named[names.get(me.name, me.name)] for me in first.creatures}
    for name, twin in twins.items():
        twin.dice = _TurnedStream(name, turn)
        region = [turn.corner((at.x, at.y), scene.board, at.size) for at in scene.specs[name].region]
        twin.spec.region = tuple(second.board.places[*at, twin.gait.size] for at in region)
    new_names = {name: twin.name for name, twin in twins.items()} | {prop.name: prop.name for prop in scene.props}
    same_names = {name: name for name in new_names.values()}
    for run in runs:
        wanted = _told(first.play(1, run), new_names, scene.board, turn)
        assert _told(second.play(1, run), same_names, second.board, UNTURNED) == wanted, f"run {run}, {turn}"


class _TurnedStream(Stream):
    """A run's first draw picks the leaning, which has to turn with the map."""

    def __init__(self, owner, turn):
        super().__init__(owner)
        self.turn = turn

    def start(self, seed, run):
        super().start(seed, run)
        self.fresh = True

    def draw(self):
        drawn, fresh, self.fresh = super().draw(), self.fresh, False
        weights = [(each.per_column, each.per_row) for each in LEANINGS]
        return weights.index(self.turn.vector(*weights[int(drawn * 8)])) / 8 if fresh else drawn


def _told(log, names, board, turn):
    """Each event up to the endings, which are told in the scenario's order, and then those by creature."""
    told = []
    for round, who, did, target, rule, cause, detail in log:
        steps = [turn.corner((at.x, at.y), board, at.size) for at in detail] if did in ("move", "placed") else ()
        told.append((names[who], round, did, names.get(target), rule, "" if cause in WINDS else cause, steps))
    end = next(number for number, event in enumerate(told) if event[2] == "end")
    opening = next((number for number, event in enumerate(told) if event[1]), end)
    return [*sorted(told[:opening], key=repr), *told[opening:end], *sorted(told[end:], key=lambda event: event[0])]
