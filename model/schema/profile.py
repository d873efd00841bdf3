"""What the engine needs to know of any kind of creature. Each rule system adds its own figures."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from ..core import limits
from ..core.errors import InputError, KeyPath, unknown
from ..core.names import key
from ..space.terrain import CLAWS, HANDS, HOOVES, LIMBS, PAWS
from ..space.wings import MANOEUVRABILITIES, UNGRADED, Wings
from .archetypes import ARCHETYPES, TAMENESS, guess_archetype
from .forms import Amount, Chance, Count, Form, Listed, Modifier, Words, one_of, read

SIZES = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
SPEEDS = ("speed", "fly", "swim", "climb")
TEMPERAMENTS = ("timid", "ordinary", "aggressive")
INSTINCTS = ("herd", "pack", "predator", "territorial")
SENSES = ("low-light vision", "darkvision", "scent", "blindsense")
OURS, DERIVED = "ours", "derived"
"""The `source` of a stand-in that we wrote, and of one that is worked out from its species (AN-460)."""
_MINDLESS = ("construct", "ooze", "plant", "undead", "vermin")
_PEOPLE = ("character", "fey", "giant", "humanoid", "monstrous humanoid")
_FOOTPRINTS = {"large": 2, "huge": 3, "gargantuan": 4, "colossal": 6}
_POUNDS = (0.1, 0.5, 5.0, 35.0, 160.0, 1_000.0, 8_000.0, 60_000.0, 300_000.0)
"""What a body weighs, from Fine to Colossal."""
_CLAWED = (
    *("cat", "lynx", "bobcat", "leopard", "panther", "jaguar", "puma", "cougar", "mountain lion"),
    *("black bear", "squirrel", "marten", "weasel", "raccoon"),
)
_WHALES = ("whale", "orca", "porpoise", "dolphin")
_HOOFED = ("runner", "standing grazer", "giant")


class Profile(Form):
    kind: str
    aka: Words = ()
    source: str = ""
    type: str = "animal"
    size: Annotated[str, one_of(SIZES, "a size")] = "medium"
    hp: Annotated[int, Field(ge=1, le=limits.FIGURE)]
    speed: Amount = 0
    """This and the other speeds are in the system's own unit."""
    fly: Amount = 0
    swim: Amount = 0
    climb: Amount = 0
    manoeuvrability: Annotated[str, one_of(MANOEUVRABILITIES, "a manoeuvrability")] | None = None
    breathes: Annotated[str, one_of(("air", "water", "both"), "something to breathe")] | None = None
    """Left out, it is water for one that can only swim and is no whale, and otherwise air."""
    breath: Count = 0
    """The rounds for which it can hold its breath, if that is not what its game usually gives."""
    limbs: Annotated[str, one_of(LIMBS, "a kind of limb")] | None = None
    """What it gets up things with. Left out, it is guessed from its name and its archetype."""
    lifts_latches: bool = False
    """It opens doors that are not locked, though it has no hands."""
    senses: Annotated[tuple[Annotated[str, one_of(SENSES, "a sense")], ...], Listed] = ()
    listen: Modifier = 0
    spot: Modifier = 0
    hide: Modifier = 0
    move_silently: Modifier = 0
    survival: Modifier = 0
    temperament: Annotated[str, one_of(TEMPERAMENTS, "a temperament")] = "ordinary"
    instincts: Annotated[tuple[Annotated[str, one_of(INSTINCTS, "an instinct")], ...], Listed] = ()
    archetype: Annotated[str, one_of(ARCHETYPES, "an archetype")] | None = None
    """Its kind of animal. Left out, it is guessed from its name and its other figures."""
    tameness: Annotated[str, one_of(TAMENESS, "a degree of tameness")] | None = None
    diet: Annotated[str, one_of(("meat", "plants", "anything"), "a diet")] = "anything"
    appetite: Chance = 0.5
    domestic: bool = False
    nocturnal: bool = False
    knows: Words = ()
    """Its usual training, when it has a handler."""
    unsimulated: Words = ()

    @property
    def bestial(self) -> bool:
        """Whether it has a beast's mind: it can be handled, and cannot work a door."""
        return self.type == "animal"

    @property
    def stand_in(self) -> bool:
        """Whether its figures are ours, and no book's."""
        return self.source in (OURS, DERIVED)

    @property
    def whose(self) -> str:
        """Where its figures come from, for a list."""
        return {DERIVED: "ours, derived", "": "the book's"}.get(self.source, self.source)

    @property
    def kind_of_animal(self) -> str:
        """Its archetype, given or guessed. A person has none."""
        if not self.bestial:
            return ""
        return self.archetype or guess_archetype(self.kind, self.bulk, self.instincts, self.diet)

    @property
    def kind_of_limbs(self) -> str:
        """Its limbs, given or guessed (AN-212)."""
        if self.limbs:
            return self.limbs
        archetype = self.kind_of_animal
        if archetype in ("", "troop") and (self.climb or not self.bestial):
            return HANDS
        if self.climb or any(f" {self.kind}".endswith(f" {name}") for name in _CLAWED):
            return CLAWS
        return HOOVES if archetype in _HOOFED else PAWS

    @property
    def flight(self) -> Wings:
        return MANOEUVRABILITIES[self.manoeuvrability] if self.manoeuvrability else UNGRADED

    @property
    def only_swims(self) -> bool:
        return bool(self.swim and not (self.speed or self.fly))

    @property
    def medium(self) -> str:
        """What it breathes, given or guessed."""
        gilled = self.only_swims and not self.kind.endswith(_WHALES)
        return self.breathes or ("water" if gilled else "air")

    @property
    def rounds_of_breath(self) -> int:
        return self.breath or 20

    @property
    def toward_people(self) -> str | None:
        """Its tameness, in the words that every system shares."""
        return self.tameness

    @property
    def mindless(self) -> bool:
        """Whether its type knows no fear."""
        return self.type in _MINDLESS

    @property
    def person(self) -> bool:
        """Whether it can offer a surrender, and take one."""
        return self.type in _PEOPLE

    @property
    def ability_names(self) -> frozenset[str]:
        """Under rules that have `abilities`."""
        return frozenset()

    @property
    def special(self) -> list[str]:
        """What it can do besides damage, in words."""
        return []

    @property
    def war_trained(self) -> bool:
        return False

    @property
    def bulk(self) -> int:
        """Size steps above Medium."""
        return SIZES.index(self.size) - SIZES.index("medium")

    @property
    def pounds(self) -> float:
        return _POUNDS[self.bulk + 4]

    @property
    def drag_pounds(self) -> float:
        """The most that it can drag. Under rules that do not say, it is twice its own weight (AN-387)."""
        return 2 * self.pounds

    def dragging_pace(self, pounds: float) -> float:
        """The share of a move that it covers in a turn, when it drags so much."""
        return 0.5

    @property
    def pull_pounds(self) -> float:
        """The most that it can draw on wheels, counting the cart (AN-400)."""
        return 2.5 * self.pounds

    @property
    def footprint(self) -> int:
        return _FOOTPRINTS.get(self.size, 1)

    @classmethod
    def stray_key(cls, name: str) -> InputError:
        return unknown(name, "a figure of these rules", cls.keys(), (name,))

    def with_stats(self, stats: Mapping[str, Any], at: KeyPath) -> Self:
        if not stats:
            return self
        own = {name: getattr(self, name) for name in self.model_fields_set}
        return read(type(self), own | {key(name): value for name, value in stats.items()}, at)

    def when_young(self) -> Self:
        """A cub, calf or foal of this kind (AN-149)."""
        size = SIZES[max(SIZES.index(self.size) - 2, min(SIZES.index(self.size), SIZES.index("diminutive")))]
        return self.model_copy(update={"size": size, "hp": max(1, self.hp // 4), "temperament": "timid"})

    def summary(self) -> dict[str, str]:
        """The few figures that a list of creatures shows, by heading."""
        return {"size": self.size, "hp": str(self.hp)}
