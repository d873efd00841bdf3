"""A Mesa model that plays one scene many times."""

from collections.abc import Callable
from typing import Any

from mesa import Agent, Model
from mypy_extensions import mypyc_attr

from ..scene.events import Entry
from ..scene.scene import Scene


@mypyc_attr(allow_interpreted_subclasses=True)
class SceneModel(Model):
    """`play` gives a whole run. `begin` starts one, for Mesa's `step` (one round) or `run_model` to play."""

    feet: float
    round: int
    turns: int
    log: list[Entry]
    watcher: Callable[[Entry], None] | None
    """Told of each event as it happens."""
    datacollector: Any
    """A Mesa `DataCollector`, if the user sets one. It collects after each `step`."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(rng=0)  # every roll comes from a creature's own dice, never from Mesa's
        self.scene, self.options, self.feet = scene, dict(scene.options), scene.board.measure.feet
        self.watcher = self.datacollector = None
        self.cites = dict(scene.system.catalogue.replaces)

    def forget_agent_counter(self) -> None:
        """Mesa 3.3 keeps a counter for each model that has had agents, and with it the model, for ever."""
        getattr(Agent, "_ids", {}).pop(self, None)

    def note(self, entry: Entry) -> None:
        self.log.append(entry)
        if self.watcher is not None:
            self.watcher(entry)

    def play(self, seed: int, run: int) -> list[Entry]:
        self.begin(seed, run)
        while self.running:
            self.play_round()
            self.steps += 1
        return self.log

    def step(self) -> None:
        if self.running:
            self.play_round()
            if self.datacollector is not None:
                self.datacollector.collect(self)

    def begin(self, seed: int, run: int) -> None:
        self.round, self.turns, self.log, self.running = 0, 0, [], True
        self.steps = 0

    def play_round(self) -> None:
        raise NotImplementedError
