"""Read a Mesa model in mid-run: where everyone is, who holds whom, and what each animal knows."""

from typing import Any

from ...model.engine.creature import Creature
from ...model.engine.drives.nature import RUNGS
from ...model.engine.encounter import Encounter
from ...model.engine.hazards.fire import ALIGHT, SMOKY, Extent
from ...model.scene.links import HARNESS, PHYSICAL, ROPE, SEAT, SHOULDER
from ...model.snapshots.now import NowForm
from ...model.snapshots.saved import saved_keys, write_fields
from ...model.travel.model import TravelModel
from . import Json
from .boards import digits, height_of, hues

Model = Encounter[Any] | TravelModel
_FAR = 9999


def ties_of(model: Model) -> list[Json]:
    if isinstance(model, TravelModel):
        apart = {"kind": "handler", "strength": 1, "in_contact": False, "reach": None}
        return [{"holder": me.spec.handler, "beast": me.name} | apart for me in model.travellers if me.spec.handler]
    return [
        {"holder": holder, "beast": beast, **edge, "reach": None if edge["kind"] in PHYSICAL else _reach(model, edge)}
        for holder, beast, edge in model.control.graph.edges(data=True)
        if edge["kind"] not in (ROPE, SHOULDER, HARNESS, SEAT)
    ]


def _reach(model: Encounter[Any], edge: Json) -> Json:
    """The range of contact: how far a voice carries, or the length of the rules' own hold, such as a tether."""
    by_voice = type(model).in_contact is Encounter.in_contact
    return {"cells": model.voice, "by": "voice"} if by_voice else {"cells": edge["strength"], "by": edge["kind"]}


class FrameReader:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.sights: list[Json] = []
        """Each distinct chart of how far an animal can see into every cell."""
        self._charted: dict[int, tuple[int, list[float]]] = {}
        self._views: dict[Creature, tuple[object, Json]] = {}
        self.blazes: list[Json] = []
        """The cells of flame and of smoke, at each stage of a spreading fire."""
        self._extent: Extent | None = None
        self._hues = hues(spec.side for spec in model.scene.specs.values())
        now = next(iter(model.scene.specs.values())).form.now
        hidden = saved_keys(now.__class__)
        self._gauges = [name for name in type(now).model_fields if name not in (*NowForm.model_fields, *hidden)]

    def read(self) -> Json:
        model = self.model
        if isinstance(model, TravelModel):
            return {"states": {me.name: _traveller(me) for me in model.travellers}, "ties": ties_of(model)}
        carts = {
            cart.name: {"team": [each.name for each in cart.team], "overturned": cart.overturned}
            for cart in model.carts
        }
        return {
            "blaze": self._blaze(model.fire.extent) if model.fire and model.fire.pace else None,
            "states": {creature.name: self._creature(creature) for creature in model.creatures},
            "ties": ties_of(model),
            "things": [
                {"name": each.name, "x": each.place.x, "y": each.place.y, "food": bool(each.food), "held": False}
                | {"cart": carts.get(each.name)}
                for each in model.things
                if each.lies_about
            ],
            "shut": [door in model.layout.shut for door in model.board.doors],
        }

    def _blaze(self, extent: Extent) -> int:
        if extent is not self._extent:
            self._extent = extent
            flames, smoke = ((extent.grid == each).nonzero()[0].tolist() for each in (ALIGHT, SMOKY))
            self.blazes.append({"flames": flames, "smoke": smoke})
        return len(self.blazes) - 1

    def _creature(self, me: Creature) -> Json:
        state = {
            "x": me.place.x,
            "y": me.place.y,
            "hp": me.hp,
            "most": me.most_hp,
            "down": not me.up and (not me.gone or "dead" in me.conditions),
            "gone": me.gone,
            "asleep": me.asleep,
            "hiding": me.hiding,
            "afraid": bool(me.morale.dread),
            "offstage": False,
            "hue": self._hues.get(me.side, -1),
            "conditions": me.conditions.shown,
            "carries": [thing.name for thing in me.carrying],
            "rides": (me.mount and me.mount.name) or (me.bearer and me.bearer.name) or _seat(me),
            "size": me.place.size,
            "height": height_of(me.height, me.encounter.board),
            "task": str(me.task or ""),
        }
        if me.anchor is None:
            state["rope"] = None
        if not me.spec.beast:
            return state
        gauges = {name: value for name in self._gauges if type(value := getattr(me, name, None)) is int}
        gauges |= write_fields(type(me.spec.form.now), me, only_shown=True)
        return state | {"rung": _rung(me), "gauges": gauges, "view": self._view(me)}

    def _view(self, me: Creature) -> Json:
        """Most lines of a story change what only one creature knows, and in a crowd each knows a great deal."""
        senses, known = me.senses, me.senses.known
        beliefs = [list(each) for each in (senses.located, known, known.values(), senses.suspected, senses.fallen)]
        if me not in self._views or self._views[me][0] != beliefs:
            self._views[me] = beliefs, _beliefs(me)
        return self._views[me][1] | {"sight": self._chart(senses.vision)}

    def _chart(self, vision: list[float]) -> int:
        if id(vision) not in self._charted:
            ranges = sorted(set(vision))
            self._charted[id(vision)] = len(self.sights), vision  # holding the list stops its id being reused
            self.sights.append(
                {"ranges": [min(_FAR, each) for each in ranges], "cells": digits(map(ranges.index, vision))}
            )
        return self._charted[id(vision)][0]


def _beliefs(me: Creature) -> Json:
    senses = me.senses
    located = set(senses.located)
    believed = [
        {"name": other.name, "x": place.x, "y": place.y, "how": "hunch" if other in senses.suspected else "memory"}
        for other, place in senses.known.items()
        if isinstance(other, Creature) and other not in located and other not in senses.fallen
    ]
    known = sorted(other.name for other in (*located, *senses.fallen))
    return {"located": known, "believed": believed}


def _seat(me: Creature) -> str | None:
    return me.cart.name if me.cart and me in me.cart.riders else None


def _rung(me: Creature) -> str:
    """Where it stands on the ladder, or that it is hunting. Empty if it is ignoring everyone."""
    nature = me.nature
    return "hunt" if nature.quarry and nature.quarry.up else RUNGS[nature.rung] if nature.rung else ""


def _traveller(me: Any) -> Json:
    conditions = [name for name in ("lost", "distracted", "bored", "ambushed", "off_post") if getattr(me, name)]
    return {
        "miles": round(me.miles, 1),
        "goal": me.goal_miles,
        "asleep": me.asleep,
        "night": me.night,
        "conditions": [name.replace("_", " ") for name in conditions],
        "carries": list(me.carrying),
    }
