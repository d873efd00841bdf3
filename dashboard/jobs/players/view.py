"""Play a run, and write down only what the players' side perceives of it."""

from typing import Any

from ....experiments.scenarios.load import Scenario
from ....model.engine.creature import Creature
from ....model.engine.encounter import Encounter
from ....model.engine.hazards.fire import ALIGHT
from ....model.scene.events import Entry, Event
from ....model.scene.scene import Scene
from ....model.space.places import Place
from ....model.space.walls import Door
from ....model.travel.model import TravelModel
from .. import Json
from ..boards import height_of, marks
from ..replays import MOST_FRAMES
from .explored import ExploredMap
from .sentences import Sentences
from .sight import Sight, Viewpoint

OUR_HUE, THEIR_HUE = 0, 1
"""Everyone else shares a colour, since who is on whose side is a secret too."""


def players_side(scene: Scene) -> str:
    """The party, or else the side of the first animal with a handler, or else of the first creature."""
    return min(scene.specs.values(), key=lambda spec: (spec.side != "party", not spec.handler)).side


def player_view(scenario: Scenario, seed: int, run: int, dice: bool) -> Json:
    model = scenario.assemble()
    model.begin(seed, run)
    view = _TravelView(model, dice) if isinstance(model, TravelModel) else _MapView(model, dice)
    model.watcher = view.watch
    while model.running and len(view.frames) < MOST_FRAMES:
        model.play_round()
    return view.as_dict() | {"cut_short": model.running}


class _View:
    """A frame holds the sentences of one turn, and the creatures that changed in it."""

    def __init__(self, scene: Scene, dice: bool) -> None:
        self._scene, self._side, self._sentences = scene, players_side(scene), Sentences(scene, dice)
        self.frames: list[Json] = [{"when": "The start", "text": "The scene opens.", "outcomes": [], "states": {}}]
        self._ours: set[str] = set()
        self._present: Json = {}
        """The state of each creature that is now in view."""
        self._met: list[str] = []
        self._new_turn, self._over = True, False
        self._show(self._look())

    def _look(self) -> Json:
        """Update `_ours`, and return the state of each creature in view."""
        raise NotImplementedError

    def _after(self, event: Event, seen_throughout: bool) -> None:
        """Add to the frame whatever else an event showed."""

    def watch(self, entry: Entry) -> None:
        event = Event._make(entry)
        if self._over:
            return
        before, now = self._present, self._look()
        sentences = [f"{name} comes into view." for name in now if name not in before and name not in self._ours]
        if event.did != "move" or event.who in before:
            sentences.append(self._sentences.tell(event, self._ours, before.keys() | now.keys()))
        sentences += [f"{name} is lost from sight." for name in before if name not in now and name not in self._ours]
        for sentence in filter(None, sentences):
            self._say(sentence, event, event.who if event.who in now else None)
        self._show(now)
        self._after(event, event.who in before and event.who in now)
        self._new_turn = self._new_turn or event.did in ("turn", "cue")
        self._over = event.did == "end"

    def _say(self, sentence: str, event: Event, who: str | None) -> None:
        frame, when = self.frames[-1], self._scene.when(event.round)
        if self._new_turn or when != frame["when"]:
            self.frames.append({"when": when, "who": who, "text": sentence, "outcomes": [], "states": {}})
            self._new_turn = False
        # How often something is heard would tell how many there are.
        elif event.did != "notice" or sentence not in (frame["text"], *frame["outcomes"]):
            frame["outcomes"].append(sentence)

    def _show(self, now: Json) -> None:
        states = self.frames[-1]["states"]
        states |= {name: state for name, state in now.items() if state != self._present.get(name)}
        states |= {name: state | {"gone": True} for name, state in self._present.items() if name not in now}
        self._met += [name for name in now if name not in self._present and name not in self._met]
        self._present = now

    def as_dict(self) -> Json:
        specs, letters = self._scene.specs, marks(self._met)
        cast = [
            {"name": name, "mark": letters[name], "beast": specs[name].beast, "size": specs[name].place.size}
            for name in self._met
        ]
        return {"board": None, "cast": cast, "frames": self.frames}


