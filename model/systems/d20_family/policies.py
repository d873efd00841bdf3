"""What differs between the games of the family. A policy keeps no state, so one serves every creature."""

from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from ...core.dice import Dice
from ...space.routes import Route
from .abilities import Ability
from .attacks import Aim, Blow

if TYPE_CHECKING:
    from .creature import FamilyCreature

C = TypeVar("C", bound="FamilyCreature")
_UNLIVING = ("construct", "elemental", "undead")
_USUAL_FRIGHT = Dice(1, 4)


@mypyc_attr(allow_interpreted_subclasses=True)
class BudgetPolicy(Generic[C]):
    """What a turn allows, and what each thing costs. The methods stand for `Creature`'s of the same names."""

    def begin_turn(self, me: C) -> bool:
        raise NotImplementedError

    def ready(self, me: C) -> bool:
        raise NotImplementedError

    def act(self, me: C) -> bool:
        raise NotImplementedError

    def spend_turn(self, me: C) -> bool:
        """Pay for something that takes a whole turn, such as trampling, if it can."""
        return self.act(me)

    def spend_move(self, me: C, cells: float) -> bool:
        """By default, going straight up or down takes an action."""
        return self.ready(me) and self.act(me)

    def take_reins(self, me: C, mount: C) -> bool:
        """Settle whether it has its mount in hand this turn, and say whether it may do anything else."""
        raise NotImplementedError

    def travel(self, me: C, body: C, route: Route, manner: str) -> bool:
        """The body is itself or its mount, and the route has at least one step."""
        raise NotImplementedError

    def attack(self, me: C, target: C, route: Route | None) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class CheckPolicy(Generic[C]):
    """How the d20 is rolled and read. `strike` calls the last four in order."""

    def initiative(self, me: C) -> float:
        raise NotImplementedError

    def aim(self, me: C, target: C, blow: Blow, manner: str) -> Aim:
        raise NotImplementedError

    def judge(self, me: C, target: C, blow: Blow, aim: Aim, die: int) -> str:
        """Give `critical`, `hit`, or the cause of a miss."""
        raise NotImplementedError

    def damage(self, me: C, blow: Blow, critical: bool) -> int:
        raise NotImplementedError

    def deal(self, me: C, target: C, blow: Blow, damage: int, critical: bool) -> bool:
        """Apply the damage and any poison, and say whether the blow got through."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class DyingPolicy(Generic[C]):
    """What becomes of a creature that runs out of hit points."""

    def wound(self, me: C, damage: int, source: C | None, rule: str, cause: str) -> None:
        """Take the damage from a creature that is not dead."""
        raise NotImplementedError

    def settle(self, me: C) -> None:
        """Put it in the state that its hit points call for."""
        raise NotImplementedError

    def dying_turn(self, me: C) -> None:
        """Play the turn of one that is dying."""
        raise NotImplementedError

    def healed(self, me: C) -> None:
        raise NotImplementedError


class Contest(NamedTuple):
    """A check against a DC, or against another check. Both totals are 0 if nothing was rolled."""

    won: bool
    total: int = 0
    against: int = 0
    critical: bool = False
    """Whether it was won or lost by a whole degree more, in a game that has degrees of success."""

    @property
    def figures(self) -> dict[str, int] | None:
        return {"total": self.total, "against": self.against} if self.total or self.against else None


@mypyc_attr(allow_interpreted_subclasses=True)
class ManoeuvrePolicy(Generic[C]):
    """The checks behind holds, venom and charges, which the family plays and records.

    A game with abilities has to supply `saves`. By default the other checks go by an ability's DC.
    """

    trip_rule: ClassVar[str] = "AN-246"
    """Cited when the `trip` ability is used."""

    def follow_hit(self, me: C, target: C, blow: Blow) -> None:
        """Apply the keys of the game's own kind of `Attack`. The target is still up."""

    def saves(self, me: C, save: str, dc: int) -> Contest:
        """Roll a save, which is `fortitude`, `reflex`, `will` or `strength`."""
        raise NotImplementedError

    def after_save(self, save: Contest, damage: int) -> int:
        """What is left of damage that a save can lessen."""
        return damage // 2 if save.won else damage

    def can_daunt(self, me: C, target: C) -> bool:
        """Whether a frightful presence calls for a save from this foe."""
        return True

    def daunt(self, me: C, target: C, save: Contest, presence: Ability) -> None:
        """Apply what follows from a save against a frightful presence."""
        if not save.won:
            rounds = max(1, (presence.rounds or _USUAL_FRIGHT).roll(me.dice))
            target.become(self.fear_of(target), me, me.encounter.round + rounds)

    def fear_of(self, target: C) -> str:
        """The condition that a failed save against a frightful presence brings."""
        return "frightened"

    def largest_held(self, me: C) -> int:
        """The bulk of the largest creature that it can grab, where its ability does not say."""
        return int(me.profile.bulk) + 1

    def wins_hold(self, me: C, target: C, ability: Ability) -> Contest:
        """Roll to get a hold after a hit."""
        return Contest(True)

    def wrestles(self, me: C, target: C, word: str) -> Contest:
        """Roll to `grapple` or `trip` with no ability, in a game that has `wrestling.WRESTLING` among its tasks."""
        raise NotImplementedError

    def follow_hold(self, me: C, target: C) -> bool:
        """Play what comes with a new hold, and say whether that took the place of the usual free constriction."""
        return False

    def press(self, me: C, target: C) -> None:
        """Spend an action, which is paid for, on the one that it holds."""
        me.maul(target)

    def drags(self, me: C, target: C) -> bool:
        """Spend an action, which is paid for, in a turn in which it drags its victim. Say whether it gets to move."""
        self.press(me, target)
        return True

    def escapes(self, me: C, holder: C, ability: Ability) -> Contest:
        """Roll to get out of a hold or a web."""
        return self.saves(me, "strength", ability.dc)

    def blows_when_held(self, me: C) -> tuple[Blow, ...]:
        return me.melee

    def knocks_down(self, me: C, target: C, ability: Ability) -> Contest:
        if not ability.dc:
            return Contest(True)
        save = self.saves(target, "strength", ability.dc)
        return Contest(not save.won, save.against, save.total)

    def touch_ac(self, target: C) -> int:
        """What a web has to hit."""
        return target.ac

    def can_sicken(self, target: C) -> bool:
        """Whether venom, disease and a swarm's distraction work on it."""
        return target.profile.type not in _UNLIVING

    def weaken(self, me: C, score: str, amount: int) -> int:
        """Lower an ability score and all that follows from it, and give the hit points that this costs."""
        return 0

    def harm_to_swarm(self, swarm: C, blow: Blow, damage: int) -> int:
        """What is left of a weapon's damage, in a game that does not give a swarm resistances."""
        return damage
