"""What a handler could do: each order with a sensible object, no order at all, and each trick that comes next."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...model.core.errors import InputError, blame, pick
from ...model.core.names import keyed
from ...model.core.origins import Argument
from ...model.loading.script import NOTHING
from ...model.scene.approaches import APPROACHES
from ...model.scene.questions import Question
from ...model.scene.scene import Scene
from ...model.scene.specs import NEUTRAL, CreatureSpec
from ...model.scene.tasks import Task
from ...model.snapshots.save import write_task
from ...model.space.places import Place
from ..scenarios.load import Scenario, load
from ..scenarios.values import as_written
from .approaches import approaches, nearest_person

_AGAINST_FOES = ("attack", "bay", "track", "trail", "find")
_MOST_OBJECTS = 4
"""Of each sort. Those that the goal names come first, and then the nearest."""


class Candidate(NamedTuple):
    order: str | None = None
    """In words. With no order and no trick, it is the scene as it stands."""
    trick: str | None = None
    settings: Mapping[str, Any] = {}
    """What puts it into the scene, for `load`."""
    line: Mapping[str, Any] | None = None
    """The script line that gives the order, unless the animal is left with it beforehand."""

    @property
    def approach(self) -> bool:
        """Whether its line approaches an animal, and gives no order."""
        return self.line is not None and "tells" not in self.line

    def __str__(self) -> str:
        order = "give no order" if self.order == NOTHING else self.order
        if self.trick:
            return f"learn {self.trick}{f', then {order}' if order else ''}"
        return order or "as the scene stands"


def choose_animal(scene: Scene, name: str | None) -> CreatureSpec:
    """By default, the first that anybody has in hand, or else the first that somebody could approach."""
    if scene.afield:
        raise InputError(
            "A scene that is afield has no handler at hand to give orders. To weigh its tasks, use compare."
        )
    beasts = {name: spec for name, spec in scene.specs.items() if spec.beast}
    held = [spec for spec in beasts.values() if handler_of(spec, scene)]
    held += [spec for spec in beasts.values() if nearest_person(spec, scene)]
    if name is None and not held:
        raise InputError("No animal in this scene has a handler or a person near, so there is nobody to advise.")
    with blame(Argument("animal")):
        animal = held[0] if name is None else pick(name, beasts, "an animal in this scene")
    if animal not in held:
        raise InputError(f"{animal.name} has no handler, so there is nobody to advise.", where=Argument("animal"))
    return animal


def handler_of(animal: CreatureSpec, scene: Scene) -> str | None:
    return scene.moment.holders.get(animal.name) if scene.moment else animal.handler


class Chooser:
    def __init__(self, scenario: Scenario, animal: CreatureSpec, goal: Question) -> None:
        self.scenario, self.animal = scenario, animal
        scene = self.scene = scenario.scene
        handler = self.handler = scene.specs[str(handler_of(animal, scene) or nearest_person(animal, scene))]
        self.round = scene.first_round + (scene.moment is not None and handler.name in scene.moment.acted)
        """That of the handler's next turn."""
        self.asleep = bool(handler.form.now.asleep)
        """A script line would wake the handler, so the only order is one that it was left with before they slept."""
        self._entry = f"creatures.{int(animal.at[1]) + 1}"
        self._named: list[Any] = []
        for part in goal.plain_parts():
            for about in (part.who, *(getattr(part, name, None) for name in ("target", "near", "held"))):
                self._named += sorted(about) if isinstance(about, frozenset) else [about] if about else []

    def choices(self) -> Iterator[tuple[Candidate, Scenario]]:
        """Whatever the rules would refuse in a scenario is passed over."""
        yield from self._approaches()
        if not handler_of(self.animal, self.scene):
            return
        system, tasks = self.scene.system, list(self._tasks())
        if not self.asleep:
            tasks.insert(0, Task(NOTHING))
        yield from self._staged(None, {}, tasks)
        for trick in system.tricks:
            keys = None if trick in self.animal.knows else system.taught(self.animal, trick, self.scene)
            lesson = {f"{self._entry}.{name}": value for name, value in (keys or {}).items()}
            for choice, taught in self._staged(trick, lesson, [None]) if lesson else ():
                if trick in taught.scene.specs[self.animal.name].knows:
                    yield choice, taught
                    uses = [task for task in tasks if self._trick_for(task) in (trick, trick.split()[0])]
                    yield from self._staged(trick, lesson, uses)

    def _approaches(self) -> Iterator[tuple[Candidate, Scenario]]:
        """Each takes the place of any approach that the script has this person make in that round."""
        mine = [cue for cue in self.scene.script if cue.verb in APPROACHES and cue.who == self.handler.name]
        ousted = {cue.at[1] for cue in mine if cue.round == self.round and not cue.done}
        script = keyed(self.scenario.document.data).get("script", ())
        for words, line in () if self.asleep else approaches(self.scene, self.handler, self.animal, self.round):
            others = [each for number, each in enumerate(script) if number not in ousted or "when" in line]
            choice = Candidate(words, None, {"script": [*others, line]}, line)
            with suppress(InputError):
                yield choice, load(self.scenario, as_written(choice.settings))

    def _staged(
        self, trick: str | None, lesson: dict[str, Any], tasks: list[Any]
    ) -> Iterator[tuple[Candidate, Scenario]]:
        for task in tasks:
            choice = Candidate(None, trick, lesson) if task is None else self._order(task, trick, lesson)
            if choice:
                with suppress(InputError):
                    yield choice, load(self.scenario, as_written(choice.settings))

    def _order(self, task: Task, trick: str | None, lesson: dict[str, Any]) -> Candidate | None:
        to = write_task(task)
        if self.asleep:
            untaught = self.animal.knows and self._trick_for(task) not in (*self.animal.knows, trick or "")
            left = Candidate(str(task), trick, lesson | {f"{self._entry}.task": to})
            return None if untaught or self.scene.moment or not (self.animal.knows or trick) else left
        line = {"round": self.round, "who": self.handler.name, "tells": self.animal.name, "to": to}
        return Candidate(str(task), trick, lesson | {"script": [*self._other_lines(task), line]}, line)

    def _other_lines(self, task: Task) -> Iterator[Any]:
        """The order takes the place of any that the script has for that turn, and no order that of all to come."""
        data = keyed(self.scenario.document.data)
        for number, line in enumerate(data.get("script", ())):
            cues = [cue for cue in self.scene.script if cue.at[1] == number]
            ousted = [
                cue
                for cue in cues
                if (cue.verb, cue.who, cue.target) == ("tells", self.handler.name, self.animal.name)
                and not cue.done
                and (cue.round == self.round or task.word == NOTHING)
            ]
            if not ousted:
                yield line
            for cue in cues if ousted else ():
                if cue not in ousted:
                    yield keyed(line) | {"who": cue.who, "tells": cue.target}

    def _trick_for(self, task: Task) -> str | None:
        with suppress(InputError):
            return self.scene.system.trick(task.word, ())
        return None

    def _tasks(self) -> Iterator[Task]:
        scene, me = self.scene, self.animal
        others = [spec for spec in scene.specs.values() if spec is not me and not spec.form.now.gone]
        foes = self._nearest([spec for spec in others if spec.side != self.handler.side and not spec.form.now.down])
        friends = [self.handler.name, *self._nearest([spec for spec in others if spec.side in (me.side, NEUTRAL)])]
        things = self._nearest([prop for prop in scene.props if not (scene.moment and prop.name in scene.moment.eaten)])
        places = [each for each in (*self._named, me.home) if isinstance(each, Place)]
        for word, form in scene.system.tasks.items():
            objects: dict[str, list[Any]] = {
                "nothing": [None],
                "creature": foes if word in _AGAINST_FOES else list(dict.fromkeys(friends))[:_MOST_OBJECTS],
                "thing": things,
                "place": list(
                    dict.fromkeys([*places, *(self._refuge(foes) if word == scene.system.word("go") else ())])
                ),
            }
            yield from (Task(word, each) for sort in form.takes for each in objects[sort])

    def _nearest(self, among: list[Any]) -> list[str]:
        among.sort(key=lambda each: (each.name not in self._named, self.animal.place.gap(each.place)))
        return [each.name for each in among[:_MOST_OBJECTS]]

    def _refuge(self, foes: list[str]) -> list[Place]:
        """The place within one move that is farthest from any foe."""
        scene, me = self.scene, self.animal
        dangers = [scene.specs[name].place for name in foes]
        reach = scene.board.first_layout.paths[me.gait].flood(me.place, me.pace)
        best = max(reach, key=lambda place: min(map(place.gap, dangers)), default=None) if dangers else None
        return [scene.board.places[best.x, best.y, 1]] if best and best is not me.place else []
