"""What comes of each rung of the ladder, and of each step of a hunt. Each says whether to ask the tree again."""

from typing import TYPE_CHECKING, Final

from ...scene.intents import Intent, Resolver, by_verb
from ...space.routes import HERE
from ..drives.appraisal import appraise
from ..drives.nature import BLUFF, IGNORE, RUNGS, STRIKE, THREATEN, WATCH, WITHDRAW
from ..drives.temper import BLOW_STRUCK, STANDOFF, WARNING_IGNORED
from ..movement.fleeing import gets_there
from ..senses.detection import TALK

if TYPE_CHECKING:
    from ..creature import Creature

_REST_ROUNDS: Final = 20


def watch(me: "Creature", intent: Intent) -> bool:
    nature = me.nature
    if nature.closing(intent.target) <= 0 and not intent.target.nature.quarry:
        nature.rounds_watched += 1
    _take_rung(me, intent, WATCH)
    if intent.route:
        me.travel(intent.route, "ambling")
    return False


def move_off(me: "Creature", intent: Intent) -> bool:
    route = intent.route or HERE
    _take_rung(me, intent, WITHDRAW)
    me.drop_temptation()
    if gets_there(me, route, "ambling") and route.leaves and me.up:
        me.escape("AN-43")
    return False


def threaten(me: "Creature", intent: Intent) -> bool:
    _display(me, intent, THREATEN)
    return False


def bluff(me: "Creature", intent: Intent) -> bool:
    _display(me, intent, BLUFF)
    me.travel(intent.route or HERE, "bluffing")
    return False


def _display(me: "Creature", intent: Intent, rung: int) -> None:
    nature = me.nature
    if nature.rung >= THREATEN:
        nature.anger += WARNING_IGNORED if nature.closing(intent.target) > 0 else STANDOFF
    me.hiding, me.noise, me.encounter.stirred = False, TALK, True
    _take_rung(me, intent, rung)


def _take_rung(me: "Creature", intent: Intent, rung: int) -> None:
    stakes = appraise(me).stakes if rung >= THREATEN else []
    if rung > WATCH:
        break_off(me)
    if me.nature.heed(intent.target, rung):
        me.encounter.stirred = True
        me.record(RUNGS[rung], intent.target, intent.reason.rule, stakes[0] if stakes else "")


def note_leaving(me: "Creature", threat: "Creature") -> None:
    break_off(me)
    me.nature.heed(threat, WITHDRAW)


def note_flight(me: "Creature", threat: "Creature | None") -> None:
    nature = me.nature
    if threat:
        note_leaving(me, threat)
    if nature.pursued:
        if nature.rounds_run == nature.stamina:
            me.record("flag", None, "AN-144")
        nature.rounds_run += 1


def note_strike(me: "Creature", threat: "Creature") -> None:
    """A blow in defence spends its anger, unless the threat is hitting back."""
    break_off(me)
    me.nature.heed(threat, STRIKE)
    if me.combat.fought_round == me.encounter.round and threat is not me.combat.assailant:
        me.nature.anger += BLOW_STRUCK


def note_rush(me: "Creature", prey: "Creature", rule: str) -> None:
    _hunt(me, prey, rule, "rush")
    me.nature.rounds_chased += 1


def stalk(me: "Creature", intent: Intent) -> bool:
    """Close on prey, openly or by stealth, or wait for it."""
    nature, manner, start = me.nature, intent.reason.manner, me.place
    _hunt(me, intent.target, intent.reason.rule, manner)
    me.hiding = manner != "testing"
    me.travel(intent.route or HERE, "ambling" if manner == "testing" else "creeping")
    nature.rounds_stalked += 1 if me.place is not start else 3  # waiting wears its patience faster than walking
    me.encounter.stirred = True
    return False


def _hunt(me: "Creature", prey: "Creature", rule: str, manner: str) -> None:
    nature = me.nature
    if nature.quarry is None or not nature.quarry.up:
        nature.rounds_stalked = nature.rounds_chased = 0
        me.record("stalk", prey, rule, manner)
    nature.quarry, nature.rung = prey, IGNORE


def give_up(me: "Creature", intent: Intent) -> bool:
    _end_hunt(me, intent.reason.rule, intent.reason.manner)
    return True


def break_off(me: "Creature") -> None:
    """One that has had to deal with a threat is in no mood to hunt."""
    me.nature.rests_until = me.encounter.round + _REST_ROUNDS
    if me.nature.quarry and me.nature.quarry.up:
        _end_hunt(me, "AN-145", "driven off")


def _end_hunt(me: "Creature", rule: str, cause: str) -> None:
    nature = me.nature
    me.record("give_up", nature.quarry, rule, cause)
    nature.heeded, nature.heeded_at = nature.quarry, None
    nature.quarry, nature.rests_until = None, me.encounter.round + _REST_ROUNDS


LADDER: Final[dict[str, Resolver]] = {
    **dict.fromkeys(("watch", "face", "bunch"), watch),
    **by_verb(bluff, give_up, move_off, stalk, threaten),
}
