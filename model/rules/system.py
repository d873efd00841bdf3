"""What a rule system supplies to the engine."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ..acting.rolls import Rolling
from ..afield.outing import Terms
from ..downtime.course import Downtime
from ..errors import InputError, KeyPath, choose
from ..imports.creatures import Blocks
from ..moments.keeper import Keeper
from ..scenario.schema import CreatureForm
from ..space.light import BRIGHT
from ..space.places import Measure
from ..tasks import TaskForm
from .bestiary import Bestiary
from .catalogue import Catalogue, read_catalogue
from .ordering import Ordering
from .profile import Profile

if TYPE_CHECKING:
    from ..encounter import Encounter
    from ..scene import Role, Scene

CONDITIONS = ("unconscious", "dead", "silenced", "blinded", "deafened", "frightened", "asleep", "awake")
SCRIPT_VERBS = ("tells", "attacks", "goes", "throws", "becomes", "takes", "heals", "arrives")
GOALS = {
    "steal": TaskForm(("thing",)),
    "reach": TaskForm(("place", "creature", "thing")),
    "hunt": TaskForm(("creature",)),
}


class RuleSystem:
    """What is needed to check a scenario. Play belongs to the system's own `Encounter` and `Creature`."""

    name: ClassVar[str]
    folder: ClassVar[Path]
    """Holds catalogue.yaml, phrases.yaml and bestiary/."""
    measure: ClassVar[Measure]
    encounter: ClassVar[type["Encounter[Any]"]]
    profile: ClassVar[type[Profile]]
    form: ClassVar[type[CreatureForm]] = CreatureForm
    downtime: ClassVar[type[Downtime]] = Downtime
    """What a plan can do between scenes. By default it can only chain them."""
    ordering: ClassVar[Ordering] = Ordering()
    """What `ask` and `card` say of its orders."""
    tasks: ClassVar[Mapping[str, TaskForm]]
    tricks: ClassVar[tuple[str, ...]]
    """What `knows` may list."""
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other words for its tasks and tricks."""
    conditions: ClassVar[tuple[str, ...]] = CONDITIONS
    script_verbs: ClassVar[tuple[str, ...]] = SCRIPT_VERBS
    spells: ClassVar[tuple[str, ...]] = ()
    """What a script line `casts`, if it has that verb."""
    goals: ClassVar[Mapping[str, TaskForm]] = GOALS
    """What `wants` may name."""
    hit_points: ClassVar[str] = "hp"
    cut_off: ClassVar[str] = "With {} unable to command it"
    """How a headline says that a beast is out of contact with its handler."""
    mounts: ClassVar[bool] = False
    contested: ClassVar[bool] = False
    """Whether control of a beast is something to win and lose, so that a forecast always reports on it."""
    askable: ClassVar[tuple[str, ...]] = ()
    """Its own events, which questions may ask about."""
    keeper: ClassVar[Keeper] = Keeper()
    rolling: ClassVar[Mapping[str, Rolling]] = {}
    """The verbs of the script for which a line can give the roll that was really made."""

    @cached_property
    def catalogue(self) -> Catalogue:
        return read_catalogue(self.folder)

    @cached_property
    def bestiary(self) -> Bestiary[Any]:
        return Bestiary(self.folder / "bestiary", self.profile, self.name)

    def stat_blocks(self, text: str, name: str) -> Blocks:
        """The stat blocks in a file of the game's own, for `offleash import`."""
        raise InputError(f"The {self.name} rules have no stat blocks to import. Write the kind under `bestiary`.")

    def word(self, word: str) -> str:
        return self.synonyms.get(word, word)

    def trick(self, word: str, at: KeyPath) -> str:
        others = [other for other, own in self.synonyms.items() if own in self.tricks]
        return self.word(choose(word, [*self.tricks, *others], f"something that an animal learns in {self.name}", at))

    def premises(self, scene: "Scene") -> set[str]:
        """The rules that shape every run of a scene, though no event cites them."""
        board = scene.board
        gloomy = bool((board.lighting.ambient < BRIGHT).any())
        return {rule for rule, applies in {"AN-08": gloomy, "AN-40": board.rough}.items() if applies}

    def terms_afield(self, role: "Role", word: str) -> Terms:
        """What these rules make of a long task. By default it needs the nearest trick, where they have one."""
        trick = self.word({"deliver": "fetch"}.get(word, word))
        return Terms("AN-100", taught=trick not in self.tricks or trick in role.knows)

    def taught(self, role: "Role", trick: str, scene: "Scene") -> dict[str, Any] | None:
        """The keys of its entry once it has learnt one more trick, or None if it cannot be taught that next.

        What a scenario could not say of it anyway, such as one trick too many, need not be ruled out here.
        """
        given = sorted(role.knows) if role.form.knows is None else role.form.knows
        return {"knows": [*given, trick]}

    def casting(self, given: Any, caster: "Role", target: Any, at: KeyPath) -> Any:
        """Read the spell of a script line, if `script_verbs` has `casts`."""
        raise NotImplementedError

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        """A companion's figures, by heading, when its handler is of this level."""
        raise InputError(f"An animal does not advance under {self.name}. For its figures, try: offleash bestiary")

    def review(self, scene: "Scene") -> Iterable[str]:
        """Check the scene as a whole, and give a sentence for whatever in it has no effect."""
        return ()

    def introduce(self, role: "Role", scene: "Scene") -> str:
        """How a creature stands at the start, in a few of the game's own words."""
        return f"{role.hp}{f' of {role.profile.hp}' * (role.hp != role.profile.hp)} {self.hit_points}"

    def complete(self, role: "Role", roles: Mapping[str, "Role"], options: Mapping[str, Any]) -> None:
        """Apply the system's own say in a role, such as advancement, and raise `InputError` where it forbids one."""
