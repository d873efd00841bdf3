"""A creature's state, in parts. The others are `Conditions`, `Senses` and `Morale`, which have modules of their own.

A field is declared by the line that gives its opening value, so it cannot be left out of a reset. To have it saved in
a moment and shown in a replay, give it a key in `snapshots/now.py`.
"""

from typing import TYPE_CHECKING, Any, Final, Generic, Self

from mesa import Agent
from mypy_extensions import mypyc_attr
from typing_extensions import TypeVar

from ..core.streams import Stream
from ..scene.conditions import NO_EFFECTS, Effects
from ..scene.specs import CreatureSpec, Cue
from ..scene.tasks import Task
from ..space.gaits import Gait
from ..space.leanings import LEANINGS, Leaning
from ..space.places import Place
from ..space.wings import Wings
from .actions.rolls import Rolls
from .actions.scouting import Mission
from .drives.resolve import Resolve
from .senses.detection import SILENT
from .things import Thing

if TYPE_CHECKING:
    from .carts.cart import Cart

P = TypeVar("P", default=Any)
"""A rule system's own `Profile`."""
C = TypeVar("C", bound="Body")
NEVER: Final = -9
"""The round of something that has not happened."""


class Orders(Generic[C]):
    """How it came by its task, and the orders that it has given."""

    def __init__(self, post: Place) -> None:
        self.post = post
        """Where it stood when it took its task."""
        self.master: C | None = None
        """Who gave it its task, if that was during the run."""
        self.task_round = 0
        self.newly_ordered = False
        self.bound_for: Place | None = None
        """Where the script has sent it."""
        self.stopped_at: Place | None = None
        """The last obstacle that kept it from following."""
        self.ordered: tuple[C, ...] = ()
        """The beasts that it has given an order this turn."""
        self.mission: Mission | None = None
        """How far it has got as a scout."""


class Combat(Generic[C]):
    """The last blows that it struck and took."""

    def __init__(self) -> None:
        self.opponent: C | None = None
        """Whom it last attacked."""
        self.fought_round = NEVER
        self.assailant: C | None = None
        """Who last attacked it."""
        self.struck_round = NEVER
        self.turned = False
        """Whether it has attacked its own side."""


class Watch(Generic[C]):
    """Waking, and the warnings that it has given or drawn."""

    def __init__(self) -> None:
        self.woken_round = NEVER
        self.groggy = False
        """Woken out of turn, it spends its next one coming round."""
        self.growled: tuple[C, ...] = ()
        self.warned: tuple[C, ...] = ()
        self.jumpy = False
        """It is about to bark at nothing."""
        self.growled_at = False
        """It has heard a growl meant for it, and has not yet frozen."""
        self.discovered = False
        """The alarm has been raised against it."""
        self.knows_of_fire = False
        self.rounds_in_smoke = 0
        self.choking = False


class Drives:
    """What it wants of its own accord."""

    def __init__(self) -> None:
        self.tried: dict[Any, bool] = {}
        """The trails and morsels that it has rolled for, and how each roll went."""
        self.temptation: Thing | None = None
        self.mouthfuls = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Body(Agent, Generic[P]):
    """The base of `Creature`: what nearly every rule reads, kept one attribute away. Distances are in cells."""

    # Set when the model is built.
    spec: CreatureSpec
    name: str
    dice: Stream
    gait: Gait
    flies: bool
    flight: Wings
    swims: bool
    climbs_trees: bool
    tiny: bool
    """Whether it is small enough to share a cell."""
    reach: int
    armed: bool
    """Whether it has a melee attack."""
    shoots: bool
    prefers_shooting: bool
    script: dict[int, list[Cue]]
    rolls: Rolls | None
    """The table's own dice, during the scripted action that they are for."""
    false_alarms: float
    """Its chance of raising one, each quiet round."""
    ordinary: bool
    """Whether its scene has nothing that needs a look each turn: a script, sleepers, fire, a lead or height."""

    # Set by `Encounter.realign`.
    enemies: list[Self]
    strangers: list[Self]
    kin: list[Self]
    """Its side or, among neutrals, its band. The members share one list."""

    def __repr__(self) -> str:
        return self.name

    def luck(self) -> float:
        """A number from its own dice, which is at least 0 and less than 1."""
        return self.dice.draw()

    def own_roll(self, rolled: int) -> int:
        """The face that its player rolled, if the script gives one, and otherwise the engine's."""
        return self.rolls.face(rolled) if self.rolls else rolled

    @property
    def asleep(self) -> bool:
        return self.effects.asleep

    def reset(self, seed: int, run: int) -> None:
        """Go back to how the scene opens. One model plays many runs, since building one costs more than a run."""
        spec = self.spec
        self.dice.start(seed, run)
        self.leaning: Leaning = LEANINGS[int(self.luck() * 8)]
        """Settles its ties between places. See `ties.py`."""
        self.lot: float = self.luck()
        """Settles its ties with other creatures, and between them."""
        self.profile: P = spec.profile
        self.side: str = spec.side
        self.place: Place = spec.place
        if self.gait.size != spec.gait.size:
            self.gait = spec.gait
        self.soaring: bool = spec.height > 0
        """It began the scene in the air, so a wild one does not come down to rest."""
        self.height: float = spec.height
        """Above the ground under it. Below 0 it is under water."""
        self.heights_ahead: dict[Place, float] = {}
        """Its height at each step of the move that it is making."""
        self.breath_held = 0
        self.trail: list[Place] = list(spec.trail)
        """Where it has been. A flier leaves no scent there."""
        self.pace: float = spec.pace
        self.full_pace: float = spec.pace
        """In its present shape, with no load and no condition."""
        self.hp: int = spec.hp
        self.most_hp: int = spec.profile.hp
        self.up = True
        """On the map, and able to take turns."""
        self.gone = False
        self.dying = False
        """Fallen, with rolls still to make."""
        self.effects: Effects = NO_EFFECTS
        """What its conditions add up to. Only `Conditions` writes it."""
        self.hiding: bool = spec.form.tactic == "sneak"
        self.noise: int = SILENT
        self.carrying: tuple[Thing, ...] = ()

        self.task: Task | None = None
        self.goal: Task | None = None
        """What a person or a monster wants."""
        self.cues: list[Cue] = []
        """The lines of the script that are due on its turn."""
        self.minded: tuple[Self, ...] = ()
        """The friends that it keeps track of."""
        self.guided = False
        """Whether its rider has it in hand."""

        # An index into the control graph, which only `Control` writes.
        self.handler: Self | None = None
        self.tie: dict[str, Any] = {}
        """The edge from its handler."""
        self.beasts: tuple[Self, ...] = ()
        self.mount: Self | None = None
        self.rider: Self | None = None
        self.bearer: Self | None = None
        """On whose shoulder it sits."""
        self.passengers: tuple[Self, ...] = ()
        self.anchor: Place | Self | None = None
        """What it is tied to, or who leads it."""
        self.cart: Cart | None = None
        """The cart that it draws or rides on."""
        self.held: Self | None = None
        """The one that it has a hold on."""
        self.holders: tuple[Self, ...] = ()
        """Those that have a hold on it, or have swallowed it."""

        self.orders: Orders[Self] = Orders(spec.place)
        self.combat: Combat[Self] = Combat()
        self.watch: Watch[Self] = Watch()
        self.drives = Drives()
        self.resolve = Resolve()
