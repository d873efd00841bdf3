"""The players' own rolls. A script line gives them, and they replace the dice of that line's action."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...scene.intents import Intent, Resolver
from ...scene.rolls import Rolled

if TYPE_CHECKING:
    from ..creature import Creature


class Rolling(NamedTuple):
    """How a rule system rolls for one verb of the script."""

    sides: int
    pool: Callable[[Any], int] | None = None
    """Where successes are counted on several dice: the most that a creature with this profile could roll."""
    no_damage: str = ""
    """Why there is no damage to give, if there is none."""


@dataclass(slots=True, eq=False)
class Rolls:
    """The players' rolls that are still unused. Each method is given the engine's own roll, to fall back on."""

    me: "Creature"
    faces: list[int]
    scored: int | None
    harm: list[int]

    def face(self, rolled: int) -> int:
        return self._use("face", self.faces.pop(0)) if self.faces else rolled

    def successes(self, rolled: int, least: int) -> int:
        """`least` is the lowest face that succeeds."""
        if not self.faces and self.scored is None:
            return rolled
        count = sum(face >= least for face in self.faces) if self.scored is None else self.scored
        self.faces, self.scored = [], None
        return self._use("success" if count == 1 else "successes", count)

    def two_pools(self, rolled: tuple[int, ...], first: int, second: int, least: int) -> tuple[int, ...]:
        """The successes and sixes in each of two pools. Faces fill the first pool first, and a count is shared out."""
        faces, count = self.faces, self.successes(-1, least)
        if count < 0:
            return rolled
        if not faces:
            share = round(count * first / ((first + second) or 1))
            return share, 0, count - share, 0
        pools = faces[:first], faces[first:]
        return tuple(sum(face >= bar for face in pool) for pool in pools for bar in (least, 6))

    def damage(self, rolled: int) -> int:
        return self._use("damage", self.harm.pop(0)) if self.harm else rolled

    def _use(self, what: str, figure: int) -> int:
        self.me.record("own_roll", None, "AN-50", what, {"figure": figure})
        return figure


def with_rolls(resolve: Resolver, rolled: Rolled | None) -> Resolver:
    """Wrap a resolver to use these rolls. An unused one is reported, since the run then differs from the real fight."""
    if rolled is None:
        return resolve

    def play(me: "Creature", intent: Intent) -> bool:
        rolls = me.rolls = Rolls(me, list(rolled.faces), rolled.successes, list(rolled.damage))
        again = resolve(me, intent)
        me.rolls = None
        if rolls.faces or rolls.scored is not None or rolls.harm:
            me.record("unused_roll", None, "AN-50", "roll" if rolls.faces or rolls.scored is not None else "damage")
        return again

    return play
