"""A story in the making: its clauses so far, and what has been told of each creature."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....model.core.names import listed
from ....model.scene.events import Event
from ....model.scene.scene import Scene
from ....model.scene.tasks import Task
from ....model.space.places import Place
from .body_language import gesture
from .books import among
from .cast import Cast
from .grammar import WORDS, distance, duration
from .phrasebook import ProseBook
from .places import CELL, Landmarks
from .sentences import SUBJECT, Clause

_GOING = ("go", "scout", "move", "run", "fly", "send")
"""Tasks that take "to" before a place."""


@dataclass
class Thread:
    """What has been told of one creature."""

    decision: Event | None = None
    decided_at: int = 0
    covered: bool = False
    """Whether the decision's phrase has already said where it is going."""
    rung: str = ""
    shown: dict[str, int] = field(default_factory=dict)
    """The round in which it showed each rung."""
    alert: bool = False
    fought: bool = False
    flying: bool = False
    task: Task | None = None
    bank: Place | None = None
    """Where it stepped on to the bridge that it is on."""
    said: set[tuple[object, ...]] = field(default_factory=set)


class Draft:
    def __init__(self, events: Sequence[Event], scene: Scene, seed: str) -> None:
        self.clauses: list[Clause] = []
        self.events, self.scene, self.seed = events, scene, seed
        self.cast, self.book = Cast(scene), ProseBook(scene.system)
        self.landmarks = Landmarks(scene, events, self.cast)
        self.threads = defaultdict(Thread, {name: Thread(task=spec.task) for name, spec in scene.specs.items()})
        self.index = 0
        """Of the event that is being told."""

    def last(self, event: Event) -> Clause | None:
        """The clause before, if it is of the same round."""
        last = self.clauses[-1] if self.clauses else None
        return last if last and self.round_of(last) == event.round else None

    def round_of(self, clause: Clause) -> int:
        return self.events[clause.events[-1]].round

    def has_a_beast(self, clause: Clause) -> bool:
        specs = self.scene.specs
        return any(name in specs and specs[name].beast for name in [*clause.who, clause.target or ""])

    def aftermath(self) -> Iterator[Event]:
        """What comes of the event that is being told, up to the next attack or decision."""
        for index in range(self.index + 1, len(self.events)):
            if self.events[index].did in ("attack", "decide", "turn"):
                return
            yield self.events[index]

    def fells(self, blow: Event) -> bool:
        """Whether the blow that is being told brings its target down."""
        return any(event.who == blow.target and event.did in self.book.outcomes for event in self.aftermath())

    def first_time(self, event: Event, *key: object) -> bool:
        said = self.threads[event.who].said
        first = key not in said
        said.add(key)
        return first

    def show(self, event: Event, rung: str) -> None:
        """Body language, the first time that an animal comes to a rung or a mood, and no more than once a round."""
        thread = self.threads[event.who]
        if rung not in thread.shown and event.round not in thread.shown.values() and not self.scene.afield:
            thread.shown[rung] = event.round
            if phrase := gesture(self.scene.specs[event.who].profile, rung, f"{self.seed} {event.round}"):
                self.clauses.append(Clause([event.who], SUBJECT + phrase, None, [self.index], leads=True))
        thread.rung = rung

    def say(self, event: Event, phrase: str, words: dict[str, Any] | None = None) -> None:
        if not phrase:
            return
        thread, target = self.threads[event.who], event.target
        decided = thread.decision and thread.decision.round == event.round and thread.decided_at < self.index
        events = [thread.decided_at, self.index] if decided and event.did in ("move", "attack") else [self.index]
        if target and target not in self.cast:
            target = self.spoken(target, event.who)
        who = event.who
        if (
            phrase.startswith("{target} ")
            and target in self.scene.specs
            and not re.search(r"\bits\b|\{(it|him)", phrase)
        ):
            # With its target as its subject, the clause can be joined to what else that creature does.
            who, target, phrase = (
                target or "",
                who,
                SUBJECT + phrase.removeprefix("{target} ").replace("{who}", "{target}"),
            )
        follows = among(event, self.book.outcomes)
        task = event.detail.get("task") if isinstance(event.detail, dict) and "{task}" in phrase else None
        aims = (getattr(each, "name", each) for each in (task.target, task.to)) if isinstance(task, Task) else ()
        names = [each for each in aims if isinstance(each, str) and each in self.cast]
        self.clauses.append(Clause([who], phrase, target, events, words or {}, follows=follows, names=names))

    def words(self, event: Event) -> dict[str, Any]:
        """What an event's phrase may use, with names as they are said and no coordinates."""
        detail = event.detail if isinstance(event.detail, dict) else {}
        words = {
            name: value if isinstance(value, int | float) or name == "weapon" else self.spoken(value, event.who)
            for name, value in detail.items()
        }
        if isinstance(event.detail, tuple) and event.detail:
            words["place"] = self.spoken(event.detail[-1], event.who)
        for figure, word, rounded in (("hours", "time", duration), ("miles", "far", distance)):
            if isinstance(detail.get(figure), int | float):
                words[word] = rounded(detail[figure])
        if event.did == "run_off":
            words["carrying"] = f", carrying {listed(map(self.cast.name, detail['gear']))}" if detail["gear"] else ""
        return words | {"cause": event.cause.replace(" ", "-") if event.did == "run_off" else event.cause}

    def spoken(self, value: Any, who: str) -> str:
        if isinstance(value, Task):
            target, to = self.spoken(value.target, who), self.spoken(value.to, who)
            target = f"to {target}" if target and value.word in _GOING else target
            task = str(Task(WORDS["tasks"].get(value.word, value.word), target, to or None))
            return task.replace("to a spot to the ", "")
        name = "" if value is None else str(getattr(value, "name", value))
        if name in self.cast:
            return self.cast.name(name)
        place = self.landmarks.find(name, self.index) if CELL.fullmatch(name) else None
        return self.landmarks.spot(place, who, self.index) if place else name
