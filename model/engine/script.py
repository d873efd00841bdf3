"""Carry out the script: lines for a round, and lines that wait on a question."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..scene.specs import Cue
from .loyalty import allegiance, wild_shape
from .movement import arrivals
from .triggers import Triggers

if TYPE_CHECKING:
    from .encounter import Encounter

CHANGES = ("becomes", "takes", "heals", "arrives", "joins", "shape")
"""The verbs that change a creature at once. Any other line is an action, and waits for its turn."""


def _target_lot(cue: Cue) -> float:
    return float(cue.target.lot) if cue.verb == "tells" else 0.0


class Script:
    def __init__(self, encounter: "Encounter[Any]") -> None:
        self.encounter = encounter
        self._changes: dict[int, list[Cue]] = defaultdict(list)
        triggered: list[Cue] = []
        self._due: list[Cue] = []
        for line in encounter.scene.script:
            target = line.target if line.verb in ("becomes", "joins", "shape") else encounter.find(line.target)
            cue = replace(line, target=target, task=encounter.bind(line.task))
            if cue.when and not cue.done:
                (self._due if cue.due else triggered).append(cue)
            if not (cue.when and cue.verb in CHANGES):
                # A line that waits on a question, or is done, is filed under round 0, which is never played.
                lines = self._changes if cue.verb in CHANGES else encounter.named[cue.who].script
                lines.setdefault(0 if cue.done else cue.round, []).append(cue)
        timed = [cues for each in encounter.creatures for round, cues in each.script.items() if round]
        self._to_several = [cues for cues in timed if len(cues) > 1]
        self._last_round = max((cue.round for cue in encounter.scene.script), default=0)
        self.triggers = Triggers(triggered, encounter.scene.start)
        self._triggered = bool(triggered)
        self.turn_listener: Callable[[Any], None] | None = None
        self.watchful = False
        """Whether `before_turn` has any work to do."""

    def reset(self) -> None:
        for cues in self._to_several:
            cues[:] = self._in_order(cues)
        if self._triggered:
            self.triggers.reset(self.encounter.log)
            self.watchful = True
        for cue in self._due:
            self.encounter.named[cue.who].cues.append(cue)

    def listen_for_turns(self, turn_listener: Callable[[Any], None]) -> None:
        """Call the listener with each creature whose turn has come, before anything happens in that turn."""
        self.turn_listener, self.watchful = turn_listener, True
        for creature in self.encounter.creatures:
            creature.ordinary = False

    def before_turn(self, creature: Any) -> None:
        if self.turn_listener:
            self.turn_listener(creature)
        if self.triggers.any_waiting:
            self.watch()
        else:
            self.watchful = self.turn_listener is not None

    @property
    def finished(self) -> bool:
        return self.encounter.round >= self._last_round and not self.triggers.any_waiting

    def open_round(self) -> None:
        if cues := self._changes.get(self.encounter.round):
            for cue in self._in_order(cues):
                self._apply(cue)

    def _in_order(self, cues: list[Cue]) -> list[Cue]:
        """Lines keep the script's order. Those whom one line names go by their lots."""
        named = self.encounter.named
        return sorted(cues, key=lambda cue: (cue.at[1], named[cue.who].lot, _target_lot(cue)))

    def watch(self, round_over: bool = False) -> None:
        """Fire each line whose question has come true. One line may set off another."""
        encounter = self.encounter
        while due := self.triggers.due(encounter.round - (not round_over)):
            for cue in self._in_order(due):
                if cue.verb in CHANGES:
                    encounter.named[cue.who].record("cue")
                    self._apply(cue)
                else:
                    encounter.named[cue.who].cues.append(cue)
                    encounter.stirred = True  # their turn may not come until the next round

    def _apply(self, cue: Cue) -> None:
        creature = self.encounter.named[cue.who]
        amount = max(0, cue.damage.roll(creature.dice)) if cue.damage else 0
        if cue.verb == "arrives":
            arrivals.arrive(creature, cue.target)
        elif creature.gone:
            return
        elif cue.verb == "joins":
            allegiance.join(creature, cue.target)
        elif cue.verb == "shape":
            wild_shape.change_shape(creature, cue.target)
        elif cue.verb == "takes":
            creature.suffer(amount, None, "AN-50")
        elif cue.verb == "heals":
            if "dead" not in creature.conditions:
                creature.heal(amount)
                creature.morale.rally()
        else:
            until = cue.lasts and self.encounter.round + cue.lasts
            creature.become(cue.target, self.encounter.find(cue.by), until, cue.value)
