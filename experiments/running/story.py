"""Tell a run in sentences. They are made here, on display, and never while a run is played."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any

from ...model.core.names import listed
from ...model.scene.events import Event
from ...model.scene.intents import Behaviour
from ...model.scene.scene import Scene
from ...model.scene.specs import CreatureSpec
from ...model.schema.catalogue import Rule
from ...model.space.places import Place
from .prose.books import book_of, entry
from .prose.cast import Cast
from .prose.failures import Obstacles
from .prose.grammar import fitted

GOING_AWAY = ("flee", "move_off", "back_away", "back_off", "bunch", "withdraw")
"""Actions whose target is not where the creature is going."""
_NAMED_APART = 4


@dataclass
class Passage:
    """A decision and what came of it, or something that happened between decisions."""

    round: int
    who: str
    text: str
    rule: Rule | None
    decision: bool = False
    path: tuple[str, ...] = ()
    """The way through the tree, when asked why."""
    afterwards: bool = False
    outcomes: list[str] = field(default_factory=list)


def narrate(events: Sequence[Event], scene: Scene, why: bool) -> list[Passage]:
    narrator = Narrator(scene, why)
    for event in events:
        narrator.tell(event)
    return narrator.passages


def by_round(passages: Sequence[Passage], scene: Scene, last: int = 0) -> Iterator[tuple[str, int, list[Passage]]]:
    """Each round's heading, number and passages. Rounds in which nothing changes are run together."""
    told = scene.first_round - 1
    during = [passage for passage in passages if not passage.afterwards]
    rounds = [(round, list(group)) for round, group in groupby(during, key=lambda passage: passage.round)]
    for round, group in [*rounds, (last + 1, [])]:
        if round > told + 1 and not scene.afield:
            yield f"Round {told + 1}" if round == told + 2 else f"Rounds {told + 1} to {round - 1}", round - 1, []
        if group:
            yield scene.when(round), round, group
        told = round
    if len(during) < len(passages):
        yield "Afterwards", passages[-1].round, list(passages[len(during) :])


def as_text(passages: Sequence[Passage], scene: Scene) -> str:
    lines = []
    for heading, _, group in by_round(passages, scene):
        lines += [heading, *(["  Nothing changes."] if not group else [])]
        for passage in group:
            lines.append(f"  {passage.text}{f' [{passage.rule.id}]' if passage.rule else ''}")
            lines += [f"    {line}" for line in (*grounds(passage), " ".join(passage.outcomes)) if line]
    return "\n".join(lines)


def telling_reason(behaviour: Behaviour) -> str:
    """Why it is done, or nothing if that is only the script."""
    return "" if behaviour.why == "the script says so" else behaviour.why


def grounds(passage: Passage) -> list[str]:
    rule = passage.rule
    return [" > ".join(passage.path), f"{rule.id}, {rule.origin}: {rule.text}"] if passage.path and rule else []


