"""A companion's Support, and what each type adds to its master's Strikes (PF2-49, PF2-50)."""

from typing import TYPE_CHECKING

from ...core.dice import Dice
from ...scene.intents import Intent
from ..d20_family.attacks import Blow

if TYPE_CHECKING:
    from .creature import Pf2Creature


def support(me: "Pf2Creature", intent: Intent) -> bool:
    """One action may go on getting into position, unless it is ridden and is no mount by nature (PF2-62)."""
    if intent.route and me.turn.actions > 1 and (me.rider is None or me.profile.companion == "horse"):
        me.travel(intent.route, "ambling")
    if me.up and me.pay(1):
        me.conditions.add("supporting", me.handler, me.encounter.round + 1)
        me.record("support", me.handler, "PF2-49")
    me.turn.actions = 0
    return False


def _supporters(master: "Pf2Creature", foe: "Pf2Creature") -> list["Pf2Creature"]:
    supporting = [beast for beast in master.beasts if beast.up and "supporting" in beast.conditions]
    return [beast for beast in supporting if beast.line_to(foe).touch <= beast.reach]


def follow_hit(master: "Pf2Creature", foe: "Pf2Creature", critical: bool) -> None:
    round = master.encounter.round
    for beast in _supporters(master, foe):
        kind, conditions = beast.profile.companion, foe.conditions
        dice = 2 if beast.profile.maturity in ("nimble", "savage") else 1
        if kind in ("horse", "snake") or (kind == "crocodile" and foe.profile.bulk >= beast.profile.bulk):
            continue
        beast.record("benefit", foe, "PF2-50", kind)
        if kind == "bear":
            foe.suffer(Dice(dice, 8).roll(beast.dice), beast, "PF2-50")
        elif kind in ("bird", "boar"):
            conditions.add("bleeding", beast, 0, dice)
            conditions.switch("dazzled", kind == "bird" or "dazzled" in conditions)
        elif kind == "cat":
            conditions.add("off-guard", master, round + 2)
        elif kind == "wolf":
            conditions.add("hampered", master, round + 10, 2 if critical else 1)
        elif kind == "crocodile":
            conditions.add("hampered", master, round + 1, 2)
        else:
            conditions.add("harried")


def end_turn(master: "Pf2Creature") -> None:
    """What a cat's Support gave ends with its master's next turn."""
    for foe in master.nearby.enemies:
        terms = foe.conditions.held.get("off-guard")
        if terms and terms.source is master and terms.until == master.encounter.round + 1:
            foe.conditions.end("off-guard")


def from_the_saddle(rider: "Pf2Creature", blow: Blow) -> int:
    """The damage that a horse's Support adds to the first melee Strike after a move of 10 ft."""
    mount = rider.mount
    if mount is None or blow.range or rider.attacks > 1 or "supporting" not in mount.conditions:
        return 0
    return 2 * blow.damage.number if mount.profile.companion == "horse" and mount.turn.moved >= 2 else 0


def is_covered(master: "Pf2Creature", foe: "Pf2Creature") -> bool:
    """Whether a snake's Support keeps this foe from reacting."""
    snakes = [beast for beast in _supporters(master, foe) if beast.profile.companion == "snake"]
    return bool(snakes) and bool(foe.profile.level <= master.profile.level)
