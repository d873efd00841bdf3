"""Put an event into words for the players, from the phrases and figures that they are allowed."""

from collections.abc import Container
from pathlib import Path
from typing import Any

from ....model.core.package_data import read_data
from ....model.scene.events import Event
from ....model.scene.scene import Scene
from ....model.scene.tasks import Task
from ....model.schema.catalogue import HOUSE

UNSEEN = "something unseen"
_PHRASES = Path(__file__).with_name("phrases.yaml")
_FIGURES = ("damage", "hp")
_DICE = {"roll": "rolled {}", "successes": "successes: {}"}


class Sentences:
    def __init__(self, scene: Scene, dice: bool) -> None:
        self._scene, self._dice = scene, dice
        self._doing: dict[str, str] = {}

    def tell(self, event: Event, ours: Container[str], seen: Container[str]) -> str:
        """The sentence for an event, or nothing. `seen` includes `ours`."""
        phrase = self._phrase(event, ours, seen)
        if not phrase or (event.did == "notice" and event.target in seen):
            return ""
        if event.did == "decide" and not self._is_news(event):
            return ""
        detail = event.detail if isinstance(event.detail, dict) else {}
        words = {name: detail[name] for name in _FIGURES if name in detail} | {
            "who": self._name(event.who, seen),
            "target": self._name(event.target, seen),
            "cause": event.cause,
            "does": self._doing.get(event.who),
            "hit_points": self._scene.system.hit_points,
        }
        if task := detail.get("task"):
            words["task"] = Task(task.word, self._name(task.target, seen), self._name(task.to, seen))
        sentence = phrase.format_map(words)
        if sentence.startswith(UNSEEN):
            sentence = UNSEEN.capitalize() + sentence.removeprefix(UNSEEN)
        rolls = [told.format(detail[name]) for name, told in _DICE.items() if name in detail]
        return f"{sentence[:-1]} ({rolls[0]})." if self._dice and rolls and event.who in ours else sentence

    def _phrase(self, event: Event, ours: Container[str], seen: Container[str]) -> str:
        applies = {
            "ours_as_target": event.target in ours,
            "ours": event.who in ours,
            "seen_as_target": event.target in seen,
            "seen": event.who in seen,
        }
        sections = [phrases for name, phrases in read_data(_PHRASES).items() if applies[name]]
        keys = f"{event.did}.{event.cause}", event.did
        return next((phrases[key] for phrases in sections for key in keys if key in phrases), "")

    def _is_news(self, event: Event) -> bool:
        """Whether an animal has started on something else. A house rule's own words might tell a secret."""
        rule = self._scene.system.catalogue.rules.get(event.rule)
        before, self._doing[event.who] = self._doing.get(event.who), event.detail.behaviour.name
        own_words = rule is not None and rule.origin == HOUSE
        return self._scene.specs[event.who].beast and before != self._doing[event.who] and not own_words

    def _name(self, target: Any, seen: Container[str]) -> str | None:
        name: str | None = getattr(target, "name", target)
        return UNSEEN if name in self._scene.specs and name not in seen else name
