"""Stop a run at a turn, and write what has come to pass as a scenario that goes on from there."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from ...model.core.errors import InputError, blame, pick
from ...model.core.names import keyed, listed, plain
from ...model.core.origins import Argument
from ...model.engine.encounter import Encounter
from ...model.engine.script import CHANGES
from ...model.scene.specs import Cue
from ...model.snapshots.save import Keys, save_cart, save_creature, save_scene
from ...model.snapshots.snapshotter import Snapshotter
from ..scenarios.load import Scenario


class StoppingPoint(NamedTuple):
    """A point at which a run can be stopped: before a creature's turn or, with no name, before a round."""

    round: int
    who: str | None = None


Stop = Callable[[StoppingPoint, Callable[[], Keys]], None]
"""Told of each such point, and given the means to write the scene as it then stands."""


def read_turn(until: int | str, scenario: Scenario) -> StoppingPoint:
    round, colon, name = (part.strip() for part in str(until).partition(":"))
    if not round.isdecimal() or len(round) > 9 or not int(round) or (colon and not name):
        raise InputError("Give a round, or a round and whose turn it is, such as 3 or 3:Ash.", where=Argument("until"))
    with blame(Argument("until")):
        who = pick(name, scenario.scene.specs, "a creature in this scene").name if name else None
    return StoppingPoint(int(round), who)


def scene_at(scenario: Scenario, seed: int, run: int, until: StoppingPoint) -> Keys:
    """The scenario, as plain data, that takes a run up just before a turn."""
    passed: list[StoppingPoint] = []
    found: list[Keys] = []

    def stop(turn: StoppingPoint, write: Callable[[], Keys]) -> None:
        passed.append(turn)
        if turn == until:
            found.append(write())

    Follower(scenario, stop).play(seed, run, last=until.round)
    if found:
        return found[0]
    first, last = passed[0].round, passed[-1].round
    if first <= until.round <= last:
        others = listed([turn.who for turn in passed if turn.round == until.round and turn.who], "or")
        what = f"{until.who} has no turn in round {until.round}" if until.who else f"Round {first} has begun already"
        raise InputError(f"{what} of this run.{f' Choose {others}.' * bool(others)}", where=Argument("until"))
    problem = f"This scene starts in round {first}." if until.round < first else f"This run ends with round {last}."
    raise InputError(problem, where=Argument("until"))


class Follower:
    def __init__(self, scenario: Scenario, stop: Stop) -> None:
        model = scenario.assemble()
        if not isinstance(model, Encounter):
            raise InputError("A scene that is afield has no turns to stop at. Only one with a map can be followed.")
        self.scenario, self.model, self._stop = scenario, model, stop
        self._stepped: set[Any] = set()
        model.script.listen_for_turns(self._before_turn)

    def play(self, seed: int, run: int, last: int | None = None) -> None:
        self.model.begin(seed, run)
        while self.model.running and self.model.round != last:
            self.play_round()

    def play_round(self) -> None:
        model, moment = self.model, self.model.scene.moment
        if moment and moment.turn and moment.round == model.round + 1:
            self._stepped = {model.named[name] for name in moment.acted}
        else:
            self._stepped = set()
            self._stop(StoppingPoint(model.round + 1), lambda: self._write(None))
        model.play_round()

    def _before_turn(self, creature: Any) -> None:
        if takes_turn(creature):
            self._stop(StoppingPoint(self.model.round, creature.name), lambda: self._write(creature))
        self._stepped.add(creature)

    def _write(self, turn: Any) -> Keys:
        model, data = self.model, keyed(deepcopy(self.scenario.staged.data))
        snapshotter = self.scenario.entry.system.snapshotter
        now = save_scene(model, snapshotter, turn, self._stepped)
        things = {plain(str(entry["name"])): entry for entry in map(keyed, data.get("things", ()))}
        for cart in model.carts:
            entry = things[plain(cart.name)] | save_cart(cart)
            things[plain(cart.name)] = {name: value for name, value in entry.items() if value is not None}
        return data | {
            "title": self.scenario.title,
            "rules": self.scenario.rules,
            "now": now,
            "creatures": [_entry(me, snapshotter, keyed(data["creatures"][me.spec.at[1]])) for me in model.listed],
            "things": [
                things.get(plain(thing.name), {"name": thing.name}) | {"at": [thing.place.x, thing.place.y]}
                for thing in (model.named[prop.name] for prop in model.scene.props)
            ],
            "script": list(self._script([keyed(line) for line in data.get("script", ())], turn)),
        }

    def _script(self, lines: list[Keys], turn: Any) -> Iterator[Keys]:
        """Every line stays, since a handler with scripted orders gives none of their own. Due ones go last."""
        model, cues = self.model, self.model.scene.script
        due = [(cue.at, cue.who) for creature in model.creatures for cue in creature.cues]
        marked: list[tuple[int, Keys]] = []
        for number, line in enumerate(lines):
            own = {cue.who: self._mark(cue, turn, due) for cue in cues if cue.at[1] == number}
            bare = {name: value for name, value in line.items() if name not in ("done", "due")}
            together = len(set(own.values())) == 1 and "due" not in own.values()
            for who, mark in list(own.items())[: 1 if together else None]:
                rank = due.index((("script", number), who)) if mark == "due" else -1
                marked.append((rank, bare | ({} if together else {"who": who}) | ({mark: True} if mark else {})))
        return (line for _, line in sorted(marked, key=lambda pair: pair[0]))

    def _mark(self, cue: Cue, turn: Any, due: list[tuple[Any, str]]) -> str:
        model = self.model
        if cue.done:
            return "done"
        if cue.when:
            waiting = any(each.at == cue.at for each in model.script.triggers.waiting)
            return "" if waiting else "due" if (cue.at, cue.who) in due else "done"
        played = turn is None or cue.verb in CHANGES or model.named[cue.who] in self._stepped
        return "done" if cue.round < model.round or (cue.round == model.round and played) else ""


def takes_turn(creature: Any) -> bool:
    return bool(creature.up or (creature.dying and not creature.gone))


def _entry(me: Any, snapshotter: Snapshotter, entry: Keys) -> Keys:
    """One of a group gets an entry of its own."""
    named = {"name": me.name} | ({"group": me.spec.form.name} if entry.pop("count", None) else {})
    entry.pop("now", None)
    merged = entry | named | save_creature(me, snapshotter)
    return {name: value for name, value in merged.items() if value is not None}
