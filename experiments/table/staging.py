"""Turn an animal and its situation into an ordinary scenario, one round long, that ends with the animal's turn.

Foes go first, and do only what the situation says, so that nothing but the dice stands between it and the answer.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...model.errors import InputError, KeyPath
from ...model.names import listed, plain, suggest
from ...model.rules.profile import Profile
from ...model.scenario.document import Document
from ...model.scenario.settings import with_settings
from ...model.scene import Role
from ..scenarios import Scenario
from . import situations as at
from .grounds import Ground, lay_out
from .situations import Situation, aimed
from .subjects import Subject, name_of

PACK = "pack"
QUESTIONS = {"attacks": "attack", "flees": "flee", "moves": "move", "gives warning": "warn"}
_FARTHEST = 100
"""Cells."""
_FLAGS: dict[KeyPath, str] = {
    ("creatures", 0, "task"): "--task",
    ("creatures", 0, "tied"): "--tied",
    ("creatures", 1, "rides"): "--mounted",
}


@dataclass(frozen=True)
class Moment:
    subject: Subject
    now: Situation
    settings: Mapping[str, Any] = field(default_factory=dict)
    effort: str = ""
    """The verb of a script line that the handler tries on the animal."""

    def but(self, **changes: Any) -> "Moment":
        return replace(self, now=self.now.but(**changes))

    @cached_property
    def scenario(self) -> Scenario:
        flags = _FLAGS | ({("creatures", 0, "now", "hp"): "--hp"} if self.now.hp is not None else {})
        document = Document("ask", {}, {**self.subject.origins, **flags})
        with document.blamed():
            document.data = self._written()
        return Scenario(with_settings(document, self.settings) if self.settings else document)

    @property
    def role(self) -> Role:
        return self.scenario.scene.roles[self.name]

    @cached_property
    def name(self) -> str:
        return name_of(self.subject) or self._kind.kind.capitalize()

    @cached_property
    def handler(self) -> str:
        name = str(self.subject.handler["name"])
        return "Its handler" if plain(name) == plain(self.name) else name

    @cached_property
    def foes(self) -> dict[str, Profile]:
        foes: dict[str, Profile] = {}
        for kind in self.now.foe:
            profile = self._foe(kind)
            taken = {plain(name) for name in (self.name, self.handler, *foes)}
            stem = "stranger" if plain(kind) == "person" else profile.kind
            names = (
                f"{word} {stem}".strip().capitalize() for word in ("", "other", "third", "fourth", "fifth", "last")
            )
            foes[next(name for name in names if plain(name) not in taken)] = profile
        return foes

    @cached_property
    def cells(self) -> int:
        """From the animal to the first foe. One that it is at grips with is beside it, unless the flags say not."""
        now, measure = self.now, self.subject.system.measure
        if now.distance is None:
            at_grips = now.foe_is in (at.AT_IT, at.AT_HANDLER, at.FALLEN, at.FLEEING) or self.aim(now.task) == "attack"
            return 1 if at_grips else 4 if now.foe_is == at.HIDING else 2
        if now.distance > _FARTHEST * measure.cell:
            raise InputError(f"It is at most {_FARTHEST * measure.cell:g} {measure.unit}.", where="--distance")
        return max(1, int(now.distance / measure.cell + 0.5))

    def aim(self, typed: str | None) -> str:
        return aimed(typed, self.subject.system, "task")[0] if typed else ""

    @cached_property
    def _kind(self) -> Profile:
        if "kind" not in self.subject.animal:
            raise InputError("'kind' is missing.", ("creatures", 0))
        kind: Profile = self.subject.bestiary.profile(str(self.subject.animal["kind"]), ("creatures", 0, "kind"))
        if not kind.bestial:
            raise InputError(f"The {kind.kind} is not an animal. To set it against one, use --foe.", ("creatures", 0))
        return kind

    def _foe(self, kind: str) -> Profile:
        bestiary = self.subject.bestiary
        if kind in bestiary:
            profile: Profile = bestiary.profile(kind)
            return profile
        hint = suggest(kind, [each.kind for each in bestiary])
        folk = listed([each.kind for each in bestiary if not each.bestial], "or")
        hint = hint if hint.startswith("Did") else f"Take the nearest of {folk}, or any animal."
        raise InputError(f"{kind[:80]!r} is not in the {self.subject.system.name} bestiary. {hint}", where="--foe")

    def _written(self) -> dict[str, Any]:
        now, subject = self.now, self.subject
        body = self._kind.with_stats(subject.animal.get("stats") or {}, ("creatures", 0, "stats"))
        keeper = subject.bestiary.profile(str(subject.handler["kind"]))
        ground = lay_out(subject.system.measure, body, keeper, list(self.foes.values()), self.cells, now, self._far())
        people = [] if now.handler == at.NOBODY else [self._handler(ground)]
        options = dict(subject.setting.get("options") or {})
        if now.mounted and "auto_orders" in subject.system.catalogue.options:
            options["auto_orders"] = False
        objects = [aimed(typed, subject.system, "task")[1] for typed in (now.task, now.order) if typed]
        unseen = now.foe_is in (at.HIDING, at.PEACEFUL) or now.asleep or now.handler == at.ASLEEP
        parts = {
            "title": f"What does {self.name} do?"[:200],
            **subject.setting,
            "options": options,
            "rounds": 1,
            "combat": bool(self.foes) and not unseen,
            "turn_order": [*self.foes, *(each["name"] for each in people)],
            "map": ground.map,
            "creatures": [self._animal(ground), *people, *self._foes(ground)],
            "things": [{"name": PACK, "at": ground.spot}] if PACK in objects else [],
            "script": self._script(ground),
            "questions": {name: {"who": self.name, "did": did} | self._given() for name, did in QUESTIONS.items()},
        }
        return {name: part for name, part in parts.items() if part not in ([], {})}

    def _far(self) -> int:
        """Cells enough that one move will not bring the handler back into contact."""
        if self.now.handler not in (at.FAR, at.ABSENT):
            return 0
        near = Moment(self.subject, Situation()).but(foe=self.now.foe)
        near = replace(near, settings=self.settings)
        scene = near.scenario.scene
        return int(scene.system.ordering.reach(near.role, scene) + scene.roles[self.handler].pace) + 2

    def _animal(self, ground: Ground) -> dict[str, Any]:
        now, own = self.now, self.subject.animal
        state = dict(own.get("now") or {})
        state |= ({} if now.hp is None else {"hp": now.hp}) | ({"asleep": True} if now.asleep else {})
        entry = {"name": self.name, "kind": self._kind.kind} | {
            k: v for k, v in own.items() if k not in ("name", "now")
        }
        entry |= {"side": "wild"} if now.handler == at.NOBODY else {"handler": self.handler}
        entry |= {"at": ground.animal} | ({"now": state} if state else {})
        entry |= {"task": self._task(now.task, ground)} if now.task else {}
        return entry | ({"tied": list(ground.animal)} if now.tied else {})

    def _handler(self, ground: Ground) -> dict[str, Any]:
        """An idle rider would make no effort to hold the mount, so a rider is left to fight."""
        entry = {**self.subject.handler, "name": self.handler, "side": "party"}
        entry |= {"rides": self.name} if self.now.mounted else {"at": ground.handler, "tactic": "idle"}
        return entry | ({"now": {"asleep": True}} if self.now.handler == at.ASLEEP else {})

    def _foes(self, ground: Ground) -> list[dict[str, Any]]:
        first = {at.FLEEING: {"tactic": "flee"}, at.HIDING: {"tactic": "sneak"}, at.PEACEFUL: {"side": "neutral"}}
        entries = [
            {"name": name, "kind": profile.kind, "side": "foes", "at": place, "tactic": "idle"}
            for (name, profile), place in zip(self.foes.items(), ground.foes, strict=True)
        ]
        if entries:
            entries[0] |= first.get(self.now.foe_is, {}) | ({"at": ground.approach} if self._walks_up else {})
        return entries

    @property
    def _walks_up(self) -> bool:
        """One who only stood there would make no sound to wake a sleeper."""
        return self.now.asleep and self.now.foe_is in (at.HOSTILE, at.PEACEFUL)

    def _script(self, ground: Ground) -> list[dict[str, Any]]:
        now, lines = self.now, list[dict[str, Any]]()
        foe = next(iter(self.foes), None)
        if now.handler not in (at.PRESENT, at.ASLEEP, at.FAR, at.ABSENT, at.NOBODY):
            lines.append({"who": self.handler, "becomes": now.handler})
        if now.hurt:
            lines.append({"who": self.name, "takes": now.hurt})
        if foe and now.foe_is == at.FALLEN:
            lines.append({"who": foe, "becomes": "unconscious"})
        elif foe and now.foe_is in (at.AT_IT, at.AT_HANDLER):
            lines.append({"who": foe, "attacks": self.name if now.foe_is == at.AT_IT else self.handler})
        elif foe and (now.foe_is == at.HIDING or self._walks_up):
            lines.append({"who": foe, "goes": list(ground.foes[0])})
        if now.order:
            lines.append({"who": self.handler, "tells": self.name, "to": self._task(now.order, ground)})
        if self.effort:
            lines.append({"who": self.handler, self.effort: self.name})
        return [{"round": 1, **line} for line in lines]

    def _task(self, typed: str, ground: Ground) -> Any:
        word, named = aimed(typed, self.subject.system, "task")
        objects = {"foe": next(iter(self.foes), None), "handler": self.handler, PACK: PACK, "spot": list(ground.spot)}
        return {word: objects[named]} if named else word

    def _given(self) -> dict[str, Any]:
        """The flags say what the foe's attack has done, so runs in which it does more are not counted."""
        foe = next(iter(self.foes), None)
        if self.now.foe_is == at.AT_IT:
            return {"given": {"not": {"who": foe, "did": "hit", "target": self.name}}}
        if self.now.foe_is == at.AT_HANDLER and self.now.handler not in ("unconscious", "dead"):
            return {"given": {"not": {"who": foe, "did": "hit", "target": self.handler}}}
        return {}