class Narrator:
    def __init__(self, scene: Scene, why: bool) -> None:
        self.scene, self.why = scene, why
        book = book_of(scene.system, "phrases.yaml")
        self._say, self._dice, self._asides = book["say"], book["dice"], () if why else book.get("asides", ())
        self.passages: list[Passage] = []
        self._places = {name: spec.place for name, spec in scene.specs.items()}
        self._alert: set[str] = set()
        self._decided: dict[str, Event] = {}
        self._open: Passage | None = None
        self._over = False
        self._obstacles = Obstacles(scene)
        self._cast = Cast(scene)

    def tell(self, event: Event) -> None:
        if self._open and self._open.round != event.round:
            self._open = None
        if event.did in ("turn", "cue", "end"):
            self._open, self._over = None, event.did == "end"
        elif event.did == "decide":
            self._decide(event)
        elif sentence := self._sentence(event):
            if self._open:
                self._open.outcomes.append(sentence + (f" [{event.rule}]" if self._cites(event) else ""))
            else:
                self.passages.append(
                    Passage(event.round, event.who, sentence, self._rule(event), afterwards=self._over)
                )
        self._obstacles.follow(event)
        if event.did in ("move", "placed"):
            self._places[event.who] = event.detail[-1]

    def _cites(self, event: Event) -> bool:
        return bool(event.rule) and (event.did in ("accept", "ignore") or (self.why and event.did != "hit"))

    def _rule(self, event: Event) -> Rule | None:
        rule = self.scene.system.catalogue.rules.get(event.rule)
        return rule if rule and (rule.origin != "scenario" or self.why) else None

    def _decide(self, event: Event) -> None:
        behaviour, before = event.detail.behaviour, self._decided.get(event.who)
        self._decided[event.who] = event
        again = before is not None and before.detail.behaviour == behaviour and not self.why
        waits = event.cause == "hold"
        if self.scene.afield and before and before.detail.behaviour == behaviour:
            return
        if waits and not self.why and (again or not self.scene.specs[event.who].beast):
            self._open = None
            return
        why = "" if again else telling_reason(behaviour)
        text = f"{event.who} {behaviour.name}{why and f', because {why}'}."
        if event.cause == "skip":
            text = self._failure(event)
        path = event.detail.path if self.why else ()
        self._open = Passage(event.round, event.who, text, None if again else self._rule(event), True, path)
        self.passages.append(self._open)

    def _failure(self, event: Event) -> str:
        phrase, cue = self._obstacles.failure(event, book_of(self.scene.system, "prose.yaml")["failures"])
        target, mount = cue and cue.target, self.scene.specs[event.who].rides
        phrase = fitted(phrase, self._cast.pronoun(event.who))
        return f"{phrase.format(who=event.who, goal=target, mount=mount)}."

    def _sentence(self, event: Event) -> str:
        # Who could see whom at the start goes without saying, as does a person's every glance.
        glance = event.did == "notice" and event.cause == "sight"
        if glance and not (event.round and (self.why or self.scene.specs[event.who].beast)):
            return ""
        if event.did == "notice" and event.round and not self.why:
            if event.who in self._alert and event.cause != "warning":
                return ""
            self._alert.add(event.who)
        phrase: str = entry(self._say, event, "")
        if not phrase or event.did in self._asides:
            return ""
        words = {"who": event.who, "target": event.target, "cause": event.cause} | self._figures(event)
        sentence = phrase.format_map(words)
        if self.why and (dice := entry(self._dice, event, "")):
            with suppress(KeyError):  # an order that goes unheard has no roll
                return f"{sentence[:-1]} ({dice.format_map(words)})."
        return sentence

    def _figures(self, event: Event) -> dict[str, Any]:
        if event.did == "run_off":
            gear = event.detail["gear"]
            return dict(event.detail, carrying=f", with {listed(gear)}" if gear else "")
        if event.did == "become":
            return {"value": f" {event.detail['value']}" if event.detail else ""}
        if event.did != "move":
            return event.detail if isinstance(event.detail, dict) else {}
        measure, decision = self.scene.board.measure, self._decided.get(event.who)
        heading = decision and decision.round == event.round and decision.cause not in GOING_AWAY
        goal = decision.target if decision and heading else None
        toward = f", toward {goal}" if goal and not goal.startswith("[") and goal != event.who else ""
        cells = _length((self._places[event.who], *event.detail), measure.diagonal)
        return {
            "distance": f"{int(cells + 0.5 - measure.slack / 2) * measure.cell:g} {measure.unit}",
            "place": event.detail[-1],
            "toward": toward,
        }


def _length(path: Sequence[Place], diagonal: float) -> float:
    return sum(diagonal if start.x != end.x and start.y != end.y else 1 for start, end in pairwise(path))


def cast_of(scene: Scene) -> Iterator[tuple[str, CreatureSpec]]:
    """Everybody by name, except that one stands for a large group whose members are alike."""
    for _, alike in groupby(scene.specs.values(), lambda spec: (spec.at, spec.handler, spec.rides, spec.hp)):
        specs = list(alike)
        if len(specs) > _NAMED_APART:
            yield f"{specs[0].name} to {specs[-1].name}", specs[0]
        else:
            yield from ((spec.name, spec) for spec in specs)
