"""One run as frames: a frame to each line of its story, with the state of the scene once that line is told."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ...experiments.rulings.answers import credited
from ...experiments.running import runs
from ...experiments.running.following import Follower, StoppingPoint
from ...experiments.running.story import Narrator, Passage, telling_reason
from ...experiments.scenarios.load import Scenario
from ...model.core.names import listed
from ...model.scene.events import Entry, Event
from ...model.scene.scene import Scene
from ...model.travel.model import TravelModel
from . import Json, Tell
from .boards import board_of, cast_of
from .documents import scenario_of
from .frames import FrameReader
from .outcome_events import event_of
from .traces import Tracer

MOST_FRAMES = 1500
_MOST_NAMES = 8
_DECISIONS = ("cue", "decide", "end")
_BETWEEN = ("turn", *_DECISIONS)
"""Events that change nothing themselves, and so find the last line's effects complete."""


def replay(request: Json, tell: Tell) -> None:
    tell(Replay(scenario_of(request), request["seed"], request["run"], request.get("outcome")).as_dict())


class _Telling(NamedTuple):
    """What the story makes of one event."""

    index_in_run: int
    opens: Passage | None
    with_dice: Passage | None
    adds: bool
    """Whether the story says anything of it, in a new passage or the last one."""
    marked: bool = False
    """Whether it is the event at which the outcome happens."""
    interrupted: bool = False
    """Whether another line may open before the next decision, so that the model cannot wait until then to be read."""


def _tellings(events: Sequence[Event], scene: Scene, marked: int | None) -> Iterator[_Telling]:
    """For each event but the turn markers, some of which are put into the log after the fact."""
    narrators = Narrator(scene, why=False), Narrator(scene, why=True)
    plain, tellings = narrators[0].passages, []
    for index, event in enumerate(events):
        counts, outcomes = [len(each.passages) for each in narrators], len(plain[-1].outcomes) if plain else 0
        for narrator in narrators:
            narrator.tell(event)
        new = [each.passages[-1] if each.passages[n:] else None for each, n in zip(narrators, counts, strict=True)]
        adds = bool(new[0] or (plain and len(plain[-1].outcomes) > outcomes))
        tellings.append(_Telling(index, new[0], new[1], adds))
    if marked is not None:
        marked = next(number for number in range(marked, len(events)) if events[number].did != "turn")
        # An event that the story passes over, such as a fatal fall, may be told by the one that follows from it.
        sequel = takewhile(lambda number: events[number].did not in _BETWEEN, range(marked, len(events)))
        marked = next((number for number in sequel if tellings[number].adds), marked)
        tellings[marked] = tellings[marked]._replace(marked=True)
    for index in reversed(range(len(events) - 1)):
        after = tellings[index + 1]
        # A turn marker is no help, since the model may not be watched as it is logged.
        if events[index + 1].did not in _DECISIONS and (after.opens or after.marked or after.interrupted):
            tellings[index] = tellings[index]._replace(interrupted=True)
    return (telling for telling, event in zip(tellings, events, strict=True) if event.did != "turn")


def _endings(fates: dict[str, str]) -> list[str]:
    """A sentence for each way in which animals ended."""
    sentences = []
    for fate in dict.fromkeys(fates.values()):
        names = [name for name, own in fates.items() if own == fate]
        more = [f"{len(names) - _MOST_NAMES:,} more"] if len(names) > _MOST_NAMES else []
        sentences.append(f"{listed([*names[:_MOST_NAMES], *more])}: {fate}.")
    return sentences


