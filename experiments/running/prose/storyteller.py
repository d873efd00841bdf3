"""Choose what is worth telling of a run, and put it in clauses."""

from collections.abc import Sequence

from ....model.scene.events import Event
from ....model.scene.scene import Scene
from ..story import GOING_AWAY
from .attacks import AttackTeller
from .body_language import LANGUAGE, gesture
from .books import among, entry
from .crowds import Crowd
from .draft import Draft
from .failures import Obstacles
from .moves import tell_move
from .sentences import SUBJECT

_FRESH_START = ("accept", "take_fright", "calm")
"""After one of these, whatever a creature does is news again."""
_AIMED = ("attack", "hit", "use_power")
"""These give way only to what is done to the same creature."""
_FEW = 2
"""When more animals than this run off, what becomes of them is told briefly."""


class Storyteller(Draft):
    def __init__(self, events: Sequence[Event], scene: Scene, seed: str) -> None:
        super().__init__(events, scene, seed)
        self._obstacles, self._attacks = Obstacles(scene), AttackTeller(self)
        self._known: set[tuple[object, ...]] = set()
        """Whom each side has been told to notice."""
        self._crowd = Crowd(self)
        self._runaways = sum(event.did == "run_off" for event in events)
        self._fallen_first = {event.who for event in events if not event.round and event.did in ("fall", "die")}

    def tell(self, index: int, event: Event) -> None:
        self.index, thread = index, self.threads[event.who]
        if (event.did, event.cause) == ("skip", "no time"):
            self._fail(event)
        elif self._is_news(event):
            self._tell_news(event)
        self._obstacles.follow(event)
        if event.did in ("accept", "end_task"):
            thread.task = event.detail["task"] if event.did == "accept" else None
        if event.did in ("take_off", "land", "plummet"):
            thread.flying = event.did == "take_off"
        if event.did in _FRESH_START:
            thread.said = {key for key in thread.said if key[0] in ("accept", "ignore", "order")}
        elif event.did == "attack":
            thread.fought = True
            thread.said = {key for key in thread.said if key[0] not in ("decide", "move")}

    def _tell_news(self, event: Event) -> None:
        if event.did == "decide":
            self._decide(event)
        elif event.did == "move":
            tell_move(self, event, self._crowd.is_lost(event.who))
        elif event.did == "attack":
            self._attacks.tell(event)
        elif not (event.did == "hit" and self._attacks.covers(event)):
            self._other(event)

    def _is_news(self, event: Event) -> bool:
        thread, last = self.threads[event.who], self.last(event)
        if event.did == "notice":
            return self._notices_anew(event)
        if (event.did, event.cause) == ("lose_contact", "too far"):
            return thread.task is not None and not thread.fought and thread.rung not in ("fright", "flee")
        if (event.did, event.cause) == ("lose_contact", "handler down") and event.target in self._fallen_first:
            return False
        if self._crowd.hides(event):
            return False
        implied_by = entry(self.book.implied, event, ())
        if last and event.who in (*last.who, last.target) and among(self.events[last.events[-1]], implied_by):
            last.events.append(self.index)
            return False
        return True

    def _notices_anew(self, notice: Event) -> bool:
        """Who could see whom at the start goes without saying, as does all but a side's first sign of somebody."""
        thread, spec = self.threads[notice.who], self.scene.specs[notice.who]
        if notice.cause == "sight" and not (notice.round and spec.beast):
            return False
        news, thread.alert = notice.cause == "spot" or not thread.alert, True
        if notice.cause == "warning" or not news:
            return news
        sign = spec.side, notice.target, notice.cause in ("spot", "sight")
        # An animal that finds one more of a group adds nothing to what its side knows.
        of_the_group = spec.side, self.cast.at_large(notice.target or ""), sign[-1]
        news = sign not in self._known and not (spec.beast and of_the_group in self._known)
        self._known |= {sign, of_the_group}
        return news

    def _other(self, event: Event) -> None:
        phrase, thread = self.book.phrase(event), self.threads[event.who]
        words = self.words(event) if phrase else {}
        if event.did == "stalk" and thread.decision and thread.decision.cause == "attack":
            return
        if event.did in self.book.at_large and event.target:
            event = event._replace(target=self.cast.at_large(event.target))
        if event.did in self.book.to_a_group and event.target and len(alike := self._alike(event)) > 1:
            if alike[0] != self.index:
                return
            event = event._replace(target=self.cast.at_large(event.target))
        if among(event, self.book.once):
            about = self.cast.group(event.target or "") if "{target}" in phrase else ""
            if not self.first_time(event, event.did, phrase.removesuffix("."), about, words.get("task")):
                return
        if self._fails_again(event):
            self.clauses.pop()
            return
        again = entry(self.book.again, event, "")
        if again and not self.first_time(event, "again", again, event.target):
            phrase = again
        if self._runaways > _FEW and not words.get("carrying"):
            phrase = entry(self.book.briefly, event, phrase)
        if phrase and among(event, self.book.in_a_crowd) and (feller := self._crowd.feller(event)):
            event, phrase = event._replace(target=feller), entry(self.book.in_a_crowd, event, phrase)
        while phrase and self._overtakes(event):
            self.clauses.pop()
        rung = LANGUAGE["events"].get(event.did)
        if "{body}" in phrase:
            profile = self.scene.specs[event.who].profile
            phrase = phrase.replace("{body}", gesture(profile, rung, self.seed) or "calls out")
        elif rung and not (rung == "flee" and thread.rung == "fright"):
            self.show(event, rung)
        self.say(event, phrase, words)

    def _alike(self, event: Event) -> list[int]:
        """Where its creature does the same to any of the target's group, on the strength of one decision."""
        start, group, found = self.threads[event.who].decided_at, self.cast.group(event.target or ""), []
        for index in range(start + 1, len(self.events)):
            each = self.events[index]
            if each.did in ("decide", "turn"):
                break
            if (each.who, each.did, self.cast.group(each.target or "")) == (event.who, event.did, group):
                found.append(index)
        return found

    def _fails_again(self, event: Event) -> bool:
        """Whether the last clause is a try at this creature that has come to nothing before, and now does again."""
        last = self.last(event)
        if last is None or event.did not in self.book.fails or (last.target, len(last.events)) != (event.who, 1):
            return False
        tried = self.events[last.events[0]]
        return tried.did == self.book.fails[event.did] and not self.first_time(event, "fails", tried.who, tried.cause)

    def _overtakes(self, event: Event) -> bool:
        """Whether the event makes its creature's last clause needless, as taking fright does keeping its nerve."""
        last = self.last(event)
        if last is None or last.leads:
            return False
        before = self.events[last.events[-1]]
        if before.who != event.who and (before.who, before.target) != (event.target, event.who):
            return False
        if event.did in self.book.on_arrival and last.words.get("gait") in ("moves", "swims"):
            return self.cast.name(last.target or "") == self.cast.name(event.target or "")
        overtaken = entry(self.book.overtakes, event, ())
        elsewhere = before.who == event.who and event.target and before.did in _AIMED and before.target != event.target
        return among(before, overtaken) and not elsewhere

    def _decide(self, event: Event) -> None:
        thread, behaviour = self.threads[event.who], event.detail.behaviour
        thread.decision, thread.decided_at = event, self.index
        if event.cause == "skip":
            return self._fail(event)
        beast = self.scene.specs[event.who].beast
        phrase = self.book.decisions.get(behaviour.name)
        holder = self.landmarks.log.holders(self.index).get(event.who) if phrase else None
        guarded = getattr(thread.task.target, "name", thread.task.target) if thread.task else None
        protects = thread.task and thread.task.word in ("defend", "guard", "protect") and guarded
        words = {"handler": holder, "charge": guarded if protects else holder, "target": event.target}
        if phrase is None or any(f"{{{name}}}" in phrase and not value for name, value in words.items()):
            routine = event.cause in ("hold", "attack", "go", "order", "flee")
            phrase = "" if routine and not beast else self.book.plain_decision(behaviour, with_reason=beast)
        if not beast and behaviour.name in self.book.of_animals:
            phrase = ""
        thread.covered = event.cause != "attack" and any(f"{{{name}}}" in phrase for name in words)
        if self._crowd.crowded and phrase in self.book.lulls:
            return None
        if event.cause == "attack":
            self.show(event, "strike")
        about = self.cast.group(event.target or "") if "{target}" in phrase and event.cause not in GOING_AWAY else ""
        news = self.book.same_news.get(phrase, phrase)
        just_said = any((each.who, each.phrase) == ([event.who], SUBJECT + phrase) for each in self.clauses[-2:])
        opened = thread.fought or thread.shown.get("strike") == event.round
        if (just_said and event.cause == "attack") or (opened and phrase in self.book.openers):
            return None
        if phrase and self.first_time(event, "fight" if event.cause == "attack" else "decide", news, about):
            spoken = {name: self.spoken(value, event.who) for name, value in words.items()}
            self.say(event, SUBJECT + phrase, spoken)
        return None

    def _fail(self, event: Event) -> None:
        phrase, cue = self._obstacles.failure(event, self.book.failures)
        if cue is None and event.did == "skip":
            return self._other(event)
        goal = self.spoken(cue and cue.target, event.who).removeprefix("a spot by ")
        mount = self.spoken(self.scene.specs[event.who].rides, event.who)
        return self.say(event, phrase, {"goal": goal, "mount": mount})
