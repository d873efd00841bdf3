"""The tables and words of a rule system, which a scene carries with it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ..core.errors import InputError, KeyPath, choose
from ..core.package_data import read_data
from ..schema.bestiary import Bestiary
from ..schema.catalogue import COMMON, Catalogue, read_catalogue
from ..schema.events import EventKind, declared_events
from ..schema.profile import DERIVED, Profile
from ..space.light import BRIGHT
from ..space.places import Measure
from .approaches import APPROACHES, ApproachRules
from .conditions import ConditionTable
from .order_rules import OrderRules
from .outing import Terms
from .tasks import TaskForm

if TYPE_CHECKING:
    from ..schema.conversion import Conversion
    from .scene import Scene
    from .specs import CreatureSpec

SCRIPT_VERBS = (
    "tells",
    "attacks",
    "goes",
    "throws",
    "becomes",
    "takes",
    "heals",
    "arrives",
    "joins",
    "shape",
    *APPROACHES,
)
GOALS = {
    "steal": TaskForm(("thing",)),
    "reach": TaskForm(("place", "creature", "thing")),
    "hunt": TaskForm(("creature",)),
}


class Rulebook:
    """The part of a `RuleSystem` that says what a scenario may contain, and what it means."""

    name: ClassVar[str]
    folder: ClassVar[Path]
    """Holds catalogue.yaml, and whichever it needs of phrases.yaml, conditions.yaml, bestiary/ and species.py."""
    measure: ClassVar[Measure]
    profile: ClassVar[type[Profile]]
    order_rules: ClassVar[OrderRules] = OrderRules()
    """What `ask` and `card` say of its orders."""
    tasks: ClassVar[Mapping[str, TaskForm]]
    tricks: ClassVar[tuple[str, ...]]
    """What `knows` may list."""
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other words for its tasks and tricks."""
    bonds: ClassVar[tuple[str, ...]] = ()
    """What `bond` may be, if its creatures have that key."""
    script_verbs: ClassVar[tuple[str, ...]] = SCRIPT_VERBS
    spells: ClassVar[tuple[str, ...]] = ()
    """What a script line `casts`, if it has that verb."""
    beguiling: ClassVar[tuple[str, ...]] = ()
    """Those of its spells that charm or dominate, with the charm first."""
    goals: ClassVar[Mapping[str, TaskForm]] = GOALS
    """What `wants` may name."""
    hit_points: ClassVar[str] = "hp"
    cut_off: ClassVar[str] = "With {} unable to command it"
    """How a headline says that a beast is out of contact with its handler."""
    mounts: ClassVar[bool] = False
    contested: ClassVar[bool] = False
    """Whether control of a beast is something to win and lose, so that a forecast always reports on it."""

    def files(self, name: str) -> list[Path]:
        """The data files or folders of one name: the common one first, then those of each class down to its own."""
        folders = [vars(each)["folder"] for each in reversed(type(self).__mro__) if "folder" in vars(each)]
        return [folder / name for folder in dict.fromkeys((COMMON, *folders)) if (folder / name).exists()]

    def condition_hooks(self) -> Collection[str]:
        """The functions that a row of `conditions.yaml` may name."""
        raise NotImplementedError

    @cached_property
    def condition_table(self) -> ConditionTable:
        hooks = self.condition_hooks()
        return ConditionTable(self.files("conditions.yaml"), hooks, [*self.catalogue.rules, *self.catalogue.replaces])

    @cached_property
    def conditions(self) -> tuple[str, ...]:
        """The conditions that a scenario may name."""
        return tuple(name for name, row in self.condition_table.rows.items() if row.scripted)

    @cached_property
    def catalogue(self) -> Catalogue:
        return read_catalogue(*(file.parent for file in self.files("catalogue.yaml")))

    @cached_property
    def events(self) -> Mapping[str, EventKind]:
        return declared_events(map(read_data, self.files("phrases.yaml")))

    @cached_property
    def askable(self) -> tuple[str, ...]:
        """The events that a question may ask about."""
        return tuple(sorted(name for name, kind in self.events.items() if kind.askable))

    @cached_property
    def bestiary(self) -> Bestiary[Any]:
        return Bestiary(self.files("bestiary"), self.profile, self.name, self.derive)

    @cached_property
    def conversion(self) -> "Conversion | None":
        """The `CONVERSION` of its own species.py, or else of the nearest system that it extends."""
        module = self._nearest_module("species")
        found: Conversion | None = module and module.CONVERSION(self.profile, self.trick)
        return found

    @cached_property
    def approach_rules(self) -> ApproachRules:
        """The `APPROACH_RULES` of its own approaching.py, or else of the nearest system that it extends."""
        module = self._nearest_module("approaching")
        found: ApproachRules = module.APPROACH_RULES if module else ApproachRules()
        return found

    def _nearest_module(self, name: str) -> Any:
        for each in type(self).__mro__:
            if "folder" in vars(each) and (vars(each)["folder"] / f"{name}.py").exists():
                return import_module(f"..{name}", each.__module__)
        return None

    def derive(self, species: str) -> dict[str, Any] | None:
        """The bestiary entry of a species that its own files lack."""
        return self.conversion.entry_for(species) if self.conversion else None

    def bestiary_for(self, options: Mapping[str, Any]) -> Bestiary[Any]:
        """For a game whose kinds turn on an option, such as its edition."""
        return self.bestiary

    def word(self, word: str) -> str:
        return self.synonyms.get(word, word)

    def trick(self, word: str, at: KeyPath) -> str:
        others = [other for other, own in self.synonyms.items() if own in self.tricks]
        return self.word(choose(word, [*self.tricks, *others], f"something that an animal learns in {self.name}", at))

    def premises(self, scene: "Scene") -> set[str]:
        """The rules that shape every run of a scene, though no event cites them."""
        board = scene.board
        gloomy = bool((board.lighting.ambient < BRIGHT).any())
        derived = any(spec.species.source == DERIVED for spec in scene.specs.values())
        applying = {"AN-08": gloomy, "AN-40": board.rough, "AN-460": derived}
        return {rule for rule, applies in applying.items() if applies}

    def terms_afield(self, spec: "CreatureSpec", word: str) -> Terms:
        """What these rules make of a long task. By default it needs the nearest trick, where they have one."""
        trick = self.word({"deliver": "fetch"}.get(word, word))
        return Terms("AN-100", taught=trick not in self.tricks or trick in spec.knows)

    def taught(self, spec: "CreatureSpec", trick: str, scene: "Scene") -> dict[str, Any] | None:
        """The keys of its entry once it has learnt one more trick, or None if it cannot be taught that next.

        What a scenario could not say of it anyway, such as one trick too many, need not be ruled out here.
        """
        given = sorted(spec.knows) if spec.form.knows is None else spec.form.knows
        return {"knows": [*given, trick]}

    def casting(self, given: Any, caster: "CreatureSpec", target: Any, at: KeyPath) -> Any:
        """Read the spell of a script line, if `script_verbs` has `casts`."""
        raise NotImplementedError

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        """A companion's figures, by heading, when its handler is of this level."""
        raise InputError(f"An animal does not advance under {self.name}. For its figures, try: offleash bestiary")

    def review(self, scene: "Scene") -> Iterable[str]:
        """Check the scene as a whole, and give a sentence for whatever in it has no effect."""
        return ()

    def introduce(self, spec: "CreatureSpec", scene: "Scene") -> str:
        """How a creature stands at the start, in a few of the game's own words."""
        return f"{spec.hp}{f' of {spec.profile.hp}' * (spec.hp != spec.profile.hp)} {self.hit_points}"

    def complete(self, spec: "CreatureSpec", specs: Mapping[str, "CreatureSpec"], options: Mapping[str, Any]) -> None:
        """Apply its own rules to a creature's spec, such as advancement, or raise `InputError` if they forbid it."""
