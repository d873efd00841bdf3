"""What a kept animal balks at, and what gets it over that (AN-320 to AN-325).

It draws once for each kind of thing, and goes on as soon as its chance has risen past that draw. So help only ever
helps, and a stubborn animal stays stubborn.
"""

from math import exp
from typing import TYPE_CHECKING, Final

from ...scene.approaches import BLINDFOLDED
from ...scene.aversions import STALL, TERRAIN_OF, is_compelled, is_undead
from ...schema.species_files import faced_by
from ...space.light import DARK
from ...space.lines import WALL
from ...space.places import Place
from ...space.terrain import HOOVES, Terrain
from ..hazards.fire import SMOKY

if TYPE_CHECKING:
    from ..creature import Creature

_STRENGTH: Final = {
    "ford": -0.7,
    "water": 1.6,
    "bridge": 0.8,
    "dark": 0.8,
    "dark stairs": 2.0,
    "smoke": 2.2,
    "fire": 3.0,
    "undead": 2.2,
    STALL: 1.2,
}
NAMES: Final = {
    "ford": "the ford",
    "water": "the deep water",
    "bridge": "the bridge",
    "dark": "the darkness",
    "dark stairs": "the dark stairs",
    "smoke": "the smoke",
    "fire": "the fire",
    "undead": "the smell of the undead",
    STALL: "the way out",
}
_EVEN_IN_FLIGHT: Final = ("smoke", "fire", STALL)
_NOT_BY_SIGHT: Final = ("water", "ford", "undead")
_SURE_FOOTED: Final = 1.6
"""What an animal with no hooves takes off anything but fire, smoke and the undead."""
_FIRE_CELLS: Final = 2
_UNDEAD_CELLS: Final = 4
_IN_VIEW: Final = 12

_HELP: Final = {
    "used to it": 3.5,
    "its nature": 2.5,
    "led": 0.7,
    "ridden": 1.0,
    "ordered": 1.0,
    "handler ahead": 0.7,
    "lured": 1.5,
}
_BLINDFOLD: Final = 4.0
_FOLLOWS: Final = 1.0
"""Doubled for a herd animal."""
_FELLOW_BALKS: Final = -0.5
_EACH_ROUND: Final = 0.2
_PATIENCE: Final = 6
_RECOILS: Final = 0.3
"""It pulls back if its chance was at most this."""


def logistic(x: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, x))))


def boldness_of(me: "Creature") -> float:
    """To as many places as a saved moment keeps, so that the odds are the same once it is taken up."""
    return round(me.nature.boldness, 3)