class _TravelView(_View):
    """With no map nobody meets anybody else, so the players follow just their own animals."""

    def __init__(self, model: TravelModel, dice: bool) -> None:
        self._model = model
        super().__init__(model.scene, dice)

    def _look(self) -> Json:
        ours = [me for me in self._model.travellers if me.spec.side == self._side]
        self._ours = {me.name for me in ours}
        return {
            me.name: {"miles": round(me.miles, 1), "goal": me.goal_miles, "asleep": me.asleep, "hue": OUR_HUE}
            for me in ours
        }


class _MapView(_View):
    def __init__(self, model: Encounter[Any], dice: bool) -> None:
        self._model = model
        self._sight, self._map = Sight(model, players_side(model.scene)), ExploredMap(model.board)
        # Things and doors stay as they were last seen.
        self._things: dict[str, Place] = {}
        self._shut: dict[Door, bool] = {}
        super().__init__(model.scene, dice)
        self._explore([])

    def _look(self) -> Json:
        self._sight.update()
        everyone = self._model.creatures
        ours = [me for me in everyone if me.side == self._side]
        self._ours = {me.name for me in ours}
        theirs = [other for other in everyone if other.side != self._side and self._sight.locates(other)]
        return {me.name: _own_state(me) for me in ours if not me.gone} | {
            other.name: _outward_state(other) for other in theirs
        }

    def _after(self, event: Event, seen_throughout: bool) -> None:
        passed = []
        if event.did == "move":
            mover = self._model.named[event.who]
            if seen_throughout:
                ours = event.who in self._ours
                steps = [[at.x, at.y] for at in event.detail if ours or self._sight.sees(at, mover.height)]
                self.frames[-1].setdefault("routes", {}).setdefault(event.who, []).extend(steps)
            if mover in self._sight.watchers:
                passed = [self._sight.viewpoint(mover, at) for at in event.detail]
        self._explore(passed)

    def _explore(self, passed: list[Viewpoint]) -> None:
        model, sight, frame = self._model, self._sight, self.frames[-1]
        if cells := self._map.look([*sight.viewpoints, *passed]):
            frame.setdefault("reveals", []).extend(cells)
        self._things = {name: place for name, place in self._things.items() if not sight.sees(place)}
        self._things |= {
            thing.name: thing.place for thing in model.things if thing.lies_about and sight.sees(thing.place)
        }
        frame["things"] = [{"name": name, "x": at.x, "y": at.y} for name, at in sorted(self._things.items())]
        if model.fire and model.fire.pace:
            burning = (model.fire.extent.grid == ALIGHT).nonzero()[0].tolist()
            cells_alight = [divmod(cell, model.board.width) for cell in burning]
            frame["flames"] = [[x, y] for y, x in cells_alight if sight.sees(model.board.places[x, y, 1])]
        for door in self._map.doors:
            shut = door in model.layout.shut
            if door not in self._shut or (shut != self._shut[door] and self._map.door_in_view(door, sight)):
                self._shut[door] = shut
        frame["shut"] = list(self._shut.values())

    def as_dict(self) -> Json:
        board, width = self._map.as_dict(), self._model.board.width

        def renumbered(cell: int) -> int:
            return int((cell // width - board["top"]) * board["width"] + cell % width - board["left"])

        frames = [frame | {"reveals": list(map(renumbered, frame.get("reveals", ())))} for frame in self.frames]
        return super().as_dict() | {"board": board, "frames": frames}


def _outward_state(me: Creature) -> Json:
    state = {"x": me.place.x, "y": me.place.y, "down": not me.up, "asleep": me.asleep, "hue": THEIR_HUE}
    return state | ({"height": height_of(me.height, me.encounter.board)} if me.height else {})


def _own_state(me: Creature) -> Json:
    return _outward_state(me) | {"hp": me.hp, "most": me.most_hp, "hiding": me.hiding, "hue": OUR_HUE}