class Replay:
    """The run is played twice: once for its story, and again to read the model as each line comes about."""

    def __init__(self, scenario: Scenario, seed: int, run: int, outcome: Sequence[Any] | None = None) -> None:
        self.scene, self.run = scenario.scene, runs.run(scenario, run=run, seed=seed)
        marked = event_of(outcome, self.run) if outcome else None
        self._tellings = _tellings(self.run.events, self.scene, marked)
        self.outcome_frame: int | None = None
        self.turns: list[StoppingPoint] = []
        """The points at which the run could be resumed. A frame's `turn` is the number of the last before it."""
        follower = None if self.scene.afield else Follower(scenario, lambda turn, write: self.turns.append(turn))
        model = self.model = follower.model if follower else scenario.assemble()
        trees = scenario.trees
        roots = (trees.tree("afield"),) if self.scene.afield else (trees.animal, trees.person)
        self._tracers = [Tracer(trees, root, self.scene.options) for root in roots]
        self._agents = {me.name: me for me in (model.travellers if isinstance(model, TravelModel) else model.creatures)}
        self._reader = FrameReader(model)
        self._unsettled = self._ended = self._turn_told = False

        model.begin(self.run.seed, self.run.number)
        opening = f"The scene is taken up at {self.scene.moment}." if self.scene.moment else "The scene opens."
        self._start(0, "The start", opening)
        for entry in model.log:
            self._watch(entry)
        model.watcher = self._watch
        while model.running and (len(self.frames) < MOST_FRAMES or (outcome and self.outcome_frame is None)):
            if len(self.frames) >= MOST_FRAMES:
                self._start(model.round, self.scene.when(model.round), "The story is long, so its start is left out.")
            (follower or model).play_round()
        self._settle()

    def _start(self, round: int, when: str, text: str) -> None:
        self.frames: list[Json] = [{"round": round, "when": when, "text": text, "states": {}}]
        self._known: Json = {}
        self._frame_of: dict[int, int] = {}
        """For each event of the run, the frame in which it happens."""
        self._settle()

    def _watch(self, entry: Entry) -> None:
        event = Event._make(entry)
        if self._unsettled and event.did in _BETWEEN:
            self._settle()
            self._unsettled = False
        if event.did == "turn":
            self._turn_told = False
            return
        telling = next(self._tellings)
        if opened := self._frame_opened_by(event, telling):
            self.frames.append(opened)
            self._turn_told = True
        frame, self._frame_of[telling.index_in_run] = self.frames[-1], len(self.frames) - 1
        if telling.marked:
            self.outcome_frame = len(self.frames) - 1
        if event.did == "move":
            frame.setdefault("routes", {}).setdefault(event.who, []).extend([at.x, at.y] for at in event.detail)
        elif event.did in ("hit", "suffer") and isinstance(event.detail, dict) and "damage" in event.detail:
            frame.setdefault("harm", []).append([event.target or event.who, event.detail["damage"]])
        if opened or telling.adds or event.did in ("tie", "untie"):
            self._unsettled = True
            if telling.interrupted:
                self._settle()

    def _frame_opened_by(self, event: Event, telling: _Telling) -> Json | None:
        """A line of the story, the end of the scene, or the outcome if the story has no line for that."""
        if telling.opens:
            return self._frame(event, telling.opens, telling.with_dice)
        if event.did == "end":
            first, self._ended = not self._ended, True
            ending = Passage(event.round, event.who, "The scene ends.", None, outcomes=_endings(self.run.fates))
            return self._frame(event, ending, None) | {"who": None, "ending": True} if first else None
        in_last_line = telling.adds or not event.round or (self._turn_told and self.frames[-1]["round"] == event.round)
        if not telling.marked or (in_last_line and event.did != "decide"):
            return None
        if event.did == "decide":
            text = f"{event.who} {event.detail.behaviour.name}, because {event.detail.behaviour.why}."
            return self._frame(event, Passage(event.round, event.who, text, None, decision=True), None)
        return self._frame(event, Passage(event.round, event.who, "This is how things stand.", None), None)

    def _frame(self, event: Event, passage: Passage, with_dice: Passage | None) -> Json:
        with_dice = with_dice or passage
        frame = {
            "round": event.round,
            "when": "Afterwards" if passage.afterwards else self.scene.when(event.round),
            "turn": len(self.turns) - 1,
            "who": event.who,
            "rule": event.rule,
            "text": passage.text,
            "outcomes": passage.outcomes,
            "dice": with_dice.outcomes if passage.decision else [with_dice.text],
            "states": {},
        }
        if event.did != "decide":
            return frame
        me, behaviour = self._agents[event.who], event.detail.behaviour
        tree = int(not (self.scene.afield or me.spec.beast))
        decision = {
            "does": behaviour.name,
            "why": telling_reason(behaviour),
            "verb": event.cause,
            "target": event.target,
            "tree": tree,
        }
        return frame | {"decision": decision | self._tracers[tree].trace(me, event.detail)}

    def _settle(self) -> None:
        """Bring the last frame up to date with the model. A frame holds only the creatures that changed in it."""
        reading, frame = self._reader.read(), self.frames[-1]
        states = reading.pop("states")
        frame["states"] |= {name: state for name, state in states.items() if state != self._known.get(name)}
        frame |= reading
        self._known = states

    def as_dict(self) -> Json:
        scene = self.scene
        return {
            "run": self.run.number,
            "title": scene.title,
            "rules": self.run.scenario.rules,
            "board": None if scene.afield else board_of(scene.board),
            "cast": cast_of(scene),
            "frames": self.frames,
            "story": list(self._story()),
            "outcome_frame": self.outcome_frame,
            "turns": self.turns,
            "cut_short": self.model.running,
            "fates": self.run.fates,
            "trees": [tracer.drawn for tracer in self._tracers],
            "sights": self._reader.sights,
            "blazes": self._reader.blazes,
            "catalogue": {id: self._citation(id) for id in scene.system.catalogue.rules},
        }

    def _story(self) -> Iterator[Json]:
        """The prose, as far as the frames go."""
        for paragraph in self.run.paragraphs():
            sentences = [
                {"text": each.text, "frames": frames}
                for each in paragraph.sentences
                if (frames := sorted({self._frame_of[index] for index in each.events if index in self._frame_of}))
            ]
            if sentences:
                yield {"heading": paragraph.heading, "sentences": sentences}

    def _citation(self, id: str) -> Json:
        """A rule whose option the table has set is cited as that house rule, after its own text."""
        scenario = self.run.scenario
        rule, cited = (scenario.catalogue.rules[each] for each in (id, credited(id, scenario)))
        text = rule.text if cited is rule else f"{rule.text} {cited.text}"
        return {"id": cited.id, "origin": cited.origin, "text": text}