class Aversions:
    def __init__(self, me: "Creature") -> None:
        spec, present = me.spec, me.encounter.scene.aversions
        self._me = me
        self.kinds: tuple[str, ...] = ()
        """Those of the scene that bear on it."""
        kept = spec.beast and (spec.with_people or me.nature.tame)
        if present and kept and not (spec.fearless or me.flies or is_undead(spec.profile) or is_compelled(spec.form)):
            at_ease = ["water", "ford"] * me.swims + ["dark", "dark stairs"] * ("darkvision" in spec.profile.senses)
            at_ease += [STALL] * (spec.profile.kind_of_limbs != HOOVES)
            self.kinds = tuple([kind for kind in present if kind not in at_ease])
        self.reset()

    def reset(self) -> None:
        self.draws: dict[str, float] = {}
        self.braved: tuple[str, ...] = ()
        self.refusing = ""
        """What it is balking at."""
        self.brink: Place | None = None
        """The step that it will not take."""
        self.told = False
        """Whether that refusal has been recorded."""
        self.recoiling = False
        self.rounds = 0
        """Those that it has spent looking at it."""
        self.last_round = 0
        self.coaxed = False
        self.lured = False

    def allowed(self, steps: tuple[Place, ...]) -> tuple[Place, ...]:
        """The steps up to the first that it balks at."""
        kinds = self.heeded()
        for number, step in enumerate(steps if kinds else ()):
            for kind in kinds:
                if self.meets(kind, step) and not self._dares(kind):
                    self._refuse(kind, step)
                    if not number:
                        self.stop()
                    return steps[:number]
        return steps

    def after_move(self, steps: tuple[Place, ...], start: Place) -> None:
        me = self._me
        for kind in self.heeded():
            if kind in self.draws and any(self.meets(kind, step, start) for step in steps) and self._dares(kind):
                self._brave(kind)
        if self.brink is not None and me.place.gap(self.brink) <= 1:
            self.stop()
        elif self.brink is not None and (not self.told or me.place.gap(self.brink) > _IN_VIEW // 2):
            self.refusing, self.brink, self.told = "", None, False

    def heeded(self) -> list[str]:
        """What it would balk at just now. A fight or a burn leaves nothing, and flight only fire and smoke."""
        me = self._me
        fighting = me.encounter.combat and bool(me.senses.foes)
        if not me.encounter.scene.system.approach_rules.may_balk(me) or me.reckless or me.holders:
            return []
        if me.encounter.burning and not me.flies and me.encounter.is_alight(me.place):
            return []
        kinds = [kind for kind in self.kinds if kind not in self.braved and (kind != STALL or self._is_stabled())]
        if me.morale.dread and BLINDFOLDED not in me.conditions:
            return [] if fighting else [kind for kind in kinds if kind in _EVEN_IN_FLIGHT]
        if fighting or me.fighting:
            return [kind for kind in kinds if kind != "undead"] if me.rider or me.anchor else []
        return kinds

    def _is_stabled(self) -> bool:
        """In a fire, its stall is the one place that it trusts (AN-388)."""
        me, fire = self._me, self._me.encounter.fire
        unseated = me.cart is None and me.rider is None
        if fire is None or me.encounter.is_alight(me.place):
            return False
        return unseated and me.watch.knows_of_fire and fire.is_roofed(me.place)

    def meets(self, kind: str, step: Place, start: Place | None = None) -> bool:
        """Whether a step would take it into such a thing, or nearer to one that is close."""
        if kind == STALL:
            return step is not (start or self._me.place)
        return self._depth(kind, step) > self._depth(kind, start or self._me.place)

    def _depth(self, kind: str, place: Place) -> int:
        me = self._me
        encounter = me.encounter
        board, lines = encounter.board, encounter.layout.lines
        if kind == "fire":
            fire = encounter.flames_near(place, _FIRE_CELLS, me.leaning)
            return 0 if fire is None or lines[place][fire].barrier else _FIRE_CELLS + 1 - place.gap(fire)
        if kind == "undead":
            near = [
                each.place for each in map(encounter.find, encounter.scene.undead) if each.up and each is not me.rider
            ]
            gaps = [place.gap(other) for other in near if lines[place][other].barrier != WALL]
            return max(0, _UNDEAD_CELLS + 1 - min(gaps)) if gaps else 0
        if kind in ("dark", "dark stairs"):
            unlit = encounter.layout.light[False][place.index] == DARK
            if kind == "dark":
                unlit = unlit and not board.has(place, Terrain.STAIRS)
                began_at = me.trail[: len(me.spec.trail)][-1]  # which a saved moment keeps
                return int(unlit and board.lighting.ambient.item(began_at.index) != DARK)
            return int(unlit and board.has(place, Terrain.STAIRS))
        if kind == "smoke" and encounter.fire and encounter.fire.extent.at(place) >= SMOKY:
            return 1
        return int(board.has(place, TERRAIN_OF[kind]))

    def facing(self) -> str:
        """What it is balking at or, failing that, what lies just ahead and is still to be faced."""
        if self.refusing or not self.kinds:
            return self.refusing
        me = self._me
        around = me.encounter.layout.rings[me.place, 2, me.place.size]
        return next((kind for kind in self.heeded() if any(self.meets(kind, place) for place in around)), "")

    def helps(self, kind: str) -> dict[str, float]:
        """What draws it on, and by how much."""
        me, handler = self._me, self._me.handler
        blind = BLINDFOLDED in me.conditions
        led = me.anchor is not None and not isinstance(me.anchor, Place)
        ahead = handler is not None and handler.up and not (led or me.rider) and self._has_passed(handler, kind)
        applies = {
            "used to it": kind in me.spec.form.used_to,
            "its nature": kind in faced_by(me.profile.kind),
            "led": led,
            "ridden": (me.rider is not None and me.guided) or (me.cart is not None and me.cart.driver is not None),
            "ordered": me.task is not None,
            "handler ahead": ahead and me.spec.form.treatment == "well",
            "lured": self.lured,
        }
        helps = {name: _HELP[name] for name, holds in applies.items() if holds}
        fellows = [] if blind else self._fellows()
        if blind and (led or me.rider):
            helps["blindfolded"] = _BLINDFOLD / (4 if kind in _NOT_BY_SIGHT else 1)
        elif any(kind in other.aversions.braved for other in fellows):
            helps["follows"] = _FOLLOWS * (2 if me.nature.herds else 1)
        elif me.nature.herds and any(other.aversions.refusing == kind and other.aversions.told for other in fellows):
            helps["fellow balks"] = _FELLOW_BALKS * (not self.told)
        helps["time"] = _EACH_ROUND * min(self.rounds, _PATIENCE) * (kind == self.refusing)
        return helps

    def _has_passed(self, handler: "Creature", kind: str) -> bool:
        return any(self.meets(kind, place) for place in handler.trail[-2 * _IN_VIEW :])

    def _fellows(self) -> list["Creature"]:
        me = self._me
        return [each for each in me.kin if each is not me and each.balks and me.line_to(each).sight <= _IN_VIEW]

    def chance(self, kind: str) -> float:
        """That an animal as bold as this one goes on, with the help that it now has."""
        me = self._me
        if self.coaxed:
            return 1.0
        strength: float = _STRENGTH[kind] + me.encounter.options["balking"]
        if me.profile.kind_of_limbs != HOOVES and kind not in ("smoke", "fire", "undead"):
            strength -= _SURE_FOOTED
        return logistic(boldness_of(me) + sum(self.helps(kind).values()) - strength)

    def _dares(self, kind: str) -> bool:
        if kind not in self.draws:
            self.draws[kind] = round(self._me.luck(), 4)
        return self.draws[kind] < self.chance(kind)

    def _refuse(self, kind: str, step: Place) -> None:
        if kind != self.refusing:
            self.refusing, self.told, self.rounds = kind, False, 0
        self.brink = step

    def stop(self) -> None:
        me, kind = self._me, self.refusing
        encounter = me.encounter
        if not self.told:
            chance = self.chance(kind)
            self.told, self.recoiling = True, self.draws[kind] > 1 - _RECOILS and chance <= _RECOILS
            me.record(
                "balk", None, "AN-388" if kind == STALL else "AN-320", kind, {"at": NAMES[kind], "chance": chance}
            )
        elif self.last_round != encounter.round:
            self.rounds += 1
            me.record("blocked", None, "AN-321", "balk", {"at": NAMES[kind]})
        self.last_round = encounter.round
        encounter.stirred = encounter.stirred or self.rounds <= _PATIENCE

    def _brave(self, kind: str) -> None:
        me, helps = self._me, self.helps(kind)
        balked = self.told and kind == self.refusing
        causes = ("blindfolded", "follows", "lured", *(["time"] if balked else ["used to it", "its nature"]))
        cause = "coaxed" if self.coaxed else next((each for each in causes if each in helps), "")
        bolder = [each for each in self._fellows() if kind in each.aversions.braved] if cause == "follows" else []
        rule = {"coaxed": "AN-323", "blindfolded": "AN-324", "follows": "AN-322", "": "AN-320"}.get(cause, "AN-321")
        first = min(bolder, key=lambda each: (me.place.gap(each.place), each.lot)) if bolder else None
        me.record("brave", first, rule, cause, {"at": NAMES[kind], "chance": self.chance(kind)})
        self.braved += (kind,)
        self.coaxed = self.lured = False
        if kind == self.refusing:
            self.refusing, self.brink, self.told, self.recoiling, self.rounds = "", None, False, False, 0
