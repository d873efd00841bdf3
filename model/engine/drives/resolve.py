"""Whether people and monsters fight on. Each trigger is rolled once, here, so that a tree only reads the result."""

from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from ..creature import Creature

WOUNDS: Final = "wounds"
LOSSES: Final = "losses"
SURRENDERED: Final = "surrendered"


class Nerve:
    """The options that say when people test their nerve, and how they fare. Each is a share, from 0 to 1."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.chance, self.yields = float(options["people_nerve"]), float(options["people_yield"])
        self.wounds, self.losses = float(options["people_wounds"]), float(options["people_losses"])


class Resolve:
    def __init__(self) -> None:
        self.tested: tuple[str, ...] = ()
        self.broken_by = ""
        """The trigger whose roll it failed. It stays broken for the rest of the scene."""
        self.yields = False
        """Whether it would rather surrender than run."""


def assess_resolve(me: "Creature") -> None:
    resolve, nerve = me.resolve, me.encounter.nerve
    if resolve.broken_by or not (me.senses.foes or me.fighting) or nerve.chance == 1:
        return
    lost = me.most_hp - me.hp
    if lost and lost >= nerve.wounds * me.most_hp and WOUNDS not in resolve.tested:
        _test(me, WOUNDS)
    if not resolve.broken_by and LOSSES not in resolve.tested and _is_losing(me):
        _test(me, LOSSES)


def _is_losing(me: "Creature") -> bool:
    """It can see that enough of its side are out of the fight, and the rest do not outnumber the foes in view."""
    people = out = 0
    for friend in me.nearby.friends:
        if not friend.spec.beast and (friend.up or "offstage" not in friend.conditions):
            people += 1
            if (not friend.up or friend.resolve.broken_by) and _can_see(me, friend):
                out += 1
    if not out or out < me.encounter.nerve.losses * people:
        return False
    return still_fighting(me) <= len(me.senses.foes)


def still_fighting(me: "Creature") -> int:
    """How many of its side are up and have not broken."""
    return sum(friend.up and not friend.resolve.broken_by for friend in me.nearby.friends)


def _can_see(me: "Creature", friend: "Creature") -> bool:
    line = me.line_to(friend)
    return line.touch <= 1 or line.sight <= me.senses.vision[friend.place.index]


def _test(me: "Creature", trigger: str) -> None:
    resolve, nerve = me.resolve, me.encounter.nerve
    resolve.tested += (trigger,)
    chance, draw = nerve.chance, me.luck()
    if draw < chance:
        me.record("fight_on", None, "AN-115", trigger, {"chance": chance})
        return
    resolve.broken_by = trigger
    resolve.yields = 1 - draw <= (1 - chance) * nerve.yields
    me.record("break", None, "AN-115", trigger, {"chance": chance})
    me.morale.scare(me.danger)


def surrender(me: "Creature", captor: "Creature | None", rule: str) -> None:
    """It is out of the fight for good, and drops what it carries."""
    if me.up:
        me.record("surrender", captor, rule, me.resolve.broken_by)
        me.morale.calm()
        me.fall(rule, SURRENDERED)
        me.conditions.add(SURRENDERED)
