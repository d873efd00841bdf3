"""A scene: a scenario checked, with its names looked up and its creatures placed. Runs never change it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..core.cache import Cache
from ..space.board import Board
from ..space.places import Place
from ..space.terrain import Terrain
from .approaches import APPROACHES, BLINDFOLDED, TRAPPED
from .aversions import aversions_in, is_undead
from .outing import Outing
from .questions import Asked
from .specs import NEUTRAL, CartSpec, CreatureSpec, Cue, Prop

if TYPE_CHECKING:
    from .moment import Moment
    from .rulebook import Rulebook

FEELINGS, WORDS = "feelings", "words"
BEGUILED = ("charmed", "dominated")
_LOYALTY_KEYS = ("shape", "spares", "quarrel", "admits", "tending", "estranged")


@dataclass(frozen=True, eq=False)
class Scene:
    title: str
    system: "Rulebook"
    rounds: int
    combat: bool | None
    turn_order: dict[str, int]
    """The rank of each creature that the scenario puts in order. A group or a side shares one."""
    board: Board
    specs: Mapping[str, CreatureSpec]
    props: tuple[Prop, ...]
    script: tuple[Cue, ...]
    options: Mapping[str, Any]
    questions: Mapping[str, Asked]
    afield: Outing | None
    """Set for a scene with no map, whose rounds are ten minutes long."""
    moment: "Moment | None" = None
    """Set for a scene that is under way."""
    fire_spreads: bool = False
    carts: tuple[CartSpec, ...] = ()

    @property
    def first_round(self) -> int:
        return self.moment.round if self.moment else 1

    def when(self, round: int) -> str:
        if round < self.first_round:
            return "As the scene opens"
        return self.afield.clock(round) if self.afield else f"Round {round}"

    @cached_property
    def sleepers(self) -> frozenset[str]:
        """Those who are asleep at the start, or whom the script puts to sleep."""
        cued = [cue.who for cue in self.script if cue.verb == "becomes" and cue.target == "asleep"]
        nows = {name: spec.form.now for name, spec in self.specs.items()}
        return frozenset(cued + [name for name, now in nows.items() if now.asleep or now.slept])

    @cached_property
    def has_holds(self) -> bool:
        """Whether anybody can grab, attach or throw a web, or is given a hold by the script or a saved moment."""
        abilities = {name for spec in self.specs.values() for name in spec.profile.ability_names}
        scripted = any(cue.verb == "becomes" and cue.target == "grappled" for cue in self.script)
        saved = any("grappled" in spec.conditions for spec in self.specs.values())
        return scripted or saved or not abilities.isdisjoint(("grab", "attach", "web"))

    @cached_property
    def has_approaches(self) -> bool:
        """Whether anybody approaches an animal or has done so, or one may be trapped or blindfolded."""
        named = {cue.target for cue in self.script if cue.verb == "becomes"}
        named.update(name for spec in self.specs.values() for name in spec.conditions)
        earlier = any(spec.form.now.regards or spec.form.now.trying for spec in self.specs.values())
        tried = any(cue.verb in APPROACHES or cue.verb == "tends" for cue in self.script)
        return earlier or TRAPPED in named or BLINDFOLDED in named or tried

    @cached_property
    def undead(self) -> tuple[str, ...]:
        return tuple(name for name, spec in self.specs.items() if is_undead(spec.profile))

    @cached_property
    def aversions(self) -> tuple[str, ...]:
        """What there is for an animal to balk at."""
        return tuple(dict.fromkeys(aversions_in(self))) if self.options["balks"] and not self.afield else ()

    @cached_property
    def divided(self) -> bool:
        """Whether friend and foe could be anything but a matter of the sides that the scene opens with."""
        for spec in self.specs.values():
            held = {*spec.conditions, getattr(spec.form, "bond", "")}
            if not held.isdisjoint(BEGUILED) or not spec.form.now.model_fields_set.isdisjoint(_LOYALTY_KEYS):
                return True
        return any(self._divides(cue) for cue in self.script)

    def _divides(self, cue: Cue) -> bool:
        if cue.verb == "attacks":
            one, other = self.specs[cue.who], self.specs[cue.target]
            at_peace = one.side == other.side or NEUTRAL in (one.side, other.side)
            return at_peace and any(spec.handler in (one.name, other.name) for spec in self.specs.values())
        if cue.verb == "casts":
            return getattr(cue.spell, "name", cue.spell) in self.system.beguiling
        return cue.verb in ("joins", "shape", "tends") or (cue.verb == "becomes" and cue.target in BEGUILED)

    @cached_property
    def vertical(self) -> bool:
        """Whether anybody could be off the ground, under water or stranded."""
        terrains = self.board.terrains
        return Terrain.TREE in terrains or any(
            spec.height
            or spec.profile.fly
            or (spec.profile.swim and (Terrain.WATER in terrains or not spec.profile.speed))
            for spec in self.specs.values()
        )

    @cached_property
    def mounts(self) -> set[str | None]:
        """Those that somebody rides at the start, or mounts by the script."""
        return {spec.rides for spec in self.specs.values()} | {
            cue.target for cue in self.script if cue.verb == "mounts"
        }

    def beasts_of(self, handler: str) -> list[CreatureSpec]:
        """Those that it starts with."""
        return self._by_handler.get(handler, [])

    @cached_property
    def _by_handler(self) -> dict[str | None, list[CreatureSpec]]:
        beasts: dict[str | None, list[CreatureSpec]] = {}
        for spec in self.specs.values():
            beasts.setdefault(spec.handler, []).append(spec)
        return beasts

    @cached_property
    def given(self) -> Cache[str, set[Any]]:
        """For a key of a creature's entry, the values that anybody has. So asking for each of a crowd costs little."""
        return Cache(lambda key: {getattr(spec.form, key) for spec in self.specs.values()})

    @cached_property
    def bands(self) -> int:
        """How many sides there are, counting each band of neutrals as one."""
        return len({(spec.side, spec.band) for spec in self.specs.values()})

    @cached_property
    def start(self) -> dict[str, Place]:
        """Where every creature and thing begins."""
        return {each.name: each.place for group in (self.specs.values(), self.props) for each in group}
