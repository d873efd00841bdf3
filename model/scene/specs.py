"""The parts of a scene: its creatures, its things and the lines of its script."""

from dataclasses import dataclass, field
from typing import Any, Final

from ..core.dice import Dice
from ..core.errors import KeyPath
from ..space.gaits import Gait
from ..space.places import Place
from .motives import PASSING
from .questions import Question
from .rolls import Rolled
from .tasks import Task

NEUTRAL: Final = "neutral"


@dataclass(slots=True, eq=False)
class CreatureSpec:
    """One creature's part in the scene."""

    name: str
    at: KeyPath
    """Its entry in the scenario, for errors."""
    form: Any
    """The system's own `CreatureForm`."""
    profile: Any
    """The system's own `Profile`."""
    species: Any
    """The profile as the bestiary gives it, before `stats` and advancement."""
    side: str = ""
    handler: str | None = None
    rides: str | None = None
    rider: str | None = None
    cart: str | None = None
    """The cart that it is hitched to, or rides on, as the scene opens."""
    shoulder: str | None = None
    """On whose shoulder it starts."""
    height: float = 0.0
    """In cells, as the scene opens."""
    knows: frozenset[str] = frozenset()
    habit: str | None = None
    task: Task | None = None
    goal: Task | None = None
    motive: Task = field(default_factory=lambda: Task(PASSING))
    telepathy: float = 0.0
    """The cells within which its handler's orders need no voice, sight or open way."""
    shares: str = ""
    """What a magical bond lets it share with its handler: `feelings`, `words` or nothing."""
    lasts: int = 0
    """The rounds after which it vanishes, if a spell of fixed length has summoned it."""
    shapes: dict[str, Any] = field(default_factory=dict)
    """Its profile in each wild shape that it takes, by kind."""
    tameness: str = "tame"
    with_people: bool = False
    """Whether it has a handler or a rider, or people on its side."""
    band: str = ""
    """Among neutrals, the kind of the loose animals that it is one of."""
    anchor: Place | str | None = None
    """What it is tied to, or the name of whoever leads it."""
    offstage: str = ""
    """Set if it comes on later: `cued` by a script line of its own, or `led` on by its handler or rider."""
    conditions: tuple[str, ...] = ()
    felled: bool = False
    """Whether one of those conditions keeps it down."""
    home: Place | None = None
    trail: tuple[Place, ...] = ()
    region: tuple[Place, ...] = ()
    """The places that it may start at, if that is left to chance."""
    near: Place | str | None = None
    """If it has no exact place: where its group gathers, or the name of whoever it starts beside."""
    marks: tuple[Place, ...] = ()
    """The cells that the scenario gives for its trail."""
    notes: tuple[str, ...] = ()
    """Sentences on whatever the scenario gives it that has no effect under these rules."""
    gentle: bool = False
    """It has come to approach an animal, and starts no fight (AN-310)."""
    place: Place = field(init=False)
    """Where it starts or, if that is drawn in each run, one place where it could."""
    gait: Gait = field(init=False)
    pace: float = field(init=False)
    """Cells in one move."""
    hp: int = field(init=False)
    beast: bool = field(init=False)
    """Whether it goes by instinct and training, and not by a tactic."""

    targets: str = field(init=False)
    fearless: bool = field(init=False)
    inert: bool = field(init=False)
    """Its tactic has it do nothing, even when attacked."""
    peaceable: bool = field(init=False)
    """Its tactic has it start no fight, and so take no free attack."""
    may_break: bool = field(init=False)
    """It is a person or a monster whose will to fight can fail."""

    def __post_init__(self) -> None:
        self.targets = self.form.targets
        self.beast = self.profile.bestial and self.form.tactic is None
        fearless, tactic = self.form.fearless, self.form.tactic
        self.fearless = self.profile.mindless and not self.beast if fearless is None else fearless
        self.inert = tactic in ("idle", "play dead")
        self.peaceable = self.inert or tactic in ("flee", "walk", "stand", "back away")
        self.may_break = not (self.beast or self.fearless or self.inert or tactic == "flee")

    @property
    def tiny(self) -> bool:
        """Whether it is an animal small enough to share a cell (AN-211)."""
        return bool(self.beast and self.profile.bulk <= -2) or self.swarms

    @property
    def swarms(self) -> bool:
        """Whether it is a swarm of one cell, which shares that with anybody (AN-254)."""
        return "swarm" in self.profile.ability_names and self.profile.footprint == 1

    @property
    def saved(self) -> bool:
        """Whether it comes from a moment of a run, and so has a past. Otherwise it is new to the scene."""
        now = self.form.now
        return bool("remembers" in now.model_fields_set or now.down or now.gone or now.plunged)

    @property
    def keeps_task(self) -> bool:
        """Whether its task is the one that it was under when a moment was saved, which needs no checking."""
        return self.task is not None and self.form.now.told == str(self.task)


@dataclass(frozen=True, slots=True)
class Prop:
    """A thing as the scene opens."""

    name: str
    place: Place
    weight: float
    food: str | None
    holder: str | None


@dataclass(frozen=True, slots=True, eq=False)
class CartSpec:
    """A cart as the scene opens. It is one of the things as well."""

    name: str
    at: KeyPath
    place: Place
    team: tuple[str, ...]
    riders: tuple[str, ...]
    driver: str | None
    load: tuple[str, ...]
    length: int
    """The cells from it to the head of its team."""
    now: Any
    """Its `CartNow`."""


@dataclass(frozen=True, slots=True, eq=False)
class Cue:
    """A line of the script, for one creature."""

    round: int
    who: str
    verb: str
    at: KeyPath
    target: Any = None
    """A name, a place or a condition."""
    task: Task | None = None
    damage: Dice | None = None
    by: str | None = None
    """Who brings on the condition. With `lasts` and `value`, it goes with `becomes`."""
    lasts: int = 0
    value: int = 1
    spell: Any = None
    """As the system read it."""
    when: Question | None = None
    """The question that sets the line off. Such a line has round 0."""
    rolled: Rolled | None = None
    done: bool = False
    """The line is played already, or gives no order. It is kept to mark its creature as scripted."""
    due: bool = False
    """Its question has come true, and it waits for its creature's turn."""
